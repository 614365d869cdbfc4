/* SPDX-License-Identifier: MIT */

/* The one scan, over whatever screen is on show. Each stop is the command that choosing it runs. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "speech/mm-control-words.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"

#define MOST_CARDS_ONE_BY_ONE 16

/* Between the end of speech and the next highlight. On a page, the screen reader is still to say
 * that the choice is selected. */
#define BREATH_MS 300
#define PAGE_BREATH_MS 800

/* For a screen reader to name the window and the first control of a page. */
#define PAGE_INTRODUCTION_MS 1500

/* For a screen reader to name the group of controls that the focus enters. */
#define GROUP_MS 1000

/* A helper who has gone to some other control keeps Space and Enter for this long. */
#define HELPER_MS 10000

gboolean
mm_session_scans (MmSession *self)
{
  return self->preferences->scanning != MM_SCANNING_OFF &&
         (self->round != NULL || mm_session_shows_start_page (self));
}

static gboolean
scans_cards (MmSession *self)
{
  return self->screen == MM_SCREEN_BOARD && self->won_at == 0;
}

static gboolean
goes_by_rows (MmSession *self)
{
  return mm_game_get_shape (mm_round_get_game (self->round)).n_cards > MOST_CARDS_ONE_BY_ONE;
}

/* GROUP is the position of the first stop of its row, or MM_NO_STOP to pass it over. */
static void
add_to_group (MmSession *self, MmCommand command, guint group)
{
  g_array_append_val (self->stops, command);
  g_array_append_val (self->groups, group);
}

static void
add_stop (MmSession *self, MmCommand command, gboolean offered)
{
  add_to_group (self, command, offered ? self->stops->len : MM_NO_STOP);
}

static void
list_cards (MmSession *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  MmShape shape = mm_game_get_shape (game);

  for (guint i = 0; i < shape.n_cards; i++)
    {
      guint group = goes_by_rows (self) ? mm_shape_get_row_start (shape, i) : i;

      add_to_group (self, (MmCommand){ MM_VERB_CHOOSE_CARD, i },
                    mm_game_is_worth_choosing (game, i) ? group : MM_NO_STOP);
    }
}

/* Simple mode has nothing but covers, so they are no row. */
static void
list_decks (MmSession *self)
{
  gboolean simple = self->preferences->simple;
  MmSpan view = mm_session_get_decks_in_view (self);
  guint n_decks = self->start.decks->len;
  guint row = self->stops->len;

  for (guint i = 0; i <= n_decks; i++)
    {
      MmCommand cover = { simple ? MM_VERB_OPEN_COVER : MM_VERB_PICK_DECK, i };
      gboolean offered =
          i < n_decks ? view.first <= i && i <= view.last : view.last - view.first + 1 < n_decks;

      add_to_group (self, i < n_decks ? cover : (MmCommand){ MM_VERB_NEXT_DECKS },
                    !offered ? MM_NO_STOP
                    : simple ? row + i
                             : row);
    }
}

static void
list_start_page (MmSession *self)
{
  const MmStart *start = &self->start;
  guint sizes;

  add_stop (self, (MmCommand){ MM_VERB_ASK_WHO },
            start->profiles->len > 1 && !self->preferences->simple);
  list_decks (self);
  if (self->preferences->simple)
    return;

  sizes = self->stops->len;
  for (MmDifficulty size = 0; size < MM_N_DIFFICULTIES; size++)
    add_to_group (self, (MmCommand){ MM_VERB_PICK_SIZE, size },
                  start->sizes[size].fits ? sizes : MM_NO_STOP);
  add_to_group (self, (MmCommand){ MM_VERB_STEP_CUSTOM, -1 }, sizes);
  add_to_group (self, (MmCommand){ MM_VERB_STEP_CUSTOM, 1 }, sizes);

  add_stop (self, (MmCommand){ MM_VERB_CONTINUE }, start->saved != NULL);
  add_stop (self, (MmCommand){ MM_VERB_NEW_GAME }, TRUE);
  add_stop (self, (MmCommand){ MM_VERB_DAILY }, TRUE);
  add_stop (self, (MmCommand){ MM_VERB_SIDES_APART }, start->offers_sides_apart);
}

