/* SPDX-License-Identifier: MIT */

#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "game/mm-daily.h"
#include "game/mm-stars.h"
#include "home.h"
#include "library/mm-deck-folder.h"
#include "speech/mm-progress-words.h"
#include "store/mm-csv.h"
#include "store/mm-hard-pairs.h"
#include "store/mm-progress.h"
#include "support.h"

#define ROOT g_get_user_data_dir ()

/* A game with its sides apart. */
#define APART "3\t1790000004\tsums\t2\twait\t9000\t4\t2\t1\t7\t1\tnone\t0\t\tapart\trandom\n"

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
  g_assert_true (outcome->is_best_time);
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

  g_assert_cmpuint (mm_daily_get_deal (20270131), ==, 561156);

  mm_player_deal_daily (player, FALSE);
  slip (player);
  mm_player_deal (player, FALSE);
  mm_player_deal_daily (player, FALSE);
  player_win (player);
  mm_player_deal_daily (player, FALSE);
  player_win (player);

  player = home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (mm_trend_measure (history_of (player)).all.n_games, ==, 1);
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
      g_assert_false (mm_player_get_result (player)->is_best_time);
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
wait_for_job (MmJob *job)
{
  while (!mm_job_is_done (job))
    g_main_context_iteration (NULL, TRUE);
}

/* The result lasts as long as the test. */
static const MmProgress *const *
measure (MmProfiles *profiles, MmProfileId id)
{
  MmJob *job = mm_progress_measure (mm_profiles_copy_histories (profiles, id));

  g_test_queue_unref (job);
  wait_for_job (job);

  return (const MmProgress *const *) mm_progress_get_result (job)->pdata;
}

static void
write_history (MmProfileId id, const char *text)
{
  g_autofree char *folder = mm_profile_get_folder (ROOT, id);
  g_autofree char *path = g_build_filename (folder, "history.tsv", NULL);

  g_assert_true (mm_files_write_durably (path, text, NULL));
}

static char *export(MmProfiles *profiles, MmProfileId id, MmCsvTable table)
{
  g_autofree char *path = g_build_filename (ROOT, "table.csv", NULL);
  g_autoptr (MmJob) job = mm_csv_export (mm_profiles_copy_histories (profiles, id), table, path);
  char *text = NULL;

  wait_for_job (job);
  g_file_get_contents (path, &text, NULL, NULL);

  return text;
}

static void
test_one_game_is_worth_showing (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  const MmProgress *progress;
  MmPairId missed;

  mm_player_deal (player, FALSE);
  missed = slip (player);
  player_win (player);
  progress = *measure (profiles, MM_FIRST_PROFILE);

  assert_text (mm_describe_totals (progress), "1 day played, 1 game, 2 stars, 5 of 6 pairs known");
  assert_text (mm_describe_trend (&progress->trend, progress->last_day),
               "Too few games for a trend: 1.7 slips in 10 pairs.");
  g_assert_cmpuint (mm_deck_get_pair_id (mm_progress_find_hard_pairs (progress)->hardest, 0), ==,
                    missed);
  g_assert_cmpuint (mm_progress_find_hard_pairs (progress)->bests->len, ==, 1);
}

static void
test_every_kind_of_game_is_listed_but_not_charted (void)
{
  static const char *const listed[] = {
    "Deleted deck, 2 pairs, replay", "Sums, 2 pairs, sides apart",
    "Sums, 2 pairs, hard pairs",     "Sums, 2 pairs, against the computer",
    "Sums, 2 pairs, 3 players",      "Sums, 2 pairs, face up",
  };
  g_autoptr (MmProfiles) profiles = NULL;
  const MmProgress *progress;

  write_history (MM_FIRST_PROFILE,
                 "2\t1790000000\tsums\t2\twait\t9000\t4\t2\t1\t7\t1\tpractice\t0\t\trandom\n"
                 "2\t1790000001\tsums\t2\twait\t9000\t4\t2\t1\t7\t3\tnone\t0\t\trandom\n"
                 "2\t1790000002\tsums\t2\twait\t9000\t4\t2\t1\t7\tperfect\tnone\t0\t\trandom\n"
                 "2\t1790000003\tsums\t2\twait\t9000\t4\t2\t1\t0\t1\tnone\t0\t\thard-pairs\n" APART
                 "2\t1790200000\tdeck-gone\t2\twait\t9000\t4\t2\t1\t7\t1\tnone\t0\t\tchosen\n"
                 "9\tfrom the future\n");
  profiles = home_launch (ROOT);
  progress = *measure (profiles, MM_FIRST_PROFILE);

  for (guint i = 0; i < G_N_ELEMENTS (listed); i++)
    assert_text (mm_describe_game (&g_array_index (progress->latest, MmLatestGame, i)), listed[i]);
  g_assert_cmpuint (progress->n_days, ==, 2);
  g_assert_cmpint (progress->trend.kind, ==, MM_TREND_NO_GAMES);
  g_assert_cmpuint (((MmDeckProgress *) progress->decks->pdata[0])->bests->len, ==, 0);
  g_assert_true (g_str_has_prefix (progress->problem, "1 line of the history"));
}

