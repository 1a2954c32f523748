/* Decides which exercise is set, and keeps it. Below it are its code and the lesson's skills. */
#include "app/practise/practise-panel.h"

#include <glib/gi18n-lib.h>

#include "app/practise/exercise-view.h"
#include "app/practise/progress-view.h"
#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"
#include "workspace/practise/library.h"
#include "workspace/practise/next.h"
#include "workspace/practise/saved-exercise.h"

#define DRAFT_SAVE_MS 500

#define KL_TYPE_PRACTISE_PANEL (kl_practise_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlPractisePanel, kl_practise_panel, KL, PRACTISE_PANEL, GtkBox)

struct _KlPractisePanel
{
  GtkBox parent_instance;

  const KlLesson *lesson;
  KlPractiseState *practise;
  GPtrArray *library;
  GPtrArray *templates; /* the deck's @n_own, and then the library's */
  guint n_own;
  KlExerciseView *exercise;
  KlProgressView *progress;
  KlFieldRow code;
  char *saved_path;
  guint saving; /* a timeout */
  gboolean has_failed_to_save;
};

G_DEFINE_FINAL_TYPE (KlPractisePanel, kl_practise_panel, GTK_TYPE_BOX)

/* NULL before the first. */
static const KlExercise *
get_exercise (KlPractisePanel *self)
{
  const KlExerciseSession *session = kl_exercise_view_get_session (self->exercise);

  return session != NULL ? session->exercise : NULL;
}

static void
save (KlPractisePanel *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->saving, g_source_remove);
  if (!kl_saved_exercise_write (kl_exercise_view_get_session (self->exercise), self->saved_path, &error)
      && !self->has_failed_to_save && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      /* Translators: %s is a whole sentence. */
      g_autofree char *text =
          g_strdup_printf (_ ("This exercise will be lost when the window closes. %s"), error->message);

      kl_widget_toast (GTK_WIDGET (self), text);
    }
  self->has_failed_to_save = error != NULL;
}

static void
save_when_due (gpointer data)
{
  KL_PRACTISE_PANEL (data)->saving = 0;
  save (data);
}

/* Saving at every key would hold up the typing. */
static void
save_soon (KlPractisePanel *self)
{
  if (self->saving == 0)
    self->saving = g_timeout_add_once (DRAFT_SAVE_MS, save_when_due, self);
}

static void
save_all (KlPractisePanel *self)
{
  if (kl_progress_log_has_unsaved (kl_practise_state_get_progress_log (self->practise)))
    kl_practise_state_sync (self->practise);
  save (self);
}

static void
show_own_code (KlPractisePanel *self)
{
  const KlExercise *exercise = get_exercise (self);

  kl_field_row_show (&self->code, exercise != NULL ? exercise->code : "", &(KlField){ 0 },
                     _ ("Type another code and press Enter to open its exercise."));
}

static void
show_session (KlPractisePanel *self, KlExerciseSession *session)
{
  kl_exercise_view_take (self->exercise, session);
  show_own_code (self);
}

static void
show_exercise (KlPractisePanel *self, KlExercise *exercise)
{
  show_session (self,
                kl_exercise_session_new (exercise, kl_practise_state_get_progress_log (self->practise)));
}

static void
restore (KlPractisePanel *self)
{
  g_autoptr (GError) error = NULL;
  KlExerciseSession *session = kl_saved_exercise_read (
      self->saved_path, self->lesson, kl_practise_state_get_progress_log (self->practise), &error);

  if (session != NULL)
    show_session (self, session);
  else if (error != NULL)
    {
      /* Translators: %s is a whole sentence. */
      g_autofree char *text =
          g_strdup_printf (_ ("The last exercise could not be brought back. %s"), error->message);

      kl_widget_toast (GTK_WIDGET (self), text);
    }
}

/* A deck's template that makes no exercise is reported and dropped, or it would be chosen for ever. */
static void
draw_next (KlPractisePanel *self)
{
  const KlExercise *last = get_exercise (self);

  for (;;)
    {
      const KlCandidates candidates = { self->templates, self->n_own,
                                        kl_progress_view_get_skill (self->progress),
                                        last != NULL ? last->template : NULL };
      KlTemplate *template = kl_candidates_choose (
          &candidates, kl_practise_state_get_progress_log (self->practise), g_random_double ());
      g_autoptr (GError) error = NULL;

      if (template == NULL)
        return;

      KlExercise *exercise = kl_exercise_draw (template, g_random_int (), &error);
      if (exercise != NULL)
        {
          show_exercise (self, exercise);
          return;
        }
      kl_widget_toast (GTK_WIDGET (self), error->message);
      self->n_own -= !g_ptr_array_find (self->library, template, NULL);
      g_ptr_array_remove (self->templates, template);
      kl_progress_view_set_templates (self->progress, self->templates);
    }
}

static void
go_on (KlPractisePanel *self)
{
  draw_next (self);
  kl_exercise_view_focus (self->exercise);
}

