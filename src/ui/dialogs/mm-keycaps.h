/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The key of the row NICK of mm_keys, as it looks on a keyboard. It is for the eye alone. CHANGED
 * is the setting "keys". */
GtkWidget *mm_keycaps_new (GVariant *changed, const char *nick);

G_END_DECLS
