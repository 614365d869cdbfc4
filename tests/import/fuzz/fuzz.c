/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include <glib/gstdio.h>

#include "../../formats/parts.h"
#include "deck/mm-limits.h"
#include "import/mm-import.h"
#include "sound/mm-decoding.h"

#ifdef FUZZING
/* GStreamer is not what is fuzzed, and would take most of the time. */
gboolean
mm_decoding_check (GBytes *contents, GError **error)
{
  return TRUE;
}

static void
log_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_log_default_handler (domain, level, message, data);
  if (level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    abort ();
}

/* GLib's own fatal warnings raise a signal for which libFuzzer keeps no input. */
int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_default_handler (log_cb, NULL);

  return 0;
}
#endif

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

/* Tries the guess, and then one alternative for each option in turn. */
void
fuzz_import (const char *path, const char *text)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmImport) import = mm_import_new (media);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = NULL;

  if (path == NULL)
    mm_import_paste (import, text);
  if (path == NULL || mm_import_open (import, (const char *const[]){ path, NULL }, &error))
    deck = mm_import_finish (import, NULL, &error);
  fuzz_check (deck, error);

  for (guint option = MM_N_IMPORT_OPTIONS; deck != NULL && option-- > 0;)
    {
      const MmGuess *guess = &mm_import_get_plan (import)->guesses[option];

      if (guess->title != NULL)
        {
          mm_import_set_option (
              import, option,
              g_array_index (guess->alternatives, MmAlternative,
                             mm_deck_get_n_pairs (deck) % guess->alternatives->len)
                  .value);
          fuzz_check (mm_import_get_plan (import)->deck, mm_import_get_plan (import)->error);
        }
    }
}

static char *
make_temporary (void)
{
  char *path = NULL;

  g_close (g_file_open_tmp ("fuzz-XXXXXX.zip", &path, NULL), NULL);

  return path;
}

gboolean
fuzz_archive (GBytes *bytes)
{
  g_autofree char *path = NULL;

  if (g_bytes_get_size (bytes) < 2 || memcmp (g_bytes_get_data (bytes, NULL), "PK", 2) != 0)
    return FALSE;

  path = make_temporary ();
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  fuzz_import (path, NULL);
  g_unlink (path);

  return TRUE;
}

void
fuzz_parts (const uint8_t *data, size_t size)
{
  g_autofree char *path = make_temporary ();

  write_parts (path, (const char *) data, size);
  fuzz_import (path, NULL);
  g_unlink (path);
}
