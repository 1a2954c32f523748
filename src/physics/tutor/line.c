#include "physics/tutor/line.h"

#include <glib/gi18n-lib.h>

#include "physics/tutor/assertion-read.h"
#include "physics/tutor/judge.h"
#include "physics/tutor/remark.h"

typedef struct
{
  KlLearner *learner;
  KlSlipValues *slip_values;
  const char **subject;
  KlMarkedLine line;
  gboolean has_spare_root;
} Marker;

/* "t = ?" says what is wanted, and claims nothing. */
static gboolean
is_question (const KlLinePart *part)
{
  return part->n_sides == 2 && g_str_equal (part->sides[1].text, "?");
}

static void
refuse (Marker *marker, const char *message, int place)
{
  kl_marked_line_clear (&marker->line);
  marker->line = (KlMarkedLine){ KL_LINE_UNREADABLE, .message = g_strdup (message), .place = place };
}

/* The line has the verdict of its worst equation. */
static void
take_judgement (Marker *marker, KlJudgement *judgement)
{
  KlMarkedLine *line = &marker->line;

  if (judgement->verdict > line->verdict || (judgement->verdict == line->verdict && line->message == NULL))
    {
      g_free (line->title);
      g_free (line->message);
      *line = (KlMarkedLine){ judgement->verdict,
                              line->math,
                              judgement->mistakes,
                              g_steal_pointer (&judgement->title),
                              g_steal_pointer (&judgement->message),
                              judgement->verdict == KL_LINE_FOLLOWS ? judgement->blame : 0,
                              -1,
                              judgement->is_unfinished };
    }
  kl_judgement_clear (judgement);
}

static KlMissingSide
get_answer_side (const Marker *marker)
{
  const KlFacts *facts = marker->learner->facts;

  return facts->asked->len == 1 ? (KlMissingSide){ "answer", g_array_index (facts->asked, int, 0) }
                                : (KlMissingSide){ NULL, KL_NO_FACT };
}

static gboolean
has_names (const KlAssertion *assertion)
{
  for (int i = 0; i < assertion->n_sides; i++)
    if (kl_expr_get_names (assertion->sides[i].readings[0].tree) != 0
        || assertion->sides[i].sign != KL_RELATION_EQUAL)
      return TRUE;
  return FALSE;
}

/* "23 × 1.609 = 37 km" names nothing, but is an answer if it comes to one, or to a known slip in one. */
static KlAssertion *
judge_as_answer (const Marker *marker, const KlLinePart *part, KlJudgement *judgement)
{
  const KlSlipSet vague = KL_SLIP_BIT (KL_SLIP_ARITHMETIC) | KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION);
  KlLearner *learner = marker->learner;
  const KlLearnerState before = learner->state;
  KlMissingSide answer = get_answer_side (marker);
  int place;
  KlAssertion *assertion =
      answer.text != NULL ? kl_assertion_read (learner, part, answer, &place, NULL) : NULL;

  if (assertion == NULL)
    return NULL;
  kl_judge_assertion (&(KlJudge){ assertion, learner, marker->slip_values, judgement });
  if (judgement->verdict == KL_LINE_CORRECT
          ? kl_learner_get_claim (learner, learner->claims->len - 1)->is_final
          : learner->facts->of[answer.fact].is_conversion && (judgement->mistakes & ~vague) != 0
                && assertion->sides[assertion->n_sides - 1].readings[0].has_unit)
    return assertion;
  kl_judgement_clear (judgement);
  kl_learner_restore (learner, &before);
  return NULL;
}

/* With @may_be_spare, a root that the story rules out is no fault. */
static gboolean
mark_part (Marker *marker, const KlLinePart *part, gboolean may_be_spare)
{
  KlLearner *learner = marker->learner;
  const KlLearnerState before = learner->state;
  g_autoptr (GError) error = NULL;
  KlJudgement judgement;
  int place;
  KlAssertion *assertion = kl_assertion_read (learner, part,
                                              part->n_sides > 1 || part->is_alternative
                                                  ? (KlMissingSide){ *marker->subject, KL_NO_FACT }
                                                  : get_answer_side (marker),
                                              &place, &error);

  if (assertion == NULL)
    {
      refuse (marker, error->message, place);
      return FALSE;
    }
  KlAssertion *answer = !has_names (assertion) && part->sides[0].text[0] != '\0'
                            ? judge_as_answer (marker, part, &judgement)
                            : NULL;
  if (answer != NULL)
    assertion = answer;
  else
    kl_judge_assertion (&(KlJudge){ assertion, learner, marker->slip_values, &judgement });
  if (judgement.verdict == KL_LINE_UNREADABLE)
    {
      refuse (marker, judgement.message, part->sides[0].place);
      kl_judgement_clear (&judgement);
      return FALSE;
    }
  if (may_be_spare
      && (judgement.mistakes & (KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT) | KL_SLIP_BIT (KL_SLIP_SIGN))) != 0)
    {
      kl_learner_restore (learner, &before);
      judgement.side = -1;
      judgement.verdict = KL_LINE_BLANK;
      marker->has_spare_root = TRUE;
    }
  kl_assertion_write (assertion, judgement.choice, judgement.side, judgement.span, marker->line.math);
  take_judgement (marker, &judgement);
  if (assertion->subject_place != KL_SUBJECT_UNSAID)
    *marker->subject = assertion->sides[0].text;
  return TRUE;
}

