#include "app/reading/marked-text.h"

#include <adwaita.h>

#include "app/widgets/widgets.h"

struct _KlMarkedText
{
  GtkTextView parent_instance;

  const KlWordProblem *problem; /* NULL while the text is not one that has been read */
  KlMask overruled;
  const KlPhrase *pointed;
  gboolean is_changed, is_showing;
  guint paste_idle, resize_idle;
  int text_height; /* when it last asked to be measured again */
};

G_DEFINE_FINAL_TYPE (KlMarkedText, kl_marked_text, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (KlMarkedText *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static GdkRGBA
get_colour (KlInk ink, float opacity)
{
  KlColour colour = kl_ink_get_colour (ink, kl_theme_get_current (FALSE));

  return (GdkRGBA){ (float) colour.red, (float) colour.green, (float) colour.blue, opacity };
}

static void
colour_tags (KlMarkedText *self)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (get_buffer (self));
  GdkRGBA given = get_colour (KL_INK_POSITION, 1), asked = get_colour (KL_INK_ASKED, 1),
          idle = get_colour (KL_INK_MUTED, 0.6F), open = get_colour (KL_INK_ASKED, 0.22F),
          pointed = get_colour (KL_INK_POSITION, 0.18F);

  g_object_set (gtk_text_tag_table_lookup (tags, "given"), "foreground-rgba", &given, NULL);
  g_object_set (gtk_text_tag_table_lookup (tags, "asked"), "foreground-rgba", &asked, NULL);
  g_object_set (gtk_text_tag_table_lookup (tags, "idle"), "underline-rgba", &idle, NULL);
  g_object_set (gtk_text_tag_table_lookup (tags, "in-question"), "background-rgba", &open, NULL);
  g_object_set (gtk_text_tag_table_lookup (tags, "pointed"), "background-rgba", &pointed, NULL);
}

static void
tag (KlMarkedText *self, const char *name, KlPassage passage)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &start, passage.start);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &end, passage.end);
  gtk_text_buffer_apply_tag_by_name (get_buffer (self), name, &start, &end);
}

static const char *
choose_tag (KlMarkedText *self, const KlPhrase *phrase)
{
  if (phrase->state == KL_PHRASE_IN_DOUBT || phrase->state == KL_PHRASE_UNNAMED)
    return "open";
  if (phrase->state == KL_PHRASE_IDLE || (phrase->quantities & self->overruled) != 0)
    return "idle";
  return phrase->kind == KL_PHRASE_ASKING ? "asked" : "given";
}

static void
mark (KlMarkedText *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_remove_all_tags (get_buffer (self), &start, &end);
  if (self->problem == NULL)
    return;

  const KlPhrase *unnamed = kl_word_problem_find_unnamed (self->problem);
  for (guint i = 0; i < self->problem->phrases->len; i++)
    tag (self, choose_tag (self, kl_word_problem_get_phrase (self->problem, i)),
         kl_word_problem_get_phrase (self->problem, i)->passage);
  tag (self, "in-question", unnamed != NULL ? unnamed->passage : self->problem->step->question.passage);
  if (self->pointed != NULL)
    tag (self, "pointed", self->pointed->passage);
}

static void
point_at (KlMarkedText *self, const KlPhrase *phrase)
{
  if (phrase == self->pointed)
    return;
  self->pointed = phrase;
  mark (self);
  g_signal_emit_by_name (self, "pointed", phrase);
}

char *
kl_marked_text_dup_text (KlMarkedText *self)
{
  char *text;

  g_object_get (get_buffer (self), "text", &text, NULL);
  return text;
}

void
kl_marked_text_show (KlMarkedText *self, const KlWordProblem *problem)
{
  const char *text = problem != NULL ? problem->reading->text : "";
  g_autofree char *shown = kl_marked_text_dup_text (self);

  if (problem == self->problem && g_str_equal (text, shown))
    return;
  point_at (self, NULL);
  self->is_showing = TRUE;
  if (!g_str_equal (text, shown))
    gtk_text_buffer_set_text (get_buffer (self), text, -1);
  self->is_showing = self->is_changed = FALSE;
  self->problem = problem;
  mark (self);
}

void
kl_marked_text_dim (KlMarkedText *self, KlMask overruled)
{
  if (overruled == self->overruled)
    return;
  self->overruled = overruled;
  mark (self);
}

GdkRectangle
kl_marked_text_get_place (KlMarkedText *self, const KlPhrase *phrase)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GdkRectangle first, last;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &iter, phrase->passage.start);
  gtk_text_view_get_iter_location (view, &iter, &first);
  gtk_text_iter_set_offset (&iter, phrase->passage.end - 1);
  gtk_text_view_get_iter_location (view, &iter, &last);
  if (last.y == first.y)
    gdk_rectangle_union (&first, &last, &first);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, first.x, first.y, &first.x, &first.y);
  first.y = CLAMP (first.y, 0, MAX (gtk_widget_get_height (GTK_WIDGET (self)) - first.height, 0));
  return first;
}

static const KlPhrase *
find_at (KlMarkedText *self, double x, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter;
  int buffer_x, buffer_y;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &buffer_x,
                                         &buffer_y);
  return self->problem != NULL && gtk_text_view_get_iter_at_location (view, &iter, buffer_x, buffer_y)
             ? kl_word_problem_find_phrase (self->problem, gtk_text_iter_get_offset (&iter))
             : NULL;
}

static void
follow_pointer (KlMarkedText *self, double x, double y)
{
  point_at (self, find_at (self, x, y));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->pointed != NULL ? "pointer" : "text");
}

static void
point_at_nothing (KlMarkedText *self)
{
  point_at (self, NULL);
}

