/* The blocks of a course's page as widgets. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/learn/page.h"

/* A wrapping label for one of a page's sentences. @css_class may be NULL. */
GtkWidget *kl_prose_new (const char *text, const char *css_class);
/* Any block but the page's task. It takes the block's mathematics. A scene's button activates "learn.show"
 * with
 * @index. */
GtkWidget *kl_block_view_new (KlPageBlock *block, guint index);
