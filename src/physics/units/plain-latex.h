/* LaTeX as it is pasted, turned into what someone would have typed. */
#pragma once

#include <glib.h>

/* A copy of @text where it holds no LaTeX. */
char *kl_latex_dup_plain (const char *text, GError **error);
