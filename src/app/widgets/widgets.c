#include "app/widgets/widgets.h"

#include "draw/text.h"

#define LETTER_WIDTH 14
#define SCROLL_MARGIN 14
/* The most that GTK ever offers a widget. */
#define ENDLESS_WIDTH (1 << 20)

void
kl_widget_set_name (gpointer widget, const char *name)
{
  g_warn_if_fail (gtk_accessible_get_accessible_role (widget) != GTK_ACCESSIBLE_ROLE_GENERIC);

  /* The focus goes to the button inside these. */
  if (GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
    kl_widget_set_name (gtk_widget_get_first_child (widget), name);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
kl_widget_set_description (gpointer widget, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

/* A paned takes the focus for its divider. A lasting name would be read out on the way to either side. */
static void
follow_divider_focus (GtkWidget *paned, GParamSpec *property, const char *name)
{
  kl_widget_set_name (paned, gtk_widget_has_focus (paned) ? name : "");
}

void
kl_paned_name_divider (GtkPaned *paned, const char *name)
{
  g_signal_connect (paned, "notify::has-focus", G_CALLBACK (follow_divider_focus), (gpointer) name);
}

void
kl_widget_set_class (gpointer widget, const char *css_class, gboolean has)
{
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
kl_widget_repaint_whole (GtkWidget *widget, GtkWidget *part, GtkSnapshot *snapshot)
{
  graphene_rect_t box;

  if (!gtk_widget_get_visible (part) || !gtk_widget_compute_bounds (part, widget, &box))
    return;

  /* GTK repaints where a node is new, even an empty one. */
  g_autoptr (GskRenderNode) node = gsk_cairo_node_new (&box);
  gtk_snapshot_append_node (snapshot, node);
}

int
kl_widget_get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

void
kl_widget_keep_focus_on_click (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget))
    gtk_widget_set_focus_on_click (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child))
      kl_widget_keep_focus_on_click (child);
}

static gboolean
scroll_to (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport != NULL && gtk_widget_get_mapped (widget)
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y - SCROLL_MARGIN,
                               bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

/* A frame's ticks come before its layout. */
static gboolean
wait_for_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_add_tick_callback (widget, scroll_to, NULL, NULL);
  return G_SOURCE_REMOVE;
}

void
kl_widget_scroll_into_view (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, wait_for_layout, NULL, NULL);
}

void
kl_widget_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "s", text);
}

static void
hide_other_pages (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkStackPage *page = gtk_stack_get_page (stack, child);
      gboolean is_hidden = child != gtk_stack_get_visible_child (stack);

      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, is_hidden, -1);
      /* Orca fails on a named page whose child is hidden, and says nothing when the focus leaves it. */
      if (gtk_stack_page_get_title (page) != NULL)
        kl_widget_set_name (page, is_hidden ? "" : gtk_stack_page_get_title (page));
    }
}

void
kl_stack_keep_pages_hidden (GtkStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (hide_other_pages), NULL);
  hide_other_pages (stack);
}

void
kl_entry_show_text (GtkWidget *entry, const char *text)
{
  GtkEditable *editable = GTK_EDITABLE (entry);
  const GSignalInvocationHint *emission = g_signal_get_invocation_hint (entry);

  if (g_str_equal (gtk_editable_get_text (editable), text))
    return;
  /* The usual way also clears the entry's undo history, which later GTKs refuse during a keystroke. */
  if (emission != NULL && emission->signal_id == g_signal_lookup ("changed", GTK_TYPE_EDITABLE))
    gtk_entry_buffer_set_text (gtk_entry_get_buffer (GTK_ENTRY (entry)), text, -1);
  else
    gtk_editable_set_text (editable, text);
}

void
kl_box_empty (GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    gtk_box_remove (GTK_BOX (box), child);
}

KlTheme
kl_theme_get_current (gboolean is_projected)
{
  AdwStyleManager *styles = adw_style_manager_get_default ();

  return kl_theme_choose (adw_style_manager_get_dark (styles),
                          is_projected || adw_style_manager_get_high_contrast (styles));
}

PangoContext *
kl_text_get_window_context (void)
{
  static PangoContext *pango;

  if (pango == NULL)
    {
      pango = kl_canvas_new_pango_context ();
      kl_text_keep_layouts (pango);
    }
  return pango;
}

double
kl_text_scale_get_current (void)
{
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return CLAMP (dpi / (96.0 * 1024), 1, 3);
}

GtkWidget *
kl_column_new (int spacing)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);
}

static GtkSizeRequestMode
get_page_request_mode (GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A viewport asks how wide its child must be to fit a height, and wrapping text would then widen the page. */
static void
measure_page (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (holder), orientation,
                      orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum, natural, NULL,
                      NULL);
}

static void
allocate_page (GtkWidget *holder, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (holder), width, height, -1, NULL);
}

GtkWidget *
kl_scroller_new (GtkWidget *page)
{
  GtkWidget *holder = g_object_new (ADW_TYPE_BIN, "child", page, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", holder, "scroll-to-focus", TRUE,
                                      "vscroll-policy", GTK_SCROLL_NATURAL, NULL);

  gtk_widget_set_layout_manager (holder,
                                 gtk_custom_layout_new (get_page_request_mode, measure_page, allocate_page));
  gtk_widget_add_css_class (page, "panel-page");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vexpand", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
}

GtkWindow *
kl_dialog_window_new (GtkWindow *parent, const char *title, GtkWidget *page, int width, int height)
{
  GtkWidget *column = kl_column_new (0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "modal", TRUE,
                                    "destroy-with-parent", TRUE, "default-width", width, "default-height",
                                    height, "content", column, NULL);

  gtk_box_append (GTK_BOX (column), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (column), kl_scroller_new (page));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return window;
}

