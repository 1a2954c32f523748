#include "app/learn/learn-panel.h"

#include <glib/gi18n-lib.h>

#include "app/learn/block-view.h"
#include "app/learn/finish-card.h"
#include "app/learn/question-card.h"
#include "app/widgets/widgets.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/library.h"

#define KL_TYPE_LEARN_PANEL (kl_learn_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlLearnPanel, kl_learn_panel, KL, LEARN_PANEL, GtkBox)

struct _KlLearnPanel
{
  GtkBox parent_instance;

  KlLessonController *controller;
  KlCourse *course;
  KlPage *page; /* NULL where it could not be read */
  guint index;
  gboolean is_asking;         /* the page's task is still open */
  const KlPageFinish *finish; /* the page's example to finish, or NULL */
  KlFinishCard *finish_card;
  GPtrArray *attempts; /* for each page, what was left unfinished on it, or NULL */
  GSimpleAction *turn;
  GtkWidget *contents, *skill, *title, *body, *card, *next, *practise;
};

G_DEFINE_FINAL_TYPE (KlLearnPanel, kl_learn_panel, GTK_TYPE_BOX)

static void
show_scene (KlLearnPanel *self, const KlPageBlock *scene, gboolean plays)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  g_autoptr (GError) error = NULL;
  KlStatedProblem figure;

  if (self->is_asking && self->page->task->params != NULL)
    scene = self->page->task;
  if (!kl_scene_show (lesson_state, scene->params, &error))
    {
      kl_widget_toast (GTK_WIDGET (self), error->message);
      return;
    }

  gboolean has_figure = self->is_asking && self->finish != NULL
                        && kl_page_finish_get_figure (self->finish, self->course->lesson, &figure);
  kl_lesson_state_pose (lesson_state, has_figure ? &figure : NULL);
  kl_lesson_controller_reset (self->controller);
  kl_player_pause (&lesson_state->player);
  if (scene->pauses && !self->is_asking)
    kl_player_seek (&lesson_state->player, scene->time);
  else if (plays)
    kl_player_play (&lesson_state->player, g_get_monotonic_time ());
  kl_lesson_controller_update (self->controller);
}

static gboolean
is_finishing (KlLearnPanel *self, KlFinishKind kind)
{
  return self->finish != NULL && self->finish->kind == kind;
}

static void
conceal (KlLearnPanel *self)
{
  KlHiding hiding = is_finishing (self, KL_FINISH_DIAGRAM) ? KL_HIDE_ALL | KL_HIDE_FORCES : KL_HIDE_ALL;

  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_LEARN,
                                   self->is_asking ? hiding : KL_HIDE_NOTHING);
}

/* A question must stand beside its own scene, and looking something up must not spoil an open exercise. */
static void
follow_panel (KlLearnPanel *self)
{
  gboolean has_open_exercise =
      kl_lesson_controller_get_hiding (self->controller, KL_PANEL_PRACTISE) != KL_HIDE_NOTHING;

  if (kl_lesson_controller_get_panel (self->controller) == KL_PANEL_LEARN && self->page != NULL
      && (self->is_asking || has_open_exercise))
    show_scene (self, self->page->scene, FALSE);
}

static void
add_view (KlLearnPanel *self, GtkWidget *view)
{
  kl_widget_keep_focus_on_click (view);
  gtk_box_append (GTK_BOX (self->body), view);
}

/* From block @first as far as the page's task, or else the end. */
static void
add_blocks (KlLearnPanel *self, guint first)
{
  GPtrArray *blocks = self->page->blocks;

  for (guint i = first; i < blocks->len && blocks->pdata[i] != self->page->task; i++)
    add_view (self, kl_block_view_new (blocks->pdata[i], i));
}

/* Shows all that waited for the page's task. */
static void
close_task (KlLearnPanel *self)
{
  guint place = 0;

  g_ptr_array_find (self->page->blocks, self->page->task, &place);
  self->is_asking = FALSE;
  add_blocks (self, place + 1);
  conceal (self);
  /* A sketch plays itself. */
  show_scene (self, self->page->scene, !is_finishing (self, KL_FINISH_SKETCH));
}

