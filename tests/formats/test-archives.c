/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <unistd.h>

#include "base/mm-files.h"
#include "formats/mm-export.h"

static void
write_game (const char *library, const char *content)
{
  g_autofree char *manifest = g_strdup_printf ("\xEF\xBB\xBF{ \"mainLibrary\": \"%s\" }", library);

  write_text ("manifest", manifest);
  write_picture ("a.png", 0xff0000ff);
  write_picture ("b.png", 0x00ff00ff);
  write_zip ("game.H5P", (const char *const[]){
                             "content/images/a.png", "a.png", "content/images/b.png", "b.png",
                             "content/../../escaped.png", "b.png", "content/content.json", content,
                             "h5p.json", "manifest", NULL });
}

static void
test_h5p_with_matches_and_sounds (void)
{
  g_auto (Outcome) outcome = import_path (get_sample ("game.h5p"));

  g_assert_cmpstr (outcome.pairs, ==,
                   "<b>& café's|A caterpillar=A butterfly 🦋|picture 3=A bark");
  g_assert_cmpstr (mm_deck_get_title (outcome.deck), ==, "Bugs & Dogs");
  g_assert_cmpstr (mm_deck_get_side (outcome.deck, 0, 0)->credit, ==, "Class 3 & 4, CC BY 4.0");
  g_assert_null (mm_deck_get_side (outcome.deck, 1, 0)->credit);
  g_assert_true (mm_side_is_sound (mm_deck_get_side (outcome.deck, 2, 1)));
  assert_holds (outcome.notes,
                "Card 4 is passed over. It uses the web address https://example.invalid/e.png");
  assert_holds (outcome.notes, "“gone.png” is passed over. The file is missing.");
  assert_holds (outcome.notes, "Card 6 is passed over.");
}

static void
test_h5p_with_bare_images (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_game ("H5P.MemoryGame", get_sample ("h5p-1.0.json"));
  outcome = import_path ("game.H5P");

  g_assert_cmpstr (outcome.pairs, ==, "picture 1|picture 2");
  g_assert_cmpstr (mm_deck_get_title (outcome.deck), ==, "game");
}

static void
test_entry_cannot_leave_the_deck (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_text ("cards", "{ \"cards\": [{ \"path\": \"images/a.png\" }, { \"path\": "
                       "\"../../escaped.png\" }, { \"path\": \"../b.png\" }] }");
  write_game ("H5P.MemoryGame", "cards");
  outcome = import_path ("game.H5P");

  g_assert_cmpstr (outcome.pairs, ==, "picture 1|picture 2");
  g_assert_true (g_regex_match_simple ("/drafts/[-0-9a-f]+/[0-9a-f]+\\.png$",
                                       mm_deck_get_side (outcome.deck, 1, 0)->picture, 0, 0));
  assert_holds (outcome.notes, "“b.png” is passed over. The file is missing.");
}

static void
test_unpacked_h5p_stays_in_its_folder (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_text ("game/h5p.json", "{ \"mainLibrary\": \"H5P.MemoryGame\" }");
  assert_refused ("game", "content/content.json is missing");

  write_text ("game/content/content.json", "{ \"cards\": [{ \"path\": \"a.png\" }, { \"path\": "
                                           "\"../../c.png\" }, { \"path\": \"b.png#tmp\" }] }");
  write_picture ("game/content/a.png", 0xff0000ff);
  write_picture ("game/content/b.png", 0x00ff00ff);
  write_picture ("c.png", 0x0000ffff);
  outcome = import_path ("game");
  g_assert_cmpstr (outcome.pairs, ==, "picture 1|picture 2");
  assert_holds (outcome.notes, "Card 2 is passed over. It names a file outside");
}

static void
test_bad_archives_say_why (void)
{
  g_autofree char *deep = g_strnfill (100000, '[');

  write_game ("H5P.Blanks", get_sample ("h5p-1.0.json"));
  assert_refused ("game.H5P", "holds H5P.Blanks, not a Memory Game");
  g_assert_no_errno (truncate ("game.H5P", 300));
  assert_refused ("game.H5P", "damaged or incomplete");

  write_text ("cards", deep);
  write_game ("H5P.MemoryGame", "cards");
  assert_refused ("game.H5P", "not valid JSON");

  write_zip ("bare.h5p", (const char *const[]){ "h5p.json", "manifest", NULL });
  assert_refused ("bare.h5p", "content/content.json is missing");
  write_zip ("photos.zip", (const char *const[]){ "a.png", "a.png", NULL });
  assert_refused ("photos.zip", "unpack it");
}

static void
test_unpacked_size_is_limited (void)
{
  const guint32 size = GUINT32_TO_LE (1500000000);
  g_autofree char *data = NULL;
  gsize length;

  /* The archive's directory claims that its first file is that large. */
  write_game ("H5P.MemoryGame", get_sample ("h5p-1.0.json"));
  g_assert_true (g_file_get_contents ("game.H5P", &data, &length, NULL));
  for (gsize i = 0; i + 28 < length; i++)
    if (memcmp (data + i, "PK\1\2", 4) == 0)
      {
        memcpy (data + i + 24, &size, sizeof size);
        break;
      }
  memcpy (data + 22, &size, sizeof size);
  write_data ("game.H5P", data, length);

  assert_refused ("game.H5P", "1 GB");
}

