#include "app/diagram/diagram-card.h"

#include <glib/gi18n-lib.h>

#include "app/diagram/diagram-view.h"
#include "app/widgets/widgets.h"
#include "lessons/body-param.h"
#include "lessons/incline/settings.h"
#include "workspace/diagram/diagram-text.h"
#include "workspace/diagram/diagram-words.h"

/* In a narrower window the open card covers most of the scene. */
#define ROOMY_WINDOW 1000

struct _KlDiagramCard
{
  GtkBox parent_instance;

  KlDiagramEditor editor;
  gboolean can_reveal, is_the_task, is_cramped, is_aside;
  GtkWidget *unfold, *page, *title, *bodies, *moment, *weight, *other, *view, *remove, *remark, *count,
      *reveal;
};

G_DEFINE_FINAL_TYPE (KlDiagramCard, kl_diagram_card, GTK_TYPE_BOX)

enum
{
  PROP_CAN_REVEAL = 1
};

/* Such a card has only its buttons, and leaves the room for the drawing to the scene. */
static gboolean
is_untouched (KlDiagramCard *self)
{
  const KlDiagramEditor *editor = &self->editor;

  return editor->fold == KL_FOLD_UNCHOSEN && !self->is_the_task && !editor->shows_key
         && kl_diagram_editor_get_arrows (editor)->count == 0;
}

/* Until the learner chooses, it keeps out of the way in a small window, and where a problem is solved without
 * its forces. */
static gboolean
is_folded (KlDiagramCard *self)
{
  const KlDiagramEditor *editor = &self->editor;

  if (self->is_aside)
    return TRUE;
  if (editor->fold != KL_FOLD_UNCHOSEN)
    return editor->fold == KL_FOLD_FOLDED;
  return (editor->key.is_about_motion || self->is_cramped) && is_untouched (self);
}

static void
show_bodies (KlDiagramCard *self)
{
  const KlDiagramEditor *editor = &self->editor;
  GtkWidget *button = gtk_widget_get_first_child (self->bodies);

  gtk_widget_set_visible (self->bodies, editor->key.n_bodies > 1 && !editor->keeps_to_body);
  for (int i = 0; i < KL_MAX_BODIES; i++, button = gtk_widget_get_next_sibling (button))
    {
      gtk_widget_set_visible (button, i < editor->key.n_bodies);
      if (i < editor->key.n_bodies)
        gtk_button_set_label (GTK_BUTTON (button), kl_diagram_editor_get_body_name (editor, i));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == editor->body);
    }
}

static void
show_remarks (KlDiagramCard *self)
{
  KlDiagramRemarkKind kind;
  const char *remark = kl_diagram_editor_get_remark (&self->editor, &kind);
  g_autofree char *count = kl_diagram_editor_dup_count (&self->editor);
  g_autofree char *description = kl_diagram_editor_dup_description (&self->editor);

  gtk_label_set_text (GTK_LABEL (self->remark), remark);
  kl_widget_set_class (self->remark, "guide", kind == KL_REMARK_GUIDE);
  kl_widget_set_class (self->remark, "error", kind == KL_REMARK_FAULT);
  kl_widget_set_class (self->remark, "success", kind == KL_REMARK_SUCCESS);
  gtk_label_set_text (GTK_LABEL (self->count), count != NULL ? count : "");
  kl_widget_set_description (self->view, description);
}

static void
refresh (KlDiagramCard *self)
{
  const KlDiagramEditor *editor = &self->editor;

  gtk_widget_set_visible (GTK_WIDGET (self), editor->has_key);
  if (!editor->has_key)
    return;

  /* A task's own text names the body better than "the block" or a symbol does. */
  gboolean is_named =
      self->is_the_task
      && (editor->key.n_bodies > 1 ? editor->keeps_to_body : editor->figure == KL_BODY_MARKER);
  g_autofree char *title = is_named ? g_strdup (_ ("Draw the forces")) : kl_diagram_editor_dup_title (editor);
  gtk_label_set_text (GTK_LABEL (self->title), title);
  kl_paragraph_set (self->moment, editor->key.moment != NULL ? _ (editor->key.moment) : NULL);
  gtk_widget_set_visible (self->unfold, is_folded (self));
  gtk_widget_set_visible (self->page, !is_folded (self));
  kl_widget_set_class (self, "folded", is_folded (self));
  gtk_widget_set_visible (gtk_widget_get_parent (self->view), !is_untouched (self));
  gtk_widget_set_visible (self->remark, !is_untouched (self));
  gtk_widget_set_visible (self->remove, kl_diagram_editor_get_chosen (editor) != NULL);
  gtk_widget_set_visible (self->reveal, self->can_reveal);
  gtk_button_set_label (GTK_BUTTON (self->reveal),
                        editor->shows_key ? _ ("Back to mine") : _ ("Show the forces"));
  show_bodies (self);
  show_remarks (self);
  gtk_widget_queue_draw (self->view);
}

