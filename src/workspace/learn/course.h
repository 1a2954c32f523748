/* A lesson's course: a key file with one group a page. docs/courses.md gives the format. */
#pragma once

#include "lessons/lesson.h"
#include "workspace/files/key-text.h"

#define KL_COURSE_FORMAT 1
#define KL_COURSE_SYMBOLS "Symbols"

typedef struct
{
  const KlLesson *lesson;
  GPtrArray *groups; /* KlKeyGroup */
  GPtrArray *pages;  /* those that are pages, in order; never empty */
} KlCourse;

/* The course that is built in for @lesson. */
KlCourse *kl_course_load (const KlLesson *lesson, GError **error);
KlCourse *kl_course_parse (const KlLesson *lesson, const char *text, GError **error);
void kl_course_free (KlCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlCourse, kl_course_free)

/* Fails where the page has no such key. */
const char *kl_course_get_value (const KlKeyGroup *page, const char *key, GError **error);
/* Translated. */
char *kl_course_dup_title (const KlCourse *course, guint page);
/* The page's Sheet keys, one a line. */
char *kl_course_dup_sheet (const KlCourse *course, guint page);