static int
get_cursor (KlMarkedText *self)
{
  int place;

  g_object_get (get_buffer (self), "cursor-position", &place, NULL);
  return place;
}

static void
follow_cursor (KlMarkedText *self)
{
  if (self->problem != NULL && !self->is_showing && gtk_widget_is_focus (GTK_WIDGET (self)))
    point_at (self, kl_word_problem_find_phrase (self->problem, get_cursor (self)));
}

static void
click (KlMarkedText *self, int n_presses, double x, double y)
{
  const KlPhrase *phrase = find_at (self, x, y);

  if (phrase != NULL && n_presses == 1 && !gtk_text_buffer_get_has_selection (get_buffer (self)))
    g_signal_emit_by_name (self, "opened", phrase);
}

static void
enter (KlMarkedText *self)
{
  gboolean is_changed = self->is_changed;

  g_clear_handle_id (&self->paste_idle, g_source_remove);
  self->is_changed = FALSE;
  if (is_changed)
    g_signal_emit_by_name (self, "entered");
}

/* The cursor goes past the phrase, so that each Enter opens the next one. */
static void
open_next (KlMarkedText *self)
{
  const GArray *phrases = self->problem->phrases;
  const KlPhrase *phrase = kl_word_problem_find_phrase (self->problem, get_cursor (self));
  GtkTextIter end;
  guint next = 0;

  while (next < phrases->len
         && kl_word_problem_get_phrase (self->problem, next)->passage.start < get_cursor (self))
    next++;
  phrase = phrase ?: kl_word_problem_get_phrase (self->problem, next < phrases->len ? next : 0);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &end, phrase->passage.end);
  gtk_text_buffer_place_cursor (get_buffer (self), &end);
  point_at (self, phrase);
  g_signal_emit_by_name (self, "opened", phrase);
}

static gboolean
press_enter (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  KlMarkedText *self = KL_MARKED_TEXT (widget);

  if (self->problem != NULL && self->problem->phrases->len > 0)
    open_next (self);
  else
    {
      self->is_changed = TRUE;
      enter (self);
    }
  return TRUE;
}

static void
note_change (KlMarkedText *self)
{
  if (self->is_showing)
    return;
  point_at (self, NULL);
  self->is_changed = TRUE;
  self->problem = NULL;
  mark (self);
}

/* Several characters at once were pasted or dropped. The buffer cannot be changed while it says so. */
static void
note_insertion (KlMarkedText *self, const GtkTextIter *place, const char *text, int length)
{
  if (!self->is_showing && memchr (text, ' ', length) != NULL && length > 1 && self->paste_idle == 0)
    self->paste_idle = g_idle_add_once ((GSourceOnceFunc) enter, self);
}

static void
leave (KlMarkedText *self)
{
  /* Another window may only have been fetched to copy more from. */
  if (self->is_changed && self->paste_idle == 0 && gtk_widget_get_mapped (GTK_WIDGET (self))
      && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    self->paste_idle = g_idle_add_once ((GSourceOnceFunc) enter, self);
}

static void
measure_again (KlMarkedText *self)
{
  self->resize_idle = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* A text view learns its height only once it has its width, and by then it is too late to ask for it. */
static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KlMarkedText *self = KL_MARKED_TEXT (widget);
  GtkWidgetClass *parent = GTK_WIDGET_CLASS (kl_marked_text_parent_class);
  int least, natural, baselines[2];

  parent->size_allocate (widget, width, height, baseline);
  parent->measure (widget, GTK_ORIENTATION_VERTICAL, -1, &least, &natural, baselines, baselines + 1);
  if (natural != self->text_height && self->resize_idle == 0)
    self->resize_idle = g_idle_add_once ((GSourceOnceFunc) measure_again, self);
  self->text_height = natural;
}

static void
kl_marked_text_dispose (GObject *object)
{
  g_clear_handle_id (&KL_MARKED_TEXT (object)->paste_idle, g_source_remove);
  g_clear_handle_id (&KL_MARKED_TEXT (object)->resize_idle, g_source_remove);
  KL_MARKED_TEXT (object)->is_showing = TRUE;
  G_OBJECT_CLASS (kl_marked_text_parent_class)->dispose (object);
}

static void
kl_marked_text_class_init (KlMarkedTextClass *class)
{
  G_OBJECT_CLASS (class)->dispose = kl_marked_text_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = size_allocate;
  g_signal_new ("entered", KL_TYPE_MARKED_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("pointed", KL_TYPE_MARKED_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("opened", KL_TYPE_MARKED_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
add_controllers (KlMarkedText *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new (), *focus = gtk_event_controller_focus_new (),
                     *keys = gtk_shortcut_controller_new ();
  GtkGesture *clicks = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (follow_pointer), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (point_at_nothing), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave), self);
  g_signal_connect_swapped (clicks, "released", G_CALLBACK (click), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (keys, GTK_LIMIT_SAME_NATIVE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                                                        gtk_callback_action_new (press_enter, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (clicks));
}

static void
kl_marked_text_init (KlMarkedText *self)
{
  /* Of two phrases that overlap, the later tag shows. */
  static const char *const marks[] = { "idle", "asked", "given", "open" };
  GtkTextBuffer *buffer = get_buffer (self);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    gtk_text_buffer_create_tag (buffer, marks[i], "underline", PANGO_UNDERLINE_SINGLE, "weight",
                                i > 0 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, NULL);
  gtk_text_buffer_create_tag (buffer, "in-question", NULL);
  gtk_text_buffer_create_tag (buffer, "pointed", NULL);
  colour_tags (self);
  add_controllers (self);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (note_change), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (note_insertion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "notify::cursor-position", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (colour_tags), self,
                           G_CONNECT_SWAPPED);
}
