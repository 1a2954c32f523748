#include "workspace/present/beat-layout.h"

#include "draw/shapes.h"
#include "workspace/present/choices-figure.h"
#include "workspace/present/slide-figures.h"
#include "workspace/present/slide-words.h"

#define STATUS_WIDTH 150
#define PLACE_WIDTH 74
#define PROMPT_HEIGHT 46
#define GIVENS_WIDTH 290
/* Shares of the screen's width. */
#define CHOICES_SHARE 0.42
#define DIAGRAM_SHARE 0.3
/* A scene with less height than this is left out beside a diagram and its working. */
#define LEAST_SCENE 130
/* A screen narrower than this has no room for both the parameters and the plots. */
#define WIDE_ASPECT 1.5

/* These take a strip off one side of *@rest. */
static KlRect
cut_top (KlRect *rest, double height)
{
  KlRect strip = *rest;

  strip.bottom = rest->top = MIN (ceil (rest->top + height), rest->bottom);
  return strip;
}

static KlRect
cut_bottom (KlRect *rest, double height)
{
  KlRect strip = *rest;

  strip.top = rest->bottom = MAX (floor (rest->bottom - height), rest->top);
  return strip;
}

static KlRect
cut_right (KlRect *rest, double width)
{
  KlRect strip = *rest;

  strip.left = rest->right = MAX (round (rest->right - width), rest->left);
  return strip;
}

static void
place_words_alone (KlBeatLayout *layout, const KlReveal *reveal, PangoContext *pango, KlRect rest)
{
  KlRect top = cut_top (&rest, 36);

  layout->of[KL_PART_PLACE] = cut_right (&top, PLACE_WIDTH);
  layout->of[KL_PART_TITLE] = cut_top (&rest, kl_slide_words_get_style (reveal) == KL_WORDS_TITLE
                                                  ? 0.47 * (rest.bottom - rest.top)
                                                  : kl_slide_title_measure (reveal, pango, rest.right));
  layout->of[KL_PART_QUESTION] = rest;
}

static void
place_heading (KlBeatLayout *layout, const KlReveal *reveal, PangoContext *pango, KlRect *rest)
{
  double place = reveal->n_places > 0 ? PLACE_WIDTH : 12, status = reveal->state != NULL ? STATUS_WIDTH : 0;
  KlRect row = cut_top (rest, kl_slide_title_measure (reveal, pango, rest->right - place - status));

  layout->of[KL_PART_PLACE] = cut_right (&row, place);
  layout->of[KL_PART_STATUS] = cut_right (&row, status);
  layout->of[KL_PART_TITLE] = row;
  layout->of[KL_PART_QUESTION] = cut_top (rest, kl_slide_question_measure (reveal, pango, rest->right));
}

static gboolean
shows_choices (const KlReveal *reveal)
{
  return kl_reveal_get_choices (reveal) != 0
         && (reveal->beat.kind <= KL_BEAT_VOTE || reveal->beat.kind == KL_BEAT_ANSWER);
}

/* Choices keep their place from the question to the answer. A scene that is itself a page of working needs
 * the whole width. */
static gboolean
shows_scene (const KlReveal *reveal, gboolean is_asking)
{
  if (reveal->state == NULL || (shows_choices (reveal) && reveal->state->lesson->plays_working))
    return FALSE;
  return reveal->slide->prediction.scene != KL_PREDICT_NO_SCENE
         || !(is_asking || (shows_choices (reveal) && reveal->beat.kind == KL_BEAT_ANSWER));
}

