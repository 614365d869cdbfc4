/* SPDX-License-Identifier: MIT */

/* The commands of a board: the cursor, typed places and choices. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "speech/mm-answers.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"

/* A typist who is quicker than this hears no echo. */
#define ECHO_MS 400

static const MmGame *
get_game (MmSession *self)
{
  return mm_round_get_game (self->round);
}

static MmShape
get_shape (MmSession *self)
{
  return mm_game_get_shape (get_game (self));
}

static gboolean
is_shared (MmSession *self)
{
  const MmSetup *setup = mm_round_get_setup (self->round);

  return setup->n_players > 1 && setup->computer == MM_LEVEL_NONE;
}

void
mm_session_enter_board (MmSession *self)
{
  self->cursor = 0;
  self->on_board = TRUE;
  self->uses_keyboard = !self->pointing;
  self->has_chosen = FALSE;
  for (guint seat = 0; seat < MM_MAX_PLAYERS; seat++)
    self->seat_cursors[seat] = MM_NO_CARD;
  self->update.changes |= MM_CHANGE_BOARD;

  mm_round_set_timing (self->round, self->preferences->miss_time, self->preferences->computer_pace);
  mm_session_introduce (self);

  /* The result will need the whole deck. */
  mm_library_prepare (mm_player_get_library (self->player),
                      mm_deck_get_id (mm_round_get_deck (self->round)));
}

static void
put_cursor (MmSession *self, guint card)
{
  self->cursor = card;
  self->on_board = TRUE;
  self->focused.verb = MM_VERB_NONE;
  self->update.changes |= MM_CHANGE_CURSOR;
}

void
mm_session_go (MmSession *self, guint card)
{
  g_autofree char *name = mm_phrase_card_name (self->round, card, self->preferences->brief);

  put_cursor (self, card);
  mm_session_caption_card (self, card);

  /* A focus that stays where it is makes no sound by itself. */
  if (!mm_voice_present (self->voice, card, name))
    mm_voice_say (self->voice, (MmUtterance){ g_steal_pointer (&name), .stale = MM_STALE_ALWAYS });
}

static void
go_by_key (MmSession *self, guint card)
{
  mm_session_go (self, card);
  mm_session_park_scan (self);
}

/* A seat has a cursor of its own once it has turned a card by key. So the cursor of someone who
 * listens to a player with a pointer stays where they put it. */
static gboolean
owes_seat_its_cursor (MmSession *self)
{
  guint turn = mm_game_get_turn (get_game (self));

  return is_shared (self) && self->on_board && !mm_session_scans (self) &&
         !mm_game_is_won (get_game (self)) && self->seat_cursors[turn] != MM_NO_CARD &&
         self->cursor_seat != turn;
}

static guint
hand_over_cursor (MmSession *self)
{
  self->cursor_seat = mm_game_get_turn (get_game (self));

  return self->seat_cursors[self->cursor_seat];
}

void
mm_session_step_seat (MmSession *self)
{
  if (self->round != NULL && !self->away && owes_seat_its_cursor (self) &&
      !mm_game_is_counting_down (get_game (self)) && !mm_session_waits_for_speech (self))
    mm_session_go (self, hand_over_cursor (self));
}

static void
step (MmSession *self, int dx, int dy, gboolean past_found)
{
  MmShape shape = get_shape (self);
  guint to = mm_shape_step (shape, self->cursor, dx, dy);
  gboolean at_edge = to == MM_NO_CARD;

  while (past_found && to != MM_NO_CARD &&
         mm_game_get_state (get_game (self), to) == MM_CARD_MATCHED)
    to = mm_shape_step (shape, to, dx, dy);

  if (to != MM_NO_CARD)
    go_by_key (self, to);
  else if (at_edge)
    mm_session_refuse (
        self, g_strdup (mm_answer_edge (shape, self->cursor, dx, dy, self->preferences->brief)));
  else
    mm_session_refuse (self, g_strdup (self->preferences->brief ? _ ("All found")
                                                                : _ ("Only found cards that way")));
}

static void
go_to_end (MmSession *self, int dx)
{
  guint card = self->cursor;

  while (mm_shape_step (get_shape (self), card, dx, 0) != MM_NO_CARD)
    card = mm_shape_step (get_shape (self), card, dx, 0);

  go_by_key (self, card);
}

