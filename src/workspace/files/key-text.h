/* The reader of every key file, which it writes back as it was read. GKeyFile would not do: it gives no line
 * numbers, merges groups that were copied by hand, minds letter case, and cannot move a group. */
#pragma once

#include <glib.h>

typedef struct
{
  char *above; /* comments and blank lines, each with its line end */
  char *line;  /* as written */
  char *key;
  char *value;  /* with its escapes undone */
  guint number; /* of the line; 0 where it was not read from text */
} KlKeyEntry;

typedef struct
{
  char *above, *below;
  char *line;
  char *name;
  guint number;
  GPtrArray *entries;
} KlKeyGroup;

/* An array of KlKeyGroup. @text has "\n" line ends. Where it fails, @so_far gets the groups before the fault,
 * unless it is NULL. */
GPtrArray *kl_key_text_read (const char *text, GPtrArray **so_far, GError **error);
GPtrArray *kl_key_text_new (void);
char *kl_key_text_write (const GPtrArray *groups);
/* In any letter case; NULL where there is none. */
KlKeyGroup *kl_key_text_find (const GPtrArray *groups, const char *name);

/* For files that programs write, where letter case tells names apart. Of a repeated key the last counts, and
 * a missing one gives NULL. Groups of the same name count as one. */
const char *kl_key_text_look_up (const GPtrArray *groups, const char *name, const char *key);
const char *kl_key_group_look_up (const KlKeyGroup *group, const char *key);
/* Changes the value that the look-up gives, or else adds it. */
void kl_key_text_set (GPtrArray *groups, const char *name, const char *key, const char *value);

KlKeyGroup *kl_key_group_new (const char *name);
void kl_key_group_free (KlKeyGroup *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlKeyGroup, kl_key_group_free)
void kl_key_group_rename (KlKeyGroup *group, const char *name);
/* What follows @kind in a name such as "Slide 3", or NULL for a group of another kind. */
const char *kl_key_group_match (const KlKeyGroup *group, const char *kind);

/* Keys match in any letter case, and with or without the underscore of a translatable one. */
gboolean kl_key_entry_is (const KlKeyEntry *entry, const char *key);
/* What follows @prefix and a dot in the entry's key, or NULL. */
const char *kl_key_entry_match (const KlKeyEntry *entry, const char *prefix);
KlKeyEntry *kl_key_group_find (const KlKeyGroup *group, const char *key);
/* Translated where the key asks for that; "" where it is missing. */
const char *kl_key_group_get (const KlKeyGroup *group, const char *key);
void kl_key_group_append (KlKeyGroup *group, const char *key, const char *value);
/* Changes the entry where it stands, or else adds it at @position. */
void kl_key_group_set (KlKeyGroup *group, const char *key, const char *value, guint position);
/* Moves the entries of @fresh into the place of those that are @is_replaced, whose comments they inherit. */
void kl_key_group_replace (KlKeyGroup *group, KlKeyGroup *fresh,
                           gboolean (*is_replaced) (const KlKeyEntry *));

/* Fails where @key is there more than once. */
gboolean kl_key_group_check_single (const KlKeyGroup *group, const char *key, GError **error);
/* Puts the line's number before the message, and returns FALSE. */
gboolean kl_blame_line (guint number, GError **error);
/* Fails unless the group has a Version from 1 to @newest. */
gboolean kl_key_group_check_version (const KlKeyGroup *group, guint newest, GError **error);
