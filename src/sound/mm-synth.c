/* SPDX-License-Identifier: MIT */

#include "sound/mm-synth.h"

#include <math.h>

#define MAX_NOTES 64
#define MAX_CHORD 4
#define N_PARTIALS 3

/* A sound server may drop the very end of a stream, so that part is silence. */
#define TAIL_SECONDS 0.08

/* Short of 1, so that a player who hears with one ear misses nothing. */
#define PAN_WIDTH 0.8

typedef struct
{
  double attack; /* seconds */
  double length; /* seconds */
  struct
  {
    double ratio;
    double level;
  } partials[N_PARTIALS];
} Instrument;

static const Instrument instruments[] = {
  [MM_TIMBRE_WOOD] = { 0.002, 0.07, { { 1, 0.75 }, { 2.76, 0.18 }, { 5.4, 0.07 } } },
  [MM_TIMBRE_GLASS] = { 0.004, 0.18, { { 1, 0.35 }, { 2, 0.3 }, { 4, 0.35 } } },
  [MM_TIMBRE_BELL] = { 0.004, 0.6, { { 1, 0.7 }, { 2, 0.2 }, { 4.2, 0.1 } } },
  [MM_TIMBRE_FLUTE] = { 0.025, 0.3, { { 1, 0.85 }, { 2, 0.12 }, { 3, 0.03 } } },
  [MM_TIMBRE_REED] = { 0.005, 0.09, { { 1, 0.5 }, { 3, 0.32 }, { 5, 0.18 } } },
  [MM_TIMBRE_KEYS] = { 0.006, 0.42, { { 1, 0.6 }, { 2, 0.27 }, { 3, 0.13 } } },
};

/* Reads scientific pitch notation into semitones above the A of 440 Hz. */
static gboolean
parse_note (const char *word, int *semitones)
{
  static const int from_a[] = { 0, 2, -9, -7, -5, -4, -2 };

  if (*word < 'A' || *word > 'G')
    return FALSE;

  *semitones = from_a[*word++ - 'A'];
  if (*word == '#' || *word == 'b')
    *semitones += *word++ == '#' ? 1 : -1;

  if (!g_ascii_isdigit (word[0]) || word[1] != '\0')
    return FALSE;

  *semitones += 12 * (g_ascii_digit_value (word[0]) - 4);
  return TRUE;
}

static gsize
to_frames (double seconds)
{
  return (gsize) (seconds * MM_SYNTH_RATE);
}

/* Starts and ends at zero, since any step would be heard as a click. */
static double
envelope (const Instrument *instrument, double time)
{
  double left = 1 - time / instrument->length;

  return MIN (time / instrument->attack, 1) * left * left * left;
}

static void
add_note (float *frames, const MmTune *tune, double frequency)
{
  const Instrument *instrument = &instruments[tune->timbre];
  /* Equal power: a sound is as loud in the middle as at a side. */
  double angle = (1 + PAN_WIDTH * CLAMP (tune->pan, -1, 1)) * G_PI_4;
  double left = tune->gain * cos (angle);
  double right = tune->gain * sin (angle);

  for (gsize i = 0; i < to_frames (instrument->length); i++)
    {
      double time = (double) i / MM_SYNTH_RATE;
      double sample = 0;

      for (guint p = 0; p < N_PARTIALS; p++)
        sample += instrument->partials[p].level *
                  sin (2 * G_PI * frequency * instrument->partials[p].ratio * time);

      sample *= envelope (instrument, time);
      frames[2 * i] += (float) (sample * left);
      frames[2 * i + 1] += (float) (sample * right);
    }
}

GBytes *
mm_synth_render (const MmTune *tune)
{
  g_auto (GStrv) words = g_strsplit (tune->notes, " ", -1);
  guint n_notes = MIN (g_strv_length (words), MAX_NOTES);
  gsize n_frames =
      to_frames (n_notes * tune->beat + instruments[tune->timbre].length + TAIL_SECONDS);
  float *frames = g_new0 (float, 2 * n_frames);

  for (guint i = 0; i < n_notes; i++)
    {
      g_auto (GStrv) chord = g_strsplit (words[i], "+", MAX_CHORD);
      int semitones;

      for (char **note = chord; *note != NULL; note++)
        if (parse_note (*note, &semitones))
          add_note (frames + 2 * to_frames (i * tune->beat), tune,
                    440 * exp2 ((semitones + tune->transpose) / 12));
    }

  return g_bytes_new_take (frames, 2 * n_frames * sizeof (float));
}
