/* A Cairo surface that ends as the bytes of a file, so that nothing reaches the disk until it is whole. */
#pragma once

#include "draw/canvas.h"
#include "workspace/export/job.h"

#define KL_LONGEST_SIDE 16384

typedef enum
{
  KL_FORMAT_PNG,
  KL_FORMAT_SVG,
  KL_FORMAT_PDF,
  KL_FORMAT_CSV,
  KL_N_FORMATS
} KlFormat;

/* "png" */
const char *kl_format_get_suffix (KlFormat format);
/* KL_N_FORMATS where the name ends in none of the suffixes. */
KlFormat kl_format_from_path (const char *path);

typedef struct
{
  KlFormat format;
  char *title;
  const KlJob *job;
  cairo_t *cr; /* to draw on */
  char *bytes; /* grown by hand, since GLib's arrays abort when memory runs out */
  gsize length, room;
} KlOutput;

/* @size is in pixels, or points for a PDF. @format is not CSV. */
KlOutput *kl_output_new (KlFormat format, KlPoint size, const char *title, const KlJob *job, GError **error);
void kl_output_free (KlOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlOutput, kl_output_free)

/* Call once, when all is drawn. */
GBytes *kl_output_finish (KlOutput *output, GError **error);

/* As kl_file_save (). */
gboolean kl_output_save (const char *path, GBytes *bytes, GError **error);
