#include "app/reading/problem-box.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"
#include "app/reading/choice-popover.h"
#include "app/reading/marked-text.h"
#include "app/widgets/columns.h"
#include "app/widgets/widgets.h"
#include "workspace/reading/word-form.h"

#define ROLES_KEY "names-phrases"

struct _KlProblemBox
{
  GtkBox parent_instance;

  KlFormWords words;      /* that it shows */
  gboolean assigns_roles; /* as it was when they were read */
  KlWordProblem *problem; /* of those; or NULL */
  GtkPopover *popover;    /* the last one that was opened; or NULL */
  GdkRectangle pointing;  /* where that pointed */

  KlMarkedText *text;
  GtkWidget *placeholder, *bar, *steps, *answer, *assigns, *notes, *asking, *question, *retry, *answers;
};

G_DEFINE_FINAL_TYPE (KlProblemBox, kl_problem_box, GTK_TYPE_BOX)

gboolean
kl_learner_assigns_roles (void)
{
  return g_settings_get_boolean (kl_settings_get (), ROLES_KEY)
         && g_settings_get_boolean (kl_settings_get (), "works-it-myself");
}

const KlFormWords *
kl_problem_box_get_words (KlProblemBox *self)
{
  return &self->words;
}

const KlWordProblem *
kl_problem_box_get_problem (KlProblemBox *self)
{
  return self->problem;
}

static void
close_popover (KlProblemBox *self)
{
  if (self->popover == NULL)
    return;
  gtk_popover_popdown (self->popover);
  gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->popover)));
}

/* Takes @choices. */
static void
open_popover (KlProblemBox *self, GArray *choices, gboolean offers_set_ups)
{
  close_popover (self);
  self->popover = kl_choice_popover_new (GTK_WIDGET (self), choices, offers_set_ups);
  gtk_popover_set_pointing_to (self->popover, &self->pointing);
  gtk_popover_popup (self->popover);
  g_array_unref (choices);
}

static void
point_within (KlProblemBox *self, GtkWidget *widget, GdkRectangle place)
{
  graphene_point_t corner = GRAPHENE_POINT_INIT ((float) place.x, (float) place.y);

  if (gtk_widget_compute_point (widget, GTK_WIDGET (self), &corner, &corner))
    self->pointing = (GdkRectangle){ (int) corner.x, (int) corner.y, place.width, place.height };
}

/* The keyboard must not be left on a button that is about to go. */
static void
tell (KlProblemBox *self, const char *entry)
{
  g_autofree char *own = g_strdup (entry);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->text));
  close_popover (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tell-reader", "s", own);
}

static void
choose (GtkWidget *box, const char *action, GVariant *entry)
{
  KlProblemBox *self = KL_PROBLEM_BOX (box);
  const char *text = g_variant_get_string (entry, NULL);

  if (text[0] != '\0')
    {
      tell (self, text);
      return;
    }
  close_popover (self);
  gtk_widget_set_visible (self->retry, TRUE);
}

static char *
dup_step_entry (guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index);

  return kl_told_dup_entry (KL_TOLD_STEP, 0, number);
}

static void
open_phrase (KlProblemBox *self, const KlPhrase *phrase)
{
  g_autofree char *entry = dup_step_entry (phrase->step);

  point_within (self, GTK_WIDGET (self->text), kl_marked_text_get_place (self->text, phrase));
  if (phrase->step != self->problem->in_hand)
    tell (self, entry);
  else
    open_popover (self, kl_word_problem_list_meanings (self->problem, phrase), TRUE);
}

static void
list_set_ups (GtkWidget *box, const char *action, GVariant *parameter)
{
  KlProblemBox *self = KL_PROBLEM_BOX (box);

  if (self->problem != NULL)
    open_popover (self, kl_word_problem_list_set_ups (self->problem), FALSE);
}

static void
list_all_answers (KlProblemBox *self, GtkWidget *button)
{
  point_within (self, button,
                (GdkRectangle){ 0, 0, gtk_widget_get_width (button), gtk_widget_get_height (button) });
  open_popover (self, kl_word_problem_list_answers (self->problem),
                self->problem->step->question.kind != KL_QUESTION_SET_UP);
}

static void
point_at (KlProblemBox *self, const KlPhrase *phrase)
{
  g_signal_emit_by_name (
      self, "pointed",
      (guint64) (phrase != NULL && phrase->state != KL_PHRASE_UNNAMED ? phrase->quantities : 0));
}

static void
read_text (KlProblemBox *self)
{
  g_autofree char *text = kl_marked_text_dup_text (self->text);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.read-problem", "s", text);
}

static void
follow_text (KlProblemBox *self, GtkTextBuffer *buffer)
{
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (buffer) == 0);
}

