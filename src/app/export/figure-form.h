/* The Export dialog, and the shortcut past it. */
#pragma once

#include "app/window.h"

void kl_figure_form_show (KlWindow *window);
/* The scene and its graphs, to the clipboard. */
void kl_figure_form_copy_picture (KlWindow *window);
