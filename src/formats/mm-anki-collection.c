/* SPDX-License-Identifier: MIT */

#include "formats/mm-anki-collection.h"

#include <glib/gi18n.h>
#include <sqlite3.h>

#include "formats/mm-json.h"
#include "formats/mm-zip.h"

/* The deck and the tags take the last two columns. */
#define MAX_FIELDS (MM_TABLE_COLUMNS - 2)
#define MAX_VALUE_BYTES 16000000
#define MAX_FIELD_BYTES 65536

/* For all queries together, in thousands of SQLite's steps. */
#define MAX_EFFORT 30000
#define MAX_NAMES 100000
#define MAX_CARDS 300000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

typedef struct
{
  sqlite3 *db;
  GHashTable *names; /* from "deck ID", "type ID" and "field ID ORDINAL" */
  GHashTable *decks; /* from a note's id to one of those */
  guint effort;
  gboolean failed;
} Reader;

/* Note types that share a table, since their first two fields mean the same. */
typedef struct
{
  char *key;
  char *id; /* of the commonest of them */
  GString *ids;
  GHashTable *columns; /* from a type's id to the column of each of its fields */
  const char *headings[MAX_FIELDS];
  guint n_fields;
  int n_notes;
} Kind;

/* The column of a field that has none. */
#define LEFT_OUT G_MAXUINT8

static void
kind_free (gpointer data)
{
  Kind *kind = data;

  g_free (kind->key);
  g_free (kind->id);
  g_string_free (kind->ids, TRUE);
  g_hash_table_unref (kind->columns);
  g_free (kind);
}

static int
compare_cb (void *data, int a_length, const void *a, int b_length, const void *b)
{
  int order = g_ascii_strncasecmp (a, b, MIN (a_length, b_length));

  return order != 0 ? order : a_length - b_length;
}

static int
progress_cb (void *data)
{
  return ++((Reader *) data)->effort > MAX_EFFORT;
}

static sqlite3_stmt *
prepare (Reader *reader, const char *sql)
{
  sqlite3_stmt *query = NULL;

  sqlite3_prepare_v2 (reader->db, sql, -1, &query, NULL);

  return query;
}

static gboolean
step (Reader *reader, sqlite3_stmt *query)
{
  int status = query != NULL ? sqlite3_step (query) : SQLITE_ERROR;

  reader->failed |= status != SQLITE_ROW && status != SQLITE_DONE;

  return status == SQLITE_ROW;
}

static const char *
get_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text != NULL ? text : "";
}

/* Takes KEY. The parts of a deck's name have U+001F between them, where Anki shows "::". */
static void
add_name (Reader *reader, char *key, const char *name)
{
  g_autoptr (GString) shown =
      g_string_new_len (name, name != NULL ? (gssize) strnlen (name, 1000) : 0);

  g_string_replace (shown, "\x1f", "::", 0);
  g_hash_table_replace (reader->names, key, mm_cell_tidy (shown->str));
}

static const char *
get_name (Reader *reader, const char *what, const char *id, int ordinal)
{
  g_autofree char *key = ordinal >= 0 ? g_strdup_printf ("%s %s %d", what, id, ordinal)
                                      : g_strdup_printf ("%s %s", what, id);

  return g_hash_table_lookup (reader->names, key);
}

static void
read_json_names (Reader *reader, const char *what, const char *json)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));
  g_autoptr (JsonNode) root = mm_json_parse (bytes, NULL);
  JsonObjectIter members;
  const char *id;
  JsonNode *item;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return;

  json_object_iter_init (&members, json_node_get_object (root));
  while (json_object_iter_next (&members, &id, &item))
    {
      JsonNode *fields = mm_json_get_member (item, "flds");

      add_name (reader, g_strdup_printf ("%s %.20s", what, id), mm_json_get_string (item, "name"));
      for (guint i = 0; i < MIN (mm_json_get_length (fields), MAX_FIELDS); i++)
        add_name (reader, g_strdup_printf ("field %.20s %u", id, i),
                  mm_json_get_string (mm_json_get_element (fields, i), "name"));
    }
}

