/* SPDX-License-Identifier: MIT */

#include "library/mm-library.h"

#include <glib/gi18n.h>

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "deck/mm-limits.h"
#include "library/mm-deck-folder.h"

#define ID_PREFIX "deck-"
#define MAX_ID_LENGTH 64
#define N_SHELVES (MM_SHELF_BIN + 1)

#define MOST_DECKS_KEPT 6

/* About a thousand pairs, which are read within a frame. */
#define QUICK_BYTES 100000

/* About a hundred, of which a page may want dozens. */
#define SMALL_BYTES 8000

/* A deck in memory. */
typedef struct
{
  MmDeckItem *item;
  MmDeck *deck;    /* NULL if it cannot be read */
  GError *problem; /* why it cannot be played */
} Opened;

struct _MmLibrary
{
  GObject parent_instance;

  char *folder;
  GListStore *shelves[N_SHELVES]; /* each is NULL until it is asked for */
  GQueue opened;                  /* the latest first */
  GHashTable *edited;             /* Opened by id; each has no item until it is asked for */
  MmJob *reading;
};

static guint prepared_signal;
static guint made_signal;
static guint writing_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MmLibrary,
                               mm_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

gboolean
mm_library_is_own_id (const char *id)
{
  return g_str_has_prefix (id, ID_PREFIX) && strlen (id) <= MAX_ID_LENGTH &&
         id[strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0';
}

const char *
mm_library_get_folder (MmLibrary *self)
{
  return self->folder;
}

/* An id that is not safe leads to a folder that no deck has. */
static MmDeckItem *
own_item_new (MmLibrary *self, const char *id)
{
  g_autofree char *folder =
      g_build_filename (self->folder, mm_library_is_own_id (id) ? id : NULL, NULL);

  return mm_deck_item_new (MM_SHELF_OWN, id, folder);
}

/* Takes ITEM and DECK. */
static Opened *
opened_new (MmDeckItem *item, MmDeck *deck)
{
  return g_memdup2 (&(Opened){ item, deck }, sizeof (Opened));
}

static void
opened_free (gpointer data)
{
  Opened *opened = data;

  g_clear_object (&opened->item);
  g_clear_pointer (&opened->deck, mm_deck_unref);
  g_clear_error (&opened->problem);
  g_free (opened);
}

static Opened *
find_edited (MmLibrary *self, const char *id)
{
  Opened *edited = g_hash_table_lookup (self->edited, id);

  if (edited != NULL && edited->item == NULL)
    {
      edited->item = own_item_new (self, id);
      mm_deck_check (edited->deck, &edited->problem);
      mm_deck_item_learn (edited->item, edited->deck, edited->problem);
    }

  return edited;
}

static Opened *
find_opened (MmLibrary *self, const char *id)
{
  if (g_hash_table_contains (self->edited, id))
    return find_edited (self, id);

  for (const GList *link = self->opened.head; link != NULL; link = link->next)
    {
      Opened *opened = link->data;

      if (g_str_equal (mm_deck_item_get_id (opened->item), id) &&
          mm_deck_item_is_fresh (opened->item))
        return opened;
    }

  return NULL;
}

static void
keep_opened (MmLibrary *self, Opened *opened)
{
  mm_deck_item_learn (opened->item, opened->deck, opened->problem);
  g_queue_push_head (&self->opened, opened);
  if (self->opened.length > MOST_DECKS_KEPT)
    opened_free (g_queue_pop_tail (&self->opened));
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

static void
list_own (MmLibrary *self, GPtrArray *items, GHashTable *known)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  g_autoptr (GList) edited = g_hash_table_get_keys (self->edited);
  const char *id;

  for (const GList *link = edited; link != NULL; link = link->next)
    g_ptr_array_add (items, g_object_ref (find_edited (self, link->data)->item));

  while (dir != NULL && (id = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folder = g_build_filename (self->folder, id, NULL);
      Opened *opened = find_opened (self, id);

      if (opened == NULL)
        add_item (items, known, MM_SHELF_OWN, id, folder);
      else if (!g_hash_table_contains (self->edited, id))
        g_ptr_array_add (items, g_object_ref (opened->item));
    }

  g_ptr_array_sort (items, compare_items);
}

static void
list_bin (MmLibrary *self, GPtrArray *items, GHashTable *known)
{
  g_autofree char *bin = g_build_filename (self->folder, MM_BIN_FOLDER, NULL);
  g_autoptr (GArray) entries = mm_bin_list (bin);

  for (guint i = 0; i < entries->len; i++)
    add_item (items, known, MM_SHELF_BIN, g_array_index (entries, MmBinEntry, i).name,
              g_array_index (entries, MmBinEntry, i).path);
}

static GPtrArray *
list_shelf (MmLibrary *self, MmShelf shelf)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  MmDeckItem *item;

  for (guint i = 0; (item = peek (self->shelves[shelf], i)) != NULL; i++)
    g_hash_table_insert (known, (gpointer) mm_deck_item_get_folder (item), item);

  if (shelf == MM_SHELF_OWN)
    list_own (self, items, known);
  else if (shelf == MM_SHELF_BIN)
    list_bin (self, items, known);
  else
    for (guint i = 0; mm_builtin_decks_get_id (i) != NULL; i++)
      g_ptr_array_add (items, mm_deck_item_new (shelf, mm_builtin_decks_get_id (i), NULL));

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

/* NULL if the deck can keep the title that it has. */
static char *
make_other_title (MmLibrary *self, MmDeckItem *item)
{
  g_autofree char *title = mm_library_make_title (self, mm_deck_item_get_title (item), "");

  return g_str_equal (title, mm_deck_item_get_title (item)) ? NULL : g_steal_pointer (&title);
}

/* A release's drafts, and what a kill kept from being moved in, become decks. One that cannot be
 * moved stays for the next launch. */
static void
adopt_incoming (MmLibrary *self)
{
  g_auto (MmFolderLock) lock = mm_folder_lock (self->folder, LOCK_EX | LOCK_NB);
  g_autofree char *incoming = g_build_filename (self->folder, MM_INCOMING_FOLDER, NULL);
  g_auto (GStrv) names = lock != MM_NO_LOCK ? mm_files_list (incoming, NULL) : NULL;

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *folder = g_build_filename (incoming, names[i], NULL);
      g_autoptr (MmDeckItem) item = mm_deck_item_new (MM_SHELF_OWN, names[i], folder);
      g_autofree char *id = mm_library_make_id (self, names[i]);
      g_autofree char *title = make_other_title (self, item);

      if (!mm_deck_folder_exists (folder))
        mm_files_remove (folder);
      else if (mm_deck_folder_move_in (self->folder, folder, id, title, NULL))
        fill_shelf (self, MM_SHELF_OWN);
    }
}

GListModel *
mm_library_get_shelf (MmLibrary *self, MmShelf shelf)
{
  if (self->shelves[shelf] != NULL)
    return G_LIST_MODEL (self->shelves[shelf]);

  self->shelves[shelf] = g_list_store_new (MM_TYPE_DECK_ITEM);
  fill_shelf (self, shelf);
  if (shelf == MM_SHELF_OWN)
    {
      adopt_incoming (self);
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

static gboolean
read_opened (MmJob *job, gpointer data, GError **error)
{
  Opened *opened = data;

  opened->deck = mm_deck_item_read (opened->item, &opened->problem);
  if (opened->deck != NULL)
    mm_deck_check (opened->deck, &opened->problem);

  return TRUE;
}

static MmDeck *
open_deck (MmLibrary *self, const char *id, gboolean to_play, GError **error)
{
  Opened *opened = find_opened (self, id);

  if (mm_builtin_decks_contain (id))
    return mm_builtin_decks_open (id);

  if (opened == NULL)
    {
      opened = opened_new (own_item_new (self, id), NULL);
      read_opened (NULL, opened, NULL);
      keep_opened (self, opened);
    }

  if (to_play ? opened->problem == NULL : opened->deck != NULL)
    return mm_deck_ref (opened->deck);

  g_propagate_error (error, g_error_copy (opened->problem));

  return NULL;
}

MmDeck *
mm_library_open (MmLibrary *self, const char *id, GError **error)
{
  return open_deck (self, id, TRUE, error);
}

MmDeck *
mm_library_read (MmLibrary *self, const char *id, GError **error)
{
  return open_deck (self, id, FALSE, error);
}

static void
read_cb (MmLibrary *self)
{
  g_autoptr (MmJob) job = g_steal_pointer (&self->reading);
  Opened *read = mm_job_get_data (job);

  mm_deck_item_learn (read->item, read->deck, read->problem);
  if (mm_deck_item_get_shelf (read->item) == MM_SHELF_OWN)
    {
      keep_opened (self, g_memdup2 (read, sizeof *read));
      *read = (Opened){ 0 };
    }
  g_signal_emit (self, prepared_signal, 0);
}

/* One at a time. Whoever is turned away asks again. */
static void
start_reading (MmLibrary *self, MmDeckItem *item)
{
  if (self->reading != NULL)
    return;

  self->reading = mm_job_start (read_opened, opened_new (g_object_ref (item), NULL), opened_free);
  g_signal_connect_object (self->reading, "done", G_CALLBACK (read_cb), self, G_CONNECT_SWAPPED);
}

gboolean
mm_library_prepare (MmLibrary *self, const char *id)
{
  g_autoptr (MmDeckItem) item = own_item_new (self, id);

  if (mm_deck_item_get_file_size (item) <= QUICK_BYTES || find_opened (self, id) != NULL)
    return TRUE;

  start_reading (self, item);

  return FALSE;
}

const MmDeckFacts *
mm_library_find_facts (MmLibrary *self, MmDeckItem *item)
{
  if (mm_deck_item_get_facts (item) != NULL)
    return mm_deck_item_get_facts (item);

  if (mm_deck_item_get_file_size (item) <= SMALL_BYTES)
    {
      Opened *opened = opened_new (g_object_ref (item), NULL);

      read_opened (NULL, opened, NULL);
      mm_deck_item_learn (item, opened->deck, opened->problem);
      opened_free (opened);
    }
  else
    {
      start_reading (self, item);
    }

  return mm_deck_item_get_facts (item);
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

char *
mm_library_make_id (MmLibrary *self, const char *wanted)
{
  g_autofree char *folder = g_build_filename (self->folder, wanted, NULL);

  if (mm_library_is_own_id (wanted) && !g_file_test (folder, G_FILE_TEST_EXISTS))
    return g_strdup (wanted);

  return g_strdup_printf (ID_PREFIX "%08x%08x", g_random_int (), g_random_int ());
}

static char *
number_title (const char *title, guint number)
{
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MM_MAX_SIDE_CHARS - 10));

  return number == 1 ? g_strdup (title) : g_strdup_printf ("%s %u", stem, number);
}

char *
mm_library_make_title (MmLibrary *self, const char *title, const char *id)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *candidate = number_title (title, number);
      MmDeckItem *holder = mm_library_lookup_title (self, candidate);

      if (holder == NULL || g_str_equal (mm_deck_item_get_id (holder), id))
        return g_steal_pointer (&candidate);
    }
}

