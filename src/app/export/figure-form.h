/* The Export dialog, and the shortcut past it. */
#pragma once

#include "app/session.h"

void kl_figure_form_show (KlSession *session);
/* The scene and its graphs, to the clipboard. */
void kl_figure_form_copy_picture (KlSession *session);
