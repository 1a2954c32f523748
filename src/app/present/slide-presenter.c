#include "app/present/slide-presenter.h"

#include <glib/gi18n-lib.h>

#include "app/present/heading.h"
#include "app/widgets/widgets.h"
#include "workspace/present/reveal.h"

/* A screen narrower than this has no room for both the parameters and the plots. */
#define WIDE_ASPECT 1.5
/* The line between the scene and the working. */
#define BORDER 1

struct KlSlidePresenter
{

  KlSession *session;
  GtkBox *main_area;
  KlInkOverlay *ink_overlay;
  KlHeading heading;
  GtkWidget *working_area; /* draws the working */
  KlPoint room;

  KlLessonPage *page;
  KlLessonController *controller;
  int slide; /* -1 for a scene that is no slide */
  KlReveal reveal;
  KlSlideWorking *working; /* NULL from an edit until it is next needed */
  gboolean is_editing;
  gboolean is_busy; /* the changes to the controller are its own */
};

static const KlSlideWorking *
get_working (KlSlidePresenter *self)
{
  if (self->working == NULL)
    self->working = kl_slide_working_new (kl_lesson_controller_get_lesson_state (self->controller),
                                          kl_lesson_page_get_form (self->page));
  return self->working;
}

static void
draw_working_area (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlSlidePresenter *self = data;
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (TRUE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  kl_slide_working_draw (get_working (self), kl_reveal_count_steps (&self->reveal), &canvas,
                         kl_point (width, height));
}

static void
place_working_area (KlSlidePresenter *self)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  const GPtrArray *steps = get_working (self)->steps;
  guint n_shown = self->is_editing ? 0 : MIN (kl_reveal_count_steps (&self->reveal), steps->len);
  KlFrame frame = kl_lesson_state_get_frame (lesson_state);

  lesson_state->view.hides_plots =
      n_shown > 0 || (self->is_editing && self->room.x <= WIDE_ASPECT * self->room.y);
  /* The scene is about to move from under the ink. */
  if (gtk_widget_get_visible (self->working_area) != (n_shown > 0))
    kl_ink_overlay_clear (self->ink_overlay);
  gtk_widget_set_visible (self->working_area, n_shown > 0);
  if (n_shown == 0)
    return;

  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  for (guint i = 0; i < n_shown; i++)
    g_ptr_array_add (shown, steps->pdata[i]);

  g_autofree char *text = kl_working_to_text (shown);
  KlPoint room = { self->room.x, MAX (self->room.y - kl_heading_measure (&self->heading, self->room.x), 0) };
  KlPoint size = kl_slide_working_choose_size (self->working, lesson_state->lesson->frame (&frame), room);
  gboolean is_beside = size.x < room.x;

  kl_widget_set_description (self->working_area, text);
  kl_widget_set_class (self->working_area, "beside", is_beside);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->main_area),
                                  is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (self->working_area, is_beside ? (int) size.x + BORDER : -1,
                               is_beside ? -1 : (int) size.y + BORDER);
  gtk_widget_queue_draw (self->working_area);
}

static void
show_heading (KlSlidePresenter *self)
{
  const char *title = _ (kl_lesson_controller_get_lesson_state (self->controller)->lesson->title),
             *question = NULL;
  const KlDeck *deck = kl_session_get_deck (self->session);
  const KlDeckSlide *slide = self->slide >= 0 ? kl_deck_get_slide (deck, deck->position) : NULL;

  if (slide != NULL)
    {
      title = slide->title[0] != '\0' ? slide->title : title;
      question = slide->question;
    }
  kl_heading_show (&self->heading, title, question, get_working (self));
  kl_heading_show_place (&self->heading, self->slide, self->slide >= 0 ? deck->slides->len : 0);
}

static void
conceal (KlSlidePresenter *self)
{
  KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);

  self->is_busy = TRUE;
  kl_lesson_controller_set_hiding (
      self->controller, KL_PANEL_PRESENTER,
      (kl_reveal_hides_results (&self->reveal) ? KL_HIDE_RESULTS : 0)
          | (kl_reveal_hides_future (&self->reveal, lesson_state) ? KL_HIDE_FUTURE : 0));
  self->is_busy = FALSE;
  kl_heading_show_status (&self->heading, lesson_state);
}

static void
show_beat (KlSlidePresenter *self, int direction)
{
  self->is_busy = TRUE;
  kl_pointer_deselect (kl_lesson_controller_get_pointer (self->controller));
  kl_reveal_cue (&self->reveal, kl_lesson_controller_get_lesson_state (self->controller), direction,
                 g_get_monotonic_time ());
  place_working_area (self);
  kl_lesson_controller_update_solved (self->controller);
  conceal (self);
}

/* Playing by any other means than the next key reveals the scene just the same. */
static void
follow_run (KlSlidePresenter *self)
{
  if (self->is_busy)
    return;
  if (self->reveal.beat == KL_BEAT_READY
      && kl_lesson_controller_get_lesson_state (self->controller)->player.is_playing)
    self->reveal.beat = KL_BEAT_PLAY;
  conceal (self);
}

static void
follow_edit (KlSlidePresenter *self)
{
  if (self->is_busy)
    return;
  g_clear_pointer (&self->working, kl_slide_working_free);
  show_heading (self);
  /* Some lessons play at every edit, which would end the guessing. */
  if (kl_reveal_hides_results (&self->reveal))
    show_beat (self, 0);
  else
    place_working_area (self);
}

