/* SPDX-License-Identifier: MIT */

#include "round/mm-preferences.h"

static const char *
read_word (GSettings *settings, const char *key)
{
  g_autofree char *word = g_settings_get_string (settings, key);

  return g_intern_string (word);
}

static MmSetup
read_setup (GSettings *settings)
{
  g_auto (GStrv) names = g_settings_get_strv (settings, "player-names");
  g_auto (GStrv) colors = g_settings_get_strv (settings, "seat-colors");
  g_autoptr (GVariant) seats = g_settings_get_value (settings, "seats");
  MmSetup setup = MM_SETUP_INIT;

  setup.rules = mm_option_find (mm_rule_sets, read_word (settings, "rules"));
  setup.aid = mm_option_find (mm_aids, read_word (settings, "aid"));
  setup.sides_apart = g_settings_get_boolean (settings, "sides-apart");
  mm_setup_set_players (&setup, read_word (settings, "players"));
  mm_setup_set_names (&setup, (const char *const *) names);
  mm_setup_set_colors (&setup, (const char *const *) colors);
  for (gsize i = 0; i < MIN (g_variant_n_children (seats), MM_MAX_PLAYERS); i++)
    g_variant_get_child (seats, i, "u", &setup.seats[i]);

  return setup;
}

static MmFigures
read_figures (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "simple"))
    return MM_FIGURES_NONE;

  return g_settings_get_boolean (settings, "show-clock") ? MM_FIGURES_ALL : MM_FIGURES_NO_TIME;
}

static void
apply_options (MmPreferences *self, const MmLaunchOptions *options)
{
  MmSetup *setup = &self->setup;

  if (options->deck != NULL)
    self->deck = options->deck;
  if (options->n_pairs > 0)
    self->difficulty = mm_difficulty_for_pairs (options->n_pairs);
  if (options->has_rules)
    setup->rules = options->rules;
  if (options->n_players > 0)
    {
      setup->n_players = options->n_players;
      setup->computer = options->computer;
    }

  setup->n_pairs = options->n_pairs > 0
                       ? options->n_pairs
                       : mm_difficulty_get_pairs (self->difficulty, self->custom_pairs);
  setup->deal = options->deal;
  setup->deal_chosen = options->deal > 0;

  /* Seats are for people who share a game. */
  if (setup->n_players == 1 || setup->computer != MM_LEVEL_NONE)
    memset (setup->seats, 0, sizeof setup->seats);
}

void
mm_preferences_read (MmPreferences *self, GSettings *settings, const MmLaunchOptions *options)
{
  mm_preferences_clear (self);

  *self = (MmPreferences){
    .deck = read_word (settings, "deck"),
    .difficulty = mm_option_find (mm_difficulties, read_word (settings, "difficulty")),
    .custom_pairs = g_settings_get_int (settings, "custom-pairs"),
    .setup = read_setup (settings),
    .miss_time = g_settings_get_double (settings, "miss-time"),
    .computer_pace = g_settings_get_double (settings, "computer-pace"),
    .palette = read_word (settings, "palette"),
    .show_names = g_settings_get_boolean (settings, "show-names"),
    .figures = read_figures (settings),
    .remove_found = g_settings_get_boolean (settings, "remove-found"),
    .zoom = g_settings_get_int (settings, "zoom"),
    .window_maximized = g_settings_get_boolean (settings, "window-maximized"),
    .brief = g_settings_get_boolean (settings, "brief"),
    .read_aloud = g_settings_get_boolean (settings, "read-aloud"),
    .sound_effects = g_settings_get_boolean (settings, "sound-effects"),
    .mono = g_settings_get_boolean (settings, "mono"),
    .volume = g_settings_get_int (settings, "volume"),
    .scanning = mm_option_find (mm_scannings, read_word (settings, "scanning")),
    .scan_time = g_settings_get_double (settings, "scan-time"),
    .switch_hold = g_settings_get_double (settings, "switch-hold"),
    .tab_wraps = g_settings_get_boolean (settings, "tab-wraps"),
    .keys = g_settings_get_value (settings, "keys"),
    .simple = g_settings_get_boolean (settings, "simple"),
    .simple_decks = g_settings_get_strv (settings, "simple-decks"),
  };
  g_settings_get (settings, "window-size", "(ii)", &self->window_width, &self->window_height);
  apply_options (self, options);
}

void
mm_preferences_clear (MmPreferences *self)
{
  g_clear_pointer (&self->keys, g_variant_unref);
  g_clear_pointer (&self->simple_decks, g_strfreev);
}

gboolean
mm_launch_options_ask_for_board (const MmLaunchOptions *self)
{
  return self->n_pairs > 0 || self->deal > 0 || self->deck != NULL || self->has_rules ||
         self->n_players > 0;
}

void
mm_launch_options_drop_for_key (MmLaunchOptions *self, const char *key)
{
  /* A deal number goes with the size. */
  if (g_str_equal (key, "difficulty") || g_str_equal (key, "custom-pairs"))
    self->n_pairs = self->deal = 0;
  else if (g_str_equal (key, "deck"))
    self->deck = NULL;
  else if (g_str_equal (key, "rules"))
    self->has_rules = FALSE;
  else if (g_str_equal (key, "players"))
    self->n_players = 0;
}
