/* What only the presenter sees, on another monitor: the notes, the answer and the next beat. */
#pragma once

#include "app/present/slide-presenter.h"

#define KL_TYPE_SPEAKER_WINDOW (kl_speaker_window_get_type ())
G_DECLARE_FINAL_TYPE (KlSpeakerWindow, kl_speaker_window, KL, SPEAKER_WINDOW, GtkWindow)

/* It fills @monitor. Destroy it before @presenter ends. */
KlSpeakerWindow *kl_speaker_window_new (const KlSlidePresenter *presenter, GdkMonitor *monitor);
/* It catches up once the class has its picture. @room is that of the class's screen. */
void kl_speaker_window_follow (KlSpeakerWindow *self, KlPoint room);
