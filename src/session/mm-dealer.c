/* SPDX-License-Identifier: MIT */

#include "session/mm-dealer.h"

#include <glib/gi18n.h>

#include "deck/mm-builtin-decks.h"
#include "game/mm-daily.h"
#include "game/mm-difficulty.h"
#include "session/mm-games.h"
#include "store/mm-recall.h"

struct _MmDealer
{
  GObject parent_instance;

  MmProfileId profile;
  GSettings *settings;
  MmOverrides *overrides;
  MmLibrary *library;
  MmGames games;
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

static void
apply_timing (MmDealer *self)
{
  if (self->games.round != NULL)
    mm_round_set_timing (self->games.round, g_settings_get_double (self->settings, "miss-time"),
                         g_settings_get_double (self->settings, "computer-pace"));
}

static void
report (MmDealer *self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

static void
tell_of_deal (MmDealer *self)
{
  apply_timing (self);
  g_signal_emit (self, dealt_signal, 0);
}

static void
deal (MmDealer *self, const MmSetup *setup, MmDeck *deck)
{
  mm_games_put_in_play (&self->games, mm_store_deal (self->games.store, setup, deck));
  tell_of_deal (self);
}

/* The board in play has not been touched, and KEY has changed. */
static void
redeal (MmDealer *self, const char *key)
{
  const MmSetup *setup = mm_round_get_setup (self->games.round);
  gboolean same_kind = g_str_equal (key, "rules") || g_str_equal (key, "aid");

  if (same_kind && setup->day != 0)
    mm_dealer_deal_daily (self);
  else if (same_kind && setup->hard_pairs)
    mm_dealer_deal_hard_pairs (self, mm_deck_get_id (mm_round_get_deck (self->games.round)));
  else
    mm_dealer_deal (self);
}

static void
settings_changed_cb (MmDealer *self, const char *key)
{
  static const char *const dealing_keys[] = { "difficulty", "custom-pairs", "deck",  "rules", "aid",
                                              "players",    "player-names", "seats", NULL };

  apply_timing (self);

  if (self->games.round == NULL || !g_strv_contains (dealing_keys, key))
    return;

  if (mm_games_is_untouched (&self->games))
    redeal (self, key);
  else
    g_signal_emit (self, deferred_signal, 0);
}

static void
mm_dealer_finalize (GObject *object)
{
  MmDealer *self = MM_DEALER (object);

  mm_games_clear (&self->games);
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
mm_dealer_new (MmProfileId profile,
               GSettings *settings,
               const char *store_folder,
               MmLibrary *library)
{
  MmDealer *self = g_object_new (MM_TYPE_DEALER, NULL);

  self->settings = g_object_ref (settings);
  self->profile = profile;
  self->library = g_object_ref (library);
  self->overrides = mm_overrides_new (settings, self->library);
  self->games.store = mm_store_new (store_folder);

  g_signal_connect_object (self->overrides, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->games.store, "failed", G_CALLBACK (report), self,
                           G_CONNECT_SWAPPED);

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

MmLibrary *
mm_dealer_get_library (MmDealer *self)
{
  return self->library;
}

MmStore *
mm_dealer_get_store (MmDealer *self)
{
  return self->games.store;
}

MmRound *
mm_dealer_get_round (MmDealer *self)
{
  return self->games.round;
}

void
mm_dealer_load (MmDealer *self)
{
  g_autoptr (GError) error = NULL;

  if (self->loaded)
    return;

  self->loaded = TRUE;
  if (!mm_games_load (&self->games, self->library, &error))
    report (self, error->message);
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
  const MmSetup *setup = mm_round_get_setup (self->games.round);
  const MmDeck *hand = mm_round_get_deck (self->games.round);
  g_autoptr (MmDeck) deck = mm_library_open (self->library, mm_deck_get_id (hand), NULL);
  MmBest before =
      mm_history_find_best (mm_store_get_history (self->games.store), mm_deck_get_id (hand),
                            mm_deck_get_n_pairs (hand), setup->rules);

  mm_store_add_result (self->games.store, self->games.round, find_own_seat (self, setup));
  mm_outcome_update (&self->outcome, self->games.round, before,
                     mm_store_get_history (self->games.store), deck);
  g_signal_emit (self, won_signal, 0);
}

void
mm_dealer_note (MmDealer *self, const MmEvent *event)
{
  if (event->kind == MM_EVENT_CHOICE && event->choice == MM_CHOICE_WON)
    finish (self);
  mm_games_note (&self->games, event);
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

void
mm_dealer_deal_daily (MmDealer *self)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (MM_DAILY_DECK);
  MmDaily today = mm_dealer_get_daily (self, 0);
  MmSetup setup = make_solo_setup (self);

  setup.n_pairs = MM_DAILY_PAIRS;
  setup.day = today.day;
  setup.deal = mm_daily_get_deal (today.day);
  setup.deal_chosen = today.won;

  if (mm_games_bring_back_day (&self->games, today.day))
    tell_of_deal (self);
  else
    deal (self, &setup, deck);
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
  picked = mm_recall_pick (mm_store_get_history (self->games.store), deck, setup.n_pairs);
  /* The hardest pair may clash with all the others. */
  deal (self, &setup, mm_deck_get_n_pairs (picked) >= MM_MIN_PAIRS ? picked : deck);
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
  MmRound *round = self->games.round;
  MmSetup setup = *mm_round_get_setup (round);

  setup.deal_chosen = TRUE;
  mm_games_put_in_play (&self->games, mm_round_new_with_cards (&setup, mm_round_get_deck (round),
                                                               mm_round_get_cards (round)));
  tell_of_deal (self);
}

gboolean
mm_dealer_can_undo (MmDealer *self)
{
  return self->games.replaced.length > 0;
}

void
mm_dealer_undo (MmDealer *self)
{
  mm_games_bring_back (&self->games);
  tell_of_deal (self);
}

gboolean
mm_dealer_has_just_replaced (MmDealer *self)
{
  return self->games.just_replaced;
}

void
mm_dealer_leave (MmDealer *self)
{
  mm_games_leave (&self->games);
  apply_timing (self);
}

MmBest
mm_dealer_get_best (MmDealer *self, const char *deck_id, guint n_pairs)
{
  return mm_history_find_best (mm_store_get_history (self->games.store), deck_id, n_pairs,
                               mm_overrides_make_setup (self->overrides).rules);
}

MmDaily
mm_dealer_get_daily (MmDealer *self, guint days_ago)
{
  return mm_history_find_daily (mm_store_get_history (self->games.store),
                                mm_daily_get_day (days_ago));
}

gboolean
mm_dealer_has_ever_won (MmDealer *self)
{
  return mm_store_get_history (self->games.store)->len > 0;
}
