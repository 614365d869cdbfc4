/* SPDX-License-Identifier: MIT */

/* Runs commands and time, changes screens, and hands out the update. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-control-words.h"

#define STEP_INTERVAL_MS 20
#define LONGEST_STEP 0.05
#define USUAL_DOUBLE_CLICK_MS 400

G_DEFINE_FINAL_TYPE (MmSession, mm_session, G_TYPE_OBJECT)

static guint update_signal;

gboolean
mm_session_shows_start_page (MmSession *self)
{
  return self->launched && (self->screen == MM_SCREEN_START || self->screen == MM_SCREEN_WHO);
}

static MmConditions
get_conditions (MmSession *self)
{
  return (self->round != NULL ? MM_WHEN_BOARD : 0) | (self->won_at != 0 ? MM_WHEN_WON : 0) |
         (mm_session_shows_start_page (self) ? MM_WHEN_START_PAGE : 0) |
         (self->screen != MM_SCREEN_START ? MM_WHEN_CAN_GO_BACK : 0) |
         (self->preferences->simple ? 0 : MM_WHEN_NOT_SIMPLE);
}

/* The computer lets a card's sound come to its end. */
static gboolean
needs_steps (MmSession *self)
{
  return self->round != NULL && mm_round_is_busy (self->round) &&
         (!self->sounding || mm_game_is_counting_down (mm_round_get_game (self->round)));
}

static void
timer_cb (gpointer data)
{
  MmSession *self = data;

  self->timer_id = 0;
  mm_session_update (self);
}

/* When the screen reader will have finished, if that is all that something waits for. */
static gint64
get_silence_due (MmSession *self)
{
  gint64 due = mm_voice_get_spoken_at (self->voice);

  if (!self->awaits_silence || self->sounding || self->reading || due == G_MAXINT64)
    return 0;

  return self->reader != MM_READER_NONE ? MAX (due, self->now) : self->now;
}

static void
set_timer (MmSession *self)
{
  const gint64 times[] = {
    needs_steps (self) ? self->now + STEP_INTERVAL_MS : 0,
    mm_voice_get_due (self->voice),
    get_silence_due (self),
    mm_session_get_win_due (self),
    self->scan_due,
  };
  gint64 due = G_MAXINT64;

  if (!needs_steps (self))
    self->last_step = 0;
  else if (self->last_step == 0)
    self->last_step = self->now;

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    if (times[i] != 0)
      due = MIN (due, times[i]);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (due != G_MAXINT64)
    self->timer_id = g_timeout_add_once ((guint) MAX (1, due - self->now), timer_cb, self);
}

/* A game that is played by pointer alone needs no focus ring, and places only to be called out. */
static void
fill_ring_and_places (MmSession *self, MmUpdate *update)
{
  gboolean focus = self->uses_keyboard || self->preferences->scanning != MM_SCANNING_OFF;
  gboolean places = focus || self->window & MM_WINDOW_FULL_SCREEN || self->preferences->zoom > 0 ||
                    (self->round != NULL && mm_round_get_setup (self->round)->n_players > 1);

  if (focus != update->shows_focus || places != update->shows_places)
    update->changes |= MM_CHANGE_RING_OR_PLACES;
  update->shows_focus = focus;
  update->shows_places = places;
}

static void
fill_message (MmSession *self, MmUpdate *update)
{
  GString *message = g_string_new (self->problems->str);

  mm_add_item (message, " ", g_strdup (self->unstored));
  if (g_strcmp0 (message->str, self->message) != 0 || self->problem != NULL)
    update->changes |= MM_CHANGE_MESSAGE;

  g_free (self->message);
  update->message = self->message = g_string_free (message, FALSE);
  update->problem = self->problem;
}

static void
fill_update (MmSession *self, MmUpdate *update)
{
  if (update->allowed != get_conditions (self))
    update->changes |= MM_CHANGE_SCREEN;

  update->screen = self->screen;
  update->allowed = get_conditions (self);
  update->preferences = self->preferences;
  update->start = mm_session_shows_start_page (self) ? &self->start : NULL;
  update->round = self->round;
  update->reader = self->reader;
  update->offers_undo = mm_player_get_rounds (self->player)->just_replaced;
  update->result = self->result_ready ? mm_player_get_result (self->player) : NULL;
  mm_session_list_buttons (self);
}

