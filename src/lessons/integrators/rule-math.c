/* An update rule typeset from its own trees, alone or with one step's numbers put in. */
#include "draw/formula.h"
#include "lessons/integrators/views.h"
#include "physics/expr/write.h"
#include "physics/units/number-format.h"

#define LARGEST_SIZE 20.0
#define SMALLEST_SIZE 9.0
#define LEADING 0.3

static const struct
{
  const char *symbol;
  KlKind kind;
} variables[KL_N_RULE_VARIABLES] = {
  [KL_RULE_T] = { "t", KL_KIND_TIME },
  [KL_RULE_DT] = { "Δt", KL_KIND_TIME },
  [KL_RULE_X] = { "x", KL_KIND_LENGTH },
  [KL_RULE_V] = { "v", KL_KIND_SPEED },
  [KL_RULE_X_NEW] = { "x_new", KL_KIND_LENGTH },
  [KL_RULE_V_NEW] = { "v_new", KL_KIND_SPEED },
  [KL_RULE_A1] = { "a_1", KL_KIND_ACCELERATION },
  [KL_RULE_A2] = { "a_2", KL_KIND_ACCELERATION },
  [KL_RULE_A3] = { "a_3", KL_KIND_ACCELERATION },
  [KL_RULE_A4] = { "a_4", KL_KIND_ACCELERATION },
  [KL_RULE_V2] = { "v_2", KL_KIND_SPEED },
  [KL_RULE_V3] = { "v_3", KL_KIND_SPEED },
  [KL_RULE_V4] = { "v_4", KL_KIND_SPEED },
};

typedef struct
{
  const KlComparisonRun *model;
  const KlWorkedStep *step; /* or NULL */
  KlNotation notation;
} Writing;

static KlMath *
write_symbol (int variable, gconstpointer data)
{
  gboolean is_height = kl_test_system_count_axes (((const Writing *) data)->model->system) == 2;

  return kl_math_symbol (is_height && variable == KL_RULE_X       ? "y"
                         : is_height && variable == KL_RULE_X_NEW ? "y_new"
                                                                  : variables[variable].symbol);
}

static KlMath *
write_quantity (const Writing *writing, KlKind kind, double value)
{
  return kl_math_take_text (kl_kind_format_short (kind, value, writing->notation));
}

static KlMath *
write_value (int variable, gconstpointer data)
{
  const Writing *writing = data;

  return write_quantity (writing, variables[variable].kind, writing->step->values.of[variable].value);
}

/* In the working, a table's acceleration is written as what it is: a function of the time alone. */
static KlMath *
write_probe (const Writing *writing, const KlRuleLine *line, gboolean with_numbers)
{
  static const KlKind kinds[] = { KL_KIND_TIME, KL_KIND_LENGTH, KL_KIND_SPEED };
  int n_arguments = writing->step != NULL && writing->model->system->kind == KL_TEST_SYSTEM_TABLE ? 1 : 3;
  KlMath *arguments = kl_math_new (KL_MATH_ROW, NULL, NULL);

  for (int i = 0; i < n_arguments; i++)
    {
      if (i > 0)
        kl_math_append (arguments, kl_math_text (kl_number_locale_uses_comma () ? "; " : ", "));
      if (with_numbers)
        {
          const KlProbe *probe = &writing->step->probes[line->result - KL_RULE_A1];

          kl_math_append (arguments, write_quantity (writing, kinds[i],
                                                     i == 0   ? probe->t
                                                     : i == 1 ? probe->x
                                                              : probe->v));
        }
      else
        kl_math_append (arguments, kl_expr_write (line->parts[i], write_symbol, writing));
    }
  return kl_math_row (kl_math_symbol ("a"), kl_math_new (KL_MATH_BRACKETS, arguments, NULL));
}

static KlMath *
write_line (const Writing *writing, const KlRuleLine *line)
{
  KlMath *row = kl_math_row (write_symbol (line->result, writing), kl_math_text (" = "),
                             line->is_probe ? write_probe (writing, line, FALSE)
                                            : kl_expr_write (line->parts[0], write_symbol, writing));
  gboolean is_result = line->result == KL_RULE_X_NEW || line->result == KL_RULE_V_NEW;

  if (writing->step == NULL)
    return row;
  kl_math_append_equal (row,
                        line->is_probe ? write_probe (writing, line, TRUE)
                                       : kl_expr_write (line->parts[0], write_value, writing),
                        KL_MATH_PLAIN);
  kl_math_append_equal (row, write_value (line->result, writing), is_result ? KL_MATH_RESULT : KL_MATH_PLAIN);
  return row;
}

