/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Dialogs that only tell. Their text is in rows, so that arrows and Tab read it out. */

void mm_help_show_how_to_play (GtkWindow *parent, GVariant *changed_keys);
void mm_help_show_shortcuts (GtkWindow *parent, GVariant *changed_keys);
void mm_help_show_about (GtkWindow *parent);

G_END_DECLS