static void
follow_roles_key (KlProblemBox *self)
{
  if (self->problem != NULL && self->assigns_roles != kl_learner_assigns_roles ()
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    tell (self, "");
}

static void
show_steps (KlProblemBox *self)
{
  const KlProblemReading *reading = self->problem != NULL ? self->problem->reading : NULL;

  kl_box_empty (self->steps);
  gtk_widget_set_visible (self->steps, reading != NULL && reading->steps->len > 1);
  for (guint i = 0; reading != NULL && i < reading->steps->len; i++)
    {
      g_autofree char *name = kl_word_problem_dup_step_name (self->problem, i), *entry = dup_step_entry (i);
      g_autofree char *label = g_strconcat (
          name, kl_problem_reading_get_step (reading, i)->question.text != NULL ? " ?" : "", NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "active",
                                        i == self->problem->in_hand, "focus-on-click", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", entry);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "words.choose");
      gtk_box_append (GTK_BOX (self->steps), button);
    }
}

static void
show_question (KlProblemBox *self)
{
  g_autofree char *question = self->problem != NULL ? kl_word_problem_dup_question (self->problem) : NULL;
  g_autoptr (GArray) choices = question != NULL ? kl_word_problem_list_answers (self->problem) : NULL;
  gboolean has_others = FALSE;

  kl_paragraph_set (self->question, question);
  gtk_widget_set_visible (self->retry, FALSE);
  kl_box_empty (self->answers);
  for (guint i = 0; choices != NULL && i < choices->len; i++)
    if (g_array_index (choices, KlReadingChoice, i).is_likely)
      gtk_box_append (GTK_BOX (self->answers),
                      kl_choice_button_new (&g_array_index (choices, KlReadingChoice, i)));
    else
      has_others = TRUE;
  /* A quantity with no role at all is a sign of the wrong set-up. */
  if (!has_others
      && (choices == NULL || choices->len != 1 || self->problem->step->question.kind != KL_QUESTION_ROLE))
    return;

  GtkWidget *others = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Something else…"));
  g_signal_connect_swapped (others, "clicked", G_CALLBACK (list_all_answers), self);
  gtk_box_append (GTK_BOX (self->answers), others);
}

/* A learner's own fields answer what is missing or asked, but not what a phrase means. */
static gboolean
is_question_open (KlProblemBox *self, const KlProblemForm *form)
{
  KlQuestionKind kind = self->problem->step->question.kind;

  if (form == NULL || form->words.waits)
    return gtk_widget_get_visible (self->question);
  return kind == KL_QUESTION_ROLE || kind == KL_QUESTION_PHRASE
         || (kind != KL_QUESTION_NONE && form->message != NULL);
}

static void
reread (KlProblemBox *self, const KlFormWords *words)
{
  KlWordProblem *before = self->problem;

  close_popover (self);
  kl_form_words_set (&self->words, words);
  self->assigns_roles = kl_learner_assigns_roles ();
  self->problem = words->text != NULL ? kl_word_problem_new (words, self->assigns_roles, NULL) : NULL;
  kl_marked_text_show (self->text, self->problem);
  g_clear_pointer (&before, kl_word_problem_free);
  show_steps (self);
  show_question (self);

  g_autofree char *notes = self->problem != NULL ? kl_word_problem_dup_notes (self->problem) : NULL;
  kl_paragraph_set (self->notes, notes);
}

void
kl_problem_box_show (KlProblemBox *self, const KlFormWords *words, const KlProblemForm *form)
{
  if (g_strcmp0 (words->text, self->words.text) != 0 || g_strcmp0 (words->told, self->words.told) != 0
      || (self->problem != NULL && words->waits != self->words.waits
          && self->assigns_roles != kl_learner_assigns_roles ()))
    reread (self, words);
  self->words.waits = words->waits;

  gboolean has_form = self->problem != NULL && form != NULL && form->solvable == self->problem->solvable;
  KlMask edits = has_form ? kl_word_problem_find_edits (self->problem, form) : 0;
  g_autofree char *answer =
      has_form && !form->has_one_unknown ? kl_word_problem_dup_answer (self->problem, form) : NULL;

  kl_marked_text_dim (self->text, edits);
  kl_paragraph_set (self->answer, answer);
  gtk_widget_set_visible (self->assigns, has_form && form->has_one_unknown && self->problem->step->is_solved);
  gtk_widget_set_visible (self->bar, answer != NULL || gtk_widget_get_visible (self->assigns)
                                         || gtk_widget_get_visible (self->steps));
  gtk_widget_set_visible (self->asking, self->problem != NULL && is_question_open (self, form));
}

void
kl_problem_box_reset (KlProblemBox *self)
{
  kl_marked_text_show (self->text, self->problem);
}

/* To the first answer, where there is a question. */
static gboolean
grab_focus (GtkWidget *box)
{
  KlProblemBox *self = KL_PROBLEM_BOX (box);
  GtkWidget *first = gtk_widget_get_first_child (self->answers);

  return gtk_widget_grab_focus (
      first != NULL && gtk_widget_get_visible (self->asking) ? first : GTK_WIDGET (self->text));
}

static void
kl_problem_box_dispose (GObject *object)
{
  KlProblemBox *self = KL_PROBLEM_BOX (object);

  close_popover (self);
  G_OBJECT_CLASS (kl_problem_box_parent_class)->dispose (object);
  g_clear_pointer (&self->problem, kl_word_problem_free);
  kl_form_words_clear (&self->words);
}

static void
kl_problem_box_class_init (KlProblemBoxClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_problem_box_dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure (KL_TYPE_MARKED_TEXT);
  g_signal_new ("pointed", KL_TYPE_PROBLEM_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT64);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/reading/problem-box.ui");
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, text);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, placeholder);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, bar);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, steps);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, answer);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, assigns);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, notes);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, asking);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, question);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, retry);
  gtk_widget_class_bind_template_child (widget_class, KlProblemBox, answers);
  gtk_widget_class_bind_template_callback (widget_class, read_text);
  gtk_widget_class_bind_template_callback (widget_class, point_at);
  gtk_widget_class_bind_template_callback (widget_class, open_phrase);
  gtk_widget_class_install_action (widget_class, "words.choose", "s", choose);
  gtk_widget_class_install_action (widget_class, "words.list-set-ups", NULL, list_set_ups);
}

static void
kl_problem_box_init (KlProblemBox *self)
{
  kl_widget_init_template (self);
  kl_box_use_two_columns (self->answers);
  g_settings_bind (kl_settings_get (), ROLES_KEY, self->assigns, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (kl_settings_get (), "changed", G_CALLBACK (follow_roles_key), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text)), "changed",
                           G_CALLBACK (follow_text), self, G_CONNECT_SWAPPED);
}
