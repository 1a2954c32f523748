/* Judges answers to an exercise, and finds numbers with which every slip shows. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/check/sheet-key.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/fill-in.h"

/* Wider than the checker's, which also passes an answer rounded to two figures. */
#define FAIR_MARGIN 0.03
#define N_PROBES 5
#define MOST_TRIES 40
/* Odd, so that the seeds that are tried never repeat; and large, so that near seeds do not settle alike. */
#define SEED_STRIDE 7919

/* The slips that show in one draw. */
typedef struct
{
  KlSlipSet exposed[KL_MAX_NUMBERED + 1];
  int n_hidden_traps;
} Exposure;

typedef KlAnswerKey *(*KeyMaker) (const char *text, const char *name, GError **error);

static KlAnswerKey *
new_key (const KlExercise *exercise, const KlExercisePart *part, KeyMaker make)
{
  g_autoptr (GString) text = g_string_new (exercise->lines[0]);

  /* The sheet is run again for every slip, and nothing depends on its traps. */
  for (guint i = 1; i < exercise->template->ranges->len + exercise->template->steps->len; i++)
    g_string_append_printf (text, "\n%s", exercise->lines[i]);

  KlAnswerKey *key = make (text->str, part->name, NULL);
  if (kl_unit_get_factor (&key->unit) != kl_unit_get_factor (&part->unit))
    kl_answer_key_add_wrong (key, (KlMistake) KL_MISTAKE_RELABELLED,
                             kl_unit_to_si (&part->unit, kl_unit_from_si (&key->unit, part->value)));
  key->unit = part->unit;
  return key;
}

const KlAnswerKey *
kl_exercise_get_key (KlExercise *exercise, guint index)
{
  KlExercisePart *part = &g_array_index (exercise->parts, KlExercisePart, index);

  if (part->key == NULL)
    part->key = new_key (exercise, part, kl_answer_key_new_for_sheet);
  return part->key;
}

double
kl_exercise_get_trap_value (const KlExercise *exercise, guint trap, guint part)
{
  const char *text = kl_template_item (exercise->template->traps, trap)->text;
  g_autofree char *owner = g_strstrip (g_strndup (text, strcspn (text, ":")));
  g_autofree char *name = g_strdup_printf ("trap_%u", trap + 1);
  KlValue value;

  return g_str_equal (owner, kl_exercise_get_part (exercise, part)->name)
                 && kl_sheet_look_up (exercise->sheet, name, &value, NULL)
             ? value.si
             : NAN;
}

static KlCheck *
check_against (double value, const KlUnit *unit, const char *text)
{
  g_autoptr (KlAnswerKey) key = kl_answer_key_new_empty (*unit);

  g_array_append_val (key->right, value);
  key->n_solutions = 1;
  return kl_check_new (key, text, KL_USUAL_TOLERANCE, NULL);
}

KlCheck *
kl_exercise_check_quickly (const KlExercise *exercise, guint part, const char *text)
{
  return check_against (kl_exercise_get_part (exercise, part)->value,
                        &kl_exercise_get_part (exercise, part)->unit, text);
}

KlCheck *
kl_exercise_check (KlExercise *exercise, guint part, const char *text, GError **error)
{
  return kl_check_new (kl_exercise_get_key (exercise, part), text, KL_USUAL_TOLERANCE, error);
}

/* As a bare number in the part's unit, with about the figures that it was typed with. */
static char *
dup_as_typed (const KlExercise *exercise, guint part, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.6g",
                                    kl_unit_from_si (&kl_exercise_get_part (exercise, part)->unit, value)));
}

gboolean
kl_exercise_is_close (KlExercise *exercise, guint part, double value)
{
  g_autofree char *text = dup_as_typed (exercise, part, value);
  g_autoptr (KlCheck) check = kl_exercise_check (exercise, part, text, NULL);

  return check != NULL && check->verdict != KL_VERDICT_WRONG;
}

int
kl_exercise_find_trap (const KlExercise *exercise, guint part, double value)
{
  const GArray *traps = exercise->template->traps;
  g_autofree char *text = dup_as_typed (exercise, part, value);

  for (guint i = 0; i < traps->len; i++)
    {
      double trap = kl_exercise_get_trap_value (exercise, i, part);
      g_autoptr (KlCheck) check =
          !isnan (trap) && kl_template_item (traps, i)->words != NULL
              ? check_against (trap, &kl_exercise_get_part (exercise, part)->unit, text)
              : NULL;

      if (check != NULL && check->verdict == KL_VERDICT_CORRECT)
        return (int) i;
    }
  return -1;
}

char *
kl_exercise_dup_advice (const KlExercise *exercise, guint part, double value)
{
  int trap = kl_exercise_find_trap (exercise, part, value);

  return trap >= 0 ? kl_fill_in (exercise->sheet, kl_template_item (exercise->template->traps, trap)->words,
                                 FALSE, NULL)
                   : NULL;
}

static Exposure
measure_exposure (KlExercise *exercise)
{
  Exposure exposure = { 0 };

  for (guint part = 0; part < exercise->parts->len; part++)
    {
      double right = kl_exercise_get_part (exercise, part)->value;
      g_autoptr (KlAnswerKey) key =
          new_key (exercise, kl_exercise_get_part (exercise, part), kl_answer_key_new_for_exposure);

      exposure.exposed[part] = kl_answer_key_get_exposed (key, FAIR_MARGIN);
      for (guint i = 0; i < exercise->template->traps->len; i++)
        exposure.n_hidden_traps +=
            fabs (kl_exercise_get_trap_value (exercise, i, part) - right) <= FAIR_MARGIN * fabs (right);
    }
  return exposure;
}

static int
count_hidden (const Exposure *exposure, const Exposure *possible)
{
  int n_hidden = exposure->n_hidden_traps;

  for (guint part = 0; part < G_N_ELEMENTS (exposure->exposed); part++)
    n_hidden += kl_mask_count (possible->exposed[part] & ~exposure->exposed[part]);
  return n_hidden;
}

/* The slips that can change an answer are those that show in any of the draws tried. */
static KlExercise *
draw (KlTemplate *template, guint32 seed, Exposure possible, guint n_probes, GError **error)
{
  g_autoptr (GPtrArray) draws = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_exercise_free);
  Exposure exposures[MOST_TRIES];
  guint best = 0;

  for (guint i = 0; i < MOST_TRIES && (i < n_probes || count_hidden (&exposures[best], &possible) > 0); i++)
    {
      KlExercise *exercise = kl_exercise_new (template, seed + i * SEED_STRIDE, error);

      if (exercise == NULL || template->task != KL_TASK_CALCULATE)
        return exercise;
      g_ptr_array_add (draws, exercise);
      exposures[i] = measure_exposure (exercise);
      for (guint part = 0; part < exercise->parts->len; part++)
        possible.exposed[part] |= exposures[i].exposed[part];
      best = 0;
      for (guint j = 1; j <= i; j++)
        if (count_hidden (&exposures[j], &possible) < count_hidden (&exposures[best], &possible))
          best = j;
    }
  return g_ptr_array_steal_index (draws, best);
}

KlExercise *
kl_exercise_draw (KlTemplate *template, guint32 seed, GError **error)
{
  return draw (template, seed, (Exposure){ 0 }, N_PROBES, error);
}

KlExercise *
kl_exercise_draw_like (KlExercise *model, guint32 seed, GError **error)
{
  return draw (model->template, seed, measure_exposure (model), 1, error);
}
