#include "workspace/present/slide-figures.h"

#include <glib/gi18n-lib.h>

#include "lessons/free-body.h"

/* Of each line of a graph, for a screen reader. */
#define N_READINGS 9
#define MARGIN 10

static gboolean
find_graph (const KlReveal *reveal, KlPlot *graph)
{
  if (reveal->state == NULL || reveal->state->lesson->plot == NULL
      || reveal->slide->prediction.graph[0] == '\0')
    return FALSE;

  KlFrame frame = kl_lesson_state_get_frame (reveal->state);
  KlPlot plots[KL_MAX_PLOTS];

  /* Its axes are those of its own lines, and do not change as the answer comes. */
  frame.hides_future = TRUE;
  for (int i = reveal->state->lesson->plot (&frame, plots) - 1; i >= 0; i--)
    if (g_str_equal (plots[i].id, reveal->slide->prediction.graph) && kl_plot_has_points (&plots[i]))
      {
        *graph = plots[i];
        for (KlSeries *series = graph->series; series < graph->series + graph->n_series; series++)
          series->n_to_come = series->has_marker = FALSE;
        return TRUE;
      }
  return FALSE;
}

gboolean
kl_slide_graph_exists (const KlReveal *reveal)
{
  KlPlot graph;

  return find_graph (reveal, &graph);
}

void
kl_draw_slide_graph (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  KlPlot graph;

  if (!find_graph (reveal, &graph))
    return;

  KlCamera camera = kl_plot_fit (&graph, (KlRect){ 0, 0, size.x, size.y });
  canvas->notation = reveal->state->notation;
  kl_canvas_begin (canvas, &camera);
  kl_draw_plot (canvas, &graph);
  kl_canvas_end (canvas);
}

static void
append_reading (GString *text, const KlPlot *graph, const KlPath *path, int index, KlNotation notation)
{
  double x = path->x[(gsize) index * path->stride], y = path->y[(gsize) index * path->stride];
  g_autofree char *across = kl_kind_format (graph->x_kind, graph->is_logarithmic ? pow (10, x) : x, notation);
  g_autofree char *up = kl_kind_format (graph->y_kind,
                                        graph->is_logarithmic || graph->has_log_y ? pow (10, y)
                                        : graph->is_flipped                       ? 0 - y
                                                                                  : y,
                                        notation);

  g_string_append_printf (text, " (%s; %s)", across, up);
}

char *
kl_slide_graph_dup_text (const KlReveal *reveal)
{
  KlPlot graph;

  if (!find_graph (reveal, &graph))
    return g_strdup ("");

  GString *text = g_string_new (NULL);
  for (const KlSeries *series = graph.series; series < graph.series + graph.n_series; series++)
    {
      g_string_append_printf (text, "%s:", series->label ?: graph.title);
      for (int i = 0; i < N_READINGS && series->path.n_points > 0; i++)
        append_reading (text, &graph, &series->path, i * (series->path.n_points - 1) / (N_READINGS - 1),
                        reveal->state->notation);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

/* The bodies take their turns. */
static KlBodyForces
get_shown (const KlReveal *reveal, int body)
{
  const KlDiagramBody *bodies = reveal->working->diagram.bodies;
  KlBodyForces forces = bodies[body].forces;
  int n_shown = reveal->beat.kind == KL_BEAT_FORCE ? (int) reveal->beat.index + 1 : G_MAXINT;

  for (int earlier = 0; earlier < body; earlier++)
    n_shown -= bodies[earlier].forces.n_forces;
  forces.n_forces = CLAMP (n_shown, 0, forces.n_forces);
  return forces;
}

static const char *
get_body_symbol (const KlDiagramKey *key, int body)
{
  int mass = kl_model_find_quantity (key->model, key->bodies[body].mass);

  return mass != KL_NO_QUANTITY ? key->model->quantities[mass].symbol : "m";
}

/* With the corner at which the weight's components meet. */
static void
include_forces (const KlBodyForces *forces, KlBounds *room)
{
  double across = forces->heading + G_PI_2;

  kl_body_forces_include (forces, room);
  for (const KlBodyForce *force = forces->forces; force < forces->forces + forces->n_forces; force++)
    if (force->kind == KL_FORCE_WEIGHT)
      kl_bounds_include (room, -force->size * sin (across) * cos (across),
                         -force->size * sin (across) * sin (across));
}

void
kl_draw_slide_diagram (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  const KlDiagramKey *key = &reveal->working->diagram;
  KlRect cell = { MARGIN + 4, 8, size.x - MARGIN, 60 };
  KlBounds room = { 0 };

  kl_canvas_begin (canvas, &(KlCamera){ { 0, 0, size.x, size.y }, { 1, 1 } });
  cell.top += kl_draw_paragraph (canvas, cell, _ ("Forces"), KL_FONT_STRONG, KL_INK_TEXT, 0);
  cell.bottom = cell.top + 54;
  if (key->moment != NULL)
    cell.top += kl_draw_paragraph (canvas, cell, _ (key->moment), KL_FONT_SMALL, KL_INK_MUTED, 0);

  /* One scale for all, which holds as the forces come. */
  for (int i = 0; i < key->n_bodies; i++)
    include_forces (&key->bodies[i].forces, &room);
  double height = (size.y - cell.top) / key->n_bodies;
  for (int i = 0; i < key->n_bodies; i++)
    {
      KlFreeBodyCard card = { .shows_components = reveal->beat.kind == KL_BEAT_STEP && key->n_bodies == 1,
                              .bodies = { { get_shown (reveal, i), .room = room } },
                              .n_bodies = 1,
                              .hides_values = TRUE };

      cell.bottom = cell.top + height;
      if (key->n_bodies > 1)
        kl_draw_label (canvas, (KlLabel){ kl_point (MARGIN - 2, cell.top + 14), KL_RIGHT,
                                          get_body_symbol (key, i), NULL, KL_INK_MUTED, KL_FONT_MATH });
      if (i > 0)
        kl_draw_box (canvas, (KlRect){ cell.left, cell.top, cell.right, cell.top + 1 }, 0, KL_INK_TEXT, 0.15);
      kl_draw_free_bodies (canvas, &card, cell);
      cell.top = cell.bottom;
    }
  kl_canvas_end (canvas);
}

char *
kl_slide_diagram_dup_text (const KlReveal *reveal)
{
  const KlDiagramKey *key = &reveal->working->diagram;
  GString *text = g_string_new (NULL);

  for (int body = 0; body < key->n_bodies; body++)
    {
      KlBodyForces forces = get_shown (reveal, body);
      g_autofree char *name = kl_math_flatten_symbol (get_body_symbol (key, body));

      for (int i = 0; i < forces.n_forces; i++)
        {
          g_autofree char *direction = kl_kind_format_short (
              KL_KIND_ANGLE, remainder (forces.forces[i].direction, 2 * G_PI), KL_NOTATION_DEFAULT);

          /* Translators: for a screen reader. A kind of force, the symbol of a body, and an angle. */
          g_string_append_printf (text, _ ("%s on %s, at %s from the x axis."),
                                  kl_arrow_kind_get_title (key->bodies[body].rules[i].kind), name, direction);
          g_string_append_c (text, '\n');
        }
    }
  return g_string_free (text, FALSE);
}
