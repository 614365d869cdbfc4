/* SPDX-License-Identifier: MIT */

#include "import/mm-source.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-apkg.h"
#include "formats/mm-deck-file.h"
#include "formats/mm-export.h"
#include "formats/mm-h5p.h"
#include "formats/mm-ods.h"
#include "formats/mm-unsupported.h"
#include "formats/mm-xlsx.h"
#include "formats/mm-zip.h"
#include "import/mm-choose-table.h"
#include "import/mm-folder.h"
#include "import/mm-list-plan.h"
#include "import/mm-media.h"
#include "import/mm-numbered-names.h"

#define START_LENGTH 256

MmSource *
mm_source_new (void)
{
  MmSource *self = g_new0 (MmSource, 1);

  self->notes = mm_notes_new ();

  return self;
}

void
mm_source_free (MmSource *self)
{
  g_free (self->title);
  mm_notes_free (self->notes);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->book, g_ptr_array_unref);
  g_clear_pointer (&self->files, g_array_unref);
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_free (self->archive);
  g_clear_pointer (&self->media_names, g_hash_table_unref);
  g_free (self);
}

static GHashTable *
list_entries (const char *path, GError **error)
{
  g_autoptr (GHashTable) entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (MmZip) zip = mm_zip_open (path, &cause);
  const char *name;

  while (zip != NULL && (name = mm_zip_next (zip, &cause)) != NULL)
    g_hash_table_add (entries, g_strdup (name));

  if (cause == NULL)
    return g_steal_pointer (&entries);

  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

static gboolean
is_ods (const char *path)
{
  g_autoptr (GBytes) type = mm_zip_load (path, "mimetype", START_LENGTH, NULL);

  return type != NULL &&
         g_strstr_len (g_bytes_get_data (type, NULL), (gssize) g_bytes_get_size (type),
                       "opendocument.spreadsheet") != NULL;
}

/* CONTENT may be NULL. */
static gboolean
open_h5p (MmSource *self, GBytes *manifest, GBytes *content, const char *folder, GError **error)
{
  self->deck = mm_h5p_parse (manifest, content, folder, self->title, self->notes, error);
  if (self->deck != NULL)
    self->deck = mm_numbered_names_give (self->deck, self->notes);

  return self->deck != NULL;
}

static gboolean
open_h5p_archive (MmSource *self, GHashTable *entries, GError **error)
{
  g_autoptr (GBytes) manifest =
      mm_zip_load (self->archive, MM_H5P_MANIFEST, MM_MAX_TEXT_BYTES, error);
  g_autoptr (GBytes) content = NULL;

  if (manifest == NULL ||
      (g_hash_table_contains (entries, MM_H5P_CONTENT) &&
       (content = mm_zip_load (self->archive, MM_H5P_CONTENT, MM_MAX_TEXT_BYTES, error)) == NULL))
    return FALSE;

  return open_h5p (self, manifest, content, NULL, error);
}

static gboolean
open_h5p_folder (MmSource *self, const char *folder, GError **error)
{
  g_autofree char *manifest_path = g_build_filename (folder, MM_H5P_MANIFEST, NULL);
  g_autofree char *content_path = g_build_filename (folder, MM_H5P_CONTENT, NULL);
  g_autoptr (GBytes) manifest = mm_files_read (manifest_path, MM_MAX_TEXT_BYTES, error);
  g_autoptr (GBytes) content = NULL;

  if (manifest == NULL ||
      (g_file_test (content_path, G_FILE_TEST_EXISTS) &&
       (content = mm_files_read (content_path, MM_MAX_TEXT_BYTES, error)) == NULL))
    return FALSE;

  return open_h5p (self, manifest, content, folder, error);
}

static gboolean
open_workbook (MmSource *self, GHashTable *entries, GError **error)
{
  GHashTableIter iter;
  gpointer name;

  for (g_hash_table_iter_init (&iter, entries); g_hash_table_iter_next (&iter, &name, NULL);)
    if (g_str_has_prefix (name, "xl/media/") || g_str_has_prefix (name, "Pictures/"))
      mm_notes_add (self->notes, _ ("Pictures in a workbook are not read."));

  return self->read_workbook (self->archive, MM_READ_VISIBLE, self->book, error);
}

/* Takes BYTES, which are NULL if they could not be read. */
static gboolean
open_deck (MmSource *self, GBytes *bytes, const char *folder, GError **error)
{
  g_autoptr (GBytes) cards = bytes;

  self->deck = cards != NULL ? mm_deck_file_parse (cards, "", folder, error) : NULL;

  return self->deck != NULL;
}

/* The format of an archive is told by its entries, whatever the file is called. */
static gboolean
open_archive (MmSource *self, const char *path, const char *extension, GError **error)
{
  g_autoptr (GHashTable) entries = list_entries (path, error);
  const char *collection = entries != NULL ? mm_apkg_find_collection (entries) : NULL;

  self->archive = g_strdup (path);
  if (entries == NULL)
    return FALSE;
  if (g_hash_table_contains (entries, MM_DECK_FILE_NAME))
    return open_deck (self, mm_zip_load (path, MM_DECK_FILE_NAME, MM_MAX_TEXT_BYTES, error), "",
                      error);
  if (g_hash_table_contains (entries, MM_H5P_MANIFEST))
    return open_h5p_archive (self, entries, error);

  self->book = mm_book_new ();
  if (g_hash_table_contains (entries, MM_XLSX_WORKBOOK))
    self->read_workbook = mm_xlsx_read;
  else if (g_hash_table_contains (entries, MM_ODS_CONTENT) && is_ods (path))
    self->read_workbook = mm_ods_read;
  if (self->read_workbook != NULL)
    return open_workbook (self, entries, error);
  if (collection != NULL)
    {
      self->media_packed = mm_apkg_is_packed (collection);
      self->media_names = mm_apkg_read (path, entries, self->book, self->notes, error);
      return self->media_names != NULL;
    }

  return mm_unsupported_check_file ("", extension, error) &&
         mm_unsupported_check_archive (entries, error) &&
         mm_refuse (error, _ ("The archive is not a deck, a workbook, an Anki package or an H5P "
                              "game. If it holds pictures or a list, unpack it and import those."));
}

static gboolean
open_document (MmSource *self, const char *path, GError **error)
{
  static const char *const lists[] = { "csv",      "tsv", "tab",  "txt", "text", "md",
                                       "markdown", "psv", "list", "",    NULL };
  static const char *const archives[] = {
    MM_DECK_EXTENSION, "apkg", "colpkg", "h5p", "ods", "xlsm", "xlsx", "zip", NULL
  };
  g_autofree char *extension = mm_files_get_extension (path);
  char start[START_LENGTH + 1] = "";
  gsize length = 0;
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rbe") : NULL;

  if (file != NULL)
    {
      length = fread (start, 1, START_LENGTH, file);
      (void) fclose (file);
    }

  if (g_str_has_prefix (start, "PK\3\4") || g_str_has_prefix (start, "PK\5\6"))
    return open_archive (self, path, extension, error);
  if (!mm_unsupported_check_file (start, extension, error))
    return FALSE;
  if (g_strv_contains (archives, extension) && file != NULL && length == 0)
    return mm_refuse (error, _ ("The file is empty."));
  if (g_strv_contains (archives, extension) && file != NULL)
    return open_archive (self, path, extension, error);
  if (!g_strv_contains (lists, extension) && file != NULL)
    return mm_refuse (
        error,
        _ ("The game does not read this kind of file. It takes pictures, sounds, lists saved as "
           "CSV, text, .xlsx or .ods, Anki packages, H5P Memory Games and exported decks."));

  self->markdown = g_str_equal (extension, "md") || g_str_equal (extension, "markdown");
  self->text = mm_files_read (path, MM_MAX_TEXT_BYTES, error);

  return self->text != NULL;
}

/* Version 1.16 of the portal cannot hand a dropped folder to a Flatpak. The game then gets a
 * path that it cannot see. */
static gboolean
check_reachable (const char *const *paths, GError **error)
{
  for (guint i = 0; paths[i] != NULL && g_getenv ("FLATPAK_ID") != NULL; i++)
    if (!g_file_test (paths[i], G_FILE_TEST_EXISTS))
      return mm_refuse (
          error,
          _ ("The game runs in a sandbox, and was not allowed to see it. Some desktops cannot pass "
             "on a folder that is dropped. On the Decks page, choose Add and then “Folder…” "
             "instead."));

  return paths[1] != NULL || g_access (paths[0], R_OK) == 0 || mm_files_fail (error);
}

gboolean
mm_source_open (MmSource *self, const char *const *paths, GError **error)
{
  g_autofree char *first = g_canonicalize_filename (paths[0], NULL);
  g_autofree char *cards = g_build_filename (paths[0], MM_DECK_FILE_NAME, NULL);
  g_autofree char *manifest = g_build_filename (paths[0], MM_H5P_MANIFEST, NULL);
  gboolean is_folder = g_file_test (first, G_FILE_TEST_IS_DIR);
  gboolean is_document =
      paths[1] == NULL && !is_folder && mm_media_guess_kind (first) == MM_MEDIA_NONE;

  self->title = is_folder || is_document ? mm_name_from_path (first) : g_strdup (_ ("My Cards"));
  if (!check_reachable (paths, error))
    return FALSE;
  if (is_document)
    return open_document (self, paths[0], error);

  /* A folder of the library, or an exported deck that was unpacked. */
  if (paths[1] == NULL && g_file_test (cards, G_FILE_TEST_EXISTS))
    return open_deck (self, mm_files_read (cards, MM_MAX_TEXT_BYTES, error), paths[0], error);
  if (paths[1] == NULL && g_file_test (manifest, G_FILE_TEST_EXISTS))
    return open_h5p_folder (self, paths[0], error);

  self->files = mm_folder_scan (paths, self->notes, error);

  return self->files != NULL;
}

void
mm_source_paste (MmSource *self, const char *text)
{
  self->title = g_strdup (_ ("My Cards"));
  self->text = g_bytes_new (text, strnlen (text, MM_MAX_TEXT_BYTES + 1));
  self->pasted = TRUE;
}

gboolean
mm_source_check_deck (const MmSource *self, const MmDeck *deck, GError **error)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);

  if (n_pairs == 0)
    return mm_refuse (error, _ ("No pairs were found, and a deck needs at least two."));
  if (self->pasted || mm_deck_is_playable (deck))
    return TRUE;
  if (n_pairs == 1)
    return mm_refuse (error, _ ("Only one pair was found, and a deck needs at least two."));

  return mm_refuse (
      error,
      _ ("The pairs all share a name, a picture or a sound, and a deck needs two that differ."));
}

