#include "app/lesson-page.h"

#include <glib/gi18n-lib.h>

#include "app/data-table.h"
#include "app/explore-panel.h"
#include "app/learn/learn-panel.h"
#include "app/practise/practise-panel.h"
#include "app/scene-view.h"

#include "app/tool-bar.h"
#include "app/transport-bar.h"
#include "app/widgets.h"

#define PANEL_WIDTH 372

struct _KlLessonPage
{
  AdwBin parent_instance;

  KlDesk *desk;
  GtkWidget *scene;
  GtkStack *modes;
  GtkStack *problems; /* a Solve panel for each model, made when it is first needed */
  GtkWidget *problem_list;
};

G_DEFINE_FINAL_TYPE (KlLessonPage, kl_lesson_page, ADW_TYPE_BIN)

static gboolean
is_solving (KlLessonPage *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->modes), "solve") == 0;
}

static void
show_problem (KlLessonPage *self)
{
  if (!is_solving (self))
    return;

  const KlSolvable *solvable =
      &kl_desk_get_bench (self->desk)
           ->lesson->solvables[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->problem_list))];
  GtkWidget *panel = gtk_stack_get_child_by_name (self->problems, solvable->model->name);
  if (panel == NULL)
    {
      gtk_stack_add_named (self->problems, panel = kl_solve_panel_new (self->desk, solvable),
                           solvable->model->name);
      kl_widget_keep_focus_on_click (panel);
    }
  gtk_stack_set_visible_child (self->problems, panel);
  kl_solve_panel_show (KL_SOLVE_PANEL (panel));
}

/* Solve opens on the kind of problem that the scene is showing. */
static void
show_fitting_problem (KlLessonPage *self)
{
  const KlBench *bench = kl_desk_get_bench (self->desk);
  const KlSolvable *solvables = bench->lesson->solvables;
  const KlSolvable *last = &solvables[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->problem_list))];
  if (last->fits != NULL && !last->fits (kl_bench_get_params (bench)))
    for (int i = 0; i < bench->lesson->n_solvables; i++)
      if (solvables[i].fits != NULL && solvables[i].fits (kl_bench_get_params (bench)))
        {
          gtk_drop_down_set_selected (GTK_DROP_DOWN (self->problem_list), i);
          return;
        }
  show_problem (self);
}

/* The Solve panel must never stand beside a scene that is not its problem. */
static void
leave_solve (KlLessonPage *self)
{
  if (is_solving (self))
    gtk_stack_set_visible_child_name (self->modes, "explore");
}

static GtkWidget *
new_scroller (GtkWidget *child)
{
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE,
                                      "vscroll-policy", GTK_SCROLL_NATURAL, NULL);

  gtk_widget_add_css_class (child, "panel-page");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vexpand", TRUE, NULL);
}

static GtkWidget *
new_solve_page (KlLessonPage *self)
{
  const KlLesson *lesson = kl_desk_get_bench (self->desk)->lesson;
  GtkWidget *page = kl_column_new (6);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (int i = 0; i < lesson->n_solvables; i++)
    g_strv_builder_add (builder, _ (lesson->solvables[i].model->title));

  g_auto (GStrv) titles = g_strv_builder_end (builder);
  self->problem_list = kl_drop_down_new ((const char *const *) titles, _ ("Kind of problem"));
  self->problems = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);
  kl_stack_keep_pages_hidden (self->problems);
  gtk_widget_set_visible (self->problem_list, lesson->n_solvables > 1);
  g_signal_connect_swapped (self->problem_list, "notify::selected", G_CALLBACK (show_problem), self);
  gtk_box_append (GTK_BOX (page), self->problem_list);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (self->problems));
  return page;
}

static GtkWidget *
new_learn_page (KlLessonPage *self)
{
  return kl_learn_panel_new (self->desk);
}

static GtkWidget *
new_explore_page (KlLessonPage *self)
{
  return kl_explore_panel_new (self->desk);
}

static GtkWidget *
new_practise_page (KlLessonPage *self)
{
  return kl_practise_panel_new (self->desk);
}

static const struct
{
  const char *name, *title;
  GtkWidget *(*new_page) (KlLessonPage *self);
} modes[] = {
  { "learn", N_ ("Learn"), new_learn_page },
  { "explore", N_ ("Explore"), new_explore_page },
  { "solve", N_ ("Solve"), new_solve_page },
  { "practise", N_ ("Practise"), new_practise_page },
};

