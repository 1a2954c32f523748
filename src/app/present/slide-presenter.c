#include "app/present/slide-presenter.h"

#include "app/present/slide-view.h"
#include "app/present/what-if-panel.h"

#define TIMER_TICK_MS 200

struct KlSlidePresenter
{
  KlSlidePresenterDef def;
  KlSlideView *view;
  KlPoint room;
  GArray *votes; /* KlVotes of each slide, so that going back finds them */
  guint timer;

  KlLessonPage *page;
  KlLessonController *controller;
  int slide; /* KL_NO_SLIDE for a scene that is none */
  KlReveal *reveal;
  KlWhatIfPanel *what_if; /* NULL unless the givens are open */
  gboolean is_busy;       /* the changes to the controller are its own */
};

static KlProblemForm *
get_form (const KlSlidePresenter *self)
{
  return self->reveal->state != NULL ? kl_lesson_page_get_form (self->page) : NULL;
}

static gboolean
tick (gpointer data)
{
  KlSlidePresenter *self = data;

  if (!kl_reveal_follow_clock (self->reveal, g_get_monotonic_time ()))
    self->timer = 0;
  kl_slide_view_refresh (self->view, KL_PART_PROMPT);
  return self->timer != 0;
}

static void
conceal (KlSlidePresenter *self)
{
  self->is_busy = TRUE;
  kl_lesson_controller_set_hiding (self->controller, KL_PANEL_PRESENTER, kl_reveal_get_hiding (self->reveal));
  self->is_busy = FALSE;
}

static void
show_beat (KlSlidePresenter *self)
{
  const KlReveal *reveal = self->reveal;

  conceal (self);
  self->is_busy = TRUE;
  if (self->room.x > 0 && kl_slide_view_show (self->view, reveal, self->room))
    kl_ink_overlay_clear (self->def.ink_overlay);
  kl_lesson_controller_update_solved (self->controller);
  self->is_busy = FALSE;
  if (self->what_if != NULL)
    kl_what_if_panel_show (self->what_if,
                           kl_reveal_is_asking (reveal) ? NULL : reveal->working->results->str);
  if (gtk_window_get_focus (kl_session_get_window (self->def.session)) == NULL
      && gtk_widget_is_visible (GTK_WIDGET (self->page)))
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
  if (reveal->beat.kind == KL_BEAT_TIMER && self->timer == 0)
    self->timer = g_timeout_add (TIMER_TICK_MS, tick, self);
  self->def.changed (self->def.data);
}

static void
follow_run (KlSlidePresenter *self)
{
  if (self->is_busy)
    return;
  if (kl_reveal_follow_run (self->reveal))
    show_beat (self);
  conceal (self);
  if (kl_lesson_controller_has_turn (self->controller, KL_TURN_READOUTS))
    kl_slide_view_refresh (self->view, KL_PART_STATUS);
}

static void open_panel (KlSlidePresenter *self, KlEditing editing);

static void
follow_edit (KlSlidePresenter *self)
{
  if (self->is_busy)
    return;
  if (self->what_if != NULL && get_form (self) == NULL)
    open_panel (self, KL_EDITING_PARAMETERS);
  kl_reveal_follow_edit (self->reveal, get_form (self), g_get_monotonic_time ());
  show_beat (self);
}

/* The Solve panel has the same form, and must not come back with the old givens. */
static void
follow_givens (KlSlidePresenter *self)
{
  self->is_busy = TRUE;
  kl_lesson_page_show_solvable (self->page, get_form (self)->solvable);
  self->is_busy = FALSE;
  kl_reveal_follow_givens (self->reveal, get_form (self), g_get_monotonic_time ());
  show_beat (self);
}

static void
open_parameters (KlSlidePresenter *self)
{
  open_panel (self, KL_EDITING_PARAMETERS);
  follow_edit (self);
}

