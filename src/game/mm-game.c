/* SPDX-License-Identifier: MIT */

#include "game/mm-game.h"

#include "game/mm-difficulty.h"

typedef struct
{
  MmCard card;
  MmCardState state;
  double countdown; /* seconds until a missed card turns back; 0 if it is held */
  guint owner;
  gboolean shown;
  guint slips[MM_MAX_PLAYERS];
  guint misses[MM_MAX_PLAYERS];
} Cell;

struct _MmGame
{
  Cell cells[MM_MAX_CARDS];
  MmShape shape;
  MmRules rules;
  double miss_time;
  gboolean paused;
  guint open;
  GArray *choices;

  guint pairs_found;
  guint moves;
  guint misses;
  guint slips;

  guint n_players;
  guint turn;
  guint scores[MM_MAX_PLAYERS];
};

MmGame *
mm_game_new (const MmCard *cards, guint n_cards, MmRules rules, guint n_players)
{
  MmGame *self;

  g_assert (n_cards > 0 && n_cards % 2 == 0 && n_cards <= MM_MAX_CARDS);
  g_assert (n_players > 0 && n_players <= MM_MAX_PLAYERS);

  self = g_new0 (MmGame, 1);
  self->shape = mm_shape_for_pairs (n_cards / 2);
  self->rules = rules;
  self->open = MM_NO_CARD;
  self->choices = g_array_new (FALSE, FALSE, sizeof (int));
  self->n_players = n_players;
  mm_game_set_miss_time (self, 0);

  for (guint i = 0; i < n_cards; i++)
    self->cells[i].card = cards[i];

  return self;
}

void
mm_game_free (MmGame *self)
{
  g_array_unref (self->choices);
  g_free (self);
}

void
mm_game_set_sides_apart (MmGame *self)
{
  self->shape = mm_shape_with_halves (self->shape.n_cards / 2);
}

void
mm_game_make_tall (MmGame *self)
{
  self->shape = mm_shape_tall (self->shape);
}

static void
set_state (Cell *cell, MmCardState state)
{
  cell->state = state;
  cell->countdown = 0;
  cell->shown |= state != MM_CARD_FACE_DOWN;
}

static void
pass_turn (MmGame *self)
{
  self->turn = (self->turn + 1) % self->n_players;
}

static MmChoice
finish_move (MmGame *self, guint index)
{
  Cell *first = &self->cells[self->open];
  Cell *second = &self->cells[index];
  Cell *partner = &self->cells[mm_game_get_partner (self, self->open)];

  self->open = MM_NO_CARD;
  self->moves++;

  if (second == first)
    {
      set_state (first, MM_CARD_FACE_DOWN);
      pass_turn (self);
      return MM_CHOICE_TAKEN_BACK;
    }

  if (second == partner)
    {
      set_state (first, MM_CARD_MATCHED);
      set_state (second, MM_CARD_MATCHED);
      first->owner = second->owner = self->turn;
      self->scores[self->turn]++;
      self->pairs_found++;
      return mm_game_is_won (self) ? MM_CHOICE_WON : MM_CHOICE_MATCHED;
    }

  self->misses++;
  first->misses[self->turn]++;
  second->misses[self->turn]++;
  if (partner->shown || second->shown)
    {
      /* The card that was forgotten. */
      (partner->shown ? partner : second)->slips[self->turn]++;
      self->slips++;
    }
  set_state (first, MM_CARD_MISSED);
  set_state (second, MM_CARD_MISSED);
  first->countdown = second->countdown = self->miss_time;
  pass_turn (self);
  return MM_CHOICE_MISSED;
}

static gboolean
is_beside_open_card (const MmGame *self, guint index)
{
  return self->shape.halves != MM_HALVES_NONE && self->open != MM_NO_CARD && index != self->open &&
         mm_shape_find_half (self->shape, index) == mm_shape_find_half (self->shape, self->open);
}

MmChoice
mm_game_choose (MmGame *self, guint index)
{
  if (index >= self->shape.n_cards)
    return MM_CHOICE_REFUSED_NO_CARD;
  if (mm_game_is_won (self))
    return MM_CHOICE_REFUSED_FINISHED;
  if (self->paused)
    return MM_CHOICE_REFUSED_PAUSED;
  if (self->cells[index].state == MM_CARD_MATCHED)
    return MM_CHOICE_REFUSED_MATCHED;
  if (self->rules == MM_RULES_WAIT && mm_game_is_counting_down (self))
    return MM_CHOICE_REFUSED_WAITING;
  if (self->rules != MM_RULES_QUICK && index == self->open)
    return MM_CHOICE_REFUSED_OPEN;
  if (is_beside_open_card (self, index))
    return MM_CHOICE_REFUSED_SAME_HALF;

  g_array_append_vals (self->choices, &(int){ (int) index }, 1);

  if (self->rules == MM_RULES_HOLD)
    mm_game_end_misses (self);

  if (self->open != MM_NO_CARD)
    return finish_move (self, index);

  self->open = index;
  set_state (&self->cells[index], MM_CARD_OPEN);
  return MM_CHOICE_OPENED;
}

