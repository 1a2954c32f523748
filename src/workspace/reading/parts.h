/* A problem as its opening and its questions. Private to reading/. */
#pragma once

#include "workspace/reading/cues.h"

typedef enum
{
  KL_PART_OPENING, /* what comes before the first question; it may be empty */
  KL_PART_NUMERIC,
  KL_PART_VERBAL, /* it asks for no number */
} KlPartKind;

typedef struct
{
  KlPartKind kind;
  KlStretch stretch;
  KlStretch letter; /* it may be empty */
} KlPart;

/* An array of KlPart, of which the first is the opening. */
GArray *kl_parts_find (const char *outline);
/* These append the KlStretch of each piece of @opening. It is cut where the motion changes between speeding
 * up, steady and slowing; or after each leg that is covered at one speed. */
void kl_stages_find (const char *outline, KlStretch opening, GArray *stages);
void kl_legs_find (const char *outline, KlStretch opening, GArray *legs);
