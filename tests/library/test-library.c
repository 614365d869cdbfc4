/* SPDX-License-Identifier: MIT */

#include "shelf.h"

#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "formats/mm-deck-file.h"
#include "formats/mm-export.h"
#include "library/mm-deck-folder.h"

#define FARM "hen|3 plus 4=7|dog=bark"

static void
write_cards (MmDeckItem *item, const char *text)
{
  g_autofree char *path = g_build_filename (mm_deck_item_get_folder (item), "deck.json", NULL);

  write_text (path, text);
}

static void
assert_cannot_open (MmLibrary *library, MmDeckItem *item, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_library_open (library, mm_deck_item_get_id (item), &error));
  assert_holds (error->message, cause);
}

static void
assert_finds (MmLibrary *library, const char *name, const char *id)
{
  g_autoptr (MmDeck) deck = mm_library_find (library, name, NULL);

  g_assert_cmpstr (mm_deck_get_id (deck), ==, id);
}

static const MmDeckFacts *
find_facts (MmLibrary *library, MmDeckItem *item)
{
  while (mm_library_find_facts (library, item) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return mm_deck_item_get_facts (item);
}

static MmDeckItem *
restore_latest (MmLibrary *library)
{
  g_autoptr (MmDeckItem) binned =
      g_list_model_get_item (mm_library_get_shelf (library, MM_SHELF_BIN), 0);
  g_autofree char *id = NULL;

  g_object_unref (mm_library_restore (library, binned, &id));
  g_assert_cmpstr (settle (), ==, "");

  return mm_library_lookup (library, MM_SHELF_OWN, id);
}

/* A saved game of version 1 holds this fingerprint. */
static void
test_version_1_opens_whole (void)
{
  g_autoptr (MmLibrary) library = mm_library_new (get_stored_sample ("library-1"));
  g_autoptr (MmDeck) deck = mm_library_find (library, "Farm", NULL);
  g_autofree char *fingerprint = mm_deck_compute_fingerprint (deck);

  g_assert_cmpstr (fingerprint, ==,
                   "e9f6322d1120d541398288c13ba64db5f3a172b21f8c7ee6a9709debfde2dcb4");
  g_assert_cmpstr (mm_deck_get_side (deck, 2, 0)->credit, ==, "Class 3, CC0");
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (mm_deck_get_pair_id (deck, i), ==, i + 1);
}

static void
test_version_2_is_printed_as_it_was_read (void)
{
  g_autoptr (MmLibrary) library = mm_library_new (get_stored_sample ("library-2"));
  g_autoptr (MmDeck) deck = mm_library_find (library, "Farm", NULL);
  g_autoptr (GBytes) printed = mm_deck_file_print (deck);
  g_autoptr (GBytes) stored = mm_deck_folder_read_cards (
      mm_deck_item_get_folder (mm_library_lookup_title (library, "Farm")), NULL);

  g_assert_true (g_bytes_equal (printed, stored));
  g_assert_cmpuint (mm_deck_get_pair_id (deck, 1), ==, 4021790337415);
  g_assert_cmpstr (mm_deck_get_language (deck, 1), ==, "de");
}

static void
test_file_edited_by_hand_opens (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) farm = keep_farm (library);
  g_autoptr (MmDeck) deck = NULL;

  write_cards (farm,
               "{ \"pairs\": [{ \"id\": 2, \"sides\": [{ \"text\": \"a\" }] },\r\n"
               "{ \"id\": 2, \"sides\": [{ \"text\": \"b\" }] }],\r\n"
               "\"first-language\": \"de\\r\\nQUIT\", \"title\": \"[\\\"Yard\", \"version\": 2 }");
  mm_library_refresh (library);
  assert_shelf (library, MM_SHELF_OWN, "[\"Yard");

  deck = mm_deck_item_read (farm, NULL);
  g_assert_cmpuint (mm_deck_get_pair_id (deck, 0), !=, mm_deck_get_pair_id (deck, 1));
  g_assert_null (mm_deck_get_language (deck, 0));
}

static void
test_damage_is_told_with_its_line (void)
{
  static const char *const damaged[] = {
    "{\n\"version\": 2,\n\"title\" \"T\",\n\"pairs\": []\n}",
    "{\n\"version\": 2,\n\"title\": \"T,\n\"pairs\": []\n}",
    "{\n\"version\": 2,\n\"title\": \"\xE9\",\n\"pairs\": []\n}",
    "{\n\"version\": 2,\n\"title\": 'T',\n\"pairs\": []\n}",
    "{\n\"version\": 2,\n\"pairs\": [",
  };
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) farm = keep_farm (library);

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      write_cards (farm, damaged[i]);
      assert_cannot_open (library, farm, "at line 3.");
    }
}

