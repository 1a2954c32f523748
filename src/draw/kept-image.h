/* An image that a picture is drawn on again and again, and that is repainted only where the picture changed.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct KlKeptImage KlKeptImage;

/* Takes @surface, an image of 32 bits to a pixel. NULL where that was too large for Cairo, or for the memory.
 */
KlKeptImage *kl_kept_image_new (cairo_surface_t *surface);
void kl_kept_image_free (KlKeptImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlKeptImage, kl_kept_image_free)

cairo_surface_t *kl_kept_image_get_surface (const KlKeptImage *image);
/* Lends a context for the next picture, which must cover the image and be painted through draw/paint.h. */
cairo_t *kl_kept_image_begin (KlKeptImage *image);
/* Brings the image up to date with that picture. Returns a new region, with the pixels that were repainted.
 */
cairo_region_t *kl_kept_image_end (KlKeptImage *image);
