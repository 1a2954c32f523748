#include "workspace/reading/question.h"

#include <glib/gi18n-lib.h>

static const char *
quote (const KlProblemReading *reading, KlPassage passage)
{
  g_autofree char *written = kl_passage_dup (passage, reading->text);

  return kl_pool_adopt (reading->pool, kl_text_dup_unbroken (written));
}

/* @format has one %s, for the words of @passage. */
static KlReaderQuestion
ask_about (const KlProblemReading *reading, KlQuestionKind kind, const char *format, KlPassage passage)
{
  GString *question = g_string_new (format);

  g_string_replace (question, "%s", quote (reading, passage), 1);
  return (KlReaderQuestion){ kind, kl_pool_adopt (reading->pool, g_string_free (question, FALSE)), passage };
}

KlReaderQuestion
kl_question_find_phrase (const KlProblemReading *reading, const KlProposer *proposer, KlStretch stretch)
{
  const GPtrArray *cues = kl_cues_get (KL_CUE_BEYOND);

  for (guint i = 0; i < cues->len; i++)
    for (KlStretch rest = stretch, found;
         kl_cue_holds_in (cues->pdata[i], proposer->set_up)
         && kl_cue_find (cues->pdata[i], proposer->outline->text->str, rest, FALSE, &found);
         rest.start = found.end)
      {
        KlPassage passage = kl_clean_text_find_passage (proposer->outline, found);

        if (kl_told_get (reading->told, KL_TOLD_PHRASE, passage.start) == NULL)
          return ask_about (reading, KL_QUESTION_PHRASE, _ ("How does “%s” come into the problem?"), passage);
      }
  return (KlReaderQuestion){ KL_QUESTION_NONE };
}

static KlReaderQuestion
ask_between (const KlProblemReading *reading, const KlProposed rivals[2])
{
  const KlModel *model = reading->model;
  const KlMention *mention = rivals[0].mention;
  /* Translators: a quantity such as 12 m, and two labels such as "Start height". */
  char *question =
      g_strdup_printf (_ ("Is %s the “%s” or the “%s”?"), quote (reading, mention->passage),
                       kl_model_get_label (model, NULL, kl_model_find_quantity (model, rivals[0].name)),
                       kl_model_get_label (model, NULL, kl_model_find_quantity (model, rivals[1].name)));

  return (KlReaderQuestion){ KL_QUESTION_ROLE, kl_pool_adopt (reading->pool, question), mention->passage,
                             mention->cued };
}

KlReaderQuestion
kl_question_choose (const KlProblemReading *reading, const KlReadStep *step, const KlAsk *ask,
                    const KlTrial *trial, const KlMention *unplaced)
{
  gboolean is_asked = step->asked != KL_NO_QUANTITY, has_words = step->asking.end > 0;

  if (reading->model == NULL)
    return (KlReaderQuestion){ KL_QUESTION_SET_UP, _ ("Which kind of problem is this?") };
  if (trial->outcome == KL_TRIAL_SPLIT && trial->rivals[0].mention != NULL)
    return ask_between (reading, trial->rivals);
  if (trial->outcome == KL_TRIAL_SPLIT)
    {
      KlReaderQuestion question = ask_about (
          reading, KL_QUESTION_SPLIT, _ ("Which of two possible values is meant by “%s”?"), step->asking);

      question.rivals = ask->meaning;
      return question;
    }
  if (unplaced != NULL && (unplaced->cued == NULL || is_asked))
    return ask_about (reading, KL_QUESTION_ROLE, _ ("What does %s stand for?"), unplaced->passage);
  if (!is_asked && has_words)
    return ask_about (reading, KL_QUESTION_ASK, _ ("Which quantity is meant by “%s”?"), step->asking);
  return is_asked ? kl_question_of_rest (FALSE)
                  : (KlReaderQuestion){ KL_QUESTION_ASK, _ ("What is to be found?") };
}

KlReaderQuestion
kl_question_of_too_much (void)
{
  return (KlReaderQuestion){ KL_QUESTION_TOO_MUCH,
                             _ ("This looks like several problems. Which one is meant?") };
}

KlReaderQuestion
kl_question_of_rest (gboolean follows_gap)
{
  return (KlReaderQuestion){ KL_QUESTION_MISSING,
                             follows_gap ? _ (
                                 "An earlier part is not settled. Does this one need anything else from it?")
                                         : _ ("What else is given or implied?") };
}