/* A change to a player who does not scan would leave the switch with nothing to press. */
static void
list_players (MmSession *self)
{
  for (guint i = 0; i < self->start.profiles->len; i++)
    {
      MmProfileId id = ((MmProfile *) self->start.profiles->pdata[i])->id;
      MmPlayer *player = mm_profiles_get_player_of (self->profiles, id);

      add_stop (self, (MmCommand){ MM_VERB_CHANGE_PLAYER, id },
                mm_player_get_preferences (player)->scanning != MM_SCANNING_OFF);
    }
}

static MmStops
list_stops (MmSession *self)
{
  g_array_set_size (self->stops, 0);
  g_array_set_size (self->groups, 0);
  mm_session_list_buttons (self);

  if (self->screen == MM_SCREEN_START)
    list_start_page (self);
  else if (self->screen == MM_SCREEN_WHO)
    list_players (self);
  else if (scans_cards (self))
    list_cards (self);

  for (const MmCommand *button = self->update.buttons; button->verb != MM_VERB_NONE; button++)
    add_stop (self, *button, TRUE);

  return (MmStops){ (const guint *) (gpointer) self->groups->data, self->groups->len };
}

static MmCommand
get_stop (MmSession *self, guint position)
{
  return g_array_index (self->stops, MmCommand, position);
}

static guint
find_stop (MmSession *self, MmCommand command)
{
  MmStops stops = list_stops (self);

  for (guint i = 0; i < stops.n_stops; i++)
    if (stops.groups[i] != MM_NO_STOP && mm_command_equal (get_stop (self, i), command))
      return i;

  return MM_NO_STOP;
}

/* Whether the game would take a choice now. */
static gboolean
is_ready (MmSession *self)
{
  if (self->round == NULL || !scans_cards (self))
    return self->focus_due == 0;

  return !mm_game_is_paused (mm_round_get_game (self->round)) &&
         !mm_game_is_counting_down (mm_round_get_game (self->round)) &&
         !mm_round_is_computers_turn (self->round);
}

/* A screen reader must get to the end of the control's name, though not of what follows it. */
static void
stay_for_name (MmSession *self, MmCommand stop)
{
  g_autofree char *name = mm_session_describe (self, stop);

  name[strcspn (name, ",.")] = '\0';
  if (self->reader != MM_READER_NONE && self->scan.due != 0)
    self->scan.due = MAX (self->scan.due, self->now + GROUP_MS + mm_voice_estimate (name));
}

/* JUST_FOCUSED says that the focus has been spoken a moment ago, and need not be again. */
static void
tell_highlight (MmSession *self, gboolean just_focused)
{
  MmSpan span = mm_scan_get_span (&self->scan, list_stops (self));
  MmCommand stop;

  if (span.first == MM_NO_STOP)
    return;

  stop = get_stop (self, span.first);
  if (span.first != span.last)
    {
      mm_session_speak (self, stop.verb == MM_VERB_CHOOSE_CARD
                                  ? mm_narrate_row (self->round, span.first)
                                  : g_strdup (mm_describe_row (stop.verb)));
    }
  else if (stop.verb == MM_VERB_CHOOSE_CARD)
    {
      if (!just_focused || !self->on_board || span.first != self->cursor)
        mm_session_go (self, span.first);
      mm_session_read_aloud (self, mm_phrase_card_name (self->round, span.first, TRUE));
    }
  else if (!mm_command_equal (stop, self->focused))
    {
      if (self->screen == MM_SCREEN_START && stop.verb != self->focused.verb)
        stay_for_name (self, stop);
      mm_session_focus_control (self, stop);
    }
  else if (!just_focused)
    {
      mm_session_speak (self, mm_session_describe (self, stop));
    }
}

void
mm_session_reset_scan (MmSession *self)
{
  self->scan = (MmScan){ .switches = self->preferences->scanning,
                         .dwell = (gint64) (1000 * self->preferences->scan_time),
                         .at = MM_NO_STOP };
  self->phase = MM_SCAN_FRESH;
  self->hold_due = 0;
}

void
mm_session_rest_scan (MmSession *self)
{
  if (!mm_session_scans (self) || self->phase == MM_SCAN_RESTING)
    return;

  self->phase = MM_SCAN_RESTING;
  mm_scan_wait (&self->scan, 0);
  mm_session_speak (self, g_strdup (mm_narrate_rest ()));
}

