#include "app/practise/exercise-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/practise/answer-form.h"
#include "app/solve/verdict-view.h"
#include "app/widgets/widgets.h"
#include "app/widgets/working-view.h"
#include "draw/text.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/library.h"

struct _KlExerciseView
{
  GtkBox parent_instance;

  KlDesk *desk;
  KlSitting *sitting;
  KlParams *scene; /* NULL where there is none, or it makes no run */
  gboolean has_guess;
  GtkWidget *skill, *level, *question, *form, *no_scene, *exposed, *verdict, *hints, *check, *help, *next,
      *working;
};

G_DEFINE_FINAL_TYPE (KlExerciseView, kl_exercise_view, GTK_TYPE_BOX)

static void
withdraw_guess (KlExerciseView *self)
{
  if (!self->has_guess)
    return;
  self->has_guess = FALSE;
  kl_bench_show_guess (kl_desk_get_bench (self->desk), NULL, NULL);
  kl_desk_update_solved (self->desk);
}

/* Also puts back a scene that was dragged, or changed in another mode. */
static void
show_scene (KlExerciseView *self)
{
  KlBench *bench = kl_desk_get_bench (self->desk);

  if (self->sitting == NULL || kl_desk_get_panel (self->desk) != KL_PANEL_PRACTISE)
    return;
  kl_desk_set_hiding (self->desk, KL_PANEL_PRACTISE, kl_sitting_get_hiding (self->sitting));
  if (self->scene != NULL && !kl_params_equal (self->scene, kl_bench_get_params (bench)))
    {
      if (!kl_scene_show (bench, self->scene, NULL))
        g_clear_pointer (&self->scene, kl_params_free);
      kl_desk_update (self->desk);
    }
  gtk_widget_set_visible (self->no_scene, self->scene == NULL);
}

static void
play (KlExerciseView *self)
{
  kl_desk_reset (self->desk);
  if (!kl_desk_get_bench (self->desk)->player.is_playing)
    kl_desk_toggle_play (self->desk);
}

static void
show_verdict (KlExerciseView *self)
{
  const KlSitting *sitting = self->sitting;
  const KlExercise *exercise = sitting->exercise;
  int mistake = kl_sitting_find_mistake (sitting);
  guint n_judged = 0;

  for (guint part = 0; part < exercise->parts->len; part++)
    n_judged += sitting->replies[part].check != NULL;

  g_autofree char *aside =
      mistake >= 0 && exercise->parts->len > 1
          /* Translators: %s labels a field, such as "Height after step 2". */
          ? g_strdup_printf (_ ("The first to look at again is “%s”."),
                             kl_exercise_get_part (exercise, mistake)->label)
          : self->has_guess ? g_strdup (_ ("The faint run in the scene is your answer.")) : NULL;

  /* The ticks of a table that is part done say enough, as do choices that are all explained. */
  gboolean is_needed = kl_template_is_conceptual (exercise->template)
                           ? !sitting->shows_working
                           : mistake >= 0 || n_judged == exercise->parts->len;
  kl_verdict_view_show (KL_VERDICT_VIEW (self->verdict),
                        is_needed ? sitting->replies[MAX (mistake, 0)].check : NULL, aside);
}

static void
refresh (KlExerciseView *self)
{
  const KlSitting *sitting = self->sitting;
  gboolean is_over = kl_sitting_is_over (sitting);

  kl_answer_form_refresh (KL_ANSWER_FORM (self->form));
  show_verdict (self);
  gtk_widget_set_visible (self->exposed, sitting->is_exposed);
  gtk_button_set_label (GTK_BUTTON (self->help), kl_sitting_has_more_hints (sitting) ? _ ("Hint")
                                                 : kl_template_is_conceptual (sitting->exercise->template)
                                                     ? _ ("Explain")
                                                     : _ ("Working"));
  gtk_widget_set_sensitive (self->help, !sitting->shows_working);
  kl_widget_set_class (self->check, "suggested-action", !is_over);
  kl_widget_set_class (self->next, "suggested-action", is_over);
}

/* A verdict must never stand beside an answer that it was not given for. */
static void
edit (KlExerciseView *self)
{
  withdraw_guess (self);
  refresh (self);
}

