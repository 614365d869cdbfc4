/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-item.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "deck/mm-builtin-decks.h"
#include "formats/mm-deck-file.h"
#include "library/mm-deck-folder.h"

#define COVER_PAIRS 4

struct _MmDeckItem
{
  GObject parent_instance;

  MmShelf shelf;
  char *id;
  char *folder;
  GStatBuf file;

  /* Each of these is filled in when it is first asked for. */
  char *title;
  char *sort_key;
  MmDeck *cover;
  gboolean has_facts;
  MmDeckFacts facts;
};

G_DEFINE_FINAL_TYPE (MmDeckItem, mm_deck_item, G_TYPE_OBJECT)

static void
mm_deck_item_finalize (GObject *object)
{
  MmDeckItem *self = MM_DECK_ITEM (object);

  g_free (self->id);
  g_free (self->folder);
  g_free (self->title);
  g_free (self->sort_key);
  g_clear_pointer (&self->cover, mm_deck_unref);
  g_clear_error (&self->facts.problem);

  G_OBJECT_CLASS (mm_deck_item_parent_class)->finalize (object);
}

static void
mm_deck_item_class_init (MmDeckItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_deck_item_finalize;
}

static void
mm_deck_item_init (MmDeckItem *self)
{
}

static GStatBuf
examine_file (MmDeckItem *self)
{
  g_autofree char *path =
      self->folder != NULL ? g_build_filename (self->folder, MM_DECK_FILE_NAME, NULL) : NULL;
  GStatBuf file;

  return path != NULL && g_stat (path, &file) == 0 ? file : (GStatBuf){ 0 };
}

MmDeckItem *
mm_deck_item_new (MmShelf shelf, const char *id, const char *folder)
{
  MmDeckItem *self = g_object_new (MM_TYPE_DECK_ITEM, NULL);

  self->shelf = shelf;
  self->id = g_strdup (id);
  self->folder = g_strdup (folder);
  self->file = examine_file (self);

  return self;
}

gboolean
mm_deck_item_is_fresh (MmDeckItem *self)
{
  GStatBuf file = examine_file (self);

  return file.st_ino == self->file.st_ino && file.st_size == self->file.st_size &&
         file.st_mtim.tv_sec == self->file.st_mtim.tv_sec &&
         file.st_mtim.tv_nsec == self->file.st_mtim.tv_nsec;
}

MmShelf
mm_deck_item_get_shelf (MmDeckItem *self)
{
  return self->shelf;
}

const char *
mm_deck_item_get_id (MmDeckItem *self)
{
  return self->id;
}

const char *
mm_deck_item_get_folder (MmDeckItem *self)
{
  return self->folder;
}

goffset
mm_deck_item_get_file_size (MmDeckItem *self)
{
  return self->file.st_size;
}

MmDeck *
mm_deck_item_read (MmDeckItem *self, GError **error)
{
  return self->folder != NULL ? mm_deck_folder_read (self->folder, self->id, error)
                              : mm_builtin_decks_open (self->id);
}

MmDeck *
mm_deck_new_cover (const MmDeck *deck)
{
  MmDeck *cover = mm_deck_new_like (deck);

  for (guint i = 0; i < MIN (COVER_PAIRS, mm_deck_get_n_pairs (deck)); i++)
    mm_deck_copy_pair (cover, deck, i);

  return cover;
}

static MmDeck *
read_start (MmDeckItem *self, guint n_pairs)
{
  g_autoptr (MmDeck) deck = self->folder != NULL
                                ? mm_deck_folder_read_start (self->folder, self->id, n_pairs)
                                : mm_builtin_decks_open (self->id);

  return deck != NULL ? mm_deck_new_cover (deck)
                      : mm_deck_new (self->id, _ ("Unreadable Deck"), MM_LETTERING_WORDS);
}

const char *
mm_deck_item_get_title (MmDeckItem *self)
{
  if (self->title == NULL)
    {
      g_autoptr (MmDeck) start = read_start (self, 0);

      self->title = g_strdup (mm_deck_get_title (start));
    }

  return self->title;
}

MmDeck *
mm_deck_item_get_cover (MmDeckItem *self)
{
  if (self->cover == NULL)
    self->cover = read_start (self, COVER_PAIRS);

  return self->cover;
}

const MmDeckFacts *
mm_deck_item_get_facts (MmDeckItem *self)
{
  return self->has_facts ? &self->facts : NULL;
}

void
mm_deck_item_learn (MmDeckItem *self, const MmDeck *deck, const GError *problem)
{
  if (self->has_facts)
    return;

  self->has_facts = TRUE;
  self->facts.problem = problem != NULL ? g_error_copy (problem) : NULL;
  if (deck == NULL)
    return;

  self->facts.n_pairs = mm_deck_get_n_pairs (deck);
  self->facts.needs_hearing = mm_deck_needs_hearing (deck);
  self->facts.too_few_pairs = problem != NULL && !mm_deck_is_playable (deck);
  if (self->title == NULL)
    self->title = g_strdup (mm_deck_get_title (deck));
  if (self->cover == NULL)
    self->cover = mm_deck_new_cover (deck);
}

static const char *
get_sort_key (MmDeckItem *self)
{
  if (self->sort_key == NULL)
    {
      g_autofree char *folded = g_utf8_casefold (mm_deck_item_get_title (self), -1);

      self->sort_key = g_utf8_collate_key_for_filename (folded, -1);
    }

  return self->sort_key;
}

int
mm_deck_item_compare (MmDeckItem *a, MmDeckItem *b)
{
  int order = strcmp (get_sort_key (a), get_sort_key (b));

  return order != 0 ? order : strcmp (a->id, b->id);
}
