/* Seeded problems for every model, answered rightly, with a slip, and at random. Right and slipped answers
 * come from the closed forms here, which share nothing with the solver. */
#include <math.h>

#include "physics/check/check.h"
#include "physics/models/models.h"

#define N_DRAWS 20
#define N_GUESSES 10
#define MOST_GIVENS 6
#define NO_SLIP KL_N_SLIPS
/* The last one is made only in a line of working. */
#define N_PLANTED KL_SLIP_ARITHMETIC

/* Each slip as a learner makes it, in a formula that has @slip in scope. */
#define IF(name, slipped, right) (slip == KL_SLIP_##name ? (slipped) : (right))
#define G IF (ROUNDED_G, 10, 9.8)
#define TURN(degrees) IF (RADIAN_MODE, degrees, (degrees) *KL_DEGREE)
#define SIN(degrees) IF (SIN_COS_SWAPPED, cos, sin) (TURN (degrees))
#define COS(degrees) IF (SIN_COS_SWAPPED, sin, cos) (TURN (degrees))
#define ATAN(y, x) (atan (IF (SIN_COS_SWAPPED, (x) / (y), (y) / (x))) / IF (RADIAN_MODE, 1, KL_DEGREE))
#define ROOT(x) IF (MISSING_SQUARE_ROOT, x, sqrt (x))
#define HALF IF (MISSING_HALF, 1.0, 0.5)
#define UNIT(number, size) ((number) *IF (UNIT_NOT_CONVERTED, 1, IF (CONVERSION_INVERTED, 1 / (size), size)))
#define WEIGHT(m) ((m) *IF (MASS_FOR_WEIGHT, 1, G))
#define NORMAL(degrees) IF (NORMAL_IS_WEIGHT, 1, COS (degrees))
#define AGAINST IF (FRICTION_REVERSED, -1, IF (FRICTION_OMITTED, 0, 1))
#define MU(used, other) (AGAINST * IF (WRONG_COEFFICIENT, other, used))
#define CIRCLE(diameter) (G_PI * pow ((diameter) *IF (DIAMETER_FOR_RADIUS, 1, 0.5), 2))
#define CYCLE(x) IF (PERIOD_FREQUENCY_SWAPPED, 1 / (x), x)
#define HEIGHT(h) IF (HEIGHT_IGNORED, 0, h)
#define SQUARE(x) IF (SQUARE_FORGOTTEN, x, (x) * (x))
#define START(v) IF (START_VELOCITY_IGNORED, 0, v)
#define GAIN(a) IF (ACCELERATION_IGNORED, 0, a)
#define PART(x) IF (PART_OMITTED, 0, x)
#define RISE(degrees) IF (COMPONENT_NOT_TAKEN, 1, SIN (degrees))
#define DOWNHILL(degrees) IF (WEIGHT_OMITTED, 0, RISE (degrees))
#define SLANT(degrees) IF (FORCE_ANGLE_IGNORED, 0, degrees)
#define MASSES(one, other) ((one) + IF (ONE_MASS_ONLY, 0, other))
#define TWO_PI IF (OMEGA_FOR_FREQUENCY, 1, 2 * G_PI)
#define PLUS_MINUS IF (REJECTED_ROOT, -1, 1)

static double
time_flight (double up, double height, KlSlip slip)
{
  return IF (HALF_FLIGHT, up / G,
             (up + PLUS_MINUS * ROOT (up * up + 4 * HALF * G * HEIGHT (height))) / (2 * HALF * G));
}

/* From rest. Where the static coefficient seems to hold the block, it stays. */
static double
slide (double degrees, double mu_s, double mu_k, KlSlip slip)
{
  if (slip == KL_SLIP_NORMAL_IS_WEIGHT && SIN (degrees) <= mu_s)
    return 0;
  return -WEIGHT (1) * (DOWNHILL (degrees) - MU (mu_k, mu_s) * NORMAL (degrees));
}

