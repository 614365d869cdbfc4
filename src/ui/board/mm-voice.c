/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-voice.h"

#include <glib/gi18n.h>

#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"
#include "speech/mm-verdict.h"
#include "ui/a11y/mm-announcer.h"

struct _MmVoice
{
  GObject parent_instance;

  GSettings *settings;
  MmDealer *dealer;
  MmSounds *sounds;
  MmCardGrid *grid;
  GtkLabel *caption;
  MmRound *round;
  GString *last;
};

G_DEFINE_FINAL_TYPE (MmVoice, mm_voice, G_TYPE_OBJECT)

static gboolean
is_brief (MmVoice *self)
{
  return g_settings_get_boolean (self->settings, "brief");
}

static double
pan_of (MmVoice *self, guint index)
{
  guint columns = mm_game_get_shape (mm_round_get_game (self->round)).columns;

  return 2.0 * (index % columns) / (columns - 1) - 1;
}

static void
announce (MmVoice *self, const char *text)
{
  g_string_assign (self->last, text);
  mm_voice_answer (self, text);
}

static char *
narrate_outcome (MmVoice *self, const MmEvent *event)
{
  if (event->choice != MM_CHOICE_WON)
    return mm_narrate_event (self->round, event, is_brief (self));

  return mm_verdict_announce (self->round, mm_dealer_get_outcome (self->dealer),
                              mm_figures_from_settings (self->settings), is_brief (self));
}

static void
sound_choice (MmVoice *self, const MmEvent *event)
{
  const MmSide *side = mm_round_get_side (self->round, event->index);
  gboolean sounds_itself = side->sound != NULL || side->notes != NULL;
  double pan = pan_of (self, event->index);

  /* An effect would drown the sound that is the card's face. */
  if (sounds_itself &&
      (event->choice == MM_CHOICE_REFUSED_OPEN ||
       (!MM_CHOICE_IS_REFUSED (event->choice) && event->choice != MM_CHOICE_TAKEN_BACK)))
    mm_sounds_play_side (self->sounds, side);
  else if (MM_CHOICE_IS_REFUSED (event->choice))
    mm_sounds_play (self->sounds, MM_CUE_REFUSAL, pan);
  else if (event->choice == MM_CHOICE_WON)
    mm_sounds_play (self->sounds, MM_CUE_WIN, 0);
  else if (event->choice == MM_CHOICE_MATCHED)
    mm_sounds_play (self->sounds, MM_CUE_MATCH, pan);
  else
    mm_sounds_play (self->sounds, event->choice == MM_CHOICE_MISSED ? MM_CUE_MISS : MM_CUE_TURN,
                    pan);
}

static void
tell_choice (MmVoice *self, const MmEvent *event)
{
  gboolean on_focus = !event->by_computer && event->index == mm_card_grid_get_cursor (self->grid);
  gboolean name_is_spoken = mm_card_grid_rename (self->grid, on_focus);
  g_autofree char *name = mm_phrase_card (self->round, event->index);
  g_autofree char *outcome = narrate_outcome (self, event);
  g_autoptr (GString) text = g_string_new (name_is_spoken ? NULL : name);

  mm_add_sentence (text, g_strdup (outcome));
  if (text->len > 0)
    mm_voice_answer (self, text->str);
  else
    mm_voice_caption (self, name);

  if (!MM_CHOICE_IS_REFUSED (event->choice))
    {
      g_string_truncate (self->last, 0);
      mm_add_sentence (self->last, mm_narrate_move (self->round, event));
      mm_add_sentence (self->last, g_strdup (outcome));
    }

  sound_choice (self, event);
}

