#include "app/tutor/lines-view.h"

#include <glib/gi18n-lib.h>

#include "app/tutor/hint-view.h"
#include "app/tutor/line-row.h"
#include "app/widgets/widgets.h"

struct _KlLinesView
{
  GtkBox parent_instance;

  KlLearnerWorking *working;
  GPtrArray *rows;
  KlHintView *hint;
  GtkWidget *list, *editor, *tail, *done, *entry, *refusal, *symbols;
  guint edited;   /* the line at which the editor stands, while it shows */
  guint n_edited; /* 1 where it replaces that line, and 0 where it inserts */
  gboolean shows_done;
};

G_DEFINE_FINAL_TYPE (KlLinesView, kl_lines_view, GTK_TYPE_BOX)

static const char *
get_text (GtkWidget *entry)
{
  return gtk_editable_get_text (GTK_EDITABLE (entry));
}

static void
refresh_rows (KlLinesView *self)
{
  const GPtrArray *lines = self->working->lines;

  while (self->rows->len > lines->len)
    gtk_box_remove (GTK_BOX (self->list), g_ptr_array_steal_index (self->rows, self->rows->len - 1));
  for (guint i = 0; i < lines->len; i++)
    {
      if (i == self->rows->len)
        {
          g_ptr_array_add (self->rows, kl_line_row_new (i));
          gtk_box_append (GTK_BOX (self->list), self->rows->pdata[i]);
        }
      kl_line_row_show (self->rows->pdata[i], lines->pdata[i],
                        kl_learner_working_get_mark (self->working, i));
    }
}

static void
close_editor (KlLinesView *self)
{
  if (!gtk_widget_get_visible (self->editor))
    return;
  kl_learner_working_set_edit (self->working, 0, 0, NULL);
  kl_line_row_set_editing (self->rows->pdata[self->edited], FALSE);
  if (gtk_widget_get_focus_child (self->list) == self->editor)
    gtk_widget_grab_focus (self->rows->pdata[self->edited]);
  gtk_widget_set_visible (self->editor, FALSE);
}

