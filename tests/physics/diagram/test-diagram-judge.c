/* The directions here are worked out by hand, in degrees anticlockwise from +x. A slope of θ rises to the
 * right, so its normal is at 90 + θ, up it is θ and down it is 180 + θ. */
#include "support/diagrams.h"

#define FAIL(...) (g_test_message (__VA_ARGS__), g_test_fail ())

#define SLIDING "incline m=5 angle=30 mu_k=0.2"
#define SLOPE_FORCES "weight 270, normal 120"
#define FLOOR_FORCES "weight 270, normal 90"
#define PULLED "incline m=5 F=30 F_angle=25 mu_k=0.2"
#define TABLE "pulley m=4 m2=2 mu_k=0.2"
#define ROW "blocks m1=2 m2=3 m3=4 F=40 mu_k=0.1"
#define STACK "stack m1=2 m2=5 mu_s=0.5 mu_k=0.3 mu_floor=0.1"
#define LIFT "incline m=70 angle=90 a=2 F=?"
#define ROPES "two-ropes m=4 angle1=30 angle2=50"
#define THROWN "projectile v0=20 angle=40"

typedef struct
{
  const char *problem, *mass, *arrows;
  KlDiagramFault fault;
} Drawing;

/* Each of these has exactly the forces that act. */
static const Drawing whole[] = {
  { SLIDING, NULL, SLOPE_FORCES ", friction 30" },
  { SLIDING " positive=down", NULL, SLOPE_FORCES ", friction 30" },
  { SLIDING " v0=4", NULL, SLOPE_FORCES ", friction 210" },
  { SLIDING " v0=4 positive=down", NULL, SLOPE_FORCES ", friction 30" },
  { "incline angle=30 mu_k=0.2", NULL, SLOPE_FORCES ", friction 30" },
  { "incline angle=30 a=2", NULL, SLOPE_FORCES ", friction 30" },
  { "incline m=5 angle=30", NULL, SLOPE_FORCES },
  { "incline m=5 angle=30 mu_s=0.8", NULL, SLOPE_FORCES ", friction 30" },
  { "incline m=5 angle=30 mu_s=0.8 F=40", NULL, SLOPE_FORCES ", applied 30, friction 210" },
  { "incline m=5 angle=30 mu_s=0.8 F=10", NULL, SLOPE_FORCES ", applied 30, friction 30" },
  { "incline m=5 angle=30 mu_s=0.8 F=24.5", NULL, SLOPE_FORCES ", applied 30" },
  { "incline m=5 angle=30 mu_s=0.3 F=? motion=verge-up", NULL, SLOPE_FORCES ", applied 30, friction 210" },
  { "incline m=5 angle=30 mu_s=0.3 F=? motion=verge-down", NULL, SLOPE_FORCES ", applied 30, friction 30" },
  { "incline m=5 angle=30 F=40 F_angle=-30", NULL, SLOPE_FORCES ", applied 0" },
  { "incline mu_s=0.5 angle=? motion=verge-down", NULL, "weight 270, normal 116.6, friction 26.6" },
  { "incline m=5 mu_s=0.5", NULL, FLOOR_FORCES },
  { "incline mu_k=0.3 v0=5", NULL, FLOOR_FORCES ", friction 180" },
  { "incline mu_k=0.3 v0=-5", NULL, FLOOR_FORCES ", friction 0" },
  { "incline m=5 mu_k=0.3 v0=2 a=0 F=?", NULL, FLOOR_FORCES ", applied 0, friction 180" },
  { PULLED, NULL, FLOOR_FORCES ", applied 25, friction 180" },
  { "incline m=5 F=-30 F_angle=25 mu_k=0.2", NULL, FLOOR_FORCES ", applied 205, friction 0" },
  { "incline m=1 angle=90 F=40 F_angle=-90 mu_s=0.5", NULL,
    "weight 270, normal 180, applied 0, friction 90" },
  { LIFT, NULL, "weight 270, tension 90" },
  { TABLE, "m", FLOOR_FORCES ", tension 0, friction 180" },
  { TABLE, "m2", "weight 270, tension 90" },
  { "pulley m=9 m2=1 angle=30 mu_k=0.1", "m", SLOPE_FORCES ", tension 30, friction 30" },
  { "pulley m=3 m2=2 angle=90", "m", "weight 270, tension 90" },
  { "pulley m=1 m2=5 angle=30 angle2=50 mu_k=0.1", "m", SLOPE_FORCES ", tension 30, friction 210" },
  { "pulley m=1 m2=5 angle=30 angle2=50 mu_k=0.1", "m2", "weight 270, normal 40, tension 130, friction 130" },
  { ROW, "m1", FLOOR_FORCES ", applied 0, tension 180, friction 180" },
  { ROW, "m2", FLOOR_FORCES ", tension 0, tension 180, friction 180" },
  { ROW, "m3", FLOOR_FORCES ", tension 0, friction 180" },
  { "blocks m1=2 m2=3 F=-40", "m1", FLOOR_FORCES ", applied 180, normal 0" },
  { "blocks m1=2 m2=3 F=-40", "m2", FLOOR_FORCES ", applied 180" },
  { "blocks m1=2 m2=3 mu_s=0.5 F=? motion=verge-up", "m2", FLOOR_FORCES ", tension 0, friction 180" },
  { STACK " F=20", "m1", FLOOR_FORCES ", friction 0" },
  { STACK " F=90", "m1", FLOOR_FORCES ", friction 0" },
  { STACK " F=90", "m2", FLOOR_FORCES ", normal 270, applied 0, friction 180, friction 180" },
  { STACK " F=3", "m1", FLOOR_FORCES },
  { STACK " F=3", "m2", FLOOR_FORCES ", normal 270, applied 0, friction 180" },
  { STACK " F_max=?", "m1", FLOOR_FORCES ", friction 0" },
  { "grip mu_s=0.8 angle=30", NULL, SLOPE_FORCES ", friction 30" },
  { ROPES, NULL, "weight 270, tension 150, tension 50" },
  { "sag m=2 angle=20", NULL, "weight 270, tension 20, tension 160" },
  { "forces F1=3 angle1=20 F2=4 angle2=140", NULL, "applied 140, applied 20" },
  { "spring-launch k=400 x=0.2 m=1 angle=30 mu_k=0.1", NULL, SLOPE_FORCES ", spring 30, friction 210" },
  { "spring-launch k=400 x=0.2 m=1", NULL, FLOOR_FORCES ", spring 0" },
  { "spring k=40 m=1 mount=hanging", NULL, "weight 270, spring 90" },
  { "spring k=40 m=1 amplitude=0.1", NULL, FLOOR_FORCES ", spring 180" },
  { "bungee m=60 k=100 drop=10", NULL, "weight 270, spring 90" },
  { "free-fall v0=10 t=0.5", NULL, "weight 270" },
  { THROWN, NULL, "weight 270" },
  { "best-angle x=30 y=0", NULL, "weight 270" },
  { "drag m=80 cd=1 area=0.7", NULL, "weight 270, drag 90" },
  { "drag m=1 b=2 t=0.3", NULL, "weight 270, drag 90" },
  { "pendulum L=1", NULL, "weight 270, tension 90" },
};