/* Older schemas keep as JSON what newer ones have tables for. */
static void
read_names (Reader *reader)
{
  g_autoptr (sqlite3_stmt) query =
      prepare (reader, "SELECT printf ('field %d %d', ntid, ord), name FROM fields UNION ALL "
                       "SELECT printf ('type %d', id), name FROM notetypes UNION ALL "
                       "SELECT printf ('deck %d', id), name FROM decks");

  if (query != NULL)
    {
      while (g_hash_table_size (reader->names) < MAX_NAMES && step (reader, query))
        add_name (reader, g_strdup (get_text (query, 0)), get_text (query, 1));
      return;
    }

  query = prepare (reader, "SELECT models, decks FROM col");
  if (step (reader, query))
    {
      read_json_names (reader, "type", get_text (query, 0));
      read_json_names (reader, "deck", get_text (query, 1));
    }
}

/* A card in a filtered deck keeps its own in "odid". SQLite could join these to the notes, but
 * takes quadratic time for that where the file has no index. */
static void
read_decks (Reader *reader)
{
  g_autoptr (sqlite3_stmt) query =
      prepare (reader, "SELECT nid, CAST (CASE odid WHEN 0 THEN did ELSE odid END AS INTEGER) FROM "
                       "cards LIMIT " G_STRINGIFY (MAX_CARDS));

  while (step (reader, query))
    {
      gint64 note = sqlite3_column_int64 (query, 0);

      if (!g_hash_table_contains (reader->decks, &note))
        g_hash_table_insert (reader->decks, g_memdup2 (&note, sizeof note),
                             (char *) get_name (reader, "deck", get_text (query, 1), -1));
    }
}

/* The first two fields keep their places, unless their names say that they are swapped. Any
 * other joins the column of its name. */
static void
place_fields (Reader *reader, Kind *kind, const char *id, guint n_fields)
{
  const char *first = get_name (reader, "field", id, 0);
  const char *second = get_name (reader, "field", id, 1);
  gboolean swapped = first != NULL && second != NULL && g_strcmp0 (first, kind->headings[1]) == 0 &&
                     g_strcmp0 (second, kind->headings[0]) == 0;
  guint8 *columns = memset (g_malloc (MAX_FIELDS), LEFT_OUT, MAX_FIELDS);

  for (guint i = 0; i < n_fields; i++)
    {
      const char *name = get_name (reader, "field", id, (int) i);
      guint column = i < 2 ? i ^ swapped : 2;

      while (i >= 2 && column < kind->n_fields && g_strcmp0 (kind->headings[column], name) != 0)
        column++;
      if (column == MAX_FIELDS)
        continue;

      if (column == kind->n_fields)
        kind->headings[kind->n_fields++] = name;
      columns[i] = column;
    }
  g_hash_table_insert (kind->columns, g_strdup (id), columns);
}

