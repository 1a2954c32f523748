#include "workspace/practise/template.h"

#include <glib/gi18n-lib.h>

#include "lessons/registry.h"
#include "physics/error.h"
#include "workspace/practise/code.h"

static void
clear_item (gpointer data)
{
  KlTemplateItem *item = data;

  g_free (item->text);
  g_free (item->words);
}

static void
clear_template (gpointer data)
{
  KlTemplate *self = data;
  GArray *arrays[] = { self->ranges, self->steps, self->asks, self->traps, self->hints, self->choices };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (&arrays[i], g_array_unref);
  kl_key_group_free (self->group);
  g_free (self->id);
  g_free (self->skill);
  g_free (self->text);
  g_free (self->requirements);
  g_strfreev (self->columns);
  g_free (self->drawn);
  g_free (self->explanation);
  g_free (self->shown_graph);
  g_free (self->scene);
  g_free (self->shown_stage);
}

static KlKeyGroup *
copy_group (const KlKeyGroup *group, const char *id)
{
  g_autofree char *name = g_strconcat (KL_TEMPLATE_GROUP, id, NULL);
  KlKeyGroup *copy = kl_key_group_new (name);

  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];
      g_autofree char *value = g_strstrip (g_strdup (entry->value));

      kl_key_group_append (copy, entry->key, value);
    }
  return copy;
}

/* NULL where it is missing or blank. */
static char *
dup_value (const KlTemplate *self, const char *key)
{
  for (guint i = 0; i < self->group->entries->len; i++)
    {
      const KlKeyEntry *entry = self->group->entries->pdata[i];
      const char *value = kl_key_entry_is (entry, key) ? kl_key_group_look_up (self->group, entry->key) : "";

      if (value[0] != '\0')
        return g_strdup (entry->key[0] == '_' ? g_dgettext (GETTEXT_PACKAGE, value) : value);
    }
  return NULL;
}

/* Number 0 is the key with no number. */
static char *
dup_numbered (const KlTemplate *self, const char *stem, int number)
{
  g_autofree char *key = number > 0 ? g_strdup_printf ("%s%d", stem, number) : g_strdup (stem);

  return dup_value (self, key);
}

static GArray *
read_items (const KlTemplate *self, const char *stem, const char *partner)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (KlTemplateItem));

  g_array_set_clear_func (items, clear_item);
  for (int number = 0; number <= KL_MAX_NUMBERED; number++)
    {
      KlTemplateItem item = { dup_numbered (self, stem, number) };

      if (item.text == NULL)
        continue;
      item.words = partner != NULL ? dup_numbered (self, partner, number) : NULL;
      g_array_append_val (items, item);
    }
  return items;
}

/* Leaves @count alone where the key is missing. */
static gboolean
read_count (const KlTemplate *self, const char *key, guint most, guint64 *count, GError **error)
{
  g_autofree char *text = dup_value (self, key);

  return text == NULL || g_ascii_string_to_unsigned (text, 10, 1, most, count, NULL)
         || kl_fail (error, KL_ERROR_RANGE, _ ("%s must be a whole number from 1 to %u."), key, most);
}

static gboolean
require (gboolean is_there, const char *key, GError **error)
{
  return is_there || kl_fail (error, KL_ERROR_SYNTAX, _ ("The key %s is missing."), key);
}

static gboolean
read_drawing (KlTemplate *self, GError **error)
{
  g_autofree char *forces = dup_value (self, "DrawForces"), *sketch = dup_value (self, "SketchGraph");
  g_autofree char *sizes = dup_value (self, "DrawSizes");

  if (sizes != NULL && (forces == NULL || g_ascii_strcasecmp (sizes, "true") != 0))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("DrawSizes can only be “true”, and goes with DrawForces."));
  self->asks_for_sizes = sizes != NULL;
  self->shown_graph = dup_value (self, "ShowGraph");
  if (forces != NULL || sketch != NULL)
    {
      if ((forces != NULL && (sketch != NULL || self->shown_graph != NULL)) || self->asks->len > 0
          || self->choices->len > 0)
        return kl_fail (error, KL_ERROR_SYNTAX,
                        _ ("An exercise sets one task: Ask, Choice, DrawForces or SketchGraph. ShowGraph "
                           "does not go with DrawForces."));
      self->task = forces != NULL ? KL_TASK_DRAW_FORCES : KL_TASK_SKETCH;
      self->drawn = g_strdup (forces != NULL ? forces : sketch);
      self->explanation = dup_value (self, "Explanation");
    }

  const char *subject = self->drawn != NULL ? self->drawn : self->shown_graph;
  if (subject != NULL && self->shown_stage == NULL)
    self->shown_stage = g_strndup (subject, strcspn (subject, "."));
  return subject == NULL || require (self->steps->len > 0, "Step1", error);
}

