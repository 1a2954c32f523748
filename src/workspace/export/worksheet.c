#include "workspace/export/worksheet.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "physics/error.h"
#include "workspace/export/printed-exercise.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/library.h"

#define TITLE_SIZE 24
#define VARIANT_ROOM 130
/* At most one exercise in this many is a conceptual question, since those are the same in every variant. */
#define CONCEPTUAL_SHARE 6
#define MAX_REDRAWS 30
#define MAX_VETTED_DRAWS 2

typedef struct
{
  const KlWorksheet *worksheet;
  KlPrintout *sheets, *key; /* @key may be NULL */
  guint64 generator;
  GPtrArray *chosen;   /* KlTemplate, borrowed */
  GHashTable *printed; /* the identity of every exercise so far */
  GHashTable *states;  /* by lesson */
  GHashTable *models;  /* the first exercise drawn from each template */
  gboolean repeats;
} Printing;

KlWorksheet *
kl_worksheet_new (const char *title, GPtrArray *templates, int count)
{
  KlWorksheet worksheet = {
    g_utf8_make_valid (title, -1), g_ptr_array_ref (templates), count, 1, 1, kl_paper_get_usual (), TRUE
  };

  return g_memdup2 (&worksheet, sizeof worksheet);
}

KlWorksheet *
kl_worksheet_new_for_deck (const KlDeck *deck, GError **error)
{
  g_autoptr (GPtrArray) templates = kl_template_array_new ();
  g_autofree char *title = kl_deck_dup_title (deck);

  for (guint i = 0; i < deck->templates->len; i++)
    g_ptr_array_add (templates, kl_template_ref (deck->templates->pdata[i]));
  if (templates->len > 0)
    return kl_worksheet_new (title, templates, (int) templates->len);
  return kl_fail_null (error, KL_ERROR_RANGE,
                       _ ("This deck has no exercises of its own. Name a lesson instead."));
}

void
kl_worksheet_free (KlWorksheet *worksheet)
{
  g_free (worksheet->title);
  g_ptr_array_unref (worksheet->templates);
  g_free (worksheet);
}

/* Adds @count to the @uses of one sort of template: all of them while that is too few, and then one from each
 * stretch of the teaching order, so that a short sheet still covers the lesson. */
static void
spread (Printing *printing, const GArray *sort, guint count, guint *uses)
{
  for (guint i = 0; i < sort->len; i++)
    uses[g_array_index (sort, guint, i)] = count / sort->len;
  for (guint i = 0, left = sort->len > 0 ? count % sort->len : 0; i < left; i++)
    {
      guint first = i * sort->len / left, end = (i + 1) * sort->len / left;

      uses[g_array_index (sort, guint, first + kl_random_next (&printing->generator) % (end - first))]++;
    }
}

static void
choose_templates (Printing *printing)
{
  const GPtrArray *templates = printing->worksheet->templates;
  g_autoptr (GArray) numerical = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) conceptual = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint *uses = g_new0 (guint, templates->len);
  guint count = printing->worksheet->count;

  for (guint i = 0; i < templates->len; i++)
    g_array_append_val (kl_template_is_conceptual (templates->pdata[i]) ? conceptual : numerical, i);

  guint n_conceptual =
      MIN (conceptual->len, MAX (count / CONCEPTUAL_SHARE, count - MIN (count, numerical->len)));
  spread (printing, conceptual, n_conceptual, uses);
  spread (printing, numerical, count - n_conceptual, uses);
  for (guint i = 0; i < templates->len; i++)
    while (uses[i]-- > 0)
      g_ptr_array_add (printing->chosen, templates->pdata[i]);
}

/* The numbers of a graph are not in the text. */
static char *
dup_identity (const KlExercise *exercise)
{
  return exercise->graphs != NULL ? g_strjoinv ("\n", exercise->lines) : g_strdup (exercise->text);
}

static gboolean
is_fresh (const Printing *printing, const KlExercise *exercise)
{
  g_autofree char *identity = dup_identity (exercise);

  return exercise->template->task != KL_TASK_CALCULATE
         || !g_hash_table_contains (printing->printed, identity);
}

static KlExercise *
draw_vetted (Printing *printing, KlTemplate *template, guint32 seed, GError **error)
{
  KlExercise *model = g_hash_table_lookup (printing->models, template);

  if (model != NULL)
    return kl_exercise_draw_like (model, seed, error);
  model = kl_exercise_draw (template, seed, error);
  if (model == NULL)
    return NULL;
  g_hash_table_insert (printing->models, template, model);
  return kl_exercise_new (template, model->seed, error);
}

/* With numbers that no earlier exercise has, while the template has any left. Those that show every slip run
 * out first. */
