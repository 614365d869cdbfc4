/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <unistd.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-pixbuf.h"
#include "import/mm-sprite-sheet.h"

static GdkPixbuf *
load_copy (const MmDeck *deck, guint pair)
{
  return gdk_pixbuf_new_from_file (mm_deck_get_side (deck, pair, 0)->picture, NULL);
}

static guint8
get_red (GdkPixbuf *pixbuf, int x, int y)
{
  return gdk_pixbuf_read_pixels (
      pixbuf)[y * gdk_pixbuf_get_rowstride (pixbuf) + x * gdk_pixbuf_get_n_channels (pixbuf)];
}

static void
fill_area (GdkPixbuf *pixbuf, int x, int y, int width, int height, guint32 rgba)
{
  g_autoptr (GdkPixbuf) area = gdk_pixbuf_new_subpixbuf (pixbuf, x, y, width, height);

  gdk_pixbuf_fill (area, rgba);
}

static void
test_file_names_become_names (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_picture ("Our_family/Aunt_May.JPG", 0xff0000ff);
  write_picture ("Our_family/<b>&50%s.png", 0x00ff00ff);
  write_picture ("Our_family/.hidden.png", 0x0000ffff);
  write_picture ("Our_family/more/deep.png", 0x0000ffff);
  write_sound ("Our_family/bell 10.WAV", 1);
  write_sound ("Our_family/bell 9.wav", 2);
  write_text ("Our_family/notes.txt", "unrelated");
  outcome = import_path ("Our_family/");

  g_assert_cmpstr (outcome.pairs, ==, "<b>&50%s|Aunt May|bell 9|bell 10");
  g_assert_cmpstr (mm_deck_get_title (outcome.deck), ==, "Our family");
  g_assert_true (mm_deck_needs_hearing (outcome.deck));
  assert_holds (outcome.notes, "“notes.txt” is passed over");
}

/* NAMES has a space between them. */
static void
write_files (const char *folder, const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, each[i], NULL);

      if (g_str_has_suffix (path, ".wav"))
        write_sound (path, i);
      else
        write_picture (path, i << 28 | 0xff);
    }
}

static void
test_files_of_one_stem_are_one_pair (void)
{
  static const char *const cases[][2] = {
    { "hen.png Hen.wav owl.png owl.wav", "hen|owl" },
    { "images/hen.png images/owl.png sounds/hen.wav sounds/owl.wav", "hen|owl" },
    { "hen.png owl.png sounds/hen.wav old/goat.png", "hen|owl" },
    { "hen1.png hen2.png owl_1.png owl_2.png", "hen=hen|owl=owl" },
    { "hen-a.png hen-b.png owl-a.png owl-b.png", "hen=hen|owl=owl" },
    { "photo1.png photo2.png photo3.png", "photo1|photo2|photo3" },
    { "photo1.png photo2.png", "photo1|photo2" },
    { "hen1.png hen2.png owl1.png owl2.png yak1.png", "hen1|hen2|owl1|owl2|yak1" },
    { "card-back.png Back.png blank.png backpack.png hen.png", "backpack|hen" },
    { "hen1.png hen2.png owl1.png owl2.png hen.wav win.wav", "hen=hen|owl=owl|win" },
    { "bgCard.png blue_card_back2.png card-cover.png cover.png card.png", "card|cover" },
    { "back.png back.wav knee.png", "back|knee" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Outcome) outcome = { 0 };

      mm_files_remove ("f");
      write_files ("f", cases[i][0]);
      outcome = import_path ("f");
      g_assert_cmpstr (outcome.pairs, ==, cases[i][1]);
    }
}

static void
test_picture_and_sound_can_be_two_sides (void)
{
  g_autoptr (MmImport) import = NULL;
  const MmDeck *deck;

  write_files ("f", "hen.png hen.wav owl.png owl.wav");
  import = open_import ("f");
  deck = mm_import_get_plan (import)->deck;
  g_assert_nonnull (mm_deck_get_side (deck, 0, 1)->picture);
  g_assert_nonnull (mm_deck_get_side (deck, 0, 0)->sound);

  mm_import_set_option (import, MM_IMPORT_SOUNDS, "apart");
  deck = mm_import_get_plan (import)->deck;
  g_assert_null (mm_deck_get_side (deck, 0, 0)->sound);
  g_assert_true (mm_side_is_sound (mm_deck_get_side (deck, 0, 1)));
}

