#include "app/sheet/result-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/sheet/summary.h"

#define MAX_WRAPPED_LINES 4
#define MAX_SHOWN_LENGTH 600

static GtkWidget *
new_text (const char *css_class)
{
  GtkWidget *label = kl_paragraph_new (NULL, css_class);

  g_object_set (label, "lines", MAX_WRAPPED_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  return label;
}

KlResultRow
kl_result_row_new (void)
{
  GtkWidget *column = kl_column_new (0);
  KlResultRow row = { gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), new_text (NULL), new_text ("note"),
                      gtk_button_new_with_label (_ ("Working")) };

  g_object_set (row.button, "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row.button), "sheet.open-line(0)");
  gtk_widget_add_css_class (row.box, "sheet-row");
  gtk_box_append (GTK_BOX (column), row.result);
  gtk_box_append (GTK_BOX (column), row.notes);
  gtk_box_append (GTK_BOX (row.box), column);
  gtk_box_append (GTK_BOX (row.box), row.button);
  return row;
}

static char *
dup_shortened (const char *text)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_SHOWN_LENGTH));
}

/* In "t = 3.97 s" only the value stands out. */
static void
lighten_names (const char *text, PangoAttrList *attributes)
{
  static const char equals[] = "\u00a0=";

  for (const char *at = strstr (text, equals); at != NULL; at = strstr (at + 1, equals))
    {
      PangoAttribute *light = pango_attr_weight_new (PANGO_WEIGHT_NORMAL);
      const char *space = g_strrstr_len (text, at - text, " ");

      light->start_index = space != NULL ? space - text : 0;
      light->end_index = at + strlen (equals) - text;
      pango_attr_list_insert (attributes, light);
    }
}

static void
show_result (GtkWidget *label, const KlSheetLine *line, KlNotation notation)
{
  g_autofree char *whole = kl_sheet_line_dup_summary (line, notation);
  g_autofree char *summary = dup_shortened (whole);
  g_autofree char *assumptions = kl_sheet_line_dup_assumptions (line, notation);
  g_autofree char *text = g_strjoin ("   ", summary, assumptions, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *quiet[] = { pango_attr_weight_new (PANGO_WEIGHT_NORMAL), pango_attr_scale_new (0.88) };

  for (guint i = 0; i < G_N_ELEMENTS (quiet); i++)
    {
      quiet[i]->start_index = strlen (summary);
      pango_attr_list_insert (attributes, quiet[i]);
    }
  lighten_names (summary, attributes);
  kl_paragraph_set (label, text);
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

gboolean
kl_sheet_line_is_at_fault (const KlSheetLine *line)
{
  /* While a system is being typed, it is bound to lack an equation. */
  gboolean awaits_equation =
      line->kind == KL_SHEET_NO_RESULT && line->outcome == KL_OUTCOME_NEEDS_MORE && line->stage == NULL;

  return line->cause != NULL && line->kind != KL_SHEET_BLOCKED && !awaits_equation;
}

void
kl_result_row_show (const KlResultRow *row, const KlSheetLine *line, KlNotation notation,
                    gboolean is_unfinished)
{
  g_autofree char *details = kl_sheet_line_dup_details (line, notation);
  g_autofree char *tooltip = dup_shortened (details);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean is_failure = kl_sheet_line_is_at_fault (line) && !is_unfinished;
  gboolean has_result = line->cause == NULL && line->kind != KL_SHEET_CONDITION
                        && (line->stage == NULL || line->stage->answer->outcome == KL_OUTCOME_SOLVED);
  gboolean has_scene = kl_sheet_line_has_scene (line);

  for (guint i = 0; i < line->notes->len; i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? " " : "", (const char *) line->notes->pdata[i]);
  show_result (row->result, line, notation);
  kl_paragraph_set (row->notes, notes->str);
  kl_widget_set_class (row->result, "result", has_result);
  kl_widget_set_class (row->result, "error", is_failure);
  kl_widget_set_class (row->result, "waiting", !has_result && !is_failure);
  gtk_widget_set_tooltip_text (row->result, tooltip);

  gtk_widget_set_visible (row->button, has_scene || line->offers_working);
  if (has_scene || line->offers_working)
    {
      g_autofree char *name = has_scene ? g_strdup_printf (_ ("Working of %s"), line->name)
                                        : g_strdup (_ ("Working of the lines that are solved together"));

      gtk_widget_set_tooltip_text (row->button,
                                   has_scene ? _ ("Show this stage’s working and scene (Alt+Enter)")
                                             : _ ("Show how these lines are solved together (Alt+Enter)"));
      kl_widget_set_name (row->button, name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "i", (int) line->number - 1);
    }
}
