/* The page format: how numbers are written, and what is refused. */
#include <pango/pango.h>

#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/learn/page-text.h"
#include "workspace/learn/page.h"

#define OPENING "[Course]\nFormat=1\n[one]\n_Title=One\n"
#define SCENE "Scene=v0 = 3\n_Button=Go\n_Watch=Look\n"
#define CAR "Sheet1=car: kinematics v0 = 3; a = 1; t = 2\n"

static KlPage *
read_page (const char *text, GError **error)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
  g_autoptr (KlCourse) course = kl_course_parse (state->lesson, text, error);

  return course != NULL ? kl_page_read (course, 0, error) : NULL;
}

static void
test_amounts (void)
{
  static const char *const cases[][3] = {
    { "{car.v0}", "72 km/h", "72 km/h" },
    { "{car.t}", "2.86 s", "2.85714285714 s" },
    { "{car.t:5}", "2.8571 s", "2.85714285714 s" },
    { "{half} and {car.a}", "10 m/s and −7 m/s²", "10 m/s and -7 m/s^2" },
    { "{mile}", "1609.344 m", "1609.344 m" },
  };
  g_autoptr (KlSheet) sheet = kl_sheet_run (
      "car: kinematics v0 = 72 km/h; v = 0; a = -7\nhalf = car.v0 / 2\nmile = 1609.344 m", NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) read = g_string_new (NULL);
      g_autofree char *sentence = kl_page_fill_in (sheet, cases[i][0], KL_AMOUNT_FOR_READING, NULL);
      g_autofree char *setting = kl_page_fill_in (sheet, cases[i][0], KL_AMOUNT_FOR_SCENE, NULL);

      g_string_replace (g_string_append (read, sentence), "\u00a0", " ", 0);
      g_assert_cmpstr (read->str, ==, cases[i][1]);
      g_assert_cmpstr (setting, ==, cases[i][2]);
    }
}

static void
test_named_arithmetic (void)
{
  g_autoptr (KlPage) page =
      read_page (OPENING "Sheet1=six = 6\nSheet2=three = 3\nArithmetic=n: six - three = three\n" SCENE, NULL);
  const KlPageBlock *block = page->blocks->pdata[0];
  g_autofree char *text = kl_math_to_text (block->items->pdata[0]);

  g_assert_cmpstr (text, ==, "n = 6 − 3 = 3");
}

static void
test_markup (void)
{
  g_autofree char *markup = kl_page_mark_up ("*a* < $v_0$ & $t$");
  g_autofree char *plain = NULL;

  kl_assert_says (markup, "<b>a</b>");
  kl_assert_says (markup, ">0</span>");
  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &plain, NULL, NULL));
  g_assert_cmpstr (plain, ==, "a < v0 & t");
  /* Whatever a translator does with the marks. */
  for (int i = 0; i < 2000; i++)
    {
      char text[12] = "";

      for (guint j = 0; j + 1 < sizeof text; j++)
        text[j] = "$$*_aa/ <&"[g_test_rand_int_range (0, 10)];

      g_autofree char *marked = kl_page_mark_up (text);
      g_assert_true (pango_parse_markup (marked, -1, 0, NULL, NULL, NULL, NULL));
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[Course]\nFormat=2\n", "format 1" },
    { "[Course]\nFormat=1\n", "no pages" },
    { "[Course]\nFormat=1\n[one]\n", "Line 3: The key _Title is missing" },
    { OPENING "Hello\n", "Line 5: Expected Key=value" },
    { OPENING SCENE "_Question=Why?\nAnswer=1\n", "one of the choices" },
    { OPENING "_Text=Hello\n", "needs a scene" },
    { OPENING SCENE "_Txet=Hello\n", "[one] _Txet: " },
    { OPENING SCENE "_Text=It is {far}\n", "far" },
    { OPENING SCENE "_Text=It is {}\n", "_Text: " },
    { OPENING SCENE "_Text=It is {far\n", "never closed" },
    { OPENING SCENE "Sheet1=far = 3 m + 2 s\n", "Sheet1: " },
    { OPENING SCENE "Formula=kinematics: v = v0 + a*t^2\n", "dimensions" },
    { OPENING SCENE "Formula=kinematics: v = w\n", "not defined" },
    { OPENING SCENE "Law=kinematics: v = v0 - a*t\n", "not one of the model’s" },
    { OPENING SCENE "Working=car dx\n", "no stage" },
    { OPENING SCENE "_Question=Why?\n_Choice1=So\n_Because1=Yes\nAnswer=2\n", "one of the choices" },
    { OPENING SCENE "_Question=Why?\n_Choice1=So\nAnswer=1\n", "_Because1" },
    { OPENING SCENE CAR "Graph=car.v\n", "_Caption" },
    { OPENING SCENE CAR "Graph=bus.v\n_Caption=So\n", "no stage" },
    { OPENING SCENE CAR "Graph=car\n_Caption=So\n", "Graph: " },
    { OPENING SCENE CAR "Forces=car\n_Caption=So\n", "no free-body diagram" },
    { OPENING SCENE "Sheet1=box: incline m = 2; angle = 30\nForces=box 3\n_Caption=So\n", "Forces: " },
    { OPENING SCENE CAR "_Finish=Go on\nAsk=car.v\nRest=v = 5\n", "Start is missing" },
    { OPENING SCENE CAR "_Finish=Go on\nStart=t = 2\nRest=v = 5\n", "Ask is missing" },
    { OPENING SCENE CAR "_Finish=Go on\nStart=t = 2\nAsk=bus.v\nRest=v = 5\n", "bus" },
    { OPENING SCENE CAR "_Finish=Go on\nStart=t = 2\nAsk=car.v\nRest=v = 5\n_Question=Why?\n",
      "one question" },
    { OPENING "Scene=speed = 3\n_Button=Go\n_Watch=Look\n", "not a parameter" },
  };
  g_autoptr (KlPage) good = read_page (OPENING SCENE, NULL);

  g_assert_nonnull (good);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_page (cases[i][0], &error));
      kl_assert_says (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/amounts", test_amounts);
  g_test_add_func ("/named-arithmetic", test_named_arithmetic);
  g_test_add_func ("/markup", test_markup);
  g_test_add_func ("/refusals", test_refusals);
  return g_test_run ();
}
