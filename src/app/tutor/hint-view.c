#include "app/tutor/hint-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/formula-view.h"
#include "app/widgets/widgets.h"

struct _KlHintView
{
  GtkBox parent_instance;

  GtkWidget *title, *text, *formula;
  char *own_title, *own_text, *speech;
};

G_DEFINE_FINAL_TYPE (KlHintView, kl_hint_view, GTK_TYPE_BOX)

void
kl_hint_view_set_own (KlHintView *self, const char *title, const char *text)
{
  g_free (self->own_title);
  g_free (self->own_text);
  self->own_title = g_strdup (title);
  self->own_text = g_strdup (text);
}

void
kl_hint_view_show (KlHintView *self, const KlLearnerWorking *working)
{
  static const char *const titles[] = {
    [KL_HINT_PRINCIPLE] = N_ ("Hint 1 of 3: the principle"),
    [KL_HINT_EQUATION] = N_ ("Hint 2 of 3: the equation"),
    [KL_HINT_STEP] = N_ ("Hint 3 of 3: the step"),
  };
  const KlHint *hint = self->own_text == NULL ? working->hint : NULL;
  const char *title = hint != NULL ? _ (titles[working->level]) : self->own_title;
  const char *text = hint != NULL ? hint->text : self->own_text;
  const KlMath *math = hint != NULL ? hint->math : NULL;
  g_autofree char *formula = math != NULL ? kl_math_to_text (math) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL && !kl_learner_working_is_done (working));
  kl_paragraph_set (self->title, title);
  kl_paragraph_set_with_symbols (self->text, text);
  gtk_widget_set_visible (self->formula, math != NULL);
  if (math != NULL)
    kl_formula_view_take (KL_FORMULA_VIEW (self->formula), kl_math_copy (math));
  g_free (self->speech);
  self->speech = g_strjoin ("\n", title != NULL ? title : "", text, formula, NULL);
}

const char *
kl_hint_view_get_speech (KlHintView *self)
{
  return self->speech;
}

static void
kl_hint_view_finalize (GObject *object)
{
  kl_hint_view_set_own (KL_HINT_VIEW (object), NULL, NULL);
  g_free (KL_HINT_VIEW (object)->speech);
  G_OBJECT_CLASS (kl_hint_view_parent_class)->finalize (object);
}

static void
kl_hint_view_class_init (KlHintViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (KL_TYPE_FORMULA_VIEW);
  G_OBJECT_CLASS (class)->finalize = kl_hint_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/tutor/hint-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KlHintView, title);
  gtk_widget_class_bind_template_child (widget_class, KlHintView, text);
  gtk_widget_class_bind_template_child (widget_class, KlHintView, formula);
}

static void
kl_hint_view_init (KlHintView *self)
{
  kl_widget_init_template (self);
}
