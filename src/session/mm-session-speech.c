/* SPDX-License-Identifier: MIT */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-answers.h"
#include "speech/mm-moves.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"

/* A synthesiser at its usual rate, and the longest that a scan waits for one. */
#define MS_PER_CHARACTER 65
#define LONGEST_SPEECH_MS 3000

/* Orca is busy with the result's new widgets, and would put the win before the last card's name. */
#define WIN_DELAY_MS 700

static void
caption (MmSession *self, const char *text)
{
  g_clear_pointer (&self->bare_caption, g_free);
  mm_voice_caption (self->voice, text);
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
  mm_voice_set_hushed (self->voice, TRUE);
}

/* NULL if the card has no sound. */
static const MmSide *
get_sound (MmSession *self, guint card)
{
  const MmSide *side = card != MM_NO_CARD ? mm_round_get_side (self->round, card) : NULL;

  return side != NULL && (side->sound != NULL || side->notes != NULL) ? side : NULL;
}

void
mm_session_answer (MmSession *self, char *text, MmStaleness stale)
{
  stop_sound (self);
  caption (self, text);
  mm_voice_say (self->voice, (MmUtterance){ text, .stale = stale });
}

void
mm_session_refuse (MmSession *self, char *text)
{
  self->update.refused = TRUE;
  mm_session_answer (self, text, MM_STALE_AT_KEY);
}

void
mm_session_introduce (MmSession *self)
{
  g_autofree char *name = mm_phrase_card_name (self->round, 0, self->manner.brief);
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_narrate_board (self->round, &self->manner));
  if (!mm_round_is_waiting (self->round) && !mm_dealer_has_ever_won (self->dealer))
    mm_add_sentence (text, mm_narrate_first_steps (&self->manner));
  if (mm_dealer_has_just_replaced (self->dealer))
    mm_add_sentence (text, mm_narrate_undo (&self->manner));

  mm_voice_present (self->voice, 0, name);
  mm_session_answer (self, g_string_free (text, FALSE), MM_STALE_ALWAYS);
}

static char *
narrate_win (MmSession *self)
{
  return mm_verdict_announce (self->round, mm_dealer_get_outcome (self->dealer),
                              self->manner.figures, self->manner.brief);
}

static void
read_aloud (MmSession *self, const MmEvent *event, const char *outcome)
{
  const MmGame *game = mm_round_get_game (self->round);
  const MmSide *side = mm_round_get_side (self->round, event->index);

  if (event->choice != MM_CHOICE_TAKEN_BACK &&
      mm_phrase_face (self->round, event->index) == side->name)
    mm_voice_read (self->voice, side->name,
                   mm_deck_get_language (mm_round_get_deck (self->round),
                                         mm_game_get_card (game, event->index).side));
  if (outcome != NULL)
    mm_voice_read (self->voice, outcome, NULL);
}

static void
tell_choice (MmSession *self, const MmEvent *event)
{
  gboolean refused = MM_CHOICE_IS_REFUSED (event->choice);
  gboolean won = event->choice == MM_CHOICE_WON;
  g_autofree char *name = mm_phrase_card_name (self->round, event->index, self->manner.brief);
  g_autofree char *outcome =
      won ? narrate_win (self) : mm_narrate_event (self->round, event, &self->manner);
  g_autoptr (GString) whole = g_string_new (name);
  MmUtterance utterance = { .stale = refused ? MM_STALE_ALWAYS : MM_STALE_AT_CARD,
                            .due = won ? self->now + WIN_DELAY_MS : 0 };
  gboolean name_is_spoken = !event->by_computer && event->index == self->cursor && self->on_board &&
                            !self->away && mm_voice_present (self->voice, event->index, name);

  mm_add_sentence (whole, g_strdup (outcome));
  utterance.text = g_strdup (name_is_spoken ? outcome : whole->str);
  if (!refused && !won && event->first != MM_NO_CARD && !event->by_computer)
    utterance.with_subject = mm_narrate_late (self->round, event, outcome);
  if (utterance.text != NULL)
    mm_voice_say (self->voice, utterance);
  self->heard_at = self->now + MIN (MS_PER_CHARACTER * (gint64) whole->len, LONGEST_SPEECH_MS);

  /* The outcome says that the card is matched, so the caption need not. */
  if (event->choice == MM_CHOICE_MATCHED)
    {
      g_string_truncate (whole, 0);
      mm_add_sentence (whole, mm_phrase_seen_card (self->round, event->index));
      mm_add_sentence (whole, g_strdup (outcome));
    }
  caption (self, won ? outcome : whole->str);
  if (event->choice == MM_CHOICE_MISSED)
    self->bare_caption = g_strdup (outcome);
  if (!refused)
    read_aloud (self, event, outcome);

  /* That sound is the card's face. */
  stop_sound (self);
  if (get_sound (self, event->index) != NULL && event->choice != MM_CHOICE_TAKEN_BACK &&
      (!refused || event->choice == MM_CHOICE_REFUSED_OPEN))
    sound (self, get_sound (self, event->index), NULL);
  self->update.refused = refused;
  if (won)
    self->update.changes |= MM_CHANGE_WON;
}

static void
tell_change (MmSession *self, const MmEvent *event)
{
  char *text = mm_narrate_event (self->round, event, &self->manner);

  if (event->kind == MM_EVENT_TURNED_BACK && self->bare_caption != NULL)
    mm_voice_caption (self->voice, self->bare_caption);

  if (event->kind == MM_EVENT_PREVIEW_ENDED && self->on_board)
    {
      g_autofree char *name = mm_phrase_card_name (self->round, self->cursor, self->manner.brief);

      mm_voice_present (self->voice, self->cursor, name);
    }

  if (text != NULL && self->away)
    {
      stop_sound (self);
      caption (self, text);
      g_free (text);
    }
  else if (text != NULL)
    {
      mm_voice_read (self->voice, text, NULL);
      mm_session_answer (self, text, MM_STALE_AT_CARD | MM_STALE_AT_CHANGE);
    }
}

void
mm_session_tell (MmSession *self, MmEvent event)
{
  MmStaleness news = event.kind != MM_EVENT_CHOICE         ? MM_STALE_AT_CHANGE
                     : MM_CHOICE_IS_REFUSED (event.choice) ? MM_STALE_NEVER
                                                           : MM_STALE_AT_CARD;
  gboolean overtaken;

  if (event.kind == MM_EVENT_NONE)
    return;

  mm_dealer_note (self->dealer, &event);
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
  gboolean brief = self->manner.brief;

  switch (question)
    {
    case MM_VERB_STATUS:
      return mm_answer_status (self->round, self->manner.figures == MM_FIGURES_ALL, brief);
    case MM_VERB_ROW:
      return mm_answer_row (self->round, self->cursor, brief);
    case MM_VERB_COLUMN:
      return mm_answer_column (self->round, self->cursor, brief);
    case MM_VERB_CARDS_LEFT:
      return mm_answer_cards_left (game);
    case MM_VERB_FOUND:
      return mm_answer_found (self->round);
    case MM_VERB_KEYS:
      return mm_narrate_keys (self->round, &self->manner);
    default:
      break;
    }

  if (mm_game_get_choices (game)->len == 0)
    return mm_narrate_board (self->round, &self->manner);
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
    mm_add_sentence (text, narrate_win (self));

  mm_session_answer (self, g_string_free (text, FALSE), MM_STALE_ALWAYS);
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

  mm_session_answer (self, g_strdup (text->str), MM_STALE_AT_KEY | MM_STALE_AT_CARD);
  sound (self, sides[0], sides[1]);
}
