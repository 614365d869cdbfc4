/* SPDX-License-Identifier: MIT */

#include "session/mm-games.h"

#define MAX_REPLACED 20

static gboolean
is_under_way (const MmGames *self)
{
  return self->round != NULL && mm_game_is_under_way (mm_round_get_game (self->round));
}

gboolean
mm_games_is_untouched (const MmGames *self)
{
  return self->round != NULL && mm_game_get_choices (mm_round_get_game (self->round))->len == 0;
}

static void
save (MmGames *self)
{
  MmSave games = { is_under_way (self) ? self->round : NULL, g_queue_peek_head (&self->replaced) };

  /* A board that was only looked at gives way to the game that it replaced. */
  if (mm_games_is_untouched (self))
    games = (MmSave){ games.replaced, g_queue_peek_nth (&self->replaced, 1) };

  mm_store_save (self->store, &games);
}

void
mm_games_clear (MmGames *self)
{
  g_clear_object (&self->round);
  g_queue_clear_full (&self->replaced, g_object_unref);
  g_clear_object (&self->store);
}

gboolean
mm_games_load (MmGames *self, MmLibrary *library, GError **error)
{
  MmSave games = { 0 };
  gboolean loaded = mm_store_load (self->store, library, &games, error);

  self->round = games.game;
  if (games.replaced != NULL)
    g_queue_push_head (&self->replaced, games.replaced);

  return loaded;
}

void
mm_games_put_in_play (MmGames *self, MmRound *round)
{
  self->just_replaced = is_under_way (self);
  if (self->just_replaced)
    {
      mm_round_pause (self->round);
      save (self);
      g_queue_push_head (&self->replaced, g_steal_pointer (&self->round));
    }
  if (self->replaced.length > MAX_REPLACED)
    g_object_unref (g_queue_pop_tail (&self->replaced));

  g_clear_object (&self->round);
  self->round = round;
}

void
mm_games_note (MmGames *self, const MmEvent *event)
{
  gboolean chose = event->kind == MM_EVENT_CHOICE;

  if (mm_games_is_untouched (self) || (chose && MM_CHOICE_IS_REFUSED (event->choice)))
    return;

  self->just_replaced &= !chose;
  save (self);
}

void
mm_games_bring_back (MmGames *self)
{
  MmRound *round = g_queue_pop_head (&self->replaced);

  /* To the back of the queue, so that undoing again reaches the older games. */
  if (is_under_way (self))
    {
      mm_round_pause (self->round);
      g_queue_push_tail (&self->replaced, g_steal_pointer (&self->round));
    }

  mm_games_put_in_play (self, round);
  save (self);
}

static int
compare_day (gconstpointer round, gconstpointer day)
{
  return mm_round_get_setup ((MmRound *) round)->day != *(const guint *) day;
}

gboolean
mm_games_bring_back_day (MmGames *self, guint day)
{
  GList *begun = g_queue_find_custom (&self->replaced, &day, compare_day);
  MmRound *round;

  if (is_under_way (self) && compare_day (self->round, &day) == 0)
    {
      self->just_replaced = FALSE;
      return TRUE;
    }
  if (begun == NULL)
    return FALSE;

  round = begun->data;
  g_queue_delete_link (&self->replaced, begun);
  mm_games_put_in_play (self, round);
  save (self);
  return TRUE;
}

void
mm_games_leave (MmGames *self)
{
  gboolean untouched = mm_games_is_untouched (self);

  self->just_replaced = FALSE;

  if (is_under_way (self))
    {
      mm_round_pause (self->round);
      save (self);
      return;
    }

  g_clear_object (&self->round);
  if (untouched)
    self->round = g_queue_pop_head (&self->replaced);
}