void
kl_lines_view_refresh (KlLinesView *self)
{
  const KlLearnerWorking *working = self->working;
  gboolean is_done = kl_learner_working_is_done (working);
  g_autofree char *names = working->tutor != NULL && !is_done ? kl_tutor_dup_symbols (working->tutor) : NULL;
  /* Translators: %s is a list of symbols, such as "m, θ, v". */
  g_autofree char *symbols = names != NULL && names[0] != '\0'
                                 ? g_strdup_printf (_ ("You can use %s, and names of your own."), names)
                                 : NULL;

  /* With more or fewer lines, the editor would stand at another one, and the last verdict be of another. */
  if (working->lines->len != self->rows->len)
    {
      close_editor (self);
      kl_widget_set_description (self->entry, "");
    }
  refresh_rows (self);
  kl_hint_view_show (self->hint, self->working);
  gtk_widget_set_visible (self->done, is_done && self->shows_done);
  kl_paragraph_set_with_symbols (self->symbols, symbols);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  working->lines->len == 0 ? _ ("Type a line of working, or just your answer")
                                                           : _ ("Next line"));
  g_signal_handlers_block_matched (self->entry, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  kl_entry_show_text (self->entry, working->draft);
  g_signal_handlers_unblock_matched (self->entry, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

/* GTK 4.8 cannot announce a message, but a screen reader speaks a new description of the focused entry. */
static void
say (KlLinesView *self, const char *text)
{
  g_autofree char *speech = g_strjoin (
      "\n", text, gtk_widget_get_visible (self->done) ? gtk_label_get_text (GTK_LABEL (self->done)) : NULL,
      NULL);

  kl_widget_set_description (self->entry, speech);
}

static void
say_verdict (KlLinesView *self, guint index)
{
  g_autofree char *speech =
      kl_marked_line_dup_speech (kl_learner_working_get_mark (self->working, index), index);

  say (self, speech);
}

void
kl_lines_view_say_last_verdict (KlLinesView *self)
{
  if (self->working->lines->len > 0)
    say_verdict (self, self->working->lines->len - 1);
}

static void
refuse (KlLinesView *self, const GError *error)
{
  kl_paragraph_set (self->refusal, error->message);
  say (self, error->message);
  kl_widget_scroll_into_view (self->tail);
}

static void
finish_change (KlLinesView *self)
{
  kl_paragraph_set (self->refusal, NULL);
  kl_lines_view_refresh (self);
  g_signal_emit_by_name (self, "changed");
}

/* An emptied line is deleted. FALSE where the edit is refused, and the editor stays. */
static gboolean
accept_edit (KlLinesView *self)
{
  g_autoptr (GError) error = NULL;
  gboolean has_focus = gtk_widget_get_focus_child (self->list) == self->editor;

  if (!gtk_widget_get_visible (self->editor))
    return TRUE;
  if (!kl_learner_working_splice (self->working, self->edited, self->n_edited, get_text (self->editor),
                                  &error))
    {
      refuse (self, error);
      return FALSE;
    }
  if (has_focus && self->edited >= self->working->lines->len)
    gtk_widget_grab_focus (self->entry);
  close_editor (self);
  finish_change (self);
  return TRUE;
}

void
kl_lines_view_enter (KlLinesView *self)
{
  g_autoptr (GError) error = NULL;

  if (!accept_edit (self))
    return;

  guint n_before = self->working->lines->len;
  if (!kl_learner_working_append (self->working, self->working->draft, &error))
    {
      refuse (self, error);
      return;
    }
  kl_learner_working_set_draft (self->working, "");
  if (self->working->lines->len == n_before)
    {
      kl_lines_view_refresh (self);
      return;
    }

  /* Of several lines, the first wrong one matters most. */
  guint wrong = self->working->marked != NULL ? self->working->marked->first_wrong : 0;
  guint spoken = wrong > n_before ? wrong - 1 : self->working->lines->len - 1;
  kl_lines_view_refresh (self);
  say_verdict (self, spoken);
  kl_widget_scroll_into_view (self->tail);
  finish_change (self);
}

static gboolean
has_several_lines (GtkWidget *entry)
{
  return strpbrk (get_text (entry), "\r\n") != NULL;
}

static void
follow_entry (KlLinesView *self)
{
  kl_learner_working_set_draft (self->working, get_text (self->entry));
  kl_paragraph_set (self->refusal, NULL);
  g_signal_emit_by_name (self, "typed");
  if (has_several_lines (self->entry))
    kl_lines_view_enter (self);
}

static void
follow_editor (KlLinesView *self)
{
  if (!gtk_widget_get_visible (self->editor))
    return;
  kl_learner_working_set_edit (self->working, self->edited, self->n_edited, get_text (self->editor));
  g_signal_emit_by_name (self, "typed");
  if (has_several_lines (self->editor))
    accept_edit (self);
}

/* Ends any edit first. FALSE where that fails, or leaves no line at @index. */
static gboolean
reach_line (KlLinesView *self, GVariant *parameter, guint *index)
{
  guint n_before = self->working->lines->len;
  int wanted = g_variant_get_int32 (parameter);

  if (wanted < 0 || !accept_edit (self))
    return FALSE;
  *index = wanted;
  if (*index >= self->edited + self->n_edited)
    *index += self->working->lines->len - n_before;
  return *index < self->working->lines->len;
}

static void
open_editor (GtkWidget *view, const char *action, GVariant *parameter)
{
  KlLinesView *self = KL_LINES_VIEW (view);
  gboolean replaces = g_str_equal (action, "lines.edit");
  guint index;

  if (!reach_line (self, parameter, &index))
    return;

  const KlMarkedLine *mark = kl_learner_working_get_mark (self->working, index);
  g_autofree char *name = g_strdup_printf (_ ("Line %u"), index + 1);
  self->edited = index;
  self->n_edited = replaces;
  gtk_box_reorder_child_after (GTK_BOX (self->list), self->editor,
                               index > 0 ? self->rows->pdata[index - 1] : NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->editor), replaces ? self->working->lines->pdata[index] : "");
  kl_widget_set_name (self->editor, name);
  gtk_widget_set_visible (self->editor, TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->editor));
  gtk_editable_set_position (GTK_EDITABLE (self->editor),
                             replaces && mark != NULL && mark->verdict == KL_LINE_UNREADABLE ? mark->place
                                                                                             : -1);
  kl_line_row_set_editing (self->rows->pdata[index], replaces);
  kl_widget_scroll_into_view (self->editor);
}

