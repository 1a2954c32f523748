#include "app/lesson/card-slot.h"

#define MARGIN 12
/* What a scene needs beside a card, or else below it. */
#define ROOM_BESIDE 230
#define ROOM_BELOW 262
#define MOST_SHARE_BELOW 0.4

struct _KlCardSlot
{
  GtkWidget parent_instance;

  KlLessonController *controller; /* the page's, like the next two */
  GtkWidget *scene, *tools;
  GtkWidget *card;
};

G_DEFINE_FINAL_TYPE (KlCardSlot, kl_card_slot, GTK_TYPE_WIDGET)

static void
follow_card (KlCardSlot *self)
{
  GtkWidget *card = kl_lesson_controller_get_card (self->controller);

  if (card == self->card)
    return;
  g_clear_pointer (&self->card, gtk_widget_unparent);
  self->card = card;
  if (card != NULL)
    gtk_widget_set_parent (card, GTK_WIDGET (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static int
fit_card (KlCardSlot *self, GtkOrientation orientation, int for_size, int room)
{
  int least, natural;

  gtk_widget_measure (self->card, orientation, for_size, &least, &natural, NULL, NULL);
  return MAX (least, gtk_widget_compute_expand (self->card, orientation) ? room : MIN (natural, room));
}

/* A card that would reach the tools goes below them, and one that cannot fit is drawn smaller. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KlCardSlot *self = KL_CARD_SLOT (widget);
  graphene_rect_t tools;

  gtk_widget_queue_draw (self->scene);
  if (self->card == NULL || !gtk_widget_should_layout (self->card))
    return;

  int room_across = MAX (width - 2 * MARGIN, 1);
  int across = fit_card (self, GTK_ORIENTATION_HORIZONTAL, -1, room_across), top = MARGIN;
  if (gtk_widget_get_visible (self->tools) && gtk_widget_compute_bounds (self->tools, self->scene, &tools)
      && tools.size.width > 0 && tools.origin.x < (float) (MARGIN + across))
    top = MAX (top, (int) (tools.origin.y + tools.size.height));

  int room_down = MAX (height - top - MARGIN, 1);
  int below = MIN (ROOM_BELOW, (int) (MOST_SHARE_BELOW * height));
  int down = fit_card (self, GTK_ORIENTATION_VERTICAL, across,
                       room_down - (room_across - across < ROOM_BESIDE ? below : 0));
  float scale = MIN (1, MIN ((float) room_across / (float) across, (float) room_down / (float) down));
  GskTransform *place = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (MARGIN, (float) top));
  gtk_widget_allocate (self->card, across, down, -1, gsk_transform_scale (place, scale, scale));
}

static gboolean
contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
kl_card_slot_dispose (GObject *object)
{
  KlCardSlot *self = KL_CARD_SLOT (object);

  g_clear_pointer (&self->card, gtk_widget_unparent);
  G_OBJECT_CLASS (kl_card_slot_parent_class)->dispose (object);
}

static void
kl_card_slot_class_init (KlCardSlotClass *class)
{
  G_OBJECT_CLASS (class)->dispose = kl_card_slot_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = allocate;
  GTK_WIDGET_CLASS (class)->contains = contains;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "cardslot");
}

static void
kl_card_slot_init (KlCardSlot *self)
{
  /* Whether a card expands is no concern of the page's. */
  g_object_set (self, "hexpand", FALSE, "vexpand", FALSE, NULL);
}

GtkWidget *
kl_card_slot_new (KlLessonController *controller, GtkWidget *scene, GtkWidget *tools)
{
  KlCardSlot *self = g_object_new (KL_TYPE_CARD_SLOT, NULL);

  self->controller = controller;
  self->scene = scene;
  self->tools = tools;
  kl_lesson_controller_follow (controller, "card-changed", G_CALLBACK (follow_card), self);
  follow_card (self);
  return GTK_WIDGET (self);
}
