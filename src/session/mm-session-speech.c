/* SPDX-License-Identifier: MIT */

/* What is spoken, read aloud and shown as a caption, and the cards' own sounds. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-answers.h"
#include "speech/mm-moves.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"
#include "speech/mm-result-words.h"

/* The screen reader names the window and the board before it comes to the introduction. */
#define ARRIVAL_MS 1500

/* Orca is busy with the result's new widgets, and would put the win before the last card's name. */
#define WIN_DELAY_MS 700

static void
caption (MmSession *self, const char *text)
{
  g_clear_pointer (&self->later_caption, g_free);
  self->caption_refuses = FALSE;
  mm_voice_caption (self->voice, text != NULL ? text : "");
}

/* Whose turn it is, or nothing. */
static char *
get_least_caption (MmSession *self)
{
  char *turn = self->round != NULL ? mm_phrase_turn (self->round) : NULL;

  return turn != NULL ? turn : g_strdup ("");
}

/* TEXT tells what the board shows anyway, which someone who plays by pointer has no need of. */
static char *
pick_caption (MmSession *self, const char *text)
{
  if (text != NULL && *text != '\0' && (self->uses_keyboard || mm_session_scans (self)))
    return g_strdup (text);

  return get_least_caption (self);
}

static void
caption_board (MmSession *self, const char *text)
{
  g_autofree char *picked = pick_caption (self, text);

  caption (self, picked);
}

static void
caption_refusal (MmSession *self, const char *text)
{
  caption (self, text);
  self->caption_refuses = TRUE;
}

void
mm_session_withdraw_refusal (MmSession *self)
{
  if (self->caption_refuses)
    caption_board (self, NULL);
}

/* The card may show less than its text. */
void
mm_session_caption_card (MmSession *self, guint card)
{
  g_autofree char *text = mm_phrase_printed_card (self->round, card, self->preferences->show_names);

  if (!mm_round_shows_face (self->round, card))
    return;

  caption_board (self, text);
  if (mm_game_get_state (mm_round_get_game (self->round), card) == MM_CARD_MISSED)
    self->later_caption = get_least_caption (self);
}

void
mm_session_read_aloud (MmSession *self, char *text)
{
  if (self->preferences->read_aloud && text != NULL && *text != '\0')
    mm_voice_read (self->voice, text, NULL);
  g_free (text);
}

void
mm_session_speak (MmSession *self, char *text)
{
  mm_session_read_aloud (self, g_strdup (text));
  mm_voice_say (self->voice, (MmUtterance){ text, .stale = MM_STALE_ALWAYS });
}

gboolean
mm_session_waits_for_speech (MmSession *self)
{
  gint64 spoken_at = mm_voice_get_spoken_at (self->voice);
  gboolean speaking = self->sounding || self->reading || mm_voice_has_readings (self->voice) ||
                      spoken_at == G_MAXINT64 ||
                      (self->reader != MM_READER_NONE && spoken_at > self->now);

  self->awaits_silence |= speaking;

  return speaking;
}

static void
stop_sound (MmSession *self)
{
  self->update.stops_sound |= self->sounding;
  self->sounding = FALSE;
  mm_voice_set_hushed (self->voice, FALSE);
}

static void
sound (MmSession *self, const MmSide *first, const MmSide *second)
{
  self->update.to_sound[0] = first;
  self->update.to_sound[1] = second;
  self->sounding = TRUE;
  self->reading = FALSE;
  mm_voice_set_hushed (self->voice, TRUE);
}

/* NULL if the card has no sound. */
static const MmSide *
get_sound (MmSession *self, guint card)
{
  const MmSide *side = card != MM_NO_CARD ? mm_round_get_side (self->round, card) : NULL;

  return mm_side_has_sound (side) ? side : NULL;
}

static void
announce (MmSession *self, char *text, MmStaleness stale)
{
  stop_sound (self);
  mm_session_interrupt_scan (self);
  mm_voice_say (self->voice, (MmUtterance){ text, .stale = stale });
}

void
mm_session_show_and_speak (MmSession *self, char *text, MmStaleness stale)
{
  caption (self, text);
  mm_session_read_aloud (self, g_strdup (text));
  announce (self, text, stale);
}

void
mm_session_refuse (MmSession *self, char *text)
{
  self->update.refused = TRUE;
  caption_refusal (self, text);
  announce (self, text, MM_STALE_AT_KEY);
}

