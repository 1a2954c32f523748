#include "app/sheet/sheet-view.h"

#include <glib/gi18n-lib.h>

#include "app/sheet/line-style.h"
#include "app/sheet/result-row.h"
#include "app/widgets/widgets.h"
#include "workspace/sheet/summary.h"

#define TEXT_SHARE 0.5
#define LINE_PADDING 3
/* A line counts as unfinished for this long after a keystroke. */
#define TYPING_PAUSE_MS 1200

typedef struct
{
  GtkWidget *number;
  KlResultRow result;
} Row;

struct _KlSheetView
{
  GtkWidget parent_instance;

  GtkWidget *scroller, *margin, *scrollbar;
  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  GArray *rows; /* Row, for the lines from @first_line on */
  int first_line, n_shown, numbers_width, results_width;

  KlSheet *sheet;
  KlNotation notation;
  gboolean was_edited; /* since the last refresh */
  int typed_line;      /* or -1 */
  guint refresh_source, pause_source;
};

G_DEFINE_FINAL_TYPE (KlSheetView, kl_sheet_view, GTK_TYPE_WIDGET)

int
kl_sheet_view_get_caret_line (KlSheetView *self)
{
  GtkTextIter caret;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &caret, gtk_text_buffer_get_insert (self->buffer));
  return gtk_text_iter_get_line (&caret);
}

/* NULL for a line with nothing to show. */
static const KlSheetLine *
get_result (KlSheetView *self, int index)
{
  const KlSheetLine *line = self->sheet != NULL && (guint) index < kl_sheet_get_n_lines (self->sheet)
                                ? kl_sheet_get_line (self->sheet, index)
                                : NULL;

  return line != NULL && line->kind != KL_SHEET_BLANK ? line : NULL;
}

static int
measure_height (GtkWidget *widget, int width)
{
  int least_width = kl_widget_get_least_width (widget), height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), NULL, &height, NULL, NULL);
  return height;
}

/* Without the space below it. */
static int
measure_text_height (KlSheetView *self, int index)
{
  GtkTextIter iter;
  GdkRectangle first, last;

  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, index);
  gtk_text_view_get_iter_location (self->text_view, &iter, &first);
  if (!gtk_text_iter_ends_line (&iter))
    gtk_text_iter_forward_to_line_end (&iter);
  gtk_text_view_get_iter_location (self->text_view, &iter, &last);
  return LINE_PADDING + last.y + last.height - first.y;
}

/* Where the line lies in this widget. */
static GdkRectangle
locate_line (KlSheetView *self, int index)
{
  GdkRectangle place = { .width = gtk_widget_get_width (GTK_WIDGET (self)) };
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, index);
  gtk_text_view_get_line_yrange (self->text_view, &iter, &place.y, &place.height);
  gtk_text_view_buffer_to_window_coords (self->text_view, GTK_TEXT_WINDOW_WIDGET, 0, place.y, NULL, &place.y);
  return place;
}

static Row *
get_row (KlSheetView *self, int place)
{
  if ((guint) place == self->rows->len)
    {
      Row row = { g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                  kl_result_row_new () };

      gtk_widget_set_parent (row.number, GTK_WIDGET (self));
      gtk_widget_set_parent (row.result.box, GTK_WIDGET (self));
      gtk_widget_add_css_class (row.number, "line-number");
      g_array_append_val (self->rows, row);
    }
  return &g_array_index (self->rows, Row, place);
}

/* Returns the line's height. */
static int
fill_row (KlSheetView *self, const Row *row, int index)
{
  const KlSheetLine *line = get_result (self, index);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  gboolean is_unfinished = index == self->typed_line;

  kl_paragraph_set (row->number, number);
  kl_widget_set_class (row->number, "error",
                       line != NULL && kl_sheet_line_is_at_fault (line) && !is_unfinished);
  gtk_widget_set_visible (row->result.box, line != NULL);
  if (line != NULL)
    kl_result_row_show (&row->result, line, self->notation, is_unfinished);

  int text_height = measure_text_height (self, index);
  int space = MAX (LINE_PADDING, measure_height (row->result.box, self->results_width) - text_height);
  kl_line_style_apply (self->buffer, index, space, self->was_edited);
  return text_height + space;
}