/* Other ways of being right, and then the mistakes. */
static const Drawing others[] = {
  { SLIDING, NULL, "weight 262, normal 128, friction 22" },
  { SLIDING, NULL, "component 210, component 300, normal 120, friction 30" },
  { SLIDING, NULL, "weight 210, weight 300, normal 120, friction 30" },
  { PULLED, NULL, FLOOR_FORCES ", applied 0, applied 90, friction 180" },
  { PULLED, NULL, FLOOR_FORCES ", tension 25, friction 180" },
  { LIFT, NULL, "weight 270, normal 90" },
  { ROW, "m2", FLOOR_FORCES ", normal 180, applied 0, friction 180" },
  { STACK " F=90", "m2", FLOOR_FORCES ", applied 270, tension 0, friction 180, friction 180" },
  { "blocks m1=2 m2=3 F=5 mu_s=0.5", "m2", FLOOR_FORCES },
  { "blocks m1=2 m2=3 F=5 mu_s=0.5", "m2", FLOOR_FORCES ", tension 0, friction 180" },
  { "blocks m1=2 m2=3 F=5 mu_s=0.5", "m1", FLOOR_FORCES ", applied 0, friction 180" },
  { "forces F1=3 angle1=0 F2=4 angle2=90 F3=? F_net=0", NULL, "applied 0, applied 90, applied 210" },
  { "forces F1=3 angle1=0 F2=4 angle2=270", NULL, "friction 0, weight 270" },
  { "drag m=80 cd=1 area=0.7", NULL, "weight 270, friction 90" },
  { SLIDING, NULL, SLOPE_FORCES ", friction 30 0.4" },
  { "incline angle=5 mu_k=0.02", NULL, "weight 270, normal 95, friction 5 0.3" },
  { "incline angle=60 mu_k=0.2", NULL, "weight 270, normal 150, friction 60 0.4" },
  { LIFT, NULL, "weight 270, tension 90 1.1" },

  { SLIDING, NULL, "motion 210", KL_FAULT_MOTION },
  { THROWN, NULL, "weight 270, motion 40", KL_FAULT_MOTION },
  { THROWN, NULL, "weight 270, applied 40", KL_FAULT_NO_AGENT_MOVING },
  { THROWN, NULL, "drag 220", KL_FAULT_NO_DRAG },
  { THROWN, NULL, "normal 90", KL_FAULT_NO_SURFACE },
  { THROWN, NULL, "spring 90", KL_FAULT_NO_SPRING },
  { THROWN, NULL, "weight 315", KL_FAULT_WEIGHT_WAY },
  { THROWN, NULL, "component 0", KL_FAULT_NO_COMPONENT },
  { SLIDING, NULL, "ma 210", KL_FAULT_MA },
  { SLIDING, NULL, "exerted 300", KL_FAULT_EXERTED },
  { SLIDING, NULL, "normal 90", KL_FAULT_NORMAL_VERTICAL },
  { "incline angle=8", NULL, "normal 90", KL_FAULT_NORMAL_VERTICAL },
  { SLIDING, NULL, "normal 160", KL_FAULT_NORMAL_TILTED },
  { SLIDING, NULL, "normal 300", KL_FAULT_NORMAL_PULLS },
  { SLIDING, NULL, "weight 300", KL_FAULT_WEIGHT_TILTED },
  { SLIDING, NULL, "friction 210", KL_FAULT_SLIDING_WAY },
  { SLIDING, NULL, "friction 0", KL_FAULT_FRICTION_TILTED },
  { SLIDING, NULL, "tension 160", KL_FAULT_NO_STRING },
  { SLIDING, NULL, "applied 120", KL_FAULT_KIND },
  { SLIDING, NULL, SLOPE_FORCES ", normal 300", KL_FAULT_PARTNER },
  { SLIDING, NULL, SLOPE_FORCES ", weight 90", KL_FAULT_PARTNER },
  { SLIDING, NULL, SLOPE_FORCES ", weight 270", KL_FAULT_TWICE },
  { SLIDING, NULL, SLOPE_FORCES ", component 210", KL_FAULT_BESIDE_ITS_FORCE },
  { SLIDING, NULL, SLOPE_FORCES ", weight 300", KL_FAULT_BESIDE_ITS_FORCE },
  { SLIDING, NULL, SLOPE_FORCES ", applied 210", KL_FAULT_DOWNHILL_FORCE },
  { "incline m=5 angle=30", NULL, "friction 30", KL_FAULT_SMOOTH },
  { "incline m=5 mu_s=0.5", NULL, "friction 180", KL_FAULT_NOTHING_TO_HOLD },
  { "incline m=5 mu_s=0.5", NULL, "applied 0", KL_FAULT_NO_AGENT },
  { "incline m=5 angle=30 mu_s=0.8 F=40", NULL, "friction 30", KL_FAULT_HOLDING_WAY },
  { PULLED, NULL, "applied 0", KL_FAULT_APPLIED_WAY },
  { PULLED, NULL, "applied 25, applied 0", KL_FAULT_BESIDE_ITS_FORCE },
  { TABLE, "m", "tension 180", KL_FAULT_STRING_PUSHES },
  { TABLE, "m", "weight 270, weight 0", KL_FAULT_OTHERS_WEIGHT },
  { ROPES, NULL, "tension 90", KL_FAULT_STRING_TILTED },
  { ROW, "m3", "tension 0, applied 0", KL_FAULT_OTHERS_PULL },
  { "blocks m1=2 m2=3 F=40", "m2", "applied 180", KL_FAULT_JOINT_WAY },
  { STACK " F=20", "m1", "friction 180", KL_FAULT_STACKED_WAY },
  { STACK " F=20", "m1", "friction 0, applied 0", KL_FAULT_OTHERS_PULL },
  { STACK " F=20", "m2", "weight 270, weight 270", KL_FAULT_OTHERS_WEIGHT },
  { "grip mu_s=0.8", NULL, "friction 180", KL_FAULT_DRIVING_WAY },
  { "forces F1=3 angle1=20", NULL, "weight 270", KL_FAULT_NO_WEIGHT },
  { "bungee m=60 k=100 drop=10", NULL, "spring 270", KL_FAULT_SPRING_WAY },
  { "drag m=80 cd=1 area=0.7", NULL, "drag 270", KL_FAULT_DRAG_WAY },
  { SLIDING, NULL, SLOPE_FORCES ", friction 30 0.9", KL_FAULT_NET_WAY },
  { LIFT, NULL, "weight 270, tension 90 0.7", KL_FAULT_NET_WAY },
  { LIFT, NULL, "weight 270 0.8, tension 90 0.8", KL_FAULT_BALANCED },
  { "bungee m=60 k=100 drop=10", NULL, "weight 270 0.8, spring 90 0.8", KL_FAULT_BALANCED },
  { "incline m=5 mu_s=0.5", NULL, "weight 270, normal 90 0.5", KL_FAULT_LEAVES_SURFACE },
  { "incline m=5 mu_k=0.3 v0=2 a=0 F=?", NULL, FLOOR_FORCES ", applied 0, friction 180 0.5",
    KL_FAULT_UNBALANCED },
};