static void
test_mp3_may_start_with_padding (void)
{
  char padded[1000] = { [400] = '\xff', '\xfb', '\x90' };
  g_auto (Outcome) outcome = { 0 };

  write_data ("f/hen.mp3", padded, sizeof padded);
  write_data ("f/owl.mp3", padded + 1, sizeof padded - 1);
  write_data ("f/zeros.mp3", padded, 400);
  outcome = import_path ("f");

  g_assert_cmpstr (outcome.pairs, ==, "hen|owl");
}

/* main() hides the decoders for AAC. */
static void
test_sound_without_a_decoder_is_pointed_out (void)
{
  static const char frame[] = "\xff\xf1\x50\x80\x01\xbf\xfc\x21\x10\x04\x60\x8c\x1c";
  g_autoptr (GString) silence = g_string_new (NULL);
  g_auto (Outcome) outcome = { 0 };

  for (guint i = 0; i < 50; i++)
    g_string_append_len (silence, frame, sizeof frame - 1);
  write_data ("f/hen.aac", silence->str, silence->len);
  write_sound ("f/owl.wav", 1);
  outcome = import_path ("f");

  g_assert_cmpstr (outcome.pairs, ==, "hen|owl");
  g_assert_true (
      g_str_has_prefix (outcome.notes, "The .aac sounds are kept, but are silent here."));
  g_assert_null (strchr (outcome.notes, '\n'));
}

static void
test_unseen_drop_in_the_sandbox_says_why (void)
{
  g_setenv ("FLATPAK_ID", "any", TRUE);
  assert_refused ("dropped", "choose Add and then “Folder…”");
  g_unsetenv ("FLATPAK_ID");
}

static void
test_bad_file_costs_only_its_pair (void)
{
  /* The start of a PNG of 20,000 × 20,000 pixels. */
  static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x4e\x20\0\0\x4e\x20\x08\2\0\0\0\x6c"
                             "\x12\xd1\x6e\0\1\0\0IDAT\x78\x9c";
  g_auto (Outcome) outcome = { 0 };

  write_picture ("f/a.png", 0xff0000ff);
  write_picture ("f/b.png", 0x00ff00ff);
  write_picture ("f/cut.png", 0x0000ffff);
  g_assert_no_errno (truncate ("f/cut.png", 60));
  write_picture ("f/half.jpg", 0x0000ffff);
  g_assert_no_errno (truncate ("f/half.jpg", 800));
  write_data ("f/huge.png", huge, sizeof huge - 1);
  write_data ("f/phone.HEIC", "\0\0\0\030ftypheic\0\0\0\0mif1heic", 24);
  write_text ("f/empty.jpg", "");
  write_text ("f/fake.mp3", "only words");
  outcome = import_path ("f");

  g_assert_cmpstr (outcome.pairs, ==, "a|b");
  assert_holds (outcome.notes, "damaged or incomplete. (“cut.png”, “half.jpg”)");
  assert_holds (outcome.notes, "20000 × 20000, and the limit is 100 megapixels");
  assert_holds (outcome.notes, "“phone.HEIC” is passed over. This system cannot read HEIC");
  assert_holds (outcome.notes, "“empty.jpg” is passed over. The file is empty.");
  assert_holds (outcome.notes, "“fake.mp3” is passed over. It is not a sound");
}

