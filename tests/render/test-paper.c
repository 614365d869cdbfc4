/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "formats/mm-pixbuf.h"
#include "pixels.h"
#include "render/mm-paper.h"
#include "suites.h"

static const MmColor white = { 1, 1, 1 };

static char *
save (const MmPaper *paper)
{
  char *path = g_build_filename (g_getenv ("MM_TEST_FOLDER"), "cards.pdf", NULL);
  g_autoptr (GError) error = NULL;

  mm_paper_save_pdf (paper, path, NULL, &error);
  g_assert_no_error (error);

  return path;
}

static MmRect
in_pixels (cairo_rectangle_t box, double inset)
{
  return (MmRect){ (int) round ((box.x + inset) * PDF_PIXELS_PER_MM),
                   (int) round ((box.y + inset) * PDF_PIXELS_PER_MM),
                   (int) round ((box.width - 2 * inset) * PDF_PIXELS_PER_MM),
                   (int) round ((box.height - 2 * inset) * PDF_PIXELS_PER_MM) };
}

static MmRect
ink_within (Picture *page, MmRect rect)
{
  g_autoptr (Picture) part = picture_crop (page, rect);

  return ink_bounds (part, white);
}

/* The sheet is held up to the light: each back lies behind a front, and nowhere else. */
static void
assert_backs_line_up (const MmPaper *paper, Picture *front, Picture *reverse, guint first)
{
  guint card = first;

  do
    {
      cairo_rectangle_t cell = mm_paper_get_cell (paper, card, FALSE);
      cairo_rectangle_t behind = { paper->sheet.width - cell.x - cell.width, cell.y, cell.width,
                                   cell.height };
      MmRect face = ink_within (front, in_pixels (cell, 0.8));
      MmRect back = ink_within (reverse, in_pixels (behind, 0.8));
      gboolean printed = card < 2 * mm_deck_get_n_pairs (paper->deck);

      g_assert_cmpfloat_with_epsilon (face.height,
                                      printed * (paper->card_size - 4) * PDF_PIXELS_PER_MM, 2.5);
      g_assert_cmpint (ABS (face.x - back.x), <=, 2);
      g_assert_cmpint (ABS (face.y - back.y), <=, 2);
      g_assert_cmpint (ABS (face.width - back.width), <=, 2);
      g_assert_cmpint (ABS (face.height - back.height), <=, 2);
    }
  while (mm_paper_get_cell (paper, ++card, FALSE).x != mm_paper_get_cell (paper, first, FALSE).x ||
         mm_paper_get_cell (paper, card, FALSE).y != mm_paper_get_cell (paper, first, FALSE).y);
}

static void
test_backs_line_up_in_every_size_on_both_papers (void)
{
  /* Each size, square and wide, on A4 and on Letter. */
  static const guint per_sheet[] = { 12, 12, 24, 8, 8, 18, 12, 12, 24, 8, 8, 18 };

  for (guint i = 0; i < G_N_ELEMENTS (per_sheet); i++)
    {
      g_autoptr (MmDeck) whole = mm_builtin_decks_open (i / 3 % 2 == 1 ? "sums" : "symbols");
      g_autoptr (MmDeck) deck = mm_deck_new_like (whole);
      MmPaper paper = { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE),
                        i >= 6 ? MM_PAPER_LETTER : MM_PAPER_A4, mm_paper_card_sizes[i % 3].amount,
                        TRUE };
      g_autofree char *path = NULL;
      g_autoptr (Picture) front = NULL;
      g_autoptr (Picture) reverse = NULL;
      MmRect ink;

      /* The second sheet has ten cards, or two, so its last row is not full. */
      for (guint pair = 0; pair < per_sheet[i] / 2 + (per_sheet[i] > 8 ? 5 : 1); pair++)
        mm_deck_copy_pair (deck, whole, pair);
      path = save (&paper);
      front = render_pdf (path, 2);
      reverse = render_pdf (path, 3);

      g_assert_cmpuint (mm_paper_count_pages (&paper), ==, 4);
      g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_height (front),
                                      paper.sheet.height * PDF_PIXELS_PER_MM, 1.5);
      assert_backs_line_up (&paper, front, reverse, per_sheet[i]);

      /* The cutting marks reach into the margin, but not to where a printer cannot. */
      ink = ink_bounds (front, white);
      g_assert_cmpint (MIN (ink.x, ink.y), >=, 5 * PDF_PIXELS_PER_MM);
      g_assert_cmpfloat (ink.x, <,
                         (mm_paper_get_cell (&paper, 0, FALSE).x - 3) * PDF_PIXELS_PER_MM);
    }
}

