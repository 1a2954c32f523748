/* The lesson is nine scenes, each a small lesson of its own that unfolds in steps. */
#pragma once

#include <glib/gi18n-lib.h>

#include "lessons/units/amounts.h"
#include "lessons/units/layout.h"
#include "physics/error.h"

typedef enum
{
  KL_UNITS_SCENE,
  KL_UNITS_QUANTITY,
  KL_UNITS_TARGET,
  KL_UNITS_METRIC,
  KL_UNITS_PREFIX,
  KL_UNITS_COMPOUND,
  KL_UNITS_COMPOUND_TARGET,
  KL_UNITS_TEMPERATURE,
  KL_UNITS_CHANGE,
  KL_UNITS_SAMPLE,
  KL_UNITS_MASS,
  KL_UNITS_FORMULA,
  KL_UNITS_SYMBOLS,
  KL_UNITS_CALCULATION,
  KL_UNITS_MEASURED,
} KlUnitsParam;

/* What is typed into a scene's first parameter and, where it has one, the next. */
typedef struct
{
  const char *first, *second;
} KlUnitsExample;

typedef struct
{
  KlUnitsParam first_param;
  const KlUnitsExample *examples; /* ends with an empty one */
  /* Returns the frames' model. */
  gpointer (*build) (const KlParams *params, int *n_steps, GError **error);
  GDestroyNotify free_model;
  void (*draw) (const KlFrame *frame, KlUnitsLayout *layout);
  void (*report) (const KlFrame *frame, KlReport *report);

  /* Optional: a scale, and one handle on it. */
  KlBounds (*frame) (const KlFrame *frame);
  gboolean (*get_handle) (const KlFrame *frame, KlHandle *handle);
  void (*drag) (const KlFrame *frame, const KlDrag *drag, KlParams *params);
} KlUnitsScene;

extern const KlUnitsScene kl_units_convert_scene, kl_units_prefix_scene, kl_units_dimension_scene,
    kl_units_temperature_scene, kl_units_kind_scene, kl_units_weight_scene, kl_units_formula_scene,
    kl_units_figures_scene, kl_units_uncertainty_scene;

/* From the largest to the smallest. */
extern const KlChoice kl_units_prefix_choices[];
