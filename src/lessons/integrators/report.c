/* The panel's read-outs, and what the view shows in words. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"

char *
kl_integrators_dup_notice (const KlComparisonRun *model, KlNotation notation)
{
  const KlRun *exact = &model->comparison->exact;
  g_autofree char *when = kl_kind_format_short (KL_KIND_TIME, exact->stopped_at, notation);

  if (exact->stop != KL_STOP_NONE)
    /* Translators: a time, then a sentence that gives the cause. */
    return g_strdup_printf (_ ("The run ends early, since the exact motion stops at %s. %s"), when,
                            kl_stop_describe (exact->stop));
  return model->lacks_asked_energy
             ? g_strdup (_ ("Energy is shown only for a formula with neither t nor v in it."))
             : NULL;
}

static void
report_formula (const KlComparisonRun *model, KlReport *report)
{
  g_autofree char *formula = kl_math_to_text (model->formula),
                  *notice = kl_integrators_dup_notice (model, report->notation);

  /* Translators: %s is an equation, such as a = −4 x. */
  kl_report_say (report, _ ("The motion follows %s, in SI units."), formula);
  if (notice != NULL)
    kl_report_say (report, "%s", notice);
  if (model->view == KL_INTEGRATORS_VIEW_ENERGY
      || (model->view == KL_INTEGRATORS_VIEW_MOTION && kl_test_system_has_energy (model->system)))
    kl_report_say (report, "%s",
                   model->comparison->counts_potential_from_start
                       ? _ ("The potential energy is the work against this force, from the start position.")
                       : _ ("The potential energy is the work against this force, from x = 0."));
}

static void
report_divergence (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;

  for (const KlComparedMethod *method = model->compared + 1; method < model->compared + model->n_compared;
       method++)
    if (kl_run_has_diverged (method->run, frame->t) && method->run->stop != KL_STOP_NONE)
      {
        g_autofree char *when =
            kl_kind_format_short (KL_KIND_TIME, method->run->stopped_at, report->notation);

        /* Translators: a method, a time, and a sentence that gives the cause. */
        kl_report_say (report, _ ("%s stopped in the step from %s. %s"), method->style.name, when,
                       kl_stop_describe (method->run->stop));
      }
    else if (kl_run_has_diverged (method->run, frame->t))
      {
        g_autofree char *when =
            kl_kind_format_short (KL_KIND_TIME, method->run->diverged_at, report->notation);

        kl_report_say (report, _ ("%s diverged at %s: the step is too long for it."), method->style.name,
                       when);
      }
}

static void
report_errors (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;

  for (const KlComparedMethod *method = model->compared + 1; method < model->compared + model->n_compared;
       method++)
    if (kl_run_has_diverged (method->run, frame->t))
      kl_report_add_text (report, NULL, method->readout,
                          method->run->stop != KL_STOP_NONE ? _ ("stopped") : _ ("diverged"));
    else
      kl_report_add (report, NULL, method->readout, KL_KIND_LENGTH,
                     kl_run_get_sample (method->run, frame->t)[KL_SAMPLE_ERROR]);
  kl_report_say (report, "%s",
                 model->n_compared > 1
                     ? _ ("Each error is the furthest that method has yet been from the exact position.")
                     : _ ("Switch on a method to compare it with the exact motion."));
}

static void
report_landings (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;

  kl_report_add (report, NULL, model->compared[0].readout, KL_KIND_LENGTH,
                 fabs (kl_run_get_last (model->compared[0].run)[KL_SAMPLE_X]));
  for (const KlComparedMethod *method = model->compared + 1; method < model->compared + model->n_compared;
       method++)
    {
      g_autofree char *miss = kl_shell_dup_miss (model, method, report->notation);

      kl_report_add_text (report, NULL, method->readout, miss);
    }
  kl_report_say (
      report, "%s",
      kl_integrators_is_misscaled (frame->params)
          ? _ ("The wrong step adds a·Δt to the position, where it needs a·Δt². More updates a second do "
               "not shrink its error.")
          : _ ("One shell is stepped at three rates, in real time. With each rate scaled by Δt, more "
               "updates leave less error."));
  if (kl_test_system_has_drag (model->system))
    kl_report_say (report, _ ("The drag coefficient and the air’s density are held constant, which is a poor "
                              "model of a supersonic shell."));
}

