/* Joins the lines that were put aside into systems, by the unknowns that they share. */
#include "physics/sheet/run.h"

typedef struct
{
  KlSheetRun *run;
  GHashTable *members; /* from the line that stands for a system to its lines, in no order */
} Coupling;

static KlOpenLine *
find_root (KlOpenLine *line)
{
  while (line->parent != NULL)
    line = line->parent;
  return line;
}

static GPtrArray *
get_members (const Coupling *coupling, KlOpenLine *line)
{
  KlOpenLine *root = find_root (line);
  GPtrArray *members = g_hash_table_lookup (coupling->members, root);

  if (members == NULL)
    {
      members = g_ptr_array_new ();
      g_ptr_array_add (members, root);
      root->n_unknowns = root->kind == KL_OPEN_UNKNOWN;
      g_hash_table_insert (coupling->members, root, members);
    }
  return members;
}

/* The smaller joins the larger, which keeps the way to a root short. */
static void
join (const Coupling *coupling, KlOpenLine *a, KlOpenLine *b)
{
  gboolean is_a_larger = get_members (coupling, a)->len >= get_members (coupling, b)->len;
  KlOpenLine *larger = find_root (is_a_larger ? a : b), *smaller = find_root (is_a_larger ? b : a);

  if (larger == smaller)
    return;
  g_ptr_array_extend (get_members (coupling, larger), get_members (coupling, smaller), NULL, NULL);
  g_hash_table_remove (coupling->members, smaller);
  larger->n_unknowns += smaller->n_unknowns;
  smaller->parent = larger;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) (*(KlOpenLine *const *) a)->line->number - (int) (*(KlOpenLine *const *) b)->line->number;
}

static void
settle (const Coupling *coupling, KlOpenLine *line, gboolean only_if_fixed)
{
  GPtrArray *members = get_members (coupling, line);

  g_ptr_array_sort (members, compare_places);
  if (!kl_sheet_run_settle (coupling->run, members, only_if_fixed))
    return;
  for (guint i = 0; i < members->len; i++)
    ((KlOpenLine *) members->pdata[i])->is_settled = TRUE;
}

/* Where @line would make a system too large, those parts that fix their own unknowns are solved first. */
static void
make_room (const Coupling *coupling, const KlOpenLine *line)
{
  g_autoptr (GPtrArray) roots = g_ptr_array_new ();
  guint n_unknowns = 0;

  for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
    {
      KlOpenLine *root = find_root (kl_open_line_get_reference (line, kl_mask_first (rest)).line);

      if (root->is_settled || g_ptr_array_find (roots, root, NULL) || get_members (coupling, root) == NULL)
        continue;
      g_ptr_array_add (roots, root);
      n_unknowns += root->n_unknowns;
    }
  for (guint i = 0; i < roots->len && roots->len > 1 && n_unknowns > KL_MAX_VARIABLES; i++)
    if (((KlOpenLine *) roots->pdata[i])->n_unknowns <= KL_MAX_VARIABLES
        && get_members (coupling, roots->pdata[i])->len > 1)
      settle (coupling, roots->pdata[i], TRUE);
}

static void
put_in_settled (const KlSheetRun *run, KlOpenLine *line)
{
  const KlExpr *constants[KL_MAX_VARIABLES] = { NULL };

  for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
    {
      KlOpenName reference = kl_open_line_get_reference (line, kl_mask_first (rest));
      g_autofree char *name = reference.line->is_settled ? kl_open_name_dup_text (reference) : NULL;
      KlValue value = { .si = NAN };

      if (name == NULL)
        continue;
      kl_sheet_look_up (run->sheet, name, &value, NULL);
      constants[kl_mask_first (rest)] = kl_expr_constant (run->pool, &value, name);
      line->used &= ~KL_BIT (kl_mask_first (rest));
    }
  line->relation = (KlRelation){ kl_expr_bind (run->pool, line->relation.left, constants),
                                 kl_expr_bind (run->pool, line->relation.right, constants) };
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    line->givens[q] = kl_expr_bind (run->pool, line->givens[q], constants);
}

void
kl_sheet_run_solve_systems (KlSheetRun *run)
{
  g_autoptr (GHashTable) members =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Coupling coupling = { run, members };

  for (guint i = 0; i < run->open_lines->len; i++)
    {
      KlOpenLine *line = run->open_lines->pdata[i];

      if (line == NULL)
        continue;
      make_room (&coupling, line);
      put_in_settled (run, line);
      for (KlMask rest = line->used; rest != 0; rest &= rest - 1)
        join (&coupling, line, kl_open_line_get_reference (line, kl_mask_first (rest)).line);
    }
  for (guint i = 0; i < run->open_lines->len; i++)
    if (run->open_lines->pdata[i] != NULL && !((KlOpenLine *) run->open_lines->pdata[i])->is_settled)
      settle (&coupling, run->open_lines->pdata[i], FALSE);
}
