/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* A player's stored files, and the game's launch on them. */

/* The own deck in the home that release 1.0 wrote. It has three pairs, a picture and a sound. */
#define FARM "deck-d8463128"

/* The first profile's, with no MmProfiles around it. */
MmDealer *home_dealer_new (GSettings *settings);

void home_copy_release (const char *root);

/* The current profile's saved games are loaded. A problem fails the test unless it is expected. */
MmProfiles *home_launch (const char *root);
/* Ends the run, and gives the dealer of the next. */
MmDealer *home_relaunch (MmProfiles **profiles, const char *root);
MmDealer *home_switch (MmProfiles *profiles, MmProfileId id);

/* Problems go to MESSAGES from now on. */
void home_expect_problems (MmDealer *dealer, GPtrArray *messages);

const MmGame *game_of (MmDealer *dealer);
void dealer_choose (MmDealer *dealer, guint index);
/* The next choice of a player who knows every card. */
void dealer_choose_well (MmDealer *dealer);
/* Goes on with the game, and wins it without another miss. */
void dealer_win (MmDealer *dealer);

G_END_DECLS
