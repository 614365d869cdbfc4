/* SPDX-License-Identifier: MIT */

#include "sound/mm-sounds.h"

#include "sound/mm-speaker.h"

/* From the bottom row to the top: ten rows are still two semitones apart. */
#define TICK_RANGE 19

/* Each differs from the others in contour or timbre, and is over before speech gets far. */
static const MmTune cues[] = {
  [MM_CUE_TURN] = { "D4 A4", MM_TIMBRE_WOOD, .beat = 0.035, .gain = 0.5 },
  [MM_CUE_MATCH] = { "E5 G5 C6", MM_TIMBRE_BELL, .beat = 0.07, .gain = 0.3 },
  [MM_CUE_MISS] = { "E4 C4", MM_TIMBRE_FLUTE, .beat = 0.14, .gain = 0.45 },
  [MM_CUE_REFUSAL] = { "D3 D3", MM_TIMBRE_REED, .beat = 0.09, .gain = 0.5 },
  [MM_CUE_WIN] = { "G4 C5 E5 G5 - E5 G5 C6", MM_TIMBRE_BELL, .beat = 0.11, .gain = 0.36 },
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
};

enum
{
  PROP_EFFECTS = 1,
  PROP_VOLUME,
  PROP_MONO,
  N_PROPS
};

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
play_tune (MmSounds *self, guint voice, MmTune tune, double pan)
{
  if (self->volume == 0)
    return;

  tune.gain *= get_gain (self);
  tune.pan = self->mono ? 0 : pan;
  mm_speaker_play_tune (get_speaker (self), voice, &tune);
}

static void
mm_sounds_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  MmSounds *self = MM_SOUNDS (object);

  switch (prop_id)
    {
    case PROP_EFFECTS:
      self->effects = g_value_get_boolean (value);
      break;
    case PROP_VOLUME:
      self->volume = g_value_get_int (value);
      break;
    case PROP_MONO:
      self->mono = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
mm_sounds_finalize (GObject *object)
{
  MmSounds *self = MM_SOUNDS (object);

  g_clear_pointer (&self->speaker, mm_speaker_free);

  G_OBJECT_CLASS (mm_sounds_parent_class)->finalize (object);
}

static void
mm_sounds_class_init (MmSoundsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_EFFECTS] = g_param_spec_boolean ("effects", NULL, NULL, FALSE, flags),
    [PROP_VOLUME] = g_param_spec_int ("volume", NULL, NULL, 0, 100, 0, flags),
    [PROP_MONO] = g_param_spec_boolean ("mono", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = mm_sounds_set_property;
  object_class->finalize = mm_sounds_finalize;
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
mm_sounds_init (MmSounds *self)
{
}

MmSounds *
mm_sounds_new (GSettings *settings)
{
  MmSounds *self = g_object_new (MM_TYPE_SOUNDS, NULL);

  g_settings_bind (settings, "sound-effects", self, "effects", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "volume", self, "volume", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "mono", self, "mono", G_SETTINGS_BIND_GET);
  return self;
}

void
mm_sounds_play (MmSounds *self, MmCue cue, double pan)
{
  g_return_if_fail (MM_IS_SOUNDS (self));
  g_return_if_fail (cue < G_N_ELEMENTS (cues));

  if (self->effects)
    play_tune (self, cue, cues[cue], pan);
}

void
mm_sounds_tick (MmSounds *self, double pan, double height, gboolean matched)
{
  MmTune tick = { "G4", matched ? MM_TIMBRE_GLASS : MM_TIMBRE_WOOD, .gain = 0.2,
                  .transpose = height * TICK_RANGE };

  g_return_if_fail (MM_IS_SOUNDS (self));

  if (self->effects)
    play_tune (self, VOICE_TICK, tick, pan);
}

void
mm_sounds_play_side (MmSounds *self, const MmSide *side)
{
  MmTune tune = { side->notes, MM_TIMBRE_KEYS, .beat = 0.18, .gain = 0.6 };

  g_return_if_fail (MM_IS_SOUNDS (self));

  if (side->sound != NULL)
    mm_speaker_play_file (get_speaker (self), VOICE_CARD, side->sound, get_gain (self), self->mono);
  else if (side->notes != NULL)
    play_tune (self, VOICE_CARD, tune, 0);
}

void
mm_sounds_stop (MmSounds *self)
{
  g_return_if_fail (MM_IS_SOUNDS (self));

  for (guint voice = 0; self->speaker != NULL && voice < N_VOICES; voice++)
    mm_speaker_silence (self->speaker, voice);
}
