/* SPDX-License-Identifier: MIT */

#include "session/mm-dealer.h"

#include <glib/gi18n.h>

#include "deck/mm-builtin-decks.h"
#include "game/mm-daily.h"
#include "store/mm-profile.h"
#include "store/mm-recall.h"

#define MAX_REPLACED 20

struct _MmDealer
{
  GObject parent_instance;

  MmProfileId profile;
  GSettings *settings;
  MmOverrides *overrides;
  MmLibrary *library;
  MmStore *store;
  MmRound *round;
  GQueue replaced; /* games under way, the next to come back first */
  gboolean just_replaced;
  gboolean loaded;
  gboolean tall;
  MmOutcome outcome;
};

G_DEFINE_FINAL_TYPE (MmDealer, mm_dealer, G_TYPE_OBJECT)

static guint dealt_signal;
static guint deferred_signal;
static guint problem_signal;
static guint seating_signal;
static guint won_signal;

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

static gboolean
is_untouched (MmRound *round)
{
  return round != NULL && mm_game_get_choices (mm_round_get_game (round))->len == 0;
}

static void
save (MmDealer *self)
{
  MmSave games = { is_under_way (self->round) ? self->round : NULL,
                   g_queue_peek_head (&self->replaced) };

  /* A board that was only looked at gives way to the game that it replaced. */
  if (is_untouched (self->round))
    games = (MmSave){ games.replaced, g_queue_peek_nth (&self->replaced, 1) };

  mm_store_save (self->store, &games);
}

/* Takes ROUND. */
static void
put_in_play (MmDealer *self, MmRound *round)
{
  self->just_replaced = is_under_way (self->round);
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
  apply_timing (self);
  g_signal_emit (self, dealt_signal, 0);
}

static void
deal (MmDealer *self, const MmSetup *setup, MmDeck *deck)
{
  put_in_play (self, mm_store_deal (self->store, setup, deck));
}

/* The board in play has not been touched, and KEY has changed. */
static void
redeal (MmDealer *self, const char *key)
{
  const MmSetup *setup = mm_round_get_setup (self->round);
  gboolean same_kind = g_str_equal (key, "rules") || g_str_equal (key, "aid");

  if (same_kind && setup->day != 0)
    mm_dealer_deal_daily (self);
  else if (same_kind && setup->hard_pairs)
    mm_dealer_deal_hard_pairs (self, mm_deck_get_id (mm_round_get_deck (self->round)));
  else
    mm_dealer_deal (self);
}

