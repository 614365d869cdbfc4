/* SPDX-License-Identifier: MIT */

#include "store/mm-save-cards.h"

#include "deck/mm-builtin-decks.h"
#include "game/mm-difficulty.h"

static const struct
{
  const char *key;
  glong offset;
  gboolean is_file;
} fields[] = {
  { "name", G_STRUCT_OFFSET (MmSide, name) },
  { "text", G_STRUCT_OFFSET (MmSide, text) },
  { "picture", G_STRUCT_OFFSET (MmSide, picture), TRUE },
  { "sound", G_STRUCT_OFFSET (MmSide, sound), TRUE },
  { "notes", G_STRUCT_OFFSET (MmSide, notes) },
  { "credit", G_STRUCT_OFFSET (MmSide, credit) },
};

static const MmOption letterings[] = {
  [MM_LETTERING_WORDS] = { "words" },
  [MM_LETTERING_LETTERS] = { "letters" },
  [MM_LETTERING_SYMBOLS] = { "symbols" },
  [MM_LETTERING_EMOJI] = { "emoji" },
  { 0 },
};

static const char *const language_keys[] = { "first-language", "second-language" };

static char *
name_side_group (const char *group, guint pair, guint side)
{
  return g_strdup_printf ("%s, pair %u, side %u", group, pair, side);
}

static void
write_side (GKeyFile *file, const char *group, const MmSide *side, const char *media_folder)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *value = G_STRUCT_MEMBER (const char *, side, fields[i].offset);

      if (value != NULL && fields[i].is_file && g_str_has_prefix (value, media_folder))
        value = strrchr (value, '/') + 1;
      if (value != NULL)
        g_key_file_set_string (file, group, fields[i].key, value);
    }
}

static void
write_own (GKeyFile *file, const char *group, const MmDeck *dealt, const char *media_folder)
{
  g_key_file_set_string (file, group, "title", mm_deck_get_title (dealt));
  g_key_file_set_string (file, group, "lettering", letterings[mm_deck_get_lettering (dealt)].nick);

  for (guint side = 0; side < 2; side++)
    if (mm_deck_get_language (dealt, side) != NULL)
      g_key_file_set_string (file, group, language_keys[side], mm_deck_get_language (dealt, side));

  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (dealt); i++)
    {
      g_autofree char *side_group = name_side_group (group, i / 2, i % 2);

      write_side (file, side_group, mm_deck_get_side (dealt, i / 2, i % 2), media_folder);
    }
}

void
mm_save_cards_write (GKeyFile *file,
                     const char *group,
                     const MmDeck *dealt,
                     const char *media_folder)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint pair = 0; pair < mm_deck_get_n_pairs (dealt); pair++)
    g_string_append_printf (ids, "%" G_GUINT64_FORMAT ";", mm_deck_get_pair_id (dealt, pair));
  g_key_file_set_string (file, group, "deck", mm_deck_get_id (dealt));
  g_key_file_set_value (file, group, "pair-ids", ids->str);

  /* A built-in deck never changes, and its names must follow the player's language. */
  if (!mm_builtin_decks_contain (mm_deck_get_id (dealt)))
    write_own (file, group, dealt, media_folder);
}

static void
read_side (GKeyFile *file,
           const char *group,
           guint pair,
           guint which,
           const char *media_folder,
           MmSide *side)
{
  g_autofree char *side_group = name_side_group (group, pair, which);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *value = g_key_file_get_string (file, side_group, fields[i].key, NULL);

      G_STRUCT_MEMBER (char *, side, fields[i].offset) =
          value != NULL && fields[i].is_file && !g_path_is_absolute (value)
              ? g_build_filename (media_folder, value, NULL)
              : g_steal_pointer (&value);
    }
}

static MmDeck *
read_own (GKeyFile *file,
          const char *group,
          const char *id,
          char **pair_ids,
          const char *media_folder)
{
  g_autofree char *title = g_key_file_get_string (file, group, "title", NULL);
  g_autofree char *nick = g_key_file_get_string (file, group, "lettering", NULL);
  int lettering = mm_option_find (letterings, nick);
  g_autoptr (MmDeck) dealt = NULL;

  if (title == NULL || lettering < 0)
    return NULL;

  dealt = mm_deck_new (id, title, lettering);
  for (guint side = 0; side < 2; side++)
    {
      g_autofree char *language = g_key_file_get_string (file, group, language_keys[side], NULL);

      mm_deck_set_language (dealt, side, language);
    }

  for (guint pair = 0; pair_ids[pair] != NULL; pair++)
    {
      MmPairId pair_id = g_ascii_strtoull (pair_ids[pair], NULL, 10);
      g_auto (MmSide) first = { 0 };
      g_auto (MmSide) second = { 0 };

      read_side (file, group, pair, 0, media_folder, &first);
      read_side (file, group, pair, 1, media_folder, &second);
      if (pair_id == 0 || first.name == NULL || second.name == NULL)
        return NULL;

      mm_deck_add_pair (dealt, &first, &second);
      mm_deck_set_pair_id (dealt, pair, pair_id);
    }

  return g_steal_pointer (&dealt);
}

static MmDeck *
read_builtin (const char *id, char **pair_ids)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (id);
  g_autoptr (MmDeck) dealt = mm_deck_new_like (deck);
  guint pair;

  for (; *pair_ids != NULL; pair_ids++)
    {
      if (!mm_deck_find_pair (deck, g_ascii_strtoull (*pair_ids, NULL, 10), &pair))
        return NULL;
      mm_deck_copy_pair (dealt, deck, pair);
    }

  return g_steal_pointer (&dealt);
}

MmDeck *
mm_save_cards_read (GKeyFile *file, const char *group, const char *media_folder)
{
  g_autofree char *id = g_key_file_get_string (file, group, "deck", NULL);
  gsize n_pairs = 0;
  g_auto (GStrv) pair_ids = g_key_file_get_string_list (file, group, "pair-ids", &n_pairs, NULL);

  if (id == NULL || n_pairs == 0 || n_pairs > MM_MAX_PAIRS)
    return NULL;

  return mm_builtin_decks_contain (id) ? read_builtin (id, pair_ids)
                                       : read_own (file, group, id, pair_ids, media_folder);
}
