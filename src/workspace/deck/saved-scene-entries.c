#include <glib/gi18n-lib.h>

#include "lessons/body-param.h"
#include "lessons/registry.h"
#include "physics/error.h"
#include "workspace/deck/saved-scene.h"
#include "workspace/deck/scene-entries.h"
#include "workspace/solve/form-symbols.h"

#define GIVEN_PREFIX "Given"

static gboolean
read_lesson (KlSavedScene *saved, const char *text, GError **error)
{
  return (saved->lesson = kl_lessons_find (text, error)) != NULL;
}

static gboolean
read_problem (KlSavedScene *saved, const char *text, GError **error)
{
  return (saved->solvable = kl_lesson_find_solvable (saved->lesson, text, error)) != NULL;
}

static gboolean
read_solution (KlSavedScene *saved, const char *text, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 1, 9, &number, NULL))
    return kl_fail (error, KL_ERROR_RANGE, _ ("%s must be a whole number from 1 to %u."), "Solution", 9);
  saved->solution = (guint) number - 1;
  return TRUE;
}

static char *
dup_layer_names (const KlLesson *lesson, guint layers)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < lesson->n_layers; i++)
    if (layers >> i & 1)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "; " : "", lesson->layers[i].label);
  return g_string_free (names, FALSE);
}

static gboolean
read_layers (KlSavedScene *saved, const char *text, GError **error)
{
  const KlLesson *lesson = saved->lesson;
  g_auto (GStrv) names = g_strsplit_set (text, ";,", -1);
  g_autofree char *all = dup_layer_names (lesson, G_MAXUINT);

  saved->layers = 0;
  for (char **name = names; *name != NULL; name++)
    {
      int layer = 0;

      if (g_strstrip (*name)[0] == '\0')
        continue;
      while (layer < lesson->n_layers && g_ascii_strcasecmp (*name, lesson->layers[layer].label) != 0)
        layer++;
      if (layer == lesson->n_layers)
        return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), *name, all);
      saved->layers |= 1U << layer;
    }
  return TRUE;
}

static gboolean
read_zoom (KlSavedScene *saved, const char *text, GError **error)
{
  return kl_scene_entries_read_zoom (text, &saved->view.zoom, error);
}

static gboolean
read_time (KlSavedScene *saved, const char *text, GError **error)
{
  return kl_scene_entries_read_time (text, &saved->time, error);
}

static gboolean
read_pan (KlSavedScene *saved, const char *text, GError **error)
{
  return kl_scene_entries_read_points (text, &saved->view.pan, 1, error);
}

static gboolean
read_tape (KlSavedScene *saved, const char *text, GError **error)
{
  return saved->view.has_tape = kl_scene_entries_read_points (text, saved->view.tape, 2, error);
}

static gboolean
read_graphs (KlSavedScene *saved, const char *text, GError **error)
{
  return kl_graph_choice_read (&saved->view.graphs, text, error);
}

static gboolean
read_enlarged (KlSavedScene *saved, const char *text, GError **error)
{
  return kl_graph_choice_read_enlarged (&saved->view.graphs, text, error);
}

static const struct
{
  const char *key;
  gboolean (*read) (KlSavedScene *saved, const char *text, GError **error);
} keys[] = {
  { "Lesson", read_lesson },     { "Problem", read_problem }, { "Solution", read_solution },
  { "Layers", read_layers },     { "Zoom", read_zoom },       { "Pan", read_pan },
  { "Tape", read_tape },         { "Time", read_time },       { "Graphs", read_graphs },
  { "Enlarged", read_enlarged }, { KL_PRESETS_KEY },          { KL_COMMA_KEY },
};

gboolean
kl_saved_scene_has_key (const KlKeyEntry *entry)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (kl_key_entry_is (entry, keys[i].key))
      return TRUE;
  return kl_key_entry_match (entry, KL_SCENE_PREFIX) != NULL
         || kl_key_entry_match (entry, KL_PINNED_KEYS.prefix) != NULL
         || kl_key_entry_match (entry, GIVEN_PREFIX) != NULL;
}