static void
settings_changed_cb (MmDealer *self, const char *key)
{
  static const char *const dealing_keys[] = { "difficulty", "custom-pairs", "deck",  "rules", "aid",
                                              "players",    "player-names", "seats", NULL };

  apply_timing (self);

  if (self->round == NULL || !g_strv_contains (dealing_keys, key))
    return;

  if (is_untouched (self->round))
    redeal (self, key);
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
  g_object_unref (self->library);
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
  seating_signal = g_signal_new ("seating", MM_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  won_signal =
      g_signal_new ("won", MM_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_dealer_init (MmDealer *self)
{
}

MmDealer *
mm_dealer_new_for_profile (MmProfileId profile,
                           GSettings *settings,
                           const char *store_folder,
                           MmLibrary *library)
{
  MmDealer *self = g_object_new (MM_TYPE_DEALER, NULL);

  self->settings = g_object_ref (settings);
  self->profile = profile;
  self->library = g_object_ref (library);
  self->overrides = mm_overrides_new (settings, self->library);
  self->store = mm_store_new (store_folder);

  g_signal_connect_object (self->overrides, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "failed", G_CALLBACK (report), self, G_CONNECT_SWAPPED);

  return self;
}

MmDealer *
mm_dealer_new (GSettings *settings, const char *store_folder)
{
  g_autofree char *decks = g_build_filename (store_folder, MM_LIBRARY_FOLDER, NULL);
  g_autoptr (MmLibrary) library = mm_library_new (decks);

  return mm_dealer_new_for_profile (MM_FIRST_PROFILE, settings, store_folder, library);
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

MmLibrary *
mm_dealer_get_library (MmDealer *self)
{
  return self->library;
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
  MmSave games = { 0 };

  if (self->loaded)
    return;

  self->loaded = TRUE;
  if (!mm_store_load (self->store, self->library, &games, &error))
    report (self, error->message);

  self->round = games.game;
  if (games.replaced != NULL)
    g_queue_push_head (&self->replaced, games.replaced);
  apply_timing (self);
}

gboolean
mm_dealer_take_options (MmDealer *self, GVariantDict *options)
{
  gboolean any = mm_overrides_take (self->overrides, options);
  gboolean daily = g_variant_dict_contains (options, "daily");

  if (daily)
    mm_dealer_deal_daily (self);
  else if (any)
    mm_dealer_deal (self);

  return any || daily;
}

/* Which player is the dealer's own profile. */
static guint
find_own_seat (MmDealer *self, const MmSetup *setup)
{
  if (setup->n_players == 1 || setup->computer != MM_LEVEL_NONE)
    return 0;

  for (guint seat = 0; seat < setup->n_players; seat++)
    if (setup->seats[seat] == self->profile)
      return seat;

  return MM_NO_PLAYER;
}

static void
finish (MmDealer *self)
{
  const MmSetup *setup = mm_round_get_setup (self->round);
  const MmDeck *hand = mm_round_get_deck (self->round);
  g_autoptr (MmDeck) deck = mm_library_open (self->library, mm_deck_get_id (hand), NULL);
  MmBest before = mm_store_get_best (self->store, hand, mm_deck_get_n_pairs (hand), setup->rules);

  mm_store_add_result (self->store, self->round, find_own_seat (self, setup));
  mm_outcome_update (&self->outcome, self->round, before, mm_store_get_history (self->store), deck);
  g_signal_emit (self, won_signal, 0);
}

void
mm_dealer_note (MmDealer *self, const MmEvent *event)
{
  gboolean chose = event->kind == MM_EVENT_CHOICE;

  if (chose && event->choice == MM_CHOICE_WON)
    finish (self);
  if (is_untouched (self->round) || (chose && MM_CHOICE_IS_REFUSED (event->choice)))
    return;

  self->just_replaced &= !chose;
  save (self);
}

const MmOutcome *
mm_dealer_get_outcome (MmDealer *self)
{
  return &self->outcome;
}

void
mm_dealer_set_tall (MmDealer *self, gboolean tall)
{
  self->tall = tall;
}

void
mm_dealer_deal (MmDealer *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_overrides_open_deck (self->overrides, &error);
  MmSetup setup = mm_overrides_make_setup (self->overrides);
  g_autofree char *message = NULL;

  setup.tall = self->tall && !setup.deal_chosen;
  g_signal_emit (self, seating_signal, 0, &setup);
  deal (self, &setup, deck);

  if (error != NULL)
    {
      /* Translators: the first %s is a sentence that says why a deck cannot be played. */
      message = g_strdup_printf (_ ("%s This game uses “%s” instead."), error->message,
                                 mm_deck_get_title (deck));
      report (self, message);
    }
}

/* The preferences, for one person and a board that they did not choose. */
static MmSetup
make_solo_setup (MmDealer *self)
{
  MmSetup preferred = mm_overrides_make_setup (self->overrides);
  MmSetup setup = MM_SETUP_INIT;

  setup.n_pairs = preferred.n_pairs;
  setup.rules = preferred.rules;
  setup.aid = preferred.aid;
  setup.tall = self->tall;

  return setup;
}

static int
compare_day (gconstpointer round, gconstpointer day)
{
  return mm_round_get_setup ((MmRound *) round)->day != *(const guint *) day;
}

void
mm_dealer_deal_daily (MmDealer *self)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (MM_DAILY_DECK);
  MmDaily today = mm_dealer_get_daily (self, 0);
  GList *begun = g_queue_find_custom (&self->replaced, &today.day, compare_day);
  MmSetup setup = make_solo_setup (self);

  setup.n_pairs = MM_DAILY_PAIRS;
  setup.day = today.day;
  setup.deal = mm_daily_get_deal (today.day);
  setup.deal_chosen = today.won;

  if (is_under_way (self->round) && compare_day (self->round, &today.day) == 0)
    {
      self->just_replaced = FALSE;
      g_signal_emit (self, dealt_signal, 0);
    }
  else if (begun != NULL)
    {
      g_queue_unlink (&self->replaced, begun);
      g_queue_push_head_link (&self->replaced, begun);
      mm_dealer_undo (self);
    }
  else
    {
      deal (self, &setup, deck);
    }
}

void
mm_dealer_deal_hard_pairs (MmDealer *self, const char *deck_id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_library_open (self->library, deck_id, &error);
  g_autoptr (MmDeck) picked = NULL;
  MmSetup setup = make_solo_setup (self);

  if (deck == NULL)
    {
      report (self, error->message);
      return;
    }

  setup.hard_pairs = TRUE;
  setup.deal = g_random_int_range (1, MM_MAX_DEAL + 1);
  picked = mm_recall_pick (mm_store_get_history (self->store), deck, setup.n_pairs);
  deal (self, &setup, picked);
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
  put_in_play (self, mm_round_new_with_cards (&setup, mm_round_get_deck (self->round),
                                              mm_round_get_cards (self->round)));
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
  save (self);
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
      save (self);
      return;
    }

  untouched = is_untouched (self->round);
  g_clear_object (&self->round);
  if (untouched)
    self->round = g_queue_pop_head (&self->replaced);
  apply_timing (self);
}

MmBest
mm_dealer_get_best (MmDealer *self, const char *deck_id, guint n_pairs)
{
  return mm_history_find_best (mm_store_get_history (self->store), deck_id, n_pairs,
                               mm_overrides_make_setup (self->overrides).rules);
}

MmDaily
mm_dealer_get_daily (MmDealer *self, guint days_ago)
{
  return mm_history_find_daily (mm_store_get_history (self->store), mm_daily_get_day (days_ago));
}

gboolean
mm_dealer_has_ever_won (MmDealer *self)
{
  return mm_store_get_history (self->store)->len > 0;
}
