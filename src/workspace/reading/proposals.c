#include "workspace/reading/proposals.h"

#include "physics/units/kind.h"

#define MOST_PROPOSALS 12

static int
find_stage (const KlProposer *proposer, const char *word)
{
  int stage = 0;

  for (guint i = 0; i < proposer->stages->len; i++)
    if (kl_word_find (word, proposer->outline, g_array_index (proposer->stages, KlStretch, i), NULL))
      stage = stage == 0 ? (int) i + 1 : -1;
  return MAX (stage, 0);
}

/* −1 where @mark stands for no stage. */
static int
read_mark (const KlProposer *proposer, char mark, int stage)
{
  switch (proposer->stages != NULL ? mark : ' ')
    {
    case '#':
      return stage;
    case '%':
      return MAX (stage - 1, 0);
    case '&':
      return (int) proposer->stages->len;
    case '^':
      return find_stage (proposer, "SPEEDING");
    case '!':
      return find_stage (proposer, "SLOWING");
    default:
      return -1;
    }
}

const char *
kl_proposer_number (const KlProposer *proposer, const char *text, int stage)
{
  GString *numbered = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      int number = read_mark (proposer, *at, stage);

      if (number < 0)
        g_string_append_c (numbered, *at);
      else
        g_string_append_printf (numbered, "%d", number);
    }
  return kl_pool_adopt (proposer->pool, g_string_free (numbered, FALSE));
}

gboolean
kl_proposer_apply (const KlProposer *proposer, const char *meaning, KlMention *mention, int stage,
                   KlGivens *givens)
{
  g_auto (GStrv) entries = g_strsplit (kl_proposer_number (proposer, meaning, stage), ",", -1);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      const char *sign = strchr (*entry, '=');
      if (sign == NULL)
        continue;

      GString *value = g_string_new (sign + 1);
      g_string_replace (
          value, "*g", proposer->gravity != NULL ? " * g" : " * " G_STRINGIFY (KL_EARTH_GRAVITY) " m/s^2", 0);
      gboolean is_mentioned = mention != NULL && g_string_replace (value, "@", mention->text, 0) > 0;
      if (!kl_givens_add (givens,
                          (KlProposed){ kl_pool_adopt (proposer->pool, g_strndup (*entry, sign - *entry)),
                                        kl_pool_adopt (proposer->pool, g_string_free (value, FALSE)),
                                        is_mentioned ? mention : NULL }))
        return FALSE;
    }
  return TRUE;
}

/* Takes @proposals. A meaning that clashes with what a proposal already has is no way on from it. */
static GArray *
branch (const KlProposer *proposer, GArray *proposals, KlMention *mention, int stage)
{
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (KlGivens));
  g_auto (GStrv) meanings = g_strsplit (mention->cued ?: "", "|", -1);

  for (guint i = 0; i < proposals->len && proposals->len <= MOST_PROPOSALS; i++)
    for (char **meaning = meanings; *meaning != NULL; meaning++)
      {
        KlGivens givens = g_array_index (proposals, KlGivens, i);

        if (kl_proposer_apply (proposer, *meaning, mention, stage, &givens))
          g_array_append_val (branches, givens);
      }
  g_array_unref (proposals);
  return branches;
}

/* Of two cues that imply different things, the earlier in the file holds. */
static void
add_implied (const KlProposer *proposer, KlStretch stretch, int stage, KlGivens *givens)
{
  const GPtrArray *cues = kl_cues_get (KL_CUE_IMPLY);
  g_autofree char *text = kl_stretch_dup (stretch, proposer->outline);

  for (guint i = 0; i < cues->len; i++)
    {
      KlCue *cue = cues->pdata[i];
      KlGivens more = *givens;

      if (kl_cue_holds_in (cue, proposer->set_up) && kl_cue_matches (cue, text)
          && kl_proposer_apply (proposer, cue->meaning, NULL, stage, &more))
        *givens = more;
    }
}

GArray *
kl_proposer_list (const KlProposer *proposer, KlStretch stretch)
{
  gboolean is_staged = proposer->stages != NULL && stretch.start == 0;
  const KlStretch *stretches = is_staged ? &g_array_index (proposer->stages, KlStretch, 0) : &stretch;
  int n_stretches = is_staged ? (int) proposer->stages->len : 1;
  GArray *proposals = g_array_new (FALSE, TRUE, sizeof (KlGivens));

  g_array_set_size (proposals, 1);
  for (int i = 0; i < n_stretches && (is_staged || proposer->stages == NULL); i++)
    add_implied (proposer, stretches[i], i + 1, &g_array_index (proposals, KlGivens, 0));
  for (int i = 0; i < n_stretches; i++)
    for (guint m = 0; m < proposer->mentions->len; m++)
      {
        KlMention *mention = &g_array_index (proposer->mentions, KlMention, m);

        if (kl_stretch_holds (stretches[i], mention->outlined.start) && !kl_mention_is_aside (mention)
            && mention != proposer->gravity)
          proposals = branch (proposer, proposals, mention, is_staged ? i + 1 : 0);
      }
  return proposals;
}
