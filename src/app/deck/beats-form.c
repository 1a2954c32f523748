#include "app/deck/beats-form.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-editor.h"
#include "app/widgets/widgets.h"
#include "workspace/deck/scene-entries.h"
#include "workspace/present/slip-choices.h"

struct KlBeatsForm
{
  KlSession *session;
  KlBeatsEdited edited;
  gpointer data;

  GtkWidget *choices[KL_MAX_CHOICES], *ticks[KL_MAX_CHOICES], *slips, *votes, *timer;
  GtkTextBuffer *reason;
  GtkWidget *scene, *moment, *graph, *arrows, *view, *stop, *forces, *working;
  char graph_ids[KL_MAX_PLOTS + 1][KL_GRAPH_ID_SIZE]; /* the first is empty, for none */
  gpointer typed_in;                                  /* whose text is left as it is */
  gboolean is_showing;
};

static KlDeck *
get_deck (KlBeatsForm *self)
{
  return kl_session_get_deck (self->session);
}

static const KlDeckSlide *
get_slide (KlBeatsForm *self)
{
  return kl_deck_get_slide (get_deck (self), get_deck (self)->position);
}

static void
finish_edit (KlBeatsForm *self, KlBeatKind kind, const GError *error)
{
  if (error == NULL)
    kl_session_update_deck (self->session);
  self->edited (self->data, kind, error != NULL ? error->message : NULL);
  self->typed_in = NULL;
}

static void
set_key (KlBeatsForm *self, const char *key, const char *value, KlBeatKind kind)
{
  g_autoptr (GError) error = NULL;

  if (self->is_showing || get_slide (self) == NULL)
    return;
  kl_deck_set_words (get_deck (self), get_deck (self)->position, key, value, &error);
  finish_edit (self, kind, error);
}

static void
type_words (KlBeatsForm *self, gpointer field)
{
  const char *key = "Reason";
  g_autofree char *text = NULL;

  if (self->is_showing)
    return;
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    key = field == self->choices[i] ? kl_choice_get_key (i) : key;
  g_object_get (field, "text", &text, NULL);
  self->typed_in = field;
  set_key (self, key, text, field == self->reason ? KL_BEAT_ANSWER : KL_BEAT_QUESTION);
}

static void
tick (KlBeatsForm *self, GtkCheckButton *button)
{
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (self->ticks[i] == GTK_WIDGET (button))
      set_key (self, "Right", gtk_check_button_get_active (button) ? kl_choice_get_letter (i) : "",
               KL_BEAT_ANSWER);
}

static void
make_choices (KlBeatsForm *self)
{
  g_autoptr (GError) error = NULL;

  if (get_slide (self) == NULL)
    return;
  kl_deck_make_choices (get_deck (self), get_deck (self)->position,
                        kl_session_get_slide_preferences (self->session), &error);
  finish_edit (self, KL_BEAT_ANSWER, error);
}

