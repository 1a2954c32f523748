#include "app/present/slide-presenter.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-controller.h"
#include "app/lesson/scene-view.h"
#include "app/present/heading.h"
#include "app/widgets/widgets.h"
#include "workspace/present/reveal.h"

/* A screen narrower than this has no room for both the parameters and the plots. */
#define WIDE_ASPECT 1.5
/* The line between the scene and the working. */
#define BORDER 1

struct _KlShowing
{
  GObject parent_instance;

  KlWindow *window;
  KlLecture *lecture;
  KlWindowParts parts;
  KlChalk *chalk;
  KlHeading heading;
  GtkWidget *board; /* draws the working */
  KlPoint room;

  KlLessonPage *page;
  KlDesk *desk;
  int slide; /* -1 for a scene that is no slide */
  KlReveal reveal;
  KlLectureWorking *working; /* NULL from an edit until it is next needed */
  gboolean is_editing;
  gboolean is_busy; /* the changes to the desk are its own */
};

G_DEFINE_FINAL_TYPE (KlShowing, kl_showing, G_TYPE_OBJECT)

static const KlLectureWorking *
get_working (KlShowing *self)
{
  if (self->working == NULL)
    self->working =
        kl_lecture_working_new (kl_desk_get_bench (self->desk), kl_lesson_page_get_question (self->page));
  return self->working;
}

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlShowing *self = data;
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_scene_view_get_theme (TRUE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  kl_lecture_working_draw (get_working (self), kl_reveal_count_steps (&self->reveal), &canvas,
                           kl_point (width, height));
}

static void
place_board (KlShowing *self)
{
  KlBench *bench = kl_desk_get_bench (self->desk);
  const GPtrArray *steps = get_working (self)->steps;
  guint n_shown = self->is_editing ? 0 : MIN (kl_reveal_count_steps (&self->reveal), steps->len);
  KlFrame frame = kl_bench_get_frame (bench);

  bench->view.hides_plots = n_shown > 0 || (self->is_editing && self->room.x <= WIDE_ASPECT * self->room.y);
  /* The scene is about to move from under the ink. */
  if (gtk_widget_get_visible (self->board) != (n_shown > 0))
    kl_chalk_clear (self->chalk);
  gtk_widget_set_visible (self->board, n_shown > 0);
  if (n_shown == 0)
    return;

  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  for (guint i = 0; i < n_shown; i++)
    g_ptr_array_add (shown, steps->pdata[i]);

  g_autofree char *text = kl_working_to_text (shown);
  KlPoint room = { self->room.x, MAX (self->room.y - kl_heading_measure (&self->heading, self->room.x), 0) };
  KlPoint size = kl_lecture_working_choose_size (self->working, bench->lesson->frame (&frame), room);
  gboolean is_beside = size.x < room.x;

  kl_widget_set_description (self->board, text);
  kl_widget_set_class (self->board, "beside", is_beside);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->parts.stage),
                                  is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (self->board, is_beside ? (int) size.x + BORDER : -1,
                               is_beside ? -1 : (int) size.y + BORDER);
  gtk_widget_queue_draw (self->board);
}

static void
show_heading (KlShowing *self)
{
  const char *title = _ (kl_desk_get_bench (self->desk)->lesson->title), *question = NULL;
  const KlDeckSlide *slide = self->slide >= 0 ? kl_lecture_get_slide (self->lecture) : NULL;

  if (slide != NULL)
    {
      title = slide->title[0] != '\0' ? slide->title : title;
      question = slide->question;
    }
  kl_heading_show (&self->heading, title, question, get_working (self));
  kl_heading_show_place (&self->heading, self->slide,
                         self->slide >= 0 ? kl_lecture_count (self->lecture) : 0);
}

static void
conceal (KlShowing *self)
{
  KlBench *bench = kl_desk_get_bench (self->desk);

  self->is_busy = TRUE;
  kl_desk_set_hiding (self->desk, KL_PANEL_PRESENTER,
                      (kl_reveal_hides_results (&self->reveal) ? KL_HIDE_RESULTS : 0)
                          | (kl_reveal_hides_future (&self->reveal, bench) ? KL_HIDE_FUTURE : 0));
  self->is_busy = FALSE;
  kl_heading_show_status (&self->heading, bench);
}

static void
show_beat (KlShowing *self, int direction)
{
  self->is_busy = TRUE;
  kl_pointer_deselect (kl_desk_get_pointer (self->desk));
  kl_reveal_cue (&self->reveal, kl_desk_get_bench (self->desk), direction, g_get_monotonic_time ());
  place_board (self);
  kl_desk_update_solved (self->desk);
  conceal (self);
}

/* Playing by any other means than the next key reveals the scene just the same. */
static void
follow_run (KlShowing *self)
{
  if (self->is_busy)
    return;
  if (self->reveal.beat == KL_BEAT_READY && kl_desk_get_bench (self->desk)->player.is_playing)
    self->reveal.beat = KL_BEAT_PLAY;
  conceal (self);
}

static void
follow_edit (KlShowing *self)
{
  if (self->is_busy)
    return;
  g_clear_pointer (&self->working, kl_lecture_working_free);
  show_heading (self);
  /* Some lessons play at every edit, which would end the guessing. */
  if (kl_reveal_hides_results (&self->reveal))
    show_beat (self, 0);
  else
    place_board (self);
}

