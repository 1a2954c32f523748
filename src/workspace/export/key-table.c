#include "workspace/export/key-table.h"

#include <glib/gi18n-lib.h>

#include "workspace/files/csv-row.h"

GString *
kl_key_table_new (void)
{
  return g_string_new ("variant,number,code,part,label,answer,unit\n");
}

static void
add_row (GString *table, const char *start, guint part, const char *label, const char *answer,
         const char *unit)
{
  g_string_append_printf (table, "%s,%u,", start, part + 1);
  kl_csv_append_row (table, (const char *[]){ label, answer, unit, NULL }, ',');
}

void
kl_key_table_add (GString *table, int variant, int number, const KlExercise *exercise)
{
  g_autofree char *start = g_strdup_printf ("%d,%d,%s", variant, number, exercise->code);

  if (kl_template_is_drawn (exercise->template))
    add_row (table, start, 0, exercise->explanation ?: _ ("This exercise is answered with a drawing."), "",
             "");
  if (kl_template_is_conceptual (exercise->template))
    {
      g_autofree char *letter = kl_choice_dup_letter (exercise->right_choice);

      add_row (table, start, 0, kl_template_item (exercise->choices, exercise->right_choice)->text, letter,
               "");
    }
  for (guint i = 0; i < exercise->parts->len; i++)
    {
      const KlExercisePart *part = kl_exercise_get_part (exercise, i);
      g_autofree char *answer = kl_csv_dup_number (kl_unit_from_si (&part->unit, part->value));
      g_autofree char *unit = kl_unit_to_ascii (&part->unit);

      add_row (table, start, i, part->label, answer, unit);
    }
}
