/* Places are tried in rings around the label's point, fanning out from the side that it prefers. Each costs
 * its ring, and more for what it covers or for a leader. The cheapest wins. */
#include "draw/label-spot.h"

#include "draw/display-list.h"
#include "physics/units/kind.h"

#define GAP 6.0
#define EDGE 3.0
#define ARROW_CLEARANCE 2.5
#define RING_SPACING 13.0
#define N_RINGS 7
#define FIRST_LEADER_RING 3
#define SCAN_STEP 8

#define LEADER_COST 1.0
#define BROKEN_LEADER_COST 8.0
#define LINE_COST 2.5
#define OBSTACLE_COST 7.5
#define NEAR_OBSTACLE_COST 3.5

typedef struct
{
  const KlCanvas *canvas;
  const KlSpotRequest *request;
  /* A busy scene has thousands of these, and few of them are within a label's reach. */
  GArray *obstacles, *lines;
} Search;

static gboolean
crosses (KlSegment segment, KlRect rect)
{
  return kl_rect_overlaps (kl_segment_get_box (segment), rect)
         && kl_clip_segment (rect, &segment.from, &segment.to);
}

static gboolean
touches_rect (const GArray *rects, KlRect rect)
{
  for (guint i = 0; i < rects->len; i++)
    if (kl_rect_overlaps (g_array_index (rects, KlRect, i), rect))
      return TRUE;
  return FALSE;
}

static gboolean
touches_segment (const GArray *segments, KlRect rect)
{
  for (guint i = 0; i < segments->len; i++)
    if (crosses (g_array_index (segments, KlSegment, i), rect))
      return TRUE;
  return FALSE;
}

static gboolean
is_free (const KlCanvas *canvas, KlRect rect)
{
  return !touches_rect (canvas->written, rect)
         && !touches_segment (canvas->arrows, kl_rect_grow (rect, ARROW_CLEARANCE));
}

static KlRect
get_rect (const KlSpotRequest *request, KlPoint side, double gap)
{
  double larger = MAX (MAX (fabs (side.x), fabs (side.y)), 1e-9);
  KlPoint centre = { request->at.x + side.x * gap + side.x / larger * request->size.x / 2,
                     request->at.y + side.y * gap + side.y / larger * request->size.y / 2 };

  return kl_rect_around (centre, request->size.x / 2, request->size.y / 2);
}

static KlRect
keep_inside (KlRect rect, KlRect area)
{
  double dx = MAX (area.left + EDGE - rect.left, 0) + MIN (area.right - EDGE - rect.right, 0);
  double dy = MAX (area.top + EDGE - rect.top, 0) + MIN (area.bottom - EDGE - rect.bottom, 0);

  return (KlRect){ rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy };
}

/* Returns its cost, which is more where it has to pass behind other text. */
static double
add_leader (const KlCanvas *canvas, KlPoint at, KlSpot *spot)
{
  KlPoint end = kl_rect_clamp (kl_rect_grow (spot->rect, 2), at);

  spot->leader = (KlSegment){ kl_point_move (at, kl_point_towards (at, end), 4), end };
  spot->has_leader = kl_point_distance (at, end) > RING_SPACING;
  for (guint i = 0; spot->has_leader && i < canvas->written->len; i++)
    if (crosses (spot->leader, g_array_index (canvas->written, KlRect, i)))
      return BROKEN_LEADER_COST;
  return 0;
}

static void
gather_near (Search *search)
{
  const KlCanvas *canvas = search->canvas;
  double reach = GAP + EDGE + RING_SPACING * N_RINGS;
  KlRect around = kl_rect_around (kl_rect_clamp (canvas->camera.area, search->request->at),
                                  reach + search->request->size.x, reach + search->request->size.y);

  for (guint i = 0; i < canvas->obstacles->len; i++)
    if (kl_rect_overlaps (g_array_index (canvas->obstacles, KlRect, i), around))
      g_array_append_val (search->obstacles, g_array_index (canvas->obstacles, KlRect, i));
  for (guint i = 0; i < canvas->lines->len; i++)
    if (kl_rect_overlaps (kl_segment_get_box (g_array_index (canvas->lines, KlSegment, i)), around))
      g_array_append_val (search->lines, g_array_index (canvas->lines, KlSegment, i));
}

