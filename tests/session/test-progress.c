/* SPDX-License-Identifier: MIT */

#include "deck/mm-builtin-decks.h"
#include "game/mm-daily.h"
#include "game/mm-stars.h"
#include "home.h"
#include "store/mm-csv.h"
#include "store/mm-hard-pairs.h"
#include "store/mm-trend.h"
#include "support.h"

#define ROOT g_get_user_data_dir ()

/* Turns the same two strangers twice. The second time is a slip over the pair that is returned. */
static MmPairId
slip (MmPlayer *player)
{
  MmRound *round = mm_player_get_round (player);
  guint stranger = stranger_to (round, 0);

  for (guint i = 0; i < 4; i++)
    player_choose (player, i % 2 == 0 ? 0 : stranger);

  return mm_deck_get_pair_id (mm_round_get_deck (round),
                              mm_game_get_card (game_of (player), stranger).pair);
}

static gboolean
is_dealt (MmPlayer *player, MmPairId id)
{
  guint pair;

  return mm_deck_find_pair (mm_round_get_deck (mm_player_get_round (player)), id, &pair);
}

static MmKnowledge
knowledge_of (MmPlayer *player, const char *deck_id)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (deck_id);
  g_autoptr (GArray) ranked =
      mm_hard_pairs_rank (mm_store_get_history (mm_player_get_store (player)), deck);

  return mm_hard_pairs_count_known (ranked);
}

static void
test_stars_go_by_slips (void)
{
  g_assert_cmpuint (mm_stars (7, 0), ==, 3);
  g_assert_cmpuint (mm_stars (7, 1), ==, 2);
  g_assert_cmpuint (mm_stars (7, 3), ==, 2);
  g_assert_cmpuint (mm_stars (7, 4), ==, 1);
}

static void
test_three_stars_offer_the_next_size_and_an_aid_earns_none (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  const MmResult *outcome = mm_player_get_result (player);

  mm_player_deal (player, FALSE);
  player_win (player);
  g_assert_cmpuint (outcome->stars, ==, 3);
  g_assert_true (outcome->new_best);
  g_assert_cmpuint (outcome->next_pairs, ==, 7);

  g_settings_set_string (mm_player_get_settings (player), "aid", "practice");
  mm_player_deal (player, FALSE);
  player_choose (player, 0);
  player_choose (player, stranger_to (mm_player_get_round (player), 0));
  player_win (player);
  g_assert_cmpuint (outcome->stars, ==, 0);
  g_assert_cmpuint (outcome->next_pairs, ==, 0);
  g_assert_cmpuint (knowledge_of (player, "symbols").seen - knowledge_of (player, "symbols").known,
                    ==, 2);
}

static void
test_the_tally_lasts_while_the_players_are_the_same (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  const MmResult *outcome = mm_player_get_result (player);

  for (guint game = 0; game < 3; game++)
    {
      player_deal_with (player, "players", "2");
      player_win (player);
    }
  g_assert_cmpuint (outcome->tally[0], ==, 3);
  g_assert_cmpuint (outcome->tally[1], ==, 0);
  g_assert_cmpuint (outcome->stars, ==, 0);

  player_deal_with (player, "players", "3");
  player_win (player);
  g_assert_cmpuint (outcome->n_games, ==, 1);
}

static void
test_only_the_days_first_game_counts (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  g_autoptr (GArray) charted = NULL;

  g_assert_cmpuint (mm_daily_get_deal (20270131), ==, 561156);

  mm_player_deal_daily (player, FALSE);
  slip (player);
  mm_player_deal (player, FALSE);
  mm_player_deal_daily (player, FALSE);
  player_win (player);
  mm_player_deal_daily (player, FALSE);
  player_win (player);

  player = home_relaunch (&profiles, ROOT);
  charted = mm_trend_select (mm_store_get_history (mm_player_get_store (player)), MM_DAILY_PAIRS);
  g_assert_cmpuint (charted->len, ==, 1);
  g_assert_cmpuint (best_of (player, MM_DAILY_DECK, MM_DAILY_PAIRS).stars, ==, 2);
  g_assert_cmpuint (mm_history_find_days (history_of (player), mm_daily_get_today ()).run, ==, 1);
}

