#include "workspace/present/screen.h"

#include "draw/text.h"

/* The small font is then a little over 1/40 of the height. */
#define HEIGHT (39.2 * KL_SMALL_TEXT)
/* A screen on its side is scaled by its width instead. */
#define LEAST_WIDTH 600

double
kl_screen_get_scale (KlPoint size)
{
  return MAX (MIN (size.y / HEIGHT, size.x / LEAST_WIDTH), 1);
}
