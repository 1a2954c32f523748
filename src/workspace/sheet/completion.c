#include "workspace/sheet/completion.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/sheet/statement.h"
#include "physics/units/completion.h"
#include "physics/units/unit-names.h"
#include "workspace/sheet/summary.h"

typedef struct
{
  const KlSheet *sheet;
  guint number;
  KlNotation notation;
  const char *word; /* runs to the caret */
  GArray *suggestions;
} Search;

static gboolean
fits (const Search *search, const char *text)
{
  return search->suggestions->len < KL_SHEET_MAX_SUGGESTIONS
         && g_ascii_strncasecmp (text, search->word, strlen (search->word)) == 0;
}

static void
offer (Search *search, const char *text, const char *suffix, const char *detail)
{
  if (!fits (search, text))
    return;

  KlSuggestion suggestion = { g_strconcat (text, suffix, NULL), g_strdup (detail) };
  g_array_append_val (search->suggestions, suggestion);
}

static void
offer_quantities (Search *search, const KlModel *model, KlMask left_out, const char *suffix)
{
  for (int q = 0; q < model->n_quantities; q++)
    if (!kl_mask_has (left_out, q))
      offer (search, model->quantities[q].name, suffix, _ (model->quantities[q].label));
}

static void
offer_givens (Search *search, const KlStatement *stage)
{
  KlMask given = 0;
  gboolean has_formula = FALSE;

  for (guint i = 0; i < stage->assignments->len; i++)
    {
      const char *name = g_array_index (stage->assignments, KlAssignment, i).name;
      int q = kl_model_find_quantity (stage->model, name);

      has_formula |= kl_model_find_formula (stage->model, name) != KL_NO_QUANTITY;
      given |= q != KL_NO_QUANTITY ? KL_BIT (q) : 0;
    }
  for (int row = stage->model->n_quantities; !has_formula && row < kl_model_count_rows (stage->model); row++)
    offer (search, stage->model->quantities[row].name, " = ", _ (stage->model->quantities[row].label));
  offer_quantities (search, stage->model, given, " = ");
  if (stage->model->choice_name != NULL)
    offer (search, stage->model->choice_name, " = ", _ (stage->model->choice_label));
  if (kl_model_can_turn (stage->model))
    offer (search, KL_AXIS_SETTING, " = ", _ ("Which way is positive"));
  offer (search, "find", " = ", _ ("A quantity to find"));
  offer (search, "solution", " = ", _ ("Picks one of several solutions"));
}

static void
offer_settings (Search *search, const KlModel *model, const char *name)
{
  if (g_ascii_strcasecmp (name, KL_AXIS_SETTING) == 0)
    for (KlAxis axis = KL_AXIS_UP; axis <= KL_AXIS_DOWN; axis++)
      offer (search, kl_axis_get_name (axis), "", kl_model_get_signs (model, axis));
  else
    for (int i = 0; i < model->n_regimes; i++)
      offer (search, model->regimes[i].choice, "", _ (model->regimes[i].choice_label));
}

static void
offer_results (Search *search, const KlSheetLine *line)
{
  const KlSheetStage *stage = line->stage;

  /* What was found is more often wanted than what was given. */
  for (int is_premise = FALSE; is_premise <= TRUE; is_premise++)
    for (KlMask rest = stage->settled; rest != 0; rest &= rest - 1)
      {
        int q = kl_mask_first (rest);
        const KlQuantity *quantity = &stage->problem->model->quantities[q];
        g_autofree char *name = g_strjoin (".", line->name, quantity->name, NULL);
        g_autofree char *amount = kl_kind_format (
            quantity->kind, kl_answer_get_solution (stage->answer, stage->solution)->values.of[q].value,
            search->notation);

        if (kl_values_know (&stage->answer->premises, q) == is_premise)
          offer (search, name, "", amount);
      }
  for (guint i = 0; line->open_results != NULL && i < line->open_results->len; i++)
    offer (search, g_array_index (line->open_results, KlSheetOpenResult, i).name, "",
           g_array_index (line->open_results, KlSheetOpenResult, i).text);
}

static void
offer_names (Search *search)
{
  const char *dot = strchr (search->word, '.');
  g_autofree char *head = g_strndup (search->word, strcspn (search->word, "."));

  /* The nearest line first. */
  for (guint i = search->sheet != NULL ? MIN (search->number - 1, kl_sheet_get_n_lines (search->sheet)) : 0;
       i-- > 0;)
    {
      const KlSheetLine *line = kl_sheet_get_line (search->sheet, i);

      if (line->kind == KL_SHEET_STAGE && dot != NULL && g_str_equal (line->name, head))
        offer_results (search, line);
      else if (line->kind == KL_SHEET_STAGE)
        offer (search, line->name, ".", _ (line->stage->problem->model->title));
      else if ((line->kind == KL_SHEET_VALUE || line->kind == KL_SHEET_OPEN) && fits (search, line->name))
        {
          g_autofree char *amount = kl_sheet_line_dup_summary (line, search->notation);

          offer (search, line->name, "", amount);
        }
    }
}

