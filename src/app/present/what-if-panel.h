/* The givens of a presented problem, to be changed in front of the class.
 *
 * Signals:
 *   "typed"        the form has been solved again
 *   "scene-wanted" the scene's own parameters are wanted instead */
#pragma once

#include <adwaita.h>

#include "workspace/present/reveal.h"

#define KL_TYPE_WHAT_IF_PANEL (kl_what_if_panel_get_type ())
G_DECLARE_FINAL_TYPE (KlWhatIfPanel, kl_what_if_panel, KL, WHAT_IF_PANEL, AdwBin)

/* It has a field for each quantity that @form now gives or assumes. Both must outlive it. */
KlWhatIfPanel *kl_what_if_panel_new (KlProblemForm *form, const KlReveal *reveal);
/* @results is NULL while they are hidden. */
void kl_what_if_panel_show (KlWhatIfPanel *self, const char *results);
/* On its first field, ready to be typed over. */
void kl_what_if_panel_focus (KlWhatIfPanel *self);
