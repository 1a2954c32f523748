/* Two bodies on one line, each at constant acceleration. The clock starts with body 1; body 2 waits at x2
 * until the delay is over. They meet where their positions are equal. */
#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define NEVER_MEET N_ ("The two bodies never meet.")
#define NOT_STARTED N_ ("Body 2 has not started by then.")

#define OWN_TIME 1

static const KlQuantity quantities[] = {
  [KL_CHASE_X1] = { "x1", "x_1", N_ ("Start position of body 1"), KL_KIND_LENGTH },
  [KL_CHASE_V1] = { "v1", "v_1", N_ ("Start velocity of body 1"), KL_KIND_SPEED, KL_RANGE_ANY, "u1" },
  [KL_CHASE_A1] = { "a1", "a_1", N_ ("Acceleration of body 1"), KL_KIND_ACCELERATION },
  [KL_CHASE_X2] = { "x2", "x_2", N_ ("Start position of body 2"), KL_KIND_LENGTH },
  [KL_CHASE_V2] = { "v2", "v_2", N_ ("Start velocity of body 2"), KL_KIND_SPEED, KL_RANGE_ANY, "u2" },
  [KL_CHASE_A2] = { "a2", "a_2", N_ ("Acceleration of body 2"), KL_KIND_ACCELERATION },
  [KL_CHASE_DELAY] = { "delay", "t_d", N_ ("Delay of body 2"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, NULL,
                       N_ ("Body 2 would have to start first.") },
  [KL_CHASE_T] = KL_TIME_QUANTITY (N_ ("Time of meeting")),
  [KL_CHASE_X] = { "x", "x", N_ ("Place of meeting"), KL_KIND_LENGTH },
  [KL_CHASE_V1_END] = { "v1_end", "v_1f", N_ ("Final velocity of body 1"), KL_KIND_SPEED },
  [KL_CHASE_V2_END] = { "v2_end", "v_2f", N_ ("Final velocity of body 2"), KL_KIND_SPEED },
  [KL_CHASE_T2] = { "t2", "t_2", N_ ("Time that body 2 moves"), KL_KIND_TIME, KL_RANGE_POSITIVE, NULL,
                    NOT_STARTED },
};

static const KlExtra extras[] = { { KL_BIT (KL_CHASE_T2), OWN_TIME } };

#define FIRST_PLACE N_ ("Follow body 1 to the meeting")
#define SECOND_PLACE N_ ("Follow body 2 to the meeting")
#define STEADY N_ ("Each velocity changes at a steady rate")

static const KlEquation equations[] = {
  { "x = x1 + v1*t + 1/2*a1*t^2", FIRST_PLACE, .no_root = N_ ("Body 1 never gets there.") },
  { "x = x2 + v2*(t - delay) + 1/2*a2*(t - delay)^2", SECOND_PLACE,
    .no_root = N_ ("Body 2 never gets there.") },
  { "x1 + v1*t + 1/2*a1*t^2 = x2 + v2*(t - delay) + 1/2*a2*(t - delay)^2",
    N_ ("They meet where their positions are equal"), DERIVED, 0, NEVER_MEET },
  { "v1_end = v1 + a1*t", STEADY },
  { "v2_end = v2 + a2*(t - delay)", STEADY },
  { "v1_end^2 = v1^2 + 2*a1*(x - x1)", FIRST_PLACE, LAST_RESORT, 0, N_ ("Body 1 never gets there.") },
  { "v2_end^2 = v2^2 + 2*a2*(x - x2)", SECOND_PLACE, LAST_RESORT, 0, N_ ("Body 2 never gets there.") },
  { "x = x1 + 1/2*(v1 + v1_end)*t", FIRST_PLACE, LAST_RESORT },
  { "x = x2 + 1/2*(v2 + v2_end)*(t - delay)", SECOND_PLACE, LAST_RESORT },
  { "x = x1 + v1_end*t - 1/2*a1*t^2", FIRST_PLACE, LAST_RESORT },
  { "x = x2 + v2_end*(t - delay) - 1/2*a2*(t - delay)^2", SECOND_PLACE, LAST_RESORT },
  { "t2 = t - delay", N_ ("Body 2 moves only once its delay is over"), .needs = OWN_TIME },
};

static const char *
check_order (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  const KlEstimate *t = &values->of[KL_CHASE_T], *delay = &values->of[KL_CHASE_DELAY];

  if (kl_knows_all (values, KL_BIT (KL_CHASE_T) | KL_BIT (KL_CHASE_DELAY))
      && t->value - delay->value <= 4 * (t->error + delay->error))
    return NOT_STARTED;
  return NULL;
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  static const struct
  {
    int x0, v0, a, v;
  } bodies[] = { { KL_CHASE_X1, KL_CHASE_V1, KL_CHASE_A1, KL_CHASE_V1_END },
                 { KL_CHASE_X2, KL_CHASE_V2, KL_CHASE_A2, KL_CHASE_V2_END } };

  for (int i = 0; i < 2; i++)
    {
      KlTurn turn;

      if (!kl_knows_all (values, KL_BIT (KL_CHASE_T) | KL_BIT (KL_CHASE_DELAY) | KL_BIT (bodies[i].x0))
          || !kl_find_turn (values, bodies[i].v0, bodies[i].a, bodies[i].v, &turn))
        continue;

      g_autofree char *meeting = kl_kind_format (KL_KIND_TIME, values->of[KL_CHASE_T].value, notation);
      g_autofree char *time =
          kl_kind_format (KL_KIND_TIME, turn.t + i * values->of[KL_CHASE_DELAY].value, notation);
      g_autofree char *place =
          kl_kind_format (KL_KIND_LENGTH, values->of[bodies[i].x0].value + turn.dx, notation);
      g_ptr_array_add (
          notes, g_strdup_printf (_ ("Body %d has turned round before the meeting at %s. If it would stop "
                                     "instead, as a braking car does, that meeting does not happen."),
                                  i + 1, meeting));
      /* Translators: a time, then a position. */
      g_ptr_array_add (notes, g_strdup_printf (_ ("Body %d stops after %s, at %s."), i + 1, time, place));
    }
}

static const KlRegime regimes[] = { { 0, check_order } };

static const KlDefault defaults[] = {
  { KL_CHASE_DELAY, 0 }, { KL_CHASE_A2, 0 }, { KL_CHASE_A1, 0 }, { KL_CHASE_X2, 0 }, { KL_CHASE_X1, 0 },
};

#define ON_THE_LINE (~(KL_BIT (KL_CHASE_DELAY) | KL_BIT (KL_CHASE_T) | KL_BIT (KL_CHASE_T2)))

const KlModel kl_chase_model = {
  "chase",
  N_ ("Two bodies"),
  N_ ("Both bodies use one axis, so one that comes the other way has a negative velocity."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { ON_THE_LINE, ON_THE_LINE },
  .extras = KL_TABLE (extras),
  .add_notes = add_notes,
};
