/* The Worksheet dialog. */
#pragma once

#include "app/window.h"

void kl_worksheet_form_show (KlWindow *window);
