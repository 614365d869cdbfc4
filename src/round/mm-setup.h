/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-game.h"
#include "game/mm-opponent.h"

G_BEGIN_DECLS

#define MM_MAX_NAME_LENGTH 20

/* Against the computer, the person is the first player and it is the second. */
#define MM_COMPUTER_PLAYER 1

/* Which profile, for as long as it exists; 0 for none. */
typedef guint32 MmProfileId;

typedef enum
{
  MM_SEAT_BLUE,
  MM_SEAT_ORANGE,
  MM_SEAT_GREEN,
  MM_SEAT_PURPLE,
  MM_SEAT_RED,
  MM_SEAT_YELLOW,
  MM_SEAT_TURQUOISE,
  MM_SEAT_PINK,
  MM_N_SEAT_COLORS,
} MmSeatColor;

extern const MmOption mm_seat_colors[];

/* With a deck, all that decides a game before its first choice. A plain value. */
typedef struct
{
  guint n_pairs; /* asked for; a small deck gives fewer */
  guint deal;
  gboolean deal_chosen; /* whether it was chosen by number, or is played again */
  guint date;           /* of today's deal, such as 20270131; else 0 */
  gboolean hard_pairs;  /* the cards were picked for practice, so DEAL is no deal number */
  gboolean tall;        /* columns and rows are swapped */
  gboolean sides_apart; /* the first sides lie in one half, and the second in the other */
  MmRules rules;
  MmAid aid;
  guint n_players;
  MmLevel computer;
  guint32 computer_seed;
  char names[MM_MAX_PLAYERS][4 * MM_MAX_NAME_LENGTH + 1]; /* empty for the default */
  MmProfileId seats[MM_MAX_PLAYERS];
  MmSeatColor colors[MM_MAX_PLAYERS];
} MmSetup;

#define MM_SETUP_INIT                                                                              \
  {                                                                                                \
    .n_players = 1, .computer = MM_LEVEL_NONE, .colors = {                                         \
      MM_SEAT_BLUE,                                                                                \
      MM_SEAT_ORANGE,                                                                              \
      MM_SEAT_GREEN,                                                                               \
      MM_SEAT_PURPLE                                                                               \
    }                                                                                              \
  }

/* Parties of people; the amount is how many. */
extern const MmOption mm_parties[];

/* Who plays, as a nick of mm_parties or of mm_levels. FALSE if it is neither. */
gboolean mm_setup_set_players (MmSetup *self, const char *nick);
const char *mm_setup_get_players (const MmSetup *self);

void mm_setup_set_names (MmSetup *self, const char *const *names);

/* A seat that NICKS, which may be NULL, has no colour for keeps its own. */
void mm_setup_set_colors (MmSetup *self, const char *const *nicks);

/* SELF and OTHER are as the preferences give them. */
gboolean mm_setup_equal (const MmSetup *self, const MmSetup *other);

/* Only one person, unaided. */
gboolean mm_setup_earns_stars (const MmSetup *self);

/* The same, on a board that was left to chance. */
gboolean mm_setup_sets_records (const MmSetup *self);

G_END_DECLS
