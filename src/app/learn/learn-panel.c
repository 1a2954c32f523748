#include "app/learn/learn-panel.h"

#include "app/widgets.h"

GtkWidget *
kl_learn_panel_new (KlDesk *desk)
{
  return kl_column_new (8);
}