static void
add_task (KlLearnPanel *self)
{
  if (self->page->task->kind == KL_PAGE_BLOCK_QUESTION)
    self->card = kl_question_card_new (self->page->task, KL_CHOICE_PENDING);
  else
    {
      self->finish = self->page->task->finish;
      self->finish_card =
          kl_finish_card_new (self->controller, self->page, self->attempts->pdata[self->index]);
      self->card = GTK_WIDGET (self->finish_card);
      g_signal_connect_object (self->finish_card, "finished", G_CALLBACK (close_task), self,
                               G_CONNECT_SWAPPED);
      kl_lesson_controller_set_card (self->controller, KL_PANEL_LEARN,
                                     kl_finish_card_get_drawing (self->finish_card));
    }
  add_view (self, self->card);
}

/* What was typed or drawn is kept, so that the learner can look back at the example. */
static void
leave_page (KlLearnPanel *self)
{
  if (self->finish != NULL)
    {
      g_free (self->attempts->pdata[self->index]);
      self->attempts->pdata[self->index] = kl_finish_card_dup_attempt (self->finish_card);
      kl_lesson_controller_set_card (self->controller, KL_PANEL_LEARN, NULL);
    }
  self->finish = NULL;
  self->is_asking = FALSE;
  kl_box_empty (self->body);
  g_clear_pointer (&self->page, kl_page_free);
}

/* NULL where the page teaches no skill of Practise. */
static char *
dup_skill_title (KlLearnPanel *self, guint index)
{
  const char *skill = kl_course_get_skill (self->course, index);

  return skill != NULL ? kl_library_dup_skill_title (self->course->lesson, skill) : NULL;
}

static gboolean
holds_focus (KlLearnPanel *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
show_place (KlLearnPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self),
            *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  guint n_pages = self->course->pages->len;
  g_autofree char *place = g_strdup_printf (_ ("Page %1$u of %2$u"), self->index + 1, n_pages);
  g_autofree char *title = kl_course_dup_title (self->course, self->index);
  g_autofree char *skill = dup_skill_title (self, self->index);
  gboolean is_last = self->index + 1 == n_pages;

  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->contents), place);
  kl_widget_set_name (self->contents, place);
  kl_widget_set_description (self->contents, title);
  kl_paragraph_set (self->skill, g_strcmp0 (skill, title) != 0 ? skill : NULL);
  kl_paragraph_set (self->title, title);
  g_simple_action_set_state (self->turn, g_variant_new_uint32 (self->index));
  gtk_widget_action_set_enabled (widget, "learn.previous", self->index > 0);
  gtk_widget_action_set_enabled (widget, "learn.next", !is_last);
  gtk_widget_set_visible (self->next, !is_last);
  gtk_widget_set_visible (self->practise, is_last);
  if (scroller != NULL)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)), 0);
}

static void
turn_to (KlLearnPanel *self, guint index)
{
  g_autoptr (GError) error = NULL;

  if (index >= self->course->pages->len)
    return;
  if (holds_focus (self))
    gtk_widget_grab_focus (self->contents);
  leave_page (self);
  self->index = index;
  show_place (self);
  self->page = kl_page_read (self->course, index, &error);
  if (self->page == NULL)
    {
      gtk_box_append (GTK_BOX (self->body), kl_paragraph_new (error->message, "message"));
      conceal (self);
      return;
    }
  self->is_asking = self->page->task != NULL;
  add_blocks (self, 0);
  if (self->is_asking)
    add_task (self);
  conceal (self);
  show_scene (self, self->page->scene, FALSE);
}

static void
pick_page (KlLearnPanel *self, GVariant *index)
{
  turn_to (self, g_variant_get_uint32 (index));
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KlLearnPanel *self = KL_LEARN_PANEL (widget);

  turn_to (self, g_str_equal (action, "learn.next") ? self->index + 1 : self->index - 1);
}