/* F and f are different quantities, so letter case is ignored only where it tells nothing apart. */
static const char *
respell (const KlModel *model, const char *name)
{
  if (kl_model_find_quantity (model, name) != KL_NO_QUANTITY)
    return name;
  for (int q = 0; q < model->n_quantities; q++)
    if (g_ascii_strcasecmp (name, model->quantities[q].name) == 0)
      return model->quantities[q].name;
  return name;
}

static gboolean
read_given (KlSavedScene *saved, KlProblem *problem, const char *name, const char *text, GError **error)
{
  if (saved->solvable == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The key %s is missing."), "Problem");
  name = respell (problem->model, name);

  int quantity = kl_model_find_quantity (problem->model, name);
  if (quantity != KL_NO_QUANTITY
      && kl_mask_has (problem->wanted | problem->symbols.mask | kl_problem_get_given (problem), quantity))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."));

  int formula = kl_model_find_formula (problem->model, name);
  gboolean is_asked = text[strspn (text, " ")] == '?' && text[strspn (text, " ?")] == '\0';
  /* The other formulas are always shown. */
  if (formula != KL_NO_QUANTITY && is_asked)
    return TRUE;
  if (formula != KL_NO_QUANTITY)
    quantity = formula;

  g_autofree char *bare = g_strstrip (g_strdup (text));
  if (is_asked ? !kl_problem_want (problem, name, error)
      : quantity != KL_NO_QUANTITY && kl_text_is_symbol (problem->model, quantity, bare)
          ? !kl_problem_give_symbol (problem, quantity, bare, error)
          : !kl_problem_read_given (problem, name, text, NULL, error))
    return FALSE;
  if (quantity != KL_NO_QUANTITY)
    saved->givens[saved->n_givens++] = (KlTypedGiven){ quantity, g_strdup (text) };
  saved->choice = problem->choice;
  saved->positive = problem->positive;
  return TRUE;
}

static gboolean
read_givens (KlSavedScene *saved, const KlKeyGroup *group, KlComma comma, GError **error)
{
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  if (saved->solvable != NULL)
    kl_solvable_init_problem (saved->solvable, problem);
  else
    kl_problem_init (problem, NULL);
  /* The form keeps any that its set-up fixes. */
  problem->choice = KL_NO_CHOICE;
  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];
      const char *name = kl_key_entry_match (entry, GIVEN_PREFIX);

      if (name == NULL || entry->value[0] == '\0')
        continue;

      g_autofree char *text = kl_comma_dup_settled (entry->value, comma, FALSE, error);
      if (text == NULL || !read_given (saved, problem, name, text, error))
        return kl_blame_line (entry->number, error);
    }
  return TRUE;
}

static gboolean
read_keys (KlSavedScene *saved, const KlKeyGroup *group, KlComma comma, GError **error)
{
  if (kl_key_group_find (group, "Lesson") == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The key %s is missing."), "Lesson")
           || kl_blame_line (group->number, error);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const KlKeyEntry *entry = kl_key_group_find (group, keys[i].key);

      if (!kl_key_group_check_single (group, keys[i].key, error))
        return FALSE;
      if (entry == NULL || keys[i].read == NULL)
        continue;

      g_autofree char *text = kl_comma_dup_settled (entry->value, comma, FALSE, error);
      if (text == NULL || !keys[i].read (saved, text, error))
        return kl_blame_line (entry->number, error);
    }
  for (int i = 0; kl_key_group_find (group, "Layers") == NULL && i < saved->lesson->n_layers; i++)
    saved->layers |= (guint) saved->lesson->layers[i].starts_on << i;
  return TRUE;
}

