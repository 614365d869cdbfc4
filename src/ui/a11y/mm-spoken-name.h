/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the name that a screen reader gives WIDGET. */
void mm_set_spoken_name (GtkWidget *widget, const char *name);
/* That name, or else a button's label. */
const char *mm_get_spoken_name (GtkWidget *widget);

/* Names each button within WIDGET that has a mnemonic, and no spoken name yet, by its label. */
void mm_name_mnemonic_buttons (GtkWidget *widget);

/* Gives a button without text its spoken NAME, and the same as a tooltip. */
void mm_name_icon_button (GtkWidget *button, const char *name);

G_END_DECLS
