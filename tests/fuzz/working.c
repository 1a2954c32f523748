#include "working.h"

#include "physics/tutor/tutor.h"
#include "workspace/files/text-file.h"

static KlTutor *
new_tutor (gsize choice)
{
  static const char *const problems[][2] = {
    { "s: incline m = 5.9; angle = 33; mu_k = 0.16; dx = 2.4; positive = down", "s.v" },
    { "s: free-fall y0 = 44; y = 0; v0 = 15.7", "s.t" },
    { "s: projectile v0 = 15.7; angle = 33", "s.x" },
    { "s: pulley m = 5.9; m2 = 6.8; angle = 0; mu_k = 0.16", "s.a" },
    { "u = 80 km/h\ns: kinematics v0 = u; v = 0; a = -6.8\nd = s.dx -> ft", "d" },
  };
  const char *const *problem = problems[choice % G_N_ELEMENTS (problems)];

  return kl_tutor_new_for_sheet (problem[0], (const char *[]){ problem[1], NULL },
                                 (KlWording){ KL_NOTATION_DEFAULT }, NULL);
}

static void
check_line (const KlMarkedLine *line)
{
  g_autofree char *text = line->math != NULL ? kl_math_to_text (line->math) : NULL;

  g_assert_true ((text == NULL) == (line->verdict == KL_LINE_BLANK || line->verdict == KL_LINE_UNREADABLE));
  g_assert_true (line->verdict < KL_LINE_WRONG || line->message != NULL);
  g_assert_true (g_utf8_validate (text ?: "", -1, NULL) && g_utf8_validate (line->message ?: "", -1, NULL));
}

gboolean
kl_fuzz_working (const char *bytes, gsize length)
{
  g_autofree char *text = kl_text_decode (bytes, length, NULL);
  /* The seeds are test cases, whose lines start with their verdicts. */
  g_auto (GStrv) lines = g_regex_split_simple ("(?:\\n|^)(?:[cfuw](?::\\S+)? (?!=))?", text ?: "", 0, 0);
  g_autoptr (KlTutor) tutor = new_tutor (length);
  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *const *) lines, NULL);
  gboolean is_read = text != NULL && working != NULL;

  for (guint i = 0; working != NULL && i < working->lines->len; i++)
    {
      check_line (kl_marked_working_get_line (working, i));
      is_read &= kl_marked_working_get_line (working, i)->verdict != KL_LINE_UNREADABLE;
    }
  for (KlHintLevel level = KL_HINT_PRINCIPLE; working != NULL && level <= KL_HINT_STEP; level++)
    {
      g_autoptr (KlHint) hint = kl_tutor_new_hint (tutor, working, level);

      g_assert_true (working->is_done || (hint->text != NULL && hint->topic != NULL));
    }
  return is_read;
}
