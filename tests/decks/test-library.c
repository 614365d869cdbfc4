/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <glib/gstdio.h>

#include "app/mm-paths.h"
#include "formats/mm-export.h"
#include "formats/mm-files.h"
#include "library/mm-deck-folder.h"
#include "library/mm-own-decks.h"

static MmDeck *
add_farm (void)
{
  g_auto (Outcome) outcome = import_path (get_sample ("deck-1.mmdeck"));

  return mm_own_decks_add (outcome.deck, NULL);
}

static char *
get_stored (const char *id, const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "memory-match", "decks", id, name, NULL);
}

static void
assert_cannot_open (const char *id, const char *cause)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_library_open (library, id, &error));
  assert_holds (error->message, cause);
}

static void
test_kept_deck_has_its_own_media (void)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autoptr (MmDeck) farm = add_farm ();
  g_autoptr (MmDeck) opened = mm_library_open (library, mm_deck_get_id (farm), NULL);
  g_autofree char *pairs = describe (opened);

  g_assert_cmpstr (pairs, ==, "hen|3 plus 4=7|dog=bark");
  g_assert_true (
      g_str_has_prefix (mm_deck_get_side (opened, 2, 0)->picture, g_get_user_data_dir ()));
}

static void
test_find_takes_a_title_or_names_the_choices (void)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autoptr (MmDeck) farm = add_farm ();
  g_autoptr (MmDeck) found = mm_library_find (library, "FARM", NULL);
  g_autoptr (MmDeck) sums = mm_library_find (library, "Sums", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (mm_deck_get_id (found), ==, mm_deck_get_id (farm));
  g_assert_cmpstr (mm_deck_get_id (sums), ==, "sums");
  g_assert_null (mm_library_find (library, "../zoo", &error));
  g_assert_cmpstr (error->message, ==,
                   "There is no deck “../zoo”. The choices are: symbols, animals, food, "
                   "things-that-go, pictures, sums, letters, melodies, Farm.");
}

static void
test_titles_are_unique (void)
{
  g_autoptr (MmDeck) farm = add_farm ();
  g_autofree char *second = mm_own_decks_make_title_unique ("farm", "");
  g_autofree char *own = mm_own_decks_make_title_unique ("farm", mm_deck_get_id (farm));
  g_autofree char *builtin = mm_own_decks_make_title_unique ("Pictures", "");

  g_assert_cmpstr (second, ==, "farm 2");
  g_assert_cmpstr (own, ==, "farm");
  g_assert_cmpstr (builtin, ==, "Pictures 2");
}

static void
test_export_opens_as_the_same_deck (void)
{
  g_autoptr (MmDeck) farm = add_farm ();
  g_autofree char *before = mm_deck_compute_fingerprint (farm);
  g_autofree char *after = NULL;
  g_auto (Outcome) outcome = { 0 };

  g_assert_true (mm_export_deck (farm, "no extension", NULL));
  outcome = import_path ("no extension");
  after = mm_deck_compute_fingerprint (outcome.deck);

  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (mm_deck_get_side (outcome.deck, 2, 0)->credit, ==, "Class 3, CC0");
}

static void
test_failed_export_keeps_the_old_file (void)
{
  g_autoptr (MmDeck) farm = add_farm ();
  g_autofree char *text = NULL;

  write_text ("farm.mmdeck", "old");
  g_unlink (mm_deck_get_side (farm, 2, 1)->sound);

  g_assert_false (mm_export_deck (farm, "farm.mmdeck", NULL));
  g_assert_true (g_file_get_contents ("farm.mmdeck", &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpuint (count_files ("."), ==, 1);
}

static void
test_failed_add_leaves_the_library (void)
{
  g_auto (Outcome) outcome = import_path (get_sample ("deck-1.mmdeck"));
  g_autofree char *library = get_stored ("", "");

  g_unlink (mm_deck_get_side (outcome.deck, 2, 1)->sound);

  g_assert_null (mm_own_decks_add (outcome.deck, NULL));
  g_assert_cmpuint (count_files (library), ==, 0);
}

static void
test_delete_can_be_undone (void)
{
  g_autoptr (MmDeck) farm = add_farm ();
  g_autofree char *library = get_stored ("", "");
  const char *id = mm_deck_get_id (farm);

  g_assert_true (mm_own_decks_delete (id, NULL));
  assert_cannot_open (id, "have gone");
  g_assert_true (mm_own_decks_restore (id, NULL));
  g_assert_true (mm_deck_check (farm, NULL));

  g_assert_true (mm_own_decks_delete (id, NULL));
  mm_own_decks_purge ();
  g_assert_cmpuint (count_files (library), ==, 0);
}

static void
test_deck_with_lost_media_can_be_mended (void)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autoptr (MmDeck) farm = add_farm ();
  const char *id = mm_deck_get_id (farm);
  g_autofree char *media = get_stored (id, "media");
  g_autoptr (MmDeck) mended = NULL;

  g_unlink (mm_deck_get_side (farm, 2, 0)->picture);
  assert_cannot_open (id, "of the deck “Farm” have gone");

  mm_deck_remove_pair (farm, 2);
  g_assert_true (mm_own_decks_save (farm, NULL));
  g_assert_cmpuint (count_files (media), ==, 1);
  mm_own_decks_prune (id);
  g_assert_cmpuint (count_files (media), ==, 0);

  mended = mm_library_open (library, id, NULL);
  g_assert_cmpuint (mm_deck_get_n_pairs (mended), ==, 2);
}

static void
test_unreadable_deck_is_not_overwritten (void)
{
  g_autoptr (MmDeck) farm = add_farm ();
  g_autofree char *path = get_stored (mm_deck_get_id (farm), "deck.json");

  write_text (path, "{ \"version\": 3 }");
  g_assert_false (mm_own_decks_save (farm, NULL));
  mm_own_decks_prune (mm_deck_get_id (farm));

  assert_cannot_open (mm_deck_get_id (farm), "newer version");
  g_assert_true (mm_deck_check (farm, NULL));
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/library/kept-deck-has-its-own-media", test_kept_deck_has_its_own_media);
  fixtures_add ("/library/find-takes-a-title-or-names-the-choices",
                test_find_takes_a_title_or_names_the_choices);
  fixtures_add ("/library/titles-are-unique", test_titles_are_unique);
  fixtures_add ("/library/export-opens-as-the-same-deck", test_export_opens_as_the_same_deck);
  fixtures_add ("/library/failed-export-keeps-the-old-file", test_failed_export_keeps_the_old_file);
  fixtures_add ("/library/failed-add-leaves-the-library", test_failed_add_leaves_the_library);
  fixtures_add ("/library/delete-can-be-undone", test_delete_can_be_undone);
  fixtures_add ("/library/deck-with-lost-media-can-be-mended",
                test_deck_with_lost_media_can_be_mended);
  fixtures_add ("/library/unreadable-deck-is-not-overwritten",
                test_unreadable_deck_is_not_overwritten);

  return fixtures_run ();
}