static void
cancel_edit (GtkWidget *view, const char *action, GVariant *parameter)
{
  close_editor (KL_LINES_VIEW (view));
  g_signal_emit_by_name (view, "typed");
}

static void
focus_line (GtkWidget *view, const char *action, GVariant *parameter)
{
  KlLinesView *self = KL_LINES_VIEW (view);
  guint index;

  if (reach_line (self, parameter, &index))
    gtk_widget_grab_focus (self->rows->pdata[index]);
  else if (g_variant_get_int32 (parameter) >= 0)
    gtk_widget_grab_focus (view);
}

/* A row that is about to go must not take the focus with it. */
static void
keep_focus (KlLinesView *self)
{
  for (guint i = self->working->lines->len; i < self->rows->len; i++)
    if (gtk_widget_is_focus (self->rows->pdata[i]))
      gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
delete_line (GtkWidget *view, const char *action, GVariant *parameter)
{
  KlLinesView *self = KL_LINES_VIEW (view);
  guint index;

  if (!reach_line (self, parameter, &index))
    return;
  kl_learner_working_splice (self->working, index, 1, "", NULL);
  if (gtk_widget_get_focus_child (self->list) == NULL)
    gtk_widget_grab_focus (view);
  keep_focus (self);
  finish_change (self);
}

static void
travel (GtkWidget *view, const char *action, GVariant *parameter)
{
  KlLinesView *self = KL_LINES_VIEW (view);

  close_editor (self);
  if (!(g_str_equal (action, "lines.undo") ? kl_learner_working_undo
                                           : kl_learner_working_redo) (self->working))
    return;
  keep_focus (self);
  finish_change (self);
}

/* An entry with nothing typed in it leaves undoing to the lines. */
static gboolean
catch_key (KlLinesView *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *view = GTK_WIDGET (self);

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (key == GDK_KEY_Up && modifiers == 0 && self->rows->len > 0)
    return gtk_widget_activate_action (view, "lines.focus", "i", (int) self->rows->len - 1);
  if (gdk_keyval_to_lower (key) == GDK_KEY_z && (modifiers & GDK_CONTROL_MASK) != 0
      && self->working->draft[0] == '\0')
    return gtk_widget_activate_action (view, (modifiers & GDK_SHIFT_MASK) != 0 ? "lines.redo" : "lines.undo",
                                       NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
announce_hint (KlLinesView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  say (self, kl_hint_view_get_speech (self->hint));
}

void
kl_lines_view_show_hint (KlLinesView *self, const char *title, const char *text)
{
  kl_hint_view_set_own (self->hint, title, text);
  kl_hint_view_show (self->hint, self->working);
  if (text != NULL)
    announce_hint (self);
}

void
kl_lines_view_ask_hint (KlLinesView *self)
{
  if (!accept_edit (self))
    return;
  kl_learner_working_ask_hint (self->working);
  kl_lines_view_show_hint (self, NULL, NULL);
  announce_hint (self);
}

void
kl_lines_view_add_next_step (KlLinesView *self)
{
  g_autoptr (GError) error = NULL;

  if (!accept_edit (self))
    return;

  guint n_before = self->working->lines->len;
  if (!kl_learner_working_add_next_step (self->working, &error))
    {
      refuse (self, error);
      return;
    }
  kl_lines_view_show_hint (self, NULL, NULL);
  kl_lines_view_refresh (self);
  announce_hint (self);
  if (self->working->lines->len == n_before)
    return;
  say (self, self->working->lines->pdata[n_before]);
  finish_change (self);
}

void
kl_lines_view_set_shows_done (KlLinesView *self, gboolean shows_done)
{
  self->shows_done = shows_done;
  kl_lines_view_refresh (self);
}

KlLearnerWorking *
kl_lines_view_get_working (KlLinesView *self)
{
  return self->working;
}

void
kl_lines_view_set_working (KlLinesView *self, KlLearnerWorking *working)
{
  g_autoptr (KlLearnerWorking) before = self->working;

  self->working = kl_learner_working_ref (working);
  if (working != before)
    {
      kl_learner_working_keep_edit (before);
      close_editor (self);
      kl_lines_view_show_hint (self, NULL, NULL);
      kl_paragraph_set (self->refusal, NULL);
      kl_widget_set_description (self->entry, NULL);
    }
  kl_lines_view_refresh (self);
}

static gboolean
kl_lines_view_grab_focus (GtkWidget *view)
{
  kl_widget_scroll_into_view (KL_LINES_VIEW (view)->tail);
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (KL_LINES_VIEW (view)->entry));
}

/* Otherwise Tab would come in through grab_focus (), and pass over the lines. */
static gboolean
kl_lines_view_focus (GtkWidget *view, GtkDirectionType direction)
{
  KlLinesView *self = KL_LINES_VIEW (view);
  gboolean is_back = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP;
  GtkWidget *first = is_back ? self->tail : self->list, *second = is_back ? self->list : self->tail;

  return (gtk_widget_get_focus_child (view) != second && gtk_widget_child_focus (first, direction))
         || gtk_widget_child_focus (second, direction);
}

static void
kl_lines_view_finalize (GObject *object)
{
  KlLinesView *self = KL_LINES_VIEW (object);

  kl_learner_working_unref (self->working);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (kl_lines_view_parent_class)->finalize (object);
}

static void
kl_lines_view_class_init (KlLinesViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (KL_TYPE_HINT_VIEW);
  G_OBJECT_CLASS (class)->finalize = kl_lines_view_finalize;
  widget_class->grab_focus = kl_lines_view_grab_focus;
  widget_class->focus = kl_lines_view_focus;
  g_signal_new ("changed", KL_TYPE_LINES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("typed", KL_TYPE_LINES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "worklines");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/tutor/lines-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, list);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, editor);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, tail);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, done);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, hint);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, entry);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, refusal);
  gtk_widget_class_bind_template_child (widget_class, KlLinesView, symbols);
  gtk_widget_class_bind_template_callback (widget_class, accept_edit);
  gtk_widget_class_bind_template_callback (widget_class, follow_editor);
  gtk_widget_class_bind_template_callback (widget_class, kl_lines_view_enter);
  gtk_widget_class_bind_template_callback (widget_class, follow_entry);
  gtk_widget_class_bind_template_callback (widget_class, catch_key);
  gtk_widget_class_install_action (widget_class, "lines.edit", "i", open_editor);
  gtk_widget_class_install_action (widget_class, "lines.insert", "i", open_editor);
  gtk_widget_class_install_action (widget_class, "lines.delete", "i", delete_line);
  gtk_widget_class_install_action (widget_class, "lines.focus", "i", focus_line);
  gtk_widget_class_install_action (widget_class, "lines.cancel", NULL, cancel_edit);
  gtk_widget_class_install_action (widget_class, "lines.undo", NULL, travel);
  gtk_widget_class_install_action (widget_class, "lines.redo", NULL, travel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "lines.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "lines.redo", NULL);
}

static void
kl_lines_view_init (KlLinesView *self)
{
  self->working = kl_learner_working_new ();
  self->rows = g_ptr_array_new ();
  self->shows_done = TRUE;
  kl_widget_init_template (self);
  kl_lines_view_refresh (self);
}

GtkWidget *
kl_lines_view_new (void)
{
  return g_object_new (KL_TYPE_LINES_VIEW, NULL);
}
