/* How many figures each number of the working has, so that every line multiplies out on a calculator. */
#include <math.h>

#include "physics/solve/working-writer.h"

#define MOST_GUARD_FIGURES 6

gboolean
kl_working_writer_converts (const KlWorkingWriter *writer, const KlGiven *given)
{
  KlUnit unit =
      kl_kind_get_unit (writer->model->quantities[given->quantity].kind, writer->wording.notation.system);

  return given->is_literal && given->value != 0
         && !G_APPROX_VALUE (kl_unit_get_factor (&given->unit) / kl_unit_get_factor (&unit), 1, 1e-12);
}

static double
round_to (double number, int figures)
{
  double place = number != 0 ? pow (10, floor (log10 (fabs (number))) + 1 - figures) : 0;

  /* Halves round up as they are written, whatever their last bit. */
  return isnormal (place) ? round (number * (1 + 1e-13) / place) * place : number;
}

static gboolean
is_same_to (double a, double b, int figures)
{
  return fabs (round_to (a, figures) - round_to (b, figures)) <= 1e-12 * fabs (b);
}

int
kl_working_writer_count_figures (const KlWorkingWriter *writer, double number, int least)
{
  int figures = MAX (least, writer->wording.notation.figures + writer->guard_figures);

  while (figures > least && fabs (round_to (number, figures - 1) - number) <= 1e-12 * fabs (number))
    figures--;
  return figures;
}

static gboolean
is_written_as_typed (const KlWorkingWriter *writer, const KlGiven *given)
{
  return given != NULL && given->figures > 0 && given->is_literal
         && !kl_working_writer_converts (writer, given)
         && !kl_mask_has (writer->solution->unused | writer->solution->at_limit, given->quantity);
}

double
kl_working_writer_get_scale (const KlWorkingWriter *writer, int quantity)
{
  return kl_kind_get_scale (writer->model->quantities[quantity].kind, writer->wording.notation.system);
}

static int
count_figures_of (const KlWorkingWriter *writer, int quantity)
{
  const KlGiven *given = kl_problem_find_given (&writer->answer->problem, quantity);
  int least =
      MAX (writer->wording.notation.figures, kl_mask_has (writer->solution->assumed, quantity) ? 4 : 0);

  return is_written_as_typed (writer, given)
             ? given->figures
             : kl_working_writer_count_figures (writer,
                                                writer->solution->values.of[quantity].value
                                                    / kl_working_writer_get_scale (writer, quantity),
                                                least);
}

KlMath *
kl_working_writer_write_value (int quantity, gconstpointer data)
{
  const KlWorkingWriter *writer = data;
  const KlGiven *given = kl_problem_find_given (&writer->answer->problem, quantity);
  gboolean is_short = kl_mask_has (writer->solution->assumed, quantity)
                      || (given != NULL && given->is_literal && !is_written_as_typed (writer, given));

  return kl_math_take_text ((is_short ? kl_kind_format_short : kl_kind_format) (
      writer->model->quantities[quantity].kind, writer->solution->values.of[quantity].value,
      (KlNotation){ writer->wording.notation.system, count_figures_of (writer, quantity) }));
}

KlWorkingWriter
kl_working_writer_guard_formula (const KlWorkingWriter *writer, const KlExpr *formula, double scale,
                                 int figures)
{
  KlWorkingWriter guarded = *writer;
  KlEstimate exact = { 0 }, redone = { 0 };

  kl_expr_evaluate (formula, &writer->solution->values, &exact);
  for (guarded.guard_figures = 1; guarded.guard_figures < MOST_GUARD_FIGURES; guarded.guard_figures++)
    {
      KlValues written = writer->solution->values;

      for (KlMask rest = formula->variables; rest != 0; rest &= rest - 1)
        {
          int q = kl_mask_first (rest);
          double unit = kl_working_writer_get_scale (writer, q);

          kl_values_set (&written, q,
                         unit * round_to (written.of[q].value / unit, count_figures_of (&guarded, q)));
        }
      if (kl_expr_evaluate (formula, &written, &redone) == KL_EVALUATED
          && is_same_to (redone.value / scale, exact.value / scale, figures))
        return guarded;
    }
  /* A difference that is exactly zero is not helped by more figures. */
  guarded.guard_figures = exact.value == 0 ? 1 : MOST_GUARD_FIGURES;
  return guarded;
}

KlWorkingWriter
kl_working_writer_guard_quadratic (const KlWorkingWriter *writer, const double *coefficients, int sign,
                                   double root, int figures)
{
  KlWorkingWriter guarded = *writer;

  for (guarded.guard_figures = 1; guarded.guard_figures < MOST_GUARD_FIGURES; guarded.guard_figures++)
    {
      int carried = writer->wording.notation.figures + guarded.guard_figures;
      double a = round_to (coefficients[0], carried), b = round_to (coefficients[1], carried),
             c = round_to (coefficients[2], carried);

      if (is_same_to ((-b + sign * sqrt (b * b - 4 * a * c)) / (2 * a), root, figures))
        break;
    }
  return guarded;
}