static void
describe_caret_line (KlSheetView *self)
{
  const KlSheetLine *line = get_result (self, kl_sheet_view_get_caret_line (self));
  g_autofree char *details = line != NULL ? kl_sheet_line_dup_details (line, self->notation) : NULL;

  kl_widget_set_description (self->text_view, details);
}

static GtkAdjustment *
get_scroll (KlSheetView *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->text_view));
}

static void
follow_scrollbar (KlSheetView *self, GtkAdjustment *copy)
{
  self->typed_line = -1;
  gtk_adjustment_set_value (get_scroll (self), gtk_adjustment_get_value (copy));
}

/* The scrollbar has a copy of the adjustment, since a text view may change its own while it is being drawn.
 */
static void
update_scrollbar (KlSheetView *self)
{
  GtkAdjustment *own = get_scroll (self),
                *copy = gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->scrollbar));
  double page = gtk_adjustment_get_page_size (own), upper = gtk_adjustment_get_upper (own);

  g_signal_handlers_block_by_func (copy, follow_scrollbar, self);
  gtk_adjustment_configure (copy, gtk_adjustment_get_value (own), 0, upper,
                            gtk_adjustment_get_step_increment (own), page, page);
  g_signal_handlers_unblock_by_func (copy, follow_scrollbar, self);
  gtk_widget_set_child_visible (self->scrollbar, upper > page);
}

/* The text view keeps only the caret in sight, and a result may reach below it. */
static void
reveal_typed_line (KlSheetView *self)
{
  GtkAdjustment *scroll = get_scroll (self);
  GdkRectangle line = locate_line (self, kl_sheet_view_get_caret_line (self));
  double top = gtk_adjustment_get_value (scroll) + line.y;

  if (self->typed_line == kl_sheet_view_get_caret_line (self)
      && line.height < gtk_adjustment_get_page_size (scroll))
    gtk_adjustment_clamp_page (scroll, top, top + line.height);
}

static gboolean
refresh (gpointer data)
{
  KlSheetView *self = data;
  int n_lines = gtk_text_buffer_get_line_count (self->buffer), top, place = 0;
  GdkRectangle sight;
  GtkTextIter iter;

  reveal_typed_line (self);
  self->refresh_source = 0;
  gtk_text_view_get_visible_rect (self->text_view, &sight);
  gtk_text_view_get_line_at_y (self->text_view, &iter, sight.y, &top);
  self->first_line = gtk_text_iter_get_line (&iter);
  for (; top < sight.y + sight.height && self->first_line + place < n_lines; place++)
    top += fill_row (self, get_row (self, place), self->first_line + place);
  for (self->n_shown = place; (guint) place < self->rows->len; place++)
    {
      gtk_widget_set_visible (get_row (self, place)->number, FALSE);
      gtk_widget_set_visible (get_row (self, place)->result.box, FALSE);
    }
  self->was_edited = FALSE;
  describe_caret_line (self);
  update_scrollbar (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

/* Rows cannot change during layout, so they are filled just before the next frame. */
static void
queue_refresh (KlSheetView *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
}

static gboolean
end_typing (gpointer data)
{
  KlSheetView *self = data;

  self->pause_source = 0;
  self->typed_line = -1;
  queue_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
follow_edit (KlSheetView *self)
{
  self->was_edited = TRUE;
  queue_refresh (self);
}

static void
follow_typing (KlSheetView *self)
{
  self->typed_line = kl_sheet_view_get_caret_line (self);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add (TYPING_PAUSE_MS, end_typing, self);
  queue_refresh (self);
}

static gboolean
scroll (KlSheetView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GtkAdjustment *adjustment = get_scroll (self);
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  self->typed_line = -1;
  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment)
                                + dy * (is_wheel ? 2 * gtk_adjustment_get_step_increment (adjustment) : 1));
  return GDK_EVENT_STOP;
}

/* @x counts from the side where lines start. */
static void
place_child (KlSheetView *self, GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_should_layout (child))
    return;
  width = MAX (width, kl_widget_get_least_width (child));
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (widget) - x - width;
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ x, y, width, height > 0 ? height : measure_height (child, width) }, -1);
}

