/* SPDX-License-Identifier: MIT */

#pragma once

#include "stage.h"

G_BEGIN_DECLS

/* Finding and driving dialogs. */

/* Waits for the window of this title to be painted, and does not hold it. */
GtkWidget *wait_for_window (const char *title);

/* Runs an ACTION of the main window, and waits for the dialog of this title. */
GtkWidget *open_dialog (Stage *stage, const char *action, const char *title);

/* The first widget of TYPE within ROOT or, with a LABEL, the first that has it as its label, its
 * child's or its spoken name. NULL if none is visible. */
gpointer find_widget (gpointer root, GType type, const char *label);

/* The same, once there is one. */
gpointer wait_for_widget (gpointer root, GType type, const char *label);

void click (gpointer root, const char *label);

/* Runs the shortcut that the focus of WINDOW, or a widget around it, has for a key such as "End".
 */
void press_shortcut (gpointer window, const char *key);

/* Stores a deck of pairs such as "word 7" and "Wort 7". */
void store_deck (MmLibrary *library, const char *title, guint n_pairs);

G_END_DECLS
