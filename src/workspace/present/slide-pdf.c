#include "workspace/present/slide-pdf.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/present/rehearsal.h"
#include "workspace/present/screen.h"

/* In points. */
static const KlPoint pages[] = { [KL_SLIDES_WIDE] = { 960, 540 }, [KL_SLIDES_NARROW] = { 720, 540 } };

static void
draw_page (KlOutput *output, KlRehearsal *rehearsal, KlPoint page)
{
  double scale = kl_screen_get_scale (page);

  cairo_save (output->cr);
  cairo_scale (output->cr, scale, scale);
  kl_rehearsal_draw (rehearsal, output->cr, KL_THEME_PROJECTOR,
                     kl_point (ceil (page.x / scale), ceil (page.y / scale)));
  cairo_restore (output->cr);
}

/* *@n_pages counts those of the whole document. */
static void
add_slide (KlOutput *output, KlRehearsal *rehearsal, KlPoint page, int *n_pages)
{
  g_autofree char *title = kl_beat_part_dup_text (rehearsal->reveal, KL_PART_TITLE);
  g_autofree char *link = g_strdup_printf ("page=%d", *n_pages + 1);
  KlBeat beat = { KL_BEAT_QUESTION };

  do
    {
      kl_rehearsal_go_to (rehearsal, beat);
      draw_page (output, rehearsal, page);
      cairo_show_page (output->cr);
      ++*n_pages;
    }
  while (kl_reveal_find_beat (rehearsal->reveal, 1, &beat));
  cairo_pdf_surface_add_outline (cairo_get_target (output->cr), CAIRO_PDF_OUTLINE_ROOT,
                                 title[0] != '\0' ? title : _ ("Untitled slide"), link, 0);
}

GBytes *
kl_deck_render (const KlDeck *deck, KlFormat format, KlSlideShape shape, KlSlidePreferences preferences,
                const KlJob *job, GError **error)
{
  if (deck->slides->len == 0)
    return kl_fail_null (error, KL_ERROR_IMPOSSIBLE, _ ("This deck has no slides."));

  g_autofree char *title = kl_deck_dup_title (deck);
  g_autoptr (KlOutput) output = kl_output_new (format, pages[shape], title, job, error);
  int n_pages = 0;

  if (output == NULL)
    return NULL;
  for (guint i = 0; i < (format == KL_FORMAT_PDF ? deck->slides->len : 1); i++)
    {
      const KlDeckSlide *slide = deck->slides->pdata[i];

      if (!kl_job_goes_on (job, error))
        return NULL;

      g_autoptr (KlRehearsal) rehearsal = kl_rehearsal_new (slide, slide->saved, preferences);
      rehearsal->reveal->place = i;
      rehearsal->reveal->n_places = deck->slides->len;
      if (format == KL_FORMAT_PDF)
        add_slide (output, rehearsal, pages[shape], &n_pages);
      else
        draw_page (output, rehearsal, pages[shape]);
      kl_job_report (job, (i + 1.0) / deck->slides->len);
    }
  return kl_output_finish (output, error);
}
