#include "app/deck/beats-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/deck/beats-form.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/widgets.h"

/* A projector of 1024×768, before it is magnified. What fits there fits anywhere. */
#define PREVIEW_ROOM ((KlPoint){ 654, 490 })

#define KL_TYPE_BEATS_DIALOG (kl_beats_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KlBeatsDialog, kl_beats_dialog, KL, BEATS_DIALOG, AdwWindow)

struct _KlBeatsDialog
{
  AdwWindow parent_instance;

  KlSession *session;
  GtkWidget *side, *pages, *message, *preview, *beat_name, *undo;
  KlBeatsForm *form;
  KlRehearsal *rehearsal;
  char *opening_text; /* of the deck, which undoing here goes no further back than */
};

G_DEFINE_FINAL_TYPE (KlBeatsDialog, kl_beats_dialog, ADW_TYPE_WINDOW)

static void
show_beat (KlBeatsDialog *self, KlBeat beat)
{
  const KlReveal *reveal = self->rehearsal->reveal;

  if (beat.index >= kl_reveal_count (reveal, beat.kind))
    beat = (KlBeat){ KL_BEAT_QUESTION };
  kl_rehearsal_go_to (self->rehearsal, beat);

  g_autofree char *name = kl_reveal_dup_beat_name (reveal, beat);
  gtk_label_set_text (GTK_LABEL (self->beat_name), name);
  kl_widget_set_description (self->preview, name);
  gtk_widget_queue_draw (self->preview);
}

static void
follow_edit (gpointer data, KlBeatKind kind, const char *trouble)
{
  KlBeatsDialog *self = data;
  const KlDeck *deck = kl_session_get_deck (self->session);
  const KlDeckSlide *slide = kl_deck_get_slide (deck, deck->position);

  kl_paragraph_set (self->message, trouble);
  if (trouble != NULL || slide == NULL)
    return;
  g_clear_pointer (&self->rehearsal, kl_rehearsal_free);
  self->rehearsal = kl_rehearsal_new (slide, slide->saved, kl_session_get_slide_preferences (self->session));
  kl_beats_form_show (self->form, self->rehearsal);
  gtk_widget_set_sensitive (self->undo,
                            deck->history.done.length > 0 && !g_str_equal (deck->text, self->opening_text));
  show_beat (self, (KlBeat){ kind });
}

static void
undo (KlBeatsDialog *self)
{
  if (!kl_deck_undo (kl_session_get_deck (self->session)))
    return;
  kl_session_update_deck (self->session);
  follow_edit (self, self->rehearsal->reveal->beat.kind, NULL);
}

static void
move (GtkWidget *widget, const char *action, GVariant *direction)
{
  KlBeatsDialog *self = KL_BEATS_DIALOG (widget);
  KlBeat beat = self->rehearsal->reveal->beat;

  if (kl_reveal_find_beat (self->rehearsal->reveal, g_variant_get_int32 (direction) > 0 ? 1 : -1, &beat))
    show_beat (self, beat);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  kl_rehearsal_draw_preview (KL_BEATS_DIALOG (self)->rehearsal, cr, kl_theme_get_current (TRUE), PREVIEW_ROOM,
                             kl_point (width, height));
}

/* Another slide or another deck can come from outside, as when a file is opened. */
static void
follow_deck (KlBeatsDialog *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
kl_beats_dialog_finalize (GObject *object)
{
  KlBeatsDialog *self = KL_BEATS_DIALOG (object);

  kl_rehearsal_free (self->rehearsal);
  g_free (self->form);
  g_free (self->opening_text);
  G_OBJECT_CLASS (kl_beats_dialog_parent_class)->finalize (object);
}

static void
kl_beats_dialog_class_init (KlBeatsDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_beats_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/deck/beats-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, side);
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, message);
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, beat_name);
  gtk_widget_class_bind_template_child (widget_class, KlBeatsDialog, undo);
  gtk_widget_class_bind_template_callback (widget_class, undo);
  gtk_widget_class_install_action (widget_class, "beats.move", "i", move);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "beats.move", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "beats.move", "i", -1);
}

static void
kl_beats_dialog_init (KlBeatsDialog *self)
{
  kl_widget_init_template (self);
  gtk_label_set_max_width_chars (GTK_LABEL (self->message), 20);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

static void
show_dialog (KlSession *session)
{
  GtkWidget *parent = GTK_WIDGET (kl_session_get_window (session));
  const KlDeck *deck = kl_session_get_deck (session);
  KlBeatsDialog *self = g_object_new (KL_TYPE_BEATS_DIALOG, "transient-for", parent, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_DIALOG, "default-width",
                                      CLAMP (gtk_widget_get_width (parent) - 30, 700, 960), "default-height",
                                      CLAMP (gtk_widget_get_height (parent) - 30, 440, 590), NULL);

  self->session = session;
  self->opening_text = g_strdup (deck->text);
  self->form = kl_beats_form_new (session, GTK_STACK (self->pages), follow_edit, self);
  if (kl_deck_get_slide (deck, deck->position)->saved != NULL)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "modes", NULL }, NULL);

      gtk_box_append (GTK_BOX (row),
                      kl_switcher_new (GTK_STACK (self->pages), "segments", _ ("Settings of the slide")));
      gtk_box_prepend (GTK_BOX (self->side), row);
    }
  kl_stack_keep_pages_hidden (GTK_STACK (self->pages));
  g_signal_connect_object (session, "slide-shown", G_CALLBACK (follow_deck), self, G_CONNECT_SWAPPED);
  follow_edit (self, KL_BEAT_QUESTION, NULL);
  gtk_window_present (GTK_WINDOW (self));
  kl_beats_form_focus (self->form);
}

static void
enable_action (KlSession *session)
{
  kl_session_enable (session, "slide-beats", kl_session_get_deck (session)->position != KL_NO_SLIDE);
}

void
kl_beats_dialog_install (KlSession *session)
{
  kl_session_add_action (session, "slide-beats", G_CALLBACK (show_dialog), session);
  g_signal_connect (session, "notify::deck", G_CALLBACK (enable_action), NULL);
  enable_action (session);
}
