#include "app/session.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "physics/units/number-format.h"

struct _KlSession
{
  GObject parent_instance;

  KlWindowParts parts;
  KlLessonPage *page;
  KlDeck *deck;
  KlPractiseState *practise;
  char *offered; /* the exercises that Practise has, as text */
  KlNotation notation;
};

typedef enum
{
  PROP_PAGE = 1,
  PROP_DECK,
  PROP_PRACTISE,
  PROP_UNITS,
  PROP_FIGURES,
} Property;

G_DEFINE_FINAL_TYPE (KlSession, kl_session, G_TYPE_OBJECT)

const KlWindowParts *
kl_session_get_parts (KlSession *self)
{
  return &self->parts;
}

GtkWindow *
kl_session_get_window (KlSession *self)
{
  return self->parts.window;
}

KlPractiseState *
kl_session_get_practise (KlSession *self)
{
  return self->practise;
}

KlNotation
kl_session_get_notation (KlSession *self)
{
  return self->notation;
}

void
kl_session_add_action (KlSession *self, const char *name, GCallback activate, gpointer data)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_swapped (action, "activate", activate, data);
  g_action_map_add_action (G_ACTION_MAP (self->parts.window), G_ACTION (action));
}

void
kl_session_enable (KlSession *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->parts.window), action)), enabled);
}

gboolean
kl_session_is_on (KlSession *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->parts.window), action);

  return g_variant_get_boolean (state);
}

void
kl_session_turn (KlSession *self, const char *action, gboolean on)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->parts.window), action,
                                      g_variant_new_boolean (on));
}

void
kl_session_toast (KlSession *self, const char *text)
{
  kl_widget_toast (GTK_WIDGET (self->parts.window), text);
}

void
kl_session_open_file (KlSession *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *refusal = g_strdup_printf (_ ("“%s” is not a kind of file that Kinelab opens."), name);
  gboolean is_taken = FALSE;

  g_signal_emit_by_name (self, "open-file", file, &is_taken);
  if (!is_taken)
    kl_session_toast (self, refusal);
}

static void
open_tab (KlSession *self)
{
  /* The tabs change as the window is taken apart, too. */
  if (gtk_window_get_application (self->parts.window) == NULL)
    return;

  AdwBin *bin = ADW_BIN (gtk_stack_get_visible_child (self->parts.tabs));
  const KlLesson *lesson = kl_lessons_find (gtk_stack_get_visible_child_name (self->parts.tabs), NULL);
  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, kl_lesson_page_new (lesson, self->practise));
  self->page = KL_LESSON_PAGE (adw_bin_get_child (bin));
  kl_lesson_controller_set_notation (kl_lesson_page_get_controller (self->page), self->notation);
  g_object_notify (G_OBJECT (self), "page");
}

KlLessonPage *
kl_session_get_page (KlSession *self)
{
  return self->page;
}

KlLessonState *
kl_session_get_lesson_state (KlSession *self)
{
  return kl_lesson_controller_get_lesson_state (kl_lesson_page_get_controller (self->page));
}

