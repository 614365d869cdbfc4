/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>
#include <locale.h>

#include "base/mm-files.h"
#include "parts.h"

static char *home;

void
fixtures_init (int *argc, char ***argv)
{
  g_autofree char *data = NULL;
  g_autofree char *cache = NULL;

  home = g_dir_make_tmp ("memory-match-XXXXXX", NULL);
  data = g_build_filename (home, "data", NULL);
  cache = g_build_filename (home, "cache", NULL);
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);

  g_test_init (argc, argv, NULL);
  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
}

static void
run_in_empty_home (gconstpointer test)
{
  g_autofree char *work = g_build_filename (home, "work", NULL);

  mm_files_remove (home);
  g_assert_no_errno (g_mkdir_with_parents (work, 0700));
  g_assert_no_errno (g_chdir (work));
  ((GTestFunc) test) ();
}

void
fixtures_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_empty_home);
}

int
fixtures_run (void)
{
  int status = g_test_run ();

  mm_files_remove (home);

  return status;
}

const char *
get_sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "formats", "samples", name, NULL);
}

void
write_data (const char *path, gconstpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  g_assert_true (mm_files_write (path, bytes, NULL));
}

void
write_text (const char *path, const char *text)
{
  write_data (path, text, strlen (text));
}

void
write_sound (const char *path, guint8 level)
{
  /* Four samples of 8-bit mono at 8 kHz. */
  char wave[] =
      "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\4\0\0\0....";

  memset (wave + 44, level, 4);
  write_data (path, wave, 48);
}

void
write_pixbuf (const char *path, GdkPixbuf *pixbuf)
{
  g_autofree char *extension = mm_files_get_extension (path);
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (
      pixbuf, &data, &size, g_str_equal (extension, "png") ? "png" : "jpeg", NULL, NULL));
  write_data (path, data, size);
}

void
write_picture (const char *path, guint32 rgba)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 150);

  gdk_pixbuf_fill (pixbuf, rgba);
  write_pixbuf (path, pixbuf);
}

void
write_zip (const char *path, const char *const *entries)
{
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  g_assert_cmpint (archive_write_open_filename (archive, path), ==, ARCHIVE_OK);
  for (guint i = 0; entries[i] != NULL; i += 2)
    {
      g_autoptr (GBytes) bytes = mm_files_read (entries[i + 1], G_MAXINT, NULL);
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, entries[i]);
      archive_entry_set_mode (entry, AE_IFREG | 0644);
      archive_entry_set_size (entry, (gint64) g_bytes_get_size (bytes));
      archive_write_header (archive, entry);
      archive_write_data (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      archive_entry_free (entry);
    }
  g_assert_cmpint (archive_write_free (archive), ==, ARCHIVE_OK);
}

char *
describe (const MmDeck *deck)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    {
      const MmSide *first = mm_deck_get_side (deck, i, 0);
      const MmSide *second = mm_deck_get_side (deck, i, 1);

      g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", first->name);
      if (!mm_side_equal (first, second))
        g_string_append_printf (text, "=%s", second->name);
    }

  return g_string_free (text, FALSE);
}

guint
count_files (const char *folder)
{
  g_auto (GStrv) names = mm_files_list (folder, NULL);

  return names != NULL ? g_strv_length (names) : 0;
}

Outcome
import_sheet (const char *path, guint columns, guint rows)
{
  Outcome outcome = { .media = mm_media_new () };
  g_autoptr (MmImport) import = mm_import_new (outcome.media);
  g_autoptr (GPtrArray) notes = NULL;

  if (columns > 0)
    outcome.deck = mm_import_cut_sprite_sheet (import, path, columns, rows, NULL, &outcome.error);
  else if (mm_import_open (import, (const char *const[]){ path, NULL }, &outcome.error))
    outcome.deck = mm_import_finish (import, NULL, &outcome.error);

  notes = mm_import_list_notes (import);
  g_ptr_array_add (notes, NULL);
  outcome.notes = g_strjoinv ("\n", (char **) notes->pdata);
  outcome.pairs = outcome.deck != NULL ? describe (outcome.deck) : NULL;

  return outcome;
}

Outcome
import_path (const char *path)
{
  return import_sheet (path, 0, 0);
}

void
outcome_clear (Outcome *outcome)
{
  g_clear_pointer (&outcome->deck, mm_deck_unref);
  g_clear_pointer (&outcome->media, mm_media_unref);
  g_clear_pointer (&outcome->pairs, g_free);
  g_clear_pointer (&outcome->notes, g_free);
  g_clear_error (&outcome->error);
}

MmImport *
open_import (const char *path)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  MmImport *import = mm_import_new (media);

  g_assert_true (mm_import_open (import, (const char *const[]){ path, NULL }, NULL));

  return import;
}

void
assert_planned (MmImport *import, const char *expected)
{
  const MmPlan *plan = mm_import_get_plan (import);
  g_autofree char *pairs =
      plan->deck != NULL ? describe (plan->deck) : g_strdup (plan->error->message);

  g_assert_cmpstr (pairs, ==, expected);
}

void
assert_with_option (const char *path,
                    MmImportOption option,
                    const char *value,
                    const char *expected)
{
  g_autoptr (MmImport) import = open_import (path);

  mm_import_set_option (import, option, value);
  assert_planned (import, expected);
}

void
assert_holds (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” does not hold “%s”", text, part);
}

void
assert_refused (const char *path, const char *cause)
{
  g_auto (Outcome) outcome = import_path (path);

  g_assert_cmpstr (outcome.pairs, ==, NULL);
  assert_holds (outcome.error->message, cause);
}

static void
keep_error_cb (MmJob *job, const GError *error, GError **kept)
{
  *kept = error != NULL ? g_error_copy (error) : NULL;
}

/* Returns the progress at the end. */
static double
run_job (MmJobFunc work, gpointer data, GError **error)
{
  g_autoptr (MmJob) job = mm_job_start (work, data, NULL);

  g_signal_connect (job, "done", G_CALLBACK (keep_error_cb), error);
  while (!mm_job_is_done (job))
    g_main_context_iteration (NULL, TRUE);
  return mm_job_get_progress (job);
}

void
assert_job_finishes (MmJobFunc work, gpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (run_job (work, data, &error), ==, 1);
  g_assert_no_error (error);
}

typedef struct
{
  MmJobFunc work;
  gpointer data;
} Work;

static gboolean
cancel_first_cb (MmJob *job, gpointer data, GError **error)
{
  const Work *work = data;

  mm_job_cancel (job);
  return work->work (job, work->data, error);
}

void
assert_job_can_be_cancelled (MmJobFunc work, gpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (run_job (cancel_first_cb, &(Work){ work, data }, &error), <, 1);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

void
write_package (const char *path, const char *parts)
{
  write_parts (path, parts, strlen (parts));
}

void
assert_reads (const char *text, const char *pairs)
{
  g_auto (Outcome) outcome = { 0 };

  write_text ("list.CSV", text);
  outcome = import_path ("list.CSV");
  g_assert_no_error (outcome.error);
  g_assert_cmpstr (outcome.pairs, ==, pairs);
}
