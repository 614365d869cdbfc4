/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-update.h"

G_BEGIN_DECLS

/* Makes updates heard: effects, the cards' sounds, and reading aloud. Its "news" signal has a
 * const MmCommand * for the session: that a sound or a reading has ended, or a problem. */
#define MM_TYPE_AUDIO (mm_audio_get_type ())
G_DECLARE_FINAL_TYPE (MmAudio, mm_audio, MM, AUDIO, GObject)

MmAudio *mm_audio_new (void);

void mm_audio_apply (MmAudio *self, const MmUpdate *update);

G_END_DECLS
