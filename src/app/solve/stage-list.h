/* The fields of a trip, in one card: its start, each stage in two columns, and its totals. */
#pragma once

#include "app/widgets/field-row.h"
#include "workspace/solve/form-stages.h"

typedef struct
{
  GtkWidget *stages[KL_MAX_STAGES];
  GtkWidget *removers[KL_MAX_STAGES];
} KlStageList;

/* Puts @fields, one for each quantity, into @card. The buttons that remove a stage activate the action
 * "solve.remove-stage" with its number. */
void kl_stage_list_init (KlStageList *list, GtkWidget *card, const KlFieldRow *const *fields);
void kl_stage_list_show (const KlStageList *list, int n_stages);
