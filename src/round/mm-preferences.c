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
  g_autoptr (GVariant) seats = g_settings_get_value (settings, "seats");
  MmSetup setup = MM_SETUP_INIT;

  setup.rules = mm_option_find (mm_rule_sets, read_word (settings, "rules"));
  setup.aid = mm_option_find (mm_aids, read_word (settings, "aid"));
  mm_setup_set_players (&setup, read_word (settings, "players"));
  mm_setup_set_names (&setup, (const char *const *) names);
  for (gsize i = 0; i < MIN (g_variant_n_children (seats), MM_MAX_PLAYERS); i++)
    g_variant_get_child (seats, i, "u", &setup.seats[i]);

  return setup;
}

void
mm_preferences_read (MmPreferences *self, GSettings *settings)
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
    .show_clock = g_settings_get_boolean (settings, "show-clock"),
    .remove_found = g_settings_get_boolean (settings, "remove-found"),
    .zoom = g_settings_get_int (settings, "zoom"),
    .brief = g_settings_get_boolean (settings, "brief"),
    .read_aloud = g_settings_get_boolean (settings, "read-aloud"),
    .sound_effects = g_settings_get_boolean (settings, "sound-effects"),
    .mono = g_settings_get_boolean (settings, "mono"),
    .volume = g_settings_get_int (settings, "volume"),
    .scanning = mm_option_find (mm_scannings, read_word (settings, "scanning")),
    .scan_time = g_settings_get_double (settings, "scan-time"),
    .tab_wraps = g_settings_get_boolean (settings, "tab-wraps"),
    .keys = g_settings_get_value (settings, "keys"),
    .simple = g_settings_get_boolean (settings, "simple"),
    .simple_decks = g_settings_get_strv (settings, "simple-decks"),
  };
  self->setup.n_pairs = mm_difficulty_get_pairs (self->difficulty, self->custom_pairs);
}

void
mm_preferences_clear (MmPreferences *self)
{
  g_clear_pointer (&self->keys, g_variant_unref);
  g_clear_pointer (&self->simple_decks, g_strfreev);
}
