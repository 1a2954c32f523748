/* The machine has one running result, and a stack of earlier ones. Each instruction joins the result to an
 * operand, so that −4x − 0.2v takes six and touches the stack once. */
#include "physics/expr/program.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/expr/evaluate.h"

/* The larger side of an operation is worked first, so the stack grows only as the logarithm of a tree's size.
 */
#define STACK_SIZE 32

/* The other operations are those of KlExprKind. In the reversed ones the operand comes first. */
enum
{
  LOAD = KL_EXPR_NUMBER,
  REVERSED = 64,
  SQUARE = 128,
  CUBE,
};

enum
{
  FROM_NUMBER,
  FROM_VARIABLE,
  FROM_STACK,
};

static gboolean
append (KlProgram *program, KlInstruction instruction, GError **error)
{
  if (program->length == KL_MAX_INSTRUCTIONS)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A formula can have at most %d operations."),
                    KL_MAX_INSTRUCTIONS);
  program->instructions[program->length++] = instruction;
  return TRUE;
}

/* FALSE where @expr needs instructions of its own. So does a constant with no value, to show its fault. */
static gboolean
take_as_operand (const KlExpr *expr, KlInstruction *instruction)
{
  if (expr->kind == KL_EXPR_VARIABLE)
    {
      instruction->source = FROM_VARIABLE;
      instruction->variable = kl_mask_first (expr->variables);
      return TRUE;
    }
  instruction->source = FROM_NUMBER;
  instruction->number = kl_expr_get_value (expr, NULL);
  return !isnan (instruction->number);
}

static gboolean emit (KlProgram *program, const KlExpr *expr, GError **error);

static gboolean
emit_binary (KlProgram *program, const KlExpr *expr, GError **error)
{
  KlInstruction forward = { expr->kind }, reversed = { expr->kind | REVERSED };

  if (take_as_operand (expr->b, &forward))
    return emit (program, expr->a, error) && append (program, forward, error);
  if (take_as_operand (expr->a, &reversed))
    return emit (program, expr->b, error) && append (program, reversed, error);

  gboolean starts_with_a = expr->a->size >= expr->b->size;
  return emit (program, starts_with_a ? expr->a : expr->b, error)
         && emit (program, starts_with_a ? expr->b : expr->a, error)
         && append (program,
                    (KlInstruction){ starts_with_a ? reversed.operation : forward.operation, FROM_STACK },
                    error);
}

static gboolean
emit (KlProgram *program, const KlExpr *expr, GError **error)
{
  KlInstruction instruction = { LOAD };

  if (take_as_operand (expr, &instruction))
    return append (program, instruction, error);
  if (expr->a == NULL || expr->kind == KL_EXPR_PLUS_MINUS || expr->kind == KL_EXPR_UNCERTAINTY)
    return kl_fail (error, KL_ERROR_RANGE, _ ("A part of this formula has no value to compute with."));
  if (expr->b != NULL)
    return emit_binary (program, expr, error);

  instruction = (KlInstruction){ expr->kind, FROM_NUMBER, .number = expr->number };
  if (expr->kind == KL_EXPR_POWER)
    instruction.operation = expr->number == 2 ? SQUARE : expr->number == 3 ? CUBE : KL_EXPR_RAISE;
  return emit (program, expr->a, error) && append (program, instruction, error);
}

gboolean
kl_program_compile (KlProgram *program, const KlExpr *expr, GError **error)
{
  program->length = 0;
  return emit (program, expr, error);
}

typedef struct
{
  double result, operand;
  int depth;
} Machine;

