/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Moves as a line, against PAR as a broken one, over slips as bars. GAMES holds MmRecord. */
GtkWidget *mm_chart_new (GArray *games, double par);

G_END_DECLS