static void
open_panel (KlSlidePresenter *self, KlEditing editing)
{
  static const KlPageLayout layouts[] = { [KL_EDITING_NOTHING] = KL_PAGE_PROJECTED,
                                          [KL_EDITING_GIVENS] = KL_PAGE_PROJECTED_TOOLS,
                                          [KL_EDITING_PARAMETERS] = KL_PAGE_PROJECTED_EDITING };

  self->reveal->editing = editing;
  self->what_if = editing == KL_EDITING_GIVENS ? kl_what_if_panel_new (get_form (self), self->reveal) : NULL;
  kl_slide_view_set_givens (self->view, GTK_WIDGET (self->what_if));
  if (self->what_if != NULL)
    {
      g_signal_connect_swapped (self->what_if, "typed", G_CALLBACK (follow_givens), self);
      g_signal_connect_swapped (self->what_if, "scene-wanted", G_CALLBACK (open_parameters), self);
    }
  kl_lesson_page_set_layout (self->page, layouts[editing]);
  if (gtk_widget_is_visible (GTK_WIDGET (self->page)))
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/* A problem's givens come before its scene. */
static KlEditing
choose_panel (const KlSlidePresenter *self, gboolean is_open)
{
  if (!is_open || self->reveal->state == NULL)
    return KL_EDITING_NOTHING;
  return get_form (self) != NULL && self->reveal->working->givens->len > 0 ? KL_EDITING_GIVENS
                                                                           : KL_EDITING_PARAMETERS;
}

static void
release_page (KlSlidePresenter *self)
{
  if (self->page == NULL)
    return;
  if (self->slide != KL_NO_SLIDE)
    {
      g_array_set_size (self->votes, MAX (self->votes->len, (guint) self->slide + 1));
      g_array_index (self->votes, KlVotes, self->slide) = self->reveal->votes;
    }
  g_signal_handlers_disconnect_by_data (self->controller, self);
  kl_slide_view_set_givens (self->view, GTK_WIDGET (self->what_if = NULL));
  kl_reveal_release (self->reveal);
  /* The Solve panel knows of no ground, and must stand beside its own scene. */
  if (self->reveal->landing != NULL && get_form (self) != NULL)
    kl_lesson_page_show_solvable (self->page, get_form (self)->solvable);
  g_clear_pointer (&self->reveal, kl_reveal_free);
  kl_lesson_controller_get_lesson_state (self->controller)->view.hides_plots = FALSE;
  kl_lesson_page_set_layout (g_steal_pointer (&self->page), KL_PAGE_IN_WINDOW);
}

/* KL_NO_SLIDE is whatever the window shows. Going backwards, a slide opens at its last beat. */
static void
open_slide (KlSlidePresenter *self, int index, int direction)
{
  KlSession *session = self->def.session;
  const KlDeck *deck = kl_session_get_deck (session);
  const KlDeckSlide *slide = kl_deck_get_slide (deck, index);
  gboolean has_scene = slide == NULL || slide->saved != NULL;

  release_page (self);
  /* An open panel would take the place of the new slide's choices, and might show its answer. */
  kl_session_turn (session, "present-parameters", FALSE);
  self->slide = index;
  kl_session_show_slide (session, index);
  self->page = kl_session_get_page (session);
  self->controller = kl_lesson_page_get_controller (self->page);
  kl_lesson_page_set_layout (self->page, KL_PAGE_PROJECTED);
  kl_pointer_deselect (kl_lesson_controller_get_pointer (self->controller));
  self->reveal = kl_reveal_new (slide, has_scene ? kl_session_get_lesson_state (session) : NULL,
                                has_scene ? kl_lesson_page_get_form (self->page) : NULL);
  self->reveal->predicts = self->def.predicts;
  if (slide != NULL)
    {
      self->reveal->place = index;
      self->reveal->n_places = deck->slides->len;
    }
  if (slide != NULL && (guint) index < self->votes->len)
    self->reveal->votes = g_array_index (self->votes, KlVotes, index);
  open_panel (self, KL_EDITING_NOTHING);
  kl_reveal_cue (self->reveal,
                 direction < 0 ? kl_reveal_get_last (self->reveal) : (KlBeat){ KL_BEAT_QUESTION }, direction,
                 g_get_monotonic_time ());
  kl_ink_overlay_clear (self->def.ink_overlay);
  show_beat (self);
  if (!has_scene)
    return;
  g_signal_connect_swapped (self->controller, "moved", G_CALLBACK (follow_run), self);
  g_signal_connect_swapped (self->controller, "edited", G_CALLBACK (follow_edit), self);
  /* By then the page has left Solve, whose problem is no longer the scene's. */
  g_signal_connect_swapped (self->controller, "explored", G_CALLBACK (follow_edit), self);
}

/* Another lesson can be called up in the middle of a deck, which then carries on from where it was. */
static void
follow_tab (KlSlidePresenter *self)
{
  if (self->page != NULL && self->page != kl_session_get_page (self->def.session))
    open_slide (self, KL_NO_SLIDE, 0);
}

/* As when a deck is dropped on the screen. */
static void
follow_deck (KlSlidePresenter *self)
{
  if (self->page == NULL)
    return;
  release_page (self);
  g_array_set_size (self->votes, 0);
  open_slide (self, kl_session_get_deck (self->def.session)->position, 0);
}

/* From a scene that is no slide, either way leads back to the slide in hand. */
static int
find_neighbour (const KlSlidePresenter *self, int direction)
{
  const KlDeck *deck = kl_session_get_deck (self->def.session);
  int index = self->slide != KL_NO_SLIDE ? self->slide + direction : MAX (deck->position, 0);

  return kl_deck_get_slide (deck, index) != NULL ? index : KL_NO_SLIDE;
}

void
kl_slide_presenter_move (KlSlidePresenter *self, int direction)
{
  kl_pointer_deselect (kl_lesson_controller_get_pointer (self->controller));
  if (kl_reveal_move (self->reveal, direction, g_get_monotonic_time ()))
    show_beat (self);
  else if (find_neighbour (self, direction) != KL_NO_SLIDE)
    open_slide (self, find_neighbour (self, direction), direction);
}

void
kl_slide_presenter_skip (KlSlidePresenter *self, int direction)
{
  if (find_neighbour (self, direction) != KL_NO_SLIDE)
    open_slide (self, find_neighbour (self, direction), 0);
}

gboolean
kl_slide_presenter_type_vote (KlSlidePresenter *self, guint key)
{
  KlVotes *votes = &self->reveal->votes;
  guint offered = kl_reveal_get_choices (self->reveal);
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  gboolean is_between = key == GDK_KEY_space || key == GDK_KEY_comma || key == GDK_KEY_Tab;

  if (self->reveal->beat.kind != KL_BEAT_VOTE)
    return FALSE;
  if (digit >= 0)
    kl_votes_type (votes, digit, offered);
  else if (key == GDK_KEY_BackSpace ? !kl_votes_erase (votes, offered)
                                    : !is_between || !kl_votes_move (votes, 1, offered))
    return FALSE;
  kl_slide_view_refresh (self->view, KL_PART_PROMPT);
  kl_slide_view_refresh (self->view, KL_PART_CHOICES);
  return TRUE;
}

void
kl_slide_presenter_set_predicting (KlSlidePresenter *self, gboolean predicts)
{
  self->def.predicts = self->reveal->predicts = predicts;
  kl_reveal_cue (self->reveal, (KlBeat){ KL_BEAT_QUESTION }, 0, g_get_monotonic_time ());
  show_beat (self);
}

void
kl_slide_presenter_set_editing (KlSlidePresenter *self, gboolean editing)
{
  if (self->page == NULL)
    return;
  kl_ink_overlay_clear (self->def.ink_overlay);
  open_panel (self, choose_panel (self, editing));
  follow_edit (self);
  if (self->what_if != NULL)
    kl_what_if_panel_focus (self->what_if);
}

void
kl_slide_presenter_set_room (KlSlidePresenter *self, KlPoint room)
{
  self->room = room;
  show_beat (self);
}

const KlReveal *
kl_slide_presenter_get_reveal (const KlSlidePresenter *self)
{
  return self->reveal;
}

KlRehearsal *
kl_slide_presenter_rehearse_next (const KlSlidePresenter *self)
{
  const KlReveal *reveal = self->reveal;
  const KlDeck *deck = kl_session_get_deck (self->def.session);
  KlSlidePreferences preferences = kl_session_get_slide_preferences (self->def.session);
  KlBeat beat = reveal->beat;
  gboolean stays = kl_reveal_find_beat (reveal, 1, &beat);
  const KlDeckSlide *slide = stays ? reveal->slide : kl_deck_get_slide (deck, find_neighbour (self, 1));

  if (slide == NULL)
    return NULL;

  gboolean is_own_scene = stays && reveal->state != NULL && (reveal->is_changed || slide->saved == NULL);
  g_autoptr (KlSavedScene) captured = is_own_scene ? kl_lesson_page_capture (self->page) : NULL;
  if (captured != NULL && reveal->is_disguised)
    captured->layers = reveal->own_layers;

  KlRehearsal *next = kl_rehearsal_new (slide, captured ?: slide->saved, preferences);
  next->reveal->predicts = reveal->predicts;
  next->reveal->place = stays ? reveal->place : (guint) find_neighbour (self, 1);
  next->reveal->n_places = stays ? reveal->n_places : deck->slides->len;
  if (stays && reveal->landing != NULL && next->form != NULL)
    {
      next->reveal->has_ground = TRUE;
      kl_reveal_follow_givens (next->reveal, next->form, 0);
    }
  if (stays)
    {
      next->reveal->is_changed = reveal->is_changed;
      next->reveal->has_form = FALSE;
      next->reveal->votes = reveal->votes;
    }
  kl_rehearsal_go_to (next, stays && beat.index < kl_reveal_count (next->reveal, beat.kind)
                                ? beat
                                : (KlBeat){ KL_BEAT_QUESTION });
  return next;
}

void
kl_slide_presenter_free (KlSlidePresenter *self)
{
  g_signal_handlers_disconnect_by_data (self->def.session, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->reveal, kl_reveal_free);
  g_array_unref (self->votes);
  g_free (self->view);
  g_free (self);
}

KlSlidePresenter *
kl_slide_presenter_new (const KlSlidePresenterDef *def)
{
  KlSlidePresenter *self = g_new (KlSlidePresenter, 1);
  const KlDeck *deck = kl_session_get_deck (def->session);

  *self = (KlSlidePresenter){
    *def, kl_slide_view_new (kl_session_get_parts (def->session), GTK_WIDGET (def->ink_overlay)),
    .votes = g_array_new (FALSE, TRUE, sizeof (KlVotes))
  };
  open_slide (self, deck->slides->len > 0 ? MAX (deck->position, 0) : KL_NO_SLIDE, 0);
  g_signal_connect_swapped (def->session, "notify::page", G_CALLBACK (follow_tab), self);
  g_signal_connect_swapped (def->session, "slide-shown", G_CALLBACK (follow_deck), self);
  return self;
}

void
kl_slide_presenter_end (KlSlidePresenter *self)
{
  KlSession *session = self->def.session;

  kl_slide_view_remove (self->view);
  release_page (self);
  kl_slide_presenter_free (self);
  kl_session_focus_scene (session);
}
