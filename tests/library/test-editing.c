/* SPDX-License-Identifier: MIT */

#include "shelf.h"

#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "library/mm-pair-form.h"
#include "speech/mm-deck-phrases.h"

#define FARM "hen|3 plus 4=7|dog=bark"

/* One copy of the game, with a deck open. */
typedef struct
{
  MmLibrary *library;
  MmDeckEdit *edit;
  MmPairForm *form;
  char *id;
  char *folder;
  GString *told;
} Copy;

static void
close_deck (Copy *self)
{
  g_clear_object (&self->form);
  g_clear_object (&self->edit);
  settle ();
}

static void
copy_clear (Copy *self)
{
  close_deck (self);
  g_assert_finalize_object (self->library);
  g_free (self->id);
  g_free (self->folder);
  g_string_free (self->told, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Copy, copy_clear)

/* Takes both. */
static Copy
copy_new (MmLibrary *library, MmDeckEdit *edit)
{
  Copy self = { library, edit, mm_pair_form_new (edit), .told = g_string_new (NULL) };

  self.id = g_strdup (mm_deck_get_id (mm_deck_edit_get_deck (edit)));
  self.folder = g_build_filename (mm_library_get_folder (library), self.id, NULL);
  g_signal_connect_swapped (edit, "told", G_CALLBACK (g_string_append), self.told);
  g_signal_connect_swapped (library, "made", G_CALLBACK (g_string_append), self.told);

  return self;
}

static Copy
edit_farm (void)
{
  MmLibrary *library = open_library ();

  if (mm_library_lookup_title (library, "Farm") == NULL)
    g_object_unref (keep_farm (library));

  return copy_new (
      library, mm_deck_edit_open (
                   library, mm_deck_item_get_id (mm_library_lookup_title (library, "Farm")), NULL));
}

static Copy
edit_new_deck (void)
{
  MmLibrary *library = open_library ();

  return copy_new (library, mm_deck_edit_new_deck (library));
}

/* Key by key, in place of what is there. */
static void
type (Copy *copy, guint side, const char *word)
{
  for (gsize length = 0; length <= strlen (word); length++)
    {
      g_autofree char *typed = g_strndup (word, length);

      g_assert_true (mm_pair_form_type_name (copy->form, side, typed, NULL));
    }
}

/* An ID of 0 adds a pair. */
static void
put (Copy *copy, MmPairId id, const char *word)
{
  mm_pair_form_open (copy->form, id);
  g_assert_true (mm_pair_form_type_name (copy->form, 0, word, NULL));
  settle ();
}

static void
remove_pair (Copy *copy, MmPairId id)
{
  mm_pair_form_open (copy->form, id);
  mm_pair_form_remove_pair (copy->form);
}

static MmPairId
undo (Copy *copy)
{
  MmPairId id;

  g_assert_true (mm_deck_edit_undo (copy->edit, &id));

  return id;
}

static const MmSide *
get_side (Copy *copy, guint pair, guint side)
{
  settle ();

  return mm_deck_get_side (mm_deck_edit_get_deck (copy->edit), pair, side);
}

static guint
count_media (Copy *copy)
{
  g_autofree char *media = g_build_filename (copy->folder, "media", NULL);

  return count_files (media);
}

static void
test_every_key_is_stored (void)
{
  g_auto (Copy) copy = edit_new_deck ();

  type (&copy, 0, "do");
  assert_stored (copy.id, "do");
  type (&copy, 0, "dog");
  g_assert_cmpint (mm_pair_form_go_on (copy.form, 0), ==, MM_FORM_SECOND_SIDE);
  type (&copy, 1, "doghouse");
  g_assert_cmpint (mm_pair_form_go_on (copy.form, 1), ==, MM_FORM_ADDED);
  g_assert_cmpint (mm_pair_form_go_on (copy.form, 0), ==, MM_FORM_DONE);
  type (&copy, 1, "Kat");
  assert_stored (copy.id, "dog=doghouse|Kat");

  close_deck (&copy);
  g_assert_cmpstr (copy.told->str, ==, copy.id);
  assert_shelf (copy.library, MM_SHELF_OWN, "My Cards");
}

static void
test_change_can_be_played_before_it_is_stored (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmDeck) deck = NULL;

  type (&copy, 0, "chick");
  mm_deck_edit_type_title (copy.edit, "Yard");
  mm_library_refresh (copy.library);
  assert_shelf (copy.library, MM_SHELF_OWN, "Yard");
  deck = mm_library_open (copy.library, copy.id, NULL);
  type (&copy, 0, "goose");
  g_assert_cmpstr (mm_deck_get_side (deck, 0, 0)->text, ==, "chick");
}