static guint
get_selected (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

static void
choose_votes (KlBeatsForm *self)
{
  static const char *const counts[] = { "0", "1", "" };

  set_key (self, "Votes", counts[MIN (get_selected (self->votes), KL_MAX_VOTES)], KL_BEAT_VOTE);
}

/* A blank field takes the key away, but a moment is always some time. */
static void
type_time (KlBeatsForm *self, GtkWidget *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  gboolean is_timer = entry == self->timer, is_stop = entry == self->stop;
  KlBeatKind kind = is_timer ? KL_BEAT_TIMER : is_stop ? KL_BEAT_RUN : KL_BEAT_QUESTION;
  g_autoptr (GError) error = NULL;
  double time = 0;

  if (self->is_showing)
    return;
  self->typed_in = entry;
  if (text[0] != '\0')
    is_timer ? kl_slide_timer_read (text, &time, &error) : kl_scene_entries_read_time (text, &time, &error);
  kl_widget_set_class (entry, "error", error != NULL);
  if (error != NULL)
    {
      finish_edit (self, kind, error);
      return;
    }

  g_autofree char *value =
      text[0] != '\0' || entry == self->moment ? kl_scene_entries_dup_time (time) : g_strdup ("");
  set_key (self, is_timer ? "Timer" : is_stop ? "Stop" : "Predict.Scene", value, kind);
}

static char *
dup_playhead (KlBeatsForm *self)
{
  return kl_scene_entries_dup_time (
      kl_recording_get_time (kl_session_get_lesson_state (self->session)->player.recording));
}

static void
choose_scene (KlBeatsForm *self)
{
  KlPredictScene scene = get_selected (self->scene);
  g_autofree char *playhead = dup_playhead (self);

  set_key (self, "Predict.Scene",
           scene == KL_PREDICT_MOMENT     ? playhead
           : scene == KL_PREDICT_NO_SCENE ? "none"
                                          : "",
           KL_BEAT_QUESTION);
}

static void
ask_at_playhead (KlBeatsForm *self)
{
  g_autofree char *playhead = dup_playhead (self);

  set_key (self, "Predict.Scene", playhead, KL_BEAT_QUESTION);
}

static void
stop_at_playhead (KlBeatsForm *self)
{
  g_autofree char *playhead = dup_playhead (self);

  set_key (self, "Stop", playhead, KL_BEAT_RUN);
}

static void
choose_graph (KlBeatsForm *self)
{
  set_key (self, "Predict.Graph", self->graph_ids[MIN (get_selected (self->graph), KL_MAX_PLOTS)],
           KL_BEAT_QUESTION);
}

/* The key is written only where the slide would do otherwise without it. */
static void
switch_yes_no (KlBeatsForm *self, GParamSpec *property, GtkWidget *control)
{
  gboolean is_on = gtk_switch_get_active (GTK_SWITCH (control)), is_arrows = control == self->arrows;
  const char *key = is_arrows ? "Predict.Arrows" : "Working";

  if (self->is_showing || get_slide (self) == NULL)
    return;
  kl_deck_set_words (get_deck (self), get_deck (self)->position, key, "", NULL);

  gboolean is_usual =
      is_on == (is_arrows ? get_slide (self)->prediction.has_arrows : get_slide (self)->has_working);
  set_key (self, key, is_usual ? "" : is_on ? "yes" : "no", is_arrows ? KL_BEAT_QUESTION : KL_BEAT_STEP);
}

static void
switch_view (KlBeatsForm *self)
{
  const KlView *view = &kl_session_get_lesson_state (self->session)->view;
  gboolean is_on = gtk_switch_get_active (GTK_SWITCH (self->view));
  g_autofree char *zoom = kl_scene_entries_dup_zoom (view->zoom),
                  *pan = kl_scene_entries_dup_points (&view->pan, 1);
  const KlSlideEdit edits[] = { { "Predict.Zoom", is_on ? zoom : "" },
                                { "Predict.Pan", is_on ? pan : "" },
                                { NULL } };
  g_autoptr (GError) error = NULL;

  if (self->is_showing || get_slide (self) == NULL)
    return;
  kl_deck_edit_slide (get_deck (self), get_deck (self)->position, edits, &error);
  finish_edit (self, KL_BEAT_QUESTION, error);
}

static void
switch_forces (KlBeatsForm *self)
{
  set_key (self, "Forces", gtk_switch_get_active (GTK_SWITCH (self->forces)) ? "one-by-one" : "",
           KL_BEAT_FORCE);
}

static void
show_text (KlBeatsForm *self, gpointer field, const char *text)
{
  if (field != self->typed_in)
    kl_field_show_text (field, text);
}

static void
show_time (KlBeatsForm *self, GtkWidget *entry, double time, gboolean is_set)
{
  g_autofree char *text = !is_set ? g_strdup ("")
                          : isinf (time)
                              ? kl_scene_entries_dup_time (time)
                              : kl_kind_format_short (KL_KIND_TIME, time, (KlNotation){ KL_UNITS_SI, 5 });

  show_text (self, entry, text);
  kl_widget_set_class (entry, "error", FALSE);
}

static void
show_graphs (KlBeatsForm *self, const KlRehearsal *rehearsal)
{
  KlGraphOffers offers = kl_lesson_state_offer_graphs (rehearsal->state);
  const char *titles[KL_MAX_PLOTS + 2] = { C_ ("graph", "None") };

  for (int i = 0; i < offers.count; i++)
    {
      titles[i + 1] = offers.of[i].title;
      g_strlcpy (self->graph_ids[i + 1], offers.of[i].id, KL_GRAPH_ID_SIZE);
    }
  kl_drop_down_set_labels (self->graph, titles);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->graph),
                              kl_graph_offers_find (&offers, rehearsal->reveal->slide->prediction.graph) + 1);
  gtk_widget_set_visible (gtk_widget_get_parent (self->graph), offers.count > 0);
}

