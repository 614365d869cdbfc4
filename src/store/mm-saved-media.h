/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"

G_BEGIN_DECLS

/* Deals a round whose pictures and sounds have names of their own in FOLDER, so that they outlive
 * their deck. A file that cannot be pinned there keeps the path that it had. */
MmRound *mm_saved_media_deal (const char *folder, const MmSetup *setup, MmDeck *deck);

/* Removes from FOLDER what none of DEALT_DECKS uses. */
void mm_saved_media_sweep (const char *folder, GPtrArray *dealt_decks);

G_END_DECLS
