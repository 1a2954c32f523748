/* The numbers behind the graphs. Activating a row goes to its time. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_DATA_TABLE (kl_data_table_get_type ())
G_DECLARE_FINAL_TYPE (KlDataTable, kl_data_table, KL, DATA_TABLE, AdwBin)

GtkWidget *kl_data_table_new (KlLessonController *controller);
