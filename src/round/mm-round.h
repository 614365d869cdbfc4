/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "deck/mm-deck.h"
#include "round/mm-setup.h"

G_BEGIN_DECLS

typedef enum
{
  MM_EVENT_NONE,
  MM_EVENT_CHOICE,
  MM_EVENT_TURNED_BACK,
  MM_EVENT_PAUSED,
  MM_EVENT_RESUMED,
  MM_EVENT_PREVIEW_ENDED,
  MM_EVENT_COMPUTER_RELEASED,
} MmEventKind;

/* What happened. All but the kind are for MM_EVENT_CHOICE. */
typedef struct
{
  MmEventKind kind;
  MmChoice choice;
  guint index;
  guint first; /* the card that was open, or MM_NO_CARD */
  gboolean by_computer;
} MmEvent;

/* One game in play: the rules joined to a deck, a clock and perhaps an opponent. Each call
 * that may change it returns what happened. */
#define MM_TYPE_ROUND (mm_round_get_type ())
G_DECLARE_FINAL_TYPE (MmRound, mm_round, MM, ROUND, GObject)

/* Deals from DECK, and keeps a copy of the pairs that it dealt. */
MmRound *mm_round_new (const MmSetup *setup, MmDeck *deck);
/* A board that was dealt before: CARDS holds an MmCard for each side of each pair of DEALT. */
MmRound *mm_round_new_with_cards (const MmSetup *setup, MmDeck *dealt, GArray *cards);

/* Brings a new round to where a saved one was, paused.
 * FALSE if the choices are not those of a game under way. */
gboolean mm_round_replay (MmRound *self,
                          const int *choices,
                          gsize n_choices,
                          gboolean miss_showing,
                          gint64 time_ms);

/* A person's choice. While the round waits for them to be ready (paused, previewing, or
 * holding the computer back), it only goes on, and turns no card. */
MmEvent mm_round_choose (MmRound *self, guint index);
gboolean mm_round_is_waiting (MmRound *self);
MmEvent mm_round_go_on (MmRound *self);

/* Does nothing unless the game is under way. */
MmEvent mm_round_pause (MmRound *self);

/* One step of DT seconds, which it needs while it is busy with a miss or the computer's move. */
MmEvent mm_round_update (MmRound *self, double dt);
gboolean mm_round_is_busy (MmRound *self);

/* Both in seconds. A pace of 0 holds the computer back before each of its moves. */
void mm_round_set_timing (MmRound *self, double miss_time, double computer_pace);

const MmGame *mm_round_get_game (MmRound *self);
const MmSetup *mm_round_get_setup (MmRound *self);
/* Only the pairs on the board, under the id and title of the deck that they came from. */
MmDeck *mm_round_get_deck (MmRound *self);
GArray *mm_round_get_cards (MmRound *self);
const MmSide *mm_round_get_side (MmRound *self, guint index);
gboolean mm_round_shows_face (MmRound *self, guint index);
gboolean mm_round_is_previewing (MmRound *self);
gboolean mm_round_is_computers_turn (MmRound *self);
gboolean mm_round_clock_runs (MmRound *self);
gint64 mm_round_get_time_ms (MmRound *self);

/* How many of N_PAIRS the deck can put on one board. */
guint mm_round_count_pairs (const MmDeck *deck, guint n_pairs);

G_END_DECLS
