/* SPDX-License-Identifier: MIT */

/* What the window, the sound and the stored things tell the session. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"

static void
tell_voice_of_focus (MmSession *self)
{
  mm_voice_note_focus (self->voice, self->on_board && !self->away ? self->cursor : MM_NO_CARD,
                       self->now);
}

static void
handle_card_focus (MmSession *self, guint card)
{
  self->on_board = self->round != NULL && card != MM_NO_CARD;
  self->typing_place &= self->on_board;

  if (self->on_board && card != self->cursor)
    {
      self->cursor = card;
      self->update.changes |= MM_CHANGE_CURSOR;
    }
  if (self->on_board)
    self->focused.verb = MM_VERB_NONE;
  if (self->on_board && self->phase == MM_SCAN_YIELDING)
    mm_session_reset_scan (self);
  tell_voice_of_focus (self);
}

static void
handle_control_focus (MmSession *self, MmCommand control, const char *name)
{
  if (control.verb != MM_VERB_NONE && mm_command_equal (control, self->focused))
    return;

  handle_card_focus (self, MM_NO_CARD);
  self->focused = control;

  if (self->round != NULL || mm_session_shows_start_page (self))
    {
      mm_session_read_aloud (self, g_strdup (name));
      mm_session_note_helper (self);
    }
}

static void
handle_away (MmSession *self, gboolean away)
{
  self->away = away;
  self->hold_due = 0;

  /* Whoever comes back to the window hears why it is still. */
  if (!away && self->round != NULL && !mm_voice_has_speech (self->voice) &&
      mm_game_is_paused (mm_round_get_game (self->round)))
    mm_session_show_and_speak (self, g_strdup (_ ("Paused")), MM_STALE_ALWAYS);

  mm_voice_set_away (self->voice, away);
  tell_voice_of_focus (self);
}

/* A stop's name has ended, and the player needs time to answer it. */
static void
handle_reading_end (MmSession *self)
{
  self->reading = FALSE;
  if (self->scan.shown && self->scan.due != 0)
    self->scan.due = MAX (self->scan.due, self->now + self->scan.dwell / 2);
}

static void
speak_problem (MmSession *self, const char *text)
{
  GString *problem = g_string_new (self->problem);

  mm_add_item (problem, " ", g_strdup (text));
  g_free (self->problem);
  self->problem = g_string_free (problem, FALSE);
}

/* One that comes again is spoken again, and shown once. */
static void
handle_problem (MmSession *self, const char *text)
{
  if (strstr (self->problems->str, text) == NULL)
    mm_add_item (self->problems, " ", g_strdup (text));
  else
    self->n_old_problem_bytes = 0;
  speak_problem (self, text);
}

static void
handle_unstored (MmSession *self, const char *text)
{
  g_free (self->unstored);
  self->unstored = g_strdup (text);
  if (text != NULL)
    speak_problem (self, text);
}

static void
handle_preferences (MmSession *self, gboolean next_game_differs, gboolean own_doing)
{
  const MmPreferences *preferences = self->preferences;
  MmRound *round = mm_player_get_round (self->player);
  gboolean was_simple = !(self->update.allowed & MM_WHEN_NOT_SIMPLE);

  self->update.changes |= MM_CHANGE_PREFERENCES;
  if (self->round != NULL)
    mm_round_set_timing (self->round, preferences->miss_time, preferences->computer_pace);
  if (preferences->scanning != self->scan.switches ||
      (gint64) (1000 * preferences->scan_time) != self->scan.dwell)
    mm_session_reset_scan (self);

  if (own_doing || !self->launched)
    return;

  if (preferences->simple != was_simple)
    mm_session_leave_board (self);
  else if (next_game_differs && self->round != NULL &&
           mm_game_get_choices (mm_round_get_game (round))->len == 0)
    mm_session_deal_anew (self);
  else if (next_game_differs && round != NULL)
    self->update.changes |= MM_CHANGE_DEFERRED;

  mm_session_fill_start (self);
}

static void
handle_lists (MmSession *self)
{
  MmCommand held = self->deal_awaiting_deck;

  self->deal_awaiting_deck.verb = MM_VERB_NONE;
  if (held.verb != MM_VERB_NONE)
    mm_session_deal (self, held);
  mm_session_fill_start (self);
}

static void
preferences_changed_cb (MmSession *self, gboolean next_game_differs)
{
  mm_session_run (self, (MmCommand){ MM_VERB_PREFERENCES_CHANGED, next_game_differs });
}

static void
lists_changed_cb (MmSession *self)
{
  mm_session_run (self, (MmCommand){ MM_VERB_LISTS_CHANGED });
}

static void
problem_cb (MmSession *self, const char *message)
{
  mm_session_run (self, (MmCommand){ MM_VERB_PROBLEM, .text = message });
}

