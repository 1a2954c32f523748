/* What books and learners write besides a model's own names. A name may have several rows, and then means
 * whichever makes its line true. Private to tutor/. */
#pragma once

typedef enum
{
  KL_USUAL_TURNS = 1 << 0,   /* it changes sign with the axis */
  KL_USUAL_AT_TOP = 1 << 1,  /* only where the top of a flight is given or asked for */
  KL_USUAL_UPRIGHT = 1 << 2, /* only in a lift */
  KL_USUAL_NEXT = 1 << 3,    /* it belongs to the stage after the one that # stands for */
  KL_USUAL_FIRM = 1 << 4,    /* nobody means anything else by it */
  KL_USUAL_STOPS = 1 << 5,   /* only where the body is said to stop */
  /* It is of the body at the far end of a rope, which has the quantity's size but goes the other way. */
  KL_USUAL_FAR_BODY = 1 << 6,
  KL_USUAL_OUTWEIGHS = 1 << 7, /* only where that body is the heavier, and goes down */
  KL_USUAL_ASKED = 1 << 8,     /* only where its quantity is given or asked for */
} KlUsualFlags;

typedef struct
{
  const char *models;
  const char *names;   /* with # for each stage of a trip */
  const char *formula; /* in the model's names, with up as positive */
  KlUsualFlags flags;
} KlUsualRow;

/* Ends with a row that has no models. */
extern const KlUsualRow kl_usual_rows[];
