#include "workspace/sketch/sketch-editor.h"

#include <glib/gi18n-lib.h>

/* Heights are kept to whole thousandths, so that equal ones stay exactly equal. */
#define GRAIN 1000
/* In the sketch's heights. */
#define HIGHEST 0.9
#define STEP 0.1
#define BEND_STEP 0.05
#define CLING 0.04
#define BEND_CLING 0.015
/* In pixels. */
#define REACH 14

static double
to_grain (double height)
{
  return round (height * GRAIN) / GRAIN;
}

void
kl_sketch_editor_init (KlSketchEditor *editor, const KlGraphTask *task)
{
  *editor = (KlSketchEditor){ kl_graph_line_scale (&task->lines[task->sketched], 0, 0), task->sketched };
}

KlPoint
kl_sketch_editor_locate (const KlSketchEditor *editor, KlSketchPoint point)
{
  const KlGraphLine *line = &editor->line;
  KlGraphPiece piece = line->pieces[point.part];
  double share = point.place / 2.0;

  return kl_point (line->times[point.part] + share * kl_graph_line_get_span (line, point.part),
                   point.place == KL_PLACE_END ? piece.end : kl_graph_piece_get_value (piece, share));
}

/* The end of another part that shares the chosen point's time, or NULL. */
static double *
find_neighbour (KlSketchEditor *self)
{
  KlGraphPiece *piece = &self->line.pieces[self->chosen.part];

  if (self->chosen.place == KL_PLACE_START && self->chosen.part > 0)
    return &piece[-1].end;
  return self->chosen.place == KL_PLACE_END && self->chosen.part + 1 < self->line.n_parts ? &piece[1].start
                                                                                          : NULL;
}

static double
get_height (const KlSketchEditor *self)
{
  return kl_sketch_editor_locate (self, self->chosen).y;
}

void
kl_sketch_editor_choose (KlSketchEditor *editor, KlSketchPoint point)
{
  editor->chosen = point;

  const double *neighbour = find_neighbour (editor);
  editor->is_tied = neighbour != NULL && *neighbour == get_height (editor);
}

void
kl_sketch_editor_choose_next (KlSketchEditor *editor, int direction)
{
  int index = editor->chosen.part * KL_N_PLACES + (int) editor->chosen.place + direction;

  if (index < 0 || index >= editor->line.n_parts * KL_N_PLACES)
    return;
  kl_sketch_editor_choose (editor, (KlSketchPoint){ index / KL_N_PLACES, index % KL_N_PLACES });
  /* A tied pair is one stop: the end of the earlier part. */
  if (editor->is_tied && editor->chosen.place == KL_PLACE_START)
    {
      index += direction;
      kl_sketch_editor_choose (editor, (KlSketchPoint){ index / KL_N_PLACES, index % KL_N_PLACES });
    }
}

gboolean
kl_sketch_editor_pick (const KlSketchEditor *editor, const KlCamera *camera, KlPoint pixel,
                       KlSketchPoint *point)
{
  double nearest = REACH;

  for (int part = 0; part < editor->line.n_parts; part++)
    for (KlSketchPlace place = 0; place < KL_N_PLACES; place++)
      {
        KlPoint at = kl_sketch_editor_locate (editor, (KlSketchPoint){ part, place });
        double distance = kl_point_distance (kl_camera_project (camera, at.x, at.y), pixel);

        if (distance >= nearest - 1e-6)
          continue;
        nearest = distance;
        *point = (KlSketchPoint){ part, place };
      }
  return nearest < REACH;
}

static gboolean
bends (const KlSketchEditor *self, gboolean is_shifted)
{
  return self->chosen.place == KL_PLACE_MIDDLE && (self->kind == KL_GRAPH_X) == !is_shifted;
}

static void
move (KlSketchEditor *self, double height, gboolean is_shifted)
{
  KlGraphPiece *piece = &self->line.pieces[self->chosen.part];
  double change = CLAMP (height, -HIGHEST, HIGHEST) - get_height (self), *neighbour = find_neighbour (self);

  if (bends (self, is_shifted))
    piece->bow = to_grain (piece->bow + change);
  else if (self->chosen.place == KL_PLACE_MIDDLE)
    {
      change = CLAMP (change, -1 - fmin (piece->start, piece->end), 1 - fmax (piece->start, piece->end));
      *piece = (KlGraphPiece){ to_grain (piece->start + change), to_grain (piece->end + change), piece->bow };
    }
  else
    {
      double *own = self->chosen.place == KL_PLACE_START ? &piece->start : &piece->end;

      *own = to_grain (*own + change);
      self->is_tied &= !is_shifted;
      if (self->is_tied && neighbour != NULL)
        *neighbour = *own;
    }
}

