#include "workspace/export/scene-request.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/lesson/scene-text.h"

#define MAX_STEPS 1e6

/* A bit for each parameter. */
typedef guint64 ParamSet;
#define ONLY(param) ((ParamSet) 1 << (param))
G_STATIC_ASSERT (KL_MAX_PARAMS <= 64);

typedef struct
{
  const KlLesson *lesson;
  KlParams *read; /* holds the values that are given */
  ParamSet given;
  int scene;
  ParamSet switched_on; /* so that a given value has something to act on */
  ParamSet neutral;
} Request;

static gboolean
is_number (const KlParam *param)
{
  return param->type == KL_PARAM_QUANTITY || param->type == KL_PARAM_COUNT || param->type == KL_PARAM_LIST;
}

static gboolean
is_given (const Request *request, int param)
{
  return param >= 0 && (request->given & ONLY (param));
}

static void
imply (Request *request, int param, double value)
{
  g_assert (param >= 0);
  kl_params_set (request->read, param, value);
  request->given |= ONLY (param);
}

/* What simulate makes of these, in the window's terms. */
static gboolean
add_implied (Request *request, GError **error)
{
  const double *value = request->read->value;
  int area = kl_params_find (request->read, "area"), diameter = kl_params_find (request->read, "diameter");
  int mu_s = kl_params_find (request->read, "mu_s"), mu_k = kl_params_find (request->read, "mu_k");

  if (is_given (request, area) && is_given (request, diameter))
    return kl_fail (error, KL_ERROR_RANGE, _ ("Give either area or diameter, not both."));
  if (is_given (request, area))
    {
      imply (request, diameter, sqrt (value[area] / G_PI_4));
      request->given &= ~ONLY (area);
    }
  if (is_given (request, mu_s) != is_given (request, mu_k)
      && !is_given (request, kl_params_find (request->read, "surfaces")))
    imply (request, is_given (request, mu_s) ? mu_k : mu_s, value[is_given (request, mu_s) ? mu_s : mu_k]);
  return TRUE;
}

static gboolean
read_settings (Request *request, const char *const *settings, GPtrArray *notes, GError **error)
{
  for (; *settings != NULL; settings++)
    {
      g_auto (GStrv) parts = g_strsplit (*settings, "=", 2);

      if (g_strv_length (parts) < 2)
        return kl_fail (
            error, KL_ERROR_SYNTAX,
            _ ("“%s” should be NAME=VALUE. Put quotes around a value with a space, as in \"v0=60 mph\"."),
            *settings);

      int param = kl_params_find (request->read, g_strstrip (parts[0]));
      if (param < 0)
        return kl_scene_set (request->lesson, request->read, parts[0], parts[1], error);
      if (is_given (request, param) ? !kl_fail (error, KL_ERROR_SYNTAX, _ ("This is given twice."))
                                    : !kl_params_read (request->read, param, parts[1], notes, error))
        return kl_blame (parts[0], error);
      request->given |= ONLY (param);
    }
  return add_implied (request, error);
}

static void
adjust (const Request *request, KlParams *params, int param)
{
  if (request->lesson->adjust != NULL)
    request->lesson->adjust (params, param);
}

static void
copy_given (const Request *request, KlParams *params, int param)
{
  if (params->table[param].type == KL_PARAM_LIST)
    kl_params_set_list (params, param, request->read->list, request->read->n_listed);
  else
    kl_params_set (params, param, request->read->value[param]);
  kl_params_set_text (params, param, request->read->text[param]);
}

/* Presets come first and numbers last, so that the order of the settings does not matter. */
static KlParams *
new_params (const Request *request)
{
  KlParams *params = kl_params_new_example (request->lesson->params, request->lesson->n_params);

  if (request->scene != kl_params_get_int (params, KL_SCENE_PARAM))
    {
      kl_params_set (params, KL_SCENE_PARAM, request->scene);
      adjust (request, params, KL_SCENE_PARAM);
    }
  for (int i = 0; i < params->n_params; i++)
    if ((request->neutral | request->switched_on) & ONLY (i))
      kl_params_set (params, i, request->neutral & ONLY (i) ? params->table[i].neutral : TRUE);
  for (int numbers = FALSE; numbers <= TRUE; numbers++)
    for (int i = KL_SCENE_PARAM + 1; i < params->n_params; i++)
      if (is_given (request, i) && is_number (&params->table[i]) == numbers)
        {
          copy_given (request, params, i);
          adjust (request, params, i);
        }
  for (int i = KL_SCENE_PARAM + 1; i < params->n_params; i++)
    if (is_given (request, i) && is_number (&params->table[i]))
      copy_given (request, params, i);
  return params;
}