/* Inlined, so that the machine stays in registers. */
G_ALWAYS_INLINE static inline void
execute (const KlInstruction *instruction, const double *values, double *stack, Machine *machine)
{
  double a = machine->result, b = instruction->number;

  if (instruction->source == FROM_VARIABLE)
    b = values[instruction->variable];
  else if (instruction->source == FROM_STACK && machine->depth > 0)
    b = stack[--machine->depth];

  switch (instruction->operation)
    {
    case LOAD:
      stack[machine->depth++] = a;
      a = b;
      break;
    case KL_EXPR_ADD:
    case KL_EXPR_ADD | REVERSED:
      a += b;
      break;
    case KL_EXPR_SUBTRACT:
      a -= b;
      break;
    case KL_EXPR_SUBTRACT | REVERSED:
      a = b - a;
      break;
    case KL_EXPR_MULTIPLY:
    case KL_EXPR_MULTIPLY | REVERSED:
      a *= b;
      break;
    case KL_EXPR_DIVIDE:
      a /= b;
      break;
    case KL_EXPR_DIVIDE | REVERSED:
      a = b / a;
      break;
    case KL_EXPR_RAISE:
      a = pow (a, b);
      break;
    case KL_EXPR_RAISE | REVERSED:
      a = pow (b, a);
      break;
    case KL_EXPR_NEGATE:
      a = -a;
      break;
    case SQUARE:
      a *= a;
      break;
    case CUBE:
      a *= a * a;
      break;
    case KL_EXPR_SQRT:
      a = sqrt (a);
      break;
    case KL_EXPR_ABS:
      a = fabs (a);
      break;
    case KL_EXPR_EXP:
      a = exp (a);
      break;
    case KL_EXPR_LN:
      a = log (a);
      break;
    case KL_EXPR_SIN:
      a = sin (a);
      break;
    case KL_EXPR_COS:
      a = cos (a);
      break;
    case KL_EXPR_TAN:
      a = tan (a);
      break;
    case KL_EXPR_ASIN:
      a = asin (a);
      break;
    case KL_EXPR_ACOS:
      a = acos (a);
      break;
    case KL_EXPR_ATAN:
      a = atan (a);
      break;
    default:
      g_assert_not_reached ();
    }
  machine->result = a;
  machine->operand = b;
}

double
kl_program_run (const KlProgram *program, const double *values)
{
  double stack[STACK_SIZE];
  Machine machine = { 0 };

  for (int i = 0; i < program->length; i++)
    execute (&program->instructions[i], values, stack, &machine);
  return machine.result;
}

/* Of an operation that made finite @a and @b into something that is not. */
static KlProgramFault
name_fault (int operation, double a, double b)
{
  double left = operation & REVERSED ? b : a, right = operation & REVERSED ? a : b;

  switch (operation & ~REVERSED)
    {
    case KL_EXPR_DIVIDE:
      return right == 0 ? KL_PROGRAM_DIVIDES_BY_ZERO : KL_PROGRAM_OVERFLOWS;
    case KL_EXPR_RAISE:
      return left == 0                            ? KL_PROGRAM_DIVIDES_BY_ZERO
             : left < 0 && right != round (right) ? KL_PROGRAM_ROOT_OF_NEGATIVE
                                                  : KL_PROGRAM_OVERFLOWS;
    case KL_EXPR_SQRT:
      return KL_PROGRAM_ROOT_OF_NEGATIVE;
    case KL_EXPR_LN:
      return KL_PROGRAM_LOG_OF_NOT_POSITIVE;
    case KL_EXPR_ASIN:
    case KL_EXPR_ACOS:
      return KL_PROGRAM_SINE_BEYOND_ONE;
    default:
      return KL_PROGRAM_OVERFLOWS;
    }
}

KlProgramFault
kl_program_find_fault (const KlProgram *program, const double *values)
{
  double stack[STACK_SIZE];
  Machine machine = { 0 };
  KlProgramFault fault = KL_PROGRAM_OVERFLOWS;

  /* The last fault counts, since an earlier infinity may have been divided away. */
  for (int i = 0; i < program->length; i++)
    {
      double before = machine.result;

      execute (&program->instructions[i], values, stack, &machine);
      if (!isfinite (machine.result) && isfinite (before) && isfinite (machine.operand))
        fault = name_fault (program->instructions[i].operation, before, machine.operand);
    }
  return isfinite (machine.result) ? KL_PROGRAM_SOUND : fault;
}
