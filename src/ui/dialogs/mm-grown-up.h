/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Asks for a sum that a small child does not hit on, and then turns simple mode off in SETTINGS. */
void mm_grown_up_ask (GtkWindow *parent, GSettings *settings);

G_END_DECLS
