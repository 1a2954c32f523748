#include "physics/solve/problem.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

void
kl_problem_init (KlProblem *problem, const KlModel *model)
{
  *problem = (KlProblem){ .model = model, .choice = KL_NO_CHOICE };
}

KlMask
kl_problem_get_given (const KlProblem *problem)
{
  KlMask given = 0;

  for (int i = 0; i < problem->n_givens; i++)
    given |= KL_BIT (problem->givens[i].quantity);
  return given;
}

guint
kl_problem_get_extras (const KlProblem *problem)
{
  KlMask stated = kl_problem_get_given (problem) | problem->wanted | problem->symbols.mask;
  guint tags = problem->extras,
        chosen = problem->choice != KL_NO_CHOICE ? problem->model->regimes[problem->choice].tags : 0;

  for (int i = 0; i < problem->model->n_extras; i++)
    {
      const KlExtra *extra = &problem->model->extras[i];

      tags |= (stated & extra->quantities) != 0 ? extra->tag : chosen & extra->tag;
    }
  return tags;
}

KlMask
kl_problem_get_absent (const KlProblem *problem)
{
  guint tags = kl_problem_get_extras (problem);
  KlMask absent = 0;

  for (int i = 0; i < problem->model->n_extras; i++)
    absent |= (tags & problem->model->extras[i].tag) == 0 ? problem->model->extras[i].quantities : 0;
  return absent;
}

const KlGiven *
kl_problem_find_given (const KlProblem *problem, int quantity)
{
  for (int i = 0; i < problem->n_givens; i++)
    if (problem->givens[i].quantity == quantity)
      return &problem->givens[i];
  return NULL;
}

/* Forces and their angles are measured along the surface, which only on a floor is the horizontal. */
static gboolean
mixes_horizontal_and_slope (const KlProblem *problem)
{
  const KlDirections *directions = &problem->model->directions;
  gboolean is_sloping = FALSE, is_from_horizontal = FALSE;

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    {
      is_sloping |= kl_mask_has (directions->slope, given->quantity) && given->value != 0;
      is_from_horizontal |= kl_mask_has (directions->force_angle, given->quantity)
                                ? given->direction.reference == KL_REFERENCE_HORIZONTAL
                                : given->direction.reference == KL_REFERENCE_SIDEWAYS;
    }
  return is_sloping && is_from_horizontal;
}

gboolean
kl_problem_check_line (const KlProblem *problem, int quantity, KlDirection direction, GError **error)
{
  const KlDirections *directions = &problem->model->directions;
  KlMask on_line = directions->horizontal & (directions->vertical | directions->along);

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    if (kl_mask_has (on_line, quantity) && kl_mask_has (on_line, given->quantity)
        && kl_directions_cross (given->direction, direction))
      {
        g_autofree char *one = kl_direction_dup_words (given->direction),
                        *other = kl_direction_dup_words (direction);

        return kl_fail (error, KL_ERROR_RANGE,
                        _ ("This motion is along one line, but “%s” and “%s” are not."), one, other);
      }
  return TRUE;
}

gboolean
kl_problem_give_directed (KlProblem *problem, int quantity, const KlValue *size, KlDirection direction,
                          GError **error)
{
  KlValue value = *size;

  if (kl_problem_find_given (problem, quantity) != NULL || kl_mask_has (problem->symbols.mask, quantity))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  if (!kl_direction_apply (direction, problem->model, quantity, &value, error)
      || !kl_problem_check_line (problem, quantity, direction, error)
      || !kl_range_admit (problem->model->quantities[quantity].range, &value.si, error))
    return FALSE;
  problem->givens[problem->n_givens++] =
      (KlGiven){ quantity,     value.si,      value.rounding,     direction, value.is_literal,
                 value.number, value.figures, value.placeholders, value.unit };
  if (!mixes_horizontal_and_slope (problem))
    return TRUE;
  problem->n_givens--;
  return kl_fail (error, KL_ERROR_RANGE,
                  _ ("On a slope, directions are “up the slope” or “down the slope”, and a force’s angle is "
                     "from the surface, not the horizontal."));
}

gboolean
kl_problem_give (KlProblem *problem, int quantity, const KlValue *value, GError **error)
{
  return kl_problem_give_directed (problem, quantity, value, (KlDirection){ 0 }, error);
}

gboolean
kl_problem_read_quantity (KlProblem *problem, int quantity, const char *text, GPtrArray *notes,
                          GError **error)
{
  KlDirection direction;
  g_autofree char *size = kl_direction_split (text, NULL, &direction);
  KlValue value;

  return kl_quantity_read (size, problem->model->quantities[quantity].kind, NULL, &value, notes, error)
         && kl_problem_give_directed (problem, quantity, &value, direction, error);
}

int
kl_model_find_formula (const KlModel *model, const char *name)
{
  if (model->n_formulas == 0)
    return KL_NO_QUANTITY;

  g_autoptr (GString) closed_up = g_string_new (name);
  g_string_replace (closed_up, " ", "", 0);
  for (int row = model->n_quantities; row < kl_model_count_rows (model); row++)
    {
      g_auto (GStrv) aliases = g_strsplit (model->quantities[row].aliases ?: "", " ", -1);

      if (g_ascii_strcasecmp (closed_up->str, model->quantities[row].name) == 0
          || g_strv_contains ((const char *const *) aliases, closed_up->str))
        return row;
    }
  return KL_NO_QUANTITY;
}

