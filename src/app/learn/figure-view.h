#pragma once

#include <gtk/gtk.h>

#include "workspace/learn/page-figure.h"

/* Copies @figure. @name says in words what it shows. */
GtkWidget *kl_figure_view_new (const KlPageFigure *figure, const char *name);
