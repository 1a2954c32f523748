#include "app/tutor/line-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/columns.h"
#include "app/widgets/formula-view.h"
#include "app/widgets/widgets.h"

struct _KlLineRow
{
  GtkBox parent_instance;

  guint index;
  GtkWidget *head, *number, *sign, *formula, *typed, *follows, *insert, *remove, *title, *message;
};

G_DEFINE_FINAL_TYPE (KlLineRow, kl_line_row, GTK_TYPE_BOX)

/* Each has a sign as well as a colour. */
static const struct
{
  const char *sign, *css_class;
} looks[] = {
  [KL_LINE_BLANK] = { "", "unmarked" },         [KL_LINE_CORRECT] = { "✓", "correct" },
  [KL_LINE_FOLLOWS] = { "↳", "follows" },       [KL_LINE_WRONG] = { "✗", "wrong" },
  [KL_LINE_UNREADABLE] = { "?", "unreadable" },
};

static char *
dup_verdict (const KlMarkedLine *mark, guint number)
{
  switch (mark != NULL ? mark->verdict : KL_LINE_BLANK)
    {
    case KL_LINE_CORRECT:
      return g_strdup_printf (_ ("Line %u is right."), number);
    case KL_LINE_FOLLOWS:
      return g_strdup_printf (_ ("Line %u follows from line %u, which is wrong."), number, mark->follows);
    case KL_LINE_WRONG:
      return g_strdup_printf (_ ("Line %u is wrong."), number);
    case KL_LINE_UNREADABLE:
      return mark->place >= 0
                 ? g_strdup_printf (_ ("Line %u cannot be read at character %d."), number, mark->place + 1)
                 : g_strdup_printf (_ ("Line %u cannot be read."), number);
    default:
      return g_strdup_printf (_ ("Line %u is not marked."), number);
    }
}

char *
kl_marked_line_dup_speech (const KlMarkedLine *mark, guint index)
{
  g_autofree char *verdict = dup_verdict (mark, index + 1);
  GString *speech = g_string_new (verdict);

  if (mark != NULL && mark->title != NULL)
    g_string_append_printf (speech, "\n%s", mark->title);
  if (mark != NULL && mark->message != NULL)
    g_string_append_printf (speech, "\n%s", mark->message);
  return g_string_free (speech, FALSE);
}

/* Underlines the word at @place. A line that stops short fails just past its end. */
static void
show_typed (KlLineRow *self, const char *text, int place)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  gboolean is_past_end = place >= g_utf8_strlen (text, -1);
  g_autofree char *shown = g_strconcat (text, is_past_end ? " …" : NULL, NULL);

  if (place >= 0)
    {
      const char *start = is_past_end ? shown + strlen (text) + 1 : g_utf8_offset_to_pointer (shown, place);
      const char *end = g_utf8_next_char (start);
      PangoAttribute *marks[] = { pango_attr_underline_new (PANGO_UNDERLINE_ERROR),
                                  pango_attr_weight_new (PANGO_WEIGHT_BOLD),
                                  pango_attr_background_new (0xf5f5, 0xc2c2, 0x1111),
                                  pango_attr_background_alpha_new (0x7000) };

      while (g_unichar_isalnum (g_utf8_get_char (start)) && g_unichar_isalnum (g_utf8_get_char (end)))
        end = g_utf8_next_char (end);
      for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
        {
          marks[i]->start_index = start - shown;
          marks[i]->end_index = end - shown;
          pango_attr_list_insert (attributes, marks[i]);
        }
    }
  gtk_label_set_text (GTK_LABEL (self->typed), shown);
  gtk_label_set_attributes (GTK_LABEL (self->typed), attributes);
}