KlSavedScene *
kl_saved_scene_read (const KlKeyGroup *group, KlComma comma, GError **error)
{
  g_autoptr (KlSavedScene) saved = g_new0 (KlSavedScene, 1);

  saved->choice = KL_NO_CHOICE;
  if (!kl_comma_read (group, &comma, error) || !read_keys (saved, group, comma, error)
      || !read_givens (saved, group, comma, error))
    return NULL;
  saved->params = kl_scene_entries_read (group, KL_SCENE_KEYS, saved->lesson, comma, error);
  if (saved->params != NULL && saved->solvable != NULL
      && kl_key_group_find (group, KL_SCENE_PREFIX ".body") == NULL)
    kl_scene_set_body (saved->params, kl_solvable_get_body (saved->solvable));
  return saved->params != NULL ? g_steal_pointer (&saved) : NULL;
}

gboolean
kl_saved_scene_read_pinned (KlSavedScene *saved, const KlKeyGroup *group, KlComma comma, GError **error)
{
  saved->sets_pin = TRUE;
  for (guint i = 0; i < group->entries->len; i++)
    if (kl_key_entry_match (group->entries->pdata[i], KL_PINNED_KEYS.prefix) != NULL)
      return kl_comma_read (group, &comma, error)
             && (saved->pinned = kl_scene_entries_read (group, KL_PINNED_KEYS, saved->lesson, comma, error))
                    != NULL;
  return TRUE;
}

static void
write_given (KlKeyGroup *group, const char *name, const char *text)
{
  g_autofree char *key = g_strconcat (GIVEN_PREFIX ".", name, NULL);

  kl_key_group_append (group, key, text);
}

static void
write_problem (const KlSavedScene *saved, KlKeyGroup *group)
{
  const KlModel *model = saved->solvable->model;
  g_autofree char *solution = g_strdup_printf ("%u", saved->solution + 1);

  kl_key_group_append (group, "Problem", kl_solvable_get_name (saved->solvable));
  for (int i = 0; i < saved->n_givens; i++)
    write_given (group, model->quantities[saved->givens[i].quantity].name, saved->givens[i].text);
  if (saved->choice != KL_NO_CHOICE)
    write_given (group, model->choice_name, model->regimes[saved->choice].choice);
  if (saved->positive != KL_AXIS_UNSTATED)
    write_given (group, KL_AXIS_SETTING, kl_axis_get_name (saved->positive));
  if (saved->solution > 0)
    kl_key_group_append (group, "Solution", solution);
}

static void
write_taken (KlKeyGroup *group, const char *key, char *text)
{
  kl_key_group_append (group, key, text);
  g_free (text);
}

void
kl_saved_scene_write (const KlSavedScene *saved, KlKeyGroup *group)
{
  g_autoptr (KlKeyGroup) fresh = kl_key_group_new (group->name);
  g_autofree char *layers = dup_layer_names (saved->lesson, saved->layers);
  const KlView *view = &saved->view;
  g_autofree char *graphs = kl_graph_choice_dup_text (&view->graphs);

  kl_key_group_append (fresh, "Lesson", saved->lesson->id);
  if (saved->solvable != NULL)
    write_problem (saved, fresh);
  kl_scene_entries_write (fresh, KL_SCENE_KEYS, saved->lesson, saved->params);
  if (saved->pinned != NULL)
    kl_scene_entries_write (fresh, KL_PINNED_KEYS, saved->lesson, saved->pinned);
  if (saved->lesson->n_layers > 0)
    kl_key_group_append (fresh, "Layers", layers);
  if (graphs != NULL)
    kl_key_group_append (fresh, "Graphs", graphs);
  if (view->graphs.enlarged[0] != '\0' && !view->graphs.hides_all)
    kl_key_group_append (fresh, "Enlarged", view->graphs.enlarged);
  if (view->zoom != 0)
    write_taken (fresh, "Zoom", kl_scene_entries_dup_zoom (view->zoom));
  if (view->pan.x != 0 || view->pan.y != 0)
    write_taken (fresh, "Pan", kl_scene_entries_dup_points (&view->pan, 1));
  if (view->has_tape)
    write_taken (fresh, "Tape", kl_scene_entries_dup_points (view->tape, 2));
  write_taken (fresh, "Time", kl_scene_entries_dup_time (saved->time));
  kl_comma_write (fresh);
  kl_key_group_replace (group, fresh, kl_saved_scene_has_key);
}
