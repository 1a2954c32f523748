#include "physics/tutor/assertion-read.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/check.h"
#include "physics/error.h"
#include "physics/expr/usual-symbols.h"
#include "physics/tutor/last-words.h"
#include "physics/tutor/line-numbers.h"
#include "physics/tutor/other-times.h"
#include "physics/tutor/side-read.h"
#include "physics/tutor/unit-systems.h"
#include "physics/units/names.h"

/* As "mg", "mgh" and "tanθ" are, but not "mass", "va" or "tA". */
static gboolean
is_formula (KlReader *reader, const char *word)
{
  g_autofree char *symbol = kl_symbol_dup_spelling (word);
  g_autoptr (GArray) formulas = kl_reader_try (reader, word);

  if (formulas == NULL || g_regex_match_simple ("sin|cos|tan|^(pi|π)$", word, 0, 0))
    return formulas != NULL;
  return symbol == NULL && strchr (word, '_') == NULL && word[0] != 't'
         && (g_utf8_strlen (word, -1) <= 3 || g_regex_match_simple ("\\d\\D|µ", word, 0, 0))
         && kl_dimension_is_familiar (g_array_index (formulas, KlTypedFormula, 0).value.dimension);
}

/* As "braking distance" is, but not "mg sin theta". */
static gboolean
is_phrase (KlReader *reader, const char *text)
{
  g_autoptr (GArray) formulas = NULL;

  if (!g_regex_match_simple ("^(?=.*\\pL{4})\\pL{2,}( \\pL+)+$", text, 0, 0))
    return FALSE;
  formulas = kl_reader_try (reader, text);
  return formulas == NULL;
}

static int
find_label (const KlFacts *facts, const char *words)
{
  g_autofree char *folded = g_utf8_casefold (words, -1);

  for (int i = 0; i < facts->n_facts; i++)
    {
      g_autofree char *label = facts->of[i].label != NULL ? g_utf8_casefold (facts->of[i].label, -1) : NULL;

      if (g_strcmp0 (label, folded) == 0)
        return i;
    }
  return KL_NO_FACT;
}

static void
set_subject (KlReader *reader, const char *typed, int fact)
{
  KlAssertion *assertion = reader->assertion;
  KlLineName *name = &assertion->names[assertion->subject = kl_reader_add_name (reader, typed)];
  const KlExpr *tree = kl_expr_place (reader->learner->pool,
                                      kl_expr_variable (reader->learner->pool, assertion->subject), 0, 1);

  if (fact != KL_NO_FACT)
    *name = (KlLineName){
      name->typed, name->symbol, { kl_learner_get_sense (reader->learner, fact, KL_SPELLING_FIRM) }, 1
    };
  assertion->sides[0] = (KlSide){ KL_RELATION_EQUAL, name->typed, { { tree, tree } }, 1 };
  assertion->n_sides = 1;
}

/* x(t) is x, x(0) is x0, and x(2) is what the motion gives at that time. */
static gboolean
take_call (KlReader *reader, const char *text)
{
  const KlFacts *facts = reader->learner->facts;
  KlPool *pool = reader->learner->pool;
  const char letter[] = { text[0], '\0' }, start[] = { text[0], '0', '\0' };
  int now = kl_facts_find (facts, "t");

  if (!g_regex_match_simple ("^[xysva]\\((t|[0-9.]+ ?s?)\\)$", text, 0, 0))
    return FALSE;

  double time = text[2] != 't' ? g_ascii_strtod (text + 2, NULL) : NAN;
  gboolean is_now =
      isnan (time)
      || (now != KL_NO_FACT && fabs (time / kl_facts_get_value (facts, now) - 1) < KL_USUAL_TOLERANCE);
  const KlExpr *then = !is_now && time != 0
                           ? kl_facts_write_at_time (facts, pool, text[0], kl_expr_number (pool, time))
                           : NULL;

  set_subject (reader,
               then != NULL                                             ? text
               : time == 0 && kl_learner_knows (reader->learner, start) ? start
                                                                        : letter,
               KL_NO_FACT);
  if (then != NULL)
    {
      KlLineName *name = &reader->assertion->names[reader->assertion->subject];
      KlKind kind = text[0] == 'v' ? KL_KIND_SPEED : text[0] == 'a' ? KL_KIND_ACCELERATION : KL_KIND_LENGTH;

      *name = (KlLineName){ name->typed,
                            name->typed,
                            { { KL_NO_FACT, then, KL_SPELLING_FIRM, 0, kl_kind_get_dimension (kind), TRUE } },
                            1 };
    }
  return TRUE;
}

