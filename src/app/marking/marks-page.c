#include "app/marking/marks-page.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define MOST_SLIPS 5

static guint
count_answers (const guint counts[KL_N_MARK_VERDICTS])
{
  guint total = 0;

  for (KlMarkVerdict verdict = 0; verdict < KL_N_MARK_VERDICTS; verdict++)
    total += counts[verdict];
  return total;
}

/* Every bar of a card is a share of all the answers to its exercise. */
static GtkWidget *
new_share_row (const char *words, guint count, guint total, const char *css_class)
{
  GtkWidget *row = kl_row_new (NULL, words, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) count / total, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  g_autofree char *number = g_strdup_printf ("%u", count);

  kl_widget_set_name (bar, words);
  gtk_widget_add_css_class (row, css_class);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", number, "xalign", 1.0, "width-chars", 5, NULL));
  gtk_box_append (GTK_BOX (row), bar);
  return row;
}

/* It takes the focus, so that Tab scrolls through the cards and a screen reader speaks each. */
static GtkWidget *
new_card (const char *name, const char *description)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_GROUP, "css-classes", (const char *[]){ "card", NULL }, NULL);

  gtk_widget_set_focusable (card, TRUE);
  kl_widget_set_name (card, name);
  kl_widget_set_description (card, description);
  gtk_box_append (GTK_BOX (card), kl_paragraph_new (name, "heading"));
  return card;
}

static char *
dup_spoken (const KlTally *tally)
{
  g_autofree char *counts = kl_verdict_counts_to_string (tally->counts);
  GString *spoken = g_string_new (counts);

  for (guint i = 0; i < MIN (tally->slips->len, MOST_SLIPS); i++)
    g_string_append_printf (spoken, "\n%u × %s", g_array_index (tally->slips, KlSlipCount, i).count,
                            g_array_index (tally->slips, KlSlipCount, i).words);
  return g_string_free (spoken, FALSE);
}

static GtkWidget *
new_tally_card (const KlTally *tally)
{
  g_autofree char *spoken = dup_spoken (tally);
  GtkBox *card = GTK_BOX (new_card (tally->name, spoken));
  guint total = count_answers (tally->counts), n_other = tally->counts[KL_MARK_WRONG];

  gtk_box_append (card, kl_paragraph_new (tally->question, "remark"));
  gtk_box_append (card, new_share_row (_ ("Correct"), tally->counts[KL_MARK_CORRECT], total, "right"));
  for (guint i = 0; i < MIN (tally->slips->len, MOST_SLIPS); i++)
    {
      const KlSlipCount *slip = &g_array_index (tally->slips, KlSlipCount, i);

      gtk_box_append (card, new_share_row (slip->words, slip->count, total, "slip"));
      n_other -= slip->count;
    }
  if (tally->counts[KL_MARK_CLOSE] > 0)
    gtk_box_append (card, new_share_row (C_ ("verdict: nearly right", "Close"), tally->counts[KL_MARK_CLOSE],
                                         total, "other"));
  if (n_other > 0)
    gtk_box_append (card, new_share_row (_ ("Other wrong answers"), n_other, total, "other"));
  if (tally->counts[KL_MARK_UNREADABLE] > 0)
    gtk_box_append (
        card, new_share_row (_ ("Could not be marked"), tally->counts[KL_MARK_UNREADABLE], total, "other"));
  return GTK_WIDGET (card);
}

static GtkWidget *
new_faults_card (const KlClassMarks *marks)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < marks->faults->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", (const char *) marks->faults->pdata[i]);
  if (marks->counts[KL_MARK_UNREADABLE] > marks->faults->len)
    g_string_append_printf (lines, "\n%s", _ ("The saved marks give the cause for each of the others."));

  GtkWidget *card = new_card (_ ("Rows that could not be marked"), lines->str);
  gtk_box_append (GTK_BOX (card), kl_paragraph_new (lines->str, "remark"));
  return card;
}

GtkWidget *
kl_marks_page_new (const KlClassMarks *marks)
{
  GtkBox *page = GTK_BOX (kl_column_new (10));
  g_autofree char *total = kl_verdict_counts_to_string (marks->counts);

  gtk_box_append (page, kl_paragraph_new (total, "title-4"));
  for (guint i = 0; i < marks->notes->len; i++)
    gtk_box_append (page, kl_paragraph_new (marks->notes->pdata[i], "message"));
  for (guint i = 0; i < marks->tallies->len; i++)
    gtk_box_append (page, new_tally_card (marks->tallies->pdata[i]));
  if (marks->faults->len > 0)
    gtk_box_append (page, new_faults_card (marks));
  return GTK_WIDGET (page);
}
