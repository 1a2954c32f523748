/* A page's sentences and scenes, with the numbers of its sheet put in. */
#pragma once

#include "physics/sheet/sheet.h"

typedef enum
{
  KL_AMOUNT_FOR_READING, /* as it was typed, or else to three figures as the scene has it */
  KL_AMOUNT_FOR_SUM,     /* the same, but exact where it ends within nine figures */
  KL_AMOUNT_FOR_SCENE,   /* in full, whatever the locale */
} KlAmountStyle;

/* "13.5 m", for a @name such as "total" or "shot.x". "total:5" asks for five figures. */
char *kl_page_dup_amount (const KlSheet *sheet, const char *name, KlAmountStyle style, GError **error);
/* Replaces each {name}. */
char *kl_page_fill_in (const KlSheet *sheet, const char *text, KlAmountStyle style, GError **error);
/* Pango markup, in which *a new term* is bold and $v_0$ is a symbol. All else stays text. */
char *kl_page_mark_up (const char *text);
