#include "workspace/reading/reading.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/sheet/sheet.h"
#include "physics/units/quantity.h"
#include "workspace/reading/trial.h"

#define MOST_ANSWERS 12
#define MOST_MENTIONS 60

typedef struct
{
  KlProblemReading *reading;
  KlProposer proposer;
  const GArray *parts;
  KlSolvedParts solved;
} Reader;

static const KlPart *
get_part (const Reader *reader, guint index)
{
  return &g_array_index (reader->parts, KlPart, index);
}

static gboolean
is_passed_over (const Reader *reader, const KlMention *mention)
{
  for (guint i = 0; i < reader->parts->len; i++)
    if (kl_stretch_holds (get_part (reader, i)->stretch, mention->outlined.start))
      return get_part (reader, i)->kind == KL_PART_VERBAL;
  return FALSE;
}

/* The outline without the parts that ask for no number. */
static char *
dup_relevant (const Reader *reader)
{
  GString *text = g_string_new (NULL);

  for (const KlPart *part = get_part (reader, 0); part < get_part (reader, 0) + reader->parts->len; part++)
    if (part->kind != KL_PART_VERBAL)
      g_string_append_len (text, reader->proposer.outline + part->stretch.start,
                           part->stretch.end - part->stretch.start);
  return g_string_free (text, FALSE);
}

static gboolean
is_staged (const KlCue *set_up)
{
  return g_str_equal (set_up->names[0], "stages");
}

static const KlCue *
choose_set_up (const char *relevant, const GArray *stages)
{
  const GPtrArray *set_ups = kl_cues_get (KL_CUE_SET_UP);

  for (guint i = 0; i < set_ups->len; i++)
    if ((stages->len > 1 || !is_staged (set_ups->pdata[i])) && kl_cue_matches (set_ups->pdata[i], relevant))
      return set_ups->pdata[i];
  return NULL;
}

/* A g that is stated once holds in every part, wherever it stands, unless the problem moves to another world.
 */
static void
cue_mentions (Reader *reader)
{
  GArray *mentions = reader->reading->mentions;
  KlMention *gravity = NULL;
  int n_gravities = 0;

  for (guint i = 0; i < mentions->len; i++)
    {
      KlMention *mention = &g_array_index (mentions, KlMention, i);

      kl_mention_find_cue (mention, reader->proposer.outline, reader->proposer.set_up);
      if (g_strcmp0 (mention->cued, "g=@") == 0 && n_gravities++ == 0)
        gravity = mention;
      else if (is_passed_over (reader, mention))
        mention->cued = "-";
    }
  if (n_gravities != 1
      || kl_word_find ("TWO_WORLDS", reader->proposer.outline,
                       (KlStretch){ 0, (int) strlen (reader->proposer.outline) }, NULL))
    return;
  reader->proposer.gravity = gravity;
  gravity->role = g_strdup ("g");
  g_string_append_printf (reader->solved.sheet, "g = %s\n", gravity->text);
}

/* The only quantity in @stretch that can be put in @unit; or NULL. */
static KlMention *
find_convertible (const Reader *reader, KlStretch stretch, const char *unit, guint *n_others)
{
  KlMention *found = NULL;
  guint n_found = 0;

  *n_others = 0;
  for (guint i = 0; i < reader->reading->mentions->len; i++)
    {
      KlMention *mention = &g_array_index (reader->reading->mentions, KlMention, i);
      KlConversion conversion;

      if (!kl_stretch_holds (stretch, mention->outlined.start) || kl_mention_is_aside (mention))
        continue;
      if (!kl_quantity_convert (mention->text, unit, NULL, &conversion, NULL, NULL)
          || conversion.is_reciprocal)
        ++*n_others;
      else if (n_found++ == 0)
        found = mention;
    }
  return n_found == 1 ? found : NULL;
}

/* Where a problem has one quantity, and wants something of that kind in another unit, it is a conversion too.
 */
static KlMention *
find_converted (const Reader *reader, const KlPart *part, const KlAsk *ask, const char *unit)
{
  KlStretch stretches[] = { ask->clause, part->stretch, { 0, part->stretch.end } };
  gboolean is_said = g_strcmp0 (ask->meaning, "@") == 0;

  for (guint i = is_said ? 0 : 2; unit[0] != '\0' && i < G_N_ELEMENTS (stretches); i++)
    {
      guint n_others;
      KlMention *mention = find_convertible (reader, stretches[i], unit, &n_others);

      if (mention != NULL && (n_others == 0 || is_said))
        return mention;
    }
  return NULL;
}

