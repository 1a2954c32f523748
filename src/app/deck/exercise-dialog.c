#include "app/deck/exercise-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-editor.h"
#include "app/widgets/widgets.h"
#include "workspace/practise/exercise.h"
#include "workspace/reading/wording.h"

#define KL_TYPE_EXERCISE_DIALOG (kl_exercise_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KlExerciseDialog, kl_exercise_dialog, KL, EXERCISE_DIALOG, AdwWindow)

struct _KlExerciseDialog
{
  AdwWindow parent_instance;

  KlSession *session;
  KlProblem problem;
  guint solution;
  KlBodyFigure body;
  KlQuotedProblem *quoted; /* NULL unless the problem was pasted */
  char *id;
  int askable[KL_MAX_QUANTITIES];
  char *plain_text;     /* the wording as it was suggested */
  KlTemplate *template; /* NULL while the choices make none */

  GtkBox *content, *choices;
  GtkWidget *halves, *words, *varied_caption, *asked, *varied[KL_MAX_QUANTITIES], *hint, *preview, *add;
  GtkTextBuffer *wording;
};

G_DEFINE_FINAL_TYPE (KlExerciseDialog, kl_exercise_dialog, ADW_TYPE_WINDOW)

static int
get_asked (KlExerciseDialog *self)
{
  return self->askable[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->asked))];
}

/* A number that varies unseen would leave the student no way to the answer. */
static gboolean
check_wording (const KlTemplateRecipe *recipe, char **message)
{
  for (KlMask rest = recipe->varied; rest != 0; rest &= rest - 1)
    {
      const KlQuantity *quantity = &recipe->problem->model->quantities[kl_mask_first (rest)];
      g_autofree char *place = g_strdup_printf ("{%s}", quantity->name);

      if (strstr (recipe->text, place) == NULL)
        {
          *message = g_strdup_printf (_ ("“%s” varies, so the wording must give it. Write %s where it goes."),
                                      _ (quantity->label), place);
          return FALSE;
        }
    }
  return TRUE;
}

static void
refresh (KlExerciseDialog *self)
{
  g_autofree char *text = kl_text_buffer_dup_text (self->wording), *message = NULL;
  const char *hint = gtk_editable_get_text (GTK_EDITABLE (self->hint));
  KlTemplateRecipe recipe = { self->id,           &self->problem,
                              self->solution,     get_asked (self),
                              .text = text,       .hint = hint[0] != '\0' ? hint : NULL,
                              .body = self->body, .quoted = self->quoted };
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < self->problem.n_givens; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->varied[i])))
      recipe.varied |= KL_BIT (self->problem.givens[i].quantity);
  g_clear_pointer (&self->template, kl_template_unref);
  if (check_wording (&recipe, &message))
    self->template = kl_template_new_from_problem (&recipe, &error);

  g_autoptr (KlExercise) sample = self->template != NULL ? kl_exercise_new (self->template, 0, &error) : NULL;
  if (sample != NULL)
    /* Translators: an exercise's text, and then its answer. */
    message =
        g_strdup_printf (_ ("%s\n\nAnswer: %s"), sample->text, kl_exercise_get_part (sample, 0)->answer);
  kl_paragraph_set (self->preview, error != NULL ? error->message : message);
  kl_widget_set_class (self->preview, "trouble", sample == NULL);
  gtk_widget_set_sensitive (self->add, sample != NULL);
}

/* The suggested wording follows what is asked, until it is rewritten. */
static void
choose_asked (KlExerciseDialog *self)
{
  g_autofree char *text = kl_text_buffer_dup_text (self->wording), *old = self->plain_text;

  self->plain_text = self->quoted != NULL
                         ? kl_quoted_problem_dup_text (self->quoted, self->problem.model, get_asked (self))
                         : kl_template_dup_plain_text (&self->problem, get_asked (self));
  if (old == NULL || g_str_equal (text, old))
    gtk_text_buffer_set_text (self->wording, self->plain_text, -1);
  refresh (self);
}

static void
add (KlExerciseDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!kl_deck_add_exercise (kl_session_get_deck (self->session), self->template, &error))
    {
      kl_paragraph_set (self->preview, error->message);
      kl_widget_set_class (self->preview, "trouble", TRUE);
      return;
    }
  kl_session_update_deck (self->session);
  kl_session_turn (self->session, "deck", TRUE);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* What was asked for with "?" comes first, then what the panel shows, then the rest. NULL where nothing
 * was found. */
