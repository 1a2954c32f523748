/* Every page of every built-in course. Reading a page already refuses a formula whose dimensions disagree,
 * and a placeholder that does not resolve. */
#include "physics/sheet/sheet.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/learn/page.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/library.h"

/* An endless run is looked at for this long. */
#define LONGEST_RUN 12.0
/* A run is sampled at its steps, so it misses a peak by a little. */
#define AGREEMENT 2e-3

typedef struct
{
  const KlCourse *course;
  guint index;
  const char *name;
  const KlPage *page;
} Place;

static void
for_each_page (const char *lesson, void (*test) (const Place *place))
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new (lesson, "");
  g_autoptr (KlCourse) course = kl_course_load (state->lesson, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (course->pages->len, >=, 5);
  g_assert_cmpuint (course->pages->len, <=, 30);
  for (guint i = 0; i < course->pages->len; i++)
    {
      g_autoptr (KlPage) page = kl_page_read (course, i, &error);

      if (page != NULL)
        test (&(Place){ course, i, ((const KlKeyGroup *) course->pages->pdata[i])->name, page });
      else
        g_test_fail_printf ("%s", error->message);
      g_clear_error (&error);
    }
}

static KlLessonState *
new_lesson_state (const Place *place, const KlPageBlock *scene)
{
  g_autoptr (GError) error = NULL;
  KlLessonState *state = kl_lesson_state_new (place->course->lesson);

  kl_scene_show (state, scene->params, &error);
  g_assert_no_error (error);
  return state;
}

static double
get_length (const KlLessonState *state)
{
  double first, last;

  kl_recording_get_span (state->player.recording, &first, &last);
  return kl_recording_is_whole (state->player.recording) ? last : LONGEST_RUN;
}

static void
draw_scenes (const Place *place)
{
  g_test_message ("%s", place->name);
  for (guint i = 0; i < place->page->blocks->len; i++)
    {
      const KlPageBlock *block = place->page->blocks->pdata[i];

      if (block->kind == KL_PAGE_BLOCK_WORKING)
        g_assert_cmpuint (block->items->len, >, 0);
      if (block->params == NULL)
        continue;

      g_autoptr (KlLessonState) state = new_lesson_state (place, block);
      g_assert_cmpfloat (block->time, <=, get_length (state));
      for (int half = 0; half <= 2; half++)
        {
          state->view.hides_results = state->view.hides_future = half == 0;
          kl_test_run_until (state, get_length (state) * half / 2);
          cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT));
        }
    }
}

static const KlPageBlock *
get_scene (const KlPage *page, guint number)
{
  for (guint i = 0; i < page->blocks->len; i++)
    {
      const KlPageBlock *block = page->blocks->pdata[i];

      if (block->kind == KL_PAGE_BLOCK_SCENE && --number == 0)
        return block;
    }
  g_assert_not_reached ();
}

/* @when is "max", "min", "end" or a time. */
static double
measure (KlLessonState *state, const char *column, const char *when)
{
  double length = get_length (state), sign = g_str_equal (when, "min") ? -1 : 1;

  if (when[0] != 'm')
    {
      kl_test_run_until (state, g_str_equal (when, "end") ? length : g_ascii_strtod (when, NULL));
      return kl_test_get_column (state, column);
    }

  double most = sign * kl_test_get_column (state, column);
  while (kl_recording_get_time (state->player.recording) < length
         && kl_recording_step (state->player.recording))
    most = fmax (most, sign * kl_test_get_column (state, column));
  return sign * most;
}

