/* A lesson's parameters as the keys Scene.NAME of a group. They are set in order, as if typed in the panel.
 */
#pragma once

#include "lessons/lesson.h"
#include "workspace/deck/commas.h"

#define KL_SCENE_PREFIX "Scene"
#define KL_PRESETS_KEY "Presets"

typedef struct
{
  const char *prefix;
  const char *presets; /* with the value "off", one parameter does not fill in others */
} KlSceneKeys;

#define KL_SCENE_KEYS ((KlSceneKeys){ KL_SCENE_PREFIX, KL_PRESETS_KEY })
#define KL_PINNED_KEYS ((KlSceneKeys){ "Pinned", "Pinned." KL_PRESETS_KEY })

KlParams *kl_scene_entries_read (const KlKeyGroup *group, KlSceneKeys keys, const KlLesson *lesson,
                                 KlComma comma, GError **error);
void kl_scene_entries_write (KlKeyGroup *group, KlSceneKeys keys, const KlLesson *lesson,
                             const KlParams *params);

/* Single values. What is written, such as "1.25 s", is the same in every locale. */
gboolean kl_scene_entries_read_amount (const char *text, KlKind kind, double least, double most, double *si,
                                       GError **error);
gboolean kl_scene_entries_read_points (const char *text, KlPoint *points, guint n_points, GError **error);
char *kl_scene_entries_dup_points (const KlPoint *points, int n_points);
gboolean kl_scene_entries_read_zoom (const char *text, double *doublings, GError **error);
char *kl_scene_entries_dup_zoom (double doublings);
/* "end" is INFINITY. */
gboolean kl_scene_entries_read_time (const char *text, double *time, GError **error);
char *kl_scene_entries_dup_time (double time);