/* The game has something to say, which a highlight that steps by itself would cut off. */
void
mm_session_interrupt_scan (MmSession *self)
{
  if (self->phase != MM_SCAN_RUNNING || self->scan.due == 0)
    return;

  self->phase = MM_SCAN_WAITING;
  mm_scan_wait (&self->scan, 0);
}

/* A helper has moved the cursor, and Enter is to choose that card. */
void
mm_session_park_scan (MmSession *self)
{
  if (mm_session_scans (self) && scans_cards (self) && is_ready (self))
    {
      self->phase = MM_SCAN_RUNNING;
      mm_scan_park (&self->scan, self->cursor);
    }
}

/* Something other than the scan has moved the focus to a control. That may have been a stray key,
 * so the next press must not start what happens to have the focus. */
void
mm_session_note_helper (MmSession *self)
{
  if (!mm_session_scans (self))
    return;

  if (find_stop (self, self->focused) != MM_NO_STOP)
    {
      mm_session_rest_scan (self);
      return;
    }

  self->phase = MM_SCAN_YIELDING;
  self->yield_until = self->now + HELPER_MS;
  mm_scan_wait (&self->scan, 0);
}

/* At the control that has the focus, or else at the first stop. */
static void
start (MmSession *self, gboolean just_focused)
{
  guint focused = find_stop (self, self->focused);
  gboolean introduced = just_focused && self->round == NULL && self->reader != MM_READER_NONE;

  self->phase = MM_SCAN_RUNNING;
  if (focused != MM_NO_STOP && !scans_cards (self))
    mm_scan_enter (&self->scan, focused, self->now + (introduced ? PAGE_INTRODUCTION_MS : 0));
  else
    mm_scan_start (&self->scan, list_stops (self), 0, self->now);

  tell_highlight (self, just_focused);
}

static void
choose_stop (MmSession *self, guint position)
{
  MmCommand stop = get_stop (self, position);

  self->phase = MM_SCAN_WAITING;
  if (stop.verb == MM_VERB_CHOOSE_CARD && goes_by_rows (self))
    self->scan.at = MM_NO_STOP;

  mm_scan_wait (&self->scan, 0);
  mm_session_act (self, stop);

  /* The scan goes on with the new page's first deck, and offers a step of the size again. */
  if (stop.verb == MM_VERB_NEXT_DECKS || stop.verb == MM_VERB_STEP_CUSTOM)
    {
      guint next = position - (stop.verb == MM_VERB_NEXT_DECKS
                                   ? self->start.decks->len - self->start.decks_in_view.first
                                   : 0);

      self->phase = MM_SCAN_RUNNING;
      mm_scan_enter (&self->scan, next, self->now);
      tell_highlight (self, TRUE);
    }
}

/* The press ends a pause, lets the computer move, or is refused. */
static void
press_too_soon (MmSession *self)
{
  /* Under the Quick rules, the game itself would take a card that no highlight was on. */
  if (mm_round_is_waiting (self->round) ||
      !mm_game_is_counting_down (mm_round_get_game (self->round)))
    mm_session_choose (self, self->cursor);
  else
    mm_session_refuse (self, g_strdup (C_ ("refusal", "Wait")));
}

static void
press_on_stop (MmSession *self, gboolean steps)
{
  guint chosen = MM_NO_STOP;

  self->phase = MM_SCAN_RUNNING;
  if (steps)
    mm_scan_press_step (&self->scan, list_stops (self), self->now);
  else
    chosen = mm_scan_press_choose (&self->scan, list_stops (self), self->now);

  if (chosen != MM_NO_STOP)
    choose_stop (self, chosen);
  else
    tell_highlight (self, FALSE);
}

/* While nothing is highlighted, a press only brings the highlight. */
static void
press (MmSession *self, MmSwitch which)
{
  gboolean steps = which == MM_SWITCH_STEP && self->preferences->scanning == MM_SCANNING_TWO;

  if (!steps && (mm_session_is_guarded (self, MM_GUARD_SWITCH) ||
                 mm_session_is_guarded (self, MM_GUARD_PAGE)))
    return;

  mm_session_begin_act (self);
  self->reading = FALSE;
  self->guard = MM_GUARD_NOTHING;

  if (self->focus_due != 0)
    mm_session_intercept_after_win (self, (MmCommand){ MM_VERB_SWITCH_DOWN });
  else if (!is_ready (self))
    press_too_soon (self);
  else if (self->phase == MM_SCAN_RUNNING || self->phase == MM_SCAN_WAITING)
    press_on_stop (self, steps);
  else
    start (self, FALSE);

  if (!steps && self->guard != MM_GUARD_PAGE)
    mm_session_set_guard (self, MM_GUARD_SWITCH);
}