static void
show_scene (KlBeatsForm *self, const KlRehearsal *rehearsal)
{
  const KlDeckSlide *slide = rehearsal->reveal->slide;
  const KlPredictView *prediction = &slide->prediction;

  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->scene), prediction->scene);
  show_time (self, self->moment, prediction->time, TRUE);
  show_graphs (self, rehearsal);
  gtk_switch_set_active (GTK_SWITCH (self->arrows), prediction->has_arrows);
  gtk_switch_set_active (GTK_SWITCH (self->view), prediction->has_view);
  show_time (self, self->stop, slide->stop, isfinite (slide->stop));
  gtk_switch_set_active (GTK_SWITCH (self->forces), slide->builds_diagram);
  gtk_switch_set_active (GTK_SWITCH (self->working), slide->has_working);
  gtk_widget_set_visible (gtk_widget_get_parent (self->working), rehearsal->reveal->working->steps->len > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (self->moment), prediction->scene == KL_PREDICT_MOMENT);
  gtk_widget_set_visible (gtk_widget_get_parent (self->arrows), prediction->scene != KL_PREDICT_NO_SCENE);
  gtk_widget_set_visible (gtk_widget_get_parent (self->view), prediction->scene != KL_PREDICT_NO_SCENE);
  gtk_widget_set_visible (gtk_widget_get_parent (self->forces),
                          slide->builds_diagram
                              || kl_slide_working_count_forces (rehearsal->reveal->working) > 0);
}

void
kl_beats_form_show (KlBeatsForm *self, const KlRehearsal *rehearsal)
{
  const KlDeckSlide *slide = rehearsal->reveal->slide;

  self->is_showing = TRUE;
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    {
      show_text (self, self->choices[i], slide->choices[i]);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (self->ticks[i]), slide->right == i);
      gtk_widget_set_sensitive (self->ticks[i], (kl_deck_slide_get_choices (slide) >> i & 1) != 0);
    }
  show_text (self, self->reason, slide->reason);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->votes), slide->n_votes);
  show_time (self, self->timer, slide->timer, slide->timer > 0);
  gtk_widget_set_visible (self->slips, rehearsal->state != NULL && rehearsal->state->lesson->n_solvables > 0);
  if (rehearsal->state != NULL)
    show_scene (self, rehearsal);
  self->is_showing = FALSE;
}

void
kl_beats_form_focus (KlBeatsForm *self)
{
  gtk_widget_grab_focus (self->choices[0]);
}

static GtkWidget *
add_row (KlBeatsForm *self, GtkWidget *card, const char *name, GtkWidget *control, const char *signal,
         GCallback changed)
{
  GtkWidget *row = kl_row_new (NULL, name, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  kl_widget_set_name (control, name);
  g_signal_connect_swapped (control, signal, changed, self);
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (GTK_BOX (card), row);
  return control;
}

static GtkWidget *
add_time (KlBeatsForm *self, GtkWidget *card, const char *name, const char *blank)
{
  return add_row (self, card, name,
                  g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8, "xalign", 1.0,
                                "placeholder-text", blank, NULL),
                  "changed", G_CALLBACK (type_time));
}

static void
add_playhead_button (KlBeatsForm *self, GtkWidget *entry, const char *name, GCallback clicked)
{
  GtkWidget *button = kl_icon_button_new (GTK_TYPE_BUTTON, "find-location-symbolic", name);

  g_object_set (button, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (entry)), button);
}

static GtkWidget *
new_choice_row (KlBeatsForm *self, int index)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  /* Translators: %s is a letter from A to E. */
  g_autofree char *name = g_strdup_printf (_ ("Choice %s"), kl_choice_get_letter (index));
  /* Translators: %s is a letter from A to E. */
  g_autofree char *claim = g_strdup_printf (_ ("%s is right"), kl_choice_get_letter (index));

  self->choices[index] = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "max-length", KL_DECK_MAX_TEXT, NULL);
  self->ticks[index] = g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", claim, NULL);
  kl_widget_set_name (self->choices[index], name);
  kl_widget_set_name (self->ticks[index], claim);
  g_signal_connect_swapped (self->choices[index], "changed", G_CALLBACK (type_words), self);
  g_signal_connect_swapped (self->ticks[index], "toggled", G_CALLBACK (tick), self);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", kl_choice_get_letter (index),
                                               "css-classes", (const char *[]){ "row-number", NULL }, NULL));
  gtk_box_append (GTK_BOX (row), self->choices[index]);
  gtk_box_append (GTK_BOX (row), self->ticks[index]);
  return row;
}

