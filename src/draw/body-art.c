/* Every figure is flat colour with a darker edge. Outlines are written as in SVG, with M, L, C and Z. */
#include "draw/body-art.h"

#include "draw/paint.h"

#define FOOT 6.5

typedef enum
{
  MAIN,
  SHADE, /* the main colour, on the far side or underneath */
  EDGE,  /* the main colour's outline */
  WHITE,
  GLASS,
  METAL,
  DARK,
  FAR_DARK,
  SKIN,
  FAR_SKIN,
  LAMP,
  RED,
  INTERIOR,
  N_PAINTS
} Paint;

static const KlColour black = { 0.05, 0.04, 0.08 };

static KlColour
get_colour (const KlBodyBrush *brush, Paint paint)
{
  /* On a light ground, and on a dark one. */
  static const guint32 fixed[N_PAINTS][2] = {
    [WHITE] = { 0xfafafa, 0xdfe1e6 },    [GLASS] = { 0xcfe6f7, 0xb4d2ea },
    [METAL] = { 0xb4b9c2, 0xaab0ba },    [DARK] = { 0x3b3f4a, 0x7d8494 },
    [FAR_DARK] = { 0x6b7180, 0x5b6170 }, [SKIN] = { 0xd9a578, 0xd9a578 },
    [FAR_SKIN] = { 0xb98558, 0xab7c54 }, [LAMP] = { 0xffe08a, 0xffe08a },
    [RED] = { 0xd93a3a, 0xe85555 },      [INTERIOR] = { 0xf3f1ec, 0x30343d },
  };

  if (paint <= EDGE)
    return kl_colour_mix (brush->main, black, paint == MAIN ? 0 : paint == SHADE ? 0.2 : 0.45);
  return kl_colour_from_rgb (fixed[paint][kl_theme_is_dark (brush->theme)]);
}

static void
set_colour (const KlBodyBrush *brush, KlColour colour)
{
  cairo_set_source_rgba (brush->cr, colour.red, colour.green, colour.blue, brush->opacity);
}

static void
trace (const KlBodyBrush *brush, const char *outline)
{
  while (*outline != '\0')
    {
      char step = *outline++;
      double v[6] = { 0 };

      for (int i = 0; i < (step == 'C' ? 6 : step == 'M' || step == 'L' ? 2 : 0); i++)
        {
          char *end;

          v[i] = g_ascii_strtod (outline, &end);
          outline = end;
        }
      if (step == 'M')
        cairo_move_to (brush->cr, v[0], v[1]);
      else if (step == 'L')
        cairo_line_to (brush->cr, v[0], v[1]);
      else if (step == 'C')
        cairo_curve_to (brush->cr, v[0], v[1], v[2], v[3], v[4], v[5]);
      else if (step == 'Z')
        cairo_close_path (brush->cr);
    }
}

