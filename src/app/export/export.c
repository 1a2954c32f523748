#include "app/export/export.h"

void
kl_export_install (KlWindow *window)
{
}
