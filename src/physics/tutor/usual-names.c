/* What books and learners write besides a model's own names. A name may have several rows, and then means
 * whichever makes its line true. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"
#include "physics/expr/tidy.h"
#include "physics/tutor/facts.h"

#define MOST_TRIP_STAGES 6

typedef enum
{
  TURNS = 1 << 0,   /* it changes sign with the axis */
  AT_TOP = 1 << 1,  /* only where the top of a flight is given or asked for */
  UPRIGHT = 1 << 2, /* only in a lift */
  NEXT = 1 << 3,    /* it belongs to the stage after the one that # stands for */
} Flags;

typedef struct
{
  const char *models;
  const char *names;   /* with # for each stage of a trip */
  const char *formula; /* in the model's names, with up as positive */
  Flags flags;
} Row;

#define FLIGHT "free-fall projectile"
#define SLIDING "incline pulley blocks"
#define ON_SURFACE SLIDING " grip spring-launch"
#define ONE_BLOCK "incline grip spring-launch"
#define ONE_LINE "kinematics free-fall " SLIDING
#define HUNG "drag spring bungee sag two-ropes"
#define KINETIC "K KE Ek E"
#define POTENTIAL "U PE Ep GPE E"

static const Row rows[] = {
  { ONE_LINE " projectile best-angle varying bungee", "vo", "v0" },
  { ONE_LINE, "v1", "v0" },
  { ONE_LINE, "v2 V", "v" },
  { ONE_LINE " varying", "Δv dv", "v - v0", TURNS },
  { ONE_LINE " varying", "speed", "abs(v)" },
  { "free-fall " SLIDING, "v_avg v_av", "(v0 + v)/2", TURNS },
  { "kinematics varying trip", "v_av", "v_avg" },
  { "kinematics " SLIDING, "a_x", "a" },
  { "kinematics " SLIDING, "x y h L l Δy dy", "dx" },
  { "kinematics varying trip", "d s D", "distance" },
  { "kinematics varying", "xo", "x0" },
  { "varying", "ẋ", "v" },
  { "varying", "ẍ", "a" },
  { "varying", "s", "x" },
  { "varying", "C c", "x0" },
  { "varying", "C c", "v0" },

  { FLIGHT, "a ay", "-g", TURNS },
  { FLIGHT " best-angle", "h H yo", "y0" },
  { FLIGHT, "h H hmax", "y_max" },
  { FLIGHT, "h H Δh hmax", "y_max - y0" },
  { FLIGHT, "h H", "y" },
  { FLIGHT, "h H Δh", "abs(y - y0)" },
  { FLIGHT, "t_up t_rise t_max t_peak t1", "t_apex" },
  { FLIGHT, "t_down t_fall t2", "t - t_apex" },
  { FLIGHT, "T t_total t_flight t_f", "t" },
  { FLIGHT, "t", "t_apex", AT_TOP },
  { FLIGHT, "v vy vf", "0*v0", AT_TOP },
  { FLIGHT, "y yf", "y_max", AT_TOP },
  { FLIGHT, "Δy dy s d", "y_max - y0", AT_TOP | TURNS },
  { "free-fall", "x Δx dx", "dy" },
  { "free-fall", "vy", "v" },
  { "free-fall", "v0y uy", "v0" },
  { "projectile", "Δy dy sy s d", "y - y0", TURNS },
  { "projectile", "Δx dx sx s d D X", "x - x0" },
  { "projectile", "a_x", "0*g" },
  { "projectile", "ux vox vix vxi vxo vfx vxf vh u v", "vx" },
  { "projectile", "uy voy viy vyi vyo vy u", "vy0" },
  { "projectile", "vfy vyf v", "vy" },
  { "projectile best-angle", "v V", "v0" },
  { "projectile", "θ theta β phi", "direction" },
  { "projectile best-angle", "α alpha", "angle" },
  { FLIGHT " kinematics incline", "Ki KEi Eki K0 K1 " KINETIC, "m*v0^2/2" },
  { FLIGHT " kinematics incline spring-launch", "Kf KEf Ekf K2 " KINETIC, "m*v^2/2" },
  { FLIGHT " kinematics incline", "ΔK ΔKE ΔEk W_net", "m*(v^2 - v0^2)/2" },
  { FLIGHT, "Ui PEi Epi U0 U1 " POTENTIAL, "m*g*y0" },
  { FLIGHT, "Uf PEf Epf U2 " POTENTIAL, "m*g*y" },
  { FLIGHT, "Ei Ef E0 E1 E2 E " POTENTIAL, "m*g*y0 + m*v0^2/2" },
  { FLIGHT, "ΔU ΔPE ΔEp", "m*g*(y - y0)" },

  { "chase", "x1 x2 s d", "x" },
  { "chase", "s1 d1 Δx1 dx1 s d", "x - x1" },
  { "chase", "s2 d2 Δx2 dx2 s d", "x - x2" },
  { "chase", "v u v0", "v1" },
  { "chase", "v u v0", "v2" },
  { "chase", "v v1", "v1_end" },
  { "chase", "v v2", "v2_end" },
  { "chase", "a", "a1" },
  { "chase", "a", "a2" },
  { "chase", "t1", "t" },
  { "chase", "t2", "t - delay" },
  { "trip", "s# d# x# dx Δx s d x", "dx#" },
  { "trip", "s# d#", "distance#" },
  { "trip", "t Δt", "t#" },
  { "trip", "a", "a#" },
  { "trip", "v vf v_max", "v#" },
  { "trip", "u v0 vi", "v#", NEXT },
  { "trip", "s d D", "dx" },
  { "trip", "T t_total", "t" },

  { ON_SURFACE, "FN Fn n R", "N" },
  { ON_SURFACE, "Ff Fr fr fk Fk fs F_s F_R F_fric F_friction F", "f" },
  { SLIDING, "f_max fs F_s F_max f_smax", "mu_s*N" },
  { SLIDING, "μ mu", "mu_s" },
  { ON_SURFACE " sag", "α alpha", "angle" },
  { ONE_BLOCK " pulley " HUNG, "W w Fg FG Fw G P F", "m*g" },
  { ONE_BLOCK " pulley", "Wx Fgx Fx W_par F_par F_parallel FH F", "m*g*sin(angle)" },
  { ONE_BLOCK " pulley", "Wy Fgy Fy W_perp F_perp F_perpendicular", "m*g*cos(angle)" },
  { ON_SURFACE " two-ropes sag", "ΣFy ΣF", "0*m*g" },
  { "two-ropes sag", "ΣFx", "0*m*g" },
  { "incline", "F ΣF ΣFx F_res F_R F_total F_tot", "F_net" },
  { "incline blocks stack", "P T Fa F_app F_applied FT", "F" },
  { "incline", "N FN Fn R n normal tension", "F", UPRIGHT },
  { "incline", "ΣFy", "F_net", UPRIGHT },
  { "incline", "Fx Px Tx", "F*cos(F_angle)", TURNS },
  { "incline", "Fy Py Ty", "abs(F*sin(F_angle))" },
  { "incline", "θ theta α alpha β", "F_angle" },
  { "incline pulley spring-launch", "h H Δh", "abs(dx)*sin(angle)" },
  { "incline", "Ui Uf PEi PEf ΔU ΔPE " POTENTIAL, "m*g*abs(dx)*sin(angle)" },
  { "incline", "ΔU ΔPE", "m*g*dx*sin(angle)" },
  { "incline", "Ui Uf PEi PEf", "0*m*g*dx" },
  { "incline spring-launch", "Wf W_fr W Q", "-abs(f*dx)" },
  { "incline", "W", "F*cos(F_angle)*dx" },
  { "pulley", "M m_total m_tot", "m + m2" },
  { "pulley", "M", "m2" },
  { "pulley", "M", "m" },
  { "pulley", "W1 Fg1", "m*g" },
  { "pulley", "W2 Fg2 W F", "m2*g" },
  { "pulley", "F_net ΣF F", "(m + m2)*a", TURNS },
  { "pulley", "F_net ΣF F", "m*a", TURNS },
  { "pulley", "F_net ΣF F", "m2*a", TURNS },
  { "pulley blocks", "a1 a2", "a" },
  { "pulley sag", "FT Ft T1 T2 F", "tension" },
  { "pulley", "h", "dx" },
  { "pulley", "N1", "N" },
  { "pulley", "f1", "f" },
  { "pulley", "θ1 theta1", "angle" },
  { "blocks", "M m m_total m_tot", "m1 + m2 + m3" },
  { "blocks", "F_net ΣF", "(m1 + m2 + m3)*a", TURNS },
  { "blocks", "F12 F21 FT Fc C", "T1" },
  { "blocks", "F23 F32 T", "T2" },
  { "stack", "M m m_total m_tot", "m1 + m2" },
  { "stack", "a", "a1" },
  { "stack", "a", "a2" },
  { "stack", "a", "a_max" },
  { "stack", "N FN", "N1" },
  { "stack", "N FN", "N2" },
  { "stack", "F", "F_max" },
  { "stack", "μ mu", "mu_s" },
  { "stack", "μ mu", "mu_floor" },
  { "stack", "f fs f_max", "mu_s*N1" },
  { "stack", "f", "f_floor" },
  { "stack", "fk Ff", "f" },
  { "grip", "f_max F_max", "f" },
  { "spring-launch", "E PE Es Us Ep", "U" },
  { "spring-launch", "u v0", "v" },
  { "spring-launch", "d s", "dx - x" },
  { "spring-launch", "a", "-g*(sin(angle) + mu_k*cos(angle))" },
  { "forces", "ΣFx Rx", "F_x" },
  { "forces", "ΣFy Ry", "F_y" },
  { "forces", "F ΣF F_res", "F_net" },
  { "forces", "θ theta α", "direction" },

  { "spring", "x x0 x_max", "amplitude" },
  { "spring", "x y", "position" },
  { "spring", "Δx dx ΔL Δl d s", "x" },
  { "spring", "F F_s", "-k*x" },
  { "spring", "F F_s", "-k*position" },
  { "spring", "F F_max", "k*amplitude" },
  { "spring", "E PE Ep Es Us W", "U" },
  { "spring", "U PE Ep K KE Ek", "energy" },
  { "spring", "v", "v_max" },
  { "spring", "a", "a_max" },
  { "spring pendulum", "t", "period" },
  { "drag", "F Fd FD D", "m*g" },
  { "drag", "Fd FD D", "F" },
  { "drag", "v vT v_term", "v_terminal" },
  { "drag", "r R", "diameter/2" },
  { "drag", "c cw CD", "cd" },
  { "wire", "Δx Δl", "dL" },
  { "wire", "W", "F" },
  { "bungee", "v", "sqrt(v0^2 + 2*g*drop)" },
  { "bungee", "v", "v_max" },
  { "bungee", "h d", "fall" },
  { "bungee", "x x0", "x_rest" },
  { "bungee", "a", "a_max" },
  { "bungee", "T", "F_max" },
  { "two-ropes", "θ theta α alpha", "angle1" },
  { "two-ropes", "θ theta β beta φ phi", "angle2" },
  { "two-ropes", "T F1", "T1" },
  { "two-ropes", "T F2", "T2" },
};

