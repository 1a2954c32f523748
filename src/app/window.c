#include "app/window.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck.h"
#include "app/desktop/desktop.h"
#include "app/export/export.h"
#include "app/lesson/scene-view.h"
#include "app/present/present.h"
#include "app/sheet/sheet-drawer.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"
#include "physics/units/number-format.h"

struct _KlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *tabs; /* of bins, each filled when it is first shown */
  AdwToastOverlay *toasts;
  GtkPaned *paned;
  GtkBox *main_area, *sidebars;
  AdwHeaderBar *header;
  GMenu *file_menu, *present_menu;
  KlNotation notation;
  GtkWidget *spoken_toast; /* weak: the label whose text is in the window's name */
  GtkWidget *last_focus;   /* weak */
  gboolean has_had_key;
};

G_DEFINE_FINAL_TYPE (KlWindow, kl_window, ADW_TYPE_APPLICATION_WINDOW)

static KlLessonPage *
get_page (KlWindow *self)
{
  return KL_LESSON_PAGE (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->tabs))));
}

static KlLessonController *
get_controller (KlWindow *self)
{
  return kl_lesson_page_get_controller (get_page (self));
}

static void
open_tab (KlWindow *self)
{
  GtkWidget *bin = gtk_stack_get_visible_child (self->tabs);

  if (bin == NULL)
    return;
  if (adw_bin_get_child (ADW_BIN (bin)) == NULL)
    adw_bin_set_child (ADW_BIN (bin), kl_lesson_page_new (kl_lessons_find (
                                          gtk_stack_get_visible_child_name (self->tabs), NULL)));
  kl_lesson_controller_set_notation (get_controller (self), self->notation);
}

static void
show_lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  const KlLesson *lesson = kl_lessons_find (g_variant_get_string (id, NULL), NULL);

  if (lesson == NULL)
    return;
  gtk_stack_set_visible_child_name (KL_WINDOW (self)->tabs, lesson->id);
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static void
show_mode (GSimpleAction *action, GVariant *mode, gpointer self)
{
  kl_lesson_page_show_mode (get_page (self), g_variant_get_string (mode, NULL));
}

/* GTK 4.8 cannot announce a message, but a screen reader speaks a new name of the active window. */
static void
speak_toast (KlWindow *self, GtkWidget *label)
{
  g_set_weak_pointer (&self->spoken_toast, label);
  kl_widget_set_name (self, gtk_label_get_text (GTK_LABEL (label)));
}

static void
forget_toast (KlWindow *self, GtkWidget *label)
{
  if (label == self->spoken_toast)
    kl_widget_set_name (self, gtk_window_get_title (GTK_WINDOW (self)));
}

