/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* How one pair of a deck has gone for a player. Replays are left out. */
typedef struct
{
  guint pair; /* its position in the deck */
  guint dealt;
  guint missed;   /* how often it cost a slip or, in Practice, a wrong match */
  double trouble; /* its misses, each halved by every later game that held the pair */
  guint last;     /* the latest of those games, counted from 1 */
} MmPairScore;

/* An MmPairScore for each pair of DECK, the most missed lately first. */
GArray *mm_hard_pairs_rank (const GArray *records, const MmDeck *deck);

/* A missed pair is hard until it has gone well twice. A pair that was dealt and is not hard is
 * known. */
gboolean mm_pair_score_is_hard (const MmPairScore *self);

typedef struct
{
  guint seen;
  guint known;
} MmKnowledge;

MmKnowledge mm_hard_pairs_count_known (const GArray *ranked);

/* A deck of at most N_PAIRS pairs that do not clash: the hard ones, filled up with those that have
 * waited longest. Unseen pairs always get some places, so that every pair has its turn. */
MmDeck *mm_hard_pairs_pick (const GArray *records, const MmDeck *deck, guint n_pairs);

G_END_DECLS
