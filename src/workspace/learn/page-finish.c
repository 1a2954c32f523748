#include "workspace/learn/page-finish.h"

#include "workspace/learn/course.h"
#include "workspace/learn/page-stage.h"
#include "workspace/learn/page-text.h"

static char *
read_lines (const KlKeyGroup *page, const char *key, const KlSheet *sheet, GError **error)
{
  const char *text = kl_course_get_value (page, key, error);
  g_autofree char *filled = text != NULL ? kl_page_fill_in (sheet, text, KL_AMOUNT_FOR_READING, error) : NULL;

  if (filled == NULL)
    return NULL;

  g_auto (GStrv) lines = g_strsplit (filled, "; ", -1);
  return g_strjoinv ("\n", lines);
}

static gboolean
read_goal (KlPageFinish *finish, const KlKeyGroup *page, GError **error)
{
  const char *diagram = kl_key_group_look_up (page, "DrawForces");
  const char *sketch = kl_key_group_look_up (page, "SketchGraph");

  if (diagram != NULL)
    {
      KlDiagramKey key;

      finish->kind = KL_FINISH_DIAGRAM;
      finish->stage = kl_page_find_stage (finish->sheet, diagram, NULL);
      return kl_page_read_diagram (finish->sheet, diagram, &key, error);
    }
  if (sketch != NULL)
    {
      finish->kind = KL_FINISH_SKETCH;
      return kl_page_read_graph (finish->sheet, sketch, TRUE, &finish->graph, error);
    }

  KlValue value;
  finish->kind = KL_FINISH_LINES;
  finish->asked = g_strdup (kl_course_get_value (page, "Ask", error));
  return finish->asked != NULL && kl_sheet_look_up (finish->sheet, finish->asked, &value, error)
         && (finish->rest = read_lines (page, "Rest", finish->sheet, error)) != NULL;
}

KlPageFinish *
kl_page_finish_read (const KlKeyGroup *page, KlSheet *sheet, const char *sheet_text, GError **error)
{
  g_autoptr (KlPageFinish) finish = g_new0 (KlPageFinish, 1);

  finish->sheet = kl_sheet_ref (sheet);
  finish->sheet_text = g_strdup (sheet_text);
  finish->start = read_lines (page, "Start", sheet, error);
  return finish->start != NULL && read_goal (finish, page, error) ? g_steal_pointer (&finish) : NULL;
}

void
kl_page_finish_free (KlPageFinish *finish)
{
  kl_sheet_unref (finish->sheet);
  g_free (finish->start);
  g_free (finish->rest);
  g_free (finish->sheet_text);
  g_free (finish->asked);
  g_free (finish);
}

static const KlSheetLine *
find_asked_line (const KlPageFinish *finish)
{
  g_autofree char *name = g_strndup (finish->asked, strcspn (finish->asked, "."));

  return kl_sheet_find_line (finish->sheet, name);
}

gboolean
kl_page_finish_get_figure (const KlPageFinish *finish, const KlLesson *lesson, KlStatedProblem *figure)
{
  if (finish->kind != KL_FINISH_LINES)
    return FALSE;

  const KlSheetStage *stage = find_asked_line (finish)->stage;
  const KlSolvable *solvable = stage != NULL ? kl_lesson_match_solvable (lesson, stage->problem) : NULL;

  if (solvable != NULL)
    kl_stated_problem_init (figure, solvable, stage->problem, stage->answer, stage->solution, KL_UNITS_SI);
  return solvable != NULL;
}

KlTutor *
kl_page_finish_new_tutor (const KlPageFinish *finish, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (finish->sheet_text, "\n", -1);
  g_autoptr (GString) problem = g_string_new (NULL);

  /* Later lines only supply the page's sentences, and their names would mean nothing to the learner. */
  for (guint i = 0; i < find_asked_line (finish)->number && lines[i] != NULL; i++)
    g_string_append_printf (problem, "%s\n", lines[i]);
  return kl_tutor_new_for_sheet (problem->str, (const char *[]){ finish->asked, NULL },
                                 (KlWording){ KL_NOTATION_DEFAULT, TRUE }, error);
}
