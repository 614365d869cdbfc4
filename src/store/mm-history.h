/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-result.h"
#include "round/mm-round.h"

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
  guint misses;
  guint slips;
  guint deal;
  guint n_players;
  MmLevel computer;
  MmAid aid;
  guint date; /* of today's deal, or 0 */
  gboolean replay;
  gboolean hard_pairs;
  gboolean sides_apart; /* it counts as an aid */
  const char *pairs;    /* for mm_record_next_pair() */
} MmRecord;

/* For a game whose pairs tell nothing about the history's owner. */
#define MM_NO_SEAT G_MAXUINT

/* The line for a won round, with its line end. It says what each pair cost SEAT. */
char *mm_history_format (MmRound *round, guint seat, gint64 finished);

/* Appends to RECORDS an MmRecord for each line that can be read, and counts the others.
 * TEXT, which has a zero after LENGTH, is cut up in place and must outlive the records. */
guint mm_history_parse (GArray *records, char *text, gsize length);

/* Steps *PAIRS through a record's pairs. */
gboolean mm_record_next_pair (const char **pairs, MmPairId *id, guint *misses);

/* As mm_setup_sets_records(). These are also the games that Progress charts. */
gboolean mm_record_counts (const MmRecord *self);

/* 0 for a game that was aided or shared. */
guint mm_record_get_stars (const MmRecord *self);

/* The time and the moves are those under RULES; the stars, under any. */
MmBest mm_history_find_best (const GArray *records, const char *deck, guint n_pairs, MmRules rules);

MmDays mm_history_find_days (const GArray *records, guint last_date);

G_END_DECLS
