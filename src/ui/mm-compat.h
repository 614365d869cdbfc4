/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* All that differs between the versions of GTK that the game builds with. */

/* Hands TEXT to the screen reader. FALSE where GTK has no call for that. */
gboolean mm_compat_announce (GtkWidget *widget, const char *text);

G_END_DECLS