static KlExercise *
draw_exercise (Printing *printing, KlTemplate *template, GError **error)
{
  guint32 seed = 0;

  for (int i = 0, n_vetted = 0; i < MAX_REDRAWS; i++)
    {
      seed = kl_random_next (&printing->generator) % KL_N_SEEDS;

      /* A plain exercise is far quicker to make than one that is tried against every slip. */
      g_autoptr (KlExercise) plain = kl_exercise_new (template, seed, NULL);
      if (plain == NULL || !is_fresh (printing, plain))
        continue;

      g_autoptr (KlExercise) drawn = draw_vetted (printing, template, seed, error);
      if (drawn == NULL || is_fresh (printing, drawn))
        return g_steal_pointer (&drawn);
      if (++n_vetted == MAX_VETTED_DRAWS)
        return g_steal_pointer (&plain);
    }
  printing->repeats = TRUE;
  return draw_vetted (printing, template, seed, error);
}

/* A protractor would find an angle in a picture. */
static gboolean
asks_for_angle (const KlExercise *exercise)
{
  for (guint i = 0; i < exercise->parts->len; i++)
    if (kl_dimension_equal (kl_unit_get_dimension (&kl_exercise_get_part (exercise, i)->unit),
                            kl_kind_get_dimension (KL_KIND_ANGLE)))
      return TRUE;
  return FALSE;
}

/* NULL for no figure. One that lacks the givens or the unknown would add nothing to the text. */
static const KlLessonState *
prepare_figure (Printing *printing, const KlExercise *exercise)
{
  const KlLesson *lesson = exercise->template->lesson;
  KlStatedProblem figure;

  if (!printing->worksheet->has_figures || asks_for_angle (exercise)
      || !kl_exercise_get_figure (exercise, &figure)
      || (figure.givens.known & ~kl_model_get_gravity (figure.model)) == 0 || figure.asked == 0)
    return NULL;

  g_autoptr (KlParams) params = kl_exercise_new_scene (exercise, NULL);
  if (params == NULL)
    return NULL;
  if (!g_hash_table_contains (printing->states, lesson))
    g_hash_table_insert (printing->states, (gpointer) lesson, kl_lesson_state_new (lesson));

  KlLessonState *state = g_hash_table_lookup (printing->states, lesson);
  state->view.hides_results = state->view.hides_future = TRUE;
  state->layers = 0;
  if (!kl_scene_show (state, params, NULL))
    return NULL;
  kl_lesson_state_pose (state, &figure);
  return state;
}

static void
begin_variant (const KlWorksheet *worksheet, KlPrintout *printout, int number, gboolean is_key)
{
  KlRect body = printout->body;
  g_autofree char *variant = g_strdup_printf (_ ("Variant %d"), number);
  g_autofree char *purpose = is_key ? g_strdup_printf (_ ("Answer key, seed %u"), worksheet->seed) : NULL;
  g_autoptr (GString) footer = g_string_new (NULL);
  g_autoptr (PangoLayout) title = kl_printout_new_text (printout, worksheet->title, KL_FONT_STRONG,
                                                        TITLE_SIZE, body.right - body.left - VARIANT_ROOM);

  if (worksheet->n_variants > 1)
    g_string_append_printf (footer, "%s · ", variant);
  g_string_append (footer,
                   is_key ? purpose : _ ("To try an exercise in Kinelab, type its code in Practise."));
  kl_printout_begin_section (printout, footer->str);

  printout->y += 9;
  if (worksheet->n_variants > 1)
    kl_printout_put (printout, variant, KL_FONT_STRONG, KL_INK_TEXT, body.right, 1);
  printout->y -= 9;
  kl_printout_write (printout, title, body.left, KL_INK_TEXT);
  printout->y += is_key ? 4 : 18;
  if (is_key)
    kl_printout_put (printout, _ ("Answer key"), KL_FONT_STRONG, KL_INK_POSITION, body.left, 0);
  else
    {
      double date = body.right - 200;
      double name_end =
          body.left + kl_printout_put (printout, _ ("Name"), KL_FONT_PLAIN, KL_INK_MUTED, body.left, 0);
      double date_end = date + kl_printout_put (printout, _ ("Date"), KL_FONT_PLAIN, KL_INK_MUTED, date, 0);

      kl_printout_rule (printout, name_end + 8, date - 24, 17, KL_INK_MUTED);
      kl_printout_rule (printout, date_end + 8, body.right, 17, KL_INK_MUTED);
    }
  printout->y += 46;
}