static void
show_guess (KlExerciseView *self)
{
  KlBench *bench = kl_desk_get_bench (self->desk);
  int mistake = kl_sitting_find_mistake (self->sitting);

  if (self->scene == NULL || mistake < 0 || self->sitting->exercise->parts->len == 0
      || !isfinite (self->sitting->replies[mistake].check->value))
    return;

  g_autoptr (KlParams) guess = kl_exercise_new_guess (self->sitting->exercise, bench, mistake,
                                                      self->sitting->replies[mistake].check->value);
  self->has_guess = guess != NULL && kl_bench_show_guess (bench, guess, _ ("your answer"));
}

static void
submit (KlExerciseView *self)
{
  gboolean was_over = kl_sitting_is_over (self->sitting);

  withdraw_guess (self);
  if (kl_answer_form_submit (KL_ANSWER_FORM (self->form)))
    {
      show_scene (self);
      show_guess (self);
      if (self->has_guess || (self->scene != NULL && !was_over && self->sitting->is_solved))
        play (self);
      refresh (self);
      g_signal_emit_by_name (self, "progressed");
    }
  if (gtk_widget_get_visible (self->verdict))
    kl_verdict_view_announce (KL_VERDICT_VIEW (self->verdict));
  else
    kl_answer_form_focus (KL_ANSWER_FORM (self->form));
}

static void
add_hint (KlExerciseView *self)
{
  const KlSitting *sitting = self->sitting;
  g_autofree char *title =
      g_strdup_printf (_ ("Hint %u of %u"), sitting->n_hints, g_strv_length (sitting->exercise->hints));
  GtkWidget *box = kl_column_new (2),
            *text = kl_paragraph_new (sitting->exercise->hints[sitting->n_hints - 1], NULL);

  gtk_widget_add_css_class (box, "message");
  gtk_box_append (GTK_BOX (box), kl_paragraph_new (title, "aside"));
  gtk_box_append (GTK_BOX (box), text);
  gtk_box_append (GTK_BOX (self->hints), box);
  gtk_widget_set_visible (self->hints, TRUE);
  /* The focus scrolls the hint into view, and has a screen reader speak it. */
  gtk_label_set_selectable (GTK_LABEL (text), TRUE);
  gtk_widget_grab_focus (text);
  gtk_label_select_region (GTK_LABEL (text), 0, 0);
}

static void
help (KlExerciseView *self)
{
  kl_sitting_take_help (self->sitting);
  if (self->sitting->shows_working)
    {
      g_autoptr (GPtrArray) working = kl_exercise_new_working (self->sitting->exercise);

      gtk_widget_grab_focus (self->next);
      gtk_widget_set_visible (self->hints, FALSE);
      kl_working_view_take (KL_WORKING_VIEW (self->working), working);
      show_scene (self);
      g_signal_emit_by_name (self, "progressed");
    }
  else
    add_hint (self);
  refresh (self);
}

static void
go_on (KlExerciseView *self)
{
  g_signal_emit_by_name (self, "next");
}

void
kl_exercise_view_take (KlExerciseView *self, KlSitting *sitting)
{
  static const char *const levels[KL_HARDEST_LEVEL] = { N_ ("Warm-up"), N_ ("Standard"), N_ ("Challenge") };
  const KlTemplate *template = sitting->exercise->template;
  g_autofree char *skill = kl_library_dup_skill_title (template->lesson, template->skill);

  g_clear_pointer (&self->sitting, kl_sitting_free);
  self->sitting = sitting;
  withdraw_guess (self);
  g_clear_pointer (&self->scene, kl_params_free);
  self->scene = kl_exercise_new_scene (sitting->exercise, NULL);
  kl_paragraph_set (self->skill, skill);
  gtk_label_set_text (GTK_LABEL (self->level), _ (levels[template->level - 1]));
  g_autoptr (PangoAttrList) unbroken = kl_text_keep_quantities_whole (sitting->exercise->text);
  kl_paragraph_set (self->question, sitting->exercise->text);
  gtk_label_set_attributes (GTK_LABEL (self->question), unbroken);
  kl_answer_form_set_sitting (KL_ANSWER_FORM (self->form), sitting);
  kl_box_empty (self->hints);
  gtk_widget_set_visible (self->hints, FALSE);
  kl_working_view_take (KL_WORKING_VIEW (self->working), NULL);
  refresh (self);
  show_scene (self);
}

