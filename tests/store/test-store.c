/* SPDX-License-Identifier: MIT */

#include <glib/gstdio.h>

#include "home.h"
#include "store/mm-save.h"
#include "store/mm-store.h"
#include "store/mm-trend.h"
#include "support.h"

#define LINE(ms, moves, rest)                                                                      \
  "1\t1790000000\tsymbols\t6\twait\t" ms "\t" moves "\t1\t0\t5\t" rest "\n"

static MmLibrary *library;

static char *
path_of (const char *name)
{
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);

  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* NULL if there is none. */
static char *
read_file (const char *name)
{
  g_autofree char *path = path_of (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);

  return text;
}

static char *
read_sample (const char *name)
{
  char *text;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", name, NULL),
                                      &text, NULL, NULL));

  return text;
}

static GArray *
parse_history (const char *text)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  char *copy = g_strdup (text);

  g_test_queue_free (copy);
  mm_history_parse (records, copy, strlen (copy));

  return records;
}

static void
test_bests_come_from_games_that_set_records (void)
{
  g_autofree char *sample = read_sample ("history-1.tsv");
  g_autoptr (GArray) records = parse_history (sample);
  MmBest best = mm_history_find_best (records, "symbols", 6, MM_RULES_WAIT);

  g_assert_cmpuint (records->len, ==, 8);
  g_assert_cmpint (best.time_ms, ==, 30001);
  g_assert_cmpuint (best.moves, ==, 9);
  g_assert_cmpint (mm_history_find_best (records, "symbols", 6, MM_RULES_HOLD).time_ms, ==, 0);
  g_assert_cmpuint (mm_trend_measure (records).all.n_games, ==, 5);
}

static void
test_a_damaged_line_costs_only_itself (void)
{
  g_autoptr (GArray) records = parse_history (
      "\uFEFF" LINE ("50000", "9", "1\tnone\trandom\r") "\xff\xfe junk\n\n" LINE ("-5", "9",
                                                                                  "1\tnone\trandom")
          LINE ("100", "2", "1\tnone\trandom") "2" LINE ("100", "9", "1\tnone\trandom")
              LINE ("100", "9", "1\tnone\tran") LINE ("40000", "9", "1\tNONE\tRandom "));

  g_assert_cmpuint (records->len, ==, 2);
  g_assert_cmpint (mm_history_find_best (records, "symbols", 6, MM_RULES_WAIT).time_ms, ==, 40000);
}

static void
test_a_win_is_added_after_what_could_not_be_read (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = round_from (&setup, "symbols");
  g_autoptr (MmStore) store = mm_store_new (g_get_user_data_dir ());
  g_autoptr (MmStore) later = mm_store_new (g_get_user_data_dir ());
  g_autofree char *history = NULL;

  write_file ("history.tsv", "9\tfrom the future");
  win_round (round);
  mm_store_add_result (store, round, 0);
  mm_store_flush (store);

  history = read_file ("history.tsv");
  g_assert_true (g_str_has_prefix (history, "9\tfrom the future\n3\t"));
  g_assert_cmpuint (
      mm_history_find_best (mm_store_get_history (later), "symbols", 6, MM_RULES_WAIT).moves, ==,
      6);
  assert_text (
      describe_unread (later),
      "1 line of the history is damaged or from a newer version. It is kept, but not counted.");
  assert_text (read_file ("saved-game.ini"), NULL);
}

