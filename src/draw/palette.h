/* Colours by meaning. A quantity has one colour everywhere. */
#pragma once

#include <glib.h>

typedef enum
{
  KL_INK_TEXT,
  KL_INK_MUTED,
  KL_INK_GRID,
  KL_INK_PAPER,
  KL_INK_SKY,
  KL_INK_HAZE,
  KL_INK_GROUND,
  KL_INK_GROUND_EDGE,
  KL_INK_SOLID,
  KL_INK_BODY,
  KL_INK_ALERT,
  KL_INK_ASKED, /* the unknown in a problem's figure */

  KL_INK_POSITION,
  KL_INK_VELOCITY,
  KL_INK_ACCELERATION,
  KL_INK_WEIGHT,
  KL_INK_NORMAL,
  KL_INK_FRICTION,
  KL_INK_TENSION,
  KL_INK_APPLIED,
  KL_INK_KINETIC,
  KL_INK_POTENTIAL,
  KL_INK_ELASTIC,
  KL_INK_LOST,

  /* For things compared side by side, such as methods. */
  KL_INK_SERIES_1,
  KL_INK_SERIES_2,
  KL_INK_SERIES_3,
  KL_INK_SERIES_4,
  KL_INK_SERIES_5,
  KL_INK_SERIES_6,
  KL_N_INKS,
} KlInk;

typedef enum
{
  KL_THEME_LIGHT,
  KL_THEME_DARK,
  /* The stark themes, for a projector and for high contrast: text at 7:1 and traces at 3:1. */
  KL_THEME_PROJECTOR,
  KL_THEME_PROJECTOR_DARK,
  KL_N_THEMES
} KlTheme;

/* What the sky and the ground look like. */
typedef enum
{
  KL_LANDSCAPE_EARTH,
  KL_LANDSCAPE_MOON,
  KL_LANDSCAPE_MARS,
  KL_LANDSCAPE_BARE, /* any other world */
  KL_N_LANDSCAPES
} KlLandscape;

typedef struct
{
  double red, green, blue;
} KlColour;

/* The least opacity at which any ink of a stark theme still has a contrast of 3:1. */
#define KL_STARK_OPACITY 0.66

KlTheme kl_theme_choose (gboolean is_dark, gboolean is_stark);
gboolean kl_theme_is_stark (KlTheme theme);
gboolean kl_theme_is_dark (KlTheme theme);
KlColour kl_ink_get_colour (KlInk ink, KlTheme theme);
/* The same, with the sky, haze, ground and ground's edge of @landscape. */
KlColour kl_ink_get_colour_in (KlInk ink, KlTheme theme, KlLandscape landscape);
/* The least at which @ink has a contrast of 3:1 on the paper, the sky and the ground. */
double kl_ink_get_faintest_opacity (KlInk ink, KlTheme theme, KlLandscape landscape);
KlColour kl_colour_from_rgb (guint32 rgb);
KlColour kl_colour_mix (KlColour from, KlColour to, double amount);
