#include "app/lesson/lesson-controller.h"

#include "app/desktop/settings.h"

#define WAKE_INTERVAL_MS 16
#define WORK_BUDGET_US 10000
/* Numbers that change faster than this cannot be read, and each change lays the panel out again. */
#define READOUT_INTERVAL_US 120000
/* Every other wake, since it moves only a few pixels in that time. */
#define PLAYHEAD_INTERVAL_US 24000

struct _KlLessonController
{
  GObject parent_instance;

  KlLessonState *lesson_state;
  KlPointer pointer;
  KlPanel panel;
  KlHiding hiding[KL_N_PANELS];
  GtkWidget *cards[KL_N_PANELS];
  guint revision;
  guint timeout;
  gboolean is_in_view;
  KlTurn turn;
  gint64 readouts_at, playhead_at; /* their last turns */
};

G_DEFINE_FINAL_TYPE (KlLessonController, kl_lesson_controller, G_TYPE_OBJECT)

static KlTurn
choose_turn (KlLessonController *self, gint64 now)
{
  if (now - self->readouts_at >= READOUT_INTERVAL_US && self->playhead_at >= self->readouts_at)
    {
      self->readouts_at = now;
      return KL_TURN_READOUTS;
    }
  if (now - self->playhead_at < PLAYHEAD_INTERVAL_US)
    return KL_TURN_SCENE;
  self->playhead_at = now;
  return KL_TURN_PLAYHEAD;
}

static gboolean
wake (gpointer data)
{
  KlLessonController *self = data;
  gint64 now = g_get_monotonic_time ();

  kl_player_wake (&self->lesson_state->player, now, WORK_BUDGET_US);
  self->turn = choose_turn (self, now);
  kl_lesson_controller_update (self);
  self->turn = KL_TURN_ALL;
  return G_SOURCE_CONTINUE;
}

static void
update_timeout (KlLessonController *self)
{
  if (!self->is_in_view || !self->lesson_state->player.is_playing)
    g_clear_handle_id (&self->timeout, g_source_remove);
  else if (self->timeout == 0)
    {
      kl_clock_start (&self->lesson_state->player.clock, g_get_monotonic_time ());
      /* Below redrawing, so that a slow machine drops wakes and not frames. */
      self->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, WAKE_INTERVAL_MS, wake, self, NULL);
    }
}

void
kl_lesson_controller_update_solved (KlLessonController *self)
{
  update_timeout (self);
  if (self->revision != self->lesson_state->revision)
    {
      self->revision = self->lesson_state->revision;
      g_signal_emit_by_name (self, "edited");
    }
  g_signal_emit_by_name (self, "moved");
}

void
kl_lesson_controller_update (KlLessonController *self)
{
  gboolean is_edited = self->revision != self->lesson_state->revision;

  kl_lesson_controller_update_solved (self);
  if (is_edited)
    g_signal_emit_by_name (self, "explored");
}

gboolean
kl_lesson_controller_has_turn (KlLessonController *self, KlTurn turn)
{
  return !self->lesson_state->player.is_playing || self->turn == KL_TURN_ALL || self->turn == turn;
}

void
kl_lesson_controller_set_in_view (KlLessonController *self, gboolean in_view)
{
  self->is_in_view = in_view;
  update_timeout (self);
}

void
kl_lesson_controller_set_notation (KlLessonController *self, KlNotation notation)
{
  if (notation.system == self->lesson_state->notation.system
      && notation.figures == self->lesson_state->notation.figures)
    return;
  self->lesson_state->notation = notation;
  self->lesson_state->revision++;
  kl_lesson_controller_update_solved (self);
}

void
kl_lesson_controller_set_hiding (KlLessonController *self, KlPanel panel, KlHiding hiding)
{
  if (self->hiding[panel] == hiding)
    return;
  self->hiding[panel] = hiding;
  if (panel != self->panel)
    return;
  kl_lesson_state_hide (self->lesson_state, hiding);
  kl_lesson_controller_update_solved (self);
}

KlHiding
kl_lesson_controller_get_hiding (KlLessonController *self, KlPanel panel)
{
  return self->hiding[panel];
}

