#include "workspace/export/moodle.h"

#include "workspace/export/quiz-answers.h"
#include "workspace/files/csv-row.h"

#define PICTURE_NAME "figure.png"
/* The values of <showunits>. */
#define UNIT_OPTIONAL 0
#define UNIT_NONE 3

static void
append_text (GString *xml, const char *element, const char *text)
{
  g_autofree char *html = kl_text_dup_html (text);

  kl_xml_append (xml, "<%s format=\"html\"><text>%s</text></%s>\n", element, html, element);
}

static void
append_head (GString *xml, const char *type, const KlQuizQuestion *question, const char *html)
{
  g_autofree char *name = kl_quiz_question_dup_name (question);
  g_autofree char *afterword = kl_quiz_question_dup_afterword_html (question);

  kl_xml_append (xml, "<question type=\"%s\">\n<name><text>%s</text></name>\n", type, name);
  kl_xml_append (xml, "<questiontext format=\"html\"><text>%s</text>\n", html);
  if (question->picture != NULL)
    {
      g_autofree char *encoded =
          g_base64_encode (g_bytes_get_data (question->picture, NULL), g_bytes_get_size (question->picture));

      g_string_append_printf (
          xml, "<file name=\"" PICTURE_NAME "\" path=\"/\" encoding=\"base64\">%s</file>\n", encoded);
    }
  kl_xml_append (xml, "</questiontext>\n<generalfeedback format=\"html\"><text>%s</text></generalfeedback>\n",
                 afterword);
  kl_xml_append (xml, "<defaultgrade>%u</defaultgrade>\n", MAX (question->exercise->parts->len, 1));
}

/* They keep their order, so that their letters are those of the key. */
static void
append_choices (GString *xml, const KlQuizQuestion *question, GString *html)
{
  const KlExercise *exercise = question->exercise;

  append_head (xml, "multichoice", question, html->str);
  g_string_append (xml, "<single>true</single>\n<shuffleanswers>false</shuffleanswers>\n"
                        "<answernumbering>ABCD</answernumbering>\n");
  for (guint i = 0; i < exercise->choices->len; i++)
    {
      const KlTemplateItem *choice = kl_template_item (exercise->choices, i);
      g_autofree char *text = kl_text_dup_html (choice->text);

      kl_xml_append (xml, "<answer fraction=\"%d\" format=\"html\"><text>%s</text>\n",
                     i == exercise->right_choice ? 100 : 0, text);
      append_text (xml, "feedback", choice->words);
      g_string_append (xml, "</answer>\n");
    }
}

static void
append_numerical (GString *xml, const KlQuizQuestion *question, GString *html)
{
  const KlExercisePart *part = kl_exercise_get_part (question->exercise, 0);
  g_autoptr (GArray) answers = kl_quiz_answers_new (question->exercise, 0);
  g_autofree char *prompt = kl_quiz_part_dup_html (part), *unit = kl_unit_to_string (&part->unit);

  g_string_append_printf (html, "<p>%s</p>", prompt);
  append_head (xml, "numerical", question, html->str);
  for (guint i = 0; i < answers->len; i++)
    {
      const KlQuizAnswer *answer = &g_array_index (answers, KlQuizAnswer, i);
      g_autofree char *value = kl_csv_dup_number (answer->value),
                      *tolerance = kl_csv_dup_number (answer->tolerance);

      kl_xml_append (xml, "<answer fraction=\"%d\"><text>%s</text><tolerance>%s</tolerance>\n",
                     answer->is_right ? 100 : 0, value, tolerance);
      append_text (xml, "feedback", answer->feedback);
      g_string_append (xml, "</answer>\n");
    }
  if (unit[0] != '\0')
    kl_xml_append (xml, "<units><unit><multiplier>1</multiplier><unit_name>%s</unit_name></unit></units>\n",
                   unit);
  kl_xml_append (xml, "<unitgradingtype>0</unitgradingtype>\n<showunits>%d</showunits>\n",
                 unit[0] != '\0' ? UNIT_OPTIONAL : UNIT_NONE);
}

/* Moodle decodes the entities in a box's feedback once, after it has cut the box apart at ~ and }. */
static void
append_box_feedback (GString *html, const char *text)
{
  g_autofree char *inner = kl_text_dup_html (text);

  for (const char *at = inner; *at != '\0'; at++)
    if (strchr ("&<>~}\\", *at) != NULL)
      g_string_append_printf (html, "&#%d;", *at);
    else
      g_string_append_c (html, *at);
}

/* Several parts make one question of embedded answers, each as {1:NUMERICAL:=3.2:0.03#Right~%0%6.4:0.06#…}.
 */
static void
append_cloze (GString *xml, const KlQuizQuestion *question, GString *html)
{
  for (guint part = 0; part < question->exercise->parts->len; part++)
    {
      g_autoptr (GArray) answers = kl_quiz_answers_new (question->exercise, part);
      g_autofree char *prompt = kl_quiz_part_dup_html (kl_exercise_get_part (question->exercise, part));

      g_string_append_printf (html, "<p>%s {1:NUMERICAL:", prompt);
      for (guint i = 0; i < answers->len; i++)
        {
          const KlQuizAnswer *answer = &g_array_index (answers, KlQuizAnswer, i);
          g_autofree char *value = kl_csv_dup_number (answer->value),
                          *tolerance = kl_csv_dup_number (answer->tolerance);

          g_string_append_printf (html, "%s%s%s:%s#", i > 0 ? "~" : "", answer->is_right ? "=" : "%0%", value,
                                  tolerance);
          append_box_feedback (html, answer->feedback);
        }
      g_string_append (html, "}</p>");
    }
  append_head (xml, "cloze", question, html->str);
}

static void
add (KlQuiz *quiz, const KlQuizQuestion *question)
{
  GString *xml = kl_quiz_get_group (quiz, question, 0);
  g_autoptr (GString) html = kl_quiz_question_new_html (question, "@@PLUGINFILE@@/" PICTURE_NAME);
  guint n_parts = question->exercise->parts->len;

  (n_parts == 0 ? append_choices : n_parts == 1 ? append_numerical : append_cloze) (xml, question, html);
  for (char **hint = question->exercise->hints; *hint != NULL; hint++)
    append_text (xml, "hint", *hint);
  g_string_append (xml, "</question>\n");
}

/* One slash parts two names, and two stand for a slash. Moodle drops what looks like a tag. */
static void
append_category_name (GString *path, const char *name)
{
  g_autoptr (GString) plain = g_string_new (name);

  g_string_replace (plain, "/", "//", 0);
  g_string_replace (plain, "<", "‹", 0);
  g_string_replace (plain, ">", "›", 0);
  g_string_append_printf (path, "/%s%s%s", name[0] == '/' ? " " : "",
                          name[0] != '\0' ? plain->str : "Kinelab", g_str_has_suffix (name, "/") ? " " : "");
}

static GBytes *
finish (KlQuiz *quiz, GError **error)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");

  for (guint i = 0; i < quiz->groups->len; i++)
    {
      const KlQuizGroup *group = quiz->groups->pdata[i];
      g_autoptr (GString) path = g_string_new ("$course$/top");

      append_category_name (path, quiz->title);
      append_category_name (path, group->title);
      kl_xml_append (xml, "<question type=\"category\"><category><text>%s</text></category></question>\n",
                     path->str);
      g_string_append (xml, group->xml->str);
    }
  return kl_xml_finish (g_string_append (xml, "</quiz>\n"));
}

const KlQuizWriter kl_moodle_writer = { add, finish };