const KlExercise *
kl_exercise_view_get_exercise (KlExerciseView *self)
{
  return self->sitting != NULL ? self->sitting->exercise : NULL;
}

void
kl_exercise_view_focus (KlExerciseView *self)
{
  kl_answer_form_focus (KL_ANSWER_FORM (self->form));
}

static void
follow_panel (KlExerciseView *self)
{
  /* With no update of the desk, which would come before the next panel has put up its scene. */
  if (self->has_guess)
    {
      self->has_guess = FALSE;
      kl_bench_show_guess (kl_desk_get_bench (self->desk), NULL, NULL);
      refresh (self);
    }
  show_scene (self);
}

/* Explore, Solve and the projector all work the scene out. Learn has scenes of its own, but for an undo. */
static gboolean
is_answer_in_view (KlExerciseView *self)
{
  const KlBench *bench = kl_desk_get_bench (self->desk);
  KlPanel panel = kl_desk_get_panel (self->desk);

  if (panel == KL_PANEL_LEARN)
    return self->scene != NULL && !bench->view.hides_results
           && kl_params_equal (self->scene, kl_bench_get_params (bench));
  return panel != KL_PANEL_PRACTISE
         && (self->scene != NULL || !kl_template_is_conceptual (self->sitting->exercise->template));
}

static void
watch_for_answer (KlExerciseView *self)
{
  if (self->sitting == NULL || self->sitting->is_exposed || !is_answer_in_view (self))
    return;
  kl_sitting_expose (self->sitting);
  gtk_widget_set_visible (self->exposed, self->sitting->is_exposed);
}

static void
kl_exercise_view_finalize (GObject *object)
{
  KlExerciseView *self = KL_EXERCISE_VIEW (object);

  g_clear_pointer (&self->sitting, kl_sitting_free);
  g_clear_pointer (&self->scene, kl_params_free);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (kl_exercise_view_parent_class)->finalize (object);
}

static void
kl_exercise_view_class_init (KlExerciseViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_exercise_view_finalize;
  g_signal_new ("next", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("progressed", KL_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
add_button (KlExerciseView *self, GtkWidget *row, const char *label, void (*act) (KlExerciseView *self))
{
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (act), self);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
kl_exercise_view_init (KlExerciseView *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *card = kl_card_new ();
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-classes",
                                     (const char *[]){ "button-row", NULL }, NULL);
  GtkBox *box = GTK_BOX (self);

  gtk_box_append (GTK_BOX (heading), self->skill = kl_paragraph_new (NULL, "heading"));
  gtk_box_append (GTK_BOX (heading), self->level = gtk_label_new (NULL));
  gtk_widget_add_css_class (self->level, "level");
  gtk_widget_set_valign (self->level, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (card), self->question = kl_paragraph_new (NULL, "question"));
  gtk_box_append (GTK_BOX (card), self->form = kl_answer_form_new ());
  g_signal_connect_swapped (self->form, "submitted", G_CALLBACK (submit), self);
  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (edit), self);
  self->check = add_button (self, buttons, _ ("Check"), submit);
  self->help = add_button (self, buttons, _ ("Hint"), help);
  self->next = add_button (self, buttons, _ ("Next"), go_on);

  /* All that comes and goes is below the buttons, so that they stay under the pointer. */
  gtk_box_append (box, heading);
  gtk_box_append (box, card);
  gtk_box_append (box, buttons);
  self->exposed = kl_paragraph_new (
      _ ("The answer could be seen, so solving this exercise earns no credit. Next sets one that counts."),
      "message");
  gtk_box_append (box, self->exposed);
  gtk_box_append (box, self->verdict = kl_verdict_view_new ());
  gtk_box_append (box, self->hints = kl_column_new (6));
  gtk_box_append (box, self->working = kl_working_view_new ());
  gtk_box_append (box,
                  self->no_scene = kl_paragraph_new (_ ("The scene does not show this exercise."), "aside"));
}

GtkWidget *
kl_exercise_view_new (KlDesk *desk)
{
  KlExerciseView *self =
      g_object_new (KL_TYPE_EXERCISE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

  self->desk = g_object_ref (desk);
  kl_desk_follow (desk, "panel-changed", G_CALLBACK (follow_panel), self);
  kl_desk_follow (desk, "edited", G_CALLBACK (watch_for_answer), self);
  return GTK_WIDGET (self);
}
