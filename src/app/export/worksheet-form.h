/* The Worksheet dialog. */
#pragma once

#include "app/session.h"

void kl_worksheet_form_show (KlSession *session);
