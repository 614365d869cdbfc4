/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"
#include "ui/decks/mm-item-list.h"

G_BEGIN_DECLS

/* An MmItemList of the covers on one shelf, which keeps itself up to date. */
MmItemList *mm_deck_grid_new (MmLibrary *library, MmShelf which);

/* NULL if the shelf is empty. */
MmDeckItem *mm_deck_grid_get_current (MmItemList *grid);

/* FALSE if the shelf has no deck with this id. */
gboolean mm_deck_grid_set_current (MmItemList *grid, const char *id);

G_END_DECLS
