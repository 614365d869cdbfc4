/* SPDX-License-Identifier: MIT */

#include "shelf.h"

#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "library/mm-deck-folder.h"
#include "library/mm-pair-form.h"
#include "speech/mm-deck-phrases.h"

/* One copy of the game, with a deck open. */
typedef struct
{
  MmLibrary *library;
  MmDeckEdit *edit;
  char *id;
  GString *told;
} Copy;

static void
copy_clear (Copy *self)
{
  g_clear_object (&self->edit);
  g_object_unref (self->library);
  g_free (self->id);
  g_string_free (self->told, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copy, copy_clear)

static Copy
edit_farm (void)
{
  Copy self = { open_library (), .told = g_string_new (NULL) };
  MmDeckItem *item;

  if (mm_library_lookup_title (self.library, "Farm") == NULL)
    g_object_unref (keep_farm (self.library));
  item = mm_library_lookup_title (self.library, "Farm");
  self.id = g_strdup (mm_deck_item_get_id (item));
  self.edit = mm_deck_edit_new (self.library, item, NULL);
  g_signal_connect_swapped (self.edit, "told", G_CALLBACK (g_string_append), self.told);

  return self;
}

static void
put (MmDeckEdit *edit, MmPairId id, const char *word)
{
  g_assert_true (
      mm_deck_edit_put_pair (edit, id, &(MmSide){ (char *) word, (char *) word }, NULL, NULL));
}

/* Its work on the other thread holds a form. */
static void
wait_until_finalised (gpointer form)
{
  g_object_add_weak_pointer (form, &form);
  g_object_unref (form);
  while (form != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_picture (MmPairForm *form, const char *before)
{
  g_autofree char *old = g_strdup (before);

  while (g_strcmp0 (mm_pair_form_get_side (form, 0)->picture, old) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_draft_is_stored_without_closing (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_new_draft (library, NULL, NULL);
  g_autofree char *id = g_strdup (mm_deck_get_id (mm_deck_edit_get_deck (edit)));
  g_autofree char *folder = mm_library_get_folder (library, MM_SHELF_DRAFTS, id);

  g_assert_true (mm_deck_edit_save (edit));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
  g_assert_false (mm_deck_edit_keep (edit));

  mm_deck_edit_type_title (edit, "Pe");
  while (!mm_deck_folder_exists (folder))
    g_main_context_iteration (NULL, TRUE);
  assert_shelf (library, MM_SHELF_DRAFTS, "Pe");

  put (edit, 7, "dog");
  assert_stored (MM_SHELF_DRAFTS, id, "dog");
  assert_shelf (library, MM_SHELF_OWN, "");
  g_assert_true (mm_deck_edit_keep (edit));
  assert_stored (MM_SHELF_OWN, id, "dog");
  assert_shelf (library, MM_SHELF_DRAFTS, "");
}

static void
test_failed_draft_leaves_nothing (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_auto (Outcome) outcome = import_path (get_stored_sample ("deck-1.mmdeck"));
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_new_draft (library, outcome.deck, outcome.media);
  g_autofree char *drafts = mm_library_get_folder (library, MM_SHELF_DRAFTS, NULL);

  g_unlink (mm_deck_get_side (outcome.deck, 2, 1)->sound);
  g_assert_false (mm_deck_edit_keep (edit));
  g_assert_cmpuint (count_files (drafts), ==, 0);
}

static void
test_two_copies_lose_no_edit (void)
{
  g_auto (Copy) one = edit_farm ();
  g_auto (Copy) other = edit_farm ();

  put (one.edit, 10, "cow");
  put (one.edit, 1, "rooster");
  mm_deck_edit_remove_pair (one.edit, 1);
  put (other.edit, 1, "chick");
  assert_holds (other.told->str, "Both changes are kept");
  assert_stored (MM_SHELF_OWN, one.id, "chick|rooster|dog=bark|cow");

  mm_deck_edit_type_title (one.edit, "Yard");
  g_assert_true (mm_deck_edit_save (one.edit));
  put (other.edit, 11, "pig");
  assert_stored (MM_SHELF_OWN, one.id, "chick|rooster|dog=bark|cow|pig");
  g_assert_cmpstr (mm_deck_get_title (mm_deck_edit_get_deck (other.edit)), ==, "Yard");
}

static void
test_pair_removed_in_one_copy_and_changed_in_the_other_keeps_its_media (void)
{
  g_auto (Copy) one = edit_farm ();
  g_auto (Copy) other = edit_farm ();
  g_autoptr (MmPairForm) form = mm_pair_form_new (other.edit, 3);
  g_autoptr (MmDeck) deck = NULL;

  mm_deck_edit_remove_pair (one.edit, 2);
  g_clear_object (&one.edit);
  mm_pair_form_type_name (form, 0, "puppy");
  g_assert_true (mm_pair_form_save (form, &(guint){ 0 }, NULL));

  assert_stored (MM_SHELF_OWN, one.id, "hen|3 plus 4=7|puppy=bark");
  deck = mm_library_open (one.library, one.id, NULL);
  g_assert_nonnull (deck);
}

static void
test_edit_brings_back_a_deck_deleted_elsewhere (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmLibrary) other = open_library ();

  g_assert_true (mm_shelving_delete (other, mm_library_lookup_title (other, "Farm"), NULL));
  put (copy.edit, 10, "cow");
  assert_stored (MM_SHELF_OWN, copy.id, "hen|3 plus 4=7|dog=bark|cow");
}

static void
test_unreadable_deck_is_not_overwritten (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *folder = mm_library_get_folder (copy.library, MM_SHELF_OWN, copy.id);
  g_autofree char *path = g_build_filename (folder, "deck.json", NULL);
  g_autofree char *media = g_build_filename (folder, "media", NULL);
  g_autofree char *text = NULL;

  write_text (path, "{ \"version\": 3 }");
  put (copy.edit, 10, "cow");
  g_clear_object (&copy.edit);

  assert_holds (copy.told->str, "could not be saved. The deck was made by a newer version");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "{ \"version\": 3 }");
  g_assert_cmpuint (count_files (media), ==, 2);
}

static void
test_removed_media_last_as_long_as_undo (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *folder = mm_library_get_folder (copy.library, MM_SHELF_OWN, copy.id);
  g_autofree char *media = g_build_filename (folder, "media", NULL);
  g_autofree char *stray = g_build_filename (folder, "deck.json.A1B2C3", NULL);

  write_text (stray, "{");
  mm_deck_edit_remove_pair (copy.edit, 2);
  mm_deck_edit_swap_sides (copy.edit);
  g_assert_cmpuint (mm_deck_edit_undo (copy.edit, NULL), ==, 3);
  g_assert_cmpuint (mm_deck_edit_undo (copy.edit, NULL), ==, 0);
  assert_stored (MM_SHELF_OWN, copy.id, "hen|7=3 plus 4|bark=dog");

  mm_deck_edit_remove_pair (copy.edit, 2);
  g_assert_cmpuint (count_files (media), ==, 2);
  g_clear_object (&copy.edit);
  g_assert_cmpuint (count_files (media), ==, 0);
  g_assert_false (g_file_test (stray, G_FILE_TEST_EXISTS));
}

static void
test_languages_swap_with_their_sides (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmDeck) deck = NULL;

  mm_deck_edit_set_language (copy.edit, 0, "de");
  mm_deck_edit_swap_sides (copy.edit);
  deck = mm_library_open (copy.library, copy.id, NULL);
  g_assert_null (mm_deck_get_language (deck, 0));
  g_assert_cmpstr (mm_deck_get_language (deck, 1), ==, "de");
}

static void
test_search_finds_names_and_texts (void)
{
  g_auto (Copy) copy = edit_farm ();
  const GArray *shown = mm_deck_edit_get_shown (copy.edit);

  mm_deck_edit_search (copy.edit, " BAR");
  g_assert_cmpmem (shown->data, shown->len * sizeof (guint), (guint[]){ 2 }, sizeof (guint));
  mm_deck_edit_search (copy.edit, "+");
  g_assert_cmpmem (shown->data, shown->len * sizeof (guint), (guint[]){ 1 }, sizeof (guint));
  mm_deck_edit_search (copy.edit, "");
  g_assert_cmpuint (shown->len, ==, 3);
}

static void
test_full_deck_takes_no_more (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmDeck) more = mm_deck_new ("", "", MM_LETTERING_WORDS);
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (GError) error = NULL;
  MmSide word = { (char *) "a", (char *) "b", .credit = (char *) "c" };

  for (guint i = 3; i < MM_MAX_DECK_PAIRS; i++)
    mm_deck_add_pair (more, &word, mm_deck_get_side (mm_deck_edit_get_deck (copy.edit), 2, 0));
  g_assert_true (mm_deck_edit_append (copy.edit, more, media, NULL) != 0);
  g_assert_false (mm_deck_edit_put_pair (copy.edit, 9, &word, NULL, &error));
  assert_holds (error->message, "20,000 pairs");

  deck = mm_library_open (copy.library, copy.id, NULL);
  g_assert_cmpuint (mm_deck_get_n_pairs (deck), ==, MM_MAX_DECK_PAIRS);
}

static void
test_late_picture_lands_on_its_pair (void)
{
  g_auto (Copy) copy = edit_farm ();
  MmPairForm *form = mm_pair_form_new (copy.edit, 2);
  g_autoptr (MmPairForm) again = NULL;
  g_autoptr (MmDeck) deck = NULL;

  write_picture ("seven.png", 0x777777FF);
  mm_pair_form_add_file (form, 1, MM_MEDIA_PICTURE, "seven.png");
  g_assert_true (mm_pair_form_save (form, &(guint){ 0 }, NULL));
  mm_deck_edit_remove_pair (copy.edit, 0);
  again = mm_pair_form_new (copy.edit, 2);
  wait_until_finalised (form);
  mm_pair_form_type_name (again, 1, "seven");
  g_assert_true (mm_pair_form_save (again, &(guint){ 0 }, NULL));

  deck = mm_library_open (copy.library, copy.id, NULL);
  assert_stored (MM_SHELF_OWN, copy.id, "3 plus 4=seven|dog=bark");
  g_assert_null (mm_deck_get_side (deck, 0, 0)->picture);
  g_assert_nonnull (mm_deck_get_side (deck, 0, 1)->picture);
  g_assert_null (mm_deck_get_side (deck, 1, 1)->picture);
}

static void
test_late_picture_of_a_cancelled_form_is_dropped (void)
{
  g_auto (Copy) copy = edit_farm ();
  MmPairForm *form = mm_pair_form_new (copy.edit, 1);

  write_picture ("hen.png", 0x777777FF);
  mm_pair_form_add_file (form, 0, MM_MEDIA_PICTURE, "hen.png");
  wait_until_finalised (form);
  g_assert_null (mm_deck_get_side (mm_deck_edit_get_deck (copy.edit), 0, 0)->picture);
}

static void
test_crop_is_cut_from_the_original (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmPairForm) form = mm_pair_form_new (copy.edit, 0);
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2400, 1200);
  g_autoptr (GdkPixbuf) right = gdk_pixbuf_new_subpixbuf (photo, 1100, 0, 1300, 1200);
  g_autoptr (GdkPixbuf) cut = NULL;
  MmCrop crop = mm_crop_new (1024, 512);

  gdk_pixbuf_fill (photo, 0x0000FFFF);
  gdk_pixbuf_fill (right, 0xFF0000FF);
  write_pixbuf ("flag.png", photo);
  mm_pair_form_add_file (form, 0, MM_MEDIA_PICTURE, "flag.png");
  wait_for_picture (form, NULL);

  while (mm_crop_step (&crop, 1, 0))
    g_assert_cmpfloat (crop.x, <=, 512);
  mm_pair_form_crop (form, 0, &crop);
  wait_for_picture (form, mm_pair_form_get_uncropped (form, 0));

  cut = gdk_pixbuf_new_from_file (mm_pair_form_get_side (form, 0)->picture, NULL);
  g_assert_cmpint (gdk_pixbuf_get_width (cut), ==, 1024);
  g_assert_cmpint (gdk_pixbuf_get_height (cut), ==, 1024);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (cut), 3, "\xFF\0\0", 3);
  g_assert_cmpstr (mm_pair_form_get_side (form, 0)->name, ==, "flag");
}