static void
assert_right (const char *problem, const KlDiagramEditor *editor, gboolean is_right)
{
  g_autofree char *text = kl_diagram_editor_dup_text (editor);

  if (kl_diagram_editor_judge (editor).is_right != is_right)
    FAIL ("%s: “%s” should be %s", problem, text, is_right ? "right" : "wrong");
}

static void
test_whole_diagrams (void)
{
  for (const Drawing *row = whole; row < whole + G_N_ELEMENTS (whole); row++)
    {
      const KlDiagramEditor right = kl_test_draw_diagram (row->problem, row->mass, row->arrows);
      int count = right.drawn[right.body].count;

      assert_right (row->problem, &right, TRUE);
      for (int i = 0; i < count; i++)
        {
          KlDiagramEditor without = right, turned = right, doubled = right;

          without.chosen = i;
          kl_diagram_editor_remove (&without);
          assert_right (row->problem, &without, FALSE);
          g_assert_cmpint (kl_diagram_editor_judge (&without).n_wrong, ==, 0);
          turned.drawn[right.body].of[i].direction += G_PI;
          assert_right (row->problem, &turned, FALSE);
          doubled.drawn[right.body].of[doubled.drawn[right.body].count++] = right.drawn[right.body].of[i];
          assert_right (row->problem, &doubled, FALSE);
        }
    }
}

