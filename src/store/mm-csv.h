/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* A history as tables for a spreadsheet, which docs/files.md describes. PLAYER is a name, and
 * DECKS holds each MmDeck of the records that still exists. */

/* A row for each game. */
char *mm_csv_format_games (const GArray *records, const char *player, const GPtrArray *decks);

/* A row for each pair that has been missed, the hardest of a deck first. */
char *mm_csv_format_pairs (const GArray *records, const char *player, const GPtrArray *decks);

G_END_DECLS