static void
show (GtkWidget *widget, const char *action, GVariant *index)
{
  KlLearnPanel *self = KL_LEARN_PANEL (widget);

  show_scene (self, self->page->blocks->pdata[g_variant_get_uint32 (index)], TRUE);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *choice)
{
  KlLearnPanel *self = KL_LEARN_PANEL (widget);
  GtkWidget *asking = self->card;
  gboolean had_focus = holds_focus (self);

  if (!self->is_asking || self->finish != NULL)
    return;
  self->card = kl_question_card_new (self->page->task, g_variant_get_int32 (choice));
  add_view (self, self->card);
  gtk_widget_set_visible (asking, FALSE);
  if (had_focus)
    gtk_widget_grab_focus (self->card);
  gtk_box_remove (GTK_BOX (self->body), asking);
  close_task (self);
}

/* The pages of each skill are a submenu. */
static void
list_pages (KlLearnPanel *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) submenu = NULL;

  for (guint i = 0; i < self->course->pages->len; i++)
    {
      const char *skill = kl_course_get_skill (self->course, i);
      g_autofree char *title = kl_course_dup_title (self->course, i);
      g_autoptr (GMenuItem) item = g_menu_item_new (title, NULL);

      if (skill != NULL && (i == 0 || g_strcmp0 (skill, kl_course_get_skill (self->course, i - 1)) != 0))
        {
          g_autofree char *heading = dup_skill_title (self, i);

          g_clear_object (&submenu);
          submenu = g_menu_new ();
          g_menu_append_submenu (menu, heading, G_MENU_MODEL (submenu));
        }
      g_menu_item_set_action_and_target (item, "course.turn", "u", i);
      g_menu_append_item (skill != NULL ? submenu : menu, item);
    }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->contents), G_MENU_MODEL (menu));
}

static void
kl_learn_panel_finalize (GObject *object)
{
  KlLearnPanel *self = KL_LEARN_PANEL (object);

  g_clear_pointer (&self->page, kl_page_free);
  g_clear_pointer (&self->course, kl_course_free);
  g_clear_pointer (&self->attempts, g_ptr_array_unref);
  g_clear_object (&self->turn);
  g_clear_object (&self->controller);
  G_OBJECT_CLASS (kl_learn_panel_parent_class)->finalize (object);
}

static void
kl_learn_panel_class_init (KlLearnPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_learn_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/learn/learn-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, contents);
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, skill);
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, title);
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, body);
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, next);
  gtk_widget_class_bind_template_child (widget_class, KlLearnPanel, practise);
  gtk_widget_class_install_action (widget_class, "learn.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "learn.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "learn.show", "u", show);
  gtk_widget_class_install_action (widget_class, "learn.choose", "i", choose);
}

static void
kl_learn_panel_init (KlLearnPanel *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->turn = g_simple_action_new_stateful ("turn", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (0));
  g_signal_connect_object (self->turn, "activate", G_CALLBACK (pick_page), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->turn));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "course", G_ACTION_GROUP (actions));
  kl_widget_init_template (self);
}

GtkWidget *
kl_learn_panel_new (KlLessonController *controller)
{
  g_autoptr (GError) error = NULL;
  KlCourse *course = kl_course_load (kl_lesson_controller_get_lesson_state (controller)->lesson, &error);

  if (course == NULL)
    return kl_paragraph_new (error->message, "message");

  KlLearnPanel *self = g_object_new (KL_TYPE_LEARN_PANEL, NULL);
  self->controller = g_object_ref (controller);
  self->course = course;
  self->attempts = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_set_size (self->attempts, (int) course->pages->len);
  list_pages (self);
  turn_to (self, 0);
  kl_lesson_controller_follow (controller, "panel-changed", G_CALLBACK (follow_panel), self);
  return GTK_WIDGET (self);
}
