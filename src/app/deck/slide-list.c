#include "app/deck/slide-list.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-actions.h"
#include "app/widgets/widgets.h"
#include "workspace/deck/slide-text.h"

#define DRAG_THRESHOLD 8

typedef struct
{
  GtkWidget *row, *title, *lesson;
} Row;

typedef struct
{
  KlSession *session;
  GtkListBox *box;
  GArray *rows; /* kept and relabelled, so that the focus stays where it is */
  int dragged, target;
  int revealed; /* the slide last scrolled to */
} List;

GtkWidget *
kl_short_label_new (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, "max-width-chars", 1, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static Row *
get_row (List *list, int index)
{
  return &g_array_index (list->rows, Row, index);
}

static void
add_row (List *list)
{
  g_autofree char *number = g_strdup_printf ("%u", list->rows->len + 1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *column = kl_column_new (0);
  Row row = { g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), kl_short_label_new ("", "row-title"),
              kl_short_label_new ("", "row-detail") };

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                                (const char *[]){ "row-number", "numeric", NULL }, NULL));
  gtk_box_append (GTK_BOX (line), column);
  gtk_box_append (GTK_BOX (column), row.title);
  gtk_box_append (GTK_BOX (column), row.lesson);
  gtk_list_box_append (list->box, row.row);
  g_array_append_val (list->rows, row);
}

/* After the layout, when a new row has its place. */
static gboolean
reveal (GtkWidget *box, GdkFrameClock *clock, gpointer data)
{
  List *list = data;
  GtkWidget *viewport = gtk_widget_get_ancestor (box, GTK_TYPE_VIEWPORT);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (list->box, list->revealed));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL
      && gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.y,
                               bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
refresh (List *list)
{
  GtkWidget *box = GTK_WIDGET (list->box);
  const KlDeck *deck = kl_session_get_deck (list->session);

  while (list->rows->len < deck->slides->len)
    add_row (list);
  while (list->rows->len > deck->slides->len)
    {
      gtk_list_box_remove (list->box, get_row (list, (int) list->rows->len - 1)->row);
      g_array_set_size (list->rows, list->rows->len - 1);
    }
  for (int i = 0; i < (int) list->rows->len; i++)
    {
      const KlDeckSlide *slide = kl_deck_get_slide (deck, i);
      g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
      g_autofree char *title = kl_slide_text_style (
          slide->title[0] != '\0' ? slide->title : _ ("Untitled slide"), slide->has_math, styles);
      const char *subject = slide->saved != NULL ? _ (slide->saved->lesson->title) : _ ("Text");
      /* Translators: below the title of a slide; %s is the title of its lesson. */
      g_autofree char *detail =
          g_strdup_printf (kl_deck_slide_get_choices (slide) != 0 ? _ ("%s, with choices") : "%s", subject);
      /* Translators: a slide's number and its title, for a screen reader. */
      g_autofree char *name = g_strdup_printf (_ ("Slide %d: %s"), i + 1, title);
      const Row *row = get_row (list, i);

      gtk_label_set_text (GTK_LABEL (row->title), title);
      gtk_label_set_attributes (GTK_LABEL (row->title), styles);
      gtk_label_set_text (GTK_LABEL (row->lesson), detail);
      kl_widget_set_name (row->row, name);
      kl_widget_set_description (row->row, i == deck->position ? _ ("Current slide") : NULL);
      kl_widget_set_class (row->row, "current", i == deck->position);
    }
  gtk_widget_set_visible (box, list->rows->len > 0);
  if (list->revealed != deck->position)
    gtk_widget_add_tick_callback (box, reveal, list, NULL);
  list->revealed = deck->position;
}

static void
activate_row (List *list, GtkListBoxRow *row)
{
  kl_session_show_slide (list->session, gtk_list_box_row_get_index (row));
}

static gboolean
press_key (List *list, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (list->box));
  const KlDeck *deck = kl_session_get_deck (list->session);
  int index = row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : KL_NO_SLIDE;

  if (key == GDK_KEY_F2)
    return (index == deck->position || kl_session_show_slide (list->session, index))
           && gtk_widget_activate_action (GTK_WIDGET (list->box), "win.slide-rename", NULL);
  if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && (modifiers & GDK_ALT_MASK))
    kl_slide_actions_move (list->session, index, index + (key == GDK_KEY_Up ? -1 : 1));
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    kl_slide_actions_delete (list->session, index);
  else
    return GDK_EVENT_PROPAGATE;
  if (deck->position != KL_NO_SLIDE)
    gtk_widget_grab_focus (get_row (list, deck->position)->row);
  return GDK_EVENT_STOP;
}

static int
find_row (List *list, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (list->box, (int) y);

  if (row != NULL)
    return gtk_list_box_row_get_index (row);
  return y <= 0                                                ? 0
         : y >= gtk_widget_get_height (GTK_WIDGET (list->box)) ? (int) list->rows->len - 1
                                                               : list->target;
}

static void
mark_drag (List *list, int dragged, int target)
{
  list->dragged = dragged;
  list->target = target;
  for (int i = 0; i < (int) list->rows->len; i++)
    {
      kl_widget_set_class (get_row (list, i)->row, "dragged", i == dragged);
      kl_widget_set_class (get_row (list, i)->row, "drop-above", i == target && target < dragged);
      kl_widget_set_class (get_row (list, i)->row, "drop-below", i == target && target > dragged);
    }
}

static void
drag (List *list, double dx, double dy, GtkGestureDrag *gesture)
{
  double y;

  if (list->dragged == KL_NO_SLIDE && fabs (dy) < DRAG_THRESHOLD)
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (gesture, NULL, &y);
  mark_drag (list, find_row (list, y), find_row (list, y + dy));
}

static void
drop (List *list)
{
  int from = list->dragged, to = list->target;

  mark_drag (list, KL_NO_SLIDE, KL_NO_SLIDE);
  kl_slide_actions_move (list->session, from, to);
}

static void
free_list (gpointer data, GObject *box)
{
  List *list = data;

  g_signal_handlers_disconnect_by_data (list->session, list);
  g_object_unref (list->session);
  g_array_unref (list->rows);
  g_free (list);
}

GtkWidget *
kl_slide_list_new (KlSession *session)
{
  GtkWidget *box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *pointer = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  List *list = g_new (List, 1);

  *list = (List){ g_object_ref (session),
                  GTK_LIST_BOX (box),
                  g_array_new (FALSE, FALSE, sizeof (Row)),
                  KL_NO_SLIDE,
                  KL_NO_SLIDE,
                  KL_NO_SLIDE };
  g_object_weak_ref (G_OBJECT (box), free_list, list);
  kl_widget_set_name (box, _ ("Slides"));
  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (box, "row-activated", G_CALLBACK (activate_row), list);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), list);
  g_signal_connect_swapped (pointer, "drag-update", G_CALLBACK (drag), list);
  g_signal_connect_swapped (pointer, "drag-end", G_CALLBACK (drop), list);
  gtk_widget_add_controller (box, keys);
  gtk_widget_add_controller (box, pointer);
  g_signal_connect_swapped (session, "notify::deck", G_CALLBACK (refresh), list);
  refresh (list);
  return box;
}