gboolean
mm_library_title_matches (MmDeckItem *item, const char *title)
{
  const char *space = strrchr (mm_deck_item_get_title (item), ' ');
  g_autofree char *numbered =
      number_title (title, space != NULL ? (guint) g_ascii_strtoull (space, NULL, 10) : 1);

  return g_str_equal (mm_deck_item_get_title (item), title) ||
         g_str_equal (mm_deck_item_get_title (item), numbered);
}

gboolean
mm_library_delete (MmLibrary *self, const char *id, GError **error)
{
  g_autofree char *bin = g_build_filename (self->folder, MM_BIN_FOLDER, NULL);
  g_autoptr (MmDeckItem) item = own_item_new (self, id);
  g_autofree char *binned =
      mm_bin_put (bin, mm_deck_item_get_folder (item), g_get_real_time (), error);

  mm_library_refresh (self);

  return binned != NULL;
}

/* DATA is the arguments of mm_deck_folder_move_in(), as a GStrv. */
static gboolean
restore (MmJob *job, gpointer data, GError **error)
{
  const char *const *arguments = data;

  return mm_deck_folder_move_in (arguments[0], arguments[1], arguments[2], arguments[3], error);
}

MmJob *
mm_library_restore (MmLibrary *self, MmDeckItem *binned, char **id)
{
  g_autofree char *title = make_other_title (self, binned);
  char *new_id = mm_library_make_id (self, mm_deck_item_get_id (binned));
  const char *arguments[] = { self->folder, mm_deck_item_get_folder (binned), new_id, title, NULL };
  MmJob *job = mm_job_start (restore, g_strdupv ((GStrv) arguments), (GDestroyNotify) g_strfreev);

  *id = new_id;
  g_signal_connect_object (job, "done", G_CALLBACK (mm_library_refresh), self, G_CONNECT_SWAPPED);
  mm_library_write (self, job, NULL, _ ("The deck could not be brought back."));

  return job;
}