static void
test_every_kind_of_card_is_printed (void)
{
  g_autoptr (MmDeck) deck = mm_deck_new ("mixed", "Mixed", MM_LETTERING_EMOJI);
  g_autofree char *photo = write_stripes ("a.png", 64, (MmColor){ 1, 0, 0 }, (MmColor){ 1, 0, 0 });
  MmPaper paper = { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE), MM_PAPER_A4, 63, FALSE };
  g_autofree char *path = NULL;
  g_autoptr (Picture) page = NULL;
  Picture *cards[4];

  mm_deck_add_pair (deck, &(MmSide){ .name = (char *) "red", .picture = photo },
                    &(MmSide){ .name = (char *) "frog", .text = (char *) "🐸" });
  mm_deck_add_pair (deck, &(MmSide){ .name = (char *) "bell", .notes = (char *) "C4" }, NULL);
  path = save (&paper);
  page = render_pdf (path, 0);
  for (guint i = 0; i < 4; i++)
    cards[i] = picture_crop (page, in_pixels (mm_paper_get_cell (&paper, i, FALSE), 12));

  g_assert_null (render_pdf (path, 1));
  g_assert_cmpfloat (share_of (cards[0], (MmColor){ 1, 0, 0 }), ==, 1);
  g_assert_cmpfloat (share_of (cards[1], paper.colors.second_face), <, 0.5);
  g_assert_cmpfloat (pixel_at (cards[1], 58, 50).green, >, 2 * pixel_at (cards[1], 58, 50).blue);
  /* A word is wider than it is high, which the sign of a sound is not. */
  g_assert_cmpint (ink_bounds (cards[2], white).width, >,
                   3 * ink_bounds (cards[2], white).height / 2);
  for (guint i = 0; i < 4; i++)
    cairo_surface_destroy (cards[i]);
}

static void
test_a_failure_to_save_is_told (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("melodies");
  g_autofree char *file = write_stripes ("file", 1, white, white);
  g_autofree char *path = g_build_filename (file, "cards.pdf", NULL);
  MmPaper paper = { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE), MM_PAPER_A4, 42, FALSE };
  g_autoptr (GError) error = NULL;

  g_assert_false (mm_paper_save_pdf (&paper, path, NULL, &error));
  g_assert_nonnull (error);
}

/* Of noise, which no other way of storing it could make small. Gives the size of their files. */
static gsize
add_photos (MmDeck *deck, guint n_photos)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 400, 300);
  gsize total = 0;

  for (guint i = 0; i < n_photos; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.jpg", g_getenv ("MM_TEST_FOLDER"), i);
      g_autoptr (GBytes) jpeg = NULL;

      for (gsize at = 0; at < gdk_pixbuf_get_byte_length (photo); at++)
        gdk_pixbuf_get_pixels (photo)[at] = (at % 3 == 1 ? 190 : 0) + g_rand_int (rand) % 64;
      jpeg = mm_pixbuf_encode (photo, TRUE, NULL);
      g_assert_true (mm_files_write (path, jpeg, NULL));
      mm_deck_add_pair (deck, &(MmSide){ .name = path, .picture = path }, NULL);
      total += g_bytes_get_size (jpeg);
    }

  return total;
}

static guint
count_copies (GBytes *whole, GBytes *part)
{
  gsize length = g_bytes_get_size (part);
  const char *data = g_bytes_get_data (whole, NULL);
  guint n_copies = 0;

  for (gsize at = 0; at + length <= g_bytes_get_size (whole); at++)
    n_copies +=
        data[at] == '\xFF' && memcmp (data + at, g_bytes_get_data (part, NULL), length) == 0;

  return n_copies;
}

/* Nine cards go on a sheet here, so some pairs are on two sheets. */
static void
test_a_jpeg_is_in_the_pdf_once_and_as_it_is (void)
{
  g_autoptr (MmDeck) deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);
  gsize total = add_photos (deck, 24);
  MmPaper paper = {
    deck, mm_palette_resolve (mm_palette_find ("ocean"), FALSE, FALSE), { 210, 210 }, 60, TRUE
  };
  g_autofree char *path = save (&paper);
  g_autoptr (GBytes) pdf = mm_files_read (path, G_MAXINT, NULL);
  g_autoptr (Picture) page = render_pdf (path, 2);
  MmRect card = in_pixels (mm_paper_get_cell (&paper, 9, FALSE), 30);

  g_assert_cmpuint (g_bytes_get_size (pdf), <, total * 5 / 4);
  for (guint pair = 0; pair < 24; pair += 4)
    {
      g_autoptr (GBytes) jpeg =
          mm_files_read (mm_deck_get_side (deck, pair, 0)->picture, G_MAXINT, NULL);

      g_assert_cmpuint (count_copies (pdf, jpeg), ==, 1);
    }
  g_assert_cmpfloat (pixel_at (page, card.x, card.y).green, >,
                     3 * pixel_at (page, card.x, card.y).red);
}

