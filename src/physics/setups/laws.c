#include "physics/setups/laws.h"

/* A sum as a teacher writes it: what drives, then friction, then what holds back. */
typedef enum
{
  FORWARD,
  SIGNED,
  BACKWARD,
  N_PLACES
} Place;

typedef struct
{
  GString *terms[N_PLACES];
} Sum;

static void
sum_init (Sum *sum)
{
  for (Place place = FORWARD; place < N_PLACES; place++)
    sum->terms[place] = g_string_new (NULL);
}

static void
sum_clear (Sum *sum)
{
  for (Place place = FORWARD; place < N_PLACES; place++)
    g_string_free (sum->terms[place], TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sum, sum_clear)

/* Takes @term. */
static void
add_term (Sum *sum, Place place, char *term)
{
  g_string_append_printf (sum->terms[place], " %c %s", place == BACKWARD ? '-' : '+', term);
  g_free (term);
}

static Place
get_place (int sense)
{
  return sense > 0 ? FORWARD : BACKWARD;
}

static char *
dup_sum (const Sum *sum)
{
  g_autofree char *all =
      g_strconcat (sum->terms[FORWARD]->str, sum->terms[SIGNED]->str, sum->terms[BACKWARD]->str, NULL);

  return all[0] == '\0' ? g_strdup ("0") : g_strconcat (all[1] == '-' ? "-" : "", all + strlen (" + "), NULL);
}

/* "forward = backward" */
static char *
dup_balance (Sum *sum)
{
  g_auto (Sum) other = { 0 };

  sum_init (&other);
  g_string_assign (other.terms[FORWARD], sum->terms[BACKWARD]->str);
  g_string_replace (other.terms[FORWARD], " - ", " + ", 0);
  g_string_truncate (sum->terms[BACKWARD], 0);

  g_autofree char *left = dup_sum (sum), *right = dup_sum (&other);
  return g_strconcat (left, " = ", right, NULL);
}

static gboolean
has_body (guint bodies, int body)
{
  return body != KL_OUTSIDE && (bodies >> body & 1) != 0;
}

static int
get_first (guint bodies)
{
  return g_bit_nth_lsf (bodies, -1);
}

static const KlSetupSurface *
get_surface (const KlSetup *setup, int body)
{
  int index = kl_setup_find_surface (setup, body);

  return index >= 0 ? &setup->surfaces[index] : NULL;
}

static char *
dup_mass (const KlSetup *setup, guint bodies)
{
  g_autoptr (GString) sum = g_string_new (NULL);

  for (int body = 0; body < setup->n_bodies; body++)
    if (has_body (bodies, body))
      g_string_append_printf (sum, "%s%s", sum->len > 0 ? " + " : "", setup->bodies[body].mass);
  return g_strdup_printf ((bodies & (bodies - 1)) != 0 ? "(%s)" : "%s", sum->str);
}

/* Beside m·a it is m·g, so that the mass can cancel. */
static char *
dup_weight (KlSetupLaw law, guint bodies)
{
  g_assert (law.setup != NULL);

  const KlSetupBody *first = &law.setup->bodies[get_first (bodies)];
  g_autofree char *mass = dup_mass (law.setup, bodies);

  return first->weight != NULL && (law.kind != KL_LAW_SECOND || first->acceleration == NULL)
             ? g_strdup (first->weight)
             : g_strconcat (mass, "*g", NULL);
}

/* The way that the bodies slide or are about to, where friction is written as μ N; otherwise 0. */
static int
get_way (KlFrictionForm form)
{
  return form == KL_FRICTION_SLIDING_UP || form == KL_FRICTION_VERGE_UP       ? 1
         : form == KL_FRICTION_SLIDING_DOWN || form == KL_FRICTION_VERGE_DOWN ? -1
                                                                              : 0;
}

/* NULL where the law has no μ N under @body. */
static char *
dup_coefficient (KlSetupLaw law, int body)
{
  const KlSetupSurface *surface = get_surface (law.setup, body);

  if (surface == NULL || get_way (law.friction) == 0)
    return NULL;
  return g_strjoin ("*", law.friction >= KL_FRICTION_VERGE_UP ? surface->mu_s : surface->mu_k, surface->share,
                    NULL);
}

static void
add_force_along (Sum *sum, KlSetupLaw law, const KlSetupForce *force)
{
  int sense = has_body (law.bodies, force->on) ? force->sense : -force->sense;
  g_autofree char *mu = dup_coefficient (law, force->on);
  char *term;

  if (force->angle == NULL)
    term = g_strjoin ("*", force->size, force->stretch, NULL);
  else if (mu == NULL)
    term = g_strdup_printf ("%s*cos(%s)", force->size, force->angle);
  else
    term = g_strdup_printf ("%s*(cos(%s) %c %s*sin(%s))", force->size, force->angle,
                            sense * get_way (law.friction) > 0 ? '+' : '-', mu, force->angle);
  add_term (sum, get_place (sense), term);
}

/* Of @bodies, which share one line. Any μ N that their weight causes goes with it. */
static void
add_weight_along (Sum *sum, KlSetupLaw law, guint bodies)
{
  const KlSetupBody *first = &law.setup->bodies[get_first (bodies)];
  g_autofree char *weight = dup_weight (law, bodies), *mu = dup_coefficient (law, get_first (bodies));
  int sense = first->descends ? 1 : -1, way = get_way (law.friction);

  if (first->slope == NULL)
    {
      if (mu != NULL)
        add_term (sum, get_place (-way), g_strconcat (mu, "*", weight, NULL));
    }
  else if (g_str_equal (first->slope, KL_UPRIGHT))
    add_term (sum, get_place (sense), g_steal_pointer (&weight));
  else if (mu == NULL)
    add_term (sum, get_place (sense), g_strdup_printf ("%s*sin(%s)", weight, first->slope));
  else
    add_term (sum, get_place (sense),
              g_strdup_printf ("%s*(sin(%s) %c %s*cos(%s))", weight, first->slope,
                               sense * way < 0 ? '+' : '-', mu, first->slope));
}

static guint
get_bodies_in_line (KlSetupLaw law, int body)
{
  guint found = 0;

  for (int other = 0; other < law.setup->n_bodies; other++)
    if (has_body (law.bodies, other)
        && g_strcmp0 (law.setup->bodies[other].slope, law.setup->bodies[body].slope) == 0)
      found |= 1u << other;
  return found;
}

static void
add_named_friction (Sum *sum, KlSetupLaw law)
{
  const char *last = NULL;

  for (const KlSetupSurface *surface = law.setup->surfaces;
       surface < law.setup->surfaces + law.setup->n_surfaces; surface++)
    {
      gboolean is_own = has_body (law.bodies, surface->body);

      if (is_own == has_body (law.bodies, surface->under) || g_strcmp0 (last, surface->friction) == 0)
        continue;
      add_term (sum, is_own != surface->counts_backward ? SIGNED : BACKWARD, g_strdup (surface->friction));
      last = surface->friction;
    }
}

static char *
dup_along (KlSetupLaw law)
{
  const KlSetup *setup = law.setup;
  const KlSetupBody *first = &setup->bodies[get_first (law.bodies)];
  g_auto (Sum) sum = { 0 };

  sum_init (&sum);
  for (const KlSetupForce *force = setup->forces; force < setup->forces + setup->n_forces; force++)
    if (has_body (law.bodies, force->on) != has_body (law.bodies, force->by))
      add_force_along (&sum, law, force);
  if (law.friction == KL_FRICTION_NAMED)
    add_named_friction (&sum, law);
  for (guint rest = law.bodies; rest != 0; rest &= ~get_bodies_in_line (law, get_first (rest)))
    add_weight_along (&sum, law, get_bodies_in_line (law, get_first (rest)));

  if (law.kind == KL_LAW_SECOND && first->acceleration == NULL)
    return dup_balance (&sum);

  g_autofree char *mass = dup_mass (setup, law.bodies), *right = dup_sum (&sum);
  return law.kind == KL_LAW_NET ? g_strconcat (first->net, " = ", right, NULL)
                                : g_strconcat (mass, "*", first->acceleration, " = ", right, NULL);
}

static char *
dup_across (KlSetupLaw law)
{
  const KlSetup *setup = law.setup;
  const KlSetupBody *first = &setup->bodies[get_first (law.bodies)];
  const KlSetupSurface *own = get_surface (setup, get_first (law.bodies));
  /* The normal force is the sum of what presses down; any other sum counts upward. */
  int up = own != NULL ? -1 : 1;
  g_autofree char *weight = dup_weight (law, law.bodies);
  g_auto (Sum) sum = { 0 };

  sum_init (&sum);
  if (!first->is_free)
    add_term (&sum, get_place (-up),
              first->slope == NULL ? g_strdup (weight)
                                   : g_strdup_printf ("%s*cos(%s)", weight, first->slope));
  for (const KlSetupSurface *surface = setup->surfaces; surface < setup->surfaces + setup->n_surfaces;
       surface++)
    if (has_body (law.bodies, surface->under) && !has_body (law.bodies, surface->body))
      add_term (&sum, get_place (-up), g_strdup (surface->normal));
  for (const KlSetupForce *force = setup->forces; force < setup->forces + setup->n_forces; force++)
    if (has_body (law.bodies, force->on) && force->angle != NULL)
      add_term (&sum, get_place (up), g_strdup_printf ("%s*sin(%s)", force->size, force->angle));

  if (own == NULL && first->net_across == NULL)
    return dup_balance (&sum);

  g_autofree char *right = dup_sum (&sum);
  return g_strconcat (own != NULL ? own->normal : first->net_across, " = ", right, NULL);
}

static char *
dup_friction (KlSetupLaw law)
{
  const KlSetupSurface *surface = get_surface (law.setup, get_first (law.bodies));
  g_autofree char *mu = dup_coefficient (law, surface->body);

  if (mu == NULL)
    return g_strconcat (surface->friction, " = 0", NULL);
  return g_strdup_printf ("%s = %s%s*%s", surface->friction,
                          (get_way (law.friction) > 0) != surface->counts_backward ? "-" : "", mu,
                          surface->normal);
}

char *
kl_setup_law_dup_text (KlSetupLaw law)
{
  return law.kind == KL_LAW_FRICTION ? dup_friction (law)
         : law.kind == KL_LAW_ACROSS ? dup_across (law)
                                     : dup_along (law);
}
