/* A tree compiled to a flat list of instructions, for a formula that is evaluated millions of times. Unlike
 * evaluate.h it keeps no bound on the error. A program is plain data, and needs no pool. */
#pragma once

#include "physics/expr/expr.h"

#define KL_MAX_INSTRUCTIONS 200

typedef struct
{
  guint8 operation, source, variable;
  double number;
} KlInstruction;

typedef struct
{
  int length;
  KlInstruction instructions[KL_MAX_INSTRUCTIONS];
} KlProgram;

/* Why a program has no value. */
typedef enum
{
  KL_PROGRAM_SOUND,
  KL_PROGRAM_DIVIDES_BY_ZERO,
  KL_PROGRAM_ROOT_OF_NEGATIVE, /* or any other power that is not whole */
  KL_PROGRAM_LOG_OF_NOT_POSITIVE,
  KL_PROGRAM_SINE_BEYOND_ONE,
  KL_PROGRAM_OVERFLOWS,
} KlProgramFault;

/* Parts with no variable are worked out now. Fails where @expr is too long, or is only for showing. */
gboolean kl_program_compile (KlProgram *program, const KlExpr *expr, GError **error);
/* @values are by variable. The result is not finite where there is none. */
double kl_program_run (const KlProgram *program, const double *values);
KlProgramFault kl_program_find_fault (const KlProgram *program, const double *values);
