/* SPDX-License-Identifier: MIT */

#include <glib/gstdio.h>
#include <unistd.h>

#include "pixels.h"
#include "render/mm-card-art.h"
#include "render/mm-face-art.h"
#include "suites.h"

static const MmColor black = { 0, 0, 0 };
static const MmColor white = { 1, 1, 1 };

/* The width of the copy at hand, or 0. */
static int
look_up (MmPictureCache *cache, const char *path, int pixels, gboolean *coming)
{
  g_autoptr (Picture) picture = mm_picture_cache_lookup (cache, path, pixels, coming);

  return picture != NULL ? cairo_image_surface_get_width (picture) : 0;
}

static int
wait_for (MmPictureCache *cache, const char *path, int pixels)
{
  gboolean coming;
  int width;

  while (width = look_up (cache, path, pixels, &coming), coming)
    g_main_context_iteration (NULL, TRUE);

  return width;
}

static void
test_a_small_copy_serves_until_the_sharp_one_comes (void)
{
  g_autoptr (MmPictureCache) cache = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);
  g_autofree char *path = write_stripes ("a.png", 640, black, white);
  gboolean coming;

  g_assert_cmpint (look_up (cache, path, 80, &coming), ==, 0);
  g_assert_cmpint (wait_for (cache, path, 80), ==, 256);
  g_assert_cmpint (wait_for (cache, path, 250), ==, 256);
  g_assert_cmpuint (mm_picture_cache_get_n_decoded (cache), ==, 1);

  g_assert_cmpint (look_up (cache, path, 900, &coming), ==, 256);
  g_assert_cmpint (wait_for (cache, path, 900), ==, 640);
  g_assert_cmpint (wait_for (cache, path, 5000), ==, 640);
  g_assert_cmpuint (mm_picture_cache_get_n_decoded (cache), ==, 2);
}

static void
test_a_missing_file_is_tried_once (void)
{
  g_autoptr (MmPictureCache) cache = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);

  g_assert_cmpint (wait_for (cache, "no-such-picture.png", 80), ==, 0);
  g_assert_cmpint (wait_for (cache, "no-such-picture.png", 900), ==, 0);
  g_assert_cmpuint (mm_picture_cache_get_n_decoded (cache), ==, 1);
}

static void
test_a_lost_file_that_comes_back_is_shown (void)
{
  g_autoptr (MmPictureCache) cache = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);
  g_autofree char *path = write_stripes ("lost", 100, black, white);

  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (wait_for (cache, path, 80), ==, 0);
  g_free (write_stripes ("lost", 100, black, white));
  g_assert_cmpint (wait_for (cache, path, 80), ==, 100);
}

static void
test_the_bound_holds_and_the_latest_stay (void)
{
  gsize bound = (gsize) 3 * 100 * 100 * 4;
  g_autoptr (MmPictureCache) cache = mm_picture_cache_new (bound);
  g_autofree char *favourite = write_stripes ("favourite", 100, black, white);

  for (char name[] = "a"; *name <= 'h'; ++*name)
    {
      g_autofree char *path = write_stripes (name, 100, black, white);

      wait_for (cache, favourite, 100);
      g_assert_cmpint (wait_for (cache, path, 100), ==, 100);
      g_assert_cmpuint (mm_picture_cache_get_bytes (cache), <=, bound);
    }
  g_assert_cmpuint (mm_picture_cache_get_n_decoded (cache), ==, 9);
}

/* The card has room for 186 pixels, so at scale 2 every stripe has a pixel of the screen. */
static void
test_a_picture_is_sharp_at_scale_2 (void)
{
  g_autoptr (MmPictureCache) cache = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);
  g_autofree char *path = write_stripes ("a.png", 372, black, white);
  g_autoptr (Picture) picture = picture_new (400, 400, (MmColor){ 1, 0, 0 });
  g_autoptr (cairo_t) cr = NULL;
  MmBrush brush = { .pictures = cache };

  cairo_surface_set_device_scale (picture, 2, 2);
  cr = cairo_create (picture);
  do
    {
      brush.unfinished = FALSE;
      mm_draw_content (cr, &brush, (MmSize){ 200, 200 }, &(MmFace){ &(MmSide){ .picture = path } });
      g_main_context_iteration (NULL, brush.unfinished);
    }
  while (brush.unfinished);

  g_assert_cmpfloat (contrast (pixel_at (picture, 200, 200), pixel_at (picture, 201, 200)), >, 20);
}

static void
test_a_cards_shape_comes_from_the_header_alone (void)
{
  /* A JPEG of 250 by 200, whose frame follows 128 KB of metadata. */
  static const guchar frame[] = { 0xFF, 0xC0, 0, 17, 8, 0, 200, 0, 250 };
  static const guchar metadata[2 + 0xFFFF] = { 0xFF, 0xE1, 0xFF, 0xFF };
  g_autoptr (GByteArray) jpeg = g_byte_array_new ();
  g_autofree char *path = write_stripes ("a.jpg", 8, black, white);
  g_autoptr (MmDeck) deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);
  MmSide side = { .name = (char *) "photo", .picture = path };

  g_byte_array_append (jpeg, (const guchar *) "\xFF\xD8", 2);
  g_byte_array_append (jpeg, metadata, sizeof metadata);
  g_byte_array_append (jpeg, metadata, sizeof metadata);
  g_byte_array_append (jpeg, frame, sizeof frame);
  g_assert_true (g_file_set_contents (path, (char *) jpeg->data, jpeg->len, NULL));

  /* The rest is a hole, larger than any file that is read whole. */
  g_assert_cmpint (truncate (path, 1 << 30), ==, 0);
  mm_deck_add_pair (deck, &side, &side);

  g_assert_cmpfloat (mm_deck_get_proportions (deck).widest, ==, 1.25);
}

void
add_picture_tests (void)
{
  g_test_add_func ("/pictures/a-small-copy-serves-until-the-sharp-one-comes",
                   test_a_small_copy_serves_until_the_sharp_one_comes);
  g_test_add_func ("/pictures/a-missing-file-is-tried-once", test_a_missing_file_is_tried_once);
  g_test_add_func ("/pictures/a-lost-file-that-comes-back-is-shown",
                   test_a_lost_file_that_comes_back_is_shown);
  g_test_add_func ("/pictures/the-bound-holds-and-the-latest-stay",
                   test_the_bound_holds_and_the_latest_stay);
  g_test_add_func ("/pictures/a-picture-is-sharp-at-scale-2", test_a_picture_is_sharp_at_scale_2);
  g_test_add_func ("/pictures/a-cards-shape-comes-from-the-header-alone",
                   test_a_cards_shape_comes_from_the_header_alone);
}
