#pragma once

#include "app/window.h"

void kl_deck_install (KlWindow *window);