typedef struct
{
  KlFacts *facts;
  const KlFactStage *stage;
  int part;
  const char *names[KL_MAX_QUANTITIES + 2];
  const KlExpr *upright[KL_MAX_VARIABLES]; /* each quantity with up as positive, as a tree of facts */
  GHashTable *added;                       /* from a formula to its fact, plus one */
} Adder;

static gboolean
has_word (const char *words, const char *word)
{
  g_auto (GStrv) all = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) all, word);
}

static gboolean
is_in_question (const Adder *adder, const char *name)
{
  int q = kl_model_find_quantity (adder->stage->answer->problem.model, name);
  int fact = q != KL_NO_QUANTITY ? adder->stage->facts[q] : KL_NO_FACT;

  return fact != KL_NO_FACT
         && (adder->facts->of[fact].source == KL_FACT_GIVEN || kl_facts_find_asked (adder->facts, fact) >= 0);
}

static gboolean
applies (const Adder *adder, const Row *row)
{
  const KlModel *model = adder->stage->answer->problem.model;
  KlValues upright;

  if (!has_word (row->models, model->name))
    return FALSE;
  upright = kl_answer_get_upright (adder->stage->answer, adder->stage->solution);
  return ((row->flags & AT_TOP) == 0 || is_in_question (adder, "y_max") || is_in_question (adder, "t_apex"))
         && ((row->flags & UPRIGHT) == 0 || kl_model_is_upright (model, &upright));
}

