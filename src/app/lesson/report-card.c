#include "app/lesson/report-card.h"

#include "app/widgets/widgets.h"

struct _KlReportCard
{
  GtkBox parent_instance;

  KlLessonController *controller; /* the page's */
  GtkWidget *summary, *card;
};

G_DEFINE_FINAL_TYPE (KlReportCard, kl_report_card, GTK_TYPE_BOX)

/* A row ends with its name and its value. */
static gboolean
has_rows (KlReportCard *self, GArray *readouts)
{
  GtkWidget *row = gtk_widget_get_first_child (self->card);

  for (guint i = 0; i < readouts->len; i++, row = gtk_widget_get_next_sibling (row))
    if (row == NULL
        || !g_str_equal (
            g_array_index (readouts, KlReadout, i).label,
            gtk_label_get_text (GTK_LABEL (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (row))))))
      return FALSE;
  return row == NULL;
}

static void
replace_rows (KlReportCard *self, GArray *readouts)
{
  kl_box_empty (self->card);
  for (guint i = 0; i < readouts->len; i++)
    {
      const KlReadout *readout = &g_array_index (readouts, KlReadout, i);
      GtkWidget *row = kl_row_new (readout->symbol, readout->label, NULL);
      GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                       "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "max-width-chars", 22,
                                       "css-classes", (const char *[]){ "result", "numeric", NULL }, NULL);

      gtk_widget_add_css_class (row, "readout");
      kl_widget_set_description (value, readout->label);
      gtk_box_append (GTK_BOX (row), value);
      gtk_box_append (GTK_BOX (self->card), row);
    }
}

static void
refresh (KlReportCard *self)
{
  const KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  g_auto (KlReport) report = { 0 };

  if (!kl_lesson_controller_has_turn (self->controller, KL_TURN_READOUTS))
    return;
  kl_lesson_state_report (lesson_state, &report);
  if (!has_rows (self, report.readouts))
    replace_rows (self, report.readouts);
  gtk_widget_set_visible (self->card, report.readouts->len > 0);
  kl_paragraph_set (self->summary, report.summary->str);

  GtkWidget *row = gtk_widget_get_first_child (self->card);
  for (guint i = 0; i < report.readouts->len; i++, row = gtk_widget_get_next_sibling (row))
    kl_paragraph_set (gtk_widget_get_last_child (row), g_array_index (report.readouts, KlReadout, i).text);
}

/* A box for each number would make too many with the scene's, and GTK would then repaint the whole window. */
static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  kl_widget_repaint_whole (widget, widget, snapshot);
  GTK_WIDGET_CLASS (kl_report_card_parent_class)->snapshot (widget, snapshot);
}

static void
kl_report_card_class_init (KlReportCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->snapshot = take_snapshot;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/lesson/report-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KlReportCard, card);
  gtk_widget_class_bind_template_child (widget_class, KlReportCard, summary);
}

static void
kl_report_card_init (KlReportCard *self)
{
  kl_widget_init_template (self);
}

GtkWidget *
kl_report_card_new (KlLessonController *controller)
{
  KlReportCard *self = g_object_new (KL_TYPE_REPORT_CARD, NULL);

  self->controller = controller;
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
