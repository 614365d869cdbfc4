/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "game/mm-difficulty.h"
#include "round/mm-scan.h"
#include "round/mm-setup.h"

G_BEGIN_DECLS

/* How much a player wants to be told in numbers. */
typedef enum
{
  MM_FIGURES_ALL,
  MM_FIGURES_NO_TIME, /* the clock is hidden */
  MM_FIGURES_NONE,    /* simple mode */
} MmFigures;

/* What the command line asks for. Each member is 0, FALSE or NULL where it asks for nothing. */
typedef struct
{
  MmProfileId profile;
  gboolean daily;
  gboolean continues;

  /* These override a preference until the player changes it. */
  guint n_pairs;
  guint deal;
  const char *deck; /* an id, interned */
  gboolean has_rules;
  MmRules rules;
  guint n_players;
  MmLevel computer; /* if there are two players */
} MmLaunchOptions;

/* One player's preferences under those options, as a value. Strings are interned. */
typedef struct
{
  /* The next game */
  const char *deck;
  MmDifficulty difficulty;
  guint custom_pairs;
  MmSetup setup; /* without the random deal number and seed */

  /* Times, in seconds */
  double miss_time;     /* 0 leaves it to the rules */
  double computer_pace; /* 0 waits for a key before each move */

  /* For the eye */
  const char *palette;
  gboolean show_names;
  MmFigures figures;
  gboolean remove_found;
  int zoom;
  int window_width;
  int window_height;
  gboolean window_maximized;

  /* For the ear */
  gboolean brief;
  gboolean read_aloud;
  gboolean sound_effects;
  gboolean mono;
  int volume; /* in percent */

  /* For the hands */
  MmScanning scanning;
  double scan_time;
  double switch_hold;
  gboolean tab_wraps;
  GVariant *keys; /* those that were changed; see mm-keys.h */

  gboolean simple;
  GStrv simple_decks;
} MmPreferences;

/* Replaces all of SELF, which may be all zeroes. */
void mm_preferences_read (MmPreferences *self, GSettings *settings, const MmLaunchOptions *options);
void mm_preferences_clear (MmPreferences *self);

gboolean mm_launch_options_ask_for_board (const MmLaunchOptions *self);

/* Drops the options that override the setting KEY. */
void mm_launch_options_drop_for_key (MmLaunchOptions *self, const char *key);

G_END_DECLS
