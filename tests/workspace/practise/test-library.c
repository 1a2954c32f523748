/* Every template that comes with Kinelab, against formulas written here from the wording of its question. */
#include "lessons/registry.h"
#include "support/near.h"
#include "workspace/practise/fill-in.h"
#include "workspace/practise/library.h"

#define N_SEEDS 200
#define G 9.8
/* A drawn number, in the unit that the question states it in; and the same for an angle, in radians. */
#define N(name) get_number (exercise, #name)
#define RAD(name) (N (name) * G_PI / 180)
#define DEG(radians) ((radians) *180 / G_PI)
#define SQ(x) pow (x, 2)
#define EXPECT(id, ...)                                                                                      \
  n_matched += expect (exercise, id, (double[]){ __VA_ARGS__ }, G_N_ELEMENTS (((double[]){ __VA_ARGS__ })))

static double
get_number (const KlExercise *exercise, const char *name)
{
  const KlSheetLine *line = kl_sheet_find_line (exercise->sheet, name);

  return line != NULL && line->conversion != NULL ? line->conversion->value.number : NAN;
}

static gboolean
expect (const KlExercise *exercise, const char *id, const double *expected, guint n_expected)
{
  if (!g_str_equal (exercise->template->id, id))
    return FALSE;
  g_assert_cmpuint (exercise->parts->len, ==, n_expected);
  for (guint i = 0; i < n_expected; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);

      /* A relative tolerance passes nothing but an exact zero. */
      g_assert_cmpfloat (fabs (expected[i]), >, 1e-6);
      kl_assert_near (kl_unit_from_si (&part->unit, part->value), expected[i]);
    }
  return TRUE;
}

static int
check_units (const KlExercise *exercise)
{
  int n_matched = 0;

  EXPECT ("trail", N (d) * 1.609344);
  EXPECT ("screen", N (d) / 2.54);
  EXPECT ("oven", (N (F) - 32) * 5 / 9);
  EXPECT ("hair", N (d) / 1000);
  EXPECT ("tablets", N (M) * 1e6 / N (dose));
  EXPECT ("signal", N (v) * 1e6 / (N (f) * 1e9) * 100);
  EXPECT ("tram", N (u) / 3.6);
  EXPECT ("advert", N (u) * 0.44704 / N (t));
  EXPECT ("pool", N (l) * N (w) * N (d) * 10 / N (Q) / 60);
  EXPECT ("panel", N (S) / 1e4);
  EXPECT ("concrete", N (W) * pow (0.3048, 3));
  EXPECT ("rock", 1000 * N (m) / (N (V2) - N (V1)));
  EXPECT ("rover", N (M) * 0.45359237 * 3.7);
  EXPECT ("kettle", N (P) * N (t) * 60);
  return n_matched;
}

static int
check_kinematics (const KlExercise *exercise)
{
  double u = N (u), b = N (b), T = N (T), d = N (d), h = N (h);
  int n_matched = 0;

  EXPECT ("ferry", d * 1000 / (T * 60));
  EXPECT ("cyclist", (N (w) - u) / T);
  EXPECT ("there-and-back", 2 / (1 / N (v1) + 1 / N (v2)));
  EXPECT ("read-velocity", (N (x_b) - N (x_a)) / (N (t_b) - N (t_a)));
  EXPECT ("read-acceleration", (N (w) - u) / (N (t_b) - N (t_a)));
  EXPECT ("read-distance", N (w) * (N (t_c) + N (t_b) - N (t_a)) / 2);
  EXPECT ("read-displacement", u * (2 * N (t_a) + 2 * T - N (t_c)));
  EXPECT ("slip-road", u + b * T);
  EXPECT ("sledge", u * T + b * T * T / 2);
  EXPECT ("braking", SQ (u / 3.6) / (2 * b));
  EXPECT ("runway", SQ (N (w) / 3.6) / (2 * d));
  EXPECT ("platform", (u - sqrt (u * u - 2 * b * d)) / b);
  EXPECT ("well", G * T * T / 2);
  EXPECT ("diver", -sqrt (2 * G * h));
  EXPECT ("juggler", sqrt (2 * G * h));
  EXPECT ("balloon", (u + sqrt (u * u + 2 * G * h)) / G);
  EXPECT ("stopping", u / 3.6 * T + SQ (u / 3.6) / (2 * b));
  EXPECT ("patrol", 2 * u * u / b);
  EXPECT ("sprint", N (D) / (b * T) + T / 2);
  EXPECT ("courier", (N (v1) * N (t1) + N (v3) * N (t3)) / (N (t1) + N (t2) + N (t3)));
  EXPECT ("metro", SQ (N (v1)) * (1 / N (a1) + 1 / b) / 2 + N (v1) * N (t2));
  EXPECT ("shuttle", sqrt (2 * N (D) / (1 / N (a1) + 1 / b)));
  return n_matched;
}

