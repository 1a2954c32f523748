#include "workspace/learn/page.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/solve/working.h"
#include "workspace/learn/page-formula.h"
#include "workspace/learn/page-stage.h"
#include "workspace/learn/page-text.h"
#include "workspace/lesson/scene-text.h"

typedef struct
{
  const KlCourse *course;
  const KlKeyGroup *group;
  KlSheet *sheet;
  const char *sheet_text;
  const char *key, *suffix, *value; /* "Scene2", "2" and what it holds */
} Reader;

static char *
dup_sentence (const Reader *reader, const char *stem, const char *suffix, GError **error)
{
  g_autofree char *key = g_strconcat (stem, suffix, NULL);
  const char *text = kl_course_get_value (reader->group, key, error);

  if (text == NULL)
    return NULL;

  /* A translation with a broken placeholder gives way to the original. */
  char *translated =
      kl_page_fill_in (reader->sheet, g_dgettext (GETTEXT_PACKAGE, text), KL_AMOUNT_FOR_READING, NULL);
  return translated != NULL ? translated
                            : kl_page_fill_in (reader->sheet, text, KL_AMOUNT_FOR_READING, error);
}

static gboolean
read_text (const Reader *reader, KlPageBlock *block, GError **error)
{
  return (block->text = dup_sentence (reader, reader->key, "", error)) != NULL;
}

static gboolean
read_code (const Reader *reader, KlPageBlock *block, GError **error)
{
  block->text = g_strdup (reader->value);
  return TRUE;
}

static gboolean
read_formulas (const Reader *reader, KlPageBlock *block, GError **error)
{
  KlFormulaKind kind = g_str_has_prefix (reader->key, "Law")       ? KL_FORMULA_LAW
                       : g_str_has_prefix (reader->key, "Formula") ? KL_FORMULA_FREE
                                                                   : KL_FORMULA_ARITHMETIC;

  block->items = kl_page_write_formulas (kind, reader->value, reader->course, reader->sheet, error);
  return block->items != NULL;
}

/* "brake dx t": a stage, and the quantities to find. */
static gboolean
read_working (const Reader *reader, KlPageBlock *block, GError **error)
{
  g_auto (GStrv) words = g_strsplit (reader->value, " ", -1);
  const KlSheetStage *stage = kl_page_find_stage (reader->sheet, words[0] != NULL ? words[0] : "", error);
  KlMask wanted = 0;

  if (stage == NULL)
    return FALSE;
  for (char **word = words + 1; *word != NULL; word++)
    {
      int quantity;

      if (!kl_model_require_quantity (stage->problem->model, *word, &quantity, error))
        return FALSE;
      wanted |= KL_BIT (quantity);
    }
  block->items =
      kl_working_new (stage->answer, stage->solution, wanted, (KlWording){ KL_NOTATION_DEFAULT, TRUE });
  return TRUE;
}

static gboolean
read_figure (const Reader *reader, KlPageBlock *block, GError **error)
{
  KlPageFigureKind kind = g_str_has_prefix (reader->key, "Forces")       ? KL_PAGE_FIGURE_FORCES
                          : g_str_has_prefix (reader->key, "Components") ? KL_PAGE_FIGURE_COMPONENTS
                                                                         : KL_PAGE_FIGURE_GRAPH;

  block->figure = g_new (KlPageFigure, 1);
  return kl_page_figure_read (block->figure, kind, reader->value, reader->sheet, error)
         && (block->text = dup_sentence (reader, "_Caption", reader->suffix, error)) != NULL;
}

static KlParams *
read_params (const Reader *reader, const char *text, GError **error)
{
  if (reader->course->lesson == NULL)
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("A page of Help has no scene."));

  g_autofree char *settings = kl_page_fill_in (reader->sheet, text, KL_AMOUNT_FOR_SCENE, error);

  return settings != NULL ? kl_scene_read (reader->course->lesson, settings, error) : NULL;
}

static gboolean
read_scene (const Reader *reader, KlPageBlock *block, GError **error)
{
  g_autofree char *pause_key = g_strconcat ("Pause", reader->suffix, NULL);
  const char *pause = kl_key_group_look_up (reader->group, pause_key);

  block->pauses = pause != NULL;
  block->time = pause != NULL ? g_ascii_strtod (pause, NULL) : 0;
  return (block->params = read_params (reader, reader->value, error)) != NULL
         && (block->button = dup_sentence (reader, "_Button", reader->suffix, error)) != NULL
         && (block->text = dup_sentence (reader, "_Watch", reader->suffix, error)) != NULL;
}

/* What a question and an example to finish have in common. */
static gboolean
read_task (const Reader *reader, KlPageBlock *block, GError **error)
{
  const char *before = kl_key_group_look_up (reader->group, "Before");

  return (before == NULL || (block->params = read_params (reader, before, error)) != NULL)
         && read_text (reader, block, error);
}

static gboolean
read_finish (const Reader *reader, KlPageBlock *block, GError **error)
{
  block->finish = kl_page_finish_read (reader->group, reader->sheet, reader->sheet_text, error);
  return block->finish != NULL && read_task (reader, block, error);
}

static void
free_prediction (gpointer data)
{
  KlPrediction *prediction = data;

  g_free (prediction->text);
  g_free (prediction->because);
  g_free (prediction);
}

