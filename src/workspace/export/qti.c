/* Canvas has no wrong answers in a numerical question: it imports every range that it recognises as a right
 * one, whatever its score. It passes over an <or> that has no <varequal>, so a slip's range is written that
 * way, for other systems. For Canvas, the slips are listed in the comment that any wrong answer gets. */
#include "workspace/export/qti.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"
#include "workspace/export/quiz-answers.h"
#include "workspace/files/formats.h"

#define QUIZ_FILE "quiz.xml"
#define PROLOG "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define FULL_SCORE "<setvar action=\"Set\" varname=\"SCORE\">100</setvar>"
/* Canvas knows these three by their names. */
#define ANY_FEEDBACK "general_fb"
#define RIGHT_FEEDBACK "correct_fb"
#define WRONG_FEEDBACK "general_incorrect_fb"
#define FIRST_CHOICE_ID 1001

/* The parts of an item, which are written side by side. */
typedef struct
{
  GString *html, *response, *conditions, *feedback;
} Item;

static void
item_clear (Item *item)
{
  g_string_free (item->html, TRUE);
  g_string_free (item->response, TRUE);
  g_string_free (item->conditions, TRUE);
  g_string_free (item->feedback, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Item, item_clear)

static void
append_material (GString *xml, const char *html)
{
  kl_xml_append (xml, "<material><mattext texttype=\"text/html\">%s</mattext></material>", html);
}

/* @test is XML. */
static void
add_condition (const Item *item, const char *test, gboolean is_right, gboolean goes_on, const char *id,
               const char *html)
{
  g_string_append_printf (item->conditions,
                          "<respcondition continue=\"%s\"><conditionvar>%s</conditionvar>%s"
                          "<displayfeedback feedbacktype=\"Response\" linkrefid=\"%s\"/></respcondition>\n",
                          goes_on ? "Yes" : "No", test, is_right ? FULL_SCORE : "", id);
  kl_xml_append (item->feedback, "<itemfeedback ident=\"%s\"><flow_mat>", id);
  append_material (item->feedback, html);
  g_string_append (item->feedback, "</flow_mat></itemfeedback>\n");
}

static void
add_choices (const Item *item, const KlExercise *exercise)
{
  g_autofree char *right = NULL, *praise = kl_text_dup_html (_ ("Correct"));

  g_string_append (item->response,
                   "<response_lid ident=\"response1\" rcardinality=\"Single\"><render_choice>\n");
  for (guint i = 0; i < exercise->choices->len; i++)
    {
      const KlTemplateItem *choice = kl_template_item (exercise->choices, i);
      g_autofree char *text = kl_text_dup_html (choice->text), *reason = kl_text_dup_html (choice->words);
      g_autofree char *test =
          g_strdup_printf ("<varequal respident=\"response1\">%u</varequal>", FIRST_CHOICE_ID + i);
      g_autofree char *id = g_strdup_printf ("%u_fb", FIRST_CHOICE_ID + i);

      kl_xml_append (item->response, "<response_label ident=\"%u\">", FIRST_CHOICE_ID + i);
      append_material (item->response, text);
      g_string_append (item->response, "</response_label>\n");
      if (reason[0] != '\0')
        add_condition (item, test, FALSE, TRUE, id, reason);
      if (i == exercise->right_choice)
        right = g_steal_pointer (&test);
    }
  g_string_append (item->response, "</render_choice></response_lid>");
  add_condition (item, right, TRUE, FALSE, RIGHT_FEEDBACK, praise);
}

static void
append_comparison (GString *xml, const char *element, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  kl_xml_append (xml, "<%s respident=\"response1\">%s</%s>", element,
                 g_ascii_formatd (digits, sizeof digits, "%.9g", number), element);
}

static void
add_range (const Item *item, const KlQuizAnswer *answer, guint index)
{
  g_autoptr (GString) test = g_string_new ("<or>");
  g_autofree char *id = g_strdup_printf ("range%u_fb", index + 1),
                  *html = kl_text_dup_html (answer->feedback);

  if (answer->is_right)
    append_comparison (test, "varequal", answer->value);
  g_string_append (test, "<and>");
  append_comparison (test, "vargte", answer->value - answer->tolerance);
  append_comparison (test, "varlte", answer->value + answer->tolerance);
  g_string_append (test, "</and></or>");
  add_condition (item, test->str, answer->is_right, FALSE, id, html);
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  double one = ((const KlQuizAnswer *) a)->value, other = ((const KlQuizAnswer *) b)->value;

  return (one > other) - (one < other);
}

/* In order of size, with the values that share a message on one line. */
static char *
dup_slip_list (GArray *answers)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  KlQuizAnswer *all = (KlQuizAnswer *) (gpointer) answers->data;

  g_array_sort (answers, compare_values);
  for (guint i = 0; i < answers->len; i++)
    {
      if (!all[i].may_be_listed)
        continue;

      g_autofree char *message = kl_text_dup_html (all[i].feedback);
      g_string_append (lines, "<li>");
      for (guint j = i; j < answers->len; j++)
        if (all[j].may_be_listed && g_str_equal (all[j].feedback, all[i].feedback))
          {
            g_autofree char *number = kl_number_format (all[j].value, 3);

            kl_xml_append (lines, "%s<strong>%s</strong>", j > i ? "; " : "", number);
            all[j].may_be_listed = FALSE;
          }
      g_string_append_printf (lines, ": %s</li>", message);
    }

  g_autofree char *advice = kl_text_dup_html (_ ("Check the sign, the decimal point and your rounding."));
  g_autofree char *opening =
      kl_text_dup_html (_ ("If your answer is near one of these, see what may have gone wrong."));
  return lines->len > 0 ? g_strdup_printf ("<p>%s</p><ul>%s</ul><p>%s</p>", opening, lines->str, advice)
                        : g_steal_pointer (&advice);
}

