/* SPDX-License-Identifier: MIT */

#include "store/mm-save.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "game/mm-difficulty.h"
#include "store/mm-save-cards.h"
#include "store/mm-saved-media.h"

#define VERSION 3
#define GAME "Game"
#define REPLACED "Replaced game"

/* Damage that still parses, such as a changed digit, would replay as another game. */
static char *
compute_check (GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  /* Not g_key_file_to_data(), whose spacing between groups is GLib's to change. */
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

      g_string_append_printf (text, "[%s]\n", *group);
      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_value (file, *group, *key, NULL);

          g_string_append_printf (text, "%s=%s\n", *key, value);
        }
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

static gboolean
miss_is_showing (const MmGame *game)
{
  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) == MM_CARD_MISSED)
      return TRUE;

  return FALSE;
}

static void
write_setup (GKeyFile *file, const char *group, const MmSetup *setup)
{
  g_autoptr (GString) seats = g_string_new (NULL);
  const char *names[MM_MAX_PLAYERS];
  const char *colors[MM_MAX_PLAYERS];

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      names[i] = setup->names[i];
      colors[i] = mm_seat_colors[setup->colors[i]].nick;
      g_string_append_printf (seats, "%u;", setup->seats[i]);
    }

  g_key_file_set_uint64 (file, group, "pairs", setup->n_pairs);
  g_key_file_set_uint64 (file, group, "deal", setup->deal);
  g_key_file_set_boolean (file, group, "deal-chosen", setup->deal_chosen);
  g_key_file_set_uint64 (file, group, "day", setup->date);
  g_key_file_set_boolean (file, group, "hard-pairs", setup->hard_pairs);
  g_key_file_set_boolean (file, group, "tall", setup->tall);
  g_key_file_set_boolean (file, group, "sides-apart", setup->sides_apart);
  g_key_file_set_string (file, group, "rules", mm_rule_sets[setup->rules].nick);
  g_key_file_set_string (file, group, "aid", mm_aids[setup->aid].nick);
  g_key_file_set_string (file, group, "players", mm_setup_get_players (setup));
  g_key_file_set_string_list (file, group, "names", names, MM_MAX_PLAYERS);
  g_key_file_set_value (file, group, "seats", seats->str);
  g_key_file_set_string_list (file, group, "colors", colors, MM_MAX_PLAYERS);
  g_key_file_set_uint64 (file, group, "computer-seed", setup->computer_seed);
}

static void
write_round (GKeyFile *file, const char *group, MmRound *round, const char *media_folder)
{
  const MmGame *game = mm_round_get_game (round);
  const GArray *choices = mm_game_get_choices (game);
  guint n_cards = mm_game_get_shape (game).n_cards;
  int cards[MM_MAX_CARDS];

  for (guint i = 0; i < n_cards; i++)
    cards[i] = (int) (2 * mm_game_get_card (game, i).pair + mm_game_get_card (game, i).side);

  write_setup (file, group, mm_round_get_setup (round));
  g_key_file_set_integer_list (file, group, "cards", cards, n_cards);
  g_key_file_set_int64 (file, group, "milliseconds", mm_round_get_time_ms (round));
  g_key_file_set_integer_list (file, group, "choices", &g_array_index (choices, int, 0),
                               choices->len);
  g_key_file_set_boolean (file, group, "miss-showing", miss_is_showing (game));
  mm_save_cards_write (file, group, mm_round_get_deck (round), media_folder);
}

char *
mm_save_format (const MmSave *self, const char *media_folder)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *check = NULL;

  g_key_file_set_integer (file, GAME, "version", VERSION);
  g_key_file_set_uint64 (file, GAME, "results", self->n_results);
  if (self->game != NULL)
    write_round (file, GAME, self->game, media_folder);
  if (self->replaced != NULL)
    write_round (file, REPLACED, self->replaced, media_folder);

  check = compute_check (file);
  g_key_file_set_string (file, GAME, "check", check);

  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
is_intact (GKeyFile *file)
{
  g_autofree char *stored = g_key_file_get_string (file, GAME, "check", NULL);
  g_autofree char *computed = NULL;

  g_key_file_remove_key (file, GAME, "check", NULL);
  computed = compute_check (file);

  return g_strcmp0 (stored, computed) == 0;
}

/* A key that an earlier version lacks reads as 0. */
static gboolean
read_setup (GKeyFile *file, const char *group, MmSetup *setup)
{
  g_autofree char *rules = g_key_file_get_string (file, group, "rules", NULL);
  g_autofree char *aid = g_key_file_get_string (file, group, "aid", NULL);
  g_autofree char *players = g_key_file_get_string (file, group, "players", NULL);
  g_auto (GStrv) names = g_key_file_get_string_list (file, group, "names", NULL, NULL);
  g_auto (GStrv) colors = g_key_file_get_string_list (file, group, "colors", NULL, NULL);
  gsize n_seats = 0;
  g_auto (GStrv) seats = g_key_file_get_string_list (file, group, "seats", &n_seats, NULL);

  if (names == NULL || mm_option_find (mm_rule_sets, rules) < 0 ||
      mm_option_find (mm_aids, aid) < 0)
    return FALSE;

  setup->n_pairs = (guint) g_key_file_get_uint64 (file, group, "pairs", NULL);
  setup->deal = (guint) g_key_file_get_uint64 (file, group, "deal", NULL);
  setup->deal_chosen = g_key_file_get_boolean (file, group, "deal-chosen", NULL);
  setup->date = (guint) g_key_file_get_uint64 (file, group, "day", NULL);
  setup->hard_pairs = g_key_file_get_boolean (file, group, "hard-pairs", NULL);
  setup->tall = g_key_file_get_boolean (file, group, "tall", NULL);
  setup->sides_apart = g_key_file_get_boolean (file, group, "sides-apart", NULL);
  setup->rules = mm_option_find (mm_rule_sets, rules);
  setup->aid = mm_option_find (mm_aids, aid);
  setup->computer_seed = (guint32) g_key_file_get_uint64 (file, group, "computer-seed", NULL);
  mm_setup_set_names (setup, (const char *const *) names);
  mm_setup_set_colors (setup, (const char *const *) colors);
  for (gsize i = 0; i < MIN (n_seats, MM_MAX_PLAYERS); i++)
    setup->seats[i] = (MmProfileId) g_ascii_strtoull (seats[i], NULL, 10);

  return mm_setup_set_players (setup, players) && setup->n_pairs >= MM_MIN_PAIRS &&
         setup->n_pairs <= MM_MAX_PAIRS;
}

