/* What someone has practised, by skill. Outcomes wait in memory until they have been merged into the file,
 * under a lock, so neither a second window nor a full disk loses any. docs/practise.md has the format. */
#pragma once

#include "workspace/practise/template.h"

#define KL_PROGRESS_FORMAT 1

/* Each is its own letter in the file. */
typedef enum
{
  KL_RESULT_RIGHT = 'R',  /* at the first try, with no hint */
  KL_RESULT_HELPED = 'H', /* right in the end */
  KL_RESULT_MISSED = 'M', /* a first wrong answer, or a look at the working instead of an answer */
} KlResult;

typedef struct
{
  int n_right, n_helped, n_missed;
  double weakness; /* from 0 to 1, with the latest results counting most */
} KlSkillRecord;

typedef struct
{
  gboolean is_solved;
  gboolean needs_retry; /* it has gone wrong, or needed help, since it was last right */
} KlTemplateRecord;

typedef struct KlProgressLog KlProgressLog;

/* Touches no file. With no @folder, it is "kinelab" in the user's data folder. */
KlProgressLog *kl_progress_log_new (const char *folder);
void kl_progress_log_free (KlProgressLog *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlProgressLog, kl_progress_log_free)

void kl_progress_log_record (KlProgressLog *progress, const KlTemplate *template, KlResult result);
/* The exercises whose answers have been shown, by their codes. They are kept in memory only. */
void kl_progress_log_note_shown (KlProgressLog *progress, const char *code);
gboolean kl_progress_log_was_shown (const KlProgressLog *progress, const char *code);
/* Of @lesson or, with NULL, of all. */
void kl_progress_log_reset (KlProgressLog *progress, const KlLesson *lesson);
/* Reads what others have saved, and saves what is waiting. After a failure, call it again later. */
gboolean kl_progress_log_sync (KlProgressLog *progress, GError **error);
gboolean kl_progress_log_has_unsaved (const KlProgressLog *progress);
/* Says that a file was set aside, and where; or NULL. */
const char *kl_progress_log_get_notice (const KlProgressLog *progress);

/* Of the skill that @template practises. */
KlSkillRecord kl_progress_log_get_skill (const KlProgressLog *progress, const KlTemplate *template);
KlTemplateRecord kl_progress_log_get_template (const KlProgressLog *progress, const KlTemplate *template);