static void
kl_sheet_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KlSheetView *self = KL_SHEET_VIEW (widget);
  int split = (int) (TEXT_SHARE * width), bar_width = kl_widget_get_least_width (self->scrollbar);

  if (self->results_width != width - split - bar_width)
    queue_refresh (self);
  self->results_width = width - split - bar_width;
  for (int i = 0; i < self->n_shown; i++)
    self->numbers_width = MAX (self->numbers_width, kl_widget_get_least_width (get_row (self, i)->number));

  place_child (self, self->margin, split, 0, width - split, height);
  place_child (self, self->scroller, self->numbers_width, 0, split - self->numbers_width, height);
  place_child (self, self->scrollbar, width - bar_width, 0, bar_width, height);
  for (int i = 0; i < self->n_shown; i++)
    {
      int y = locate_line (self, self->first_line + i).y;

      place_child (self, get_row (self, i)->number, 0, y, self->numbers_width, 0);
      place_child (self, get_row (self, i)->result.box, split, y, self->results_width, 0);
    }
}

static void
kl_sheet_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                       int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (KL_SHEET_VIEW (widget)->scrollbar, GTK_ORIENTATION_VERTICAL, -1, least, NULL, NULL,
                      NULL);
  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 400 : MAX (*least, 72);
}

/* A band across the caret's line leads the eye from the text to its result. */
static void
kl_sheet_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlSheetView *self = KL_SHEET_VIEW (widget);
  GdkRectangle line = locate_line (self, kl_sheet_view_get_caret_line (self));
  float ink = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 1 : 0;

  if (gtk_text_buffer_get_char_count (self->buffer) > 0)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ ink, ink, ink, 0.04F },
                               &GRAPHENE_RECT_INIT (0, line.y, line.width, line.height));
  GTK_WIDGET_CLASS (kl_sheet_view_parent_class)->snapshot (widget, snapshot);
}

static void
kl_sheet_view_dispose (GObject *object)
{
  KlSheetView *self = KL_SHEET_VIEW (object);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->sheet, kl_sheet_unref);
  G_OBJECT_CLASS (kl_sheet_view_parent_class)->dispose (object);
}

static void
kl_sheet_view_class_init (KlSheetViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_sheet_view_dispose;
  widget_class->measure = kl_sheet_view_measure;
  widget_class->size_allocate = kl_sheet_view_size_allocate;
  widget_class->snapshot = kl_sheet_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "sheet");
}

static void
kl_sheet_view_init (KlSheetView *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->typed_line = -1;
  self->text_view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin",
                    4, "bottom-margin", 4, "left-margin", 6, "right-margin", 10, "indent", -18,
                    "pixels-above-lines", LINE_PADDING, "pixels-below-lines", LINE_PADDING, "input-hints",
                    GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
  self->buffer = gtk_text_view_get_buffer (self->text_view);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text_view, "hscrollbar-policy",
                                 GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  self->margin = kl_column_new (0);

  GtkAdjustment *adjustment = get_scroll (self);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, NULL);
  kl_widget_set_name (self->text_view, _ ("Sheet"));
  gtk_widget_add_css_class (self->margin, "sheet-margin");
  gtk_widget_set_parent (self->margin, GTK_WIDGET (self));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_parent (self->scrollbar, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  g_signal_connect_object (gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->scrollbar)), "value-changed",
                           G_CALLBACK (follow_scrollbar), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "notify::cursor-position", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "end-user-action", G_CALLBACK (follow_typing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (follow_edit), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}

GtkWidget *
kl_sheet_view_new (void)
{
  return g_object_new (KL_TYPE_SHEET_VIEW, "vexpand", TRUE, NULL);
}

GtkTextView *
kl_sheet_view_get_text_view (KlSheetView *self)
{
  return self->text_view;
}

void
kl_sheet_view_show (KlSheetView *self, KlSheet *sheet, KlNotation notation)
{
  g_clear_pointer (&self->sheet, kl_sheet_unref);
  self->sheet = sheet != NULL ? kl_sheet_ref (sheet) : NULL;
  self->notation = notation;
  queue_refresh (self);
}