/* NULL unless each side of each pair is there once. */
static GArray *
read_cards (GKeyFile *file, const char *group, guint n_pairs)
{
  gsize n_cards = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (file, group, "cards", &n_cards, NULL);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (MmCard));
  gboolean taken[MM_MAX_CARDS] = { 0 };

  for (gsize i = 0; i < n_cards; i++)
    {
      guint number = (guint) numbers[i];

      if (number >= 2 * n_pairs || taken[number])
        return NULL;
      taken[number] = TRUE;
      g_array_append_vals (cards, &(MmCard){ number / 2, number % 2 }, 1);
    }

  return cards->len == 2 * n_pairs ? g_steal_pointer (&cards) : NULL;
}

static MmRound *
deal_stored_cards (GKeyFile *file,
                   const char *group,
                   const MmSetup *setup,
                   const char *media_folder)
{
  g_autoptr (MmDeck) dealt = mm_save_cards_read (file, group, media_folder);
  g_autoptr (GArray) cards =
      dealt != NULL ? read_cards (file, group, mm_deck_get_n_pairs (dealt)) : NULL;

  return cards != NULL ? mm_round_new_with_cards (setup, dealt, cards) : NULL;
}

/* Version 1 holds only the deal number, which gives the same cards while the deck is the same. */
static MmRound *
deal_by_number (GKeyFile *file, const MmSetup *setup, const char *media_folder, MmLibrary *library)
{
  g_autofree char *id = g_key_file_get_string (file, GAME, "deck", NULL);
  g_autofree char *stored = g_key_file_get_string (file, GAME, "deck-fingerprint", NULL);
  g_autoptr (MmDeck) deck = id != NULL ? mm_library_open (library, id, NULL) : NULL;
  g_autofree char *computed = deck != NULL ? mm_deck_compute_fingerprint (deck) : NULL;

  return deck != NULL && g_strcmp0 (stored, computed) == 0
             ? mm_saved_media_deal (media_folder, setup, deck)
             : NULL;
}

static gboolean
replay (GKeyFile *file, const char *group, MmRound *round)
{
  gsize n_choices = 0;
  g_autofree int *choices = g_key_file_get_integer_list (file, group, "choices", &n_choices, NULL);
  gint64 time_ms = g_key_file_get_int64 (file, group, "milliseconds", NULL);

  return time_ms >= 0 && time_ms <= G_MAXUINT32 &&
         mm_round_replay (round, choices, n_choices,
                          g_key_file_get_boolean (file, group, "miss-showing", NULL), time_ms);
}

static gboolean
refuse_damage (GError **error)
{
  return mm_refuse (error, _ ("The saved game is damaged."));
}

static gboolean
read_round (GKeyFile *file,
            const char *group,
            const char *media_folder,
            MmLibrary *library,
            MmRound **round,
            GError **error)
{
  gboolean by_number = g_key_file_get_integer (file, GAME, "version", NULL) == 1;
  MmSetup setup = MM_SETUP_INIT;

  if (!g_key_file_has_key (file, group, "choices", NULL))
    return TRUE;
  if (!read_setup (file, group, &setup))
    return refuse_damage (error);

  *round = by_number ? deal_by_number (file, &setup, media_folder, library)
                     : deal_stored_cards (file, group, &setup, media_folder);
  if (*round == NULL && by_number)
    return mm_refuse (error, _ ("The deck of the saved game has changed or gone."));

  return (*round != NULL && replay (file, group, *round)) || refuse_damage (error);
}

gboolean
mm_save_parse (MmSave *self,
               const char *text,
               gsize length,
               const char *media_folder,
               MmLibrary *library,
               GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL))
    return refuse_damage (error);
  if (g_key_file_get_integer (file, GAME, "version", NULL) > VERSION)
    return mm_refuse (error, _ ("The saved game is from a newer version of Memory Match."));
  if (!is_intact (file))
    return refuse_damage (error);

  self->n_results = g_key_file_has_key (file, GAME, "results", NULL)
                        ? (guint) g_key_file_get_uint64 (file, GAME, "results", NULL)
                        : MM_NOT_COUNTED;
  if (read_round (file, GAME, media_folder, library, &self->game, error) &&
      read_round (file, REPLACED, media_folder, library, &self->replaced, error))
    return TRUE;

  g_clear_object (&self->game);
  g_clear_object (&self->replaced);
  return FALSE;
}
