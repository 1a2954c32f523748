#include "workspace/files/key-text.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

/* Far more than a full deck needs. They bound the time and memory that a stray file can take. */
#define MAX_LINES 100000
#define MAX_ENTRIES 1000

static void
free_entry (gpointer data)
{
  KlKeyEntry *entry = data;

  g_free (entry->above);
  g_free (entry->line);
  g_free (entry->key);
  g_free (entry->value);
  g_free (entry);
}

KlKeyGroup *
kl_key_group_new (const char *name)
{
  KlKeyGroup *group = g_new0 (KlKeyGroup, 1);

  group->above = g_strdup ("\n");
  group->below = g_strdup ("");
  group->entries = g_ptr_array_new_with_free_func (free_entry);
  kl_key_group_rename (group, name);
  return group;
}

void
kl_key_group_free (KlKeyGroup *group)
{
  g_free (group->above);
  g_free (group->below);
  g_free (group->line);
  g_free (group->name);
  g_ptr_array_unref (group->entries);
  g_free (group);
}

static void
take (char **place, char *text)
{
  g_free (*place);
  *place = text;
}

void
kl_key_group_rename (KlKeyGroup *group, const char *name)
{
  take (&group->line, g_strdup_printf ("[%s%s", name, group->line != NULL ? strchr (group->line, ']') : "]"));
  take (&group->name, g_strdup (name));
}

GPtrArray *
kl_key_text_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) kl_key_group_free);
}

/* Word processors leave no-break spaces, too. */
static char *
dup_trimmed (const char *start, const char *end)
{
  while (start < end && g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (start < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

static const char escaped[] = "\n\t\r\\ ", letters[] = "ntr\\s";

/* Someone who writes a backslash before any other character means one. */
static char *
dup_unescaped (const char *text)
{
  GString *value = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      const char *letter = at[0] == '\\' && at[1] != '\0' ? strchr (letters, at[1]) : NULL;

      g_string_append_c (value, letter != NULL ? escaped[letter - letters] : *at);
      at += letter != NULL;
    }
  return g_string_free (value, FALSE);
}

/* Pasted text may hold other line ends and control codes, which would make the file unreadable. */
static char *
dup_line (const char *key, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);
  GString *line = g_string_new (key);

  g_string_append_c (line, '=');
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == 0x85 || c == 0x2028 || c == 0x2029 || c == '\v' || c == '\f')
        c = '\n';

      const char *special = c < 0x80 ? strchr (escaped, (int) c) : NULL;
      if (special != NULL && (c != ' ' || at == valid || at[1] == '\0'))
        g_string_append_printf (line, "\\%c", letters[special - escaped]);
      else if (c >= ' ' && c != 0xfeff)
        g_string_append_unichar (line, c);
    }
  return g_string_free (line, FALSE);
}

static gboolean
is_remark (const char *trimmed)
{
  return trimmed[0] == '\0' || trimmed[0] == '#' || trimmed[0] == ';';
}

static char *
dup_and_empty (GString *text)
{
  char *copy = g_strdup (text->str);

  g_string_truncate (text, 0);
  return copy;
}

static gboolean
read_heading (GPtrArray *groups, const char *line, guint number, GString *remarks, GError **error)
{
  const char *close = strchr (line, ']'), *gap = strstr (remarks->str, "\n\n");
  g_autofree char *rest = close != NULL ? dup_trimmed (close + 1, strchr (close, '\0')) : NULL;

  if (close == NULL || !is_remark (rest))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A group’s name must stand alone, between [ and ]."));

  /* Comments that touch the group above, and not this one, stay with that group when it moves. */
  if (groups->len > 0 && remarks->str[0] != '\n' && gap != NULL)
    {
      take (&((KlKeyGroup *) groups->pdata[groups->len - 1])->below,
            g_strndup (remarks->str, gap + 1 - remarks->str));
      g_string_erase (remarks, 0, gap + 1 - remarks->str);
    }

  g_autofree char *name = dup_trimmed (strchr (line, '[') + 1, close);
  KlKeyGroup *group = kl_key_group_new (name);
  take (&group->above, dup_and_empty (remarks));
  take (&group->line, g_strdup (line));
  group->number = number;
  g_ptr_array_add (groups, group);
  return TRUE;
}

static gboolean
read_entry (GPtrArray *groups, const char *line, guint number, GString *remarks, GError **error)
{
  const char *equals = strchr (line, '=');
  g_autofree char *key = equals != NULL ? dup_trimmed (line, equals) : NULL;

  if (key == NULL || key[0] == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("Expected Key=value, a [group] or a # comment. Write a line break in a text as \\n."));
  if (groups->len == 0)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("A key cannot come before the first [group]."));

  GPtrArray *entries = ((KlKeyGroup *) groups->pdata[groups->len - 1])->entries;
  if (entries->len == MAX_ENTRIES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A group can have at most %d keys."), MAX_ENTRIES);

  g_autofree char *value = dup_trimmed (equals + 1, strchr (equals, '\0'));
  KlKeyEntry entry = { dup_and_empty (remarks), g_strdup (line), g_steal_pointer (&key),
                       dup_unescaped (value), number };
  g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
  return TRUE;
}

