/* SPDX-License-Identifier: MIT */

#include "library/mm-library.h"

#include <glib/gi18n.h>

#include "base/mm-bin.h"
#include "base/mm-job.h"
#include "deck/mm-builtin-decks.h"
#include "library/mm-deck-folder.h"

#define ID_PREFIX "deck-"
#define MAX_ID_LENGTH 64
#define N_SHELVES (MM_SHELF_BIN + 1)

#define MOST_DECKS_KEPT 6

/* About a thousand pairs, which are read within a frame. */
#define QUICK_BYTES 100000

/* A deck that was read to be played, or why it cannot be. */
typedef struct
{
  MmDeckItem *item;
  MmDeck *deck;
  GError *error;
} Opened;

struct _MmLibrary
{
  GObject parent_instance;

  char *folder;
  GListStore *shelves[N_SHELVES]; /* each is NULL until it is asked for */
  GQueue opened;                  /* the latest first */
  MmJob *job;
};

static guint prepared_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MmLibrary,
                               mm_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

char *
mm_library_make_id (void)
{
  return g_strdup_printf (ID_PREFIX "%08x%08x", g_random_int (), g_random_int ());
}

gboolean
mm_library_is_own_id (const char *id)
{
  return g_str_has_prefix (id, ID_PREFIX) && strlen (id) <= MAX_ID_LENGTH &&
         id[strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0';
}

char *
mm_library_get_folder (MmLibrary *self, MmShelf shelf, const char *id)
{
  static const char *const names[N_SHELVES] = { "", "", "drafts", "bin" };

  return g_build_filename (self->folder, names[shelf], id, NULL);
}

static guint
count (MmLibrary *self, MmShelf shelf)
{
  return g_list_model_get_n_items (mm_library_get_shelf (self, shelf));
}

/* The model keeps it alive. */
static MmDeckItem *
peek (gpointer model, guint position)
{
  g_autoptr (MmDeckItem) item = g_list_model_get_item (model, position);

  return item;
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return mm_deck_item_compare (*(MmDeckItem *const *) a, *(MmDeckItem *const *) b);
}

/* KNOWN has the items so far, by folder. */
static void
add_item (GPtrArray *items, GHashTable *known, MmShelf shelf, const char *id, const char *folder)
{
  MmDeckItem *item = g_hash_table_lookup (known, folder);

  if (item != NULL && mm_deck_item_is_fresh (item))
    g_ptr_array_add (items, g_object_ref (item));
  else if (mm_library_is_own_id (id))
    g_ptr_array_add (items, mm_deck_item_new (shelf, id, folder));
}

static GPtrArray *
list_shelf (MmLibrary *self, MmShelf shelf)
{
  g_autofree char *folder = mm_library_get_folder (self, shelf, NULL);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  MmDeckItem *item;

  for (guint i = 0; (item = peek (self->shelves[shelf], i)) != NULL; i++)
    g_hash_table_insert (known, (gpointer) mm_deck_item_get_folder (item), item);

  if (shelf == MM_SHELF_BUILT_IN)
    for (guint i = 0; mm_builtin_decks_get_id (i) != NULL; i++)
      g_ptr_array_add (items, mm_deck_item_new (shelf, mm_builtin_decks_get_id (i), NULL));
  else if (shelf == MM_SHELF_BIN)
    {
      g_autoptr (GArray) entries = mm_bin_list (folder);

      for (guint i = 0; i < entries->len; i++)
        add_item (items, known, shelf, g_array_index (entries, MmBinEntry, i).name,
                  g_array_index (entries, MmBinEntry, i).path);
    }
  else
    {
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *id;

      while (dir != NULL && (id = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *path = g_build_filename (folder, id, NULL);

          /* A kill can leave a draft that was never whole. */
          if (shelf == MM_SHELF_OWN || mm_deck_folder_exists (path))
            add_item (items, known, shelf, id, path);
        }
      g_ptr_array_sort (items, compare_items);
    }

  return items;
}

/* Only what differs is replaced, so that a list keeps its place. */
static void
fill_shelf (MmLibrary *self, MmShelf shelf)
{
  g_autoptr (GPtrArray) items = list_shelf (self, shelf);
  GListStore *store = self->shelves[shelf];
  guint old_end = count (self, shelf);
  guint end = items->len;
  guint start = 0;

  while (start < MIN (end, old_end) && peek (store, start) == items->pdata[start])
    start++;
  for (; start < MIN (end, old_end) && peek (store, old_end - 1) == items->pdata[end - 1]; end--)
    old_end--;

  if (start < MAX (end, old_end))
    g_list_store_splice (store, start, old_end - start, start < end ? items->pdata + start : NULL,
                         end - start);
}

static void
own_changed_cb (MmLibrary *self, guint position, guint n_removed, guint n_added)
{
  g_list_model_items_changed (G_LIST_MODEL (self), count (self, MM_SHELF_BUILT_IN) + position,
                              n_removed, n_added);
}

GListModel *
mm_library_get_shelf (MmLibrary *self, MmShelf shelf)
{
  if (self->shelves[shelf] == NULL)
    {
      self->shelves[shelf] = g_list_store_new (MM_TYPE_DECK_ITEM);
      fill_shelf (self, shelf);
      if (shelf == MM_SHELF_OWN)
        g_signal_connect_object (self->shelves[shelf], "items-changed", G_CALLBACK (own_changed_cb),
                                 self, G_CONNECT_SWAPPED);
    }

  return G_LIST_MODEL (self->shelves[shelf]);
}

void
mm_library_refresh (MmLibrary *self)
{
  for (MmShelf shelf = MM_SHELF_OWN; shelf < N_SHELVES; shelf++)
    if (self->shelves[shelf] != NULL)
      fill_shelf (self, shelf);
}

MmDeckItem *
mm_library_lookup (MmLibrary *self, MmShelf shelf, const char *id)
{
  MmDeckItem *item;

  for (guint i = 0; (item = peek (mm_library_get_shelf (self, shelf), i)) != NULL; i++)
    if (g_str_equal (mm_deck_item_get_id (item), id))
      break;

  return item;
}

static Opened *
opened_new (MmLibrary *self, const char *id)
{
  /* An id that is not safe leads to a folder that no deck has. */
  g_autofree char *folder =
      mm_library_get_folder (self, MM_SHELF_OWN, mm_library_is_own_id (id) ? id : NULL);
  Opened *opened = g_new0 (Opened, 1);

  opened->item = mm_deck_item_new (MM_SHELF_OWN, id, folder);

  return opened;
}

static void
opened_free (gpointer data)
{
  Opened *opened = data;

  g_clear_object (&opened->item);
  g_clear_pointer (&opened->deck, mm_deck_unref);
  g_clear_error (&opened->error);
  g_free (opened);
}

static gboolean
read_opened (MmJob *job, gpointer data, GError **error)
{
  Opened *opened = data;

  opened->deck = mm_deck_item_read (opened->item, &opened->error);
  if (opened->deck != NULL && !mm_deck_check (opened->deck, &opened->error))
    g_clear_pointer (&opened->deck, mm_deck_unref);

  return TRUE;
}

static void
keep_opened (MmLibrary *self, Opened *opened)
{
  g_queue_push_head (&self->opened, opened);
  if (self->opened.length > MOST_DECKS_KEPT)
    opened_free (g_queue_pop_tail (&self->opened));
}

static Opened *
find_opened (MmLibrary *self, const char *id)
{
  for (const GList *link = self->opened.head; link != NULL; link = link->next)
    {
      Opened *opened = link->data;

      if (g_str_equal (mm_deck_item_get_id (opened->item), id) &&
          mm_deck_item_is_fresh (opened->item))
        return opened;
    }

  return NULL;
}

MmDeck *
mm_library_open (MmLibrary *self, const char *id, GError **error)
{
  Opened *opened = find_opened (self, id);

  if (mm_builtin_decks_contain (id))
    return mm_builtin_decks_open (id);

  if (opened == NULL)
    {
      opened = opened_new (self, id);
      read_opened (NULL, opened, NULL);
      keep_opened (self, opened);
    }

  if (opened->deck != NULL)
    return mm_deck_ref (opened->deck);

  g_propagate_error (error, g_error_copy (opened->error));

  return NULL;
}

static void
prepared_cb (MmLibrary *self)
{
  g_autoptr (MmJob) job = g_steal_pointer (&self->job);
  Opened *read = mm_job_get_data (job);

  keep_opened (self, g_memdup2 (read, sizeof *read));
  *read = (Opened){ 0 };
  g_signal_emit (self, prepared_signal, 0);
}

gboolean
mm_library_prepare (MmLibrary *self, const char *id)
{
  Opened *opened;
  gboolean quick;

  if (mm_builtin_decks_contain (id) || find_opened (self, id) != NULL)
    return TRUE;

  opened = opened_new (self, id);
  quick = mm_deck_item_get_file_size (opened->item) <= QUICK_BYTES;
  if (quick || self->job != NULL)
    {
      opened_free (opened);
      return quick;
    }

  self->job = mm_job_start (read_opened, opened, opened_free);
  g_signal_connect_object (self->job, "done", G_CALLBACK (prepared_cb), self, G_CONNECT_SWAPPED);

  return FALSE;
}

static char *
fold (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  return mm_text_fold (valid);
}

static MmDeckItem *
find_title (MmLibrary *self, MmShelf shelf, const char *wanted)
{
  MmDeckItem *item;

  for (guint i = 0; (item = peek (mm_library_get_shelf (self, shelf), i)) != NULL; i++)
    {
      g_autofree char *title = fold (mm_deck_item_get_title (item));

      if (g_str_equal (title, wanted) || g_str_equal (mm_deck_item_get_id (item), wanted))
        break;
    }

  return item;
}

/* These have been built in from the first release on. The name of a later one may be that of a
 * player's deck, which then keeps it. */
static gboolean
is_reserved (const char *id)
{
  return g_strv_contains (
      (const char *const[]){ "symbols", "pictures", "sums", "letters", "melodies", NULL }, id);
}

MmDeckItem *
mm_library_lookup_title (MmLibrary *self, const char *name)
{
  g_autofree char *wanted = fold (name);
  MmDeckItem *built_in = find_title (self, MM_SHELF_BUILT_IN, wanted);

  if (built_in != NULL && is_reserved (mm_deck_item_get_id (built_in)))
    return built_in;

  return find_title (self, MM_SHELF_OWN, wanted);
}

MmDeck *
mm_library_find (MmLibrary *self, const char *name, GError **error)
{
  g_autofree char *wanted = fold (name);
  g_autoptr (GString) choices = g_string_new (NULL);
  MmDeckItem *item = mm_library_lookup_title (self, name);

  if (item != NULL || (item = find_title (self, MM_SHELF_BUILT_IN, wanted)) != NULL)
    return mm_library_open (self, mm_deck_item_get_id (item), error);

  for (guint i = 0; (item = peek (self, i)) != NULL; i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "",
                            mm_deck_item_get_shelf (item) == MM_SHELF_BUILT_IN
                                ? mm_deck_item_get_id (item)
                                : mm_deck_item_get_title (item));

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no deck “%s”. The choices are: %s."), name, choices->str);

  return NULL;
}

static GType
get_item_type (GListModel *model)
{
  return MM_TYPE_DECK_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return count (MM_LIBRARY (model), MM_SHELF_BUILT_IN) + count (MM_LIBRARY (model), MM_SHELF_OWN);
}

static gpointer
get_item (GListModel *model, guint position)
{
  MmLibrary *self = MM_LIBRARY (model);
  guint n_built_in = count (self, MM_SHELF_BUILT_IN);

  if (position < n_built_in)
    return g_list_model_get_item (mm_library_get_shelf (self, MM_SHELF_BUILT_IN), position);

  return g_list_model_get_item (mm_library_get_shelf (self, MM_SHELF_OWN), position - n_built_in);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
mm_library_finalize (GObject *object)
{
  MmLibrary *self = MM_LIBRARY (object);

  g_clear_object (&self->job);
  g_queue_clear_full (&self->opened, opened_free);
  g_free (self->folder);
  for (guint i = 0; i < N_SHELVES; i++)
    g_clear_object (&self->shelves[i]);

  G_OBJECT_CLASS (mm_library_parent_class)->finalize (object);
}

static void
mm_library_class_init (MmLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_library_finalize;

  prepared_signal = g_signal_new ("prepared", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mm_library_init (MmLibrary *self)
{
}

MmLibrary *
mm_library_new (const char *folder)
{
  MmLibrary *self = g_object_new (MM_TYPE_LIBRARY, NULL);

  self->folder = g_strdup (folder);

  return self;
}
