/* A scene written out as its parameters, as courses and exercises keep it: "scene = launch; v0 = 4 m/s". */
#pragma once

#include "workspace/lesson/lesson-state.h"

/* Sets one parameter by name as typing it in the panel would, so that a preset fills in others. */
gboolean kl_scene_set (const KlLesson *lesson, KlParams *params, const char *name, const char *text,
                       GError **error);
/* The lesson's opening example with each of @settings set in turn. */
KlParams *kl_scene_read (const KlLesson *lesson, const char *settings, GError **error);
/* Shows @params as one edit that can be undone, fitted, and paused at the start. */
gboolean kl_scene_show (KlLessonState *state, const KlParams *params, GError **error);
