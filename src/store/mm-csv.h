/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-histories.h"

G_BEGIN_DECLS

/* Histories as tables for a spreadsheet, which docs/files.md describes. */

typedef enum
{
  MM_CSV_GAMES,      /* a row for each game */
  MM_CSV_HARD_PAIRS, /* a row for each pair that has been missed, the hardest of a deck first */
} MmCsvTable;

/* Writes one table of all the players to PATH. It takes HISTORIES, and fails if one of them cannot
 * be read. */
MmJob *mm_csv_export (MmHistories *histories, MmCsvTable table, const char *path);

G_END_DECLS