gboolean
mm_game_is_worth_choosing (const MmGame *self, guint index)
{
  return self->cells[index].state != MM_CARD_MATCHED && index != self->open &&
         !is_beside_open_card (self, index);
}

gboolean
mm_game_update (MmGame *self, double dt)
{
  gboolean turned_back = FALSE;

  if (self->paused)
    return FALSE;

  for (guint i = 0; i < self->shape.n_cards; i++)
    {
      Cell *cell = &self->cells[i];

      if (cell->countdown > dt)
        {
          cell->countdown -= dt;
        }
      else if (cell->countdown > 0)
        {
          set_state (cell, MM_CARD_FACE_DOWN);
          turned_back = TRUE;
        }
    }

  return turned_back;
}

gboolean
mm_game_is_counting_down (const MmGame *self)
{
  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->cells[i].countdown > 0)
      return TRUE;

  return FALSE;
}

void
mm_game_end_misses (MmGame *self)
{
  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->cells[i].state == MM_CARD_MISSED)
      set_state (&self->cells[i], MM_CARD_FACE_DOWN);
}

void
mm_game_set_miss_time (MmGame *self, double seconds)
{
  if (seconds > 0 && self->rules != MM_RULES_HOLD)
    self->miss_time = seconds;
  else
    self->miss_time = mm_rule_sets[self->rules].amount;
}

void
mm_game_set_paused (MmGame *self, gboolean paused)
{
  self->paused = paused;
}

gboolean
mm_game_is_paused (const MmGame *self)
{
  return self->paused;
}

gboolean
mm_game_is_under_way (const MmGame *self)
{
  return self->choices->len > 0 && !mm_game_is_won (self);
}

gboolean
mm_game_is_won (const MmGame *self)
{
  return self->pairs_found == mm_game_get_n_pairs (self);
}

MmShape
mm_game_get_shape (const MmGame *self)
{
  return self->shape;
}

static const Cell *
cell_at (const MmGame *self, guint index)
{
  g_assert (index < self->shape.n_cards);

  return &self->cells[index];
}

MmCard
mm_game_get_card (const MmGame *self, guint index)
{
  return cell_at (self, index)->card;
}

MmCardState
mm_game_get_state (const MmGame *self, guint index)
{
  return cell_at (self, index)->state;
}

guint
mm_game_get_partner (const MmGame *self, guint index)
{
  guint other = 0;

  while (other == index || cell_at (self, other)->card.pair != cell_at (self, index)->card.pair)
    other++;

  return other;
}

guint
mm_game_get_owner (const MmGame *self, guint index)
{
  return cell_at (self, index)->owner;
}

guint
mm_game_get_open_card (const MmGame *self)
{
  return self->open;
}

guint
mm_game_get_n_pairs (const MmGame *self)
{
  return self->shape.n_cards / 2;
}

guint
mm_game_get_pairs_found (const MmGame *self)
{
  return self->pairs_found;
}

guint
mm_game_get_moves (const MmGame *self)
{
  return self->moves;
}

guint
mm_game_get_misses (const MmGame *self)
{
  return self->misses;
}

guint
mm_game_get_slips (const MmGame *self)
{
  return self->slips;
}

guint
mm_game_get_pair_slips (const MmGame *self, guint player, guint pair)
{
  guint slips = 0;

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->cells[i].card.pair == pair)
      slips += self->cells[i].slips[player];

  return slips;
}

guint
mm_game_get_pair_misses (const MmGame *self, guint player, guint pair)
{
  guint misses = 0;

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->cells[i].card.pair == pair)
      misses += self->cells[i].misses[player];

  return misses;
}

guint
mm_game_get_n_players (const MmGame *self)
{
  return self->n_players;
}

guint
mm_game_get_turn (const MmGame *self)
{
  return self->turn;
}

guint
mm_game_get_score (const MmGame *self, guint player)
{
  return self->scores[player];
}

gboolean
mm_game_is_leading (const MmGame *self, guint player)
{
  for (guint other = 0; other < self->n_players; other++)
    if (self->scores[other] > self->scores[player])
      return FALSE;

  return TRUE;
}

const GArray *
mm_game_get_choices (const MmGame *self)
{
  return self->choices;
}
