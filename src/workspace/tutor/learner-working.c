#include "workspace/tutor/learner-working.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

static GPtrArray *
new_lines (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

static GPtrArray *
copy_lines (const KlLearnerWorking *working)
{
  GPtrArray *copy = new_lines ();

  for (guint i = 0; i < working->lines->len; i++)
    g_ptr_array_add (copy, g_strdup (working->lines->pdata[i]));
  return copy;
}

static const char *const *
get_lines (const KlLearnerWorking *working)
{
  static const char *const none[] = { NULL };

  return working->lines->len > 0 ? (const char *const *) working->lines->pdata : none;
}

KlLearnerWorking *
kl_learner_working_new (void)
{
  KlLearnerWorking *working = g_rc_box_new (KlLearnerWorking);

  *working = (KlLearnerWorking){ new_lines (), g_strdup (""),
                                 .history = KL_HISTORY_INIT (copy_lines, g_ptr_array_unref) };
  return working;
}

KlLearnerWorking *
kl_learner_working_ref (KlLearnerWorking *working)
{
  return g_rc_box_acquire (working);
}

static void
free_fields (gpointer data)
{
  KlLearnerWorking *working = data;

  kl_learner_working_set_tutor (working, NULL);
  kl_history_clear (&working->history);
  g_ptr_array_unref (working->lines);
  g_free (working->draft);
  g_free (working->edit.text);
}

void
kl_learner_working_unref (KlLearnerWorking *working)
{
  g_rc_box_release_full (working, free_fields);
}

/* A hint stays for as long as it is about the next thing to do. */
static void
mark (KlLearnerWorking *working)
{
  g_autoptr (KlHint) before = g_steal_pointer (&working->hint);

  g_clear_pointer (&working->marked, kl_marked_working_free);
  if (working->tutor != NULL)
    working->marked = kl_tutor_mark (working->tutor, get_lines (working), NULL);
  if (before == NULL || working->marked == NULL)
    return;

  g_autoptr (KlHint) now = kl_tutor_new_hint (working->tutor, working->marked, working->level);
  if (now != NULL && g_strcmp0 (now->topic, before->topic) == 0)
    working->hint = g_steal_pointer (&now);
}

void
kl_learner_working_set_tutor (KlLearnerWorking *working, KlTutor *tutor)
{
  g_clear_pointer (&working->hint, kl_hint_free);
  g_clear_pointer (&working->marked, kl_marked_working_free);
  g_clear_pointer (&working->tutor, kl_tutor_free);
  working->tutor = tutor;
  mark (working);
}

void
kl_learner_working_set_draft (KlLearnerWorking *working, const char *draft)
{
  char *copy = g_strdup (draft);

  g_free (working->draft);
  working->draft = copy;
}

void
kl_learner_working_set_edit (KlLearnerWorking *working, guint index, guint n_removed, const char *text)
{
  g_free (working->edit.text);
  working->edit = (KlLineEdit){ index, n_removed, g_strdup (text) };
}

static GPtrArray *
split_lines (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_strsplit_set (valid, "\r\n", -1);
  g_autoptr (GPtrArray) lines = new_lines ();

  for (char **part = parts; *part != NULL; part++)
    {
      if (g_utf8_strlen (g_strstrip (*part), -1) > KL_LINE_MAX_CHARACTERS)
        {
          g_set_error (error, KL_ERROR, KL_ERROR_RANGE, _ ("A line can have at most %d characters."),
                       KL_LINE_MAX_CHARACTERS);
          return NULL;
        }
      if (**part != '\0')
        g_ptr_array_add (lines, g_strdup (*part));
    }
  return g_steal_pointer (&lines);
}

gboolean
kl_learner_working_splice (KlLearnerWorking *working, guint index, guint n_removed, const char *text,
                           GError **error)
{
  g_return_val_if_fail (index + n_removed <= working->lines->len, FALSE);

  g_autoptr (GPtrArray) added = split_lines (text, error);
  if (added == NULL)
    return FALSE;

  guint total = working->lines->len - n_removed + added->len;
  if (total > KL_WORKING_MAX_LINES)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The working can have at most %d lines, and this would make %u. Delete some first."),
                    KL_WORKING_MAX_LINES, total);

  gboolean is_same = added->len == n_removed;
  for (guint i = 0; is_same && i < n_removed; i++)
    is_same = g_str_equal (added->pdata[i], working->lines->pdata[index + i]);
  if (is_same)
    return TRUE;

  kl_history_record (&working->history, working, KL_EDIT_ALONE);
  g_clear_pointer (&working->edit.text, g_free);
  g_ptr_array_remove_range (working->lines, index, n_removed);
  for (guint i = 0; i < added->len; i++)
    g_ptr_array_insert (working->lines, (int) (index + i), g_strdup (added->pdata[i]));
  mark (working);
  return TRUE;
}

