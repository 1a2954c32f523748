/* The dialog that saves the deck as PDF slides. */
#pragma once

#include "app/session.h"

void kl_slides_form_show (KlSession *session);