static void
test_copy_is_upright_small_and_bare (void)
{
  /* An EXIF segment that says to turn the picture clockwise. */
  static const char exif[] = "\xff\xd8\xff\xe1\0\x22"
                             "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2000, 1000);
  g_autoptr (GString) file = g_string_new_len (exif, sizeof exif - 1);
  g_autoptr (GdkPixbuf) copy = NULL;
  g_autoptr (GBytes) stored = NULL;
  g_autofree char *jpeg = NULL;
  g_auto (Outcome) outcome = { 0 };
  gsize size;

  gdk_pixbuf_fill (photo, 0x000000ff);
  fill_area (photo, 0, 0, 1000, 1000, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (photo, &jpeg, &size, "jpeg", NULL, NULL));
  g_string_append_len (file, jpeg + 2, (gssize) size - 2);
  write_data ("f/a.jpg", file->str, file->len);
  write_picture ("f/b.png", 0x00ff00ff);
  outcome = import_path ("f");
  copy = load_copy (outcome.deck, 0);
  stored = mm_files_read (mm_deck_get_side (outcome.deck, 0, 0)->picture, G_MAXINT, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (copy), ==, MM_PICTURE_SIZE / 2);
  g_assert_cmpint (gdk_pixbuf_get_height (copy), ==, MM_PICTURE_SIZE);
  g_assert_cmpuint (get_red (copy, 100, 100), >, 240);
  g_assert_cmpuint (get_red (copy, 100, 800), <, 15);
  for (gsize at = 0; at + 4 <= g_bytes_get_size (stored); at++)
    g_assert_cmpint (memcmp ((const char *) g_bytes_get_data (stored, NULL) + at, "Exif", 4), !=,
                     0);
}

static void
test_equal_pictures_clash (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_picture ("f/a.png", 0xff0000ff);
  write_picture ("f/b.png", 0xff0000ff);
  write_picture ("f/c.png", 0x00ff00ff);
  outcome = import_path ("f");

  g_assert_true (mm_deck_pairs_clash (outcome.deck, 0, 1));
  g_assert_false (mm_deck_pairs_clash (outcome.deck, 0, 2));
}

static void
test_folder_is_limited (void)
{
  for (guint i = 0; i <= MM_MAX_DECK_PAIRS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.wav", i < 11 ? "f/large" : "f", i);

      write_text (path, "");
      if (i < 11)
        g_assert_no_errno (truncate (path, MM_MAX_MEDIA_BYTES));
    }
  assert_refused ("f/large", "1 GB");

  for (guint i = 0; i < 11; i++)
    {
      g_autofree char *path = g_strdup_printf ("f/more%u.png", i);

      write_text (path, "");
    }
  assert_refused ("f", "20,000 pairs");
}

static gboolean
finish_cb (MmJob *job, gpointer import, GError **error)
{
  g_autoptr (MmDeck) deck = mm_import_finish (import, job, error);

  return deck != NULL;
}

static void
test_cancelled_import_leaves_nothing (void)
{
  g_autofree char *drafts =
      g_build_filename (g_get_user_cache_dir (), "memory-match", "drafts", NULL);
  g_autoptr (MmMedia) media = mm_media_new ();
  g_autoptr (MmImport) import = mm_import_new (media);

  write_picture ("a.png", 0xff0000ff);
  write_picture ("b.png", 0x00ff00ff);
  g_assert_true (mm_import_open (import, (const char *const[]){ "a.png", "b.png", NULL }, NULL));
  assert_job_finishes (finish_cb, import);
  g_assert_cmpuint (count_files (drafts), ==, 1);
  assert_job_can_be_cancelled (finish_cb, import);

  g_clear_pointer (&import, mm_import_free);
  g_clear_pointer (&media, mm_media_unref);
  g_assert_cmpuint (count_files (drafts), ==, 0);
  g_assert_cmpuint (count_files (g_get_user_data_dir ()), ==, 0);
}

static void
test_sheet_is_cut_crisply (void)
{
  g_autoptr (GdkPixbuf) sheet = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 280, 168);
  g_autoptr (GdkPixbuf) tile = NULL;
  g_auto (Outcome) outcome = { 0 };

  gdk_pixbuf_fill (sheet, 0);
  for (int i = 0; i < 59; i++)
    fill_area (sheet, i % 10 * 28, i / 10 * 28, 14, 28, (guint32) (i + 1) << 24 | 0xff);
  write_pixbuf ("sheet.png", sheet);
  outcome = import_sheet ("sheet.png", 10, 6);
  tile = load_copy (outcome.deck, 12);

  g_assert_cmpuint (mm_deck_get_n_pairs (outcome.deck), ==, 59);
  g_assert_true (g_str_has_prefix (outcome.pairs, "picture 1|picture 2|"));
  g_assert_cmpstr (outcome.notes, ==, "Tile 60 is passed over. There is nothing to see.");
  g_assert_cmpint (gdk_pixbuf_get_width (tile), ==, 28 * 18);
  g_assert_cmpuint (get_red (tile, 14 * 18 - 1, 0), ==, 13);
  g_assert_cmpuint (get_red (tile, 14 * 18, 0), ==, 0);
}