static void
add_sound (MmPairForm *form, const char *path)
{
  g_autofree char *old = g_strdup (mm_pair_form_get_side (form, 0)->sound);

  mm_pair_form_add_file (form, 0, MM_MEDIA_SOUND, path);
  while (g_strcmp0 (mm_pair_form_get_side (form, 0)->sound, old) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_word_can_stay_beside_its_sound (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmPairForm) form = mm_pair_form_new (copy.edit, 1);
  const MmSide *side = mm_pair_form_get_side (form, 0);
  const char *bark = mm_deck_get_side (mm_deck_edit_get_deck (copy.edit), 2, 1)->sound;
  g_autoptr (GBytes) bytes = mm_files_read (bark, MM_MAX_MEDIA_BYTES, NULL);
  g_autoptr (GBytes) shorter = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 2);

  add_sound (form, bark);
  g_assert_true (mm_side_is_sound (side));

  mm_pair_form_show_word (form, 0, TRUE);
  g_assert_true (mm_files_write ("cluck.wav", shorter, NULL));
  add_sound (form, "cluck.wav");
  g_assert_cmpstr (side->text, ==, "hen");

  mm_pair_form_type_name (form, 0, "");
  mm_pair_form_type_name (form, 0, "chick");
  g_assert_cmpstr (side->text, ==, "chick");
}