static gboolean
print_variant (Printing *printing, int variant, const KlJob *job, GError **error)
{
  const KlWorksheet *worksheet = printing->worksheet;
  gboolean is_preview =
      cairo_surface_get_type (cairo_get_target (printing->sheets->canvas.cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  int count = (int) printing->chosen->len;

  begin_variant (worksheet, printing->sheets, variant + 1, FALSE);
  if (printing->key != NULL)
    begin_variant (worksheet, printing->key, variant + 1, TRUE);
  for (int i = 0; i < count && !(is_preview && printing->sheets->page > 1); i++)
    {
      g_autoptr (KlExercise) exercise =
          kl_job_goes_on (job, error) ? draw_exercise (printing, printing->chosen->pdata[i], error) : NULL;

      if (exercise == NULL)
        return FALSE;
      g_hash_table_add (printing->printed, dup_identity (exercise));
      kl_printout_add_question (printing->sheets, i + 1, exercise, prepare_figure (printing, exercise));
      if (printing->key != NULL)
        kl_printout_add_solution (printing->key, i + 1, exercise);
      kl_job_report (job, (variant + (i + 1.0) / count) / worksheet->n_variants);
    }
  return TRUE;
}

static gboolean
print (Printing *printing, int n_variants, const KlJob *job, GError **error)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (GHashTable) printed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) states =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kl_lesson_state_free);
  g_autoptr (GHashTable) models = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kl_exercise_free);

  if (printing->worksheet->templates->len == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("There are no exercises to make a worksheet from."));
  printing->chosen = chosen;
  printing->printed = printed;
  printing->states = states;
  printing->models = models;
  printing->generator = printing->worksheet->seed;
  choose_templates (printing);
  for (int variant = 0; variant < n_variants; variant++)
    if (!print_variant (printing, variant, job, error))
      return FALSE;
  return TRUE;
}

GBytes *
kl_worksheet_new_preview (const KlWorksheet *worksheet, const KlJob *job, GError **error)
{
  g_autoptr (KlPrintout) page = kl_printout_new (KL_FORMAT_PNG, worksheet->paper, "", job, error);

  return page != NULL && print (&(Printing){ worksheet, page }, 1, job, error)
             ? kl_output_finish (page->output, error)
             : NULL;
}

/* Finds the usual reasons before the long work, and before either file of the pair is replaced. */
static gboolean
check_place (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_filename_display_name (path);
  int failure = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR
                : g_access (g_file_test (path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) != 0 ? errno
                                                                                               : 0;

  return failure == 0
         || kl_fail (error, KL_ERROR_RANGE, _ ("“%s” could not be saved. %s."), name, g_strerror (failure));
}

static gboolean
is_same_file (const char *one, const char *other)
{
  g_autofree char *first = g_canonicalize_filename (one, NULL),
                  *second = g_canonicalize_filename (other, NULL);
  GStatBuf a, b;

  return g_str_equal (first, second)
         || (g_stat (one, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev
             && a.st_ino == b.st_ino);
}

gboolean
kl_worksheet_save (const KlWorksheet *worksheet, const char *path, const char *key_path, GPtrArray *notes,
                   const KlJob *job, GError **error)
{
  if (worksheet->count * worksheet->n_variants > KL_WORKSHEET_MAX_IN_ALL)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("One file can hold at most 10,000 exercises. Make the rest with another seed."));
  if (key_path != NULL && is_same_file (path, key_path))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The key needs a file of its own."));
  if (!check_place (path, error) || (key_path != NULL && !check_place (key_path, error)))
    return FALSE;

  g_autofree char *key_title = g_strdup_printf (_ ("%s: answer key"), worksheet->title);
  g_autoptr (KlPrintout) sheets =
      kl_printout_new (KL_FORMAT_PDF, worksheet->paper, worksheet->title, job, error);
  g_autoptr (KlPrintout) key = sheets != NULL && key_path != NULL
                                   ? kl_printout_new (KL_FORMAT_PDF, worksheet->paper, key_title, job, error)
                                   : NULL;
  Printing printing = { worksheet, sheets, key };
  if (sheets == NULL || (key_path != NULL && key == NULL)
      || !print (&printing, worksheet->n_variants, job, error))
    return FALSE;
  if (printing.repeats)
    g_ptr_array_add (
        notes,
        g_strdup (_ ("An exercise has too few sets of numbers, so some of them come more than once.")));

  g_autoptr (GBytes) sheets_pdf = kl_output_finish (sheets->output, error);
  g_autoptr (GBytes) key_pdf =
      sheets_pdf != NULL && key != NULL ? kl_output_finish (key->output, error) : NULL;
  if (sheets_pdf == NULL || (key != NULL && key_pdf == NULL) || !kl_output_save (path, sheets_pdf, error))
    return FALSE;
  if (key == NULL || kl_output_save (key_path, key_pdf, error))
    return TRUE;
  g_prefix_error (error, "%s ", _ ("The sheets were saved, but not their key."));
  return FALSE;
}
