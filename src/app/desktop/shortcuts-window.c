/* GtkShortcutsWindow does not fit a small screen, and could not list the lessons' own keys from their tables.
 */
#include "app/desktop/shortcuts-window.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "lessons/registry.h"

/* A row with no keys is a heading. */
static const struct
{
  const char *label, *keys;
} shortcuts[] = {
  { N_ ("Anywhere") },
  { N_ ("Open a lesson"), "<Alt>1...6" },
  { N_ ("Learn, Explore, Solve or Practise"), "<Control>1...4" },
  { N_ ("Play or pause"), "space <Control>Return" },
  { N_ ("Step back or on"), "comma period" },
  { N_ ("Back to the start"), "<Control>r" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Shift><Control>z" },
  { N_ ("Leave a field for the scene"), "Return" },
  { N_ ("Reach the panel’s edge, for the arrow keys to move it"), "F8" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("In the scene") },
  { N_ ("Select the next handle"), "h" },
  { N_ ("Move the handle; with Shift, further"), "Left Right Up Down" },
  { N_ ("Let go of the handle"), "Escape" },
  { N_ ("Zoom in, zoom out or fit"), "plus minus 0" },
  { N_ ("Pan"), "<Control>Left <Control>Right" },
  { N_ ("Hide or show the graphs"), "v" },
  { N_ ("Enlarge the next graph"), "<Shift>v" },

  { N_ ("Your own working") },
  { N_ ("In a field of Solve, find this quantity"), "question" },
  { N_ ("Mark the line that is typed, or edit the chosen one"), "Return" },
  { N_ ("Choose a line"), "Up Down" },
  { N_ ("Insert a line above"), "Insert <Shift>Return" },
  { N_ ("Delete the line"), "Delete" },
  { N_ ("Paste a problem in words"), "<Control>v" },
  { N_ ("Take a hint in Solve"), "<Control>h" },
  { N_ ("Show the next step in Solve"), "<Shift><Control>h" },

  { N_ ("Sheet") },
  { N_ ("Show or hide the sheet"), "<Control>e" },
  { N_ ("Open a line’s working"), "<Alt>Return" },
  { N_ ("Complete a name"), "<Control>space" },
  { N_ ("Copy a line’s result"), "<Shift><Control>c" },
  { N_ ("Open or save"), "<Control>o <Control>s" },

  { N_ ("Teaching") },
  { N_ ("Show or hide the deck"), "F9" },
  { N_ ("Keep this as a slide"), "<Control>m" },
  { N_ ("Open or save"), "<Control>o <Control>s" },
  { N_ ("Previous or next slide"), "Page_Up Page_Down" },
  { N_ ("Present"), "F5" },
  { N_ ("List the keys while presenting"), "question" },
  { N_ ("Export a picture or data"), "<Shift><Control>e" },
  { N_ ("Copy the picture"), "<Shift><Control>p" },
  { N_ ("Make worksheets"), "<Control>p" },
};

static GtkWidget *
add_section (GtkWidget *page, const char *title)
{
  GtkWidget *card = kl_card_new ();

  gtk_box_append (GTK_BOX (page), kl_paragraph_new (title, "heading"));
  gtk_box_append (GTK_BOX (page), card);
  gtk_widget_set_margin_bottom (card, 8);
  return card;
}

static void
add_row (GtkWidget *card, const char *label, const char *keys)
{
  GtkWidget *row = kl_row_new (NULL, label, NULL);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                               GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (card), row);
}

GtkWindow *
kl_shortcuts_window_new (GtkWindow *parent)
{
  GtkWidget *page = kl_column_new (6), *card = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      card = add_section (page, _ (shortcuts[i].label));
    else
      add_row (card, _ (shortcuts[i].label), shortcuts[i].keys);

  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      card = NULL;
      for (int i = 0; i < (*lesson)->n_commands; i++)
        if ((*lesson)->commands[i].key != NULL)
          {
            card = card != NULL ? card : add_section (page, _ ((*lesson)->title));
            add_row (card, _ ((*lesson)->commands[i].label), (*lesson)->commands[i].key);
          }
    }
  return kl_dialog_window_new (parent, _ ("Keyboard Shortcuts"), page, 540, 560);
}
