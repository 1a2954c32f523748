#include "app/deck/deck-controller.h"

#include "app/practise/practise.h"
#include "app/widgets/widgets.h"

struct _KlLecture
{
  GObject parent_instance;

  KlWindow *window;
  KlDeck *deck;
  char *offered; /* the exercises that Practise has, as text */
};

G_DEFINE_FINAL_TYPE (KlLecture, kl_lecture, G_TYPE_OBJECT)

KlMoment *
kl_lesson_page_capture (KlLessonPage *page)
{
  return kl_moment_capture (kl_desk_get_bench (kl_lesson_page_get_desk (page)),
                            kl_lesson_page_get_question (page));
}

gboolean
kl_window_show_moment (KlWindow *window, const KlMoment *moment, GError **error)
{
  KlLessonPage *page = kl_window_show_lesson (window, moment->lesson);
  KlDesk *desk = kl_lesson_page_get_desk (page);
  KlSolvePanel *panel =
      moment->solvable != NULL ? kl_lesson_page_show_solvable (page, moment->solvable) : NULL;

  if (panel == NULL)
    kl_lesson_page_show_mode (page, "explore");
  kl_pointer_release (kl_desk_get_pointer (desk));
  kl_pointer_deselect (kl_desk_get_pointer (desk));

  gboolean is_shown = kl_moment_show (moment, kl_desk_get_bench (desk),
                                      panel != NULL ? kl_solve_panel_get_question (panel) : NULL, error);
  if (panel != NULL)
    kl_solve_panel_show (panel);
  else
    kl_desk_update (desk);
  return is_shown;
}

KlWindow *
kl_lecture_get_window (KlLecture *self)
{
  return self->window;
}

KlDeck *
kl_lecture_get_deck (KlLecture *self)
{
  return self->deck;
}

const KlDeckSlide *
kl_lecture_get_slide (KlLecture *self)
{
  return kl_deck_get_slide (self->deck, self->deck->position);
}

int
kl_lecture_get_position (KlLecture *self)
{
  return self->deck->position;
}

int
kl_lecture_count (KlLecture *self)
{
  return (int) self->deck->slides->len;
}

gboolean
kl_lecture_show (KlLecture *self, int index)
{
  const KlDeckSlide *slide = kl_deck_get_slide (self->deck, index);
  g_autoptr (GError) error = NULL;

  if (slide == NULL)
    return FALSE;
  self->deck->position = index;
  if (!kl_window_show_moment (self->window, slide->moment, &error))
    kl_widget_toast (GTK_WIDGET (self->window), error->message);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "slide-shown");
  return TRUE;
}

gboolean
kl_lecture_go (KlLecture *self, int direction)
{
  return kl_lecture_show (self, self->deck->position + direction);
}

/* Only when they change, so that renaming a slide does not disturb someone's practice. */
static void
offer_exercises (KlLecture *self)
{
  const GPtrArray *templates = self->deck->templates;
  g_autoptr (GPtrArray) groups = kl_key_text_new ();

  for (guint i = 0; i < templates->len; i++)
    g_ptr_array_add (groups, kl_template_write (templates->pdata[i]));

  g_autofree char *text = kl_key_text_write (groups);
  if (g_str_equal (text, self->offered))
    return;
  g_free (self->offered);
  self->offered = g_steal_pointer (&text);
  kl_practise_set_templates (self->window, templates->len > 0 ? templates : NULL);
  g_signal_emit_by_name (self, "exercises-changed");
}

void
kl_lecture_update (KlLecture *self)
{
  offer_exercises (self);
  g_signal_emit_by_name (self, "changed");
}

void
kl_lecture_set_deck (KlLecture *self, KlDeck *deck)
{
  kl_deck_free (self->deck);
  self->deck = deck;
  kl_lecture_update (self);
}

static void
kl_lecture_finalize (GObject *object)
{
  kl_deck_free (KL_LECTURE (object)->deck);
  g_free (KL_LECTURE (object)->offered);
  G_OBJECT_CLASS (kl_lecture_parent_class)->finalize (object);
}

static void
kl_lecture_class_init (KlLectureClass *class)
{
  static const char *const signals[] = { "slide-shown", "changed", "exercises-changed" };

  G_OBJECT_CLASS (class)->finalize = kl_lecture_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], KL_TYPE_LECTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_lecture_init (KlLecture *self)
{
  self->deck = kl_deck_new ();
  self->offered = g_strdup ("");
}

KlLecture *
kl_lecture_get (KlWindow *window)
{
  KlLecture *self = g_object_get_data (G_OBJECT (window), "lecture");

  if (self == NULL)
    {
      self = g_object_new (KL_TYPE_LECTURE, NULL);
      self->window = window;
      g_object_set_data_full (G_OBJECT (window), "lecture", self, g_object_unref);
    }
  return self;
}
