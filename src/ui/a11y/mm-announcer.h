/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "round/mm-update.h"

G_BEGIN_DECLS

/* Has the screen reader say TEXT, after any rename or focus change made at the same moment.
 * It waits until WIDGET's window is active and has a focus. */
void mm_announce (GtkWidget *widget, const char *text);

/* For a name that changes little while WIDGET has the focus, which Orca 51 would not speak: NAME is
 * then announced, and the widget takes it as the focus leaves. */
void mm_announce_name (GtkWidget *widget, const char *name);

/* Hands on the update's speech. */
void mm_announce_update (GtkWidget *widget, const MmUpdate *update);

/* The focus is about to go to new widgets: drops what is waiting, which is no longer true. */
void mm_announce_new_page (GtkWidget *widget);
gboolean mm_announce_is_pending (GtkWidget *widget);

G_END_DECLS
