/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"

/* Someone at a session, with a clock that runs only when the test says so. They hear what a screen
 * reader would say: the card that gets the focus, a new name of that card, and announcements. */
typedef struct _Player Player;

struct _Player
{
  GSettings *settings;
  MmDealer *dealer;
  MmSession *session;

  GString *heard; /* utterances, with " / " between; a card's sound is "♪" */
  GString *read;  /* aloud */
  char *caption;
  char *focused_name;
  MmSpan scan;
  gint64 sound_ends; /* 0 while none plays */

  /* Called with each utterance as it is sent. */
  void (*check) (Player *self, const char *text, gboolean is_name);
  gpointer check_data;
};

/* Both are GVariant dictionaries in text, without their braces; OPTIONS as on the command line.
 * The board's introduction has been heard. */
Player *player_new (const char *options, const char *preferences);
void player_free (Player *self);

MmRound *player_round (Player *self);
const MmGame *player_game (Player *self);
void player_run (Player *self, MmCommand command);
gboolean player_has_timer (Player *self);

/* KEYS have spaces between. play() leaves time to hear each; play_fast() leaves GAP milliseconds,
 * after the last one too. */
void play (Player *self, const char *keys);
void play_fast (Player *self, const char *keys, int gap);
void pass (Player *self, int milliseconds);

/* Types the card's place, and turns it. */
void turn (Player *self, guint card);
void win (Player *self);

/* Each holds for all since the last. */
#define assert_heard(player, expected) assert_and_forget ((player)->heard, expected)
#define assert_read(player, expected) assert_and_forget ((player)->read, expected)
#define assert_and_forget(string, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr ((string)->str, ==, (expected));                                               \
    g_string_truncate ((string), 0);                                                               \
  }                                                                                                \
  G_STMT_END

void forget (Player *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)
