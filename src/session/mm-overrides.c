/* SPDX-License-Identifier: MIT */

#include "session/mm-overrides.h"

#include "deck/mm-builtin-decks.h"
#include "game/mm-difficulty.h"

/* What the command line set. Each is 0, FALSE or NULL where it is left to the preferences. */
typedef struct
{
  guint n_pairs;
  guint deal;
  char *deck;
  gboolean has_rules;
  MmRules rules;
  guint n_players;
  MmLevel computer;
} Options;

struct _MmOverrides
{
  GObject parent_instance;

  GSettings *settings;
  MmLibrary *library;
  Options options;
};

G_DEFINE_FINAL_TYPE (MmOverrides, mm_overrides, G_TYPE_OBJECT)

static guint changed_signal;

/* Says whether an option covered KEY. A deal number goes with the size. */
static gboolean
release (MmOverrides *self, const char *key)
{
  Options *options = &self->options;
  gboolean covered = FALSE;

  if (g_str_equal (key, "difficulty") || g_str_equal (key, "custom-pairs"))
    {
      covered = options->n_pairs > 0 || options->deal > 0;
      options->n_pairs = options->deal = 0;
    }
  else if (g_str_equal (key, "deck"))
    {
      covered = options->deck != NULL;
      g_clear_pointer (&options->deck, g_free);
    }
  else if (g_str_equal (key, "rules"))
    {
      covered = options->has_rules;
      options->has_rules = FALSE;
    }
  else if (g_str_equal (key, "players"))
    {
      covered = options->n_players > 0;
      options->n_players = 0;
    }

  return covered;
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
  g_free (self->options.deck);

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
  Options given = { .computer = MM_LEVEL_NONE };

  g_variant_dict_lookup (options, "pairs", "u", &given.n_pairs);
  g_variant_dict_lookup (options, "deal", "u", &given.deal);
  g_variant_dict_lookup (options, "deck", "s", &given.deck);
  g_variant_dict_lookup (options, "players", "u", &given.n_players);
  given.has_rules = g_variant_dict_lookup (options, "rules", "u", &given.rules);
  if (g_variant_dict_lookup (options, "computer", "u", &given.computer))
    given.n_players = 2;

  if (given.n_pairs == 0 && given.deal == 0 && given.deck == NULL && given.n_players == 0 &&
      !given.has_rules)
    return FALSE;

  /* A later launch says all that it wants; nothing lingers from the one before. */
  g_free (self->options.deck);
  self->options = given;
  return TRUE;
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

static int
get_option (MmOverrides *self, const char *key, const MmOption *table)
{
  g_autofree char *nick = g_settings_get_string (self->settings, key);

  return mm_option_find (table, nick);
}

static MmSetup
read_preferences (MmOverrides *self)
{
  g_autofree char *players = g_settings_get_string (self->settings, "players");
  g_auto (GStrv) names = g_settings_get_strv (self->settings, "player-names");
  g_autoptr (GVariant) seats = g_settings_get_value (self->settings, "seats");
  MmSetup setup = MM_SETUP_INIT;

  setup.n_pairs = mm_difficulty_get_pairs (get_option (self, "difficulty", mm_difficulties),
                                           g_settings_get_int (self->settings, "custom-pairs"));
  setup.rules = get_option (self, "rules", mm_rule_sets);
  setup.aid = get_option (self, "aid", mm_aids);
  mm_setup_set_players (&setup, players);
  mm_setup_set_names (&setup, (const char *const *) names);
  for (gsize i = 0; i < MIN (g_variant_n_children (seats), MM_MAX_PLAYERS); i++)
    g_variant_get_child (seats, i, "u", &setup.seats[i]);

  return setup;
}

MmSetup
mm_overrides_make_setup (MmOverrides *self)
{
  const Options *options = &self->options;
  MmSetup setup = read_preferences (self);

  setup.deal_chosen = options->deal > 0;
  setup.deal = setup.deal_chosen ? options->deal : (guint) g_random_int_range (1, MM_MAX_DEAL + 1);
  setup.computer_seed = g_random_int ();
  if (options->n_pairs > 0)
    setup.n_pairs = options->n_pairs;
  if (options->has_rules)
    setup.rules = options->rules;
  if (options->n_players > 0)
    {
      setup.n_players = options->n_players;
      setup.computer = options->computer;
    }

  /* Seats are for people who share a game. */
  if (setup.n_players == 1 || setup.computer != MM_LEVEL_NONE)
    memset (setup.seats, 0, sizeof setup.seats);

  return setup;
}

static gboolean
can_play (MmOverrides *self, const char *id)
{
  g_autoptr (MmDeck) deck = mm_library_open (self->library, id, NULL);

  return deck != NULL;
}

static char *
get_deck_id (MmOverrides *self)
{
  g_autofree char *preferred = g_settings_get_string (self->settings, "deck");
  g_auto (GStrv) chosen = g_settings_get_strv (self->settings, "simple-decks");

  if (self->options.deck != NULL)
    return g_strdup (self->options.deck);
  if (!g_settings_get_boolean (self->settings, "simple") ||
      (g_strv_contains ((const char *const *) chosen, preferred) && can_play (self, preferred)))
    return g_steal_pointer (&preferred);

  for (char **id = chosen; *id != NULL; id++)
    if (can_play (self, *id))
      return g_strdup (*id);

  return g_steal_pointer (&preferred);
}

MmDeck *
mm_overrides_open_deck (MmOverrides *self, GError **problem)
{
  g_autofree char *id = get_deck_id (self);
  MmDeck *deck = mm_library_open (self->library, id, problem);

  return deck != NULL ? deck : mm_builtin_decks_open (MM_DEFAULT_DECK);
}

static GVariant *
get_in_force (MmOverrides *self, const char *key)
{
  MmSetup setup = mm_overrides_make_setup (self);

  if (g_str_equal (key, "deck"))
    return g_variant_new_take_string (get_deck_id (self));
  if (g_str_equal (key, "rules"))
    return g_variant_new_string (mm_rule_sets[setup.rules].nick);
  if (g_str_equal (key, "players"))
    return g_variant_new_string (mm_setup_get_players (&setup));

  return g_variant_new_string (
      mm_difficulties[self->options.n_pairs > 0
                          ? (int) mm_difficulty_for_pairs (self->options.n_pairs)
                          : get_option (self, "difficulty", mm_difficulties)]
          .nick);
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

char *
mm_overrides_get_nick (MmOverrides *self, const char *key)
{
  g_autoptr (GVariant) nick = g_variant_ref_sink (get_in_force (self, key));

  return g_variant_dup_string (nick, NULL);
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
