/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out a row's text and, if it has a second child, that at its end: beside the text or, in a
 * narrow window and with large text, below it. */
GtkLayoutManager *mm_row_layout_new (void);

G_END_DECLS
