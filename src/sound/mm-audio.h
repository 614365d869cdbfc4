/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Makes a session's updates heard: effects, the cards' sounds, and reading aloud. It tells the
 * session when a card's sound has ended. Its "problem" signal has a message for the player. */
#define MM_TYPE_AUDIO (mm_audio_get_type ())
G_DECLARE_FINAL_TYPE (MmAudio, mm_audio, MM, AUDIO, GObject)

MmAudio *mm_audio_new (MmSession *session);

void mm_audio_apply (MmAudio *self, const MmUpdate *update);

/* Reads TEXT aloud in place of the last words, if the player has asked for that. */
void mm_audio_read (MmAudio *self, const char *text);

G_END_DECLS
