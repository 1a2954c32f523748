#include "app/widgets/formula-view.h"

#include "app/widgets/widgets.h"
#include "draw/formula.h"

#define SIZE 17
#define LEAST_WIDTH 120

struct _KlFormulaView
{
  GtkWidget parent_instance;

  KlMath *math;
  KlFormula *formula;
  int width; /* that it was typeset for */
  double size;
};

G_DEFINE_FINAL_TYPE (KlFormulaView, kl_formula_view, GTK_TYPE_WIDGET)

static KlExtent
typeset (KlFormulaView *self, int width)
{
  double size = SIZE * kl_text_scale_get_current ();

  if (self->formula == NULL || width != self->width || size != self->size)
    {
      g_clear_pointer (&self->formula, kl_formula_free);
      self->formula = kl_formula_new (kl_text_get_window_context (), self->math, size, width);
      self->size = size;
      self->width = width;
    }
  return kl_formula_get_extent (self->formula);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  /* Its height is only ever used with a width, and a formula shrinks to fit that. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size <= 0)
    {
      *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : 0;
      return;
    }

  KlExtent extent = typeset (KL_FORMULA_VIEW (widget), for_size);
  *minimum = *natural = (int) ceil (extent.ascent + extent.descent);
}

static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlFormulaView *self = KL_FORMULA_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  KlExtent extent = typeset (self, width);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-4, -4, (float) width + 8, (float) gtk_widget_get_height (widget) + 8));
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  kl_draw_formula (&canvas, self->formula, kl_point (0, round (extent.ascent)), KL_INK_TEXT);
  cairo_destroy (cr);
}

static void
kl_formula_view_finalize (GObject *object)
{
  KlFormulaView *self = KL_FORMULA_VIEW (object);

  g_clear_pointer (&self->formula, kl_formula_free);
  kl_math_free (self->math);
  G_OBJECT_CLASS (kl_formula_view_parent_class)->finalize (object);
}

static void
kl_formula_view_class_init (KlFormulaViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_formula_view_finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->snapshot = take_snapshot;
  gtk_widget_class_set_css_name (widget_class, "formula");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_MATH);
}

static void
kl_formula_view_init (KlFormulaView *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
}

void
kl_formula_view_take (KlFormulaView *self, KlMath *math)
{
  if (self->math != NULL && kl_math_equal (self->math, math))
    {
      kl_math_free (math);
      return;
    }

  g_autofree char *text = kl_math_to_text (math);

  g_clear_pointer (&self->formula, kl_formula_free);
  g_clear_pointer (&self->math, kl_math_free);
  self->math = math;
  kl_widget_set_name (self, text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

GtkWidget *
kl_formula_view_new (KlMath *math)
{
  KlFormulaView *self = g_object_new (KL_TYPE_FORMULA_VIEW, NULL);

  kl_formula_view_take (self, math);
  return GTK_WIDGET (self);
}
