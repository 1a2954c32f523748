/* Each scheme's update rule as equations, and one step of it worked with numbers. */
#pragma once

#include "physics/expr/evaluate.h"
#include "physics/systems/integrators/comparison.h"

#define KL_MAX_RULE_LINES 9
#define KL_MAX_PROBES 4

typedef enum
{
  KL_RULE_T,
  KL_RULE_DT,
  KL_RULE_X,
  KL_RULE_V,
  KL_RULE_X_NEW,
  KL_RULE_V_NEW,
  KL_RULE_A1, /* the acceleration at each probe */
  KL_RULE_A2,
  KL_RULE_A3,
  KL_RULE_A4,
  KL_RULE_V2, /* the trial velocity at each probe after the first */
  KL_RULE_V3,
  KL_RULE_V4,
  KL_N_RULE_VARIABLES,
} KlRuleVariable;

/* @result is @parts[0], or for a probe the acceleration at the time, position and velocity in @parts. */
typedef struct
{
  KlRuleVariable result;
  gboolean is_probe;
  const KlExpr *parts[3];
} KlRuleLine;

typedef struct
{
  KlRuleLine lines[KL_MAX_RULE_LINES];
  int n_lines;
  const char *idea; /* untranslated: the rule in a sentence or two */
  const char *code;
} KlUpdateRule;

/* Of any scheme but the reference. Its trees live in @pool. */
KlUpdateRule kl_update_rule_get (KlPool *pool, KlScheme scheme);

/* Where a method asked for the acceleration. */
typedef struct
{
  double t, x, v, a;
} KlProbe;

/* One step along one axis: the only one, or the height. */
typedef struct
{
  KlPhase start;
  KlValues values; /* by KlRuleVariable */
  KlProbe probes[KL_MAX_PROBES];
  int n_probes;
  gboolean meets_ground; /* so the run did not take the bare step that is worked here */
} KlWorkedStep;

/* The step from sample @index of @run, with the numbers that the integrator itself used. */
KlWorkedStep kl_run_work_step (const KlRun *run, const KlTestSystem *system, int index);