/* A hidden worksheet is read if the user names it. */
static gboolean
read_wanted_parts (MmSource *self, const MmImportOptions *options, GError **error)
{
  const MmTable *named = mm_choose_table_by_name (self->book, options->values[MM_IMPORT_WORKSHEET]);
  MmReadHidden wanted = g_strcmp0 (options->values[MM_IMPORT_HIDDEN], "yes") == 0 ? MM_READ_ALL
                        : named != NULL && named->hidden ? MM_READ_HIDDEN_SHEETS
                                                         : MM_READ_VISIBLE;
  g_autoptr (GPtrArray) book = NULL;

  if (self->read_workbook == NULL || wanted == self->hidden)
    return TRUE;

  book = mm_book_new ();
  if (!self->read_workbook (self->archive, wanted, book, error))
    return FALSE;

  g_ptr_array_unref (self->book);
  self->book = g_steal_pointer (&book);
  self->hidden = wanted;

  return TRUE;
}

MmPlan *
mm_source_plan (MmSource *self, const MmImportOptions *options)
{
  MmPlan *plan = mm_plan_new ();

  if (self->deck != NULL)
    plan->deck = mm_deck_ref (self->deck);
  else if (self->files != NULL)
    mm_folder_plan (self->files, self->title, options, plan);
  else if (self->book != NULL)
    {
      if (read_wanted_parts (self, options, &plan->error))
        mm_list_plan_book (self->book, self->title, options, plan);
    }
  else if (mm_files_check_size ((gint64) g_bytes_get_size (self->text), MM_MAX_TEXT_BYTES,
                                &plan->error))
    mm_list_plan_text (self->text, self->markdown, self->title, options, plan);

  if (plan->error != NULL || !mm_source_check_deck (self, plan->deck, &plan->error))
    g_clear_pointer (&plan->deck, mm_deck_unref);

  return plan;
}