/* As nearly to scale as the arrows allow. */
static void
draw_to_scale (KlDiagramEditor *editor, const double *sizes)
{
  KlArrows *arrows = &editor->drawn[editor->body];
  double largest = 0;

  for (int i = 0; i < arrows->count; i++)
    largest = fmax (largest, sizes[i]);
  for (int i = 0; i < arrows->count; i++)
    arrows->of[i].length = fmax (KL_ARROW_LONGEST * sizes[i] / largest, KL_ARROW_SHORTEST);
}

/* N = m g cos θ − F sin φ. From rest, friction holds the drive F cos φ − m g sin θ up to μ N. */
static void
test_seeded_slopes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);

  for (int n = 0; n < 200; n++)
    {
      int slope = g_rand_int_range (random, 0, 70), tilt = g_rand_int_range (random, -40, 40);
      int force = g_rand_int_range (random, 1, 20), mu = g_rand_int_range (random, 1, 9),
          v0 = g_rand_int_range (random, -1, 2);
      double normal = 49 * cos (slope * KL_DEGREE) - force * sin (tilt * KL_DEGREE);
      double drive = force * cos (tilt * KL_DEGREE) - 49 * sin (slope * KL_DEGREE),
             limit = mu / 10.0 * normal;
      double friction = v0 != 0 ? -v0 * limit : -CLAMP (drive, -limit, limit);
      g_autofree char *problem = g_strdup_printf ("incline m=5 angle=%d F=%d F_angle=%d mu_k=0.%d v0=%d",
                                                  slope, force, tilt, mu, v0);
      g_autofree char *arrows = g_strdup_printf ("weight 270, normal %d, applied %d, friction %d", 90 + slope,
                                                 slope + tilt, friction > 0 ? slope : slope + 180);
      KlDiagramEditor editor = kl_test_draw_diagram (problem, NULL, arrows);

      assert_right (problem, &editor, TRUE);
      draw_to_scale (&editor, (const double[KL_MAX_ARROWS]){ 49, normal, force, fabs (friction) });
      assert_right (problem, &editor, TRUE);
      editor.drawn[0].of[3].direction += G_PI;
      if (fabs (friction) > 0.3)
        assert_right (problem, &editor, FALSE);
    }
}

