/* A lesson's parameters as the keys Scene.NAME of a group. They are set in order, as if typed in the panel.
 */
#pragma once

#include "lessons/lesson.h"
#include "workspace/deck/commas.h"

#define KL_SCENE_PREFIX "Scene"
/* With the value "off", one parameter does not fill in others. */
#define KL_PRESETS_KEY "Presets"

KlParams *kl_scene_entries_read (const KlKeyGroup *group, const KlLesson *lesson, KlComma comma,
                                 GError **error);
void kl_scene_entries_write (KlKeyGroup *group, const KlLesson *lesson, const KlParams *params);
/* "1.25 s", the same in every locale. */
char *kl_scene_entries_dup_amount (KlKind kind, double si);
