/* All that the window shows of one set of parameters, computed once when they change. */
#pragma once

#include "lessons/integrators/settings.h"
#include "lessons/lesson.h"
#include "physics/systems/integrators/convergence.h"
#include "physics/systems/integrators/update-rule.h"

#define KL_MAX_COMPARED (KL_METHOD_REFERENCE + 1)

/* How one scheme is told from the rest, everywhere. The strings are translated. */
typedef struct
{
  const char *name, *brief_name;
  KlInk ink;
  KlDash dash;
} KlMethodStyle;

typedef struct
{
  const KlRun *run;
  KlMethodStyle style;
  const char *readout; /* the label of its row in the panel */
  /* What its trace of each field is labelled; NULL where the exact trace covers it and carries its name. */
  const char *captions[KL_N_SAMPLE_FIELDS];
} KlComparedMethod;

typedef struct
{
  KlScheme scheme;
  KlMethodStyle style;
  KlConvergence convergence;
  const char *slope;   /* in words or figures */
  const char *caption; /* for its line */
  const char *readout;
} KlSlope;

typedef struct
{
  KlIntegratorsView view;
  KlComparison *comparison;
  const KlTestSystem *system;
  KlMath *formula;                            /* of a typed acceleration, or NULL */
  gboolean has_corner;                        /* that formula takes an absolute value */
  gboolean lacks_asked_energy;                /* so the view is that of the motion instead */
  KlComparedMethod compared[KL_MAX_COMPARED]; /* the first is the exact motion */
  int n_compared;
  const KlComparedMethod *chosen; /* for the views of a single method */
  KlUpdateRule rule;              /* of that method */
  const char *energy_title;
  KlSlope slopes[KL_MAX_COMPARED];
  int n_slopes;
  double table_times[KL_MAX_ACCELERATIONS];

  KlColumn columns[KL_MAX_COLUMNS];
  const KlSampleField *tabulated; /* the fields of each method that are columns */
  int n_tabulated;
  KlPool *pool;
  GStringChunk *strings;
} KlComparisonRun;

gboolean kl_integrators_build (const KlParams *params, KlMotion *motion, GError **error);

/* A method as it is drawn: between two steps while playing, except that a shell waits for its next update.
 */
KlSample kl_integrators_get_now (const KlFrame *frame, const KlComparedMethod *method);
/* The step that the chosen method takes next; at the end of the run, its last. */
int kl_integrators_get_step_index (const KlFrame *frame);
/* What a view of @field should span: the exact motion, and the others as far as they leave it legible. */
void kl_integrators_get_range (const KlComparisonRun *model, KlSampleField field, double *low, double *high);
KlPath kl_run_get_path (const KlRun *run, KlSampleField across, KlSampleField up, int n_samples);

/* The fields along the axis that graphs and working follow: the only one, or the height. */
static inline KlSampleField
kl_integrators_get_position_field (const KlComparisonRun *model)
{
  return KL_SAMPLE_X + kl_test_system_count_axes (model->system) - 1;
}
static inline KlSampleField
kl_integrators_get_velocity_field (const KlComparisonRun *model)
{
  return KL_SAMPLE_VX + kl_test_system_count_axes (model->system) - 1;
}
