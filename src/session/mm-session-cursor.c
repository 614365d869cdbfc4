/* SPDX-License-Identifier: MIT */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "speech/mm-answers.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"

/* A typist who is quicker than this hears no echo. */
#define ECHO_MS 400

static MmShape
get_shape (MmSession *self)
{
  return mm_game_get_shape (mm_round_get_game (self->round));
}

static void
put_cursor (MmSession *self, guint card)
{
  self->cursor = card;
  self->on_board = TRUE;
  self->update.changes |= MM_CHANGE_CURSOR;
}

void
mm_session_go (MmSession *self, guint card)
{
  g_autofree char *name = mm_phrase_card_name (self->round, card, self->manner.brief);

  put_cursor (self, card);

  /* The card may show less than its name. */
  if (mm_round_shows_face (self->round, card))
    {
      g_clear_pointer (&self->bare_caption, g_free);
      if (mm_game_get_state (mm_round_get_game (self->round), card) == MM_CARD_MISSED)
        self->bare_caption = g_strdup ("");
      mm_voice_caption (self->voice, name);
    }

  /* A focus that stays where it is makes no sound by itself. */
  if (!mm_voice_present (self->voice, card, name))
    mm_voice_say (self->voice, (MmUtterance){ g_steal_pointer (&name), .stale = MM_STALE_ALWAYS });
}

static void
go_by_key (MmSession *self, guint card)
{
  mm_session_go (self, card);
  if (self->manner.switches && !self->scan_blocked)
    mm_scan_park (&self->scan, card);
}

static void
step (MmSession *self, int dx, int dy)
{
  MmShape shape = get_shape (self);
  guint to = mm_shape_card_at (shape, (int) (self->cursor % shape.columns) + dx,
                               (int) (self->cursor / shape.columns) + dy);

  if (to != MM_NO_CARD)
    go_by_key (self, to);
  else
    mm_session_refuse (self,
                       g_strdup (mm_answer_edge (shape, self->cursor, dx, dy, self->manner.brief)));
}

void
mm_session_move (MmSession *self, MmVerb verb)
{
  MmShape shape = get_shape (self);
  guint row_start = self->cursor - self->cursor % shape.columns;

  if (verb == MM_VERB_LEFT || verb == MM_VERB_RIGHT)
    step (self, verb == MM_VERB_LEFT ? -1 : 1, 0);
  else if (verb == MM_VERB_UP || verb == MM_VERB_DOWN)
    step (self, 0, verb == MM_VERB_UP ? -1 : 1);
  else if (verb == MM_VERB_ROW_START)
    go_by_key (self, row_start);
  else if (verb == MM_VERB_ROW_END)
    go_by_key (self, MIN (row_start + shape.columns, shape.n_cards) - 1);
  else
    go_by_key (self, verb == MM_VERB_FIRST ? 0 : shape.n_cards - 1);
}

gboolean
mm_session_tab (MmSession *self, int step)
{
  const MmGame *game = mm_round_get_game (self->round);
  gboolean wraps = g_settings_get_boolean (self->settings, "tab-wraps");
  int n_cards = (int) get_shape (self).n_cards;
  int card = self->on_board ? (int) self->cursor : step > 0 ? -1 : n_cards;

  for (int i = 0; i < n_cards; i++)
    {
      card = wraps ? (card + step + n_cards) % n_cards : card + step;
      if (card < 0 || card >= n_cards)
        break;

      if (mm_game_get_state (game, (guint) card) != MM_CARD_MATCHED)
        {
          go_by_key (self, (guint) card);
          return TRUE;
        }
    }

  return FALSE;
}

void
mm_session_choose (MmSession *self, guint card)
{
  MmEvent event = mm_round_choose (self->round, card);

  if (event.kind != MM_EVENT_CHOICE || !MM_CHOICE_IS_REFUSED (event.choice))
    self->bouncing = card;
  mm_session_tell (self, event);
}

static void
echo (MmSession *self)
{
  char *text = mm_narrate_typing (self->place, &self->manner);

  mm_voice_caption (self->voice, text);
  mm_voice_say (self->voice,
                (MmUtterance){ text, .stale = MM_STALE_AT_KEY, .due = self->now + ECHO_MS });
}

static void
go_to_place (MmSession *self, gboolean choose)
{
  MmShape shape = get_shape (self);
  guint card = mm_answer_place (shape, self->place);

  mm_voice_caption (self->voice, self->place);

  if (card == MM_NO_CARD)
    {
      /* Translators: %s is the place of the last card, such as "D3". */
      mm_session_refuse (self, g_strdup_printf (_ ("No card there. Places run from A1 to %s"),
                                                mm_shape_place (shape, shape.n_cards - 1).text));
    }
  else if (choose && !mm_round_is_waiting (self->round))
    {
      put_cursor (self, card);
      mm_session_choose (self, card);
    }
  else
    {
      go_by_key (self, card);
      if (choose)
        mm_session_choose (self, card);
    }
}

void
mm_session_type (MmSession *self, MmCommand command)
{
  gsize length = command.verb == MM_VERB_GO_TO ? 0 : strlen (self->place);

  /* A stray character joins the place, where it is heard, and is then refused. */
  if (command.verb == MM_VERB_TYPE && length <= MM_LONGEST_PLACE)
    self->place[length++] =
        command.character < 0x80 ? g_ascii_toupper ((char) command.character) : '?';
  else if (command.verb == MM_VERB_ERASE && length > 0)
    length--;
  self->place[length] = '\0';

  self->going_to = command.verb <= MM_VERB_ERASE;
  if (self->going_to)
    echo (self);
  else if (command.verb == MM_VERB_CANCEL)
    mm_session_answer (self, g_strdup (_ ("Cancelled")), MM_STALE_AT_KEY);
  else
    go_to_place (self, command.verb == MM_VERB_CHOOSE_THERE);
}
