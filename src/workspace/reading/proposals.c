#include "workspace/reading/proposals.h"

#include "physics/units/number-format.h"

#define MOST_PROPOSALS 12

static int
find_stage (const KlProposer *proposer, const char *word)
{
  int stage = 0;

  for (guint i = 0; i < proposer->stages->len; i++)
    if (kl_word_find (word, proposer->outline->text->str, g_array_index (proposer->stages, KlStretch, i),
                      NULL))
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

/* How many quantities of @kind are in use, up to @last. */
static int
count_mentions (const KlProposer *proposer, const char *kind, const KlMention *last)
{
  int count = 0;

  for (const KlMention *mention = &g_array_index (proposer->mentions, KlMention, 0); mention <= last;
       mention++)
    count +=
        g_str_equal (mention->kind, kind) && !kl_mention_is_aside (mention) && mention != proposer->gravity;
  return count;
}

static char *
dup_counted (const KlProposer *proposer, const char *meaning, const KlMention *mention)
{
  GString *counted = g_string_new (NULL);

  for (const char *at = meaning; *at != '\0'; at++)
    if (mention != NULL && (*at == '$' || *at == '~'))
      g_string_append_printf (counted, "%d",
                              count_mentions (proposer, *at == '$' ? mention->kind : "force", mention));
    else
      g_string_append_c (counted, *at);
  return g_string_free (counted, FALSE);
}

/* What turns a mass into its weight. */
static char *
dup_weighing (const KlProposer *proposer)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (proposer->gravity != NULL)
    return g_strconcat (" * ", proposer->gravity->text, NULL);
  return g_strdup_printf (" * %s m/s^2", kl_number_to_ascii (kl_told_get_gravity (proposer->told), number));
}

gboolean
kl_proposer_apply (const KlProposer *proposer, const char *meaning, KlProposed source, int stage,
                   KlGivens *givens)
{
  g_autofree char *counted = dup_counted (proposer, meaning, source.mention);
  g_auto (GStrv) entries = g_strsplit (kl_proposer_number (proposer, counted, stage), ",", -1);
  g_autofree char *weighed = strstr (meaning, "*g") != NULL ? dup_weighing (proposer) : NULL;

  for (char **entry = entries; *entry != NULL; entry++)
    {
      const char *sign = strchr (*entry, '=');
      if (sign == NULL)
        continue;

      GString *value = g_string_new (sign + 1);
      KlProposed given = { kl_pool_adopt (proposer->pool, g_strndup (*entry, sign - *entry)),
                           .phrase = source.phrase };
      if (weighed != NULL)
        g_string_replace (value, "*g", weighed, 0);
      given.pattern = kl_pool_adopt (proposer->pool, g_strdup (value->str));
      if (source.mention != NULL && g_string_replace (value, "@", source.mention->text, 0) > 0)
        given.mention = source.mention;
      if (given.mention != NULL && given.mention->letter != 0)
        g_string_assign (value, "?");
      given.value = kl_pool_adopt (proposer->pool, g_string_free (value, FALSE));
      if (!kl_givens_add (givens, given))
        return FALSE;
    }
  return TRUE;
}

void
kl_proposer_complete (const KlProposer *proposer, KlGivens *givens)
{
  if (proposer->gravity != NULL && kl_model_get_gravity (proposer->model) != 0)
    kl_proposer_apply (proposer, "g=@", (KlProposed){ .mention = proposer->gravity }, 0, givens);
  kl_givens_replace (givens, &proposer->typed);
}

gboolean
kl_proposer_is_lasting (const KlProposer *proposer, const char *name)
{
  g_auto (GStrv) lasting = g_strsplit (proposer->set_up != NULL ? proposer->set_up->meaning : "", ",", -1);

  return g_strv_contains ((const char *const *) lasting, name);
}

void
kl_givens_drop_overruled (const KlProposer *proposer, KlGivens *own, const KlGivens *opening)
{
  for (const KlProposed *stated = opening->of; stated < opening->of + opening->count; stated++)
    {
      const KlProposed *given = kl_givens_find (own, stated->name);

      if (given != NULL && given->mention == NULL && !kl_proposed_is_open (stated)
          && kl_proposer_is_lasting (proposer, stated->name))
        kl_givens_remove (own, stated->name);
    }
}