static void
set_values (KlFacts *facts, int fact, const KlExpr *tree)
{
  for (guint i = 0; i < facts->solutions->len * KL_MAX_SAMPLES; i++)
    {
      KlValues *values = &kl_facts_get_values (facts, i / KL_MAX_SAMPLES)->samples[i % KL_MAX_SAMPLES];
      double value = tree != NULL ? kl_expr_get_value (tree, values) : 1.83 + 0.77 * (i % KL_MAX_SAMPLES);

      if (!isnan (value))
        kl_values_set (values, fact, value);
    }
}

static int
add_fact (const Adder *adder, const Row *row, const KlExpr *tree)
{
  KlFacts *facts = adder->facts;
  const KlAnswer *answer = adder->stage->answer;
  KlMask along = answer->problem.model->directions.along;
  int sibling = along != 0 ? adder->stage->facts[kl_mask_first (along)] : KL_NO_FACT;
  g_autofree char *name = g_strndup (row->names, strcspn (row->names, " "));
  KlFact fact = { KL_FACT_USUAL,
                  name,
                  name,
                  .stage = -1,
                  .quantity = -1,
                  .turns = (row->flags & TURNS) != 0,
                  .origin = KL_NO_FACT,
                  .up = (row->flags & TURNS) != 0 && answer->axis == KL_AXIS_DOWN ? -1 : 1,
                  .is_axis_free = sibling != KL_NO_FACT && facts->of[sibling].is_axis_free };

  if (fact.up < 0)
    tree = kl_tidy_negate (facts->pool, tree);
  kl_expr_get_dimension (tree, facts->dimensions, &fact.dimension);
  fact.formula = tree;

  int index = kl_facts_add (facts, fact);
  if (index == KL_NO_FACT)
    return KL_NO_FACT;
  set_values (facts, index, tree);
  kl_facts_add_ancestors (facts, index, tree->variables);
  kl_facts_add_law (facts, (KlLaw){ { kl_expr_variable (facts->pool, index), tree } });
  return index;
}

