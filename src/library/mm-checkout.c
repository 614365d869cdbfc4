/* SPDX-License-Identifier: MIT */

#include "library/mm-checkout.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "deck/mm-merge.h"
#include "formats/mm-deck-file.h"
#include "library/mm-deck-folder.h"
#include "library/mm-shelving.h"

struct _MmCheckout
{
  MmLibrary *library;
  char *id;
  MmShelf shelf;
  GBytes *base; /* the list of cards as it was last read or written */
  int hold;     /* a shared lock on the deck's folder, which every editor has */
};

/* Returns a descriptor to close, or -1. A lock ends with its process, so none is ever stale. */
static int
lock (const char *folder, int operation)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0 && flock (fd, operation) != 0)
    {
      g_close (fd, NULL);
      return -1;
    }

  return fd;
}

static void
unlock (int fd)
{
  if (fd >= 0)
    g_close (fd, NULL);
}

static MmCheckout *
checkout_new (MmLibrary *library, MmShelf shelf, const char *id)
{
  MmCheckout *self = g_new (MmCheckout, 1);

  *self = (MmCheckout){ g_object_ref (library), g_strdup (id), shelf, NULL, -1 };

  return self;
}

static char *
get_folder (MmCheckout *self)
{
  return mm_library_get_folder (self->library, self->shelf, self->id);
}

MmCheckout *
mm_checkout_new (MmLibrary *library, MmDeckItem *item, MmDeck **deck, GError **error)
{
  MmCheckout *self =
      checkout_new (library, mm_deck_item_get_shelf (item), mm_deck_item_get_id (item));
  g_autofree char *folder = get_folder (self);

  self->hold = lock (folder, LOCK_SH);
  self->base = mm_deck_folder_read_cards (folder, error);
  *deck = self->base != NULL ? mm_deck_file_parse (self->base, self->id, folder, error) : NULL;
  if (*deck == NULL)
    g_clear_pointer (&self, mm_checkout_free);

  return self;
}

MmCheckout *
mm_checkout_new_draft (MmLibrary *library, MmDeck *deck)
{
  g_autofree char *id = mm_shelving_make_id (library, mm_deck_get_id (deck));
  g_autofree char *title = mm_shelving_make_title (library, mm_deck_get_title (deck), id);

  mm_deck_set_id (deck, id);
  mm_deck_set_title (deck, title);

  return checkout_new (library, MM_SHELF_DRAFTS, id);
}

void
mm_checkout_free (MmCheckout *self)
{
  g_autofree char *folder = get_folder (self);
  int alone;

  unlock (self->hold);
  alone = lock (folder, LOCK_EX | LOCK_NB);
  if (alone >= 0)
    mm_deck_folder_prune (folder);
  unlock (alone);

  g_object_unref (self->library);
  g_clear_pointer (&self->base, g_bytes_unref);
  g_free (self->id);
  g_free (self);
}

gboolean
mm_checkout_is_draft (MmCheckout *self)
{
  return self->shelf == MM_SHELF_DRAFTS;
}

/* Another copy of the game may have kept the draft, or deleted the deck. */
static gboolean
follow (MmCheckout *self, GError **error)
{
  g_autofree char *folder = get_folder (self);
  MmDeckItem *binned;

  if (self->base == NULL || mm_deck_folder_exists (folder))
    return TRUE;

  mm_library_refresh (self->library);
  if (mm_library_lookup (self->library, MM_SHELF_OWN, self->id) != NULL)
    self->shelf = MM_SHELF_OWN;
  else if ((binned = mm_library_lookup (self->library, MM_SHELF_BIN, self->id)) != NULL)
    return mm_files_move (mm_deck_item_get_folder (binned), folder, error);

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
take_in_changes (MmCheckout *self, const char *folder, MmDeck **deck, char **news, GError **error)
{
  g_autoptr (GBytes) stored = mm_deck_folder_read_cards (folder, error);
  g_autoptr (GBytes) printed = NULL;
  g_autoptr (MmDeck) base = NULL;
  g_autoptr (MmDeck) mine = NULL;
  g_autoptr (MmDeck) theirs = NULL;

  if (stored == NULL || (self->base != NULL && g_bytes_equal (stored, self->base)))
    return stored != NULL;

  /* Through the file's form, so that all three give the same picture the same path. */
  printed = mm_deck_file_print (*deck);
  if ((theirs = mm_deck_file_parse (stored, self->id, folder, error)) == NULL ||
      (mine = mm_deck_file_parse (printed, self->id, folder, error)) == NULL ||
      !mm_deck_folder_bring_media (*deck, folder, TRUE, error))
    return FALSE;

  base = self->base != NULL ? mm_deck_file_parse (self->base, self->id, folder, NULL)
                            : mm_deck_new_like (mine);
  mm_deck_unref (*deck);
  *deck = mm_deck_merge (base, mine, theirs);
  *news = describe_merge (base, theirs, *deck);
  g_clear_pointer (&self->base, g_bytes_unref);
  self->base = g_steal_pointer (&stored);

  return TRUE;
}

static gboolean
save_in_turn (MmCheckout *self, MmDeck **deck, char **news, GError **error)
{
  g_autofree char *folder = follow (self, error) ? get_folder (self) : NULL;
  GBytes *stored;

  if (folder == NULL ||
      (mm_deck_folder_exists (folder) && !take_in_changes (self, folder, deck, news, error)))
    return FALSE;

  stored = mm_deck_folder_store (*deck, folder, self->shelf == MM_SHELF_OWN, error);
  if (stored == NULL)
    {
      if (self->base == NULL)
        mm_files_remove (folder);
      return FALSE;
    }

  g_clear_pointer (&self->base, g_bytes_unref);
  self->base = stored;
  if (self->hold < 0)
    self->hold = lock (folder, LOCK_SH);

  return TRUE;
}

gboolean
mm_checkout_save (MmCheckout *self, MmDeck **deck, char **news, GError **error)
{
  g_autofree char *shelf = mm_library_get_folder (self->library, MM_SHELF_OWN, NULL);
  int turn = lock (shelf, LOCK_EX);
  gboolean saved = save_in_turn (self, deck, news, error);

  unlock (turn);

  return saved;
}

gboolean
mm_checkout_keep (MmCheckout *self, GError **error)
{
  if (!follow (self, error) ||
      (self->shelf == MM_SHELF_DRAFTS && !mm_shelving_keep (self->library, self->id, error)))
    return FALSE;

  self->shelf = MM_SHELF_OWN;

  return TRUE;
}