static void
round_event_cb (MmVoice *self, const MmEvent *event)
{
  g_autofree char *text = NULL;

  if (event->kind == MM_EVENT_CHOICE)
    {
      tell_choice (self, event);
      return;
    }

  mm_card_grid_rename (self->grid, event->kind == MM_EVENT_PREVIEW_ENDED);
  if (event->kind == MM_EVENT_PAUSED)
    mm_voice_hush (self);

  text = mm_narrate_event (self->round, event, is_brief (self));
  /* A pause leaves the last move to be asked for again. */
  if (event->kind == MM_EVENT_PAUSED || event->kind == MM_EVENT_RESUMED)
    mm_voice_answer (self, text);
  else if (text != NULL)
    announce (self, text);
}

static void
moved_cb (MmVoice *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  MmShape shape = mm_game_get_shape (game);
  guint index = mm_card_grid_get_cursor (self->grid);
  guint row = index / shape.columns;

  mm_sounds_tick (self->sounds, pan_of (self, index), 1 - (double) row / MAX (1, shape.rows - 1),
                  mm_game_get_state (game, index) == MM_CARD_MATCHED);
}

static void
mm_voice_finalize (GObject *object)
{
  MmVoice *self = MM_VOICE (object);

  g_object_unref (self->settings);
  g_object_unref (self->dealer);
  g_object_unref (self->sounds);
  g_clear_object (&self->round);
  g_string_free (self->last, TRUE);

  G_OBJECT_CLASS (mm_voice_parent_class)->finalize (object);
}

static void
mm_voice_class_init (MmVoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_voice_finalize;
}

static void
mm_voice_init (MmVoice *self)
{
  self->last = g_string_new (NULL);
}

MmVoice *
mm_voice_new (GSettings *settings, MmDealer *dealer, MmCardGrid *grid, GtkLabel *caption)
{
  MmVoice *self = g_object_new (MM_TYPE_VOICE, NULL);

  self->settings = g_object_ref (settings);
  self->dealer = g_object_ref (dealer);
  self->sounds = mm_sounds_new (settings);
  self->grid = grid;
  self->caption = caption;
  g_signal_connect_object (grid, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
mm_voice_set_round (MmVoice *self, MmRound *round, gboolean replaced_one)
{
  g_autoptr (GString) text = g_string_new (NULL);

  mm_add_sentence (text, mm_narrate_board (round, is_brief (self)));
  if (replaced_one && !is_brief (self))
    mm_add_sentence (text, g_strdup (_ ("Control+Z brings back the last game")));

  if (self->round != NULL)
    g_signal_handlers_disconnect_by_data (self->round, self);
  g_set_object (&self->round, round);
  g_signal_connect_object (round, "event", G_CALLBACK (round_event_cb), self, G_CONNECT_SWAPPED);

  mm_voice_hush (self);
  announce (self, text->str);
}

void
mm_voice_caption (MmVoice *self, const char *text)
{
  gtk_label_set_text (self->caption, text);
}

void
mm_voice_answer (MmVoice *self, const char *text)
{
  mm_voice_caption (self, text);
  mm_announce (GTK_WIDGET (self->grid), text);
}

void
mm_voice_refuse (MmVoice *self, const char *text)
{
  mm_voice_answer (self, text);
  mm_sounds_play (self->sounds, MM_CUE_REFUSAL,
                  pan_of (self, mm_card_grid_get_cursor (self->grid)));
}

void
mm_voice_repeat (MmVoice *self)
{
  mm_voice_answer (self, self->last->str);
}

void
mm_voice_listen (MmVoice *self)
{
  guint index = mm_card_grid_get_cursor (self->grid);
  const MmSide *side = NULL;
  g_autofree char *name = NULL;

  if (!mm_round_shows_face (self->round, index))
    index = mm_game_get_open_card (mm_round_get_game (self->round));
  if (index != MM_NO_CARD)
    side = mm_round_get_side (self->round, index);

  if (side == NULL || (side->sound == NULL && side->notes == NULL))
    {
      mm_voice_refuse (self, _ ("No sound to play"));
      return;
    }

  name = mm_phrase_card (self->round, index);
  mm_voice_answer (self, name);
  mm_sounds_play_side (self->sounds, side);
}

void
mm_voice_hush (MmVoice *self)
{
  mm_sounds_stop (self->sounds);
}
