/* Finds where two pictures differ without painting either. The image is cut into cells, and each cell gets a
 * hash of the steps that reach it, in their order. A line or an outline counts piece by piece, so a trace
 * that grows changes only the cells at its end. */
#pragma once

#include "draw/display-list.h"

typedef struct KlCellHashes KlCellHashes;

/* Fonts count by their addresses, so @list must last until the hashes have been compared. */
KlCellHashes *kl_cell_hashes_new (const KlDisplayList *list);
void kl_cell_hashes_free (KlCellHashes *hashes);

/* A new region with the cells that differ, for two pictures of one size. */
cairo_region_t *kl_cell_hashes_compare (const KlCellHashes *hashes, const KlCellHashes *others);
