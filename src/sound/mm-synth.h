/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_SYNTH_RATE 48000

typedef enum
{
  MM_TIMBRE_WOOD,  /* a dry tap */
  MM_TIMBRE_GLASS, /* a thin ring */
  MM_TIMBRE_BELL,  /* bright and lingering */
  MM_TIMBRE_FLUTE, /* round and soft */
  MM_TIMBRE_REED,  /* a short, hollow buzz */
  MM_TIMBRE_KEYS,  /* plain enough for a tune to stand out */
} MmTimbre;

typedef struct
{
  const char *notes; /* such as "C4 F#4 - Bb4+D5"; a word that is no note or chord is a rest */
  MmTimbre timbre;
  double beat;      /* seconds from one note to the next */
  double gain;      /* 0 to 1 */
  double transpose; /* semitones */
  double pan;       /* -1 is left, 1 is right */
} MmTune;

/* Returns frames of two floats, left then right, at MM_SYNTH_RATE. */
GBytes *mm_synth_render (const MmTune *tune);

G_END_DECLS