/* Writes "[x max]" or "[2 x end]" as the quantity that the scene's run gives. */
static gboolean
put_measurement (const GMatchInfo *match, GString *text, gpointer data)
{
  const Place *place = data;
  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  g_autoptr (KlLessonState) state =
      new_lesson_state (place, get_scene (place->page, parts[1][0] ? parts[1][0] - '0' : 1));
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);
  double si = measure (state, parts[2], parts[3]);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < motion->n_columns; i++)
    if (g_strcmp0 (motion->columns[i].name, parts[2]) == 0)
      {
        KlUnit unit = kl_kind_get_unit (motion->columns[i].kind, KL_UNITS_SI);
        g_autofree char *symbol = kl_unit_to_ascii (&unit);

        g_string_append_printf (text, "(%s %s)",
                                g_ascii_dtostr (number, sizeof number, kl_unit_from_si (&unit, si)), symbol);
      }
  return FALSE;
}

static void
check_claim (const Place *place, const char *claim)
{
  g_autoptr (GRegex) measurement = g_regex_new ("\\[(\\d )?(\\S+) (\\S+)\\]", 0, 0, NULL);
  g_autofree char *filled =
      g_regex_replace_eval (measurement, claim, -1, 0, 0, put_measurement, (gpointer) place, NULL);
  int at = strcspn (filled, "=<>");
  g_autofree char *own = kl_course_dup_sheet (place->course, place->index);
  g_autofree char *text =
      g_strdup_printf ("%sleft_side = %.*s\nright_side = %s\n", own, at, filled, filled + at + 1);
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);
  KlValue left, right;

  if (!kl_sheet_look_up (sheet, "left_side", &left, NULL)
      || !kl_sheet_look_up (sheet, "right_side", &right, NULL)
      || !kl_dimension_matches (left.dimension, right.dimension))
    {
      g_test_fail_printf ("[%s] cannot compare %s", place->name, filled);
      return;
    }

  double difference = left.si - right.si;
  char found = fabs (difference) <= AGREEMENT * fabs (right.si) + 1e-12 ? '=' : difference < 0 ? '<' : '>';
  if (found != filled[at])
    g_test_fail_printf ("[%s] %s, but %g %c %g", place->name, claim, left.si, found, right.si);
}

static void
check_claims (const Place *place)
{
  const KlKeyGroup *group = place->course->pages->pdata[place->index];
  guint n_checks = 0;

  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];
      g_auto (GStrv) claims = g_strsplit (entry->value, ";", -1);

      if (g_str_has_prefix (entry->key, "Check") || g_str_has_prefix (entry->key, "Arithmetic"))
        for (char **claim = claims; *claim != NULL; claim++)
          check_claim (place, strchr (*claim, ':') != NULL ? strchr (*claim, ':') + 1 : *claim);
      n_checks += g_str_has_prefix (entry->key, "Check");
    }
  if (place->page->task != NULL && place->page->task->kind == KL_PAGE_BLOCK_QUESTION)
    g_assert_cmpuint (n_checks, >, 0);
}

static KlMarkedWorking *
mark (KlTutor *tutor, const char *first, const char *then)
{
  g_autofree char *text = g_strjoin ("\n", first, then, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return kl_tutor_mark (tutor, (const char *const *) lines, NULL);
}

static void
check_lines (const Place *place, const KlPageFinish *finish)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlTutor) tutor = kl_page_finish_new_tutor (finish, &error);

  g_assert_no_error (error);

  g_autoptr (KlMarkedWorking) begun = mark (tutor, finish->start, NULL);
  g_autoptr (KlHint) hint = kl_tutor_new_hint (tutor, begun, KL_HINT_PRINCIPLE);
  g_autoptr (KlMarkedWorking) whole = mark (tutor, finish->start, finish->rest);
  g_autoptr (KlMarkedWorking) guessed = mark (tutor, finish->start, "98765");

  if (begun->is_done || hint == NULL)
    g_test_fail_printf ("[%s] leaves nothing to do", place->name);
  if (!whole->is_done || guessed->is_done)
    g_test_fail_printf ("[%s] is not finished by its Rest alone", place->name);
  for (guint i = 0; i < whole->lines->len; i++)
    {
      const KlMarkedLine *line = kl_marked_working_get_line (whole, i);

      if (line->verdict != KL_LINE_CORRECT)
        g_test_fail_printf ("[%s] line %u is %s: %s", place->name, i + 1,
                            kl_line_verdict_get_name (line->verdict),
                            line->message != NULL ? line->message : "");
    }
}

