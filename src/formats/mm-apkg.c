/* SPDX-License-Identifier: MIT */

#include "formats/mm-apkg.h"

#include "deck/mm-limits.h"
#include "formats/mm-anki-collection.h"
#include "formats/mm-json.h"
#include "formats/mm-zip.h"

#define MEDIA_LIST "media"
#define MAX_COLLECTION_BYTES G_GINT64_CONSTANT (64000000)

typedef struct
{
  const guchar *p;
  const guchar *end;
} Message;

const char *
mm_apkg_find_collection (GHashTable *entries)
{
  /* Beside a newer one, the oldest holds only a note that asks for an update. */
  static const char *const names[] = { "collection.anki21b", "collection.anki21",
                                       "collection.anki2" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_hash_table_contains (entries, names[i]))
      return names[i];

  return NULL;
}

gboolean
mm_apkg_is_packed (const char *collection)
{
  return g_str_has_suffix (collection, "b");
}

static GBytes *
load (const char *path, const char *name, gboolean packed, gint64 limit, GError **error)
{
  /* The packed and the unpacked bytes are in memory together, so the packed ones get a lower limit.
   */
  g_autoptr (GBytes) bytes = mm_zip_load (path, name, packed ? limit / 3 : limit, error);

  return bytes != NULL && packed ? mm_zip_unpack_zstd (bytes, limit, NULL, error)
                                 : g_steal_pointer (&bytes);
}

static guint64
read_varint (Message *message)
{
  guint64 number = 0;

  for (guint shift = 0; message->p < message->end && shift < 64; shift += 7)
    {
      number |= (guint64) (*message->p & 0x7F) << shift;
      if (*message->p++ < 0x80)
        break;
    }

  return number;
}

/* Steps to the next field 1 of a Protocol Buffers message. Anki's has only numbers and bytes. */
static gboolean
find_first_field (Message *message, Message *field)
{
  while (message->p < message->end)
    {
      guint64 tag = read_varint (message);
      guint64 length = read_varint (message);

      if ((tag & 7) != 2)
        continue;
      if (length > (guint64) (message->end - message->p))
        return FALSE;

      *field = (Message){ message->p, message->p + length };
      message->p += length;
      if (tag >> 3 == 1)
        return TRUE;
    }

  return FALSE;
}

static void
add_media (GHashTable *media,
           GHashTable *entries,
           const char *entry,
           const char *name,
           gsize length)
{
  if (name != NULL && g_hash_table_contains (entries, entry))
    g_hash_table_insert (media, g_strdup (entry),
                         g_utf8_make_valid (name, (gssize) MIN (length, 1000)));
}

/* An entry is named by its position in the list. */
static void
read_packed_list (GBytes *bytes, GHashTable *entries, GHashTable *media)
{
  const guchar *data = g_bytes_get_data (bytes, NULL);
  Message list = { data, data + g_bytes_get_size (bytes) };
  Message item;
  Message name;

  for (guint i = 0; find_first_field (&list, &item); i++)
    if (find_first_field (&item, &name))
      {
        g_autofree char *entry = g_strdup_printf ("%u", i);

        add_media (media, entries, entry, (const char *) name.p, name.end - name.p);
      }
}

static void
read_json_list (GBytes *bytes, GHashTable *entries, GHashTable *media)
{
  g_autoptr (JsonNode) list = mm_json_parse (bytes, NULL);
  GHashTableIter iter;
  gpointer entry;

  for (g_hash_table_iter_init (&iter, entries); g_hash_table_iter_next (&iter, &entry, NULL);)
    {
      const char *name = mm_json_get_string (list, entry);

      add_media (media, entries, entry, name, name != NULL ? strlen (name) : 0);
    }
}

GHashTable *
mm_apkg_read (const char *path,
              GHashTable *entries,
              GPtrArray *book,
              MmNotes *notes,
              GError **error)
{
  const char *collection = mm_apkg_find_collection (entries);
  gboolean packed = mm_apkg_is_packed (collection);
  g_autoptr (GHashTable) media = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* If the list of media cannot be read, the words are still imported, with a note for each file.
   */
  g_autoptr (GBytes) list = load (path, MEDIA_LIST, packed, MM_MAX_TEXT_BYTES, NULL);
  GBytes *database;
  GHashTableIter iter;
  gpointer name;

  if (list != NULL)
    (packed ? read_packed_list : read_json_list) (list, entries, media);
  g_clear_pointer (&list, g_bytes_unref);
  /* A Mac may have stored the names with their accents apart. */
  for (g_hash_table_iter_init (&iter, media); g_hash_table_iter_next (&iter, NULL, &name);)
    g_hash_table_insert (names, g_utf8_normalize (name, -1, G_NORMALIZE_NFC), name);

  database = load (path, collection, packed, MAX_COLLECTION_BYTES, error);
  if (database == NULL || !mm_anki_collection_read (
                              database, &(MmAnkiContext){ TRUE, TRUE, names, notes }, book, error))
    return NULL;

  return g_steal_pointer (&media);
}
