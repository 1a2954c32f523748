#include "app/present/present.h"

#include <glib/gi18n-lib.h>

#include "app/present/magnifier.h"
#include "app/present/monitors.h"
#include "app/present/present-shortcuts.h"
#include "app/present/slide-presenter.h"
#include "app/present/speaker-window.h"
#include "app/widgets/widgets.h"
#include "draw/text.h"

/* For the desktop to take the window off one monitor, before it is sent to another. */
#define MOVE_MS 300
#define LEGEND_MS 5000
/* Moving the pointer this near to the foot of the screen brings the legend back. */
#define LEGEND_REACH 14

struct KlPresentMode
{
  KlSession *session;
  GtkWindow *window;
  KlMagnifier *magnifier;
  KlInkOverlay *ink_overlay;
  GtkWidget *legend, *blank;
  GtkCssProvider *popover_style;

  KlSlidePresenter *slide_presenter; /* NULL unless presenting */
  KlSpeakerWindow *speaker;          /* NULL unless there is another monitor for it */
  guint inhibition, legend_timeout, move_timeout;
  gboolean had_sheet, was_full_screen;
  KlPoint pointer;
};

static void
add_controller (KlPresentMode *self, gpointer widget, gpointer controller, const char *signal,
                GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (widget, controller);
}

static gboolean
hide_legend (gpointer data)
{
  KlPresentMode *self = data;

  g_clear_handle_id (&self->legend_timeout, g_source_remove);
  gtk_widget_set_visible (self->legend, FALSE);
  return G_SOURCE_REMOVE;
}

static gboolean
is_on_legend (const KlPresentMode *self)
{
  graphene_rect_t box;

  return gtk_widget_compute_bounds (self->legend, gtk_widget_get_parent (self->legend), &box)
         && graphene_rect_contains_point (
             &box, &GRAPHENE_POINT_INIT ((float) self->pointer.x, (float) self->pointer.y));
}

static gboolean
expire_legend (gpointer self)
{
  return is_on_legend (self) ? G_SOURCE_CONTINUE : hide_legend (self);
}

static void
show_legend (KlPresentMode *self)
{
  g_clear_handle_id (&self->legend_timeout, g_source_remove);
  self->legend_timeout = g_timeout_add (LEGEND_MS, expire_legend, self);
  gtk_widget_set_visible (self->legend, TRUE);
}

/* Popovers and tooltips have surfaces of their own, which the magnifier does not reach. */
static void
follow_size (KlPresentMode *self)
{
  g_autofree char *css =
      g_strdup_printf (".presenting popover, .presenting tooltip { font-size: %dpx; }",
                       (int) ceil (KL_SMALL_TEXT * kl_magnifier_get_scale (self->magnifier)));

  if (self->slide_presenter == NULL)
    return;
  gtk_css_provider_load_from_data (self->popover_style, css, -1);
  kl_slide_presenter_set_room (self->slide_presenter, kl_magnifier_get_room (self->magnifier));
}

static void
follow_pointer (KlPresentMode *self, double x, double y)
{
  if (self->slide_presenter == NULL)
    return;
  self->pointer = kl_point (x, y);
  kl_ink_overlay_point (self->ink_overlay,
                        kl_session_is_on (self->session, "present-pointer") ? &self->pointer : NULL);
  if (y > kl_magnifier_get_room (self->magnifier).y - LEGEND_REACH)
    show_legend (self);
}

static void leave (KlPresentMode *self);

static void
go_next (KlPresentMode *self)
{
  kl_slide_presenter_move (self->slide_presenter, 1);
}

static void
go_back (KlPresentMode *self)
{
  kl_slide_presenter_move (self->slide_presenter, -1);
}

static void
skip_on (KlPresentMode *self)
{
  kl_slide_presenter_skip (self->slide_presenter, 1);
}

static void
skip_back (KlPresentMode *self)
{
  kl_slide_presenter_skip (self->slide_presenter, -1);
}

