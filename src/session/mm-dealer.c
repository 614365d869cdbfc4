/* SPDX-License-Identifier: MIT */

#include "session/mm-dealer.h"

#include <glib/gi18n.h>

#define MAX_REPLACED 20

struct _MmDealer
{
  GObject parent_instance;

  GSettings *settings;
  MmOverrides *overrides;
  MmStore *store;
  MmRound *round;
  GQueue replaced; /* games under way, the next to come back first */
  gboolean just_replaced;
};

G_DEFINE_FINAL_TYPE (MmDealer, mm_dealer, G_TYPE_OBJECT)

static guint dealt_signal;
static guint deferred_signal;
static guint problem_signal;

static gboolean
is_under_way (MmRound *round)
{
  return round != NULL && mm_game_is_under_way (mm_round_get_game (round));
}

static void
apply_timing (MmDealer *self)
{
  if (self->round != NULL)
    mm_round_set_timing (self->round, g_settings_get_double (self->settings, "miss-time"),
                         g_settings_get_double (self->settings, "computer-pace"));
}

static void
report (MmDealer *self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

/* Takes ROUND. */
static void
put_in_play (MmDealer *self, MmRound *round)
{
  self->just_replaced = is_under_way (self->round);
  if (self->just_replaced)
    {
      mm_round_pause (self->round);
      g_queue_push_head (&self->replaced, g_steal_pointer (&self->round));
    }
  if (self->replaced.length > MAX_REPLACED)
    g_object_unref (g_queue_pop_tail (&self->replaced));

  g_clear_object (&self->round);
  self->round = round;
  apply_timing (self);
  g_signal_emit (self, dealt_signal, 0);
}

static void
deal (MmDealer *self, const MmSetup *setup, MmDeck *deck)
{
  MmRound *round = mm_round_new (setup, deck);

  mm_store_follow (self->store, round);
  put_in_play (self, round);
}

static void
settings_changed_cb (MmDealer *self, const char *key)
{
  static const char *const dealing_keys[] = { "difficulty", "custom-pairs", "deck",         "rules",
                                              "aid",        "players",      "player-names", NULL };

  apply_timing (self);

  if (self->round == NULL || !g_strv_contains (dealing_keys, key))
    return;

  if (mm_game_get_choices (mm_round_get_game (self->round))->len == 0)
    mm_dealer_deal (self);
  else
    g_signal_emit (self, deferred_signal, 0);
}

static void
mm_dealer_finalize (GObject *object)
{
  MmDealer *self = MM_DEALER (object);

  g_clear_object (&self->round);
  g_queue_clear_full (&self->replaced, g_object_unref);
  g_object_unref (self->store);
  g_object_unref (self->overrides);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (mm_dealer_parent_class)->finalize (object);
}

static void
mm_dealer_class_init (MmDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_dealer_finalize;

  dealt_signal = g_signal_new ("dealt", MM_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  deferred_signal = g_signal_new ("deferred", MM_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", MM_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_dealer_init (MmDealer *self)
{
}

MmDealer *
mm_dealer_new (GSettings *settings, const char *store_folder)
{
  MmDealer *self = g_object_new (MM_TYPE_DEALER, NULL);

  self->settings = g_object_ref (settings);
  self->overrides = mm_overrides_new (settings);
  self->store = mm_store_new (store_folder);

  g_signal_connect_object (self->overrides, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "failed", G_CALLBACK (report), self, G_CONNECT_SWAPPED);

  return self;
}

GSettings *
mm_dealer_get_settings (MmDealer *self)
{
  return self->settings;
}

MmOverrides *
mm_dealer_get_overrides (MmDealer *self)
{
  return self->overrides;
}

MmStore *
mm_dealer_get_store (MmDealer *self)
{
  return self->store;
}

MmRound *
mm_dealer_get_round (MmDealer *self)
{
  return self->round;
}

void
mm_dealer_load (MmDealer *self)
{
  g_autoptr (GError) error = NULL;

  g_assert (self->round == NULL);

  self->round = mm_store_load_game (self->store, &error);
  apply_timing (self);

  if (self->round != NULL)
    mm_store_follow (self->store, self->round);
  else if (error != NULL)
    report (self, error->message);
}

void
mm_dealer_deal (MmDealer *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_overrides_open_deck (self->overrides, &error);
  MmSetup setup = mm_overrides_make_setup (self->overrides);
  g_autofree char *message = NULL;

  deal (self, &setup, deck);

  if (error != NULL)
    {
      /* Translators: the first %s is a sentence that says why a deck cannot be played. */
      message = g_strdup_printf (_ ("%s This game uses “%s” instead."), error->message,
                                 mm_deck_get_title (deck));
      report (self, message);
    }
}

void
mm_dealer_deal_with (MmDealer *self, const char *key, const char *nick)
{
  g_signal_handlers_block_by_func (self->overrides, settings_changed_cb, self);
  mm_overrides_choose (self->overrides, key, nick);
  g_signal_handlers_unblock_by_func (self->overrides, settings_changed_cb, self);

  mm_dealer_deal (self);
}

void
mm_dealer_deal_again (MmDealer *self)
{
  MmSetup setup = *mm_round_get_setup (self->round);

  setup.deal_chosen = TRUE;
  deal (self, &setup, mm_round_get_deck (self->round));
}

gboolean
mm_dealer_can_undo (MmDealer *self)
{
  return self->replaced.length > 0;
}

void
mm_dealer_undo (MmDealer *self)
{
  MmRound *round = g_queue_pop_head (&self->replaced);

  /* To the back of the queue, so that undoing again reaches the older games. */
  if (is_under_way (self->round))
    {
      mm_round_pause (self->round);
      g_queue_push_tail (&self->replaced, g_steal_pointer (&self->round));
    }

  put_in_play (self, round);
  mm_store_save (self->store, self->round);
}

gboolean
mm_dealer_has_just_replaced (MmDealer *self)
{
  return self->just_replaced;
}

void
mm_dealer_leave (MmDealer *self)
{
  gboolean untouched;

  self->just_replaced = FALSE;

  if (is_under_way (self->round))
    {
      mm_round_pause (self->round);
      return;
    }

  /* A board that was only looked at gives way to the game that it replaced. */
  untouched = self->round != NULL && !mm_game_is_won (mm_round_get_game (self->round));
  g_clear_object (&self->round);
  if (untouched)
    self->round = g_queue_pop_head (&self->replaced);
  apply_timing (self);

  if (self->round != NULL)
    mm_store_save (self->store, self->round);
}
