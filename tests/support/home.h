/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* A player's stored files, and the game's launch on them. */

/* The own deck in the home that release 1.0 wrote. It has three pairs, a picture and a sound. */
#define FARM "deck-d8463128"

/* The first profile's, with no MmProfiles around it. */
MmPlayer *home_player_new (GSettings *settings);

void home_copy_release (const char *root);

/* The current profile's saved games are loaded. A problem fails the test unless it is expected. */
MmProfiles *home_launch (const char *root);
/* Ends the run, and gives the player of the next. */
MmPlayer *home_relaunch (MmProfiles **profiles, const char *root);
MmPlayer *home_switch (MmProfiles *profiles, MmProfileId id);

/* Problems go to MESSAGES from now on. */
void home_expect_problems (MmPlayer *player, GPtrArray *messages);

/* As on a full disk, files can still be made, but nothing fits in them. */
void set_disk_full (gboolean full);

/* What Progress says of the lines that STORE has passed over, or NULL. */
char *describe_unread (MmStore *store);

const GArray *history_of (MmPlayer *player);
MmBest best_of (MmPlayer *player, const char *deck, guint n_pairs);
void player_deal_with (MmPlayer *player, const char *key, const char *nick);
const MmGame *game_of (MmPlayer *player);
void player_choose (MmPlayer *player, guint index);
/* The next choice of a player who knows every card. */
void player_choose_well (MmPlayer *player);
/* Goes on with the game, and wins it without another miss. */
void player_win (MmPlayer *player);

G_END_DECLS
