/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  float left;
  float right;
} Frame;

/* A private PulseAudio server, which this process then plays to, and a microphone on its output. */
typedef struct _Recorder Recorder;

Recorder *recorder_new (void);
void recorder_free (Recorder *self);

/* Waits for a sound, and returns its Frames once half a second of silence has followed. */
GArray *recorder_take (Recorder *self);

/* Leaves the sound that has begun for recorder_take(). */
void recorder_wait_for_sound (Recorder *self);

/* Returns whether the next second is silent. */
gboolean recorder_hears_silence (Recorder *self);

G_END_DECLS
