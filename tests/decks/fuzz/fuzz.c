/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include <glib/gstdio.h>

#include "deck/mm-limits.h"
#include "formats/mm-files.h"
#include "formats/mm-import.h"

void
fuzz_check (const MmDeck *deck, const GError *error)
{
  g_assert_true ((deck == NULL) == (error != NULL));
  if (deck == NULL)
    return;

  g_assert_cmpuint (mm_deck_get_n_pairs (deck), <=, MM_MAX_DECK_PAIRS);
  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (deck); i++)
    {
      const char *name = mm_deck_get_side (deck, i / 2, i % 2)->name;

      g_assert_true (g_utf8_validate (name, -1, NULL));
      g_assert_cmpint (g_utf8_strlen (name, -1), >, 0);
      g_assert_cmpint (g_utf8_strlen (name, -1), <=, MM_MAX_SIDE_CHARS);
      g_assert_null (strpbrk (name, "\t\r\n"));
    }
}

gboolean
fuzz_archive (GBytes *bytes)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmImport) import = mm_import_new (media, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = NULL;
  g_autofree char *path = NULL;

  if (g_bytes_get_size (bytes) < 2 || memcmp (g_bytes_get_data (bytes, NULL), "PK", 2) != 0)
    return FALSE;

  g_close (g_file_open_tmp ("fuzz-XXXXXX.zip", &path, NULL), NULL);
  g_assert_true (mm_files_write (path, bytes, NULL));
  deck = mm_import_read (import, (const char *const[]){ path, NULL }, &error);
  g_unlink (path);
  fuzz_check (deck, error);

  return TRUE;
}
