/* A lesson's parameters: the table that describes them, and one set of values. */
#pragma once

#include "physics/units/range.h"

#define KL_MAX_PARAMS 64
#define KL_MAX_LIST 512
#define KL_NO_PARAM (-1)

typedef struct KlParams KlParams;

typedef enum
{
  KL_PARAM_QUANTITY,
  KL_PARAM_COUNT,  /* a whole number from 1 to @most */
  KL_PARAM_SWITCH, /* 0 or 1 */
  KL_PARAM_CHOICE, /* an index into @choices */
  KL_PARAM_TEXT,
  KL_PARAM_LIST, /* quantities of one kind, kept in KlParams.list; a lesson has at most one */
} KlParamType;

typedef enum
{
  KL_PARAM_WINDOW_ONLY = 1 << 0,
  KL_PARAM_SIMULATE_ONLY = 1 << 1,
  KL_PARAM_LOG_SLIDER = 1 << 2,
  KL_PARAM_DECORATION = 1 << 3, /* it changes the picture, and no number */
} KlParamFlags;

typedef struct
{
  const char *name;
  const char *label; /* untranslated */
} KlChoice;

typedef struct
{
  const char *name;
  const char *symbol; /* as for KL_MATH_SYMBOL, or NULL */
  const char *label;  /* untranslated */
  KlKind kind;
  KlRange range;
  double example;     /* what the window opens on */
  double least, most; /* the slider's ends; equal for no slider */
  double neutral;     /* what simulate takes where it is left out */
  KlParamType type;
  KlParamFlags flags;
  const KlChoice *choices;                       /* ends with a NULL name */
  const char *example_text;                      /* for text and lists */
  const char *heading;                           /* untranslated; starts a new group in the panel */
  gboolean (*is_shown) (const KlParams *params); /* NULL for always */
  /* Optional, for text. What it refuses stays in its field and never reaches the lesson. */
  gboolean (*check_text) (const char *text, GPtrArray *notes, GError **error);
} KlParam;

struct KlParams
{
  const KlParam *table;
  int n_params;
  double value[KL_MAX_PARAMS]; /* SI */
  char *text[KL_MAX_PARAMS];   /* as typed; NULL where the value came some other way */
  double list[KL_MAX_LIST];
  int n_listed;
};

KlParams *kl_params_new_example (const KlParam *table, int n_params);
KlParams *kl_params_new_neutral (const KlParam *table, int n_params);
KlParams *kl_params_copy (const KlParams *params);
void kl_params_free (KlParams *params);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlParams, kl_params_free)

/* KL_NO_PARAM where there is none. */
int kl_params_find (const KlParams *params, const char *name);
/* Changes nothing where @text cannot be read. @notes may be NULL. */
gboolean kl_params_read (KlParams *params, int param, const char *text, GPtrArray *notes, GError **error);
void kl_params_set (KlParams *params, int param, double value);
void kl_params_set_text (KlParams *params, int param, const char *text);
void kl_params_set_list (KlParams *params, int param, const double *values, int n_values);
/* Whether every value is within its range, as kl_params_read () would require. */
gboolean kl_params_check (const KlParams *params, GError **error);
/* What a field should show: the text as typed, or else the value with its unit. */
char *kl_params_dup_text (const KlParams *params, int param, KlUnitSystem system);
gboolean kl_params_equal (const KlParams *a, const KlParams *b);

static inline gboolean
kl_params_was_typed (const KlParams *params, int param)
{
  return params->text[param] != NULL;
}
static inline int
kl_params_get_int (const KlParams *params, int param)
{
  return (int) params->value[param];
}

/* Whether the panel has a field for @param, as the others now stand. */
static inline gboolean
kl_params_shows (const KlParams *params, int param)
{
  const KlParam *row = &params->table[param];

  return !(row->flags & KL_PARAM_SIMULATE_ONLY) && (row->is_shown == NULL || row->is_shown (params));
}

/* Defines a function for KlParam.is_shown. @condition is in terms of "params". */
#define KL_DEFINE_SHOWN(name, condition)                                                                     \
  static gboolean name (const KlParams *params) { return (condition); }