static void
test_a_missed_pair_is_practised_until_it_has_gone_well_twice (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  MmPairId missed;

  mm_player_deal (player, FALSE);
  missed = slip (player);
  player_win (player);

  for (guint game = 0; game < 2; game++)
    {
      g_assert_true (mm_player_get_result (player)->has_hard_pairs);
      player = home_relaunch (&profiles, ROOT);
      mm_player_deal_hard_pairs (player, "symbols", FALSE);
      g_assert_true (is_dealt (player, missed));
      player_win (player);
      g_assert_false (mm_player_get_result (player)->new_best);
    }

  g_assert_false (mm_player_get_result (player)->has_hard_pairs);
  g_assert_cmpuint (knowledge_of (player, "symbols").known, ==, 6 + 5 + 5);
  g_assert_cmpuint (best_of (player, "symbols", 6).stars, ==, 2);
}

static void
test_practice_reaches_every_pair_however_badly_it_goes (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("sums");
  MmPlayer *player = mm_profiles_get_player (profiles);

  g_settings_set_string (mm_player_get_settings (player), "aid", "practice");
  g_settings_set_string (mm_player_get_settings (player), "difficulty", "custom");
  g_settings_set_int (mm_player_get_settings (player), "custom-pairs", 2);
  for (guint game = 0; game < mm_deck_get_n_pairs (deck); game++)
    {
      mm_player_deal_hard_pairs (player, "sums", FALSE);
      slip (player);
      player_win (player);
    }

  g_assert_cmpuint (knowledge_of (player, "sums").seen, ==, mm_deck_get_n_pairs (deck));
}

static void
test_exported_text_stays_text (void)
{
  char history[] =
      "2\t1790000000\td\t2\twait\t30500\t4\t2\t1\t77\t1\tnone\t0\t1:1,2:1,3:1\trandom\n";
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  g_autoptr (MmDeck) deck = mm_deck_new ("d", "@home, \"Zoë\"", MM_LETTERING_WORDS);
  g_autoptr (GPtrArray) decks = g_ptr_array_new ();
  g_autofree char *games = NULL;

  mm_history_parse (records, history, strlen (history));
  mm_deck_add_pair (deck, &(MmSide){ .name = (char *) "=1+1" },
                    &(MmSide){ .name = (char *) "-ing" });
  mm_deck_add_pair (deck, &(MmSide){ .name = (char *) "007" }, &(MmSide){ .name = (char *) "1/2" });
  mm_deck_add_pair (deck, &(MmSide){ .name = (char *) "3 + 7" },
                    &(MmSide){ .name = (char *) "10" });
  for (guint pair = 0; pair < 3; pair++)
    mm_deck_set_pair_id (deck, pair, pair + 1);
  g_ptr_array_add (decks, deck);

  assert_text (mm_csv_format_pairs (records, "+Ada", decks),
               "\uFEFF\"Player\",\"Deck\",\"First card\",\"Second card\",\"Times dealt\","
               "\"Times missed\",\"Still hard\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"'=1+1\",\"'-ing\",1,1,\"Yes\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"'007\",\"'1/2\",1,1,\"Yes\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"3 + 7\",\"10\",1,1,\"Yes\"\r\n");
  games = mm_csv_format_games (records, "Ada", decks);
  g_assert_true (g_str_has_suffix (
      games, ",\"New deal\",2,4,2,1,2,31,\"Wait\",\"None\",\"One Player\",77\r\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/progress/stars-go-by-slips", test_stars_go_by_slips);
  g_test_add_func ("/progress/three-stars-offer-the-next-size-and-an-aid-earns-none",
                   test_three_stars_offer_the_next_size_and_an_aid_earns_none);
  g_test_add_func ("/progress/the-tally-lasts-while-the-players-are-the-same",
                   test_the_tally_lasts_while_the_players_are_the_same);
  g_test_add_func ("/progress/only-the-days-first-game-counts",
                   test_only_the_days_first_game_counts);
  g_test_add_func ("/progress/a-missed-pair-is-practised-until-it-has-gone-well-twice",
                   test_a_missed_pair_is_practised_until_it_has_gone_well_twice);
  g_test_add_func ("/progress/practice-reaches-every-pair-however-badly-it-goes",
                   test_practice_reaches_every_pair_however_badly_it_goes);
  g_test_add_func ("/progress/exported-text-stays-text", test_exported_text_stays_text);

  return g_test_run ();
}
