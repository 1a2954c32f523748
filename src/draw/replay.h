/* Paints part of a display list. */
#pragma once

#include "draw/display-list.h"

/* Only the pixels of @image that are in @region change, and only the steps that reach them are taken. */
void kl_display_list_replay (const KlDisplayList *list, cairo_surface_t *image, const cairo_region_t *region);
