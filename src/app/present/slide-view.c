#include "app/present/slide-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

/* Those with no name are labels, which go by their text. */
static const char *const names[KL_N_DRAWN_PARTS] = {
  [KL_PART_GRAPH] = N_ ("Graph"),
  [KL_PART_PROMPT] = N_ ("Prompt"),
  [KL_PART_CHOICES] = N_ ("Choices"),
  [KL_PART_REASON] = N_ ("Reason"),
  [KL_PART_DIAGRAM] = N_ ("Free-body diagram"),
  [KL_PART_WORKING] = N_ ("Working"),
};

struct KlSlideView
{
  const KlWindowParts *window;
  GtkWidget *board; /* holds the areas */
  GtkWidget *areas[KL_N_DRAWN_PARTS];
  GtkWidget *givens;
  const KlReveal *reveal;
  KlBeatLayout layout;
  char status[64]; /* as it was last drawn */
};

static void
draw_part (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KlSlideView *self = data;
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init_sharing (&canvas, cr, kl_theme_get_current (TRUE), KL_NOTATION_DEFAULT,
                          kl_text_get_window_context ());
  for (KlBeatPart part = 0; part < KL_N_DRAWN_PARTS; part++)
    if (self->areas[part] == GTK_WIDGET (area))
      kl_draw_beat_part (&canvas, self->reveal, part, self->layout.of[part]);
}

KlSlideView *
kl_slide_view_new (const KlWindowParts *window, GtkWidget *above)
{
  KlSlideView *self = g_new (KlSlideView, 1);
  GtkWidget *screen = gtk_widget_get_parent (above);

  *self = (KlSlideView){ window, g_object_new (GTK_TYPE_FIXED, "can-target", FALSE, NULL) };
  for (KlBeatPart part = 0; part < KL_N_DRAWN_PARTS; part++)
    {
      GtkWidget *area = self->areas[part] =
          g_object_new (GTK_TYPE_DRAWING_AREA, "visible", FALSE, "accessible-role",
                        names[part] != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_LABEL, NULL);

      if (names[part] != NULL)
        kl_widget_set_name (area, _ (names[part]));
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_part, self, NULL);
      g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                               area, G_CONNECT_SWAPPED);
      gtk_fixed_put (GTK_FIXED (self->board), area, 0, 0);
    }
  gtk_overlay_add_overlay (GTK_OVERLAY (screen), self->board);
  gtk_widget_insert_before (self->board, screen, above);
  /* The layout counts from the left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (window->main_area), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (window->paned), GTK_TEXT_DIR_LTR);
  return self;
}

static void
place_scene (KlSlideView *self, gboolean is_shown, double top, double right, double bottom)
{
  g_object_set (self->window->paned, "visible", is_shown, "margin-top", (int) top, "margin-end", (int) right,
                "margin-bottom", (int) bottom, NULL);
}

void
kl_slide_view_remove (KlSlideView *self)
{
  kl_slide_view_set_givens (self, NULL);
  place_scene (self, TRUE, 0, 0, 0);
  gtk_widget_set_direction (GTK_WIDGET (self->window->main_area), GTK_TEXT_DIR_NONE);
  gtk_widget_set_direction (GTK_WIDGET (self->window->paned), GTK_TEXT_DIR_NONE);
  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (self->board)), self->board);
}

void
kl_slide_view_refresh (KlSlideView *self, KlBeatPart part)
{
  if (!kl_beat_layout_has (&self->layout, part))
    return;

  g_autofree char *text = kl_beat_part_dup_text (self->reveal, part);
  gboolean is_ticking = part == KL_PART_STATUS && self->reveal->state->player.is_playing;

  if (!is_ticking || !g_str_equal (text, self->status))
    gtk_widget_queue_draw (self->areas[part]);
  if (part == KL_PART_STATUS)
    g_strlcpy (self->status, text, sizeof self->status);
  /* A screen reader has the time from the scene, and not at every frame. */
  (names[part] != NULL ? kl_widget_set_description : kl_widget_set_name) (self->areas[part],
                                                                          is_ticking ? "" : text);
}

static gboolean
is_same_place (KlRect a, KlRect b)
{
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

gboolean
kl_slide_view_show (KlSlideView *self, const KlReveal *reveal, KlPoint room)
{
  KlBeatLayout before = self->layout;

  self->reveal = reveal;
  self->layout = kl_beat_layout_new (reveal, kl_text_get_window_context (), room);
  if (reveal->state != NULL)
    reveal->state->view.hides_plots = self->layout.hides_plots;
  for (KlBeatPart part = 0; part < KL_N_DRAWN_PARTS; part++)
    {
      KlRect rect = self->layout.of[part];

      gtk_widget_set_visible (self->areas[part], kl_beat_layout_has (&self->layout, part));
      gtk_widget_set_size_request (self->areas[part], (int) (rect.right - rect.left),
                                   (int) (rect.bottom - rect.top));
      gtk_fixed_move (GTK_FIXED (self->board), self->areas[part], rect.left, rect.top);
      kl_slide_view_refresh (self, part);
    }

  KlRect scene = self->layout.of[KL_PART_SCENE], givens = self->layout.of[KL_PART_GIVENS];
  place_scene (self, kl_beat_layout_has (&self->layout, KL_PART_SCENE), scene.top, room.x - scene.right,
               room.y - scene.bottom);
  if (self->givens != NULL)
    g_object_set (self->givens, "margin-top", (int) givens.top, "width-request", (int) givens.right, NULL);
  return !is_same_place (scene, before.of[KL_PART_SCENE])
         || !is_same_place (self->layout.of[KL_PART_GRAPH], before.of[KL_PART_GRAPH]);
}

void
kl_slide_view_set_givens (KlSlideView *self, GtkWidget *givens)
{
  if (self->givens != NULL)
    gtk_box_remove (self->window->main_area, self->givens);
  self->givens = givens;
  if (givens != NULL)
    gtk_box_prepend (self->window->main_area, givens);
}
