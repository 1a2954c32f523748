/* The window comes back as it was left. */
#pragma once

#include "app/session.h"

typedef struct KlRestorer KlRestorer;

KlRestorer *kl_restorer_new (void);
void kl_restorer_free (KlRestorer *self);
/* The one that was left in view. */
const KlLesson *kl_restorer_get_lesson (const KlRestorer *self);
/* Puts the window back, and remembers it as it closes. The action "win.remember" has that done within a
 * second too, so that what a learner types outlasts a crash. */
void kl_restorer_attach (KlRestorer *self, KlSession *session);
