/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "game/mm-difficulty.h"
#include "round/mm-scan.h"
#include "round/mm-setup.h"

G_BEGIN_DECLS

/* One player's preferences, as a value. Strings are interned. */
typedef struct
{
  /* The next game */
  const char *deck;
  MmDifficulty difficulty;
  guint custom_pairs;
  MmSetup setup; /* but for what is left to chance */

  /* Times, in seconds */
  double miss_time;     /* 0 leaves it to the rules */
  double computer_pace; /* 0 waits for a key before each move */

  /* For the eye */
  const char *palette;
  gboolean show_names;
  gboolean show_clock;
  gboolean remove_found;
  int zoom;

  /* For the ear */
  gboolean brief;
  gboolean read_aloud;
  gboolean sound_effects;
  gboolean mono;
  int volume; /* in percent */

  /* For the hands */
  MmScanning scanning;
  double scan_time;
  gboolean tab_wraps;
  GVariant *keys; /* those that were changed; see mm-keys.h */

  gboolean simple;
  GStrv simple_decks;
} MmPreferences;

/* Replaces all of SELF, which may be all zeroes. */
void mm_preferences_read (MmPreferences *self, GSettings *settings);
void mm_preferences_clear (MmPreferences *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmPreferences, mm_preferences_clear)

G_END_DECLS
