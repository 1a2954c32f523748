#include "workspace/export/printout.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <locale.h>

#define POINTS_PER_PIXEL 0.72
#define MARGIN 70
#define FOOTER_DROP 18
#define PAGE_NUMBER_ROOM 100

/* In points. */
static const KlPoint paper_sizes[] = {
  [KL_PAPER_A4] = { 595.276, 841.89 },
  [KL_PAPER_LETTER] = { 612, 792 },
};

KlPaper
kl_paper_get_usual (void)
{
#ifdef LC_PAPER
  /* The C library returns the width in millimetres, in the bytes of a pointer. */
  union
  {
    const char *text;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == 216)
    return KL_PAPER_LETTER;
#endif
  return KL_PAPER_A4;
}

KlPrintout *
kl_printout_new (KlFormat format, KlPaper paper, const char *title, const KlJob *job, GError **error)
{
  KlPoint size = paper_sizes[paper];
  KlOutput *output = kl_output_new (format, size, title, job, error);

  if (output == NULL)
    return NULL;

  KlPrintout *printout = g_new (KlPrintout, 1);
  cairo_t *cr = output->cr;
  *printout = (KlPrintout){ output, .body = { MARGIN, MARGIN, size.x / POINTS_PER_PIXEL - MARGIN,
                                              size.y / POINTS_PER_PIXEL - MARGIN - FOOTER_DROP } };
  kl_canvas_init (&printout->canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  if (format == KL_FORMAT_PNG)
    {
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
    }
  cairo_scale (cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
  return printout;
}

void
kl_printout_free (KlPrintout *printout)
{
  kl_canvas_clear (&printout->canvas);
  kl_output_free (printout->output);
  g_free (printout->footer);
  g_free (printout);
}

static gboolean
is_pdf (const KlPrintout *printout)
{
  return cairo_surface_get_type (cairo_get_target (printout->canvas.cr)) == CAIRO_SURFACE_TYPE_PDF;
}

static void
begin_page (KlPrintout *printout, int page)
{
  KlRect body = printout->body;
  g_autofree char *number = g_strdup_printf (_ ("Page %d"), page);
  g_autoptr (PangoLayout) footer = kl_printout_new_text (printout, printout->footer, KL_FONT_SMALL, 0,
                                                         body.right - body.left - PAGE_NUMBER_ROOM);

  if (printout->page > 0 && is_pdf (printout))
    cairo_show_page (printout->canvas.cr);
  else if (printout->page > 0)
    {
      cairo_rectangle (printout->canvas.cr, 0, 0, 0, 0);
      cairo_clip (printout->canvas.cr);
    }
  printout->page = page;
  printout->y = body.bottom + FOOTER_DROP;
  pango_layout_set_single_paragraph_mode (footer, TRUE);
  pango_layout_set_ellipsize (footer, PANGO_ELLIPSIZE_MIDDLE);
  kl_draw_layout (&printout->canvas, footer, kl_point (body.left, printout->y), KL_INK_MUTED);
  kl_printout_put (printout, number, KL_FONT_SMALL, KL_INK_MUTED, body.right, 1);
  printout->y = body.top;
}

void
kl_printout_begin_section (KlPrintout *printout, const char *footer)
{
  g_free (printout->footer);
  printout->footer = g_strdup (footer);
  begin_page (printout, 1);
}

void
kl_printout_reserve (KlPrintout *printout, double height)
{
  if (printout->y > printout->body.top && printout->y + height > printout->body.bottom)
    begin_page (printout, printout->page + 1);
}

PangoLayout *
kl_printout_new_text (KlPrintout *printout, const char *text, KlFont font, double size, double width)
{
  PangoLayout *layout = kl_text_new_layout (printout->canvas.pango, NULL, text, font, size);

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  g_autoptr (PangoAttrList) unbroken = kl_text_keep_quantities_whole (text);
  pango_layout_set_attributes (layout, unbroken);
  return layout;
}

void
kl_printout_write (KlPrintout *printout, PangoLayout *layout, double left, KlInk ink)
{
  g_autoptr (PangoLayoutIter) lines = pango_layout_get_iter (layout);
  cairo_t *cr = printout->canvas.cr;

  do
    {
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      kl_printout_reserve (printout, pango_units_to_double (box.height));
      kl_canvas_set_ink (&printout->canvas, ink, 1);
      cairo_move_to (cr, left + pango_units_to_double (box.x),
                     printout->y + pango_units_to_double (pango_layout_iter_get_baseline (lines) - box.y));
      pango_cairo_show_layout_line (cr, pango_layout_iter_get_line_readonly (lines));
      cairo_new_path (cr);
      printout->y += pango_units_to_double (box.height);
    }
  while (pango_layout_iter_next_line (lines));
}

double
kl_printout_put (KlPrintout *printout, const char *text, KlFont font, KlInk ink, double x, double align)
{
  g_autoptr (PangoLayout) layout = kl_text_new_layout (printout->canvas.pango, NULL, text, font, 0);
  double width = kl_text_get_size (layout).x;

  kl_draw_layout (&printout->canvas, layout, kl_point (x - align * width, printout->y), ink);
  return width;
}

void
kl_printout_rule (KlPrintout *printout, double left, double right, double below, KlInk ink)
{
  kl_canvas_set_ink (&printout->canvas, ink, ink == KL_INK_GRID ? 0.5 : 1);
  cairo_rectangle (printout->canvas.cr, left, printout->y + below, right - left, 0.7);
  cairo_fill (printout->canvas.cr);
}
