/* SPDX-License-Identifier: MIT */

#include "session/mm-seats.h"

static GSettings *
get_settings (MmProfiles *profiles)
{
  return mm_player_get_settings (mm_profiles_get_player (profiles));
}

static MmSetup
get_setup (MmProfiles *profiles)
{
  return mm_player_get_preferences (mm_profiles_get_player (profiles))->setup;
}

void
mm_seats_set_party (MmProfiles *profiles, const char *nick)
{
  g_autoptr (GAction) party =
      mm_player_create_action (mm_profiles_get_player (profiles), "players");
  g_autoptr (GVariant) seats = g_settings_get_value (get_settings (profiles), "seats");

  g_action_change_state (party, g_variant_new_string (nick));
  if (g_variant_n_children (seats) == 0 && mm_profiles_get_n (profiles) > 1)
    mm_seats_set_profile (profiles, 0, mm_profiles_get_current (profiles)->id);
}

void
mm_seats_set_profile (MmProfiles *profiles, guint seat, MmProfileId id)
{
  MmSetup setup = get_setup (profiles);

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    if (setup.seats[i] == id)
      setup.seats[i] = 0;
  setup.seats[seat] = id;

  g_settings_set_value (
      get_settings (profiles), "seats",
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, setup.seats, MM_MAX_PLAYERS, sizeof id));
}

void
mm_seats_set_color (MmProfiles *profiles, guint seat, MmSeatColor color)
{
  MmSetup setup = get_setup (profiles);
  const char *nicks[MM_MAX_PLAYERS + 1] = { NULL };

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    nicks[i] = mm_seat_colors[setup.colors[setup.colors[i] == color ? seat : i]].nick;
  nicks[seat] = mm_seat_colors[color].nick;

  g_settings_set_strv (get_settings (profiles), "seat-colors", nicks);
}

void
mm_seats_set_guest_name (MmProfiles *profiles, guint seat, const char *name)
{
  MmSetup setup = get_setup (profiles);
  const char *names[MM_MAX_PLAYERS + 1] = { NULL };

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    names[i] = i == seat ? name : setup.names[i];

  g_settings_set_strv (get_settings (profiles), "player-names", names);
}