static void
clear_ink (KlPresentMode *self)
{
  kl_ink_overlay_clear (self->ink_overlay);
}

static gboolean press_key (KlPresentMode *self, guint key, guint code, GdkModifierType modifiers);

static void
follow_beat (gpointer data)
{
  KlPresentMode *self = data;

  if (self->speaker != NULL)
    kl_speaker_window_follow (self->speaker, kl_magnifier_get_room (self->magnifier));
}

/* The clicker works whichever window has the keyboard. */
static gboolean
press_speaker_key (KlPresentMode *self, guint key, guint code, GdkModifierType modifiers)
{
  return press_key (self, key, code, modifiers)
         || (key == GDK_KEY_space
             && gtk_widget_activate_action (GTK_WIDGET (self->window), "win.play", NULL));
}

static gboolean
hide_notes (KlPresentMode *self)
{
  kl_session_turn (self->session, "present-hide-notes", TRUE);
  return GDK_EVENT_STOP;
}

static void
close_speaker (KlPresentMode *self)
{
  g_clear_handle_id (&self->move_timeout, g_source_remove);
  if (self->speaker != NULL)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->speaker)));
}

static void
fill_monitors (KlPresentMode *self)
{
  close_speaker (self);
  if (self->slide_presenter == NULL)
    return;

  GdkMonitor *other = kl_monitors_fill (self->window);
  if (other != NULL && !kl_session_is_on (self->session, "present-hide-notes"))
    {
      self->speaker = kl_speaker_window_new (self->slide_presenter, other);
      add_controller (self, self->speaker, gtk_event_controller_key_new (), "key-pressed",
                      G_CALLBACK (press_speaker_key));
      g_signal_connect_swapped (self->speaker, "close-request", G_CALLBACK (hide_notes), self);
      follow_beat (self);
    }
  gtk_window_present (self->window);
}

static gboolean
finish_move (gpointer self)
{
  fill_monitors (self);
  return G_SOURCE_REMOVE;
}

/* Some desktops leave a full window where it is, and the answers would then cover it. */
static void
change_monitor (KlPresentMode *self)
{
  if (!kl_monitors_choose_next (self->window))
    return;
  close_speaker (self);
  gtk_window_unfullscreen (self->window);
  self->move_timeout = g_timeout_add (MOVE_MS, finish_move, self);
}

static void
escape (KlPresentMode *self)
{
  if (kl_session_is_on (self->session, "present-parameters"))
    kl_session_turn (self->session, "present-parameters", FALSE);
  else
    leave (self);
}

static void
follow_parameters (KlPresentMode *self)
{
  kl_session_turn (self->session, "present-draw", FALSE);
  if (self->slide_presenter != NULL)
    kl_slide_presenter_set_editing (self->slide_presenter,
                                    kl_session_is_on (self->session, "present-parameters"));
}

static void
follow_overlays (KlPresentMode *self)
{
  gtk_widget_set_visible (self->blank, kl_session_is_on (self->session, "present-blank"));
  gtk_widget_set_can_target (GTK_WIDGET (self->ink_overlay),
                             kl_session_is_on (self->session, "present-draw"));
  kl_ink_overlay_point (self->ink_overlay,
                        kl_session_is_on (self->session, "present-pointer") ? &self->pointer : NULL);
}

/* Enabled only while presenting. */
static const struct
{
  const char *name;
  void (*run) (KlPresentMode *self);
  gboolean is_switch;
} commands[] = {
  { "present-next", go_next },
  { "present-back", go_back },
  { "present-next-slide", skip_on },
  { "present-previous-slide", skip_back },
  { "present-clear", clear_ink },
  { "present-legend", show_legend },
  { "present-next-monitor", change_monitor },
  { "present-escape", escape },
  { "present-leave", leave },
  { "present-parameters", follow_parameters, TRUE },
  { "present-hide-notes", fill_monitors, TRUE },
  { "present-blank", follow_overlays, TRUE },
  { "present-draw", follow_overlays, TRUE },
  { "present-pointer", follow_overlays, TRUE },
};

