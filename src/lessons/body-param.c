#include "lessons/body-param.h"

const KlChoice kl_body_choices[KL_N_BODY_FIGURES + 1] = {
  /* Translators: a plain disc that stands for any body. */
  [KL_BODY_MARKER] = { "marker", N_ ("Marker") },
  [KL_BODY_CAR] = { "car", N_ ("Car") },
  [KL_BODY_TRAIN] = { "train", N_ ("Train") },
  [KL_BODY_BOAT] = { "boat", N_ ("Boat") },
  [KL_BODY_AIRCRAFT] = { "aircraft", N_ ("Aircraft") },
  [KL_BODY_CYCLIST] = { "cyclist", N_ ("Cyclist") },
  [KL_BODY_RUNNER] = { "runner", N_ ("Runner") },
  [KL_BODY_BALL] = { "ball", N_ ("Ball") },
  [KL_BODY_CRATE] = { "crate", N_ ("Crate") },
  /* Translators: an elevator. */
  [KL_BODY_LIFT] = { "lift", N_ ("Lift") },
  [KL_BODY_LAUNCHER] = { "launcher", N_ ("Launcher") },
  [KL_BODY_PERSON] = { "person", N_ ("Person") },
  [KL_BODY_LAMP] = { "lamp", N_ ("Lamp") },
};
