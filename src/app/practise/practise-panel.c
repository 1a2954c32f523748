#include "app/practise/practise-panel.h"

#include "app/widgets.h"

GtkWidget *
kl_practise_panel_new (KlDesk *desk)
{
  return kl_column_new (8);
}