void
mm_session_introduce (MmSession *self)
{
  g_autofree char *name = mm_phrase_card_name (self->round, 0, self->preferences->brief);
  g_autofree char *small_deck = mm_narrate_small_deck (self->round);
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_narrate_board (self->round, self->preferences));
  if (!mm_round_is_waiting (self->round) &&
      !mm_store_has_history (mm_player_get_store (self->player)))
    mm_add_sentence (text, mm_narrate_first_steps (self->preferences));
  if (mm_player_get_rounds (self->player)->just_replaced)
    mm_add_sentence (text, mm_narrate_undo (self->preferences));

  /* It is for the ear alone where a notice shows as much, or the player cannot read. */
  if (mm_game_is_paused (mm_round_get_game (self->round)) || self->preferences->simple)
    caption_board (self, NULL);
  else if (small_deck != NULL && !self->uses_keyboard)
    caption (self, small_deck);
  else
    caption_board (self, text->str);

  if (mm_session_scans (self) || mm_round_is_waiting (self->round) ||
      mm_round_get_setup (self->round)->sides_apart)
    mm_session_read_aloud (self, g_strdup (text->str));
  mm_voice_expect (self->voice, ARRIVAL_MS, self->now);
  mm_voice_present (self->voice, 0, name);
  announce (self, g_string_free (text, FALSE), MM_STALE_ALWAYS);
}

char *
mm_session_narrate_win (MmSession *self)
{
  return mm_narrate_win (self->round, mm_player_get_result (self->player),
                         self->preferences->figures, self->preferences->brief);
}

void
mm_session_tell_win (MmSession *self)
{
  char *text = mm_session_narrate_win (self);

  caption_board (self, text);
  mm_session_read_aloud (self, g_strdup (text));
  mm_voice_say (self->voice,
                (MmUtterance){ text, .stale = MM_STALE_AT_CARD, .due = self->now + WIN_DELAY_MS });
}

static void
read_card (MmSession *self, const MmEvent *event)
{
  const MmSide *side = mm_round_get_side (self->round, event->index);

  if (self->preferences->read_aloud && event->choice != MM_CHOICE_TAKEN_BACK &&
      mm_phrase_face (self->round, event->index) == side->name)
    mm_voice_read (self->voice, side->name,
                   mm_deck_get_language (
                       mm_round_get_deck (self->round),
                       mm_game_get_card (mm_round_get_game (self->round), event->index).side));
}

/* A card that someone else has turned is announced, and the focus keeps its place and its name. */
static void
speak_choice (MmSession *self, const MmEvent *event, const char *outcome)
{
  gboolean refused = MM_CHOICE_IS_REFUSED (event->choice);
  gboolean by_other = event->by_computer || self->clicked_in_shared_game;
  g_autofree char *name = mm_phrase_card_name (self->round, event->index, self->preferences->brief);
  gboolean name_is_spoken = !by_other && event->index == self->cursor && self->on_board &&
                            !self->away && mm_voice_present (self->voice, event->index, name);
  GString *text = g_string_new (name_is_spoken ? NULL : name);
  MmUtterance utterance = { .stale = refused ? MM_STALE_ALWAYS : MM_STALE_AT_CARD };

  mm_add_sentence (text, g_strdup (outcome));
  utterance.text = g_string_free (text, text->len == 0);
  if (!refused && outcome != NULL && event->first != MM_NO_CARD && !by_other)
    utterance.with_subject = mm_narrate_late (self->round, event, outcome);
  if (utterance.text != NULL)
    mm_voice_say (self->voice, utterance);
}

static void
caption_choice (MmSession *self, const MmEvent *event, const char *outcome)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (MM_CHOICE_IS_REFUSED (event->choice))
    {
      caption_refusal (self, outcome);
      return;
    }

  mm_add_sentence (
      text, mm_phrase_printed_card (self->round, event->index, self->preferences->show_names));
  mm_add_sentence (text, g_strdup (outcome));
  caption_board (self, text->str);
  if (event->choice == MM_CHOICE_MISSED)
    self->later_caption = pick_caption (self, outcome);
}

static void
tell_choice (MmSession *self, const MmEvent *event)
{
  gboolean refused = MM_CHOICE_IS_REFUSED (event->choice);
  gboolean won = event->choice == MM_CHOICE_WON;
  g_autofree char *outcome = won ? NULL : mm_narrate_event (self->round, event, self->preferences);

  speak_choice (self, event, outcome);
  caption_choice (self, event, outcome);
  if (!refused)
    {
      read_card (self, event);
      mm_session_read_aloud (self, g_strdup (outcome));
    }
  if (won)
    {
      mm_session_tell_win (self);
      mm_session_begin_win (self);
    }

  /* That sound is the card's face. */
  stop_sound (self);
  if (get_sound (self, event->index) != NULL && event->choice != MM_CHOICE_TAKEN_BACK &&
      (!refused || event->choice == MM_CHOICE_REFUSED_OPEN))
    sound (self, get_sound (self, event->index), NULL);

  self->update.refused = refused;
  mm_session_interrupt_scan (self);
}

