/* SPDX-License-Identifier: MIT */

#include "round/mm-round.h"

#include "game/mm-difficulty.h"

/* In seconds. The least delay lets a miss be seen under rules that give it no countdown. */
#define LEAST_DELAY 0.85
#define DELAY_WITHOUT_PACE 1.5
#define DELAY_AFTER_RELEASE 0.1

struct _MmRound
{
  GObject parent_instance;

  MmSetup setup;
  MmDeck *deck;
  GArray *cards;
  MmGame *game;
  gboolean previewing;

  MmOpponent *opponent;
  double pace;
  double delay; /* until the computer's next card */
  gboolean released;

  gint64 banked_us;
  gint64 running_since; /* 0 while the clock stands */
};

G_DEFINE_FINAL_TYPE (MmRound, mm_round, G_TYPE_OBJECT)

static gboolean
holds_computer_back (MmRound *self)
{
  return mm_round_is_computers_turn (self) && self->pace == 0 && !self->released &&
         mm_game_get_open_card (self->game) == MM_NO_CARD;
}

/* Starts and stops the clock to suit the game, after EVENT. */
static MmEvent
sync_clock (MmRound *self, MmEvent event)
{
  gint64 now = g_get_monotonic_time ();
  gboolean running = mm_game_is_under_way (self->game) && !mm_game_is_paused (self->game);

  if (self->running_since != 0)
    self->banked_us += now - self->running_since;
  self->running_since = running ? now : 0;

  return event;
}

static MmEvent
choose (MmRound *self, guint index)
{
  MmEvent event = { .kind = MM_EVENT_CHOICE,
                    .index = index,
                    .first = mm_game_get_open_card (self->game),
                    .by_computer = mm_round_is_computers_turn (self) };

  event.choice = mm_game_choose (self->game, index);

  if (self->opponent != NULL && !MM_CHOICE_IS_REFUSED (event.choice))
    {
      mm_opponent_watch (self->opponent, index, mm_game_get_card (self->game, index).pair);
      self->delay = self->pace > 0 ? MAX (self->pace, LEAST_DELAY) : DELAY_WITHOUT_PACE;
      self->released = FALSE;
    }

  return event;
}

static void
mm_round_finalize (GObject *object)
{
  MmRound *self = MM_ROUND (object);

  g_clear_pointer (&self->opponent, mm_opponent_free);
  mm_game_free (self->game);
  g_array_unref (self->cards);
  mm_deck_unref (self->deck);

  G_OBJECT_CLASS (mm_round_parent_class)->finalize (object);
}

static void
mm_round_class_init (MmRoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_round_finalize;
}

static void
mm_round_init (MmRound *self)
{
  self->pace = self->delay = DELAY_WITHOUT_PACE;
}

static gboolean
clash_cb (gconstpointer deck, guint pair, guint other_pair)
{
  return mm_deck_pairs_clash (deck, pair, other_pair);
}

static GArray *
deal (const MmDeck *deck, guint n_pairs, guint number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);

  return mm_deal (rand, n_pairs, mm_deck_get_n_pairs (deck), clash_cb, deck);
}

guint
mm_round_count_pairs (const MmDeck *deck, guint n_pairs)
{
  g_autoptr (GArray) cards = deal (deck, n_pairs, 1);

  return cards->len / 2;
}

MmRound *
mm_round_new (const MmSetup *setup, MmDeck *deck)
{
  g_autoptr (GArray) cards = deal (deck, setup->n_pairs, setup->deal);
  g_autoptr (MmDeck) dealt = mm_deck_new_like (deck);
  guint taken[MM_MAX_PAIRS] = { 0 }; /* where each pair of HAND is in DECK */

  for (guint i = 0; i < cards->len; i++)
    {
      MmCard *card = &g_array_index (cards, MmCard, i);
      guint place = 0;

      while (place < mm_deck_get_n_pairs (dealt) && taken[place] != card->pair)
        place++;
      if (place == mm_deck_get_n_pairs (dealt))
        mm_deck_copy_pair (dealt, deck, card->pair);

      taken[place] = card->pair;
      card->pair = place;
    }

  if (setup->sides_apart)
    mm_deal_sides_apart (cards);

  return mm_round_new_with_cards (setup, dealt, cards);
}

MmRound *
mm_round_new_with_cards (const MmSetup *setup, MmDeck *dealt, GArray *cards)
{
  MmRound *self = g_object_new (MM_TYPE_ROUND, NULL);

  self->setup = *setup;
  self->deck = mm_deck_ref (dealt);
  self->cards = g_array_ref (cards);
  self->game =
      mm_game_new (&g_array_index (cards, MmCard, 0), cards->len, setup->rules, setup->n_players);
  self->previewing = setup->aid == MM_AID_PREVIEW;

  if (setup->sides_apart)
    mm_game_set_sides_apart (self->game);
  if (setup->tall)
    mm_game_make_tall (self->game);
  if (setup->computer != MM_LEVEL_NONE)
    self->opponent = mm_opponent_new (mm_levels[setup->computer].amount,
                                      mm_game_get_shape (self->game), setup->computer_seed);

  return self;
}