void
kl_line_row_show (KlLineRow *self, const char *text, const KlMarkedLine *mark)
{
  static const KlMarkedLine unmarked = { KL_LINE_BLANK, .place = -1 };
  const KlMarkedLine *line = mark != NULL ? mark : &unmarked;
  g_autofree char *speech = kl_marked_line_dup_speech (mark, self->index);
  g_autofree char *follows =
      line->verdict == KL_LINE_FOLLOWS ? g_strdup_printf (_ ("follows from line %u"), line->follows) : NULL;

  for (KlLineVerdict verdict = 0; verdict < G_N_ELEMENTS (looks); verdict++)
    kl_widget_set_class (self, looks[verdict].css_class, verdict == line->verdict);
  kl_paragraph_set (self->sign, line->verdict != KL_LINE_BLANK ? looks[line->verdict].sign : " ");
  gtk_widget_set_visible (self->formula, line->math != NULL);
  gtk_widget_set_visible (self->typed, line->math == NULL);
  if (line->math != NULL)
    kl_formula_view_take (KL_FORMULA_VIEW (self->formula), kl_math_copy (line->math));
  else
    show_typed (self, text, line->verdict == KL_LINE_UNREADABLE ? line->place : -1);
  kl_paragraph_set (self->follows, follows);
  kl_paragraph_set (self->title, line->title);
  kl_paragraph_set (self->message, line->message);
  kl_widget_set_name (self, text);
  kl_widget_set_description (self, speech);
}

void
kl_line_row_set_editing (KlLineRow *self, gboolean is_editing)
{
  gtk_widget_set_visible (self->head, !is_editing);
  gtk_widget_set_focusable (GTK_WIDGET (self), !is_editing);
}

static gboolean
act (GtkWidget *row, GVariant *request, gpointer data)
{
  const char *action;
  int offset;

  g_variant_get (request, "(&si)", &action, &offset);
  return gtk_widget_activate_action (row, action, "i", (int) KL_LINE_ROW (row)->index + offset);
}

static void
edit (KlLineRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lines.edit", "i", (int) self->index);
}

static gboolean
is_last (GtkWidget *row)
{
  do
    row = gtk_widget_get_next_sibling (row);
  while (row != NULL && !KL_IS_LINE_ROW (row));
  return row == NULL;
}

/* Tab stops at the last line only, since there may be hundreds. The arrows reach the others. */
static gboolean
kl_line_row_focus (GtkWidget *row, GtkDirectionType direction)
{
  return is_last (row) && !gtk_widget_is_focus (row) && gtk_widget_grab_focus (row);
}

static void
kl_line_row_class_init (KlLineRowClass *class)
{
  static const struct
  {
    const char *action;
    guint key;
    GdkModifierType modifiers;
    int offset;
  } bindings[] = {
    { "lines.edit", GDK_KEY_Return },     { "lines.edit", GDK_KEY_KP_Enter },
    { "lines.insert", GDK_KEY_Insert },   { "lines.insert", GDK_KEY_Return, GDK_SHIFT_MASK },
    { "lines.delete", GDK_KEY_Delete },   { "lines.delete", GDK_KEY_BackSpace },
    { "lines.focus", GDK_KEY_Up, 0, -1 }, { "lines.focus", GDK_KEY_Down, 0, 1 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (KL_TYPE_FORMULA_VIEW);
  widget_class->focus = kl_line_row_focus;
  gtk_widget_class_set_css_name (widget_class, "workline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/tutor/line-row.ui");
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, head);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, number);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, sign);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, formula);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, typed);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, follows);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, insert);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, remove);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, title);
  gtk_widget_class_bind_template_child (widget_class, KlLineRow, message);
  gtk_widget_class_bind_template_callback (widget_class, edit);
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding (widget_class, bindings[i].key, bindings[i].modifiers, act, "(si)",
                                  bindings[i].action, bindings[i].offset);
}

static void
kl_line_row_init (KlLineRow *self)
{
  kl_widget_init_template (self);
  kl_box_use_side_note (gtk_widget_get_parent (self->follows));
}

static void
set_up_button (GtkWidget *button, const char *name, const char *action, guint index)
{
  kl_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", (int) index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

GtkWidget *
kl_line_row_new (guint index)
{
  KlLineRow *self = g_object_new (KL_TYPE_LINE_ROW, NULL);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *insertion = g_strdup_printf (_ ("Insert a line above line %u"), index + 1);
  g_autofree char *removal = g_strdup_printf (_ ("Delete line %u"), index + 1);

  self->index = index;
  gtk_label_set_text (GTK_LABEL (self->number), number);
  set_up_button (self->insert, insertion, "lines.insert", index);
  set_up_button (self->remove, removal, "lines.delete", index);
  return GTK_WIDGET (self);
}
