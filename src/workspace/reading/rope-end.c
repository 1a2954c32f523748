#include "workspace/reading/rope-end.h"

#include <math.h>

#include "physics/models/models.h"

#define SAME 1e-9

/* Whether the text gives @mention as the mass of the @noun that is asked about. */
static gboolean
is_mass_of (const KlMention *mention, const char *noun, const char *outline)
{
  g_autofree char *escaped = g_regex_escape_string (noun, -1),
                  *before = g_strndup (outline, mention->outlined.start);
  g_autofree char *leading =
      g_strconcat ("\\b", escaped, " ?(?:=|\\(|of|(?:of|with|has) (?:a )?mass(?: of)?) ?$", NULL);
  g_autofree char *trailing = g_strconcat ("^ (?:(?!and )\\w+ )?", escaped, "\\b", NULL);

  return g_regex_match_simple (leading, before, G_REGEX_CASELESS, 0)
         || g_regex_match_simple (trailing, outline + mention->outlined.end, G_REGEX_CASELESS, 0);
}

KlRopeEnd
kl_rope_end_find (const KlProblemReading *reading, const KlReadStep *step, const char *outline,
                  KlStretch clause)
{
  if (reading->model != &kl_pulley_model || !step->is_solved
      || kl_word_find ("BOTH_BODIES", outline, clause, NULL))
    return KL_ROPE_EITHER;

  double near = step->values.of[KL_PULLEY_M].value, far = step->values.of[KL_PULLEY_M2].value;
  gboolean both_hang = step->values.of[KL_PULLEY_ANGLE].value > G_PI_2 - SAME;
  gboolean is_heavier = kl_word_find ("HEAVIER", outline, clause, NULL),
           is_lighter = kl_word_find ("LIGHTER", outline, clause, NULL);
  gboolean is_near =
      (is_heavier && near > far) || (is_lighter && near < far)
      || (!kl_values_know (&step->values, KL_PULLEY_ANGLE2) && kl_word_find ("LYING", outline, clause, NULL));
  gboolean is_far = (is_heavier && far > near) || (is_lighter && far < near)
                    || (!both_hang && kl_word_find ("HANGING", outline, clause, NULL));

  KlStretch owner;
  g_autofree char *noun =
      kl_word_find ("OWNER", outline, clause, &owner) ? kl_stretch_dup (owner, outline) : NULL;

  for (guint i = 0; i < reading->mentions->len; i++)
    {
      const KlMention *mention = kl_problem_reading_get_mention (reading, i);

      if (!kl_dimension_is_base (mention->dimension, KL_BASE_MASS)
          || !(kl_stretch_holds (clause, mention->outlined.start)
               || (noun != NULL && is_mass_of (mention, noun, outline))))
        continue;
      is_near |= fabs (mention->si - near) < SAME * near;
      is_far |= fabs (mention->si - far) < SAME * far;
    }
  return is_near == is_far ? KL_ROPE_EITHER : is_near ? KL_ROPE_NEAR : KL_ROPE_FAR;
}