static void
test_untouched_new_deck_is_not_kept (void)
{
  g_auto (Copy) untouched = edit_new_deck ();
  g_auto (Copy) erased = edit_new_deck ();
  g_auto (Copy) named = edit_new_deck ();

  type (&erased, 0, "slip");
  type (&erased, 0, "");
  mm_deck_edit_type_title (named.edit, "Pets");
  close_deck (&untouched);
  close_deck (&erased);
  close_deck (&named);

  assert_shelf (erased.library, MM_SHELF_OWN, "Pets");
  g_assert_cmpstr (named.told->str, ==, "");
}

static void
test_pair_that_is_typed_anew_keeps_its_place (void)
{
  g_auto (Copy) copy = edit_farm ();

  type (&copy, 0, "chick");
  assert_stored (copy.id, "chick|3 plus 4=7|dog=bark");
  g_assert_cmpuint (mm_deck_get_pair_id (mm_deck_edit_get_deck (copy.edit), 0), ==, 1);
}

static void
test_any_edit_is_undone (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_deck_unref);
  MmImportStop stop;

  write_picture ("hen.png", 0x777777FF);
  write_text ("more.csv", "cow,Kuh\npig,Schwein\n");
  for (guint step = 0; step < 7; step++)
    {
      g_ptr_array_add (before, mm_deck_ref (mm_deck_edit_get_deck (copy.edit)));
      if (step == 0)
        type (&copy, 0, "chick");
      else if (step == 1)
        mm_pair_form_add_file (copy.form, 1, MM_MEDIA_PICTURE, "hen.png");
      else if (step == 2)
        mm_deck_edit_type_title (copy.edit, "Yard");
      else if (step == 3)
        mm_deck_edit_set_language (copy.edit, 0, "de");
      else if (step == 4)
        mm_deck_edit_swap_sides (copy.edit);
      else if (step == 5)
        remove_pair (&copy, 3);
      else
        g_object_unref (import_file (copy.library, copy.edit, "more.csv", &stop));
      settle ();
    }
  assert_stored (copy.id, "hen=chick|7=3 plus 4|cow=Kuh|pig=Schwein");
  g_assert_cmpstr (mm_deck_get_language (mm_deck_edit_get_deck (copy.edit), 1), ==, "de");

  for (guint step = before->len; step-- > 0;)
    {
      undo (&copy);
      g_assert_true (mm_deck_edit_get_deck (copy.edit) == before->pdata[step]);
    }
  g_assert_false (mm_deck_edit_undo (copy.edit, &(MmPairId){ 0 }));
  assert_stored (copy.id, FARM);
  g_assert_cmpstr (mm_pair_form_get_side (copy.form, 0)->name, ==, "3 plus 4");
}

static void
test_erased_title_is_the_old_one (void)
{
  g_auto (Copy) copy = edit_farm ();

  mm_deck_edit_type_title (copy.edit, "F");
  mm_deck_edit_type_title (copy.edit, "");
  g_assert_cmpstr (mm_deck_get_title (mm_deck_edit_get_deck (copy.edit)), ==, "Farm");
}

static void
test_two_copies_lose_no_edit (void)
{
  g_auto (Copy) one = edit_farm ();
  g_auto (Copy) other = edit_farm ();

  put (&one, 0, "cow");
  put (&one, 1, "rooster");
  remove_pair (&one, 2);
  settle ();
  put (&other, 1, "chick");
  assert_holds (other.told->str, "Both changes are kept");
  assert_stored (one.id, "chick|rooster|dog=bark|cow");

  mm_deck_edit_type_title (one.edit, "Yard");
  settle ();
  put (&other, 0, "pig");
  assert_stored (one.id, "chick|rooster|dog=bark|cow|pig");
  g_assert_cmpstr (mm_deck_get_title (mm_deck_edit_get_deck (other.edit)), ==, "Yard");

  undo (&other);
  undo (&other);
  assert_stored (one.id, "hen|dog=bark|rooster|cow");
}