static void
test_variants_and_faults (void)
{
  gboolean is_met[KL_N_FAULTS] = { 0 };

  for (const Drawing *row = others; row < others + G_N_ELEMENTS (others); row++)
    {
      KlDiagramEditor editor = kl_test_draw_diagram (row->problem, row->mass, row->arrows);
      KlDiagramVerdict verdict = kl_diagram_editor_judge (&editor);
      KlDiagramFault fault = verdict.faults[editor.chosen] ?: verdict.size_fault;

      assert_right (row->problem, &editor, row->fault == KL_FAULT_NONE);
      if (fault != row->fault)
        FAIL ("%s: “%s” is told “%s”", row->problem, row->arrows, kl_diagram_fault_get_message (fault) ?: "");
      is_met[row->fault] = TRUE;
    }
  for (KlDiagramFault fault = KL_FAULT_NONE + 1; fault < KL_N_FAULTS; fault++)
    {
      g_assert_true (is_met[fault]);
      g_assert_nonnull (kl_diagram_fault_get_message (fault));
    }
}

/* A tension would do for the applied force, were there no better arrow for it. */
static void
test_blames_the_misnamed (void)
{
  KlDiagramEditor editor = kl_test_draw_diagram (ROW, "m1", "tension 0, applied 0");
  KlDiagramVerdict verdict = kl_diagram_editor_judge (&editor);

  g_assert_cmpint (verdict.faults[0], ==, KL_FAULT_STRING_PUSHES);
  g_assert_cmpint (verdict.faults[1], ==, KL_FAULT_NONE);
}

static void
test_blocks_in_contact (void)
{
  KlDiagramEditor editor =
      kl_test_draw_diagram (ROW, "m2", FLOOR_FORCES ", friction 180, normal 0, tension 180");
  KlArrow *last = &editor.drawn[editor.body].of[4];

  kl_diagram_key_put_in_contact (&editor.key);
  g_assert_cmpint (kl_diagram_editor_judge (&editor).faults[4], ==, KL_FAULT_KIND);
  last->kind = KL_ARROW_APPLIED;
  assert_right (ROW, &editor, TRUE);
  last->kind = KL_ARROW_NORMAL;
  assert_right (ROW, &editor, TRUE);
}

