/* A line as it is written on paper, cut into its equations and the words between them. Private to tutor/. */
#pragma once

#include "physics/expr/formula.h"

#define KL_MAX_SIDES 8

typedef struct
{
  KlRelationKind sign; /* before it */
  char *text;
  int place; /* its first character in the line */
} KlSideText;

typedef struct
{
  char *before, *after;           /* words that are only shown */
  KlSideText sides[KL_MAX_SIDES]; /* the first is empty where the line carries on from the one above */
  int n_sides;
  gboolean is_alternative; /* it comes after "or" */
  char *angle;             /* of an "at 56° below the horizontal" among the words after it; or NULL */
} KlLinePart;

/* An array of KlLinePart, which is empty for a blank line or a comment. */
GArray *kl_line_parts_new (const char *line, GError **error);
