/* SPDX-License-Identifier: MIT */

#include "session/mm-simple-mode.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"

static void
add_shelf (GPtrArray *decks, MmPlayer *player, MmShelf shelf)
{
  GListModel *items = mm_library_get_shelf (mm_player_get_library (player), shelf);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    g_ptr_array_add (decks, g_list_model_get_item (items, i));
}

GPtrArray *
mm_simple_mode_list_decks (MmPlayer *player)
{
  GPtrArray *decks = g_ptr_array_new_with_free_func (g_object_unref);

  add_shelf (decks, player, MM_SHELF_OWN);
  add_shelf (decks, player, MM_SHELF_BUILT_IN);

  return decks;
}

gboolean
mm_simple_mode_enter (MmPlayer *player, const GPtrArray *decks, GHashTable *chosen, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  for (guint i = 0; i < decks->len; i++)
    if (g_hash_table_contains (chosen, mm_deck_item_get_id (decks->pdata[i])))
      g_strv_builder_add (builder, mm_deck_item_get_id (decks->pdata[i]));
  ids = g_strv_builder_end (builder);

  if (ids[0] == NULL)
    return mm_refuse (error, _ ("Choose at least one deck."));

  g_settings_set_strv (mm_player_get_settings (player), "simple-decks", (const char *const *) ids);
  g_settings_set_boolean (mm_player_get_settings (player), "simple", TRUE);

  return TRUE;
}

MmSum
mm_simple_mode_pick_sum (void)
{
  return (MmSum){ (guint) g_random_int_range (21, 50), (guint) g_random_int_range (3, 10) };
}

gboolean
mm_sum_is_answered (MmSum sum, const char *typed)
{
  guint number = 0;

  for (; *typed != '\0'; typed = g_utf8_next_char (typed))
    if (g_unichar_isdigit (g_utf8_get_char (typed)))
      number = 10 * number + (guint) g_unichar_digit_value (g_utf8_get_char (typed));

  return number == sum.first + sum.second;
}

void
mm_simple_mode_leave (MmProfiles *profiles, MmProfileId next)
{
  if (next != 0)
    mm_profiles_switch (profiles, next);
  else
    g_settings_set_boolean (mm_player_get_settings (mm_profiles_get_player (profiles)), "simple",
                            FALSE);
}
