#include "draw/palette.h"

#include <math.h>

/* A little over 3:1, since a colour is rounded to 8 bits. */
#define LEAST_CONTRAST 3.1

static const guint32 colours[KL_N_INKS][KL_N_THEMES] = {
  [KL_INK_TEXT] = { 0x241f31, 0xf2f1f4, 0x000000, 0xffffff },
  [KL_INK_MUTED] = { 0x5e5c64, 0xb0afb6, 0x3d3b43, 0xd0cfd6 },
  [KL_INK_GRID] = { 0x8794a6, 0x8794a6, 0x454f5e, 0xaab6c6 },
  [KL_INK_PAPER] = { 0xffffff, 0x1e1e1e, 0xffffff, 0x000000 },
  [KL_INK_SKY] = { 0xd7e8fa, 0x151c2b, 0xeaf3fd, 0x080d18 },
  [KL_INK_HAZE] = { 0xf7fbff, 0x232c3c, 0xffffff, 0x101724 },
  [KL_INK_GROUND] = { 0xdfe9d4, 0x253023, 0xebf3e2, 0x111a10 },
  [KL_INK_GROUND_EDGE] = { 0x4e7a3f, 0x6f9c5f, 0x2d5420, 0x8fc07d },
  [KL_INK_SOLID] = { 0xb8b2aa, 0x63605c, 0xaaa49c, 0x575450 },
  [KL_INK_BODY] = { 0x3d3846, 0xdeddda, 0x241f31, 0xdeddda },
  [KL_INK_ALERT] = { 0xc01c28, 0xff7b72, 0x9e0b18, 0xff8f87 },
  [KL_INK_ASKED] = { 0x9a4a00, 0xffb066, 0x703400, 0xffb066 },
  [KL_INK_POSITION] = { 0x1a66ca, 0x78aeed, 0x0046ad, 0x85b8f5 },
  [KL_INK_VELOCITY] = { 0x167a48, 0x57d68d, 0x005a2c, 0x57d68d },
  [KL_INK_ACCELERATION] = { 0xb8256b, 0xf786b8, 0x980052, 0xf786b8 },
  [KL_INK_WEIGHT] = { 0x813d9c, 0xd398f0, 0x6f209a, 0xd398f0 },
  [KL_INK_NORMAL] = { 0x0b7285, 0x5ccfe0, 0x005566, 0x5ccfe0 },
  [KL_INK_FRICTION] = { 0xc01c28, 0xff7b72, 0x9e0b18, 0xff8f87 },
  [KL_INK_TENSION] = { 0x8f6200, 0xf0c552, 0x584a00, 0xf0c552 },
  [KL_INK_APPLIED] = { 0x4b49c4, 0xa7a6ff, 0x3a36c0, 0xa7a6ff },
  [KL_INK_KINETIC] = { 0xb84300, 0xffa55c, 0x8a3300, 0xffa55c },
  [KL_INK_POTENTIAL] = { 0x813d9c, 0xd398f0, 0x6f209a, 0xd398f0 },
  [KL_INK_ELASTIC] = { 0x8f6200, 0xf0c552, 0x584a00, 0xf0c552 },
  [KL_INK_LOST] = { 0xc01c28, 0xff7b72, 0x9e0b18, 0xff8f87 },
  [KL_INK_SERIES_1] = { 0xb84300, 0xffa55c, 0x8a3300, 0xffa55c },
  [KL_INK_SERIES_2] = { 0x1a66ca, 0x78aeed, 0x0046ad, 0x85b8f5 },
  [KL_INK_SERIES_3] = { 0x813d9c, 0xd398f0, 0x6f209a, 0xd398f0 },
  [KL_INK_SERIES_4] = { 0x8f6200, 0xf0c552, 0x584a00, 0xf0c552 },
  [KL_INK_SERIES_5] = { 0x167a48, 0x57d68d, 0x005a2c, 0x57d68d },
  [KL_INK_SERIES_6] = { 0xb8256b, 0xf786b8, 0x980052, 0xf786b8 },
};

/* From KL_INK_SKY to KL_INK_GROUND_EDGE. An airless sky is black, but dark inks must show on a light theme.
 */
