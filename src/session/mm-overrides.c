/* SPDX-License-Identifier: MIT */

#include "session/mm-overrides.h"

#include "deck/mm-builtin-decks.h"
#include "game/mm-difficulty.h"

struct _MmOverrides
{
  GObject parent_instance;

  GSettings *settings;
  MmLibrary *library;
  GHashTable *values;
};

G_DEFINE_FINAL_TYPE (MmOverrides, mm_overrides, G_TYPE_OBJECT)

static guint changed_signal;

/* Says whether an option covered KEY. A deal number goes with the size. */
static gboolean
release (MmOverrides *self, const char *key)
{
  if (g_str_equal (key, "difficulty") || g_str_equal (key, "custom-pairs"))
    return g_hash_table_remove (self->values, "pairs") +
               g_hash_table_remove (self->values, "deal") >
           0;

  return g_hash_table_remove (self->values, key);
}

static void
settings_changed_cb (MmOverrides *self, const char *key)
{
  release (self, key);
  g_signal_emit (self, changed_signal, 0, key);
}

static void
mm_overrides_finalize (GObject *object)
{
  MmOverrides *self = MM_OVERRIDES (object);

  g_object_unref (self->settings);
  g_object_unref (self->library);
  g_hash_table_unref (self->values);

  G_OBJECT_CLASS (mm_overrides_parent_class)->finalize (object);
}

static void
mm_overrides_class_init (MmOverridesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_overrides_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_OVERRIDES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_overrides_init (MmOverrides *self)
{
  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
}

MmOverrides *
mm_overrides_new (GSettings *settings, MmLibrary *library)
{
  MmOverrides *self = g_object_new (MM_TYPE_OVERRIDES, NULL);

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  g_signal_connect_object (settings, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

gboolean
mm_overrides_take (MmOverrides *self, GVariantDict *options)
{
  static const char *const keys[] = { "pairs", "deal", "deck", "rules", "players" };
  gboolean any = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      char *value;

      if (!g_variant_dict_lookup (options, keys[i], "s", &value))
        continue;

      /* A later launch says all that it wants; nothing lingers from the one before. */
      if (!any)
        g_hash_table_remove_all (self->values);
      g_hash_table_insert (self->values, (gpointer) keys[i], value);
      any = TRUE;
    }

  return any;
}

void
mm_overrides_choose (MmOverrides *self, const char *key, const char *nick)
{
  g_autofree char *preferred = g_settings_get_string (self->settings, key);
  gboolean covered = release (self, key);

  if (!g_str_equal (preferred, nick))
    g_settings_set_string (self->settings, key, nick);
  else if (covered)
    g_signal_emit (self, changed_signal, 0, key);
}

static char *
get_string (MmOverrides *self, const char *key)
{
  const char *value = g_hash_table_lookup (self->values, key);

  return value != NULL ? g_strdup (value) : g_settings_get_string (self->settings, key);
}

static int
get_option (MmOverrides *self, const char *key, const MmOption *table)
{
  g_autofree char *nick = get_string (self, key);

  return mm_option_find (table, nick);
}

static guint
get_number (MmOverrides *self, const char *key, guint otherwise)
{
  const char *value = g_hash_table_lookup (self->values, key);

  return value != NULL ? (guint) g_ascii_strtoull (value, NULL, 10) : otherwise;
}

MmSetup
mm_overrides_make_setup (MmOverrides *self)
{
  g_autofree char *players = get_string (self, "players");
  g_auto (GStrv) names = g_settings_get_strv (self->settings, "player-names");
  guint preferred = mm_difficulty_get_pairs (get_option (self, "difficulty", mm_difficulties),
                                             g_settings_get_int (self->settings, "custom-pairs"));
  MmSetup setup = MM_SETUP_INIT;

  setup.n_pairs = get_number (self, "pairs", preferred);
  setup.deal = get_number (self, "deal", g_random_int_range (1, MM_MAX_DEAL + 1));
  setup.deal_chosen = g_hash_table_contains (self->values, "deal");
  setup.rules = get_option (self, "rules", mm_rule_sets);
  setup.aid = get_option (self, "aid", mm_aids);
  setup.computer_seed = g_random_int ();
  mm_setup_set_players (&setup, players);
  mm_setup_set_names (&setup, (const char *const *) names);

  return setup;
}

MmDeck *
mm_overrides_open_deck (MmOverrides *self, GError **problem)
{
  g_autofree char *id = get_string (self, "deck");
  MmDeck *deck = mm_library_open (self->library, id, problem);

  return deck != NULL ? deck : mm_builtin_decks_open (MM_DEFAULT_DECK);
}

static GVariant *
get_in_force (MmOverrides *self, const char *key)
{
  guint n_pairs = get_number (self, "pairs", 0);

  if (g_str_equal (key, "difficulty") && n_pairs > 0)
    return g_variant_new_string (mm_difficulties[mm_difficulty_for_pairs (n_pairs)].nick);

  return g_variant_new_take_string (get_string (self, key));
}

static void
change_state_cb (MmOverrides *self, GVariant *nick, GAction *action)
{
  mm_overrides_choose (self, g_action_get_name (action), g_variant_get_string (nick, NULL));
}

static void
update_state_cb (GSimpleAction *action, const char *key, MmOverrides *self)
{
  g_simple_action_set_state (action, get_in_force (self, g_action_get_name (G_ACTION (action))));
}

GAction *
mm_overrides_create_action (MmOverrides *self, const char *key)
{
  GSimpleAction *action =
      g_simple_action_new_stateful (key, G_VARIANT_TYPE_STRING, get_in_force (self, key));

  g_signal_connect_object (action, "change-state", G_CALLBACK (change_state_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "changed", G_CALLBACK (update_state_cb), action,
                           G_CONNECT_SWAPPED);

  return G_ACTION (action);
}
