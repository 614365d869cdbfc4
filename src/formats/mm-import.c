/* SPDX-License-Identifier: MIT */

#include "formats/mm-import-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-deck-file.h"
#include "formats/mm-export.h"
#include "formats/mm-files.h"
#include "formats/mm-h5p.h"
#include "formats/mm-word-list.h"
#include "formats/mm-zip.h"

MmImport *
mm_import_new (MmMedia *media, GCancellable *cancellable)
{
  MmImport *self = g_new0 (MmImport, 1);

  self->media = mm_media_ref (media);
  g_set_object (&self->cancellable, cancellable);
  self->notes = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
mm_import_free (MmImport *self)
{
  mm_media_unref (self->media);
  g_clear_object (&self->cancellable);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

GPtrArray *
mm_import_get_notes (MmImport *self)
{
  return self->notes;
}

double
mm_import_get_progress (MmImport *self)
{
  int n_steps = g_atomic_int_get (&self->n_steps);

  return n_steps > 0 ? (double) g_atomic_int_get (&self->n_done) / n_steps : 0;
}

static MmDeck *
refuse_kind (GError **error)
{
  mm_refuse (error, _ ("The game cannot read this kind of file. It takes pictures, sounds, word "
                       "lists saved as CSV or text, H5P Memory Games and exported decks."));

  return NULL;
}

static MmDeck *
plan_archive (MmImport *self, const char *path, const char *title, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MmZip) zip = mm_zip_open (path, &cause);
  g_autoptr (GBytes) cards = NULL;
  g_autoptr (GBytes) manifest = NULL;
  g_autoptr (GBytes) content = NULL;
  const char *name;

  while (cause == NULL && (name = mm_zip_next (zip, &cause)) != NULL)
    if (cards == NULL && g_str_equal (name, MM_DECK_FILE_NAME))
      cards = mm_zip_read (zip, MM_MAX_TEXT_BYTES, &cause);
    else if (manifest == NULL && g_str_equal (name, MM_H5P_MANIFEST))
      manifest = mm_zip_read (zip, MM_MAX_TEXT_BYTES, &cause);
    else if (content == NULL && g_str_equal (name, MM_H5P_CONTENT))
      content = mm_zip_read (zip, MM_MAX_TEXT_BYTES, &cause);

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (cards != NULL)
    return mm_deck_file_parse (cards, "", "", error);
  else if (manifest != NULL)
    return mm_h5p_parse (manifest, content, title, self->notes, error);
  else
    mm_refuse (error, _ ("The archive holds neither h5p.json nor deck.json. If it holds pictures, "
                         "unpack it and import the folder."));

  return NULL;
}

/* An export keeps whatever name its file chooser was given, with the extension or without. */
static gboolean
is_archive (const char *path, const char *extension)
{
  static const char *const archives[] = { MM_DECK_EXTENSION, "h5p", "zip", NULL };
  g_autoptr (MmZip) zip = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  if (*extension != '\0')
    return g_strv_contains (archives, extension);

  zip = mm_zip_open (path, NULL);

  return zip != NULL;
}

static MmDeck *
read_document (MmImport *self, const char *path, GError **error)
{
  static const char *const lists[] = { "csv", "tsv", "tab", "txt", "text", "", NULL };
  g_autofree char *extension = mm_files_get_extension (path);
  g_autofree char *title = mm_name_from_path (path);

  if (is_archive (path, extension))
    {
      g_autoptr (MmDeck) plan = plan_archive (self, path, title, error);

      return plan != NULL ? mm_import_carry_out (self, plan, path, error) : NULL;
    }

  if (g_strv_contains (lists, extension))
    {
      g_autoptr (GBytes) bytes = mm_files_read (path, MM_MAX_TEXT_BYTES, error);

      return bytes != NULL ? mm_word_list_parse (bytes, title, self->notes, error) : NULL;
    }

  return refuse_kind (error);
}

static void
plan_file (MmImport *self, MmDeck *plan, const char *path)
{
  g_autofree char *shown = g_filename_display_basename (path);
  MmMediaKind kind = mm_media_guess_kind (path);

  if (*shown == '.')
    g_ptr_array_add (self->notes,
                     g_strdup_printf (_ ("“%s” is passed over: it is hidden."), shown));
  else if (g_file_test (path, G_FILE_TEST_IS_DIR))
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (_ ("“%s” is passed over: it is a folder within the folder."), shown));
  else if (kind == MM_MEDIA_NONE)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (_ ("“%s” is passed over: it is not a picture or a sound."), shown));
  else
    {
      g_autofree char *name = mm_name_from_path (path);
      MmSide side = { .name = name };

      *(kind == MM_MEDIA_PICTURE ? &side.picture : &side.sound) = (char *) path;
      mm_deck_add_pair (plan, &side, NULL);
    }
}