static int
find_fact (const Adder *adder, const Row *row, const char *formula)
{
  const KlModel *model = adder->stage->answer->problem.model;
  int known = GPOINTER_TO_INT (g_hash_table_lookup (adder->added, formula)) - 1;

  for (int q = 0; q < model->n_quantities; q++)
    if (g_str_equal (model->quantities[q].name, formula))
      return adder->stage->facts[q];
  if (known != KL_NO_FACT)
    return known;

  g_autofree char *text = g_strconcat ("0 = ", formula, NULL);
  KlRelation relation;
  if (!kl_relation_parse (adder->facts->pool, text, adder->names, &relation, NULL))
    return KL_NO_FACT;
  for (KlMask rest = relation.right->variables; rest != 0; rest &= rest - 1)
    if (adder->upright[kl_mask_first (rest)] == NULL)
      return KL_NO_FACT;

  int fact = add_fact (adder, row, kl_expr_bind (adder->facts->pool, relation.right, adder->upright));
  g_hash_table_insert (adder->added, g_strdup (formula), GINT_TO_POINTER (fact + 1));
  return fact;
}

static void
add_row (const Adder *adder, const Row *row, int stage)
{
  g_autofree char *formula = g_strdelimit (g_strdup (row->formula), "#", (char) ('0' + stage));
  g_auto (GStrv) names = g_strsplit (row->names, " ", -1);
  int fact = find_fact (adder, row, formula);

  for (char **name = names; *name != NULL; name++)
    {
      gboolean serves_each = strchr (row->formula, '#') != NULL && strchr (*name, '#') == NULL;

      kl_facts_add_spelling (adder->facts, g_strdelimit (*name, "#", (char) ('0' + stage)), KL_SPELLING_LOOSE,
                             fact, serves_each ? stage + ((row->flags & NEXT) != 0) : adder->part);
    }
}