/* A type of two fields is a front and a back, whatever it calls them, and so is a cloze. */
static void
add_type (Reader *reader, GPtrArray *kinds, const char *id, gboolean cloze, int n_notes)
{
  g_autofree char *key = NULL;
  guint n_fields = 2;
  Kind *kind = NULL;

  while (!cloze && n_fields < MAX_FIELDS && get_name (reader, "field", id, (int) n_fields) != NULL)
    n_fields++;
  key = n_fields > 2 ? g_strjoin ("\n", "", get_name (reader, "field", id, 0),
                                  get_name (reader, "field", id, 1), NULL)
                     : g_strdup ("\nFront\nBack");

  for (guint i = 0; i < kinds->len; i++)
    if (g_str_equal (((Kind *) kinds->pdata[i])->key, key))
      kind = kinds->pdata[i];

  if (kind == NULL)
    {
      kind = g_new (Kind, 1);
      *kind = (Kind){ g_steal_pointer (&key), g_strdup (id), g_string_new (id),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
      g_ptr_array_add (kinds, kind);
    }
  g_string_append_printf (kind->ids, ", %s", id);
  kind->n_notes += n_notes;
  place_fields (reader, kind, id, n_fields);
}

static gboolean
holds (const char *field, const char *part)
{
  return field != NULL && strstr (field, part) != NULL;
}

static void
add_note (Reader *reader,
          MmTable *table,
          const Kind *kind,
          sqlite3_stmt *query,
          guint number,
          const MmAnkiContext *context)
{
  g_auto (GStrv) parts = g_strsplit (get_text (query, 0), "\x1f", MAX_FIELDS + 1);
  const guint8 *columns = g_hash_table_lookup (kind->columns, get_text (query, 3));
  char *fields[MM_TABLE_COLUMNS] = { 0 };

  for (guint i = 0; columns != NULL && i < MAX_FIELDS && parts[i] != NULL; i++)
    {
      parts[i][strnlen (parts[i], MAX_FIELD_BYTES)] = '\0';
      if (columns[i] != LEFT_OUT)
        fields[columns[i]] = parts[i];
      /* A type of cloze has only two columns, but any of its fields may hold the text or a sound.
       */
      else if (holds (parts[i], "{{c") && !holds (fields[0], "{{c"))
        fields[0] = parts[i];
      else if (holds (parts[i], "[sound:") && holds (get_text (query, 0), "{{c") &&
               !holds (fields[1], "{{c"))
        fields[1] = parts[i];
    }
  fields[kind->n_fields] =
      g_hash_table_lookup (reader->decks, &(gint64){ sqlite3_column_int64 (query, 2) });
  fields[kind->n_fields + 1] = (char *) get_text (query, 1);
  mm_anki_note_add (table, number, fields, kind->n_fields + 2, context);
}

static void
read_kind (Reader *reader, const Kind *kind, const MmAnkiContext *context, GPtrArray *book)
{
  g_autofree char *sql = g_strdup_printf ("SELECT flds, substr (tags, 1, 1000), id, CAST (mid AS "
                                          "INTEGER) FROM notes WHERE mid IN (%s) ORDER BY id",
                                          kind->ids->str);
  g_autoptr (sqlite3_stmt) query = prepare (reader, sql);
  const char *name = get_name (reader, "type", kind->id, -1);
  MmTable *table = mm_book_add_table (book, name != NULL ? name : kind->id, MM_SUBJECT_CARD);

  table->has_headings = TRUE;
  for (guint i = 0; i < kind->n_fields; i++)
    mm_table_set_heading (table, i, kind->headings[i]);
  mm_table_set_heading (table, kind->n_fields, _ ("Deck"));
  mm_table_set_heading (table, kind->n_fields + 1, _ ("Tags"));
  table->roles[kind->n_fields] = MM_COLUMN_DECK;
  table->roles[kind->n_fields + 1] = MM_COLUMN_TAGS;

  for (guint number = 1; !table->overflows && step (reader, query); number++)
    add_note (reader, table, kind, query, number, context);
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (*(Kind *const *) b)->n_notes - (*(Kind *const *) a)->n_notes;
}

static void
read_notes (Reader *reader, const MmAnkiContext *context, GPtrArray *book)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_with_free_func (kind_free);
  g_autoptr (sqlite3_stmt) query =
      prepare (reader, "SELECT ifnull (CAST (mid AS INTEGER), 0), min (instr (flds, '{{c') > 0), "
                       "count (*) FROM notes GROUP BY mid "
                       "ORDER BY count (*) DESC LIMIT " G_STRINGIFY (MM_MAX_WORKSHEETS));

  while (step (reader, query))
    add_type (reader, kinds, get_text (query, 0), sqlite3_column_int (query, 1),
              sqlite3_column_int (query, 2));
  g_ptr_array_sort (kinds, compare_kinds);

  for (guint i = 0; i < kinds->len && !reader->failed; i++)
    read_kind (reader, kinds->pdata[i], context, book);
}

gboolean
mm_anki_collection_read (GBytes *database,
                         const MmAnkiContext *context,
                         GPtrArray *book,
                         GError **error)
{
  gsize size;
  g_autofree guchar *data = g_bytes_unref_to_data (database, &size);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (sqlite3) db = NULL;
  g_autoptr (GHashTable) decks = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reader reader = { .names = names, .decks = decks };

  if (size < 100 || sqlite3_open_v2 (":memory:", &db, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK)
    return mm_zip_refuse (error) != NULL;

  /* These two bytes ask for a write-ahead log, which a database in memory cannot have. */
  data[18] = data[19] = 1;
  reader.db = db;
  reader.failed = sqlite3_deserialize (db, "main", data, (gint64) size, (gint64) size,
                                       SQLITE_DESERIALIZE_READONLY) != SQLITE_OK;

  /* Somebody else wrote the schema, and a view in it could run for ever. */
  sqlite3_db_config (db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_drop_modules (db, NULL);
  sqlite3_limit (db, SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
  sqlite3_progress_handler (db, 1000, progress_cb, &reader);
  sqlite3_create_collation (db, "unicase", SQLITE_UTF8, NULL, compare_cb);

  read_names (&reader);
  read_decks (&reader);
  read_notes (&reader, context, book);

  if (reader.effort > MAX_EFFORT)
    return mm_book_refuse (error);

  return !reader.failed || mm_zip_refuse (error) != NULL;
}