/* Takes @proposals. A meaning that clashes with what a proposal already has is no way on from it. */
static GArray *
branch (const KlProposer *proposer, GArray *proposals, KlMention *mention, int stage, KlMention **unplaced)
{
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (KlGivens));
  g_auto (GStrv) meanings = g_strsplit (mention->cued ?: "", "|", -1);

  for (guint i = 0; i < proposals->len && proposals->len <= MOST_PROPOSALS; i++)
    for (char **meaning = meanings; *meaning != NULL; meaning++)
      {
        KlGivens givens = g_array_index (proposals, KlGivens, i);

        if (kl_proposer_apply (proposer, *meaning, (KlProposed){ .mention = mention }, stage, &givens))
          g_array_append_val (branches, givens);
      }
  if (unplaced != NULL && branches->len != 1)
    {
      *unplaced = *unplaced ?: mention;
      g_array_unref (branches);
      return proposals;
    }
  g_array_unref (proposals);
  return branches;
}

/* Of two cues that imply different things, the earlier in the file holds. */
static void
add_implied (const KlProposer *proposer, KlStretch stretch, int stage, KlGivens *givens)
{
  const GPtrArray *cues = kl_cues_get (KL_CUE_IMPLY);
  g_autofree char *text = kl_stretch_dup (stretch, proposer->outline->text->str);

  for (guint i = 0; i < cues->len; i++)
    {
      KlCue *cue = cues->pdata[i];
      KlStretch found;

      if (!kl_cue_holds_in (cue, proposer->set_up)
          || !kl_cue_find (cue, text, (KlStretch){ 0, (int) strlen (text) }, FALSE, &found))
        continue;

      KlPassage phrase = kl_clean_text_find_phrase (
          proposer->outline, (KlStretch){ stretch.start + found.start, stretch.start + found.end });
      const char *told = phrase.end > 0 ? kl_told_get (proposer->told, KL_TOLD_PHRASE, phrase.start) : NULL;
      KlGivens more = *givens;
      if (kl_proposer_apply (proposer, told ?: cue->meaning, (KlProposed){ .phrase = phrase }, stage, &more))
        *givens = more;
    }
}

/* The stretches of a proposal: one, or one for each stage. */
typedef struct
{
  const KlStretch *of;
  int count;
  gboolean is_staged;
} Stretches;

static GArray *
add_mentions (const KlProposer *proposer, GArray *proposals, Stretches stretches, gboolean are_told,
              KlMention **unplaced)
{
  for (int i = 0; i < stretches.count; i++)
    for (guint m = 0; m < proposer->mentions->len; m++)
      {
        KlMention *mention = &g_array_index (proposer->mentions, KlMention, m);

        if (kl_stretch_holds (stretches.of[i], mention->outlined.start) && !kl_mention_is_aside (mention)
            && mention != proposer->gravity && mention->is_told == are_told)
          proposals = branch (proposer, proposals, mention, stretches.is_staged ? i + 1 : 0, unplaced);
      }
  return proposals;
}

/* What a person has told goes first, so that no cue can overrule it. With @unplaced, a quantity that does not
 * have exactly one place is left out. */
static GArray *
list_proposals (const KlProposer *proposer, KlStretch stretch, KlMention **unplaced)
{
  Stretches stretches = { &stretch, 1, proposer->stages != NULL && stretch.start == 0 };
  GArray *proposals = g_array_new (FALSE, TRUE, sizeof (KlGivens));

  if (stretches.is_staged)
    stretches =
        (Stretches){ &g_array_index (proposer->stages, KlStretch, 0), (int) proposer->stages->len, TRUE };
  g_array_set_size (proposals, 1);
  kl_proposer_apply (proposer, proposer->fixed ?: "", (KlProposed){ 0 }, 0,
                     &g_array_index (proposals, KlGivens, 0));
  proposals = add_mentions (proposer, proposals, stretches, TRUE, unplaced);
  for (guint p = 0; p < proposals->len && (stretches.is_staged || proposer->stages == NULL); p++)
    for (int i = 0; i < stretches.count; i++)
      add_implied (proposer, stretches.of[i], i + 1, &g_array_index (proposals, KlGivens, p));
  return add_mentions (proposer, proposals, stretches, FALSE, unplaced);
}

GArray *
kl_proposer_list (const KlProposer *proposer, KlStretch stretch)
{
  return list_proposals (proposer, stretch, NULL);
}

KlGivens
kl_proposer_draft (const KlProposer *proposer, KlStretch stretch, KlMention **unplaced)
{
  g_autoptr (GArray) proposals = list_proposals (proposer, stretch, unplaced);

  return g_array_index (proposals, KlGivens, 0);
}