static void
begin (MmSession *self)
{
  self->now = self->clock () / G_TIME_SPAN_MILLISECOND;
  self->n_old_problem_bytes = self->problems->len;
  self->acting = TRUE;
}

/* Hands out all that has been gathered. */
static void
hand_out (MmSession *self)
{
  MmUpdate update;

  self->awaits_silence = FALSE;
  mm_session_step_win (self);
  mm_session_step_seat (self);
  mm_session_step_scan (self);
  fill_update (self, &self->update);
  fill_ring_and_places (self, &self->update);
  fill_message (self, &self->update);
  self->update.cursor = self->cursor;
  mm_voice_fill (self->voice, &self->update, self->now);
  self->reading |= self->update.readings != NULL;
  set_timer (self);

  /* Keep the fields that the next update is compared with, and clear the rest. */
  update = self->update;
  self->update = (MmUpdate){ .allowed = update.allowed,
                             .shows_focus = update.shows_focus,
                             .shows_places = update.shows_places,
                             .highlighted = update.highlighted,
                             .highlights_row = update.highlights_row,
                             .scan = update.scan,
                             .resting = update.resting };

  self->handing_out = TRUE;
  if (update.changes != 0 || update.speech != NULL || update.readings != NULL || update.stops_sound)
    g_signal_emit (self, update_signal, 0, &update);
  self->handing_out = FALSE;
  g_clear_pointer (&self->problem, g_free);
}

/* Emits the update, then runs the commands that its handlers queued. */
static void
finish (MmSession *self)
{
  g_autoptr (MmSession) kept = g_object_ref (self);

  if (self->launched)
    hand_out (kept);
  self->acting = FALSE;

  while (self->waiting->len > 0)
    {
      MmCommand command = g_array_index (self->waiting, MmCommand, 0);
      g_autofree char *text = (char *) command.text;

      g_array_remove_index (self->waiting, 0);
      command.text = text;
      mm_session_run (self, command);
    }
}

gboolean
mm_session_is_guarded (MmSession *self, MmGuard guard)
{
  return self->guard == guard && self->now < self->guarded_until;
}

void
mm_session_set_guard (MmSession *self, MmGuard guard)
{
  self->guard = guard;
  self->guarded_until = self->now + self->double_click_time;
}

char *
mm_session_describe (MmSession *self, MmCommand control)
{
  fill_update (self, &self->update);

  return mm_describe_control (&self->update, control);
}

void
mm_session_focus_control (MmSession *self, MmCommand control)
{
  self->on_board = FALSE;
  self->update.control = self->focused = control;
  self->update.changes |= MM_CHANGE_CONTROL;
  mm_voice_note_focus (self->voice, MM_NO_CARD, self->now);
  mm_session_read_aloud (self, mm_session_describe (self, control));
}

/* For a screen that keeps the page of the last one. */
void
mm_session_set_screen (MmSession *self, MmScreen screen)
{
  self->screen = screen;
  self->update.changes |= MM_CHANGE_SCREEN;
  mm_session_reset_scan (self);
  mm_session_set_guard (self, MM_GUARD_PAGE);
}

/* A deleted deck stays the preferred one until now, so that Undo leaves the choice as it was. */
void
mm_session_leave_decks (MmSession *self)
{
  if (self->screen == MM_SCREEN_DECKS)
    mm_player_forget_deleted_deck (self->player);
}

