/* What a page's keys take from a stage of its sheet. */
#pragma once

#include "physics/diagram/diagram-key.h"
#include "physics/sheet/sheet.h"
#include "physics/sketch/graph-task.h"

/* It belongs to @sheet. */
const KlSheetStage *kl_page_find_stage (const KlSheet *sheet, const char *name, GError **error);
gboolean kl_page_read_diagram (const KlSheet *sheet, const char *name, KlDiagramKey *key, GError **error);
/* @text is such as "car.v". */
gboolean kl_page_read_graph (const KlSheet *sheet, const char *text, gboolean is_sketched, KlGraphTask *task,
                             GError **error);
