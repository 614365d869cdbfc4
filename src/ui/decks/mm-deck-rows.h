/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* Rows for an MmItemList. Each is one large button, whose "clicked" calls CALLBACK with DATA and
 * then the button. */

GtkWidget *mm_deck_row_new (MmDeckItem *item, gboolean current, GCallback callback, gpointer data);
GtkWidget *mm_pair_row_new (const MmDeck *deck, guint pair, GCallback callback, gpointer data);

/* Adds a small button at the end. NAME, which it takes, is its tooltip and its spoken name. */
void
mm_row_add_button (GtkWidget *row, const char *icon, char *name, GCallback callback, gpointer data);

G_END_DECLS
