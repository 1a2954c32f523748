/* The deck's own exercises, to practise or delete. */
#pragma once

#include "app/deck/lecture.h"

GtkWidget *kl_exercise_list_new (KlLecture *lecture);
