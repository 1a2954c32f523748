#include "physics/tutor/assertion.h"

KlSpan
kl_expr_get_span (const KlExpr *tree)
{
  KlSpan span = { tree->start, tree->end };
  const KlExpr *parts[] = { tree->a, tree->b };

  for (guint i = 0; tree->end == 0 && i < G_N_ELEMENTS (parts); i++)
    {
      KlSpan inner = parts[i] != NULL ? kl_expr_get_span (parts[i]) : (KlSpan){ 0 };

      if (inner.end > 0)
        span = span.end > 0 ? (KlSpan){ MIN (span.start, inner.start), MAX (span.end, inner.end) } : inner;
    }
  return span;
}

static KlMath *
write_name (int variable, gconstpointer data)
{
  const KlLineName *name = &((const KlAssertion *) data)->names[variable];

  return strchr (name->typed, ' ') != NULL ? kl_math_row (kl_math_text (name->typed))
                                           : kl_math_symbol (name->symbol);
}

/* The degree that a bare angle was given is not shown, unless the angle is one number. */
static const KlExpr *
hide_degree (KlPool *pool, const KlExpr *tree)
{
  if (tree == NULL || tree->a == NULL)
    return tree;
  if (tree->kind == KL_EXPR_MULTIPLY && tree->b->kind == KL_EXPR_DEGREES)
    return hide_degree (pool, tree->a);
  return kl_expr_place (
      pool,
      kl_expr_new (pool, tree->kind, hide_degree (pool, tree->a), hide_degree (pool, tree->b), tree->number),
      tree->start, tree->end);
}

void
kl_assertion_write (const KlAssertion *assertion, const guint8 *choice, int side, KlSpan faulty, KlMath *row)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  gboolean is_last = assertion->subject_place == KL_SUBJECT_LAST,
           is_unsaid = assertion->subject_place == KL_SUBJECT_UNSAID;

  for (int n = assertion->subject_place >= KL_SUBJECT_ABOVE; n < assertion->n_sides; n++)
    {
      int i = is_last ? (n + 1) % assertion->n_sides : n;
      gboolean is_whole = i == side && faulty.end == 0;
      KlMath *math =
          kl_expr_write_with_fault (hide_degree (pool, assertion->sides[i].readings[choice[i]].shown),
                                    i == side ? faulty : (KlSpan){ 0 }, write_name, assertion);

      math->flags |= is_whole ? KL_MATH_FAULTY : KL_MATH_PLAIN;
      if (n > is_unsaid)
        {
          math = kl_math_row (kl_math_text (kl_relation_kind_get_sign (assertion->sides[i].sign)), math);
          math->flags = KL_MATH_MAY_BREAK;
        }
      kl_math_append (row, math);
    }
  if (assertion->last_words != NULL)
    kl_math_append (row, kl_math_text (assertion->last_words));
}

int
kl_assertion_find_result (const KlAssertion *assertion, const guint8 *choice)
{
  int last = assertion->n_sides - 1;

  return assertion->sides[last].sign == KL_RELATION_EQUAL
                 && kl_expr_get_names (assertion->sides[last].readings[choice[last]].tree) == 0
             ? last
             : -1;
}

gboolean
kl_assertion_is_plain (const KlAssertion *assertion)
{
  for (int i = 1; i < assertion->n_sides; i++)
    if (!assertion->sides[i].readings[0].is_plain)
      return FALSE;
  return assertion->subject != KL_NO_SUBJECT;
}