static gboolean
take_subject (KlReader *reader, const char *text, gboolean may_be_words)
{
  gboolean is_word = text[0] != '\0' && *kl_name_skip (text) == '\0' && strchr (text, '.') == NULL;
  int labelled = is_word && kl_learner_knows (reader->learner, text)
                     ? KL_NO_FACT
                     : find_label (reader->learner->facts, text);

  if (labelled != KL_NO_FACT
      || (is_word ? kl_learner_knows (reader->learner, text) || !is_formula (reader, text)
                  : may_be_words && is_phrase (reader, text)))
    set_subject (reader, text, labelled);
  return reader->assertion->subject != KL_NO_SUBJECT || take_call (reader, text);
}

static gboolean
add_side (KlReader *reader, const KlSideText *typed, gboolean is_last, int *place, GError **error)
{
  KlAssertion *assertion = reader->assertion;
  const char *text = kl_pool_adopt (reader->learner->pool, g_strdup (typed->text));
  g_autoptr (GError) refusal = NULL;

  *place = typed->place;
  if (text[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Something is missing beside an equals sign."));
  if (assertion->n_sides == KL_MAX_SIDES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A chain can have at most %d parts. Carry on in a new line."),
                    KL_MAX_SIDES);
  if (is_last)
    text = kl_reader_take_last_words (reader, text);
  assertion->sides[assertion->n_sides] = (KlSide){ typed->sign, text };
  if (kl_reader_read_side (reader, assertion->n_sides++, text, typed->place, &refusal))
    return TRUE;

  const char *word = refusal->code == KL_ERROR_UNKNOWN_NAME && reader->unknown != NULL
                         ? strstr (text, reader->unknown)
                         : NULL;
  *place = word != NULL ? *place + (int) g_utf8_pointer_to_offset (text, word)
                        : (int) CLAMP (reader->stop, *place, *place + g_utf8_strlen (text, -1) - 1);
  /* Translators: a part of the learner's line, then a sentence on what is wrong with it. */
  return word != NULL ? kl_fail (error, refusal->code, "%s", refusal->message)
                      : kl_fail (error, refusal->code, _ ("In “%s”: %s"), text, refusal->message);
}

/* A new name may stand for any quantity of its kind, and so may a loose one that is as vague as F or t1. */
static void
widen_subject (const KlReader *reader)
{
  const KlLearner *learner = reader->learner;
  const KlFacts *facts = learner->facts;
  KlAssertion *assertion = reader->assertion;
  KlLineName *name = &assertion->names[assertion->subject];
  const KlSideReading *last = assertion->sides[assertion->n_sides - 1].readings;
  gboolean is_vague =
      g_utf8_strlen (name->typed, -1) == 1 || g_ascii_isdigit (name->typed[strlen (name->typed) - 1]);
  gboolean is_firm = FALSE;

  for (int i = 0; i < name->n_senses; i++)
    is_firm |= name->senses[i].kind == KL_SPELLING_FIRM
               || (name->senses[i].kind == KL_SPELLING_LOOSE && name->senses[i].tree == NULL && !is_vague);
  if (is_firm)
    return;
  name->n_senses =
      kl_learner_add_alike (learner, name->typed, last->is_plain && last->has_unit ? &last->dimension : NULL,
                            ~(KlMask) 0, name->senses, name->n_senses);
  for (guint i = 0; name->n_senses == 0 && i < facts->asked->len; i++)
    name->senses[name->n_senses++] =
        kl_learner_get_sense (learner, g_array_index (facts->asked, int, i), KL_SPELLING_NONE);
}

/* The names in an exercise's sheet are hidden, so a letter that is none of them may mean any that it fits. */
static void
widen_for_sheet (const KlReader *reader)
{
  const KlFacts *facts = reader->learner->facts;

  for (KlLineName *name = reader->assertion->names;
       name < reader->assertion->names + reader->assertion->n_names; name++)
    {
      KlMask values = 0;
      gboolean is_in_sheet = FALSE;

      for (int i = 0; i < facts->n_facts; i++)
        values |= facts->of[i].path != NULL && facts->of[i].stage < 0 ? KL_BIT (i) : 0;
      for (int i = 0; i < name->n_senses; i++)
        is_in_sheet |= name->senses[i].fact != KL_NO_FACT && kl_mask_has (values, name->senses[i].fact)
                       && name->senses[i].kind != KL_SPELLING_NONE && g_utf8_strlen (name->typed, -1) > 1;
      if (!is_in_sheet
          && !(name - reader->assertion->names == reader->assertion->subject
               && reader->assertion->subject_place == KL_SUBJECT_UNSAID))
        name->n_senses =
            kl_learner_add_alike (reader->learner, name->typed, NULL, values, name->senses, name->n_senses);
    }
}

static gboolean
is_chain (const KlLinePart *part)
{
  for (int i = 0; i < part->n_sides; i++)
    if (part->sides[i].sign != KL_RELATION_EQUAL)
      return FALSE;
  return TRUE;
}

static gboolean
read_sides (KlReader *reader, const KlLinePart *part, KlMissingSide missing, int *place, GError **error)
{
  KlAssertion *assertion = reader->assertion;
  int first = 0, last = part->n_sides - 1;

  if (part->n_sides == 1 || missing.fact != KL_NO_FACT
      || (part->sides[0].text[0] == '\0' && missing.text != NULL))
    {
      if (missing.text == NULL)
        return kl_fail (error, KL_ERROR_SYNTAX, _ ("This needs an equals sign, as in “t = 2.5 s”."));
      first = part->n_sides > 1 && missing.fact == KL_NO_FACT;
      assertion->subject_place = first ? KL_SUBJECT_ABOVE : KL_SUBJECT_UNSAID;
      if (missing.fact != KL_NO_FACT)
        set_subject (reader, missing.text, missing.fact);
      else if (!take_subject (reader, missing.text, TRUE)
               && !add_side (reader, &(KlSideText){ .text = (char *) missing.text }, FALSE, place, error))
        return FALSE;
    }
  else if (is_chain (part) && take_subject (reader, part->sides[0].text, TRUE))
    first = 1;
  else if (is_chain (part) && take_subject (reader, part->sides[last].text, FALSE))
    {
      assertion->subject_place = KL_SUBJECT_LAST;
      last--;
    }
  for (int i = first; i <= last; i++)
    if (!add_side (reader, &part->sides[i], i == part->n_sides - 1, place, error))
      return FALSE;
  return TRUE;
}

KlAssertion *
kl_assertion_read (const KlLearner *learner, const KlLinePart *part, KlMissingSide missing, int *place,
                   GError **error)
{
  KlReader reader = { learner, kl_pool_adopt (learner->pool, g_new0 (KlAssertion, 1)) };
  KlAssertion *assertion = reader.assertion;

  assertion->subject = KL_NO_SUBJECT;
  assertion->n_variables = KL_MAX_NAMES;
  *place = part->sides[0].place;

  gboolean is_read = read_sides (&reader, part, missing, place, error);
  g_free (reader.unknown);
  if (!is_read)
    return NULL;
  if (missing.fact != KL_NO_FACT && assertion->subject_place == KL_SUBJECT_UNSAID
      && !learner->facts->is_symbolic && kl_expr_get_names (assertion->sides[1].readings[0].tree) != 0)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("This needs an equals sign, as in “t = 2.5 s”."));
  if (learner->facts->is_sheet)
    widen_for_sheet (&reader);
  if (assertion->subject != KL_NO_SUBJECT)
    widen_subject (&reader);
  kl_assertion_settle_numbers (assertion, learner);
  kl_assertion_add_unit_systems (assertion, learner);
  return assertion;
}
