/* Mathematics as it is written on a board: a tree that can be typeset, or flattened to plain text. */
#pragma once

#include <glib.h>

typedef enum
{
  KL_MATH_ROW,
  KL_MATH_TEXT,     /* upright: numbers, units, function names, operators */
  KL_MATH_SYMBOL,   /* italic, with its subscript after an underscore: "v_0y" */
  KL_MATH_FRACTION, /* two parts */
  KL_MATH_POWER,    /* a base and its exponent */
  KL_MATH_ROOT,
  KL_MATH_BRACKETS,
} KlMathKind;

typedef enum
{
  KL_MATH_PLAIN = 0,
  KL_MATH_RESULT = 1 << 0,
  KL_MATH_STRUCK = 1 << 1,
  KL_MATH_MAY_BREAK = 1 << 2, /* in the outermost row, a new line may start here */
  KL_MATH_FAULTY = 1 << 3,    /* where a learner's line goes wrong */
} KlMathFlags;

typedef struct
{
  KlMathKind kind;
  KlMathFlags flags;
  char *text;
  GPtrArray *parts;
} KlMath;

/* Constructors own the parts they are given. */
KlMath *kl_math_text (const char *text);
KlMath *kl_math_take_text (char *text);
KlMath *kl_math_symbol (const char *symbol);
KlMath *kl_math_new (KlMathKind kind, KlMath *first, ...) G_GNUC_NULL_TERMINATED;
#define kl_math_row(...) kl_math_new (KL_MATH_ROW, __VA_ARGS__, NULL)
void kl_math_append (KlMath *row, KlMath *part);
/* Appends "= @part", where the line may break. */
void kl_math_append_equal (KlMath *row, KlMath *part, KlMathFlags flags);
KlMath *kl_math_copy (const KlMath *math);
void kl_math_free (KlMath *math);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlMath, kl_math_free)

gboolean kl_math_equal (const KlMath *a, const KlMath *b);

static inline const KlMath *
kl_math_get_part (const KlMath *math, guint index)
{
  return g_ptr_array_index (math->parts, index);
}

/* "t = (v0y + √(v0y² + 2 g y0))/g", for terminals and screen readers. */
char *kl_math_to_text (const KlMath *math);
/* "v0y" for "v_0y". */
char *kl_math_flatten_symbol (const char *symbol);
