/* What the lesson says about the present moment. */
#pragma once

#include <adwaita.h>

#include "app/lesson/lesson-controller.h"

#define KL_TYPE_REPORT_CARD (kl_report_card_get_type ())
G_DECLARE_FINAL_TYPE (KlReportCard, kl_report_card, KL, REPORT_CARD, GtkBox)

GtkWidget *kl_report_card_new (KlLessonController *controller);
