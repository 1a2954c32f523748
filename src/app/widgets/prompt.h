/* A modal question with Cancel and two answers. GTK 4.8's own dialogs are all deprecated since. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *label; /* with a mnemonic */
  void (*act) (gpointer data);
  gpointer data; /* which lasts as long as the owner; NULL for the owner itself */
} KlPromptAnswer;

/* Enter gives the @safe answer. */
void kl_prompt_show (GtkWidget *owner, const char *heading, const char *body, KlPromptAnswer destructive,
                     KlPromptAnswer safe);