gboolean
kl_learner_working_append (KlLearnerWorking *working, const char *text, GError **error)
{
  return kl_learner_working_splice (working, working->lines->len, 0, text, error);
}

void
kl_learner_working_keep_edit (KlLearnerWorking *working)
{
  g_autofree char *text = g_steal_pointer (&working->edit.text);

  if (text != NULL && g_strstrip (text)[0] != '\0')
    kl_learner_working_splice (working, working->edit.index, working->edit.n_removed, text, NULL);
}

/* Takes @lines, which may be NULL. */
static gboolean
replace_lines (KlLearnerWorking *working, GPtrArray *lines)
{
  if (lines == NULL)
    return FALSE;
  g_ptr_array_unref (working->lines);
  working->lines = lines;
  g_clear_pointer (&working->edit.text, g_free);
  mark (working);
  return TRUE;
}

void
kl_learner_working_clear (KlLearnerWorking *working)
{
  kl_history_record (&working->history, working, KL_EDIT_ALONE);
  g_clear_pointer (&working->hint, kl_hint_free);
  kl_learner_working_set_draft (working, "");
  replace_lines (working, new_lines ());
}

gboolean
kl_learner_working_undo (KlLearnerWorking *working)
{
  return replace_lines (working, kl_history_undo (&working->history, working));
}

gboolean
kl_learner_working_redo (KlLearnerWorking *working)
{
  return replace_lines (working, kl_history_redo (&working->history, working));
}

char *
kl_learner_working_dup_text (const KlLearnerWorking *working)
{
  g_autoptr (KlLearnerWorking) kept = kl_learner_working_new ();

  replace_lines (kept, copy_lines (working));
  kl_learner_working_set_edit (kept, working->edit.index, working->edit.n_removed, working->edit.text);
  kl_learner_working_keep_edit (kept);
  return g_strjoinv ("\n", (char **) get_lines (kept));
}

const KlMarkedLine *
kl_learner_working_get_mark (const KlLearnerWorking *working, guint index)
{
  return working->marked != NULL ? kl_marked_working_get_line (working->marked, index) : NULL;
}

gboolean
kl_learner_working_is_done (const KlLearnerWorking *working)
{
  return working->marked != NULL && working->marked->is_done;
}

gboolean
kl_learner_working_can_hint (const KlLearnerWorking *working)
{
  return working->marked != NULL && !working->marked->is_done;
}

static void
set_hint (KlLearnerWorking *working, KlHintLevel level)
{
  g_clear_pointer (&working->hint, kl_hint_free);
  working->level = level;
  if (working->marked != NULL)
    working->hint = kl_tutor_new_hint (working->tutor, working->marked, level);
}

void
kl_learner_working_ask_hint (KlLearnerWorking *working)
{
  set_hint (working, working->hint != NULL ? MIN (working->level + 1, KL_HINT_STEP) : KL_HINT_PRINCIPLE);
}

gboolean
kl_learner_working_add_next_step (KlLearnerWorking *working, GError **error)
{
  set_hint (working, KL_HINT_STEP);
  if (working->hint == NULL || working->hint->line == NULL
      || g_strv_contains (get_lines (working), working->hint->line))
    return TRUE;

  g_autoptr (KlHint) step = g_steal_pointer (&working->hint);
  return kl_learner_working_append (working, step->line, error);
}
