/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Rows for an MmItemList. Each is one large button, whose "clicked" calls CALLBACK with DATA and
 * then the button. */

/* PROBLEM says why the deck cannot be played, or is NULL. */
GtkWidget *mm_deck_row_new (const MmDeck *deck,
                            const char *problem,
                            gboolean current,
                            GCallback callback,
                            gpointer data);

GtkWidget *mm_pair_row_new (const MmDeck *deck, guint pair, GCallback callback, gpointer data);

/* Adds a small button at the end. NAME is its tooltip and what a screen reader calls it. */
void mm_row_add_button (GtkWidget *row,
                        const char *icon,

                        const char *name,
                        GCallback callback,
                        gpointer data);

/* "dog and Hund", or "dog" for two cards alike. */
char *mm_pair_describe (const MmDeck *deck, guint pair);

gboolean mm_pair_lacks_name (const MmDeck *deck, guint pair);

G_END_DECLS
