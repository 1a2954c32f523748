#include "app/lesson/lesson-controller.h"

#include <gtk/gtk.h>

#include "app/desktop/settings.h"

#define WAKE_INTERVAL_MS 16
#define WORK_BUDGET_US 10000

struct _KlDesk
{
  GObject parent_instance;

  KlBench *bench;
  KlPointer pointer;
  KlPanel panel;
  KlHiding hiding[KL_N_PANELS];
  guint revision;
  guint timeout;
  gboolean is_in_view, is_following_key;
};

G_DEFINE_FINAL_TYPE (KlDesk, kl_desk, G_TYPE_OBJECT)

static gboolean
wake (gpointer data)
{
  KlDesk *self = data;

  kl_player_wake (&self->bench->player, g_get_monotonic_time (), WORK_BUDGET_US);
  kl_desk_update (self);
  return G_SOURCE_CONTINUE;
}

static void
update_timeout (KlDesk *self)
{
  if (!self->is_in_view || !self->bench->player.is_playing)
    g_clear_handle_id (&self->timeout, g_source_remove);
  else if (self->timeout == 0)
    {
      kl_clock_start (&self->bench->player.clock, g_get_monotonic_time ());
      /* Below redrawing, so that a slow machine drops wakes and not frames. */
      self->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, WAKE_INTERVAL_MS, wake, self, NULL);
    }
}

void
kl_desk_update_solved (KlDesk *self)
{
  update_timeout (self);
  if (self->revision != self->bench->revision)
    {
      self->revision = self->bench->revision;
      g_signal_emit_by_name (self, "edited");
    }
  g_signal_emit_by_name (self, "moved");
}

void
kl_desk_update_typed (KlDesk *self)
{
  self->is_following_key = TRUE;
  kl_desk_update_solved (self);
  self->is_following_key = FALSE;
}

gboolean
kl_desk_is_following_key (KlDesk *self)
{
  return self->is_following_key;
}

void
kl_desk_update (KlDesk *self)
{
  gboolean is_edited = self->revision != self->bench->revision;

  kl_desk_update_solved (self);
  if (is_edited)
    g_signal_emit_by_name (self, "explored");
}

void
kl_desk_set_in_view (KlDesk *self, gboolean in_view)
{
  self->is_in_view = in_view;
  update_timeout (self);
}

void
kl_desk_set_notation (KlDesk *self, KlNotation notation)
{
  if (notation.system == self->bench->notation.system && notation.figures == self->bench->notation.figures)
    return;
  self->bench->notation = notation;
  self->bench->revision++;
  kl_desk_update_solved (self);
}

void
kl_desk_set_hiding (KlDesk *self, KlPanel panel, KlHiding hiding)
{
  if (self->hiding[panel] == hiding)
    return;
  self->hiding[panel] = hiding;
  if (panel != self->panel)
    return;
  kl_bench_hide (self->bench, hiding);
  kl_desk_update_solved (self);
}

KlHiding
kl_desk_get_hiding (KlDesk *self, KlPanel panel)
{
  return self->hiding[panel];
}

void
kl_desk_set_panel (KlDesk *self, KlPanel panel)
{
  if (self->panel == panel)
    return;
  self->panel = panel;
  kl_bench_hide (self->bench, self->hiding[panel]);
  g_signal_emit_by_name (self, "panel-changed");
  kl_desk_update_solved (self);
}

KlPanel
kl_desk_get_panel (KlDesk *self)
{
  return self->panel;
}

void
kl_desk_toggle_play (KlDesk *self)
{
  if (self->bench->player.is_playing)
    kl_player_pause (&self->bench->player);
  else
    kl_player_play (&self->bench->player, g_get_monotonic_time ());
  kl_desk_update (self);
}

void
kl_desk_step (KlDesk *self, int direction)
{
  kl_player_step (&self->bench->player, direction);
  kl_desk_update (self);
}

void
kl_desk_reset (KlDesk *self)
{
  kl_pointer_deselect (&self->pointer);
  kl_bench_reset (self->bench);
  kl_desk_update (self);
}

void
kl_desk_travel (KlDesk *self, gboolean (*travel) (KlBench *bench))
{
  kl_pointer_release (&self->pointer);
  travel (self->bench);
  kl_desk_update (self);
}

void
kl_desk_follow (KlDesk *self, const char *signal, GCallback callback, gpointer object)
{
  g_signal_connect_object (self, signal, callback, object, G_CONNECT_SWAPPED);
}

KlBench *
kl_desk_get_bench (KlDesk *self)
{
  return self->bench;
}

KlPointer *
kl_desk_get_pointer (KlDesk *self)
{
  return &self->pointer;
}

static void
kl_desk_finalize (GObject *object)
{
  KlDesk *self = KL_DESK (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  kl_bench_free (self->bench);
  G_OBJECT_CLASS (kl_desk_parent_class)->finalize (object);
}

static void
kl_desk_class_init (KlDeskClass *class)
{
  static const char *const signals[] = { "edited", "moved", "explored", "panel-changed" };

  G_OBJECT_CLASS (class)->finalize = kl_desk_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_desk_init (KlDesk *self)
{
  self->panel = KL_PANEL_EXPLORE;
}

static void
follow_settings (KlDesk *self)
{
  gboolean is_animated;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &is_animated, NULL);
  self->bench->keeps_still = !is_animated;
  kl_bench_assume_gravity (self->bench, kl_settings_get_gravity ());
  kl_desk_update_solved (self);
}

KlDesk *
kl_desk_new (const KlLesson *lesson)
{
  KlDesk *self = g_object_new (KL_TYPE_DESK, NULL);

  self->bench = self->pointer.bench = kl_bench_new (lesson);
  g_signal_connect_object (kl_settings_get (), "changed::gravity", G_CALLBACK (follow_settings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-enable-animations",
                           G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  follow_settings (self);
  return self;
}