/* Only as it appears, so that it does not fold while the window is being resized. */
static void
measure_window (KlDiagramCard *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));

  self->is_cramped = width > 0 && width < ROOMY_WINDOW;
  refresh (self);
}

/* GTK 4.8 leaves the buttons of a card's own action insensitive once the card has been taken away. */
static void
wake_buttons (KlDiagramCard *self)
{
  for (GtkWidget *button = self->weight; GTK_IS_BUTTON (button);
       button = gtk_widget_get_next_sibling (button))
    {
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "diagram.add");
    }
}

static void
follow_edit (KlDiagramCard *self)
{
  refresh (self);
  if (!self->editor.is_held)
    g_signal_emit_by_name (self, "changed");
}

static void
add_arrow (GtkWidget *widget, const char *action, GVariant *name)
{
  KlDiagramCard *self = KL_DIAGRAM_CARD (widget);
  KlArrowKind kind;

  if (!self->editor.has_key || !kl_arrow_kind_find (g_variant_get_string (name, NULL), &kind))
    return;
  self->editor.fold = KL_FOLD_OPEN;
  if (!kl_diagram_editor_add (&self->editor, kind))
    kl_widget_toast (widget, _ ("The diagram is full. Remove an arrow first."));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->other));
  follow_edit (self);
  gtk_widget_grab_focus (self->view);
}

static void
remove_arrow (KlDiagramCard *self)
{
  gtk_widget_grab_focus (self->view);
  kl_diagram_editor_remove (&self->editor);
  follow_edit (self);
}

static void
choose_body (KlDiagramCard *self, GtkWidget *button)
{
  int body = 0;

  for (GtkWidget *earlier = button; (earlier = gtk_widget_get_prev_sibling (earlier)) != NULL;)
    body++;
  kl_diagram_editor_choose_body (&self->editor, body);
  follow_edit (self);
}

static void
toggle_key (KlDiagramCard *self)
{
  kl_diagram_editor_show_key (&self->editor, !self->editor.shows_key);
  follow_edit (self);
}

static void
toggle_fold (KlDiagramCard *self)
{
  kl_diagram_editor_put_down (&self->editor);
  self->editor.fold = is_folded (self) ? KL_FOLD_OPEN : KL_FOLD_FOLDED;
  self->is_aside = FALSE;
  follow_edit (self);
  gtk_widget_grab_focus (is_folded (self) ? self->unfold : self->view);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  KlDiagramCard *self = KL_DIAGRAM_CARD (widget);

  return gtk_widget_grab_focus (is_folded (self) ? self->unfold : self->weight);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  KL_DIAGRAM_CARD (object)->can_reveal = g_value_get_boolean (value);
  refresh (KL_DIAGRAM_CARD (object));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, KL_DIAGRAM_CARD (object)->can_reveal);
}

static void
kl_diagram_card_dispose (GObject *object)
{
  KlDiagramCard *self = KL_DIAGRAM_CARD (object);

  if (self->view != NULL)
    kl_diagram_view_set_editor (KL_DIAGRAM_VIEW (self->view), NULL);
  G_OBJECT_CLASS (kl_diagram_card_parent_class)->dispose (object);
}

static void
kl_diagram_card_class_init (KlDiagramCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_diagram_card_dispose;
  G_OBJECT_CLASS (class)->set_property = set_property;
  G_OBJECT_CLASS (class)->get_property = get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), PROP_CAN_REVEAL,
      g_param_spec_boolean ("can-reveal", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("changed", KL_TYPE_DIAGRAM_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  widget_class->grab_focus = grab_focus;
  g_type_ensure (KL_TYPE_DIAGRAM_VIEW);
  gtk_widget_class_set_css_name (widget_class, "diagramcard");
  gtk_widget_class_install_action (widget_class, "diagram.add", "s", add_arrow);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/diagram/diagram-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, unfold);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, page);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, title);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, bodies);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, moment);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, weight);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, other);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, view);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, remove);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, remark);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, count);
  gtk_widget_class_bind_template_child (widget_class, KlDiagramCard, reveal);
  gtk_widget_class_bind_template_callback (widget_class, choose_body);
  gtk_widget_class_bind_template_callback (widget_class, follow_edit);
  gtk_widget_class_bind_template_callback (widget_class, remove_arrow);
  gtk_widget_class_bind_template_callback (widget_class, toggle_fold);
  gtk_widget_class_bind_template_callback (widget_class, toggle_key);
}

