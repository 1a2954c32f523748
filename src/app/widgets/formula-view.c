#include "app/widgets/formula-view.h"

#include "app/widgets/widgets.h"
#include "draw/formula.h"

#define SIZE 17
#define LEAST_WIDTH 120
#define LEAST_SCALE 0.88
#define OVERHANG 4
#define SCROLLBAR_HEIGHT 14
#define SCROLL_STEP 40

struct _KlFormulaView
{
  GtkWidget parent_instance;

  KlMath *math;
  KlFormula *formula;
  int width; /* that it was typeset for */
  double size;
  GtkAdjustment *adjustment;
  GtkWidget *scrollbar; /* NULL until one is needed */
};

G_DEFINE_FINAL_TYPE (KlFormulaView, kl_formula_view, GTK_TYPE_WIDGET)

static KlExtent
typeset (KlFormulaView *self, int width)
{
  double size = SIZE * kl_text_scale_get_current ();

  if (self->math == NULL)
    return (KlExtent){ 0 };
  if (self->formula == NULL || width != self->width || size != self->size)
    {
      g_clear_pointer (&self->formula, kl_formula_free);
      self->formula =
          kl_formula_new_legible (kl_text_get_window_context (), self->math, size, width, LEAST_SCALE);
      self->size = size;
      self->width = width;
    }
  return kl_formula_get_extent (self->formula);
}

static gboolean
overflows (KlExtent extent, int width)
{
  return extent.width > width + 1;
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
  /* Its height is only ever used with a width, and a formula wraps or scrolls to fit that. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size <= 0)
    {
      *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : 0;
      return;
    }

  KlExtent extent = typeset (KL_FORMULA_VIEW (widget), for_size);
  *minimum = *natural =
      (int) ceil (extent.ascent + extent.descent) + (overflows (extent, for_size) ? SCROLLBAR_HEIGHT : 0);
}

static gboolean
scroll_by_key (GtkWidget *widget, GVariant *step, gpointer data)
{
  GtkAdjustment *adjustment = KL_FORMULA_VIEW (widget)->adjustment;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + g_variant_get_int32 (step));
  return TRUE;
}

static gboolean
scroll_by_wheel (GtkAdjustment *adjustment, double dx, double dy)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + SCROLL_STEP * dx);
  return dx != 0;
}

/* Few formulas need one, and a widget cannot be added while sizes are being allocated. */
static gboolean
add_scrollbar (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KlFormulaView *self = KL_FORMULA_VIEW (widget);

  if (self->scrollbar != NULL)
    return G_SOURCE_REMOVE;

  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_by_wheel), self->adjustment);
  gtk_widget_add_controller (widget, wheel);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_HORIZONTAL, self->adjustment);
  gtk_widget_set_parent (self->scrollbar, widget);
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KlFormulaView *self = KL_FORMULA_VIEW (widget);
  KlExtent extent = typeset (self, width);
  gboolean scrolls = overflows (extent, width);

  gtk_adjustment_configure (self->adjustment, gtk_adjustment_get_value (self->adjustment), 0,
                            scrolls ? ceil (extent.width) : width, SCROLL_STEP, width, width);
  gtk_widget_set_focusable (widget, scrolls);
  if (self->scrollbar != NULL)
    gtk_widget_set_child_visible (self->scrollbar, scrolls);
  if (scrolls && self->scrollbar == NULL)
    gtk_widget_add_tick_callback (widget, add_scrollbar, NULL, NULL);
  else if (scrolls)
    {
      int least;

      gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->scrollbar,
                                &(GtkAllocation){ 0, height - least,
                                                  MAX (width, kl_widget_get_least_width (self->scrollbar)),
                                                  least },
                                -1);
    }
}

graphene_rect_t
kl_formula_view_get_drawn (KlFormulaView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)), height = gtk_widget_get_height (GTK_WIDGET (self));
  int across = MIN (width, (int) ceil (typeset (self, width).width));

  return GRAPHENE_RECT_INIT (-OVERHANG, -OVERHANG, (float) (across + 2 * OVERHANG),
                             (float) (height + 2 * OVERHANG));
}

static void
take_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KlFormulaView *self = KL_FORMULA_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  KlExtent extent = typeset (self, width);

  if (self->formula == NULL)
    return;

  graphene_rect_t drawn = kl_formula_view_get_drawn (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &drawn);
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (FALSE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  kl_draw_formula (&canvas, self->formula,
                   kl_point (-round (gtk_adjustment_get_value (self->adjustment)), round (extent.ascent)),
                   KL_INK_TEXT);
  cairo_destroy (cr);
  if (self->scrollbar != NULL)
    gtk_widget_snapshot_child (widget, self->scrollbar, snapshot);
}

static void
kl_formula_view_dispose (GObject *object)
{
  g_clear_pointer (&KL_FORMULA_VIEW (object)->scrollbar, gtk_widget_unparent);
  G_OBJECT_CLASS (kl_formula_view_parent_class)->dispose (object);
}

static void
kl_formula_view_finalize (GObject *object)
{
  KlFormulaView *self = KL_FORMULA_VIEW (object);

  g_clear_pointer (&self->formula, kl_formula_free);
  g_clear_pointer (&self->math, kl_math_free);
  g_object_unref (self->adjustment);
  G_OBJECT_CLASS (kl_formula_view_parent_class)->finalize (object);
}

static void
kl_formula_view_class_init (KlFormulaViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = kl_formula_view_dispose;
  G_OBJECT_CLASS (class)->finalize = kl_formula_view_finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->snapshot = take_snapshot;
  gtk_widget_class_set_css_name (widget_class, "formula");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_MATH);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, scroll_by_key, "i", -SCROLL_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, scroll_by_key, "i", SCROLL_STEP);
}

static void
kl_formula_view_init (KlFormulaView *self)
{
  self->adjustment = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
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
