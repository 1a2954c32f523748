#include "workspace/reading/parts.h"

static KlPart *
get_last (GArray *parts)
{
  return &g_array_index (parts, KlPart, parts->len - 1);
}

static void
add_sentence (GArray *parts, const char *outline, KlStretch sentence, gboolean is_led_in,
              gboolean *has_question)
{
  gboolean is_lettered = g_str_has_prefix (outline + sentence.start, "¶");
  KlStretch verbal, head;
  gboolean has_head = kl_word_find ("HEAD", outline, sentence, &head);
  gboolean is_verbal = kl_word_find ("VERBAL", outline, sentence, &verbal)
                       && !kl_word_find ("ALSO_NUMERIC", outline, sentence, NULL)
                       && (!has_head || verbal.start <= head.start);
  gboolean is_question =
      !is_led_in && (has_head || is_verbal || kl_word_find ("QUESTION", outline, sentence, NULL));

  if (is_lettered || (is_question && (*has_question || parts->len == 1)))
    {
      g_array_append_val (parts, ((KlPart){ KL_PART_NUMERIC, sentence, is_lettered }));
      *has_question = FALSE;
    }
  if (is_question && is_verbal)
    get_last (parts)->kind = KL_PART_VERBAL;
  *has_question |= is_question;
  get_last (parts)->stretch.end = sentence.end;
}

GArray *
kl_parts_find (const char *outline)
{
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (KlPart));
  int length = (int) strlen (outline);
  gboolean has_question = FALSE;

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
      add_sentence (parts, outline, sentence,
                    parts->len == 1 && g_str_has_prefix (outline + sentence.end, "¶")
                        && kl_word_find ("LEAD_IN", outline, sentence, NULL),
                    &has_question);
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
