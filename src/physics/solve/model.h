/* A model is a table: quantities, and equations as text. All its sentences are marked with N_(). */
#pragma once

#include "physics/expr/evaluate.h"
#include "physics/setups/laws.h"
#include "physics/units/range.h"

#define KL_MAX_QUANTITIES 40
#define KL_MAX_EQUATIONS 64
#define KL_NO_QUANTITY (-1)
#define KL_NO_CHOICE (-1)

typedef struct KlProblem KlProblem;
typedef struct KlAnswer KlAnswer;

typedef struct
{
  const char *name;
  const char *symbol; /* as for KL_MATH_SYMBOL */
  const char *label;
  KlKind kind;
  KlRange range;
  const char *aliases; /* space-separated, or NULL */
  const char
      *out_of_range;   /* why a root outside the range is rejected; NULL where that is not worth saying */
  const char *at_zero; /* the same for a root of exactly zero, where that differs */
  gboolean is_unspoken_at_zero; /* the working then leaves it out, as it does friction on a smooth slope */
} KlQuantity;

typedef enum
{
  KL_EQUATION_LAW,         /* independent of the other laws */
  KL_EQUATION_DERIVED,     /* follows from the laws, and is as natural to use */
  KL_EQUATION_LAST_RESORT, /* follows from the laws; used when nothing simpler can be */
} KlEquationRole;

typedef struct
{
  const char *text; /* NULL where @law gives it */
  const char *why;
  KlEquationRole role;
  guint tags;          /* in force where any of these is; 0 for always */
  const char *no_root; /* what it means when this has no real root */
  guint needs, unless; /* it is in force only with all of the first tags, and none of the second */
  KlSetupLaw law;
  int stage; /* from 1, where the model has stages and this is about one; otherwise 0 */
} KlEquation;

static inline gboolean
kl_equation_is_in_force (const KlEquation *equation, guint tags)
{
  return (equation->tags == 0 || (equation->tags & tags) != 0) && (equation->needs & ~tags) == 0
         && (equation->unless & tags) == 0;
}

/* Something that only some problems of a model have, such as a wall. A problem that gives or asks for one of
 * its quantities has it, and so has its tag; so does one that chooses a regime with that tag. Any other
 * leaves those quantities out, with their defaults. */
typedef struct
{
  KlMask quantities;
  guint tag;
} KlExtra;

/* From a regime's check: the state belongs to another regime, and there is nothing to explain. */
#define KL_OTHER_REGIME ""

/* One case of a model: sliding up, stuck, ... The equation language has no conditionals, so the solver works
 * through each regime and keeps the states that pass its check. */
typedef struct KlRegime KlRegime;
struct KlRegime
{
  guint tags;
  /* Optional. NULL unless what is known so far rules the regime out; then the reason. */
  const char *(*check) (const KlRegime *regime, const KlValues *values, gboolean is_chosen);

  const char *choice; /* the value of the model's choice that selects it, or NULL */
  const char *choice_label;
  gboolean only_if_chosen;
  int slides; /* 1 up the slope, −1 down it; 0 for any other regime */
};

typedef enum
{
  KL_DEFAULT_ORDINARY,
  KL_DEFAULT_FRICTION, /* may give way on either axis */
  KL_DEFAULT_START,    /* from rest; may give way to a start of unknown speed */
  KL_DEFAULT_CONSTANT, /* of nature: the last to give way, and never to zero */
  KL_DEFAULT_ORIGIN,   /* never gives way, and is not reported */
} KlDefaultRole;

typedef struct
{
  int quantity;
  double value;
  KlDefaultRole role;
  const char *phrase; /* such as "no friction"; NULL where the value says it best */
  KlMask freed_by;    /* other quantities that lift it when they are given or asked for */
  KlMask matters_if;  /* it is worth telling only where these are not zero */
  /* Instead of a value, a tie: brings in the equations with this tag, where @tied_to is known. */
  guint tag;
  int tied_to;
} KlDefault;

/* Which way is positive. The equations of a model are written for up. */
typedef enum
{
  KL_AXIS_UNSTATED,
  KL_AXIS_UP,
  KL_AXIS_DOWN,
} KlAxis;

typedef struct
{
  KlNotation notation;
  gboolean uses_symbols; /* Δx as in the window, rather than dx as on the command line */
} KlWording;

/* What points where. */
typedef struct
{
  KlMask vertical;   /* what "up" and "down" can be said of */
  KlMask horizontal; /* and "left" and "right" */
  KlMask along;      /* the displacement, velocities, acceleration and forces along the vertical or slope */
  const char *up_label, *down_label; /* the two ways that those can point */
  /* For a model whose axis can be turned: */
  const char *signs_down;
  KlMask turned;             /* what changes sign with the axis */
  KlMask friction;           /* may be given as a size */
  KlMask force, force_angle; /* an applied force, and its angle to the surface */
  KlMask slope;
  gboolean is_floor_or_lift; /* at 0° and at 90°, where nobody means down by a plain number */
} KlDirections;

