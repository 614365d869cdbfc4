/* SPDX-License-Identifier: MIT */

#include "formats/mm-deck-file.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-json.h"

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

  if (!read_media (node, "picture", folder, &side->picture) ||
      !read_media (node, "sound", folder, &side->sound))
    return mm_refuse (error, _ ("Pair %u names a file outside the deck."), pair + 1);
  if (side->name == NULL || (mm_side_is_sound (side) && side->sound == NULL))
    return mm_refuse (error, _ ("Pair %u has a side without a name or with nothing on it."),
                      pair + 1);

  return mm_limits_check_text (side->name, error) && mm_limits_check_text (side->text, error);
}

static gboolean
read_pair (MmDeck *deck, JsonNode *node, const char *folder, GError **error)
{
  guint pair = mm_deck_get_n_pairs (deck);
  gboolean alike = mm_json_get_length (node) < 2;
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };

  if (!read_side (mm_json_get_element (node, 0), pair, folder, &first, error) ||
      (!alike && !read_side (mm_json_get_element (node, 1), pair, folder, &second, error)))
    return FALSE;

  mm_deck_add_pair (deck, &first, alike ? NULL : &second);

  return TRUE;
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
  g_autoptr (MmDeck) deck = NULL;

  if (root == NULL || !check_header (root, title, error))
    return NULL;

  deck = mm_deck_new (id, title, MM_LETTERING_WORDS);
  for (guint i = 0; i < mm_json_get_length (pairs); i++)
    if (!read_pair (deck, mm_json_get_element (pairs, i), folder, error))
      return NULL;

  return g_steal_pointer (&deck);
}

char *
mm_deck_file_get_media_name (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);

  return g_build_filename (MM_DECK_MEDIA_FOLDER, base, NULL);
}

static void
add_string (JsonBuilder *builder, const char *member, const char *value)
{
  if (value != NULL)
    json_builder_add_string_value (json_builder_set_member_name (builder, member), value);
}

static void
add_side (JsonBuilder *builder, const MmSide *side)
{
  g_autofree char *picture =
      side->picture != NULL ? mm_deck_file_get_media_name (side->picture) : NULL;
  g_autofree char *sound = side->sound != NULL ? mm_deck_file_get_media_name (side->sound) : NULL;

  json_builder_begin_object (builder);
  add_string (builder, "name", side->name);
  add_string (builder, "text", side->text);
  add_string (builder, "picture", picture);
  add_string (builder, "sound", sound);
  add_string (builder, "credit", side->credit);
  json_builder_end_object (builder);
}

GBytes *
mm_deck_file_print (const MmDeck *deck)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  char *text;

  json_builder_begin_object (builder);
  json_builder_add_int_value (json_builder_set_member_name (builder, "version"),
                              MM_DECK_FILE_VERSION);
  add_string (builder, "title", mm_deck_get_title (deck));
  json_builder_begin_array (json_builder_set_member_name (builder, "pairs"));
  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    {
      const MmSide *first = mm_deck_get_side (deck, i, 0);
      const MmSide *second = mm_deck_get_side (deck, i, 1);

      json_builder_begin_array (builder);
      add_side (builder, first);
      if (!mm_side_equal (first, second))
        add_side (builder, second);
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  root = json_builder_get_root (builder);
  text = json_to_string (root, TRUE);

  return g_bytes_new_take (text, strlen (text));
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
