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

typedef struct KlLogbook KlLogbook;

/* Touches no file. With no @folder, it is "kinelab" in the user's data folder. */
KlLogbook *kl_logbook_new (const char *folder);
void kl_logbook_free (KlLogbook *logbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlLogbook, kl_logbook_free)

void kl_logbook_record (KlLogbook *logbook, const KlTemplate *template, KlResult result);
/* The exercises whose answers have been shown, by their codes. They are kept in memory only. */
void kl_logbook_note_shown (KlLogbook *logbook, const char *code);
gboolean kl_logbook_was_shown (const KlLogbook *logbook, const char *code);
/* Of @lesson or, with NULL, of all. */
void kl_logbook_reset (KlLogbook *logbook, const KlLesson *lesson);
/* Reads what others have saved, and saves what is waiting. After a failure, call it again later. */
gboolean kl_logbook_sync (KlLogbook *logbook, GError **error);
gboolean kl_logbook_has_unsaved (const KlLogbook *logbook);
/* Says that a file was set aside, and where; or NULL. */
const char *kl_logbook_get_notice (const KlLogbook *logbook);

/* Of the skill that @template practises. */
KlSkillRecord kl_logbook_get_skill (const KlLogbook *logbook, const KlTemplate *template);
KlTemplateRecord kl_logbook_get_template (const KlLogbook *logbook, const KlTemplate *template);
