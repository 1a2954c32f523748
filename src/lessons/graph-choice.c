#include "lessons/graph-choice.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

#define NO_GRAPHS "none"

int
kl_graph_offers_find (const KlGraphOffers *offers, const char *id)
{
  for (int i = 0; i < offers->count; i++)
    if (g_str_equal (offers->of[i].id, id))
      return i;
  return -1;
}

static guint
get_usual (const KlGraphOffers *offers)
{
  guint usual = 0;

  for (int i = 0; i < offers->count; i++)
    usual |= offers->of[i].is_optional ? 0 : 1U << i;
  return usual;
}

int
kl_graph_choice_get_enlarged (const KlGraphChoice *choice, const KlGraphOffers *offers)
{
  return choice->hides_all ? -1 : kl_graph_offers_find (offers, choice->enlarged);
}

guint
kl_graph_choice_get_shown (const KlGraphChoice *choice, const KlGraphOffers *offers)
{
  int enlarged = kl_graph_choice_get_enlarged (choice, offers);
  guint shown = 0;

  if (choice->hides_all)
    return 0;
  if (enlarged >= 0)
    return 1U << enlarged;
  for (int i = 0; i < choice->n_chosen; i++)
    {
      int offer = kl_graph_offers_find (offers, choice->chosen[i]);

      shown |= offer >= 0 ? 1U << offer : 0;
    }
  return shown != 0 || offers->is_figure ? shown : get_usual (offers);
}

void
kl_graph_choice_show (KlGraphChoice *choice, const KlGraphOffers *offers, guint shown)
{
  *choice = (KlGraphChoice){ .hides_all = shown == 0 };
  for (int i = 0; i < offers->count; i++)
    if (shown >> i & 1)
      g_strlcpy (choice->chosen[choice->n_chosen++], offers->of[i].id, KL_GRAPH_ID_SIZE);
}

void
kl_graph_choice_enlarge (KlGraphChoice *choice, const char *id)
{
  g_strlcpy (choice->enlarged, id != NULL ? id : "", KL_GRAPH_ID_SIZE);
  choice->hides_all = FALSE;
}

void
kl_graph_choice_enlarge_next (KlGraphChoice *choice, const KlGraphOffers *offers)
{
  int next = kl_graph_choice_get_enlarged (choice, offers) + 1;

  kl_graph_choice_enlarge (choice, next < offers->count ? offers->of[next].id : NULL);
}

void
kl_graph_choice_toggle (KlGraphChoice *choice, const KlGraphOffers *offers)
{
  if (offers->count == 0)
    return;
  choice->hides_all = kl_graph_choice_get_shown (choice, offers) != 0;
  if (!choice->hides_all && kl_graph_choice_get_shown (choice, offers) == 0)
    kl_graph_choice_show (choice, offers, get_usual (offers) != 0 ? get_usual (offers) : 1);
}

static gboolean
read_id (const char *text, char *id, GError **error)
{
  g_autofree char *name = g_strstrip (g_ascii_strdown (text, -1));

  if (strlen (name) >= KL_GRAPH_ID_SIZE || name[strspn (name, G_CSET_a_2_z G_CSET_DIGITS "-_")] != '\0')
    {
      g_autofree char *valid = g_utf8_make_valid (name, -1);

      return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” is not the name of a graph, such as “velocity”."),
                      valid);
    }
  g_strlcpy (id, name, KL_GRAPH_ID_SIZE);
  return TRUE;
}

gboolean
kl_graph_choice_read (KlGraphChoice *choice, const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (text, ";,", -1);
  gboolean says_none = FALSE;

  choice->n_chosen = 0;
  for (char **name = names; *name != NULL; name++)
    {
      char id[KL_GRAPH_ID_SIZE] = "";

      if (!read_id (*name, id, error))
        return FALSE;
      says_none |= g_str_equal (id, NO_GRAPHS);
      if (id[0] == '\0' || g_str_equal (id, NO_GRAPHS))
        continue;
      if (choice->n_chosen == KL_MAX_PLOTS)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("At most %d graphs can be shown."), KL_MAX_PLOTS);
      g_strlcpy (choice->chosen[choice->n_chosen++], id, KL_GRAPH_ID_SIZE);
    }
  choice->hides_all = choice->n_chosen == 0;
  return !says_none || choice->hides_all
         || kl_fail (error, KL_ERROR_SYNTAX, _ ("Give either “none” or the names of graphs, not both."));
}

gboolean
kl_graph_choice_read_enlarged (KlGraphChoice *choice, const char *text, GError **error)
{
  if (!read_id (text, choice->enlarged, error))
    return FALSE;
  choice->hides_all &= choice->enlarged[0] == '\0';
  return TRUE;
}

char *
kl_graph_choice_dup_text (const KlGraphChoice *choice)
{
  const char *ids[KL_MAX_PLOTS + 1] = { NULL };

  if (choice->hides_all)
    return g_strdup (NO_GRAPHS);
  for (int i = 0; i < choice->n_chosen; i++)
    ids[i] = choice->chosen[i];
  return choice->n_chosen > 0 ? g_strjoinv ("; ", (char **) ids) : NULL;
}

static gboolean
check_id (const char *id, const KlGraphOffers *offers, GError **error)
{
  const char *ids[KL_MAX_PLOTS + 1] = { NULL };

  if (id[0] == '\0' || kl_graph_offers_find (offers, id) >= 0)
    return TRUE;
  if (offers->count == 0)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("This scene has no graphs."));
  for (int i = 0; i < offers->count; i++)
    ids[i] = offers->of[i].id;

  g_autofree char *list = g_strjoinv (", ", (char **) ids);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("This scene has no graph “%s”. It has: %s."), id, list);
}

gboolean
kl_graph_choice_check (const KlGraphChoice *choice, const KlGraphOffers *offers, GError **error)
{
  for (int i = 0; i < choice->n_chosen; i++)
    if (!check_id (choice->chosen[i], offers, error))
      return FALSE;
  return check_id (choice->enlarged, offers, error);
}
