#include "app/learn/question-card.h"

#include <glib/gi18n-lib.h>

#include "app/learn/block-view.h"
#include "app/widgets/widgets.h"

static GtkWidget *
new_choice (const char *text, int choice, const char *css_class)
{
  GtkWidget *label = kl_prose_new (text, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "action-name", "learn.choose",
                                    "action-target", g_variant_new_int32 (choice), NULL);

  gtk_widget_add_css_class (button, css_class);
  kl_widget_set_name (button, gtk_label_get_text (GTK_LABEL (label)));
  return button;
}

static void
add_choices (GtkBox *card, const KlPageBlock *question)
{
  for (guint i = 0; i < question->items->len; i++)
    {
      const KlPrediction *prediction = question->items->pdata[i];

      gtk_box_append (card, new_choice (prediction->text, i, "choice"));
    }
  gtk_box_append (card, new_choice (_ ("I’m not sure. Show me."), KL_CHOICE_SKIPPED, "flat"));
}

static GtkWidget *
new_reason (const KlPrediction *prediction, gboolean is_right, gboolean is_chosen)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *words = kl_column_new (2);
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  is_right ? "object-select-symbolic" : "window-close-symbolic", "valign",
                                  GTK_ALIGN_START, NULL);

  kl_widget_set_name (mark, is_right ? C_ ("answer", "Right") : C_ ("answer", "Wrong"));
  gtk_widget_add_css_class (row, "reason");
  kl_widget_set_class (row, "right", is_right);
  kl_widget_set_class (row, "mistaken", is_chosen && !is_right);
  gtk_box_append (GTK_BOX (words), kl_prose_new (prediction->text, "heading"));
  gtk_box_append (GTK_BOX (words), kl_prose_new (prediction->because, NULL));
  gtk_box_append (GTK_BOX (row), mark);
  gtk_box_append (GTK_BOX (row), words);
  return row;
}

static const char *
get_verdict (const KlPageBlock *question, int choice)
{
  if (choice == KL_CHOICE_PENDING)
    return _ ("Predict first");
  if (choice == KL_CHOICE_SKIPPED)
    return _ ("Here is what happens");
  return (guint) choice == question->answer ? _ ("You predicted it") : _ ("Not this time. Here is why");
}

GtkWidget *
kl_question_card_new (const KlPageBlock *question, int choice)
{
  const char *verdict = get_verdict (question, choice);
  GtkWidget *column = kl_column_new (6);
  /* Unlike a box, a bin can take the focus. */
  GtkWidget *card = g_object_new (ADW_TYPE_BIN, "child", column, "focusable", choice != KL_CHOICE_PENDING,
                                  "css-classes", (const char *[]){ "card", "question", NULL },
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  kl_widget_set_name (card, verdict);
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (verdict, "verdict-line"));
  gtk_box_append (GTK_BOX (column), kl_prose_new (question->text, "asked"));
  if (choice == KL_CHOICE_PENDING)
    add_choices (GTK_BOX (column), question);
  else
    for (guint i = 0; i < question->items->len; i++)
      gtk_box_append (GTK_BOX (column),
                      new_reason (question->items->pdata[i], i == question->answer, (int) i == choice));
  return card;
}
