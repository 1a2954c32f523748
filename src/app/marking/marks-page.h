/* How a class did: a card for each exercise, with its commonest slips. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/marking/class-marks.h"

GtkWidget *kl_marks_page_new (const KlClassMarks *marks);
