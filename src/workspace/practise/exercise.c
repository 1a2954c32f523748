/* Draws a template's numbers, and fills in its texts. */
#include "workspace/practise/exercise.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/sheet/statement.h"
#include "workspace/practise/fill-in.h"

static void
clear_part (gpointer data)
{
  KlExercisePart *part = data;

  g_free (part->label);
  g_free (part->symbol);
  g_free (part->name);
  g_free (part->answer);
  g_clear_pointer (&part->key, kl_answer_key_free);
}

static void
clear_choice (gpointer data)
{
  g_free (((KlTemplateItem *) data)->text);
  g_free (((KlTemplateItem *) data)->words);
}

/* Each side of "a < b" becomes a line, so that the sheet reads it; "margin_N" must come out positive. */
static gboolean
add_requirements (const char *requirements, GPtrArray *lines, GError **error)
{
  g_auto (GStrv) each = g_strsplit (requirements != NULL ? requirements : "", ";", -1);

  for (char **item = each; *item != NULL; item++)
    {
      g_auto (GStrv) sides = g_strsplit_set (g_strstrip (*item), "<>", -1);
      gboolean is_less = strchr (*item, '<') != NULL;

      if (sides[0] == NULL)
        continue;
      if (g_strv_length (sides) != 2)
        return kl_fail (error, KL_ERROR_SYNTAX, _ ("The requirement “%s” needs one < or one >."), *item);
      g_ptr_array_add (lines, g_strdup_printf ("larger_%u = %s", lines->len, sides[is_less]));
      g_ptr_array_add (lines, g_strdup_printf ("margin_%u = larger_%u - (%s)", lines->len, lines->len - 1,
                                               sides[!is_less]));
    }
  return TRUE;
}

static gboolean
is_sound (const KlSheet *sheet, GStrv lines, guint n_own_lines, GError **error)
{
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);

      if (line->cause != NULL || line->open_results != NULL
          || (line->stage != NULL && line->stage->answer->outcome != KL_OUTCOME_SOLVED))
        return kl_fail (error, line->kind == KL_SHEET_BAD ? KL_ERROR_SYNTAX : KL_ERROR_IMPOSSIBLE, "“%s”: %s",
                        lines[i], line->cause != NULL ? line->cause : _ ("This has no result."));
      /* A tie must not be settled by rounding, which differs between machines. */
      if (i > n_own_lines && (i - n_own_lines) % 2 == 1
          && !(line->conversion->value.si
               > 1e-9 * fabs (kl_sheet_get_line (sheet, i - 1)->conversion->value.si)))
        return kl_fail (error, KL_ERROR_IMPOSSIBLE, _ ("No numbers were found that meet the requirements."));
    }
  return TRUE;
}

static guint64
start_generator (const KlTemplate *template, guint32 seed, guint draw)
{
  guint64 generator = (guint64) template->tag << 32 | seed;

  for (guint i = 0; i < draw * template->ranges->len; i++)
    kl_random_next (&generator);
  return generator;
}

static GPtrArray *
new_number_lines (const KlTemplate *template, guint64 *generator)
{
  GPtrArray *lines = g_ptr_array_new_null_terminated (8, g_free, TRUE);

  for (guint i = 0; i < template->ranges->len; i++)
    g_ptr_array_add (
        lines, kl_number_range_draw_line (&g_array_index (template->ranges, KlNumberRange, i), generator));
  return lines;
}

char *
kl_template_dup_draw (const KlTemplate *template, guint32 seed, guint draw)
{
  guint64 generator = start_generator (template, seed, draw);
  g_autoptr (GPtrArray) lines = new_number_lines (template, &generator);

  return g_strjoinv ("\n", (char **) lines->pdata);
}

