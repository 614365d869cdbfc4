/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Presents a new WINDOW with no focus. The focus goes to WIDGET, or if that is NULL to the
 * first control, a moment after the window is active and painted, or at the first key.
 * Orca does not speak a focus that is in place as a window opens. */
void mm_present_with_late_focus (GtkWindow *window, GtkWidget *widget);

/* Gives WINDOW its first focus, if that is still to come. */
void mm_focus_now (GtkWindow *window);

/* Focuses WIDGET now or, if its window's first focus is still to come, then. */
void mm_focus (GtkWidget *widget);

/* Focuses the first control in WIDGET, or returns FALSE. Tab's order would not do for a new page:
 * it goes by position, and the page has not been laid out. */
gboolean mm_focus_first (GtkWidget *widget);

G_END_DECLS