static const KlMention *
find_left_over (const Reader *reader, const KlPart *part)
{
  for (guint i = 0; i < reader->reading->mentions->len; i++)
    {
      const KlMention *mention = &g_array_index (reader->reading->mentions, KlMention, i);

      if (mention->cued == NULL && mention->outlined.start < part->stretch.end && mention->role == NULL)
        return mention;
    }
  return NULL;
}

static char *
dup_words (const Reader *reader, KlStretch stretch)
{
  g_autofree char *words = kl_stretch_dup (stretch, reader->proposer.outline);
  g_autoptr (GRegex) mark = g_regex_new ("<[a-z]+>", 0, 0, NULL);

  return g_strstrip (g_regex_replace_literal (mark, words, -1, 0, "…", 0, NULL));
}

static char *
dup_question (const Reader *reader, const KlPart *part, const KlAsk *ask, const KlTrial *trial)
{
  const KlMention *left_over = find_left_over (reader, part);
  g_autofree char *words = dup_words (reader, ask->clause);

  if (reader->proposer.set_up == NULL)
    return g_strdup (_ ("Which kind of problem is this?"));
  if (left_over != NULL)
    return g_strdup_printf (_ ("What does %s stand for?"), left_over->text);
  if (ask->meaning == NULL || g_str_equal (ask->meaning, "@"))
    return g_strdup_printf (_ ("Which quantity is meant by “%s”?"), words);
  if (trial->outcome == KL_TRIAL_UNSOLVED)
    return g_strdup_printf (_ ("What else is given or implied, to find “%s”?"), words);
  if (trial->rivals[0].mention == NULL)
    return g_strdup_printf (_ ("Which of two possible values is meant by “%s”?"), words);

  const KlModel *model = kl_models_find (reader->proposer.set_up->subject);
  /* Translators: a quantity such as 12 m, and two labels such as "Start height". */
  return g_strdup_printf (
      _ ("Is %s the “%s” or the “%s”?"), trial->rivals[0].mention->text,
      kl_model_get_label (model, NULL, kl_model_find_quantity (model, trial->rivals[0].name)),
      kl_model_get_label (model, NULL, kl_model_find_quantity (model, trial->rivals[1].name)));
}

static char *
dup_too_much (void)
{
  return g_strdup (_ ("This looks like several problems. Which one is meant?"));
}

static gboolean
add_answer (Reader *reader, const char *formula, const char *unit)
{
  KlProblemReading *reading = reader->reading;
  g_autofree char *name = g_strdup_printf ("answer%u", reading->answers->len + 1);

  g_string_append_printf (reader->solved.sheet, "%s = %s%s%s\n", name, formula, unit[0] != '\0' ? " -> " : "",
                          unit);

  g_autoptr (KlSheet) sheet = kl_sheet_run (reader->solved.sheet->str, NULL, NULL);
  const KlSheetLine *line = sheet != NULL ? kl_sheet_find_line (sheet, name) : NULL;
  if (line == NULL || line->kind != KL_SHEET_VALUE || line->conversion->is_reciprocal)
    return FALSE;
  g_array_append_vals (reading->answers, line->conversion, 1);
  return TRUE;
}

/* A problem that can only be a conversion may name its unit before it asks. */
static char *
dup_unit (const Reader *reader, const KlPart *part, const KlAsk *ask)
{
  KlStretch unit = ask->unit;

  if (unit.end == 0 && reader->proposer.set_up == NULL && reader->parts->len == 2)
    kl_word_find ("WANTED_UNIT", reader->proposer.outline, (KlStretch){ 0, part->stretch.end }, &unit);
  return kl_stretch_dup (unit, reader->proposer.outline);
}

