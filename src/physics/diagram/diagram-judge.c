/* Arrows are first paired with the forces that they show rightly, as many as can be. A slanting force that is
 * left may be shown by its two components. Each arrow that is still left is then explained: as an attempt at
 * a force that has no arrow, as a force over again, or as no force at all. */
#include "physics/diagram/diagram-judge.h"

#include "physics/diagram/diagram-sizes.h"

#define ALWAYS_NEAR (4 * KL_DEGREE)
#define NEAR (15 * KL_DEGREE)
#define ROUGHLY_NEAR (40 * KL_DEGREE)
#define NO_ARROW (-1)

typedef struct
{
  const KlDiagramBody *body;
  const KlArrows *arrows;
  KlDiagramVerdict verdict;
  int shown_by[KL_MAX_BODY_FORCES];      /* an arrow, or NO_ARROW */
  gboolean is_tried[KL_MAX_BODY_FORCES]; /* a wrong arrow is meant for it */
  gboolean is_in_parts[KL_MAX_BODY_FORCES];
} Judge;

/* On a gentle slope the vertical is near the normal too, so an arrow must be no nearer to another axis. */
static gboolean
points (const KlDiagramBody *body, double drawn, double direction)
{
  double gap = kl_angle_between (drawn, direction);

  for (int i = 0; i < 8 && gap > ALWAYS_NEAR; i++)
    {
      double axis = (i < 4 ? 0 : kl_diagram_body_get_line (body)) + i * G_PI_2;

      if (kl_angle_between (axis, direction) > ALWAYS_NEAR && kl_angle_between (drawn, axis) < gap)
        return FALSE;
    }
  return gap <= NEAR;
}

static double
get_direction (const Judge *judge, int force)
{
  return judge->body->forces.forces[force].direction;
}

static gboolean
points_with (const Judge *judge, const KlArrow *arrow, int force)
{
  const KlForceRule *rule = &judge->body->rules[force];
  double direction = get_direction (judge, force);

  if (rule->is_estimated)
    return kl_angle_between (arrow->direction, direction) <= ROUGHLY_NEAR;
  return points (judge->body, arrow->direction, direction)
         || (rule->is_either_way && points (judge->body, arrow->direction, direction + G_PI));
}

static gboolean
is_named (const Judge *judge, const KlArrow *arrow, int force)
{
  const KlForceRule *rule = &judge->body->rules[force];

  return arrow->kind == rule->kind || (rule->also_called >> arrow->kind & 1) != 0;
}

static gboolean
is_free (const Judge *judge, int arrow)
{
  return judge->arrows->of[arrow].is_placed && judge->verdict.forces[arrow] == KL_NO_FORCE;
}

static void
pair_exactly (Judge *judge, int index)
{
  const KlArrow *arrow = &judge->arrows->of[index];

  for (int i = 0; i < judge->body->forces.n_forces && is_free (judge, index); i++)
    if (judge->shown_by[i] == NO_ARROW && judge->body->rules[i].kind == arrow->kind
        && !judge->body->rules[i].is_optional && !judge->body->rules[i].is_estimated
        && points_with (judge, arrow, i))
      {
        judge->verdict.forces[index] = i;
        judge->shown_by[i] = index;
      }
}

/* Takes an arrow from another force where that one can have a second. @visited has a bit for each arrow. */
static gboolean
pair (Judge *judge, int force, guint *visited)
{
  for (int takes = FALSE; takes <= TRUE; takes++)
    for (int i = 0; i < judge->arrows->count; i++)
      {
        const KlArrow *arrow = &judge->arrows->of[i];

        if (!arrow->is_placed || (*visited >> i & 1) != 0 || is_free (judge, i) == takes
            || !is_named (judge, arrow, force) || !points_with (judge, arrow, force))
          continue;
        *visited |= 1u << i;
        if (takes && !pair (judge, judge->verdict.forces[i], visited))
          continue;
        judge->verdict.forces[i] = force;
        judge->shown_by[force] = i;
        return TRUE;
      }
  return FALSE;
}

/* Whether @arrow lies as the component of a slanting @force does, along the body's line or across it. */
static gboolean
is_component (const Judge *judge, const KlArrow *arrow, int force, gboolean is_across)
{
  double axis = kl_diagram_body_get_line (judge->body) + is_across * G_PI_2,
         slant = get_direction (judge, force) - axis;

  return fabs (sin (2 * slant)) > 1e-6
         && points (judge->body, arrow->direction, cos (slant) > 0 ? axis : axis + G_PI);
}