static void
test_blames_the_later (void)
{
  KlDiagramEditor editor =
      kl_test_draw_diagram ("blocks m1=8 m2=3 F=60", "m2", FLOOR_FORCES ", applied 0, normal 0");

  kl_diagram_key_put_in_contact (&editor.key);
  g_assert_cmpint (kl_diagram_editor_judge (&editor).faults[2], ==, KL_FAULT_NONE);
  g_assert_cmpint (kl_diagram_editor_judge (&editor).faults[3], ==, KL_FAULT_TWICE);
}

/* Arrows of the usual length are no mistake, and no answer either. */
static void
test_sizes_asked (void)
{
  KlDiagramEditor editor = kl_test_draw_diagram (LIFT, NULL, "weight 270, tension 90");

  editor.key.bodies[0].needs_sizes = TRUE;
  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_UNFINISHED);
  editor.drawn[0].of[1].length = 0.8;
  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_WRONG);
  editor.drawn[0].of[1].length = 1.2;
  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_RIGHT);
}

static void
test_missing (void)
{
  static const struct
  {
    const char *problem, *arrows;
    int n_missing;
  } rows[] = {
    { SLIDING, "", 3 },
    { SLIDING, "weight 270, normal 90", 1 },
    { SLIDING, "weight 270, motion 210", 2 },
    { SLIDING, "component 210, normal 120, friction 30", 1 },
    /* The floor or the string may hold it, but one of them must. */
    { "blocks m1=2 m2=3 F=5 mu_s=0.5", FLOOR_FORCES ", applied 0", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      KlDiagramEditor editor = kl_test_draw_diagram (rows[i].problem, NULL, rows[i].arrows);

      g_assert_cmpint (kl_diagram_editor_judge (&editor).n_missing, ==, rows[i].n_missing);
    }
}

static void
test_no_diagram (void)
{
  static const char *const problems[] = {
    "kinematics v0=1 a=2 t=3",
    "incline angle=30 F=10",
    "pulley m=2",
    "spring k=40 x=0.1",
    "free-fall v0=1 t=1 g=0",
    "drag v=30 cd=0.3 area=2 m=900",
    "incline m=1 F=99 F_angle=80 a=0 angle=0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_autoptr (KlAnswer) answer = kl_test_solve_words (problems[i]);
      KlDiagramKey key;

      if (kl_diagram_key_init (&key, answer, 0))
        FAIL ("%s has a diagram", problems[i]);
    }
}

/* In symbols, either mass may be the one that goes down. */
static void
test_any_values (void)
{
  const char *problem = "pulley m=1 m2=5 angle=30 mu_k=0.1";
  g_autoptr (KlAnswer) answer = kl_test_solve_words (problem);
  KlDiagramEditor editor = kl_test_draw_diagram (problem, "m", SLOPE_FORCES ", tension 30, friction 30");

  assert_right (problem, &editor, FALSE);
  kl_diagram_key_allow_any_values (&editor.key, answer);
  assert_right (problem, &editor, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram/whole", test_whole_diagrams);
  g_test_add_func ("/diagram/seeded-slopes", test_seeded_slopes);
  g_test_add_func ("/diagram/variants-and-faults", test_variants_and_faults);
  g_test_add_func ("/diagram/blames-the-misnamed", test_blames_the_misnamed);
  g_test_add_func ("/diagram/blocks-in-contact", test_blocks_in_contact);
  g_test_add_func ("/diagram/blames-the-later", test_blames_the_later);
  g_test_add_func ("/diagram/sizes-asked", test_sizes_asked);
  g_test_add_func ("/diagram/missing", test_missing);
  g_test_add_func ("/diagram/none", test_no_diagram);
  g_test_add_func ("/diagram/any-values", test_any_values);
  return g_test_run ();
}
