/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include "formats/mm-pixbuf.h"

static void
assert_too_large (const char *header, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (header, length);
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_pixbuf_decode (bytes, 0, &error));
  assert_holds (error->message, "16000 × 8000, and the limit");
}

/* No loader could decode these, so the size comes from the header. */
static void
test_limit_comes_before_decoding (void)
{
#define TOO_LARGE(header) assert_too_large (header, sizeof (header) - 1)
  TOO_LARGE ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x80\0\0\x1f\x40");
  TOO_LARGE ("\xff\xd8\xff\xe1\0\4\xff\xc0\xff\xc2\0\x11\x08\x1f\x40\x3e\x80");
  TOO_LARGE ("GIF89a\x80\x3e\x40\x1f");
  TOO_LARGE ("BM............\x28\0\0\0\x80\x3e\0\0\xc0\xe0\xff\xff");
  TOO_LARGE ("RIFF....WEBPVP8X........\x7f\x3e\0\x3f\x1f\0");
  TOO_LARGE ("RIFF....WEBPVP8L..../\x7f\xfe\xcf\x07");
  TOO_LARGE ("RIFF....WEBPVP8 ..........\x80\x3e\x40\x1f");
  TOO_LARGE ("II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\x80\x3e\0\0\1\1\4\0\1\0\0\0\x40\x1f\0\0");
  TOO_LARGE ("....ftypavif\0\0\0\x14ispe\0\0\0\0\0\0\x3e\x80\0\0\x1f\x40");
#undef TOO_LARGE
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/pictures/limit-comes-before-decoding", test_limit_comes_before_decoding);

  return fixtures_run ();
}