static void
test_pair_removed_in_one_copy_and_changed_in_the_other_keeps_its_media (void)
{
  g_auto (Copy) one = edit_farm ();
  g_auto (Copy) other = edit_farm ();

  remove_pair (&one, 3);
  close_deck (&one);
  put (&other, 3, "puppy");

  assert_stored (one.id, "hen|3 plus 4=7|puppy=bark");
  g_assert_cmpuint (count_media (&one), ==, 2);
}

static void
test_edit_brings_back_a_deck_deleted_elsewhere (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmLibrary) other = open_library ();

  g_assert_true (mm_library_delete (other, copy.id, NULL));
  put (&copy, 0, "cow");
  assert_stored (copy.id, FARM "|cow");
}

static void
test_deck_deleted_here_stays_deleted (void)
{
  g_auto (Copy) copy = edit_farm ();

  write_picture ("hen.png", 0x777777FF);
  type (&copy, 0, "chick");
  mm_pair_form_add_file (copy.form, 0, MM_MEDIA_PICTURE, "hen.png");
  mm_deck_edit_abandon (copy.library, copy.id);
  g_assert_true (mm_library_delete (copy.library, copy.id, NULL));
  close_deck (&copy);

  mm_library_refresh (copy.library);
  assert_shelf (copy.library, MM_SHELF_OWN, "");
  assert_shelf (copy.library, MM_SHELF_BIN, "Farm");
}

static void
test_unreadable_deck_is_not_overwritten (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *path = g_build_filename (copy.folder, "deck.json", NULL);
  g_autofree char *text = NULL;

  write_text (path, "{ \"version\": 3 }");
  remove_pair (&copy, 3);
  assert_holds (settle (), "could not be saved. The deck was made by a newer version");
  close_deck (&copy);
  mm_deck_edit_abandon (copy.library, copy.id);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "{ \"version\": 3 }");
  g_assert_cmpuint (count_media (&copy), ==, 2);
}

static void
test_removed_media_last_as_long_as_undo (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *stray = g_build_filename (copy.folder, "deck.json.A1B2C3", NULL);

  write_text (stray, "{");
  remove_pair (&copy, 3);
  g_assert_cmpuint (undo (&copy), ==, 3);
  remove_pair (&copy, 3);
  settle ();
  g_assert_cmpuint (count_media (&copy), ==, 2);
  close_deck (&copy);
  g_assert_cmpuint (count_media (&copy), ==, 0);
  g_assert_false (g_file_test (stray, G_FILE_TEST_EXISTS));
}

static void
test_full_deck_takes_no_more (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (MmDeck) more = mm_deck_new ("", "", MM_LETTERING_WORDS);
  g_autoptr (MmLibrary) later = open_library ();
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (GError) error = NULL;
  MmSide word = { (char *) "a", (char *) "b", .credit = (char *) "c" };

  for (guint i = 3; i < MM_MAX_DECK_PAIRS; i++)
    mm_deck_add_pair (more, &word, get_side (&copy, 2, 0));
  g_assert_true (mm_deck_edit_append (copy.edit, more, NULL) != 0);
  mm_pair_form_open (copy.form, 0);
  g_assert_false (mm_pair_form_type_name (copy.form, 0, "cow", &error));
  assert_holds (error->message, "20,000 pairs");

  settle ();
  deck = mm_library_open (later, copy.id, NULL);
  g_assert_cmpuint (mm_deck_get_n_pairs (deck), ==, MM_MAX_DECK_PAIRS);
}

static void
test_late_picture_lands_on_its_pair (void)
{
  g_auto (Copy) copy = edit_farm ();

  write_picture ("seven.png", 0x777777FF);
  mm_pair_form_open (copy.form, 2);
  mm_pair_form_add_file (copy.form, 1, MM_MEDIA_PICTURE, "seven.png");
  remove_pair (&copy, 1);
  mm_pair_form_open (copy.form, 3);

  g_assert_null (get_side (&copy, 0, 0)->picture);
  g_assert_true (g_str_has_prefix (get_side (&copy, 0, 1)->picture, copy.folder));
  g_assert_null (get_side (&copy, 1, 1)->picture);
}