static void
check_finish (const Place *place)
{
  const KlPageFinish *finish = place->page->task != NULL ? place->page->task->finish : NULL;
  KlStatedProblem figure;

  if (finish != NULL && finish->kind == KL_FINISH_LINES)
    check_lines (place, finish);
  if (finish != NULL && kl_page_finish_get_figure (finish, place->course->lesson, &figure))
    {
      g_autoptr (KlLessonState) state = new_lesson_state (place, place->page->scene);

      g_assert_cmpint (figure.asked, ==,
                       KL_BIT (kl_model_find_quantity (figure.model, strchr (finish->asked, '.') + 1)));
      kl_lesson_state_hide (state, KL_HIDE_ALL);
      kl_lesson_state_pose (state, &figure);
      cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT));
    }
}

/* An example counts where steps or figures follow its text. */
static gboolean
has_full_example (const KlPage *page)
{
  gboolean has_begun = FALSE;

  for (guint i = 0; i < page->blocks->len; i++)
    {
      KlPageBlockKind kind = ((const KlPageBlock *) page->blocks->pdata[i])->kind;

      if (has_begun
          && (kind == KL_PAGE_BLOCK_WORKING || kind == KL_PAGE_BLOCK_FORMULAS
              || kind == KL_PAGE_BLOCK_FIGURE))
        return TRUE;
      has_begun |= kind == KL_PAGE_BLOCK_EXAMPLE;
    }
  return FALSE;
}

static void
check_skill (const KlCourse *course, const char *skill)
{
  gboolean is_shown = FALSE, is_finished = FALSE;
  guint n_pages = 0, last = 0;

  for (guint i = 0; i < course->pages->len; i++)
    if (g_strcmp0 (kl_course_get_skill (course, i), skill) == 0)
      {
        g_autoptr (KlPage) page = kl_page_read (course, i, NULL);

        g_assert_nonnull (page);
        /* The list of pages has one submenu for it. */
        g_assert_true (n_pages++ == 0 || i == last + 1);
        last = i;
        is_finished |= is_shown && page->task != NULL && page->task->finish != NULL;
        is_shown |= has_full_example (page);
      }
  if (!is_finished)
    g_test_fail_printf ("The skill %s needs a full example, and then one to finish", skill);
}

static void
test_skills (gconstpointer lesson)
{
  g_autoptr (KlCourse) course = kl_course_load (lesson, NULL);
  g_autoptr (GPtrArray) templates = kl_library_load (lesson);
  g_autoptr (GHashTable) skills = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < templates->len; i++)
    {
      const KlTemplate *template = templates->pdata[i];

      if (g_hash_table_add (skills, template->skill))
        check_skill (course, template->skill);
    }
  for (guint i = 0; i < course->pages->len; i++)
    {
      const char *skill = kl_course_get_skill (course, i);

      if (skill != NULL && !g_hash_table_contains (skills, skill))
        g_test_fail_printf ("Practise has no skill %s", skill);
    }
}

static void
test_finishes (gconstpointer lesson)
{
  for_each_page (((const KlLesson *) lesson)->id, check_finish);
}

static void
test_scenes (gconstpointer lesson)
{
  for_each_page (((const KlLesson *) lesson)->id, draw_scenes);
}

static void
test_claims (gconstpointer lesson)
{
  for_each_page (((const KlLesson *) lesson)->id, check_claims);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("claims", test_claims);
  kl_test_add_for_lessons ("finishes", test_finishes);
  kl_test_add_for_lessons ("skills", test_skills);
  kl_test_add_for_lessons ("scenes", test_scenes);
  return g_test_run ();
}
