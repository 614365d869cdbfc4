/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-overrides.h"
#include "store/mm-store.h"

G_BEGIN_DECLS

/* Decides which round is played, and sees that none under way is lost by accident.
 *
 * Signals: "dealt", when a round is to be shown; "deferred", when a changed preference must
 * wait for the next game; and "problem", with a message. */
#define MM_TYPE_DEALER (mm_dealer_get_type ())
G_DECLARE_FINAL_TYPE (MmDealer, mm_dealer, MM, DEALER, GObject)

MmDealer *mm_dealer_new (GSettings *settings, const char *store_folder);

GSettings *mm_dealer_get_settings (MmDealer *self);
MmOverrides *mm_dealer_get_overrides (MmDealer *self);
MmStore *mm_dealer_get_store (MmDealer *self);

/* The round in play or waiting to be continued, or NULL. */
MmRound *mm_dealer_get_round (MmDealer *self);

/* Makes the saved game, if there is one, the round to be continued. */
void mm_dealer_load (MmDealer *self);

void mm_dealer_deal (MmDealer *self);
/* Deals, after mm_overrides_choose(). */
void mm_dealer_deal_with (MmDealer *self, const char *key, const char *nick);
/* The same board as the round in play. */
void mm_dealer_deal_again (MmDealer *self);

/* Brings back, one after another, the games that were replaced while under way. */
gboolean mm_dealer_can_undo (MmDealer *self);
void mm_dealer_undo (MmDealer *self);
/* Whether the latest deal replaced one. */
gboolean mm_dealer_has_just_replaced (MmDealer *self);

/* The player leaves the board: a game under way is paused and kept, and any other is let go. */
void mm_dealer_leave (MmDealer *self);

G_END_DECLS
