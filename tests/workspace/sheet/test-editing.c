/* What the editor shows and offers. */
#include "support/near.h"
#include "workspace/sheet/completion.h"
#include "workspace/sheet/document.h"
#include "workspace/sheet/summary.h"

static void
test_summaries (void)
{
  static const struct
  {
    const char *text, *summary;
    KlUnitSystem system;
  } cases[] = {
    { "x = 100 ft", "30.5 m" },
    { "x = 1.2345 m", "1.2345 m" },
    { "x = 3.048 m", "10.0 ft", KL_UNITS_US },
    { "x = 1 ft -> cm", "30.5 cm", KL_UNITS_US },
    { "x = 12.3456 ± 0.12 m", "12.35 ± 0.12 m" },
    { "x = 1e308 ± 1e308 m", "1.0×10³⁰⁸ ± 1.0×10³⁰⁸ m", KL_UNITS_US },
    { "x = 2 + 2", "4" },
    { "a: kinematics v0 = 0; a = 2; t = 3; find = v; find = dx", "dx = 9.00 m, v = 6.00 m/s" },
    { "a: free-fall v0 = 14.7; dy = 9.8", "2 solutions: (1) t = 1.00 s  (2) t = 2.00 s" },
    { "a: free-fall v0 = 14.7; dy = 9.8; find = t_apex", "t_apex = 1.50 s" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlSheet) sheet = kl_sheet_run (cases[i].text, NULL, NULL);
      g_autofree char *summary =
          kl_sheet_line_dup_summary (kl_sheet_get_line (sheet, 0), (KlNotation){ cases[i].system, 3 });
      g_autoptr (GString) plain = g_string_new (summary);

      g_string_replace (plain, "\u00a0", " ", 0);
      g_assert_cmpstr (plain->str, ==, cases[i].summary);
    }
}

static void
test_details (void)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run ("m = 1 lb\na: free-fall v0 = 14.7; dy = 9.8", NULL, NULL);
  g_autofree char *mass = kl_sheet_line_dup_details (kl_sheet_get_line (sheet, 0), KL_NOTATION_DEFAULT);
  g_autofree char *stage = kl_sheet_line_dup_details (kl_sheet_get_line (sheet, 1), KL_NOTATION_DEFAULT);

  kl_assert_says (mass, "0.45359237\u00a0kg\n");
  kl_assert_says (stage, "solution = 2");
  kl_assert_says (stage, "−4.9\u00a0m/s");
  kl_assert_says (stage, "g\u00a0=\u00a09.8");
}

static void
test_completion (void)
{
  static const struct
  {
    const char *start, *first; /* NULL where nothing is offered */
    guint word_length;
  } cases[] = {
    { "b: Free-f", "free-fall ", 6 },
    { "b: pendulum L = 1; per", "period = ", 3 },
    { "b: pendulum period = 1; per", NULL },
    { "b: pendulum L = 1; find = om", "omega", 2 },
    { "b: incline motion = verge-d", "verge-down", 7 },
    { "b: pendulum L = 2 * mil", "mileage", 3 },
    { "x = 2 kilomet", "kilometre", 7 },
    { "x = 2 m -> fee", "feet", 3 },
    { "x = sw", "swing.", 2 },
    { "x = 2 * swing.om", "swing.omega", 8 },
    { "x = mileage + belo", NULL },
    { "x = 1 # sw", NULL },
    { "sw", NULL },
  };
  g_autoptr (KlSheet) sheet = kl_sheet_run ("mileage = 3 mi\nswing: pendulum L = 1\n\nbelow = 1", NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint length;
      g_autoptr (GArray) found = kl_sheet_suggest (sheet, 3, cases[i].start, KL_NOTATION_DEFAULT, &length);

      g_assert_cmpstr (found->len > 0 ? g_array_index (found, KlSuggestion, 0).text : NULL, ==,
                       cases[i].first);
      if (found->len > 0)
        g_assert_cmpuint (length, ==, cases[i].word_length);
    }
}

/* The editor reads every unfinished form of a line, so none may crash or go unexplained. */
static void
test_every_keystroke (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_getenv ("KL_TEST_SHEET"), &text, NULL, NULL));
  for (const char *end = g_utf8_next_char (text); *end != '\0'; end = g_utf8_next_char (end))
    {
      g_autofree char *typed = g_strndup (text, end - text);
      g_autoptr (KlSheet) sheet = kl_sheet_run (typed, NULL, NULL);
      const KlSheetLine *line = kl_sheet_get_line (sheet, kl_sheet_get_n_lines (sheet) - 1);
      const char *start = strrchr (typed, '\n') != NULL ? strrchr (typed, '\n') + 1 : typed;
      g_autofree char *summary = kl_sheet_line_dup_summary (line, KL_NOTATION_DEFAULT);
      guint length;
      g_autoptr (GArray) found = kl_sheet_suggest (sheet, line->number, start, KL_NOTATION_DEFAULT, &length);

      g_assert_true (line->kind == KL_SHEET_BLANK || summary[0] != '\0');
      g_assert_cmpint (length, <=, g_utf8_strlen (start, -1));
      g_assert_cmpuint (found->len, <=, KL_SHEET_MAX_SUGGESTIONS);
    }
}

static void
test_new_stage (void)
{
  g_autofree char *first = kl_sheet_text_dup_new_stage ("", "pendulum", "L = 1", NULL);
  g_autofree char *third = kl_sheet_text_dup_new_stage ("part1: drag\n part2 = 3 +", "wire", "", NULL);
  g_autofree char *wide = g_strnfill (KL_DOCUMENT_MAX_LINE_BYTES + 1, 'x');
  g_autofree char *tall = g_strnfill (KL_SHEET_MAX_LINES + 1, '\n');

  g_assert_cmpstr (first, ==, "part1: pendulum L = 1\n");
  g_assert_cmpstr (third, ==, "\npart3: wire\n");
  g_assert_false (kl_sheet_text_check_size (wide, NULL));
  g_assert_false (kl_sheet_text_check_size (tall, NULL));
  g_assert_true (kl_sheet_text_check_size (wide + 1, NULL));
  g_assert_true (kl_sheet_text_check_size (tall + 1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/summaries", test_summaries);
  g_test_add_func ("/editing/details", test_details);
  g_test_add_func ("/editing/completion", test_completion);
  g_test_add_func ("/editing/every-keystroke", test_every_keystroke);
  g_test_add_func ("/editing/new-stage", test_new_stage);
  return g_test_run ();
}
