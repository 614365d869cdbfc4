/* SPDX-License-Identifier: MIT */

#include "shelf.h"

#include <glib/gstdio.h>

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
  assert_holds (mm_deck_item_get_problem (item), "damaged");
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
  second = keep_farm (library);
  assert_shelf (library, MM_SHELF_OWN, "Farm|Farm 2");
  g_assert_true (mm_shelving_delete (library, first, NULL));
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
  g_autofree char *reserved = mm_shelving_make_title (library, "Pictures", "");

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
  g_auto (Outcome) outcome = { 0 };
  gboolean differs;

  write_picture ("photos/sun.jpg", 0xFFD000FF);
  write_picture ("photos/sea.jpg", 0x2050C0FF);
  item = keep_file (library, "photos");
  deck = mm_deck_item_read (item, NULL);
  g_assert_true (mm_export_deck (deck, "no extension", NULL, NULL));
  outcome = import_path ("no extension");

  g_assert_true (mm_shelving_find_twin (library, outcome.deck, &differs) == item);
  g_assert_false (differs);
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

static void
check_other_version_replaces (const char *sample, gboolean by_id)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_file (library, get_stored_sample (sample));
  g_auto (Outcome) outcome = import_path (get_stored_sample (sample));
  g_autoptr (MmDeckItem) binned = NULL;
  gboolean differs;

  g_assert_true (mm_shelving_find_twin (library, outcome.deck, &differs) == item);
  g_assert_false (differs);

  mm_deck_remove_pair (outcome.deck, 0);
  mm_deck_set_title (outcome.deck, by_id ? "Yard" : "Farm");
  g_assert_true (mm_shelving_find_twin (library, outcome.deck, &differs) == item);
  g_assert_true (differs);

  g_assert_true (mm_shelving_replace (library, item, outcome.deck, NULL));
  assert_stored (MM_SHELF_OWN, mm_deck_item_get_id (item),
                 by_id ? "3 plus 4|dog=Hund" : "3 plus 4=7|dog=bark");
  assert_shelf (library, MM_SHELF_DRAFTS, "");

  binned = g_list_model_get_item (mm_library_get_shelf (library, MM_SHELF_BIN), 0);
  g_assert_cmpuint (mm_deck_item_get_n_pairs (mm_shelving_restore (library, binned, NULL)), ==, 3);
  assert_shelf (library, MM_SHELF_OWN, by_id ? "Farm|Yard" : "Farm|Farm 2");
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
  g_autoptr (MmDeckItem) binned = NULL;

  g_assert_true (mm_shelving_delete (library, farm, NULL));
  assert_cannot_open (library, farm, "have gone");

  mm_shelving_tidy (later, g_get_real_time () + 29 * G_TIME_SPAN_DAY);
  binned = g_object_ref (mm_library_lookup (later, MM_SHELF_BIN, id));
  g_assert_null (mm_deck_item_get_problem (mm_shelving_restore (later, binned, NULL)));
  assert_stored (MM_SHELF_OWN, id, FARM);

  g_assert_true (mm_shelving_delete (later, farm, NULL));
  mm_shelving_tidy (later, g_get_real_time () + 31 * G_TIME_SPAN_DAY);
  assert_shelf (later, MM_SHELF_BIN, "");
}

static void
test_playable_means_two_pairs_that_do_not_clash (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (MmDeck) deck = mm_deck_new ("", "", MM_LETTERING_WORDS);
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
  fixtures_add ("/library/version-1-is-known-again-by-title",
                test_version_1_is_known_again_by_title);
  fixtures_add ("/library/version-2-is-known-again-by-id", test_version_2_is_known_again_by_id);
  fixtures_add ("/library/bin-keeps-a-deck-for-30-days", test_bin_keeps_a_deck_for_30_days);
  fixtures_add ("/library/playable-means-two-pairs-that-do-not-clash",
                test_playable_means_two_pairs_that_do_not_clash);

  return fixtures_run ();
}
