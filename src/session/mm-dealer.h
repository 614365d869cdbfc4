/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-outcome.h"
#include "session/mm-overrides.h"
#include "store/mm-store.h"

G_BEGIN_DECLS

/* Deals one profile's rounds, from its preferences and the library, and stores their results.
 *
 * Signals: "dealt", when a round is to be shown; "deferred", when a changed preference must
 * wait for the next game; and "problem", with a message. For MmProfiles there are also
 * "seating", with the MmSetup * of a game to come, and "won". */
#define MM_TYPE_DEALER (mm_dealer_get_type ())
G_DECLARE_FINAL_TYPE (MmDealer, mm_dealer, MM, DEALER, GObject)

MmDealer *mm_dealer_new (MmProfileId profile,
                         GSettings *settings,
                         const char *store_folder,
                         MmLibrary *library);

GSettings *mm_dealer_get_settings (MmDealer *self);
MmOverrides *mm_dealer_get_overrides (MmDealer *self);
MmLibrary *mm_dealer_get_library (MmDealer *self);
MmStore *mm_dealer_get_store (MmDealer *self);

/* The round in play or waiting to be continued, or NULL. */
MmRound *mm_dealer_get_round (MmDealer *self);

/* Makes the saved game, if there is one, the round to be continued. Only the first call does. */
void mm_dealer_load (MmDealer *self);

/* Deals if OPTIONS, from the command line, ask for a board, and says whether they did. */
gboolean mm_dealer_take_options (MmDealer *self, GVariantDict *options);

/* To be told of each event of the round in play, before anything that shows it. It saves the
 * game, and at the win stores the result. */
void mm_dealer_note (MmDealer *self, const MmEvent *event);
/* Of the game that was won last. */
const MmOutcome *mm_dealer_get_outcome (MmDealer *self);

/* Whether the deals to come swap their columns and rows. A deal chosen by number never does. */
void mm_dealer_set_tall (MmDealer *self, gboolean tall);

void mm_dealer_deal (MmDealer *self);
/* Today's deal. If it is under way already, it is continued. */
void mm_dealer_deal_daily (MmDealer *self);
/* The pairs of this deck that were missed most lately, filled up with unseen ones. */
void mm_dealer_deal_hard_pairs (MmDealer *self, const char *deck_id);
/* Deals, after mm_overrides_choose(). */
void mm_dealer_deal_with (MmDealer *self, const char *key, const char *nick);
/* The same board as the round in play. */
void mm_dealer_deal_again (MmDealer *self);

/* Brings back, one after another, the games that were replaced while under way. */
gboolean mm_dealer_can_undo (MmDealer *self);
void mm_dealer_undo (MmDealer *self);
/* Whether the latest deal replaced one, and no card has been turned since. */
gboolean mm_dealer_has_just_replaced (MmDealer *self);

/* The player leaves the board: a game under way is paused and kept, and any other is let go. */
void mm_dealer_leave (MmDealer *self);

/* The stars, best time and fewest moves for a deck and size, under the rules in force. */
MmBest mm_dealer_get_best (MmDealer *self, const char *deck_id, guint n_pairs);
/* Today is 0 days ago. */
MmDaily mm_dealer_get_daily (MmDealer *self, guint days_ago);
gboolean mm_dealer_has_ever_won (MmDealer *self);

G_END_DECLS
