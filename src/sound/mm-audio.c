/* SPDX-License-Identifier: MIT */

#include "sound/mm-audio.h"

#include "sound/mm-read-aloud.h"
#include "sound/mm-sounds.h"

struct _MmAudio
{
  GObject parent_instance;

  MmSounds *sounds;
  MmReadAloud *read_aloud;
  gboolean celebration_waits; /* for the last card's sound */
};

G_DEFINE_FINAL_TYPE (MmAudio, mm_audio, G_TYPE_OBJECT)

static guint news_signal;

static void
problem_cb (MmAudio *self, const char *message)
{
  g_signal_emit (self, news_signal, 0, &(MmCommand){ MM_VERB_PROBLEM, .text = message });
}

static void
reading_ended_cb (MmAudio *self)
{
  g_signal_emit (self, news_signal, 0, &(MmCommand){ MM_VERB_READING_ENDED });
}

static void
card_ended_cb (MmAudio *self)
{
  if (self->celebration_waits)
    mm_sounds_play (self->sounds, MM_CUE_WIN, 0);
  self->celebration_waits = FALSE;

  g_signal_emit (self, news_signal, 0, &(MmCommand){ MM_VERB_SOUND_ENDED });
}

static void
mm_audio_finalize (GObject *object)
{
  MmAudio *self = MM_AUDIO (object);

  g_object_unref (self->sounds);
  g_object_unref (self->read_aloud);

  G_OBJECT_CLASS (mm_audio_parent_class)->finalize (object);
}

static void
mm_audio_class_init (MmAudioClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_audio_finalize;

  news_signal = g_signal_new ("news", MM_TYPE_AUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mm_audio_init (MmAudio *self)
{
}

MmAudio *
mm_audio_new (void)
{
  MmAudio *self = g_object_new (MM_TYPE_AUDIO, NULL);

  self->sounds = mm_sounds_new ();
  self->read_aloud = mm_read_aloud_new ();

  g_signal_connect_object (self->sounds, "card-ended", G_CALLBACK (card_ended_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sounds, "card-failed", G_CALLBACK (problem_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->read_aloud, "ended", G_CALLBACK (reading_ended_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->read_aloud, "problem", G_CALLBACK (problem_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

static double
pan_of (MmShape shape, guint card)
{
  return 2.0 * mm_shape_cell (shape, card).column / MAX (1, shape.columns - 1) - 1;
}

static void
play_effect (MmAudio *self, const MmUpdate *update)
{
  const MmGame *game = mm_round_get_game (update->round);
  MmShape shape = mm_game_get_shape (game);
  MmChoice choice = update->event.choice;
  gboolean chose = update->event.kind == MM_EVENT_CHOICE;
  double pan = pan_of (shape, chose ? update->event.index : update->cursor);
  guint row = mm_shape_cell (shape, update->cursor).row;

  if (update->refused)
    mm_sounds_play (self->sounds, MM_CUE_REFUSAL, pan);
  else if (chose && choice == MM_CHOICE_WON)
    mm_sounds_play (self->sounds, MM_CUE_WIN, 0);
  else if (chose && choice == MM_CHOICE_MATCHED)
    mm_sounds_play (self->sounds, MM_CUE_MATCH, pan);
  else if (chose)
    mm_sounds_play (self->sounds, choice == MM_CHOICE_MISSED ? MM_CUE_MISS : MM_CUE_TURN, pan);
  else if (update->changes & MM_CHANGE_CURSOR && update->changes & MM_CHANGE_FOCUS)
    mm_sounds_tick (self->sounds, pan, 1 - (double) row / MAX (1, shape.rows - 1),
                    mm_game_get_state (game, update->cursor) == MM_CARD_MATCHED);
}

static void
read_aloud (MmAudio *self, const MmReading *readings, guint n_readings)
{
  mm_read_aloud_cancel (self->read_aloud);
  for (guint i = 0; i < n_readings; i++)
    mm_read_aloud_say (self->read_aloud, &readings[i]);
  mm_read_aloud_await_end (self->read_aloud);
}

void
mm_audio_apply (MmAudio *self, const MmUpdate *update)
{
  mm_sounds_set_preferences (self->sounds, update->preferences);

  if (update->changes & MM_CHANGE_PAGE)
    mm_sounds_stop (self->sounds);
  else if (update->stops_sound)
    mm_sounds_stop_card (self->sounds);

  if (update->changes & MM_CHANGE_PAGE || update->to_sound[0] != NULL)
    {
      self->celebration_waits = (update->changes & MM_CHANGE_WON) != 0;
      mm_read_aloud_cancel (self->read_aloud);
    }

  /* An effect would drown the sound that is the card's face. */
  if (update->to_sound[0] == NULL && update->round != NULL)
    play_effect (self, update);
  else if (update->to_sound[0] != NULL &&
           !mm_sounds_play_sides (self->sounds, update->to_sound[0], update->to_sound[1]))
    card_ended_cb (self);

  if (update->readings != NULL)
    read_aloud (self, &g_array_index (update->readings, MmReading, 0), update->readings->len);
}