/* The share of full black that the first back takes. */
static double
measure_ink (const MmPaper *paper)
{
  g_autofree char *path = save (paper);
  g_autoptr (Picture) page = render_pdf (path, 1);
  MmRect card = in_pixels (mm_paper_get_cell (paper, 0, TRUE), 0);
  double ink = 0;

  for (int y = card.y; y < card.y + card.height; y++)
    for (int x = card.x; x < card.x + card.width; x++)
      ink +=
          3 - pixel_at (page, x, y).red - pixel_at (page, x, y).green - pixel_at (page, x, y).blue;

  return ink / 3 / card.width / card.height;
}

static void
test_backs_are_light_on_ink (void)
{
  g_autoptr (MmDeck) whole = mm_builtin_decks_open ("symbols");
  g_autoptr (MmDeck) deck = mm_deck_new_like (whole);

  mm_deck_copy_pair (deck, whole, 0);
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    {
      MmPaper paper = { deck, mm_palette_resolve (palette, FALSE, FALSE), MM_PAPER_A4, 60, TRUE };
      double light = measure_ink (&paper);

      paper.full_backs = TRUE;
      g_test_message ("%s: %.3f of %.3f", palette->nick, light, measure_ink (&paper));
      g_assert_cmpfloat (light, >, 0.02);
      g_assert_cmpfloat (light, <, MIN (0.15, measure_ink (&paper) / 3));
    }
}

typedef struct
{
  MmPaper paper;
  char *path;
  gboolean cancels;
  GError *error;
} Saving;

static gboolean
save_in_job (MmJob *job, gpointer data, GError **error)
{
  Saving *saving = data;

  if (saving->cancels)
    mm_job_cancel (job);
  mm_paper_save_pdf (&saving->paper, saving->path, job, &saving->error);

  return TRUE;
}

static void
test_cancel_leaves_the_old_file_and_nothing_else (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("symbols");
  g_autofree char *folder = g_build_filename (g_getenv ("MM_TEST_FOLDER"), "cancelled", NULL);
  g_autofree char *path = g_build_filename (folder, "cards.pdf", NULL);
  g_autoptr (GBytes) old = g_bytes_new_static ("old", 3);

  mm_files_write (path, old, NULL);
  for (int cancels = TRUE; cancels >= FALSE; cancels--)
    {
      Saving saving = { { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE), MM_PAPER_A4, 60 },
                        path,
                        cancels };
      g_autoptr (MmJob) job = mm_job_start (save_in_job, &saving, NULL);
      g_autoptr (GBytes) now = NULL;
      g_auto (GStrv) names = NULL;

      while (!mm_job_is_done (job))
        g_main_context_iteration (NULL, TRUE);
      now = mm_files_read (path, G_MAXINT, NULL);
      names = mm_files_list (folder, NULL);

      g_assert_cmpint (g_error_matches (saving.error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==,
                       cancels);
      g_assert_cmpint (g_bytes_equal (now, old), ==, cancels);
      g_assert_cmpfloat (mm_job_get_progress (job), ==, !cancels);
      g_assert_cmpuint (g_strv_length (names), ==, 1);
      g_clear_error (&saving.error);
    }
}

void
add_paper_tests (void)
{
  g_test_add_func ("/paper/backs-line-up-in-every-size-on-both-papers",
                   test_backs_line_up_in_every_size_on_both_papers);
  g_test_add_func ("/paper/every-kind-of-card-is-printed", test_every_kind_of_card_is_printed);
  g_test_add_func ("/paper/a-failure-to-save-is-told", test_a_failure_to_save_is_told);
  g_test_add_func ("/paper/a-jpeg-is-in-the-pdf-once-and-as-it-is",
                   test_a_jpeg_is_in_the_pdf_once_and_as_it_is);
  g_test_add_func ("/paper/backs-are-light-on-ink", test_backs_are_light_on_ink);
  g_test_add_func ("/paper/cancel-leaves-the-old-file-and-nothing-else",
                   test_cancel_leaves_the_old_file_and_nothing_else);
}
