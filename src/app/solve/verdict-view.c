#include "app/solve/verdict-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

struct _KlVerdictView
{
  GtkBox parent_instance;

  GtkWidget *mark, *title, *message, *notes;
  gboolean is_laid_out;
};

G_DEFINE_FINAL_TYPE (KlVerdictView, kl_verdict_view, GTK_TYPE_BOX)

void
kl_verdict_view_show (KlVerdictView *self, const KlCheck *check, const char *aside)
{
  /* A sign as well as a colour, for those who cannot tell the colours apart. */
  static const char *const marks[] = { "✓", "≈", "✗" };

  gtk_widget_set_visible (GTK_WIDGET (self), check != NULL);
  if (check == NULL)
    return;

  g_autoptr (GString) notes = g_string_new (NULL);
  for (guint i = 0; i < check->notes->len; i++)
    g_string_append_printf (notes, "%s\n", (const char *) check->notes->pdata[i]);
  g_string_append (notes, aside != NULL ? aside : "");

  /* Translators: %s names a slip, such as "Sine and cosine swapped". */
  g_autofree char *name = g_strdup_printf (check->mistakes != 0 ? _ ("Not yet: %s") : "%s", check->title);
  g_autofree char *description = g_strjoin ("\n", check->message, g_strchomp (notes->str), NULL);
  for (KlVerdict verdict = KL_VERDICT_CORRECT; verdict <= KL_VERDICT_WRONG; verdict++)
    kl_widget_set_class (self, kl_verdict_get_name (verdict), verdict == check->verdict);
  gtk_label_set_text (GTK_LABEL (self->mark), marks[check->verdict]);
  kl_paragraph_set (self->title, check->title);
  kl_paragraph_set (self->message, check->message);
  kl_paragraph_set (self->notes, notes->str);
  kl_widget_set_name (self, name);
  kl_widget_set_description (self, description);
}

/* The panel can scroll to the verdict only after the frame that gives it its size. */
static gboolean
take_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KlVerdictView *self = KL_VERDICT_VIEW (widget);

  if (!self->is_laid_out)
    {
      self->is_laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

void
kl_verdict_view_announce (KlVerdictView *self)
{
  self->is_laid_out = FALSE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), take_focus, NULL, NULL);
}

/* A box passes the focus to its children, and these take none. */
static gboolean
kl_verdict_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
kl_verdict_view_class_init (KlVerdictViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->focus = kl_verdict_view_focus;
  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/solve/verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KlVerdictView, mark);
  gtk_widget_class_bind_template_child (widget_class, KlVerdictView, title);
  gtk_widget_class_bind_template_child (widget_class, KlVerdictView, message);
  gtk_widget_class_bind_template_child (widget_class, KlVerdictView, notes);
}

static void
kl_verdict_view_init (KlVerdictView *self)
{
  kl_widget_init_template (self);
}

GtkWidget *
kl_verdict_view_new (void)
{
  return g_object_new (KL_TYPE_VERDICT_VIEW, NULL);
}