static void
answer (Reader *reader, const KlPart *part, const KlAsk *ask)
{
  g_autofree char *unit = dup_unit (reader, part, ask);
  KlMention *converted = find_converted (reader, part, ask, unit);
  KlTrial trial = { KL_TRIAL_UNSOLVED };

  if (converted != NULL)
    {
      trial = (KlTrial){ KL_TRIAL_SURE, converted->text };
      converted->role = converted->role ?: g_strdup ("value");
    }
  else if (reader->proposer.set_up != NULL && ask->meaning != NULL && !g_str_equal (ask->meaning, "@"))
    trial = kl_trial_run (&reader->proposer, get_part (reader, 0)->stretch, part, ask, &reader->solved);
  if (reader->reading->answers->len == MOST_ANSWERS)
    reader->reading->question = dup_too_much ();
  else if (trial.outcome != KL_TRIAL_SURE)
    reader->reading->question = dup_question (reader, part, ask, &trial);
  else if (!add_answer (reader, trial.formula, unit))
    reader->reading->question = dup_question (reader, part, &(KlAsk){ ask->clause }, &trial);
}

/* What is not understood in one half of a question may bear on the other, so a part is answered whole or not
 * at all. */
static void
answer_part (Reader *reader, const KlPart *part, const GArray *asks)
{
  KlProblemReading *reading = reader->reading;
  guint n_answers = reading->answers->len;

  for (guint i = 0; i < asks->len && reading->question == NULL; i++)
    answer (reader, part, &g_array_index (asks, KlAsk, i));
  if (reading->question == NULL)
    g_string_assign (reading->sheet, reader->solved.sheet->str);
  else
    g_array_set_size (reading->answers, n_answers);
}

static void
read_parts (Reader *reader)
{
  KlProblemReading *reading = reader->reading;

  for (const KlPart *part = get_part (reader, 0); part < get_part (reader, 0) + reader->parts->len; part++)
    {
      g_autoptr (GArray) asks = part->kind == KL_PART_NUMERIC
                                    ? kl_asks_find (reader->proposer.outline, get_part (reader, 0)->stretch,
                                                    part, reader->proposer.set_up)
                                    : NULL;
      KlStretch beyond;

      reading->n_passed_over += part->kind == KL_PART_VERBAL;
      if (reading->question == NULL && part->kind != KL_PART_VERBAL
          && kl_word_find ("BEYOND", reader->proposer.outline, part->stretch, &beyond))
        {
          g_autofree char *words = dup_words (reader, beyond);

          reading->question = g_strdup_printf (_ ("How does “%s” come into the problem?"), words);
        }
      if (asks != NULL && reading->question == NULL)
        answer_part (reader, part, asks);
    }
  if (reading->question == NULL && reading->answers->len == 0)
    reading->question = g_strdup (_ ("What is to be found?"));
}

KlProblemReading *
kl_problem_reading_new (const char *text, GError **error)
{
  if (strlen (text) > KL_READING_MAX_BYTES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("This is longer than %d KiB. Give one problem at a time."),
                         KL_READING_MAX_BYTES / 1024);
  if (text[strspn (text, " \t\r\n")] == '\0')
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("There is no text to read."));

  KlProblemReading *reading = g_new0 (KlProblemReading, 1);
  g_autoptr (GString) outline = g_string_new (NULL), sheet = g_string_new (NULL);
  reading->mentions = kl_mentions_find (text, outline);
  reading->sheet = g_string_new (NULL);
  reading->answers = g_array_new (FALSE, FALSE, sizeof (KlConversion));

  if (reading->mentions->len > MOST_MENTIONS)
    {
      reading->question = dup_too_much ();
      return reading;
    }

  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GArray) parts = kl_parts_find (outline->str);
  g_autoptr (GArray) stages = kl_stages_find (outline->str, g_array_index (parts, KlPart, 0).stretch);
  Reader reader = { reading, { outline->str, reading->mentions, .pool = pool }, parts, { sheet } };
  g_autofree char *relevant = dup_relevant (&reader);

  reader.proposer.set_up = choose_set_up (relevant, stages);
  reader.proposer.stages =
      reader.proposer.set_up != NULL && is_staged (reader.proposer.set_up) ? stages : NULL;
  g_debug ("%s: %s", reader.proposer.set_up != NULL ? reader.proposer.set_up->names[0] : "none",
           outline->str);
  cue_mentions (&reader);
  read_parts (&reader);
  return reading;
}

void
kl_problem_reading_free (KlProblemReading *reading)
{
  g_array_unref (reading->mentions);
  g_string_free (reading->sheet, TRUE);
  g_array_unref (reading->answers);
  g_free (reading->question);
  g_free (reading);
}
