#include "app/present/heading.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

/* In characters. A longer question is set smaller, to leave room for the scene. */
#define LONG_QUESTION 170

static GtkWidget *
new_text (const char *css_class, int most_lines)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END, "lines", most_lines,
                       "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

KlHeading
kl_heading_new (void)
{
  KlHeading heading = {
    kl_column_new (1),
    new_text ("slide-title", 2),
    new_text ("slide-question", 7),
    g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 12, "nat-chars", 16, "xalign", 1.0, "text-overflow",
                  GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign", GTK_ALIGN_CENTER, "css-classes",
                  (const char *[]){ "slide-status", "numeric", NULL }, NULL),
    g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "numeric", NULL }, NULL),
  };
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 16));

  gtk_box_append (row, heading.title);
  gtk_box_append (row, heading.status);
  gtk_box_append (row, heading.place);
  gtk_box_append (GTK_BOX (heading.box), GTK_WIDGET (row));
  gtk_box_append (GTK_BOX (heading.box), heading.question);
  gtk_widget_add_css_class (heading.box, "slide-heading");
  gtk_widget_set_hexpand (heading.box, FALSE);
  return heading;
}

/* A label limits the lines of each paragraph, so the text is made into one. */
static void
set_text (GtkWidget *label, const char *text)
{
  g_autoptr (GString) paragraph = g_string_new (text);

  g_string_replace (paragraph, "\n", "\u2028", 0);
  gtk_label_set_attributes (GTK_LABEL (label), NULL);
  kl_paragraph_set (label, paragraph->str);
}

static void
show_givens (GtkWidget *label, const GArray *givens)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (guint i = 0; i < givens->len; i++)
    {
      const KlSlideGiven *given = &g_array_index (givens, KlSlideGiven, i);
      g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
      g_autofree char *symbol = kl_text_style_symbol (given->symbol, styles);
      g_autoptr (GString) amount = g_string_new (given->amount);

      g_string_replace (amount, " ", "\u00a0", 0);
      g_string_append (line, i > 0 ? " \u2003" : "");
      pango_attr_list_splice (attributes, styles, (int) line->len, (int) strlen (symbol));
      g_string_append (line, symbol);
      if (given->amount == NULL)
        continue;
      g_string_append (line, "\u00a0");
      /* Translators: follows a symbol such as θ; %s is an amount such as "30°". */
      g_string_append_printf (line, given->is_symbol ? _ ("(%s in the scene)") : "=\u00a0%s", amount->str);
    }
  set_text (label, line->str);
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

void
kl_heading_show (const KlHeading *heading, const char *title, const char *question,
                 const KlSlideWorking *working)
{
  gboolean has_question = question != NULL && question[0] != '\0';

  set_text (heading->title, title);
  gtk_widget_set_visible (heading->title, TRUE);
  kl_widget_set_class (heading->question, "long",
                       has_question && g_utf8_strlen (question, -1) > LONG_QUESTION);
  if (has_question)
    set_text (heading->question, question);
  else
    show_givens (heading->question, working->givens);
}

double
kl_heading_measure (const KlHeading *heading, double width)
{
  int least_width, height;

  gtk_widget_measure (heading->box, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (heading->box, GTK_ORIENTATION_VERTICAL, MAX ((int) width, least_width), NULL, &height,
                      NULL, NULL);
  return height;
}

void
kl_heading_show_place (const KlHeading *heading, guint index, guint count)
{
  /* Translators: the number of a slide, and how many there are. */
  g_autofree char *place = g_strdup_printf (_ ("%u of %u"), index + 1, count);

  kl_paragraph_set (heading->place, count > 0 ? place : NULL);
}

void
kl_heading_show_status (const KlHeading *heading, const KlLessonState *lesson_state)
{
  KlFrame frame = kl_lesson_state_get_frame (lesson_state);
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, frame.t, lesson_state->notation);
  gboolean is_timed = frame.t > 0 && !lesson_state->lesson->frame (&frame).is_diagram;

  gtk_inscription_set_text (GTK_INSCRIPTION (heading->status), lesson_state->view.hides_results
                                                                   ? _ ("Your prediction?")
                                                               : is_timed ? time
                                                                          : "");
}
