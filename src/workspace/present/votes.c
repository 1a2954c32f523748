#include "workspace/present/votes.h"

#define MOST_VOTES 9999

static void
open_at (KlVotes *votes, int choice)
{
  votes->is_open = choice >= 0;
  votes->cursor = choice;
  votes->is_begun = FALSE;
}

void
kl_votes_begin (KlVotes *votes, guint vote, guint offered)
{
  votes->vote = vote;
  open_at (votes, votes->is_taken[vote] ? -1 : g_bit_nth_lsf (offered, -1));
}

void
kl_votes_type (KlVotes *votes, guint digit, guint offered)
{
  if (!votes->is_open)
    open_at (votes, g_bit_nth_lsf (offered, -1));

  guint *count = &votes->counts[votes->vote][votes->cursor];
  guint longer = votes->is_begun ? 10 * *count + digit : digit;
  if (longer <= MOST_VOTES)
    *count = longer;
  votes->is_begun = votes->is_taken[votes->vote] = TRUE;
}

gboolean
kl_votes_erase (KlVotes *votes, guint offered)
{
  if (!votes->is_taken[votes->vote])
    return FALSE;
  if (!votes->is_open)
    open_at (votes, g_bit_nth_msf (offered, -1));
  else if (votes->counts[votes->vote][votes->cursor] == 0 && g_bit_nth_msf (offered, votes->cursor) >= 0)
    open_at (votes, g_bit_nth_msf (offered, votes->cursor));
  votes->counts[votes->vote][votes->cursor] /= 10;
  votes->is_begun = TRUE;
  return TRUE;
}

gboolean
kl_votes_move (KlVotes *votes, int direction, guint offered)
{
  if (!votes->is_open || !votes->is_taken[votes->vote])
    return FALSE;

  int next = direction > 0 ? g_bit_nth_lsf (offered, votes->cursor) : g_bit_nth_msf (offered, votes->cursor);
  if (next < 0 && direction < 0)
    return FALSE;
  open_at (votes, next);
  return TRUE;
}

guint
kl_votes_get_total (const KlVotes *votes, guint vote)
{
  guint total = 0;

  for (int i = 0; i < KL_MAX_CHOICES; i++)
    total += votes->counts[vote][i];
  return total;
}

double
kl_votes_get_share (const KlVotes *votes, guint vote, int choice)
{
  return (double) votes->counts[vote][choice] / MAX (kl_votes_get_total (votes, vote), 1);
}
