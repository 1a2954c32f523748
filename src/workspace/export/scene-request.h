/* A whole scene from a few parameters, as `kinelab-cli render` takes them. */
#pragma once

#include "workspace/lesson/lesson-state.h"

/* @settings are "NAME=VALUE", ending with NULL. Where they give a number that simulate takes and name no
 * scene, those left out are neutral wherever that makes a run; otherwise they are the example's. The run is
 * paused at @at seconds, or with NAN where the window would open. */
KlLessonState *kl_scene_request_new_state (const KlLesson *lesson, const char *const *settings, double at,
                                           GPtrArray *notes, GError **error);
/* Moves a run from its start to @at, as above. */
gboolean kl_scene_request_go_to (KlLessonState *state, double at, GPtrArray *notes, GError **error);
