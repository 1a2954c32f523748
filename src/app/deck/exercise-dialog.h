/* Makes an exercise for the deck from the problem in the Solve panel. */
#pragma once

#include "app/session.h"

void kl_exercise_dialog_show (KlSession *session);
