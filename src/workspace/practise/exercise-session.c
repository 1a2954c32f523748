#include "workspace/practise/exercise-session.h"

#include <glib/gi18n-lib.h>

KlSitting *
kl_sitting_new (KlExercise *exercise, KlLogbook *logbook)
{
  KlSitting *self = g_new0 (KlSitting, 1);

  self->exercise = exercise;
  self->logbook = logbook;
  self->is_exposed = kl_logbook_was_shown (logbook, exercise->code);
  return self;
}

void
kl_sitting_free (KlSitting *sitting)
{
  for (guint part = 0; part < G_N_ELEMENTS (sitting->replies); part++)
    kl_sitting_withdraw (sitting, part);
  kl_exercise_free (sitting->exercise);
  g_free (sitting);
}

void
kl_sitting_withdraw (KlSitting *sitting, guint part)
{
  g_clear_pointer (&sitting->replies[part].check, kl_check_free);
  kl_field_clear (&sitting->replies[part].field);
}

/* Recorded at once, and only once, so that leaving halfway neither hides a miss nor multiplies it. */
static void
miss (KlSitting *self)
{
  if (!self->has_missed && !kl_sitting_is_over (self))
    kl_logbook_record (self->logbook, self->exercise->template, KL_RESULT_MISSED);
  self->has_missed = TRUE;
}

static void
solve (KlSitting *self)
{
  if (!kl_sitting_is_over (self) && !self->is_exposed)
    kl_logbook_record (self->logbook, self->exercise->template,
                       self->has_missed || self->n_hints > 0 ? KL_RESULT_HELPED : KL_RESULT_RIGHT);
  self->is_solved = TRUE;
  kl_logbook_note_shown (self->logbook, self->exercise->code);
}

void
kl_sitting_answer (KlSitting *sitting, const char *const *texts)
{
  guint n_correct = 0;

  for (guint part = 0; part < sitting->exercise->parts->len; part++)
    {
      g_autofree char *text = g_strstrip (g_strdup (texts[part]));
      g_autoptr (GError) error = NULL;
      KlReply *reply = &sitting->replies[part];

      kl_sitting_withdraw (sitting, part);
      if (text[0] == '\0')
        continue;
      reply->check = kl_exercise_check (sitting->exercise, part, text, &error);
      if (reply->check == NULL)
        kl_field_refuse (&reply->field, text, error);
      else if (reply->check->verdict == KL_VERDICT_WRONG)
        miss (sitting);
      else
        n_correct += reply->check->verdict == KL_VERDICT_CORRECT;
    }
  if (n_correct == sitting->exercise->parts->len)
    solve (sitting);
}

void
kl_sitting_choose (KlSitting *sitting, guint choice)
{
  gboolean is_right = choice == sitting->exercise->right_choice;
  KlCheck *check = g_new0 (KlCheck, 1);

  check->verdict = is_right ? KL_VERDICT_CORRECT : KL_VERDICT_WRONG;
  check->title = is_right ? _ ("Correct") : _ ("Not yet");
  check->message = g_strdup (kl_template_item (sitting->exercise->choices, choice)->words);
  check->notes = g_ptr_array_new ();
  kl_sitting_withdraw (sitting, 0);
  sitting->replies[0].check = check;
  (is_right ? solve : miss) (sitting);
}

gboolean
kl_sitting_has_more_hints (const KlSitting *sitting)
{
  return !kl_sitting_is_over (sitting) && sitting->exercise->hints[sitting->n_hints] != NULL;
}

void
kl_sitting_take_help (KlSitting *sitting)
{
  if (kl_sitting_has_more_hints (sitting))
    {
      sitting->n_hints++;
      return;
    }
  miss (sitting);
  sitting->shows_working = TRUE;
  kl_logbook_note_shown (sitting->logbook, sitting->exercise->code);
}

void
kl_sitting_expose (KlSitting *sitting)
{
  sitting->is_exposed |= !kl_sitting_is_over (sitting);
  kl_logbook_note_shown (sitting->logbook, sitting->exercise->code);
}

KlHiding
kl_sitting_get_hiding (const KlSitting *sitting)
{
  if (kl_sitting_is_over (sitting))
    return KL_HIDE_NOTHING;

  const KlTemplate *template = sitting->exercise->template;
  return kl_template_is_conceptual (template) || template->lesson->plays_working
             ? KL_HIDE_ALL
             : KL_HIDE_RESULTS | KL_HIDE_FUTURE;
}

int
kl_sitting_find_mistake (const KlSitting *sitting)
{
  for (guint part = 0; part < G_N_ELEMENTS (sitting->replies); part++)
    if (sitting->replies[part].check != NULL && sitting->replies[part].check->verdict != KL_VERDICT_CORRECT)
      return (int) part;
  return -1;
}
