/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A sample of each palette, all in one tab stop. The arrows choose the "palette" of SETTINGS. */
GtkWidget *mm_palette_row_new (GSettings *settings);

G_END_DECLS