/* The given values that the scene would ignore. A list may have no field and still be used. */
static ParamSet
find_idle (const Request *request)
{
  g_autoptr (KlParams) params = new_params (request);
  ParamSet idle = 0;

  for (int i = 0; i < params->n_params; i++)
    {
      const KlParam *row = &params->table[i];
      gboolean is_window_only = (row->flags & KL_PARAM_WINDOW_ONLY) != 0;

      if (is_given (request, i) && !kl_params_shows (params, i)
          && (row->type == KL_PARAM_LIST
                  ? !is_window_only
                  : is_window_only || row->type == KL_PARAM_TEXT || params->value[i] != row->neutral))
        idle |= ONLY (i);
    }
  return idle;
}

static void
keep_better (Request *request, const Request *other)
{
  if (__builtin_popcountll (find_idle (other)) < __builtin_popcountll (find_idle (request)))
    *request = *other;
}

/* The first scene, with the fewest switches, that uses as many of the given values as any does. */
static void
choose_scene (Request *request)
{
  const KlParam *table = request->lesson->params;
  Request other = *request;

  for (other.scene = 0;
       !is_given (request, KL_SCENE_PARAM) && table[KL_SCENE_PARAM].choices[other.scene].name != NULL;
       other.scene++)
    keep_better (request, &other);
  for (int i = 0; i < request->lesson->n_params; i++)
    if (table[i].type == KL_PARAM_SWITCH && !is_given (request, i))
      {
        other = *request;
        other.switched_on |= ONLY (i);
        keep_better (request, &other);
      }

  /* A lesson may bring up a scene by itself, which should then open as it usually does. */
  g_autoptr (KlParams) params = new_params (request);
  request->scene = kl_params_get_int (params, KL_SCENE_PARAM);
}

static gboolean
gives_simulated_number (const Request *request)
{
  for (int i = 0; request->lesson->simulate != NULL && i < request->lesson->n_params; i++)
    if (is_given (request, i) && is_number (&request->lesson->params[i])
        && !(request->lesson->params[i].flags & KL_PARAM_WINDOW_ONLY))
      return TRUE;
  return FALSE;
}

/* What a named choice brings into view keeps its example: "air=quadratic" needs a drag coefficient. */
static ParamSet
find_left_out (const Request *request)
{
  const KlParam *table = request->lesson->params;
  Request bare = *request, chosen = *request;
  ParamSet left_out = 0;

  bare.given = chosen.given = bare.switched_on = chosen.switched_on = 0;
  for (int i = 0; i < request->lesson->n_params; i++)
    chosen.given |= is_number (&table[i]) ? 0 : request->given & ONLY (i);

  g_autoptr (KlParams) before = new_params (&bare);
  g_autoptr (KlParams) after = new_params (&chosen);
  for (int i = 0; i < request->lesson->n_params; i++)
    if (!is_given (request, i) && !(table[i].flags & (KL_PARAM_WINDOW_ONLY | KL_PARAM_SIMULATE_ONLY))
        && table[i].type <= KL_PARAM_SWITCH && (kl_params_shows (before, i) || !kl_params_shows (after, i)))
      {
        double neutral = table[i].neutral;

        /* Zero is no value for a size or a stiffness, which are set on a scale of ratios. */
        if (kl_range_admit (table[i].range, &neutral, NULL)
            && (neutral != 0 || !(table[i].flags & KL_PARAM_LOG_SLIDER)))
          left_out |= ONLY (i);
      }
  return left_out;
}

static gboolean
makes_run (const Request *request)
{
  g_autoptr (KlParams) params = new_params (request);
  g_autoptr (KlRecording) recording = kl_recording_new (request->lesson, params, NULL);

  return recording != NULL && kl_recording_get_end (recording) > 0;
}