static void
test_all_players_are_measured_and_exported_at_once (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", NULL, NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);
  const MmProgress *const *all;
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  write_history (ada, APART APART);
  mm_player_deal (player, FALSE);
  player_win (player);

  all = measure (profiles, MM_ALL_PROFILES);
  g_assert_cmpuint (all[0]->n_stars, ==, 3);
  g_assert_cmpuint (all[1]->n_games, ==, 2);
  g_assert_cmpuint (mm_profiles_get_current (profiles)->id, ==, MM_FIRST_PROFILE);

  table = export(profiles, MM_ALL_PROFILES, MM_CSV_GAMES);
  rows = g_strsplit (table, "\r\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, 5);
  g_assert_true (g_str_has_suffix (rows[0], "\"Deal\",\"Sides apart\""));
  g_assert_true (g_pattern_match_simple ("\"Player 1\",\"Symbols\",*,\"No\"", rows[1]));
  g_assert_true (g_pattern_match_simple ("\"Ada\",\"Sums\",*,\"Yes\"", rows[3]));
}

static void
test_no_table_leaves_out_a_player_in_silence (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", NULL, NULL);
  g_autofree char *folder = mm_profile_get_folder (ROOT, ada);
  g_autofree char *history = g_build_filename (folder, "history.tsv", NULL);

  g_mkdir_with_parents (history, 0700);

  g_assert_true (g_str_has_prefix (measure (profiles, ada)[0]->problem, "The history could not"));
  assert_text (export(profiles, MM_ALL_PROFILES, MM_CSV_GAMES), NULL);
}

static void
test_exported_text_stays_text (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "+Ada", NULL, NULL);
  g_autoptr (MmDeck) deck = mm_deck_new ("deck-d", "@home, \"Zoë\"", MM_LETTERING_WORDS);
  g_autofree char *folder = g_build_filename (ROOT, MM_LIBRARY_FOLDER, "deck-d", NULL);
  static const char *const texts[][2] = { { "=1+1", "-ing" }, { "007", "1/2" }, { "3 + 7", "10" } };
  g_autoptr (GError) error = NULL;
  g_autofree char *games = NULL;

  for (guint pair = 0; pair < G_N_ELEMENTS (texts); pair++)
    {
      char *const *sides = (char *const *) texts[pair];

      mm_deck_add_pair (deck, &(MmSide){ sides[0], sides[0] }, &(MmSide){ sides[1], sides[1] });
      mm_deck_set_pair_id (deck, pair, pair + 1);
    }
  g_bytes_unref (mm_deck_folder_write (folder, deck, &error));
  g_assert_no_error (error);
  write_history (
      ada, "2\t1790000000\tdeck-d\t2\twait\t30500\t4\t2\t1\t77\t1\tnone\t0\t1:1,2:1,3:1\trandom\n");

  assert_text (export(profiles, ada, MM_CSV_HARD_PAIRS),
               "\uFEFF\"Player\",\"Deck\",\"First card\",\"Second card\",\"Times dealt\","
               "\"Times missed\",\"Still hard\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"'=1+1\",\"'-ing\",1,1,\"Yes\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"'007\",\"'1/2\",1,1,\"Yes\"\r\n"
               "\"'+Ada\",\"'@home, \"\"Zoë\"\"\",\"3 + 7\",\"10\",1,1,\"Yes\"\r\n");
  games = export(profiles, ada, MM_CSV_GAMES);
  g_assert_true (g_str_has_suffix (
      games, ",\"New deal\",2,4,2,1,2,31,\"Wait\",\"None\",\"One Player\",77,\"No\"\r\n"));
}

static void
test_an_unread_history_is_not_taken_for_an_empty_one (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", NULL, NULL);
  g_autofree char *folder = mm_profile_get_folder (ROOT, ada);
  g_autofree char *history = g_build_filename (folder, "history.tsv", NULL);

  g_mkdir_with_parents (history, 0700);
  mm_store_get_history (mm_player_get_store (mm_profiles_get_player_of (profiles, ada)));

  g_assert_cmpstr (measure (profiles, ada)[0]->problem, ==,
                   "The history could not be read. A folder is where a file should be.");
  assert_text (export(profiles, ada, MM_CSV_GAMES), NULL);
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
  g_test_add_func ("/progress/one-game-is-worth-showing", test_one_game_is_worth_showing);
  g_test_add_func ("/progress/every-kind-of-game-is-listed-but-not-charted",
                   test_every_kind_of_game_is_listed_but_not_charted);
  g_test_add_func ("/progress/all-players-are-measured-and-exported-at-once",
                   test_all_players_are_measured_and_exported_at_once);
  g_test_add_func ("/progress/no-table-leaves-out-a-player-in-silence",
                   test_no_table_leaves_out_a_player_in_silence);
  g_test_add_func ("/progress/exported-text-stays-text", test_exported_text_stays_text);
  g_test_add_func ("/progress/an-unread-history-is-not-taken-for-an-empty-one",
                   test_an_unread_history_is_not_taken_for_an_empty_one);

  return g_test_run ();
}
