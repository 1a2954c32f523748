/* For each kind of work, at one size and at ten times that, prints the processor seconds that it takes and
 * the bytes of heap that its result holds. */
#include <malloc.h>

#include "cpu-time.h"
#include "lessons/registry.h"
#include "physics/sheet/sheet.h"
#include "workspace/deck/deck.h"
#include "workspace/lesson/scene-text.h"

#define N_TRIES 5

typedef struct
{
  const char *name;
  int size;
  gpointer (*make) (int size, GError **error);
  GDestroyNotify free;
} Work;

static KlRecording *
record_rope (int n_links, int n_steps, GError **error)
{
  const KlLesson *lesson = kl_lessons_find ("rope", NULL);
  g_autofree char *settings =
      g_strdup_printf ("scene = wire; angle = 60; damping = 0; loaded = yes; links = %d", n_links);
  g_autoptr (KlParams) params = kl_scene_read (lesson, settings, error);
  KlRecording *recording = params != NULL ? kl_recording_new (lesson, params, error) : NULL;

  for (int i = 0; recording != NULL && i < n_steps; i++)
    if (!kl_recording_step (recording))
      g_error ("The rope stopped at step %d.", i);
  return recording;
}

static gpointer
make_links (int size, GError **error)
{
  return record_rope (size, 480, error);
}

static gpointer
make_steps (int size, GError **error)
{
  return record_rope (20, size, error);
}

/* Every line uses the one before it, and every other line is solved. */
static gpointer
make_sheet (int size, GError **error)
{
  g_autoptr (GString) text = g_string_new ("speed0 = 1 m/s\n");

  for (int i = 1; i <= size / 2; i++)
    g_string_append_printf (text, "leg%d: kinematics v0 = speed%d; a = 1; t = 2 s\nspeed%d = leg%d.v\n", i,
                            i - 1, i, i);
  g_string_truncate (text, strrchr (text->str, 's') - text->str);

  KlSheet *sheet = kl_sheet_run (text->str, NULL, error);
  if (sheet != NULL && kl_sheet_get_line (sheet, size - 1)->kind != KL_SHEET_STAGE)
    g_error ("The sheet's last line was not solved.");
  return sheet;
}

static gpointer
make_undefined (int size, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < size; i++)
    g_string_append_printf (text, "%svalue%d = 2 * missing%d", i > 0 ? "\n" : "", i, i);
  return kl_sheet_run (text->str, NULL, error);
}

/* Each unknown follows from the one before it. */
static gpointer
make_unknowns (int size, GError **error)
{
  g_autoptr (GString) text = g_string_new ("x0 = ?\n3 * x0 = 3");

  for (int i = 1; i < size / 2; i++)
    g_string_append_printf (text, "\nx%d = ?\nx%d + 2 * x%d = 3", i, i - 1, i);

  KlSheet *sheet = kl_sheet_run (text->str, NULL, error);
  if (sheet != NULL && kl_sheet_get_line (sheet, size - 2)->kind != KL_SHEET_VALUE)
    g_error ("The sheet's last unknown was not found.");
  return sheet;
}

static gpointer
make_deck (int size, GError **error)
{
  g_autoptr (GString) text = g_string_new ("[" KL_DECK_GROUP "]\nVersion=1\n");

  for (int i = 1; i <= size; i++)
    g_string_append_printf (text, "[Slide %d]\nTitle=Shot %d\nLesson=projectile\nScene.angle=%d\n", i, i,
                            20 + i % 50);
  return kl_deck_new_from_text (text->str, error);
}

static double
get_heap_size (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd);
}

static void
report (const Work *work, int size)
{
  double least = INFINITY, held = 0;

  for (int i = 0; i < N_TRIES; i++)
    {
      g_autoptr (GError) error = NULL;
      double heap = get_heap_size (), started = kl_get_cpu_time ();
      gpointer result = work->make (size, &error);

      if (result == NULL)
        g_error ("%s: %s", work->name, error->message);
      least = fmin (least, kl_get_cpu_time () - started);
      held = get_heap_size () - heap;
      work->free (result);
    }
  g_print ("%s\t%d\t%g\t%g\n", work->name, size, least, held);
}

int
main (void)
{
  static const Work works[] = {
    { "links", 200, make_links, (GDestroyNotify) kl_recording_free },
    { "sheet lines", 1000, make_sheet, (GDestroyNotify) kl_sheet_unref },
    { "lines with undefined names", 1000, make_undefined, (GDestroyNotify) kl_sheet_unref },
    { "lines with unknowns", 1000, make_unknowns, (GDestroyNotify) kl_sheet_unref },
    { "slides", 50, make_deck, (GDestroyNotify) kl_deck_free },
    { "steps", 3000, make_steps, (GDestroyNotify) kl_recording_free },
  };

  for (const Work *work = works; work < works + G_N_ELEMENTS (works); work++)
    {
      report (work, work->size);
      report (work, 10 * work->size);
    }
  return 0;
}
