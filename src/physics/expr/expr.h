/* Expression trees. They are immutable, share their parts, and live as long as the pool they came from. */
#pragma once

#include "physics/units/value.h"

#define KL_MAX_VARIABLES 64

/* A set of variables, one bit each. */
typedef guint64 KlMask;
#define KL_BIT(index) ((KlMask) 1 << (index))

static inline gboolean
kl_mask_has (KlMask mask, int index)
{
  return (mask & KL_BIT (index)) != 0;
}
static inline int
kl_mask_count (KlMask mask)
{
  return __builtin_popcountll (mask);
}
static inline int
kl_mask_first (KlMask mask)
{
  return __builtin_ctzll (mask);
}

typedef enum
{
  KL_EXPR_NUMBER,
  KL_EXPR_DEGREES, /* a constant angle of @number degrees */
  KL_EXPR_PI,
  KL_EXPR_CONSTANT, /* a value with a unit, an uncertainty or a name; @number is its SI value */
  KL_EXPR_VARIABLE,
  KL_EXPR_ADD,
  KL_EXPR_SUBTRACT,
  KL_EXPR_PLUS_MINUS, /* for showing only; @a may be zero */
  KL_EXPR_MULTIPLY,
  KL_EXPR_DIVIDE,
  KL_EXPR_NEGATE,
  KL_EXPR_POWER, /* @a to the whole power @number */
  KL_EXPR_RAISE, /* @a to the power @b */
  KL_EXPR_SQRT,
  KL_EXPR_ABS,
  KL_EXPR_EXP,
  KL_EXPR_UNCERTAINTY, /* of what is still open, so it has no value */
  KL_EXPR_LN,
  KL_EXPR_SIN,
  KL_EXPR_COS,
  KL_EXPR_TAN,
  KL_EXPR_ASIN,
  KL_EXPR_ACOS,
  KL_EXPR_ATAN,
} KlExprKind;

typedef struct
{
  KlValue value;
  const char *name; /* or NULL */
} KlConstant;

typedef struct KlExpr KlExpr;
struct KlExpr
{
  KlExprKind kind;
  guint32 size; /* how many nodes it has when written out; it stops at G_MAXINT32 */
  KlMask variables;
  double number;
  const KlExpr *a, *b;
  const KlConstant *constant; /* a number may have one too, to say how it was typed */
  guint16 start, end; /* the bytes that it was read from, in the normalized text; both 0 where it was not */
};

typedef struct
{
  const KlExpr *left, *right;
} KlRelation;

typedef struct KlPool KlPool;

KlPool *kl_pool_new (void);
void kl_pool_free (KlPool *pool);
/* Takes @memory, and frees it with the pool. */
gpointer kl_pool_adopt (KlPool *pool, gpointer memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlPool, kl_pool_free)

/* These build exactly the node asked for; tidy.h builds neat ones. */
const KlExpr *kl_expr_new (KlPool *pool, KlExprKind kind, const KlExpr *a, const KlExpr *b, double number);
const KlExpr *kl_expr_number (KlPool *pool, double number);
const KlExpr *kl_expr_variable (KlPool *pool, int index);

/* Copies @value and @name, which may be NULL. */
const KlExpr *kl_expr_constant (KlPool *pool, const KlValue *value, const char *name);
/* A number that is written with the figures of @value. */
const KlExpr *kl_expr_typed_number (KlPool *pool, const KlValue *value);
/* A number in SI units: a constant, unless it has no dimension. */
const KlExpr *kl_expr_amount (KlPool *pool, double si, KlDimension dimension);
const KlExpr *kl_expr_place (KlPool *pool, const KlExpr *expr, gsize start, gsize end);

/* What to write instead of @part, or NULL to look inside it. */
typedef const KlExpr *(*KlExprRule) (KlPool *pool, const KlExpr *part, gconstpointer data);
/* The same pointer where nothing changes. Keeps NULL. */
const KlExpr *kl_expr_rewrite (KlPool *pool, const KlExpr *expr, KlExprRule rule, gconstpointer data);
/* Puts @replacements[i] for each variable i at once, where that is not NULL. */
const KlExpr *kl_expr_bind (KlPool *pool, const KlExpr *expr, const KlExpr *const *replacements);

gboolean kl_expr_is (const KlExpr *expr, double number);
gboolean kl_expr_equal (const KlExpr *a, const KlExpr *b);
gboolean kl_expr_contains (const KlExpr *expr, const KlExpr *part);
/* "sin" for KL_EXPR_SIN and so on; NULL for what is not a function. */
const char *kl_expr_kind_get_name (KlExprKind kind);

static inline KlMask
kl_relation_get_variables (KlRelation relation)
{
  return relation.left->variables | relation.right->variables;
}

static inline gboolean
kl_expr_is_sum (const KlExpr *expr)
{
  return expr->kind == KL_EXPR_ADD || expr->kind == KL_EXPR_SUBTRACT;
}