GtkWidget *
kl_card_new (void)
{
  GtkWidget *card = kl_column_new (0);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "rows", NULL });
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  return card;
}

/* Asked for its size with no room given, a label sets its text one letter to a line, which is slow. A
 * paragraph's least width always comes to about one letter, and its least height is that of unbroken lines.
 */
static void
measure_paragraph (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                   int *minimum_baseline, int *natural_baseline)
{
  GtkLabel *label = GTK_LABEL (widget);
  gboolean is_paragraph =
      gtk_label_get_wrap (label) && gtk_label_get_wrap_mode (label) == PANGO_WRAP_WORD_CHAR
      && gtk_label_get_max_width_chars (label) == 1 && gtk_label_get_width_chars (label) < 0;
  /* After 4.8, a box needs the true width for a height. */
  gboolean may_guess = for_size < 0 || gtk_check_version (4, 10, 0) != NULL;

  if (is_paragraph && orientation == GTK_ORIENTATION_HORIZONTAL && may_guess)
    *minimum = *natural = LETTER_WIDTH;
  else
    GTK_WIDGET_GET_CLASS (widget)->measure (widget, orientation,
                                            is_paragraph && for_size < 0 ? ENDLESS_WIDTH : for_size, minimum,
                                            natural, minimum_baseline, natural_baseline);
}

static void
make_paragraph (GtkWidget *label, const char *text)
{
  GtkWidgetClass *class = GTK_WIDGET_GET_CLASS (label);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1,
                "hexpand", TRUE, NULL);
  gtk_widget_set_layout_manager (
      label, gtk_custom_layout_new (class->get_request_mode, measure_paragraph, class->size_allocate));
  kl_paragraph_set (label, text);
}

GtkWidget *
kl_paragraph_new (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  make_paragraph (label, text);
  return label;
}

void
kl_paragraph_set (GtkWidget *paragraph, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (paragraph)), text) != 0)
    gtk_label_set_text (GTK_LABEL (paragraph), text != NULL ? text : "");
  gtk_widget_set_visible (paragraph, text != NULL && text[0] != '\0');
}

void
kl_paragraph_set_with_symbols (GtkWidget *paragraph, const char *text)
{
  if (text != NULL && !g_str_equal (gtk_label_get_text (GTK_LABEL (paragraph)), text))
    {
      g_autoptr (PangoAttrList) attributes = kl_text_lower_subscripts (text);

      gtk_label_set_attributes (GTK_LABEL (paragraph), attributes);
    }
  kl_paragraph_set (paragraph, text);
}

GtkWidget *
kl_row_new (const char *symbol, const char *name, GtkWidget **name_label)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *label = kl_paragraph_new (name, NULL);

  if (symbol != NULL)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
      g_autofree char *text = kl_text_style_symbol (symbol, attributes);

      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_LABEL, "label", text, "attributes", attributes, "xalign", 0.0,
                                    "css-classes", (const char *[]){ "symbol", NULL }, NULL));
    }
  gtk_widget_add_css_class (row, "line");
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD);
  gtk_box_append (GTK_BOX (row), label);
  if (name_label != NULL)
    *name_label = label;
  return row;
}

GtkWidget *
kl_icon_button_new (GType type, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "tooltip-text", name, NULL);

  kl_widget_set_name (button, name);
  return button;
}

static GtkWidget *
wrap_label (GtkWidget *button)
{
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "justify", GTK_JUSTIFY_CENTER, NULL);
  return button;
}

GtkWidget *
kl_wrapping_button_new (GType type, const char *label)
{
  return wrap_label (g_object_new (type, "label", label, NULL));
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkWidget *
kl_drop_down_new (const char *const *labels, const char *name)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (labels)), NULL);
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();

  /* The button shortens a long choice, so that it cannot widen the panel; the list shows it whole. */
  g_signal_connect (shortening, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (shortening, "bind", G_CALLBACK (bind_choice), NULL);
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (drop_down),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), shortening);
  gtk_widget_set_valign (drop_down, GTK_ALIGN_CENTER);
  kl_widget_set_name (drop_down, name);
  return drop_down;
}

void
kl_drop_down_set_labels (GtkWidget *drop_down, const char *const *labels)
{
  GListModel *list = gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down));
  guint n_same = 0, n_listed = g_list_model_get_n_items (list);

  while (labels[n_same] != NULL
         && g_strcmp0 (labels[n_same], gtk_string_list_get_string (GTK_STRING_LIST (list), n_same)) == 0)
    n_same++;
  if (n_same < n_listed || labels[n_same] != NULL)
    gtk_string_list_splice (GTK_STRING_LIST (list), 0, n_listed, labels);
}

void
kl_drop_down_append (GtkWidget *drop_down, const char *label)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down))), label);
}

static void
finish_children (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_has_css_class (child, "paragraph"))
      make_paragraph (child, gtk_label_get_text (GTK_LABEL (child)));
    else if (gtk_widget_has_css_class (child, "wrapping"))
      wrap_label (child);
    else if (GTK_IS_MENU_BUTTON (child) ? gtk_menu_button_get_icon_name (GTK_MENU_BUTTON (child)) != NULL
                                        : gtk_widget_has_css_class (child, "image-button"))
      kl_widget_set_name (child, gtk_widget_get_tooltip_text (child));
    else if (GTK_IS_BOX (child) || ADW_IS_BIN (child) || GTK_IS_WINDOW (widget))
      finish_children (child);
}

void
kl_widget_init_template (gpointer widget)
{
  gtk_widget_init_template (widget);
  finish_children (widget);
}
