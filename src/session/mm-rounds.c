/* SPDX-License-Identifier: MIT */

#include "session/mm-rounds.h"

#define MAX_REPLACED 20

static gboolean
is_under_way (const MmRounds *self)
{
  return self->round != NULL && mm_game_is_under_way (mm_round_get_game (self->round));
}

static void
save (MmRounds *self)
{
  mm_store_save (self->store, &(MmSave){ is_under_way (self) ? self->round : NULL, self->latest });
}

/* Pauses the round under way, and makes it the latest of the replaced ones. */
static void
set_aside (MmRounds *self, int position)
{
  mm_round_pause (self->round);
  self->latest = g_steal_pointer (&self->round);
  g_queue_push_nth (&self->replaced, self->latest, position);
}

/* Puts a replaced round in play, in place of one that is not under way. */
static void
take_up (MmRounds *self, MmRound *round)
{
  g_queue_remove (&self->replaced, round);
  if (self->latest == round)
    self->latest = g_queue_peek_head (&self->replaced);

  g_clear_object (&self->round);
  self->round = round;
  self->just_replaced = FALSE;
  save (self);
}

void
mm_rounds_clear (MmRounds *self)
{
  g_clear_object (&self->round);
  g_queue_clear_full (&self->replaced, g_object_unref);
  g_clear_object (&self->store);
}

gboolean
mm_rounds_load (MmRounds *self, MmLibrary *library, GError **error)
{
  MmSave games = { 0 };
  gboolean loaded = mm_store_load (self->store, library, &games, error);

  self->round = games.game;
  self->latest = games.replaced;
  if (games.replaced != NULL)
    g_queue_push_head (&self->replaced, games.replaced);

  return loaded;
}

void
mm_rounds_put_in_play (MmRounds *self, MmRound *round)
{
  /* It stays the saved game until a card of the new one is turned. */
  if (is_under_way (self))
    {
      mm_round_pause (self->round);
      save (self);
      set_aside (self, 0);
      self->just_replaced = TRUE;
    }
  if (self->replaced.length > MAX_REPLACED)
    g_object_unref (g_queue_pop_tail (&self->replaced));

  g_clear_object (&self->round);
  self->round = round;
}

void
mm_rounds_note (MmRounds *self, const MmEvent *event)
{
  if (mm_game_get_choices (mm_round_get_game (self->round))->len == 0 ||
      (event->kind == MM_EVENT_CHOICE && MM_CHOICE_IS_REFUSED (event->choice)))
    return;

  self->just_replaced = FALSE;
  save (self);
}

gboolean
mm_rounds_bring_back (MmRounds *self)
{
  MmRound *round = g_queue_peek_head (&self->replaced);

  if (round == NULL)
    return FALSE;

  /* To the back of the queue, so that undoing again reaches the older games. */
  if (is_under_way (self))
    set_aside (self, -1);
  take_up (self, round);

  return TRUE;
}

static int
compare_date (gconstpointer round, gconstpointer date)
{
  return mm_round_get_setup ((MmRound *) round)->date != *(const guint *) date;
}

gboolean
mm_rounds_bring_back_daily (MmRounds *self, guint date)
{
  GList *begun = g_queue_find_custom (&self->replaced, &date, compare_date);

  if (is_under_way (self) && compare_date (self->round, &date) == 0)
    return TRUE;
  if (begun == NULL)
    return FALSE;

  if (is_under_way (self))
    set_aside (self, 0);
  take_up (self, begun->data);

  return TRUE;
}

void
mm_rounds_leave (MmRounds *self)
{
  if (self->just_replaced)
    {
      take_up (self, g_queue_peek_head (&self->replaced));
    }
  else if (!is_under_way (self))
    {
      g_clear_object (&self->round);
    }
  else if (mm_round_pause (self->round).kind != MM_EVENT_NONE)
    {
      save (self);
    }
}