static double
get_cover_cost (const Search *search, KlRect rect)
{
  if (touches_rect (search->obstacles, rect))
    return search->request->stays_near ? NEAR_OBSTACLE_COST : OBSTACLE_COST;
  return touches_segment (search->lines, rect) ? LINE_COST : 0;
}

static gboolean
search_rings (const KlCanvas *canvas, const KlSpotRequest *request, double heading, KlSpot *best)
{
  static const double turns[] = { 0, 35, -35, 70, -70, 90, -90, 110, -110, 145, -145, 180 };
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (KlRect));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (KlSegment));
  Search search = { canvas, request, obstacles, lines };
  double least = INFINITY;

  gather_near (&search);
  for (int ring = 0; ring < N_RINGS; ring++)
    {
      double cost = ring + (ring >= FIRST_LEADER_RING ? LEADER_COST : 0);

      for (guint i = 0; i < G_N_ELEMENTS (turns) && cost < least; i++)
        {
          double angle = heading + turns[i] * KL_DEGREE;
          KlSpot spot = { keep_inside (
              get_rect (request, kl_point (cos (angle), sin (angle)), GAP + RING_SPACING * ring),
              canvas->camera.area) };

          if (!is_free (canvas, spot.rect))
            continue;

          double extra = get_cover_cost (&search, spot.rect);
          spot.covers = extra > 0;
          extra += ring >= FIRST_LEADER_RING ? add_leader (canvas, request->at, &spot) : 0;
          if (cost + extra < least)
            {
              least = cost + extra;
              *best = spot;
            }
        }
    }
  return isfinite (least);
}

/* The last resort: the nearest free place in the whole area. */
static gboolean
scan_area (const KlCanvas *canvas, const KlSpotRequest *request, KlSpot *best)
{
  KlRect room = kl_rect_grow (canvas->camera.area, -EDGE);
  double least = INFINITY;

  for (int y = 0; room.top + y + request->size.y <= room.bottom; y += SCAN_STEP)
    for (int x = 0; room.left + x + request->size.x <= room.right; x += SCAN_STEP)
      {
        KlRect rect = { room.left + x, room.top + y, room.left + x + request->size.x,
                        room.top + y + request->size.y };
        double distance = kl_point_distance (request->at, kl_rect_clamp (rect, request->at));

        if (distance < least && is_free (canvas, rect))
          {
            least = distance;
            *best = (KlSpot){ rect, TRUE };
          }
      }
  if (isfinite (least))
    add_leader (canvas, request->at, best);
  return isfinite (least);
}

gboolean
kl_canvas_find_spot (const KlCanvas *canvas, const KlSpotRequest *request, KlSpot *spot)
{
  KlRect area = canvas->camera.area;
  gboolean is_centred = request->side.x == 0 && request->side.y == 0;
  double heading = is_centred ? -G_PI_2 : atan2 (request->side.y, request->side.x);
  KlRect own = get_rect (request, is_centred ? request->side : kl_point (cos (heading), sin (heading)), GAP);

  if (request->size.x > area.right - area.left - 2 * EDGE
      || request->size.y > area.bottom - area.top - 2 * EDGE)
    return FALSE;

  *spot = (KlSpot){ keep_inside (own, area) };
  if (request->is_fixed && fabs (spot->rect.left - own.left) + fabs (spot->rect.top - own.top) >= GAP)
    return FALSE;
  if ((request->is_fixed || is_centred) && is_free (canvas, spot->rect))
    {
      spot->covers = touches_segment (canvas->lines, kl_rect_grow (spot->rect, -1));
      return TRUE;
    }
  return !request->is_fixed
         && (search_rings (canvas, request, heading, spot) || scan_area (canvas, request, spot));
}