static gboolean
read_line (GPtrArray *groups, const char *line, guint number, GString *remarks, GError **error)
{
  g_autofree char *trimmed = dup_trimmed (line, strchr (line, '\0'));

  if (number > MAX_LINES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A deck can have at most %d lines."), MAX_LINES);
  if (!is_remark (trimmed))
    return (trimmed[0] == '[' ? read_heading : read_entry) (groups, line, number, remarks, error);
  g_string_append_printf (remarks, "%s\n", trimmed[0] != '\0' ? line : "");
  return TRUE;
}

GPtrArray *
kl_key_text_read (const char *text, GPtrArray **so_far, GError **error)
{
  g_autoptr (GPtrArray) groups = kl_key_text_new ();
  g_autoptr (GString) remarks = g_string_new (NULL);
  guint number = 1;

  for (const char *at = text; *at != '\0'; number++)
    {
      gsize length = strcspn (at, "\n");
      g_autofree char *line = g_strndup (at, length);

      if (!read_line (groups, line, number, remarks, error))
        {
          kl_blame_line (number, error);
          if (so_far != NULL)
            *so_far = g_steal_pointer (&groups);
          return NULL;
        }
      at += length + (at[length] != '\0');
    }
  if (groups->len > 0)
    take (&((KlKeyGroup *) groups->pdata[groups->len - 1])->below, dup_and_empty (remarks));
  return g_steal_pointer (&groups);
}

char *
kl_key_text_write (const GPtrArray *groups)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < groups->len; i++)
    {
      const KlKeyGroup *group = groups->pdata[i];

      g_string_append_printf (text, "%s%s\n", group->above + (i == 0 ? strspn (group->above, "\n") : 0),
                              group->line);
      for (guint j = 0; j < group->entries->len; j++)
        {
          const KlKeyEntry *entry = group->entries->pdata[j];

          g_string_append_printf (text, "%s%s\n", entry->above, entry->line);
        }
      g_string_append (text, group->below);
    }
  return g_string_free (text, FALSE);
}

/* What follows @start in @name, where any white space may stand for one space; or NULL. */
static const char *
skip_words (const char *name, const char *start)
{
  for (; *start != '\0'; start++)
    if (*start == ' ')
      while (g_unichar_isspace (g_utf8_get_char (name)))
        name = g_utf8_next_char (name);
    else if (g_ascii_tolower (*name++) != g_ascii_tolower (*start))
      return NULL;
  return name;
}

const char *
kl_key_group_match (const KlKeyGroup *group, const char *kind)
{
  const char *rest = skip_words (group->name, kind);

  return rest != NULL && !g_ascii_isalpha (*rest) ? skip_words (rest, " ") : NULL;
}

KlKeyGroup *
kl_key_text_find (const GPtrArray *groups, const char *name)
{
  for (guint i = 0; i < groups->len; i++)
    if (g_strcmp0 (kl_key_group_match (groups->pdata[i], name), "") == 0)
      return groups->pdata[i];
  return NULL;
}

gboolean
kl_key_entry_is (const KlKeyEntry *entry, const char *key)
{
  return g_ascii_strcasecmp (entry->key + (entry->key[0] == '_'), key) == 0;
}

const char *
kl_key_entry_match (const KlKeyEntry *entry, const char *prefix)
{
  const char *rest = skip_words (entry->key, prefix);

  return rest != NULL ? skip_words (rest, " . ") : NULL;
}

KlKeyEntry *
kl_key_group_find (const KlKeyGroup *group, const char *key)
{
  for (guint i = 0; i < group->entries->len; i++)
    if (kl_key_entry_is (group->entries->pdata[i], key))
      return group->entries->pdata[i];
  return NULL;
}

const char *
kl_key_group_get (const KlKeyGroup *group, const char *key)
{
  const KlKeyEntry *entry = kl_key_group_find (group, key);

  if (entry == NULL || entry->value[0] == '\0')
    return "";
  return entry->key[0] == '_' ? g_dgettext (GETTEXT_PACKAGE, entry->value) : entry->value;
}

static KlKeyEntry *
new_entry (const char *key, const char *value)
{
  KlKeyEntry entry = { g_strdup (""), dup_line (key, value), g_strdup (key), g_strdup (value) };

  return g_memdup2 (&entry, sizeof entry);
}

