/* Which of GTK's renderers draws the windows. Without a GPU, GL is about ten times slower than Cairo. */
#pragma once

#include <glib.h>

/* Calls @start_gtk (@data), and asks for Cairo unless GSK_RENDERER is set or there is a hardware renderer.
 * @devices is "/dev", but for tests. The environment is left as it was, for the programs that are started. */
void kl_renderer_choose (const char *devices, GSourceOnceFunc start_gtk, gpointer data);
