#include "workspace/reading/parts.h"

static KlPart *
get_last (GArray *parts)
{
  return &g_array_index (parts, KlPart, parts->len - 1);
}

typedef struct
{
  GArray *parts;
  const char *outline;
  gboolean has_question; /* the last part has */
  gboolean is_waiting;   /* the last part is only what is said before the next question */
} Cutter;

/* One that opens the text and asks for no number is only a manner of speaking. */
static gboolean
is_question (const Cutter *cutter, KlStretch sentence, gboolean has_head, gboolean is_verbal)
{
  gboolean is_rhetorical = cutter->parts->len == 1 && (is_verbal || !has_head) && sentence.start == 0
                           && cutter->outline[sentence.end] != '\0';

  return !is_rhetorical
         && (has_head || is_verbal || kl_word_find ("QUESTION", cutter->outline, sentence, NULL));
}

static void
add_sentence (Cutter *cutter, KlStretch sentence, gboolean is_led_in)
{
  const char *outline = cutter->outline;
  gboolean is_lettered = g_str_has_prefix (outline + sentence.start, "¶");
  KlStretch verbal, head;
  gboolean has_head = kl_word_find ("HEAD", outline, sentence, &head);
  gboolean is_verbal = kl_word_find ("VERBAL", outline, sentence, &verbal)
                       && !kl_word_find ("ALSO_NUMERIC", outline, sentence, NULL)
                       && (!has_head || verbal.start <= head.start);
  gboolean asks =
      !is_led_in
      && (is_lettered ? has_head || is_verbal || kl_word_find ("QUESTION", outline, sentence, NULL)
                      : is_question (cutter, sentence, has_head, is_verbal));
  /* A quantity that follows a part with no number is for the next part. */
  gboolean gives_more =
      !is_lettered && !asks && get_last (cutter->parts)->kind == KL_PART_VERBAL
      && memchr (outline + sentence.start, '<', sentence.end - sentence.start) != NULL
      && kl_word_find ("HEAD", outline, (KlStretch){ sentence.end, (int) strlen (outline) }, NULL);

  if (!cutter->is_waiting
      && (is_lettered || gives_more || (asks && (cutter->has_question || cutter->parts->len == 1))))
    {
      g_array_append_val (cutter->parts, ((KlPart){ KL_PART_NUMERIC, sentence }));
      cutter->has_question = FALSE;
    }

  KlPart *part = get_last (cutter->parts);
  if (is_lettered)
    part->letter = (KlStretch){ sentence.start, sentence.start + (int) strlen ("¶") };
  if (asks && is_verbal)
    part->kind = KL_PART_VERBAL;
  part->stretch.end = sentence.end;
  cutter->has_question |= asks;
  cutter->is_waiting = (cutter->is_waiting || gives_more) && !is_lettered && !asks;
}

GArray *
kl_parts_find (const char *outline)
{
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (KlPart));
  int length = (int) strlen (outline);
  Cutter cutter = { parts, outline };

  g_array_set_size (parts, 1);
  for (KlStretch sentence = { 0 }, stop; sentence.end < length;)
    {
      int start = sentence.end,
          from = start + (g_str_has_prefix (outline + start, "¶") ? (int) strlen ("¶") : 0);

      sentence =
          (KlStretch){ start, kl_word_find ("STOP", outline, (KlStretch){ from, length }, &stop) ? stop.end
                                                                                                 : length };
      if (sentence.end - from >= (int) strlen ("¶")
          && g_str_has_prefix (outline + sentence.end - strlen ("¶"), "¶"))
        sentence.end -= (int) strlen ("¶");
      /* The "find" of "find (a) …" asks for nothing by itself. */
      add_sentence (&cutter, sentence,
                    parts->len == 1 && g_str_has_prefix (outline + sentence.end, "¶")
                        && kl_word_find ("LEAD_IN", outline, sentence, NULL));
    }
  return parts;
}

/* The earliest phrase in @rest for a kind of motion other than @kind; or NULL. */
static const char *
find_change (const char *outline, KlStretch rest, const char *kind, KlStretch *phrase)
{
  static const char *const kinds[] = { "SLOWING", "STEADY", "SPEEDING" };
  const char *next = NULL;
  KlStretch found;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i] != kind && kl_word_find (kinds[i], outline, rest, &found)
        && (next == NULL || found.start < phrase->start))
      {
        next = kinds[i];
        *phrase = found;
      }
  return next;
}

void
kl_stages_find (const char *outline, KlStretch opening, GArray *stages)
{
  KlStretch stage = opening, rest = opening, phrase = { 0 }, link;

  for (const char *kind = NULL, *next; (next = find_change (outline, rest, kind, &phrase)) != NULL;
       kind = next)
    {
      stage.end = phrase.start;
      for (KlStretch between = { rest.start, phrase.start }; kl_word_find ("LINK", outline, between, &link);
           between.start = link.end)
        stage.end = link.start;
      /* A steady speed that lasts for no time or distance is only how the next stage begins. */
      if (kind != NULL && kl_word_find ("EXTENT", outline, stage, NULL))
        {
          g_array_append_val (stages, stage);
          stage.start = stage.end;
        }
      rest.start = phrase.end;
    }
  stage.end = opening.end;
  g_array_append_val (stages, stage);
}

void
kl_legs_find (const char *outline, KlStretch opening, GArray *legs)
{
  KlStretch leg = opening, rest = opening, link;

  for (; kl_word_find ("LINK", outline, rest, &link); rest.start = link.end)
    if (kl_word_find ("WHOLE_LEG", outline, (KlStretch){ leg.start, link.start }, NULL)
        && kl_word_find ("WHOLE_LEG", outline, (KlStretch){ link.end, opening.end }, NULL))
      {
        g_array_append_val (legs, ((KlStretch){ leg.start, link.start }));
        leg.start = link.start;
      }
  g_array_append_val (legs, leg);
}
