/* Checks a typed formula by its dimensions: all the terms that are added or equated must be alike. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/expr/usual-symbols.h"
#include "physics/expr/written-math.h"

#define KL_MAX_CHECKED_SYMBOLS 12
#define KL_MAX_CHECKED_TERMS 8

typedef enum
{
  KL_SYMBOL_USUAL,
  KL_SYMBOL_OTHER,  /* another of its usual meanings fits better than the first */
  KL_SYMBOL_STATED, /* by the learner */
  KL_SYMBOL_FOUND,  /* it has no meaning, and takes the dimension that the formula needs */
} KlSymbolOrigin;

typedef struct
{
  const char *symbol; /* as for KL_MATH_SYMBOL */
  int variable;
  KlMeaning meaning;
  KlSymbolOrigin origin;
} KlCheckedSymbol;

typedef enum
{
  KL_TERM_FITS,
  KL_TERM_ZERO, /* fits any dimension */
  KL_TERM_ODD,
  KL_TERM_BROKEN, /* has no dimension, through a fault inside it */
} KlTermVerdict;

typedef struct
{
  const KlExpr *expr;
  const char *sign; /* what stands before it, such as "= −"; empty for none */
  KlDimension dimension;
  KlTermVerdict verdict;
} KlCheckedTerm;

typedef struct
{
  KlPool *pool;
  KlCheckedSymbol symbols[KL_MAX_CHECKED_SYMBOLS];
  guint n_symbols;
  KlCheckedTerm terms[KL_MAX_CHECKED_TERMS];
  guint n_terms, n_faults;
  KlDimension common;                       /* that of most terms, or else of the first */
  KlDimension dimensions[KL_MAX_VARIABLES]; /* by variable */
} KlDimensionCheck;

/* @stated is a list such as "T: tension, k: N/m, b: ?", and may be empty. */
KlDimensionCheck *kl_dimension_check_new (const char *formula, const char *stated, GError **error);
void kl_dimension_check_free (KlDimensionCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlDimensionCheck, kl_dimension_check_free)
