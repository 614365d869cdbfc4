/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "deck/mm-builtin-decks.h"
#include "game/mm-difficulty.h"
#include "support.h"

static void
test_every_size_deals_each_face_twice_and_can_be_won (void)
{
  for (guint n_pairs = MM_MIN_PAIRS; n_pairs <= MM_MAX_PAIRS; n_pairs++)
    {
      MmSetup setup = setup_for_deal (n_pairs);
      g_autoptr (MmRound) round = NULL;
      const MmGame *game;

      setup.n_pairs = n_pairs;
      round = round_from (&setup, "pictures");
      game = mm_round_get_game (round);
      g_assert_cmpuint (mm_game_get_n_pairs (game), ==, n_pairs);

      for (guint i = 0; i < 2 * n_pairs; i++)
        {
          guint alike = 0;

          for (guint j = 0; j < 2 * n_pairs; j++)
            alike += g_str_equal (mm_round_get_side (round, i)->name,
                                  mm_round_get_side (round, j)->name);
          g_assert_cmpuint (alike, ==, 2);
          g_assert_cmpuint (mm_game_get_card (game, i).side, !=,
                            mm_game_get_card (game, mm_game_get_partner (game, i)).side);
        }

      win_round (round);
      g_assert_cmpuint (mm_game_get_moves (game), ==, n_pairs);
    }
}

static void
test_a_pair_that_clashes_with_all_others_is_not_dealt_alone (void)
{
  static const char *const names[][2] = { { "a", "b" }, { "a", "c" }, { "b", "d" } };
  g_autoptr (MmDeck) deck = mm_deck_new ("d", "Tangle", MM_LETTERING_WORDS);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mm_deck_add_pair (deck, &(MmSide){ (char *) names[i][0], (char *) names[i][0] },
                      &(MmSide){ (char *) names[i][1], (char *) names[i][1] });

  for (guint number = 1; number <= 30; number++)
    {
      MmSetup setup = setup_for_deal (number);
      g_autoptr (MmRound) round = mm_round_new (&setup, deck);

      g_assert_cmpuint (mm_game_get_n_pairs (mm_round_get_game (round)), ==, 2);
    }
}