static gboolean
is_either_component (const Judge *judge, const KlArrow *arrow, int force)
{
  return is_component (judge, arrow, force, FALSE) || is_component (judge, arrow, force, TRUE);
}

/* One arrow that is called a component is right so far. One with the force's own name needs its fellow. */
static void
pair_components (Judge *judge, int force)
{
  int parts[2] = { NO_ARROW, NO_ARROW };

  for (int i = judge->arrows->count - 1; i >= 0; i--)
    for (int is_across = FALSE; is_across <= TRUE; is_across++)
      {
        const KlArrow *arrow = &judge->arrows->of[i];

        if (is_free (judge, i) && (arrow->kind == KL_ARROW_COMPONENT || is_named (judge, arrow, force))
            && is_component (judge, arrow, force, is_across))
          parts[is_across] = i;
      }
  judge->is_in_parts[force] = parts[0] != NO_ARROW && parts[1] != NO_ARROW;
  for (int i = 0; i < 2; i++)
    if (parts[i] != NO_ARROW
        && (judge->is_in_parts[force] || judge->arrows->of[parts[i]].kind == KL_ARROW_COMPONENT))
      judge->verdict.forces[parts[i]] = force;
}

static gboolean
is_shown (const Judge *judge, int force)
{
  return judge->shown_by[force] != NO_ARROW || judge->is_in_parts[force];
}

/* The nearest force with no arrow that @arrow could be meant for: one of its very kind, or else any that may
 * be called so. */
static int
find_intended (const Judge *judge, const KlArrow *arrow, gboolean is_of_its_kind)
{
  int best = KL_NO_FORCE;

  for (int i = 0; i < judge->body->forces.n_forces; i++)
    if (!is_shown (judge, i) && !judge->is_tried[i]
        && (is_of_its_kind ? judge->body->rules[i].kind == arrow->kind : is_named (judge, arrow, i))
        && (best == KL_NO_FORCE
            || kl_angle_between (arrow->direction, get_direction (judge, i))
                   < kl_angle_between (arrow->direction, get_direction (judge, best))))
      best = i;
  return best;
}

/* An arrow that was right stays right when its force is drawn again under another name, unless a force of its
 * own kind is still to be drawn. */
static void
keep_first (Judge *judge, int force)
{
  int later = judge->shown_by[force];

  for (int i = 0; i < later; i++)
    if (is_free (judge, i) && judge->verdict.faults[i] == KL_FAULT_NONE
        && is_named (judge, &judge->arrows->of[i], force) && points_with (judge, &judge->arrows->of[i], force)
        && find_intended (judge, &judge->arrows->of[i], TRUE) == KL_NO_FORCE)
      {
        judge->verdict.forces[later] = KL_NO_FORCE;
        judge->verdict.faults[later] = KL_FAULT_TWICE;
        judge->verdict.forces[i] = force;
        judge->shown_by[force] = i;
        return;
      }
}

static KlDiagramFault
explain_friction (const KlDiagramBody *body, int force)
{
  if (body->forces.forces[force].by != KL_OUTSIDE)
    return KL_FAULT_STACKED_WAY;
  return body->contact == KL_CONTACT_DRIVING   ? KL_FAULT_DRIVING_WAY
         : body->contact == KL_CONTACT_HOLDING ? KL_FAULT_HOLDING_WAY
                                               : KL_FAULT_SLIDING_WAY;
}

static KlDiagramFault
explain_direction (Judge *judge, const KlArrow *arrow, int force)
{
  const KlDiagramBody *body = judge->body;
  gboolean is_opposite = points (body, arrow->direction, get_direction (judge, force) + G_PI);

  judge->is_tried[force] = TRUE;
  if (body->forces.forces[force].kind == KL_FORCE_CONTACT)
    return KL_FAULT_JOINT_WAY;
  switch (body->rules[force].kind)
    {
    case KL_ARROW_WEIGHT:
      return is_either_component (judge, arrow, force) ? KL_FAULT_WEIGHT_TILTED : KL_FAULT_WEIGHT_WAY;
    case KL_ARROW_NORMAL:
      return is_opposite                               ? KL_FAULT_NORMAL_PULLS
             : points (body, arrow->direction, G_PI_2) ? KL_FAULT_NORMAL_VERTICAL
                                                       : KL_FAULT_NORMAL_TILTED;
    case KL_ARROW_FRICTION:
      return is_opposite ? explain_friction (body, force) : KL_FAULT_FRICTION_TILTED;
    case KL_ARROW_TENSION:
      if (arrow->kind != KL_ARROW_TENSION && (body->rules[force].also_called & KL_ARROW_BIT (NORMAL)) != 0)
        return KL_FAULT_JOINT_WAY;
      return is_opposite ? KL_FAULT_STRING_PUSHES : KL_FAULT_STRING_TILTED;
    case KL_ARROW_SPRING:
      return KL_FAULT_SPRING_WAY;
    case KL_ARROW_DRAG:
      return KL_FAULT_DRAG_WAY;
    default:
      return KL_FAULT_APPLIED_WAY;
    }
}

