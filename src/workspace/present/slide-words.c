#include "workspace/present/slide-words.h"

#include <glib/gi18n-lib.h>

#include "draw/shapes.h"
#include "workspace/deck/slide-text.h"

#define MARGIN 16
/* Around a slide of words alone. */
#define WIDE_MARGIN 56
/* In characters. A longer question is set smaller, to leave room for the scene. */
#define LONG_QUESTION 170
#define LONGEST_SUBTITLE 90
#define BULLET "- "
#define BULLET_INDENT 24
#define REASON_MARGIN ((KlPoint){ 22, 11 })

KlWordsStyle
kl_slide_words_get_style (const KlReveal *reveal)
{
  const KlDeckSlide *slide = reveal->slide;
  const char *second_line = strchr (slide->question, '\n');

  if (reveal->state != NULL || kl_deck_slide_get_choices (slide) != 0 || slide->timer > 0
      || slide->reason[0] != '\0')
    return KL_WORDS_HEADING;
  return g_utf8_strlen (slide->question, -1) <= LONGEST_SUBTITLE
                 && strstr (slide->question, "\n" BULLET) == NULL
                 && !g_str_has_prefix (slide->question, BULLET)
                 && (second_line == NULL || strchr (second_line + 1, '\n') == NULL)
             ? KL_WORDS_TITLE
             : KL_WORDS_TEXT;
}

/* With an ellipsis after @most_lines. */
static PangoLayout *
new_lines (const KlReveal *reveal, PangoContext *pango, const char *text, KlFont font, double size,
           double width, int most_lines)
{
  PangoLayout *layout = kl_slide_text_new_layout (pango, text, reveal->slide->has_math, font, size, width);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -most_lines);
  return layout;
}

static const char *
get_title (const KlReveal *reveal)
{
  return reveal->slide->title[0] != '\0' || reveal->state == NULL ? reveal->slide->title
                                                                  : _ (reveal->state->lesson->title);
}

static PangoLayout *
new_title (const KlReveal *reveal, PangoContext *pango, double width)
{
  KlWordsStyle style = kl_slide_words_get_style (reveal);

  if (style == KL_WORDS_HEADING)
    return new_lines (reveal, pango, get_title (reveal), KL_FONT_STRONG, 22, width - MARGIN, 2);
  return new_lines (reveal, pango, get_title (reveal), KL_FONT_STRONG, style == KL_WORDS_TITLE ? 42 : 30,
                    width - 2 * WIDE_MARGIN, style == KL_WORDS_TITLE ? 3 : 2);
}

double
kl_slide_title_measure (const KlReveal *reveal, PangoContext *pango, double width)
{
  g_autoptr (PangoLayout) title = new_title (reveal, pango, width);

  return kl_text_get_size (title).y + (kl_slide_words_get_style (reveal) == KL_WORDS_HEADING ? 6 : 16);
}

void
kl_draw_slide_title (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  g_autoptr (PangoLayout) title = new_title (reveal, canvas->pango, size.x);
  KlWordsStyle style = kl_slide_words_get_style (reveal);
  double rule = style == KL_WORDS_TITLE ? size.x / 2 - 36 : WIDE_MARGIN;

  if (style == KL_WORDS_HEADING)
    {
      kl_draw_layout (canvas, title, kl_point (MARGIN, 6), KL_INK_TEXT);
      return;
    }
  pango_layout_set_alignment (title, style == KL_WORDS_TITLE ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  kl_draw_layout (
      canvas, title,
      kl_point (WIDE_MARGIN, size.y - kl_text_get_size (title).y - (style == KL_WORDS_TITLE ? 22 : 16)),
      KL_INK_TEXT);
  if (get_title (reveal)[0] != '\0')
    kl_draw_box (canvas, (KlRect){ rule, size.y - 6, rule + 72, size.y - 1 }, 2.5, KL_INK_POSITION, 1);
}

char *
kl_slide_title_dup_text (const KlReveal *reveal)
{
  return kl_slide_text_style (get_title (reveal), reveal->slide->has_math, NULL);
}

static void
append_given (GString *line, PangoAttrList *attributes, const KlSlideGiven *given)
{
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
  g_autofree char *symbol = kl_text_style_symbol (given->symbol, styles);
  g_autoptr (GString) amount = g_string_new (given->amount);

  g_string_replace (amount, " ", "\u00a0", 0);
  g_string_append (line, line->len > 0 ? " \u2003" : "");
  pango_attr_list_splice (attributes, styles, (int) line->len, (int) strlen (symbol));
  g_string_append (line, symbol);
  if (given->amount == NULL)
    return;
  g_string_append (line, "\u00a0");
  /* Translators: follows a symbol such as θ; %s is an amount such as "30°". */
  g_string_append_printf (line, given->is_symbol ? _ ("(%s in the scene)") : "=\u00a0%s", amount->str);
}

/* All the givens where there is no question, and otherwise those that were changed. It may be empty. */
static char *
dup_givens (const KlReveal *reveal, PangoAttrList *attributes)
{
  const GArray *givens = reveal->working->givens;
  gboolean has_question = reveal->slide->question[0] != '\0';
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < givens->len && (!has_question || (reveal->is_changed && reveal->has_form)); i++)
    {
      const KlSlideGiven *given = &g_array_index (givens, KlSlideGiven, i);

      if (has_question && kl_slide_working_has_given (reveal->opening_working, given))
        continue;
      if (has_question && line->len == 0)
        /* Translators: the givens that were changed follow. */
        g_string_append (line, _ ("What if:"));
      append_given (line, attributes, given);
    }
  if (reveal->working->lands_first && !kl_reveal_is_asking (reveal) && reveal->editing != KL_EDITING_GIVENS)
    g_string_append_printf (line, " \u2003%s", reveal->working->results->str);
  return kl_text_dup_drawable (line->str);
}

