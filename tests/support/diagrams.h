/* Free-body diagrams and their problems, written as text. */
#pragma once

#include "physics/models/models.h"
#include "workspace/diagram/diagram-text.h"

/* "incline m=5 angle=30" */
static inline KlAnswer *
kl_test_solve_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  KlProblem problem;

  kl_problem_init (&problem, kl_models_find (words[0]));
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_auto (GStrv) sides = g_strsplit (*word, "=", 2);

      if (g_str_equal (sides[1], "?"))
        kl_problem_want (&problem, sides[0], &error);
      else
        kl_problem_read_given (&problem, sides[0], sides[1], notes, &error);
      g_assert_no_error (error);
    }
  return kl_solve (&problem);
}

/* An editor on the body with this @mass, or on the first for NULL, in which @arrows are drawn. */
static inline KlDiagramEditor
kl_test_draw_diagram (const char *problem, const char *mass, const char *arrows)
{
  g_autoptr (KlAnswer) answer = kl_test_solve_words (problem);
  g_autoptr (GError) error = NULL;
  KlDiagramEditor editor = { 0 };
  KlDiagramKey key;

  if (!kl_diagram_key_init (&key, answer, 0))
    g_error ("%s has no diagram", problem);
  kl_diagram_editor_set_key (&editor, &key);
  editor.body = kl_diagram_key_find_body (&key, mass);
  editor.keeps_to_body = mass != NULL;
  g_assert_cmpint (editor.body, >=, 0);
  kl_diagram_editor_read_text (&editor, arrows, &error);
  g_assert_no_error (error);
  return editor;
}
