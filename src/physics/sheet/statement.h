/* The shape of one line of a sheet, before any value in it is read. */
#pragma once

#include "physics/solve/model.h"

/* NAME = TEXT */
typedef struct
{
  char *name;
  char *text;
  glong column; /* characters of the line before @text */
} KlAssignment;

typedef struct
{
  char *name;            /* NULL for a blank line, or one too broken to have any */
  const KlModel *model;  /* of a stage */
  GArray *assignments;   /* KlAssignment: a stage's givens, or a value's one expression */
  char *target;          /* after ->, or NULL */
  gboolean is_unknown;   /* NAME = ? UNIT, whose unit is the @target */
  gboolean is_condition; /* an inequality, or an equation whose left side is no name */
  char *text;            /* the whole line, without its comment */
  GError *if_no_name; /* what to say of a condition that uses no name, and so was not meant as one; or NULL */
  GError *error;      /* why the line is malformed, or NULL */
} KlStatement;

void kl_statement_parse (KlStatement *statement, const char *line);
void kl_statement_clear (KlStatement *statement);
