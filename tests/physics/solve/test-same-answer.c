/* Saying a problem another way changes no answer: with one of its results copied in, rounded; or on the other
 * axis. The problems are drawn from a seed, and rely on the defaults as a book's do. */
#include "physics/models/models.h"
#include "physics/solve/solver.h"
#include "support/near.h"

#define N_DRAWS 6

/* A model, then NAME=VALUE or NAME=LEAST:MOST for each given. */
static const char *const shapes[] = {
  "kinematics v0=2:30 a=0.5:4 t=2:9",
  "kinematics v0=20:30 a=-6:-4 t=6:9",
  "kinematics v0=10:30 v=0 dx=20:90",
  "free-fall v0=0 dy=-80:-5",
  "free-fall y0=5:60 v0=-9:20 y=0",
  "free-fall v0=5:30 t=0.5:5",
  "chase v1=15:30 v2=0 a2=2:5",
  "chase v1=10:30 x2=200:900 v2=-30:-10",
  "varying x(t)=3t+0.5t^3 t=1:9",
  "varying v(t)=12-2t^2 x0=1:9 v=-9:9",
  "varying a(t)=3sin(2t) v0=1:9 t=1:9",
  "varying v(t)=8exp(-t^2/9) dx=1:9",
  "trip v0=10:30 a1=0 t1=0.5:2 a2=-8:-4 v2=0",
  "trip v0=0 a1=1:2 a2=0 a3=-3:-2 v3=0 t=90:99 dx=900:1500",
  "projectile v0=10:40 angle=15:75",
  "projectile v0=5:30 angle=0 y0=5:60",
  "projectile v0=25:40 angle=35:55 x=20:50",
  "projectile v0=25:40 x=20:55",
  "projectile v0=10:40 angle=40:75 slope=-35:30",
  "projectile v0=25:40 along=10:30 slope=-35:30",
  "projectile v0=20:40 angle=35:55 wall_x=5:30 wall_height=1:9",
  "projectile angle=45:65 wall_x=10:30 wall_height=1:9 clearance=0",
  "best-angle x=10:90 y=2:9",
  "best-angle v0=10:30",
  "drag m=50:90 cd=0.5:1.2 area=0.3:0.9",
  "drag m=0.1:0.6 cd=0.3:0.5 diameter=0.05:0.2 v=5:30",
  "drag m=50:90 cd=0.5:1.2 area=0.3:0.9 t=1:6",
  "drag m=50:90 cd=0.5:1.2 area=0.3:0.9 dy=10:200",
  "drag m=2:9 b=0.5:2 t=1:4",
  "drag m=0.001:0.004 diameter=0.005:0.009 viscosity=0.5:2",
  "incline m=2:30 angle=25:55 mu_k=0.05:0.3 t=1:4",
  "incline angle=25:55 mu_k=0.05:0.3 t=1:4",
  "incline m=2:30 angle=10:55",
  "incline m=2:9 F=60:200 mu_k=0.1:0.5 dx=1:9",
  "incline m=5:9 F=90:200 F_angle=5:9 angle=5:25 mu_k=0.1:0.3",
  "incline m=2:30 angle=5:20 mu_s=0.5:0.9",
  "incline m=2:30 angle=10:30 mu_k=0.1:0.4 v0=3:9 v=0",
  "incline m=300:900 angle=90 a=0.5:3",
  "pulley m=2:9 m2=1:9",
  "pulley m=2:9 m2=4:9 mu_k=0.1:0.3 t=1:3",
  "pulley m=8:12 m2=1:2 angle=40:60 mu_k=0.05:0.2",
  "pulley m=2:4 m2=5:9 angle=90",
  "pulley m=2:4 m2=7:9 angle=10:30 angle2=50:70 mu_k=0.1:0.2",
  "blocks m1=1:4 m2=1:4 F=40:90 mu_k=0.1:0.3",
  "blocks m1=1:4 m2=1:4 m3=1:4 F=90:150 angle=10:30",
  "stack m1=1:4 m2=4:9 mu_s=0.4:0.6 F=5:15",
  "stack m1=1:4 m2=4:9 mu_s=0.4:0.6 mu_k=0.2:0.3 F=90:150",
  "grip mu_s=0.5:0.9 angle=3:12",
  "spring-launch m=0.5:2 k=200:900 x=0.2:0.5 angle=10:40 mu_k=0.1:0.3",
  "forces m=1:9 F1=10:40 angle1=10:60 F2=10:40 angle2=100:150",
  "two-ropes m=2:30 angle1=20:70 angle2=20:70",
  "spring k=20:900 m=0.2:5 amplitude=0.02:0.4",
  "spring k=20:900 x=0.02:0.4",
  "spring mount=hanging m=0.2:5 x=0.02:0.4",
  "spring k=20:900 m=0.2:5 amplitude=0.02:0.4 t=0.1:3",
  "spring k=20:900 m=0.2:5 amplitude=0.3:0.4 position=-0.2:0.2",
  "bungee m=40:90 k=40:200 drop=5:30",
  "bungee m=1:9 k=200:900 v0=1:5",
  "bungee m=40:90 drop=10:20 fall=30:50",
  "pendulum L=0.2:9",
  "wire Y=1e10:2e11 L=1:9 diameter=0.001:0.004 F=50:900",
  "sag m=5:90 span=4:20 sag=0.1:1.5",
};

