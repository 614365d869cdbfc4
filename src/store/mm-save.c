/* SPDX-License-Identifier: MIT */

#include "store/mm-save.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "library/mm-library.h"

#define VERSION 1
#define GROUP "Game"

/* Damage that still parses, such as a changed digit, would replay as another game. */
static char *
compute_check (GKeyFile *file)
{
  g_autofree char *data = g_key_file_to_data (file, NULL, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, data, -1);
}

static gboolean
miss_is_showing (const MmGame *game)
{
  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) == MM_CARD_MISSED)
      return TRUE;

  return FALSE;
}

char *
mm_save_format (MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  const GArray *choices = mm_game_get_choices (game);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *fingerprint = mm_deck_compute_fingerprint (mm_round_get_deck (round));
  g_autofree char *check = NULL;
  const char *names[MM_MAX_PLAYERS];

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    names[i] = setup->names[i];

  g_key_file_set_integer (file, GROUP, "version", VERSION);
  g_key_file_set_string (file, GROUP, "deck", mm_deck_get_id (mm_round_get_deck (round)));
  g_key_file_set_string (file, GROUP, "deck-fingerprint", fingerprint);
  g_key_file_set_uint64 (file, GROUP, "pairs", setup->n_pairs);
  g_key_file_set_uint64 (file, GROUP, "deal", setup->deal);
  g_key_file_set_boolean (file, GROUP, "deal-chosen", setup->deal_chosen);
  g_key_file_set_string (file, GROUP, "rules", mm_rule_sets[setup->rules].nick);
  g_key_file_set_string (file, GROUP, "aid", mm_aids[setup->aid].nick);
  g_key_file_set_string (file, GROUP, "players", mm_setup_get_players (setup));
  g_key_file_set_string_list (file, GROUP, "names", names, MM_MAX_PLAYERS);
  g_key_file_set_uint64 (file, GROUP, "computer-seed", setup->computer_seed);
  g_key_file_set_int64 (file, GROUP, "milliseconds", mm_round_get_time_ms (round));
  g_key_file_set_integer_list (file, GROUP, "choices", &g_array_index (choices, int, 0),
                               choices->len);
  g_key_file_set_boolean (file, GROUP, "miss-showing", miss_is_showing (game));

  check = compute_check (file);
  g_key_file_set_string (file, GROUP, "check", check);

  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
is_intact (GKeyFile *file)
{
  g_autofree char *stored = g_key_file_get_string (file, GROUP, "check", NULL);
  g_autofree char *computed = NULL;

  g_key_file_remove_key (file, GROUP, "check", NULL);
  computed = compute_check (file);

  return g_strcmp0 (stored, computed) == 0;
}

static gboolean
read_setup (GKeyFile *file, MmSetup *setup)
{
  g_autofree char *rules = g_key_file_get_string (file, GROUP, "rules", NULL);
  g_autofree char *aid = g_key_file_get_string (file, GROUP, "aid", NULL);
  g_autofree char *players = g_key_file_get_string (file, GROUP, "players", NULL);
  g_auto (GStrv) names = g_key_file_get_string_list (file, GROUP, "names", NULL, NULL);

  if (names == NULL || mm_option_find (mm_rule_sets, rules) < 0 ||
      mm_option_find (mm_aids, aid) < 0)
    return FALSE;

  setup->n_pairs = (guint) g_key_file_get_uint64 (file, GROUP, "pairs", NULL);
  setup->deal = (guint) g_key_file_get_uint64 (file, GROUP, "deal", NULL);
  setup->deal_chosen = g_key_file_get_boolean (file, GROUP, "deal-chosen", NULL);
  setup->rules = mm_option_find (mm_rule_sets, rules);
  setup->aid = mm_option_find (mm_aids, aid);
  setup->computer_seed = (guint32) g_key_file_get_uint64 (file, GROUP, "computer-seed", NULL);
  mm_setup_set_names (setup, (const char *const *) names);

  return mm_setup_set_players (setup, players) && setup->n_pairs >= MM_MIN_PAIRS &&
         setup->n_pairs <= MM_MAX_PAIRS;
}

static MmDeck *
open_unchanged_deck (GKeyFile *file)
{
  g_autofree char *id = g_key_file_get_string (file, GROUP, "deck", NULL);
  g_autofree char *stored = g_key_file_get_string (file, GROUP, "deck-fingerprint", NULL);
  g_autoptr (MmDeck) deck = id != NULL ? mm_library_open (id, NULL) : NULL;
  g_autofree char *computed = deck != NULL ? mm_deck_compute_fingerprint (deck) : NULL;

  return g_strcmp0 (stored, computed) == 0 ? g_steal_pointer (&deck) : NULL;
}

static gboolean
replay (GKeyFile *file, MmRound *round)
{
  gsize n_choices = 0;
  g_autofree int *choices = g_key_file_get_integer_list (file, GROUP, "choices", &n_choices, NULL);
  gint64 time_ms = g_key_file_get_int64 (file, GROUP, "milliseconds", NULL);

  return time_ms >= 0 && time_ms <= G_MAXUINT32 &&
         mm_round_replay (round, choices, n_choices,
                          g_key_file_get_boolean (file, GROUP, "miss-showing", NULL), time_ms);
}

static MmRound *
fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);

  return NULL;
}

MmRound *
mm_save_parse (const char *text, gsize length, GError **error)
{
  const char *damaged = _ ("The saved game is damaged.");
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (MmRound) round = NULL;
  MmSetup setup = MM_SETUP_INIT;

  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL))
    return fail (error, damaged);
  if (g_key_file_get_integer (file, GROUP, "version", NULL) > VERSION)
    return fail (error, _ ("The saved game is from a newer version of Memory Match."));
  if (!is_intact (file) || !read_setup (file, &setup))
    return fail (error, damaged);

  deck = open_unchanged_deck (file);
  if (deck == NULL)
    return fail (error, _ ("The deck of the saved game has changed or gone."));

  round = mm_round_new (&setup, deck);
  if (!replay (file, round))
    return fail (error, damaged);

  return g_steal_pointer (&round);
}
