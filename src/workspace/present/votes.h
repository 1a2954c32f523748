/* The class's votes on one slide, as they are typed in: a number for each choice in turn. */
#pragma once

#include "workspace/deck/slide.h"

/* All zero is no votes. Each @offered below has a bit for each choice of the slide. */
typedef struct
{
  guint counts[KL_MAX_VOTES][KL_MAX_CHOICES];
  gboolean is_taken[KL_MAX_VOTES]; /* a number has been typed */
  guint vote;                      /* that keys go to */
  gboolean is_open;                /* a count is being typed */
  int cursor;                      /* its choice */
  gboolean is_begun;               /* so the next digit adds to it, and does not replace it */
} KlVotes;

/* It is open at the first choice, unless it is taken already. */
void kl_votes_begin (KlVotes *votes, guint vote, guint offered);
/* In a vote that was finished, this starts again from the first choice. */
void kl_votes_type (KlVotes *votes, guint digit, guint offered);
/* FALSE where nothing has been typed. */
gboolean kl_votes_erase (KlVotes *votes, guint offered);
/* To the next count or the one before. Past the last, the vote is finished. FALSE where nothing is being
 * typed, or there is none before. */
gboolean kl_votes_move (KlVotes *votes, int direction, guint offered);
guint kl_votes_get_total (const KlVotes *votes, guint vote);
/* From 0 to 1. */
double kl_votes_get_share (const KlVotes *votes, guint vote, int choice);