void
kl_session_focus_scene (KlSession *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

KlLessonPage *
kl_session_show_lesson (KlSession *self, const KlLesson *lesson)
{
  gtk_stack_set_visible_child_name (self->parts.tabs, lesson->id);
  return self->page;
}

static void
show_practise (KlSession *self, const KlLesson *lesson)
{
  kl_lesson_page_show_mode (kl_session_show_lesson (self, lesson), "practise");
}

void
kl_session_show_problem (KlSession *self, const KlProblem *problem, guint solution)
{
  const KlSolvable *solvable;
  const KlLesson *lesson = kl_lessons_find_for_model (problem->model, &solvable);

  if (lesson == NULL)
    return;

  KlLessonPage *page = kl_session_show_lesson (self, lesson);
  kl_solve_panel_load (kl_lesson_page_show_solvable (page, kl_lesson_match_solvable (lesson, problem)),
                       problem, solution);
  kl_lesson_page_reveal_results (page);
}

gboolean
kl_session_show_saved_scene (KlSession *self, const KlSavedScene *saved, GError **error)
{
  KlLessonPage *page = kl_session_show_lesson (self, saved->lesson);
  KlLessonController *controller = kl_lesson_page_get_controller (page);
  KlSolvePanel *panel = saved->solvable != NULL ? kl_lesson_page_show_solvable (page, saved->solvable) : NULL;

  if (panel == NULL)
    kl_lesson_page_show_mode (page, "explore");
  kl_pointer_release (kl_lesson_controller_get_pointer (controller));
  kl_pointer_deselect (kl_lesson_controller_get_pointer (controller));

  gboolean is_shown = kl_saved_scene_show (saved, kl_lesson_controller_get_lesson_state (controller),
                                           panel != NULL ? kl_solve_panel_get_form (panel) : NULL, error);
  if (panel != NULL)
    kl_solve_panel_show (panel);
  else
    kl_lesson_controller_update (controller);
  return is_shown;
}

KlDeck *
kl_session_get_deck (KlSession *self)
{
  return self->deck;
}

void
kl_session_set_deck (KlSession *self, KlDeck *deck)
{
  kl_deck_free (self->deck);
  self->deck = deck;
  kl_session_update_deck (self);
}

/* Only when they change, so that renaming a slide does not disturb someone's practice. */
static void
offer_exercises (KlSession *self)
{
  const GPtrArray *templates = self->deck->templates;
  g_autoptr (GPtrArray) groups = kl_key_text_new ();

  for (guint i = 0; i < templates->len; i++)
    g_ptr_array_add (groups, kl_template_write (templates->pdata[i]));

  g_autofree char *text = kl_key_text_write (groups);
  if (g_str_equal (text, self->offered))
    return;
  g_free (self->offered);
  self->offered = g_steal_pointer (&text);
  kl_practise_state_set_templates (self->practise, templates);
  g_signal_emit_by_name (self, "exercises-changed");
}

void
kl_session_update_deck (KlSession *self)
{
  offer_exercises (self);
  g_object_notify (G_OBJECT (self), "deck");
}

KlSlidePreferences
kl_session_get_slide_preferences (KlSession *self)
{
  return (KlSlidePreferences){ self->notation, kl_session_get_lesson_state (self)->gravity };
}

gboolean
kl_session_show_slide (KlSession *self, int index)
{
  const KlDeckSlide *slide = kl_deck_get_slide (self->deck, index);
  g_autoptr (GError) error = NULL;

  if (slide == NULL)
    return FALSE;
  self->deck->position = index;
  if (slide->saved != NULL && !kl_session_show_saved_scene (self, slide->saved, &error))
    kl_session_toast (self, error->message);
  if (slide->saved != NULL)
    kl_lesson_page_reveal_results (self->page);
  g_object_notify (G_OBJECT (self), "deck");
  g_signal_emit_by_name (self, "slide-shown");
  return TRUE;
}

static void
kl_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  KlSession *self = KL_SESSION (object);

  if (id == PROP_UNITS)
    g_value_set_string (value, self->notation.system == KL_UNITS_US ? "us" : "si");
  else if (id == PROP_FIGURES)
    g_value_set_int (value, self->notation.figures);
  else if (id == PROP_DECK)
    g_value_set_pointer (value, self->deck);
  else
    g_value_set_object (value, id == PROP_PAGE ? G_OBJECT (self->page) : G_OBJECT (self->practise));
}

/* These are also actions, which another program may give any value. */
static void
kl_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  KlSession *self = KL_SESSION (object);

  if (id == PROP_UNITS)
    self->notation.system = g_str_equal (g_value_get_string (value), "us") ? KL_UNITS_US : KL_UNITS_SI;
  else
    self->notation.figures = CLAMP (g_value_get_int (value), 1, KL_ALL_FIGURES);
  kl_lesson_controller_set_notation (kl_lesson_page_get_controller (self->page), self->notation);
}

static void
kl_session_finalize (GObject *object)
{
  KlSession *self = KL_SESSION (object);

  kl_deck_free (self->deck);
  g_object_unref (self->practise);
  g_free (self->offered);
  G_OBJECT_CLASS (kl_session_parent_class)->finalize (object);
}

static void
kl_session_class_init (KlSessionClass *class)
{
  static const char *const signals[] = { "slide-shown", "exercises-changed", "closing" };
  static GParamSpec *properties[PROP_FIGURES + 1];
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = kl_session_get_property;
  object_class->set_property = kl_session_set_property;
  object_class->finalize = kl_session_finalize;
  properties[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, KL_TYPE_LESSON_PAGE, G_PARAM_READABLE);
  properties[PROP_DECK] = g_param_spec_pointer ("deck", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_PRACTISE] =
      g_param_spec_object ("practise", NULL, NULL, KL_TYPE_PRACTISE_STATE, G_PARAM_READABLE);
  properties[PROP_UNITS] = g_param_spec_string ("units", NULL, NULL, "si", G_PARAM_READWRITE);
  properties[PROP_FIGURES] = g_param_spec_int ("figures", NULL, NULL, G_MININT, G_MAXINT,
                                               KL_NOTATION_DEFAULT.figures, G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("open-file", KL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                NULL, G_TYPE_BOOLEAN, 1, G_TYPE_FILE);
}

static void
kl_session_init (KlSession *self)
{
  self->deck = kl_deck_new ();
  self->practise = g_object_new (KL_TYPE_PRACTISE_STATE, NULL);
  self->offered = g_strdup ("");
  self->notation = KL_NOTATION_DEFAULT;
  g_signal_connect_object (self->practise, "lesson-wanted", G_CALLBACK (show_practise), self,
                           G_CONNECT_SWAPPED);
}

KlSession *
kl_session_new (const KlWindowParts *parts)
{
  KlSession *self = g_object_new (KL_TYPE_SESSION, NULL);

  self->parts = *parts;
  return self;
}

void
kl_session_open_first_tab (KlSession *self)
{
  open_tab (self);
  g_signal_connect_object (self->parts.tabs, "notify::visible-child", G_CALLBACK (open_tab), self,
                           G_CONNECT_SWAPPED);
}