static void
show_toast (GSimpleAction *action, GVariant *text, gpointer self)
{
  AdwToast *toast = adw_toast_new ("");
  /* A toast's own title is markup, and does not wrap. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", g_variant_get_string (text, NULL), "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, NULL);

  g_signal_connect_object (label, "map", G_CALLBACK (speak_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (label, "unmap", G_CALLBACK (forget_toast), self, G_CONNECT_SWAPPED);
  adw_toast_set_custom_title (toast, label);
  adw_toast_overlay_add_toast (KL_WINDOW (self)->toasts, toast);
}

/* When the focused widget goes out of view, GTK hands the focus to the divider around it. */
static void
follow_focus (KlWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (GTK_IS_PANED (focus) && (self->last_focus == NULL || !gtk_widget_get_mapped (self->last_focus)))
    gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
  else if (focus != NULL)
    g_set_weak_pointer (&self->last_focus, focus);
}

KlLessonPage *
kl_window_get_page (KlWindow *self)
{
  return get_page (self);
}

KlNotation
kl_window_get_notation (KlWindow *self)
{
  return self->notation;
}

GMenu *
kl_window_get_file_menu (KlWindow *self)
{
  return self->file_menu;
}

void
kl_window_add_button (KlWindow *self, GtkWidget *button)
{
  adw_header_bar_pack_end (self->header, button);
}

void
kl_window_add_sidebar (KlWindow *self, GtkWidget *sidebar)
{
  gtk_box_append (self->sidebars, sidebar);
}

void
kl_window_open_file (KlWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *refusal = g_strdup_printf (_ ("“%s” is not a kind of file that Kinelab opens."), name);
  gboolean is_taken = FALSE;

  g_signal_emit_by_name (self, "open-file", file, &is_taken);
  if (!is_taken)
    kl_widget_toast (GTK_WIDGET (self), refusal);
}

KlLessonPage *
kl_window_show_lesson (KlWindow *self, const KlLesson *lesson)
{
  gtk_stack_set_visible_child_name (self->tabs, lesson->id);
  return get_page (self);
}

void
kl_window_show_problem (KlWindow *self, const KlProblem *problem, guint solution)
{
  const KlSolvable *solvable;
  const KlLesson *lesson = kl_lessons_find_for_model (problem->model, &solvable);

  if (lesson != NULL)
    kl_solve_panel_load (kl_lesson_page_show_solvable (kl_window_show_lesson (self, lesson), solvable),
                         problem, solution);
}

static void
toggle_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_toggle_play (get_controller (self));
}
static void
step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_step (get_controller (self), 1);
}
static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_step (get_controller (self), -1);
}
static void
reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_reset (get_controller (self));
}
static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_page_travel (kl_window_get_page (self), FALSE);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_page_travel (kl_window_get_page (self), TRUE);
}

static void
change_units (GSimpleAction *action, GVariant *state, gpointer self)
{
  gboolean is_us = g_str_equal (g_variant_get_string (state, NULL), "us");

  g_simple_action_set_state (action, g_variant_new_string (is_us ? "us" : "si"));
  KL_WINDOW (self)->notation.system = is_us ? KL_UNITS_US : KL_UNITS_SI;
  open_tab (self);
  g_signal_emit_by_name (self, "notation-changed");
}

static void
change_figures (GSimpleAction *action, GVariant *state, gpointer self)
{
  int figures = CLAMP (g_variant_get_int32 (state), 1, KL_ALL_FIGURES);

  g_simple_action_set_state (action, g_variant_new_int32 (figures));
  KL_WINDOW (self)->notation.figures = figures;
  open_tab (self);
  g_signal_emit_by_name (self, "notation-changed");
}

/* GTK 4.8 reports a new window's focus before a screen reader can hear it, and the reader then passes over
 * all that the window says. So the first key reports it again. */
static gboolean
report_first_focus (KlWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (!self->has_had_key && KL_IS_SCENE_VIEW (focus))
    {
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      gtk_widget_grab_focus (focus);
    }
  self->has_had_key = TRUE;
  return GDK_EVENT_PROPAGATE;
}

/* Space plays and pauses everywhere, but for typing and for a control that was reached by keyboard. */
static gboolean
catch_space (KlWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (key != GDK_KEY_space || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;
  if (focus != NULL
      && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)
          || gtk_widget_get_native (focus) != GTK_NATIVE (self) || GTK_IS_BUTTON (focus)
          || GTK_IS_SWITCH (focus) || GTK_IS_CHECK_BUTTON (focus)))
    return GDK_EVENT_PROPAGATE;
  kl_lesson_controller_toggle_play (get_controller (self));
  return GDK_EVENT_STOP;
}

static void
kl_window_dispose (GObject *object)
{
  if (KL_WINDOW (object)->tabs != NULL)
    g_signal_handlers_disconnect_by_data (KL_WINDOW (object)->tabs, object);
  g_signal_handlers_disconnect_by_func (object, follow_focus, NULL);
  g_clear_weak_pointer (&KL_WINDOW (object)->spoken_toast);
  g_clear_weak_pointer (&KL_WINDOW (object)->last_focus);
  gtk_widget_dispose_template (GTK_WIDGET (object), KL_TYPE_WINDOW);
  G_OBJECT_CLASS (kl_window_parent_class)->dispose (object);
}

