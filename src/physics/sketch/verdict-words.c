#include "physics/sketch/verdict-words.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const char *title;                      /* NULL to name the part */
  const char *messages[KL_N_GRAPH_KINDS]; /* by the graph that is sketched; the first serves the others */
} Words;

static const Words words[KL_N_SKETCH_FAULTS] = {
  [KL_SKETCH_RIGHT] = { N_ ("Correct"),
                        { N_ (
                            "Your sketch has every feature of the true graph, which is the dashed line.") } },
  [KL_SKETCH_BLANK] = { N_ ("There is too little to judge"),
                        { N_ ("Draw the line, and use a good part of the height.") } },
  [KL_SKETCH_COPY] = { NULL,
                       { [KL_GRAPH_X] =
                             N_ ("The velocity sets the slope of a position graph, not its height."),
                         [KL_GRAPH_V] = N_ ("The velocity is the slope of the position graph, and its own "
                                            "slope is the acceleration."),
                         [KL_GRAPH_A] = N_ ("The acceleration is the slope of the velocity graph, not its "
                                            "height.") } },
  [KL_SKETCH_PATH] = { N_ ("A graph is not a picture of the path"),
                       { N_ ("Time runs from left to right. The height of the line is the value of one "
                             "quantity "
                             "at each instant.") } },
  [KL_SKETCH_SPEED] = { N_ ("That is the speed"),
                        { N_ ("A velocity also has a sign, which says which way the body is moving.") } },
  [KL_SKETCH_DISTANCE] = { N_ ("That is the distance travelled"),
                           { N_ ("A distance can only grow. A position says where the body is now, whichever "
                                 "way "
                                 "it came.") } },
  [KL_SKETCH_SIGN_OF_SLOWING] = { N_ ("Negative does not mean slowing down"),
                                  { N_ ("The sign of an acceleration is the direction in which the velocity "
                                        "changes, whether the speed grows or shrinks.") } },
  [KL_SKETCH_SIGN_OF_VELOCITY] = { N_ ("Acceleration need not point along the motion"),
                                   { N_ ("Your line takes its sign from the way that the body moves. Ask "
                                         "instead "
                                         "which way its velocity is changing.") } },
  [KL_SKETCH_UPSIDE_DOWN] = { N_ ("The signs are the other way round"),
                              { N_ ("Check which direction is positive, and which way this quantity "
                                    "points.") } },
  [KL_SKETCH_ZERO_AT_TURN] = { N_ ("Look at the turning point"),
                               { N_ (
                                   "With no velocity and no acceleration, the body would stay there. Is its "
                                   "velocity still changing as it turns?") } },
  [KL_SKETCH_RETURNS_TO_ZERO] = { N_ ("Stopping is not going back"),
                                  { N_ ("Your line returns to zero, which puts the body at the origin. Where "
                                        "is it "
                                        "when it stops?") } },
  [KL_SKETCH_START] = { N_ ("Look at where the line starts"),
                        { [KL_GRAPH_X] =
                              N_ ("Where is the body when the clock starts: at the origin, or on which "
                                  "side of it?"),
                          [KL_GRAPH_V] =
                              N_ ("Is the body already moving when the clock starts, and if so, which "
                                  "way?") } },
  [KL_SKETCH_JUMP] = { NULL,
                       { [KL_GRAPH_X] =
                             N_ ("Your line jumps as this part begins, so the body would be in two "
                                 "places at once."),
                         [KL_GRAPH_V] =
                             N_ ("Your line jumps as this part begins. Here the velocity takes time to "
                                 "change.") } },
  [KL_SKETCH_ON_AXIS] = { NULL,
                          { [KL_GRAPH_V] =
                                N_ ("Your line is at zero here, which says that the body is at rest."),
                            [KL_GRAPH_A] =
                                N_ ("Your line is at zero here, which says that the velocity does not "
                                    "change.") } },
  [KL_SKETCH_OFF_AXIS] = { NULL,
                           { [KL_GRAPH_V] = N_ ("Your line is off the axis here, which says that the body is "
                                                "moving. Its height shows how fast, not where."),
                             [KL_GRAPH_A] =
                                 N_ ("Your line is off the axis here, which says that the velocity is "
                                     "changing. Moving is not the same as accelerating.") } },
  [KL_SKETCH_WRONG_SIDE] = { NULL,
                             { [KL_GRAPH_V] =
                                   N_ ("The sign of the velocity is the direction of the motion. Which "
                                       "way is the body going here?"),
                               [KL_GRAPH_A] =
                                   N_ ("An acceleration points along the motion while the body speeds "
                                       "up, and against it while it slows.") } },
  [KL_SKETCH_LEVEL] = { NULL,
                        { [KL_GRAPH_X] =
                              N_ ("Your line is level here, which says that the body stands still. "
                                  "Velocity shows in the slope, not in the height."),
                          [KL_GRAPH_V] =
                              N_ ("Your line is level here, which says that the velocity is steady. "
                                  "Acceleration shows in the slope, not in the height.") } },
  [KL_SKETCH_SLOPED] = { NULL,
                         { [KL_GRAPH_X] = N_ ("Your line slopes here, which says that the body is moving."),
                           [KL_GRAPH_V] =
                               N_ ("Your line slopes here, which says that the velocity is changing. "
                                   "Its height shows how fast, not how far."),
                           [KL_GRAPH_A] = N_ ("Your line slopes here, so the acceleration itself would be "
                                              "changing. Does the velocity change at a steady rate?") } },
  [KL_SKETCH_WRONG_WAY] = { NULL,
                            { [KL_GRAPH_X] =
                                  N_ ("The line rises while the body moves in the positive direction, "
                                      "and falls while it moves the other way."),
                              [KL_GRAPH_V] =
                                  N_ ("The line moves away from the axis while the body speeds up, and "
                                      "towards it while the body slows.") } },
  [KL_SKETCH_STRAIGHT] = { NULL,
                           { N_ (
                               "Your line is straight here, or nearly. One slope means one velocity, so the "
                               "body would not be accelerating.") } },
  [KL_SKETCH_CURVED] = { NULL,
                         { [KL_GRAPH_X] =
                               N_ ("Your line curves here. Its slope changes, so the velocity would be "
                                   "changing too."),
                           [KL_GRAPH_V] =
                               N_ ("Your line curves here. Its slope changes, so the acceleration would "
                                   "be changing too."),
                           [KL_GRAPH_A] = N_ ("Your line curves here, so the acceleration itself would be "
                                              "changing. Does the velocity change at a steady rate?") } },
  [KL_SKETCH_WRONG_BEND] = { NULL,
                             { N_ ("The line gets steeper while the body speeds up, and flatter while it "
                                   "slows.") } },
  [KL_SKETCH_TURNS] = { NULL,
                        { N_ ("Your line both rises and falls here, so the body would turn round within this "
                              "part.") } },
  [KL_SKETCH_END] = { NULL,
                      { [KL_GRAPH_X] =
                            N_ ("Where is the body at the end of this part, compared with the origin "
                                "and with where it started?"),
                        [KL_GRAPH_V] =
                            N_ ("Is the body at rest at the end of this part? If not, which way is it "
                                "moving?") } },
  [KL_SKETCH_HEIGHTS] = { NULL,
                          { [KL_GRAPH_V] =
                                N_ ("The faster the body moves, the further the line is from the axis."),
                            [KL_GRAPH_A] =
                                N_ ("The faster the velocity changes, the further the line is from the "
                                    "axis.") } },
  [KL_SKETCH_STEEPNESS] = { NULL,
                            { [KL_GRAPH_X] = N_ ("The faster the body moves, the steeper the line is."),
                              [KL_GRAPH_V] =
                                  N_ ("The faster the velocity changes, the steeper the line is.") } },
};

