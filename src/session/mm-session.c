/* SPDX-License-Identifier: MIT */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#define STEP_INTERVAL_MS 20
#define LONGEST_STEP 0.05
#define USUAL_DOUBLE_CLICK_MS 400

/* Stands for whatever the scan is on. */
#define ANY_CARD MM_MAX_CARDS

G_DEFINE_FINAL_TYPE (MmSession, mm_session, G_TYPE_OBJECT)

static guint update_signal;

static void
begin (MmSession *self)
{
  self->now = self->clock () / G_TIME_SPAN_MILLISECOND;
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

static void
set_timer (MmSession *self)
{
  const gint64 times[] = { needs_steps (self) ? self->now + STEP_INTERVAL_MS : 0,
                           mm_voice_get_due (self->voice), self->scan.due };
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

/* Hands out all that has been gathered, then runs the commands that came of it. */
static void
finish (MmSession *self)
{
  g_autoptr (MmSession) kept = g_object_ref (self);
  MmUpdate update;

  mm_session_follow_scan (self);
  self->update.preferences = &self->preferences;
  self->update.round = self->round;
  self->update.cursor = self->cursor;
  mm_voice_fill (self->voice, &self->update, self->manner.brief, self->now);
  set_timer (self);

  update = self->update;
  self->update = (MmUpdate){ .scan = update.scan };
  self->running = TRUE;
  if (update.changes != 0 || update.speech != NULL || update.readings != NULL || update.stops_sound)
    g_signal_emit (kept, update_signal, 0, &update);
  self->running = FALSE;

  while (self->waiting->len > 0)
    {
      MmCommand command = g_array_index (self->waiting, MmCommand, 0);

      g_array_remove_index (self->waiting, 0);
      mm_session_run (self, command);
    }
}

static void
show (MmSession *self, MmRound *round)
{
  g_set_object (&self->round, round);
  mm_voice_reset (self->voice);
  g_clear_pointer (&self->bare_caption, g_free);
  self->cursor = 0;
  self->on_board = TRUE;
  self->sounding = self->going_to = self->scan_begun = FALSE;
  self->scan = mm_session_make_scan (self);
  self->scan_blocked = TRUE;
  self->bouncing = ANY_CARD;
  self->bouncing_until = self->now + self->double_click_time;
  self->update.changes |= MM_CHANGE_BOARD;
  self->update.stops_sound = TRUE;

  if (round != NULL)
    mm_session_introduce (self);
}

static void
dealt_cb (MmSession *self)
{
  mm_session_run (self, (MmCommand){ MM_VERB_CONTINUE });
}

static void
read_settings (MmSession *self)
{
  MmScan wanted = mm_session_make_scan (self);

  mm_preferences_read (&self->preferences, self->settings);
  self->update.changes |= MM_CHANGE_PREFERENCES;
  g_clear_pointer (&self->manner.keys, g_variant_unref);
  self->manner = (MmManner){ .brief = g_settings_get_boolean (self->settings, "brief"),
                             .switches = wanted.switches != MM_SCANNING_OFF,
                             .figures = mm_figures_from_settings (self->settings),
                             .keys = g_settings_get_value (self->settings, "keys") };

  if (wanted.switches != self->scan.switches || wanted.dwell != self->scan.dwell)
    {
      self->scan = wanted;
      self->scan_begun = FALSE;
      self->scan_blocked = TRUE;
    }
}

static void
settings_changed_cb (MmSession *self)
{
  read_settings (self);
  if (!self->running)
    mm_session_update (self);
}

static void
toggle_pause (MmSession *self)
{
  const MmGame *game = mm_round_get_game (self->round);

  if (mm_game_is_paused (game))
    mm_session_tell (self, mm_round_go_on (self->round));
  else if (mm_game_is_under_way (game))
    mm_session_tell (self, mm_round_pause (self->round));
  else
    mm_session_refuse (self, g_strdup (_ ("Nothing to pause: the clock is not running")));
}

static void
zoom (MmSession *self, int step)
{
  int level = CLAMP (g_settings_get_int (self->settings, "zoom") + step, 0, MM_MAX_ZOOM);

  g_settings_set_int (self->settings, "zoom", step == 0 ? 0 : level);
  mm_session_answer (self,
                     step == 0 || level == 0
                         ? g_strdup (_ ("Whole board"))
                         : g_strdup_printf (_ ("Zoom %d of %d"), level, MM_MAX_ZOOM),
                     MM_STALE_AT_KEY);
}

static void
toggle_brief (MmSession *self)
{
  g_settings_set_boolean (self->settings, "brief", !self->manner.brief);
  read_settings (self);
  mm_session_answer (self, g_strdup (self->manner.brief ? _ ("Brief on") : _ ("Brief off")),
                     MM_STALE_AT_KEY);
}

static void
hear_news (MmSession *self, MmCommand news)
{
  if (news.verb == MM_VERB_SOUND_ENDED)
    {
      self->sounding = FALSE;
      mm_voice_set_hushed (self->voice, FALSE);
      return;
    }

  if (news.verb != MM_VERB_FOCUS)
    self->away = news.verb == MM_VERB_AWAY;
  else
    self->on_board = news.card != MM_NO_CARD;

  if (news.verb == MM_VERB_FOCUS && self->on_board && news.card != self->cursor)
    {
      self->cursor = news.card;
      self->update.changes |= MM_CHANGE_CURSOR;
    }
  self->going_to &= self->on_board;

  /* Whoever comes back to the window hears why it is still. */
  if (news.verb == MM_VERB_BACK && self->round != NULL && !mm_voice_has_speech (self->voice) &&
      mm_game_is_paused (mm_round_get_game (self->round)))
    mm_session_answer (self, g_strdup (_ ("Paused")), MM_STALE_ALWAYS);

  mm_voice_set_away (self->voice, self->away);
  mm_voice_note_focus (self->voice, self->on_board && !self->away ? self->cursor : MM_NO_CARD,
                       self->now);
}

static gboolean
act_on_board (MmSession *self, MmCommand command)
{
  switch (command.verb)
    {
    case MM_VERB_CHOOSE:
    case MM_VERB_CHOOSE_CARD:
      mm_session_choose (self, command.verb == MM_VERB_CHOOSE ? self->cursor : command.card);
      break;
    case MM_VERB_SCAN_CHOOSE:
    case MM_VERB_SCAN_STEP:
      mm_session_press_switch (self, command.verb);
      self->bouncing = command.verb == MM_VERB_SCAN_CHOOSE ? ANY_CARD : MM_NO_CARD;
      break;
    case MM_VERB_LEFT ... MM_VERB_LAST:
      mm_session_move (self, command.verb);
      break;
    case MM_VERB_TAB:
      return mm_session_tab (self, command.step);
    case MM_VERB_GO_TO ... MM_VERB_CHOOSE_THERE:
      mm_session_type (self, command);
      break;
    case MM_VERB_STATUS ... MM_VERB_KEYS:
      mm_session_ask (self, command.verb);
      break;
    case MM_VERB_LISTEN:
      mm_session_listen (self);
      break;
    case MM_VERB_BRIEF:
      toggle_brief (self);
      break;
    case MM_VERB_ZOOM:
      zoom (self, CLAMP (command.step, -1, 1));
      break;
    case MM_VERB_PAUSE:
      toggle_pause (self);
      break;
    case MM_VERB_GO_ON:
      mm_session_tell (self, mm_round_go_on (self->round));
      break;
    case MM_VERB_UNDO:
      mm_session_refuse (self, g_strdup (_ ("No game to bring back")));
      break;
    default:
      g_assert_not_reached ();
    }

  return TRUE;
}

static gboolean
is_bounce (MmSession *self, MmCommand command)
{
  return self->now < self->bouncing_until &&
         ((command.verb == MM_VERB_CHOOSE && self->bouncing == self->cursor) ||
          (command.verb == MM_VERB_CHOOSE_CARD && self->bouncing == command.card) ||
          (command.verb == MM_VERB_SCAN_CHOOSE && self->bouncing == ANY_CARD));
}

static gboolean
act (MmSession *self, MmCommand command)
{
  if (is_bounce (self, command))
    return TRUE;

  self->bouncing = MM_NO_CARD;
  self->bouncing_until = self->now + self->double_click_time;
  self->going_to &= command.verb >= MM_VERB_GO_TO && command.verb <= MM_VERB_CHOOSE_THERE;
  self->question = MM_VERB_NONE;
  self->update.changes |= MM_CHANGE_ACTED;
  mm_voice_note (self->voice, MM_STALE_AT_KEY, self->now);

  if (command.verb == MM_VERB_UNDO && mm_dealer_can_undo (self->dealer))
    {
      mm_dealer_undo (self->dealer);
    }
  else if (command.verb == MM_VERB_CONTINUE)
    {
      if (mm_dealer_get_round (self->dealer) != NULL)
        show (self, mm_dealer_get_round (self->dealer));
    }
  else if (command.verb == MM_VERB_LEAVE)
    {
      mm_dealer_leave (self->dealer);
      show (self, NULL);
    }
  else
    {
      return self->round != NULL && act_on_board (self, command);
    }

  return TRUE;
}

gboolean
mm_session_run (MmSession *self, MmCommand command)
{
  gboolean done = TRUE;

  if (command.verb == MM_VERB_NONE)
    return FALSE;

  if (self->running)
    {
      g_array_append_val (self->waiting, command);
      return TRUE;
    }

  begin (self);
  self->running = TRUE;
  if (command.verb >= MM_VERB_FOCUS)
    hear_news (self, command);
  else
    done = act (self, command);

  /* An assistive technology can even choose a card in a window that has no focus. */
  if (self->away && self->round != NULL && mm_round_clock_runs (self->round))
    {
      if (self->update.changes & MM_CHANGE_CARDS)
        finish (self);
      mm_session_tell (self, mm_round_pause (self->round));
    }
  finish (self);

  return done;
}

void
mm_session_update (MmSession *self)
{
  begin (self);

  if (self->last_step != 0 && needs_steps (self))
    {
      double dt = (double) (self->now - self->last_step) / 1000;

      self->last_step = self->now;
      mm_session_tell (self, mm_round_update (self->round, MIN (dt, LONGEST_STEP)));
    }

  finish (self);
}

static void
mm_session_finalize (GObject *object)
{
  MmSession *self = MM_SESSION (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->round);
  mm_voice_free (self->voice);
  g_array_unref (self->waiting);
  g_free (self->bare_caption);
  g_variant_unref (self->manner.keys);
  mm_preferences_clear (&self->preferences);
  g_object_unref (self->dealer);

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
  self->update.scan = MM_NO_SPAN;
  self->double_click_time = USUAL_DOUBLE_CLICK_MS;
}

MmSession *
mm_session_new (MmDealer *dealer, MmClock clock)
{
  MmSession *self = g_object_new (MM_TYPE_SESSION, NULL);

  self->dealer = g_object_ref (dealer);
  self->settings = mm_dealer_get_settings (dealer);
  self->clock = clock;

  g_signal_connect_object (dealer, "dealt", G_CALLBACK (dealt_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  read_settings (self);

  return self;
}

void
mm_session_set_double_click_time (MmSession *self, guint milliseconds)
{
  self->double_click_time = milliseconds;
}

MmDealer *
mm_session_get_dealer (MmSession *self)
{
  return self->dealer;
}