static void
kl_window_class_init (KlWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/window.ui");
  gtk_widget_class_bind_template_child (widget_class, KlWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, main_area);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, sidebars);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, present_menu);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, header);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, file_menu);
  g_signal_new ("notation-changed", KL_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("open-file", KL_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                NULL, G_TYPE_BOOLEAN, 1, G_TYPE_FILE);
  /* Bindings, unlike accelerators, leave these keys to a field that is being typed in. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_period, 0, "win.step", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_comma, 0, "win.step-back", NULL);
}

/* GTK 4.8 leaks a popover that is open as its window goes, and then looks for a tooltip in it. */
static gboolean
close_popovers (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
  return GDK_EVENT_PROPAGATE;
}

static void
kl_window_init (KlWindow *self)
{
  static const GActionEntry actions[] = {
    { "lesson", show_lesson, "s" },
    { "mode", show_mode, "s" },
    { "toast", show_toast, "s" },
    { "play", toggle_play },
    { "step", step },
    { "step-back", step_back },
    { "reset", reset },
    { "undo", undo },
    { "redo", redo },
    { "units", NULL, "s", "'si'", change_units },
    { "figures", NULL, "i", "3", change_figures },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->notation = KL_NOTATION_DEFAULT;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    gtk_stack_add_titled (self->tabs, adw_bin_new (), (*lesson)->id, _ ((*lesson)->title));

  kl_stack_keep_pages_hidden (self->tabs);
  adw_header_bar_pack_start (
      self->header,
      kl_adaptive_bin_new (g_object_new (GTK_TYPE_LABEL, "label", g_get_application_name (), "margin-start",
                                         12, "css-classes", (const char *[]){ "heading", NULL }, NULL),
                           kl_column_new (0)));
  adw_header_bar_set_title_widget (self->header, kl_switcher_new (self->tabs, "tabs", _ ("Lesson")));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (report_first_focus), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (catch_space), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "close-request", G_CALLBACK (close_popovers), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (follow_focus), NULL);
}

GtkWindow *
kl_window_new (GtkApplication *application, const KlLesson *lesson)
{
  KlWindow *self = g_object_new (KL_TYPE_WINDOW, "application", application, NULL);

  gtk_stack_set_visible_child_name (self->tabs, lesson->id);
  open_tab (self);
  g_signal_connect_swapped (self->tabs, "notify::visible-child", G_CALLBACK (open_tab), self);
  kl_desktop_follow_settings (self);
  kl_present_install (self, &(KlWindowParts){ GTK_WIDGET (self->header), GTK_WIDGET (self->sidebars),
                                              self->main_area, self->tabs, self->present_menu });
  kl_sheet_drawer_install (self, self->paned);
  kl_deck_install (self);
  kl_export_install (self);
  kl_widget_keep_focus_on_click (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)));
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
  return GTK_WINDOW (self);
}

void
kl_window_install_accelerators (GtkApplication *application)
{
  static const char *const modes[] = { "learn", "explore", "solve", "practise" };
  const KlLesson *const *lessons = kl_lessons_get_all ();

  for (int i = 0; lessons[i] != NULL && i < 9; i++)
    {
      g_autofree char *action = g_strconcat ("win.lesson::", lessons[i]->id, NULL);
      g_autofree char *key = g_strdup_printf ("<Alt>%d", i + 1);

      gtk_application_set_accels_for_action (application, action, (const char *[]){ key, NULL });
    }
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autofree char *action = g_strconcat ("win.mode::", modes[i], NULL);
      g_autofree char *key = g_strdup_printf ("<Control>%u", i + 1);

      gtk_application_set_accels_for_action (application, action, (const char *[]){ key, NULL });
    }
  gtk_application_set_accels_for_action (application, "win.play",
                                         (const char *[]){ "<Control>Return", NULL });
  gtk_application_set_accels_for_action (application, "win.reset", (const char *[]){ "<Control>r", NULL });
}
