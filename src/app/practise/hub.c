#include "app/practise/hub.h"

#include "workspace/practise/library.h"

#define DATA_KEY "kl-practise-hub"

struct _KlPractiseHub
{
  GObject parent_instance;

  GPtrArray *templates;
  KlExercise *waiting;
};

G_DEFINE_FINAL_TYPE (KlPractiseHub, kl_practise_hub, G_TYPE_OBJECT)

static void
kl_practise_hub_finalize (GObject *object)
{
  KlPractiseHub *self = KL_PRACTISE_HUB (object);

  g_ptr_array_unref (self->templates);
  g_clear_pointer (&self->waiting, kl_exercise_free);
  G_OBJECT_CLASS (kl_practise_hub_parent_class)->finalize (object);
}

static void
kl_practise_hub_class_init (KlPractiseHubClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_practise_hub_finalize;
  g_signal_new ("changed", KL_TYPE_PRACTISE_HUB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_practise_hub_init (KlPractiseHub *self)
{
  self->templates = kl_template_array_new ();
}

KlPractiseHub *
kl_practise_hub_get (KlWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), DATA_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (window), DATA_KEY, g_object_new (KL_TYPE_PRACTISE_HUB, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (window), DATA_KEY);
}

const GPtrArray *
kl_practise_hub_get_templates (KlPractiseHub *self)
{
  return self->templates;
}

KlExercise *
kl_practise_hub_take_exercise (KlPractiseHub *self, const KlLesson *lesson)
{
  return self->waiting != NULL && self->waiting->template->lesson == lesson ? g_steal_pointer (&self->waiting)
                                                                            : NULL;
}

void
kl_practise_set_templates (KlWindow *window, const GPtrArray *templates)
{
  KlPractiseHub *self = kl_practise_hub_get (window);

  g_ptr_array_set_size (self->templates, 0);
  for (guint i = 0; templates != NULL && i < templates->len; i++)
    g_ptr_array_add (self->templates, kl_template_ref (templates->pdata[i]));
  g_signal_emit_by_name (self, "changed");
}

void
kl_practise_open (KlWindow *window, KlExercise *exercise)
{
  KlPractiseHub *self = kl_practise_hub_get (window);

  g_clear_pointer (&self->waiting, kl_exercise_free);
  self->waiting = exercise;
  kl_lesson_page_show_mode (kl_window_show_lesson (window, exercise->template->lesson), "practise");
  g_signal_emit_by_name (self, "changed");
}

gboolean
kl_practise_open_code (KlWindow *window, const char *code, GError **error)
{
  KlExercise *exercise = kl_library_open_code (code, kl_practise_hub_get (window)->templates, error);

  if (exercise != NULL)
    kl_practise_open (window, exercise);
  return exercise != NULL;
}
