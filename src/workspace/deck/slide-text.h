/* A slide's words, in which $v_0^2$ is mathematics and \$ is a dollar sign. Nothing else is special. */
#pragma once

#include "draw/text.h"

/* Whether @text is shown differently where mathematics is on. */
gboolean kl_slide_text_has_math (const char *text);
/* What shows as @text itself where mathematics is on. */
char *kl_slide_text_dup_escaped (const char *text);
/* The characters that are shown. Their styles are added to @attributes, unless that is NULL. */
char *kl_slide_text_style (const char *text, gboolean has_math, PangoAttrList *attributes);
/* Wrapped to @width, as one paragraph. */
PangoLayout *kl_slide_text_new_layout (PangoContext *pango, const char *text, gboolean has_math, KlFont font,
                                       double size, double width);
