/* SPDX-License-Identifier: MIT */

#include "round/mm-result.h"

#include "game/mm-stars.h"

static gboolean
is_same_party (const MmSetup *a, const MmSetup *b)
{
  for (guint i = 0; i < a->n_players; i++)
    if (!g_str_equal (a->names[i], b->names[i]))
      return FALSE;

  return a->n_players == b->n_players && a->computer == b->computer;
}

static void
add_to_tally (MmResult *self, const MmGame *game)
{
  guint n_leaders = 0;
  guint leader = 0;

  for (guint player = 0; player < mm_game_get_n_players (game); player++)
    if (mm_game_is_leading (game, player))
      {
        leader = player;
        n_leaders++;
      }

  self->n_games++;
  self->tally[leader] += n_leaders == 1;
}

static guint
find_next_size (const MmDeck *deck, guint n_pairs)
{
  for (MmDifficulty size = 0; size < MM_DIFFICULTY_CUSTOM; size++)
    {
      guint larger = mm_difficulty_get_pairs (size, 0);

      if (larger > n_pairs)
        return mm_round_count_pairs (deck, larger) == larger ? larger : 0;
    }

  return 0;
}

void
mm_result_update (MmResult *self, MmRound *round, const MmDeck *deck, MmBest before)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  guint n_pairs = mm_game_get_n_pairs (game);
  gboolean alone = setup->n_players == 1;

  if (alone || !is_same_party (setup, &self->party))
    *self = (MmResult){ .party = *setup };
  if (!alone)
    add_to_tally (self, game);

  self->best = before;
  self->is_best_time = mm_setup_sets_records (setup) &&
                       (before.time_ms == 0 || mm_round_get_time_ms (round) < before.time_ms);

  if (mm_setup_earns_stars (setup))
    self->stars = mm_stars (n_pairs, mm_game_get_slips (game));
  if (self->stars == MM_MAX_STARS && deck != NULL && setup->date == 0 && !setup->hard_pairs)
    self->next_pairs = find_next_size (deck, n_pairs);
}