/* name, model, asked, givens as "name least most [unit]", and the answer in its base unit from x[] */
#define PROBLEMS(X)                                                                                          \
  X (travel, "kinematics", "dx", "v0 10 90 km/h;a 1 4;t 2 9",                                                \
     START (UNIT (x[0], 1 / 3.6)) * x[2] + HALF * GAIN (x[1]) * SQUARE (x[2]))                               \
  X (braking, "kinematics", "dx", "v0 8 30;v 0 0;a -8 -2", -HALF *SQUARE (x[0]) / x[2])                      \
  X (speed, "kinematics", "v", "v0 1 9;a 1 4;dx 10 90", ROOT (START (SQUARE (x[0])) + x[1] * x[2] / HALF))   \
  X (duration, "kinematics", "t", "v0 0 0;a 1 4;dx 10 90 ft",                                                \
     PLUS_MINUS *ROOT (UNIT (x[2], 0.3048) / (HALF * x[1])))                                                 \
  X (rate, "kinematics", "a", "v0 1 4;t 2 4;dx 30 90",                                                       \
     (x[2] - START (x[0]) * x[1]) / (HALF * SQUARE (x[1])))                                                  \
  X (fall, "free-fall", "t", "v0 3 20;y0 5 50;y 0 0", time_flight (START (x[0]), x[1], slip))                \
  X (top, "free-fall", "y_max", "v0 3 20;y0 2 9", HEIGHT (x[1]) + HALF * SQUARE (x[0]) / G)                  \
  X (toss, "free-fall", "v0", "t 1 6;y 0 0", IF (HALF_FLIGHT, 1, HALF) * G * x[0])                           \
  X (landing, "free-fall", "v", "v0 3 20;y0 5 50;y 0 0",                                                     \
     IF (STOPS_ON_LANDING, 0, -ROOT (START (SQUARE (x[0])) + G * x[1] / HALF)))                              \
  X (cruise, "kinematics", "t", "v0 5 20;v 25 40;dx 50 200",                                                 \
     IF (ACCELERATION_IGNORED, x[2] / x[0], x[2] / (HALF * (START (x[0]) + x[1]))))                          \
  X (two_gears, "trip", "dx", "v0 0 0;a1 2 4;t1 3 6;a2 0.5 1.5;t2 5 9",                                      \
     PART (HALF *x[1] * x[2] * x[2]) + START (x[1] * x[2]) * x[4] + HALF * GAIN (x[3]) * x[4] * x[4])        \
  X (overtaking, "chase", "t", "v1 20 30;v2 5 12;a2 2 5", (x[0] - START (x[1])) / (HALF * x[2]))             \
  X (late_start, "chase", "t", "v1 5 9;v2 12 20;x2 -90 -30;delay 2 9",                                       \
     (x[1] * PART (x[3]) - x[2]) / (x[1] - x[0]))                                                            \
  X (lift, "incline", "F", "m 50 90;angle 90 90;a 1 3",                                                      \
     IF (WEIGHT_OMITTED, 0, WEIGHT (x[0])) + x[0] * IF (TENSION_IS_WEIGHT, 0, GAIN (x[2])))                  \
  X (surge, "varying", "v", "a(t) 3t;v0 1 9;t 2 9",                                                          \
     START (x[1]) + IF (CONSTANT_ACCELERATION, 3, 1.5) * x[2] * x[2])                                        \
  X (shuttle, "varying", "distance", "x(t) 6t-t^2;t 4 9",                                                    \
     IF (TURN_IGNORED, fabs (6 * x[1] - x[1] * x[1]), 18 - 6 * x[1] + x[1] * x[1]))                          \
  X (stopping, "trip", "dx", "v0 40 120 km/h;a1 0 0;t1 0.5 1.5;a2 -8 -4;v2 0 0",                             \
     PART (UNIT (x[0], 1 / 3.6) * x[2]) - HALF * SQUARE (UNIT (x[0], 1 / 3.6)) / x[3])                       \
  X (two_legs, "trip", "speed_avg", "a1 0 0;v1 5 9;t1 10 20;a2 0 0;v2 -4 -1;t2 30 40",                       \
     IF (CONSTANT_ACCELERATION, (x[1] - x[4]) / 2,                                                           \
         IF (TURN_IGNORED, fabs (x[1] * x[2] + x[4] * x[5]), x[1] * x[2] - x[4] * x[5]) / (x[2] + x[5])))    \
  X (catch_up, "chase", "t", "v1 40 120 km/h;v2 0 0;a2 2 5", UNIT (x[0], 1 / 3.6) / (HALF * x[2]))           \
  X (head_start, "chase", "x", "v1 2 9;v2 0 0;a2 -3 -1;x2 20 90",                                            \
     x[0] * (x[0] - PLUS_MINUS * ROOT (x[0] * x[0] - 4 * HALF * x[2] * x[3])) / (2 * HALF * x[2]))           \
  X (range, "projectile", "x", "v0 8 30;angle 15 75;y0 2 30",                                                \
     x[0] * COS (x[1]) * time_flight (START (x[0] * RISE (x[1])), x[2], slip))                               \
  X (peak, "projectile", "y_max", "v0 20 90 mph;angle 15 75",                                                \
     HALF *SQUARE (UNIT (x[0], 0.44704) * RISE (x[1])) / G)                                                  \
  X (launch, "projectile", "v0", "x 10 90;angle 15 75",                                                      \
     ROOT (IF (HALF_FLIGHT, 1, HALF) * G * x[0] / (SIN (x[1]) * COS (x[1]))))                                \
  X (aim, "projectile", "angle", "vx 3 20;vy0 3 20", ATAN (x[1], x[0]))                                      \
  X (impact, "projectile", "v", "v0 8 30;angle 0 0;y0 5 50",                                                 \
     IF (STOPS_ON_LANDING, 0, ROOT (IF (COMPONENT_NOT_TAKEN, 0, x[0] * x[0]) + G * HEIGHT (x[2]) / HALF)))   \
  X (hillside, "projectile", "t", "v0 8 30;angle 40 75;slope 5 30",                                          \
     IF (HALF_FLIGHT, x[0] * SIN (x[1]) / G,                                                                 \
         x[0] * (SIN (x[1]) - COS (x[1]) * tan (TURN (x[2]))) / (HALF * G)))                                 \
  X (over_wall, "projectile", "clearance", "v0 20 30;angle 35 55;wall_x 8 20;wall_height 1 3",               \
     x[2] * SIN (x[1]) / COS (x[1]) - HALF * G * pow (x[2] / (x[0] * COS (x[1])), 2) - HEIGHT (x[3]))        \
  X (reach, "best-angle", "x", "v0 20 90 km/h;y0 1 9",                                                       \
     UNIT (x[0], 1 / 3.6) / G * sqrt (pow (UNIT (x[0], 1 / 3.6), 2) + 2 * G * HEIGHT (x[1])))                \
  X (least_speed, "best-angle", "v0", "x 10 90", ROOT (G *x[0]))                                             \
  X (terminal, "drag", "v_terminal", "m 20 900 g;cd 0.3 1;diameter 0.04 0.3",                                \
     ROOT (WEIGHT (UNIT (x[0], 1e-3)) / (HALF * 1.225 * x[1] * CIRCLE (x[2]))))                              \
  X (resistance, "drag", "F", "v 30 130 km/h;cd 0.2 0.5;area 1.5 3",                                         \
     HALF * 1.225 * x[1] * x[2] * SQUARE (UNIT (x[0], 1 / 3.6)))                                             \
  X (sinking, "drag", "v", "m 200 900 g;b 0.1 0.4;t 1 3",                                                    \
     IF (FRICTION_OMITTED, G *x[2],                                                                          \
         WEIGHT (UNIT (x[0], 1e-3)) / x[1] * (1 - exp (-x[1] * x[2] / UNIT (x[0], 1e-3)))))                  \
  X (stokes, "drag", "viscosity", "m 0.002 0.009;diameter 4 9 mm;v_terminal 0.1 0.6",                        \
     WEIGHT (x[0]) / (6 * G_PI * UNIT (x[1], 1e-3) * IF (DIAMETER_FOR_RADIUS, 1, 0.5) * x[2]))               \
  X (sliding, "incline", "a", "angle 32 60;mu_s 0.4 0.6;mu_k 0.1 0.35", slide (x[0], x[1], x[2], slip))      \
  X (friction, "incline", "f", "m 1 20;angle 40 60;mu_s 0.4 0.6;mu_k 0.1 0.35",                              \
     MU (x[3], x[2]) * WEIGHT (x[0]) * NORMAL (x[1]))                                                        \
  X (coasting, "incline", "dx", "v0 3 12;v 0 0;angle 10 40;mu_s 0.4 0.6;mu_k 0.1 0.35",                      \
     HALF *x[0] * x[0] / (WEIGHT (1) * (DOWNHILL (x[2]) + MU (x[4], x[3]) * NORMAL (x[2]))))                 \
  X (dragging, "incline", "a", "m 2 6;F 30 35;F_angle 10 30;mu_k 0.1 0.3",                                   \
     (x[1] * COS (SLANT (x[2]))                                                                              \
      - AGAINST * x[3] * (WEIGHT (x[0]) - x[1] * IF (NORMAL_IS_WEIGHT, 0, SIN (SLANT (x[2])))))              \
         / x[0])                                                                                             \
  X (coefficient, "incline", "mu_k", "angle 30 50;a -4 -1",                                                  \
     AGAINST *(SIN (x[0]) + x[1] / WEIGHT (1)) / NORMAL (x[0]))                                              \
  X (hauling, "pulley", "a", "m 1 4;m2 5 9;angle 10 40;mu_s 0.4 0.5;mu_k 0.1 0.35",                          \
     WEIGHT (x[1] - x[0] * (DOWNHILL (x[2]) + MU (x[4], x[3]) * NORMAL (x[2])))                              \
         / IF (TENSION_IS_WEIGHT, x[0], MASSES (x[1], x[0])))                                                \
  X (rope, "pulley", "tension", "m 1 4;m2 5 9;angle 10 40;mu_k 0.1 0.35",                                    \
     IF (TENSION_IS_WEIGHT, G *x[1],                                                                         \
         WEIGHT (x[0]) * x[1] * (1 + DOWNHILL (x[2]) + AGAINST * x[3] * NORMAL (x[2])) / (x[0] + x[1])))     \
  X (ridge, "pulley", "a", "m 1 3;m2 7 9;angle 10 30;angle2 50 70;mu_k 0.1 0.3",                             \
     WEIGHT (x[1] * (SIN (x[3]) - AGAINST * x[4] * NORMAL (x[3]))                                            \
             - x[0] * (SIN (x[2]) + AGAINST * x[4] * NORMAL (x[2])))                                         \
         / (x[0] + x[1]))                                                                                    \
  X (train, "blocks", "a", "m1 1 4;m2 1 4;F 90 150;angle 10 30;mu_s 0.4 0.5;mu_k 0.1 0.35",                  \
     x[2] / MASSES (x[0], x[1]) - WEIGHT (1) * (DOWNHILL (x[3]) + MU (x[5], x[4]) * NORMAL (x[3])))          \
  X (coupling, "blocks", "F", "m1 1 4;m2 1 4;a 1 3;mu_k 0.1 0.35",                                           \
     MASSES (x[0], x[1]) * (GAIN (x[2]) + AGAINST * WEIGHT (x[3])))                                          \
  X (tablecloth, "stack", "a2", "m1 1 3;m2 2 4;F 90 150;mu_s 0.4 0.6;mu_k 0.1 0.3",                          \
     (x[2] - MU (x[4], x[3]) * WEIGHT (x[0])) / x[1])                                                        \
  X (keeping_up, "stack", "F_max", "m1 1 3;m2 2 4;mu_s 0.4 0.6;mu_k 0.1 0.3",                                \
     IF (WRONG_COEFFICIENT, x[3], x[2]) * WEIGHT (MASSES (x[0], x[1])))                                      \
  X (traction, "grip", "a_max", "mu_s 0.6 1;angle 8 20;share 0.5 0.9",                                       \
     WEIGHT (1) * (x[0] * x[2] * NORMAL (x[1]) - DOWNHILL (x[1])))                                           \
  X (plunger, "spring-launch", "dx", "k 400 900;x 20 50 cm;m 0.2 0.9;angle 20 40;mu_k 0.1 0.3",              \
     HALF *x[0] * SQUARE (UNIT (x[1], 0.01))                                                                 \
         / (WEIGHT (x[2]) * (DOWNHILL (x[3]) + AGAINST * x[4] * NORMAL (x[3]))))                             \
  X (resultant, "forces", "F_net", "F1 10 40;angle1 10 60;F2 10 40;angle2 100 150",                          \
     IF (FORCE_ANGLE_IGNORED, x[0] + x[2],                                                                   \
         ROOT (pow (x[0] * COS (x[1]) + x[2] * COS (x[3]), 2)                                                \
               + pow (x[0] * SIN (x[1]) + x[2] * SIN (x[3]), 2))))                                           \
  X (lamp, "two-ropes", "T1", "m 2 30;angle1 15 40;angle2 50 75",                                            \
     WEIGHT (x[0])                                                                                           \
         * IF (TENSION_IS_WEIGHT, 1, COS (x[2]) / (SIN (x[1]) * COS (x[2]) + COS (x[1]) * SIN (x[2]))))      \
  X (bounce, "spring", "period", "k 20 200;m 100 900 g", CYCLE (TWO_PI *ROOT (UNIT (x[1], 1e-3) / x[0])))    \
  X (stiffness, "spring", "k", "m 0.2 3;frequency 1.5 6",                                                    \
     x[0] * pow (TWO_PI * CYCLE (x[1]), IF (MISSING_SQUARE_ROOT, 1, 2)))                                     \
  X (stored, "spring", "U", "k 20 200;x 2 30 cm", HALF *x[0] * SQUARE (UNIT (x[1], 0.01)))                   \
  X (balance, "spring", "k", "mount hanging;m 100 900 g;x 2 30 cm",                                          \
     WEIGHT (UNIT (x[1], 1e-3)) / UNIT (x[2], 0.01))                                                         \
  X (place, "spring", "position", "omega 2 9;amplitude 0.1 0.5;t 0.1 2",                                     \
     x[1] * IF (SIN_COS_SWAPPED, sin, cos) (x[0] * x[2] * IF (RADIAN_MODE, KL_DEGREE, 1)))                   \
  X (moment, "spring", "t", "omega 2 9;amplitude 0.3 0.35;position 0.22 0.29",                               \
     acos (x[2] / x[1]) / x[0] / IF (RADIAN_MODE, KL_DEGREE, 1))                                             \
  X (cord, "bungee", "k", "m 40 90;drop 5 20;x_max 8 25",                                                    \
     WEIGHT (x[0]) * (x[1] + HEIGHT (x[2])) / (HALF * SQUARE (x[2])))                                        \
  X (plunge, "bungee", "x_max", "m 40 90;k 40 200;drop 5 20",                                                \
     (WEIGHT (x[0]) + PLUS_MINUS * ROOT (pow (WEIGHT (x[0]), 2) + 4 * HALF * x[1] * WEIGHT (x[0]) * x[2]))   \
         / (2 * HALF * x[1]))                                                                                \
  X (swing, "pendulum", "frequency", "L 20 90 in", CYCLE (ROOT (G / UNIT (x[0], 0.0254)) / TWO_PI))          \
  X (gravity, "pendulum", "g", "L 0.5 2;period 1.5 4",                                                       \
     x[0] * pow (TWO_PI / CYCLE (x[1]), IF (MISSING_SQUARE_ROOT, 1, 2)))                                     \
  X (stretch, "wire", "dL", "Y 7e10 2e11;L 1 5;diameter 1 4 mm;F 20 300",                                    \
     x[3] * x[1] / (x[0] * CIRCLE (UNIT (x[2], 1e-3))))                                                      \
  X (thickness, "wire", "diameter", "stress 1e7 9e7;F 20 300",                                               \
     IF (DIAMETER_FOR_RADIUS, 1, 2) * ROOT (x[1] / x[0] / G_PI))                                             \
  X (line, "sag", "tension", "m 2 60;angle 4 35", HALF *WEIGHT (x[0]) / RISE (x[1]))                         \
  X (droop, "sag", "angle", "span 4 20;sag 0.3 2", ATAN (x[1], HALF *x[0]))