static const guint32 landscapes[KL_N_LANDSCAPES][4][KL_N_THEMES] = {
  [KL_LANDSCAPE_MOON] = { { 0xe4e4ec, 0x0e0e13, 0xf2f2f6, 0x000000 },
                          { 0xfafafc, 0x1c1c23, 0xffffff, 0x0c0c10 },
                          { 0xe3e2df, 0x2d2d30, 0xf1f0ee, 0x171719 },
                          { 0x6f6e6b, 0x96959a, 0x4a4947, 0xb5b4b9 } },
  [KL_LANDSCAPE_MARS] = { { 0xf5e4d3, 0x241a18, 0xfbf1e7, 0x140c0a },
                          { 0xfefaf5, 0x302420, 0xffffff, 0x1c1310 },
                          { 0xf3dccb, 0x3a271f, 0xfceee4, 0x22140e },
                          { 0xa2502a, 0xc57c56, 0x7a3212, 0xe5a27e } },
  [KL_LANDSCAPE_BARE] = { { 0xe2e7ee, 0x181b22, 0xf0f3f7, 0x0a0c11 },
                          { 0xfafbfd, 0x262a32, 0xffffff, 0x13161c },
                          { 0xe8e3d9, 0x302d28, 0xf4f0e9, 0x1a1814 },
                          { 0x776c59, 0x9f9480, 0x51483a, 0xbfb4a0 } },
};

KlTheme
kl_theme_choose (gboolean is_dark, gboolean is_stark)
{
  if (is_stark)
    return is_dark ? KL_THEME_PROJECTOR_DARK : KL_THEME_PROJECTOR;
  return is_dark ? KL_THEME_DARK : KL_THEME_LIGHT;
}

gboolean
kl_theme_is_stark (KlTheme theme)
{
  return theme == KL_THEME_PROJECTOR || theme == KL_THEME_PROJECTOR_DARK;
}

gboolean
kl_theme_is_dark (KlTheme theme)
{
  return theme == KL_THEME_DARK || theme == KL_THEME_PROJECTOR_DARK;
}

KlColour
kl_colour_from_rgb (guint32 rgb)
{
  return (KlColour){ (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

KlColour
kl_ink_get_colour (KlInk ink, KlTheme theme)
{
  return kl_colour_from_rgb (colours[ink][theme]);
}

KlColour
kl_ink_get_colour_in (KlInk ink, KlTheme theme, KlLandscape landscape)
{
  if (landscape == KL_LANDSCAPE_EARTH || ink < KL_INK_SKY || ink > KL_INK_GROUND_EDGE)
    return kl_ink_get_colour (ink, theme);
  return kl_colour_from_rgb (landscapes[landscape][ink - KL_INK_SKY][theme]);
}

KlColour
kl_colour_mix (KlColour from, KlColour to, double amount)
{
  return (KlColour){ from.red + (to.red - from.red) * amount, from.green + (to.green - from.green) * amount,
                     from.blue + (to.blue - from.blue) * amount };
}

static double
linearise (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* The relative luminance of WCAG 2, with its allowance for flare. A contrast is the ratio of two of these. */
static double
get_brightness (KlColour colour)
{
  return 0.05 + 0.2126 * linearise (colour.red) + 0.7152 * linearise (colour.green)
         + 0.0722 * linearise (colour.blue);
}

double
kl_ink_get_faintest_opacity (KlInk ink, KlTheme theme, KlLandscape landscape)
{
  KlColour colour = kl_ink_get_colour_in (ink, theme, landscape);
  double opacity = 0;

  for (KlInk backdrop = KL_INK_PAPER; backdrop <= KL_INK_GROUND; backdrop++)
    {
      KlColour under = kl_ink_get_colour_in (backdrop, theme, landscape);
      double brightness = get_brightness (under), enough = 1;

      for (int halving = 1; halving <= 7; halving++)
        {
          double fainter = enough - ldexp (1, -halving);
          double ratio = get_brightness (kl_colour_mix (under, colour, fainter)) / brightness;

          if (MAX (ratio, 1 / ratio) >= LEAST_CONTRAST)
            enough = fainter;
        }
      opacity = MAX (opacity, enough);
    }
  return opacity;
}
