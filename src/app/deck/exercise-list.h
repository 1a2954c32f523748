/* The deck's own exercises, to practise or delete. */
#pragma once

#include "app/deck/deck-controller.h"

GtkWidget *kl_exercise_list_new (KlDeckController *deck_controller);