void
kl_lesson_controller_set_card (KlLessonController *self, KlPanel panel, GtkWidget *card)
{
  g_autoptr (GtkWidget) earlier = self->cards[panel];

  self->cards[panel] = card != NULL ? g_object_ref_sink (card) : NULL;
  if (panel == self->panel && card != earlier)
    g_signal_emit_by_name (self, "card-changed");
}

GtkWidget *
kl_lesson_controller_get_card (KlLessonController *self)
{
  return self->cards[self->panel];
}

void
kl_lesson_controller_set_panel (KlLessonController *self, KlPanel panel)
{
  if (self->panel == panel)
    return;
  self->panel = panel;
  kl_lesson_state_hide (self->lesson_state, self->hiding[panel]);
  g_signal_emit_by_name (self, "card-changed");
  g_signal_emit_by_name (self, "panel-changed");
  kl_lesson_controller_update_solved (self);
}

KlPanel
kl_lesson_controller_get_panel (KlLessonController *self)
{
  return self->panel;
}

void
kl_lesson_controller_toggle_play (KlLessonController *self)
{
  if (self->lesson_state->player.is_playing)
    kl_player_pause (&self->lesson_state->player);
  else
    kl_player_play (&self->lesson_state->player, g_get_monotonic_time ());
  kl_lesson_controller_update (self);
}

void
kl_lesson_controller_step (KlLessonController *self, int direction)
{
  kl_player_step (&self->lesson_state->player, direction);
  kl_lesson_controller_update (self);
}

void
kl_lesson_controller_reset (KlLessonController *self)
{
  kl_pointer_deselect (&self->pointer);
  kl_lesson_state_reset (self->lesson_state);
  kl_lesson_controller_update (self);
}

void
kl_lesson_controller_travel (KlLessonController *self, gboolean (*travel) (KlLessonState *lesson_state))
{
  kl_pointer_release (&self->pointer);
  travel (self->lesson_state);
  kl_lesson_controller_update (self);
}

void
kl_lesson_controller_follow (KlLessonController *self, const char *signal, GCallback callback,
                             gpointer object)
{
  g_signal_connect_object (self, signal, callback, object, G_CONNECT_SWAPPED);
}

KlLessonState *
kl_lesson_controller_get_lesson_state (KlLessonController *self)
{
  return self->lesson_state;
}

KlPointer *
kl_lesson_controller_get_pointer (KlLessonController *self)
{
  return &self->pointer;
}

static void
kl_lesson_controller_finalize (GObject *object)
{
  KlLessonController *self = KL_LESSON_CONTROLLER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  for (KlPanel panel = 0; panel < KL_N_PANELS; panel++)
    g_clear_object (&self->cards[panel]);
  kl_lesson_state_free (self->lesson_state);
  G_OBJECT_CLASS (kl_lesson_controller_parent_class)->finalize (object);
}

static void
kl_lesson_controller_class_init (KlLessonControllerClass *class)
{
  static const char *const signals[] = { "edited", "moved", "explored", "card-changed", "panel-changed" };

  G_OBJECT_CLASS (class)->finalize = kl_lesson_controller_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_LESSON_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
kl_lesson_controller_init (KlLessonController *self)
{
  self->panel = KL_PANEL_EXPLORE;
}

static void
follow_settings (KlLessonController *self)
{
  gboolean is_animated;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &is_animated, NULL);
  self->lesson_state->keeps_still = !is_animated;
  kl_lesson_state_assume_gravity (self->lesson_state, kl_settings_get_gravity ());
  kl_lesson_controller_update_solved (self);
}

KlLessonController *
kl_lesson_controller_new (const KlLesson *lesson)
{
  KlLessonController *self = g_object_new (KL_TYPE_LESSON_CONTROLLER, NULL);

  self->lesson_state = self->pointer.lesson_state = kl_lesson_state_new (lesson);
  g_signal_connect_object (kl_settings_get (), "changed::gravity", G_CALLBACK (follow_settings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-enable-animations",
                           G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  follow_settings (self);
  return self;
}