char *
kl_sketch_verdict_dup_title (KlSketchVerdict verdict)
{
  if (verdict.fault == KL_SKETCH_COPY)
    return g_strdup (verdict.copied == KL_GRAPH_X   ? _ ("That is the shape of the position graph")
                     : verdict.copied == KL_GRAPH_V ? _ ("That is the shape of the velocity graph")
                                                    : _ ("That is the shape of the acceleration graph"));
  if (words[verdict.fault].title != NULL)
    return g_strdup (_ (words[verdict.fault].title));
  if (verdict.earlier_part != KL_NO_PART)
    /* Translators: each %c is a letter that marks a stretch of time on a graph. */
    return g_strdup_printf (_ ("Compare parts %c and %c"), kl_graph_part_get_letter (verdict.earlier_part),
                            kl_graph_part_get_letter (verdict.part));
  return g_strdup_printf (_ ("Look again at part %c"), kl_graph_part_get_letter (verdict.part));
}

char *
kl_sketch_verdict_dup_message (KlSketchVerdict verdict, const KlGraphTask *task)
{
  const char *const *messages = words[verdict.fault].messages;

  if (verdict.fault == KL_SKETCH_RIGHT && verdict.part != KL_NO_PART)
    return g_strdup_printf (
        _ ("It would be better still with no corner at the start of part %c, since a corner "
           "is a sudden change of velocity."),
        kl_graph_part_get_letter (verdict.part));
  return g_strdup (_ (messages[task->sketched] != NULL ? messages[task->sketched] : messages[0]));
}
