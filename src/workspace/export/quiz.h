/* Exercises for a course system, gathered as XML in groups of variants. docs/quizzes.md has the rules. */
#pragma once

#include "workspace/practise/exercise.h"

#define KL_QUIZ_MAX_QUESTIONS 2000

typedef struct KlQuiz KlQuiz;

typedef struct
{
  KlExercise *exercise; /* one that needs no drawing */
  int number, variant;  /* from 1 */
  GBytes *picture;      /* a PNG, or NULL */
} KlQuizQuestion;

/* The same question in every variant. */
typedef struct
{
  char *title;
  GString *xml;
} KlQuizGroup;

/* One system's format. */
typedef struct
{
  void (*add) (KlQuiz *quiz, const KlQuizQuestion *question);
  GBytes *(*finish) (KlQuiz *quiz, GError **error);
} KlQuizWriter;

struct KlQuiz
{
  const KlQuizWriter *writer;
  char *title;
  GPtrArray *groups; /* KlQuizGroup, in the order in which they were first asked for */
  GArray *files;     /* KlZipEntry, for a format that keeps pictures beside its XML */
};

KlQuiz *kl_quiz_new (const KlQuizWriter *writer, const char *title);
void kl_quiz_free (KlQuiz *quiz);

/* The XML of the group for @question, or with a @part from 1 for that part of it. */
GString *kl_quiz_get_group (KlQuiz *quiz, const KlQuizQuestion *question, guint part);
/* "braking, variant 2 (D14T-001V)", which only the instructor sees. */
char *kl_quiz_question_dup_name (const KlQuizQuestion *question);

/* The rest make HTML. This is the question's text, and its picture from @source. */
GString *kl_quiz_question_new_html (const KlQuizQuestion *question, const char *source);
/* "Distance, in m:" */
char *kl_quiz_part_dup_html (const KlExercisePart *part);
/* Where to go for the working. It is for after the quiz, since the code opens the solution. */
char *kl_quiz_question_dup_afterword_html (const KlQuizQuestion *question);
char *kl_text_dup_html (const char *text);

/* Escapes each argument, as g_markup_printf_escaped () does. */
void kl_xml_append (GString *xml, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Takes @xml, and replaces the two characters that UTF-8 allows and XML does not. */
GBytes *kl_xml_finish (GString *xml);