static gboolean
read_positive (KlTemplate *self, GError **error)
{
  g_autofree char *text = dup_value (self, "Positive");
  g_auto (GStrv) ways = g_strsplit_set (text != NULL ? text : "", ";,", -1);

  for (char **way = ways; *way != NULL; way++)
    if (g_ascii_strcasecmp (g_strstrip (*way), "up") == 0)
      self->ways.up = 1;
    else if (g_ascii_strcasecmp (*way, "down") == 0)
      self->ways.up = -1;
    else if (g_ascii_strcasecmp (*way, "forward") == 0)
      self->ways.forward = 1;
    else if (g_ascii_strcasecmp (*way, "backward") == 0)
      self->ways.forward = -1;
    else if (**way != '\0')
      return kl_fail (error, KL_ERROR_SYNTAX, _ ("Positive can be “up”, “down”, “forward” or “backward”."));
  return TRUE;
}

static gboolean
read_task (KlTemplate *self, GError **error)
{
  g_autofree char *columns = dup_value (self, "Columns");
  guint64 right = 0;

  self->task = self->choices->len > 0 ? KL_TASK_CHOOSE : KL_TASK_CALCULATE;
  if (!read_drawing (self, error))
    return FALSE;
  if (self->drawn != NULL)
    return TRUE;
  if (self->task == KL_TASK_CHOOSE)
    {
      if (!require (self->choices->len > 1, "Choice2", error)
          || !read_count (self, "Right", self->choices->len, &right, error))
        return FALSE;
      self->right_choice = (guint) right - 1;
      return require (right > 0, "Right", error);
    }
  if (columns != NULL)
    {
      self->columns = g_strsplit (columns, ";", -1);
      for (char **column = self->columns; *column != NULL; column++)
        g_strstrip (*column);
      if (self->asks->len % g_strv_length (self->columns) != 0)
        return kl_fail (error, KL_ERROR_RANGE, _ ("The Ask keys must fill whole rows under the Columns."));
    }
  return require (self->steps->len > 0, "Step1", error) && require (self->asks->len > 0, "Ask1", error);
}

static gboolean
interpret (KlTemplate *self, GError **error)
{
  g_autofree char *lesson = dup_value (self, "Lesson"), *vary = dup_value (self, "Vary");
  guint64 level = 1;

  if (lesson != NULL && (self->lesson = kl_lessons_find (lesson, error)) == NULL)
    return FALSE;
  self->text = dup_value (self, "Text");
  self->skill = dup_value (self, "Skill");
  self->requirements = dup_value (self, "Require");
  self->scene = dup_value (self, "Scene");
  self->shown_stage = dup_value (self, "Show");
  self->steps = read_items (self, "Step", "Why");
  self->asks = read_items (self, "Ask", "Label");
  self->traps = read_items (self, "Trap", "Advice");
  self->hints = read_items (self, "Hint", NULL);
  self->choices = read_items (self, "Choice", "Because");
  if (self->skill == NULL)
    self->skill = g_strdup (self->id);
  if (!require (self->lesson != NULL, "Lesson", error) || !require (self->text != NULL, "Text", error)
      || !read_count (self, "Level", KL_HARDEST_LEVEL, &level, error) || !read_task (self, error)
      || !read_positive (self, error))
    return FALSE;
  self->level = (int) level;
  self->ranges = kl_number_ranges_read (vary != NULL ? vary : "", error);

  /* All that decides the numbers: an old code must not open a changed template with other numbers. */
  g_autofree char *identity = g_strjoin ("/", self->lesson->id, self->id, vary != NULL ? vary : "",
                                         self->requirements != NULL ? self->requirements : "", NULL);
  self->tag = kl_code_make_tag (identity);
  return self->ranges != NULL;
}

KlTemplate *
kl_template_read (const KlKeyGroup *group, const KlLesson *lesson, GError **error)
{
  g_autoptr (KlTemplate) self = g_atomic_rc_box_new0 (KlTemplate);

  /* The id must be able to name a group again. Codes and progress depend on it. */
  self->id = g_strdup (kl_key_group_match (group, KL_EXERCISE_KIND));
  g_strstrip (g_strdelimit (self->id, "[]\t\n\r\x7f", ' '));
  self->lesson = lesson;
  self->group = copy_group (group, self->id);
  if (interpret (self, error))
    return g_steal_pointer (&self);
  g_prefix_error (error, "[%s]: ", self->group->name);
  return NULL;
}

KlKeyGroup *
kl_template_write (const KlTemplate *template)
{
  KlKeyGroup *group = copy_group (template->group, template->id);

  kl_key_group_set (group, "Lesson", template->lesson->id, 0);
  return group;
}

KlTemplate *
kl_template_ref (KlTemplate *template)
{
  return g_atomic_rc_box_acquire (template);
}

void
kl_template_unref (KlTemplate *template)
{
  g_atomic_rc_box_release_full (template, clear_template);
}