static GtkWidget *
new_choices_page (KlBeatsForm *self)
{
  const char *const counts[] = { C_ ("votes", "None"), _ ("One vote"), _ ("Two votes"), NULL };
  GtkWidget *page = kl_column_new (4), *card = kl_card_new ();

  gtk_box_append (
      GTK_BOX (page),
      kl_paragraph_new (_ ("Tick the right one. $v_0^2$ is shown as mathematics."), "row-detail"));
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    gtk_box_append (GTK_BOX (page), new_choice_row (self, i));
  self->slips = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Make choices from common slips"));
  gtk_widget_set_tooltip_text (self->slips,
                               _ ("Replace the choices and the reason, from the slide’s problem"));
  g_signal_connect_swapped (self->slips, "clicked", G_CALLBACK (make_choices), self);
  gtk_box_append (GTK_BOX (page), self->slips);
  self->reason = kl_box_add_text_area (page, self->slips, _ ("Reason, shown with the answer"), 64);
  g_signal_connect_swapped (self->reason, "changed", G_CALLBACK (type_words), self);
  gtk_widget_set_margin_top (card, 6);
  gtk_box_append (GTK_BOX (page), card);
  self->timer = add_time (self, card, _ ("Timer"), C_ ("timer", "None"));
  self->votes = add_row (self, card, _ ("Votes"), kl_drop_down_new (counts, _ ("Votes")), "notify::selected",
                         G_CALLBACK (choose_votes));
  return page;
}

static GtkWidget *
new_scene_page (KlBeatsForm *self)
{
  const char *const scenes[] = { _ ("At its start"), _ ("At a moment"), _ ("Hidden"), NULL };
  GtkWidget *page = kl_column_new (6), *card = kl_card_new ();

  gtk_box_append (GTK_BOX (page), kl_paragraph_new (_ ("While the class predicts"), "heading"));
  gtk_box_append (GTK_BOX (page), card);
  self->scene = add_row (self, card, _ ("The scene"), kl_drop_down_new (scenes, _ ("The scene")),
                         "notify::selected", G_CALLBACK (choose_scene));
  self->moment = add_time (self, card, _ ("Moment"), NULL);
  add_playhead_button (self, self->moment, _ ("Ask at the playhead"), G_CALLBACK (ask_at_playhead));
  self->graph = add_row (self, card, _ ("A whole graph"), kl_drop_down_new (NULL, _ ("A whole graph")),
                         "notify::selected", G_CALLBACK (choose_graph));
  self->arrows = add_row (self, card, _ ("Arrows and trails"), gtk_switch_new (), "notify::active",
                          G_CALLBACK (switch_yes_no));
  self->view = add_row (self, card, _ ("Zoom as the window now does"), gtk_switch_new (), "notify::active",
                        G_CALLBACK (switch_view));

  gtk_box_append (GTK_BOX (page), kl_paragraph_new (_ ("Afterwards"), "heading"));
  gtk_widget_set_margin_top (gtk_widget_get_last_child (page), 8);
  gtk_box_append (GTK_BOX (page), card = kl_card_new ());
  self->forces = add_row (self, card, _ ("Forces one at a time"), gtk_switch_new (), "notify::active",
                          G_CALLBACK (switch_forces));
  self->stop = add_time (self, card, _ ("Stop the run at"), _ ("Its end"));
  add_playhead_button (self, self->stop, _ ("Stop at the playhead"), G_CALLBACK (stop_at_playhead));
  self->working =
      add_row (self, card, _ ("Working"), gtk_switch_new (), "notify::active", G_CALLBACK (switch_yes_no));
  return page;
}

KlBeatsForm *
kl_beats_form_new (KlSession *session, GtkStack *pages, KlBeatsEdited edited, gpointer data)
{
  KlBeatsForm *self = g_new (KlBeatsForm, 1);

  *self = (KlBeatsForm){ session, edited, data, .is_showing = TRUE };
  gtk_stack_add_titled (pages, kl_scroller_new (new_choices_page (self)), "choices", _ ("Choices"));
  gtk_stack_add_titled (pages, kl_scroller_new (new_scene_page (self)), "scene", _ ("What is shown"));
  return self;
}
