#include "app/lesson/data-table.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/lesson/table.h"

#define REFRESH_INTERVAL_US 400000

struct _KlDataTable
{
  AdwBin parent_instance;

  KlLessonController *controller; /* the page's */
  GtkColumnView *view;
  GtkStringList *rows; /* each with tabs between its cells */
  GtkSingleSelection *selection;
  GStrv headings;
  GArray *times;
  gint64 refreshed_at;
};

G_DEFINE_FINAL_TYPE (KlDataTable, kl_data_table, ADW_TYPE_BIN)

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                               (const char *[]){ "numeric", NULL }, NULL));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  g_auto (GStrv) cells = g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", -1);

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), cells[GPOINTER_TO_UINT (column)]);
}

static void
replace_columns (KlDataTable *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->view);

  gtk_string_list_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)), NULL);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (self->view, column);
    }
  for (guint i = 0; self->headings[i] != NULL; i++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (self->headings[i], factory);

      g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
      g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GUINT_TO_POINTER (i));
      gtk_column_view_column_set_expand (column, TRUE);
      gtk_column_view_append_column (self->view, column);
    }
}

/* Only the rows that changed are replaced, so that the table keeps its place. */
static void
replace_rows (KlDataTable *self, const KlLessonState *lesson_state)
{
  g_array_set_size (self->times, 0);

  g_autoptr (GPtrArray) rows = kl_table_new_rows (lesson_state, self->times);
  g_auto (GStrv) lines = g_new0 (char *, rows->len + 1);
  guint same = 0;

  for (guint i = 0; i < rows->len; i++)
    lines[i] = g_strjoinv ("\t", rows->pdata[i]);
  while (same < rows->len && g_strcmp0 (lines[same], gtk_string_list_get_string (self->rows, same)) == 0)
    same++;
  gtk_string_list_splice (self->rows, same, g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - same,
                          (const char *const *) lines + same);
}

static void
refresh (KlDataTable *self)
{
  const KlLessonState *lesson_state = kl_lesson_controller_get_lesson_state (self->controller);
  gint64 now = g_get_monotonic_time ();

  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      || (lesson_state->player.is_playing && now - self->refreshed_at < REFRESH_INTERVAL_US))
    return;
  self->refreshed_at = now;

  g_auto (GStrv) headings = kl_table_dup_headings (lesson_state);
  if (self->headings == NULL
      || !g_strv_equal ((const char *const *) headings, (const char *const *) self->headings))
    {
      g_strfreev (self->headings);
      self->headings = g_steal_pointer (&headings);
      replace_columns (self);
    }
  replace_rows (self, lesson_state);

  guint present = 0;
  while (present + 1 < self->times->len
         && g_array_index (self->times, double, present + 1)
                <= kl_recording_get_time (lesson_state->player.recording))
    present++;
  gtk_single_selection_set_selected (self->selection, present);
}

static void
go_to_row (KlDataTable *self, guint row)
{
  KlPlayer *player = &kl_lesson_controller_get_lesson_state (self->controller)->player;

  kl_player_pause (player);
  kl_player_seek (player, g_array_index (self->times, double, row));
  kl_lesson_controller_update (self->controller);
}

static void
build (KlDataTable *self)
{
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)));
  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  kl_widget_set_name (self->view, _ ("Values over time"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (go_to_row), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "min-content-height", 170,
                                   "css-classes", (const char *[]){ "table-pane", NULL }, NULL));
}

static void
show (KlDataTable *self)
{
  if (self->view == NULL)
    build (self);
  refresh (self);
}

static void
kl_data_table_finalize (GObject *object)
{
  KlDataTable *self = KL_DATA_TABLE (object);

  g_strfreev (self->headings);
  g_array_unref (self->times);
  G_OBJECT_CLASS (kl_data_table_parent_class)->finalize (object);
}

static void
kl_data_table_class_init (KlDataTableClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_data_table_finalize;
}

static void
kl_data_table_init (KlDataTable *self)
{
  self->times = g_array_new (FALSE, FALSE, sizeof (double));
}

GtkWidget *
kl_data_table_new (KlLessonController *controller)
{
  KlDataTable *self = g_object_new (KL_TYPE_DATA_TABLE, "visible", FALSE, "vexpand", FALSE, NULL);

  self->controller = controller;
  kl_lesson_controller_follow (controller, "moved", G_CALLBACK (refresh), self);
  g_signal_connect (self, "show", G_CALLBACK (show), NULL);
  return GTK_WIDGET (self);
}
