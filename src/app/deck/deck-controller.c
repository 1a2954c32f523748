#include "app/deck/deck-controller.h"

#include "app/practise/practise.h"
#include "app/widgets/widgets.h"

struct _KlDeckController
{
  GObject parent_instance;

  KlWindow *window;
  KlDeck *deck;
  char *offered; /* the exercises that Practise has, as text */
};

G_DEFINE_FINAL_TYPE (KlDeckController, kl_deck_controller, G_TYPE_OBJECT)

KlSavedScene *
kl_lesson_page_capture (KlLessonPage *page)
{
  return kl_saved_scene_capture (kl_lesson_controller_get_lesson_state (kl_lesson_page_get_controller (page)),
                                 kl_lesson_page_get_form (page));
}

gboolean
kl_window_show_saved_scene (KlWindow *window, const KlSavedScene *saved, GError **error)
{
  KlLessonPage *page = kl_window_show_lesson (window, saved->lesson);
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

KlWindow *
kl_deck_controller_get_window (KlDeckController *self)
{
  return self->window;
}

KlDeck *
kl_deck_controller_get_deck (KlDeckController *self)
{
  return self->deck;
}

const KlDeckSlide *
kl_deck_controller_get_slide (KlDeckController *self)
{
  return kl_deck_get_slide (self->deck, self->deck->position);
}

int
kl_deck_controller_get_position (KlDeckController *self)
{
  return self->deck->position;
}

int
kl_deck_controller_count (KlDeckController *self)
{
  return (int) self->deck->slides->len;
}

gboolean
kl_deck_controller_show (KlDeckController *self, int index)
{
  const KlDeckSlide *slide = kl_deck_get_slide (self->deck, index);
  g_autoptr (GError) error = NULL;

  if (slide == NULL)
    return FALSE;
  self->deck->position = index;
  if (!kl_window_show_saved_scene (self->window, slide->saved, &error))
    kl_widget_toast (GTK_WIDGET (self->window), error->message);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "slide-shown");
  return TRUE;
}

gboolean
kl_deck_controller_go (KlDeckController *self, int direction)
{
  return kl_deck_controller_show (self, self->deck->position + direction);
}

/* Only when they change, so that renaming a slide does not disturb someone's practice. */
static void
offer_exercises (KlDeckController *self)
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
  kl_practise_set_templates (self->window, templates->len > 0 ? templates : NULL);
  g_signal_emit_by_name (self, "exercises-changed");
}

void
kl_deck_controller_update (KlDeckController *self)
{
  offer_exercises (self);
  g_signal_emit_by_name (self, "changed");
}

void
kl_deck_controller_set_deck (KlDeckController *self, KlDeck *deck)
{
  kl_deck_free (self->deck);
  self->deck = deck;
  kl_deck_controller_update (self);
}

static void
kl_deck_controller_finalize (GObject *object)
{
  kl_deck_free (KL_DECK_CONTROLLER (object)->deck);
  g_free (KL_DECK_CONTROLLER (object)->offered);
  G_OBJECT_CLASS (kl_deck_controller_parent_class)->finalize (object);
}

static void
kl_deck_controller_class_init (KlDeckControllerClass *class)
{
  static const char *const signals[] = { "slide-shown", "changed", "exercises-changed" };

  G_OBJECT_CLASS (class)->finalize = kl_deck_controller_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_DECK_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
kl_deck_controller_init (KlDeckController *self)
{
  self->deck = kl_deck_new ();
  self->offered = g_strdup ("");
}

KlDeckController *
kl_deck_controller_get (KlWindow *window)
{
  KlDeckController *self = g_object_get_data (G_OBJECT (window), "lecture");

  if (self == NULL)
    {
      self = g_object_new (KL_TYPE_DECK_CONTROLLER, NULL);
      self->window = window;
      g_object_set_data_full (G_OBJECT (window), "lecture", self, g_object_unref);
    }
  return self;
}
