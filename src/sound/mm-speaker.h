/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "sound/mm-synth.h"

G_BEGIN_DECLS

#define MM_SPEAKER_N_VOICES 8

/* Plays through GStreamer on a thread of its own, so no call here waits for a plug-in, a file or
 * the sound server. Voices sound together; a new sound ends the last one of its own voice. */
typedef struct _MmSpeaker MmSpeaker;

MmSpeaker *mm_speaker_new (void);
void mm_speaker_free (MmSpeaker *self);

/* These take TASK, which may be NULL. It returns TRUE when the sound is over, for whatever reason,
 * or an error of mm-pipeline.h if it cannot be played. */
void mm_speaker_play_tune (MmSpeaker *self, guint voice, const MmTune *tune, GTask *task);
void mm_speaker_play_file (MmSpeaker *self,
                           guint voice,
                           const char *path,
                           double gain,
                           gboolean mono,
                           GTask *task);

void mm_speaker_silence (MmSpeaker *self, guint voice);

G_END_DECLS
