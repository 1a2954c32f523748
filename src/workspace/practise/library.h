/* The templates that come with Kinelab. Arrays hold KlTemplate, and own a reference to each. */
#pragma once

#include "workspace/practise/exercise.h"

GPtrArray *kl_template_array_new (void);
/* Appends each group named "Exercise ID", and stops at the first that cannot be read. */
gboolean kl_templates_read_all (const GPtrArray *groups, const KlLesson *lesson, GPtrArray *templates,
                                GError **error);
/* The first that has the @tag of a code, or NULL. @templates may be NULL. */
KlTemplate *kl_templates_find_tag (const GPtrArray *templates, guint32 tag);
/* Its question with one set of numbers, on one line. */
char *kl_template_dup_sample (KlTemplate *template);

/* Those of @lesson in teaching order, conceptual questions among them; or, with NULL, of every lesson. */
GPtrArray *kl_library_load (const KlLesson *lesson);
/* Translated. A skill that Kinelab does not know is its own title. */
char *kl_library_dup_skill_title (const KlLesson *lesson, const char *skill);
/* Looks among @own, which may be NULL, and then in the library. */
KlExercise *kl_library_open_code (const char *code, const GPtrArray *own, GError **error);
