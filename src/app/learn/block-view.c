#include "app/learn/block-view.h"

#include <glib/gi18n-lib.h>

#include "app/learn/figure-view.h"
#include "app/widgets/formula-view.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"
#include "workspace/learn/page-text.h"

GtkWidget *
kl_prose_new (const char *text, const char *css_class)
{
  g_autofree char *markup = kl_page_mark_up (text);
  GtkWidget *label = kl_paragraph_new (text, css_class);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  kl_widget_set_name (label, gtk_label_get_text (GTK_LABEL (label)));
  return label;
}

static GtkWidget *
new_styled_column (int spacing, const char *css_class)
{
  GtkWidget *column = kl_column_new (spacing);

  gtk_widget_add_css_class (column, css_class);
  return column;
}

static GtkWidget *
new_example (const KlPageBlock *block)
{
  GtkWidget *column = new_styled_column (4, "example");

  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Worked example"), "heading"));
  gtk_box_append (GTK_BOX (column), kl_prose_new (block->text, "prose"));
  return column;
}

static GtkWidget *
new_table (const KlPageBlock *block)
{
  GtkWidget *card = kl_card_new ();
  g_auto (GStrv) rows = g_strsplit (block->text, "\n", -1);

  for (char **row = rows; *row != NULL; row++)
    {
      GtkWidget *line = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);
      g_auto (GStrv) cells = g_strsplit (*row, "|", -1);

      gtk_widget_add_css_class (line, "cells");
      for (char **cell = cells; *cell != NULL; cell++)
        gtk_box_append (GTK_BOX (line), kl_prose_new (g_strstrip (*cell), NULL));
      gtk_box_append (GTK_BOX (card), line);
    }
  return card;
}

static GtkWidget *
new_formulas (KlPageBlock *block)
{
  GtkWidget *column = new_styled_column (8, "formulas");

  while (block->items->len > 0)
    gtk_box_append (GTK_BOX (column), kl_formula_view_new (g_ptr_array_steal_index (block->items, 0)));
  return column;
}

static GtkWidget *
new_working (KlPageBlock *block)
{
  GtkWidget *view = kl_working_view_new ();

  kl_working_view_set_steps (KL_WORKING_VIEW (view), block->items);
  return view;
}

/* A diagram is small enough to stand beside its caption. */
static GtkWidget *
new_figure (const KlPageBlock *block)
{
  gboolean is_beside = block->figure->kind == KL_PAGE_FIGURE_FORCES;
  GtkWidget *box =
      gtk_box_new (is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, is_beside ? 12 : 6);
  GtkWidget *caption = kl_prose_new (block->text, "prose");

  gtk_box_append (GTK_BOX (box),
                  kl_figure_view_new (block->figure, gtk_label_get_text (GTK_LABEL (caption))));
  gtk_box_append (GTK_BOX (box), caption);
  return box;
}

static GtkWidget *
new_scene (const KlPageBlock *block, guint index)
{
  GtkWidget *column = new_styled_column (8, "watch"), *watch = kl_prose_new (block->text, NULL);
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, block->button);

  gtk_widget_add_css_class (button, "suggested-action");
  g_object_set (button, "action-name", "learn.show", "action-target", g_variant_new_uint32 (index), NULL);
  kl_widget_set_description (button, gtk_label_get_text (GTK_LABEL (watch)));
  gtk_box_append (GTK_BOX (column), button);
  gtk_box_append (GTK_BOX (column), watch);
  return column;
}

GtkWidget *
kl_block_view_new (KlPageBlock *block, guint index)
{
  switch (block->kind)
    {
    case KL_PAGE_BLOCK_EXAMPLE:
      return new_example (block);
    case KL_PAGE_BLOCK_TABLE:
      return new_table (block);
    case KL_PAGE_BLOCK_CODE:
      return kl_paragraph_new (block->text, "code");
    case KL_PAGE_BLOCK_FORMULAS:
      return new_formulas (block);
    case KL_PAGE_BLOCK_WORKING:
      return new_working (block);
    case KL_PAGE_BLOCK_FIGURE:
      return new_figure (block);
    case KL_PAGE_BLOCK_SCENE:
      return new_scene (block, index);
    default:
      return kl_prose_new (block->text, "prose");
    }
}
