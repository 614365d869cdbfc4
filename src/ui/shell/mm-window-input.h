/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/shell/mm-window.h"

G_BEGIN_DECLS

/* Gives the window's actions the keys of the table. */
void mm_window_input_install_keys (GtkApplication *application);

/* Sees every key, click and move of the focus in WINDOW first, and tells the session. It also mends
 * three habits of GTK's: a held Enter goes on acting on whatever gets the focus next, Ctrl
 * shortcuts fail without a Latin layout, and the focus stays on the button of a closed menu. */
void mm_window_input_attach (MmWindow *window);

G_END_DECLS
