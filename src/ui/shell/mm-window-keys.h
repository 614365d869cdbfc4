/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Mends three habits of GTK's keyboard handling in the main window: a held Enter goes on acting
 * on whatever gets the focus next, Ctrl shortcuts fail without a Latin layout, and the focus
 * stays on the button of MENU once it closes. */
void mm_window_keys_attach (GtkWindow *window, GtkMenuButton *menu);

G_END_DECLS
