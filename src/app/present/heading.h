/* The top of a presented screen: the title, the question, the run's time and the slide's number. */
#pragma once

#include <adwaita.h>

#include "workspace/present/slide-working.h"

typedef struct
{
  GtkWidget *box, *title, *question, *status, *place;
} KlHeading;

KlHeading kl_heading_new (void);
/* With no @question, the givens of @working stand in for it. */
void kl_heading_show (const KlHeading *heading, const char *title, const char *question,
                      const KlSlideWorking *working);
double kl_heading_measure (const KlHeading *heading, double width);
/* @index counts from 0. A @count of 0 shows nothing. */
void kl_heading_show_place (const KlHeading *heading, guint index, guint count);
void kl_heading_show_status (const KlHeading *heading, const KlLessonState *lesson_state);
