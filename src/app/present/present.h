/* Present mode. It adds the window's action "present". */
#pragma once

#include "app/session.h"

typedef struct KlPresentMode KlPresentMode;

KlPresentMode *kl_present_mode_new (KlSession *session);
void kl_present_mode_free (KlPresentMode *self);
