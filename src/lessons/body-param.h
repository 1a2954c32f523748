/* The `body` parameter, which names the figure that a lesson draws for what moves. */
#pragma once

#include <glib/gi18n-lib.h>

#include "draw/body-figure.h"
#include "lessons/params.h"

/* In the order of KlBodyFigure. */
extern const KlChoice kl_body_choices[];

/* A row of a lesson's table. Explore opens on the figure @opening. Further fields may follow it. */
#define KL_BODY_PARAM(opening, ...)                                                                          \
  {                                                                                                          \
    "body", NULL, N_ ("Body"), .example = (opening), .type = KL_PARAM_CHOICE, .flags = KL_PARAM_WINDOW_ONLY, \
                               .choices = kl_body_choices, __VA_ARGS__                                       \
  }

static inline KlBodyFigure
kl_params_get_body (const KlParams *params, int param)
{
  return (KlBodyFigure) kl_params_get_int (params, param);
}

/* The same for any lesson's scene. One with no such parameter has the marker, and keeps it. */
static inline KlBodyFigure
kl_scene_get_body (const KlParams *params)
{
  int param = kl_params_find (params, "body");

  return param != KL_NO_PARAM ? kl_params_get_body (params, param) : KL_BODY_MARKER;
}

static inline void
kl_scene_set_body (KlParams *params, KlBodyFigure body)
{
  int param = kl_params_find (params, "body");

  if (param != KL_NO_PARAM)
    kl_params_set (params, param, body);
}
