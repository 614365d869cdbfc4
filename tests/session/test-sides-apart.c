/* SPDX-License-Identifier: MIT */

#include "deck/mm-builtin-decks.h"
#include "home.h"
#include "person.h"
#include "store/mm-hard-pairs.h"
#include "suites.h"
#include "support.h"

#define SUMS "'deck': <'sums'>"
#define APART "'sides-apart': <true>"

static MmShape
shape_of (Person *person)
{
  return mm_game_get_shape (person_game (person));
}

static void
test_every_size_has_two_halves_alike (void)
{
  for (guint i = 2 * MM_MIN_PAIRS; i <= 2 * MM_MAX_PAIRS + 1; i++)
    {
      MmShape shape =
          i % 2 == 0 ? mm_shape_with_halves (i / 2) : mm_shape_tall (mm_shape_with_halves (i / 2));
      MmShapeCell corner = mm_shape_cell (shape, i / 2);

      g_assert_cmpuint (shape.columns, <=, 12);
      g_assert_cmpuint (corner.column, ==, i % 2 == 0 ? shape.columns / 2 : 0);
      g_assert_cmpuint (corner.row, ==, i % 2 == 0 ? 0 : shape.rows / 2);

      for (guint card = 0; card < shape.n_cards; card++)
        {
          MmShapeCell cell = mm_shape_cell (shape, card);

          g_assert_cmpuint (mm_shape_card_at (shape, (int) cell.column, (int) cell.row), ==, card);
        }
    }
}

static void
test_the_sides_are_told_and_one_half_is_refused (void)
{
  g_autoptr (Person) person = person_new (SUMS ", 'pairs': <'7'>", APART);

  g_assert_nonnull (strstr (person->heard->str,
                            "4 columns, 4 rows. 7 pairs. First sides on the left. Second sides on "
                            "the right, from column C. The last row of each half has 1 card."));
  for (guint card = 0; card < 14; card++)
    g_assert_cmpuint (mm_game_get_card (person_game (person), card).side, ==, card / 7);

  play (person, "space Down Down Down");
  forget (person);
  play (person, "space Right r b");
  assert_heard (person, "A4, face down. Same side. The match is on the right / C4, face down / Row "
                        "4. A4, face down. C4, face down / "
                        "A1 to B1. A2 to B2. A3 to B3. A4. C1 to D1. C2 to D2. C3 to D3. C4");
}

static void
test_it_is_saved_and_counts_for_hard_pairs_but_sets_no_record (void)
{
  g_autoptr (Person) person = person_new ("", APART ", 'aid': <'practice'>, " SUMS);
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("sums");
  g_autoptr (GArray) ranked = NULL;

  person_run (person, (MmCommand){ MM_VERB_WINDOW, MM_WINDOW_TALL });
  person_run (person, (MmCommand){ MM_VERB_NEW_GAME });
  turn (person, 0);
  person_relaunch (person, "'continue': <true>");
  g_assert_cmpint (shape_of (person).halves, ==, MM_HALVES_STACKED);

  play (person, "space");
  turn (person, mm_game_get_partner (person_game (person), 1));
  pass (person, 1000);
  win (person);
  g_settings_set_string (person->settings, "aid", "none");
  person_run (person, (MmCommand){ MM_VERB_NEW_GAME });
  win (person);

  person_relaunch (person, "");
  ranked = mm_hard_pairs_rank (history_of (person->player), deck);
  g_assert_cmpuint (g_array_index (ranked, MmPairScore, 0).missed, ==, 1);
  g_assert_true (g_array_index (history_of (person->player), MmRecord, 1).sides_apart);
  g_assert_cmpint (best_of (person->player, "sums", 6).time_ms, ==, 0);
}

static void
test_a_numbered_deal_todays_deal_and_like_sides_ignore_it (void)
{
  static const char *const launches[] = { SUMS ", 'deal': <'1'>", "'daily': <true>",
                                          "'deck': <'animals'>" };

  for (gsize i = 0; i < G_N_ELEMENTS (launches); i++)
    {
      g_autoptr (Person) person = person_new (launches[i], APART);

      g_assert_cmpint (shape_of (person).halves, ==, MM_HALVES_NONE);
      person_run (person, (MmCommand){ MM_VERB_BACK });
      g_assert_cmpint (person->update.start->offers_sides_apart, ==, i == 0);
    }
}

static void
test_the_scan_keeps_to_the_half_that_can_match (void)
{
  g_autoptr (Person) person = person_new (SUMS ", 'pairs': <'9'>", APART ", 'scanning': <'two'>");

  play (person, "Return Return");
  forget (person);
  play (person, "space space space space space");
  assert_heard (person, "Right row 1 / Right row 2 / Right row 3 / Menu / Right row 1");
}

static void
test_the_computer_keeps_to_the_half_that_can_match (void)
{
  MmSetup setup = {
    .n_pairs = 12, .deal = 3, .sides_apart = TRUE, .n_players = 2, .computer = MM_LEVEL_FORGETFUL
  };
  g_autoptr (MmRound) round = round_from (&setup, "sums");
  guint n_moves = 0;

  for (guint i = 0; i < 1000 && !mm_game_is_won (mm_round_get_game (round)); i++)
    {
      MmEvent event = mm_round_update (round, 10);

      g_assert_false (event.kind == MM_EVENT_CHOICE && MM_CHOICE_IS_REFUSED (event.choice));
      n_moves += event.kind == MM_EVENT_CHOICE;

      /* The person only passes the turn, with any move that the rules take. */
      for (guint card = 0;
           card < 24 && event.kind == MM_EVENT_NONE && !mm_round_is_computers_turn (round); card++)
        mm_round_choose (round, (i + card * 7) % 24);
    }

  g_assert_cmpuint (n_moves, >, 20);
}

void
add_sides_apart_tests (void)
{
  g_test_add_func ("/sides-apart/every-size-has-two-halves-alike",
                   test_every_size_has_two_halves_alike);
  g_test_add_func ("/sides-apart/the-sides-are-told-and-one-half-is-refused",
                   test_the_sides_are_told_and_one_half_is_refused);
  g_test_add_func ("/sides-apart/it-is-saved-and-counts-for-hard-pairs-but-sets-no-record",
                   test_it_is_saved_and_counts_for_hard_pairs_but_sets_no_record);
  g_test_add_func ("/sides-apart/a-numbered-deal-todays-deal-and-like-sides-ignore-it",
                   test_a_numbered_deal_todays_deal_and_like_sides_ignore_it);
  g_test_add_func ("/sides-apart/the-scan-keeps-to-the-half-that-can-match",
                   test_the_scan_keeps_to_the_half_that_can_match);
  g_test_add_func ("/sides-apart/the-computer-keeps-to-the-half-that-can-match",
                   test_the_computer_keeps_to_the_half_that_can_match);
}
