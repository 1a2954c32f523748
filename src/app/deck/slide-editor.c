#include "app/deck/slide-editor.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-list.h"
#include "app/widgets/widgets.h"

struct _KlSlideEditor
{
  GtkBox parent_instance;

  KlSession *session;
  GtkWidget *title, *question_area;
  gpointer typed_in; /* the field whose edit the deck is taking */
  GtkTextBuffer *question, *notes;
  gboolean is_busy; /* the fields are being filled from the deck */
};

G_DEFINE_FINAL_TYPE (KlSlideEditor, kl_slide_editor, GTK_TYPE_BOX)

GtkTextBuffer *
kl_box_add_text_area (GtkWidget *box, GtkWidget *sibling, const char *name, int height)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin",
                    8, "right-margin", 8, "top-margin", 5, "bottom-margin", 5, NULL);

  kl_widget_set_name (view, name);
  gtk_box_insert_child_after (GTK_BOX (box),
                              g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                            GTK_POLICY_EXTERNAL, "min-content-height", height, "css-classes",
                                            (const char *[]){ "text-area", NULL }, NULL),
                              sibling);
  gtk_box_insert_child_after (GTK_BOX (box), kl_short_label_new (name, "field-caption"), sibling);
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
}

char *
kl_text_buffer_dup_text (GtkTextBuffer *buffer)
{
  char *text;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

void
kl_field_show_text (gpointer field, const char *text)
{
  g_autofree char *present = NULL;

  g_object_get (field, "text", &present, NULL);
  if (!g_str_equal (present, text))
    g_object_set (field, "text", text, NULL);
}

static void
refresh (KlSlideEditor *self)
{
  const KlDeck *deck = kl_session_get_deck (self->session);
  const KlDeckSlide *slide = kl_deck_get_slide (deck, deck->position);

  gtk_widget_set_visible (GTK_WIDGET (self), slide != NULL);
  if (slide == NULL || self->is_busy)
    return;
  self->is_busy = TRUE;
  /* An edit can change the other texts too, where it turns mathematics on. */
  gpointer fields[] = { self->title, self->question, self->notes };
  const char *texts[] = { slide->title, slide->question, slide->notes };
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (fields[i] != self->typed_in)
      kl_field_show_text (fields[i], texts[i]);

  const char *caption = slide->saved != NULL ? _ ("Question for the class") : _ ("Text of the slide");
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_prev_sibling (self->question_area)), caption);
  kl_widget_set_name (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->question_area)), caption);
  self->is_busy = FALSE;
}

static void
type (KlSlideEditor *self, gpointer field)
{
  const char *key = field == self->title ? "Title" : field == self->question ? "Question" : "Notes";
  KlDeck *deck = kl_session_get_deck (self->session);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (self->is_busy || deck->position == KL_NO_SLIDE)
    return;
  g_object_get (field, "text", &text, NULL);
  self->typed_in = field;
  if (kl_deck_set_words (deck, deck->position, key, text, &error))
    kl_session_update_deck (self->session);
  else
    kl_widget_toast (GTK_WIDGET (self), error->message);
  self->typed_in = NULL;
}

static GtkWidget *
new_beats_button (void)
{
  GtkWidget *button = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Choices and beats…"));

  g_object_set (button, "action-name", "win.slide-beats", "margin-top", 8, "tooltip-text",
                _ ("Choices to vote on, a timer, and what the class sees"), NULL);
  return button;
}

static GtkWidget *
new_buttons (void)
{
  static const struct
  {
    const char *icon, *name, *action;
  } tools[] = { { "go-up-symbolic", N_ ("Move the slide up"), "win.slide-up" },
                { "go-down-symbolic", N_ ("Move the slide down"), "win.slide-down" },
                { "user-trash-symbolic", N_ ("Delete the slide"), "win.slide-delete" } };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "slide-tools", NULL }, NULL);
  GtkWidget *update = gtk_button_new_with_label (_ ("Update slide"));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (update))), PANGO_ELLIPSIZE_END);
  g_object_set (update, "action-name", "win.slide-update", "hexpand", TRUE, "margin-end", 6, "tooltip-text",
                _ ("Replace the slide’s scene with the one in view"), NULL);
  gtk_box_append (GTK_BOX (row), update);
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      GtkWidget *button = kl_icon_button_new (GTK_TYPE_BUTTON, tools[i].icon, _ (tools[i].name));

      gtk_widget_add_css_class (button, "flat");
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), tools[i].action);
      gtk_box_append (GTK_BOX (row), button);
    }
  return row;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KL_SLIDE_EDITOR (widget)->title);
}

static void
kl_slide_editor_class_init (KlSlideEditorClass *class)
{
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
}

static void
kl_slide_editor_init (KlSlideEditor *self)
{
}

GtkWidget *
kl_slide_editor_new (KlSession *session)
{
  KlSlideEditor *self = g_object_new (KL_TYPE_SLIDE_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *box = GTK_WIDGET (self);

  self->session = session;
  self->title = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Title"), "max-length", KL_DECK_MAX_TEXT,
                              "width-chars", 4, "max-width-chars", 4, NULL);
  kl_widget_set_name (self->title, _ ("Slide title"));
  gtk_widget_add_css_class (box, "slide-editor");
  gtk_box_append (GTK_BOX (box), self->title);
  self->question =
      kl_box_add_text_area (box, gtk_widget_get_last_child (box), _ ("Question for the class"), 70);
  self->question_area = gtk_widget_get_last_child (box);
  self->notes = kl_box_add_text_area (box, gtk_widget_get_last_child (box), _ ("Notes for yourself"), 70);
  gtk_box_append (GTK_BOX (box), new_beats_button ());
  gtk_box_append (GTK_BOX (box), new_buttons ());
  g_signal_connect_object (self->title, "changed", G_CALLBACK (type), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->question, "changed", G_CALLBACK (type), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->notes, "changed", G_CALLBACK (type), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->title, "activate", G_CALLBACK (kl_session_focus_scene), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::deck", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return box;
}