static int
check_projectile (const KlExercise *exercise)
{
  double u = N (u), angle = RAD (theta), h = N (h), d = N (d), vx = u * cos (angle), vy = u * sin (angle);
  int n_matched = 0;

  EXPECT ("split", vy);
  EXPECT ("combine", DEG (atan2 (N (q), N (p))));
  EXPECT ("mid-flight", hypot (vx, vy - G * N (T)));
  EXPECT ("hang-time", 2 * vy / G);
  EXPECT ("fountain", vy * vy / (2 * G));
  EXPECT ("frog", u * u * sin (2 * angle) / G);
  EXPECT ("marble", u * sqrt (2 * h / 100 / G));
  EXPECT ("stunt", 3.6 * d * sqrt (G / (2 * h)));
  EXPECT ("shot-put", vx * (vy + sqrt (vy * vy + 2 * G * h)) / G);
  EXPECT ("cliff", sqrt (u * u + 2 * G * h));
  EXPECT ("hose", d * tan (angle) - G * SQ (d / vx) / 2);
  EXPECT ("sprinkler", DEG (asin (G * d / (u * u)) / 2));
  EXPECT ("free-throw", d / cos (angle) * sqrt (G / (2 * (d * tan (angle) + h - 3.05))));
  EXPECT ("fence", d * tan (angle) - G * SQ (d / vx) / 2 - N (H));
  EXPECT ("ski-jump", 2 * u * tan (RAD (phi)) / G);
  EXPECT ("hillside", 2 * u * vx * sin (angle - RAD (phi)) / (G * SQ (cos (RAD (phi)))));
  EXPECT ("seed", N (M) / 1e6 * G / N (b));
  EXPECT ("paper-cone", N (M) / 1000 * G / N (b) * (1 - exp (-1000 * N (b) * N (t) / N (M))));
  EXPECT ("skydiver", sqrt (2 * N (M) * G / (1.2 * N (C) * N (A))));
  return n_matched;
}

static int
check_integrators (const KlExercise *exercise)
{
  double x = N (x0), v = N (v0), h = N (dt), w = N (k) / N (m), q = w * h * h, fall = 10 * h * h;
  int n_matched = 0;

  EXPECT ("one-step", x + v * h, v + N (a) * h);
  EXPECT ("euler-table", v * h, v - 10 * h, 2 * v * h - fall, v - 20 * h, 3 * v * h - 3 * fall, v - 30 * h);
  EXPECT ("semi-implicit-table", -10 * h, x - fall, -20 * h, x - 3 * fall, -30 * h, x - 6 * fall);
  EXPECT ("spring-table", -w * x, -w * x * h, x * (1 - q), -w * x * (1 - q), -w * x * h * (2 - q),
          x * (1 - 3 * q + q * q));
  EXPECT ("heun-step", v + h * (N (a0) + N (a1)) / 2);
  EXPECT ("verlet-step", x * (1 - q / 2), -w * x * h * (1 - q / 4));
  EXPECT ("backward-drag", v * (1 - N (c) * h), v / (1 + N (c) * h));
  EXPECT ("euler-error", 10 * N (T) * h / 2);
  EXPECT ("shrink-step", N (E1) * SQ (N (dt2) / N (dt1)));
  EXPECT ("step-for-target", N (dt1) * pow (N (E2) / N (E1), 0.25));
  EXPECT ("cost", 4 * N (T) * 60000 / h);
  EXPECT ("energy-gain", N (E0) * pow (1 + q, 10));
  EXPECT ("per-frame", 100 * N (v) / N (f));
  EXPECT ("interpolate", (N (x1) * (h - N (r)) + N (x2) * N (r)) / h);
  return n_matched;
}