/* An argument from energy brings in a mass, which then cancels. */
static void
add_mass (Adder *adder, int variable)
{
  KlFacts *facts = adder->facts;
  KlDimension mass = kl_kind_get_dimension (KL_KIND_MASS);
  int fact = KL_NO_FACT;

  for (int i = 0; i < facts->n_facts; i++)
    fact = fact == KL_NO_FACT && kl_dimension_equal (facts->dimensions[i], mass) ? i : fact;
  if (fact == KL_NO_FACT)
    {
      fact = kl_facts_add (facts, (KlFact){ KL_FACT_FREE, "m", "m", _ ("Mass"), .dimension = mass,
                                            .stage = -1, .quantity = -1, .origin = KL_NO_FACT, .up = 1 });
      if (fact == KL_NO_FACT)
        return;
      set_values (facts, fact, NULL);
      kl_facts_add_spelling (facts, "m", KL_SPELLING_LOOSE, fact, 0);
      facts->n_samples = KL_MAX_SAMPLES;
    }
  adder->names[variable] = "m";
  adder->upright[variable] = kl_expr_variable (facts->pool, fact);
}

static void
add_stage (KlFacts *facts, int index)
{
  g_autoptr (GHashTable) added = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Adder adder = { facts, kl_facts_get_stage (facts, index), facts->stages->len > 1 ? index + 1 : 0,
                  .added = added };
  const KlAnswer *answer = adder.stage->answer;
  const KlModel *model = answer->problem.model;

  for (int q = 0; q < model->n_quantities; q++)
    {
      int fact = adder.stage->facts[q];

      adder.names[q] = model->quantities[q].name;
      adder.upright[q] = fact != KL_NO_FACT ? kl_expr_variable (facts->pool, fact) : NULL;
      if (fact != KL_NO_FACT && answer->axis == KL_AXIS_DOWN && kl_mask_has (model->directions.turned, q))
        adder.upright[q] = kl_tidy_negate (facts->pool, adder.upright[q]);
    }
  if (kl_model_find_quantity (model, "m") == KL_NO_QUANTITY
      && has_word (FLIGHT " kinematics pendulum blocks", model->name))
    add_mass (&adder, model->n_quantities);
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    for (int stage = applies (&adder, row) ? (strchr (row->formula, '#') != NULL ? MOST_TRIP_STAGES : 1) : 0;
         stage > 0; stage--)
      add_row (&adder, row, stage);
}

void
kl_facts_add_usual_names (KlFacts *facts)
{
  for (guint i = 0; i < facts->stages->len; i++)
    add_stage (facts, (int) i);
  /* Whoever is asked for v_max may well call it v. */
  for (guint i = 0; i < facts->asked->len; i++)
    {
      int fact = g_array_index (facts->asked, int, i);
      const char *symbol = facts->of[fact].symbol;
      g_autofree char *letter = g_strndup (symbol, strcspn (symbol, "_"));

      if (facts->asked->len == 1 && strlen (symbol) > strlen (letter) + 2)
        kl_facts_add_spelling (facts, letter, KL_SPELLING_LOOSE, fact, 0);
      if (facts->asked->len == 1)
        kl_facts_add_spelling (facts, "answer", KL_SPELLING_FIRM, fact, 0);
    }
}
