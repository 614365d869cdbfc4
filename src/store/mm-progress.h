/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-hard-pairs.h"
#include "store/mm-histories.h"
#include "store/mm-trend.h"

G_BEGIN_DECLS

/* All that Progress shows, worked out from histories by a job. */

#define MM_N_LATEST_GAMES 30
#define MM_N_HARDEST_PAIRS 10

typedef struct
{
  guint n_pairs;
  MmRules rules;
  MmBest best;
} MmSizeBest;

/* One player's games on one deck. */
typedef struct
{
  MmDeck *cover; /* its id, its title and its first pairs */
  guint n_pairs;
  guint n_games;
  guint last_day;
  MmKnowledge knowledge;
  GArray *bests;                          /* of MmSizeBest, the smallest board first */
  MmDeck *hardest;                        /* the hard pairs, the most missed lately first */
  MmPairScore scores[MM_N_HARDEST_PAIRS]; /* of those */
} MmDeckProgress;

typedef struct
{
  MmRecord record;  /* without its pairs */
  const char *deck; /* its title, or NULL if it has gone */
} MmLatestGame;

typedef struct
{
  MmProfileId id;
  guint n_days;
  guint last_day;
  guint n_games;
  guint n_stars;
  MmKnowledge knowledge; /* of all decks that still exist */
  MmTrend trend;
  char *problem; /* what could not be read, or NULL */

  /* These are empty where several players were measured together. Each has the latest first. */
  GArray *latest;   /* of MmLatestGame */
  GPtrArray *decks; /* of MmDeckProgress */
} MmProgress;

/* Takes HISTORIES. */
MmJob *mm_progress_measure (MmHistories *histories);

/* An MmProgress for each player, from a JOB that is done, and for as long as that lasts. */
const GPtrArray *mm_progress_get_result (MmJob *job);

/* The deck with hard pairs that was played last, or NULL. */
const MmDeckProgress *mm_progress_find_hard_pairs (const MmProgress *self);

G_END_DECLS