static void
offer_unit (Search *search, const char *name)
{
  KlUnit unit;

  if (!kl_quantity_read_unit (name, &unit, NULL))
    return;

  g_autofree char *noun = kl_dimension_describe (kl_unit_get_dimension (&unit));
  offer (search, name, "", noun);
}

static void
offer_units (Search *search, const char *value, const KlKind *kind)
{
  gsize word_start = 0;
  g_auto (GStrv) units = kl_unit_complete (value, kind, &word_start);
  KlUnitTerm term;

  if (value[word_start] == '\0')
    return;
  search->word = value + word_start;
  if (kl_unit_names_find (search->word, &term) == KL_SPELLING_EXACT)
    offer_unit (search, search->word);
  for (char **name = units; *name != NULL; name++)
    offer_unit (search, *name);
}

static void
offer_in_value (Search *search, const char *value, const KlKind *kind)
{
  const char *arrow = strstr (value, "->"), *before = search->word;

  while (before > value && before[-1] == ' ')
    before--;
  /* A word straight after a number is a unit; elsewhere a defined name comes first. */
  if (arrow == NULL && !(before > value && g_ascii_isdigit (before[-1])))
    offer_names (search);
  if (search->suggestions->len == 0 && search->word[0] != '\0' && strchr (search->word, '.') == NULL)
    offer_units (search, arrow != NULL ? arrow + strlen ("->") : value, kind);
}

static void
offer_in_stage (Search *search, const char *start, const char *colon)
{
  const char *item = strrchr (colon, ';') != NULL ? strrchr (colon, ';') : colon;
  const char *equals = strchr (item, '='), *model_word = colon + 1 + strspn (colon + 1, " ");

  if (strpbrk (model_word, " ;=") == NULL)
    {
      search->word = model_word;
      for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
        offer (search, (*model)->name, " ", _ ((*model)->title));
      return;
    }

  g_autofree char *done = g_strndup (start, (equals != NULL ? equals + 1 : search->word) - start);
  KlStatement stage;

  kl_statement_parse (&stage, done);
  if (stage.error == NULL && stage.model != NULL && equals == NULL)
    offer_givens (search, &stage);
  else if (stage.error == NULL && stage.model != NULL && stage.assignments->len > 0)
    {
      const char *name = g_array_index (stage.assignments, KlAssignment, stage.assignments->len - 1).name;
      int quantity = kl_model_find_quantity (stage.model, name);

      if (quantity != KL_NO_QUANTITY)
        offer_in_value (search, equals + 1, &stage.model->quantities[quantity].kind);
      else if (g_ascii_strcasecmp (name, "find") == 0)
        offer_quantities (search, stage.model, 0, "");
      else if (kl_model_is_setting (stage.model, name))
        {
          search->word = equals + 1 + strspn (equals + 1, " ");
          offer_settings (search, stage.model, name);
        }
    }
  kl_statement_clear (&stage);
}

/* The name that ends at the caret, with the dot of "brake." too. */
static const char *
find_last_word (const char *start)
{
  const char *at = start;

  while (*at != '\0')
    {
      const char *end = kl_name_skip (at);

      if (end > at && (*end == '\0' || g_str_equal (end, ".")))
        return at;
      at = end > at ? end : g_utf8_next_char (at);
    }
  return at;
}

static void
clear_suggestion (gpointer data)
{
  KlSuggestion *suggestion = data;

  g_free (suggestion->text);
  g_free (suggestion->detail);
}

GArray *
kl_sheet_suggest (const KlSheet *sheet, guint number, const char *start, KlNotation notation,
                  guint *word_length)
{
  Search search = { sheet, number, notation, find_last_word (start),
                    g_array_new (FALSE, FALSE, sizeof (KlSuggestion)) };
  const char *sign = strchr (start, '#') == NULL ? strpbrk (start, ":=") : NULL;

  g_array_set_clear_func (search.suggestions, clear_suggestion);
  if (sign != NULL && *sign == ':')
    offer_in_stage (&search, start, sign);
  else if (sign != NULL)
    offer_in_value (&search, sign + 1, NULL);
  /* An equation may start with a stage's result. A plain word there could as well be a new name. */
  else if (strchr (start, '#') == NULL && strchr (search.word, '.') != NULL)
    offer_names (&search);

  *word_length = g_utf8_strlen (search.word, -1);
  return search.suggestions;
}
