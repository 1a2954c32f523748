#include "app/solve/scene-cards.h"

#include <glib/gi18n-lib.h>

#include "app/diagram/diagram-card.h"
#include "app/sketch/sketch-card.h"
#include "app/widgets/widgets.h"

struct _KlSceneCards
{
  AdwBin parent_instance;

  KlLessonController *controller; /* the page's */
  KlFormAttempt *attempt;         /* or NULL */
  KlDiagramCard *diagram;         /* these two are NULL until they are first needed */
  KlSketchCard *sketch;
  char *sketched; /* the problem that the sketch card is set for; NULL where it is not in view */
  gboolean is_sketch_right;
  gboolean was_waiting, was_playing;
};

G_DEFINE_FINAL_TYPE (KlSceneCards, kl_scene_cards, ADW_TYPE_BIN)

static void
hide_answers (KlSceneCards *self)
{
  KlHiding hiding = KL_HIDE_NOTHING;

  /* While the givens make no problem, the scene of the last one is still there. */
  if (self->attempt != NULL)
    hiding = KL_HIDE_RESULTS
             | (kl_problem_form_count_solutions (self->attempt->form) > 0
                    ? kl_diagram_card_get_hiding (self->diagram)
                    : KL_HIDE_FORCES);
  if (self->sketched != NULL && !self->is_sketch_right)
    hiding |= KL_HIDE_ALL;
  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_SOLVE, hiding);
}

static void
keep_diagram (KlSceneCards *self)
{
  g_autofree char *text = kl_diagram_card_dup_text (self->diagram);

  if (self->attempt == NULL)
    return;
  g_string_assign (self->attempt->diagram, text);
  hide_answers (self);
  g_signal_emit_by_name (self, "worked");
}

static void
show_diagram (KlSceneCards *self)
{
  const KlProblemForm *form = self->attempt->form;
  const KlParams *scene = kl_lesson_state_get_params (form->lesson_state);
  gboolean is_solved = kl_problem_form_count_solutions (form) > 0;

  if (self->diagram == NULL)
    {
      self->diagram = KL_DIAGRAM_CARD (g_object_ref_sink (kl_diagram_card_new ()));
      g_signal_connect_object (self->diagram, "changed", G_CALLBACK (keep_diagram), self, G_CONNECT_SWAPPED);
    }
  if (is_solved && form->symbolic != NULL)
    kl_diagram_card_set_symbolic_problem (self->diagram, form->symbolic, form->solution, scene);
  else
    kl_diagram_card_set_problem (self->diagram, is_solved ? form->answer : NULL, form->solution, scene);

  g_autofree char *text = kl_diagram_card_dup_text (self->diagram);
  if (!g_str_equal (text, self->attempt->diagram->str)
      && !kl_diagram_card_set_text (self->diagram, self->attempt->diagram->str, NULL))
    kl_diagram_card_set_text (self->diagram, NULL, NULL);
}

/* The run needs the room, and the card comes back with the figure. */
static void
follow_player (KlSceneCards *self)
{
  const KlPlayer *player = &kl_lesson_controller_get_lesson_state (self->controller)->player;

  if (self->diagram != NULL
      && (player->is_waiting != self->was_waiting || (player->is_playing && !self->was_playing)))
    kl_diagram_card_set_aside (self->diagram, !player->is_waiting);
  self->was_waiting = player->is_waiting;
  self->was_playing = player->is_playing;
}

/* The attempt holds the graph's letter, and then the card's own text. */
static KlGraphKind
get_sketched_kind (const KlFormAttempt *attempt)
{
  KlGraphKind kind;

  return kl_graph_kind_read ((const char[]){ attempt->sketch->str[0], '\0' }, &kind, NULL) ? kind
                                                                                           : KL_GRAPH_NONE;
}

static void
keep_sketch (KlSceneCards *self)
{
  g_autofree char *text = kl_sketch_card_dup_text (self->sketch);

  if (self->sketched == NULL)
    return;
  g_string_append (g_string_truncate (self->attempt->sketch, 1), text);
  g_signal_emit_by_name (self, "worked");
}

static void
follow_verdict (KlSceneCards *self, gboolean is_right)
{
  self->is_sketch_right |= is_right;
  hide_answers (self);
}

