#include "problem.h"

#include <math.h>

#include "workspace/files/text-file.h"
#include "workspace/reading/choices.h"

static void
answer_question (const KlWordProblem *problem, gsize pick)
{
  g_autoptr (GArray) choices = kl_word_problem_list_answers (problem);

  if (choices->len == 0)
    return;

  KlFormWords words = { problem->reading->text,
                        g_array_index (choices, KlReadingChoice, pick % choices->len).entry };
  g_autoptr (KlWordProblem) answered = kl_word_problem_new (&words, FALSE, NULL);
  g_assert_nonnull (answered);
}

gboolean
kl_fuzz_problem (const char *bytes, gsize length)
{
  g_autofree char *text = kl_text_decode (bytes, length, NULL);
  g_autoptr (KlWordProblem) problem =
      text != NULL ? kl_word_problem_new (&(KlFormWords){ text }, length % 2, NULL) : NULL;

  if (problem == NULL)
    return FALSE;

  const KlProblemReading *reading = problem->reading;
  answer_question (problem, length);
  g_assert_true (reading->question != NULL ? g_utf8_validate (reading->question, -1, NULL)
                                           : reading->answers->len > 0);
  for (guint i = 0; i < reading->answers->len; i++)
    g_assert_true (isfinite (g_array_index (reading->answers, KlConversion, i).result));
  for (guint i = 0; i < reading->mentions->len; i++)
    {
      const KlMention *mention = &g_array_index (reading->mentions, KlMention, i);

      g_assert_true (mention->passage.start < mention->passage.end
                     && mention->passage.end <= g_utf8_strlen (text, -1));
    }
  return reading->mentions->len > 0;
}