static void
test_late_picture_outlasts_the_page (void)
{
  g_auto (Copy) copy = edit_new_deck ();

  write_picture ("sun.png", 0x777777FF);
  mm_pair_form_add_file (copy.form, 0, MM_MEDIA_PICTURE, "sun.png");
  close_deck (&copy);
  assert_stored (copy.id, "sun");
  g_assert_cmpuint (count_media (&copy), ==, 1);
}

static void
test_late_picture_of_a_removed_pair_is_dropped (void)
{
  g_auto (Copy) copy = edit_farm ();

  write_picture ("hen.png", 0x777777FF);
  mm_pair_form_add_file (copy.form, 0, MM_MEDIA_PICTURE, "hen.png");
  mm_pair_form_remove_pair (copy.form);
  assert_stored (copy.id, "3 plus 4=7|dog=bark");
}

static void
test_crop_is_cut_from_the_original (void)
{
  g_auto (Copy) copy = edit_new_deck ();
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2400, 1200);
  g_autoptr (GdkPixbuf) right = gdk_pixbuf_new_subpixbuf (photo, 1100, 0, 1300, 1200);
  g_autoptr (GdkPixbuf) cut = NULL;
  MmCrop crop = mm_crop_new (1024, 512);

  gdk_pixbuf_fill (photo, 0x0000FFFF);
  gdk_pixbuf_fill (right, 0xFF0000FF);
  write_pixbuf ("flag.png", photo);
  mm_pair_form_add_file (copy.form, 0, MM_MEDIA_PICTURE, "flag.png");
  settle ();

  while (mm_crop_step (&crop, 1, 0))
    g_assert_cmpfloat (crop.x, <=, 512);
  mm_pair_form_crop (copy.form, 0, &crop);

  cut = gdk_pixbuf_new_from_file (get_side (&copy, 0, 0)->picture, NULL);
  g_assert_cmpint (gdk_pixbuf_get_width (cut), ==, 1024);
  g_assert_cmpint (gdk_pixbuf_get_height (cut), ==, 1024);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (cut), 3, "\xFF\0\0", 3);
  assert_stored (copy.id, "flag");
}

static void
test_word_stays_beside_its_sound (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *description = NULL;

  write_sound ("cluck.wav", 40);
  mm_pair_form_add_file (copy.form, 0, MM_MEDIA_SOUND, "cluck.wav");
  g_assert_cmpstr (get_side (&copy, 0, 0)->text, ==, "hen");
  type (&copy, 0, "chick");
  description = mm_describe_pair (mm_deck_edit_get_deck (copy.edit), 0);
  g_assert_cmpstr (description, ==, "chick (with sound)");

  mm_pair_form_show_word (copy.form, 0, FALSE);
  type (&copy, 0, "cluck");
  g_assert_true (mm_side_is_sound (get_side (&copy, 0, 0)));
  mm_pair_form_remove_media (copy.form, 0, MM_MEDIA_SOUND);
  g_assert_cmpstr (get_side (&copy, 0, 0)->text, ==, "cluck");
}

static void
test_pasted_pictures_are_named_one_after_another (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autoptr (GBytes) png = NULL;

  write_picture ("pasted.png", 0x777777FF);
  png = mm_files_read ("pasted.png", MM_MAX_MEDIA_BYTES, NULL);
  for (guint i = 0; i < 2; i++)
    {
      mm_pair_form_open (copy.form, 0);
      mm_pair_form_add_png (copy.form, 0, png);
      settle ();
      remove_pair (&copy, i + 1);
    }
  assert_stored (copy.id, "dog=bark|picture 4|picture 5");

  type (&copy, 0, "puppy");
  mm_pair_form_open (copy.form, mm_deck_get_pair_id (mm_deck_edit_get_deck (copy.edit), 1));
  type (&copy, 0, "fog");
  g_assert_cmpint (mm_pair_form_go_on (copy.form, 0), ==, MM_FORM_NAMED);
  type (&copy, 0, "mist");
  g_assert_cmpint (mm_pair_form_go_on (copy.form, 0), ==, MM_FORM_DONE);
  assert_stored (copy.id, "puppy=bark|fog|mist");
}