void
kl_key_group_append (KlKeyGroup *group, const char *key, const char *value)
{
  g_ptr_array_add (group->entries, new_entry (key, value));
}

void
kl_key_group_set (KlKeyGroup *group, const char *key, const char *value, guint position)
{
  KlKeyEntry *old = kl_key_group_find (group, key);

  if (g_str_equal (kl_key_group_get (group, key), value))
    return;

  KlKeyEntry *entry = new_entry (key, value);
  if (old != NULL && g_ptr_array_find (group->entries, old, &position))
    {
      take (&entry->above, g_steal_pointer (&old->above));
      g_ptr_array_remove_index (group->entries, position);
    }
  g_ptr_array_insert (group->entries, (int) MIN (position, group->entries->len), entry);
}

static KlKeyEntry *
find_last (const KlKeyGroup *group, const char *key)
{
  for (guint i = group->entries->len; i-- > 0;)
    if (g_str_equal (((KlKeyEntry *) group->entries->pdata[i])->key, key))
      return group->entries->pdata[i];
  return NULL;
}

const char *
kl_key_group_look_up (const KlKeyGroup *group, const char *key)
{
  const KlKeyEntry *entry = group != NULL ? find_last (group, key) : NULL;

  return entry != NULL ? entry->value : NULL;
}

/* The last group of that name which has @key; where none has, the first. */
static KlKeyGroup *
find_holder (const GPtrArray *groups, const char *name, const char *key)
{
  KlKeyGroup *holder = NULL;

  for (guint i = 0; i < groups->len; i++)
    {
      KlKeyGroup *group = groups->pdata[i];

      if (g_str_equal (group->name, name) && (holder == NULL || find_last (group, key) != NULL))
        holder = group;
    }
  return holder;
}

const char *
kl_key_text_look_up (const GPtrArray *groups, const char *name, const char *key)
{
  return kl_key_group_look_up (find_holder (groups, name, key), key);
}

void
kl_key_text_set (GPtrArray *groups, const char *name, const char *key, const char *value)
{
  KlKeyGroup *group = find_holder (groups, name, key);

  if (group == NULL)
    g_ptr_array_add (groups, group = kl_key_group_new (name));

  KlKeyEntry *entry = find_last (group, key);
  if (entry == NULL)
    g_ptr_array_add (group->entries, new_entry (key, value));
  else
    {
      take (&entry->line, dup_line (key, value));
      take (&entry->value, g_strdup (value));
    }
}

void
kl_key_group_replace (KlKeyGroup *group, KlKeyGroup *fresh, gboolean (*is_replaced) (const KlKeyEntry *))
{
  guint position = group->entries->len;

  for (guint i = group->entries->len; i-- > 0;)
    {
      const KlKeyEntry *old = group->entries->pdata[i];

      if (!is_replaced (old))
        continue;

      KlKeyEntry *successor = kl_key_group_find (fresh, old->key);
      char **remarks = successor != NULL ? &successor->above : &group->below;
      take (remarks, g_strconcat (old->above, *remarks, NULL));
      g_ptr_array_remove_index (group->entries, i);
      position = i;
    }
  while (fresh->entries->len > 0)
    g_ptr_array_insert (group->entries, (int) position++, g_ptr_array_steal_index (fresh->entries, 0));
}

gboolean
kl_blame_line (guint number, GError **error)
{
  /* Translators: the fault follows, as a sentence. */
  g_prefix_error (error, _ ("Line %u: "), number);
  return FALSE;
}

gboolean
kl_key_group_check_single (const KlKeyGroup *group, const char *key, GError **error)
{
  const KlKeyEntry *first = kl_key_group_find (group, key);

  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];

      if (entry != first && kl_key_entry_is (entry, key))
        return kl_fail (error, KL_ERROR_SYNTAX, _ ("%s is already given on line %u."), key, first->number)
               || kl_blame_line (entry->number, error);
    }
  return TRUE;
}

gboolean
kl_key_group_check_version (const KlKeyGroup *group, guint newest, GError **error)
{
  const KlKeyEntry *entry = kl_key_group_find (group, "Version");

  if (entry == NULL)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("The key %s is missing."), "Version")
           || kl_blame_line (group->number, error);

  g_autofree char *digits = g_strdelimit (g_strdup (entry->value), ",", '.');
  char *end;
  double version = g_ascii_strtod (digits, &end);
  if (version > newest)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("It is in format version %s, from a newer Kinelab. This one reads up to version %u."),
                    entry->value, newest);
  return (version >= 1 && *end == '\0')
         || kl_fail (error, KL_ERROR_RANGE, _ ("%s must be a whole number from 1 to %u."), "Version", newest)
         || kl_blame_line (entry->number, error);
}