static gboolean
tab (MmSession *self, int by)
{
  int n_cards = (int) get_shape (self).n_cards;
  int card = self->on_board ? (int) self->cursor : by > 0 ? -1 : n_cards;

  for (int i = 0; i < n_cards; i++)
    {
      card = self->preferences->tab_wraps ? (card + by + n_cards) % n_cards : card + by;
      if (card < 0 || card >= n_cards)
        break;

      if (mm_game_get_state (get_game (self), (guint) card) != MM_CARD_MATCHED)
        {
          go_by_key (self, (guint) card);
          return TRUE;
        }
    }

  return FALSE;
}

static void
move (MmSession *self, MmVerb verb)
{
  static const struct
  {
    MmVerb verb;
    MmVerb skipping;
    int dx;
    int dy;
  } arrows[] = {
    { MM_VERB_LEFT, MM_VERB_SKIP_LEFT, -1, 0 },
    { MM_VERB_RIGHT, MM_VERB_SKIP_RIGHT, 1, 0 },
    { MM_VERB_UP, MM_VERB_SKIP_UP, 0, -1 },
    { MM_VERB_DOWN, MM_VERB_SKIP_DOWN, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (verb == arrows[i].verb || verb == arrows[i].skipping)
      step (self, arrows[i].dx, arrows[i].dy, verb == arrows[i].skipping);

  if (verb == MM_VERB_ROW_START || verb == MM_VERB_ROW_END)
    go_to_end (self, verb == MM_VERB_ROW_START ? -1 : 1);
  else if (verb == MM_VERB_FIRST || verb == MM_VERB_LAST)
    go_by_key (self, verb == MM_VERB_FIRST ? 0 : get_shape (self).n_cards - 1);
}

void
mm_session_choose (MmSession *self, guint card)
{
  guint seat = mm_game_get_turn (get_game (self));
  MmEvent event = mm_round_choose (self->round, card);

  if (event.kind != MM_EVENT_CHOICE || !MM_CHOICE_IS_REFUSED (event.choice))
    {
      self->guarded_card = card;
      mm_session_set_guard (self, MM_GUARD_CARD);
    }
  if (event.kind == MM_EVENT_CHOICE && !MM_CHOICE_IS_REFUSED (event.choice) &&
      !self->clicked_in_shared_game && card == self->cursor)
    {
      self->seat_cursors[seat] = card;
      self->cursor_seat = seat;
    }

  mm_session_apply_round_event (self, event);
}

/* The card is heard once, by the name that the choice gives it. */
static void
go_and_choose (MmSession *self, guint card)
{
  if (mm_round_is_waiting (self->round))
    go_by_key (self, card);
  else
    put_cursor (self, card);

  mm_session_choose (self, card);
}

/* In a shared game, the focus may be that of someone who listens. */
static void
click (MmSession *self, guint card)
{
  self->clicked_in_shared_game = is_shared (self);
  if (self->clicked_in_shared_game)
    mm_session_choose (self, card);
  else
    go_and_choose (self, card);
  self->clicked_in_shared_game = FALSE;
}

static void
echo (MmSession *self)
{
  char *text = mm_narrate_typing (self->place, self->preferences);

  mm_voice_caption (self->voice, text);
  mm_voice_say (self->voice,
                (MmUtterance){ text, .stale = MM_STALE_AT_KEY, .due = self->now + ECHO_MS });
}

static void
go_to_place (MmSession *self, gboolean choose)
{
  guint card = mm_answer_place (get_shape (self), self->place);

  mm_voice_caption (self->voice, self->place);

  if (card == MM_NO_CARD)
    mm_session_refuse (self, mm_answer_no_place (get_shape (self), self->place));
  else if (choose)
    go_and_choose (self, card);
  else
    go_by_key (self, card);
}

static void
type (MmSession *self, MmCommand command)
{
  gsize length = command.verb == MM_VERB_GO_TO ? 0 : strlen (self->place);

  /* A stray character joins the place, where it is heard, and is then refused. */
  if (command.verb == MM_VERB_TYPE && length <= MM_LONGEST_PLACE)
    self->place[length++] = command.number < 0x80 ? g_ascii_toupper ((char) command.number) : '?';
  else if (command.verb == MM_VERB_ERASE && length > 0)
    length--;
  self->place[length] = '\0';

  self->typing_place = command.verb == MM_VERB_GO_TO || command.verb == MM_VERB_TYPE ||
                       command.verb == MM_VERB_ERASE;
  if (self->typing_place)
    echo (self);
  else if (command.verb == MM_VERB_CANCEL)
    mm_session_show_and_speak (self, g_strdup (_ ("Cancelled")), MM_STALE_AT_KEY);
  else
    go_to_place (self, command.verb == MM_VERB_CHOOSE_THERE);
}

static void
toggle_pause (MmSession *self)
{
  if (mm_game_is_paused (get_game (self)))
    mm_session_apply_round_event (self, mm_round_go_on (self->round));
  else if (mm_game_is_under_way (get_game (self)))
    mm_session_apply_round_event (self, mm_round_pause (self->round));
  else
    mm_session_refuse (self, g_strdup (_ ("Nothing to pause: the clock is not running")));
}

static void
zoom (MmSession *self, int by)
{
  int level = by == 0 ? 0 : CLAMP (self->preferences->zoom + by, 0, MM_MAX_ZOOM);

  mm_player_set_zoom (self->player, level);
  mm_session_show_and_speak (self,
                             level == 0 ? g_strdup (_ ("Whole board"))
                                        : g_strdup_printf (_ ("Zoom %d of %d"), level, MM_MAX_ZOOM),
                             MM_STALE_AT_KEY);
}

static void
toggle_brief (MmSession *self)
{
  mm_player_set_brief (self->player, !self->preferences->brief);
  mm_session_show_and_speak (self,
                             g_strdup (self->preferences->brief ? _ ("Brief on") : _ ("Brief off")),
                             MM_STALE_AT_KEY);
}

static void
close_scan_menu (MmSession *self)
{
  g_autofree char *name = mm_phrase_card_name (self->round, self->cursor, self->preferences->brief);

  mm_session_set_screen (self, MM_SCREEN_BOARD);
  put_cursor (self, self->cursor);
  mm_voice_present (self->voice, self->cursor, name);
}

static void
open_scan_menu (MmSession *self)
{
  mm_session_set_screen (self, MM_SCREEN_SCAN_MENU);
  mm_session_list_buttons (self);
  mm_session_focus_control (self, self->update.buttons[0]);
}

static void
use_game (MmSession *self, MmCommand command)
{
  if (command.verb == MM_VERB_LISTEN)
    mm_session_listen (self);
  else if (command.verb == MM_VERB_BRIEF)
    toggle_brief (self);
  else if (command.verb == MM_VERB_ZOOM)
    zoom (self, (int) CLAMP (command.number, -1, 1));
  else if (command.verb == MM_VERB_PAUSE)
    toggle_pause (self);
  else if (command.verb == MM_VERB_RESUME_PLAY)
    mm_session_apply_round_event (self, mm_round_go_on (self->round));
  else if (command.verb == MM_VERB_TOGGLE_RESULT)
    mm_session_toggle_result (self);
  else if (self->won_at == 0)
    open_scan_menu (self);
}

gboolean
mm_session_use_board (MmSession *self, MmCommand command)
{
  MmVerbKind kind = mm_verb_get_kind (command.verb);

  self->typing_place &= kind == MM_KIND_PLACE;
  if (self->screen == MM_SCREEN_SCAN_MENU)
    {
      close_scan_menu (self);
      if (command.verb == MM_VERB_TOGGLE_SCAN_MENU)
        return TRUE;
    }

  /* A key that comes before the cursor has been handed over must turn no card that is not meant. */
  if (command.verb == MM_VERB_CHOOSE && owes_seat_its_cursor (self))
    {
      mm_session_go (self, hand_over_cursor (self));
      return TRUE;
    }
  if (kind == MM_KIND_MOVE && owes_seat_its_cursor (self))
    mm_session_go (self, hand_over_cursor (self));

  if (command.verb == MM_VERB_TAB)
    return tab (self, (int) command.number);

  if (command.verb == MM_VERB_CLICK_CARD)
    click (self, command.number);
  else if (kind == MM_KIND_CARD)
    mm_session_choose (self, command.verb == MM_VERB_CHOOSE ? self->cursor : command.number);
  else if (kind == MM_KIND_MOVE)
    move (self, command.verb);
  else if (kind == MM_KIND_PLACE)
    type (self, command);
  else if (kind == MM_KIND_QUESTION)
    mm_session_ask (self, command.verb);
  else
    use_game (self, command);

  return TRUE;
}