static gboolean
tidy (MmJob *job, gpointer data, GError **error)
{
  const MmBinEntry *bin = data;

  mm_bin_expire (bin->path, bin->time);

  return TRUE;
}

static void
bin_free (gpointer bin)
{
  g_free (((MmBinEntry *) bin)->path);
  g_free (bin);
}

MmJob *
mm_library_tidy (MmLibrary *self, gint64 now)
{
  MmBinEntry bin = { g_build_filename (self->folder, MM_BIN_FOLDER, NULL), .time = now };
  MmJob *job = mm_job_start (tidy, g_memdup2 (&bin, sizeof bin), bin_free);

  g_signal_connect_object (job, "done", G_CALLBACK (mm_library_refresh), self, G_CONNECT_SWAPPED);
  mm_library_write (self, job, NULL, NULL);

  return job;
}

void
mm_library_write (MmLibrary *self, MmJob *job, const char *title, const char *failed)
{
  g_signal_emit (self, writing_signal, 0, job, title, failed);
}

void
mm_library_set_edited (MmLibrary *self, MmDeck *deck)
{
  g_hash_table_insert (self->edited, g_strdup (mm_deck_get_id (deck)),
                       opened_new (NULL, mm_deck_ref (deck)));
}

void
mm_library_end_edit (MmLibrary *self, const char *id, gboolean stored)
{
  Opened *edited = find_edited (self, id);

  if (edited != NULL && stored)
    {
      Opened *opened = opened_new (own_item_new (self, id), mm_deck_ref (edited->deck));

      opened->problem = g_steal_pointer (&edited->problem);
      keep_opened (self, opened);
    }

  if (g_hash_table_remove (self->edited, id))
    mm_library_refresh (self);
}

void
mm_library_tell_made (MmLibrary *self, const char *id)
{
  g_signal_emit (self, made_signal, 0, id);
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

  g_clear_object (&self->reading);
  g_hash_table_unref (self->edited);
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
  made_signal = g_signal_new ("made", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  writing_signal = g_signal_new ("writing", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, MM_TYPE_JOB, G_TYPE_STRING, G_TYPE_STRING);
}

static void
mm_library_init (MmLibrary *self)
{
  self->edited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, opened_free);
}

MmLibrary *
mm_library_new (const char *folder)
{
  MmLibrary *self = g_object_new (MM_TYPE_LIBRARY, NULL);

  self->folder = g_strdup (folder);

  return self;
}