/* These two are NULL where they have no text. */
static PangoLayout *
new_givens (const KlReveal *reveal, PangoContext *pango, double width)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *text = dup_givens (reveal, attributes);

  if (text[0] == '\0')
    return NULL;

  PangoLayout *layout = new_lines (reveal, pango, "", KL_FONT_PLAIN, 17, width - 2 * MARGIN, 7);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static PangoLayout *
new_question (const KlReveal *reveal, PangoContext *pango, double width)
{
  const char *question = reveal->slide->question;
  double size = (g_utf8_strlen (question, -1) > LONG_QUESTION ? 14 : 17) + (reveal->state == NULL ? 3 : 0);

  return question[0] != '\0' ? new_lines (reveal, pango, question, KL_FONT_PLAIN, size, width - 2 * MARGIN, 7)
                             : NULL;
}

static double
get_height (PangoLayout *layout)
{
  return layout != NULL ? kl_text_get_size (layout).y : 0;
}

double
kl_slide_question_measure (const KlReveal *reveal, PangoContext *pango, double width)
{
  g_autoptr (PangoLayout) question = new_question (reveal, pango, width),
                          givens = new_givens (reveal, pango, width);

  return get_height (question) + get_height (givens) + 9;
}

/* Each line is a paragraph, or an item of a list. Returns their height. */
static double
set_paragraphs (KlCanvas *canvas, const KlReveal *reveal, double font_size, double width, gboolean draws)
{
  g_auto (GStrv) lines = g_strsplit (reveal->slide->question, "\n", -1);
  double y = 24;

  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_item = g_str_has_prefix (*line, BULLET);
      double left = WIDE_MARGIN + (is_item ? BULLET_INDENT : 0);
      g_autoptr (PangoLayout) layout = kl_slide_text_new_layout (
          canvas->pango, *line + (is_item ? strlen (BULLET) : 0), reveal->slide->has_math, KL_FONT_PLAIN,
          font_size, width - left - WIDE_MARGIN);

      if (draws)
        kl_draw_layout (canvas, layout, kl_point (left, y), KL_INK_TEXT);
      if (draws && is_item)
        kl_draw_dot (canvas,
                     kl_point (WIDE_MARGIN + 6, y + pango_units_to_double (pango_layout_get_baseline (layout))
                                                    - 0.3 * font_size),
                     0.2 * font_size, KL_INK_POSITION);
      y += (**line != '\0' ? get_height (layout) : 0) + 0.6 * font_size;
    }
  return y;
}

static void
draw_paragraphs (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  double font_size = 24;

  while (font_size > KL_SMALL_TEXT + 1 && set_paragraphs (canvas, reveal, font_size, size.x, FALSE) > size.y)
    font_size -= 1;
  set_paragraphs (canvas, reveal, font_size, size.x, TRUE);
}

static void
draw_subtitle (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  g_autoptr (PangoLayout) layout = new_lines (reveal, canvas->pango, reveal->slide->question, KL_FONT_PLAIN,
                                              22, size.x - 2 * WIDE_MARGIN, 5);

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  kl_draw_layout (canvas, layout, kl_point (WIDE_MARGIN, 22), KL_INK_MUTED);
}