gboolean
mm_round_replay (MmRound *self,
                 const int *choices,
                 gsize n_choices,
                 gboolean miss_showing,
                 gint64 time_ms)
{
  for (gsize i = 0; i < n_choices; i++)
    {
      /* Picking draws random numbers, so it must pick again to go on as it would have. */
      if (mm_round_is_computers_turn (self))
        mm_opponent_pick (self->opponent);

      mm_game_end_misses (self->game);
      if (MM_CHOICE_IS_REFUSED (choose (self, (guint) choices[i]).choice))
        return FALSE;
    }

  if (!miss_showing)
    mm_game_end_misses (self->game);
  mm_game_set_paused (self->game, TRUE);
  self->previewing = FALSE;
  self->banked_us = time_ms * 1000;

  return mm_game_is_under_way (self->game);
}

MmEvent
mm_round_choose (MmRound *self, guint index)
{
  if (mm_round_is_waiting (self))
    return mm_round_go_on (self);
  if (mm_round_is_computers_turn (self))
    return (MmEvent){ MM_EVENT_CHOICE, MM_CHOICE_REFUSED_OUT_OF_TURN, index, MM_NO_CARD };

  return sync_clock (self, choose (self, index));
}

gboolean
mm_round_is_waiting (MmRound *self)
{
  return mm_game_is_paused (self->game) || self->previewing || holds_computer_back (self);
}

MmEvent
mm_round_go_on (MmRound *self)
{
  if (mm_game_is_paused (self->game))
    {
      mm_game_set_paused (self->game, FALSE);
      return sync_clock (self, (MmEvent){ MM_EVENT_RESUMED });
    }

  if (self->previewing)
    {
      self->previewing = FALSE;
      return (MmEvent){ MM_EVENT_PREVIEW_ENDED };
    }

  if (!holds_computer_back (self))
    return (MmEvent){ MM_EVENT_NONE };

  self->released = TRUE;
  self->delay = DELAY_AFTER_RELEASE;
  return (MmEvent){ MM_EVENT_COMPUTER_RELEASED };
}

MmEvent
mm_round_pause (MmRound *self)
{
  if (!mm_round_clock_runs (self))
    return (MmEvent){ MM_EVENT_NONE };

  mm_game_set_paused (self->game, TRUE);
  return sync_clock (self, (MmEvent){ MM_EVENT_PAUSED });
}

gboolean
mm_round_is_busy (MmRound *self)
{
  return mm_round_clock_runs (self) &&
         (mm_game_is_counting_down (self->game) ||
          (mm_round_is_computers_turn (self) && !holds_computer_back (self)));
}

MmEvent
mm_round_update (MmRound *self, double dt)
{
  if (mm_game_is_counting_down (self->game))
    return (MmEvent){ mm_game_update (self->game, dt) ? MM_EVENT_TURNED_BACK : MM_EVENT_NONE };
  if (!mm_round_is_busy (self))
    return (MmEvent){ MM_EVENT_NONE };

  self->delay -= dt;
  if (self->delay > 0)
    return (MmEvent){ MM_EVENT_NONE };

  return sync_clock (self, choose (self, mm_opponent_pick (self->opponent)));
}

void
mm_round_set_timing (MmRound *self, double miss_time, double computer_pace)
{
  mm_game_set_miss_time (self->game, miss_time);
  self->pace = computer_pace;
}

const MmGame *
mm_round_get_game (MmRound *self)
{
  return self->game;
}

const MmSetup *
mm_round_get_setup (MmRound *self)
{
  return &self->setup;
}

MmDeck *
mm_round_get_deck (MmRound *self)
{
  return self->deck;
}

GArray *
mm_round_get_cards (MmRound *self)
{
  return self->cards;
}

const MmSide *
mm_round_get_side (MmRound *self, guint index)
{
  MmCard card = mm_game_get_card (self->game, index);

  return mm_deck_get_side (self->deck, card.pair, card.side);
}

gboolean
mm_round_shows_face (MmRound *self, guint index)
{
  return self->previewing || self->setup.aid == MM_AID_PRACTICE ||
         mm_game_get_state (self->game, index) != MM_CARD_FACE_DOWN;
}

gboolean
mm_round_is_previewing (MmRound *self)
{
  return self->previewing;
}

gboolean
mm_round_is_computers_turn (MmRound *self)
{
  return self->opponent != NULL && !mm_game_is_won (self->game) &&
         mm_game_get_turn (self->game) == MM_COMPUTER_PLAYER;
}

gboolean
mm_round_clock_runs (MmRound *self)
{
  return self->running_since != 0;
}

gint64
mm_round_get_time_ms (MmRound *self)
{
  gint64 running = self->running_since != 0 ? g_get_monotonic_time () - self->running_since : 0;

  return (self->banked_us + running) / 1000;
}
