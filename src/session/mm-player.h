/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"
#include "session/mm-rounds.h"

G_BEGIN_DECLS

/* One profile's preferences, store and rounds. It deals from those preferences, and stores results.
 *
 * Signals: "changed", when the preferences have, with whether the next game would differ; and
 * "problem", with a message. For MmProfiles there are also "seating", with the MmSetup * of a game
 * to come, and "won". */
#define MM_TYPE_PLAYER (mm_player_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayer, mm_player, MM, PLAYER, GObject)

MmPlayer *
mm_player_new (MmProfileId profile, GSettings *settings, MmStore *store, MmLibrary *library);

MmStore *mm_player_get_store (MmPlayer *self);
MmLibrary *mm_player_get_library (MmPlayer *self);

/* Always the same value, which is kept up to date. */
const MmPreferences *mm_player_get_preferences (MmPlayer *self);

/* Replaces the command-line options in force. */
void mm_player_set_options (MmPlayer *self, const MmLaunchOptions *options);

/* Each changes a preference, and drops the command-line option that overrides it. */
void mm_player_set_deck (MmPlayer *self, const char *id);
void mm_player_set_difficulty (MmPlayer *self, MmDifficulty difficulty);
void mm_player_set_custom_pairs (MmPlayer *self, guint n_pairs);
void mm_player_set_sides_apart (MmPlayer *self, gboolean apart);
void mm_player_set_brief (MmPlayer *self, gboolean brief);
void mm_player_set_zoom (MmPlayer *self, int zoom);
void mm_player_set_window (MmPlayer *self, int width, int height, gboolean maximized);

/* Uses this deck for now, without changing the stored preference. NULL ends that. */
void mm_player_suggest_deck (MmPlayer *self, const char *id);

/* Goes back to the default deck if the preferred one has been deleted. */
void mm_player_forget_deleted_deck (MmPlayer *self);

/* For the dialogs that bind their rows to keys. The action is for "difficulty", "rules" or
 * "players": its state is the nick in force, whether that is the setting's or an option's. */
GSettings *mm_player_get_settings (MmPlayer *self);
GAction *mm_player_create_action (MmPlayer *self, const char *key);

/* The id of the deck to deal from, which in simple mode is one of that mode's. Interned. */
const char *mm_player_find_deck (MmPlayer *self);

/* Never NULL: a deck that does not open gives the default one, and sets PROBLEM. */
MmDeck *mm_player_open_deck (MmPlayer *self, GError **problem);

/* Takes up the saved games. Only the first call does. */
void mm_player_load (MmPlayer *self);

/* Read them, and bring back or leave one, through mm-rounds.h. */
MmRounds *mm_player_get_rounds (MmPlayer *self);

/* The round in play or waiting to be continued, or NULL. */
MmRound *mm_player_get_round (MmPlayer *self);

/* Each puts a new round in play. A TALL one has its columns and rows swapped, unless its deal was
 * chosen by number. */
void mm_player_deal (MmPlayer *self, gboolean tall);
void mm_player_deal_again (MmPlayer *self);

/* If today's deal is under way already, it is brought back. */
void mm_player_deal_daily (MmPlayer *self, gboolean tall);

/* Another board of the size and deck of today's deal. */
void mm_player_deal_like_daily (MmPlayer *self, gboolean tall);

/* The pairs that were missed most lately, filled up with unseen ones. FALSE, with a problem, if the
 * deck does not open. */
gboolean mm_player_deal_hard_pairs (MmPlayer *self, const char *deck_id, gboolean tall);

/* To be told of each event of the round in play, before anything that shows it. It saves the
 * game, and at the win stores the result. */
void mm_player_note (MmPlayer *self, const MmEvent *event);

/* Of the game that was won last. */
const MmResult *mm_player_get_result (MmPlayer *self);

G_END_DECLS
