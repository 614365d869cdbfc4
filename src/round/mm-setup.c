/* SPDX-License-Identifier: MIT */

#include "round/mm-setup.h"

#include <glib/gi18n.h>

const MmOption mm_parties[] = {
  { "1", N_ ("One Player"), NULL, 1 },
  { "2", N_ ("Two Players"), NULL, 2 },
  { "3", N_ ("Three Players"), NULL, 3 },
  { "4", N_ ("Four Players"), NULL, 4 },
  { 0 },
};

const MmOption mm_seat_colors[] = {
  [MM_SEAT_BLUE] = { "blue", N_ ("Blue") },
  [MM_SEAT_ORANGE] = { "orange", N_ ("Orange") },
  [MM_SEAT_GREEN] = { "green", N_ ("Green") },
  [MM_SEAT_PURPLE] = { "purple", N_ ("Purple") },
  [MM_SEAT_RED] = { "red", N_ ("Red") },
  [MM_SEAT_YELLOW] = { "yellow", N_ ("Yellow") },
  [MM_SEAT_TURQUOISE] = { "turquoise", N_ ("Turquoise") },
  [MM_SEAT_PINK] = { "pink", N_ ("Pink") },
  { 0 },
};

gboolean
mm_setup_set_players (MmSetup *self, const char *nick)
{
  int party = mm_option_find (mm_parties, nick);
  int level = mm_option_find (mm_levels, nick);

  if (party < 0 && level < 0)
    return FALSE;

  self->n_players = party >= 0 ? (guint) mm_parties[party].amount : 2;
  self->computer = level >= 0 ? (MmLevel) level : MM_LEVEL_NONE;
  return TRUE;
}

const char *
mm_setup_get_players (const MmSetup *self)
{
  if (self->computer != MM_LEVEL_NONE)
    return mm_levels[self->computer].nick;

  return mm_parties[self->n_players - 1].nick;
}

void
mm_setup_set_names (MmSetup *self, const char *const *names)
{
  for (guint i = 0; i < MM_MAX_PLAYERS && names[i] != NULL; i++)
    g_strstrip (g_utf8_strncpy (self->names[i], names[i], MM_MAX_NAME_LENGTH));
}

void
mm_setup_set_colors (MmSetup *self, const char *const *nicks)
{
  for (guint i = 0; nicks != NULL && i < MM_MAX_PLAYERS && nicks[i] != NULL; i++)
    if (mm_option_find (mm_seat_colors, nicks[i]) >= 0)
      self->colors[i] = mm_option_find (mm_seat_colors, nicks[i]);
}

gboolean
mm_setup_equal (const MmSetup *self, const MmSetup *other)
{
  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    if (!g_str_equal (self->names[i], other->names[i]) || self->seats[i] != other->seats[i] ||
        self->colors[i] != other->colors[i])
      return FALSE;

  return self->n_pairs == other->n_pairs && self->deal == other->deal &&
         self->sides_apart == other->sides_apart && self->rules == other->rules &&
         self->aid == other->aid && self->n_players == other->n_players &&
         self->computer == other->computer;
}

gboolean
mm_setup_earns_stars (const MmSetup *self)
{
  return self->n_players == 1 && self->aid == MM_AID_NONE && !self->sides_apart;
}

gboolean
mm_setup_sets_records (const MmSetup *self)
{
  return mm_setup_earns_stars (self) && !self->deal_chosen && !self->hard_pairs;
}
