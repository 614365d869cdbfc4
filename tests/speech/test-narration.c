/* SPDX-License-Identifier: MIT */

#include "base/mm-text.h"
#include "speech/mm-answers.h"
#include "speech/mm-narration.h"
#include "speech/mm-phrases.h"
#include "speech/mm-result-words.h"
#include "speech/mm-signs.h"
#include "support.h"

static void
test_times (void)
{
  assert_text (mm_phrase_clock (0), "0:00");
  assert_text (mm_phrase_clock (9999), "0:09");
  assert_text (mm_phrase_clock (3599999), "59:59");
  assert_text (mm_phrase_clock (3605000), "1:00:05");
  assert_text (mm_phrase_duration (0), "0 seconds");
  assert_text (mm_phrase_duration (61000), "1 minute 1 second");
  assert_text (mm_phrase_duration (3605000), "1 hour 5 seconds");
}

static void
test_a_card_says_only_what_shows (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = round_from (&setup, "symbols");

  assert_text (mm_phrase_card (round, 9), "B3, face down");
  mm_round_choose (round, 0);
  assert_text (mm_phrase_card (round, 0), "A1, anchor");
  assert_text (mm_answer_status (round, FALSE, FALSE), "0 of 6 pairs, 0 moves. Open: A1, anchor");
  assert_text (mm_answer_row (round, 2, FALSE), "Row 1. A1, anchor. B1 to D1 face down");
  assert_text (mm_answer_column (round, 1, TRUE), "B1 to B3 face down");
  mm_round_choose (round, mm_game_get_partner (mm_round_get_game (round), 0));
  assert_text (mm_phrase_card (round, 0), "A1, anchor, matched");
  assert_text (mm_answer_found (round), "anchor at A1 and D3");
}

static void
test_a_sound_is_named_only_once_it_is_matched (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = round_from (&setup, "melodies");

  mm_round_choose (round, 0);
  assert_text (mm_phrase_card (round, 0), "A1, sound");
  mm_round_choose (round, mm_game_get_partner (mm_round_get_game (round), 0));
  g_assert_cmpstr (mm_phrase_face (round, 0), ==, mm_round_get_side (round, 0)->name);
}

/* What follows the name of a card that is chosen in Practice, where every face is WORD. */
static char *
narrate_practising (const char *word)
{
  g_autoptr (GVariant) keys = g_variant_ref_sink (g_variant_new_parsed ("@a{ss} {}"));
  g_autoptr (MmDeck) deck = mm_deck_new ("deck-words", "Words", MM_LETTERING_WORDS);
  g_autoptr (MmRound) round = NULL;
  MmSetup setup = setup_for_deal (1);
  MmEvent event;

  for (guint pair = 0; pair < MM_MIN_PAIRS; pair++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", word, pair);

      mm_deck_add_pair (deck, &(MmSide){ name, name }, &(MmSide){ name, name });
    }
  setup.aid = MM_AID_PRACTICE;
  round = mm_round_new (&setup, deck);

  event = mm_round_choose (round, 0);

  return mm_narrate_event (round, &event, &(MmPreferences){ .keys = keys });
}

static void
test_a_long_name_is_said_to_be_chosen (void)
{
  g_assert_null (narrate_practising ("Katze"));
  assert_text (narrate_practising ("die Geschwindigkeitsbegrenzung"), "Chosen");
}

static void
test_a_small_deck_says_so (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (GVariant) keys = g_variant_ref_sink (g_variant_new_parsed ("@a{ss} {}"));
  g_autoptr (MmRound) round = NULL;

  setup.n_pairs = 28;
  round = round_from (&setup, "melodies");
  assert_text (mm_narrate_board (round, &(MmPreferences){ .keys = keys }),
               "6 columns, 6 rows. This deck has only 18 pairs to deal");
}

