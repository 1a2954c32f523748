/* Makes an exercise for the deck from the problem in the Solve panel. */
#pragma once

#include "app/deck/deck-controller.h"

void kl_exercise_dialog_show (KlDeckController *deck_controller);
