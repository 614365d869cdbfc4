/* SPDX-License-Identifier: MIT */

#include "game/mm-par.h"
#include "support.h"

#define N_GAMES 10000

/* A small child, as the docs model one: half of what was seen is gone after each move. */
#define CHILD 0.5

/* Plays a whole game between players who forget at these rates. */
static MmGame *
play (guint32 seed, guint n_pairs, const double *forgetting, guint n_players)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) cards = mm_deal (rand, n_pairs, n_pairs, NULL, NULL);
  MmGame *game =
      mm_game_new (&g_array_index (cards, MmCard, 0), cards->len, MM_RULES_HOLD, n_players);
  g_autoptr (GPtrArray) players =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_opponent_free);

  for (guint i = 0; i < n_players; i++)
    g_ptr_array_add (players,
                     mm_opponent_new (forgetting[i], mm_game_get_shape (game), g_rand_int (rand)));

  while (!mm_game_is_won (game))
    {
      guint index = mm_opponent_pick (players->pdata[mm_game_get_turn (game)]);

      g_assert_false (MM_CHOICE_IS_REFUSED (mm_game_choose (game, index)));
      for (guint i = 0; i < n_players; i++)
        mm_opponent_watch (players->pdata[i], index, mm_game_get_card (game, index).pair);
    }

  return game;
}

static void
test_par_is_exact (void)
{
  g_assert_cmpfloat_with_epsilon (mm_par (2), 8.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (mm_par (6), 9.1625, 5e-5);
  g_assert_cmpfloat_with_epsilon (mm_par (8), 12.3930, 5e-5);
  g_assert_cmpfloat_with_epsilon (mm_par (18), 28.5332, 5e-5);
  g_assert_cmpfloat_with_epsilon (mm_par (28), 44.6710, 5e-5);
}

static void
test_perfect_play_averages_par_without_a_slip (void)
{
  static const guint sizes[] = { 6, 8, 18, 28 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      double moves = 0;

      for (guint seed = 0; seed < N_GAMES; seed++)
        {
          g_autoptr (MmGame) game = play (seed, sizes[i], &mm_levels[MM_LEVEL_PERFECT].amount, 1);

          g_assert_cmpuint (mm_game_get_slips (game), ==, 0);
          moves += mm_game_get_moves (game);
        }

      g_test_message ("%u pairs: %.3f moves, par %.3f", sizes[i], moves / N_GAMES,
                      mm_par (sizes[i]));
      g_assert_cmpfloat_with_epsilon (moves / N_GAMES, mm_par (sizes[i]), 0.04);
    }
}

/* On an Easy board; each starts half of the games. */
static void
assert_beats (const char *title, double stronger, double weaker)
{
  guint wins = 0;
  guint losses = 0;

  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      guint seat = seed % 2;
      double forgetting[] = { seat == 0 ? stronger : weaker, seat == 0 ? weaker : stronger };
      g_autoptr (MmGame) game = play (seed, 8, forgetting, 2);

      wins += !mm_game_is_leading (game, 1 - seat);
      losses += !mm_game_is_leading (game, seat);
    }

  g_test_message ("%s: wins %.0f %%, ties %.0f %%, loses %.0f %%", title, 100.0 * wins / N_GAMES,
                  100.0 * (N_GAMES - wins - losses) / N_GAMES, 100.0 * losses / N_GAMES);
  g_assert_cmpuint (wins, >, 2.5 * losses);
}

static void
test_the_levels_are_clearly_apart (void)
{
  double forgetful = mm_levels[MM_LEVEL_FORGETFUL].amount;
  double average = mm_levels[MM_LEVEL_AVERAGE].amount;
  double perfect = mm_levels[MM_LEVEL_PERFECT].amount;

  assert_beats ("child against forgetful", CHILD, forgetful);
  assert_beats ("average against forgetful", average, forgetful);
  assert_beats ("perfect against average", perfect, average);
  assert_beats ("perfect against forgetful", perfect, forgetful);
}

/* Two deals that have so far shown the same must get the same choice. */
static void
test_its_choices_do_not_depend_on_unseen_cards (void)
{
  g_autoptr (GHashTable) choice_after =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint compared = 0;

  for (guint deal = 1; deal <= 600; deal++)
    {
      MmSetup setup = setup_for_deal (deal);
      g_autoptr (MmRound) round = NULL;
      g_autoptr (GString) shown = g_string_new (NULL);
      g_autoptr (GString) pairs = g_string_new (NULL); /* in order of first showing */
      const MmGame *game;

      mm_setup_set_players (&setup, mm_levels[deal % 3].nick);
      round = round_from (&setup, "symbols");
      game = mm_round_get_game (round);
      mm_round_choose (round, 0);
      mm_round_choose (round, stranger_to (round, 0));
      while (mm_round_is_computers_turn (round))
        mm_round_update (round, 10);

      g_string_append (shown, mm_levels[deal % 3].nick);
      for (guint i = 0; i < mm_game_get_choices (game)->len; i++)
        {
          int index = g_array_index (mm_game_get_choices (game), int, i);
          char pair = (char) ('A' + mm_game_get_card (game, index).pair);
          gpointer before;

          if (i >= 2 && g_hash_table_lookup_extended (choice_after, shown->str, NULL, &before))
            {
              g_assert_cmpint (index, ==, GPOINTER_TO_INT (before));
              compared++;
            }
          g_hash_table_insert (choice_after, g_strdup (shown->str), GINT_TO_POINTER (index));

          if (strchr (pairs->str, pair) == NULL)
            g_string_append_c (pairs, pair);
          g_string_append_printf (shown, " %d=%d", index,
                                  (int) (strchr (pairs->str, pair) - pairs->str));
        }
    }

  g_assert_cmpuint (compared, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/opponent/par-is-exact", test_par_is_exact);
  g_test_add_func ("/opponent/perfect-play-averages-par-without-a-slip",
                   test_perfect_play_averages_par_without_a_slip);
  g_test_add_func ("/opponent/the-levels-are-clearly-apart", test_the_levels_are_clearly_apart);
  g_test_add_func ("/opponent/its-choices-do-not-depend-on-unseen-cards",
                   test_its_choices_do_not_depend_on_unseen_cards);

  return g_test_run ();
}
