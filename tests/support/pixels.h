/* Comparing two paintings of one picture. */
#pragma once

#include "draw/kept-image.h"

/* Names a pixel that differs, or returns NULL. Cairo smooths an edge a little differently in a part of a
 * shape than in the whole, so on an edge a pixel may be off by @edge_share of the contrast around it. */
char *kl_test_find_pixel_fault (cairo_surface_t *image, cairo_surface_t *wanted, double edge_share);
/* In pixels. */
int kl_test_get_area (const cairo_region_t *region);
KlKeptImage *kl_test_new_kept_image (int width, int height);