static int
check_rope (const KlExercise *exercise)
{
  double area_mm2 = G_PI * SQ (N (D)) / 4, weight = N (M) * G;
  int n_matched = 0;

  EXPECT ("expander", N (K) * N (s) / 100);
  EXPECT ("calibrate", N (m) / 1000 * G / ((N (L1) - N (L0)) / 100));
  EXPECT ("launcher", N (K) * SQ (N (s) / 100) / 2);
  EXPECT ("end-to-end", 100 * N (m) * G * (1 / N (k1) + 1 / N (k2)));
  EXPECT ("guitar", N (T) / area_mm2);
  EXPECT ("lamp-wire", N (W) * N (l) / (area_mm2 * 200));
  EXPECT ("unknown-metal", N (m) * G * N (l) / (area_mm2 * N (s)));
  EXPECT ("lantern", weight / (2 * sin (RAD (theta))));
  EXPECT ("slackline", weight * hypot (N (w) / 2, N (s)) / (2 * N (s)));
  EXPECT ("washing-line", DEG (asin (weight / (2 * N (T)))));
  EXPECT ("fish-scale", 100 * weight / N (k));
  EXPECT ("pulled-aside", weight / tan (RAD (theta)));
  EXPECT ("two-chains", weight * cos (RAD (theta2)) / sin (RAD (theta1) + RAD (theta2)));
  EXPECT ("through-the-middle", N (A) / 100 * sqrt (N (k) / N (M)));
  EXPECT ("where-now", N (A) * cos (sqrt (N (k) / N (M)) * N (t)));
  EXPECT ("let-go", 2 * weight / N (k));
  EXPECT ("bridge-jump", weight / N (k) * (1 + sqrt (1 + 2 * N (k) * N (h) / weight)));
  EXPECT ("swing", 2 * G_PI * sqrt (N (l) / G));
  EXPECT ("bouncer", sqrt (N (K) / N (M)) / (2 * G_PI));
  EXPECT ("other-world", SQ (2 * G_PI * N (n) / N (t)) * N (l) / 100);
  return n_matched;
}

