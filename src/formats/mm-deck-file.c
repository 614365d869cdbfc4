/* SPDX-License-Identifier: MIT */

#include "formats/mm-deck-file.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-json.h"

#define MAX_TAG_LENGTH 35

static const char *const language_members[] = { "first-language", "second-language" };

static gboolean
read_media (JsonNode *node, const char *member, const char *folder, char **path)
{
  const char *name = mm_json_get_string (node, member);
  const char *base;

  if (name == NULL)
    return mm_json_get_member (node, member) == NULL;
  if (!g_str_has_prefix (name, MM_DECK_MEDIA_FOLDER "/"))
    return FALSE;

  base = name + strlen (MM_DECK_MEDIA_FOLDER "/");
  if (*base == '\0' || *base == '.' || strchr (base, '/') != NULL)
    return FALSE;

  *path = g_build_filename (folder, name, NULL);

  return TRUE;
}

static gboolean
read_side (JsonNode *node, guint pair, const char *folder, MmSide *side, GError **error)
{
  side->name = mm_name_tidy (mm_json_get_string (node, "name"));
  side->text = mm_name_tidy (mm_json_get_string (node, "text"));
  side->credit = mm_name_tidy (mm_json_get_string (node, "credit"));
  if (side->name == NULL)
    side->name = g_strdup (side->text);

  if (!read_media (node, "picture", folder, &side->picture) ||
      !read_media (node, "sound", folder, &side->sound))
    return mm_refuse (error, _ ("Pair %u names a file outside the deck."), pair + 1);
  if (side->name == NULL || (mm_side_is_sound (side) && side->sound == NULL))
    return mm_refuse (error, _ ("Pair %u has a side without a name or with nothing on it."),
                      pair + 1);

  return mm_limits_check_text (side->name, error) && mm_limits_check_text (side->text, error);
}

/* In version 1 a pair is just the list of its sides, and its id is its number. */
static gboolean
read_pair (MmDeck *deck, JsonNode *node, const char *folder, GHashTable *ids, GError **error)
{
  guint pair = mm_deck_get_n_pairs (deck);
  JsonNode *sides = JSON_NODE_HOLDS_ARRAY (node) ? node : mm_json_get_member (node, "sides");
  MmPairId id = (MmPairId) mm_json_get_int (node, "id");
  gboolean alike = mm_json_get_length (sides) < 2;
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };

  if (!read_side (mm_json_get_element (sides, 0), pair, folder, &first, error) ||
      (!alike && !read_side (mm_json_get_element (sides, 1), pair, folder, &second, error)))
    return FALSE;

  /* A line that was added or copied by hand lacks an id of its own. */
  if (id == 0 || id > MM_MAX_PAIR_ID)
    id = pair + 1;
  for (MmPairId spare = MM_MAX_PAIR_ID - pair; g_hash_table_contains (ids, &id);
       spare -= MM_MAX_DECK_PAIRS)
    id = spare;
  g_hash_table_add (ids, g_memdup2 (&id, sizeof id));

  mm_deck_add_pair (deck, &first, alike ? NULL : &second);
  mm_deck_set_pair_id (deck, pair, id);

  return TRUE;
}

/* The tag is sent to the speech service, so only a well-formed one is accepted. */
static const char *
read_language (JsonNode *root, const char *member)
{
  const char *tag = mm_json_get_string (root, member);

  return tag != NULL && g_ascii_isalpha (*tag) && strlen (tag) <= MAX_TAG_LENGTH &&
                 tag[strspn (tag, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")] == '\0'
             ? tag
             : NULL;
}

static gboolean
check_header (JsonNode *root, const char *title, GError **error)
{
  gint64 version = mm_json_get_int (root, "version");
  JsonNode *pairs = mm_json_get_member (root, "pairs");

  if (version > MM_DECK_FILE_VERSION)
    return mm_refuse (
        error,
        _ ("The deck was made by a newer version of Memory Match. Update the game to open it."));
  if (version < 1 || title == NULL || pairs == NULL || !JSON_NODE_HOLDS_ARRAY (pairs))
    return mm_refuse (error,
                      _ ("The file is damaged: it lacks the deck’s version, title or pairs."));

  return mm_limits_check_text (title, error) &&
         mm_limits_check_pairs (mm_json_get_length (pairs), error);
}

MmDeck *
mm_deck_file_parse (GBytes *bytes, const char *id, const char *folder, GError **error)
{
  g_autoptr (JsonNode) root = mm_json_parse (bytes, error);
  g_autofree char *title = mm_name_tidy (mm_json_get_string (root, "title"));
  JsonNode *pairs = mm_json_get_member (root, "pairs");
  const char *own_id = mm_json_get_string (root, "id");
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (MmDeck) deck = NULL;

  if (root == NULL || !check_header (root, title, error))
    return NULL;

  if (*id == '\0')
    id = own_id != NULL ? own_id : MM_DECK_FILE_NO_ID;
  deck = mm_deck_new (id, title, MM_LETTERING_WORDS);
  for (guint side = 0; side < 2; side++)
    mm_deck_set_language (deck, side, read_language (root, language_members[side]));

  for (guint i = 0; i < mm_json_get_length (pairs); i++)
    if (!read_pair (deck, mm_json_get_element (pairs, i), folder, ids, error))
      return NULL;

  return g_steal_pointer (&deck);
}

/* Cuts the JSON after the wanted pairs, closes its brackets, and parses that. */
MmDeck *
mm_deck_file_parse_start (GBytes *bytes, guint n_pairs, const char *id, const char *folder)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean quoted = FALSE;
  guint n_seen = 0;
  int depth = 0;

  for (gsize i = 0; i < size; i++)
    {
      gboolean opens = !quoted && (data[i] == '[' || data[i] == '{');
      gboolean closes = !quoted && (data[i] == ']' || data[i] == '}');

      quoted ^= data[i] == '"';
      i += quoted && data[i] == '\\';
      depth += opens - closes;
      n_seen += closes && depth == 2;

      if ((opens || closes) && depth == 2 && n_seen == n_pairs)
        {
          g_autoptr (GBytes) closed = g_string_free_to_bytes (
              g_string_append (g_string_new_len (data, (gssize) i + 1), "]}"));

          return mm_deck_file_parse (closed, id, folder, NULL);
        }
    }

  return mm_deck_file_parse (bytes, id, folder, NULL);
}

char *
mm_deck_file_get_media_name (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);

  return g_build_filename (MM_DECK_MEDIA_FOLDER, base, NULL);
}

