/* Keeps a scene clear of a card that a panel lays over its top left corner. */
#pragma once

#include "lessons/lesson.h"

/* The framing's padding, with as little more to the left or above as uncovers the scene. Where that would
 * leave the scene too small to read, it stays under the card. */
KlRect kl_framing_pad_beside (const KlFraming *framing, KlRect area, KlRect card);