/* What gives the direction of the vector in the last claim; with no text where the model has nothing. */
static KlMissingSide
find_bearing (const KlLearner *learner)
{
  const KlFacts *facts = learner->facts;
  const KlClaim *claim =
      learner->claims->len > 0 ? kl_learner_get_claim (learner, learner->claims->len - 1) : NULL;
  int direction = kl_facts_find (facts, "direction");
  const char *name =
      direction != KL_NO_FACT && claim != NULL && claim->line == learner->line && claim->fact != KL_NO_FACT
          ? facts->of[claim->fact].name
          : "";

  if (g_str_equal (name, "v"))
    return (KlMissingSide){ "θ", direction };
  if (g_str_equal (name, "v0"))
    return (KlMissingSide){ "θ", kl_facts_find (facts, "angle") };
  /* A resultant's angle may be from any axis, as its θ may. */
  return (KlMissingSide){ g_str_equal (name, "F_net") ? "θ" : NULL, KL_NO_FACT };
}

/* The angle of "v = 35.8 m/s at 56°". With no word or sign, it may be above or below. */
static void
mark_angle (Marker *marker, const char *angle)
{
  KlLearner *learner = marker->learner;
  KlMissingSide bearing = find_bearing (learner);
  gboolean is_size = bearing.fact != KL_NO_FACT && kl_facts_get_value (learner->facts, bearing.fact) < 0
                     && g_ascii_isdigit (angle[0]) && strstr (angle, " above") == NULL
                     && strstr (angle, " below") == NULL;
  g_autofree char *text = g_strconcat (is_size ? "-" : "", angle, NULL);
  KlAssertion *assertion = kl_assertion_read (learner, &(KlLinePart){ .sides = { { .text = text } }, 1 },
                                              bearing, &(int){ 0 }, NULL);
  KlJudgement judgement;

  if (assertion == NULL)
    return;

  guint size = learner->claims->len - 1;
  kl_judge_assertion (&(KlJudge){ assertion, learner, marker->slip_values, &judgement });
  g_array_index (learner->claims, KlClaim, size).is_final &= judgement.verdict == KL_LINE_CORRECT;
  take_judgement (marker, &judgement);
}

static void
append_words (KlMath *row, const char *words)
{
  KlMath *math = words[0] != '\0' ? kl_math_text (words) : NULL;

  if (math != NULL)
    kl_math_append (row, math);
}

static void
mark_parts (Marker *marker, const GArray *parts)
{
  const KlLinePart *all = (const KlLinePart *) (gconstpointer) parts->data;

  marker->line = (KlMarkedLine){ KL_LINE_BLANK, kl_math_new (KL_MATH_ROW, NULL, NULL), .place = -1 };
  for (guint i = 0; i < parts->len; i++)
    {
      gboolean has_next = i + 1 < parts->len && all[i + 1].is_alternative;

      append_words (marker->line.math, all[i].before);
      if (is_question (&all[i]))
        kl_math_append (marker->line.math,
                        kl_math_row (kl_math_symbol (all[i].sides[0].text), kl_math_text (" = ?")));
      else if (!mark_part (marker, &all[i], !marker->has_spare_root && (has_next || all[i].is_alternative)))
        return;
      append_words (marker->line.math, all[i].after);
      if (all[i].angle != NULL)
        mark_angle (marker, all[i].angle);
    }
  marker->line.verdict = MAX (marker->line.verdict, KL_LINE_CORRECT);
}

static KlMarkedLine
mark_text (const char *text, KlLearner *learner, KlSlipValues *slip_values, const char **subject)
{
  Marker marker = { learner, slip_values, subject, { .place = -1 } };
  const KlLearnerState before = learner->state;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) parts = kl_line_parts_new (text, &error);

  if (parts == NULL)
    refuse (&marker, error->message, 0);
  else if (parts->len > 0)
    mark_parts (&marker, parts);
  if (marker.line.verdict == KL_LINE_UNREADABLE)
    kl_learner_restore (learner, &before);
  if (marker.has_spare_root && marker.line.verdict == KL_LINE_CORRECT)
    {
      for (guint i = before.n_claims; i < learner->claims->len; i++)
        g_array_index (learner->claims, KlClaim, i).has_value = FALSE;
      g_free (marker.line.message);
      marker.line.message = g_strdup (kl_shortfall_get_remark (KL_SHORTFALL_ROOT));
      marker.line.is_unfinished = TRUE;
    }
  return marker.line;
}

/* 2·10 is a product in Germany and a decimal in Britain. It is whichever makes the line true, or a product
 * where the line has other decimals. Otherwise the reader says that it is ambiguous. */
KlMarkedLine
kl_line_mark (const char *text, KlLearner *learner, KlSlipValues *slip_values, const char **subject)
{
  static const char *const meanings[] = { "×", "." };

  if (strstr (text, "·") == NULL || !g_utf8_validate (text, -1, NULL))
    return mark_text (text, learner, slip_values, subject);

  g_autoptr (GRegex) dot = g_regex_new ("(?<=[0-9])·(?=[0-9])", 0, 0, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (meanings) && g_regex_match (dot, text, 0, NULL); i++)
    {
      const KlLearner before = *learner;
      const char *subject_before = *subject;
      g_autofree char *spelt = g_regex_replace_literal (dot, text, -1, 0, meanings[i], 0, NULL);
      KlMarkedLine line = mark_text (spelt, learner, slip_values, subject);

      if (line.verdict == KL_LINE_CORRECT || line.verdict == KL_LINE_FOLLOWS
          || g_regex_match_simple ("[0-9][.,][0-9]|[^0-9]·|·[^0-9]", text, 0, 0))
        return line;
      kl_marked_line_clear (&line);
      kl_learner_restore (learner, &before.state);
      learner->rereading = before.rereading;
      *subject = subject_before;
    }
  return mark_text (text, learner, slip_values, subject);
}
