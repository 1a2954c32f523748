/* Workings as students write them, for every model, by other routes, spellings and axes than the solver's.
 *
 * In a text:
 *   {x}          is the value of x, and {x=FORMULA} first works it out, to three figures, from the values so
 * far. A formula has its angles in radians, and D is one degree. $x           is a spelling of x, chosen once
 * for the working. [a|b]        is either. <right~wrong> is a place for a mistake. */
#pragma once

typedef struct
{
  const char *problem; /* the model and its givens; {x=LOW..HIGH} draws a value */
  const char *asked;
  const char *spellings; /* "N=N,F_N,R f=f,Ff" */
  const char *lines;
} KlTestRoute;

/* Ends with a NULL problem. */
extern const KlTestRoute kl_test_routes[];
