#include "workspace/export/output.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "draw/text.h"
#include "physics/error.h"
#include "workspace/files/text-file.h"

const char *
kl_format_get_suffix (KlFormat format)
{
  static const char *const suffixes[KL_N_FORMATS] = { "png", "svg", "pdf", "csv" };

  return suffixes[format];
}

KlFormat
kl_format_from_path (const char *path)
{
  const char *dot = strrchr (path, '.');
  KlFormat format = 0;

  while (format < KL_N_FORMATS
         && (dot == NULL || g_ascii_strcasecmp (dot + 1, kl_format_get_suffix (format)) != 0))
    format++;
  return format;
}

static cairo_status_t
collect (void *data, const unsigned char *bytes, unsigned int length)
{
  KlOutput *output = data;

  if (!kl_job_goes_on (output->job, NULL))
    return CAIRO_STATUS_WRITE_ERROR;
  if (output->length + length >= output->room)
    {
      gsize room = 2 * (output->length + length) + 1;
      char *grown = g_try_realloc (output->bytes, room);

      if (grown == NULL)
        return CAIRO_STATUS_NO_MEMORY;
      output->bytes = grown;
      output->room = room;
    }
  memcpy (output->bytes + output->length, bytes, length);
  output->length += length;
  output->bytes[output->length] = '\0';
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (KlOutput *output, KlPoint size)
{
  cairo_surface_t *surface;

  if (output->format == KL_FORMAT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x, (int) size.y);
  if (output->format == KL_FORMAT_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (collect, output, size.x, size.y);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      return surface;
    }

  surface = cairo_pdf_surface_create_for_stream (collect, output, size.x, size.y);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, output->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Kinelab");
  /* With no date in it, the same request always gives the same bytes. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  return surface;
}

static gboolean
check_status (const KlOutput *output, cairo_status_t status, GError **error)
{
  if (!kl_job_goes_on (output->job, error))
    return FALSE;
  if (status == CAIRO_STATUS_NO_MEMORY)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("There is not enough memory to draw something this large."));
  return status == CAIRO_STATUS_SUCCESS
         || kl_fail (error, KL_ERROR_RANGE, _ ("The picture could not be drawn: %s."),
                     cairo_status_to_string (status));
}

KlOutput *
kl_output_new (KlFormat format, KlPoint size, const char *title, const KlJob *job, GError **error)
{
  if (!(size.x >= 1 && size.y >= 1 && size.x <= KL_LONGEST_SIDE && size.y <= KL_LONGEST_SIDE))
    return kl_fail_null (error, KL_ERROR_LIMIT,
                         _ ("Each side of a picture must be from 1 to 16,384 pixels."));

  g_autoptr (KlOutput) output = g_new (KlOutput, 1);
  *output = (KlOutput){ format, kl_text_dup_drawable (title), job };

  cairo_surface_t *surface = create_surface (output, size);
  output->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return check_status (output, cairo_status (output->cr), error) ? g_steal_pointer (&output) : NULL;
}

void
kl_output_free (KlOutput *output)
{
  /* A surface that was left unfinished still writes as it goes. */
  cairo_destroy (output->cr);
  g_free (output->title);
  g_free (output->bytes);
  g_free (output);
}

/* Cairo writes an SVG's letters as outlines, so the title is all that a screen reader finds there. */
static GBytes *
new_titled_svg (const KlOutput *output)
{
  const char *body = strchr (strstr (output->bytes, "<svg"), '>') + 1;
  g_autofree char *title = g_markup_printf_escaped ("\n<title>%s</title>", output->title);
  GString *svg = g_string_new_len (output->bytes, (gssize) output->length);

  return g_string_free_to_bytes (g_string_insert (svg, body - output->bytes, title));
}

GBytes *
kl_output_finish (KlOutput *output, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (output->cr);
  cairo_status_t status = cairo_status (output->cr);

  if (status == CAIRO_STATUS_SUCCESS && output->format == KL_FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, collect, output);
  cairo_surface_finish (surface);
  if (!check_status (output, status, error) || !check_status (output, cairo_surface_status (surface), error))
    return NULL;
  return output->format == KL_FORMAT_SVG
             ? new_titled_svg (output)
             : g_bytes_new_take (g_steal_pointer (&output->bytes), output->length);
}

gboolean
kl_output_save (const char *path, GBytes *bytes, GError **error)
{
  return kl_file_save (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