/* Zero, or the height of the end of any piece, where that is near @height. */
static double
cling (const KlSketchEditor *self, double height)
{
  double best = 0;

  for (const KlGraphPiece *piece = self->line.pieces; piece < self->line.pieces + self->line.n_parts; piece++)
    for (int end = 0; end < 2; end++)
      {
        double other = end ? piece->end : piece->start;

        if (other != get_height (self) && fabs (other - height) < fabs (best - height))
          best = other;
      }
  return fabs (best - height) <= CLING ? best : height;
}

void
kl_sketch_editor_drag (KlSketchEditor *editor, double height, gboolean is_shifted)
{
  KlGraphPiece piece = editor->line.pieces[editor->chosen.part];
  double straight = (piece.start + piece.end) / 2;

  if (bends (editor, is_shifted))
    move (editor, fabs (height - straight) <= BEND_CLING ? straight : height, is_shifted);
  else
    move (editor, cling (editor, height), is_shifted);
}

void
kl_sketch_editor_nudge (KlSketchEditor *editor, int direction, gboolean is_shifted)
{
  double step = bends (editor, is_shifted) ? BEND_STEP : STEP;
  KlGraphPiece piece = editor->line.pieces[editor->chosen.part];
  /* What is stepped lands on a whole step, so that zero, level and straight can all be reached. */
  double stepped = bends (editor, is_shifted)                ? piece.bow
                   : editor->chosen.place == KL_PLACE_MIDDLE ? piece.start
                                                             : get_height (editor);

  move (editor, get_height (editor) + (round (stepped / step) + direction) * step - stepped, is_shifted);
}

static int
count_steps (double height)
{
  return (int) round (height / STEP);
}

char *
kl_sketch_editor_describe (const KlSketchEditor *editor)
{
  const char *const places[] = {
    /* Translators: %c is a letter that marks a stretch of time, and %d is a height from −9 to 9. */
    [KL_PLACE_START] = _ ("The start of part %c is chosen, at height %d."),
    [KL_PLACE_MIDDLE] = _ ("The middle of part %c is chosen, at height %d."),
    [KL_PLACE_END] = _ ("The end of part %c is chosen, at height %d."),
  };
  GString *text = g_string_new (NULL);

  g_string_printf (text, places[editor->chosen.place], kl_graph_part_get_letter (editor->chosen.part),
                   count_steps (get_height (editor)));
  for (int part = 0; part < editor->line.n_parts; part++)
    {
      KlGraphPiece piece = editor->line.pieces[part];

      g_string_append_c (text, ' ');
      g_string_append_printf (text,
                              fabs (piece.bow) < BEND_CLING ? _ ("Part %c runs straight from %d to %d.")
                              : piece.bow > 0               ? _ ("Part %c arches from %d to %d.")
                                                            : _ ("Part %c sags from %d to %d."),
                              kl_graph_part_get_letter (part), count_steps (piece.start),
                              count_steps (piece.end));
    }
  return g_string_free (text, FALSE);
}

char *
kl_sketch_editor_dup_text (const KlSketchEditor *editor)
{
  GString *text = g_string_new (NULL);

  for (const KlGraphPiece *piece = editor->line.pieces; piece < editor->line.pieces + editor->line.n_parts;
       piece++)
    g_string_append_printf (text, "%ld %ld %ld ", lround (piece->start * GRAIN), lround (piece->end * GRAIN),
                            lround (piece->bow * GRAIN));
  return g_strchomp (g_string_free (text, FALSE));
}

gboolean
kl_sketch_editor_read (KlSketchEditor *editor, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  KlGraphLine line = editor->line;
  char **word = words;

  if (g_strv_length (words) != 3U * line.n_parts)
    return FALSE;
  for (KlGraphPiece *piece = line.pieces; piece < line.pieces + line.n_parts; piece++)
    {
      gint64 numbers[3];

      for (int i = 0; i < 3; i++)
        if (!g_ascii_string_to_signed (*word++, 10, -2L * GRAIN, 2L * GRAIN, &numbers[i], NULL))
          return FALSE;
      *piece = (KlGraphPiece){ (double) numbers[0] / GRAIN, (double) numbers[1] / GRAIN,
                               (double) numbers[2] / GRAIN };
    }
  editor->line = line;
  kl_sketch_editor_choose (editor, editor->chosen);
  return TRUE;
}
