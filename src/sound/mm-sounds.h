/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "deck/mm-deck.h"
#include "round/mm-preferences.h"

G_BEGIN_DECLS

typedef enum
{
  MM_CUE_TURN,
  MM_CUE_MATCH,
  MM_CUE_MISS,
  MM_CUE_REFUSAL,
  MM_CUE_WIN,
} MmCue;

/* Everything the game sounds like. Each call returns at once, nothing is loaded before the first
 * sound, and an effect that cannot be played is left out. A pan runs from -1 (left) to 1.
 *
 * "card-failed" (const char *message): a card's sound cannot be played. The message is for the
 *   player, and does not name the card. That there is no sound output at all is told only once.
 * "card-ended" (): the cards' sounds are over, or have failed. Not for those that were stopped or
 *   replaced. */
#define MM_TYPE_SOUNDS (mm_sounds_get_type ())
G_DECLARE_FINAL_TYPE (MmSounds, mm_sounds, MM, SOUNDS, GObject)

/* It is silent until it has been given preferences. */
MmSounds *mm_sounds_new (void);
void mm_sounds_set_preferences (MmSounds *self, const MmPreferences *preferences);

void mm_sounds_play (MmSounds *self, MmCue cue, double pan);

/* The focus has reached a card. Height runs from 0 (the bottom row) to 1 (the top). */
void mm_sounds_tick (MmSounds *self, double pan, double height, gboolean matched);

/* Plays the sides' files or notes, if they have any, one after the other and in place of the last
 * card's. SECOND may be NULL. That sound is the card's face, so it plays even with the effects off.
 * TRUE if one "card-ended" is to follow. */
gboolean mm_sounds_play_sides (MmSounds *self, const MmSide *first, const MmSide *second);

/* Silences the cards, and leaves the effects. */
void mm_sounds_stop_card (MmSounds *self);
void mm_sounds_stop (MmSounds *self);

G_END_DECLS