static GtkWidget *
new_asked (KlExerciseDialog *self, const KlProblemForm *form)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);
  KlMask left = solution->values.known & ~solution->assumed & ~form->answer->premises.known
                & ~kl_problem_get_given (&self->problem) & ~form->solvable->hidden;
  KlMask turns[] = { self->problem.wanted, 0, left };
  const char *labels[KL_MAX_QUANTITIES + 1] = { NULL };
  int count = 0;

  for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
    turns[1] |= KL_BIT (*row);
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    for (; (left & turns[i]) != 0; count++)
      {
        self->askable[count] = kl_mask_first (left & turns[i]);
        labels[count] = kl_solvable_get_label (form->solvable, NULL, self->askable[count]);
        left &= ~KL_BIT (self->askable[count]);
      }
  return count > 0 ? kl_drop_down_new (labels, _ ("Ask for")) : NULL;
}

static void
list_givens (KlExerciseDialog *self, const KlProblemForm *form)
{
  for (int i = 0; i < self->problem.n_givens; i++)
    {
      const KlGiven *given = &self->problem.givens[i];
      const KlQuantity *quantity = &self->problem.model->quantities[given->quantity];
      g_autofree char *label =
          /* Translators: a quantity's label, and its value. */
          g_strdup_printf (_ ("%s: %s"), kl_solvable_get_label (form->solvable, NULL, given->quantity),
                           form->texts[given->quantity]);
      const KlQuotedGiven *quoted = self->quoted != NULL ? &self->quoted->givens[given->quantity] : NULL;
      gboolean can_vary = quoted != NULL ? quoted->formula != NULL && quoted->variable == given->quantity
                                         : !kl_mask_has (form->fixed, given->quantity);

      self->varied[i] =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "child", kl_paragraph_new (label, NULL), "visible", can_vary,
                        "active", can_vary && given->value != 0 && !g_str_equal (quantity->name, "g"),
                        "sensitive", given->value != 0, NULL);
      kl_widget_set_name (self->varied[i], label);
      g_signal_connect_swapped (self->varied[i], "toggled", G_CALLBACK (refresh), self);
      gtk_box_insert_child_after (self->choices, self->varied[i],
                                  i > 0 ? self->varied[i - 1] : self->varied_caption);
    }
}

static void
kl_exercise_dialog_finalize (GObject *object)
{
  KlExerciseDialog *self = KL_EXERCISE_DIALOG (object);

  g_clear_pointer (&self->template, kl_template_unref);
  g_clear_pointer (&self->quoted, kl_quoted_problem_free);
  g_free (self->id);
  g_free (self->plain_text);
  G_OBJECT_CLASS (kl_exercise_dialog_parent_class)->finalize (object);
}

static void
kl_exercise_dialog_class_init (KlExerciseDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_exercise_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/deck/exercise-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, content);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, add);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, halves);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, varied_caption);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, words);
  gtk_widget_class_bind_template_child (widget_class, KlExerciseDialog, hint);
  gtk_widget_class_bind_template_callback (widget_class, add);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kl_exercise_dialog_init (KlExerciseDialog *self)
{
  kl_widget_init_template (self);
  self->wording = kl_box_add_text_area (self->words, NULL, _ ("Wording"), 200);
  /* A template cannot make the scroller. */
  gtk_box_remove (self->content, g_object_ref (self->halves));
  gtk_box_append (self->content, kl_scroller_new (self->halves));
  g_object_unref (self->halves);
}

void
kl_exercise_dialog_show (KlSession *session)
{
  const KlProblemForm *form = kl_lesson_page_get_form (kl_session_get_page (session));
  KlExerciseDialog *self =
      g_object_new (KL_TYPE_EXERCISE_DIALOG, "transient-for", kl_session_get_window (session), NULL);

  if (form != NULL && kl_problem_form_get_solution (form) != NULL)
    {
      self->problem = form->answer->problem;
      self->asked = new_asked (self, form);
    }
  if (form == NULL || self->asked == NULL)
    {
      kl_session_toast (session,
                        form != NULL && form->symbolic != NULL
                            ? _ ("An exercise needs numbers. Type one in place of each symbol.")
                            : _ ("An exercise is made from a solved problem. Fill one in under Solve."));
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  self->session = session;
  self->solution = form->solution;
  self->body = form->body;
  self->quoted = kl_quoted_problem_new (form);
  self->id = kl_deck_dup_new_exercise_id (kl_session_get_deck (session));
  gtk_box_insert_child_after (self->choices, self->asked,
                              gtk_widget_get_first_child (GTK_WIDGET (self->choices)));
  list_givens (self, form);
  choose_asked (self);
  g_signal_connect_swapped (self->asked, "notify::selected", G_CALLBACK (choose_asked), self);
  g_signal_connect_swapped (self->wording, "changed", G_CALLBACK (refresh), self);
  gtk_widget_grab_focus (self->asked);
  gtk_window_present (GTK_WINDOW (self));
}
