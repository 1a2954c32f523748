#include "problem.h"

#include <math.h>

#include "workspace/files/text-file.h"
#include "workspace/reading/reading.h"

gboolean
kl_fuzz_problem (const char *bytes, gsize length)
{
  g_autofree char *text = kl_text_decode (bytes, length, NULL);
  g_autoptr (KlProblemReading) reading = text != NULL ? kl_problem_reading_new (text, NULL, NULL) : NULL;

  if (reading == NULL)
    return FALSE;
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
