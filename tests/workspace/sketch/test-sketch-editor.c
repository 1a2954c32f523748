#include "workspace/sketch/sketch-editor.h"

#include "lessons/registry.h"
#include "physics/sketch/sketched-motion.h"
#include "support/graph-task.h"
#include "support/near.h"
#include "workspace/lesson/lesson-state.h"

#define TWO_PARTS "kinematics v0 = 12; a = -3; t = 8"

/* < and > choose, u and d move, and U and D do so with Shift. */
static KlSketchEditor
type (KlGraphKind kind, const char *keys)
{
  KlGraphTask task = kl_test_make_graph_task (TWO_PARTS, KL_GRAPH_NONE, kind);
  KlSketchEditor editor;

  kl_sketch_editor_init (&editor, &task);
  for (const char *key = keys; *key != '\0'; key++)
    if (*key == '<' || *key == '>')
      kl_sketch_editor_choose_next (&editor, *key == '>' ? 1 : -1);
    else
      kl_sketch_editor_nudge (&editor, g_ascii_tolower (*key) == 'u' ? 1 : -1, g_ascii_isupper (*key));
  return editor;
}

static void
assert_text (KlSketchEditor editor, const char *expected)
{
  g_autofree char *text = kl_sketch_editor_dup_text (&editor);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_keys (void)
{
  assert_text (type (KL_GRAPH_V, "<uu>>>>>>dd"), "200 0 0 0 -200 0");
  assert_text (type (KL_GRAPH_X, ">>uuu<u>>u"), "0 300 50 300 0 50");
  assert_text (type (KL_GRAPH_V, ">>uU"), "0 200 0 100 0 0");
  /* Lifting a part splits it from the next, whose start is then a stop of its own. */
  assert_text (type (KL_GRAPH_A, ">dd>>>u"), "-200 -200 0 100 100 0");
  assert_text (type (KL_GRAPH_A, ">U"), "0 0 50 0 0 0");
  assert_text (type (KL_GRAPH_V, "uuuuuuuuuuuu"), "900 0 0 0 0 0");
}

static void
test_drag_clings (void)
{
  KlSketchEditor editor = type (KL_GRAPH_V, "uuuuu>>");

  kl_sketch_editor_drag (&editor, 0.48, FALSE);
  assert_text (editor, "500 500 0 500 0 0");
  kl_sketch_editor_drag (&editor, -0.03, FALSE);
  assert_text (editor, "500 0 0 0 0 0");
}

static void
test_text (void)
{
  static const char *const bad[] = { "", "1 2 3", "1 2 3 4 5 x", "1 2 3 4 5 99999", "1 2 3 4 5 6 7" };
  KlSketchEditor editor = type (KL_GRAPH_V, "");

  g_assert_true (kl_sketch_editor_read (&editor, "500 0 -20 0 -500 0"));
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (kl_sketch_editor_read (&editor, bad[i]));
  assert_text (editor, "500 0 -20 0 -500 0");
}

/* The true body must not be seen to move before the sketch is right. */
static void
test_plays_alone_while_held (void)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (kl_lessons_find ("kinematics", NULL));
  KlGraphTask task = kl_test_make_graph_task (TWO_PARTS, KL_GRAPH_NONE, KL_GRAPH_V);
  KlSketchEditor backwards = type (KL_GRAPH_V, ">ddddd");
  g_autofree KlSnapshot *snapshot = g_new0 (KlSnapshot, 1);

  kl_lesson_state_hide (state, KL_HIDE_ALL);
  g_assert_true (
      kl_lesson_state_show_motion (state, kl_sketch_new_motion (&task, &backwards.line), "sketch"));
  kl_player_seek (&state->player, 2);
  kl_lesson_state_take_snapshot (state, kl_point (800, 600), snapshot);
  g_assert_null (snapshot->ghost);
  kl_assert_near (snapshot->frame.now[1], -12 * 2);

  kl_lesson_state_show_guess (state, NULL, NULL);
  kl_player_seek (&state->player, 2);
  g_assert_cmpfloat (kl_lesson_state_get_frame (state).t, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sketch-editor/keys", test_keys);
  g_test_add_func ("/sketch-editor/drag-clings", test_drag_clings);
  g_test_add_func ("/sketch-editor/text", test_text);
  g_test_add_func ("/sketch-editor/plays-alone-while-held", test_plays_alone_while_held);
  return g_test_run ();
}
