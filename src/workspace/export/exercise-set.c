#include "workspace/export/exercise-set.h"

/* At most one exercise in this many is a conceptual question, since those are the same in every variant. */
#define CONCEPTUAL_SHARE 6
#define MAX_REDRAWS 30
#define MAX_VETTED_DRAWS 2

/* Adds @count to the @uses of one sort of template: all of them while that is too few, and then one from each
 * stretch of the teaching order, so that a short sheet still covers the lesson. */
static void
spread (KlExerciseSet *self, const GArray *sort, guint count, guint *uses)
{
  for (guint i = 0; i < sort->len; i++)
    uses[g_array_index (sort, guint, i)] = count / sort->len;
  for (guint i = 0, left = sort->len > 0 ? count % sort->len : 0; i < left; i++)
    {
      guint first = i * sort->len / left, end = (i + 1) * sort->len / left;

      uses[g_array_index (sort, guint, first + kl_random_next (&self->generator) % (end - first))]++;
    }
}

static void
choose_templates (KlExerciseSet *self, const GPtrArray *templates, guint count)
{
  g_autoptr (GArray) numerical = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) conceptual = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint *uses = g_new0 (guint, templates->len);

  for (guint i = 0; i < templates->len; i++)
    g_array_append_val (kl_template_is_conceptual (templates->pdata[i]) ? conceptual : numerical, i);

  guint n_conceptual =
      MIN (conceptual->len, MAX (count / CONCEPTUAL_SHARE, count - MIN (count, numerical->len)));
  spread (self, conceptual, n_conceptual, uses);
  spread (self, numerical, count - n_conceptual, uses);
  for (guint i = 0; i < templates->len; i++)
    while (uses[i]-- > 0)
      g_ptr_array_add (self->chosen, templates->pdata[i]);
}

/* The numbers of a graph are not in the text. */
static char *
dup_identity (const KlExercise *exercise)
{
  return exercise->graphs != NULL ? g_strjoinv ("\n", exercise->lines) : g_strdup (exercise->text);
}

static gboolean
is_fresh (const KlExerciseSet *self, const KlExercise *exercise)
{
  g_autofree char *identity = dup_identity (exercise);

  return exercise->template->task != KL_TASK_CALCULATE || !g_hash_table_contains (self->identities, identity);
}

static KlExercise *
draw_vetted (KlExerciseSet *self, KlTemplate *template, guint32 seed, GError **error)
{
  KlExercise *model = g_hash_table_lookup (self->models, template);

  if (model != NULL)
    return kl_exercise_draw_like (model, seed, error);
  model = kl_exercise_draw (template, seed, error);
  if (model == NULL)
    return NULL;
  g_hash_table_insert (self->models, template, model);
  return kl_exercise_new (template, model->seed, error);
}

/* With numbers that no earlier exercise has, while the template has any left. Those that show every slip run
 * out first. */
static KlExercise *
draw_exercise (KlExerciseSet *self, KlTemplate *template, GError **error)
{
  guint32 seed = 0;

  for (int i = 0, n_vetted = 0; i < MAX_REDRAWS; i++)
    {
      seed = kl_random_next (&self->generator) % KL_N_SEEDS;

      /* A plain exercise is far quicker to make than one that is tried against every slip. */
      g_autoptr (KlExercise) plain = kl_exercise_new (template, seed, NULL);
      if (plain == NULL || !is_fresh (self, plain))
        continue;

      g_autoptr (KlExercise) drawn = draw_vetted (self, template, seed, error);
      if (drawn == NULL || is_fresh (self, drawn))
        return g_steal_pointer (&drawn);
      if (++n_vetted == MAX_VETTED_DRAWS)
        return g_steal_pointer (&plain);
    }
  self->repeats = TRUE;
  return draw_vetted (self, template, seed, error);
}

KlExerciseSet *
kl_exercise_set_new (const GPtrArray *templates, guint count, guint32 seed)
{
  KlExerciseSet *self = g_new (KlExerciseSet, 1);

  *self = (KlExerciseSet){ g_ptr_array_new (), .generator = seed,
                           .identities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           .models =
                               g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kl_exercise_free) };
  choose_templates (self, templates, count);
  return self;
}

void
kl_exercise_set_free (KlExerciseSet *set)
{
  g_ptr_array_unref (set->chosen);
  g_hash_table_unref (set->identities);
  g_hash_table_unref (set->models);
  g_free (set);
}

KlExercise *
kl_exercise_set_draw (KlExerciseSet *set, guint index, GError **error)
{
  KlExercise *exercise = draw_exercise (set, set->chosen->pdata[index], error);

  if (exercise != NULL)
    g_hash_table_add (set->identities, dup_identity (exercise));
  return exercise;
}