static void
assert_sheet_refused (const char *path, guint columns, guint rows, const char *cause)
{
  g_auto (Outcome) outcome = import_sheet (path, columns, rows);

  g_assert_null (outcome.deck);
  assert_holds (outcome.error->message, cause);
}

static void
test_bad_sheet_says_why (void)
{
  guint columns = 0;
  guint rows = 0;

  write_picture ("sheet.png", 0xff0000ff);
  write_text ("words.png", "not a picture");
  assert_sheet_refused ("missing.png", 2, 2, "No such file");
  assert_sheet_refused ("words.png", 2, 2, "not a kind of picture");
  assert_sheet_refused ("sheet.png", 1, 1, "two tiles");
  assert_sheet_refused ("sheet.png", 201, 1, "too small");
  assert_sheet_refused ("sheet.png", 150, 150, "20,000 pairs");

  g_assert_true (mm_sprite_sheet_parse_grid ("10 × 6", &columns, &rows, NULL));
  g_assert_cmpuint (columns, ==, 10);
  g_assert_cmpuint (rows, ==, 6);
  g_assert_false (mm_sprite_sheet_parse_grid ("10", &columns, &rows, NULL));
  g_assert_false (mm_sprite_sheet_parse_grid ("0x6", &columns, &rows, NULL));
}

static void
test_made_up_names_are_pointed_out (void)
{
  static const char *const lacking[] = {
    "IMG 2041",           "DSC01234", "PXL 20240131 101500123.MP",
    "picture 7",          "20240131", "Screenshot from 2024-01-31 10-15-00",
    "IMG-20240131-WA0003"
  };
  static const char *const real[] = { "Sam", "7", "Grandma 1962", "picture frame", "犬", "face" };

  for (gsize i = 0; i < G_N_ELEMENTS (lacking); i++)
    g_assert_true (mm_side_lacks_name (&(MmSide){ .name = (char *) lacking[i] }));
  for (gsize i = 0; i < G_N_ELEMENTS (real); i++)
    g_assert_false (mm_side_lacks_name (&(MmSide){ .name = (char *) real[i] }));
}

int
main (int argc, char **argv)
{
  g_setenv ("GST_PLUGIN_FEATURE_RANK", "avdec_aac:0,avdec_aac_fixed:0,faad:0,fdkaacdec:0", TRUE);
  fixtures_init (&argc, &argv);

  fixtures_add ("/folders/file-names-become-names", test_file_names_become_names);
  fixtures_add ("/folders/files-of-one-stem-are-one-pair", test_files_of_one_stem_are_one_pair);
  fixtures_add ("/folders/picture-and-sound-can-be-two-sides",
                test_picture_and_sound_can_be_two_sides);
  fixtures_add ("/folders/mp3-may-start-with-padding", test_mp3_may_start_with_padding);
  fixtures_add ("/folders/sound-without-a-decoder-is-pointed-out",
                test_sound_without_a_decoder_is_pointed_out);
  fixtures_add ("/folders/unseen-drop-in-the-sandbox-says-why",
                test_unseen_drop_in_the_sandbox_says_why);
  fixtures_add ("/folders/bad-file-costs-only-its-pair", test_bad_file_costs_only_its_pair);
  fixtures_add ("/folders/copy-is-upright-small-and-bare", test_copy_is_upright_small_and_bare);
  fixtures_add ("/folders/equal-pictures-clash", test_equal_pictures_clash);
  fixtures_add ("/folders/folder-is-limited", test_folder_is_limited);
  fixtures_add ("/folders/cancelled-import-leaves-nothing", test_cancelled_import_leaves_nothing);
  fixtures_add ("/folders/sheet-is-cut-crisply", test_sheet_is_cut_crisply);
  fixtures_add ("/folders/bad-sheet-says-why", test_bad_sheet_says_why);
  fixtures_add ("/folders/made-up-names-are-pointed-out", test_made_up_names_are_pointed_out);

  return fixtures_run ();
}
