#include "workspace/reading/rope-end.h"

#include <math.h>

#include "physics/models/models.h"

#define SAME 1e-9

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

  for (guint i = 0; i < reading->mentions->len; i++)
    {
      const KlMention *mention = kl_problem_reading_get_mention (reading, i);

      if (!kl_stretch_holds (clause, mention->outlined.start)
          || !kl_dimension_is_base (mention->dimension, KL_BASE_MASS))
        continue;
      is_near |= fabs (mention->si - near) < SAME * near;
      is_far |= fabs (mention->si - far) < SAME * far;
    }
  return is_near == is_far ? KL_ROPE_EITHER : is_near ? KL_ROPE_NEAR : KL_ROPE_FAR;
}
