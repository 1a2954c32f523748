#pragma once

#include "app/window.h"

void kl_export_install (KlWindow *window);
