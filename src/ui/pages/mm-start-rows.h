/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "ui/widgets/mm-tile-row.h"

G_BEGIN_DECLS

/* The start page's rows of tiles. Each is empty until it has had an update that has a start page.
 */

/* Covers, of which one is chosen; or for simple mode large ones, each of which starts its game. */
MmTileRow *mm_cover_row_new (MmSession *session);
MmTileRow *mm_cover_row_new_simple (MmSession *session);
void mm_cover_row_apply (MmTileRow *row, const MmUpdate *update);

/* Small boards with their stars, and Custom with its minus and plus. */
MmTileRow *mm_size_row_new (MmSession *session);
void mm_size_row_apply (MmTileRow *row, const MmUpdate *update);

/* Today's deal, the players, the player's own cards, the help or Progress, and Sides Apart. */
MmTileRow *mm_extras_row_new (MmSession *session);
void mm_extras_row_apply (MmTileRow *row, const MmUpdate *update);

G_END_DECLS
