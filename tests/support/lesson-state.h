/* A lesson driven as the window drives it, with no display. */
#pragma once

#include "workspace/lesson/pointer.h"

#define KL_TEST_CANVAS ((KlPoint){ 993, 666 })

/* The opening example with @settings typed in, such as "v0=10.6 m/s|angle=40". Each must be accepted. */
KlLessonState *kl_test_lesson_state_new (const char *lesson, const char *settings);
void kl_test_type (KlLessonState *state, const char *settings);
/* Steps on to @t, or to the end of the run. */
void kl_test_run_until (KlLessonState *state, double t);
/* The present value of a column, in SI. */
double kl_test_get_column (const KlLessonState *state, const char *name);
/* The summary, then "Label: value" a line. */
char *kl_test_dup_report (const KlLessonState *state);
/* Asserts that the report holds each of @parts, which "|" separates. */
void kl_test_assert_reports (const KlLessonState *state, const char *parts);
/* Draws it, and asserts that Cairo is content, that every pixel is covered, and that no label touches
 * another or leaves the canvas. The caller destroys the surface. */
cairo_surface_t *kl_test_draw (const KlLessonState *state, KlPoint size, KlTheme theme);
/* Adds /@name/LESSON for each lesson, which @test is given. */
void kl_test_add_for_lessons (const char *name, GTestDataFunc test);