/* The end of the file is damaged, so whatever read that far would fail. */
static void
test_list_reads_only_the_start_of_a_deck (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) farm = keep_farm (library);
  g_autoptr (GString) text = g_string_new ("{ \"version\": 1, \"title\": \"Long\", \"pairs\": [");
  g_autofree char *cover = NULL;
  MmDeckItem *item;

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (text, "[{ \"name\": \"]%u\", \"text\": \"\\\"}\" }],", i);
  write_cards (farm, text->str);
  mm_library_refresh (library);

  item = mm_library_lookup_title (library, "long");
  cover = describe (mm_deck_item_get_cover (item));
  g_assert_cmpstr (cover, ==, "]0|]1|]2|]3");
  assert_holds (find_facts (library, item)->problem->message, "damaged");
}

static void
count_cb (guint *n_items, guint position, guint n_removed, guint n_added)
{
  g_assert_cmpuint (position + n_removed, <=, *n_items);
  g_assert_cmpuint (n_removed + n_added, ==, 1);
  *n_items += n_added - n_removed;
}

static void
test_model_tells_only_what_changed (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (library));
  g_autoptr (MmDeckItem) first = NULL;
  g_autoptr (MmDeckItem) second = NULL;

  g_signal_connect_swapped (library, "items-changed", G_CALLBACK (count_cb), &n_items);
  first = keep_farm (library);
  write_text ("Farm.csv", "cow,Kuh\npig,Schwein\n");
  second = keep_file (library, "Farm.csv");
  assert_shelf (library, MM_SHELF_OWN, "Farm|Farm 2");
  g_assert_true (mm_library_delete (library, mm_deck_item_get_id (first), NULL));
  g_assert_true (mm_library_lookup_title (library, "Farm 2") == second);
  g_assert_cmpuint (n_items, ==, g_list_model_get_n_items (G_LIST_MODEL (library)));
}

static void
test_find_takes_a_title_or_names_the_choices (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) farm = keep_farm (library);
  g_autoptr (GError) error = NULL;

  assert_finds (library, "FARM", mm_deck_item_get_id (farm));
  assert_finds (library, "Sums", "sums");
  g_assert_null (mm_library_find (library, "../zoo", &error));
  assert_holds (error->message, "There is no deck “../zoo”. The choices are: symbols, ");
  assert_holds (error->message, ", Farm.");
}

static void
test_own_deck_keeps_the_name_of_a_later_built_in_one (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) own = NULL;
  g_autofree char *reserved = mm_library_make_title (library, "Pictures", "");

  assert_finds (library, "Things That Go", "things-that-go");
  assert_finds (library, "Animals", "animals");
  write_text ("Animals.csv", "dog,Hund\ncat,Katze\n");
  own = keep_file (library, "Animals.csv");
  assert_finds (library, "Animals", mm_deck_item_get_id (own));
  assert_finds (library, "animals", mm_deck_item_get_id (own));
  g_assert_cmpstr (reserved, ==, "Pictures 2");
}

static void
test_export_is_the_deck_that_it_came_from (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = NULL;
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (MmDeckImport) import = NULL;
  g_auto (Outcome) outcome = { 0 };
  MmImportStop stop;

  write_picture ("photos/sun.jpg", 0xFFD000FF);
  write_picture ("photos/sea.jpg", 0x2050C0FF);
  item = keep_file (library, "photos");
  deck = mm_deck_item_read (item, NULL);
  g_assert_true (mm_export_deck (deck, "no extension", NULL, NULL));
  outcome = import_path ("no extension");

  import = import_file (library, NULL, "no extension", &stop);
  g_assert_cmpint (stop, ==, MM_IMPORT_KNOWN);
  g_assert_cmpstr (mm_deck_import_get_result (import)->deck_id, ==, mm_deck_item_get_id (item));
  g_assert_cmpuint (mm_deck_get_pair_id (outcome.deck, 1), ==, mm_deck_get_pair_id (deck, 1));
}

