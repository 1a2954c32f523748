#include "app/lesson/graph-menu.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

struct _KlGraphMenu
{
  AdwBin parent_instance;

  KlLessonController *controller; /* the page's */
  GtkWidget *button, *popover, *list;
  GtkWidget *ticks[KL_MAX_PLOTS], *enlargers[KL_MAX_PLOTS];
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlGraphMenu, kl_graph_menu, ADW_TYPE_BIN)

static KlLessonState *
get_lesson_state (KlGraphMenu *self)
{
  return kl_lesson_controller_get_lesson_state (self->controller);
}

static void
refresh (KlGraphMenu *self)
{
  const KlGraphChoice *choice = &get_lesson_state (self)->view.graphs;
  KlGraphOffers offers = kl_lesson_state_offer_graphs (get_lesson_state (self));
  guint shown = kl_graph_choice_get_shown (choice, &offers);

  gtk_widget_set_visible (GTK_WIDGET (self), offers.count > 0);
  if (!gtk_widget_get_visible (self->popover))
    return;

  self->is_refreshing = TRUE;
  for (int i = 0; i < KL_MAX_PLOTS; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->ticks[i]), i < offers.count);
  for (int i = 0; i < offers.count; i++)
    {
      /* Translators: %s is the title of a graph. */
      g_autofree char *name = g_strdup_printf (_ ("Enlarge “%s”"), offers.of[i].title);

      gtk_check_button_set_label (GTK_CHECK_BUTTON (self->ticks[i]), offers.of[i].title);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (self->ticks[i]), (shown >> i & 1) != 0);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->enlargers[i]),
                                    kl_graph_choice_get_enlarged (choice, &offers) == i);
      gtk_widget_set_tooltip_text (self->enlargers[i], name);
      kl_widget_set_name (self->enlargers[i], name);
    }
  self->is_refreshing = FALSE;
}

/* A run may have nothing to plot until it plays. */
static void
watch_for_graphs (KlGraphMenu *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    refresh (self);
}

static void
finish_change (KlGraphMenu *self)
{
  kl_lesson_controller_update (self->controller);
  refresh (self);
}

static void
tick (KlGraphMenu *self)
{
  guint shown = 0;

  if (self->is_refreshing)
    return;

  KlGraphOffers offers = kl_lesson_state_offer_graphs (get_lesson_state (self));
  for (int i = 0; i < offers.count; i++)
    shown |= gtk_check_button_get_active (GTK_CHECK_BUTTON (self->ticks[i])) ? 1U << i : 0;
  kl_graph_choice_show (&get_lesson_state (self)->view.graphs, &offers, shown);
  finish_change (self);
}

static void
enlarge (KlGraphMenu *self, GtkToggleButton *button)
{
  KlGraphOffers offers = kl_lesson_state_offer_graphs (get_lesson_state (self));

  for (int i = 0; i < offers.count; i++)
    if (self->enlargers[i] == GTK_WIDGET (button))
      kl_graph_choice_enlarge (&get_lesson_state (self)->view.graphs,
                               gtk_toggle_button_get_active (button) ? offers.of[i].id : NULL);
  finish_change (self);
}

static void
hide_all (KlGraphMenu *self)
{
  get_lesson_state (self)->view.graphs.hides_all = TRUE;
  finish_change (self);
}

static void
show_usual (KlGraphMenu *self)
{
  get_lesson_state (self)->view.graphs = (KlGraphChoice){ 0 };
  finish_change (self);
}

static void
add_rows (GtkMenuButton *button, gpointer data)
{
  KlGraphMenu *self = data;

  if (self->ticks[0] != NULL)
    return;
  for (int i = 0; i < KL_MAX_PLOTS; i++)
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

      self->ticks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, NULL);
      self->enlargers[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "view-fullscreen-symbolic",
                                         "has-frame", FALSE, NULL);
      g_signal_connect_swapped (self->ticks[i], "toggled", G_CALLBACK (tick), self);
      g_signal_connect_swapped (self->enlargers[i], "clicked", G_CALLBACK (enlarge), self);
      gtk_box_append (GTK_BOX (row), self->ticks[i]);
      gtk_box_append (GTK_BOX (row), self->enlargers[i]);
      gtk_box_append (GTK_BOX (self->list), row);
    }
}

static void
kl_graph_menu_class_init (KlGraphMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/lesson/graph-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, KlGraphMenu, button);
  gtk_widget_class_bind_template_child (widget_class, KlGraphMenu, popover);
  gtk_widget_class_bind_template_child (widget_class, KlGraphMenu, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, hide_all);
  gtk_widget_class_bind_template_callback (widget_class, show_usual);
}

static void
kl_graph_menu_init (KlGraphMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kl_widget_set_name (self->button, _ ("Graphs"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), add_rows, self, NULL);
}

GtkWidget *
kl_graph_menu_new (KlLessonController *controller)
{
  KlGraphMenu *self = g_object_new (KL_TYPE_GRAPH_MENU, "hexpand", FALSE, NULL);

  self->controller = controller;
  kl_lesson_controller_follow (controller, "edited", G_CALLBACK (refresh), self);
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (watch_for_graphs), self);
  refresh (self);
  return GTK_WIDGET (self);
}
