/* The sheet against which a learner's lines are marked. */
#include "workspace/practise/exercise.h"
#include "workspace/practise/fill-in.h"

/* Such a stage would give names like t a meaning that the question does not have. */
static gboolean
is_only_for_the_scene (const KlExercise *exercise, guint index, guint n_lines)
{
  const KlSheetLine *line = kl_sheet_get_line (exercise->sheet, index);

  if (line->stage == NULL || line->name == NULL)
    return FALSE;

  g_autofree char *use = g_strconcat (line->name, ".", NULL);
  for (guint i = 0; i < n_lines; i++)
    if (kl_sheet_get_line (exercise->sheet, i)->is_unknown || strstr (exercise->lines[i], use) != NULL)
      return FALSE;
  for (guint i = 0; i < exercise->parts->len; i++)
    if (g_str_has_prefix (kl_exercise_get_part (exercise, i)->name, use))
      return FALSE;
  return TRUE;
}

/* As a comment, which the tutor gives as the principle of that step. */
static void
append_why (GString *text, const KlExercise *exercise, guint step)
{
  const char *why = kl_template_item (exercise->template->steps, step)->words;
  g_autofree char *filled = why != NULL ? kl_fill_in (exercise->sheet, why, FALSE, NULL) : NULL;

  if (filled != NULL)
    g_string_append_printf (text, " # %s", g_strdelimit (filled, "\r\n", ' '));
}

static KlTutor *
new_full_tutor (const KlExercise *exercise, KlWording wording)
{
  const KlTemplate *template = exercise->template;
  guint n_numbers = template->ranges->len, n_lines = n_numbers + template->steps->len;
  g_autoptr (GString) text = g_string_new (NULL);
  const char *asked[KL_MAX_NUMBERED + 2] = { NULL };

  for (guint i = 0; i < n_lines; i++)
    {
      if (is_only_for_the_scene (exercise, i, n_lines))
        continue;
      g_string_append (text, exercise->lines[i]);
      if (i >= n_numbers)
        append_why (text, exercise, i - n_numbers);
      g_string_append_c (text, '\n');
    }
  for (guint i = 0; i < exercise->parts->len; i++)
    asked[i] = kl_template_item (template->asks, i)->text;
  return kl_tutor_new_for_sheet (text->str, asked, wording, NULL);
}

/* It knows only the answers, so it can check those and any arithmetic. */
static KlTutor *
new_bare_tutor (const KlExercise *exercise, KlWording wording, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GStrv) asked = g_new0 (char *, exercise->parts->len + 1);

  for (guint i = 0; i < exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *unit = kl_unit_to_string (&part->unit);
      g_autofree char *name = g_strdelimit (g_strdup (part->name), ".", '_');
      char digits[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (digits, sizeof digits, "%.12g", kl_unit_from_si (&part->unit, part->value));
      g_string_append_printf (text, "%s = %s %s\n", name, digits, unit);
      asked[i] = unit[0] != '\0' ? g_strconcat (name, " -> ", unit, NULL) : g_strdup (name);
    }
  return kl_tutor_new_for_sheet (text->str, (const char *const *) asked, wording, error);
}

KlTutor *
kl_exercise_new_tutor (const KlExercise *exercise, GError **error)
{
  KlWording wording = { KL_NOTATION_DEFAULT, TRUE };
  KlTutor *tutor = new_full_tutor (exercise, wording) ?: new_bare_tutor (exercise, wording, error);

  if (tutor != NULL)
    kl_exercise_lend_reading (exercise, tutor);
  return tutor;
}