static void
test_a_party_has_a_winner_or_a_tie (void)
{
  static const char *const endings[] = { "Bea won", "Bea won", "Bea won", "It is a tie",
                                         "Ada won" };

  for (guint first_score = 0; first_score < G_N_ELEMENTS (endings); first_score++)
    {
      MmSetup setup = setup_for_deal (1);
      g_autoptr (MmRound) round = NULL;
      guint card = 0;

      setup.rules = MM_RULES_QUICK;
      mm_setup_set_players (&setup, "2");
      mm_setup_set_names (&setup, (const char *[]){ " Ada ", "Bea", NULL });
      round = round_from (&setup, "symbols");

      for (guint i = 0; i <= first_score; i++)
        {
          while (mm_game_get_state (mm_round_get_game (round), card) == MM_CARD_MATCHED)
            card++;
          mm_round_choose (round, card);
          mm_round_choose (round, i < first_score
                                      ? mm_game_get_partner (mm_round_get_game (round), card)
                                      : card);
        }
      assert_text (mm_phrase_turn (round), "Bea’s turn");
      win_round (round);
      assert_text (mm_describe_winner (round), endings[first_score]);
    }
}

static void
test_edges_and_places (void)
{
  MmShape gentle = mm_shape_for_pairs (7);

  g_assert_cmpstr (mm_answer_edge (gentle, 3, 1, 0, FALSE), ==, "Right edge");
  g_assert_cmpstr (mm_answer_edge (gentle, 10, 0, 1, FALSE), ==, "No card there");
  g_assert_cmpuint (mm_answer_place (gentle, "b4"), ==, 13);
  g_assert_cmpuint (mm_answer_place (gentle, "C4"), ==, MM_NO_CARD);
  g_assert_cmpuint (mm_answer_place (mm_shape_for_pairs (60), "L10"), ==, 119);
}

static void
test_a_place_does_not_turn_a_right_to_left_caption (void)
{
  assert_text (mm_mark_right_to_left ("A1، راية. B1، زهرة"), "\u200FA1، راية. \u200FB1، زهرة");
}

static void
test_signs_that_carry_meaning_are_spelt (void)
{
  static const char *const cases[][2] = {
    { "8 ÷ 4", "8 divided by 4" },
    { "7×8=56", "7 times 8 equals 56" },
    { "9 − 2 > 3+1", "9 minus 2 greater than 3 plus 1" },
    { "7-2", "7 minus 2" },
    { "x - 1", "x minus 1" },
    { "B3, -5, matched", "B3, minus 5, matched" },
    { "2*3", "2 times 3" },
    { "3/4", "3 over 4" },
    { "50%", "50 percent" },
    { "2^5", "2 to the power of 5" },
    { "x^(n+1)", "x to the power of (n plus 1)" },
    { "a_(k)", "a sub (k)" },
    { "2³", "2 cubed" },
    { "x²-1", "x squared minus 1" },
    { "10⁻¹²", "10 to the power of minus 12" },
    { "2ⁿ", "2 to the power of n" },
    { "H₂O", "H sub 2 O" },
    { "1ˢᵗ", "1st" },
    { "$1.50", "1.50 dollars" },
    { "£1", "1 pound" },
    { "2 + 1 €", "2 plus 1 euro" },
    { "$2.1", "2.1 dollars" },
    { "$", "dollars" },
    { "5 €.", "5 euros." },
    { "2024-01-31", "2024 dash 01 dash 31" },
    { "mother-in-law", "mother-in-law" },
    { "T-shirt, y-a-t-il", "T-shirt, y-a-t-il" },
    { "he/she - it", "he/she - it" },
    { "snake_case", "snake_case" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (mm_spell_signs (cases[i][0]), cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/narration/times", test_times);
  g_test_add_func ("/narration/a-card-says-only-what-shows", test_a_card_says_only_what_shows);
  g_test_add_func ("/narration/a-sound-is-named-only-once-it-is-matched",
                   test_a_sound_is_named_only_once_it_is_matched);
  g_test_add_func ("/narration/a-long-name-is-said-to-be-chosen",
                   test_a_long_name_is_said_to_be_chosen);
  g_test_add_func ("/narration/a-small-deck-says-so", test_a_small_deck_says_so);
  g_test_add_func ("/narration/a-party-has-a-winner-or-a-tie", test_a_party_has_a_winner_or_a_tie);
  g_test_add_func ("/narration/edges-and-places", test_edges_and_places);
  g_test_add_func ("/narration/a-place-does-not-turn-a-right-to-left-caption",
                   test_a_place_does_not_turn_a_right_to_left_caption);
  g_test_add_func ("/narration/signs-that-carry-meaning-are-spelt",
                   test_signs_that_carry_meaning_are_spelt);

  return g_test_run ();
}