static void
test_deck_of_version_1 (void)
{
  g_auto (Outcome) outcome = import_path (get_sample ("deck-1.mmdeck"));

  g_assert_cmpstr (outcome.pairs, ==, "hen|3 plus 4=7|dog=bark");
  g_assert_cmpstr (mm_deck_get_title (outcome.deck), ==, "Farm");
  g_assert_cmpstr (mm_deck_get_side (outcome.deck, 1, 0)->text, ==, "3 + 4");
  g_assert_cmpstr (mm_deck_get_side (outcome.deck, 2, 0)->credit, ==, "Class 3, CC0");
}

static gboolean
export_cb (MmJob *job, gpointer deck, GError **error)
{
  return mm_export_deck (deck, "farm.mmdeck", job, error);
}

static void
test_cancelled_export_leaves_the_old_file (void)
{
  g_auto (Outcome) farm = import_path (get_sample ("deck-1.mmdeck"));
  g_auto (Outcome) again = { 0 };
  g_autofree char *kept = NULL;

  write_text ("farm.mmdeck", "old");
  assert_job_can_be_cancelled (export_cb, farm.deck);
  g_assert_true (g_file_get_contents ("farm.mmdeck", &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "old");

  assert_job_finishes (export_cb, farm.deck);
  again = import_path ("farm.mmdeck");
  g_assert_cmpstr (again.pairs, ==, farm.pairs);
}

static void
test_bad_decks_say_why (void)
{
  static const char *const cases[][2] = {
    { "{ 'version': 3 }", "newer version" },
    { "2{ 'version': 1 }", "not valid JSON" },
    { "[]", "lacks the deck’s version" },
    { "{ 'version': 1, 'title': '\\ud83e', 'pairs': [] }", "not valid JSON" },
    { "{ 'version': 1, 'title': 'T', 'pairs': [[{ 'name': 'a' }]] }", "Pair 1 has a side" },
    { "{ 'version': 1, 'title': 'T', 'pairs': [[{ 'name': 'a', 'sound': '/a.wav' }]] }",
      "outside" },
    { "{ 'version': 1, 'title': 'T', 'pairs': [[{ 'name': 'a', 'picture': 'media/../a' }]] }",
      "outside" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *json = g_strdelimit (g_strdup (cases[i][0]), "'", '"');

      write_text ("cards", json);
      write_zip ("bad.mmdeck", (const char *const[]){ "deck.json", "cards", NULL });
      assert_refused ("bad.mmdeck", cases[i][1]);
    }
}

static void
test_cards_that_share_an_alt_text_are_kept (void)
{
  g_autofree char *essay = g_strnfill (300, 'x');
  g_autofree char *cards =
      g_strdup_printf ("{\"cards\": [{\"image\": {\"path\": \"a.png\"}, \"imageAlt\": \"image\", "
                       "\"description\": \"Well done!\"},"
                       "{\"image\": {\"path\": \"b.png\"}, \"imageAlt\": \"Image\"},"
                       "{\"image\": {\"path\": \"c.png\"}, \"imageAlt\": \"%s\"},"
                       "{\"image\": {\"path\": \"d.png\"}, \"imageAlt\": \"owl\"}]}",
                       essay);
  g_auto (Outcome) outcome = { 0 };

  write_text ("h5p.json", "{\"mainLibrary\": \"H5P.MemoryGame\"}");
  write_text ("cards.json", cards);
  write_picture ("a.png", 0xff0000ff);
  write_picture ("b.png", 0x00ff00ff);
  write_zip ("game.h5p",
             (const char *const[]){ "h5p.json", "h5p.json", "content/content.json", "cards.json",
                                    "content/a.png", "a.png", "content/b.png", "b.png",
                                    "content/c.png", "a.png", "content/d.png", "b.png", NULL });
  outcome = import_path ("game.h5p");

  g_assert_cmpstr (outcome.pairs, ==, "picture 1|picture 2|picture 3|owl");
  assert_holds (outcome.notes, "3 pairs need names");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/archives/h5p-with-matches-and-sounds", test_h5p_with_matches_and_sounds);
  fixtures_add ("/archives/h5p-with-bare-images", test_h5p_with_bare_images);
  fixtures_add ("/archives/entry-cannot-leave-the-deck", test_entry_cannot_leave_the_deck);
  fixtures_add ("/archives/unpacked-h5p-stays-in-its-folder",
                test_unpacked_h5p_stays_in_its_folder);
  fixtures_add ("/archives/bad-archives-say-why", test_bad_archives_say_why);
  fixtures_add ("/archives/unpacked-size-is-limited", test_unpacked_size_is_limited);
  fixtures_add ("/archives/deck-of-version-1", test_deck_of_version_1);
  fixtures_add ("/archives/cancelled-export-leaves-the-old-file",
                test_cancelled_export_leaves_the_old_file);
  fixtures_add ("/archives/bad-decks-say-why", test_bad_decks_say_why);
  fixtures_add ("/archives/cards-that-share-an-alt-text-are-kept",
                test_cards_that_share_an_alt_text_are_kept);

  return fixtures_run ();
}