static gboolean
draw_once (KlExercise *self, guint64 *generator, GError **error)
{
  const KlTemplate *template = self->template;
  g_autoptr (GPtrArray) lines = new_number_lines (template, generator);

  for (guint i = 0; i < template->steps->len; i++)
    g_ptr_array_add (lines, g_strdup (kl_template_item (template->steps, i)->text));
  for (guint i = 0; i < template->traps->len; i++)
    {
      const char *colon = strchr (kl_template_item (template->traps, i)->text, ':');

      if (colon == NULL)
        return kl_fail (error, KL_ERROR_SYNTAX, _ ("A trap is written “NAME: EXPRESSION”."));
      g_ptr_array_add (lines, g_strdup_printf ("trap_%u = %s", i + 1, colon + 1));
    }

  guint n_own_lines = lines->len;
  if (!add_requirements (template->requirements, lines, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    g_strdelimit (lines->pdata[i], "\r\n", ' ');

  g_autofree char *text = g_strjoinv ("\n", (char **) lines->pdata);
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, error);
  if (sheet == NULL || !is_sound (sheet, (char **) lines->pdata, n_own_lines, error))
    return FALSE;
  g_ptr_array_set_size (lines, (int) n_own_lines);
  self->lines = g_strdupv ((char **) lines->pdata);
  self->sheet = g_steal_pointer (&sheet);
  return TRUE;
}

static gboolean
draw_numbers (KlExercise *self, guint64 *generator, int n_draws, GError **error)
{
  for (int i = 1; i < n_draws; i++)
    if (draw_once (self, generator, NULL))
      return TRUE;
  return draw_once (self, generator, error);
}

static gboolean
add_part (KlExercise *self, const KlTemplateItem *ask, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (ask->text, "->", 2);
  KlNamedValue value;

  if (!kl_named_value_find (self->sheet, g_strstrip (halves[0]), &value, error))
    return FALSE;
  if (halves[1] != NULL)
    {
      KlDimension dimension = kl_unit_get_dimension (&value.unit);

      if (!kl_quantity_read_unit (g_strstrip (halves[1]), &value.unit, error))
        return FALSE;
      if (!kl_dimension_equal (dimension, kl_unit_get_dimension (&value.unit)))
        return kl_fail (error, KL_ERROR_DIMENSION, _ ("“%s” cannot be given in %s."), halves[0], halves[1]);
      value.is_literal = FALSE;
    }

  const char *label = ask->words != NULL       ? ask->words
                      : value.quantity != NULL ? _ (value.quantity->label)
                                               : _ ("Your answer");
  KlExercisePart part = { kl_fill_in (self->sheet, label, FALSE, error),
                          value.quantity != NULL ? g_strdup (value.quantity->symbol)
                                                 : kl_name_dup_symbol (halves[0]),
                          g_strdup (halves[0]),
                          value.unit,
                          value.si,
                          kl_named_value_to_string (&value) };
  g_array_append_val (self->parts, part);
  return part.label != NULL;
}

/* Each choice goes in at a random place, which shuffles them evenly. */
static gboolean
add_choice (KlExercise *self, guint index, guint64 *generator, GError **error)
{
  const KlTemplateItem *written = kl_template_item (self->template->choices, index);
  guint place = kl_random_next (generator) % (index + 1);
  KlTemplateItem choice = { kl_fill_in (self->sheet, written->text, FALSE, error) };

  if (choice.text != NULL)
    choice.words = kl_fill_in (self->sheet, written->words != NULL ? written->words : "", FALSE, error);
  g_array_insert_val (self->choices, place, choice);
  if (index == self->template->right_choice)
    self->right_choice = place;
  else if (place <= self->right_choice)
    self->right_choice++;
  return choice.words != NULL;
}

char *
kl_choice_dup_letter (guint choice)
{
  return choice < 26 ? g_strdup_printf ("%c", 'A' + choice) : g_strdup_printf ("%u", choice + 1);
}

static gboolean
can_fill_in_words (const KlExercise *self, const GArray *items, GError **error)
{
  for (guint i = 0; i < items->len; i++)
    {
      const char *words = kl_template_item (items, i)->words;
      g_autofree char *filled = kl_fill_in (self->sheet, words != NULL ? words : "", FALSE, error);

      if (filled == NULL)
        return FALSE;
    }
  return TRUE;
}

const KlSheetStage *
kl_exercise_find_stage (const KlExercise *exercise, const char *reference, const char **member,
                        GError **error)
{
  size_t length = strcspn (reference, ".");
  g_autofree char *name = g_strndup (reference, length);
  const KlSheetLine *line = kl_sheet_find_line (exercise->sheet, name);

  *member = reference[length] == '.' ? reference + length + 1 : NULL;
  if (line != NULL && line->stage != NULL)
    return line->stage;
  return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("No step is a stage called “%s”."), name);
}

static gboolean
add_diagram (KlExercise *self, GError **error)
{
  const char *mass;
  const KlSheetStage *stage = kl_exercise_find_stage (self, self->template->drawn, &mass, error);

  if (stage == NULL)
    return FALSE;
  self->diagram = g_new0 (KlDiagramKey, 1);
  return (kl_diagram_key_init (self->diagram, stage->answer, stage->solution)
          && (self->drawn_body = kl_diagram_key_find_body (self->diagram, mass)) >= 0)
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” has no free-body diagram."),
                     self->template->drawn);
}

/* Does nothing for no @reference. @stage holds that of any graph before it. */
static gboolean
find_graph (const KlExercise *self, const char *reference, const KlSheetStage **stage, KlGraphKind *kind,
            GError **error)
{
  const KlSheetStage *earlier = *stage;
  const char *name;

  if (reference == NULL)
    return TRUE;
  *stage = kl_exercise_find_stage (self, reference, &name, error);
  if (*stage == NULL || !kl_graph_kind_read (name != NULL ? name : "", kind, error))
    return FALSE;
  return earlier == NULL || earlier == *stage
         || kl_fail (error, KL_ERROR_RANGE, _ ("ShowGraph and SketchGraph must name the same stage."));
}