static int
check_incline (const KlExercise *exercise)
{
  double s = sin (RAD (theta)), c = cos (RAD (theta)), mu = N (mu), weight = N (M) * G, m1 = N (m1),
         m2 = N (m2);
  int n_matched = 0;

  EXPECT ("ramp-normal", weight * c);
  EXPECT ("trolley", weight * s);
  EXPECT ("suitcase", weight - N (P) * sin (RAD (phi)));
  EXPECT ("book", s / c);
  EXPECT ("parked", weight * s);
  EXPECT ("budge", weight * (s + mu * c));
  EXPECT ("ice", -G * s);
  EXPECT ("puck", SQ (N (u)) / (2 * G * N (d)));
  EXPECT ("playground", G * (mu * c - s));
  EXPECT ("chute", sqrt (2 * N (d) / (G * (s - mu * c))));
  EXPECT ("run-out", SQ (N (u)) / (2 * G * (s + mu * c)));
  EXPECT ("atwood", G * (m2 - m1) / (m1 + m2));
  EXPECT ("table-edge", G * m1 * m2 * (1 + mu) / (m1 + m2));
  EXPECT ("counterweight", G * (m2 - m1 * (s + mu * c)) / (m1 + m2));
  EXPECT ("steady-tow", mu * weight);
  EXPECT ("two-tugs", hypot (N (F1), N (F2)) / N (M));
  EXPECT ("three-ropes", hypot (N (F1) + N (F2) * cos (RAD (theta2)) + N (F3) * cos (RAD (theta3)),
                                N (F2) * sin (RAD (theta2)) + N (F3) * sin (RAD (theta3))));
  EXPECT ("lift-scales", N (M) * (G - N (b)));
  EXPECT ("skaters", m1 * N (a1) / m2);
  EXPECT ("getaway", mu * G * N (share) / 100);
  EXPECT ("ridge", G * (m2 * sin (RAD (theta2)) - m1 * sin (RAD (theta1))) / (m1 + m2));
  EXPECT ("two-boxes", N (F) * m2 / (m1 + m2));
  EXPECT ("sledge-train", N (F) * (m2 + N (m3)) / (m1 + m2 + N (m3)));
  EXPECT ("riding-along", mu * G * (m1 + m2));
  EXPECT ("snatched-board", (N (F) - mu * m1 * G) / m2);
  EXPECT ("plunger", N (x) / 100 * sqrt (1000 * N (k) / N (M)));
  EXPECT ("spring-ramp", N (k) * SQ (N (x) / 100) / (2 * weight * (s + mu * c)));
  return n_matched;
}

typedef struct
{
  const char *lesson;
  int (*check) (const KlExercise *exercise);
} Formulas;

static const Formulas formulas[] = {
  { "units", check_units }, { "kinematics", check_kinematics },   { "projectile", check_projectile },
  { "rope", check_rope },   { "integrators", check_integrators }, { "incline", check_incline },
};

static KlExercise *
open_seed (KlTemplate *template, guint32 seed, KlExercise *(*make) (KlTemplate *, guint32, GError **) )
{
  g_autoptr (GError) error = NULL;
  KlExercise *exercise = make (template, seed, &error);

  g_assert_no_error (error);
  return exercise;
}

static void
check_right_choice (const KlExercise *exercise)
{
  const KlTemplate *template = exercise->template;
  g_autofree char *right = kl_fill_in (
      exercise->sheet, kl_template_item (template->choices, template->right_choice)->text, FALSE, NULL);

  g_assert_cmpstr (kl_template_item (exercise->choices, exercise->right_choice)->text, ==, right);
}

static void
test_answers (gconstpointer data)
{
  const Formulas *own = data;
  g_autoptr (GPtrArray) templates = kl_library_load (kl_lessons_find (own->lesson, NULL));
  guint n_conceptual = 0, n_numerical = 0, levels = 0;

  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];
      g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      guint right_places = 0;

      g_test_message ("%s", template->id);
      for (guint32 seed = 0; seed < (template->drawn != NULL ? N_SEEDS / 10 : N_SEEDS); seed++)
        {
          g_autoptr (KlExercise) exercise = open_seed (template, seed, kl_exercise_new);

          g_assert_cmpint (own->check (exercise), ==, template->task == KL_TASK_CALCULATE);
          g_assert_null (strchr (exercise->text, '{'));
          g_hash_table_add (texts, g_strjoinv ("\n", exercise->lines));
          right_places |= 1U << exercise->right_choice;
          if (kl_template_is_conceptual (template))
            check_right_choice (exercise);
        }
      if (kl_template_is_conceptual (template))
        g_assert_cmpuint (right_places, ==, (1U << template->choices->len) - 1);
      else if (template->task == KL_TASK_CALCULATE)
        g_assert_cmpuint (g_hash_table_size (texts), >=, 9);
      n_conceptual += kl_template_is_conceptual (template);
      n_numerical += template->task == KL_TASK_CALCULATE;
      levels |= 1U << (template->level - 1);
    }
  g_assert_cmpuint (n_conceptual, >=, 4);
  g_assert_cmpuint (n_numerical, >=, 12);
  g_assert_cmpuint (levels, ==, (1U << KL_HARDEST_LEVEL) - 1);
}

