#include "physics/tutor/unit-systems.h"

#include <math.h>

#define FOOT 0.3048

/* The SI sizes of its base units. */
typedef struct
{
  double length, time, mass;
} System;

typedef struct
{
  const KlAssertion *assertion;
  System system;
} Scaling;

static double
get_size (System system, KlDimension dimension)
{
  return pow (system.length, dimension.power[KL_BASE_LENGTH])
         * pow (system.time, dimension.power[KL_BASE_TIME])
         * pow (system.mass, dimension.power[KL_BASE_MASS]);
}

static System
get_foot_system (void)
{
  KlUnit slug = kl_kind_get_unit (KL_KIND_MASS, KL_UNITS_US_COHERENT);

  return (System){ FOOT, 1, (double) kl_unit_get_factor (&slug) };
}

/* The first length and time that a given has other than in SI; and feet, where any given is in US units. */
static int
list_systems (const KlFacts *facts, gboolean has_mass, System *systems)
{
  static const char *const us_units[] = { "ft", "mi", "mph", "in", "yd", "lb", "lbf", "slug", NULL };
  System own = { 1, 1, 1 };
  gboolean is_us = FALSE;
  int n_systems = 0;

  for (const KlFact *fact = facts->of; fact < facts->of + facts->n_facts; fact++)
    for (guint i = 0; fact->source == KL_FACT_GIVEN && i < fact->unit.n_terms; i++)
      {
        KlUnit term = kl_unit_from_term (fact->unit.terms[i], 1);
        KlDimension dimension = kl_unit_get_dimension (&term);
        double size = (double) kl_unit_get_factor (&term);

        is_us |= g_strv_contains (us_units, term.terms[0].named->symbol);
        if (g_str_equal (term.terms[0].named->symbol, "mph"))
          own = (System){ size * 3600, 3600, 1 };
        else if (kl_dimension_is_base (dimension, KL_BASE_LENGTH) && own.length == 1)
          own.length = size;
        else if (kl_dimension_is_base (dimension, KL_BASE_TIME) && own.time == 1)
          own.time = size;
      }
  if (is_us)
    systems[n_systems++] = get_foot_system ();
  /* Nobody means a force in kg·cm/s², so there it is a length left unconverted. */
  if (!has_mass && (own.length != 1 || own.time != 1))
    systems[n_systems++] = own;
  return n_systems;
}

static const KlExpr *
scale_name (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const Scaling *scaling = data;

  if (part->kind != KL_EXPR_VARIABLE || kl_expr_get_names (part) == 0)
    return NULL;
  return kl_expr_new (
      pool, KL_EXPR_DIVIDE, part,
      kl_expr_number (
          pool, get_size (scaling->system,
                          scaling->assertion->names[kl_mask_first (part->variables)].senses[0].dimension)),
      0);
}

void
kl_assertion_add_unit_systems (KlAssertion *assertion, const KlLearner *learner)
{
  const KlLineName *subject =
      assertion->subject != KL_NO_SUBJECT ? &assertion->names[assertion->subject] : NULL;
  System systems[2];
  gboolean has_mass = FALSE;

  for (int i = 0; i < assertion->n_names; i++)
    has_mass |= assertion->names[i].senses[0].dimension.power[KL_BASE_MASS] != 0
                && (i == assertion->subject || !g_str_equal (assertion->names[i].typed, "m"));
  /* A number by itself is SI. */
  int n_systems = kl_assertion_is_plain (assertion) || (subject != NULL && subject->n_senses == 0)
                      ? 0
                      : list_systems (learner->facts, has_mass, systems);

  for (int i = 0; i < n_systems && assertion->has_numbers; i++)
    for (KlSide *side = assertion->sides + (subject != NULL); side < assertion->sides + assertion->n_sides;
         side++)
      {
        KlSideReading reading = side->readings[0];

        if (reading.has_unit || side->n_readings == KL_MAX_READINGS)
          continue;
        reading.tree =
            kl_expr_rewrite (learner->pool, reading.tree, scale_name, &(Scaling){ assertion, systems[i] });
        if (subject != NULL)
          reading.tree = kl_expr_new (
              learner->pool, KL_EXPR_MULTIPLY, reading.tree,
              kl_expr_number (learner->pool, get_size (systems[i], subject->senses[0].dimension)), 0);
        reading.system = i + 1;
        side->readings[side->n_readings++] = reading;
      }
}
