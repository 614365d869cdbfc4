/* SPDX-License-Identifier: MIT */

/* The commands that put a board on show. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

static gboolean
is_tall (MmSession *self)
{
  return (self->window & MM_WINDOW_TALL) != 0;
}

/* A large deck is read in the background, and COMMAND is run again when it has been. Before the
 * window is there, no key could be kept waiting. */
static gboolean
must_wait (MmSession *self, const char *deck_id, MmCommand command)
{
  if (!self->launched || mm_library_prepare (mm_player_get_library (self->player), deck_id))
    return FALSE;

  self->deal_awaiting_deck = (MmCommand){ command.verb, .text = g_intern_string (deck_id) };

  return TRUE;
}

static const char *
get_deck_id (MmRound *round)
{
  return g_intern_string (mm_deck_get_id (mm_round_get_deck (round)));
}

/* A cover goes on with its saved game at once, so that the first click turns a card. */
static MmCommand
open_cover (MmSession *self, guint position)
{
  MmRound *saved = mm_player_get_round (self->player);
  const char *id = g_intern_string (mm_deck_item_get_id (self->start.decks->pdata[position]));

  if (saved == NULL || get_deck_id (saved) != id)
    return (MmCommand){ MM_VERB_PLAY_DECK, .text = id };

  if (mm_game_is_paused (mm_round_get_game (saved)))
    mm_round_go_on (saved);

  return (MmCommand){ MM_VERB_CONTINUE };
}

/* Those commands that only change a preference, or look at the last game, become plainer ones. */
static MmCommand
reduce (MmSession *self, MmCommand command)
{
  if (command.verb == MM_VERB_OPEN_COVER)
    command = command.number < self->start.decks->len ? open_cover (self, command.number)
                                                      : (MmCommand){ MM_VERB_NONE };

  if (command.verb == MM_VERB_PLAY_SIZE)
    mm_player_set_difficulty (self->player, command.number);
  else if (command.verb == MM_VERB_PLAY_DECK)
    mm_player_set_deck (self->player, command.text);
  else if (command.verb == MM_VERB_PLAY_AGAIN && mm_round_get_setup (self->round)->hard_pairs)
    return (MmCommand){ MM_VERB_PRACTISE, .text = get_deck_id (self->round) };
  else if (command.verb != MM_VERB_PLAY_AGAIN || self->after_daily)
    return command;

  return (MmCommand){ MM_VERB_NEW_GAME };
}

/* Says whether there is a board to show. */
static gboolean
put_in_play (MmSession *self, MmCommand command)
{
  switch (command.verb)
    {
    case MM_VERB_NEW_GAME:
      if (must_wait (self, mm_player_find_deck (self->player), command))
        return FALSE;
      mm_player_deal (self->player, is_tall (self));
      return TRUE;
    case MM_VERB_PRACTISE:
      return !must_wait (self, command.text, command) &&
             mm_player_deal_hard_pairs (self->player, command.text, is_tall (self));
    case MM_VERB_PLAY_AGAIN:
      mm_player_deal_like_daily (self->player, is_tall (self));
      return TRUE;
    case MM_VERB_SAME_DEAL:
      mm_player_deal_again (self->player);
      return TRUE;
    case MM_VERB_DAILY:
      mm_player_deal_daily (self->player, is_tall (self));
      return TRUE;
    case MM_VERB_CONTINUE:
      return mm_player_get_round (self->player) != NULL && self->won_at == 0;
    case MM_VERB_UNDO:
      return mm_rounds_bring_back (mm_player_get_rounds (self->player));
    default:
      return FALSE;
    }
}

void
mm_session_deal (MmSession *self, MmCommand command)
{
  mm_session_leave_decks (self);
  command = reduce (self, command);

  if (put_in_play (self, command))
    {
      self->after_daily = command.verb == MM_VERB_PLAY_AGAIN ||
                          (command.verb == MM_VERB_SAME_DEAL && self->after_daily) ||
                          mm_round_get_setup (mm_player_get_round (self->player))->date != 0;
      mm_session_show (self, MM_SCREEN_BOARD);
    }
  else if (command.verb == MM_VERB_UNDO)
    {
      mm_session_refuse (self, g_strdup (_ ("No game to bring back")));
    }
  else
    {
      mm_session_fill_start (self);
    }
}

/* The preferences have changed under a board that has not been touched. Other rules or another aid
 * keep it the kind of game that it is. */
void
mm_session_deal_anew (MmSession *self)
{
  const MmSetup *setup = mm_round_get_setup (self->round);
  gboolean same_kind =
      setup->rules != self->preferences->setup.rules || setup->aid != self->preferences->setup.aid;

  if (same_kind && setup->date != 0)
    mm_session_deal (self, (MmCommand){ MM_VERB_DAILY });
  else if (same_kind)
    mm_session_deal (self, (MmCommand){ MM_VERB_PLAY_AGAIN });
  else
    mm_session_deal (self, (MmCommand){ MM_VERB_NEW_GAME });
}
