#include "app/window.h"

#include <glib/gi18n-lib.h>

#include "app/lesson/scene-view.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/overlay-sidebar.h"
#include "app/widgets/popovers.h"
#include "app/widgets/widgets.h"
#include "lessons/registry.h"

struct _KlWindow
{
  AdwApplicationWindow parent_instance;

  KlSession *session;
  GtkStack *tabs;
  AdwToastOverlay *toasts;
  GtkPaned *paned;
  GtkBox *main_area, *sidebars;
  AdwHeaderBar *header;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *present_menu;
  GtkWidget *spoken_toast; /* weak: the label whose text is in the window's name */
  GtkWidget *last_focus;   /* weak */
  gboolean has_had_key;
};

G_DEFINE_FINAL_TYPE (KlWindow, kl_window, ADW_TYPE_APPLICATION_WINDOW)

static KlLessonController *
get_controller (KlWindow *self)
{
  return kl_lesson_page_get_controller (kl_session_get_page (self->session));
}

static void
show_lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  const KlLesson *lesson = kl_lessons_find (g_variant_get_string (id, NULL), NULL);

  if (lesson != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (kl_session_show_lesson (KL_WINDOW (self)->session, lesson)));
}

static void
show_mode (GSimpleAction *action, GVariant *mode, gpointer self)
{
  kl_lesson_page_show_mode (kl_session_get_page (KL_WINDOW (self)->session),
                            g_variant_get_string (mode, NULL));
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
    kl_session_focus_scene (self->session);
  else if (focus != NULL)
    g_set_weak_pointer (&self->last_focus, focus);
}

static gboolean
drop_files (KlWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *file = files; file != NULL; file = file->next)
    kl_session_open_file (self->session, file->data);
  return TRUE;
}

static void
toggle_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_toggle_play (get_controller (self));
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_step (get_controller (self),
                             g_str_equal (g_action_get_name (G_ACTION (action)), "step") ? 1 : -1);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_controller_reset (get_controller (self));
}

static void
travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kl_lesson_page_travel (kl_session_get_page (KL_WINDOW (self)->session),
                         g_str_equal (g_action_get_name (G_ACTION (action)), "redo"));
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

  g_signal_handlers_disconnect_by_func (object, follow_focus, NULL);
  g_clear_weak_pointer (&KL_WINDOW (object)->spoken_toast);
  g_clear_weak_pointer (&KL_WINDOW (object)->last_focus);
  gtk_widget_dispose_template (GTK_WIDGET (object), KL_TYPE_WINDOW);
  G_OBJECT_CLASS (kl_window_parent_class)->dispose (object);
}

static void
kl_window_finalize (GObject *object)
{
  g_object_unref (KL_WINDOW (object)->session);
  G_OBJECT_CLASS (kl_window_parent_class)->finalize (object);
}

static void
kl_window_class_init (KlWindowClass *class)
{
  /* Bindings, unlike accelerators, leave these keys to the sheet and to a field that is being typed in. */
  static const struct
  {
    const char *action;
    guint key;
    GdkModifierType modifiers;
  } bindings[] = {
    { "win.undo", GDK_KEY_z, GDK_CONTROL_MASK },
    { "win.redo", GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
    { "win.paste-problem", GDK_KEY_v, GDK_CONTROL_MASK },
    { "win.step", GDK_KEY_period },
    { "win.step-back", GDK_KEY_comma },
    { "win.deck", GDK_KEY_F9 },
    { "win.slide-add", GDK_KEY_m, GDK_CONTROL_MASK },
    { "win.deck-open", GDK_KEY_o, GDK_CONTROL_MASK },
    { "win.deck-save", GDK_KEY_s, GDK_CONTROL_MASK },
    { "win.deck-save-as", GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_window_dispose;
  G_OBJECT_CLASS (class)->finalize = kl_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/window.ui");
  gtk_widget_class_bind_template_child (widget_class, KlWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, main_area);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, sidebars);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, present_menu);
  gtk_widget_class_bind_template_child (widget_class, KlWindow, header);
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding_action (widget_class, bindings[i].key, bindings[i].modifiers,
                                         bindings[i].action, NULL);
  kl_popovers_set_up ();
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
    { "step-back", step },
    { "reset", reset },
    { "undo", travel },
    { "redo", travel },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drops =
      GTK_EVENT_CONTROLLER (gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  gtk_widget_init_template (GTK_WIDGET (self));
  kl_menu_button_offer (self->menu_button, self->main_menu);
  kl_paned_name_divider (self->paned, _ ("Divider above the sheet"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    gtk_stack_add_titled (self->tabs, adw_bin_new (), (*lesson)->id, _ ((*lesson)->title));

  kl_stack_keep_pages_hidden (self->tabs);
  kl_row_let_sidebar_overlap (gtk_widget_get_parent (GTK_WIDGET (self->sidebars)));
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
  gtk_event_controller_set_propagation_phase (drops, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drops, "drop", G_CALLBACK (drop_files), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drops);
  g_signal_connect (self, "close-request", G_CALLBACK (kl_popovers_close), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (follow_focus), NULL);
}

KlWindow *
kl_window_new (GtkApplication *application, const KlLesson *lesson)
{
  static const char *const notation[] = { "units", "figures" };
  KlWindow *self = g_object_new (KL_TYPE_WINDOW, "application", application, NULL);

  gtk_stack_set_visible_child_name (self->tabs, lesson->id);
  self->session =
      kl_session_new (&(KlWindowParts){ GTK_WINDOW (self), GTK_WIDGET (self->header), self->tabs, self->paned,
                                        self->main_area, self->sidebars, self->present_menu });
  for (guint i = 0; i < G_N_ELEMENTS (notation); i++)
    {
      g_autoptr (GPropertyAction) action = g_property_action_new (notation[i], self->session, notation[i]);

      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  return self;
}

KlSession *
kl_window_get_session (KlWindow *self)
{
  return self->session;
}
