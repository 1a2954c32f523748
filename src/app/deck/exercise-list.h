/* The deck's own exercises, to practise or delete. */
#pragma once

#include "app/session.h"

GtkWidget *kl_exercise_list_new (KlSession *session);