static void
trace_disc (const KlBodyBrush *brush, KlPoint centre, double radius)
{
  cairo_new_sub_path (brush->cr);
  cairo_arc (brush->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
trace_segment (const KlBodyBrush *brush, KlPoint from, KlPoint to)
{
  cairo_move_to (brush->cr, from.x, from.y);
  cairo_line_to (brush->cr, to.x, to.y);
}

/* These three use up what has been traced. */
static void
fill (const KlBodyBrush *brush, Paint paint)
{
  set_colour (brush, get_colour (brush, paint));
  kl_paint_fill (brush->cr);
}

static void
stroke (const KlBodyBrush *brush, Paint paint, double width)
{
  set_colour (brush, get_colour (brush, paint));
  cairo_set_line_width (brush->cr, MAX (width, 0.8 * brush->outline));
  kl_paint_stroke (brush->cr);
}

static void
fill_edged (const KlBodyBrush *brush, Paint paint)
{
  KlColour colour = get_colour (brush, paint);

  set_colour (brush, colour);
  kl_paint_fill_preserve (brush->cr);
  set_colour (brush, kl_colour_mix (colour, black, paint == WHITE ? 0.58 : 0.45));
  cairo_set_line_width (brush->cr, brush->outline);
  kl_paint_stroke (brush->cr);
}

static void
draw_part (const KlBodyBrush *brush, Paint paint, const char *outline)
{
  trace (brush, outline);
  fill_edged (brush, paint);
}

static void
draw_patch (const KlBodyBrush *brush, Paint paint, const char *outline)
{
  trace (brush, outline);
  fill (brush, paint);
}

static void
draw_strut (const KlBodyBrush *brush, Paint paint, double width, const char *line)
{
  trace (brush, line);
  stroke (brush, paint, width);
}

static KlPoint
step_from (KlPoint from, double angle, double length)
{
  return kl_point_move (from, kl_point (cos (angle), sin (angle)), length);
}

static void
draw_spokes (const KlBodyBrush *brush, KlPoint hub, double length, int count, Paint paint, double width)
{
  /* A wheel stands on the base, so its radius is the height of its hub. */
  for (int i = 0; i < count && !brush->is_small; i++)
    trace_segment (brush, hub, step_from (hub, 2 * G_PI * i / count - brush->travelled / hub.y, length));
  stroke (brush, paint, width);
}

static void
draw_wheel (const KlBodyBrush *brush, double x, double radius)
{
  trace_disc (brush, kl_point (x, radius), radius);
  fill (brush, DARK);
  trace_disc (brush, kl_point (x, radius), 0.56 * radius);
  fill (brush, radius > 6 ? WHITE : METAL);
  if (radius > 6)
    draw_spokes (brush, kl_point (x, radius), 0.56 * radius, 5, DARK, 0.12 * radius);
}

static void
draw_windows (const KlBodyBrush *brush, KlPoint first, KlPoint size, double pitch, int count, Paint paint)
{
  for (int i = 0; i < count; i++)
    cairo_rectangle (brush->cr, first.x + i * pitch, first.y, size.x, size.y);
  fill (brush, paint);
}

static void
draw_marker (const KlBodyBrush *brush)
{
  trace_disc (brush, kl_point (0, 50), 50 - brush->outline / 2);
  fill_edged (brush, MAIN);
  trace_disc (brush, kl_point (0, 50), 13);
  fill (brush, EDGE);
}

static void
draw_ball (const KlBodyBrush *brush)
{
  trace_disc (brush, kl_point (0, 50), 50 - brush->outline / 2);
  fill_edged (brush, MAIN);
  cairo_translate (brush->cr, 0, 50);
  cairo_rotate (brush->cr, -0.5 - brush->travelled / 50);
  draw_strut (brush, WHITE, 5, "M-31 31 C-11 15 -11 -15 -31 -31 M31 31 C11 15 11 -15 31 -31");
}

static void
draw_car (const KlBodyBrush *brush)
{
  draw_part (brush, MAIN,
             "M-47 6 C-50 7 -50 16 -48 21 L-39 24 C-31 33 -25 36 -10 36 C5 36 11 33 22 24 "
             "C35 22.5 46 20.5 48.5 16 C50 12 50 6 47 6 Z");
  draw_patch (brush, GLASS,
              "M-32 24 C-26 30.5 -21 33 -10.5 33 L-10.5 24 Z M-7.5 24 L-7.5 33 C3 33 8 30.5 16 24 Z");
  draw_patch (brush, LAMP, "M41 19.3 C45 18.4 47 17 47.8 14.5 L42 15.3 Z");
  draw_patch (brush, RED, "M-47.6 20 L-43 20.5 L-44 16 L-48.6 16 Z");
  if (!brush->is_small)
    draw_strut (brush, SHADE, 0.9, "M-9 22 L-9 9 M17 22 L17 9 M-5 20 L-1 20 M-26 20 L-22 20");
  draw_patch (brush, EDGE, "M-40.5 6 C-42 23.5 -18 23.5 -19.5 6 Z M20.5 6 C19 23.5 43 23.5 41.5 6 Z");
  draw_wheel (brush, -30, 8.5);
  draw_wheel (brush, 31, 8.5);
}

static void
draw_train (const KlBodyBrush *brush)
{
  static const double axles[] = { -57, -44, 33, 46 };

  draw_strut (brush, DARK, 1.2, "M-46 34 L-37 37.5 L-44 41 M-49 41.3 L-39 41.3");
  draw_patch (brush, DARK,
              "M-64 9 L-62 4 L-39 4 L-37 9 Z M-28 9 L-26 4 L15 4 L17 9 Z M26 9 L28 4 L51 4 L53 9 Z");
  for (guint i = 0; i < G_N_ELEMENTS (axles); i++)
    draw_wheel (brush, axles[i], 4.6);
  draw_part (brush, WHITE, "M-69 17 L-69 31 C-69 33 -68 34 -66 34 L36 34 C50 34 59 26 66 17 Z");
  draw_part (brush, MAIN, "M-69 8 L-69 18 L65.3 18 C71 12 71 8 64 8 Z");
  draw_windows (brush, kl_point (-51, 22), kl_point (10.5, 7.5), 14, 5, FAR_DARK);
  draw_patch (brush, FAR_DARK, "M37 22 L37 30.5 C46 30.5 52 27 57.5 22 Z");
  draw_windows (brush, kl_point (-64, 10), kl_point (8, 20.5), 86, 2, SHADE);
  draw_windows (brush, kl_point (-62, 22), kl_point (4, 6.5), 86, 2, GLASS);
  draw_patch (brush, LAMP, "M60 15.5 L65 15.5 L67 12.5 L61 12.5 Z");
}

static void
draw_boat (const KlBodyBrush *brush)
{
  draw_strut (brush, DARK, 1.2, "M8 35 L6 44 M3.5 40.5 L10 40.5");
  draw_part (brush, MAIN, "M-23 25 L-24 39 L-15 39 L-12 25 Z");
  draw_patch (brush, DARK, "M-24.2 36.5 L-24.5 40 L-14.8 40 L-14 36.5 Z");
  draw_part (brush, WHITE, "M-6 25 L-6 35 L15 35 L19 25 Z");
  draw_part (brush, WHITE, "M-38 13 L-38 25.5 L24 25.5 L31 13 Z");
  draw_patch (brush, FAR_DARK,
              "M-2.5 28.5 L-2.5 32.5 L4 32.5 L4 28.5 Z M6.5 28.5 L6.5 32.5 L13.5 32.5 L15 28.5 Z");
  draw_windows (brush, kl_point (-33, 17.5), kl_point (6, 4.5), 9.4, 6, FAR_DARK);
  draw_part (brush, MAIN,
             "M-49 14 L14 14 C27 14 38 16 49.5 19 C46 11 42 5 36 0 L-44 0 C-47 4 -49 9 -49 14 Z");
  draw_patch (brush, EDGE, "M-44 0 L-46 3.2 L39.5 3.2 L36 0 Z");
  if (!brush->is_small)
    draw_strut (brush, WHITE, 1.1, "M-46.5 10.5 L14 10.5 C26 10.5 35 12 44.5 14.3");
}

static void
draw_aircraft (const KlBodyBrush *brush)
{
  if (!brush->is_centred)
    {
      draw_strut (brush, DARK, 1.4, "M-7 11 L-7 3 M42 11 L42 3");
      draw_wheel (brush, -7, 3);
      draw_wheel (brush, 42, 2.6);
    }
  draw_part (brush, MAIN, "M-53 22 L-59 42 L-51.5 42 L-33 22 Z");
  draw_part (brush, WHITE,
             "M-59 22.5 C-50 23.5 -40 23.5 -30 23.5 L39 23.5 C47 23.5 51 21 54 18 C62 15 62 9.5 44 9.5 "
             "L-24 9.5 C-36 9.5 -48 15 -59 20 Z");
  draw_windows (brush, kl_point (-29, 17.3), kl_point (2.6, 3), 5.4, 13, FAR_DARK);
  draw_patch (brush, FAR_DARK, "M44 18 L44 21 L48.5 21 L52.3 18 Z");
  draw_part (brush, MAIN, "M-42 20 L-56 16 L-60 16 L-53 20.5 Z");
  draw_part (brush, METAL, "M4 9.5 L17 10.5 C19 10.5 19 3.5 17 3.5 L4 5 Z");
  draw_part (brush, MAIN, "M16 13.5 C8 15.5 -2 14.5 -8 13.5 L-25 4.5 L-18 4.5 Z");
}

static void
draw_limb (const KlBodyBrush *brush, KlPoint from, KlPoint to, Paint paint, double width)
{
  trace_segment (brush, from, to);
  stroke (brush, paint, width);
}

/* From the side, with its hair or a helmet. */
static void
draw_head (const KlBodyBrush *brush, KlPoint neck, KlPoint centre, Paint top)
{
  draw_limb (brush, neck, centre, SKIN, 4.5);
  trace_disc (brush, centre, 7);
  fill (brush, SKIN);
  cairo_arc (brush->cr, centre.x - 0.3, centre.y + 0.4, 7.5, 0.5, top == DARK ? 3.9 : 3.3);
  cairo_line_to (brush->cr, centre.x - 1, centre.y + 2);
  fill (brush, top);
}

static void
draw_arm (const KlBodyBrush *brush, KlPoint shoulder, KlPoint elbow, KlPoint hand, gboolean is_far)
{
  trace_segment (brush, shoulder, elbow);
  cairo_line_to (brush->cr, hand.x, hand.y);
  stroke (brush, is_far ? FAR_SKIN : SKIN, 4.8);
  draw_limb (brush, shoulder, kl_point_mix (shoulder, elbow, 0.45), is_far ? EDGE : SHADE, 6.6);
}

/* In shorts. @toe is the direction of the foot. */
static void
draw_leg (const KlBodyBrush *brush, KlPoint hip, KlPoint knee, KlPoint ankle, double toe, gboolean is_far)
{
  trace_segment (brush, hip, knee);
  cairo_line_to (brush->cr, ankle.x, ankle.y);
  stroke (brush, is_far ? FAR_SKIN : SKIN, 6.2);
  draw_limb (brush, hip, kl_point_mix (hip, knee, 0.55), is_far ? FAR_DARK : DARK, 9.5);
  draw_limb (brush, ankle, step_from (ankle, toe, FOOT), is_far ? FAR_DARK : DARK, 5);
}

typedef struct
{
  KlPoint knee, ankle;
  double toe;
} Stride;

/* The knee is most bent as the leg swings forward. */
static Stride
get_stride (KlPoint hip, double phase)
{
  double thigh = -G_PI_2 + 0.2 + 0.72 * cos (phase), shin = thigh - 0.95 + 0.7 * sin (phase - 0.1);
  KlPoint knee = step_from (hip, thigh, 24.5);

  return (Stride){ knee, step_from (knee, shin, 24.5), shin + 1.45 };
}

static double
get_sole (Stride stride)
{
  return MIN (stride.ankle.y, step_from (stride.ankle, stride.toe, FOOT).y) - 2.5;
}

static void
draw_running_side (const KlBodyBrush *brush, KlPoint hip, KlPoint shoulder, double phase, gboolean is_far)
{
  Stride stride = get_stride (hip, phase);
  double arm = -G_PI_2 - 0.2 - 0.85 * cos (phase);
  KlPoint elbow = step_from (shoulder, arm, 16);

  draw_leg (brush, hip, stride.knee, stride.ankle, stride.toe, is_far);
  if (!is_far)
    draw_limb (brush, kl_point_mix (hip, shoulder, 0.2), kl_point_mix (hip, shoulder, 0.95), MAIN, 13);
  draw_arm (brush, shoulder, elbow, step_from (elbow, arm + 1.6, 14), is_far);
}

static void
draw_runner (const KlBodyBrush *brush)
{
  KlPoint hip = { -1, 49 }, shoulder = { 6, 76 };
  double phase = 0.55 + brush->travelled / 28;

  /* One foot is always on the ground. */
  cairo_translate (brush->cr, 0,
                   -MIN (get_sole (get_stride (hip, phase)), get_sole (get_stride (hip, phase + G_PI))));
  draw_running_side (brush, hip, shoulder, phase + G_PI, TRUE);
  draw_head (brush, shoulder, kl_point (10.5, 91.5), DARK);
  draw_running_side (brush, hip, shoulder, phase, FALSE);
}

static void
draw_pedalling_leg (const KlBodyBrush *brush, KlPoint hip, double crank, gboolean is_far)
{
  const KlPoint axle = { -6, 17 };
  const double bone = 25;
  KlPoint pedal = step_from (axle, crank, 8), ankle = { pedal.x - 3, pedal.y + 3 };
  double bend = acos (MIN (kl_point_distance (hip, ankle) / (2 * bone), 1));

  draw_limb (brush, axle, pedal, METAL, 2);
  draw_leg (brush, hip, step_from (hip, atan2 (ankle.y - hip.y, ankle.x - hip.x) + bend, bone), ankle, -0.15,
            is_far);
}

static void
draw_cyclist (const KlBodyBrush *brush)
{
  KlPoint hip = { -15, 57 }, shoulder = { 7, 76 };
  double crank = 0.2 - brush->travelled / 40;

  draw_pedalling_leg (brush, hip, crank + G_PI, TRUE);
  for (int side = -1; side <= 1; side += 2)
    {
      draw_spokes (brush, kl_point (31 * side, 19), 17, 8, METAL, 0.6);
      trace_disc (brush, kl_point (31 * side, 19), 17.6);
      stroke (brush, DARK, 2.8);
    }
  draw_strut (brush, SHADE, 2.6, "M-6 17 L-31 19 L-13.5 44 L22.5 46 M-15 50 L-6 17 L23.5 42 M31 19 L20.5 53");
  draw_strut (brush, DARK, 2.6, "M20.5 53 L28 54.5 M-21 51.5 L-10 51");
  draw_pedalling_leg (brush, hip, crank, FALSE);
  draw_head (brush, shoulder, kl_point (16.5, 87.5), SHADE);
  draw_limb (brush, kl_point_mix (hip, shoulder, 0.18), shoulder, MAIN, 13);
  draw_arm (brush, shoulder, kl_point (14, 62), kl_point (26.5, 56), FALSE);
}

/* From the front. */
static void
draw_person (const KlBodyBrush *brush)
{
  KlPoint shoulder = { 10, 77 }, arm = { cos (brush->aim), sin (brush->aim) };

  draw_strut (brush, SKIN, 4.6, "M-10 76 L-12.3 62 L-12.5 48 M0 80 L0 88");
  if (brush->aim == 0)
    draw_strut (brush, SKIN, 4.6, "M10 76 L12.3 62 L12.5 48");
  else
    {
      trace_segment (brush, shoulder, kl_point_move (shoulder, arm, 34));
      stroke (brush, SKIN, 4.6);
      trace_segment (brush, shoulder, kl_point_move (shoulder, arm, 8));
      stroke (brush, MAIN, 6.4);
    }
  draw_patch (brush, DARK,
              "M-8.5 53 L-8 3.5 L-11 1.8 L-11 0 L-2 0 L0 42 L2 0 L11 0 L11 1.8 L8 3.5 L8.5 53 Z");
  draw_patch (brush, MAIN,
              "M-8.8 51 L-8.5 68 L-14.8 67 L-13.3 77 C-12.5 82 -8 83 -3 83.3 C-2 80.5 2 80.5 3 83.3 "
              "C8 83 12.5 82 13 77 L8.5 72 L8.8 51 Z");
  if (brush->aim == 0)
    draw_patch (brush, MAIN, "M8 78 L13.1 78 L14.8 67 L8.5 68 Z");
  trace_disc (brush, kl_point (0, 92), 6.8);
  fill (brush, SKIN);
  draw_patch (brush, DARK, "M-7 91.5 C-9 103 9 103 7 91.5 C5 96.5 -3 97.5 -7 91.5 Z");
}

static void
trace_inset (const KlBodyBrush *brush, double inset)
{
  cairo_rectangle (brush->cr, inset - brush->size.x / 2, inset, brush->size.x - 2 * inset,
                   brush->size.y - 2 * inset);
}

static void
draw_crate (const KlBodyBrush *brush)
{
  const double batten = 13;

  trace_inset (brush, 0.75 * brush->outline);
  set_colour (brush, brush->main);
  kl_paint_fill_preserve (brush->cr);
  stroke (brush, EDGE, 1.5 * brush->outline);
  trace_inset (brush, batten);
  trace_segment (brush, kl_point (batten - brush->size.x / 2, brush->size.y - batten),
                 kl_point (brush->size.x / 2 - batten, batten));
  stroke (brush, EDGE, 1.1 * brush->outline);
}

static void
draw_lift (const KlBodyBrush *brush)
{
  double half = brush->size.x / 2, top = brush->size.y, sill = KL_LIFT_FLOOR * top;

  /* The hitch, for a cable at the middle of its top. */
  cairo_move_to (brush->cr, -13, top - 5);
  cairo_line_to (brush->cr, -4, top);
  cairo_line_to (brush->cr, 4, top);
  cairo_line_to (brush->cr, 13, top - 5);
  fill_edged (brush, SHADE);
  cairo_rectangle (brush->cr, -half, 0, 2 * half, top - 5);
  fill_edged (brush, MAIN);
  cairo_rectangle (brush->cr, 3.5 - half, sill, 2 * half - 7, top - 10 - sill);
  fill_edged (brush, INTERIOR);
  cairo_rectangle (brush->cr, -9, top - 12.5, 18, 2);
  fill (brush, LAMP);
  if (brush->is_small)
    return;
  for (int button = 0; button < 3; button++)
    trace_disc (brush, kl_point (half - 8.5, 0.44 * top + 4 * button), 1.2);
  fill (brush, METAL);
}

static void
draw_launcher (const KlBodyBrush *brush)
{
  const KlPoint pivot = { 0, 26 };

  cairo_save (brush->cr);
  cairo_translate (brush->cr, pivot.x, pivot.y);
  cairo_rotate (brush->cr, brush->aim);
  draw_part (brush, MAIN, "M-12 12 C-28 12 -28 -12 -12 -12 L45 -9 L45 9 Z");
  draw_part (brush, SHADE, "M43 -11 L50 -11 L50 11 L43 11 Z M20 -11.3 L24 -11.1 L24 11.1 L20 11.3 Z");
  cairo_restore (brush->cr);
  draw_part (brush, METAL, "M-21 4 L-8 29 C-5 36 5 36 8 29 L21 4 Z");
  draw_part (brush, DARK, "M-28 0 L-28 5 L28 5 L28 0 Z");
  trace_disc (brush, pivot, 3.6);
  fill (brush, DARK);
}

static void
draw_lamp (const KlBodyBrush *brush)
{
  draw_part (brush, LAMP, "M-17 19 C-17 -5 17 -5 17 19 Z");
  draw_part (brush, METAL, "M-9 60 L-9 75 L-3 80 L3 80 L9 75 L9 60 Z");
  draw_part (brush, MAIN, "M-49 17 C-45 47 -24 63 0 63 C24 63 45 47 49 17 Z");
}

const KlBodyArt *
kl_body_art_get (KlBodyFigure figure)
{
  static const KlBodyArt arts[KL_N_BODY_FIGURES] = {
    [KL_BODY_MARKER] = { draw_marker, { 100, 100 }, 0.5, 0xa9afbb, 0.5 },
    [KL_BODY_CAR] = { draw_car, { 100, 36 }, 4.3, 0x4a8adb, 0.5 },
    [KL_BODY_TRAIN] = { draw_train, { 140, 42 }, 17, 0xd9534a, 0.5 },
    [KL_BODY_BOAT] = { draw_boat, { 100, 45 }, 20, 0x3f7fc4, 0.3 },
    [KL_BODY_AIRCRAFT] = { draw_aircraft, { 120, 42 }, 36, 0x4a8adb, 0.39 },
    [KL_BODY_CYCLIST] = { draw_cyclist, { 100, 96 }, 1.75, 0x2fa38f, 0.5 },
    [KL_BODY_RUNNER] = { draw_runner, { 76, 96 }, 1.35, 0xe8763a, 0.55 },
    [KL_BODY_BALL] = { draw_ball, { 100, 100 }, 0.22, 0xe8763a, 0.5 },
    [KL_BODY_CRATE] = { draw_crate, { 100, 80 }, 0.8, 0xc99659, 0.5, TRUE },
    [KL_BODY_LIFT] = { draw_lift, { 70, 100 }, 1.8, 0x9aa5b5, 0.5, TRUE },
    [KL_BODY_LAUNCHER] = { draw_launcher, { 100, 40 }, 1.6, 0x76849a, 0.65 },
    [KL_BODY_PERSON] = { draw_person, { 30, 100 }, 0.525, 0x4a8adb, 0.55 },
    [KL_BODY_LAMP] = { draw_lamp, { 100, 80 }, 0.45, 0x2fa38f, 0.5 },
  };

  g_assert (figure >= 0 && figure < KL_N_BODY_FIGURES);
  return &arts[figure];
}
