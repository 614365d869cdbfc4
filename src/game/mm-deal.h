/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_MAX_DEAL 999999

/* One of the two distinct cards made from a pair of the deck. */
typedef struct
{
  guint pair;
  guint side;
} MmCard;

typedef gboolean (*MmClashFunc) (gconstpointer deck, guint pair, guint other_pair);

/* A shuffled array of MmCard: N_PAIRS random pairs that do not clash, or as many as the
 * deck allows. Deal numbers depend on the order in which this draws from RAND. */
GArray *
mm_deal (GRand *rand, guint n_pairs, guint n_deck_pairs, MmClashFunc clash, gconstpointer deck);

/* Puts the first sides before the second ones. Each half stays as shuffled as it was. */
void mm_deal_sides_apart (GArray *cards);

G_END_DECLS
