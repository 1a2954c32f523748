#include "app/widgets/picture-picker.h"

#include "app/widgets/widgets.h"

#define PICTURE_WIDTH 144
#define PICTURE_HEIGHT 96
/* With more choices than this the grid has a fourth column, so that it still fits a small screen. */
#define MOST_IN_THREE_COLUMNS 9
#define TALLEST_GRID 560

typedef struct
{
  const char *title;
  cairo_surface_t *image; /* NULL until it is first drawn */
  KlTheme theme;
} Choice;

struct _KlPicturePicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkFlowBox *grid; /* NULL until it first opens */
  const char *name;
  const KlLesson *lesson;
  KlDrawChoice draw;
  GArray *choices;
  int chosen;
};

G_DEFINE_FINAL_TYPE (KlPicturePicker, kl_picture_picker, ADW_TYPE_BIN)

static Choice *
get_choice (KlPicturePicker *self, int index)
{
  return &g_array_index (self->choices, Choice, index);
}

static void
clear_choice (gpointer choice)
{
  g_clear_pointer (&((Choice *) choice)->image, cairo_surface_destroy);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlPicturePicker *self = data;
  int index = gtk_flow_box_child_get_index (
      GTK_FLOW_BOX_CHILD (gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_FLOW_BOX_CHILD)));
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  Choice *choice = get_choice (self, index);
  KlTheme theme = kl_theme_get_current (FALSE);

  if (choice->image == NULL || choice->theme != theme
      || cairo_image_surface_get_width (choice->image) != scale * width)
    {
      clear_choice (choice);
      choice->theme = theme;
      choice->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, scale * width, scale * height);
      cairo_surface_set_device_scale (choice->image, scale, scale);

      cairo_t *own = cairo_create (choice->image);
      self->draw (own, self->lesson, index, theme, kl_point (width, height));
      cairo_destroy (own);
    }
  cairo_set_source_surface (cr, choice->image, 0, 0);
  cairo_paint (cr);
}

static GtkWidget *
new_tile (KlPicturePicker *self, const char *title)
{
  GtkWidget *column = kl_column_new (4),
            *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", column, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                                     PICTURE_HEIGHT, "halign", GTK_ALIGN_CENTER, "overflow",
                                     GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                     "css-classes", (const char *[]){ "thumbnail", NULL }, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           picture, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (column), picture);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                                  GTK_JUSTIFY_CENTER, NULL));
  kl_widget_set_name (tile, title);
  return tile;
}

static void
pick (KlPicturePicker *self, GtkFlowBoxChild *tile)
{
  gtk_menu_button_popdown (self->button);
  kl_picture_picker_set_chosen (self, gtk_flow_box_child_get_index (tile));
  g_signal_emit_by_name (self, "picked", self->chosen);
}

static void
make_grid (KlPicturePicker *self)
{
  guint n_choices = self->choices->len;
  guint n_columns = n_choices == 4 ? 2 : n_choices > MOST_IN_THREE_COLUMNS ? 4 : MIN (n_choices, 3);

  self->grid = g_object_new (GTK_TYPE_FLOW_BOX, "min-children-per-line", n_columns, "max-children-per-line",
                             n_columns, "homogeneous", TRUE, NULL);
  kl_widget_set_name (self->grid, self->name);
  for (guint i = 0; i < n_choices; i++)
    gtk_flow_box_append (self->grid, new_tile (self, get_choice (self, (int) i)->title));
  g_signal_connect_swapped (self->grid, "child-activated", G_CALLBACK (pick), self);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", TALLEST_GRID, NULL);
  GtkWidget *popover =
      g_object_new (GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_menu_button_set_popover (self->button, popover);
}

/* The focus enters the grid at its selection. */
static void
prepare_grid (GtkMenuButton *button, gpointer data)
{
  KlPicturePicker *self = data;

  if (self->grid == NULL)
    make_grid (self);
  gtk_flow_box_select_child (self->grid, gtk_flow_box_get_child_at_index (self->grid, self->chosen));
}

void
kl_picture_picker_set_chosen (KlPicturePicker *self, int index)
{
  const char *title = get_choice (self, index)->title;

  self->chosen = index;
  gtk_label_set_text (self->label, title);
  kl_widget_set_description (self->button, title);
}

int
kl_picture_picker_get_chosen (KlPicturePicker *self)
{
  return self->chosen;
}

void
kl_picture_picker_append (KlPicturePicker *self, const char *title)
{
  g_array_append_vals (self->choices, &(Choice){ title }, 1);
  kl_picture_picker_set_chosen (self, self->chosen);
}

static void
kl_picture_picker_finalize (GObject *object)
{
  g_array_unref (KL_PICTURE_PICKER (object)->choices);
  G_OBJECT_CLASS (kl_picture_picker_parent_class)->finalize (object);
}

static void
kl_picture_picker_class_init (KlPicturePickerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_picture_picker_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "picker");
  g_signal_new ("picked", KL_TYPE_PICTURE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
kl_picture_picker_init (KlPicturePicker *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_array_set_clear_func (self->choices, clear_choice);
  self->label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, "hexpand", TRUE, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, prepare_grid, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

GtkWidget *
kl_picture_picker_new (const char *name, const KlLesson *lesson, KlDrawChoice draw)
{
  KlPicturePicker *self = g_object_new (KL_TYPE_PICTURE_PICKER, "valign", GTK_ALIGN_CENTER, NULL);

  self->name = name;
  self->lesson = lesson;
  self->draw = draw;
  /* The focus goes to the toggle inside the menu button, so that is what a screen reader reads. */
  kl_widget_set_name (self->button, name);
  kl_widget_set_name (gtk_widget_get_first_child (GTK_WIDGET (self->button)), name);
  return GTK_WIDGET (self);
}