/* On a page of its own. The board is that of the player's round. */
void
mm_session_show (MmSession *self, MmScreen screen)
{
  MmRound *round = screen == MM_SCREEN_BOARD ? mm_player_get_round (self->player) : NULL;

  mm_session_leave_decks (self);
  g_set_object (&self->round, round);
  mm_voice_reset (self->voice);
  g_clear_pointer (&self->later_caption, g_free);
  g_clear_pointer (&self->unstored, g_free);
  g_string_erase (self->problems, 0, (gssize) self->n_old_problem_bytes);
  self->n_old_problem_bytes = 0;

  self->focused = self->deal_awaiting_deck = (MmCommand){ MM_VERB_NONE };
  self->caption_refuses = FALSE;
  self->on_board = self->sounding = self->reading = self->typing_place = FALSE;
  self->result_ready = self->result_due = self->board_waits = FALSE;
  self->won_at = self->focus_due = 0;
  self->update.changes =
      (self->update.changes & ~(MM_CHANGE_CONTROL | MM_CHANGE_BOARD)) | MM_CHANGE_PAGE;
  self->update.stops_sound = self->launched = TRUE;
  mm_session_set_screen (self, screen);

  if (screen == MM_SCREEN_BOARD)
    mm_session_enter_board (self);
  else if (screen == MM_SCREEN_START)
    mm_session_enter_start (self);
}

void
mm_session_leave_board (MmSession *self)
{
  mm_rounds_leave (mm_player_get_rounds (self->player));
  mm_session_show (self, MM_SCREEN_START);
}

static void
launch (MmSession *self, const MmLaunchOptions *options)
{
  gboolean deals = mm_launch_options_ask_for_board (options);

  if (options->profile != 0)
    mm_profiles_switch (self->profiles, options->profile);
  mm_player_load (self->player);
  if (deals)
    mm_player_set_options (self->player, options);

  if (options->daily || deals)
    mm_session_deal (self, (MmCommand){ options->daily ? MM_VERB_DAILY : MM_VERB_NEW_GAME });
  else if (options->continues && self->round == NULL)
    mm_session_deal (self, (MmCommand){ MM_VERB_CONTINUE });

  if (!self->launched)
    mm_session_show (self, MM_SCREEN_START);
  if (options->continues && self->round == NULL)
    mm_session_run (self,
                    (MmCommand){ MM_VERB_PROBLEM, .text = _ ("There is no game to continue.") });
}

/* Decks and Progress lie over a game that is not won, which waits. */
static void
open_screen (MmSession *self, MmScreen screen)
{
  gboolean waits = self->board_waits || (self->round != NULL && self->won_at == 0);

  if (screen == self->screen || (screen != MM_SCREEN_DECKS && screen != MM_SCREEN_PROGRESS))
    return;

  if (self->round != NULL && waits)
    {
      MmEvent paused = mm_round_pause (self->round);

      mm_player_note (self->player, &paused);
    }
  else if (self->round != NULL)
    {
      mm_rounds_leave (mm_player_get_rounds (self->player));
    }

  mm_session_show (self, screen);
  self->board_waits = waits;
}

static void
change_screen (MmSession *self, MmCommand command)
{
  if (command.verb == MM_VERB_LAUNCH)
    launch (self, &command.options);
  else if (command.verb == MM_VERB_OPEN)
    open_screen (self, (MmScreen) command.number);
  else if (self->screen == MM_SCREEN_WHO)
    mm_session_use_start_page (self, (MmCommand){ MM_VERB_ASK_WHO });
  else if (self->board_waits)
    mm_session_show (self, MM_SCREEN_BOARD);
  else
    mm_session_leave_board (self);
}

void
mm_session_begin_act (MmSession *self)
{
  self->question = self->deal_awaiting_deck.verb = MM_VERB_NONE;
  self->update.changes |= MM_CHANGE_ACTED;
  mm_voice_note (self->voice, MM_STALE_AT_KEY, self->now);
  mm_session_withdraw_refusal (self);
}

gboolean
mm_session_act (MmSession *self, MmCommand command)
{
  MmVerbKind kind = mm_verb_get_kind (command.verb);

  if (kind == MM_KIND_DEAL)
    mm_session_deal (self, command);
  else if (kind == MM_KIND_START_PAGE)
    mm_session_use_start_page (self, command);
  else if (kind == MM_KIND_SCREEN)
    change_screen (self, command);
  else
    return mm_session_intercept_after_win (self, command) || mm_session_use_board (self, command);

  return TRUE;
}

