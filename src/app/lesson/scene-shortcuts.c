#include "app/lesson/scene-shortcuts.h"

#define NUDGE 6
#define PAN 40

static gboolean
run_lesson_key (KlBench *bench, GtkWidget *scene, guint key, GdkModifierType modifiers)
{
  const KlLesson *lesson = bench->lesson;

  for (int i = 0; i < lesson->n_commands; i++)
    {
      const KlCommand *command = &lesson->commands[i];
      GdkModifierType its_modifiers;
      guint its_key;

      if (command->key == NULL || !gtk_accelerator_parse (command->key, &its_key, &its_modifiers)
          || its_key != key || its_modifiers != modifiers
          || (command->is_shown != NULL && !command->is_shown (kl_bench_get_params (bench))))
        continue;
      if (!kl_bench_run_command (bench, i, NULL))
        gtk_widget_error_bell (scene);
      return TRUE;
    }
  return FALSE;
}

static gboolean
press_key (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers, KlDesk *desk)
{
  KlBench *bench = kl_desk_get_bench (desk);
  KlPointer *pointer = kl_desk_get_pointer (desk);
  KlPoint arrow = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up) },
          none = { 0, 0 };
  gboolean is_arrow = arrow.x != 0 || arrow.y != 0, has_selection = bench->view.has_selection;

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
  else if (!run_lesson_key (bench, gtk_event_controller_get_widget (keys), key, modifiers))
    return GDK_EVENT_PROPAGATE;
  kl_desk_update (desk);
  return GDK_EVENT_STOP;
}

static void
lose_focus (KlDesk *desk)
{
  if (!kl_desk_get_bench (desk)->view.has_selection)
    return;
  kl_pointer_deselect (kl_desk_get_pointer (desk));
  kl_desk_update (desk);
}

void
kl_scene_keys_install (GtkWidget *scene, KlDesk *desk)
{
  GtkEventController *keys = gtk_event_controller_key_new (), *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (press_key), desk, G_CONNECT_DEFAULT);
  g_signal_connect_object (focus, "leave", G_CALLBACK (lose_focus), desk, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (scene, keys);
  gtk_widget_add_controller (scene, focus);
}
