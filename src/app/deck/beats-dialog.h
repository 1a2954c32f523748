/* The choices and beats of the slide in hand, beside a preview of each beat. Every change is made at once. */
#pragma once

#include "app/session.h"

/* Adds the action slide-beats, which shows it. */
void kl_beats_dialog_install (KlSession *session);