static gboolean
is_second_press (MmSession *self, MmCommand command)
{
  return mm_verb_get_kind (command.verb) == MM_KIND_CARD &&
         mm_session_is_guarded (self, MM_GUARD_CARD) &&
         self->guarded_card == (command.verb == MM_VERB_CHOOSE ? self->cursor : command.number);
}

static gboolean
carry_out (MmSession *self, MmCommand command)
{
  MmVerbKind kind = mm_verb_get_kind (command.verb);

  if (kind == MM_KIND_NEWS)
    return mm_session_handle_news (self, command, FALSE);

  if (kind == MM_KIND_SWITCH)
    {
      mm_session_use_switch (self, command);
      return TRUE;
    }
  if (is_second_press (self, command))
    return TRUE;

  self->guard = MM_GUARD_NOTHING;
  mm_session_begin_act (self);

  return mm_session_act (self, command);
}

gboolean
mm_session_run (MmSession *self, MmCommand command)
{
  gboolean taken;

  if (self->handing_out)
    {
      command.text = g_strdup (command.text);
      g_array_append_val (self->waiting, command);
      return TRUE;
    }
  if (!mm_verb_is_allowed (command.verb, get_conditions (self)))
    return FALSE;

  /* The running command has led to news. */
  if (self->acting)
    return mm_session_handle_news (self, command, TRUE);

  begin (self);
  taken = carry_out (self, command);

  /* An assistive technology can even choose a card in a window that has no focus. */
  if (self->away && self->round != NULL && mm_round_clock_runs (self->round))
    {
      if (self->update.changes & MM_CHANGE_CARDS)
        hand_out (self);
      mm_session_apply_round_event (self, mm_round_pause (self->round));
    }
  finish (self);

  return taken;
}

void
mm_session_update (MmSession *self)
{
  begin (self);

  if (self->last_step != 0 && needs_steps (self))
    {
      double dt = (double) (self->now - self->last_step) / 1000;

      self->last_step = self->now;
      mm_session_apply_round_event (self, mm_round_update (self->round, MIN (dt, LONGEST_STEP)));
    }

  finish (self);
}

static void
mm_session_finalize (GObject *object)
{
  MmSession *self = MM_SESSION (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->round);
  g_clear_pointer (&self->start.decks, g_ptr_array_unref);
  g_clear_pointer (&self->start.profiles, g_ptr_array_unref);
  mm_voice_free (self->voice);
  g_array_unref (self->waiting);
  g_array_unref (self->stops);
  g_array_unref (self->groups);
  g_string_free (self->problems, TRUE);
  g_free (self->unstored);
  g_free (self->problem);
  g_free (self->message);
  g_free (self->later_caption);
  g_object_unref (self->player);
  g_object_unref (self->profiles);

  G_OBJECT_CLASS (mm_session_parent_class)->finalize (object);
}

static void
mm_session_class_init (MmSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_session_finalize;

  update_signal = g_signal_new ("update", MM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mm_session_init (MmSession *self)
{
  self->voice = mm_voice_new ();
  self->waiting = g_array_new (FALSE, FALSE, sizeof (MmCommand));
  self->stops = g_array_new (FALSE, FALSE, sizeof (MmCommand));
  self->groups = g_array_new (FALSE, FALSE, sizeof (guint));
  self->problems = g_string_new (NULL);
  self->update.scan = MM_NO_SPAN;
  self->start.decks_in_view = MM_NO_SPAN;
  self->double_click_time = USUAL_DOUBLE_CLICK_MS;
}

MmSession *
mm_session_new (MmProfiles *profiles, MmClock clock)
{
  MmSession *self = g_object_new (MM_TYPE_SESSION, NULL);

  self->profiles = g_object_ref (profiles);
  self->clock = clock;
  mm_session_connect_profiles (self);

  return self;
}

void
mm_session_set_double_click_time (MmSession *self, guint milliseconds)
{
  self->double_click_time = milliseconds;
}
