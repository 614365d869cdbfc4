/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A list of rows of buttons, all of one height. The arrows, Home, End
 * and the page keys move between rows, and Tab visits one row only. Only the rows in view exist, so
 * its length costs nothing.
 *
 * GtkListView is not read rightly. With GTK 4.8, Orca 43 says nothing at End, Home or the first Up
 * after them, and Tab goes through every row. Orca 51 calls 20,000 rows a "list with 9 items". */
#define MM_TYPE_ITEM_LIST (mm_item_list_get_type ())
G_DECLARE_FINAL_TYPE (MmItemList, mm_item_list, MM, ITEM_LIST, GtkWidget)

typedef GtkWidget *(*MmItemFunc) (gpointer data, guint index);

/* Makes the list, in a frame that scrolls, the child of BIN. */
MmItemList *mm_item_list_new_in (AdwBin *bin, MmItemFunc make_row, gpointer data);

/* Makes the rows anew. The focus stays where it is in the list, if any row is left. */
void mm_item_list_reload (MmItemList *self, guint n_items);

/* Focuses row INDEX, or the last. FALSE if there are no rows. */
gboolean mm_item_list_focus (MmItemList *self, guint index);

/* Finds the row that holds WIDGET, which may be NULL. */
gboolean mm_item_list_find (MmItemList *self, GtkWidget *widget, guint *index);

G_END_DECLS
