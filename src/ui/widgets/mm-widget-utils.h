/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mm_unparent_children (GtkWidget *widget);
void mm_set_css_class (GtkWidget *widget, const char *name, gboolean on);

/* Whether a widget inside WIDGET has its window's focus. */
gboolean mm_has_focus_within (GtkWidget *widget);

/* The window that WIDGET is in or, from a dialog, the one under all dialogs. */
GtkWindow *mm_get_main_window (GtkWidget *widget);

G_END_DECLS
