/* Where this copy of Kinelab keeps its files: in a build tree, or under any prefix, even one that was moved.
 */
#pragma once

#include <glib.h>

/* @path from the folder that holds the running program. */
char *kl_installation_dup_path (const char *path);
/* Takes up the user's locale and language. Call it first. */
void kl_installation_set_locale (void);
