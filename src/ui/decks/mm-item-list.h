/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Buttons of one size, in as many columns as fit, within something that scrolls. It is one tab
 * stop: the arrows, Home, End and the page keys move in it. Only the items in view exist, so its
 * length costs nothing.
 *
 * Signals, each with an index: "reached", when an item gets the focus; and "activated", when it is
 * pressed, with whether that was by Enter.
 *
 * GtkListView is not read rightly. With GTK 4.8, Orca 43 says nothing at End, Home or the first Up
 * after them, and Tab goes through every row. Orca 51 calls 20,000 rows a "list with 9 items". */
#define MM_TYPE_ITEM_LIST (mm_item_list_get_type ())
G_DECLARE_FINAL_TYPE (MmItemList, mm_item_list, MM, ITEM_LIST, GtkWidget)

typedef struct
{
  guint most_columns;
  GtkWidget *(*make) (void);
  void (*show) (GtkWidget *item, guint index, gpointer data);
} MmItemKind;

/* KIND must be static. */
MmItemList *mm_item_list_new (const MmItemKind *kind, gpointer data);

/* TAIL fills the rest of the last line. The keyboard comes to it only if there are no items. */
void mm_item_list_set_tail (MmItemList *self, GtkWidget *tail);

/* The keys go on from the end of one list to the start of the NEXT, and back. */
void mm_item_list_join (MmItemList *self, MmItemList *next);

/* Shows every item anew. The focus keeps its place, if any item is left. */
void mm_item_list_reload (MmItemList *self, guint n_items);

/* The item that Tab comes to. Setting it scrolls there, and moves the focus if the list has it. */
guint mm_item_list_get_current (MmItemList *self);
void mm_item_list_set_current (MmItemList *self, guint index);

G_END_DECLS
