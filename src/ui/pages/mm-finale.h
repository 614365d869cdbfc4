/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"
#include "ui/pages/mm-result.h"

G_BEGIN_DECLS

/* Holds a table with its board and, once that is won, lays the result over it. The focus stays on
 * the last card while the win is spoken, and the finished board stays one key away.
 * Its "reviewing" property says that the board is on show in place of a result. */
#define MM_TYPE_FINALE (mm_finale_get_type ())
G_DECLARE_FINAL_TYPE (MmFinale, mm_finale, MM, FINALE, GtkWidget)

/* BOARD is where the focus goes inside TABLE. */
MmFinale *mm_finale_new (GtkWidget *table, GtkWidget *board);

/* SPOKEN is what is being said of the win. */
void mm_finale_begin (MmFinale *self, MmResult *result, const char *spoken);

/* Whether a key on the board, just after the win, was taken for the result. */
gboolean mm_finale_intercept (MmFinale *self, MmVerb verb);

/* Changes between the result and the finished board. FALSE if there is no result. */
gboolean mm_finale_toggle (MmFinale *self);

/* Uncovers the table for a new board. FALSE if there was no result. */
gboolean mm_finale_end (MmFinale *self);

G_END_DECLS
