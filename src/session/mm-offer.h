/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-difficulty.h"
#include "session/mm-dealer.h"

G_BEGIN_DECLS

/* What the start page offers: decks, and the sizes that the chosen deck can fill. A choice sets
 * the preferences, and deals nothing.
 *
 * Signals: "decks-changed", when the list of decks has; "changed", for all else. */
#define MM_TYPE_OFFER (mm_offer_get_type ())
G_DECLARE_FINAL_TYPE (MmOffer, mm_offer, MM, OFFER, GObject)

#define MM_OFFER_DAYS 7

typedef struct
{
  MmDifficulty difficulty;
  guint n_pairs;
  MmBest best; /* with no time if the clock is hidden */
} MmSizeOffer;

MmOffer *mm_offer_new (MmDealer *dealer);
MmDealer *mm_offer_get_dealer (MmOffer *self);

/* Until this is called, it reads as little as it can: there are no stars, bests or days won, and
 * the player's own decks are listed only if one of them may be needed. */
void mm_offer_complete (MmOffer *self);

/* In simple mode, only those that were chosen for the player. Never none. */
guint mm_offer_get_n_decks (MmOffer *self);
MmDeckItem *mm_offer_get_deck (MmOffer *self, guint position);
guint mm_offer_get_chosen_deck (MmOffer *self);
void mm_offer_choose_deck (MmOffer *self, guint position);

/* Custom is always among them. The chosen one is what the next deal will be. */
guint mm_offer_get_n_sizes (MmOffer *self);
const MmSizeOffer *mm_offer_get_size (MmOffer *self, guint position);
guint mm_offer_get_chosen_size (MmOffer *self);
void mm_offer_choose_size (MmOffer *self, guint position);

/* Chooses Custom, STEP pairs larger or smaller. FALSE if it can go no further. */
gboolean mm_offer_step_custom (MmOffer *self, int step);

/* Whether there is a saved game, and it is of this deck. */
gboolean mm_offer_continues_deck (MmOffer *self, guint position);

/* Whether the main button continues the saved game. It does until the player makes a choice. */
gboolean mm_offer_prefers_continuing (MmOffer *self);

gboolean mm_offer_won_daily (MmOffer *self, guint days_ago);

G_END_DECLS