/* Three ways to take two pairs of three, times 24 orders. The bound is chi-squared at 0.1 %. */
static void
test_the_shuffle_is_unbiased (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint counts[6 * 6 * 6 * 6] = { 0 };
  guint outcomes = 0;
  double chi_squared = 0;

  for (guint i = 0; i < 72000; i++)
    {
      g_autoptr (GArray) cards = mm_deal (rand, 2, 3, NULL, NULL);
      guint outcome = 0;

      for (guint j = 0; j < 4; j++)
        outcome = outcome * 6 + g_array_index (cards, MmCard, j).pair * 2 +
                  g_array_index (cards, MmCard, j).side;
      counts[outcome]++;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      {
        outcomes++;
        chi_squared += pow (counts[i] - 1000.0, 2) / 1000;
      }

  g_assert_cmpuint (outcomes, ==, 72);
  g_assert_cmpfloat (chi_squared, <, 113.6);
}

/* Players compare on deal numbers, so these never change. */
static void
test_deal_numbers_give_fixed_boards (void)
{
  static const struct
  {
    const char *deck;
    guint deal;
    guint n_pairs;
    const char *board;
  } boards[] = {
    { "symbols", 1, 6, "⚓|❄|☁|◆|★|❄|☁|☾|◆|★|☾|⚓" },
    { "symbols", 999999, 8, "✈|■|⚄|⚄|✿|♞|▲|✈|✿|➜|♞|●|●|➜|■|▲" },
    { "pictures", 42, 4, "🐶|🐞|🐱|🏠|🐞|🏠|🐶|🐱" },
    { "sums", 7, 3, "25|17 + 8|12|6|7 + 5|4 + 2" },
    { "letters", 7, 3, "j|y|J|Y|l|L" },
    { "melodies", 7, 2, "valley|climbing|climbing|valley" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      MmSetup setup = setup_for_deal (boards[i].deal);
      g_autoptr (MmRound) round = NULL;
      g_autoptr (GString) board = g_string_new (NULL);

      setup.n_pairs = boards[i].n_pairs;
      round = round_from (&setup, boards[i].deck);
      for (guint card = 0; card < 2 * setup.n_pairs; card++)
        {
          const MmSide *side = mm_round_get_side (round, card);

          g_string_append_printf (board, "%s%s", card > 0 ? "|" : "",
                                  side->text != NULL ? side->text : side->name);
        }
      g_assert_cmpstr (board->str, ==, boards[i].board);
    }
}

static void
test_built_in_decks_keep_their_faces (void)
{
  static const char *const fingerprints[][2] = {
    { "symbols", "c5781d39b7b3c2123280623ff591a7538d49a2d53e89f6a619ee03f96f596a5b" },
    { "animals", "bdc0e639ef6e152965d0c65cc55904bc7737a7d9b9b5905c8e4e2f6b3c01286f" },
    { "food", "450c0ded10d383fd5e11ffdf52c557ad59537a367a9fb358337f190881243d29" },
    { "things-that-go", "0072a0c15845e44dd8bc0363e923ca61401db4f84784036b02b34d2fc6d033dc" },
    { "pictures", "461c4e0964c761d02cdd844462b403c4ce06f5a0ed50835945a9053cece37e7f" },
    { "sums", "4ee40f18e495ffaa547e76fb817952de9c6842558925f5913f4ff5ea9b2b6b73" },
    { "letters", "90ebb9b534bc5acf78d2267d0cdb5c4d359f32c3f87eebe726dfec325775c615" },
    { "melodies", "27ecf4e548ab72dcba74fce19d9a247faea2a7f8aba73fda3358615085cfd306" },
  };

  g_assert_null (mm_builtin_decks_get_id (G_N_ELEMENTS (fingerprints)));
  for (guint i = 0; i < G_N_ELEMENTS (fingerprints); i++)
    {
      g_autoptr (MmDeck) deck = mm_builtin_decks_open (fingerprints[i][0]);

      assert_text (mm_deck_compute_fingerprint (deck), fingerprints[i][1]);
    }
}

static void
test_sums_with_one_answer_are_never_dealt_together (void)
{
  for (guint deal = 1; deal <= 20; deal++)
    {
      MmSetup setup = setup_for_deal (deal);
      g_autoptr (MmRound) round = NULL;
      g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);

      setup.n_pairs = MM_MAX_PAIRS;
      round = round_from (&setup, "sums");
      g_assert_cmpuint (mm_game_get_n_pairs (mm_round_get_game (round)), ==, 29);
      for (guint i = 0; i < 58; i++)
        g_assert_true (g_hash_table_add (texts, mm_round_get_side (round, i)->text));
    }
}

static void
test_boards_have_their_shapes (void)
{
  static const guint named[][3] = { { 6, 4, 3 },  { 7, 4, 4 },  { 8, 4, 4 },   { 18, 6, 6 },
                                    { 28, 8, 7 }, { 12, 6, 4 }, { 60, 12, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      g_assert_cmpuint (mm_shape_for_pairs (named[i][0]).columns, ==, named[i][1]);
      g_assert_cmpuint (mm_shape_for_pairs (named[i][0]).rows, ==, named[i][2]);
    }

  for (guint n_pairs = MM_MIN_PAIRS; n_pairs <= MM_MAX_PAIRS; n_pairs++)
    {
      MmShape shape = mm_shape_for_pairs (n_pairs);

      g_assert_cmpuint (shape.columns, <=, 12);
      g_assert_cmpuint (shape.rows, <=, shape.columns);
      g_assert_cmpuint (shape.columns * shape.rows - shape.n_cards, <, shape.columns);
    }
}

static void
test_a_board_fits_or_scrolls (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 5000; i++)
    {
      MmShape shape = mm_shape_for_pairs (g_rand_int_range (rand, MM_MIN_PAIRS, MM_MAX_PAIRS + 1));
      int width = g_rand_int_range (rand, 100, 3000);
      int height = g_rand_int_range (rand, 100, 2000);
      MmLayout whole = mm_layout_new (shape, SQUARE_CARDS, width, height, 20, 0);
      MmLayout close = mm_layout_new (shape, SQUARE_CARDS, width, height, 20, MM_MAX_ZOOM);

      g_assert_cmpint (whole.card, >=, MM_MIN_CARD_SIZE);
      g_assert_true (whole.card == MM_MIN_CARD_SIZE ||
                     (whole.width == width && whole.height == height));
      g_assert_cmpint (mm_card_rect (&whole, shape.columns - 1).x + whole.card + whole.gap, <=,
                       whole.width);
      g_assert_cmpint (mm_card_rect (&whole, shape.n_cards - 1).y + whole.card + whole.gap, <=,
                       whole.height);
      g_assert_cmpint (close.card, >, MIN (width, height) * 6 / 10);
      g_assert_cmpint (close.card + 20, <, MIN (width, height));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/deal/every-size-deals-each-face-twice-and-can-be-won",
                   test_every_size_deals_each_face_twice_and_can_be_won);
  g_test_add_func ("/deal/the-shuffle-is-unbiased", test_the_shuffle_is_unbiased);
  g_test_add_func ("/deal/deal-numbers-give-fixed-boards", test_deal_numbers_give_fixed_boards);
  g_test_add_func ("/deal/built-in-decks-keep-their-faces", test_built_in_decks_keep_their_faces);
  g_test_add_func ("/deal/sums-with-one-answer-are-never-dealt-together",
                   test_sums_with_one_answer_are_never_dealt_together);
  g_test_add_func ("/deal/a-pair-that-clashes-with-all-others-is-not-dealt-alone",
                   test_a_pair_that_clashes_with_all_others_is_not_dealt_alone);
  g_test_add_func ("/deal/boards-have-their-shapes", test_boards_have_their_shapes);
  g_test_add_func ("/deal/a-board-fits-or-scrolls", test_a_board_fits_or_scrolls);

  return g_test_run ();
}