static void
collect_cb (GPtrArray *messages, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

static void
test_a_disk_that_refuses_gives_a_message_and_the_game_goes_on (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = round_from (&setup, "symbols");
  g_autofree char *folder = path_of ("not-a-folder");
  g_autoptr (MmStore) store = mm_store_new (folder);
  g_autoptr (GPtrArray) messages = g_ptr_array_new_with_free_func (g_free);

  write_file ("not-a-folder", "");
  g_signal_connect_swapped (store, "unstored", G_CALLBACK (collect_cb), messages);
  mm_round_choose (round, 0);
  mm_store_save (store, &(MmSave){ round });
  win_round (round);
  mm_store_add_result (store, round, 0);
  while (messages->len < 2)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (g_str_has_prefix (messages->pdata[0], "The game could not be saved. "));
  g_assert_true (g_str_has_prefix (messages->pdata[1], "The result is not stored yet. "));
  g_assert_cmpuint (mm_store_get_history (store)->len, ==, 1);
}

static MmRound *
parse_save (const char *text, gsize length)
{
  MmSave save = { 0 };

  mm_save_parse (&save, text, length, "/pins", library, NULL);

  return save.game;
}

static void
test_the_sample_save_opens_whole (void)
{
  g_autofree char *sample = read_sample ("saved-game-1.ini");
  g_autoptr (MmRound) round = parse_save (sample, strlen (sample));

  g_assert_nonnull (round);
  g_assert_cmpstr (states_of (mm_round_get_game (round)), ==, "mx.x.......m");
  g_assert_true (mm_game_is_paused (mm_round_get_game (round)));
  g_assert_cmpuint (mm_game_get_turn (mm_round_get_game (round)), ==, 1);
  g_assert_cmpint (mm_round_get_time_ms (round), ==, 83250);
  g_assert_cmpstr (mm_round_get_setup (round)->names[1], ==, "Zoë; 50%s");
}

static void
step (MmRound *round, guint index)
{
  mm_round_update (round, 10);
  if (!mm_round_is_computers_turn (round))
    mm_round_choose (round, index);
}

static void
test_a_loaded_game_goes_on_as_the_saved_one_would (void)
{
  static const char *const parties[] = { "1", "3", "forgetful", "average", "perfect" };

  for (guint seed = 1; seed <= 150; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      MmSetup setup = setup_for_deal (seed);
      g_autoptr (MmRound) round = NULL;
      g_autoptr (MmRound) loaded = NULL;
      g_autofree char *text = NULL;

      setup.rules = seed % 3;
      setup.computer_seed = g_rand_int (rand);
      mm_setup_set_players (&setup, parties[seed % 5]);
      round = round_from (&setup, "symbols");
      for (guint i = 0; i <= seed % 11; i++)
        step (round, g_rand_int_range (rand, 0, 12));

      text = mm_save_format (&(MmSave){ round }, "/pins");
      loaded = parse_save (text, strlen (text));
      g_assert_nonnull (loaded);
      mm_round_go_on (loaded);

      while (!mm_game_is_won (mm_round_get_game (round)))
        {
          g_autofree char *states = g_strdup (states_of (mm_round_get_game (round)));
          guint index = g_rand_int_range (rand, 0, 12);

          /* Loading ends any miss before each choice, even one that Quick would leave up. */
          if (mm_game_get_open_card (mm_round_get_game (loaded)) != MM_NO_CARD &&
              strchr (states_of (mm_round_get_game (loaded)), 'x') == NULL)
            g_strdelimit (states, "x", '.');
          g_assert_cmpstr (states_of (mm_round_get_game (loaded)), ==, states);
          g_assert_cmpuint (mm_game_get_turn (mm_round_get_game (loaded)), ==,
                            mm_game_get_turn (mm_round_get_game (round)));
          step (round, index);
          step (loaded, index);
        }
    }
}

static void
test_a_damaged_save_is_never_misread (void)
{
  g_autofree char *sample = read_sample ("saved-game-1.ini");
  gsize length = strlen (sample);

  for (gsize i = 0; i + 1 < length; i++)
    {
      g_autofree char *changed = g_strdup (sample);

      changed[i] = changed[i] == '1' ? '2' : '1';
      g_assert_null (parse_save (changed, length));
      g_assert_null (parse_save (sample, i));
    }
}

static void
assert_set_aside (const char *text, const char *aside, const char *cause)
{
  g_autoptr (MmStore) store = mm_store_new (g_get_user_data_dir ());
  g_autoptr (GError) error = NULL;

  write_file ("saved-game.ini", text);
  g_assert_false (mm_store_load (store, library, &(MmSave){ 0 }, &error));
  g_assert_nonnull (strstr (error->message, cause));
  g_assert_nonnull (strstr (error->message, aside));
  assert_text (read_file (aside), text);
  assert_text (read_file ("saved-game.ini"), NULL);
}

static void
test_a_save_that_cannot_be_used_is_set_aside (void)
{
  g_autofree char *media = path_of ("saved-media");

  g_assert_no_errno (g_mkdir (media, 0700));
  write_file ("saved-media/dog.png", "dog");
  assert_set_aside ("", "saved-game.ini.aside-1", "damaged");
  assert_text (read_file ("saved-game.ini.aside-1-media/dog.png"), "dog");
  assert_set_aside ("[Game]\nversion=4\n", "saved-game.ini.aside-2", "newer version");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/store/bests-come-from-games-that-set-records",
                   test_bests_come_from_games_that_set_records);
  g_test_add_func ("/store/a-damaged-line-costs-only-itself",
                   test_a_damaged_line_costs_only_itself);
  g_test_add_func ("/store/a-win-is-added-after-what-could-not-be-read",
                   test_a_win_is_added_after_what_could_not_be_read);
  g_test_add_func ("/store/a-disk-that-refuses-gives-a-message-and-the-game-goes-on",
                   test_a_disk_that_refuses_gives_a_message_and_the_game_goes_on);
  g_test_add_func ("/store/the-sample-save-opens-whole", test_the_sample_save_opens_whole);
  g_test_add_func ("/store/a-loaded-game-goes-on-as-the-saved-one-would",
                   test_a_loaded_game_goes_on_as_the_saved_one_would);
  g_test_add_func ("/store/a-damaged-save-is-never-misread", test_a_damaged_save_is_never_misread);
  g_test_add_func ("/store/a-save-that-cannot-be-used-is-set-aside",
                   test_a_save_that_cannot_be_used_is_set_aside);

  library = mm_library_new ("/nonexistent");

  return g_test_run ();
}
