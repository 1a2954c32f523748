#include "app/sheet/welcome.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

static const struct
{
  const char *line, *meaning;
} steps[] = {
  { "react: kinematics v0 = 100 km/h; a = 0; t = 0.6 s", N_ ("A stage: a name, a model and what is known") },
  { "brake: kinematics v0 = react.v; v = 0; a = -7 m/s^2", N_ ("Later lines use earlier results") },
  { "total = react.dx + brake.dx -> ft", N_ ("Arithmetic with units; -> picks the result’s unit") },
};

char *
kl_sheet_welcome_dup_example (void)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "# %s\n", _ ("Stopping distance"));
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_string_append_printf (text, "%s\n", steps[i].line);
  return g_string_free (text, FALSE);
}

static void
add_hint (GtkWidget *grid, const char *text, int column, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, column == 0 ? "sample" : "meaning");
  gtk_grid_attach (GTK_GRID (grid), label, column, row, 1, 1);
}

GtkWidget *
kl_sheet_welcome_new (void)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "valign", GTK_ALIGN_START,
                                  "can-target", FALSE, NULL);

  add_hint (grid, _ ("Type one step a line, like this:"), 0, 0);
  for (int i = 0; i < (int) G_N_ELEMENTS (steps); i++)
    {
      add_hint (grid, steps[i].line, 0, i + 1);
      add_hint (grid, _ (steps[i].meaning), 1, i + 1);
    }
  add_hint (grid, "h = ? m", 0, G_N_ELEMENTS (steps) + 1);
  add_hint (grid, _ ("An unknown, for an equation further down to fix"), 1, G_N_ELEMENTS (steps) + 1);
  gtk_widget_add_css_class (grid, "sheet-welcome");
  return grid;
}