static void
dress_window (KlPresentMode *self, gboolean is_presenting)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    kl_session_enable (self->session, commands[i].name, is_presenting);
  kl_session_enable (self->session, "sheet", !is_presenting);
  gtk_widget_set_visible (kl_session_get_parts (self->session)->header, !is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (kl_session_get_parts (self->session)->sidebars), !is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->ink_overlay), is_presenting);
  kl_widget_set_class (self->window, "presenting", is_presenting);
  kl_magnifier_set_active (self->magnifier, is_presenting);
}

static void
enter (KlPresentMode *self)
{
  if (self->slide_presenter != NULL)
    return;
  self->had_sheet = kl_session_is_on (self->session, "sheet");
  self->was_full_screen = gtk_window_is_fullscreen (self->window);
  kl_session_turn (self->session, "sheet", FALSE);
  dress_window (self, TRUE);
  self->slide_presenter = kl_slide_presenter_new (&(KlSlidePresenterDef){
      self->session, self->ink_overlay, kl_session_is_on (self->session, "predict"), follow_beat, self });
  follow_size (self);
  show_legend (self);
  fill_monitors (self);
  self->inhibition = gtk_application_inhibit (gtk_window_get_application (self->window), self->window,
                                              GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));
}

static void
leave (KlPresentMode *self)
{
  close_speaker (self);
  g_clear_pointer (&self->slide_presenter, kl_slide_presenter_end);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].is_switch)
      kl_session_turn (self->session, commands[i].name, FALSE);
  hide_legend (self);
  dress_window (self, FALSE);
  kl_session_turn (self->session, "sheet", self->had_sheet);
  if (!self->was_full_screen)
    gtk_window_unfullscreen (self->window);
  if (self->inhibition != 0)
    gtk_application_uninhibit (gtk_window_get_application (self->window), self->inhibition);
}

/* Before anything asks about unsaved work, which it would do in widgets that are put away. */
static gboolean
leave_to_close (KlPresentMode *self)
{
  if (self->slide_presenter != NULL)
    leave (self);
  return GDK_EVENT_PROPAGATE;
}

static void
change_prediction (GSimpleAction *action, GVariant *state, gpointer data)
{
  KlPresentMode *self = data;

  g_simple_action_set_state (action, state);
  if (self->slide_presenter != NULL)
    kl_slide_presenter_set_predicting (self->slide_presenter, g_variant_get_boolean (state));
}

static KlFocusUse
get_focus_use (KlPresentMode *self, GtkWidget *focus)
{
  const KlLessonState *lesson_state = kl_session_get_lesson_state (self->session);

  if (focus != NULL && GTK_IS_EDITABLE (focus))
    return KL_FOCUS_TYPING;
  return lesson_state->view.has_selection || (focus != NULL && !GTK_IS_DRAWING_AREA (focus))
             ? KL_FOCUS_STEERING
             : KL_FOCUS_IDLE;
}

static gboolean
press_key (KlPresentMode *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (self->slide_presenter == NULL
      || (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self->window)))
    return GDK_EVENT_PROPAGATE;
  /* Any key brings the picture back, and does nothing else unseen. */
  if (kl_session_is_on (self->session, "present-blank"))
    {
      gboolean is_modifier = key >= GDK_KEY_Shift_L && key <= GDK_KEY_Hyper_R;

      kl_session_turn (self->session, "present-blank", is_modifier);
      return GDK_EVENT_STOP;
    }

  KlFocusUse use = get_focus_use (self, focus);
  const char *action = kl_present_find_action (key, modifiers, use);
  gboolean lets_go_of_handle =
      key == GDK_KEY_Escape && use == KL_FOCUS_STEERING && GTK_IS_DRAWING_AREA (focus);

  if (use != KL_FOCUS_TYPING && (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
      && kl_slide_presenter_type_vote (self->slide_presenter, key))
    {
      hide_legend (self);
      return GDK_EVENT_STOP;
    }
  /* As it does from a field of the givens. */
  if (use == KL_FOCUS_IDLE && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
      && kl_session_is_on (self->session, "present-parameters"))
    action = "present-parameters";
  if (action == NULL || lets_go_of_handle)
    return GDK_EVENT_PROPAGATE;
  hide_legend (self);
  g_action_group_activate_action (G_ACTION_GROUP (self->window), action, NULL);
  return GDK_EVENT_STOP;
}