static void
tell_change (MmSession *self, const MmEvent *event)
{
  char *text = mm_narrate_event (self->round, event, self->preferences);

  if (event->kind == MM_EVENT_TURNED_BACK && self->later_caption != NULL)
    mm_voice_caption (self->voice, self->later_caption);
  mm_session_withdraw_refusal (self);

  if (event->kind == MM_EVENT_PREVIEW_ENDED && self->on_board)
    {
      g_autofree char *name =
          mm_phrase_card_name (self->round, self->cursor, self->preferences->brief);

      mm_voice_present (self->voice, self->cursor, name);
    }

  if (text == NULL)
    return;

  caption_board (self, text);
  stop_sound (self);
  if (self->away)
    {
      g_free (text);
      return;
    }

  mm_session_read_aloud (self, g_strdup (text));
  announce (self, text, MM_STALE_AT_CARD | MM_STALE_AT_CHANGE);
}

void
mm_session_apply_round_event (MmSession *self, MmEvent event)
{
  MmStaleness news = event.kind != MM_EVENT_CHOICE         ? MM_STALE_AT_CHANGE
                     : MM_CHOICE_IS_REFUSED (event.choice) ? MM_STALE_NEVER
                                                           : MM_STALE_AT_CARD;
  gboolean overtaken;

  if (event.kind == MM_EVENT_NONE)
    return;

  mm_player_note (self->player, &event);
  self->update.changes |= MM_CHANGE_CARDS;
  self->update.event = event;
  overtaken = mm_voice_note (self->voice, news, self->now);

  if (event.kind == MM_EVENT_CHOICE)
    tell_choice (self, &event);
  else
    tell_change (self, &event);

  /* The answer that was on its way is no longer true. */
  if (overtaken && self->question != MM_VERB_NONE && !self->sounding)
    mm_session_ask (self, self->question);
}

static char *
answer (MmSession *self, MmVerb question)
{
  const MmGame *game = mm_round_get_game (self->round);
  gboolean brief = self->preferences->brief;

  switch (question)
    {
    case MM_VERB_STATUS:
      return mm_answer_status (self->round, self->preferences->figures == MM_FIGURES_ALL, brief);
    case MM_VERB_ROW:
      return mm_answer_row (self->round, self->cursor, brief);
    case MM_VERB_COLUMN:
      return mm_answer_column (self->round, self->cursor, brief);
    case MM_VERB_WHOLE_BOARD:
      return mm_answer_whole_board (self->round);
    case MM_VERB_CARDS_LEFT:
      return mm_answer_cards_left (game);
    case MM_VERB_FOUND:
      return mm_answer_found (self->round);
    case MM_VERB_KEYS:
      return mm_narrate_keys (self->round, self->preferences);
    default:
      break;
    }

  if (mm_game_get_choices (game)->len == 0)
    return mm_narrate_board (self->round, self->preferences);
  if (question == MM_VERB_OTHERS_MOVES && mm_game_get_n_players (game) > 1)
    return mm_moves_tell_others (self->round);

  return mm_moves_tell_last (self->round);
}

void
mm_session_ask (MmSession *self, MmVerb question)
{
  GString *text = g_string_new (NULL);

  /* What waits is part of the answer. */
  if (question == MM_VERB_LAST_MOVE)
    mm_voice_drop_speech (self->voice);

  mm_add_sentence (text, answer (self, question));
  if (question == MM_VERB_LAST_MOVE && mm_game_is_won (mm_round_get_game (self->round)))
    mm_add_sentence (text, mm_session_narrate_win (self));

  mm_session_show_and_speak (self, g_string_free (text, FALSE), MM_STALE_ALWAYS);
  self->question = question;
}

void
mm_session_listen (MmSession *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  guint cards[2] = { MM_NO_CARD, MM_NO_CARD };
  guint open = mm_game_get_open_card (game);
  const MmSide *sides[2] = { NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  guint alone = MM_NO_CARD;

  mm_moves_get_last (game, cards);
  if (mm_round_shows_face (self->round, self->cursor) && self->cursor != cards[0] &&
      self->cursor != cards[1] && get_sound (self, self->cursor) != NULL)
    alone = self->cursor;
  else if (get_sound (self, open) != NULL)
    alone = open;

  if (alone != MM_NO_CARD)
    cards[0] = cards[1] = alone;

  for (guint i = 0, n = 0; i < (cards[0] == cards[1] ? 1 : 2); i++)
    if (get_sound (self, cards[i]) != NULL)
      {
        sides[n++] = get_sound (self, cards[i]);
        mm_add_sentence (text, mm_phrase_seen_card (self->round, cards[i]));
      }

  if (sides[0] == NULL)
    {
      mm_session_refuse (self, g_strdup (_ ("No sound to play")));
      return;
    }

  caption (self, text->str);
  announce (self, g_strdup (text->str), MM_STALE_AT_KEY | MM_STALE_AT_CARD);
  sound (self, sides[0], sides[1]);
}