static void
test_failed_export_keeps_the_old_file (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_farm (library);
  g_autoptr (MmDeck) farm = mm_deck_item_read (item, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_assert_false (mm_export_deck (farm, "gone/farm.mmdeck", NULL, &error));
  g_assert_cmpstr (error->message, ==, "No such file or folder was found.");

  write_text ("farm.mmdeck", "old");
  g_unlink (mm_deck_get_side (farm, 2, 1)->sound);
  g_assert_false (mm_export_deck (farm, "farm.mmdeck", NULL, NULL));
  g_assert_true (g_file_get_contents ("farm.mmdeck", &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpuint (count_files ("."), ==, 1);
}

/* Leaves the library with another version of SAMPLE, which has TITLE and one pair less. */
static MmDeckItem *
keep_changed (MmLibrary *library, const char *sample, const char *title)
{
  MmDeckItem *item = keep_file (library, get_stored_sample (sample));
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_open (library, mm_deck_item_get_id (item), NULL);

  mm_deck_edit_put_pair (edit, mm_deck_get_pair_id (mm_deck_edit_get_deck (edit), 0), 0, NULL, NULL,
                         FALSE, NULL);
  mm_deck_edit_type_title (edit, title);
  settle ();

  return item;
}

static void
check_other_version_replaces (const char *sample, gboolean by_id)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_changed (library, sample, by_id ? "Yard" : "Farm");
  MmImportStop stop;
  g_autoptr (MmDeckImport) import = import_file (library, NULL, get_stored_sample (sample), &stop);

  g_assert_cmpint (stop, ==, MM_IMPORT_HAS_VERSION);
  mm_deck_import_resolve (import, TRUE);
  assert_stored (mm_deck_item_get_id (item), by_id ? "hen=Huhn|3 plus 4|dog=Hund" : FARM);
  g_assert_cmpint (stop, ==, MM_IMPORT_REPLACED);

  g_assert_cmpuint (find_facts (library, restore_latest (library))->n_pairs, ==, 2);
  assert_shelf (library, MM_SHELF_OWN, by_id ? "Farm|Yard" : "Farm|Farm 2");
}

static void
test_import_that_is_left_keeps_both_versions (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckImport) import = mm_deck_import_new (library, NULL);

  g_object_unref (keep_changed (library, "deck-2.mmdeck", "Farm"));
  mm_deck_import_open_files (import,
                             (const char *const[]){ get_stored_sample ("deck-2.mmdeck"), NULL });
  mm_deck_import_leave (import);
  g_clear_object (&import);
  settle ();
  assert_shelf (library, MM_SHELF_OWN, "Farm|Farm 2");
}

static void
test_import_is_accepted_with_the_options_before_it (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckImport) import = mm_deck_import_new (library, NULL);

  mm_deck_import_open_text (import, "dog,Hund,chien\ncat,Katze,chat\ncow,Kuh,vache\n");
  settle ();
  mm_deck_import_set_option (import, MM_IMPORT_FIRST_SIDE, "3");
  mm_deck_import_set_option (import, MM_IMPORT_SECOND_SIDE, "1");
  mm_deck_import_accept (import);
  mm_deck_import_accept (import);
  settle ();

  assert_stored (mm_deck_import_get_result (import)->deck_id, "chien=dog|chat=cat|vache=cow");
  assert_shelf (library, MM_SHELF_OWN, "My Cards");
}

