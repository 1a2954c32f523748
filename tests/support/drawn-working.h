/* A route of routes.h with its numbers and spellings drawn, right or with one mistake. */
#pragma once

#include <glib.h>

#include "support/routes.h"

typedef struct
{
  char *problem;
  char *pattern; /* with its places for mistakes still marked */
  char *right;
  int n_places;
} KlTestWorking;

KlTestWorking kl_test_working_draw (const KlTestRoute *route, GRand *random);
void kl_test_working_clear (KlTestWorking *working);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlTestWorking, kl_test_working_clear)

/* @line, from 1, is where the mistake is. */
char *kl_test_working_dup_wrong (const KlTestWorking *working, int place, GRand *random, guint *line);