static void
release_page (KlShowing *self)
{
  if (self->page == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->desk, self);
  g_clear_pointer (&self->working, kl_lecture_working_free);
  kl_desk_get_bench (self->desk)->view.hides_plots = FALSE;
  kl_lesson_page_set_layout (g_steal_pointer (&self->page), KL_PAGE_AT_DESK);
}

static void
lay_out_page (KlShowing *self)
{
  kl_lesson_page_set_layout (self->page, self->is_editing ? KL_PAGE_PROJECTED_EDITING : KL_PAGE_PROJECTED);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/* Slide -1 is whatever the window shows. Going backwards, a slide opens at its last beat. */
static void
open_slide (KlShowing *self, int slide, int direction)
{
  release_page (self);
  self->slide = slide;
  if (slide >= 0)
    kl_lecture_show (self->lecture, slide);
  self->page = kl_window_get_page (self->window);
  self->desk = kl_lesson_page_get_desk (self->page);
  lay_out_page (self);
  self->reveal.beat = KL_BEAT_READY;
  if (direction < 0)
    kl_reveal_finish (&self->reveal, get_working (self)->steps->len);
  kl_chalk_clear (self->chalk);
  show_heading (self);
  show_beat (self, direction);
  kl_desk_follow (self->desk, "moved", G_CALLBACK (follow_run), self);
  kl_desk_follow (self->desk, "edited", G_CALLBACK (follow_edit), self);
  /* By then the page has left Solve, whose problem is no longer the scene's. */
  kl_desk_follow (self->desk, "explored", G_CALLBACK (follow_edit), self);
}

static gboolean
has_slide (KlShowing *self, int slide)
{
  return slide >= 0 && slide < kl_lecture_count (self->lecture);
}

/* Another lesson can be called up in the middle of a deck, which then carries on from where it was. */
static void
follow_tab (KlShowing *self)
{
  if (self->page != NULL && self->page != kl_window_get_page (self->window))
    open_slide (self, -1, 0);
}

/* As when a deck is dropped on the screen. */
static void
follow_deck (KlShowing *self)
{
  if (self->page != NULL)
    open_slide (self, kl_lecture_get_position (self->lecture), 0);
}

static int
find_neighbour (KlShowing *self, int direction)
{
  return self->slide >= 0 ? self->slide + direction : MAX (kl_lecture_get_position (self->lecture), 0);
}

void
kl_showing_move (KlShowing *self, int direction)
{
  if (kl_reveal_move (&self->reveal, direction, self->is_editing ? 0 : get_working (self)->steps->len))
    show_beat (self, direction);
  else if (has_slide (self, find_neighbour (self, direction)))
    open_slide (self, find_neighbour (self, direction), direction);
}

void
kl_showing_skip (KlShowing *self, int direction)
{
  if (has_slide (self, find_neighbour (self, direction)))
    open_slide (self, find_neighbour (self, direction), 0);
}

void
kl_showing_set_predicting (KlShowing *self, gboolean predicts)
{
  self->reveal = (KlReveal){ KL_BEAT_READY, predicts };
  show_beat (self, 0);
}

void
kl_showing_set_editing (KlShowing *self, gboolean editing)
{
  self->is_editing = editing;
  kl_chalk_clear (self->chalk);
  lay_out_page (self);
  place_board (self);
}

void
kl_showing_set_room (KlShowing *self, KlPoint room)
{
  self->room = room;
  place_board (self);
}

static void
kl_showing_finalize (GObject *object)
{
  g_clear_pointer (&KL_SHOWING (object)->working, kl_lecture_working_free);
  G_OBJECT_CLASS (kl_showing_parent_class)->finalize (object);
}

static void
kl_showing_class_init (KlShowingClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_showing_finalize;
}

static void
kl_showing_init (KlShowing *self)
{
}

KlShowing *
kl_showing_new (KlWindow *window, const KlWindowParts *parts, KlChalk *chalk, gboolean predicts)
{
  KlShowing *self = g_object_new (KL_TYPE_SHOWING, NULL);
  int first = MAX (kl_lecture_get_position (kl_lecture_get (window)), 0);

  self->window = window;
  self->lecture = kl_lecture_get (window);
  self->parts = *parts;
  self->chalk = chalk;
  self->reveal.predicts = predicts;
  self->heading = kl_heading_new ();
  self->board = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                              "css-classes", (const char *[]){ "slide-working", NULL }, NULL);
  kl_widget_set_name (self->board, _ ("Working"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->board), draw_board, self, NULL);
  gtk_box_append (parts->stage, self->board);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (parts->header)), self->heading.box);
  open_slide (self, has_slide (self, first) ? first : -1, 0);
  g_signal_connect_object (parts->tabs, "notify::visible-child", G_CALLBACK (follow_tab), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->lecture, "slide-shown", G_CALLBACK (follow_deck), self, G_CONNECT_SWAPPED);
  return self;
}

void
kl_showing_end (KlShowing *self)
{
  release_page (self);
  gtk_box_remove (self->parts.stage, self->board);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->heading.box)), self->heading.box);
  g_object_unref (self);
}