static void
add_numerical (const Item *item, KlExercise *exercise, guint part)
{
  g_autoptr (GArray) answers = kl_quiz_answers_new (exercise, part);
  g_autofree char *prompt = kl_quiz_part_dup_html (kl_exercise_get_part (exercise, part));

  g_string_append_printf (item->html, "<p>%s</p>", prompt);
  g_string_append (item->response,
                   "<response_str ident=\"response1\" rcardinality=\"Single\">"
                   "<render_fib fibtype=\"Decimal\"><response_label ident=\"answer1\"/></render_fib>"
                   "</response_str>");
  for (guint i = 0; i < answers->len; i++)
    add_range (item, &g_array_index (answers, KlQuizAnswer, i), i);

  g_autofree char *slips = dup_slip_list (answers);
  add_condition (item, "<other/>", FALSE, TRUE, WRONG_FEEDBACK, slips);
}

/* Canvas replaces whatever an earlier import gave the same identifier, so each is made from its content. */
static char *
dup_identifier (const char *title, const char *content)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (sum, (const guchar *) title, -1);
  g_checksum_update (sum, (const guchar *) content, -1);
  return g_strdup_printf ("k%.31s", g_checksum_get_string (sum));
}

static void
append_field (GString *xml, const char *label, const char *entry)
{
  kl_xml_append (
      xml, "<qtimetadatafield><fieldlabel>%s</fieldlabel><fieldentry>%s</fieldentry></qtimetadatafield>",
      label, entry);
}

static void
add_item (KlQuiz *quiz, const KlQuizQuestion *question, guint part, const char *picture)
{
  guint n_parts = question->exercise->parts->len;
  GString *xml = kl_quiz_get_group (quiz, question, n_parts > 1 ? part + 1 : 0);
  g_auto (Item) item = { kl_quiz_question_new_html (question, picture), g_string_new (NULL),
                         g_string_new (NULL), g_string_new (NULL) };
  g_autofree char *name = kl_quiz_question_dup_name (question),
                  *afterword = kl_quiz_question_dup_afterword_html (question);
  g_autofree char *place = g_strdup_printf ("/%d/%u/%s", question->number, part, name);
  g_autofree char *id = dup_identifier (quiz->title, place);

  add_condition (&item, "<other/>", FALSE, TRUE, ANY_FEEDBACK, afterword);
  if (n_parts == 0)
    add_choices (&item, question->exercise);
  else
    add_numerical (&item, question->exercise, part);
  kl_xml_append (xml, "<item ident=\"%s\" title=\"%s\">\n<itemmetadata><qtimetadata>", id, name);
  append_field (xml, "question_type", n_parts == 0 ? "multiple_choice_question" : "numerical_question");
  append_field (xml, "points_possible", "1");
  g_string_append (xml, "</qtimetadata></itemmetadata>\n<presentation>");
  append_material (xml, item.html->str);
  g_string_append_printf (
      xml,
      "\n%s</presentation>\n<resprocessing><outcomes>"
      "<decvar maxvalue=\"100\" minvalue=\"0\" varname=\"SCORE\" vartype=\"Decimal\"/></outcomes>\n"
      "%s</resprocessing>\n%s</item>\n",
      item.response->str, item.conditions->str, item.feedback->str);
}

