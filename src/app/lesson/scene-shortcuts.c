#include "app/lesson/scene-shortcuts.h"

#define NUDGE 6
#define PAN 40

static gboolean
run_lesson_key (KlLessonState *lesson_state, GtkWidget *scene, guint key, GdkModifierType modifiers)
{
  const KlLesson *lesson = lesson_state->lesson;

  for (int i = 0; i < lesson->n_commands; i++)
    {
      const KlCommand *command = &lesson->commands[i];
      GdkModifierType its_modifiers;
      guint its_key;

      if (command->key == NULL || !gtk_accelerator_parse (command->key, &its_key, &its_modifiers)
          || its_key != key || its_modifiers != modifiers
          || (command->is_shown != NULL && !command->is_shown (kl_lesson_state_get_params (lesson_state))))
        continue;
      if (!kl_lesson_state_run_command (lesson_state, i, NULL))
        gtk_widget_error_bell (scene);
      return TRUE;
    }
  return FALSE;
}

static void
change_graphs (KlLessonState *lesson_state,
               void (*change) (KlGraphChoice *choice, const KlGraphOffers *offers))
{
  KlGraphOffers offers = kl_lesson_state_offer_graphs (lesson_state);

  change (&lesson_state->view.graphs, &offers);
}

static gboolean
press_key (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers,
           KlLessonController *controller)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (controller);
  KlPointer *pointer = kl_lesson_controller_get_pointer (controller);
  KlPoint arrow = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up) },
          none = { 0, 0 };
  gboolean is_arrow = arrow.x != 0 || arrow.y != 0, has_selection = lesson_state->view.has_selection;

  key = gdk_keyval_to_lower (key);
  modifiers &= gtk_accelerator_get_default_mod_mask ();
  gboolean is_plain = (modifiers & ~GDK_SHIFT_MASK) == 0;

  if (is_arrow && modifiers == GDK_CONTROL_MASK)
    kl_pointer_pan (pointer, kl_point_move (none, arrow, -PAN));
  else if (is_arrow && is_plain && has_selection)
    kl_pointer_nudge (pointer, kl_point_move (none, arrow, modifiers != 0 ? 5 * NUDGE : NUDGE));
  else if (key == GDK_KEY_Return && is_plain && has_selection)
    kl_pointer_activate (pointer, NULL);
  else if (key == GDK_KEY_Escape && has_selection)
    kl_pointer_deselect (pointer);
  else if (key == GDK_KEY_h && is_plain)
    kl_pointer_select_next (pointer);
  else if ((key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus) && is_plain)
    kl_pointer_zoom (pointer, key == GDK_KEY_minus ? -KL_ZOOM_STEP : KL_ZOOM_STEP, NULL);
  else if (key == GDK_KEY_0 && is_plain)
    kl_pointer_fit (pointer);
  else if (key == GDK_KEY_v && is_plain)
    change_graphs (lesson_state, modifiers != 0 ? kl_graph_choice_enlarge_next : kl_graph_choice_toggle);
  else if (!run_lesson_key (lesson_state, gtk_event_controller_get_widget (keys), key, modifiers))
    return GDK_EVENT_PROPAGATE;
  kl_lesson_controller_update (controller);
  return GDK_EVENT_STOP;
}

static void
lose_focus (KlLessonController *controller)
{
  if (!kl_lesson_controller_get_lesson_state (controller)->view.has_selection)
    return;
  kl_pointer_deselect (kl_lesson_controller_get_pointer (controller));
  kl_lesson_controller_update (controller);
}

void
kl_scene_shortcuts_install (GtkWidget *scene, KlLessonController *controller)
{
  GtkEventController *keys = gtk_event_controller_key_new (), *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (press_key), controller, G_CONNECT_DEFAULT);
  g_signal_connect_object (focus, "leave", G_CALLBACK (lose_focus), controller, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (scene, keys);
  gtk_widget_add_controller (scene, focus);
}
