/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include "formats/mm-picture-header.h"

/* The headers alone. Decoding is the system's work. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  int width;
  int height;

  if (mm_picture_header_get_size (bytes, &width, &height))
    g_assert_true (width > 0 && height > 0);
  mm_picture_header_is_cut_short (bytes);

  return 0;
}
