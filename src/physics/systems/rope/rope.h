/* A rope in a vertical plane, as point masses joined by equal elastic links. y is up, and the anchor starts
 * at the origin.
 *
 * A rope of length L and stiffness k is n links in series, so each has the length L/n and the stiffness n k.
 * A link pulls with n k times its stretch. Shorter than L/n, it is slack and does nothing, unless the rope is
 * a spring. Half of a link's mass sits at each of its ends. Every mass feels its weight and −damping·m·v.
 * Nothing bends stiffly, collides or breaks. */
#pragma once

#include <glib.h>
#include <math.h>

#define KL_ROPE_MAX_LINKS 2000
#define KL_ROPE_MAX_BALLS 8
#define KL_ROPE_NO_NODE (-1)

/* (x, y), with the arithmetic operators. */
typedef double KlVector __attribute__ ((vector_size (2 * sizeof (double)), aligned (sizeof (double))));

static inline double
kl_vector_dot (KlVector a, KlVector b)
{
  return a[0] * b[0] + a[1] * b[1];
}

static inline double
kl_vector_length (KlVector a)
{
  return sqrt (kl_vector_dot (a, a));
}

typedef struct
{
  double length, stiffness; /* of the whole rope, unstretched */
  double ball_mass, rope_mass;
  double g, damping;
  int n_links; /* rounded up, so that equally many lie between the balls */
  int n_balls;
  gboolean pushes;       /* a spring, which never goes slack */
  double angle, stretch; /* of the release, from the downward vertical */
  gboolean is_loaded;    /* it starts stretched by the weight along it, instead of by @stretch */
  double span;      /* above 0, both ends are fixed this far apart, with one ball at rest in the middle */
  double cut_share; /* where a cut falls, from 0 at the anchor to 1 at the far end */
  double cut_time;  /* 0 for never */
} KlRopeDef;

typedef struct
{
  KlRopeDef def;
  int n_links;
  int ball_spacing; /* in links */
  int bob;          /* the node of the last ball */
  double link_length, link_stiffness, link_mass;
  double total_mass;
  double rest_length; /* from the anchor down to the bob at rest */
  double rate;        /* about the angular frequency of a swing, but never 0: the rope's scale of time */
  double faint_force; /* far below any force that matters */
} KlRope;

/* A point mass, and the link from it to the next one. */
typedef struct
{
  KlVector x, v;
  KlVector last_x, last_v; /* one sub-step ago */
  KlVector force;          /* of the link on this node */
  gboolean is_cut;
} KlRopeNode;

typedef struct
{
  int node;        /* or KL_ROPE_NO_NODE */
  KlVector offset; /* from the pointer to the node */
  KlVector aim, smoothed_aim;
} KlRopeHand;

/* Times the rises of a signal through zero. */
typedef struct
{
  double signal;
  double last_rise; /* 0 before the first */
  double period;    /* 0 before the second */
} KlRopeTimer;

typedef struct
{
  KlRopeHand hand;
  double first_energy;
  double lost;                       /* to damping, and in links that were cut while stretched */
  double work;                       /* done by the hand */
  double owed, repaid;               /* what the steps have damped away, and what has been given back */
  double last_substep, next_substep; /* 0 at the start */
  int n_cuts;
  KlRopeTimer swing, bounce;
  KlRopeNode nodes[]; /* one more than there are links */
} KlRopeState;

typedef struct
{
  double kinetic, potential, elastic;
} KlRopeEnergy;

gboolean kl_rope_init (KlRope *rope, const KlRopeDef *def, GError **error);
/* The nodes at rest, with their places and forces. The caller frees them. */
KlRopeNode *kl_rope_new_rest_shape (const KlRope *rope);
gsize kl_rope_get_state_size (const KlRope *rope);
/* @state starts zeroed. */
void kl_rope_start (const KlRope *rope, KlRopeState *state);

static inline gboolean
kl_rope_has_ball (const KlRope *rope, int node)
{
  return node > 0 && node <= rope->bob
         && (node == rope->bob || (rope->def.n_balls > 1 && node % rope->ball_spacing == 0));
}

static inline double
kl_rope_get_mass (const KlRope *rope, int node)
{
  return (node == 0 || node == rope->n_links ? rope->link_mass / 2 : rope->link_mass)
         + (kl_rope_has_ball (rope, node) ? rope->def.ball_mass : 0);
}

static inline gboolean
kl_rope_is_anchor (const KlRope *rope, int node)
{
  return node == 0 || (node == rope->n_links && rope->def.span > 0);
}

/* A driven node keeps the velocity that it is given, whatever pulls on it. */
static inline gboolean
kl_rope_is_driven (const KlRope *rope, const KlRopeState *state, int node)
{
  return kl_rope_is_anchor (rope, node) || node == state->hand.node;
}

/* Sets the force of each link from where its ends are. */
void kl_rope_apply_hooke (const KlRope *rope, KlRopeNode *nodes);
/* Exactly 0 in a slack link, and negative in a squeezed spring. */
double kl_rope_get_tension (const KlRope *rope, const KlRopeNode *nodes, int link);
double kl_rope_get_anchor_tension (const KlRope *rope, const KlRopeNode *nodes);
/* The potential energy is zero at y = 0. */
KlRopeEnergy kl_rope_get_energy (const KlRope *rope, const KlRopeNode *nodes);
double kl_rope_get_total_energy (const KlRope *rope, const KlRopeNode *nodes);
/* The rates at which damping takes energy, and driven nodes put it in. */
void kl_rope_get_powers (const KlRope *rope, const KlRopeState *state, const KlRopeNode *nodes, double *lost,
                         double *work);

/* Whether no link between two nodes is cut. */
gboolean kl_rope_joins (const KlRopeState *state, int node, int other);
int kl_rope_get_link_at (const KlRope *rope, double share);
void kl_rope_cut (const KlRope *rope, KlRopeState *state, int link);