/* Where @arrow repeats a force that has an arrow already, in whole or in part, or is its third-law partner.
 */
static KlDiagramFault
explain_repeat (const Judge *judge, const KlArrow *arrow)
{
  const KlDiagramBody *body = judge->body;

  for (int i = 0; i < body->forces.n_forces; i++)
    {
      gboolean is_alike =
          arrow->kind == body->rules[i].kind
          || (judge->shown_by[i] != NO_ARROW && judge->arrows->of[judge->shown_by[i]].kind == arrow->kind);

      if (!is_shown (judge, i) || (!is_alike && arrow->kind != KL_ARROW_COMPONENT))
        continue;
      if (is_either_component (judge, arrow, i))
        return judge->is_in_parts[i] ? KL_FAULT_TWICE : KL_FAULT_BESIDE_ITS_FORCE;
      if (is_alike && points (body, arrow->direction, get_direction (judge, i)))
        return arrow->kind == KL_ARROW_WEIGHT && body->has_company ? KL_FAULT_OTHERS_WEIGHT : KL_FAULT_TWICE;
      if (is_alike && points (body, arrow->direction, get_direction (judge, i) + G_PI))
        return KL_FAULT_PARTNER;
    }
  return KL_FAULT_NONE;
}

static gboolean
has_kind (const KlDiagramBody *body, KlArrowKind kind)
{
  for (int i = 0; i < body->forces.n_forces; i++)
    if (body->rules[i].kind == kind)
      return TRUE;
  return FALSE;
}

static KlDiagramFault
explain_push (const Judge *judge, const KlArrow *arrow)
{
  const KlDiagramBody *body = judge->body;

  if (body->is_other_one_pulled)
    return KL_FAULT_OTHERS_PULL;
  if (has_kind (body, KL_ARROW_WEIGHT) && is_component (judge, arrow, 0, FALSE))
    return KL_FAULT_DOWNHILL_FORCE;
  if (body->forces.lies_on_surface && points (body, arrow->direction, body->forces.heading - G_PI_2))
    return KL_FAULT_EXERTED;
  return body->is_moving ? KL_FAULT_NO_AGENT_MOVING : KL_FAULT_NO_AGENT;
}

/* For an arrow with nothing behind it. */
static KlDiagramFault
explain_extra (const Judge *judge, const KlArrow *arrow)
{
  const KlDiagramBody *body = judge->body;

  if (arrow->kind == KL_ARROW_APPLIED)
    return explain_push (judge, arrow);
  if (arrow->kind == KL_ARROW_WEIGHT && body->has_company)
    return KL_FAULT_OTHERS_WEIGHT;
  if (has_kind (body, arrow->kind))
    return KL_FAULT_TWICE;
  switch (arrow->kind)
    {
    case KL_ARROW_WEIGHT:
      return KL_FAULT_NO_WEIGHT;
    case KL_ARROW_NORMAL:
      return KL_FAULT_NO_SURFACE;
    case KL_ARROW_FRICTION:
      return body->contact == KL_CONTACT_NONE     ? KL_FAULT_NO_SURFACE
             : body->contact == KL_CONTACT_SMOOTH ? KL_FAULT_SMOOTH
                                                  : KL_FAULT_NOTHING_TO_HOLD;
    case KL_ARROW_TENSION:
      return KL_FAULT_NO_STRING;
    case KL_ARROW_SPRING:
      return KL_FAULT_NO_SPRING;
    case KL_ARROW_DRAG:
      return KL_FAULT_NO_DRAG;
    default:
      return KL_FAULT_NO_COMPONENT;
    }
}

