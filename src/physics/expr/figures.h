/* The significant figures of a value or a calculation, by the rules that textbooks teach. */
#pragma once

#include "physics/expr/typed-number.h"
#include "physics/units/conversion.h"

typedef struct
{
  char *working; /* "4.56 m × 1.4 m = 6.384 m²" */
  char *rule;    /* translated */
} KlFiguresStep;

typedef struct
{
  GArray *numbers; /* KlTypedNumber */
  GArray *steps;   /* KlFiguresStep; none for a lone value */
  int figures;     /* of the result; 0 where it is exact, or has cancelled to nothing */
  int doubtful;    /* how many more a lone value may have */
  int place;       /* the power of ten of its last significant digit, in @unit */
  gboolean is_exact;
  KlUnit unit;   /* that suits what was typed: cm² for a product of centimetres */
  char *rounded; /* with that unit, and with no doubtful zeros */
} KlFigures;

/* Reads @text as kl_quantity_read_tree () does. @target only settles words such as lb. It and @notes may be
 * NULL. */
KlFigures *kl_figures_new (const char *text, const char *target, GPtrArray *notes, GError **error);
void kl_figures_free (KlFigures *figures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlFigures, kl_figures_free)

/* The result in the unit of @conversion, which is of the same text. */
char *kl_figures_dup_converted (const KlFigures *figures, const KlConversion *conversion);
/* The translated sentences that lead to the result. */
GPtrArray *kl_figures_new_rules (const KlFigures *figures);
