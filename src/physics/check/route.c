#include "physics/check/route.h"

#include <math.h>

/* Longer ways round are rarely taken, and each one is another chance of naming a slip that was not made. */
#define MOST_MOVES 5
#define MOST_UNUSUAL_MOVES 3
#define MOST_DETOUR 1
#define MOST_ROUTES 8

typedef struct
{
  KlPool *pool;
  const KlModel *model;
  const KlSolution *solution;
  KlValues start;
  const KlRelation *relations;
  KlMask unknowns[KL_MAX_EQUATIONS]; /* 0 for an equation that is of no use */
  GArray *routes;
  guint limit;
  int equations[MOST_MOVES], quantities[MOST_MOVES]; /* the plan so far, from the target backwards */
} Search;

/* Finds which root of the move's equation the solution took. */
static gboolean
bind_move (Search *search, KlMove *move, const KlValues *known)
{
  gboolean is_angle = search->model->quantities[move->quantity].kind == KL_KIND_ANGLE;
  KlRoots roots;

  move->value = search->solution->values.of[move->quantity].value;
  move->other_root = NAN;
  if (!kl_move_isolate (move, search->pool, known, &roots))
    return FALSE;
  for (guint i = 0; i < roots.n_roots; i++)
    {
      KlEstimate root = roots.roots[i].estimate;

      if (fabs (root.value - move->value) > 1e-7 * fabs (move->value) + 16 * root.error)
        move->other_root = is_angle ? NAN : root.value;
      else if (move->formula == NULL)
        move->formula = roots.roots[i].formula;
    }
  return move->formula != NULL;
}

static void
learn (const Search *search, KlValues *known, int quantity)
{
  known->of[quantity] = search->solution->values.of[quantity];
  known->known |= KL_BIT (quantity);
}

static void
add_solver_route (Search *search, KlMask targets)
{
  const KlSolution *solution = search->solution;
  KlRoute route = { search->start };
  KlValues known = search->start;
  KlMask needed = targets;

  for (int i = solution->n_steps - 1; i >= 0; i--)
    if (kl_mask_has (needed, solution->steps[i].quantity))
      needed |= solution->steps[i].inputs;
  for (const KlStep *step = solution->steps; step < solution->steps + solution->n_steps; step++)
    {
      KlMove move = { step->relation, step->partner != NULL ? step->partner_relation : (KlRelation){ 0 },
                      step->eliminated, step->quantity, step->root.formula };

      if (!kl_mask_has (needed, step->quantity))
        continue;
      /* Several laws at once are nobody's route, so a slip starts after them. */
      if (step->group != NULL)
        {
          learn (search, &known, step->quantity);
          learn (search, &route.start, step->quantity);
          continue;
        }
      bind_move (search, &move, &known);
      route.moves[route.n_moves++] = move;
      learn (search, &known, step->quantity);
    }
  g_array_append_val (search->routes, route);
}

/* Puts the plan in an order that can be worked, unless it goes round in a circle. */
static void
add_plan (Search *search, int n_planned)
{
  KlRoute route = { search->start };
  KlValues known = search->start;

  for (int round = 0; round < n_planned; round++)
    for (int i = n_planned - 1; i >= 0; i--)
      {
        KlMove move = { search->relations[search->equations[i]], .eliminated = KL_NO_QUANTITY,
                        .quantity = search->quantities[i] };

        if ((search->unknowns[search->equations[i]] & ~known.known) != KL_BIT (move.quantity))
          continue;
        if (!bind_move (search, &move, &known))
          return;
        route.moves[route.n_moves++] = move;
        learn (search, &known, move.quantity);
      }
  if (route.n_moves == n_planned)
    g_array_append_val (search->routes, route);
}

/* Every plan of exactly @length moves that finds what is still @pending. */
static void
plan (Search *search, KlMask pending, KlMask planned, int length)
{
  int n_planned = kl_mask_count (planned);

  if (pending == 0 && n_planned == length)
    add_plan (search, n_planned);
  if (pending == 0 || n_planned + kl_mask_count (pending) > length)
    return;

  int quantity = kl_mask_first (pending);
  for (int i = 0; i < search->model->n_equations && search->routes->len < search->limit; i++)
    {
      KlMask done = planned | KL_BIT (quantity);

      if (!kl_mask_has (search->unknowns[i], quantity))
        continue;
      search->equations[n_planned] = i;
      search->quantities[n_planned] = quantity;
      plan (search, (pending | search->unknowns[i]) & ~done, done, length);
    }
}

static void
list_usable_equations (Search *search, KlEquationRole least_natural)
{
  for (int i = 0; i < search->model->n_equations; i++)
    {
      const KlEquation *equation = &search->model->equations[i];

      search->unknowns[i] = 0;
      if (equation->role > least_natural || !kl_equation_is_in_force (equation, search->solution->tags))
        continue;

      const KlExpr *left = kl_expr_drop_zeros (search->pool, search->relations[i].left, &search->start);
      const KlExpr *right = kl_expr_drop_zeros (search->pool, search->relations[i].right, &search->start);
      if (left != NULL && right != NULL
          && ((left->variables | right->variables) & ~search->solution->values.known) == 0)
        search->unknowns[i] = (left->variables | right->variables) & ~search->start.known;
    }
}

static gboolean
add_short_routes (Search *search, int target, KlEquationRole least_natural, int longest)
{
  guint first = search->routes->len;

  list_usable_equations (search, least_natural);
  search->limit = first + MOST_ROUTES;
  for (int length = 1; length <= longest; length++)
    {
      plan (search, KL_BIT (target), 0, length);
      if (search->routes->len > first)
        longest = MIN (longest, length + MOST_DETOUR);
    }
  return search->routes->len > first;
}

GArray *
kl_routes_new (KlPool *pool, const KlModel *model, const KlSolution *solution, KlMask targets)
{
  Search search = { pool, model, solution, solution->values,
                    .routes = g_array_new (FALSE, FALSE, sizeof (KlRoute)) };

  for (int i = 0; i < solution->n_steps; i++)
    search.start.known |= solution->steps[i].inputs;
  for (int i = 0; i < solution->n_steps; i++)
    search.start.known &= ~KL_BIT (solution->steps[i].quantity);
  add_solver_route (&search, targets);

  search.relations = kl_model_get_relations (model, solution->axis);
  for (KlMask rest = targets & ~search.start.known; rest != 0; rest &= rest - 1)
    if (!add_short_routes (&search, kl_mask_first (rest), KL_EQUATION_DERIVED, MOST_MOVES))
      add_short_routes (&search, kl_mask_first (rest), KL_EQUATION_LAST_RESORT, MOST_UNUSUAL_MOVES);
  return search.routes;
}
