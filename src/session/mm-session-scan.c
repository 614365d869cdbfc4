/* SPDX-License-Identifier: MIT */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"

#define MOST_CARDS_ONE_BY_ONE 16

/* The first highlight stays longer, while the board is introduced. */
#define INTRODUCTION_MS 2500
#define BREATH_MS 300

static gboolean
goes_by_rows (MmSession *self)
{
  return mm_game_get_shape (mm_round_get_game (self->round)).n_cards > MOST_CARDS_ONE_BY_ONE;
}

static MmStops
get_stops (MmSession *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  MmShape shape = mm_game_get_shape (game);

  for (guint i = 0; i < shape.n_cards; i++)
    if (mm_game_get_state (game, i) == MM_CARD_MATCHED || i == mm_game_get_open_card (game))
      self->groups[i] = MM_NO_STOP;
    else
      self->groups[i] = goes_by_rows (self) ? i / shape.columns : i;

  return (MmStops){ self->groups, shape.n_cards };
}

static gboolean
can_choose (MmSession *self)
{
  const MmGame *game = mm_round_get_game (self->round);

  return !mm_game_is_won (game) && !mm_game_is_paused (game) && !mm_game_is_counting_down (game) &&
         !mm_round_is_computers_turn (self->round);
}

static void
tell_highlight (MmSession *self)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (self->round));
  MmSpan span = mm_scan_get_span (&self->scan, get_stops (self));
  g_autofree char *text = NULL;

  if (span.first == MM_NO_STOP)
    return;

  if (span.first == span.last)
    {
      text = mm_phrase_card_name (self->round, span.first, TRUE);
      if (self->scan_begun || span.first != self->cursor)
        mm_session_go (self, span.first);
    }
  else
    {
      text = g_strdup_printf (_ ("Row %u"), span.first / shape.columns + 1);
      mm_voice_say (self->voice, (MmUtterance){ g_strdup (text), .stale = MM_STALE_ALWAYS });
    }

  mm_voice_read (self->voice, text, NULL);
}

void
mm_session_press_switch (MmSession *self, MmVerb verb)
{
  guint card = MM_NO_STOP;

  if (!can_choose (self))
    {
      /* Under the Quick rules, the game itself would take a card that no highlight was on. */
      if (mm_round_is_waiting (self->round) ||
          !mm_game_is_counting_down (mm_round_get_game (self->round)))
        mm_session_choose (self, self->cursor);
      else
        mm_session_refuse (self, g_strdup (C_ ("refusal", "Wait")));
      return;
    }

  self->scan_blocked = FALSE;
  self->scan_begun = TRUE;
  if (verb == MM_VERB_SCAN_STEP)
    mm_scan_press_step (&self->scan, get_stops (self), self->now);
  else
    card = mm_scan_press_choose (&self->scan, get_stops (self), self->now);

  if (card == MM_NO_STOP)
    {
      self->on_board = TRUE;
      tell_highlight (self);
      return;
    }

  mm_session_choose (self, card);
  self->scan_blocked = TRUE;
  if (goes_by_rows (self))
    self->scan.at = MM_NO_STOP;
}

/* A card's sound only keeps the highlight from stepping by itself. */
static void
step_scan (MmSession *self)
{
  gboolean blocked =
      self->away || !self->on_board || !can_choose (self) || (self->sounding && !self->scan.shown);

  if (blocked)
    {
      mm_scan_wait (&self->scan, 0);
    }
  else if (self->scan_blocked && !self->scan_begun)
    {
      mm_scan_start (&self->scan, get_stops (self), 0, self->now + INTRODUCTION_MS);
      tell_highlight (self);
      self->scan_begun = TRUE;
    }
  else if (self->scan_blocked)
    {
      self->scan.steps = 0;
      mm_scan_wait (&self->scan, MAX (self->now + BREATH_MS, self->heard_at));
    }
  else if (mm_scan_update (&self->scan, get_stops (self), self->now))
    {
      tell_highlight (self);
    }

  self->scan_blocked = blocked;
}

void
mm_session_follow_scan (MmSession *self)
{
  MmSpan span = MM_NO_SPAN;

  if (self->round != NULL && self->manner.switches)
    {
      step_scan (self);
      span = mm_scan_get_span (&self->scan, get_stops (self));
    }

  if (span.first != self->update.scan.first || span.last != self->update.scan.last)
    self->update.changes |= MM_CHANGE_SCAN;
  self->update.scan = span;
}

MmScan
mm_session_make_scan (MmSession *self)
{
  g_autofree char *nick = g_settings_get_string (self->settings, "scanning");

  return (MmScan){ .switches = (MmScanning) mm_option_find (mm_scannings, nick),
                   .dwell = (gint64) (1000 * g_settings_get_double (self->settings, "scan-time")),
                   .at = MM_NO_STOP };
}

gboolean
mm_session_takes_switches (MmSession *self)
{
  return self->round != NULL && !mm_game_is_won (mm_round_get_game (self->round));
}