void
mm_session_use_switch (MmSession *self, MmCommand command)
{
  gint64 hold = (gint64) (1000 * self->preferences->switch_hold);

  if (!mm_session_scans (self))
    return;

  if (command.verb == MM_VERB_SWITCH_UP)
    {
      if (command.number == self->held_switch)
        self->hold_due = 0;
    }
  else if (hold > 0)
    {
      self->held_switch = (MmSwitch) command.number;
      self->hold_due = self->now + hold;
    }
  else
    {
      press (self, (MmSwitch) command.number);
    }
}

/* The highlight stays while a switch is held, and while its name is read aloud. */
static gboolean
is_held_up (MmSession *self)
{
  return self->hold_due != 0 || self->reading || mm_voice_has_readings (self->voice);
}

static void
run (MmSession *self)
{
  if (is_held_up (self) || !mm_scan_update (&self->scan, list_stops (self), self->now))
    return;

  if (self->scan.shown)
    tell_highlight (self, FALSE);
  else
    mm_session_rest_scan (self);
}

static void
step_scan (MmSession *self)
{
  if (self->away || !is_ready (self))
    {
      mm_scan_wait (&self->scan, 0);
      if (self->phase == MM_SCAN_RUNNING || (self->phase == MM_SCAN_RESTING && !self->away))
        self->phase = MM_SCAN_WAITING;
      return;
    }

  switch (self->phase)
    {
    case MM_SCAN_FRESH:
      /* With two switches nothing moves by itself, so there is nothing to wait with. */
      if (scans_cards (self) && self->scan.switches == MM_SCANNING_ONE &&
          mm_session_waits_for_speech (self))
        break;
      start (self, !scans_cards (self) || self->scan.switches == MM_SCANNING_TWO ||
                       self->reader == MM_READER_NONE);
      break;
    case MM_SCAN_WAITING:
      if (mm_session_waits_for_speech (self))
        break;
      self->phase = MM_SCAN_RUNNING;
      self->scan.steps = 0;
      mm_scan_wait (&self->scan, self->now + (self->round != NULL ? BREATH_MS : PAGE_BREATH_MS));
      break;
    case MM_SCAN_RUNNING:
      run (self);
      break;
    case MM_SCAN_YIELDING:
      if (self->now >= self->yield_until)
        mm_session_rest_scan (self);
      break;
    default:
      break;
    }
}

static gint64
get_due (MmSession *self)
{
  if (self->hold_due != 0)
    return self->hold_due;
  if (self->phase == MM_SCAN_YIELDING && self->yield_until > self->now)
    return self->yield_until;

  return is_held_up (self) ? 0 : self->scan.due;
}

void
mm_session_step_scan (MmSession *self)
{
  MmUpdate *update = &self->update;
  MmUpdate before = *update;
  MmSpan span = MM_NO_SPAN;
  MmCommand highlighted = { MM_VERB_NONE };

  if (mm_session_scans (self) && self->hold_due != 0 && self->now >= self->hold_due)
    {
      self->hold_due = 0;
      press (self, self->held_switch);
    }
  if (mm_session_scans (self))
    {
      step_scan (self);
      span = mm_scan_get_span (&self->scan, list_stops (self));
    }
  if (span.first != MM_NO_STOP)
    highlighted = get_stop (self, span.first);

  update->scan = highlighted.verb == MM_VERB_CHOOSE_CARD ? span : MM_NO_SPAN;
  update->highlighted =
      highlighted.verb == MM_VERB_CHOOSE_CARD ? (MmCommand){ MM_VERB_NONE } : highlighted;
  update->highlights_row = update->highlighted.verb != MM_VERB_NONE && span.first != span.last;
  update->resting = mm_session_scans (self) && self->phase == MM_SCAN_RESTING;
  self->scan_due = mm_session_scans (self) ? get_due (self) : 0;

  if (update->scan.first != before.scan.first || update->scan.last != before.scan.last ||
      !mm_command_equal (update->highlighted, before.highlighted) ||
      update->highlights_row != before.highlights_row || update->resting != before.resting)
    update->changes |= MM_CHANGE_SCAN;
}
