/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-round.h"

G_BEGIN_DECLS

/* The board as input and screen readers know it: one transparent button for each card.
 *
 * Signals: "moved", when the player takes the focus to a card, and "pointed", when the focus
 * or the pointer is on another card than before. */
#define MM_TYPE_CARD_GRID (mm_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (MmCardGrid, mm_card_grid, MM, CARD_GRID, GtkGrid)

/* Makes the buttons, which are only renamed after, and focuses the first. */
void mm_card_grid_set_round (MmCardGrid *self, MmRound *round);
MmRound *mm_card_grid_get_round (MmCardGrid *self);

/* Brings the names up to date, but for the focused card's unless BY_PLAYER.
 * Says whether the focused card was renamed, which a screen reader speaks. */
gboolean mm_card_grid_rename (MmCardGrid *self, gboolean by_player);

/* The card that has the focus, or had it last. */
guint mm_card_grid_get_cursor (MmCardGrid *self);
void mm_card_grid_focus_card (MmCardGrid *self, guint index);

/* The card whose button is in STATE, such as focused or prelit, or MM_NO_CARD. */
guint mm_card_grid_find (MmCardGrid *self, GtkStateFlags state);

GtkWidget *mm_card_grid_get_button (MmCardGrid *self, guint index);

G_END_DECLS
