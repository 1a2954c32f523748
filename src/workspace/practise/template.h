/* The pattern of an exercise, kept as one group of a key file. docs/practise.md has the format. */
#pragma once

#include "draw/body-figure.h"
#include "lessons/lesson.h"
#include "physics/solve/direction.h"
#include "physics/solve/problem.h"
#include "workspace/files/key-text.h"
#include "workspace/practise/range.h"

/* A template's group is named "Exercise ID". */
#define KL_EXERCISE_KIND "Exercise"
#define KL_TEMPLATE_GROUP KL_EXERCISE_KIND " "
#define KL_HARDEST_LEVEL 3
#define KL_MAX_NUMBERED 40

/* Two numbered keys that go together, such as Step2 and Why2. */
typedef struct
{
  char *text;
  char *words; /* translated; NULL where left out */
} KlTemplateItem;

/* What the learner is to do. */
typedef enum
{
  KL_TASK_CALCULATE,
  KL_TASK_CHOOSE,
  KL_TASK_DRAW_FORCES,
  KL_TASK_SKETCH,
} KlTask;

/* Counted by reference, and not changed once read. Texts are translated, and still hold their {names}. */
typedef struct
{
  char *id;
  const KlLesson *lesson;
  char *skill;
  int level;
  KlTask task;
  char *text;
  GArray *ranges;     /* KlNumberRange */
  char *requirements; /* "t > 2 s; a < b", or NULL */
  GArray *steps;      /* KlTemplateItem, as are the next four: a line of the sheet, and why */
  GArray *asks;       /* "brake.dx -> ft", and the field's label */
  KlWays ways;        /* the signs of answers that point those ways */
  GArray *traps;      /* "x1: x0 + v1*dt", and advice for someone who answers that */
  GArray *hints;      /* a hint */
  GArray *choices;    /* of a conceptual question: a choice, and its explanation */
  guint right_choice; /* from 0 */
  GStrv columns;      /* the headings, where the fields make a table; else NULL */
  char *drawn;        /* what the learner draws: the forces on "pair.m2", or the graph "bus.v"; else NULL */
  char *explanation;  /* of that drawing, or NULL */
  gboolean asks_for_sizes; /* of the forces that are drawn */
  char *shown_graph;       /* "bus.x", to be read; or NULL */
  char *scene;             /* parameters, or NULL */
  char *shown_stage;       /* or NULL for the usual one */
  guint32 tag;             /* stands for the template in a code */
  KlKeyGroup *group;       /* every key and value that was read */
} KlTemplate;

/* @group must be of KL_EXERCISE_KIND. Keys are read in any letter case, with or without their underscore.
 * @lesson stands in for a missing Lesson key, and may be NULL. The error names the group and the key. To find
 * out whether its sheet works too, call kl_exercise_new (). */
KlTemplate *kl_template_read (const KlKeyGroup *group, const KlLesson *lesson, GError **error);
/* A new group, which names the lesson. Unknown keys that were read are written again. */
KlKeyGroup *kl_template_write (const KlTemplate *template);
KlTemplate *kl_template_ref (KlTemplate *template);
void kl_template_unref (KlTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlTemplate, kl_template_unref)

static inline const KlTemplateItem *
kl_template_item (const GArray *items, guint index)
{
  return &g_array_index (items, KlTemplateItem, index);
}

static inline gboolean
kl_template_is_conceptual (const KlTemplate *template)
{
  return template->task == KL_TASK_CHOOSE;
}

static inline gboolean
kl_template_is_drawn (const KlTemplate *template)
{
  return template->task == KL_TASK_DRAW_FORCES || template->task == KL_TASK_SKETCH;
}

typedef struct KlQuotedProblem KlQuotedProblem;

/* What an instructor chooses, to make a template from a solved problem. */
typedef struct
{
  const char *id;
  const KlProblem *problem;
  guint solution;    /* from 0 */
  int asked;         /* a quantity that is not given */
  KlMask varied;     /* givens, which then take round values within about 30% of their own */
  const char *text;  /* names each given as {v0}; NULL for the plain wording below */
  const char *skill; /* NULL for the model's title */
  const char *hint;  /* or NULL */
  KlBodyFigure body;
  const KlQuotedProblem *quoted; /* where the wording is that of a pasted problem; otherwise NULL */
} KlTemplateRecipe;

/* Fails where the problem does not fix what is asked, or the text uses a name that is not there. */
KlTemplate *kl_template_new_from_problem (const KlTemplateRecipe *recipe, GError **error);
/* Lists the givens and asks for the quantity: a start for the instructor's own wording. */
char *kl_template_dup_plain_text (const KlProblem *typed, int asked);
