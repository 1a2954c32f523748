#include "workspace/deck/slide.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/deck/scene-entries.h"

const char *
kl_choice_get_letter (int index)
{
  static const char *const letters[KL_MAX_CHOICES] = { "A", "B", "C", "D", "E" };

  return letters[index];
}

const char *
kl_choice_get_key (int index)
{
  static const char *const keys[KL_MAX_CHOICES] = { "Choice1", "Choice2", "Choice3", "Choice4", "Choice5" };

  return keys[index];
}

static void
clear_slide (gpointer data)
{
  KlDeckSlide *slide = data;

  g_free (slide->title);
  g_free (slide->question);
  g_free (slide->notes);
  g_free (slide->reason);
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    g_free (slide->choices[i]);
  g_clear_pointer (&slide->saved, kl_saved_scene_free);
}

KlDeckSlide *
kl_deck_slide_new (void)
{
  KlDeckSlide *slide = g_rc_box_new (KlDeckSlide);

  *slide = (KlDeckSlide){ g_strdup (""),
                          g_strdup (""),
                          g_strdup (""),
                          g_strdup (""),
                          .right = KL_NO_SLIDE_CHOICE,
                          .n_votes = KL_MAX_VOTES,
                          .prediction = { .has_arrows = TRUE, .has_blank_graphs = TRUE },
                          .stop = INFINITY,
                          .has_working = TRUE };
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    slide->choices[i] = g_strdup ("");
  return slide;
}

KlDeckSlide *
kl_deck_slide_ref (const KlDeckSlide *slide)
{
  return g_rc_box_acquire ((KlDeckSlide *) slide);
}

void
kl_deck_slide_unref (gpointer slide)
{
  g_rc_box_release_full (slide, clear_slide);
}

guint
kl_deck_slide_get_choices (const KlDeckSlide *slide)
{
  guint offered = 0;

  for (int i = 0; i < KL_MAX_CHOICES; i++)
    offered |= slide->choices[i][strspn (slide->choices[i], " \t\n")] != '\0' ? 1U << i : 0;
  return offered;
}

static gboolean
refuse_word (const char *text, const char *allowed, GError **error)
{
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), text, allowed);
}

static gboolean
read_either (const char *text, const char *on, const char *off, gboolean *is_on, GError **error)
{
  g_autofree char *both = g_strjoin (", ", on, off, NULL);

  *is_on = g_ascii_strcasecmp (text, on) == 0;
  return *is_on || g_ascii_strcasecmp (text, off) == 0 || refuse_word (text, both, error);
}

static gboolean
read_right (KlDeckSlide *slide, const char *text, GError **error)
{
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (text[1] == '\0' && (g_ascii_toupper (text[0]) == 'A' + i || text[0] == '1' + i))
      slide->right = i;
  return slide->right != KL_NO_SLIDE_CHOICE || refuse_word (text, "A, B, C, D, E", error);
}

static gboolean
read_votes (KlDeckSlide *slide, const char *text, GError **error)
{
  guint64 count = 0;
  gboolean is_read = g_ascii_string_to_unsigned (text, 10, 0, KL_MAX_VOTES, &count, NULL);

  slide->n_votes = (guint) count;
  return is_read || refuse_word (text, "0, 1, 2", error);
}

gboolean
kl_slide_timer_read (const char *text, double *seconds, GError **error)
{
  g_autofree char *amount = g_strstrip (g_strdup (text));

  if (g_regex_match_simple ("^[0-9]{1,3}:[0-5][0-9]$", amount, 0, 0))
    {
      char *colon;

      *seconds = 60 * g_ascii_strtod (amount, &colon);
      *seconds += g_ascii_strtod (colon + 1, NULL);
      return *seconds <= KL_LONGEST_TIMER
             || kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is out of range."), text);
    }
  return kl_scene_entries_read_amount (text, KL_KIND_TIME, 0, KL_LONGEST_TIMER, seconds, error);
}

static gboolean
read_timer (KlDeckSlide *slide, const char *text, GError **error)
{
  return kl_slide_timer_read (text, &slide->timer, error);
}

static gboolean
read_stop (KlDeckSlide *slide, const char *text, GError **error)
{
  return kl_scene_entries_read_time (text, &slide->stop, error);
}

static gboolean
read_forces (KlDeckSlide *slide, const char *text, GError **error)
{
  return read_either (text, "one-by-one", "together", &slide->builds_diagram, error);
}

static gboolean
read_working (KlDeckSlide *slide, const char *text, GError **error)
{
  return read_either (text, "yes", "no", &slide->has_working, error);
}

static gboolean
read_scene (KlDeckSlide *slide, const char *text, GError **error)
{
  KlPredictView *prediction = &slide->prediction;

  prediction->scene = g_ascii_strcasecmp (text, "none") == 0    ? KL_PREDICT_NO_SCENE
                      : g_ascii_strcasecmp (text, "start") == 0 ? KL_PREDICT_START
                                                                : KL_PREDICT_MOMENT;
  return prediction->scene != KL_PREDICT_MOMENT
         || kl_scene_entries_read_time (text, &prediction->time, error);
}

static gboolean
read_graph (KlDeckSlide *slide, const char *text, GError **error)
{
  KlGraphChoice choice = { 0 };

  if (!kl_graph_choice_read_enlarged (&choice, text, error))
    return FALSE;
  g_strlcpy (slide->prediction.graph, g_str_equal (choice.enlarged, "none") ? "" : choice.enlarged,
             KL_GRAPH_ID_SIZE);
  return TRUE;
}

static gboolean
read_arrows (KlDeckSlide *slide, const char *text, GError **error)
{
  return read_either (text, "yes", "no", &slide->prediction.has_arrows, error);
}