static KlDiagramFault
explain (Judge *judge, const KlArrow *arrow)
{
  static const KlDiagramFault never_right[KL_N_ARROW_KINDS] = {
    [KL_ARROW_MOTION] = KL_FAULT_MOTION, [KL_ARROW_MA] = KL_FAULT_MA, [KL_ARROW_EXERTED] = KL_FAULT_EXERTED
  };
  int force = find_intended (judge, arrow, TRUE);
  KlDiagramFault fault = never_right[arrow->kind] ?: explain_repeat (judge, arrow);

  /* With two strings, the second arrow may well be the second string drawn wrongly. */
  if (force != KL_NO_FORCE && fault != KL_FAULT_TWICE)
    return explain_direction (judge, arrow, force);
  if (fault != KL_FAULT_NONE)
    return fault;
  for (int i = 0; i < judge->body->forces.n_forces; i++)
    if (arrow->kind != KL_ARROW_WEIGHT && arrow->kind != KL_ARROW_FRICTION && !is_shown (judge, i)
        && !judge->is_tried[i] && points_with (judge, arrow, i))
      {
        judge->is_tried[i] = TRUE;
        return KL_FAULT_KIND;
      }

  /* Almost any force may be called a push or a pull, so that is first tried as a force too many. */
  fault = explain_extra (judge, arrow);
  force = find_intended (judge, arrow, FALSE);
  if (force == KL_NO_FORCE || fault == KL_FAULT_DOWNHILL_FORCE || fault == KL_FAULT_EXERTED)
    return fault;
  return explain_direction (judge, arrow, force);
}

/* Where each of several forces is optional, a body at rest still needs something to balance a pull. */
static gboolean
lacks_balance (const Judge *judge)
{
  const KlBodyForces *list = &judge->body->forces;
  gboolean has_choice = FALSE;
  double least = 0, most = 0;

  for (int i = 0; i < list->n_forces; i++)
    {
      int arrow = judge->shown_by[i];
      double along = cos (get_direction (judge, i) - list->heading);

      has_choice |= judge->body->rules[i].is_optional;
      if (arrow != NO_ARROW
          && kl_angle_between (judge->arrows->of[arrow].direction, get_direction (judge, i)) > G_PI_2)
        along = -along;
      least = is_shown (judge, i) ? fmin (least, along) : least;
      most = is_shown (judge, i) ? fmax (most, along) : most;
    }
  return has_choice && !judge->body->is_moving && (least < -0.01) != (most > 0.01);
}

KlDiagramVerdict
kl_diagram_judge (const KlDiagramBody *body, const KlArrows *arrows)
{
  Judge judge = { body, arrows };
  KlDiagramVerdict *verdict = &judge.verdict;
  int n_forces = body->forces.n_forces, n_placed = 0;

  for (int i = 0; i < KL_MAX_ARROWS; i++)
    verdict->forces[i] = KL_NO_FORCE;
  for (int i = 0; i < KL_MAX_BODY_FORCES; i++)
    judge.shown_by[i] = NO_ARROW;
  /* Where two arrows would do for a force, the one of its very kind is meant. */
  for (int i = 0; i < arrows->count; i++)
    pair_exactly (&judge, i);
  for (int is_optional = FALSE; is_optional <= TRUE; is_optional++)
    for (int i = 0; i < n_forces; i++)
      if (body->rules[i].is_optional == is_optional && !is_shown (&judge, i))
        pair (&judge, i, &(guint){ 0 });
  for (int i = 0; i < n_forces; i++)
    if (!is_shown (&judge, i))
      pair_components (&judge, i);
  for (int i = 0; i < n_forces; i++)
    keep_first (&judge, i);
  for (int i = 0; i < arrows->count; i++)
    {
      if (verdict->faults[i] == KL_FAULT_NONE && is_free (&judge, i))
        verdict->faults[i] = explain (&judge, &arrows->of[i]);
      verdict->n_wrong += verdict->faults[i] != KL_FAULT_NONE;
      n_placed += arrows->of[i].is_placed;
    }
  for (int i = 0; i < n_forces; i++)
    verdict->n_missing += !is_shown (&judge, i) && !judge.is_tried[i] && !body->rules[i].is_optional;
  if (verdict->n_wrong == 0 && verdict->n_missing == 0)
    verdict->n_missing = lacks_balance (&judge);
  if (verdict->n_wrong == 0 && verdict->n_missing == 0 && n_placed == arrows->count)
    {
      verdict->size_fault = kl_diagram_judge_sizes (body, arrows);
      verdict->lacks_sizes = verdict->size_fault == KL_FAULT_NONE && kl_diagram_lacks_sizes (body, arrows);
      verdict->is_right = verdict->size_fault == KL_FAULT_NONE && !verdict->lacks_sizes;
    }
  return *verdict;
}
