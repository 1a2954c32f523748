#include "workspace/lesson/scene-text.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

gboolean
kl_scene_set (const KlLesson *lesson, KlParams *params, const char *name, const char *text, GError **error)
{
  int param = kl_params_find (params, name);

  if (param == KL_NO_PARAM)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%s” is not a parameter of %s. “kinelab-cli list %s” shows them."), name, lesson->id,
                    lesson->id);
  if (!kl_params_read (params, param, text, NULL, error))
    return kl_blame (name, error);
  if (lesson->adjust != NULL)
    lesson->adjust (params, param);
  return TRUE;
}

KlParams *
kl_scene_read (const KlLesson *lesson, const char *settings, GError **error)
{
  g_autoptr (KlParams) params = kl_params_new_example (lesson->params, lesson->n_params);
  g_auto (GStrv) each = g_strsplit (settings, ";", -1);

  for (char **setting = each; *setting != NULL; setting++)
    {
      g_auto (GStrv) parts = g_strsplit (g_strstrip (*setting), "=", 2);

      if (parts[0] == NULL)
        continue;
      if (parts[1] == NULL)
        return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("“%s” is not of the form NAME=VALUE."), parts[0]);
      if (!kl_scene_set (lesson, params, g_strstrip (parts[0]), g_strstrip (parts[1]), error))
        return NULL;
    }
  return g_steal_pointer (&params);
}

gboolean
kl_scene_show (KlLessonState *state, const KlParams *params, GError **error)
{
  if (!kl_lesson_state_edit (state, params, KL_EDIT_ALONE, error))
    return FALSE;
  state->view.zoom = 0;
  state->view.pan = kl_point (0, 0);
  state->view.graphs = (KlGraphChoice){ 0 };
  kl_player_rewind (&state->player);
  return TRUE;
}
