/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* The ways into simple mode and out of it. */

/* Each MmDeckItem that it could offer, the player's own first. */
GPtrArray *mm_simple_mode_list_decks (MmPlayer *player);

/* Turns it on with those of DECKS whose ids are in the set CHOSEN. Fails if that is none. */
gboolean
mm_simple_mode_enter (MmPlayer *player, const GPtrArray *decks, GHashTable *chosen, GError **error);

/* The way out is a sum, which a small child does not answer by accident. */
typedef struct
{
  guint first;
  guint second;
} MmSum;

MmSum mm_simple_mode_pick_sum (void);

/* TYPED may be in the digits of any script. */
gboolean mm_sum_is_answered (MmSum sum, const char *typed);

/* Turns it off or, if NEXT is not 0, changes to that player: the next child's turn must not cost
 * this one their simple mode. */
void mm_simple_mode_leave (MmProfiles *profiles, MmProfileId next);

G_END_DECLS