static void
release_page (KlSlidePresenter *self)
{
  if (self->page == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->controller, self);
  g_clear_pointer (&self->working, kl_slide_working_free);
  kl_lesson_controller_get_lesson_state (self->controller)->view.hides_plots = FALSE;
  kl_lesson_page_set_layout (g_steal_pointer (&self->page), KL_PAGE_IN_WINDOW);
}

static void
lay_out_page (KlSlidePresenter *self)
{
  kl_lesson_page_set_layout (self->page, self->is_editing ? KL_PAGE_PROJECTED_EDITING : KL_PAGE_PROJECTED);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/* Slide -1 is whatever the window shows. Going backwards, a slide opens at its last beat. */
static void
open_slide (KlSlidePresenter *self, int slide, int direction)
{
  release_page (self);
  self->slide = slide;
  if (slide >= 0)
    kl_session_show_slide (self->session, slide);
  self->page = kl_session_get_page (self->session);
  self->controller = kl_lesson_page_get_controller (self->page);
  lay_out_page (self);
  self->reveal.beat = KL_BEAT_READY;
  if (direction < 0)
    kl_reveal_finish (&self->reveal, get_working (self)->steps->len);
  kl_ink_overlay_clear (self->ink_overlay);
  show_heading (self);
  show_beat (self, direction);
  g_signal_connect_swapped (self->controller, "moved", G_CALLBACK (follow_run), self);
  g_signal_connect_swapped (self->controller, "edited", G_CALLBACK (follow_edit), self);
  /* By then the page has left Solve, whose problem is no longer the scene's. */
  g_signal_connect_swapped (self->controller, "explored", G_CALLBACK (follow_edit), self);
}

/* Another lesson can be called up in the middle of a deck, which then carries on from where it was. */
static void
follow_tab (KlSlidePresenter *self)
{
  if (self->page != NULL && self->page != kl_session_get_page (self->session))
    open_slide (self, -1, 0);
}

/* As when a deck is dropped on the screen. */
static void
follow_deck (KlSlidePresenter *self)
{
  if (self->page != NULL)
    open_slide (self, kl_session_get_deck (self->session)->position, 0);
}

/* From a scene that is no slide, either way leads back to the slide in hand. */
static void
open_neighbour (KlSlidePresenter *self, int direction, int arrival)
{
  const KlDeck *deck = kl_session_get_deck (self->session);
  int slide = self->slide >= 0 ? self->slide + direction : MAX (deck->position, 0);

  if (kl_deck_get_slide (deck, slide) != NULL)
    open_slide (self, slide, arrival);
}

void
kl_slide_presenter_move (KlSlidePresenter *self, int direction)
{
  if (kl_reveal_move (&self->reveal, direction, self->is_editing ? 0 : get_working (self)->steps->len))
    show_beat (self, direction);
  else
    open_neighbour (self, direction, direction);
}

void
kl_slide_presenter_skip (KlSlidePresenter *self, int direction)
{
  open_neighbour (self, direction, 0);
}

void
kl_slide_presenter_set_predicting (KlSlidePresenter *self, gboolean predicts)
{
  self->reveal = (KlReveal){ KL_BEAT_READY, predicts };
  show_beat (self, 0);
}

void
kl_slide_presenter_set_editing (KlSlidePresenter *self, gboolean editing)
{
  self->is_editing = editing;
  kl_ink_overlay_clear (self->ink_overlay);
  lay_out_page (self);
  place_working_area (self);
}

void
kl_slide_presenter_set_room (KlSlidePresenter *self, KlPoint room)
{
  self->room = room;
  place_working_area (self);
}

void
kl_slide_presenter_free (KlSlidePresenter *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_pointer (&self->working, kl_slide_working_free);
  g_free (self);
}

KlSlidePresenter *
kl_slide_presenter_new (KlSession *session, KlInkOverlay *ink_overlay, gboolean predicts)
{
  KlSlidePresenter *self = g_new0 (KlSlidePresenter, 1);
  const KlWindowParts *parts = kl_session_get_parts (session);
  const KlDeck *deck = kl_session_get_deck (session);

  self->session = session;
  self->main_area = parts->main_area;
  self->ink_overlay = ink_overlay;
  self->reveal.predicts = predicts;
  self->heading = kl_heading_new ();
  self->working_area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                     "css-classes", (const char *[]){ "slide-working", NULL }, NULL);
  kl_widget_set_name (self->working_area, _ ("Working"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->working_area), draw_working_area, self, NULL);
  gtk_box_append (parts->main_area, self->working_area);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (parts->header)), self->heading.box);
  open_slide (self, deck->slides->len > 0 ? MAX (deck->position, 0) : -1, 0);
  g_signal_connect_swapped (session, "notify::page", G_CALLBACK (follow_tab), self);
  g_signal_connect_swapped (self->session, "slide-shown", G_CALLBACK (follow_deck), self);
  return self;
}

void
kl_slide_presenter_end (KlSlidePresenter *self)
{
  release_page (self);
  gtk_box_remove (self->main_area, self->working_area);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->heading.box)), self->heading.box);
  kl_slide_presenter_free (self);
}
