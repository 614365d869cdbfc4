/* SPDX-License-Identifier: MIT */

#include "shelf.h"

static guint n_jobs;
static char failures[1000];

static void
done_cb (MmJob *job, const GError *error, const char *failed)
{
  gsize length = strlen (failures);

  if (error != NULL && failed != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_snprintf (failures + length, sizeof failures - length, "%s %s", failed, error->message);
  n_jobs--;
}

static void
writing_cb (MmLibrary *library, MmJob *job, const char *title, const char *failed)
{
  n_jobs++;
  g_signal_connect (job, "done", G_CALLBACK (done_cb), (gpointer) g_intern_string (failed));
}

const char *
settle (void)
{
  *failures = '\0';
  while (n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);

  return failures;
}

MmLibrary *
open_library (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), MM_LIBRARY_FOLDER, NULL);
  MmLibrary *library = mm_library_new (folder);

  g_signal_connect (library, "writing", G_CALLBACK (writing_cb), NULL);

  return library;
}

static void
stopped_cb (MmDeckImport *import, MmImportStop why, MmImportStop *stop)
{
  *stop = why;
  if (why == MM_IMPORT_HAS_PLAN && mm_deck_import_get_plan (import)->deck != NULL)
    mm_deck_import_accept (import);
}

MmDeckImport *
import_file (MmLibrary *library, MmDeckEdit *edit, const char *path, MmImportStop *stop)
{
  MmDeckImport *import = mm_deck_import_new (library, edit);

  g_signal_connect (import, "stopped", G_CALLBACK (stopped_cb), stop);
  mm_deck_import_open_files (import, (const char *const[]){ path, NULL });
  g_assert_cmpstr (settle (), ==, "");

  return import;
}

MmDeckItem *
keep_file (MmLibrary *library, const char *path)
{
  MmImportStop stop = MM_IMPORT_FAILED;
  g_autoptr (MmDeckImport) import = import_file (library, NULL, path, &stop);

  g_assert_cmpint (stop, ==, MM_IMPORT_ADDED);

  return g_object_ref (
      mm_library_lookup (library, MM_SHELF_OWN, mm_deck_import_get_result (import)->deck_id));
}

const char *
get_stored_sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "samples", name, NULL);
}

MmDeckItem *
keep_farm (MmLibrary *library)
{
  return keep_file (library, get_stored_sample ("deck-1.mmdeck"));
}

void
assert_shelf (MmLibrary *library, MmShelf shelf, const char *titles)
{
  GListModel *items = mm_library_get_shelf (library, shelf);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (items, i);

      g_string_append_printf (found, "%s%s", i > 0 ? "|" : "", mm_deck_item_get_title (item));
    }

  g_assert_cmpstr (found->str, ==, titles);
}

void
assert_stored (const char *id, const char *pairs)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeck) deck = NULL;
  g_autofree char *found = NULL;

  g_assert_cmpstr (settle (), ==, "");
  deck = mm_library_read (library, id, NULL);
  found = describe (deck);
  g_assert_cmpstr (found, ==, pairs);
}
