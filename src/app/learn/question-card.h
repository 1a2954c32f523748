/* A page's question: first its choices as buttons, then the reason for or against each. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/learn/page.h"

/* In place of a choice's index. */
enum
{
  KL_CHOICE_PENDING = -1,
  KL_CHOICE_SKIPPED = -2
};

/* While @choice is pending, its buttons activate "learn.choose" with theirs. Afterwards the card takes the
 * focus itself, and is named for the verdict. */
GtkWidget *kl_question_card_new (const KlPageBlock *question, int choice);