static void
unblank (KlPresentMode *self)
{
  kl_session_turn (self->session, "present-blank", FALSE);
}

static void
wrap_content (KlPresentMode *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (self->window);
  g_autoptr (GtkWidget) content = g_object_ref (adw_application_window_get_content (window));
  GtkWidget *screen = gtk_overlay_new ();

  self->magnifier = kl_magnifier_new (screen);
  self->ink_overlay = kl_ink_overlay_new ();
  self->legend = kl_present_legend_new ();
  self->blank = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                              "css-classes", (const char *[]){ "blank", NULL }, NULL);
  kl_widget_set_name (self->blank, _ ("Blank screen"));
  gtk_widget_set_cursor_from_name (self->blank, "none");
  adw_application_window_set_content (window, GTK_WIDGET (self->magnifier));
  gtk_overlay_set_child (GTK_OVERLAY (screen), content);

  GtkWidget *layers[] = { GTK_WIDGET (self->ink_overlay), self->legend, self->blank };
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      gtk_widget_set_visible (layers[i], FALSE);
      gtk_overlay_add_overlay (GTK_OVERLAY (screen), layers[i]);
    }
  g_signal_connect_swapped (self->magnifier, "resized", G_CALLBACK (follow_size), self);
  add_controller (self, screen, gtk_event_controller_motion_new (), "motion", G_CALLBACK (follow_pointer));
  add_controller (self, self->blank, gtk_gesture_click_new (), "released", G_CALLBACK (unblank));
  add_controller (self, window, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (press_key));
}

static void
add_actions (KlPresentMode *self)
{
  static const GActionEntry predict = { "predict", NULL, NULL, "true", change_prediction };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), &predict, 1, self);
  kl_session_add_action (self->session, "present", G_CALLBACK (enter), self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action =
          commands[i].is_switch
              ? g_simple_action_new_stateful (commands[i].name, NULL, g_variant_new_boolean (FALSE))
              : g_simple_action_new (commands[i].name, NULL);

      g_simple_action_set_enabled (action, FALSE);
      g_signal_connect_swapped (action, commands[i].is_switch ? "notify::state" : "activate",
                                G_CALLBACK (commands[i].run), self);
      g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
    }
}

void
kl_present_mode_free (KlPresentMode *self)
{
  g_clear_handle_id (&self->legend_timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (gdk_display_get_monitors (gdk_display_get_default ()), self);
  close_speaker (self);
  g_clear_pointer (&self->slide_presenter, kl_slide_presenter_free);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->popover_style));
  g_object_unref (self->popover_style);
  g_free (self);
}

KlPresentMode *
kl_present_mode_new (KlSession *session)
{
  GtkWindow *window = kl_session_get_window (session);
  KlPresentMode *self = g_new (KlPresentMode, 1);

  *self = (KlPresentMode){ session, window, .popover_style = gtk_css_provider_new () };
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->popover_style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  add_actions (self);
  wrap_content (self);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (leave_to_close), self);
  g_signal_connect_swapped (gdk_display_get_monitors (gdk_display_get_default ()), "items-changed",
                            G_CALLBACK (fill_monitors), self);
  kl_monitors_install (window, kl_session_get_parts (session)->present_menu);
  return self;
}