static gboolean
add_graphs (KlExercise *self, GError **error)
{
  const KlSheetStage *stage = NULL;
  KlGraphKind shown = KL_GRAPH_NONE, sketched = KL_GRAPH_NONE;

  if (!find_graph (self, self->template->shown_graph, &stage, &shown, error)
      || !find_graph (self, self->template->drawn, &stage, &sketched, error))
    return FALSE;
  if (stage == NULL)
    return TRUE;
  self->graphs = g_new0 (KlGraphTask, 1);
  return kl_graph_task_init (self->graphs, stage->answer, stage->solution, shown, sketched, error);
}

/* The wording need not repeat what every stage takes for granted. */
static void
mention_gravity (KlExercise *self)
{
  for (guint i = 0; i < kl_sheet_get_n_lines (self->sheet); i++)
    {
      const KlSheetStage *stage = kl_sheet_get_line (self->sheet, i)->stage;
      int gravity = stage != NULL ? kl_model_find_quantity (stage->problem->model, "g") : KL_NO_QUANTITY;

      if (gravity == KL_NO_QUANTITY || !kl_mask_has (stage->answer->assumed, gravity))
        continue;

      g_autofree char *question = self->text;
      g_autofree char *g = kl_kind_format_short (
          KL_KIND_ACCELERATION, stage->answer->premises.of[gravity].value, KL_NOTATION_DEFAULT);
      /* Translators: the first %s is a whole question, and the second is "9.8 m/s²". */
      self->text = g_strdup_printf (_ ("%s (Take g\u00a0=\u00a0%s.)"), question, g);
      return;
    }
}

static gboolean
build (KlExercise *self, guint first_draw, int n_draws, GError **error)
{
  const KlTemplate *template = self->template;
  guint64 generator = start_generator (template, self->seed, first_draw);

  if (!draw_numbers (self, &generator, n_draws, error)
      || (self->text = kl_fill_in (self->sheet, template->text, FALSE, error)) == NULL)
    return FALSE;
  if (template->drawn == NULL)
    mention_gravity (self);
  if (!(template->drawn != NULL && template->task == KL_TASK_DRAW_FORCES ? add_diagram : add_graphs) (self,
                                                                                                      error)
      || (template->explanation != NULL
          && (self->explanation = kl_fill_in (self->sheet, template->explanation, FALSE, error)) == NULL))
    return FALSE;
  for (guint i = 0; i < template->hints->len; i++)
    if ((self->hints[i] = kl_fill_in (self->sheet, kl_template_item (template->hints, i)->text, FALSE, error))
        == NULL)
      return FALSE;
  for (guint i = 0; i < template->choices->len; i++)
    if (!add_choice (self, i, &generator, error))
      return FALSE;
  for (guint i = 0; template->task == KL_TASK_CALCULATE && i < template->asks->len; i++)
    if (!add_part (self, kl_template_item (template->asks, i), error))
      return FALSE;
  return can_fill_in_words (self, template->steps, error) && can_fill_in_words (self, template->traps, error);
}

static KlExercise *
new_exercise (KlTemplate *template, guint32 seed, guint first_draw, int n_draws, GError **error)
{
  g_autoptr (KlExercise) self = g_new0 (KlExercise, 1);

  self->template = kl_template_ref (template);
  self->seed = seed % KL_N_SEEDS;
  self->code = kl_code_to_string ((KlCode){ template->tag, self->seed });
  self->hints = g_new0 (char *, template->hints->len + 1);
  self->parts = g_array_new (FALSE, FALSE, sizeof (KlExercisePart));
  self->choices = g_array_new (FALSE, FALSE, sizeof (KlTemplateItem));
  g_array_set_clear_func (self->parts, clear_part);
  g_array_set_clear_func (self->choices, clear_choice);
  if (build (self, first_draw, n_draws, error))
    return g_steal_pointer (&self);
  g_prefix_error (error, "[" KL_TEMPLATE_GROUP "%s]: ", template->id);
  return NULL;
}

KlExercise *
kl_exercise_new (KlTemplate *template, guint32 seed, GError **error)
{
  return new_exercise (template, seed, 0, KL_MOST_DRAWS, error);
}

KlExercise *
kl_exercise_new_for_draw (KlTemplate *template, guint32 seed, guint draw, GError **error)
{
  return new_exercise (template, seed, draw, 1, error);
}

void
kl_exercise_free (KlExercise *exercise)
{
  kl_template_unref (exercise->template);
  g_free (exercise->code);
  g_free (exercise->text);
  g_strfreev (exercise->hints);
  g_array_unref (exercise->parts);
  g_array_unref (exercise->choices);
  g_strfreev (exercise->lines);
  g_clear_pointer (&exercise->sheet, kl_sheet_unref);
  g_free (exercise->graphs);
  g_free (exercise->diagram);
  g_free (exercise->explanation);
  g_free (exercise);
}