/* The release wrote it: one deck, and four drafts. */
static void
copy_release (MmLibrary *library)
{
  g_autofree char *above = g_path_get_dirname (mm_library_get_folder (library));
  const char *copy[] = { "cp",
                         "-r",
                         "--no-preserve=mode",
                         get_stored_sample ("library-2-drafts"),
                         mm_library_get_folder (library),
                         NULL };
  int status;

  g_assert_no_errno (g_mkdir_with_parents (above, 0700));
  g_assert_true (g_spawn_sync (NULL, (GStrv) copy, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_released_drafts_become_decks (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autofree char *drafts =
      g_build_filename (get_stored_sample ("library-2-drafts"), "drafts", NULL);
  g_auto (GStrv) ids = mm_files_list (drafts, NULL);
  g_autoptr (MmDeck) with_media = NULL;

  copy_release (library);
  assert_shelf (library, MM_SHELF_OWN, "Farm|Farm 2|Nothing Yet|Pets|Unit 3");
  for (char **id = ids; *id != NULL; id++)
    {
      g_autofree char *draft = g_build_filename (drafts, *id, NULL);
      g_autoptr (GBytes) before = mm_deck_folder_read_cards (draft, NULL);
      g_autoptr (GBytes) after = mm_deck_folder_read_cards (
          mm_deck_item_get_folder (mm_library_lookup (library, MM_SHELF_OWN, *id)), NULL);

      g_assert_true (g_bytes_equal (before, after));
    }

  with_media = mm_library_find (library, "Farm 2", NULL);
  g_assert_nonnull (mm_deck_get_side (with_media, 2, 1)->sound);
  g_assert_true (find_facts (library, mm_library_lookup_title (library, "Pets"))->too_few_pairs);
}

static void
test_draft_leaves_a_deck_its_title (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autofree char *kept =
      g_build_filename (mm_library_get_folder (library), "deck-1", "deck.json", NULL);
  g_autofree char *unfinished = g_build_filename (mm_library_get_folder (library), "drafts",
                                                  "deck-2", "media", "a.png", NULL);

  copy_release (library);
  write_text (kept, "{ \"version\": 2, \"title\": \"Unit 3\", \"pairs\": [] }");
  write_text (unfinished, "");

  assert_shelf (library, MM_SHELF_OWN, "Farm|Farm 2|Nothing Yet|Pets|Unit 3|Unit 3 2");
  g_assert_cmpstr (mm_deck_item_get_id (mm_library_lookup_title (library, "Unit 3")), ==, "deck-1");
  g_assert_cmpuint (find_facts (library, mm_library_lookup_title (library, "Unit 3 2"))->n_pairs,
                    ==, 12);
  g_assert_false (g_file_test (unfinished, G_FILE_TEST_EXISTS));
}

static void
test_version_1_is_known_again_by_title (void)
{
  check_other_version_replaces ("deck-1.mmdeck", FALSE);
}

static void
test_version_2_is_known_again_by_id (void)
{
  check_other_version_replaces ("deck-2.mmdeck", TRUE);
}

static void
test_bin_keeps_a_deck_for_30_days (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmLibrary) later = open_library ();
  g_autoptr (MmDeckItem) farm = keep_farm (library);
  const char *id = mm_deck_item_get_id (farm);

  g_assert_true (mm_library_delete (library, id, NULL));
  assert_cannot_open (library, farm, "have gone");

  g_object_unref (mm_library_tidy (later, g_get_real_time () + 29 * G_TIME_SPAN_DAY));
  settle ();
  g_assert_null (find_facts (later, restore_latest (later))->problem);
  assert_stored (id, FARM);

  g_assert_true (mm_library_delete (later, id, NULL));
  g_object_unref (mm_library_tidy (later, g_get_real_time () + 31 * G_TIME_SPAN_DAY));
  settle ();
  assert_shelf (later, MM_SHELF_BIN, "");
}

static void
test_clashes_are_those_of_the_deal (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (MmDeck) deck = mm_deck_new ("", "", MM_LETTERING_WORDS);
      g_autofree guint *clashes = NULL;
      gboolean playable = FALSE;

      for (guint a = 0; a < round % 6; a++)
        {
          char one[] = { (char) g_rand_int_range (random, 'a', 'e'), '\0' };
          char other[] = { (char) g_rand_int_range (random, 'A', 'E'), '\0' };

          mm_deck_add_pair (deck, &(MmSide){ one, one }, &(MmSide){ other, other });
          for (guint b = 0; b < a; b++)
            playable |= !mm_deck_pairs_clash (deck, a, b);
        }
      g_assert_cmpint (mm_deck_is_playable (deck), ==, playable);

      clashes = mm_deck_find_clashes (deck);
      for (guint a = 0; a < round % 6; a++)
        for (guint b = 0; b < round % 6; b++)
          {
            gboolean clash = a != b && mm_deck_pairs_clash (deck, a, b);

            g_assert_true (clash ? clashes[a] != MM_NO_PAIR : clashes[a] != b);
          }
    }
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/library/version-1-opens-whole", test_version_1_opens_whole);
  fixtures_add ("/library/version-2-is-printed-as-it-was-read",
                test_version_2_is_printed_as_it_was_read);
  fixtures_add ("/library/file-edited-by-hand-opens", test_file_edited_by_hand_opens);
  fixtures_add ("/library/damage-is-told-with-its-line", test_damage_is_told_with_its_line);
  fixtures_add ("/library/list-reads-only-the-start-of-a-deck",
                test_list_reads_only_the_start_of_a_deck);
  fixtures_add ("/library/model-tells-only-what-changed", test_model_tells_only_what_changed);
  fixtures_add ("/library/find-takes-a-title-or-names-the-choices",
                test_find_takes_a_title_or_names_the_choices);
  fixtures_add ("/library/own-deck-keeps-the-name-of-a-later-built-in-one",
                test_own_deck_keeps_the_name_of_a_later_built_in_one);
  fixtures_add ("/library/export-is-the-deck-that-it-came-from",
                test_export_is_the_deck_that_it_came_from);
  fixtures_add ("/library/failed-export-keeps-the-old-file", test_failed_export_keeps_the_old_file);
  fixtures_add ("/library/import-that-is-left-keeps-both-versions",
                test_import_that_is_left_keeps_both_versions);
  fixtures_add ("/library/import-is-accepted-with-the-options-before-it",
                test_import_is_accepted_with_the_options_before_it);
  fixtures_add ("/library/released-drafts-become-decks", test_released_drafts_become_decks);
  fixtures_add ("/library/draft-leaves-a-deck-its-title", test_draft_leaves_a_deck_its_title);
  fixtures_add ("/library/version-1-is-known-again-by-title",
                test_version_1_is_known_again_by_title);
  fixtures_add ("/library/version-2-is-known-again-by-id", test_version_2_is_known_again_by_id);
  fixtures_add ("/library/bin-keeps-a-deck-for-30-days", test_bin_keeps_a_deck_for_30_days);
  fixtures_add ("/library/clashes-are-those-of-the-deal", test_clashes_are_those_of_the_deal);

  return fixtures_run ();
}