typedef struct
{
  const char *name;
  const char *title;
  const char *signs; /* which way is positive */
  const KlQuantity *quantities;
  int n_quantities;
  const KlEquation *equations;
  int n_equations;
  const KlDefault *defaults; /* in the order in which they give way */
  int n_defaults;
  const KlRegime *regimes; /* the most general first; none for a model with one case */
  int n_regimes;
  const char *choice_name; /* such as "motion", or NULL */
  const char *choice_label;
  const char *choice_hint; /* said where more is needed and no choice was made */
  KlDirections directions;
  const KlExtra *extras;
  int n_extras;

  KlMask links; /* what one stage hands on to the next; coupled stages are written in terms of these */
  KlMask setup; /* what a book chooses freely, such as a mass, and so is seldom a rounded result */

  /* These functions are given values with up as positive. */
  /* Optional. Where any solution is preferred, the others are dropped. */
  gboolean (*prefers) (const KlValues *values);
  /* Optional. For an impossible problem, a sentence on the nearest possible thing, or NULL. */
  char *(*dup_limit) (const KlValues *givens, KlNotation notation);
  /* Optional. Untranslated advice on a mistake that the givens show. No default then gives way to them. */
  const char *(*advise) (const KlValues *givens);
  /* Optional. Equations that come into force once certain values are known, as f = 0 does with no friction.
   */
  guint (*imply_tags) (const KlValues *values, guint tags);
  /* Optional. As a regime's check, for regimes that depend on which extras the problem has. */
  const char *(*check_tags) (const KlValues *values, guint tags);
  /* Optional. Appends translated sentences on what is unusual in a solution. */
  void (*add_notes) (const KlValues *values, KlNotation notation, GPtrArray *notes);
  /* Optional. An untranslated label for a quantity whose usual one would mislead in this solution, or NULL.
   */
  const char *(*relabel) (const KlValues *values, int quantity);
  /* Optional. What to say in place of the reason @why, where kl_model_is_upright (); or NULL. Untranslated.
   */
  const char *(*reword_upright) (const char *why);
  /* Optional. An untranslated sentence, with no number in it, that must go with a verdict on @quantity; or
   * NULL. */
  const char *(*qualify) (const KlValues *values, int quantity);
  /* Optional. A step of the working, and its sentence on why the regime with these tags holds, or NULL. */
  const char *regime_question;
  char *(*dup_regime_reason) (const KlValues *values, guint tags, KlNotation notation);

  /* A model whose law is typed, as x(t) is, has no fixed equations, and has all of the following instead.
   * This many more rows follow its quantities: the formulas in t, of which a problem gives one. */
  int n_formulas;
  /* Fills in an answer that holds only its problem. Its solutions have no steps. */
  void (*solve) (KlAnswer *answer);
  /* An array of KlWorkingStep that leads to @results. */
  GPtrArray *(*new_working) (const KlAnswer *answer, guint solution, KlMask results, KlWording wording);
  /* The formula of @row as it follows in a solution, in plain text; NULL where it has no closed form. */
  char *(*dup_formula) (const KlProblem *problem, const KlValues *solution, int row);
  /* Fills in up to KL_MAX_EQUATIONS laws of this problem, and returns how many. Their numbers are SI and
   * carry no units. What has no closed form is left out. */
  int (*list_laws) (const KlProblem *problem, KlPool *pool, KlRelation *laws, KlEquation *about);
} KlModel;

/* The rows that can be typed in: the quantities, then any formulas. */
static inline int
kl_model_count_rows (const KlModel *model)
{
  return model->n_quantities + model->n_formulas;
}

char *kl_quantity_dup_name (const KlQuantity *quantity, KlWording wording);
/* Translated. @values may be NULL. */
const char *kl_model_get_label (const KlModel *model, const KlValues *values, int quantity);

/* Whether the solver has to work out which regime holds, where none is chosen. */
static inline gboolean
kl_model_has_cases (const KlModel *model)
{
  int n_open = 0;

  for (int i = 0; i < model->n_regimes; i++)
    n_open += !model->regimes[i].only_if_chosen;
  return n_open > 1;
}

static inline gboolean
kl_model_can_turn (const KlModel *model)
{
  return model->directions.turned != 0;
}

/* "up" or "down", as typed after positive=. */
static inline const char *
kl_axis_get_name (KlAxis axis)
{
  return axis == KL_AXIS_DOWN ? "down" : "up";
}

/* For a pointer and its count in a table. */
#define KL_TABLE(array) (array), (int) G_N_ELEMENTS (array)

/* By name, alias or printed symbol, with or without an underscore; KL_NO_QUANTITY where there is none. */
int kl_model_find_quantity (const KlModel *model, const char *name);
/* Its g, if it has one. */
KlMask kl_model_get_gravity (const KlModel *model);
/* As kl_model_find_quantity (), with an error that lists the names. */
gboolean kl_model_require_quantity (const KlModel *model, const char *name, int *quantity, GError **error);
/* Of a row of the table, whether it is written there or comes from a set-up. */
const char *kl_model_get_equation_text (const KlModel *model, int equation);
/* One relation for each equation, as it is written with @axis positive. They last as long as the program. */
const KlRelation *kl_model_get_relations (const KlModel *model, KlAxis axis);
/* Translated: a sentence on which way is positive. */
const char *kl_model_get_signs (const KlModel *model, KlAxis axis);
/* Translated words for the positive direction of @axis, such as "down the slope". @values may be NULL. */
const char *kl_model_get_way (const KlModel *model, const KlValues *values, KlAxis axis);
/* Whether its slope is at 90° with nothing pressing on it, as in a lift or an Atwood machine. */
gboolean kl_model_is_upright (const KlModel *model, const KlValues *values);
/* Between @axis and up as positive, either way. */
KlValues kl_model_turn_values (const KlModel *model, KlAxis axis, const KlValues *values);
/* "v0, a, t" */
char *kl_model_join_names (const KlModel *model, KlMask quantities);