static void
test_pasted_pictures_share_no_name (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (GBytes) png = NULL;

  write_picture ("pasted.png", 0x777777FF);
  png = mm_files_read ("pasted.png", MM_MAX_MEDIA_BYTES, NULL);
  for (guint i = 0; i < 2; i++)
    {
      MmPairForm *form = mm_pair_form_new (copy.edit, 0);

      mm_pair_form_add_bytes (form, 0, MM_MEDIA_PICTURE, png);
      g_assert_true (mm_pair_form_save (form, &(guint){ 0 }, NULL));
      wait_until_finalised (form);
      mm_deck_edit_remove_pair (copy.edit, 0);
    }
  assert_stored (MM_SHELF_OWN, copy.id, "dog=bark|picture 4|picture 5");
}

static void
test_right_to_left_name_keeps_its_place (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *description = NULL;

  g_assert_true (mm_deck_edit_put_pair (copy.edit, 1, &(MmSide){ (char *) "כלב", (char *) "כלב" },
                                        &(MmSide){ (char *) "dog", (char *) "dog" }, NULL));
  description = mm_pair_describe (mm_deck_edit_get_deck (copy.edit), 0);
  g_assert_cmpstr (description, ==, "\u2068כלב\u2069 and dog");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/editing/draft-is-stored-without-closing", test_draft_is_stored_without_closing);
  fixtures_add ("/editing/failed-draft-leaves-nothing", test_failed_draft_leaves_nothing);
  fixtures_add ("/editing/two-copies-lose-no-edit", test_two_copies_lose_no_edit);
  fixtures_add ("/editing/pair-removed-in-one-copy-and-changed-in-the-other-keeps-its-media",
                test_pair_removed_in_one_copy_and_changed_in_the_other_keeps_its_media);
  fixtures_add ("/editing/edit-brings-back-a-deck-deleted-elsewhere",
                test_edit_brings_back_a_deck_deleted_elsewhere);
  fixtures_add ("/editing/unreadable-deck-is-not-overwritten",
                test_unreadable_deck_is_not_overwritten);
  fixtures_add ("/editing/removed-media-last-as-long-as-undo",
                test_removed_media_last_as_long_as_undo);
  fixtures_add ("/editing/languages-swap-with-their-sides", test_languages_swap_with_their_sides);
  fixtures_add ("/editing/search-finds-names-and-texts", test_search_finds_names_and_texts);
  fixtures_add ("/editing/full-deck-takes-no-more", test_full_deck_takes_no_more);
  fixtures_add ("/editing/late-picture-lands-on-its-pair", test_late_picture_lands_on_its_pair);
  fixtures_add ("/editing/late-picture-of-a-cancelled-form-is-dropped",
                test_late_picture_of_a_cancelled_form_is_dropped);
  fixtures_add ("/editing/crop-is-cut-from-the-original", test_crop_is_cut_from_the_original);
  fixtures_add ("/editing/word-can-stay-beside-its-sound", test_word_can_stay_beside_its_sound);
  fixtures_add ("/editing/pasted-pictures-share-no-name", test_pasted_pictures_share_no_name);
  fixtures_add ("/editing/right-to-left-name-keeps-its-place",
                test_right_to_left_name_keeps_its_place);

  return fixtures_run ();
}