gboolean
kl_problem_read_formula (KlProblem *problem, int row, const char *text, const KlScope *names,
                         GPtrArray *notes, GError **error)
{
  const KlQuantity *rows = problem->model->quantities;
  g_autoptr (KlPool) pool = kl_pool_new ();

  if (problem->formula.row != 0)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("%s is given already, and the other formulas follow from it."),
                    rows[problem->formula.row].name);

  const KlExpr *formula = kl_time_formula_read (pool, text, rows[row].kind, names, notes, error);
  if (formula == NULL)
    return FALSE;

  gboolean stands_alone =
      names == NULL
      || kl_expr_equal (formula, kl_time_formula_read (pool, text, rows[row].kind, NULL, NULL, NULL));
  g_autofree char *kept = stands_alone ? g_strstrip (g_strdup (text)) : kl_time_formula_dup_text (formula);
  if (!stands_alone && kl_time_formula_read (pool, kept, rows[row].kind, NULL, NULL, error) == NULL)
    return FALSE;
  problem->formula.row = row;
  g_strlcpy (problem->formula.text, kept, sizeof problem->formula.text);
  return TRUE;
}

static gboolean
read_axis (KlProblem *problem, const char *text, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));

  if (problem->positive != KL_AXIS_UNSTATED)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  for (KlAxis axis = KL_AXIS_UP; axis <= KL_AXIS_DOWN; axis++)
    if (g_ascii_strcasecmp (word, kl_axis_get_name (axis)) == 0)
      problem->positive = axis;
  return problem->positive != KL_AXIS_UNSTATED
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), word, "up, down");
}

static gboolean
read_choice (KlProblem *problem, const char *text, GError **error)
{
  const KlModel *model = problem->model;
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autoptr (GString) choices = g_string_new (NULL);

  if (problem->choice != KL_NO_CHOICE)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));
  for (int i = 0; i < model->n_regimes; i++)
    {
      if (g_ascii_strcasecmp (word, model->regimes[i].choice) == 0)
        {
          problem->choice = i;
          return TRUE;
        }
      g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "", model->regimes[i].choice);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), word, choices->str);
}

static gboolean
is_axis_setting (const KlModel *model, const char *name)
{
  return kl_model_can_turn (model) && g_ascii_strcasecmp (name, KL_AXIS_SETTING) == 0;
}

gboolean
kl_model_is_setting (const KlModel *model, const char *name)
{
  return is_axis_setting (model, name)
         || (model->choice_name != NULL && g_ascii_strcasecmp (name, model->choice_name) == 0);
}

gboolean
kl_problem_read_given (KlProblem *problem, const char *name, const char *text, GPtrArray *notes,
                       GError **error)
{
  g_autoptr (GPtrArray) own_notes = g_ptr_array_new_with_free_func (g_free);
  gboolean is_setting = kl_model_is_setting (problem->model, name);
  int quantity = KL_NO_QUANTITY, formula = kl_model_find_formula (problem->model, name);

  if (!is_setting && formula == KL_NO_QUANTITY
      && !kl_model_require_quantity (problem->model, name, &quantity, error))
    return FALSE;
  if (is_setting ? !(is_axis_setting (problem->model, name) ? read_axis : read_choice) (problem, text, error)
      : formula != KL_NO_QUANTITY ? !kl_problem_read_formula (problem, formula, text, NULL, own_notes, error)
                                  : !kl_problem_read_quantity (problem, quantity, text, own_notes, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  for (guint i = 0; notes != NULL && i < own_notes->len; i++)
    g_ptr_array_add (notes, g_strdup_printf ("%s: %s", name, (char *) own_notes->pdata[i]));
  return TRUE;
}

gboolean
kl_problem_want (KlProblem *problem, const char *name, GError **error)
{
  int quantity;

  if (kl_model_find_formula (problem->model, name) != KL_NO_QUANTITY)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%s” is a formula, which the working shows. Name a quantity, such as x or v."), name);
  if (!kl_model_require_quantity (problem->model, name, &quantity, error))
    return FALSE;
  problem->wanted |= KL_BIT (quantity);
  return TRUE;
}

void
kl_problem_remove_givens (KlProblem *problem, KlMask quantities)
{
  int n_kept = 0;

  problem->extras = kl_problem_get_extras (problem);
  for (int i = 0; i < problem->n_givens; i++)
    if (!kl_mask_has (quantities, problem->givens[i].quantity))
      problem->givens[n_kept++] = problem->givens[i];
  problem->n_givens = n_kept;
}

gboolean
kl_problem_put_given (KlProblem *problem, int quantity, double value)
{
  int at = 0;

  if (!isfinite (value) || !kl_range_admit (problem->model->quantities[quantity].range, &value, NULL))
    return FALSE;
  while (at < problem->n_givens && problem->givens[at].quantity != quantity)
    at++;
  problem->givens[at] = (KlGiven){ quantity, value };
  problem->n_givens = MAX (problem->n_givens, at + 1);
  problem->wanted &= ~KL_BIT (quantity);
  return TRUE;
}
