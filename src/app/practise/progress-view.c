#include "app/practise/progress-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/practise/library.h"

typedef struct
{
  const char *skill; /* a template's */
  GtkWidget *button, *bar, *count;
} SkillRow;

struct _KlProgressView
{
  GtkBox parent_instance;

  const KlLesson *lesson;
  KlPractiseState *practise;
  GPtrArray *templates;
  GArray *rows;
  GtkWidget *card, *message;
};

G_DEFINE_FINAL_TYPE (KlProgressView, kl_progress_view, GTK_TYPE_BOX)

static const SkillRow *
get_row (KlProgressView *self, guint index)
{
  return &g_array_index (self->rows, SkillRow, index);
}

static void
refresh_row (KlProgressView *self, const SkillRow *row)
{
  guint n_all = 0, n_solved = 0, n_retries = 0;

  for (guint i = 0; i < self->templates->len; i++)
    {
      const KlTemplate *template = self->templates->pdata[i];

      if (!g_str_equal (template->skill, row->skill))
        continue;

      KlTemplateRecord record =
          kl_progress_log_get_template (kl_practise_state_get_progress_log (self->practise), template);
      n_all++;
      n_solved += record.is_solved;
      n_retries += record.needs_retry;
    }

  /* Translators: exercises solved, out of all. The arrow marks a skill with something to try again. */
  g_autofree char *count = g_strdup_printf (n_retries > 0 ? _ ("↻ %u/%u") : _ ("%u/%u"), n_solved, n_all);
  g_autofree char *summary =
      g_strdup_printf (_ ("Solved: %u of %u. To try again: %u."), n_solved, n_all, n_retries);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (row->bar), (double) n_solved / n_all);
  gtk_label_set_text (GTK_LABEL (row->count), count);
  kl_widget_set_class (row->button, "mastered", n_solved == n_all && n_retries == 0);
  gtk_widget_set_tooltip_text (row->button, summary);
  kl_widget_set_description (row->button, summary);
}

static void
refresh (KlProgressView *self)
{
  kl_paragraph_set (self->message, kl_practise_state_get_message (self->practise));
  for (guint i = 0; i < self->rows->len; i++)
    refresh_row (self, get_row (self, i));
}

const char *
kl_progress_view_get_skill (KlProgressView *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (get_row (self, i)->button)))
      return get_row (self, i)->skill;
  return NULL;
}

/* Unlike radio buttons, the one that is down can be pressed again to let it go. */
static void
toggle (KlProgressView *self, GtkWidget *button)
{
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;
  for (guint i = 0; i < self->rows->len; i++)
    if (get_row (self, i)->button != button)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (get_row (self, i)->button), FALSE);
  g_signal_emit_by_name (self, "skill-chosen");
}

static void
add_skill (KlProgressView *self, const char *skill)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (get_row (self, i)->skill, skill))
      return;

  g_autofree char *title = kl_library_dup_skill_title (self->lesson, skill);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  SkillRow row = { skill, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", line, "has-frame", FALSE, NULL),
                   g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   g_object_new (GTK_TYPE_LABEL, "width-chars", 5, "xalign", 1.0, NULL) };

  gtk_widget_add_css_class (row.count, "aside");
  gtk_box_append (GTK_BOX (line), kl_paragraph_new (title, NULL));
  gtk_box_append (GTK_BOX (line), row.bar);
  gtk_box_append (GTK_BOX (line), row.count);
  kl_widget_set_name (row.button, title);
  g_signal_connect_swapped (row.button, "toggled", G_CALLBACK (toggle), self);
  gtk_box_append (GTK_BOX (self->card), row.button);
  g_array_append_val (self->rows, row);
}

void
kl_progress_view_set_templates (KlProgressView *self, GPtrArray *templates)
{
  g_array_set_size (self->rows, 0);
  kl_box_empty (self->card);
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates = g_ptr_array_ref (templates);
  for (guint i = 0; i < templates->len; i++)
    add_skill (self, ((const KlTemplate *) templates->pdata[i])->skill);
  refresh (self);
}

static void
reset (KlProgressView *self, const char *response)
{
  if (g_str_equal (response, "cancel"))
    return;
  kl_progress_log_reset (kl_practise_state_get_progress_log (self->practise),
                         g_str_equal (response, "all") ? NULL : self->lesson);
  kl_practise_state_sync (self->practise);
}

static void
confirm_reset (KlProgressView *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Reset Your Progress?"),
      _ ("Kinelab will forget what you have solved and what went wrong. This cannot be undone.")));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "lesson", _ ("This _Lesson"), "all",
                                    _ ("_All Lessons"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "lesson", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "all", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (reset), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
kl_progress_view_finalize (GObject *object)
{
  KlProgressView *self = KL_PROGRESS_VIEW (object);

  g_clear_pointer (&self->templates, g_ptr_array_unref);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (kl_progress_view_parent_class)->finalize (object);
}

static void
kl_progress_view_class_init (KlProgressViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_progress_view_finalize;
  g_signal_new ("skill-chosen", KL_TYPE_PROGRESS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
kl_progress_view_init (KlProgressView *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset…"), "has-frame", FALSE, NULL);

  self->rows = g_array_new (FALSE, FALSE, sizeof (SkillRow));
  kl_widget_set_name (button, _ ("Reset progress"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (confirm_reset), self);
  gtk_widget_add_css_class (heading, "small-buttons");
  gtk_box_append (GTK_BOX (heading), kl_paragraph_new (_ ("Your skills"), "heading"));
  gtk_box_append (GTK_BOX (heading), button);
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), self->message = kl_paragraph_new (NULL, "message"));
  gtk_box_append (GTK_BOX (self), self->card = kl_card_new ());
  gtk_widget_add_css_class (self->message, "trouble");
  gtk_widget_add_css_class (self->card, "skills");
  gtk_label_set_selectable (GTK_LABEL (self->message), TRUE);
}

GtkWidget *
kl_progress_view_new (const KlLesson *lesson, KlPractiseState *practise)
{
  KlProgressView *self =
      g_object_new (KL_TYPE_PROGRESS_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->lesson = lesson;
  self->practise = practise;
  g_signal_connect_object (practise, "synced", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
