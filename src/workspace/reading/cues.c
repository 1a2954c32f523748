#include "workspace/reading/cues.h"

#include "workspace/reading/cue-resources.h"

/* A word that is longer is called as a subroutine, since copies of it would make a pattern too large. */
#define LONGEST_COPIED 400

static const struct
{
  const char *name;
  gboolean has_subject, has_meaning;
} types[KL_N_CUE_TYPES] = {
  [KL_CUE_WORD] = { "word" },
  [KL_CUE_SPELL] = { "spell" },
  [KL_CUE_BEYOND] = { "beyond" },
  [KL_CUE_SET_UP] = { "setup", TRUE, TRUE },
  [KL_CUE_ROLE] = { "role", TRUE, TRUE },
  [KL_CUE_IMPLY] = { "imply", FALSE, TRUE },
  [KL_CUE_ASK] = { "ask", FALSE, TRUE },
  [KL_CUE_BODY] = { "body", FALSE, TRUE },
};

static GPtrArray *tables[KL_N_CUE_TYPES];

static const char *
take_field (char **rest)
{
  char *field = *rest, *end = field + strcspn (field, " ");

  *rest = end + strspn (end, " ");
  *end = '\0';
  return field;
}

static KlCue *
find_word (const char *name)
{
  for (guint i = 0; i < tables[KL_CUE_WORD]->len; i++)
    if (g_str_equal (((KlCue *) tables[KL_CUE_WORD]->pdata[i])->names[0], name))
      return tables[KL_CUE_WORD]->pdata[i];
  g_error ("The cues have no word %s", name);
}

static gboolean
put_word (const GMatchInfo *match, GString *pattern, gpointer data)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  if (strlen (find_word (name)->pattern) > LONGEST_COPIED)
    g_string_append_printf (pattern, "(?&%s)", name);
  else
    g_string_append_printf (pattern, "(?:%s)", find_word (name)->pattern);
  return FALSE;
}

static gboolean
put_list (const GMatchInfo *match, GString *names, gpointer data)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (names, find_word (name)->pattern);
  return FALSE;
}

static void
add_row (char *row, const GRegex *word)
{
  const char *name = take_field (&row);
  KlCueType type = 0;

  while (type < KL_N_CUE_TYPES && !g_str_equal (types[type].name, name))
    type++;
  if (type == KL_N_CUE_TYPES)
    g_error ("The cues have no type of row %s", name);

  KlCue *cue = g_new0 (KlCue, 1);
  g_autofree char *names = g_regex_replace_eval (word, take_field (&row), -1, 0, 0, put_list, NULL, NULL);
  cue->names = g_strsplit (type == KL_CUE_SPELL ? g_strdelimit (names, "_", ' ') : names, ",", -1);
  cue->subject = types[type].has_subject ? g_intern_string (take_field (&row)) : NULL;
  cue->meaning = types[type].has_meaning ? g_intern_string (take_field (&row)) : NULL;
  cue->pattern = g_regex_replace_eval (word, row, -1, 0, 0, put_word, NULL, NULL);
  g_ptr_array_add (tables[type], cue);
}

static void
load (void)
{
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (kl_cue_file_get_resource (), "/org/kinelab/Kinelab/cues.txt", 0, NULL);
  g_autoptr (GRegex) word = g_regex_new ("\\{([A-Z_]{2,})\\}", 0, 0, NULL);
  /* As bytes, since every match would otherwise check the rest of the file as UTF-8. */
  g_auto (GStrv) rows = g_regex_split_simple ("\\n(?! )", g_bytes_get_data (bytes, NULL), G_REGEX_RAW, 0);

  for (KlCueType type = 0; type < KL_N_CUE_TYPES; type++)
    tables[type] = g_ptr_array_new ();
  for (char **row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) lines = g_regex_split_simple ("\\n +", *row, 0, 0);
      g_autofree char *joined = g_strjoinv ("", lines);

      if (joined[0] != '#' && joined[0] != '\0')
        add_row (joined, word);
    }
}

const GPtrArray *
kl_cues_get (KlCueType type)
{
  static gsize is_loaded;

  if (g_once_init_enter (&is_loaded))
    {
      load ();
      g_once_init_leave (&is_loaded, TRUE);
    }
  return tables[type];
}

KlCue *
kl_cues_get_word (const char *name)
{
  kl_cues_get (KL_CUE_WORD);
  return find_word (name);
}

/* A word calls only earlier ones, so going backwards defines every one that is needed. */
static char *
dup_with_subroutines (const char *pattern)
{
  GString *whole = g_string_new (NULL);

  g_string_printf (whole, "(?:%s)(?(DEFINE)", pattern);
  for (guint i = tables[KL_CUE_WORD]->len; i > 0; i--)
    {
      const KlCue *word = tables[KL_CUE_WORD]->pdata[i - 1];
      g_autofree char *call = g_strdup_printf ("(?&%s)", word->names[0]);

      if (strstr (whole->str, call) != NULL)
        g_string_append_printf (whole, "(?<%s>%s)", word->names[0], word->pattern);
    }
  return g_string_free (g_string_append_c (whole, ')'), FALSE);
}

const GRegex *
kl_cue_get_regex (KlCue *cue)
{
  if (g_once_init_enter (&cue->regex))
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *pattern = dup_with_subroutines (cue->pattern);
      GRegex *regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, &error);

      if (regex == NULL)
        g_error ("%s", error->message);
      g_once_init_leave (&cue->regex, regex);
    }
  return cue->regex;
}

gboolean
kl_cue_holds_in (const KlCue *cue, const KlCue *set_up)
{
  gboolean is_listed = set_up != NULL && g_strv_contains ((const char *const *) cue->names, set_up->names[0]);

  return is_listed != g_str_equal (cue->names[0], "*");
}

gboolean
kl_cue_matches (KlCue *cue, const char *text)
{
  return g_regex_match (kl_cue_get_regex (cue), text, 0, NULL);
}

gboolean
kl_cue_find (KlCue *cue, const char *text, KlStretch within, gboolean is_anchored, KlStretch *found)
{
  g_autoptr (GMatchInfo) match = NULL;

  return within.start <= within.end
         && g_regex_match_full (kl_cue_get_regex (cue), text, within.end, within.start,
                                is_anchored ? G_REGEX_MATCH_ANCHORED : 0, &match, NULL)
         && (found == NULL || g_match_info_fetch_pos (match, 0, &found->start, &found->end));
}