/* Adds NAME and VALUE after BEFORE, unless VALUE is NULL. */
static void
add_member (GString *text, const char *before, const char *name, const char *value)
{
  if (value == NULL)
    return;

  g_string_append (text, text->str[text->len - 1] == '{' ? " " : before);
  g_string_append_c (text, '"');
  g_string_append (text, name);
  g_string_append (text, "\": \"");
  for (const char *p = value; *p != '\0'; p++)
    if ((guchar) *p < ' ')
      g_string_append_printf (text, "\\u%04x", (guint) *p);
    else
      g_string_append_c (*p == '"' || *p == '\\' ? g_string_append_c (text, '\\') : text, *p);
  g_string_append_c (text, '"');
}

static void
add_side (GString *text, const MmSide *side)
{
  g_autofree char *picture =
      side->picture != NULL ? mm_deck_file_get_media_name (side->picture) : NULL;
  g_autofree char *sound = side->sound != NULL ? mm_deck_file_get_media_name (side->sound) : NULL;

  g_string_append_c (text, '{');
  add_member (text, ", ", "name", g_strcmp0 (side->name, side->text) != 0 ? side->name : NULL);
  add_member (text, ", ", "text", side->text);
  add_member (text, ", ", "picture", picture);
  add_member (text, ", ", "sound", sound);
  add_member (text, ", ", "credit", side->credit);
  g_string_append (text, " }");
}

/* Not through JsonBuilder: the editor prints the whole deck at every change, and with one pair a
 * line, the line number in an error tells which pair is damaged. */
GBytes *
mm_deck_file_print (const MmDeck *deck)
{
  GString *text = g_string_new ("{\n  \"version\": " G_STRINGIFY (MM_DECK_FILE_VERSION));

  add_member (text, ",\n  ", "id", mm_deck_get_id (deck));
  add_member (text, ",\n  ", "title", mm_deck_get_title (deck));
  for (guint side = 0; side < 2; side++)
    add_member (text, ",\n  ", language_members[side], mm_deck_get_language (deck, side));

  g_string_append (text, ",\n  \"pairs\": [");
  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    {
      const MmSide *first = mm_deck_get_side (deck, i, 0);
      const MmSide *second = mm_deck_get_side (deck, i, 1);

      g_string_append_printf (text, "%s\n    { \"id\": %" G_GUINT64_FORMAT ", \"sides\": [",
                              i > 0 ? "," : "", mm_deck_get_pair_id (deck, i));
      add_side (text, first);
      if (!mm_side_equal (first, second))
        add_side (g_string_append (text, ", "), second);
      g_string_append (text, "] }");
    }

  return g_string_free_to_bytes (g_string_append (text, "\n  ]\n}\n"));
}

GPtrArray *
mm_deck_file_list_media (const MmDeck *deck)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (deck); i++)
    {
      const MmSide *side = mm_deck_get_side (deck, i / 2, i % 2);

      if (side->picture != NULL && g_hash_table_add (seen, g_path_get_basename (side->picture)))
        g_ptr_array_add (paths, side->picture);
      if (side->sound != NULL && g_hash_table_add (seen, g_path_get_basename (side->sound)))
        g_ptr_array_add (paths, side->sound);
    }

  return paths;
}