static void
give (KlProblem *problem, int quantity, double value)
{
  const KlQuantity *about = &problem->model->quantities[quantity];
  g_autofree char *text = g_strdup_printf ("%.2e", value / kl_kind_get_scale (about->kind, KL_UNITS_SI));

  g_assert_true (kl_problem_read_given (problem, about->name, text, NULL, NULL));
}

static void
draw (const char *shape, GRand *random, KlProblem *problem)
{
  g_auto (GStrv) words = g_strsplit (shape, " ", -1);

  kl_problem_init (problem, kl_models_find (words[0]));
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit_set (*word, "=:", -1);
      int quantity = kl_model_find_quantity (problem->model, parts[0]);

      if (quantity == KL_NO_QUANTITY)
        {
          g_assert_true (kl_problem_read_given (problem, parts[0], parts[1], NULL, NULL));
          continue;
        }

      double least = g_ascii_strtod (parts[1], NULL);
      double most = parts[2] != NULL ? g_ascii_strtod (parts[2], NULL) : least;

      give (problem, quantity,
            (least + (most - least) * g_rand_double (random))
                * kl_kind_get_scale (problem->model->quantities[quantity].kind, KL_UNITS_SI));
    }
}

static gboolean
has_solution (const KlAnswer *answer, const KlValues *expected)
{
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      KlValues values = kl_answer_get_upright (answer, i);
      KlMask missed = expected->known & ~values.known;

      for (KlMask rest = expected->known & values.known; rest != 0; rest &= rest - 1)
        {
          double value = expected->of[kl_mask_first (rest)].value;

          missed |= fabs (values.of[kl_mask_first (rest)].value - value) > 1e-7 * fabs (value) + 1e-12;
        }
      if (missed == 0)
        return TRUE;
    }
  return FALSE;
}

static void
copy_each_result (const char *shape, const KlAnswer *plain)
{
  KlValues results = kl_answer_get_solution (plain, 0)->values, *values = &results;

  results.known &= ~plain->premises.known;
  for (KlMask rest = values->known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      KlProblem fuller = plain->problem;

      give (&fuller, q, values->of[q].value);

      g_autoptr (KlAnswer) answer = kl_solve (&fuller);
      if (!has_solution (answer, values) || answer->solutions->len > plain->solutions->len
          || (answer->inferred & ~plain->inferred) != 0)
        g_test_fail_printf ("%s changes when %s is copied in", shape, fuller.model->quantities[q].name);
    }
}

static void
turn_axis (const char *shape, const KlAnswer *plain)
{
  const KlModel *model = plain->problem.model;
  KlProblem turned = plain->problem;

  turned.positive = KL_AXIS_DOWN;
  for (KlGiven *given = turned.givens; given < turned.givens + turned.n_givens; given++)
    if (kl_mask_has (model->directions.turned, given->quantity))
      given->value = 0 - given->value;

  g_autoptr (KlAnswer) answer = kl_solve (&turned);
  g_assert_cmpuint (answer->solutions->len, ==, plain->solutions->len);
  for (guint i = 0; i < plain->solutions->len; i++)
    if (!has_solution (answer, &kl_answer_get_solution (plain, i)->values))
      g_test_fail_printf ("%s changes on the other axis", shape);
}

static void
test_model (gconstpointer data)
{
  const KlModel *model = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1687);
  int n_tried = 0;

  for (guint i = 0; i < G_N_ELEMENTS (shapes) * N_DRAWS; i++)
    {
      const char *shape = shapes[i / N_DRAWS];
      KlProblem problem;

      draw (shape, random, &problem);
      if (problem.model != model)
        continue;

      g_autoptr (KlAnswer) plain = kl_solve (&problem);
      g_assert_cmpint (plain->outcome, ==, KL_OUTCOME_SOLVED);
      copy_each_result (shape, plain);
      if (kl_model_can_turn (model))
        turn_axis (shape, plain);
      n_tried++;
    }
  g_assert_cmpint (n_tried, >=, N_DRAWS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    {
      g_autofree char *path = g_strconcat ("/same-answer/", (*model)->name, NULL);

      g_test_add_data_func (path, *model, test_model);
    }
  return g_test_run ();
}