static void
unstored_cb (MmSession *self, const char *message)
{
  mm_session_run (self, (MmCommand){ MM_VERB_SAVE_FAILED, .text = message });
}

static void
switched_cb (MmSession *self)
{
  mm_session_run (self, (MmCommand){ MM_VERB_PLAYER_CHANGED });
}

static void
connect_swapped (MmSession *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
take_player (MmSession *self)
{
  if (self->player != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->player, self);
      g_signal_handlers_disconnect_by_data (mm_player_get_store (self->player), self);
    }

  g_set_object (&self->player, mm_profiles_get_player (self->profiles));
  self->preferences = mm_player_get_preferences (self->player);
  self->update.changes |= MM_CHANGE_PLAYER | MM_CHANGE_PREFERENCES;
  self->has_chosen = FALSE;

  connect_swapped (self, self->player, "changed", G_CALLBACK (preferences_changed_cb));
  connect_swapped (self, self->player, "problem", G_CALLBACK (problem_cb));
  connect_swapped (self, mm_player_get_store (self->player), "unstored", G_CALLBACK (unstored_cb));
  connect_swapped (self, mm_player_get_store (self->player), "cleared",
                   G_CALLBACK (lists_changed_cb));
}

void
mm_session_connect_profiles (MmSession *self)
{
  take_player (self);

  connect_swapped (self, self->profiles, "switched", G_CALLBACK (switched_cb));
  connect_swapped (self, self->profiles, "changed", G_CALLBACK (lists_changed_cb));
  connect_swapped (self, mm_player_get_library (self->player), "items-changed",
                   G_CALLBACK (lists_changed_cb));
  connect_swapped (self, mm_player_get_library (self->player), "prepared",
                   G_CALLBACK (lists_changed_cb));
}

static void
handle_player (MmSession *self)
{
  mm_session_leave_decks (self);
  take_player (self);
  mm_player_load (self->player);
  if (self->launched)
    mm_session_show (self, MM_SCREEN_START);
}

/* OWN_DOING says that the running command has led to the news, and sees to what follows from it.
 * Returns whether the input that brought the news is to do nothing more. */
gboolean
mm_session_handle_news (MmSession *self, MmCommand news, gboolean own_doing)
{
  switch (news.verb)
    {
    case MM_VERB_KEY_DOWN:
      self->uses_keyboard = TRUE;
      self->pointing = FALSE;
      break;
    case MM_VERB_POINTER_DOWN:
      self->pointing = TRUE;
      return mm_session_is_guarded (self, MM_GUARD_PAGE);
    case MM_VERB_FOCUS_CARD:
      handle_card_focus (self, news.number);
      break;
    case MM_VERB_FOCUS_CONTROL:
      handle_control_focus (self, (MmCommand){ news.control, news.number }, news.text);
      break;
    case MM_VERB_AWAY:
    case MM_VERB_RETURNED:
      handle_away (self, news.verb == MM_VERB_AWAY);
      break;
    case MM_VERB_WINDOW:
      self->window = (MmWindowFlags) news.number;
      break;
    case MM_VERB_PAINTED:
      /* Read now, or the first card would wait for it. */
      mm_store_get_history (mm_player_get_store (self->player));
      self->start.complete = TRUE;
      mm_session_fill_start (self);
      break;
    case MM_VERB_DECKS_IN_VIEW:
      self->start.decks_in_view = (MmSpan){ news.number, news.last };
      break;
    case MM_VERB_READER:
      self->reader = (MmReader) news.number;
      self->update.changes |= MM_CHANGE_NAMES;
      break;
    case MM_VERB_SOUND_ENDED:
      self->sounding = FALSE;
      mm_voice_set_hushed (self->voice, FALSE);
      break;
    case MM_VERB_READING_ENDED:
      handle_reading_end (self);
      break;
    case MM_VERB_DECK_MADE:
      self->has_chosen = TRUE;
      mm_player_suggest_deck (self->player, news.text);
      mm_session_fill_start (self);
      break;
    case MM_VERB_PROBLEM:
      handle_problem (self, news.text);
      break;
    case MM_VERB_DISMISSED:
      g_string_truncate (self->problems, self->n_old_problem_bytes = 0);
      handle_unstored (self, NULL);
      break;
    case MM_VERB_SAVE_FAILED:
      handle_unstored (self, news.text);
      break;
    case MM_VERB_PREFERENCES_CHANGED:
      handle_preferences (self, news.number, own_doing);
      break;
    case MM_VERB_LISTS_CHANGED:
      if (!own_doing)
        handle_lists (self);
      break;
    case MM_VERB_PLAYER_CHANGED:
      handle_player (self);
      break;
    default:
      g_assert_not_reached ();
    }

  return FALSE;
}
