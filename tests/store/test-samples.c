/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "home.h"
#include "support.h"

/* Each sample is a whole home, named after the version of its history and saved games. The game
 * that wrote it also read it back, into the text beside it. */

#define ROOT g_get_user_data_dir ()

static void
copy_tree (const char *from, const char *to)
{
  g_auto (GStrv) names = mm_files_list (from, NULL);
  g_autoptr (GBytes) bytes = names == NULL ? mm_files_read (from, G_MAXINT, NULL) : NULL;

  if (names == NULL)
    g_assert_true (mm_files_write (to, bytes, NULL));
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *source = g_build_filename (from, names[i], NULL);
      g_autofree char *target = g_build_filename (to, names[i], NULL);

      copy_tree (source, target);
    }
}

/* A bin keeps things for a month only, so these count as deleted just now, in the same order. */
static void
renew_bin (const char *folder)
{
  g_autofree char *bin = g_build_filename (ROOT, folder, "bin", NULL);
  g_autoptr (GArray) entries = mm_bin_list (bin);
  gint64 now = g_get_real_time ();

  for (guint i = 0; i < entries->len; i++)
    {
      const MmBinEntry *entry = &g_array_index (entries, MmBinEntry, i);
      g_autofree char *path =
          g_strdup_printf ("%s/%" G_GINT64_FORMAT "-%s", bin, now - i, entry->name);

      g_assert_true (mm_files_move (entry->path, path, NULL));
    }
}

static void
copy_home (const char *name)
{
  g_autofree char *keyfile = g_build_filename (ROOT, "keyfile", NULL);
  g_autofree char *settings =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);

  copy_tree (g_test_get_filename (G_TEST_DIST, "samples", name, NULL), ROOT);
  g_assert_true (mm_files_move (keyfile, settings, NULL));
  renew_bin ("decks");
  renew_bin ("profiles");
}

static void
describe_file (GString *text, const char *path)
{
  g_autoptr (GBytes) bytes = path != NULL ? mm_files_read (path, G_MAXINT, NULL) : NULL;

  if (path != NULL)
    g_string_append_printf (text, " (%zu bytes)", bytes != NULL ? g_bytes_get_size (bytes) : 0);
}

static void
describe_side (GString *text, const MmSide *side)
{
  g_string_append_printf (text, " %s", side->name);
  if (side->text != NULL && !g_str_equal (side->text, side->name))
    g_string_append_printf (text, " (%s)", side->text);
  if (side->credit != NULL)
    g_string_append_printf (text, " (by %s)", side->credit);
  describe_file (text, side->picture);
  describe_file (text, side->sound);
  g_string_append_c (text, ';');
}

static void
describe_shelf (GString *text, MmLibrary *library, MmShelf shelf, const char *label)
{
  GListModel *items = mm_library_get_shelf (library, shelf);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (items, i);
      g_autoptr (MmDeck) deck = mm_deck_item_read (item, NULL);

      g_assert_nonnull (deck);
      g_string_append_printf (text, "%s %s: %s", label, mm_deck_item_get_id (item),
                              mm_deck_get_title (deck));
      for (guint side = 0; side < 2; side++)
        if (mm_deck_get_language (deck, side) != NULL)
          g_string_append_printf (text, ", side %u in %s", side, mm_deck_get_language (deck, side));
      for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
        {
          g_string_append_printf (text, "\n  %" G_GUINT64_FORMAT, mm_deck_get_pair_id (deck, pair));
          describe_side (text, mm_deck_get_side (deck, pair, 0));
          describe_side (text, mm_deck_get_side (deck, pair, 1));
        }
      g_string_append_c (text, '\n');
    }
}

/* Only the keys that differ from their defaults, so that a new key changes nothing. */
static void
describe_settings (GString *text, GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), MM_APP_ID, FALSE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autoptr (GList) sorted = NULL;

  for (char **key = keys; *key != NULL; key++)
    sorted = g_list_insert_sorted (sorted, *key, (GCompareFunc) strcmp);
  for (GList *key = sorted; key != NULL; key = key->next)
    {
      g_autoptr (GVariant) value = g_settings_get_value (settings, key->data);
      g_autoptr (GVariant) usual = g_settings_get_default_value (settings, key->data);
      g_autofree char *printed = g_variant_print (value, FALSE);

      if (!g_variant_equal (value, usual))
        g_string_append_printf (text, "  %s=%s\n", (char *) key->data, printed);
    }
}

static void
describe_record (GString *text, const GArray *history, const MmRecord *record)
{
  MmBest best = mm_history_find_best (history, record->deck, record->n_pairs, record->rules);

  g_string_append_printf (text,
                          "  won at %" G_GINT64_FORMAT ": %s, %u pairs, %s, aid %s, players %s, "
                          "deal %u, day %u%s%s%s\n",
                          record->finished, record->deck, record->n_pairs,
                          mm_rule_sets[record->rules].nick, mm_aids[record->aid].nick,
                          mm_setup_get_players (&(MmSetup){ .n_players = record->n_players,
                                                            .computer = record->computer }),
                          record->deal, record->date, record->replay ? ", replay" : "",
                          record->hard_pairs ? ", hard pairs" : "",
                          record->sides_apart ? ", sides apart" : "");
  g_string_append_printf (text,
                          "    %d ms, %u moves, %u misses, %u slips, %u stars; "
                          "best %d ms, %u moves, %u stars; pairs [%s]\n",
                          (int) record->time_ms, record->moves, record->misses, record->slips,
                          mm_record_get_stars (record), (int) best.time_ms, best.moves, best.stars,
                          record->pairs);
}

