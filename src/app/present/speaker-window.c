#include "app/present/speaker-window.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "workspace/deck/slide-text.h"

struct _KlSpeakerWindow
{
  GtkWindow parent_instance;

  const KlSlidePresenter *presenter;
  GtkWidget *place, *title, *question, *answer, *notes, *next_name, *preview;
  KlRehearsal *next; /* NULL at the end of the deck */
  KlPoint room;
  guint update;
};

G_DEFINE_FINAL_TYPE (KlSpeakerWindow, kl_speaker_window, GTK_TYPE_WINDOW)

static void
show_text (GtkWidget *label, const char *text, gboolean has_math)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *shown = kl_slide_text_style (text, has_math, attributes);
  g_autoptr (PangoAttrList) joints = kl_text_keep_quantities_whole (shown);

  pango_attr_list_splice (attributes, joints, 0, 0);
  kl_paragraph_set (label, shown);
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

static char *
dup_next_name (const KlSpeakerWindow *self, const KlReveal *present)
{
  if (self->next == NULL)
    return g_strdup (_ ("This is the last beat."));

  const KlReveal *next = self->next->reveal;
  g_autofree char *name = next->slide == present->slide ? kl_reveal_dup_beat_name (next, next->beat)
                                                        : kl_beat_part_dup_text (next, KL_PART_TITLE);
  /* Translators: %s is the name of a beat, such as "Second vote", or the title of a slide. */
  return g_strdup_printf (_ ("Next: %s"), name);
}

static gboolean
update (gpointer data)
{
  KlSpeakerWindow *self = data;
  const KlReveal *reveal = kl_slide_presenter_get_reveal (self->presenter);
  gboolean has_math = reveal->slide->has_math;
  g_autofree char *place = kl_beat_part_dup_text (reveal, KL_PART_PLACE);
  g_autofree char *beat = kl_reveal_dup_beat_name (reveal, reveal->beat);
  g_autofree char *position = g_strconcat (place, place[0] != '\0' ? " · " : "", beat, NULL);
  g_autofree char *answer = kl_reveal_dup_answer (reveal);

  self->update = 0;
  g_clear_pointer (&self->next, kl_rehearsal_free);
  self->next = kl_slide_presenter_rehearse_next (self->presenter);

  g_autofree char *next_name = dup_next_name (self, reveal);
  kl_paragraph_set (self->place, position);
  show_text (self->title, reveal->slide->title, has_math);
  show_text (self->question, reveal->slide->question, has_math);
  show_text (self->answer, answer, has_math);
  show_text (self->notes, reveal->slide->notes, has_math);
  kl_paragraph_set (self->next_name, next_name);
  gtk_widget_queue_draw (self->preview);
  return G_SOURCE_REMOVE;
}

void
kl_speaker_window_follow (KlSpeakerWindow *self, KlPoint room)
{
  self->room = room;
  if (self->update == 0)
    self->update = g_idle_add (update, self);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlSpeakerWindow *self = data;

  if (self->next != NULL && self->room.x > 0)
    kl_rehearsal_draw_preview (self->next, cr, kl_theme_get_current (TRUE), self->room,
                               kl_point (width, MIN (height, width * self->room.y / self->room.x)));
}

/* Something else may hold the window for a while after it is destroyed. */
static void
unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&KL_SPEAKER_WINDOW (widget)->update, g_source_remove);
  g_clear_pointer (&KL_SPEAKER_WINDOW (widget)->next, kl_rehearsal_free);
  GTK_WIDGET_CLASS (kl_speaker_window_parent_class)->unrealize (widget);
}

static void
kl_speaker_window_class_init (KlSpeakerWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unrealize = unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/kinelab/Kinelab/present/speaker-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, place);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, title);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, question);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, next_name);
  gtk_widget_class_bind_template_child (widget_class, KlSpeakerWindow, preview);
}

static void
kl_speaker_window_init (KlSpeakerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkWidget *labels[] = {
    self->place, self->title, self->question, self->answer, self->notes, self->next_name
  };
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (labels[i], "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

KlSpeakerWindow *
kl_speaker_window_new (const KlSlidePresenter *presenter, GdkMonitor *monitor)
{
  KlSpeakerWindow *self = g_object_new (KL_TYPE_SPEAKER_WINDOW, NULL);
  GdkRectangle screen;

  self->presenter = presenter;
  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_set_default_size (GTK_WINDOW (self), screen.width, screen.height);
  gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return self;
}
