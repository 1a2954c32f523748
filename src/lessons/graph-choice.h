/* Which of a scene's graphs someone wants to see. Graphs are named by their ids, so that a choice outlasts an
 * edit and can be stored. */
#pragma once

#include "lessons/lesson.h"

#define KL_GRAPH_ID_SIZE 32

/* All zero is the usual graphs, of which a problem's figure has none. */
typedef struct
{
  char chosen[KL_MAX_PLOTS][KL_GRAPH_ID_SIZE]; /* in a scene that has none of these, the usual ones show */
  int n_chosen;
  char enlarged[KL_GRAPH_ID_SIZE]; /* shown alone; empty for none */
  gboolean hides_all;
} KlGraphChoice;

typedef struct
{
  const char *id, *title;
  gboolean is_optional;
} KlGraphOffer;

/* The graphs that a scene has something to draw in. */
typedef struct
{
  KlGraphOffer of[KL_MAX_PLOTS];
  int count;
  gboolean is_figure; /* of a problem */
} KlGraphOffers;

/* The index of the offer with @id, or −1. */
int kl_graph_offers_find (const KlGraphOffers *offers, const char *id);

/* A bit for each offer that is in the picture. */
guint kl_graph_choice_get_shown (const KlGraphChoice *choice, const KlGraphOffers *offers);
/* The index of the offer that is enlarged, or −1. */
int kl_graph_choice_get_enlarged (const KlGraphChoice *choice, const KlGraphOffers *offers);

/* Exactly the offers whose bits are in @shown, with none enlarged. */
void kl_graph_choice_show (KlGraphChoice *choice, const KlGraphOffers *offers, guint shown);
/* With NULL, the graphs from before come back. */
void kl_graph_choice_enlarge (KlGraphChoice *choice, const char *id);
/* Each offer in turn, and then none. */
void kl_graph_choice_enlarge_next (KlGraphChoice *choice, const KlGraphOffers *offers);
/* Hides them all, or brings them back. */
void kl_graph_choice_toggle (KlGraphChoice *choice, const KlGraphOffers *offers);

/* "none", or ids with semicolons or commas between. Only their form is checked. */
gboolean kl_graph_choice_read (KlGraphChoice *choice, const char *text, GError **error);
gboolean kl_graph_choice_read_enlarged (KlGraphChoice *choice, const char *text, GError **error);
/* What kl_graph_choice_read () takes; NULL for the usual graphs. */
char *kl_graph_choice_dup_text (const KlGraphChoice *choice);
/* Fails, and lists the ids, where the choice names a graph that is not on offer. */
gboolean kl_graph_choice_check (const KlGraphChoice *choice, const KlGraphOffers *offers, GError **error);