void
kl_draw_slide_question (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  KlWordsStyle style = kl_slide_words_get_style (reveal);

  if (style != KL_WORDS_HEADING)
    {
      (style == KL_WORDS_TITLE ? draw_subtitle : draw_paragraphs) (canvas, reveal, size);
      return;
    }

  g_autoptr (PangoLayout) question = new_question (reveal, canvas->pango, size.x);
  g_autoptr (PangoLayout) givens = new_givens (reveal, canvas->pango, size.x);
  if (question != NULL)
    kl_draw_layout (canvas, question, kl_point (MARGIN, 1), KL_INK_TEXT);
  if (givens != NULL)
    kl_draw_layout (canvas, givens, kl_point (MARGIN, 1 + get_height (question)),
                    question != NULL ? KL_INK_ASKED : KL_INK_TEXT);
  kl_draw_box (canvas, (KlRect){ 0, size.y - 1, size.x, size.y }, 0, KL_INK_TEXT, 0.3);
}

char *
kl_slide_question_dup_text (const KlReveal *reveal)
{
  g_autoptr (PangoAttrList) unused = pango_attr_list_new ();
  g_autofree char *question = kl_slide_text_style (reveal->slide->question, reveal->slide->has_math, NULL);
  g_autofree char *givens = dup_givens (reveal, unused);

  return g_strconcat (question, question[0] != '\0' && givens[0] != '\0' ? "\n" : "", givens, NULL);
}

/* On the baseline of the title's first line. Takes @text. */
static void
draw_at_right (KlCanvas *canvas, char *text, KlFont font, double font_size, double right)
{
  g_autofree char *taken = text;
  g_autoptr (PangoLayout) layout = kl_text_new_layout (canvas->pango, NULL, taken, font, font_size);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  kl_draw_layout (canvas, layout,
                  kl_point (right - kl_text_get_size (layout).x,
                            28 - pango_units_to_double (pango_layout_get_baseline (layout))),
                  KL_INK_TEXT);
}

char *
kl_slide_status_dup_text (const KlReveal *reveal)
{
  if (kl_reveal_is_asking (reveal))
    return g_strdup (reveal->beat.kind == KL_BEAT_FORCE || kl_reveal_get_choices (reveal) != 0
                         ? ""
                         : _ ("Your prediction?"));

  KlFrame frame = kl_lesson_state_get_frame (reveal->state);
  return frame.t > 0 && !reveal->state->lesson->frame (&frame).is_diagram
             ? kl_kind_format (KL_KIND_TIME, frame.t, reveal->state->notation)
             : g_strdup ("");
}

void
kl_draw_slide_status (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  draw_at_right (canvas, kl_slide_status_dup_text (reveal), KL_FONT_STRONG, 16, size.x - 4);
}

char *
kl_slide_place_dup_text (const KlReveal *reveal)
{
  /* Translators: the number of a slide, and how many there are. */
  return reveal->n_places > 0 ? g_strdup_printf (_ ("%u of %u"), reveal->place + 1, reveal->n_places)
                              : g_strdup ("");
}

void
kl_draw_slide_place (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  draw_at_right (canvas, kl_slide_place_dup_text (reveal), KL_FONT_PLAIN,
                 reveal->n_places < 100 ? 14 : KL_SMALL_TEXT, size.x - (reveal->n_places < 100 ? MARGIN : 4));
}

/* As large as fits in @most. */
static PangoLayout *
new_reason (const KlReveal *reveal, PangoContext *pango, KlPoint most)
{
  double height = most.y - 2 * REASON_MARGIN.y;

  for (int size = 17;; size--)
    {
      PangoLayout *layout =
          kl_slide_text_new_layout (pango, reveal->slide->reason, reveal->slide->has_math, KL_FONT_PLAIN,
                                    MAX (size, KL_SMALL_TEXT), most.x - REASON_MARGIN.x - MARGIN);

      if (get_height (layout) <= height + 0.01)
        return layout;
      if (size < KL_SMALL_TEXT)
        {
          pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
          pango_layout_set_height (layout, pango_units_from_double (MAX (height, 1)));
          return layout;
        }
      g_object_unref (layout);
    }
}

double
kl_slide_reason_measure (const KlReveal *reveal, PangoContext *pango, KlPoint most)
{
  g_autoptr (PangoLayout) layout = new_reason (reveal, pango, most);

  return get_height (layout) + 2 * REASON_MARGIN.y;
}

void
kl_draw_slide_reason (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  g_autoptr (PangoLayout) layout = new_reason (reveal, canvas->pango, size);

  kl_draw_box (canvas, (KlRect){ 0, 0, size.x, size.y }, 0, KL_INK_VELOCITY, 0.09);
  kl_draw_box (canvas, (KlRect){ 8, REASON_MARGIN.y, 12, size.y - REASON_MARGIN.y }, 2, KL_INK_VELOCITY, 1);
  kl_draw_layout (canvas, layout, REASON_MARGIN, KL_INK_TEXT);
}

char *
kl_slide_reason_dup_text (const KlReveal *reveal)
{
  return kl_slide_text_style (reveal->slide->reason, reveal->slide->has_math, NULL);
}
