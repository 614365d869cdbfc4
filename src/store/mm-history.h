/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-round.h"

G_BEGIN_DECLS

/* A finished game: one line of the history, whose format is in docs/files.md. */
typedef struct
{
  gint64 finished;  /* Unix time */
  const char *deck; /* interned */
  guint n_pairs;
  MmRules rules;
  gint64 time_ms;
  guint moves;
  guint slips;
  gboolean unaided_solo;
  gboolean sets_records;
} MmRecord;

/* All zeroes until a game has set a record. */
typedef struct
{
  gint64 time_ms;
  guint moves;
} MmBest;

/* The line for a won round, with its line end. */
char *mm_history_format (MmRound *round, gint64 finished);

/* Appends to RECORDS an MmRecord for each line that can be read, and counts the others. */
guint mm_history_parse (GArray *records, const char *text, gsize length);

MmBest mm_history_find_best (const GArray *records, const char *deck, guint n_pairs, MmRules rules);

G_END_DECLS
