/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-dealer.h"
#include "sound/mm-sounds.h"
#include "ui/board/mm-card-grid.h"

G_BEGIN_DECLS

/* The board as the ear knows it: turns a round's events into card names, announcements,
 * captions and sounds, in the order that Orca needs them. */
#define MM_TYPE_VOICE (mm_voice_get_type ())
G_DECLARE_FINAL_TYPE (MmVoice, mm_voice, MM, VOICE, GObject)

MmVoice *mm_voice_new (GSettings *settings, MmDealer *dealer, MmCardGrid *grid, GtkLabel *caption);

/* Says what the board is and, if it REPLACED_ONE under way, how to get that back. */
void mm_voice_set_round (MmVoice *self, MmRound *round, gboolean replaced_one);

/* Says and shows TEXT, without making it the last announcement. A refusal sounds like one. */
void mm_voice_answer (MmVoice *self, const char *text);
void mm_voice_refuse (MmVoice *self, const char *text);

/* Shows TEXT, which the screen reader is about to say by itself. */
void mm_voice_caption (MmVoice *self, const char *text);

void mm_voice_repeat (MmVoice *self);

/* Plays the focused card's sound if its face is up, and else the open card's. */
void mm_voice_listen (MmVoice *self);

void mm_voice_hush (MmVoice *self);

G_END_DECLS