char *
kl_integrators_dup_rule_text (const KlComparisonRun *model)
{
  Writing writing = { model };
  GString *text = g_string_new (NULL);

  for (int i = 0; i < model->rule.n_lines; i++)
    {
      const KlRuleLine *line = &model->rule.lines[i];

      if (line->result != KL_RULE_X_NEW && line->result != KL_RULE_V_NEW)
        continue;

      g_autoptr (KlMath) math = write_line (&writing, line);
      g_autofree char *flat = kl_math_to_text (math);
      g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", flat);
    }
  g_string_replace (text, "_", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

double
kl_integrators_draw_formula (const KlComparisonRun *model, KlRect box, KlCanvas *canvas)
{
  double width = box.right - box.left, size = MAX (LARGEST_SIZE - 2, canvas->least_text);
  double room = MIN (KL_FORMULA_HEIGHT, box.bottom - box.top) - LEADING * LARGEST_SIZE;

  if (model->formula == NULL || width < 60 || room < SMALLEST_SIZE)
    return 0;

  g_autoptr (KlFormula) formula = kl_formula_new (canvas->pango, model->formula, size, width);
  KlExtent extent = kl_formula_get_extent (formula);

  /* A line that is too wide shrinks as a whole, so a narrower one is lower too. */
  if (extent.ascent + extent.descent > room)
    {
      kl_formula_free (formula);
      formula = kl_formula_new (canvas->pango, model->formula, size,
                                extent.width * room / (extent.ascent + extent.descent));
      extent = kl_formula_get_extent (formula);
    }
  kl_draw_formula (canvas, formula, kl_point (box.left, box.top + extent.ascent), KL_INK_TEXT);
  return extent.ascent + extent.descent + LEADING * LARGEST_SIZE;
}

/* Returns their height. */
static double
typeset (const Writing *writing, double size, double width, KlCanvas *canvas, GPtrArray *formulas)
{
  double height = 0;

  g_ptr_array_set_size (formulas, 0);
  for (int i = 0; i < writing->model->rule.n_lines; i++)
    {
      g_autoptr (KlMath) math = write_line (writing, &writing->model->rule.lines[i]);
      KlFormula *formula = kl_formula_new (canvas->pango, math, size, width);
      KlExtent extent = kl_formula_get_extent (formula);

      g_ptr_array_add (formulas, formula);
      height += extent.ascent + extent.descent + LEADING * size;
    }
  return height;
}

double
kl_integrators_draw_rule (const KlComparisonRun *model, const KlWorkedStep *step, KlRect box,
                          KlCanvas *canvas)
{
  /* One more figure than the read-outs, so that the sums can be checked by hand. */
  Writing writing = { model, step, { canvas->notation.system, canvas->notation.figures + 1 } };
  g_autoptr (GPtrArray) formulas = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_formula_free);
  double width = box.right - box.left, room = box.bottom - box.top, top = box.top;
  /* A first guess that mostly fits, since typesetting twice doubles the cost of a frame. */
  double size = MIN (room / (1.55 * model->rule.n_lines + (step != NULL ? 5 : 2.5)),
                     width
                         / (step == NULL              ? 16
                            : model->rule.n_lines > 5 ? 44
                                                      : 34));

  double smallest = MAX (SMALLEST_SIZE, canvas->least_text);

  size = CLAMP (size, smallest, LARGEST_SIZE);

  if (width < 60 || (step != NULL && canvas->hides_numbers))
    return 0;
  while (typeset (&writing, size, width, canvas, formulas) > room && size > smallest)
    size = MAX (0.88 * size, smallest);
  for (guint i = 0; i < formulas->len; i++)
    {
      KlExtent extent = kl_formula_get_extent (formulas->pdata[i]);

      if (top + extent.ascent + extent.descent > box.bottom)
        break;
      kl_draw_formula (canvas, formulas->pdata[i], kl_point (box.left, top + extent.ascent), KL_INK_TEXT);
      top += extent.ascent + extent.descent + LEADING * size;
    }
  return top - box.top;
}