static void
place_choices (KlBeatLayout *layout, const KlReveal *reveal, PangoContext *pango, KlRect *rest,
               gboolean has_picture)
{
  KlBeatKind kind = reveal->beat.kind;
  gboolean has_choices = shows_choices (reveal);
  KlRect column = has_choices && has_picture ? cut_right (rest, CHOICES_SHARE * rest->right) : (KlRect){ 0 };

  if (kind == KL_BEAT_ANSWER && reveal->slide->reason[0] != '\0')
    layout->of[KL_PART_REASON] = cut_bottom (
        rest, kl_slide_reason_measure (reveal, pango,
                                       kl_point (rest->right - rest->left, (rest->bottom - rest->top) / 2)));
  if (has_choices)
    {
      column = has_picture ? column : *rest;
      layout->of[KL_PART_PROMPT] = cut_top (&column, PROMPT_HEIGHT);
      layout->of[KL_PART_CHOICES] = column;
    }
  else if (kind <= KL_BEAT_TIMER && kl_reveal_count (reveal, KL_BEAT_TIMER) > 0)
    layout->of[KL_PART_PROMPT] = cut_bottom (rest, PROMPT_HEIGHT);
}

static KlFraming
get_framing (const KlReveal *reveal)
{
  KlFrame frame = kl_lesson_state_get_frame (reveal->state);

  return reveal->state->lesson->frame (&frame);
}

static KlRect
cut_working (const KlReveal *reveal, KlRect *rest)
{
  KlPoint room = kl_beat_rect_get_size (*rest);
  KlPoint size = kl_slide_working_choose_size (reveal->working, get_framing (reveal), room);

  return size.x < room.x ? cut_right (rest, size.x) : cut_bottom (rest, size.y);
}

/* Whether the working would squeeze the lesson's own diagram out of the scene. */
static gboolean
loses_diagram (const KlReveal *reveal, KlRect rest)
{
  KlCardPlace card = get_framing (reveal).card;

  if (card == KL_CARD_NONE || reveal->editing != KL_EDITING_NOTHING
      || kl_slide_working_count_forces (reveal->working) == 0)
    return FALSE;
  cut_working (reveal, &rest);

  KlRect padding = kl_card_pad (card, rest, (KlRect){ 0 });
  return padding.top == 0 && padding.right == 0;
}

/* Returns whether room is left for the scene. */
static gboolean
place_working (KlBeatLayout *layout, const KlReveal *reveal, KlRect *rest, gboolean has_picture)
{
  KlBeatKind kind = reveal->beat.kind;
  gboolean has_diagram = kl_reveal_builds_diagram (reveal)
                             ? kind >= KL_BEAT_FORCE && kind != KL_BEAT_ANSWER
                             : kind == KL_BEAT_STEP && loses_diagram (reveal, *rest);

  if (has_diagram)
    layout->of[KL_PART_DIAGRAM] = cut_right (rest, (has_picture ? DIAGRAM_SHARE : 1) * rest->right);
  if (kind != KL_BEAT_STEP)
    return TRUE;

  KlRect whole = *rest;
  layout->of[KL_PART_WORKING] = cut_working (reveal, rest);
  if (!has_diagram || rest->bottom - rest->top >= LEAST_SCENE)
    return TRUE;
  layout->of[KL_PART_WORKING] = whole;
  return FALSE;
}

static gboolean
hides_plots (const KlBeatLayout *layout, const KlReveal *reveal, KlPoint room)
{
  if (reveal->beat.kind == KL_BEAT_STEP
      || (reveal->editing != KL_EDITING_NOTHING && room.x <= WIDE_ASPECT * room.y))
    return TRUE;
  if (kl_reveal_is_asking (reveal) && !reveal->slide->prediction.has_blank_graphs)
    return TRUE;
  return kl_beat_layout_has (layout, KL_PART_CHOICES) || kl_beat_layout_has (layout, KL_PART_GRAPH)
         || (kl_beat_layout_has (layout, KL_PART_DIAGRAM) && reveal->state->view.graphs.n_chosen != 1);
}

