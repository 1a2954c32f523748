#include "workspace/diagram/diagram-text.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/diagram/snapping.h"

static void
start_item (GString *text, const char *word)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", word);
}

static void
add_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, " %s",
                          g_ascii_formatd (digits, sizeof digits, "%g", round (number * 1000) / 1000));
}

static void
add_arrows (GString *text, const KlArrows *arrows, int held)
{
  for (int i = 0; i < arrows->count; i++)
    {
      const KlArrow *arrow = &arrows->of[i];

      start_item (text, kl_arrow_kind_get_name (arrow->kind));
      if (!arrow->is_placed && i != held)
        continue;
      add_number (text, fmod (remainder (arrow->direction, 2 * G_PI) / KL_DEGREE + 360 + 1e-6, 360));
      if (kl_arrow_is_sized (arrow))
        add_number (text, arrow->length);
    }
}

char *
kl_diagram_editor_dup_text (const KlDiagramEditor *editor)
{
  GString *text = g_string_new (NULL);
  int named = editor->keeps_to_body ? editor->body : 0;

  /* The last turn only names the body in view. */
  for (int i = 0; i <= KL_MAX_BODIES; i++)
    {
      int body = i < KL_MAX_BODIES ? i : editor->body;

      if (i < KL_MAX_BODIES && editor->drawn[i].count == 0)
        continue;
      if (body != named)
        {
          start_item (text, "body");
          add_number (text, body + 1);
        }
      named = body;
      if (i < KL_MAX_BODIES)
        add_arrows (text, &editor->drawn[i],
                    i == editor->body && editor->is_held ? editor->chosen : KL_NO_ARROW);
    }
  if (editor->has_shown_key)
    start_item (text, editor->shows_key ? "shown" : "seen");
  if (editor->fold != KL_FOLD_UNCHOSEN)
    start_item (text, editor->fold == KL_FOLD_FOLDED ? "folded" : "open");
  return g_string_free (text, FALSE);
}

static gboolean
read_number (const char *word, double least, double most, double *number)
{
  char *end;

  *number = g_ascii_strtod (word, &end);
  return end != word && *end == '\0' && *number >= least && *number <= most;
}

static gboolean
read_arrow (KlDiagramEditor *editor, int body, char **words)
{
  KlArrows *arrows = &editor->drawn[body];
  KlArrow arrow = { .length = 1, .is_placed = words[1] != NULL };
  double degrees = 0;

  if (arrows->count == KL_MAX_ARROWS || !kl_arrow_kind_find (words[0], &arrow.kind)
      || (arrow.is_placed && !read_number (words[1], -360, 360, &degrees))
      || (arrow.is_placed && words[2] != NULL
          && !read_number (words[2], KL_ARROW_SHORTEST, KL_ARROW_LONGEST, &arrow.length)))
    return FALSE;
  arrow.direction =
      arrow.is_placed ? degrees * KL_DEGREE : kl_snap_find_vacant (&editor->key.bodies[body], arrows);
  arrows->of[arrows->count++] = arrow;
  return TRUE;
}

static gboolean
read_item (KlDiagramEditor *editor, const char *item, int *body)
{
  g_auto (GStrv) words = g_strsplit (item, " ", 3);
  guint64 number;

  if (g_str_equal (item, "shown") || g_str_equal (item, "seen"))
    {
      editor->has_shown_key = TRUE;
      editor->shows_key = g_str_equal (item, "shown");
    }
  else if (g_str_equal (item, "folded") || g_str_equal (item, "open"))
    editor->fold = g_str_equal (item, "folded") ? KL_FOLD_FOLDED : KL_FOLD_OPEN;
  else if (g_str_has_prefix (item, "body "))
    {
      if (!g_ascii_string_to_unsigned (item + strlen ("body "), 10, 1, KL_MAX_BODIES, &number, NULL))
        return FALSE;
      *body = (int) number - 1;
    }
  else
    return words[0] == NULL || read_arrow (editor, *body, words);
  return TRUE;
}

gboolean
kl_diagram_editor_read_text (KlDiagramEditor *editor, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_auto (GStrv) items = g_strsplit (valid, ",", -1);
  KlDiagramEditor read = *editor;

  kl_diagram_editor_clear (&read);

  int body = read.body;
  for (char **item = items; *item != NULL; item++)
    if (!read_item (&read, g_strstrip (*item), &body))
      return kl_fail (error, KL_ERROR_SYNTAX, _ ("The diagram cannot be read at “%s”."), *item);
  if (!read.keeps_to_body && (!read.has_key || body < read.key.n_bodies))
    read.body = body;
  kl_diagram_editor_choose (&read, -1);
  *editor = read;
  return TRUE;
}
