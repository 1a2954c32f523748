#include "app/sheet/line-style.h"

#include "physics/units/names.h"

static GtkTextTag *
get_tag (GtkTextBuffer *buffer, const char *name, const char *property, int value)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), name);

  return tag != NULL ? tag : gtk_text_buffer_create_tag (buffer, name, property, value, NULL);
}

static void
tag_bytes (GtkTextBuffer *buffer, GtkTextTag *tag, const GtkTextIter *line, gsize from, gsize to)
{
  GtkTextIter start = *line, end = *line;

  gtk_text_iter_set_line_index (&start, (int) from);
  gtk_text_iter_set_line_index (&end, (int) to);
  gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
}

void
kl_line_style_apply (GtkTextBuffer *buffer, int line, int space, gboolean was_edited)
{
  g_autofree char *name = g_strdup_printf ("space-%d", space);
  GtkTextTag *spacing = get_tag (buffer, name, "pixels-below-lines", space);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line);
  end = start;
  gtk_text_iter_forward_line (&end);
  if (gtk_text_iter_equal (&start, &end) || (!was_edited && gtk_text_iter_has_tag (&start, spacing)))
    return;

  g_autofree char *text = gtk_text_iter_get_slice (&start, &end);
  gsize code = strcspn (text, "#\n"), head = strcspn (text, ":=#\n");

  gtk_text_buffer_remove_all_tags (buffer, &start, &end);
  gtk_text_buffer_apply_tag (buffer, spacing, &start, &end);
  /* Only a name stands out, not the left side of an equation. */
  const char *name_end = kl_name_skip (text + strspn (text, " \t"));
  if (head < code && name_end + strspn (name_end, " \t") == text + head)

    tag_bytes (buffer, get_tag (buffer, "name", "weight", PANGO_WEIGHT_BOLD), &start, 0, head);
  tag_bytes (buffer, get_tag (buffer, "comment", "style", PANGO_STYLE_ITALIC), &start, code,
             strcspn (text, "\n"));
}
