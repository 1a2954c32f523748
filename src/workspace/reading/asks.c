#include "workspace/reading/asks.h"

static KlStretch
skip_word (const char *name, const char *outline, KlStretch stretch)
{
  KlStretch found;

  return kl_cue_find (kl_cues_get_word (name), outline, stretch, TRUE, &found)
             ? (KlStretch){ found.end, stretch.end }
             : stretch;
}

static KlAsk
read_clause (const char *outline, KlStretch clause, const KlCue *set_up)
{
  const GPtrArray *cues = kl_cues_get (KL_CUE_ASK);
  KlStretch rest = skip_word ("FILLER", outline, clause);
  KlAsk ask = { clause };
  guint i = 0;

  while (i < cues->len
         && !(kl_cue_holds_in (cues->pdata[i], set_up)
              && kl_cue_find (cues->pdata[i], outline, rest, TRUE, &ask.words)))
    i++;
  if (i < cues->len && !g_str_equal (((KlCue *) cues->pdata[i])->meaning, "?"))
    ask.meaning = ((KlCue *) cues->pdata[i])->meaning;
  else
    kl_word_find ("FEW_WORDS", outline, rest, &ask.words);
  return ask;
}

/* Where the next thing that is asked for starts, within the same sentence or a later one. */
static gboolean
find_next (const char *outline, KlStretch rest, KlStretch *lead)
{
  KlStretch sentence = rest, join;
  gboolean has_head = kl_word_find ("HEAD", outline, rest, lead);

  if (kl_word_find ("STOP", outline, rest, &join))
    sentence.end = join.start;
  if (!kl_word_find ("JOIN", outline, sentence, &join) || (has_head && lead->start <= join.end))
    return has_head;
  *lead = join;
  return TRUE;
}

static void
add_ask (GArray *asks, const char *outline, const KlPart *part, KlAsk ask)
{
  KlStretch rest = ask.clause;

  if (!kl_word_find ("WANTED_UNIT", outline, rest, &ask.unit)
      && kl_word_find ("ANSWER_IN", outline, part->stretch, &rest))
    kl_word_find ("WANTED_UNIT", outline, (KlStretch){ rest.start, part->stretch.end }, &ask.unit);
  g_array_append_val (asks, ask);
  while (ask.unit.end > 0
         && kl_cue_find (kl_cues_get_word ("FURTHER_UNIT"), outline,
                         (KlStretch){ ask.unit.end, part->stretch.end }, TRUE, &ask.unit))
    g_array_append_val (asks, ask);
}

static GArray *
list_own (const char *outline, const KlPart *part, const KlCue *set_up)
{
  GArray *asks = g_array_new (FALSE, FALSE, sizeof (KlAsk));
  KlStretch rest = part->stretch, lead = { 0 }, stop;

  /* A part may carry on the sentence that leads into it, as in "Find (a) the time". */
  if (kl_word_find ("HEAD", outline, rest, &lead)
      && !kl_cue_find (kl_cues_get_word ("CARRIES_ON"), outline, rest, TRUE, NULL))
    rest.start = lead.end;
  else
    rest = skip_word ("PART_START", outline, rest);
  for (gboolean has_more = TRUE; has_more; rest.start = lead.end)
    {
      KlStretch clause = rest, after = skip_word ("FIRST_WORDS", outline, rest);

      has_more = after.start > rest.start && find_next (outline, after, &lead);
      clause.end = has_more ? lead.start : rest.end;
      if (kl_word_find ("STOP", outline, clause, &stop))
        clause.end = stop.start;
      add_ask (asks, outline, part, read_clause (outline, clause, set_up));
    }
  return asks;
}

/* One phrase may ask for two things, as "the tension in each rope" does. */
static GArray *
list_singly (const GArray *asks, gboolean are_cases, KlPool *pool)
{
  GArray *singles = g_array_new (FALSE, FALSE, sizeof (KlAsk));

  for (guint i = 0; i < asks->len; i++)
    {
      KlAsk ask = g_array_index (asks, KlAsk, i);
      const char *second = ask.meaning != NULL ? strchr (ask.meaning, ';') : NULL;

      ask.is_case = are_cases;
      if (second != NULL)
        {
          ask.meaning = kl_pool_adopt (pool, g_strndup (ask.meaning, second - ask.meaning));
          g_array_append_val (singles, ask);
          ask.meaning = second + 1;
        }
      g_array_append_val (singles, ask);
    }
  return singles;
}

/* In "Find the distance (a) after 2 s, (b) after 5 s", each part is only a case of what leads into them. */
GArray *
kl_asks_find (const char *outline, KlStretch opening, const KlPart *part, const KlCue *set_up, KlPool *pool)
{
  KlPart lead_in = { KL_PART_NUMERIC };
  g_autoptr (GArray) own = list_own (outline, part, set_up);
  g_autoptr (GArray) leading = part->letter.end > 0 && !kl_word_find ("HEAD", outline, part->stretch, NULL)
                                       && kl_word_find ("LEAD_IN", outline, opening, &lead_in.stretch)
                                   ? list_own (outline, &lead_in, set_up)
                                   : NULL;
  gboolean is_case = leading != NULL && g_array_index (leading, KlAsk, 0).meaning != NULL
                     && (g_array_index (own, KlAsk, 0).meaning == NULL
                         || kl_cue_find (kl_cues_get_word ("CASE"), outline, part->stretch, TRUE, NULL));

  /* Each case of a conversion may name its own unit. */
  if (is_case && g_array_index (own, KlAsk, 0).unit.end > 0)
    {
      g_array_set_size (leading, 1);
      g_array_index (leading, KlAsk, 0).unit = g_array_index (own, KlAsk, 0).unit;
    }
  return list_singly (is_case ? leading : own, is_case, pool);
}