static void
check_marking (KlExercise *exercise, guint index)
{
  const KlExercisePart *part = kl_exercise_get_part (exercise, index);
  const KlAnswerKey *key = kl_exercise_get_key (exercise, index);
  g_autoptr (KlCheck) own = kl_exercise_check (exercise, index, part->answer, NULL);

  g_assert_cmpint (own->verdict, ==, KL_VERDICT_CORRECT);
  g_assert_cmpuint (key->n_solutions, ==, 1);
  for (char **hint = exercise->hints; *hint != NULL; hint++)
    g_assert_null (strstr (*hint, part->answer));
}

static void
test_teaching (gconstpointer data)
{
  const KlLesson *lesson = kl_lessons_find (((const Formulas *) data)->lesson, NULL);
  g_autoptr (GPtrArray) templates = kl_library_load (lesson);
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (KlExercise) exercise = open_seed (template, i, kl_exercise_draw);
      g_autoptr (KlExercise) reopened = kl_library_open_code (exercise->code, NULL, NULL);
      g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, &error);
      g_autoptr (GPtrArray) working = kl_exercise_new_working (exercise);
      g_autofree char *written = kl_working_to_text (working);
      g_autofree char *skill = kl_library_dup_skill_title (lesson, template->skill);

      g_test_message ("%s", template->id);
      g_assert_cmpstr (reopened->text, ==, exercise->text);
      g_assert_cmpstr (skill, !=, template->skill);
      g_assert_no_error (error);
      g_assert_nonnull (scene);
      kl_lesson_state_edit (state, scene, KL_EDIT_ALONE, &error);
      g_assert_no_error (error);
      if (template->drawn != NULL)
        g_assert_true (exercise->explanation != NULL && g_strv_length (exercise->hints) >= 2);
      for (guint j = 0; j < exercise->choices->len; j++)
        g_assert_cmpstr (kl_template_item (exercise->choices, j)->words, !=, "");
      for (guint j = 0; j < exercise->parts->len; j++)
        {
          g_autoptr (GString) answer = g_string_new (kl_exercise_get_part (exercise, j)->answer);

          g_string_replace (answer, "\u00a0", " ", 0);
          kl_assert_says (written, answer->str);
          g_assert_cmpuint (g_strv_length (exercise->hints), >=, 2);
          check_marking (exercise, j);
        }
    }
}

/* A range that includes 45° would hide a swap of sine and cosine there, and a plain seed does reach it. */
static void
test_no_slip_is_hidden (void)
{
  g_autoptr (GPtrArray) templates = kl_library_load (kl_lessons_find ("projectile", NULL));
  int n_redrawn = 0;

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (KlExercise) plain = open_seed (templates->pdata[0], seed, kl_exercise_new);

      if (get_number (plain, "theta") != 45)
        continue;

      g_autoptr (KlExercise) fair = open_seed (templates->pdata[0], seed, kl_exercise_draw);
      g_assert_cmpfloat (get_number (fair, "theta"), !=, 45);
      n_redrawn++;
    }
  g_assert_cmpint (n_redrawn, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    {
      g_autofree char *answers = g_strdup_printf ("/library/%s/answers", formulas[i].lesson);
      g_autofree char *teaching = g_strdup_printf ("/library/%s/teaching", formulas[i].lesson);

      g_test_add_data_func (answers, &formulas[i], test_answers);
      g_test_add_data_func (teaching, &formulas[i], test_teaching);
    }
  g_test_add_func ("/library/no-slip-is-hidden", test_no_slip_is_hidden);
  return g_test_run ();
}