static gboolean
read_zoom (KlDeckSlide *slide, const char *text, GError **error)
{
  slide->prediction.has_view = TRUE;
  return kl_scene_entries_read_zoom (text, &slide->prediction.zoom, error);
}

static gboolean
read_pan (KlDeckSlide *slide, const char *text, GError **error)
{
  slide->prediction.has_view = TRUE;
  return kl_scene_entries_read_points (text, &slide->prediction.pan, 1, error);
}

static const struct
{
  const char *key;
  gboolean (*read) (KlDeckSlide *slide, const char *text, GError **error);
} settings[] = {
  { "Right", read_right },         { "Votes", read_votes },           { "Timer", read_timer },
  { "Stop", read_stop },           { "Forces", read_forces },         { "Predict.Scene", read_scene },
  { "Predict.Graph", read_graph }, { "Predict.Arrows", read_arrows }, { "Predict.Zoom", read_zoom },
  { "Predict.Pan", read_pan },     { "Working", read_working },
};

gboolean
kl_slide_entry_is_setting (const KlKeyEntry *entry)
{
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    if (kl_key_entry_is (entry, settings[i].key))
      return TRUE;
  return FALSE;
}

gboolean
kl_slide_entry_is_new (const KlKeyEntry *entry)
{
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (kl_key_entry_is (entry, kl_choice_get_key (i)))
      return TRUE;
  return kl_slide_entry_is_setting (entry) || kl_key_entry_is (entry, "Reason")
         || kl_key_entry_match (entry, KL_PINNED_KEYS.prefix) != NULL;
}

gboolean
kl_key_group_read_words (const KlKeyGroup *group, const char *key, char **words, GError **error)
{
  g_free (*words);
  *words = g_strdup (kl_key_group_get (group, key));
  if (g_utf8_strlen (*words, -1) > KL_DECK_MAX_TEXT)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A text can have at most %d characters."), KL_DECK_MAX_TEXT)
           || kl_blame_line (kl_key_group_find (group, key)->number, error);
  return kl_key_group_check_single (group, key, error);
}

static gboolean
read_choices (KlDeckSlide *slide, GError **error)
{
  const KlKeyEntry *surplus = kl_key_group_find (slide->group, "Choice6");

  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (!kl_key_group_read_words (slide->group, kl_choice_get_key (i), &slide->choices[i], error))
      return FALSE;
  if (surplus != NULL && kl_deck_slide_get_choices (slide) != 0)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A slide can have at most %d choices."), KL_MAX_CHOICES)
           || kl_blame_line (surplus->number, error);
  return kl_key_group_read_words (slide->group, "Reason", &slide->reason, error);
}

/* A slide that has choices, or says what to show, shows nothing more that might answer its question. */
static gboolean
is_guarded (const KlDeckSlide *slide)
{
  for (guint i = 0; i < slide->group->entries->len; i++)
    if (kl_key_entry_match (slide->group->entries->pdata[i], "Predict") != NULL
        && kl_slide_entry_is_setting (slide->group->entries->pdata[i]))
      return TRUE;
  return kl_deck_slide_get_choices (slide) != 0;
}

static gboolean
read_settings (KlDeckSlide *slide, KlComma comma, GError **error)
{
  slide->prediction.has_arrows = slide->prediction.has_blank_graphs = !is_guarded (slide);
  /* Choices on a bare scene are seldom about the problem that it happens to pose. */
  slide->has_working =
      kl_deck_slide_get_choices (slide) == 0 || (slide->saved != NULL && slide->saved->solvable != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      const KlKeyEntry *entry = kl_key_group_find (slide->group, settings[i].key);

      if (!kl_key_group_check_single (slide->group, settings[i].key, error))
        return FALSE;
      if (entry == NULL || entry->value[0] == '\0')
        continue;

      g_autofree char *text = kl_comma_dup_settled (entry->value, comma, FALSE, error);
      if (text == NULL || !settings[i].read (slide, text, error))
        return kl_blame_line (entry->number, error);
    }
  /* The editor leaves it so while that choice is typed anew. */
  if (slide->right != KL_NO_SLIDE_CHOICE && !(kl_deck_slide_get_choices (slide) >> slide->right & 1))
    slide->right = KL_NO_SLIDE_CHOICE;
  return TRUE;
}

static gboolean
has_scene (const KlKeyGroup *group)
{
  for (guint i = 0; i < group->entries->len; i++)
    if (kl_saved_scene_has_key (group->entries->pdata[i])
        && !kl_key_entry_is (group->entries->pdata[i], KL_COMMA_KEY))
      return TRUE;
  return FALSE;
}

KlDeckSlide *
kl_deck_slide_read (KlKeyGroup *group, guint version, KlComma comma, GError **error)
{
  g_autoptr (KlDeckSlide) slide = kl_deck_slide_new ();

  slide->group = group;
  if ((version == 1 || has_scene (group))
      && (slide->saved = kl_saved_scene_read (group, comma, error)) == NULL)
    return NULL;
  if (!kl_key_group_read_words (group, "Title", &slide->title, error)
      || !kl_key_group_read_words (group, "Question", &slide->question, error)
      || !kl_key_group_read_words (group, "Notes", &slide->notes, error))
    return NULL;
  if (version == 1)
    return g_steal_pointer (&slide);

  slide->has_math = TRUE;
  return kl_comma_read (group, &comma, error) && read_choices (slide, error)
                 && read_settings (slide, comma, error)
                 && (slide->saved == NULL || kl_saved_scene_read_pinned (slide->saved, group, comma, error))
             ? g_steal_pointer (&slide)
             : NULL;
}