static void
choose_neutral (Request *request)
{
  ParamSet left_out = find_left_out (request);

  request->neutral = left_out;
  if (makes_run (request))
    return;

  /* Tables list what matters most first, so that is what keeps its example. */
  request->neutral = 0;
  for (int i = request->lesson->n_params - 1; i >= 0; i--)
    {
      request->neutral |= left_out & ONLY (i);
      if ((left_out & ONLY (i)) && !makes_run (request))
        request->neutral &= ~ONLY (i);
    }
}

static void
note_surprises (const Request *request, const KlParams *params, gboolean expects_neutral, GPtrArray *notes)
{
  ParamSet idle = find_idle (request);

  for (int i = 0; i < params->n_params; i++)
    {
      const KlParam *row = &params->table[i];
      g_autofree char *value = kl_params_dup_text (params, i, KL_UNITS_SI);

      if (idle & ONLY (i))
        g_ptr_array_add (notes, g_strdup_printf (_ ("“%s” plays no part in this scene."), row->name));
      else if (expects_neutral && !is_given (request, i) && is_number (row) && kl_params_shows (params, i)
               && !(row->flags & KL_PARAM_WINDOW_ONLY) && params->value[i] != row->neutral)
        g_ptr_array_add (notes,
                         g_strdup_printf (_ ("%s was left out, and is taken as %s."), row->name, value));
    }
}

/* A run whose length is a parameter is made long enough to hold the moment that is asked for. */
static void
lengthen (const Request *request, KlParams *params, double at)
{
  int duration = MAX (kl_params_find (params, "t"), kl_params_find (params, "duration"));

  if (duration != KL_NO_PARAM && !is_given (request, duration) && at > params->value[duration])
    kl_params_set (params, duration, at);
}

gboolean
kl_scene_request_go_to (KlLessonState *state, double at, GPtrArray *notes, GError **error)
{
  KlRecording *recording = state->player.recording;

  state->player.is_waiting = FALSE;
  if (isnan (at))
    {
      kl_recording_go_to_opening (recording, state->lesson);
      return TRUE;
    }
  if (!kl_recording_is_whole (recording) && at / kl_recording_get_motion (recording)->step > MAX_STEPS)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("A picture can be at most 10⁶ steps into its run. Choose an earlier time."));

  kl_recording_seek (recording, at);
  while (kl_recording_get_time (recording) < at && kl_recording_step (recording))
    continue;

  double after = kl_recording_get_time (recording);
  if (after > at * (1 + 1e-12) && kl_recording_step_back (recording))
    state->player.clock.owed =
        (at - kl_recording_get_time (recording)) / (after - kl_recording_get_time (recording));
  else if (after < at * (1 - 1e-12))
    {
      g_autofree char *end = kl_kind_format (KL_KIND_TIME, after, KL_NOTATION_DEFAULT);

      g_ptr_array_add (notes, g_strdup_printf (_ ("The run ends at %s, and is drawn there."), end));
    }
  return TRUE;
}

KlLessonState *
kl_scene_request_new_state (const KlLesson *lesson, const char *const *settings, double at, GPtrArray *notes,
                            GError **error)
{
  g_autoptr (KlParams) read = kl_params_new_example (lesson->params, lesson->n_params);
  Request request = { lesson, read };

  if (!read_settings (&request, settings, notes, error))
    return NULL;

  gboolean names_scene =
      is_given (&request, KL_SCENE_PARAM) && (lesson->params[KL_SCENE_PARAM].flags & KL_PARAM_WINDOW_ONLY);
  gboolean is_neutral = gives_simulated_number (&request) && !names_scene;
  request.scene = is_neutral && !is_given (&request, KL_SCENE_PARAM)
                      ? (int) lesson->params[KL_SCENE_PARAM].neutral
                      : kl_params_get_int (read, KL_SCENE_PARAM);
  choose_scene (&request);
  if (is_neutral)
    choose_neutral (&request);

  g_autoptr (KlParams) params = new_params (&request);
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
  lengthen (&request, params, at);
  if (!kl_scene_show (state, params, error))
    return NULL;
  note_surprises (&request, params, is_neutral, notes);
  return kl_scene_request_go_to (state, at, notes, error) ? g_steal_pointer (&state) : NULL;
}
