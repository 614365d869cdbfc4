/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-writer.h"

#include <glib/gi18n.h>

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "base/mm-text.h"
#include "deck/mm-merge.h"
#include "formats/mm-deck-file.h"
#include "library/mm-deck-folder.h"

struct _MmDeckWriter
{
  char *root;
  char *folder;

  GMutex mutex;
  MmDeck *base;      /* as it was last read or written */
  GBytes *written;   /* its list of cards, once it has been written here */
  MmFolderLock hold; /* shared by all who edit the deck, so that none removes another's media */
  gboolean stopped;
};

MmDeckWriter *
mm_deck_writer_new (const char *root, MmDeck *deck)
{
  MmDeckWriter *self = g_new0 (MmDeckWriter, 1);

  g_mutex_init (&self->mutex);
  self->root = g_strdup (root);
  self->folder = g_build_filename (root, mm_deck_get_id (deck), NULL);
  self->base = mm_deck_ref (deck);
  self->hold = mm_folder_lock (self->folder, LOCK_SH);

  return self;
}

void
mm_deck_writer_free (MmDeckWriter *self)
{
  mm_folder_unlock (self->hold);
  g_clear_pointer (&self->written, g_bytes_unref);
  mm_deck_unref (self->base);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
  g_free (self->root);
  g_free (self);
}

/* The deck is new, or another copy of the game has deleted it. */
static gboolean
make_folder (MmDeckWriter *self, GError **error)
{
  g_autofree char *bin = g_build_filename (self->root, MM_BIN_FOLDER, NULL);
  g_autoptr (GArray) entries = mm_bin_list (bin);

  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal (g_array_index (entries, MmBinEntry, i).name, mm_deck_get_id (self->base)))
      return mm_files_move (g_array_index (entries, MmBinEntry, i).path, self->folder, error);

  return mm_deck_folder_add (self->root, self->base, FALSE, error);
}

static gboolean
begin_writing (MmDeckWriter *self, GError **error)
{
  if (self->stopped)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The edit is over");
      return FALSE;
    }

  if (!g_file_test (self->folder, G_FILE_TEST_EXISTS) && !make_folder (self, error))
    return FALSE;
  if (self->hold == MM_NO_LOCK)
    self->hold = mm_folder_lock (self->folder, LOCK_SH);

  return TRUE;
}

static char *
describe_merge (const MmDeck *base, const MmDeck *theirs, const MmDeck *merged)
{
  const char *title = mm_deck_get_title (theirs);
  g_autofree char *isolated = mm_isolate (title);

  if (g_str_equal (title, mm_deck_get_title (base)) ||
      g_str_equal (title, mm_deck_get_title (merged)))
    return g_strdup (_ ("The deck was also changed elsewhere. Both changes are kept."));

  return g_strdup_printf (_ ("The deck was also changed elsewhere, and named “%s”. Your title is "
                             "kept, and all the pairs."),
                          isolated);
}

static gboolean
is_as_written (MmDeckWriter *self, GBytes *stored)
{
  return stored != NULL && self->written != NULL && g_bytes_equal (stored, self->written);
}

/* Returns DECK with whatever has been changed elsewhere. */
static MmDeck *
take_in_changes (MmDeckWriter *self, MmDeck *deck, char **news, GError **error)
{
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (GBytes) base_cards = NULL;
  g_autoptr (GBytes) their_cards = NULL;
  g_autoptr (MmDeck) theirs = NULL;
  MmDeck *merged;

  if (!mm_deck_folder_exists (self->folder))
    return mm_deck_ref (deck);
  if ((stored = mm_deck_folder_read_cards (self->folder, error)) == NULL)
    return NULL;
  if (is_as_written (self, stored))
    return mm_deck_ref (deck);
  if ((theirs = mm_deck_file_parse (stored, mm_deck_get_id (deck), self->folder, error)) == NULL)
    return NULL;

  /* The same deck may be in an older form, or laid out by hand. */
  base_cards = mm_deck_file_print (self->base);
  their_cards = mm_deck_file_print (theirs);
  if (g_bytes_equal (base_cards, their_cards))
    return mm_deck_ref (deck);

  merged = mm_deck_merge (self->base, deck, theirs);
  *news = describe_merge (self->base, theirs, merged);

  return merged;
}

MmDeck *
mm_deck_writer_store (MmDeckWriter *self, MmDeck *deck, char **news, GError **error)
{
  G_GNUC_UNUSED g_auto (MmFolderLock) lock = mm_folder_lock_root (self->root);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (MmDeck) whole =
      begin_writing (self, error) ? take_in_changes (self, deck, news, error) : NULL;
  GBytes *cards = whole != NULL ? mm_deck_folder_write (self->folder, whole, error) : NULL;

  if (cards == NULL)
    return NULL;

  g_clear_pointer (&self->written, g_bytes_unref);
  self->written = cards;
  mm_deck_unref (self->base);
  self->base = mm_deck_ref (whole);

  return g_steal_pointer (&whole);
}

char *
mm_deck_writer_take_file (MmDeckWriter *self, const char *source, GError **error)
{
  G_GNUC_UNUSED g_auto (MmFolderLock) lock = mm_folder_lock_root (self->root);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return begin_writing (self, error) ? mm_deck_folder_take_file (self->folder, source, error)
                                     : NULL;
}

MmDeck *
mm_deck_writer_take_media (MmDeckWriter *self, const MmDeck *pairs, GError **error)
{
  G_GNUC_UNUSED g_auto (MmFolderLock) lock = mm_folder_lock_root (self->root);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return begin_writing (self, error) ? mm_deck_folder_take_media (self->folder, pairs, error)
                                     : NULL;
}

void
mm_deck_writer_stop (MmDeckWriter *self)
{
  g_mutex_lock (&self->mutex);
  self->stopped = TRUE;
  g_mutex_unlock (&self->mutex);
}

gboolean
mm_deck_writer_finish (MmDeckWriter *self, gboolean unwanted)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gboolean alone = self->hold != MM_NO_LOCK && flock (self->hold, LOCK_EX | LOCK_NB) == 0;
  g_autoptr (GBytes) stored =
      self->written != NULL ? mm_deck_folder_read_cards (self->folder, NULL) : NULL;

  if (self->stopped || !is_as_written (self, stored))
    return FALSE;

  if (alone && unwanted)
    mm_files_remove (self->folder);
  else if (alone)
    mm_deck_folder_prune (self->folder, self->base);

  return TRUE;
}