static void
show_sketch (KlSceneCards *self)
{
  const KlFormAttempt *attempt = self->attempt;
  KlGraphKind kind = attempt != NULL ? get_sketched_kind (attempt) : KL_GRAPH_NONE;
  g_autofree char *before = g_steal_pointer (&self->sketched);
  g_autofree KlGraphTask *task = g_new (KlGraphTask, 1);
  gboolean can_sketch =
      attempt != NULL && kl_problem_form_get_solution (attempt->form) != NULL
      && kl_graph_task_init (task, attempt->form->answer, attempt->form->solution, KL_GRAPH_NONE,
                             kind != KL_GRAPH_NONE ? kind : KL_GRAPH_V, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), can_sketch);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "cards.close", kind != KL_GRAPH_NONE);
  if (!can_sketch || kind == KL_GRAPH_NONE)
    return;

  g_autofree char *givens = kl_problem_form_dup_givens (attempt->form);
  self->sketched = g_strdup_printf ("%d %s %s", (int) kind, attempt->form->solvable->model->name, givens);
  if (g_strcmp0 (before, self->sketched) == 0)
    return;
  if (self->sketch == NULL)
    {
      self->sketch = KL_SKETCH_CARD (g_object_ref_sink (kl_sketch_card_new (self->controller)));
      g_signal_connect_object (self->sketch, "changed", G_CALLBACK (keep_sketch), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->sketch, "judged", G_CALLBACK (follow_verdict), self, G_CONNECT_SWAPPED);
    }

  g_autofree char *text = g_strdup (attempt->sketch->str + 1);
  task->hides_times = TRUE;
  self->is_sketch_right = FALSE;
  kl_sketch_card_set_task (self->sketch, task);
  kl_sketch_card_set_text (self->sketch, text);
}

void
kl_scene_cards_show (KlSceneCards *self, KlFormAttempt *attempt)
{
  self->attempt = attempt;
  if (attempt != NULL)
    show_diagram (self);
  show_sketch (self);
  /* The figure has the path of the motion, which is what the sketch asks for. */
  if (self->sketched != NULL && kl_lesson_controller_get_panel (self->controller) == KL_PANEL_SOLVE)
    kl_lesson_state_pose (kl_lesson_controller_get_lesson_state (self->controller), NULL);
  kl_lesson_controller_set_card (self->controller, KL_PANEL_SOLVE,
                                 self->sketched != NULL ? GTK_WIDGET (self->sketch)
                                 : attempt != NULL      ? GTK_WIDGET (self->diagram)
                                                        : NULL);
  hide_answers (self);
}

static void
choose_graph (GtkWidget *widget, const char *action, GVariant *letter)
{
  KlSceneCards *self = KL_SCENE_CARDS (widget);
  const char *text = letter != NULL ? g_variant_get_string (letter, NULL) : "";

  if (self->attempt == NULL)
    return;
  if (text[0] != self->attempt->sketch->str[0])
    g_string_assign (self->attempt->sketch, text);
  kl_problem_form_show (self->attempt->form);
  kl_scene_cards_show (self, self->attempt);
  g_signal_emit_by_name (self, "worked");
  if (self->sketched != NULL)
    kl_sketch_card_focus (self->sketch);
}

static void
kl_scene_cards_finalize (GObject *object)
{
  KlSceneCards *self = KL_SCENE_CARDS (object);

  g_clear_object (&self->diagram);
  g_clear_object (&self->sketch);
  g_free (self->sketched);
  G_OBJECT_CLASS (kl_scene_cards_parent_class)->finalize (object);
}

static void
kl_scene_cards_class_init (KlSceneCardsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_scene_cards_finalize;
  g_signal_new ("worked", KL_TYPE_SCENE_CARDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "cards.sketch", "s", choose_graph);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "cards.close", NULL, choose_graph);
}

static void
add_menu (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  g_menu_append (menu, _ ("Sketch the position"), "cards.sketch::x");
  g_menu_append (menu, _ ("Sketch the velocity"), "cards.sketch::v");
  g_menu_append (menu, _ ("Sketch the acceleration"), "cards.sketch::a");
  g_menu_append (menu, _ ("Discard the sketch"), "cards.close");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
kl_scene_cards_init (KlSceneCards *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Sketch a graph"), "has-frame", FALSE,
                                    "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), add_menu, NULL, NULL);
  kl_widget_set_name (button, _ ("Sketch a graph"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "small-buttons");
  adw_bin_set_child (ADW_BIN (self), button);
}

GtkWidget *
kl_scene_cards_new (KlLessonController *controller)
{
  KlSceneCards *self = g_object_new (KL_TYPE_SCENE_CARDS, "visible", FALSE, NULL);

  self->controller = controller;
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (follow_player), self);
  return GTK_WIDGET (self);
}
