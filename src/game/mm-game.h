/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-deal.h"
#include "game/mm-layout.h"
#include "game/mm-rules.h"

G_BEGIN_DECLS

#define MM_MAX_PLAYERS 4

typedef enum
{
  MM_CARD_FACE_DOWN,
  MM_CARD_OPEN,
  MM_CARD_MISSED,
  MM_CARD_MATCHED,
} MmCardState;

typedef enum
{
  MM_CHOICE_OPENED,
  MM_CHOICE_MATCHED,
  MM_CHOICE_MISSED,
  MM_CHOICE_TAKEN_BACK,
  MM_CHOICE_WON,
  MM_CHOICE_REFUSED_NO_CARD,
  MM_CHOICE_REFUSED_FINISHED,
  MM_CHOICE_REFUSED_PAUSED,
  MM_CHOICE_REFUSED_MATCHED,
  MM_CHOICE_REFUSED_WAITING,
  MM_CHOICE_REFUSED_OPEN,
  MM_CHOICE_REFUSED_SAME_HALF,
  MM_CHOICE_REFUSED_OUT_OF_TURN,
} MmChoice;

#define MM_CHOICE_IS_REFUSED(choice) ((choice) >= MM_CHOICE_REFUSED_NO_CARD)

/* The rules of one game, from its deal to its win. It has no clock and no files. */
typedef struct _MmGame MmGame;

MmGame *mm_game_new (const MmCard *cards, guint n_cards, MmRules rules, guint n_players);
void mm_game_free (MmGame *self);

/* Gives a new game two halves, from each of which a move takes one card. The cards of the first
 * sides must come first. */
void mm_game_set_sides_apart (MmGame *self);

/* Swaps the columns and rows of a new game. The cards keep their reading order. */
void mm_game_make_tall (MmGame *self);

/* The only way a card turns, for pointer, keyboard and opponent alike.
 * A refused choice changes nothing. */
MmChoice mm_game_choose (MmGame *self, guint index);

/* Whether the card could be a part of the next match. */
gboolean mm_game_is_worth_choosing (const MmGame *self, guint index);

/* Counts misses down by DT seconds, and says whether one turned back. */
gboolean mm_game_update (MmGame *self, double dt);
gboolean mm_game_is_counting_down (const MmGame *self);
void mm_game_end_misses (MmGame *self);

/* For the misses to come; 0 leaves it to the rules. */
void mm_game_set_miss_time (MmGame *self, double seconds);
void mm_game_set_paused (MmGame *self, gboolean paused);
gboolean mm_game_is_paused (const MmGame *self);

gboolean mm_game_is_under_way (const MmGame *self);
gboolean mm_game_is_won (const MmGame *self);

MmShape mm_game_get_shape (const MmGame *self);
MmCard mm_game_get_card (const MmGame *self, guint index);
MmCardState mm_game_get_state (const MmGame *self, guint index);
guint mm_game_get_partner (const MmGame *self, guint index);
/* The player who took a matched card. */
guint mm_game_get_owner (const MmGame *self, guint index);
/* The first card of the move being made, or MM_NO_CARD. */
guint mm_game_get_open_card (const MmGame *self);

guint mm_game_get_n_pairs (const MmGame *self);
guint mm_game_get_pairs_found (const MmGame *self);
guint mm_game_get_moves (const MmGame *self);
guint mm_game_get_misses (const MmGame *self);
/* Misses in which the first card's partner, or the second card, had been shown before. */
guint mm_game_get_slips (const MmGame *self);
/* The slips that PLAYER made over PAIR, and the misses of theirs that it was a part of. */
guint mm_game_get_pair_slips (const MmGame *self, guint player, guint pair);
guint mm_game_get_pair_misses (const MmGame *self, guint player, guint pair);

guint mm_game_get_n_players (const MmGame *self);
guint mm_game_get_turn (const MmGame *self);
guint mm_game_get_score (const MmGame *self, guint player);
/* Whether nobody has a higher score. */
gboolean mm_game_is_leading (const MmGame *self, guint player);

/* The accepted choices, as ints. With the deal, they are the whole game. */
const GArray *mm_game_get_choices (const MmGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmGame, mm_game_free)

G_END_DECLS
