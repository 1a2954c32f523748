#include "workspace/sheet/document.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/sheet.h"
#include "physics/sheet/statement.h"
#include "workspace/files/text-file.h"

void
kl_sheet_document_clear (KlSheetDocument *document)
{
  g_clear_pointer (&document->path, g_free);
  g_clear_pointer (&document->saved_text, g_free);
}

static void
remember (KlSheetDocument *document, const char *path, const char *text)
{
  KlSheetDocument next = { g_strdup (path), g_strdup (text) };

  kl_sheet_document_clear (document);
  *document = next;
}

gboolean
kl_sheet_document_open (KlSheetDocument *document, const char *path, GError **error)
{
  g_autofree char *text = kl_text_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (text == NULL)
    return FALSE;
  if (!kl_sheet_text_check_size (text, error))
    {
      g_prefix_error (error, _ ("“%s” could not be read. "), name);
      return FALSE;
    }
  remember (document, path, text);
  return TRUE;
}

gboolean
kl_sheet_document_save (KlSheetDocument *document, const char *path, const char *text, GError **error)
{
  if (!kl_text_file_save (path, text, error))
    return FALSE;
  remember (document, path, text);
  return TRUE;
}

void
kl_sheet_document_restore (KlSheetDocument *document, const KlDraft *draft)
{
  remember (document, draft->path, draft->path != NULL ? draft->saved_text : NULL);
}

char *
kl_sheet_document_dup_title (const KlSheetDocument *document)
{
  return document->path != NULL ? g_filename_display_basename (document->path)
                                : g_strdup (_ ("Untitled sheet"));
}

gboolean
kl_sheet_document_has_changes (const KlSheetDocument *document, const char *text)
{
  return document->saved_text != NULL ? !g_str_equal (document->saved_text, text)
                                      : text[strspn (text, " \t\n")] != '\0';
}

gboolean
kl_sheet_document_is_outdated (const KlSheetDocument *document)
{
  return kl_text_file_differs (document->path, document->saved_text);
}

gboolean
kl_sheet_text_check_size (const char *text, GError **error)
{
  guint number = 1;

  for (const char *at = text; *at != '\0'; number++)
    {
      gsize length = strcspn (at, "\n");

      if (number > KL_SHEET_MAX_LINES)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("A sheet can have at most %d lines."), KL_SHEET_MAX_LINES);
      if (length > KL_DOCUMENT_MAX_LINE_BYTES)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("Line %u is too long to edit: the limit is %d bytes."),
                        number, KL_DOCUMENT_MAX_LINE_BYTES);
      at += length + (at[length] != '\0');
    }
  return TRUE;
}

char *
kl_sheet_text_dup_new_stage (const char *text, const char *model, const char *givens, char **unknowns)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *name = NULL;

  for (char **line = lines; *line != NULL; line++)
    {
      KlStatement statement;

      kl_statement_parse (&statement, *line);
      if (statement.name != NULL)
        g_hash_table_add (taken, g_steal_pointer (&statement.name));
      kl_statement_clear (&statement);
    }
  for (guint number = 1; name == NULL || g_hash_table_contains (taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("part%u", number);
    }

  GString *added = g_string_new (text[0] == '\0' || g_str_has_suffix (text, "\n") ? "" : "\n");
  for (char **line = unknowns; line != NULL && *line != NULL; line++)
    {
      KlStatement statement;

      kl_statement_parse (&statement, *line);
      if (statement.name == NULL || !g_hash_table_contains (taken, statement.name))
        g_string_append_printf (added, "%s\n", *line);
      kl_statement_clear (&statement);
    }
  g_string_append_printf (added, "%s: %s%s%s\n", name, model, givens[0] != '\0' ? " " : "", givens);
  return g_string_free (added, FALSE);
}