static void
describe_round (GString *text, const char *label, MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);

  g_string_append_printf (
      text, "  %s: %s, %u columns, %s, aid %s, players %s, deal %u, day %u%s%s\n", label,
      mm_deck_get_title (mm_round_get_deck (round)), mm_game_get_shape (game).columns,
      mm_rule_sets[setup->rules].nick, mm_aids[setup->aid].nick, mm_setup_get_players (setup),
      setup->deal, setup->date, setup->deal_chosen ? ", replay" : "",
      setup->sides_apart ? ", sides apart" : "");
  g_string_append_printf (text, "    %s, %d ms, %u moves, turn of seat %u\n   ", states_of (game),
                          (int) mm_round_get_time_ms (round), mm_game_get_moves (game),
                          mm_game_get_turn (game));
  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    describe_side (text, mm_round_get_side (round, i));
  g_string_append_c (text, '\n');
  for (guint seat = 0; setup->n_players > 1 && seat < setup->n_players; seat++)
    g_string_append_printf (text, "    seat %u: “%s”, profile %u, %s\n", seat, setup->names[seat],
                            setup->seats[seat], mm_seat_colors[setup->colors[seat]].nick);
}

static void
describe_profile (GString *text, MmProfiles *profiles, const MmProfile *profile)
{
  MmPlayer *player = mm_profiles_get_player_of (profiles, profile->id);
  const GArray *history = history_of (player);
  MmRounds *rounds = mm_player_get_rounds (player);

  mm_player_load (player);
  g_string_append_printf (text, "profile %u: %s %s\n", profile->id, profile->face, profile->name);
  describe_settings (text, mm_player_get_settings (player));
  for (guint i = 0; i < history->len; i++)
    describe_record (text, history, &g_array_index (history, MmRecord, i));
  if (rounds->round != NULL)
    describe_round (text, "saved", rounds->round);
  if (rounds->replaced.length > 0)
    describe_round (text, "replaced", rounds->replaced.head->data);
}

/* Brings back the deleted profiles, to see what they hold. */
static char *
describe_home (MmProfiles *profiles)
{
  MmLibrary *library = mm_player_get_library (mm_profiles_get_player (profiles));
  g_autoptr (GPtrArray) deleted = mm_profiles_list_bin (profiles);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "playing: %s\n", mm_profiles_get_current (profiles)->name);
  for (guint i = 0; i < deleted->len; i++)
    {
      const MmProfile *profile = deleted->pdata[i];

      g_string_append_printf (text, "deleted profile: %s\n", profile->name);
      g_assert_true (mm_profiles_restore (profiles, profile->id, NULL));
    }
  for (guint i = 0; i < mm_profiles_get_n (profiles); i++)
    describe_profile (text, profiles, mm_profiles_get (profiles, i));
  describe_shelf (text, library, MM_SHELF_OWN, "deck");
  describe_shelf (text, library, MM_SHELF_BIN, "deleted deck");

  return g_string_free (text, FALSE);
}

static void
test_home_opens_whole (gconstpointer name)
{
  g_autofree char *file = g_strconcat (name, ".txt", NULL);
  g_autoptr (MmProfiles) profiles = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *actual = NULL;
  g_auto (GStrv) expected_lines = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", file, NULL),
                                      &expected, NULL, NULL));
  copy_home (name);
  profiles = home_launch (ROOT);
  actual = describe_home (profiles);

  lines = g_strsplit (actual, "\n", -1);
  expected_lines = g_strsplit (expected, "\n", -1);
  for (guint i = 0; lines[i] != NULL || expected_lines[i] != NULL; i++)
    g_assert_cmpstr (lines[i], ==, expected_lines[i]);
}

/* A win rewrites the saved games and adds to the history, both in today's formats. */
static void
test_every_saved_game_can_be_won (gconstpointer name)
{
  g_autoptr (MmProfiles) profiles = NULL;

  copy_home (name);
  profiles = home_launch (ROOT);
  for (guint i = 0; i < mm_profiles_get_n (profiles); i++)
    {
      MmPlayer *player = home_switch (profiles, mm_profiles_get (profiles, i)->id);
      guint n_results = history_of (player)->len;

      player_win (player);
      player = home_relaunch (&profiles, ROOT);
      g_assert_true (mm_rounds_bring_back (mm_player_get_rounds (player)));
      player_win (player);
      player = home_relaunch (&profiles, ROOT);
      g_assert_cmpuint (history_of (player)->len, ==, n_results + 2);
      g_assert_null (mm_player_get_round (player));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_data_func ("/samples/home-2/opens-whole", "home-2", test_home_opens_whole);
  g_test_add_data_func ("/samples/home-3/opens-whole", "home-3", test_home_opens_whole);
  g_test_add_data_func ("/samples/home-2/every-saved-game-can-be-won", "home-2",
                        test_every_saved_game_can_be_won);
  g_test_add_data_func ("/samples/home-3/every-saved-game-can-be-won", "home-3",
                        test_every_saved_game_can_be_won);

  return g_test_run ();
}
