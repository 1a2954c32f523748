#include "support/diagrams.h"
#include "support/near.h"
#include "workspace/diagram/diagram-words.h"

#define SLIDING "incline m=5 angle=30 mu_k=0.2"
#define TABLE "pulley m=4 m2=2"

static void
assert_text (const KlDiagramEditor *editor, const char *expected)
{
  g_autofree char *text = kl_diagram_editor_dup_text (editor);

  g_assert_cmpstr (text, ==, expected);
}

/* Between two points, each given by its degrees and its distance in arrow lengths. */
static void
drag (KlDiagramEditor *editor, KlPoint from, KlPoint to)
{
  KlCamera camera = kl_diagram_get_camera ((KlRect){ 0, 0, 300, 214 });
  KlPoint start =
      kl_camera_project (&camera, from.y * cos (from.x * KL_DEGREE), from.y * sin (from.x * KL_DEGREE));

  g_assert_true (kl_diagram_editor_grab (editor, &camera, start));
  for (int i = 1; i <= 10; i++)
    {
      KlPoint at = kl_point_mix (from, to, i / 10.0);

      kl_diagram_editor_drag (
          editor, &camera, start,
          kl_camera_project (&camera, at.y * cos (at.x * KL_DEGREE), at.y * sin (at.x * KL_DEGREE)));
    }
  kl_diagram_editor_put_down (editor);
}

static void
test_pointer (void)
{
  KlDiagramEditor editor = kl_test_draw_diagram (SLIDING, NULL, "weight 270");

  kl_diagram_editor_add (&editor, KL_ARROW_NORMAL);
  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_UNFINISHED);
  drag (&editor, kl_point (86, 0.6), kl_point (86, 0.6));
  assert_text (&editor, "weight 270, normal 90");
  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_WRONG);
  /* Turning it does not size it, and sizing it does not turn it. */
  drag (&editor, kl_point (90, 1), kl_point (125, 0.6));
  assert_text (&editor, "weight 270, normal 120");
  drag (&editor, kl_point (120, 1), kl_point (124, 0.8));
  assert_text (&editor, "weight 270, normal 120 0.8");
  drag (&editor, kl_point (270, 0.5), kl_point (270, 0.5));
  kl_diagram_editor_remove (&editor);
  assert_text (&editor, "normal 120 0.8");
}

static void
test_keys (void)
{
  static const int stops[] = { 30, 90, 120, 180, 210, 270, 300, 0 };
  KlDiagramEditor editor = kl_test_draw_diagram (SLIDING, NULL, "friction 0");

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      kl_diagram_editor_turn (&editor, 1, FALSE);
      kl_assert_near (
          kl_angle_between (kl_diagram_editor_get_chosen (&editor)->direction, stops[i] * KL_DEGREE), 0);
      g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_UNFINISHED);
    }
  kl_diagram_editor_turn (&editor, -1, FALSE);
  kl_diagram_editor_lengthen (&editor, -1);
  kl_diagram_editor_put_down (&editor);

  g_autofree char *description = kl_diagram_editor_dup_description (&editor);
  kl_assert_says (description,
                  "Friction, at right angles into the slope. Its length is 90%. This arrow is wrong.");
  kl_assert_says (description, "2 forces are still missing.");
  for (int i = 1; i < KL_MAX_ARROWS; i++)
    g_assert_true (kl_diagram_editor_add (&editor, KL_ARROW_MA));
  g_assert_false (kl_diagram_editor_add (&editor, KL_ARROW_MA));
}

static void
test_hiding (void)
{
  KlDiagramEditor editor = kl_test_draw_diagram (TABLE, NULL, "body 2, weight 270, tension 90");
  KlDiagramEditor asked = kl_test_draw_diagram (TABLE, "m2", "weight 270, tension 90");

  g_assert_cmpint (kl_diagram_editor_get_status (&editor), ==, KL_DIAGRAM_RIGHT);
  g_assert_true (kl_diagram_editor_hides_forces (&editor));
  g_assert_false (kl_diagram_editor_hides_forces (&asked));
  kl_diagram_editor_show_key (&editor, TRUE);
  kl_diagram_editor_show_key (&editor, FALSE);
  g_assert_false (kl_diagram_editor_hides_forces (&editor));
}

static void
test_text (void)
{
  static const char *const bad[] = { "wait 270",       "weight down",
                                     "weight nan",     "weight 270 9",
                                     "weight 270 1 1", "body 4",
                                     "\xff",           "ma,ma,ma,ma,ma,ma,ma,ma,ma,ma,ma" };
  const char *text = "weight 270, normal 90.5 0.8, friction, body 2, tension 90, body 1, seen, folded";
  KlDiagramEditor editor = kl_test_draw_diagram (TABLE, NULL, text);
  KlDiagramEditor other = kl_test_draw_diagram (SLIDING, NULL, "");
  KlDiagramKey key = editor.key;

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (kl_diagram_editor_read_text (&editor, bad[i], &error));
      kl_assert_says (error->message, "cannot be read at");
    }
  /* A given that is half typed loses nothing, but another model starts afresh. */
  kl_diagram_editor_set_key (&editor, NULL);
  kl_diagram_editor_set_key (&editor, &key);
  assert_text (&editor, text);
  kl_diagram_editor_set_key (&editor, &other.key);
  assert_text (&editor, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram-editor/pointer", test_pointer);
  g_test_add_func ("/diagram-editor/keys", test_keys);
  g_test_add_func ("/diagram-editor/hiding", test_hiding);
  g_test_add_func ("/diagram-editor/text", test_text);
  return g_test_run ();
}