#define DEFINE(name, model, asked, givens, formula)                                                          \
  static double work_##name (const double *x, KlSlip slip) { return formula; }
#define LIST(name, model, asked, givens, formula) { #name, model, asked, givens, work_##name },

PROBLEMS (DEFINE)

typedef struct
{
  const char *name, *model, *asked, *givens;
  double (*work) (const double *x, KlSlip slip);
} Problem;

static const Problem problems[] = { PROBLEMS (LIST) };

typedef struct
{
  GRand *random;
  int planted[KL_N_SLIPS], named[KL_N_SLIPS];
  int n_right, n_guessed, n_blamed, n_torn;
} Tally;

static KlAnswerKey *
draw (const Problem *about, GRand *random, double *x)
{
  g_auto (GStrv) givens = g_strsplit (about->givens, ";", MOST_GIVENS);
  KlProblem problem;

  kl_problem_init (&problem, kl_models_find (about->model));
  for (int i = 0; givens[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (givens[i], " ", 4);

      /* A formula has no range. */
      if (words[2] == NULL)
        {
          g_assert_true (kl_problem_read_given (&problem, words[0], words[1], NULL, NULL));
          continue;
        }

      g_autofree char *text = g_strdup_printf (
          "%.3g %s",
          g_rand_double_range (random, g_ascii_strtod (words[1], NULL), g_ascii_strtod (words[2], NULL)),
          words[3] != NULL ? words[3] : "");

      x[i] = g_ascii_strtod (text, NULL);
      g_assert_true (kl_problem_read_given (&problem, words[0], text, NULL, NULL));
    }
  return kl_answer_key_new (&problem, kl_model_find_quantity (problem.model, about->asked),
                            (KlWording){ KL_NOTATION_DEFAULT }, NULL);
}

/* To three figures, as people answer. */
static KlCheck *
answer (const KlAnswerKey *key, double number, const char *unit)
{
  g_autofree char *text = g_strdup_printf ("%.2e %s", number, unit);
  KlCheck *check = kl_check_new (key, text, KL_USUAL_TOLERANCE, NULL);

  g_assert_nonnull (check);
  return check;
}

static void
plant_slips (const Problem *about, const KlAnswerKey *key, const double *x, Tally *tally)
{
  double right = about->work (x, NO_SLIP);

  for (KlSlip slip = 0; slip < N_PLANTED; slip++)
    {
      double power = g_rand_int_range (tally->random, 1, 4) * (g_rand_boolean (tally->random) ? 1 : -1);
      double number = about->work (x, slip) * IF (SIGN, -1, IF (POWER_OF_TEN, pow (10, power), 1));

      /* Nobody reports a zero that comes of leaving something out. */
      if (number == 0 && slip == KL_SLIP_FRICTION_OMITTED)
        continue;
      if (!isfinite (number) || (fabs (number / right - 1) < 0.015 && slip != KL_SLIP_WRONG_DIMENSION))
        continue;

      /* Where the size will do, the other sign is no slip. */
      if (fabs (number / right + 1) < 0.015
          && (key->sign_rule == KL_SIGN_FREE || (key->sign_rule == KL_SIGN_OPTIONAL && number > 0)))
        continue;

      g_autoptr (KlCheck) check = answer (key, number, IF (WRONG_DIMENSION, "kg m/s", ""));
      tally->planted[slip]++;
      tally->n_torn += check->mistakes != 0 && g_str_has_prefix (check->title, "It may be either");
      if ((check->mistakes & KL_SLIP_BIT (slip)) != 0)
        tally->named[slip]++;
      else
        g_test_message ("missed %s in %s: %g for %g", kl_slip_get_name (slip), about->name, number, right);
    }
}

/* From a fifth to five times the answer, where slips are densest, and not within 5% of it. */
static void
guess (const KlAnswerKey *key, double right, Tally *tally)
{
  for (int i = 0; i < N_GUESSES; i++)
    {
      double factor = exp (g_rand_double_range (tally->random, log (1.06), log (5)));
      g_autoptr (KlCheck) check = answer (key, i % 2 == 0 ? right * factor : right / factor, "");

      g_assert_cmpint (check->verdict, ==, KL_VERDICT_WRONG);
      tally->n_guessed++;
      tally->n_blamed += check->mistakes != 0;
    }
}

static void
test_rates (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1687);
  g_autoptr (GHashTable) models = g_hash_table_new (NULL, NULL);
  Tally tally = { random };

  for (const Problem *about = problems; about < problems + G_N_ELEMENTS (problems); about++)
    for (int i = 0; i < N_DRAWS; i++)
      {
        double x[MOST_GIVENS] = { 0 };
        g_autoptr (KlAnswerKey) key = draw (about, random, x);

        g_assert_cmpstr (key->message, ==, NULL);

        g_autoptr (KlCheck) check = answer (key, about->work (x, NO_SLIP), "");
        if (check->verdict != KL_VERDICT_CORRECT)
          g_test_fail_printf ("The right answer to %s is refused", about->name);
        tally.n_right++;
        plant_slips (about, key, x, &tally);
        guess (key, about->work (x, NO_SLIP), &tally);
        g_hash_table_add (models, (gpointer) kl_models_find (about->model));
      }

  g_test_message ("right answers: %d; random numbers: %d of %d named", tally.n_right, tally.n_blamed,
                  tally.n_guessed);
  g_test_message ("planted slips told as either of two: %d", tally.n_torn);
  for (KlSlip slip = 0; slip < N_PLANTED; slip++)
    g_test_message ("%s: %d of %d named", kl_slip_get_name (slip), tally.named[slip], tally.planted[slip]);
  for (KlSlip slip = 0; slip < N_PLANTED; slip++)
    {
      g_assert_cmpint (tally.planted[slip], >=, N_DRAWS);
      g_assert_cmpfloat (tally.named[slip], >=, 0.95 * tally.planted[slip]);
    }
  g_assert_cmpfloat (tally.n_blamed, <, 0.1 * tally.n_guessed);
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    g_assert_true (g_hash_table_contains (models, *model));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/planted/rates", test_rates);
  return g_test_run ();
}
