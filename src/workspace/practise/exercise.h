/* A template with its numbers drawn: the question, its answers, hints, working and scene. Texts are
 * translated, and are plain text. */
#pragma once

#include "physics/check/check.h"
#include "physics/diagram/diagram-key.h"
#include "physics/sheet/sheet.h"
#include "physics/sketch/graph-task.h"
#include "physics/solve/working.h"
#include "physics/tutor/tutor.h"
#include "workspace/lesson/lesson-state.h"
#include "workspace/practise/code.h"
#include "workspace/practise/template.h"

/* How often a seed's numbers are drawn, until they meet the template's requirements. */
#define KL_MOST_DRAWS 200

/* One thing to find. */
typedef struct
{
  char *label;
  char *symbol;     /* as for KL_MATH_SYMBOL */
  char *name;       /* in the sheet */
  KlUnit unit;      /* that is asked for, and that a bare number takes */
  double value;     /* SI */
  char *answer;     /* "38.6 km" */
  KlAnswerKey *key; /* made when first needed */
} KlExercisePart;

typedef struct
{
  KlTemplate *template;
  guint32 seed;
  char *code;
  char *text;
  GStrv hints;
  GArray *parts;      /* KlExercisePart, row by row in a table; none unless the task is to calculate */
  GArray *choices;    /* KlTemplateItem: each with its explanation, in an order that the seed decides */
  guint right_choice; /* among those */
  GStrv lines;        /* of the sheet: the numbers, the steps, and then the traps */
  KlSheet *sheet;
  KlGraphTask *graphs;   /* NULL where none is read or sketched */
  KlDiagramKey *diagram; /* NULL unless forces are to be drawn */
  int drawn_body;        /* in that */
  char *explanation;     /* of a drawing, or NULL */
} KlExercise;

/* Exactly the exercise of @seed, as a code names it. It depends only on the template and the seed. */
KlExercise *kl_exercise_new (KlTemplate *template, guint32 seed, GError **error);
/* For many codes at once: the numbers of one @draw of @seed, from 0, as text. It takes no time, and codes
 * that share it need only one exercise between them, unless that has choices to shuffle. */
char *kl_template_dup_draw (const KlTemplate *template, guint32 seed, guint draw);
/* The exercise of @seed, if all its earlier draws fail; NULL where this one does too. */
KlExercise *kl_exercise_new_for_draw (KlTemplate *template, guint32 seed, guint draw, GError **error);
/* A new exercise to set: the first from @seed on whose numbers hide no slip. Its code holds the seed that was
 * settled on, so it stays good whatever slips the checker learns later. */
KlExercise *kl_exercise_draw (KlTemplate *template, guint32 seed, GError **error);
/* Far quicker, for many of one template: the slips that must show are those that do in @model. */
KlExercise *kl_exercise_draw_like (KlExercise *model, guint32 seed, GError **error);
void kl_exercise_free (KlExercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlExercise, kl_exercise_free)

static inline const KlExercisePart *
kl_exercise_get_part (const KlExercise *exercise, guint part)
{
  return &g_array_index (exercise->parts, KlExercisePart, part);
}

/* The stage that @reference, such as "bus.v" or "crate", starts with. @member is what follows its dot, or
 * NULL. */
const KlSheetStage *kl_exercise_find_stage (const KlExercise *exercise, const char *reference,
                                            const char **member, GError **error);

/* "−17.1 m/s" for "17.1 m/s down". @line is an answer to @part, alone or at the end of an equation. Gives it
 * unchanged where there is nothing to make plain, and NULL where it could mean two things. */
char *kl_exercise_dup_plain_answer (const KlExercise *exercise, guint part, const char *line, GError **error);
/* Makes @tutor do the same with each line that gives an answer. It may outlive @exercise. */
void kl_exercise_lend_reading (const KlExercise *exercise, KlTutor *tutor);

const KlAnswerKey *kl_exercise_get_key (KlExercise *exercise, guint index);
/* NULL where @text cannot be read. */
KlCheck *kl_exercise_check (KlExercise *exercise, guint part, const char *text, GError **error);
/* Far quicker, since it knows only the part's own value. What it passes, kl_exercise_check () passes too. */
KlCheck *kl_exercise_check_quickly (const KlExercise *exercise, guint part, const char *text);

/* "B", as a choice is marked on paper. */
char *kl_choice_dup_letter (guint choice);

/* For a learner's lines. Where the sheet is more than a tutor can follow, it knows only the answers. */
KlTutor *kl_exercise_new_tutor (const KlExercise *exercise, GError **error);
/* In SI; NAN where that trap of the template is set for another part. */
double kl_exercise_get_trap_value (const KlExercise *exercise, guint trap, guint part);
/* The trap with advice that gives @value, in SI, for @part; or -1. */
int kl_exercise_find_trap (const KlExercise *exercise, guint part, double value);
/* What the template says to someone who gives @value, in SI, for @part. NULL unless that is a trap. */
char *kl_exercise_dup_advice (const KlExercise *exercise, guint part, double value);
/* Whether a wrong @value is so near that only rounding can be at fault. */
gboolean kl_exercise_is_close (KlExercise *exercise, guint part, double value);

/* An array of KlWorkingStep, through every stage and line of arithmetic. Empty where it has no parts. */
GPtrArray *kl_exercise_new_working (const KlExercise *exercise);
/* For the template's lesson. NULL where there is none, with @error set only if the template is at fault. Draw
 * it with the view's hides_results and hides_future, or it gives the answer away. */
KlParams *kl_exercise_new_scene (const KlExercise *exercise, GError **error);
/* What that scene shows until it plays: the numbers that the text quotes, and what is asked of its stage.
 * FALSE where it shows no stage, or the question is conceptual or has a graph. */
gboolean kl_exercise_get_figure (const KlExercise *exercise, KlStatedProblem *figure);
/* The scene in which @part comes to @value, to play beside the true one on @state; or NULL. */
KlParams *kl_exercise_new_guess (const KlExercise *exercise, KlLessonState *state, guint part, double value);
