/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A boxed list of rows of buttons. The arrows, Home, End and the page keys move between rows, and
 * Tab visits one row only. Rows are made as they near the view, so a long list opens at once.
 * GtkListView cannot name its rows before GTK 4.12. */
#define MM_TYPE_ITEM_LIST (mm_item_list_get_type ())
G_DECLARE_FINAL_TYPE (MmItemList, mm_item_list, MM, ITEM_LIST, GtkBox)

typedef GtkWidget *(*MmItemFunc) (gpointer data, guint index);

void mm_item_list_set_func (MmItemList *self, MmItemFunc make_row, gpointer data);

/* Follows a change that has been made to the items. */
void mm_item_list_splice (MmItemList *self, guint position, guint n_removed, guint n_added);

/* Focuses row INDEX, or the last. FALSE if there are no rows. */
gboolean mm_item_list_focus (MmItemList *self, guint index);

/* Finds the row that holds WIDGET, which may be NULL. */
gboolean mm_item_list_find (MmItemList *self, GtkWidget *widget, guint *index);

G_END_DECLS
