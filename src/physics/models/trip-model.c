/* A trip along a line, in stages of constant acceleration. Each stage starts at the place and velocity at
 * which the one before ended. The exception is a steady stage after a steady one, as in "60 km at 30 km/h,
 * then 60 km at 60 km/h": there the change of velocity is taken to need no time.
 *
 * A trip that goes one way is as long as its displacement, which keeps the equations polynomial where a given
 * distance couples the stages. One that turns round adds up the paths of its stages. */
#include "physics/models/trip-model.h"

#include <math.h>

#include "physics/models/parts.h"

#define HAS(stage) ((stage) > 1 && (stage) <= KL_MAX_STAGES ? 1U << ((stage) -1) : 0)
#define JUMPS(stage) (1U << (5 + (stage)))
#define KEEPS_ON(stage) (1U << (11 + (stage)))
#define TURNS_IN(stage) (1U << (17 + (stage)))
#define NO_STAGE_TURNS (KEEPS_ON (KL_MAX_STAGES + 1) - KEEPS_ON (1))

enum
{
  FORWARD = 1 << 24,
  BACKWARD = 1 << 25,
  TURNS = 1 << 26,
  TURNS_ARE_SET = 1 << 27 /* by the regime; otherwise they follow from the velocities */
};

#define PARTS(n, dx_label, v_label, a_label, t_label, distance_label)                                        \
  { "dx" #n, "Δx_" #n, dx_label, KL_KIND_LENGTH, KL_RANGE_ANY },                                             \
      { "v" #n, "v_" #n, v_label, KL_KIND_SPEED, KL_RANGE_ANY },                                             \
      { "a" #n, "a_" #n, a_label, KL_KIND_ACCELERATION, KL_RANGE_ANY },                                      \
      { "t" #n,                                                                                              \
        "t_" #n,                                                                                             \
        t_label,                                                                                             \
        KL_KIND_TIME,                                                                                        \
        KL_RANGE_POSITIVE,                                                                                   \
        .out_of_range = N_ ("A stage cannot end before it starts."),                                         \
        .at_zero = N_ ("That stage would take no time.") },                                                  \
  {                                                                                                          \
    "distance" #n, "ℓ_" #n, distance_label, KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE                            \
  }

static const KlQuantity quantities[] = {
  [KL_TRIP_X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY },
  [KL_TRIP_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u v₀" },
  PARTS (1, N_ ("Displacement in stage 1"), N_ ("Velocity after stage 1"), N_ ("Acceleration in stage 1"),
         N_ ("Time of stage 1"), N_ ("Distance in stage 1")),
  PARTS (2, N_ ("Displacement in stage 2"), N_ ("Velocity after stage 2"), N_ ("Acceleration in stage 2"),
         N_ ("Time of stage 2"), N_ ("Distance in stage 2")),
  PARTS (3, N_ ("Displacement in stage 3"), N_ ("Velocity after stage 3"), N_ ("Acceleration in stage 3"),
         N_ ("Time of stage 3"), N_ ("Distance in stage 3")),
  PARTS (4, N_ ("Displacement in stage 4"), N_ ("Velocity after stage 4"), N_ ("Acceleration in stage 4"),
         N_ ("Time of stage 4"), N_ ("Distance in stage 4")),
  PARTS (5, N_ ("Displacement in stage 5"), N_ ("Velocity after stage 5"), N_ ("Acceleration in stage 5"),
         N_ ("Time of stage 5"), N_ ("Distance in stage 5")),
  PARTS (6, N_ ("Displacement in stage 6"), N_ ("Velocity after stage 6"), N_ ("Acceleration in stage 6"),
         N_ ("Time of stage 6"), N_ ("Distance in stage 6")),
  [KL_TRIP_T] = KL_TIME_QUANTITY (N_ ("Total time")),
  [KL_TRIP_DX] = { "dx", "Δx", N_ ("Total displacement"), KL_KIND_LENGTH, KL_RANGE_ANY, "displacement" },
  [KL_TRIP_DISTANCE] = { "distance", "ℓ", N_ ("Total distance"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE },
  [KL_TRIP_V_AVG] = { "v_avg", "v_avg", N_ ("Average velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vavg" },
  [KL_TRIP_SPEED_AVG] = { "speed_avg", "s_avg", N_ ("Average speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE },
  [KL_TRIP_X] = { "x", "x", N_ ("Final position"), KL_KIND_LENGTH, KL_RANGE_ANY },
};

/* clang-format off */
#define MOTION(n, text, why, role, no_root) { text, why, role, 0, no_root, HAS (n), JUMPS (n), .stage = (n) }
/* For stage @n, which follows stage @m. */
#define STAGE(m, n)                                                                                          \
  MOTION (n, "v" #n " = v" #m " + a" #n "*t" #n, N_ ("The velocity changes at a steady rate"),               \
          KL_EQUATION_LAW, N_ ("With no acceleration the velocity cannot change.")),                         \
  MOTION (n, "dx" #n " = v" #m "*t" #n " + 1/2*a" #n "*t" #n "^2",                                           \
          N_ ("The displacement is the area under the velocity graph"),                                      \
          KL_EQUATION_DERIVED, N_ ("The body never gets that far.")),                                        \
  MOTION (n, "v" #n "^2 = v" #m "^2 + 2*a" #n "*dx" #n,                                                      \
          N_ ("Velocity and displacement are linked without the time"),                                      \
          KL_EQUATION_DERIVED, N_ ("The body never gets that far.")),                                        \
  MOTION (n, "dx" #n " = 1/2*(v" #m " + v" #n ")*t" #n,                                                      \
          N_ ("The displacement is the mean velocity times the time"), KL_EQUATION_LAW, NULL),               \
  { "distance" #n " = abs(dx" #n ")",                                                                        \
    N_ ("The body never turns round, so its path is as long as its displacement"),                           \
    .needs = HAS (n) | KEEPS_ON (n), .stage = (n) },                                                         \
  { "distance" #n " = (v" #m "^2 + v" #n "^2)/(2*abs(a" #n "))",                                             \
    N_ ("The body turns round: add the way out and the way back"), .needs = TURNS_IN (n), .stage = (n) }
#define LATER_STAGE(m, n)                                                                                    \
  STAGE (m, n),                                                                                              \
  { "dx" #n " = v" #n "*t" #n, N_ ("The velocity is steady"), .needs = JUMPS (n), .stage = (n) }

#define SUM_1(name) name " = " name "1"
#define SUM_2(name) SUM_1 (name) " + " name "2"
#define SUM_3(name) SUM_2 (name) " + " name "3"
#define SUM_4(name) SUM_3 (name) " + " name "4"
#define SUM_5(name) SUM_4 (name) " + " name "5"
#define SUM_6(name) SUM_5 (name) " + " name "6"
#define TOTAL(n, name, why, tags) { SUM_##n (name), why, .needs = HAS (n) | (tags), .unless = HAS ((n) + 1) }
#define TOTALS(n)                                                                                            \
  TOTAL (n, "t", N_ ("The times of the stages add up"), 0),                                                  \
  TOTAL (n, "dx", N_ ("The displacements add up, with their signs"), 0),                                     \
  TOTAL (n, "distance", N_ ("The distances add up, whichever way they go"), TURNS)

static const KlEquation equations[] = {
  STAGE (0, 1), LATER_STAGE (1, 2), LATER_STAGE (2, 3), LATER_STAGE (3, 4), LATER_STAGE (4, 5),
  LATER_STAGE (5, 6),
  TOTALS (1), TOTALS (2), TOTALS (3), TOTALS (4), TOTALS (5), TOTALS (6),
  /* clang-format on */
  { "distance = dx", N_ ("The body never turns round, so its path is as long as its displacement"),
    KL_EQUATION_LAW, FORWARD },
  { "distance = -dx", N_ ("The body never turns round, so its path is as long as its displacement"),
    KL_EQUATION_LAW, BACKWARD },
  { "v_avg = dx/t", N_ ("Average velocity is displacement over time") },
  { "speed_avg = distance/t", N_ ("Average speed is distance over time") },
  { "dx = x - x0", N_ ("Displacement is the change in position") },
};

int
kl_stages_count (guint extras)
{
  int count = 1;

  while ((extras & HAS (count + 1)) != 0)
    count++;
  return count;
}

guint
kl_stages_get_extras (int n_stages)
{
  guint extras = 0;

  for (int stage = 2; stage <= n_stages; stage++)
    extras |= HAS (stage);
  return extras;
}

static gboolean
is_steady (const KlValues *values, int stage)
{
  int first = kl_stage_get_velocity (stage - 1), last = kl_stage_get_velocity (stage);

  return kl_values_know (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A))
             ? kl_is_zero (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A))
             : kl_knows_all (values, KL_BIT (first) | KL_BIT (last))
                   && values->of[first].value == values->of[last].value;
}

static gboolean
may_jump (const KlValues *values, int stage)
{
  return stage > 1 && kl_is_zero (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A))
         && is_steady (values, stage - 1);
}

static gboolean
turns_in (const KlValues *values, int stage)
{
  int first = kl_stage_get_velocity (stage - 1), last = kl_stage_get_velocity (stage);

  return !is_steady (values, stage) && kl_knows_all (values, KL_BIT (first) | KL_BIT (last))
         && values->of[first].value * values->of[last].value < 0;
}

static gboolean
keeps_on (const KlValues *values, int stage)
{
  int first = kl_stage_get_velocity (stage - 1), last = kl_stage_get_velocity (stage);

  return is_steady (values, stage) || kl_is_zero (values, first) || kl_is_zero (values, last)
         || (kl_knows_all (values, KL_BIT (first) | KL_BIT (last)) && !turns_in (values, stage));
}

static guint
imply_tags (const KlValues *values, guint tags)
{
  guint implied = 0;

  for (int stage = 1; stage <= kl_stages_count (tags); stage++)
    {
      implied |= may_jump (values, stage) ? JUMPS (stage) : 0;
      if ((tags & (TURNS | TURNS_ARE_SET)) == TURNS)
        implied |= turns_in (values, stage)   ? TURNS_IN (stage)
                   : keeps_on (values, stage) ? KEEPS_ON (stage)
                                              : 0;
    }
  return implied;
}

static gboolean
lacks_sign (const KlValues *values, int quantity, int sign)
{
  return kl_values_know (values, quantity) && !kl_has_sign (values, quantity, sign);
}

/* Whether what is known shows that the body never moves against @sign. */
static gboolean
goes_only (const KlValues *values, int n_stages, int sign)
{
  KlMask sure = 0; /* a bit for the start, and for the end of each stage */

  for (int stage = 0; stage <= n_stages; stage++)
    if (lacks_sign (values, kl_stage_get_velocity (stage), -sign)
        || (stage > 0 && is_steady (values, stage)
            && lacks_sign (values, KL_STAGE_QUANTITY (stage, KL_STAGE_DX), -sign)))
      sure |= KL_BIT (stage);
  for (int stage = 1; stage <= n_stages; stage++)
    if (!may_jump (values, stage) && lacks_sign (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A), -sign))
      sure |= (sure & KL_BIT (stage - 1)) << 1;
  for (int stage = n_stages; stage >= 1; stage--)
    if (!may_jump (values, stage) && lacks_sign (values, KL_STAGE_QUANTITY (stage, KL_STAGE_A), sign))
      sure |= (sure & KL_BIT (stage)) >> 1;
  return kl_mask_count (sure) == n_stages + 1;
}

/* Whether it shows that the body moves towards @sign at some time. */
static gboolean
goes (const KlValues *values, int n_stages, int sign)
{
  gboolean found = kl_has_sign (values, KL_TRIP_DX, sign) || kl_has_sign (values, KL_TRIP_V_AVG, sign);

  for (int stage = 1; stage <= n_stages; stage++)
    {
      int first = kl_stage_get_velocity (stage - 1), last = kl_stage_get_velocity (stage);
      int a = KL_STAGE_QUANTITY (stage, KL_STAGE_A);

      found |= kl_has_sign (values, first, sign) || kl_has_sign (values, last, sign)
               || kl_has_sign (values, KL_STAGE_QUANTITY (stage, KL_STAGE_DX), sign)
               || (kl_is_zero (values, first) && kl_has_sign (values, a, sign))
               || (kl_is_zero (values, last) && kl_has_sign (values, a, -sign));
    }
  return found;
}

static const char *
check_tags (const KlValues *values, guint tags)
{
  int n_stages = kl_stages_count (tags), sign = (tags & BACKWARD) != 0 ? -1 : 1;

  if ((tags & TURNS) == 0)
    return goes (values, n_stages, -sign) && !goes_only (values, n_stages, sign) ? KL_OTHER_REGIME : NULL;
  if (goes_only (values, n_stages, 1) || goes_only (values, n_stages, -1))
    return KL_OTHER_REGIME;
  for (int stage = 1; stage <= KL_MAX_STAGES; stage++)
    if ((tags & TURNS_IN (stage)) != 0 ? stage > n_stages || keeps_on (values, stage)
                                       : (tags & KEEPS_ON (stage)) != 0 && turns_in (values, stage))
      return KL_OTHER_REGIME;
  if (!kl_knows_all (values, KL_BIT (KL_TRIP_DX) | KL_BIT (KL_TRIP_DISTANCE)))
    return NULL;

  double distance = values->of[KL_TRIP_DISTANCE].value,
         spare = distance - fabs (values->of[KL_TRIP_DX].value);
  return spare < -1e-12 * distance   ? N_ ("A path cannot be shorter than its displacement.")
         : spare <= 1e-12 * distance ? KL_OTHER_REGIME
                                     : NULL;
}

/* Only a given distance needs the turns before the velocities are known. */
static const char *
check_set_turns (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  return (values->known & (KL_BIT (KL_TRIP_DISTANCE) | KL_BIT (KL_TRIP_SPEED_AVG))) == 0 ? KL_OTHER_REGIME
                                                                                         : NULL;
}

static gboolean
leaves_turn_open (const KlValues *values)
{
  for (int stage = 1; stage <= KL_MAX_STAGES; stage++)
    if ((values->known & KL_STAGE_QUANTITIES (stage)) != 0 && !turns_in (values, stage)
        && !keeps_on (values, stage))
      return TRUE;
  return FALSE;
}

/* A turn that the givens merely leave open gives way to a trip that is worked out, or that goes one way. */
static gboolean
prefers (const KlValues *values)
{
  gboolean goes_forward = FALSE, goes_back = FALSE;

  /* Times and distances alone fit a trip and its mirror image. */
  for (int stage = 0; stage <= KL_MAX_STAGES; stage++)
    {
      goes_forward |= kl_has_sign (values, kl_stage_get_velocity (stage), 1);
      goes_back |= kl_has_sign (values, kl_stage_get_velocity (stage), -1);
    }
  return (goes_forward || !goes_back)
         && kl_knows_all (values, KL_BIT (KL_TRIP_DX) | KL_BIT (KL_TRIP_DISTANCE))
         && (!leaves_turn_open (values)
             || values->of[KL_TRIP_DISTANCE].value == fabs (values->of[KL_TRIP_DX].value));
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  for (int stage = 1; stage <= KL_MAX_STAGES; stage++)
    {
      int first = kl_stage_get_velocity (stage - 1), last = kl_stage_get_velocity (stage);

      if (turns_in (values, stage))
        g_ptr_array_add (notes,
                         g_strdup_printf (_ ("In stage %d the body stops and turns round. A braking car "
                                             "would stay there instead."),
                                          stage));
      if (may_jump (values, stage) && kl_values_know (values, first)
          && (!kl_values_know (values, last) || values->of[first].value != values->of[last].value))
        g_ptr_array_add (notes, g_strdup_printf (_ ("Stages %d and %d are both steady, so each has its own "
                                                    "velocity, and the change takes no time."),
                                                 stage - 1, stage));
    }
  if (leaves_turn_open (values) && prefers (values))
    g_ptr_array_add (notes, g_strdup (_ ("The distance assumes that the body never turns round.")));
}

#define TURNS_ONLY_IN(stage)                                                                                 \
  {                                                                                                          \
    TURNS | TURNS_ARE_SET | TURNS_IN (stage) | (NO_STAGE_TURNS - KEEPS_ON (stage)), check_set_turns          \
  }

static const KlRegime regimes[] = {
  { FORWARD | NO_STAGE_TURNS },
  { BACKWARD | NO_STAGE_TURNS },
  { TURNS },
  TURNS_ONLY_IN (1),
  TURNS_ONLY_IN (2),
  TURNS_ONLY_IN (3),
  TURNS_ONLY_IN (4),
  TURNS_ONLY_IN (5),
  TURNS_ONLY_IN (6),
  { TURNS | TURNS_ARE_SET | NO_STAGE_TURNS, check_set_turns },
};

static const KlDefault defaults[] = { { KL_TRIP_X0, 0, KL_DEFAULT_ORDINARY } };

/* Whoever speaks of a stage has those before it too. */
#define FROM(stage)                                                                                          \
  {                                                                                                          \
    KL_BIT (KL_TRIP_T) - KL_BIT (KL_STAGE_QUANTITY (stage, 0)), HAS (stage)                                  \
  }
static const KlExtra extras[] = { FROM (2), FROM (3), FROM (4), FROM (5), FROM (6) };

#define PART(stage, part) KL_BIT (KL_STAGE_QUANTITY (stage, part))
#define EACH(part)                                                                                           \
  (PART (1, part) | PART (2, part) | PART (3, part) | PART (4, part) | PART (5, part) | PART (6, part))
#define ON_THE_LINE                                                                                          \
  (~(EACH (KL_STAGE_T) | EACH (KL_STAGE_DISTANCE) | KL_BIT (KL_TRIP_T) | KL_BIT (KL_TRIP_DISTANCE)           \
     | KL_BIT (KL_TRIP_SPEED_AVG)))

const KlModel kl_trip_model = {
  "trip",
  N_ ("Trip in stages"),
  N_ ("Signs follow the axis: a body slows down where its acceleration and velocity have opposite signs."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { ON_THE_LINE, ON_THE_LINE },
  KL_TABLE (extras),
  .links = KL_BIT (KL_TRIP_V0) | EACH (KL_STAGE_V),
  .prefers = prefers,
  .imply_tags = imply_tags,
  .check_tags = check_tags,
  .add_notes = add_notes,
};
