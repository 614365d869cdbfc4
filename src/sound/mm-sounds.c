/* SPDX-License-Identifier: MIT */

#include "sound/mm-sounds.h"

#include "sound/mm-speaker.h"

/* From the bottom row to the top: ten rows are still two semitones apart. */
#define TICK_RANGE 19

/* Between two cards, so that they are not heard as one tune. */
#define GAP_MS 250

/* Each differs from the others in contour or timbre, and is over before speech gets far. */
static const MmTune cues[] = {
  [MM_CUE_TURN] = { "D4 A4", MM_TIMBRE_WOOD, .beat = 0.035, .gain = 0.5 },
  [MM_CUE_MATCH] = { "E5 G5 C6", MM_TIMBRE_BELL, .beat = 0.07, .gain = 0.3 },
  /* A miss is no error: one quiet chord, where falling notes would sound like "uh-oh". */
  [MM_CUE_MISS] = { "D4+A4", MM_TIMBRE_FLUTE, .gain = 0.13 },
  [MM_CUE_REFUSAL] = { "D3 D3", MM_TIMBRE_REED, .beat = 0.09, .gain = 0.5 },
  [MM_CUE_WIN] = { "G4 C5 E5 C4+G5 - E5 G4+D5+B5 - C4+G4+E5+C6", MM_TIMBRE_BELL, .beat = 0.11,
                   .gain = 0.22 },
};

/* Each cue is its own voice, and these follow. */
enum
{
  VOICE_TICK = G_N_ELEMENTS (cues),
  VOICE_CARD,
  N_VOICES
};

G_STATIC_ASSERT (N_VOICES <= MM_SPEAKER_N_VOICES);

struct _MmSounds
{
  GObject parent_instance;

  MmSpeaker *speaker; /* NULL until the first sound */
  gboolean effects;
  int volume;
  gboolean mono;

  GCancellable *card; /* NULL unless a card sounds */
  MmSide next;        /* the card to follow it, if that has a sound */
  guint gap_id;
  gboolean told_of_no_output;
};

static guint card_failed_signal;
static guint card_ended_signal;

G_DEFINE_FINAL_TYPE (MmSounds, mm_sounds, G_TYPE_OBJECT)

static MmSpeaker *
get_speaker (MmSounds *self)
{
  if (self->speaker == NULL)
    self->speaker = mm_speaker_new ();

  return self->speaker;
}

/* Squared, so that equal steps of the volume sound about equal. */
static double
get_gain (MmSounds *self)
{
  return self->volume * self->volume / 10000.0;
}

static void
play_tune (MmSounds *self, guint voice, MmTune tune, double pan, GTask *task)
{
  tune.gain *= get_gain (self);
  tune.pan = self->mono ? 0 : pan;
  mm_speaker_play_tune (get_speaker (self), voice, &tune, task);
}

static void
play_effect (MmSounds *self, guint voice, MmTune tune, double pan)
{
  if (self->effects && self->volume > 0)
    play_tune (self, voice, tune, pan, NULL);
}

static void
forget_card (MmSounds *self)
{
  g_cancellable_cancel (self->card);
  g_clear_object (&self->card);
  g_clear_handle_id (&self->gap_id, g_source_remove);
  mm_side_clear (&self->next);
}

static void card_over_cb (GObject *source, GAsyncResult *result, gpointer data);

static void
play_card (MmSounds *self, const MmSide *side)
{
  MmTune tune = { side->notes, MM_TIMBRE_KEYS, .beat = 0.18, .gain = 0.6 };
  /* The task holds no reference, so that the sound ends when its owner lets go. */
  GTask *task = g_task_new (NULL, self->card, card_over_cb, self);

  if (side->sound != NULL)
    mm_speaker_play_file (get_speaker (self), VOICE_CARD, side->sound, get_gain (self), self->mono,
                          task);
  else
    play_tune (self, VOICE_CARD, tune, 0, task);
}

static void
gap_over_cb (gpointer data)
{
  MmSounds *self = data;

  self->gap_id = 0;
  play_card (self, &self->next);
  mm_side_clear (&self->next);
}

static void
tell_failure (MmSounds *self, const GError *error)
{
  gboolean no_output = error->code == G_IO_ERROR_NOT_CONNECTED;

  if (no_output && self->told_of_no_output)
    return;

  self->told_of_no_output |= no_output;
  g_signal_emit (self, card_failed_signal, 0, error->message);
}

static void
card_over_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GCancellable *card = g_task_get_cancellable (G_TASK (result));
  g_autoptr (MmSounds) self = NULL;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (card))
    return;

  self = g_object_ref (data);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    tell_failure (self, error);

  /* Whoever was told may have played something else. */
  if (card != self->card)
    return;

  if (mm_side_has_sound (&self->next))
    self->gap_id = g_timeout_add_once (GAP_MS, gap_over_cb, self);
  else
    {
      forget_card (self);
      g_signal_emit (self, card_ended_signal, 0);
    }
}

static void
mm_sounds_finalize (GObject *object)
{
  MmSounds *self = MM_SOUNDS (object);

  forget_card (self);
  g_clear_pointer (&self->speaker, mm_speaker_free);

  G_OBJECT_CLASS (mm_sounds_parent_class)->finalize (object);
}

static void
mm_sounds_class_init (MmSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_sounds_finalize;

  card_failed_signal = g_signal_new ("card-failed", MM_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  card_ended_signal = g_signal_new ("card-ended", MM_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
mm_sounds_init (MmSounds *self)
{
}

MmSounds *
mm_sounds_new (void)
{
  return g_object_new (MM_TYPE_SOUNDS, NULL);
}

void
mm_sounds_set_preferences (MmSounds *self, const MmPreferences *preferences)
{
  self->effects = preferences->sound_effects;
  self->volume = preferences->volume;
  self->mono = preferences->mono;
}

void
mm_sounds_play (MmSounds *self, MmCue cue, double pan)
{
  g_return_if_fail (MM_IS_SOUNDS (self));
  g_return_if_fail (cue < G_N_ELEMENTS (cues));

  play_effect (self, cue, cues[cue], pan);
}

void
mm_sounds_tick (MmSounds *self, double pan, double height, gboolean matched)
{
  MmTune tick = { "G4", matched ? MM_TIMBRE_GLASS : MM_TIMBRE_WOOD, .gain = 0.2,
                  .transpose = height * TICK_RANGE };

  g_return_if_fail (MM_IS_SOUNDS (self));

  play_effect (self, VOICE_TICK, tick, pan);
}

gboolean
mm_sounds_play_sides (MmSounds *self, const MmSide *first, const MmSide *second)
{
  g_return_val_if_fail (MM_IS_SOUNDS (self), FALSE);

  if (!mm_side_has_sound (first))
    first = g_steal_pointer (&second);
  if (!mm_side_has_sound (first) || self->volume == 0)
    return FALSE;

  forget_card (self);
  self->card = g_cancellable_new ();
  if (mm_side_has_sound (second))
    mm_side_init_copy (&self->next, second);
  play_card (self, first);

  return TRUE;
}

void
mm_sounds_stop_card (MmSounds *self)
{
  g_return_if_fail (MM_IS_SOUNDS (self));

  if (self->card != NULL)
    mm_speaker_silence (self->speaker, VOICE_CARD);
  forget_card (self);
}

void
mm_sounds_stop (MmSounds *self)
{
  g_return_if_fail (MM_IS_SOUNDS (self));

  mm_sounds_stop_card (self);
  for (guint voice = 0; self->speaker != NULL && voice < VOICE_CARD; voice++)
    mm_speaker_silence (self->speaker, voice);
}
