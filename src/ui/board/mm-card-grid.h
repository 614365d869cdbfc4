/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The board as the pointer and screen readers know it: one transparent button for each card.
 * Its "pointed" signal says that the focus or the pointer is on another card than before. */
#define MM_TYPE_CARD_GRID (mm_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (MmCardGrid, mm_card_grid, MM, CARD_GRID, GtkGrid)

/* Its roles are those for UPDATE's preferences and screen reader, and cannot change. */
MmCardGrid *mm_card_grid_new (MmSession *session, const MmUpdate *update);
gboolean mm_card_grid_suits (MmCardGrid *self, const MmUpdate *update);

/* Makes the buttons for a new board, and only renames them after. */
void mm_card_grid_apply (MmCardGrid *self, const MmUpdate *update);

/* The card whose button is in STATE, such as focused or prelit, or MM_NO_CARD. */
guint mm_card_grid_find (MmCardGrid *self, GtkStateFlags state);

GtkWidget *mm_card_grid_get_button (MmCardGrid *self, guint index);

G_END_DECLS
