#include "app/solve/check-card.h"

#include <glib/gi18n-lib.h>

#include "app/solve/verdict-view.h"
#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"
#include "workspace/solve/learner-answer.h"

struct _KlCheckCard
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  KlLearnerAnswer learner;
  KlMask listed; /* the quantities in the drop-down, in order */
  KlFieldRow answer;
  GtkWidget *quantities, *obstacle, *verdict;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (KlCheckCard, kl_check_card, GTK_TYPE_BOX)

static const char *
get_text (KlCheckCard *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->answer.entry));
}

static void
list_quantities (KlCheckCard *self)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (self->quantities);
  const char *labels[KL_MAX_QUANTITIES + 1] = { NULL }, **label = labels;
  KlMask open = self->listed = kl_learner_answer_get_open (&self->learner);

  self->is_refreshing = TRUE;
  for (KlMask rest = open; rest != 0; rest &= rest - 1)
    *label++ = kl_problem_form_get_label (self->learner.form, kl_mask_first (rest));
  kl_drop_down_set_labels (self->quantities, labels);
  if (self->learner.quantity != KL_NO_QUANTITY)
    gtk_drop_down_set_selected (drop_down, kl_mask_count (open & (KL_BIT (self->learner.quantity) - 1)));
  self->is_refreshing = FALSE;
}

static void
show_answer (KlCheckCard *self)
{
  const KlLearnerAnswer *learner = &self->learner;
  const KlModel *model = learner->form->solvable->model;
  /* The unit that a bare number takes. */
  g_autofree char *unit = kl_kind_dup_symbol (
      learner->quantity != KL_NO_QUANTITY ? model->quantities[learner->quantity].kind : KL_KIND_NUMBER,
      KL_UNITS_SI);
  gboolean takes_formula = learner->form->symbolic != NULL;

  /* A formula needs all the width that there is. */
  g_object_set (self->answer.entry, "placeholder-text", takes_formula ? _ ("a formula") : unit, "hexpand",
                takes_formula, "xalign", takes_formula ? 0.0 : 1.0, NULL);
  gtk_widget_set_hexpand (self->answer.name, !takes_formula);
  kl_field_row_show (&self->answer, get_text (self), &learner->field, NULL);
  if (takes_formula)
    gtk_widget_set_visible (self->answer.chips, FALSE);
  kl_paragraph_set (self->obstacle, learner->obstacle);
  kl_verdict_view_show (KL_VERDICT_VIEW (self->verdict), learner->check,
                        learner->has_guess ? _ ("The faint run in the scene is your answer.") : NULL);
}

void
kl_check_card_refresh (KlCheckCard *self)
{
  kl_learner_answer_follow (&self->learner);
  list_quantities (self);
  show_answer (self);
}

int
kl_check_card_get_quantity (KlCheckCard *self)
{
  return self->learner.quantity;
}

static void
pick (KlCheckCard *self)
{
  guint place = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->quantities));
  KlMask rest = self->listed;

  if (self->is_refreshing || place == GTK_INVALID_LIST_POSITION)
    return;
  while (place-- > 0)
    rest &= rest - 1;
  kl_learner_answer_pick (&self->learner, kl_mask_first (rest));
  show_answer (self);
  kl_lesson_controller_update_solved (self->controller);
}

/* A verdict must never stand beside an answer that it was not given for. */
static void
type (KlCheckCard *self)
{
  kl_learner_answer_withdraw (&self->learner);
  show_answer (self);
  kl_lesson_controller_update_solved (self->controller);
}

static void
submit (KlCheckCard *self)
{
  kl_learner_answer_submit (&self->learner, get_text (self));
  show_answer (self);
  kl_lesson_controller_update_solved (self->controller);
  if (self->learner.has_guess)
    {
      kl_lesson_controller_reset (self->controller);
      if (!kl_lesson_controller_get_lesson_state (self->controller)->player.is_playing)
        kl_lesson_controller_toggle_play (self->controller);
    }
  if (self->learner.check != NULL)
    kl_verdict_view_announce (KL_VERDICT_VIEW (self->verdict));
  else
    gtk_widget_grab_focus (self->learner.obstacle != NULL ? self->obstacle : self->answer.entry);
}

static void
reveal (KlCheckCard *self)
{
  g_signal_emit_by_name (self, "reveal");
}

static GtkWidget *
new_buttons (KlCheckCard *self)
{
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *check = gtk_button_new_with_label (_ ("Check"));
  GtkWidget *working = gtk_button_new_with_label (_ ("Show the working"));

  gtk_widget_add_css_class (check, "suggested-action");
  gtk_widget_add_css_class (working, "flat");
  gtk_widget_set_hexpand (check, TRUE);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (working))), PANGO_ELLIPSIZE_END);
  g_signal_connect_swapped (check, "clicked", G_CALLBACK (submit), self);
  g_signal_connect_swapped (working, "clicked", G_CALLBACK (reveal), self);
  gtk_box_append (GTK_BOX (buttons), check);
  gtk_box_append (GTK_BOX (buttons), working);
  return buttons;
}

static void
kl_check_card_init (KlCheckCard *self)
{
  GtkWidget *card = kl_card_new (), *asked = kl_row_new (NULL, _ ("Find"), NULL);
  GtkBox *box = GTK_BOX (self);

  self->quantities = kl_drop_down_new ((const char *[]){ NULL }, _ ("Quantity to check"));
  g_signal_connect_swapped (self->quantities, "notify::selected", G_CALLBACK (pick), self);
  gtk_box_append (GTK_BOX (asked), self->quantities);

  /* Here Enter checks, instead of leaving for the scene. */
  self->answer = kl_field_row_new (NULL, _ ("Your answer"), FALSE);
  g_signal_handlers_disconnect_matched (self->answer.entry, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                        g_signal_lookup ("activate", GTK_TYPE_ENTRY), 0, NULL, NULL, NULL);
  kl_field_row_offer_units (&self->answer, KL_N_KINDS);
  g_signal_connect_swapped (self->answer.entry, "activate", G_CALLBACK (submit), self);
  g_signal_connect_swapped (self->answer.entry, "changed", G_CALLBACK (type), self);

  gtk_box_append (GTK_BOX (card), asked);
  gtk_box_append (GTK_BOX (card), self->answer.box);
  gtk_box_append (box, card);
  gtk_box_append (box, self->obstacle = kl_paragraph_new (NULL, "message"));
  gtk_box_append (box, self->verdict = kl_verdict_view_new ());
  gtk_box_append (box, new_buttons (self));
  gtk_label_set_selectable (GTK_LABEL (self->obstacle), TRUE);
}

static void
kl_check_card_finalize (GObject *object)
{
  kl_learner_answer_clear (&KL_CHECK_CARD (object)->learner);
  G_OBJECT_CLASS (kl_check_card_parent_class)->finalize (object);
}

static void
kl_check_card_class_init (KlCheckCardClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_check_card_finalize;
  g_signal_new ("reveal", KL_TYPE_CHECK_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

GtkWidget *
kl_check_card_new (KlLessonController *controller, KlProblemForm *form)
{
  KlCheckCard *self =
      g_object_new (KL_TYPE_CHECK_CARD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

  self->controller = controller;
  kl_learner_answer_init (&self->learner, form);
  kl_check_card_refresh (self);
  return GTK_WIDGET (self);
}