KlBeatLayout
kl_beat_layout_new (const KlReveal *reveal, PangoContext *pango, KlPoint room)
{
  KlBeatLayout layout = { 0 };
  KlRect rest = { 0, 0, room.x, room.y };

  if (kl_slide_words_get_style (reveal) != KL_WORDS_HEADING)
    {
      place_words_alone (&layout, reveal, pango, rest);
      return layout;
    }

  gboolean is_answer = reveal->beat.kind == KL_BEAT_ANSWER;
  /* Other givens ask the same question again. Only the scene's own parameters need it in view. */
  gboolean is_asking = kl_reveal_is_asking (reveal) && reveal->editing != KL_EDITING_PARAMETERS;
  gboolean has_graph = (is_asking || is_answer) && kl_slide_graph_exists (reveal);
  gboolean has_scene = shows_scene (reveal, is_asking) && !(is_answer && has_graph);

  place_heading (&layout, reveal, pango, &rest);
  if (reveal->editing == KL_EDITING_GIVENS)
    {
      layout.of[KL_PART_GIVENS] = rest;
      rest = cut_right (&layout.of[KL_PART_GIVENS], rest.right - GIVENS_WIDTH);
    }
  place_choices (&layout, reveal, pango, &rest, has_scene || has_graph);
  if (reveal->state == NULL)
    return layout;
  has_scene &= place_working (&layout, reveal, &rest, has_scene || has_graph);
  if (has_graph)
    layout.of[KL_PART_GRAPH] = has_scene ? cut_bottom (&rest, (rest.bottom - rest.top) / 2) : rest;
  if (has_scene)
    layout.of[KL_PART_SCENE] = rest;
  layout.hides_plots = hides_plots (&layout, reveal, room);
  return layout;
}

static void
draw_working (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  kl_slide_working_draw (reveal->working, reveal->beat.index + 1, canvas, size);
}

static char *
dup_working (const KlReveal *reveal)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i <= reveal->beat.index && i < reveal->working->steps->len; i++)
    g_ptr_array_add (shown, reveal->working->steps->pdata[i]);
  return kl_working_to_text (shown);
}

static const struct
{
  void (*draw) (KlCanvas *canvas, const KlReveal *reveal, KlPoint size);
  char *(*dup_text) (const KlReveal *reveal);
} parts[KL_N_DRAWN_PARTS] = {
  [KL_PART_TITLE] = { kl_draw_slide_title, kl_slide_title_dup_text },
  [KL_PART_STATUS] = { kl_draw_slide_status, kl_slide_status_dup_text },
  [KL_PART_PLACE] = { kl_draw_slide_place, kl_slide_place_dup_text },
  [KL_PART_QUESTION] = { kl_draw_slide_question, kl_slide_question_dup_text },
  [KL_PART_GRAPH] = { kl_draw_slide_graph, kl_slide_graph_dup_text },
  [KL_PART_PROMPT] = { kl_draw_slide_prompt, kl_slide_prompt_dup_text },
  [KL_PART_CHOICES] = { kl_draw_slide_choices, kl_slide_choices_dup_text },
  [KL_PART_REASON] = { kl_draw_slide_reason, kl_slide_reason_dup_text },
  [KL_PART_DIAGRAM] = { kl_draw_slide_diagram, kl_slide_diagram_dup_text },
  [KL_PART_WORKING] = { draw_working, dup_working },
};

void
kl_draw_beat_part (KlCanvas *canvas, const KlReveal *reveal, KlBeatPart part, KlRect rect)
{
  KlPoint size = kl_beat_rect_get_size (rect);
  gboolean is_below = part == KL_PART_REASON || (part == KL_PART_WORKING && rect.left == 0);

  canvas->camera.area = (KlRect){ 0, 0, size.x, size.y };
  canvas->least_text = KL_SMALL_TEXT;
  kl_draw_box (canvas, canvas->camera.area, 0, KL_INK_PAPER, 1);
  parts[part].draw (canvas, reveal, size);
  /* A line parts each from what lies before it. */
  if (part > KL_PART_QUESTION && rect.left > 0)
    kl_draw_box (canvas, (KlRect){ 0, 0, 1, size.y }, 0, KL_INK_TEXT, 0.3);
  if (is_below)
    kl_draw_box (canvas, (KlRect){ 0, 0, size.x, 1 }, 0, KL_INK_TEXT, 0.3);
}

char *
kl_beat_part_dup_text (const KlReveal *reveal, KlBeatPart part)
{
  return parts[part].dup_text (reveal);
}
