#include "workspace/export/quiz.h"

#include <glib/gi18n-lib.h>

#include "workspace/export/exercise-figure.h"
#include "workspace/files/formats.h"
#include "workspace/files/text-file.h"

static void
free_group (gpointer data)
{
  g_free (((KlQuizGroup *) data)->title);
  g_string_free (((KlQuizGroup *) data)->xml, TRUE);
  g_free (data);
}

static void
clear_file (gpointer data)
{
  g_free (((KlZipEntry *) data)->name);
  g_bytes_unref (((KlZipEntry *) data)->bytes);
}

KlQuiz *
kl_quiz_new (const KlQuizWriter *writer, const char *title)
{
  KlQuiz quiz = { writer, g_strdelimit (kl_text_dup_with_plain_line_ends (title, -1), "\n\t", ' '),
                  g_ptr_array_new_with_free_func (free_group),
                  g_array_new (FALSE, FALSE, sizeof (KlZipEntry)) };

  g_array_set_clear_func (quiz.files, clear_file);
  return g_memdup2 (&quiz, sizeof quiz);
}

void
kl_quiz_free (KlQuiz *quiz)
{
  g_free (quiz->title);
  g_ptr_array_unref (quiz->groups);
  g_array_unref (quiz->files);
  g_free (quiz);
}

GString *
kl_quiz_get_group (KlQuiz *quiz, const KlQuizQuestion *question, guint part)
{
  const char *name = question->exercise->template->id;
  /* Moodle sorts its categories as text. */
  g_autofree char *title = part > 0 ? g_strdup_printf ("%02d %s (%u)", question->number, name, part)
                                    : g_strdup_printf ("%02d %s", question->number, name);

  for (guint i = 0; i < quiz->groups->len; i++)
    if (g_str_equal (((KlQuizGroup *) quiz->groups->pdata[i])->title, title))
      return ((KlQuizGroup *) quiz->groups->pdata[i])->xml;

  KlQuizGroup group = { g_steal_pointer (&title), g_string_new (NULL) };
  g_ptr_array_add (quiz->groups, g_memdup2 (&group, sizeof group));
  return group.xml;
}

char *
kl_quiz_question_dup_name (const KlQuizQuestion *question)
{
  /* Translators: an exercise's name, the number of a variant, and a code. */
  return g_strdup_printf (_ ("%s, variant %d (%s)"), question->exercise->template->id, question->variant,
                          question->exercise->code);
}

GString *
kl_quiz_question_new_html (const KlQuizQuestion *question, const char *source)
{
  g_autofree char *text = kl_text_dup_html (question->exercise->text);
  GString *html = g_string_new (NULL);

  g_string_printf (html, "<p>%s</p>", text);
  if (question->picture != NULL)
    kl_xml_append (html, "<p><img src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\"></p>", source,
                   kl_exercise_shows_graph (question->exercise)
                       ? _ ("The graph that the question is about")
                       : _ ("A figure with the numbers of the question"),
                   KL_QUIZ_FIGURE_WIDTH, KL_QUIZ_FIGURE_HEIGHT);
  return html;
}

char *
kl_quiz_part_dup_html (const KlExercisePart *part)
{
  g_autofree char *unit = kl_unit_to_string (&part->unit);
  /* Translators: before the box for an answer, as in "Distance, in m:". */
  g_autofree char *text = unit[0] != '\0' ? g_strdup_printf (_ ("%s, in %s:"), part->label, unit)
                                          : g_strconcat (part->label, ":", NULL);

  return kl_text_dup_html (text);
}

char *
kl_quiz_question_dup_afterword_html (const KlQuizQuestion *question)
{
  g_autofree char *text = g_strdup_printf (
      _ ("To work through this in Kinelab, type the code %s in Practise."), question->exercise->code);

  return kl_text_dup_html (text);
}

char *
kl_text_dup_html (const char *text)
{
  GString *html = g_string_new (NULL);

  kl_xml_append (html, "%s", text);
  g_string_replace (html, "\n", "<br>", 0);
  /* Moodle would take a brace for the start of a box. */
  g_string_replace (html, "{", "&#123;", 0);
  return g_string_free (html, FALSE);
}

void
kl_xml_append (GString *xml, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (xml, text);
}

GBytes *
kl_xml_finish (GString *xml)
{
  g_string_replace (xml, "\xef\xbf\xbe", "\ufffd", 0);
  g_string_replace (xml, "\xef\xbf\xbf", "\ufffd", 0);
  return g_string_free_to_bytes (xml);
}
