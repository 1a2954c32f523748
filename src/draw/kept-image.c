#include "draw/kept-image.h"

#include "draw/cell-hashes.h"
#include "draw/replay.h"

struct KlKeptImage
{
  cairo_surface_t *surface;
  KlDisplayList *shown, *next;
  KlCellHashes *hashes; /* of what is shown; NULL before the first picture */
  cairo_t *cr;          /* that fills in the next */
};

KlKeptImage *
kl_kept_image_new (cairo_surface_t *surface)
{
  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    {
      cairo_surface_destroy (surface);
      return NULL;
    }
  return g_memdup2 (&(KlKeptImage){ surface }, sizeof (KlKeptImage));
}

static void
forget_shown (KlKeptImage *self)
{
  g_clear_pointer (&self->shown, kl_display_list_free);
  g_clear_pointer (&self->hashes, kl_cell_hashes_free);
}

void
kl_kept_image_free (KlKeptImage *image)
{
  forget_shown (image);
  cairo_surface_destroy (image->surface);
  g_free (image);
}

cairo_surface_t *
kl_kept_image_get_surface (const KlKeptImage *image)
{
  return image->surface;
}

static cairo_rectangle_int_t
get_whole (const KlKeptImage *self)
{
  return (cairo_rectangle_int_t){ 0, 0, cairo_image_surface_get_width (self->surface),
                                  cairo_image_surface_get_height (self->surface) };
}

cairo_t *
kl_kept_image_begin (KlKeptImage *image)
{
  image->next = kl_display_list_new (get_whole (image).width, get_whole (image).height);
  image->cr = kl_display_list_new_context (image->next);
  return image->cr;
}

static void
end_context (KlKeptImage *self)
{
  cairo_rectangle_t ink;

  cairo_recording_surface_ink_extents (cairo_get_target (self->cr), &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width > 0)
    g_critical ("The mark at %g, %g is lost, since it was not made through draw/paint.h.", ink.x, ink.y);
  g_clear_pointer (&self->cr, cairo_destroy);
}

cairo_region_t *
kl_kept_image_end (KlKeptImage *image)
{
  cairo_rectangle_int_t whole = get_whole (image);
  KlCellHashes *hashes = kl_cell_hashes_new (image->next);
  cairo_region_t *changed = image->hashes != NULL ? kl_cell_hashes_compare (hashes, image->hashes)
                                                  : cairo_region_create_rectangle (&whole);

  end_context (image);
  forget_shown (image);
  image->shown = g_steal_pointer (&image->next);
  image->hashes = hashes;
  kl_display_list_replay (image->shown, image->surface, changed);
  return changed;
}