/* Canvas has no question with several numbers, so each part is an item with the whole text. */
static void
add (KlQuiz *quiz, const KlQuizQuestion *question)
{
  g_autofree char *picture =
      g_strdup_printf ("figures/%d-%d-%s.png", question->number, question->variant, question->exercise->code);

  for (guint part = 0; part < MAX (question->exercise->parts->len, 1); part++)
    add_item (quiz, question, part, picture);
  if (question->picture != NULL)
    g_array_append_vals (quiz->files,
                         &(KlZipEntry){ g_steal_pointer (&picture), g_bytes_ref (question->picture) }, 1);
}

static GString *
new_sections (const KlQuiz *quiz)
{
  GString *xml = g_string_new (NULL);

  for (guint i = 0; i < quiz->groups->len; i++)
    {
      const KlQuizGroup *group = quiz->groups->pdata[i];
      g_autofree char *id = dup_identifier (group->title, group->xml->str);

      kl_xml_append (xml, "<section ident=\"%s\" title=\"%s\">\n", id, group->title);
      g_string_append (xml, "<selection_ordering><selection><selection_number>1</selection_number>"
                            "<selection_extension><points_per_item>1</points_per_item></selection_extension>"
                            "</selection></selection_ordering>\n");
      g_string_append (g_string_append (xml, group->xml->str), "</section>\n");
    }
  return xml;
}

static GBytes *
new_assessment (const KlQuiz *quiz, const char *id, const GString *sections)
{
  GString *xml =
      g_string_new (PROLOG "<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n");

  kl_xml_append (xml, "<assessment ident=\"%s\" title=\"%s\">\n<section ident=\"root_section\">\n", id,
                 quiz->title);
  g_string_append (xml, sections->str);
  return kl_xml_finish (g_string_append (xml, "</section>\n</assessment>\n</questestinterop>\n"));
}

static GBytes *
new_manifest (const KlQuiz *quiz, const char *id)
{
  GString *xml = g_string_new (PROLOG);

  kl_xml_append (xml,
                 "<manifest identifier=\"%s-package\" xmlns=\"http://www.imsglobal.org/xsd/imscp_v1p1\">\n"
                 "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
                 "<organizations/>\n<resources>\n"
                 "<resource identifier=\"%s\" type=\"imsqti_xmlv1p2\" href=\"" QUIZ_FILE "\">\n"
                 "<file href=\"" QUIZ_FILE "\"/>\n",
                 id, id);
  for (guint i = 0; i < quiz->files->len; i++)
    kl_xml_append (xml, "<file href=\"%s\"/>\n", g_array_index (quiz->files, KlZipEntry, i).name);
  return kl_xml_finish (g_string_append (xml, "</resource>\n</resources>\n</manifest>\n"));
}

static GBytes *
finish (KlQuiz *quiz, GError **error)
{
  const KlFormats *formats = kl_formats_load (error);

  if (formats == NULL)
    return NULL;

  g_autoptr (GString) sections = new_sections (quiz);
  g_autofree char *id = dup_identifier (quiz->title, sections->str);
  const KlZipEntry documents[] = { { g_strdup ("imsmanifest.xml"), new_manifest (quiz, id) },
                                   { g_strdup (QUIZ_FILE), new_assessment (quiz, id, sections) } };
  g_array_prepend_vals (quiz->files, documents, G_N_ELEMENTS (documents));
  return formats->new_zip (quiz->files, error);
}

const KlQuizWriter kl_qti_writer = { add, finish };
