/* What a real window's frames cost, in the processor time of the program and of the X server together. */
#pragma once

#include <adwaita.h>
#include <time.h>

typedef struct
{
  GtkWindow *window;
  clockid_t server_clock;
  guint n_frames;
} KlFrameMeter;

/* Gives @window the size of the screen, and waits until it has that. */
void kl_frame_meter_init (KlFrameMeter *meter, GtkWindow *window);
/* In milliseconds, once the server has done all that it was asked. */
double kl_frame_meter_get_cpu (const KlFrameMeter *meter);
void kl_frame_meter_await_frame (KlFrameMeter *meter);
/* Runs the window for @seconds, then prints "@name, ms a frame, frames a second, resident MiB" with tabs. */
void kl_frame_meter_report (KlFrameMeter *meter, const char *name, double seconds);
void kl_run_main_loop (double seconds);