static void
test_sums_with_one_answer_clash (void)
{
  g_auto (Copy) copy = edit_new_deck ();
  g_autofree char *empty = mm_describe_fit (mm_deck_edit_get_deck (copy.edit));
  g_autofree char *fit = NULL;
  g_autofree char *fault = NULL;
  g_autofree guint *clashes = NULL;
  MmImportStop stop;

  assert_holds (empty, "cannot be played yet");
  write_text ("sums.csv", "7 × 8,56\n6 × 4,24\n8 × 7,56\n3 × 8,24\n3 × 3,9\n");
  g_object_unref (import_file (copy.library, copy.edit, "sums.csv", &stop));

  fit = mm_describe_fit (mm_deck_edit_get_deck (copy.edit));
  assert_holds (fit, "Only 3 pairs fit on one board");
  clashes = mm_deck_find_clashes (mm_deck_edit_get_deck (copy.edit));
  fault = mm_describe_pair_fault (mm_deck_edit_get_deck (copy.edit), 0, clashes[0]);
  g_assert_cmpstr (fault, ==, "Clashes with “8\u00A0×\u00A07”");
  g_assert_cmpuint (clashes[4], ==, MM_NO_PAIR);
}

static void
test_right_to_left_name_keeps_its_place (void)
{
  g_auto (Copy) copy = edit_farm ();
  g_autofree char *description = NULL;

  put (&copy, 1, "כלב");
  type (&copy, 1, "dog");
  description = mm_describe_pair (mm_deck_edit_get_deck (copy.edit), 0);
  g_assert_cmpstr (description, ==, "\u2068כלב\u2069 and dog");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/editing/every-key-is-stored", test_every_key_is_stored);
  fixtures_add ("/editing/change-can-be-played-before-it-is-stored",
                test_change_can_be_played_before_it_is_stored);
  fixtures_add ("/editing/untouched-new-deck-is-not-kept", test_untouched_new_deck_is_not_kept);
  fixtures_add ("/editing/pair-that-is-typed-anew-keeps-its-place",
                test_pair_that_is_typed_anew_keeps_its_place);
  fixtures_add ("/editing/any-edit-is-undone", test_any_edit_is_undone);
  fixtures_add ("/editing/erased-title-is-the-old-one", test_erased_title_is_the_old_one);
  fixtures_add ("/editing/two-copies-lose-no-edit", test_two_copies_lose_no_edit);
  fixtures_add ("/editing/pair-removed-in-one-copy-and-changed-in-the-other-keeps-its-media",
                test_pair_removed_in_one_copy_and_changed_in_the_other_keeps_its_media);
  fixtures_add ("/editing/edit-brings-back-a-deck-deleted-elsewhere",
                test_edit_brings_back_a_deck_deleted_elsewhere);
  fixtures_add ("/editing/deck-deleted-here-stays-deleted", test_deck_deleted_here_stays_deleted);
  fixtures_add ("/editing/unreadable-deck-is-not-overwritten",
                test_unreadable_deck_is_not_overwritten);
  fixtures_add ("/editing/removed-media-last-as-long-as-undo",
                test_removed_media_last_as_long_as_undo);
  fixtures_add ("/editing/full-deck-takes-no-more", test_full_deck_takes_no_more);
  fixtures_add ("/editing/late-picture-lands-on-its-pair", test_late_picture_lands_on_its_pair);
  fixtures_add ("/editing/late-picture-outlasts-the-page", test_late_picture_outlasts_the_page);
  fixtures_add ("/editing/late-picture-of-a-removed-pair-is-dropped",
                test_late_picture_of_a_removed_pair_is_dropped);
  fixtures_add ("/editing/crop-is-cut-from-the-original", test_crop_is_cut_from_the_original);
  fixtures_add ("/editing/word-stays-beside-its-sound", test_word_stays_beside_its_sound);
  fixtures_add ("/editing/pasted-pictures-are-named-one-after-another",
                test_pasted_pictures_are_named_one_after_another);
  fixtures_add ("/editing/sums-with-one-answer-clash", test_sums_with_one_answer_clash);
  fixtures_add ("/editing/right-to-left-name-keeps-its-place",
                test_right_to_left_name_keeps_its_place);

  return fixtures_run ();
}