static gboolean
read_question (const Reader *reader, KlPageBlock *block, GError **error)
{
  guint64 answer;

  block->items = g_ptr_array_new_with_free_func (free_prediction);
  for (;;)
    {
      g_autofree char *number = g_strdup_printf ("%u", block->items->len + 1);
      g_autofree char *key = g_strconcat ("_Choice", number, NULL);

      if (kl_key_group_look_up (reader->group, key) == NULL)
        break;

      KlPrediction *prediction = g_new0 (KlPrediction, 1);
      g_ptr_array_add (block->items, prediction);
      if ((prediction->text = dup_sentence (reader, key, "", error)) == NULL
          || (prediction->because = dup_sentence (reader, "_Because", number, error)) == NULL)
        return FALSE;
    }
  if (block->items->len == 0
      || !g_ascii_string_to_unsigned (kl_key_group_get (reader->group, "Answer"), 10, 1, block->items->len,
                                      &answer, NULL))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The answer must be the number of one of the choices."));
  block->answer = (guint) answer - 1;
  return read_task (reader, block, error);
}

static const struct
{
  const char *stem;
  KlPageBlockKind kind;
  gboolean (*read) (const Reader *reader, KlPageBlock *block, GError **error);
} block_keys[] = {
  { "_Text", KL_PAGE_BLOCK_TEXT, read_text },
  { "_Example", KL_PAGE_BLOCK_EXAMPLE, read_text },
  { "_Table", KL_PAGE_BLOCK_TABLE, read_text },
  { "Code", KL_PAGE_BLOCK_CODE, read_code },
  { "Law", KL_PAGE_BLOCK_FORMULAS, read_formulas },
  { "Formula", KL_PAGE_BLOCK_FORMULAS, read_formulas },
  { "Arithmetic", KL_PAGE_BLOCK_FORMULAS, read_formulas },
  { "Working", KL_PAGE_BLOCK_WORKING, read_working },
  { "Forces", KL_PAGE_BLOCK_FIGURE, read_figure },
  { "Components", KL_PAGE_BLOCK_FIGURE, read_figure },
  { "Graph", KL_PAGE_BLOCK_FIGURE, read_figure },
  { "Scene", KL_PAGE_BLOCK_SCENE, read_scene },
  { "_Question", KL_PAGE_BLOCK_QUESTION, read_question },
  { "_Finish", KL_PAGE_BLOCK_FINISH, read_finish },
};

/* The keys that make no block of their own. */
static const char *const other_keys[] = { "_Title",     "Sheet",       "_Button", "_Watch", "Pause",
                                          "_Choice",    "_Because",    "Answer",  "Before", "Check",
                                          "Skill",      "_Caption",    "Start",   "Ask",    "Rest",
                                          "DrawForces", "SketchGraph", NULL };

static gboolean
read_key (Reader *reader, KlPage *page, GError **error)
{
  g_autofree char *stem = g_strndup (reader->key, strcspn (reader->key, G_CSET_DIGITS));

  reader->suffix = reader->key + strlen (stem);
  for (guint i = 0; i < G_N_ELEMENTS (block_keys); i++)
    if (g_str_equal (stem, block_keys[i].stem))
      {
        KlPageBlock *block = g_new0 (KlPageBlock, 1);

        block->kind = block_keys[i].kind;
        g_ptr_array_add (page->blocks, block);
        if (block->kind == KL_PAGE_BLOCK_SCENE && page->scene == NULL)
          page->scene = block;
        if (block->kind == KL_PAGE_BLOCK_QUESTION || block->kind == KL_PAGE_BLOCK_FINISH)
          {
            if (page->task != NULL)
              return kl_fail (error, KL_ERROR_LIMIT, _ ("A page has one question at most."));
            page->task = block;
          }
        return block_keys[i].read (reader, block, error);
      }
  return g_strv_contains (other_keys, stem)
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("A page has no such key."));
}

static gboolean
read_blocks (Reader *reader, KlPage *page, GError **error)
{
  for (guint i = 0; i < kl_sheet_get_n_lines (reader->sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (reader->sheet, i);

      if (line->cause != NULL)
        return kl_fail (error, KL_ERROR_SYNTAX, "Sheet%u: %s", line->number, line->cause);
    }
  for (guint i = 0; i < reader->group->entries->len; i++)
    {
      const KlKeyEntry *entry = reader->group->entries->pdata[i];

      reader->key = entry->key;
      reader->value = entry->value;
      if (!read_key (reader, page, error))
        return kl_blame (entry->key, error);
    }
  return page->scene != NULL || reader->course->lesson == NULL
         || kl_fail (error, KL_ERROR_SYNTAX, _ ("A page needs a scene."));
}

static void
free_block (gpointer data)
{
  KlPageBlock *block = data;

  g_free (block->text);
  g_free (block->button);
  g_clear_pointer (&block->items, g_ptr_array_unref);
  g_clear_pointer (&block->params, kl_params_free);
  g_clear_pointer (&block->finish, kl_page_finish_free);
  g_free (block->figure);
  g_free (block);
}

KlPage *
kl_page_read (const KlCourse *course, guint index, GError **error)
{
  g_autofree char *text = kl_course_dup_sheet (course, index);
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, error);
  g_autoptr (KlPage) page = g_new0 (KlPage, 1);
  Reader reader = { course, course->pages->pdata[index], sheet, text };

  page->blocks = g_ptr_array_new_with_free_func (free_block);
  if (sheet != NULL && read_blocks (&reader, page, error))
    return g_steal_pointer (&page);
  g_prefix_error (error, "[%s] ", reader.group->name);
  return NULL;
}

void
kl_page_free (KlPage *page)
{
  g_ptr_array_unref (page->blocks);
  g_free (page);
}
