/* One lesson as it stood: what a slide shows, and what the window comes back to. */
#pragma once

#include "workspace/deck/commas.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  int quantity;
  char *text; /* as typed; "?" asks for it */
} KlTypedGiven;

typedef struct
{
  const KlLesson *lesson;
  KlParams *params;
  const KlSolvable *solvable; /* NULL unless Solve is showing */
  KlTypedGiven givens[KL_MAX_VARIABLES];
  int n_givens; /* with none, and no choice, the problem follows the scene */
  int choice;
  KlAxis positive;
  guint solution; /* from 0 */
  guint layers;
  KlView view; /* its zoom, pan and tape */
  double time; /* INFINITY for the end of the run */
} KlMoment;

/* @question may be NULL. A given that cannot be read is left out. */
KlMoment *kl_moment_capture (const KlBench *bench, const KlQuestion *question);
void kl_moment_free (KlMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlMoment, kl_moment_free)
/* Leaves the run paused. @question is of the moment's solvable, or NULL. */
gboolean kl_moment_show (const KlMoment *moment, KlBench *bench, KlQuestion *question, GError **error);

/* An error gives its line. @comma holds where the group does not say otherwise. */
KlMoment *kl_moment_read (const KlKeyGroup *group, KlComma comma, GError **error);
/* In place of the moment that @group holds, if any. Its other keys and its comments stay. */
void kl_moment_write (const KlMoment *moment, KlKeyGroup *group);
/* Whether the entry is one that kl_moment_write () replaces. */
gboolean kl_moment_has_key (const KlKeyEntry *entry);
