#include "app/lesson/transport-bar.h"

#include <glib/gi18n-lib.h>

#include "app/lesson/graph-menu.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/widgets.h"

/* In a narrower window, "Play my answer" needs the room of the speed. */
#define ROOMY_WINDOW 900

struct _KlTransportBar
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  GtkWidget *play, *steps, *playhead, *time, *speed;
  double seconds_per_unit; /* of the playhead */
};

G_DEFINE_FINAL_TYPE (KlTransportBar, kl_transport_bar, GTK_TYPE_BOX)

static KlPlayer *
get_player (KlTransportBar *self)
{
  return &kl_lesson_controller_get_lesson_state (self->controller)->player;
}

/* With as many figures as it takes for one step to show. */
static char *
dup_time (double t, double step)
{
  int figures = t > 0 ? (int) (floor (log10 (t)) - floor (log10 (step))) + 1 : 1;

  return kl_kind_format (KL_KIND_TIME, t, (KlNotation){ KL_UNITS_SI, CLAMP (figures, 1, 7) });
}

/* The still figure of a problem that is being worked needs little more than Play. */
static void
show_controls (KlTransportBar *self)
{
  const KlLessonState *state = kl_lesson_controller_get_lesson_state (self->controller);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean is_worked =
      kl_lesson_controller_get_panel (self->controller) == KL_PANEL_SOLVE && state->view.hides_results;
  gboolean is_figure = is_worked && state->problem.model != NULL && state->player.is_waiting;
  gboolean is_full = is_worked && window != NULL && gtk_widget_get_width (GTK_WIDGET (window)) < ROOMY_WINDOW;

  if (is_figure && (gtk_widget_get_state_flags (self->steps) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus (self->play);
  gtk_widget_set_visible (self->steps, !is_figure);
  gtk_widget_set_visible (self->speed, !is_figure && !is_full);
}

static void
refresh (KlTransportBar *self)
{
  if (!kl_lesson_controller_has_turn (self->controller, KL_TURN_PLAYHEAD))
    return;

  const KlPlayer *player = get_player (self);
  gboolean hides_results = kl_lesson_controller_get_lesson_state (self->controller)->view.hides_results;
  double t = kl_recording_get_time (player->recording),
         step = kl_recording_get_motion (player->recording)->step, first, last;
  g_autofree char *time = hides_results ? g_strdup ("") : dup_time (t, step);

  show_controls (self);
  kl_recording_get_span (player->recording, &first, &last);
  last = MAX (last, first + step);
  /* A screen reader speaks the playhead's value, and the length of the run may be the answer. */
  self->seconds_per_unit = hides_results ? last / 100 : 1;
  double unit = self->seconds_per_unit;
  gtk_adjustment_configure (gtk_range_get_adjustment (GTK_RANGE (self->playhead)), t / unit, first / unit,
                            last / unit, MAX (step, (last - first) / 100) / unit, (last - first) / 10 / unit,
                            0);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !player->is_held);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->time), time);
  gtk_widget_set_visible (self->time, !hides_results);
  if (!player->is_playing)
    kl_widget_set_description (self->playhead, time);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->speed), player->speed);

  const char *icon = player->is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (self->play))) == 0)
    return;
  gtk_button_set_icon_name (GTK_BUTTON (self->play), icon);
  gtk_widget_set_tooltip_text (self->play, player->is_playing ? _ ("Pause (Space)") : _ ("Play (Space)"));
  kl_widget_set_name (self->play, player->is_playing ? _ ("Pause") : _ ("Play"));
}

static gboolean
scrub (KlTransportBar *self, GtkScrollType scroll, double value)
{
  kl_player_pause (get_player (self));
  kl_player_seek (get_player (self), value * self->seconds_per_unit);
  kl_lesson_controller_update (self->controller);
  return GDK_EVENT_STOP;
}

static void
choose_speed (KlTransportBar *self)
{
  int speed = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->speed));

  if (speed != get_player (self)->speed)
    kl_player_choose_speed (get_player (self), speed);
}

/* Later GTKs leave behind the tips that hinting adds to the digits. */
static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  kl_widget_repaint_whole (widget, KL_TRANSPORT_BAR (widget)->time, snapshot);
  GTK_WIDGET_CLASS (kl_transport_bar_parent_class)->snapshot (widget, snapshot);
}

static void
kl_transport_bar_class_init (KlTransportBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->snapshot = take_snapshot;
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/lesson/transport-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KlTransportBar, play);
  gtk_widget_class_bind_template_child (widget_class, KlTransportBar, playhead);
  gtk_widget_class_bind_template_child (widget_class, KlTransportBar, time);
  gtk_widget_class_bind_template_child (widget_class, KlTransportBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrub);
}

static void
kl_transport_bar_init (KlTransportBar *self)
{
  static const struct
  {
    const char *label, *action, *tip, *icon;
  } buttons[] = {
    { N_ ("Back"), "win.step-back", N_ ("One step back (,)"), "media-seek-backward-symbolic" },
    { N_ ("Step"), "win.step", N_ ("One step on (.)"), "media-seek-forward-symbolic" },
    { N_ ("Reset"), "win.reset", N_ ("Back to the start (Ctrl+R)"), "media-skip-backward-symbolic" },
  };
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
            *icons = g_object_new (GTK_TYPE_BOX, "spacing", 2, "homogeneous", TRUE, NULL);
  GtkWidget *steps = self->steps = kl_adaptive_bin_new (words, icons);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *icon = kl_icon_button_new (GTK_TYPE_BUTTON, buttons[i].icon, _ (buttons[i].label));

      g_object_set (icon, "action-name", buttons[i].action, "tooltip-text", _ (buttons[i].tip), NULL);
      gtk_box_append (GTK_BOX (icons), icon);
      gtk_box_append (GTK_BOX (words),
                      g_object_new (GTK_TYPE_BUTTON, "label", _ (buttons[i].label), "action-name",
                                    buttons[i].action, "tooltip-text", _ (buttons[i].tip), NULL));
    }
  gtk_widget_set_valign (steps, GTK_ALIGN_CENTER);
  gtk_box_insert_child_after (GTK_BOX (self), steps, self->play);
  for (int i = 0; i < KL_N_SPEEDS; i++)
    {
      double speed = kl_speed_get (i);
      g_autofree char *label =
          g_strdup_printf (speed < 1 ? "1/%d×" : "%d×", (int) round (MAX (speed, 1 / speed)));

      kl_drop_down_append (self->speed, label);
    }
  kl_widget_set_name (self->speed, _ ("Playback speed"));
}

GtkWidget *
kl_transport_bar_new (KlLessonController *controller)
{
  KlTransportBar *self = g_object_new (KL_TYPE_TRANSPORT_BAR, NULL);

  self->controller = controller;
  gtk_box_append (GTK_BOX (self), kl_graph_menu_new (controller));
  refresh (self);
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->speed, "notify::selected", G_CALLBACK (choose_speed), self);
  return GTK_WIDGET (self);
}