/* The kinds that are never right stand among the others, or the menu would give them away. */
static GMenuModel *
new_other_menu (void)
{
  static const KlArrowKind kinds[] = { KL_ARROW_TENSION, KL_ARROW_APPLIED,  KL_ARROW_MOTION,
                                       KL_ARROW_SPRING,  KL_ARROW_DRAG,     KL_ARROW_MA,
                                       KL_ARROW_EXERTED, KL_ARROW_COMPONENT };
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *action = g_strconcat ("diagram.add::", kl_arrow_kind_get_name (kinds[i]), NULL);

      g_menu_append (menu, kl_arrow_kind_get_title (kinds[i]), action);
    }
  return G_MENU_MODEL (menu);
}

static void
kl_diagram_card_init (KlDiagramCard *self)
{
  g_autoptr (GMenuModel) menu = new_other_menu ();

  self->can_reveal = TRUE;
  kl_widget_init_template (self);
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->other), menu);
  gtk_popover_set_has_arrow (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->other)), FALSE);
  kl_widget_set_name (self->other, _ ("Other force"));
  kl_widget_set_name (self->remove, gtk_widget_get_tooltip_text (self->remove));
  kl_diagram_view_set_editor (KL_DIAGRAM_VIEW (self->view), &self->editor);
  g_signal_connect (self, "map", G_CALLBACK (wake_buttons), NULL);
  g_signal_connect (self, "map", G_CALLBACK (measure_window), NULL);
  refresh (self);
}

GtkWidget *
kl_diagram_card_new (void)
{
  return g_object_new (KL_TYPE_DIAGRAM_CARD, NULL);
}

static gboolean
set_answer (KlDiagramCard *self, const KlAnswer *answer, guint solution, const KlParams *scene,
            gboolean is_sample)
{
  KlDiagramKey key;
  gboolean has_key = answer != NULL && kl_diagram_key_init (&key, answer, solution);

  if (has_key && is_sample)
    kl_diagram_key_allow_any_values (&key, answer);
  if (has_key && scene != NULL && scene->table == kl_incline_params && kl_incline_is_pushed (scene))
    kl_diagram_key_put_in_contact (&key);
  kl_diagram_editor_set_key (&self->editor, has_key ? &key : NULL);
  self->editor.figure = scene != NULL ? kl_scene_get_body (scene) : KL_BODY_MARKER;
  refresh (self);
  return has_key;
}

gboolean
kl_diagram_card_set_problem (KlDiagramCard *self, const KlAnswer *answer, guint solution,
                             const KlParams *scene)
{
  return set_answer (self, answer, solution, scene, FALSE);
}

gboolean
kl_diagram_card_set_symbolic_problem (KlDiagramCard *self, const KlSymbolicAnswer *answer, guint solution,
                                      const KlParams *scene)
{
  return set_answer (self, answer->sample, solution, scene, TRUE);
}

gboolean
kl_diagram_card_keep_to_body (KlDiagramCard *self, const char *mass)
{
  int body = self->editor.has_key ? kl_diagram_key_find_body (&self->editor.key, mass) : -1;

  if (body < 0)
    return FALSE;
  self->is_the_task = TRUE;
  self->editor.keeps_to_body = mass != NULL;
  if (body != self->editor.body)
    kl_diagram_editor_choose_body (&self->editor, body);
  refresh (self);
  return TRUE;
}

void
kl_diagram_card_ask_for_sizes (KlDiagramCard *self)
{
  for (int i = 0; i < self->editor.key.n_bodies; i++)
    self->editor.key.bodies[i].needs_sizes = TRUE;
  refresh (self);
}

void
kl_diagram_card_set_aside (KlDiagramCard *self, gboolean is_aside)
{
  gboolean has_focus = (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  gboolean was_folded = is_folded (self);

  self->is_aside = is_aside;
  refresh (self);
  if (has_focus && is_folded (self) != was_folded)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

char *
kl_diagram_card_dup_text (KlDiagramCard *self)
{
  return kl_diagram_editor_dup_text (&self->editor);
}

gboolean
kl_diagram_card_set_text (KlDiagramCard *self, const char *text, GError **error)
{
  gboolean is_read = kl_diagram_editor_read_text (&self->editor, text, error);

  refresh (self);
  return is_read;
}

KlDiagramStatus
kl_diagram_card_get_status (KlDiagramCard *self)
{
  return self->editor.has_key ? kl_diagram_editor_get_status (&self->editor) : KL_DIAGRAM_UNFINISHED;
}

void
kl_diagram_card_reveal (KlDiagramCard *self)
{
  kl_diagram_editor_show_key (&self->editor, TRUE);
  self->editor.fold = KL_FOLD_UNCHOSEN;
  follow_edit (self);
}

KlHiding
kl_diagram_card_get_hiding (KlDiagramCard *self)
{
  return self->editor.has_key && kl_diagram_editor_hides_forces (&self->editor) ? KL_HIDE_FORCES
                                                                                : KL_HIDE_NOTHING;
}