/* TRUE where the deck's exercises for this lesson are not those that were listed before. */
static gboolean
list_templates (KlPractisePanel *self)
{
  const GPtrArray *offered = kl_practise_state_get_templates (self->practise);
  g_autoptr (GPtrArray) templates = kl_template_array_new ();

  for (guint i = 0; i < offered->len; i++)
    if (((const KlTemplate *) offered->pdata[i])->lesson == self->lesson)
      g_ptr_array_add (templates, kl_template_ref (offered->pdata[i]));

  gboolean is_new = self->templates == NULL || templates->len != self->n_own, is_same = !is_new;
  for (guint i = 0; !is_new && i < templates->len; i++)
    {
      is_same = is_same && templates->pdata[i] == self->templates->pdata[i];
      is_new = ((KlTemplate *) templates->pdata[i])->tag != ((KlTemplate *) self->templates->pdata[i])->tag;
    }
  if (is_same && !is_new)
    return FALSE;
  self->n_own = templates->len;
  for (guint i = 0; i < self->library->len; i++)
    g_ptr_array_add (templates, kl_template_ref (self->library->pdata[i]));
  kl_progress_view_set_templates (self->progress, templates);
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates = g_steal_pointer (&templates);
  return is_new && self->n_own > 0;
}

/* A deck's exercises come first, but not at the cost of someone's work. */
static gboolean
gives_way_to_deck (KlPractisePanel *self)
{
  for (guint i = 0; i < self->n_own; i++)
    if (((const KlTemplate *) self->templates->pdata[i])->tag == get_exercise (self)->template->tag)
      return FALSE;
  return !kl_exercise_session_is_under_way (kl_exercise_view_get_session (self->exercise));
}

static void
follow_state (KlPractisePanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gboolean has_new_deck = list_templates (self);
  KlExercise *waiting = kl_practise_state_take_exercise (self->practise, self->lesson);
  if (waiting != NULL)
    {
      show_exercise (self, waiting);
      kl_exercise_view_focus (self->exercise);
      return;
    }
  if (get_exercise (self) == NULL)
    restore (self);
  if (get_exercise (self) == NULL || (has_new_deck && gives_way_to_deck (self)))
    draw_next (self);
}

static void
open_code (KlPractisePanel *self)
{
  g_autofree char *code = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->code.entry)));
  g_autoptr (GError) error = NULL;
  KlExercise *exercise =
      kl_library_open_code (code, kl_practise_state_get_templates (self->practise), &error);

  if (exercise == NULL)
    {
      kl_field_row_show (&self->code, code, &(KlField){ .error = error->message }, NULL);
      return;
    }
  kl_practise_state_open (self->practise, exercise);
  show_own_code (self);
}

static void
kl_practise_panel_map (GtkWidget *widget)
{
  KlPractisePanel *self = KL_PRACTISE_PANEL (widget);

  GTK_WIDGET_CLASS (kl_practise_panel_parent_class)->map (widget);
  kl_practise_state_sync (self->practise);
  follow_state (self);
}

static void
kl_practise_panel_dispose (GObject *object)
{
  if (KL_PRACTISE_PANEL (object)->saving != 0)
    save (KL_PRACTISE_PANEL (object));
  G_OBJECT_CLASS (kl_practise_panel_parent_class)->dispose (object);
}

static void
kl_practise_panel_finalize (GObject *object)
{
  KlPractisePanel *self = KL_PRACTISE_PANEL (object);

  g_free (self->saved_path);
  g_ptr_array_unref (self->library);
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  G_OBJECT_CLASS (kl_practise_panel_parent_class)->finalize (object);
}

static void
kl_practise_panel_class_init (KlPractisePanelClass *class)
{
  G_OBJECT_CLASS (class)->dispose = kl_practise_panel_dispose;
  G_OBJECT_CLASS (class)->finalize = kl_practise_panel_finalize;
  GTK_WIDGET_CLASS (class)->map = kl_practise_panel_map;
}

static void
kl_practise_panel_init (KlPractisePanel *self)
{
  self->code = kl_field_row_new (NULL, _ ("Exercise code"), FALSE);
  gtk_widget_add_css_class (self->code.box, "code");
  gtk_widget_set_tooltip_text (self->code.entry,
                               _ ("Type another code and press Enter to open its exercise."));
  /* In a field row, Enter would leave for the scene. */
  g_signal_handlers_disconnect_matched (self->code.entry, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                        g_signal_lookup ("activate", GTK_TYPE_ENTRY), 0, NULL, NULL, NULL);
  g_signal_connect_swapped (self->code.entry, "activate", G_CALLBACK (open_code), self);
}

GtkWidget *
kl_practise_panel_new (KlLessonController *controller, KlPractiseState *practise)
{
  KlPractisePanel *self = g_object_new (KL_TYPE_PRACTISE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                        "css-classes", (const char *[]){ "practise", NULL }, NULL);
  GtkWidget *below = kl_column_new (12);

  self->lesson = kl_lesson_controller_get_lesson_state (controller)->lesson;
  self->practise = practise;
  self->library = kl_library_load (self->lesson);
  self->saved_path = kl_saved_exercise_dup_path (self->lesson);
  self->exercise = KL_EXERCISE_VIEW (kl_exercise_view_new (controller, below));
  self->progress = KL_PROGRESS_VIEW (kl_progress_view_new (self->lesson, practise));
  gtk_widget_set_margin_top (below, 8);
  g_signal_connect_object (practise, "changed", G_CALLBACK (follow_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->exercise, "next", G_CALLBACK (go_on), self);
  g_signal_connect_swapped (self->exercise, "changed", G_CALLBACK (save_all), self);
  g_signal_connect_swapped (self->exercise, "drafted", G_CALLBACK (save_soon), self);
  g_signal_connect_swapped (self->progress, "skill-chosen", G_CALLBACK (go_on), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->exercise));
  gtk_box_append (GTK_BOX (below), self->code.box);
  gtk_box_append (GTK_BOX (below), GTK_WIDGET (self->progress));
  return GTK_WIDGET (self);
}