static void
report_energy (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;
  const double *now = kl_run_get_sample (model->chosen->run, frame->t);

  if (kl_run_has_diverged (model->chosen->run, frame->t))
    return;
  kl_report_add (report, NULL, _ ("Kinetic energy"), KL_KIND_ENERGY, now[KL_SAMPLE_KINETIC]);
  if (model->system->kind == KL_TEST_SYSTEM_TABLE)
    kl_report_add (report, NULL, _ ("Work put in"), KL_KIND_ENERGY, -now[KL_SAMPLE_LOST]);
  else
    {
      kl_report_add (report, NULL, _ ("Potential energy"), KL_KIND_ENERGY, now[KL_SAMPLE_POTENTIAL]);
      if (model->formula == NULL)
        kl_report_add (report, NULL, _ ("Energy lost"), KL_KIND_ENERGY, now[KL_SAMPLE_LOST]);
    }
  /* Translators: energy that the method has made from nothing. */
  kl_report_add (report, NULL, _ ("Energy made up"), KL_KIND_ENERGY, now[KL_SAMPLE_MADE]);
  kl_report_say (report,
                 _ ("The true total never changes. Whatever it has gained, the method made up; a negative "
                    "amount is energy that it destroyed."));
}

static void
report_slopes (const KlComparisonRun *model, KlReport *report)
{
  gboolean any_is_exact = FALSE;

  if (model->n_slopes == 0)
    {
      kl_report_say (report, _ ("Switch on a method to measure its order."));
      return;
    }
  for (const KlSlope *slope = model->slopes; slope < model->slopes + model->n_slopes; slope++)
    {
      kl_report_add_text (report, NULL, slope->readout, slope->slope);
      any_is_exact |= slope->convergence.is_exact;
    }

  g_autofree char *span =
      kl_kind_format_short (KL_KIND_TIME, model->slopes[0].convergence.span, report->notation);
  kl_report_say (
      report,
      _ ("Each point is the largest error in the first %s. Halving the step divides the error by 2 at "
         "slope 1, by 4 at slope 2 and by 16 at slope 4."),
      span);
  if (model->has_corner)
    kl_report_say (report, _ ("An absolute value has a corner at zero. Where the motion crosses it, a slope "
                              "can fall below the method’s order."));
  if (any_is_exact)
    kl_report_say (report, _ ("A method that is exact for this motion has no error to plot."));
}

static void
report_step (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;
  KlWorkedStep step =
      kl_run_work_step (model->chosen->run, model->system, kl_integrators_get_step_index (frame));
  g_autofree char *rule = kl_integrators_dup_rule_text (model);

  kl_report_add (report, "t", _ ("The step starts at"), KL_KIND_TIME, step.values.of[KL_RULE_T].value);
  kl_report_add (report, NULL, _ ("New position"), KL_KIND_LENGTH, step.values.of[KL_RULE_X_NEW].value);
  kl_report_add (report, NULL, _ ("New velocity"), KL_KIND_SPEED, step.values.of[KL_RULE_V_NEW].value);
  if (kl_test_system_count_axes (model->system) == 2)
    kl_report_say (report, _ ("This is the y axis; x follows the same rule."));
  if (step.meets_ground)
    kl_report_say (report, _ ("This step meets the ground, so the run cuts it there."));
  /* Translators: %s is a method. Step and Back are the buttons of those names. */
  kl_report_say (report, _ ("The rule is %s. Step and Back move through the run."), rule);
}

void
kl_integrators_report (const KlFrame *frame, KlReport *report)
{
  const KlComparisonRun *model = frame->model;

  if (model->formula != NULL)
    report_formula (model, report);
  if (model->view == KL_INTEGRATORS_VIEW_CONVERGENCE)
    {
      report_slopes (model, report);
      return;
    }
  report_divergence (frame, report);
  if (model->view >= KL_INTEGRATORS_VIEW_RULE)
    report_step (frame, report);
  else if (model->view == KL_INTEGRATORS_VIEW_ENERGY)
    report_energy (frame, report);
  else if (model->system->kind == KL_TEST_SYSTEM_SHELL)
    report_landings (frame, report);
  else
    report_errors (frame, report);
}
