#include "app/desktop/preferences-window.h"

#include <glib/gi18n-lib.h>

#include "app/desktop/settings.h"
#include "app/widgets/widgets.h"
#include "lessons/lesson.h"
#include "physics/units/number-format.h"

#define MAX_CHOICES 3

typedef struct
{
  const char *key, *label;
  KlChoice choices[MAX_CHOICES + 1];
} Preference;

static const Preference units = { "units",
                                  N_ ("Units of read-outs"),
                                  { { "si", N_ ("SI") }, { "us", N_ ("US customary") } } };
static const Preference gravity = { "gravity",
                                    N_ ("Gravity to assume"),
                                    { { "9.8", N_ ("9.8 m/s²") }, { "9.81", N_ ("9.81 m/s²") } } };
static const Preference colours = {
  "colour-scheme",
  N_ ("Colour scheme"),
  { { "system", N_ ("As the system") }, { "light", N_ ("Light") }, { "dark", N_ ("Dark") } }
};

static gboolean
to_place (GValue *place, GVariant *name, gpointer data)
{
  const KlChoice *choices = data;

  for (guint i = 0; choices[i].name != NULL; i++)
    if (g_str_equal (choices[i].name, g_variant_get_string (name, NULL)))
      g_value_set_uint (place, i);
  return TRUE;
}

static GVariant *
from_place (const GValue *place, const GVariantType *type, gpointer choices)
{
  return g_variant_new_string (((const KlChoice *) choices)[g_value_get_uint (place)].name);
}

static void
add_row (GtkWidget *card, const char *label, GtkWidget *control)
{
  GtkWidget *row = kl_row_new (NULL, label, NULL);

  kl_widget_set_name (control, label);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (row, "roomy");
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (GTK_BOX (card), row);
}

static void
add_choice (GtkWidget *card, const Preference *preference)
{
  GtkWidget *list = kl_drop_down_new (NULL, _ (preference->label));

  for (const KlChoice *choice = preference->choices; choice->name != NULL; choice++)
    kl_drop_down_append (list, _ (choice->label));
  g_settings_bind_with_mapping (kl_settings_get (), preference->key, list, "selected",
                                G_SETTINGS_BIND_DEFAULT, to_place, from_place, (gpointer) preference->choices,
                                NULL);
  add_row (card, _ (preference->label), list);
}

GtkWindow *
kl_preferences_window_new (GtkWindow *parent)
{
  GtkWidget *page = kl_column_new (8), *card = kl_card_new ();
  GtkWidget *figures = gtk_spin_button_new_with_range (1, KL_ALL_FIGURES, 1), *welcome = gtk_switch_new ();

  g_settings_bind (kl_settings_get (), "figures", figures, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (kl_settings_get (), "shows-welcome", welcome, "active", G_SETTINGS_BIND_DEFAULT);
  add_choice (card, &units);
  add_row (card, _ ("Significant figures"), figures);
  add_choice (card, &gravity);
  add_choice (card, &colours);
  add_row (card, _ ("Suggest what to try first"), welcome);
  gtk_box_append (GTK_BOX (page), card);
  gtk_box_append (
      GTK_BOX (page),
      kl_paragraph_new (_ ("Fields take any unit, whatever is chosen here. Sheets and exercises keep their "
                           "own gravity, so that they give everyone the same results."),
                        "summary"));
  return kl_dialog_window_new (parent, _ ("Preferences"), page, 460, 400);
}
