/* What a drawn canvas must not have. Each gives a sentence on the first fault that it finds, or NULL. */
#pragma once

#include "draw/canvas.h"

/* Text on other text, or off a canvas of @size. */
char *kl_test_find_text_fault (const KlCanvas *canvas, KlPoint size);
/* The same, and text on an arrow, and a given that found no room. */
char *kl_test_find_layout_fault (const KlCanvas *canvas, KlPoint size);