static gboolean
plan_path (MmImport *self, MmDeck *plan, const char *path, GError **error)
{
  g_auto (GStrv) names = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    plan_file (self, plan, path);
  else if ((names = mm_files_list (path, error)) == NULL)
    return FALSE;

  for (guint i = 0;
       names != NULL && names[i] != NULL && mm_deck_get_n_pairs (plan) <= MM_MAX_DECK_PAIRS; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      plan_file (self, plan, child);
    }

  return mm_limits_check_pairs (mm_deck_get_n_pairs (plan), error);
}

/* Pictures shrink as they are copied, so only the sounds can add up to too much. */
static gboolean
check_sounds (const MmDeck *plan, GError **error)
{
  gint64 size = 0;

  for (guint i = 0; i < mm_deck_get_n_pairs (plan); i++)
    {
      const char *sound = mm_deck_get_side (plan, i, 0)->sound;
      GStatBuf info;

      if (sound != NULL && g_stat (sound, &info) == 0 && info.st_size <= MM_MAX_MEDIA_BYTES)
        size += info.st_size;
    }

  return mm_limits_check_unpacked (size, error);
}

static MmDeck *
read_media_files (MmImport *self, const char *const *paths, GError **error)
{
  g_autofree char *first = g_canonicalize_filename (paths[0], NULL);
  g_autofree char *title =
      g_file_test (first, G_FILE_TEST_IS_DIR) ? mm_name_from_path (first) : NULL;
  g_autoptr (MmDeck) plan =
      mm_deck_new ("", title != NULL ? title : _ ("My Cards"), MM_LETTERING_WORDS);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!plan_path (self, plan, paths[i], error))
      return NULL;

  return check_sounds (plan, error) ? mm_import_carry_out (self, plan, NULL, error) : NULL;
}

/* A folder of the library, or an exported deck that was unpacked. */
static MmDeck *
read_deck_folder (MmImport *self, const char *folder, const char *cards, GError **error)
{
  g_autoptr (GBytes) bytes = mm_files_read (cards, MM_MAX_TEXT_BYTES, error);
  g_autoptr (MmDeck) plan = bytes != NULL ? mm_deck_file_parse (bytes, "", folder, error) : NULL;

  return plan != NULL ? mm_import_carry_out (self, plan, NULL, error) : NULL;
}

/* Takes DECK, and gives it back if it can be played. */
static MmDeck *
keep_if_playable (MmDeck *deck, GError **error)
{
  if (deck == NULL || mm_deck_is_playable (deck))
    return deck;

  if (mm_deck_get_n_pairs (deck) == 0)
    mm_refuse (error, _ ("No pairs were found, and a deck needs at least two."));
  else if (mm_deck_get_n_pairs (deck) == 1)
    mm_refuse (error, _ ("Only one pair was found, and a deck needs at least two."));
  else
    mm_refuse (
        error,
        _ ("The pairs all share a name, a picture or a sound, and a deck needs two that differ."));
  mm_deck_unref (deck);

  return NULL;
}

MmDeck *
mm_import_read (MmImport *self, const char *const *paths, GError **error)
{
  g_autofree char *cards = g_build_filename (paths[0], MM_DECK_FILE_NAME, NULL);
  gboolean alone = paths[1] == NULL;
  MmDeck *deck = NULL;

  if (alone && g_access (paths[0], R_OK) != 0)
    mm_files_fail (error);
  else if (alone && g_file_test (cards, G_FILE_TEST_EXISTS))
    deck = read_deck_folder (self, paths[0], cards, error);
  else if (alone && !g_file_test (paths[0], G_FILE_TEST_IS_DIR) &&
           mm_media_guess_kind (paths[0]) == MM_MEDIA_NONE)
    deck = read_document (self, paths[0], error);
  else
    deck = read_media_files (self, paths, error);

  return keep_if_playable (deck, error);
}

MmDeck *
mm_import_read_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error)
{
  return keep_if_playable (mm_import_cut_sheet (self, path, columns, rows, error), error);
}
