/* A lesson's course, or Help: a key file with one group a page. docs/courses.md gives the format. */
#pragma once

#include "lessons/lesson.h"
#include "workspace/files/key-text.h"

#define KL_COURSE_FORMAT 1
#define KL_COURSE_SYMBOLS "Symbols"

typedef struct
{
  const KlLesson *lesson; /* NULL for Help, whose pages have no scenes */
  GPtrArray *groups;      /* KlKeyGroup */
  GPtrArray *pages;       /* those that are pages, in order; never empty */
} KlCourse;

/* From the worst. */
typedef enum
{
  KL_PAGE_MATCH_NONE,
  KL_PAGE_MATCH_TEXT,
  KL_PAGE_MATCH_TITLE,
} KlPageMatch;

/* The course that is built in for @lesson. */
KlCourse *kl_course_load (const KlLesson *lesson, GError **error);
KlCourse *kl_course_load_help (GError **error);
KlCourse *kl_course_parse (const KlLesson *lesson, const char *text, GError **error);
void kl_course_free (KlCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlCourse, kl_course_free)

/* Fails where the page has no such key. */
const char *kl_course_get_value (const KlKeyGroup *page, const char *key, GError **error);
/* Translated. */
char *kl_course_dup_title (const KlCourse *course, guint page);
/* The skill of Practise that the page teaches, or NULL. */
const char *kl_course_get_skill (const KlCourse *course, guint page);
/* Where the translated page has, for each of @words, one that starts with it, whatever its case and accents.
 */
KlPageMatch kl_course_match_page (const KlCourse *course, guint page, const char *words);
/* The page's Sheet keys, one a line. */
char *kl_course_dup_sheet (const KlCourse *course, guint page);
