/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/mm-command-line.h"

#include <glib/gi18n.h>

#include "app/mm-deck-commands.h"
#include "app/mm-paths.h"
#include "game/mm-difficulty.h"
#include "store/mm-profile.h"

/* Numbers come as strings too, so that a bad one gets the same kind of message as a bad word. */
static const GOptionEntry entries[] = {
  { "difficulty", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play a board of this size"),
    "starter|gentle|easy|medium|hard" },
  { "pairs", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play with 2 to 60 pairs"), "N" },
  { "rules", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play by this rule set"), "wait|quick|hold" },
  { "deck", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play with this deck"), N_ ("NAME") },
  { "deal", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play deal number 1 to 999999"), "N" },
  { "players", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play with 1 to 4 people"), "N" },
  { "computer", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play against the computer"),
    "forgetful|average|perfect" },
  { "continue", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Go on with the saved game"), NULL },
  { "daily", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Play today’s deal"), NULL },
  { "profile", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play as this player"), N_ ("NAME") },
  { "fullscreen", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Fill the screen"), NULL },
  { "show-fps", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the frame rate"), NULL },
  { "list-decks", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("List the decks, and exit"), NULL },
  { "check-deck", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Print the pairs in a file or folder, and exit"), N_ ("PATH") },
  { "columns", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Columns of the list to check, by number or heading"), "2,3" },
  { "separator", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("What stands between its columns"),
    N_ ("TEXT") },
  { "heading", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Whether its first row is headings"),
    "yes|no" },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Its encoding, if that is not UTF-8"),
    N_ ("NAME") },
  { "worksheet", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Its worksheet, or its Anki note type"),
    N_ ("NAME") },
  { "hidden", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Whether to read what its workbook hides"),
    "yes|no" },
  { "sheet", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Columns and rows of the sprite sheet to check"),
    "10x6" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version, and exit"), NULL },
  { 0 },
};

void
mm_command_line_add_options (GApplication *application)
{
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("Find the pairs, by eye or by ear. A FILE is imported as a deck."));
}

static const char *
lookup (GVariantDict *options, const char *key)
{
  const char *value = NULL;

  g_variant_dict_lookup (options, key, "&s", &value);

  return value;
}

/* Accepts the first N_CHOICES rows of TABLE, and puts the position in the place of the word. */
static gboolean
check_word (GVariantDict *options,
            const char *key,
            const MmOption *table,
            int n_choices,
            GError **error)
{
  const char *value = lookup (options, key);
  int position = mm_option_find (table, value);
  g_autoptr (GString) choices = NULL;

  if (value == NULL)
    return TRUE;
  if (position >= 0 && position < n_choices)
    {
      g_variant_dict_insert (options, key, "u", position);
      return TRUE;
    }

  choices = g_string_new (table[0].nick);
  for (int i = 1; i < n_choices; i++)
    g_string_append_printf (choices, ", %s", table[i].nick);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--%s cannot be “%s”. The choices are: %s"), key, value, choices->str);
  return FALSE;
}

static gboolean
check_number (GVariantDict *options, const char *key, guint least, guint most, GError **error)
{
  const char *value = lookup (options, key);
  guint64 number;

  if (value == NULL)
    return TRUE;

  if (!g_ascii_string_to_unsigned (value, 10, least, most, &number, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--%s cannot be “%s”. It takes a number from %u to %u"), key, value, least,
                   most);
      return FALSE;
    }

  g_variant_dict_insert (options, key, "u", (guint) number);
  return TRUE;
}

static gboolean
check_deck (GVariantDict *options, GError **error)
{
  const char *name = lookup (options, "deck");
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autoptr (MmDeck) deck = name != NULL ? mm_library_find (library, name, error) : NULL;

  if (deck != NULL)
    g_variant_dict_insert (options, "deck", "s", mm_deck_get_id (deck));

  return name == NULL || deck != NULL;
}

static gboolean
check_profile (GVariantDict *options, GError **error)
{
  const char *name = lookup (options, "profile");
  g_autofree char *root = mm_paths_get_store_dir ();
  g_autoptr (GPtrArray) profiles = NULL;
  g_autoptr (GString) choices = g_string_new (NULL);
  const MmProfile *profile;

  if (name == NULL)
    return TRUE;

  profiles = mm_profile_list (root);
  profile = mm_profile_find (profiles, name);
  if (profile != NULL)
    {
      g_variant_dict_insert (options, "profile", "u", profile->id);
      return TRUE;
    }

  for (guint i = 0; i < profiles->len; i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "",
                            ((MmProfile *) profiles->pdata[i])->name);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--%s cannot be “%s”. The choices are: %s"), "profile", name, choices->str);
  return FALSE;
}

static gboolean
check_combination (GVariantDict *options, GError **error)
{
  static const char *const rivals[][2] = {
    { "difficulty", "pairs" }, { "players", "computer" }, { "continue", "difficulty" },
    { "continue", "pairs" },   { "continue", "rules" },   { "continue", "deck" },
    { "continue", "deal" },    { "continue", "players" }, { "continue", "computer" },
    { "daily", "continue" },   { "daily", "difficulty" }, { "daily", "pairs" },
    { "daily", "deck" },       { "daily", "deal" },       { "daily", "players" },
    { "daily", "computer" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    if (g_variant_dict_contains (options, rivals[i][0]) &&
        g_variant_dict_contains (options, rivals[i][1]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                     _ ("Give --%s or --%s, not both"), rivals[i][0], rivals[i][1]);
        return FALSE;
      }

  return mm_deck_commands_refuse_options (options, error);
}

int
mm_command_line_handle (GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *path;
  const MmOption *named_sizes = mm_difficulties + MM_DIFFICULTY_STARTER;
  guint size;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("memory-match %s\n", MM_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_contains (options, "list-decks"))
    return mm_deck_commands_list ();
  if (g_variant_dict_lookup (options, "check-deck", "^&ay", &path))
    return mm_deck_commands_check (path, options);

  if (!check_word (options, "difficulty", named_sizes, MM_DIFFICULTY_CUSTOM - MM_DIFFICULTY_STARTER,
                   &error) ||
      !check_word (options, "rules", mm_rule_sets, MM_RULES_HOLD + 1, &error) ||
      !check_word (options, "computer", mm_levels, MM_LEVEL_NONE, &error) ||
      !check_number (options, "pairs", MM_MIN_PAIRS, MM_MAX_PAIRS, &error) ||
      !check_number (options, "deal", 1, MM_MAX_DEAL, &error) ||
      !check_number (options, "players", 1, MM_MAX_PLAYERS, &error) ||
      !check_deck (options, &error) || !check_profile (options, &error) ||
      !check_combination (options, &error))
    {
      g_printerr ("memory-match: %s\n", g_strdelimit (error->message, "\r\n", ' '));
      return MM_EXIT_USAGE;
    }

  if (g_variant_dict_lookup (options, "difficulty", "u", &size))
    g_variant_dict_insert (options, "pairs", "u", (guint) named_sizes[size].amount);

  return -1;
}

MmLaunchOptions
mm_command_line_read (GVariantDict *options)
{
  MmLaunchOptions read = { .daily = g_variant_dict_contains (options, "daily"),
                           .continues = g_variant_dict_contains (options, "continue"),
                           .deck = g_intern_string (lookup (options, "deck")),
                           .computer = MM_LEVEL_NONE };

  g_variant_dict_lookup (options, "profile", "u", &read.profile);
  g_variant_dict_lookup (options, "pairs", "u", &read.n_pairs);
  g_variant_dict_lookup (options, "deal", "u", &read.deal);
  g_variant_dict_lookup (options, "players", "u", &read.n_players);
  read.has_rules = g_variant_dict_lookup (options, "rules", "u", &read.rules);
  if (g_variant_dict_lookup (options, "computer", "u", &read.computer))
    read.n_players = 2;

  return read;
}