/* Each mode is built when it is first shown. */
static void
change_mode (KlLessonPage *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GtkWidget *bin = gtk_stack_get_child_by_name (self->modes, modes[i].name);

      if (bin == NULL || bin != gtk_stack_get_visible_child (self->modes)
          || adw_bin_get_child (ADW_BIN (bin)) != NULL)
        continue;
      adw_bin_set_child (ADW_BIN (bin), new_scroller (modes[i].new_page (self)));
      kl_widget_keep_focus_on_click (bin);
    }
  if (is_solving (self))
    show_fitting_problem (self);
}

static GtkWidget *
new_side_panel (KlLessonPage *self, const KlLesson *lesson)
{
  GtkWidget *panel = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request",
                                   300, "hexpand", FALSE, NULL);

  self->modes = GTK_STACK (gtk_stack_new ());
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i].new_page != new_solve_page || lesson->n_solvables > 0)
      gtk_stack_add_titled (self->modes, adw_bin_new (), modes[i].name, _ (modes[i].title));
  gtk_stack_set_visible_child_name (self->modes, lesson->opens_on_solve ? "solve" : "explore");
  gtk_box_append (GTK_BOX (panel), g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->modes, "css-classes",
                                                 (const char *[]){ "segments", "modes", NULL }, NULL));
  gtk_box_append (GTK_BOX (panel), GTK_WIDGET (self->modes));
  kl_stack_keep_pages_hidden (self->modes);
  g_signal_connect_object (self->modes, "notify::visible-child", G_CALLBACK (change_mode), self,
                           G_CONNECT_SWAPPED);
  kl_desk_follow (self->desk, "explored", G_CALLBACK (leave_solve), self);
  return panel;
}

static GtkWidget *
new_stage (KlLessonPage *self)
{
  GtkWidget *column = kl_column_new (0), *overlay = gtk_overlay_new (),
            *table = kl_data_table_new (self->desk), *tools = kl_tool_bar_new (self->desk, table);

  self->scene = kl_scene_view_new (self->desk);
  kl_scene_view_set_tools (KL_SCENE_VIEW (self->scene), tools);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->scene);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), tools);
  gtk_box_append (GTK_BOX (column), overlay);
  gtk_box_append (GTK_BOX (column), table);
  gtk_box_append (GTK_BOX (column), kl_transport_bar_new (self->desk));
  return column;
}

static gboolean
grab_focus (GtkWidget *page)
{
  return gtk_widget_grab_focus (KL_LESSON_PAGE (page)->scene);
}

static void
focus_canvas (GtkWidget *page, const char *action, GVariant *parameter)
{
  grab_focus (page);
}

static void
kl_lesson_page_dispose (GObject *object)
{
  KlLessonPage *self = KL_LESSON_PAGE (object);

  if (self->modes != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->modes), self);
  G_OBJECT_CLASS (kl_lesson_page_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
kl_lesson_page_class_init (KlLessonPageClass *class)
{
  G_OBJECT_CLASS (class)->dispose = kl_lesson_page_dispose;
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "page.focus-canvas", NULL, focus_canvas);
}

static void
kl_lesson_page_init (KlLessonPage *self)
{
}

GtkWidget *
kl_lesson_page_new (const KlLesson *lesson)
{
  KlLessonPage *self = g_object_new (KL_TYPE_LESSON_PAGE, NULL);

  self->desk = kl_desk_new (lesson);
  GtkWidget *panel = new_side_panel (self, lesson);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_PANED, "start-child", panel, "end-child", new_stage (self),
                                   "position", PANEL_WIDTH, "resize-start-child", FALSE, "shrink-start-child",
                                   FALSE, "shrink-end-child", FALSE, NULL));
  kl_widget_keep_focus_on_click (GTK_WIDGET (self));
  change_mode (self);
  return GTK_WIDGET (self);
}

KlDesk *
kl_lesson_page_get_desk (KlLessonPage *self)
{
  return self->desk;
}

KlQuestion *
kl_lesson_page_get_question (KlLessonPage *self)
{
  if (!is_solving (self))
    return NULL;
  return kl_solve_panel_get_question (KL_SOLVE_PANEL (gtk_stack_get_visible_child (self->problems)));
}

void
kl_lesson_page_show_mode (KlLessonPage *self, const char *mode)
{
  if (gtk_stack_get_child_by_name (self->modes, mode) != NULL)
    gtk_stack_set_visible_child_name (self->modes, mode);
}

KlSolvePanel *
kl_lesson_page_show_solvable (KlLessonPage *self, const KlSolvable *solvable)
{
  kl_lesson_page_show_mode (self, "solve");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->problem_list),
                              solvable - kl_desk_get_bench (self->desk)->lesson->solvables);
  return KL_SOLVE_PANEL (gtk_stack_get_visible_child (self->problems));
}
