/* The true diagram or graph of each exercise that has one drawn, against what its wording describes. */
#include <math.h>

#include "workspace/practise/library.h"

#define N_SEEDS 20

typedef struct
{
  KlForceKind kind;
  double degrees;      /* anticlockwise from +x */
  gboolean is_slanted; /* by the exercise's angle as well */
} Force;

#define WEIGHT KL_FORCE_WEIGHT, 270
#define NORMAL KL_FORCE_NORMAL, 90, TRUE

static const struct
{
  const char *id;
  int n_forces;
  Force forces[4];
} diagrams[] = {
  { "forces-at-rest", 2, { { WEIGHT }, { NORMAL } } },
  { "forces-gliding", 2, { { WEIGHT }, { NORMAL } } },
  { "forces-on-a-ramp", 3, { { WEIGHT }, { NORMAL }, { KL_FORCE_FRICTION, 0, TRUE } } },
  { "forces-on-a-chute", 2, { { WEIGHT }, { NORMAL } } },
  { "forces-skidding", 3, { { WEIGHT }, { NORMAL }, { KL_FORCE_FRICTION, 180 } } },
  { "forces-going-up", 3, { { WEIGHT }, { NORMAL }, { KL_FORCE_FRICTION, 180, TRUE } } },
  { "forces-hoisted", 2, { { WEIGHT }, { KL_FORCE_APPLIED, 90 } } },
  { "forces-towed",
    4,
    { { WEIGHT }, { KL_FORCE_NORMAL, 90 }, { KL_FORCE_FRICTION, 180 }, { KL_FORCE_APPLIED, 0, TRUE } } },
  { "forces-carried", 3, { { WEIGHT }, { NORMAL }, { KL_FORCE_FRICTION, 0 } } },
  /* The model has one kind for a force between neighbours, by string or by contact. */
  { "forces-passed-on", 3, { { WEIGHT }, { NORMAL }, { KL_FORCE_TENSION, 0 } } },
  { "forces-hauled-up",
    4,
    { { WEIGHT }, { NORMAL }, { KL_FORCE_FRICTION, 180, TRUE }, { KL_FORCE_TENSION, 0, TRUE } } },
};

/* For each part, the signs of the line's height, its slope and its bend, halfway along. */
static const char *const sketches[][2] = {
  { "sketch-bus", "++0 +00 +-0" },
  { "sketch-hill", "+00 ++0 +00" },
  { "sketch-postbox", "++0 +00 +-0" },
  { "sketch-train", "++0 ++- +00" },
  { "sketch-toss-velocity", "+-0 --0" },
  { "sketch-toss-acceleration", "-00 -00" },
  { "sketch-velocity-from-position", "+00 000 -00" },
  { "sketch-acceleration-from-velocity", "+00 000 -00" },
  { "sketch-position-from-velocity", "++0 ++- +--" },
  { "sketch-velocity-from-acceleration", "--0 -00 -+0 ++0" },
};

static double
get_angle (const KlExercise *exercise)
{
  KlValue angle;

  return kl_sheet_look_up (exercise->sheet, "theta", &angle, NULL)
                 || kl_sheet_look_up (exercise->sheet, "phi", &angle, NULL)
             ? angle.si
             : 0;
}

static gboolean
has_force (const KlBodyForces *forces, Force force, double angle)
{
  double direction = force.degrees * G_PI / 180 + (force.is_slanted ? angle : 0);

  for (int i = 0; i < forces->n_forces; i++)
    if (forces->forces[i].kind == force.kind && cos (forces->forces[i].direction - direction) > 1 - 1e-9)
      return TRUE;
  return FALSE;
}

static void
check_diagram (const KlExercise *exercise)
{
  const KlBodyForces *forces = &exercise->diagram->bodies[exercise->drawn_body].forces;
  guint row = 0;

  while (!g_str_equal (diagrams[row].id, exercise->template->id))
    g_assert_cmpuint (++row, <, G_N_ELEMENTS (diagrams));
  g_assert_cmpint (forces->n_forces, ==, diagrams[row].n_forces);
  for (int i = 0; i < diagrams[row].n_forces; i++)
    g_assert_true (has_force (forces, diagrams[row].forces[i], get_angle (exercise)));
}

static char
get_sign (double value)
{
  return value > 1e-9 ? '+' : value < -1e-9 ? '-' : '0';
}

static void
check_sketch (const KlExercise *exercise)
{
  const KlGraphLine *line = &exercise->graphs->lines[exercise->graphs->sketched];
  g_autoptr (GString) signs = g_string_new (NULL);
  guint row = 0;

  while (!g_str_equal (sketches[row][0], exercise->template->id))
    g_assert_cmpuint (++row, <, G_N_ELEMENTS (sketches));
  for (int i = 0; i < line->n_parts; i++)
    g_string_append_printf (signs, " %c%c%c", get_sign (kl_graph_piece_get_value (line->pieces[i], 0.5)),
                            get_sign (kl_graph_piece_get_rise (line->pieces[i])),
                            get_sign (-line->pieces[i].bow));
  g_assert_cmpstr (signs->str + 1, ==, sketches[row][1]);
}

static void
test_library (void)
{
  g_autoptr (GPtrArray) templates = kl_library_load (NULL);
  guint n_drawn = 0;

  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];

      for (guint32 seed = 0; template->drawn != NULL && seed < N_SEEDS; seed++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (KlExercise) exercise = kl_exercise_new (template, seed, &error);

          g_assert_no_error (error);
          if (seed == 0)
            g_test_message ("%s %s", template->id, exercise->code);
          (template->task == KL_TASK_SKETCH ? check_sketch : check_diagram) (exercise);
        }
      n_drawn += template->drawn != NULL;
    }
  g_assert_cmpuint (n_drawn, ==, G_N_ELEMENTS (diagrams) + G_N_ELEMENTS (sketches));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawings/library", test_library);
  return g_test_run ();
}
