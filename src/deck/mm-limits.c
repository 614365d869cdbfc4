/* SPDX-License-Identifier: MIT */

#include "deck/mm-limits.h"

#include <glib/gi18n.h>

gboolean
mm_limits_check_pairs (gsize n_pairs, GError **error)
{
  if (n_pairs <= MM_MAX_DECK_PAIRS)
    return TRUE;

  return mm_refuse (error,
                    _ ("A deck holds at most 20,000 pairs. Split this one into smaller decks."));
}

gboolean
mm_limits_check_text (const char *text, GError **error)
{
  if (text == NULL || g_utf8_strlen (text, -1) <= MM_MAX_SIDE_CHARS)
    return TRUE;

  return mm_refuse (error, _ ("A side holds at most 200 characters."));
}

gboolean
mm_limits_check_pixels (int width, int height, GError **error)
{
  if ((gint64) width * height <= (gint64) MM_MAX_MEGAPIXELS * 1000000)
    return TRUE;

  return mm_refuse (error, _ ("The picture measures %d × %d, and the limit is 100 megapixels."),
                    width, height);
}

gboolean
mm_limits_check_unpacked (gint64 size, GError **error)
{
  if (size <= MM_MAX_UNPACKED_BYTES)
    return TRUE;

  return mm_refuse (error, _ ("A deck takes at most 1 GB when unpacked, and this one is larger."));
}
