/* SPDX-License-Identifier: MIT */

/* From the last pair to the result. The focus stays on the last card while the win is spoken, and
 * the finished board stays one key away. */

#include "session/mm-session-private.h"

/* Making the result must not keep the screen reader from asking for the last card's name. */
#define READY_MS 350

/* Time to see the last pair. */
#define COVER_MS 700

/* Keys that follow one another faster than this are still those of the game. */
#define STRAY_KEY_MS 1200

/* For the last card's name, and then for a slow voice of about 120 words a minute. */
#define LAST_CARD_MS 2400
#define LETTER_MS 85

/* Until the focus moves, keys do all that they would on the result. So the wait costs a player with
 * a keyboard nothing, and is made whether or not anything is known to speak. */
static void
wait_for_win (MmSession *self)
{
  g_autofree char *spoken = mm_session_narrate_win (self);

  self->last_key = self->now;
  self->focus_due =
      self->now + (mm_session_scans (self) ? STRAY_KEY_MS
                                           : LAST_CARD_MS + LETTER_MS * g_utf8_strlen (spoken, -1));
}

void
mm_session_begin_win (MmSession *self)
{
  self->won_at = self->now;
  self->result_due = TRUE;
  self->update.changes |= MM_CHANGE_WON;
  wait_for_win (self);
}

static void
end_waits (MmSession *self, MmScreen screen)
{
  self->result_ready = TRUE;
  self->result_due = FALSE;
  self->focus_due = 0;
  mm_session_set_screen (self, screen);
}

static void
focus_result (MmSession *self)
{
  end_waits (self, MM_SCREEN_RESULT);
  mm_session_focus_control (self, (MmCommand){ MM_VERB_PLAY_AGAIN });
}

void
mm_session_step_win (MmSession *self)
{
  if (self->won_at != 0 && !self->result_ready && self->now >= self->won_at + READY_MS)
    {
      self->result_ready = TRUE;
      self->update.changes |= MM_CHANGE_SCREEN;
    }
  if (self->result_due && self->now >= self->won_at + COVER_MS)
    {
      self->result_due = FALSE;
      mm_session_set_screen (self, MM_SCREEN_RESULT);
    }

  if (self->focus_due == 0 || self->now < self->focus_due || mm_session_waits_for_speech (self))
    return;

  /* The player may have taken the focus somewhere already. */
  if (self->on_board)
    focus_result (self);
  self->focus_due = 0;
}

gint64
mm_session_get_win_due (MmSession *self)
{
  if (self->result_due)
    return self->won_at + (self->result_ready ? COVER_MS : READY_MS);

  return self->focus_due > self->now ? self->focus_due : 0;
}

void
mm_session_toggle_result (MmSession *self)
{
  if (self->screen == MM_SCREEN_BOARD && !self->result_due)
    {
      focus_result (self);
      return;
    }

  end_waits (self, MM_SCREEN_BOARD);
  mm_session_go (self, self->cursor);
  mm_session_rest_scan (self);
}

/* A key silences a screen reader, so the win is told again after it. */
static void
take_stray_key (MmSession *self, MmCommand command)
{
  MmVerbKind kind = mm_verb_get_kind (command.verb);

  mm_voice_drop_speech (self->voice);
  if (kind == MM_KIND_MOVE || kind == MM_KIND_QUESTION)
    mm_session_use_board (self, command);
  if (command.verb != MM_VERB_LAST_MOVE)
    mm_session_tell_win (self);

  wait_for_win (self);
}

/* Just after the win, some commands mean something else. TRUE if it took COMMAND. */
gboolean
mm_session_intercept_after_win (MmSession *self, MmCommand command)
{
  MmVerb verb = command.verb;

  if (self->focus_due == 0 || verb == MM_VERB_TOGGLE_RESULT || verb == MM_VERB_TAB ||
      verb == MM_VERB_ZOOM)
    return FALSE;

  if (self->now - self->last_key < STRAY_KEY_MS)
    take_stray_key (self, command);
  else if (verb == MM_VERB_CHOOSE)
    mm_session_deal (self, (MmCommand){ MM_VERB_PLAY_AGAIN });
  else if (verb == MM_VERB_SWITCH_DOWN || verb == MM_VERB_LEFT || verb == MM_VERB_RIGHT ||
           verb == MM_VERB_UP || verb == MM_VERB_DOWN)
    focus_result (self);
  else
    {
      end_waits (self, MM_SCREEN_BOARD);
      mm_session_rest_scan (self);
      return FALSE;
    }

  return TRUE;
}

void
mm_session_list_buttons (MmSession *self)
{
  const MmResult *result = mm_player_get_result (self->player);
  MmCommand *button = self->update.buttons;

  if (self->screen == MM_SCREEN_SCAN_MENU)
    {
      if (!self->preferences->simple)
        {
          *button++ = (MmCommand){ MM_VERB_PAUSE };
          *button++ = (MmCommand){ MM_VERB_NEW_GAME };
        }
      *button++ = (MmCommand){ MM_VERB_BACK };
      *button++ = (MmCommand){ MM_VERB_TOGGLE_SCAN_MENU };
    }
  else if (self->screen == MM_SCREEN_BOARD && self->won_at == 0 && mm_session_scans (self))
    {
      *button++ = (MmCommand){ MM_VERB_TOGGLE_SCAN_MENU };
    }
  else if (self->screen == MM_SCREEN_BOARD && self->won_at != 0 && !self->result_due)
    {
      *button++ = (MmCommand){ MM_VERB_TOGGLE_RESULT };
    }
  else if (self->won_at != 0)
    {
      *button++ = (MmCommand){ MM_VERB_PLAY_AGAIN };
      if (result->next_pairs > 0)
        *button++ = (MmCommand){ MM_VERB_PLAY_SIZE, mm_difficulty_for_pairs (result->next_pairs) };
      if (result->has_hard_pairs && !mm_round_get_setup (self->round)->hard_pairs)
        *button++ = (MmCommand){ MM_VERB_PRACTISE, .text = g_intern_string (mm_deck_get_id (
                                                       mm_round_get_deck (self->round))) };

      /* A switch does not reach the header bar. */
      if (mm_session_scans (self))
        *button++ = (MmCommand){ MM_VERB_BACK };
    }

  *button = (MmCommand){ MM_VERB_NONE };
}
