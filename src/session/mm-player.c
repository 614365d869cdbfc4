/* SPDX-License-Identifier: MIT */

#include "session/mm-player.h"

#include <glib/gi18n.h>

#include "deck/mm-builtin-decks.h"
#include "store/mm-hard-pairs.h"

struct _MmPlayer
{
  GObject parent_instance;

  MmProfileId profile;
  GSettings *settings;
  MmLaunchOptions options;
  MmPreferences preferences;

  MmLibrary *library;
  MmRounds rounds;
  gboolean loaded;
  MmResult result;
};

G_DEFINE_FINAL_TYPE (MmPlayer, mm_player, G_TYPE_OBJECT)

static guint changed_signal;
static guint problem_signal;
static guint seating_signal;
static guint won_signal;

static void
report (MmPlayer *self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

static void
read_preferences (MmPlayer *self)
{
  MmPreferences *preferences = &self->preferences;
  const char *deck = preferences->deck;
  MmSetup setup = preferences->setup;

  mm_preferences_read (preferences, self->settings, &self->options);
  g_signal_emit (self, changed_signal, 0,
                 deck != preferences->deck || !mm_setup_equal (&setup, &preferences->setup));
}

static void
setting_changed_cb (MmPlayer *self, const char *key)
{
  mm_launch_options_drop_for_key (&self->options, key);
  read_preferences (self);
}

static void
mm_player_finalize (GObject *object)
{
  MmPlayer *self = MM_PLAYER (object);

  g_object_unref (self->settings);
  mm_rounds_clear (&self->rounds);
  mm_preferences_clear (&self->preferences);
  g_object_unref (self->library);

  G_OBJECT_CLASS (mm_player_parent_class)->finalize (object);
}

static void
mm_player_class_init (MmPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_player_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  problem_signal = g_signal_new ("problem", MM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  seating_signal = g_signal_new ("seating", MM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  won_signal =
      g_signal_new ("won", MM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_player_init (MmPlayer *self)
{
}

MmPlayer *
mm_player_new (MmProfileId profile, GSettings *settings, MmStore *store, MmLibrary *library)
{
  MmPlayer *self = g_object_new (MM_TYPE_PLAYER, NULL);

  self->profile = profile;
  self->settings = g_object_ref (settings);
  self->rounds.store = g_object_ref (store);
  self->library = g_object_ref (library);

  g_signal_connect_object (settings, "changed", G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "failed", G_CALLBACK (report), self, G_CONNECT_SWAPPED);
  read_preferences (self);

  return self;
}

MmStore *
mm_player_get_store (MmPlayer *self)
{
  return self->rounds.store;
}

MmLibrary *
mm_player_get_library (MmPlayer *self)
{
  return self->library;
}

const MmPreferences *
mm_player_get_preferences (MmPlayer *self)
{
  return &self->preferences;
}

void
mm_player_set_options (MmPlayer *self, const MmLaunchOptions *options)
{
  self->options = *options;
  read_preferences (self);
}

/* The option goes even if the setting has that value already. */
static void
set (MmPlayer *self, const char *key, GVariant *value)
{
  g_settings_set_value (self->settings, key, value);
  setting_changed_cb (self, key);
}

void
mm_player_set_deck (MmPlayer *self, const char *id)
{
  set (self, "deck", g_variant_new_string (id));
}

void
mm_player_set_difficulty (MmPlayer *self, MmDifficulty difficulty)
{
  set (self, "difficulty", g_variant_new_string (mm_difficulties[difficulty].nick));
}

void
mm_player_set_custom_pairs (MmPlayer *self, guint n_pairs)
{
  set (self, "custom-pairs", g_variant_new_int32 ((int) n_pairs));
}

void
mm_player_set_sides_apart (MmPlayer *self, gboolean apart)
{
  set (self, "sides-apart", g_variant_new_boolean (apart));
}

void
mm_player_set_brief (MmPlayer *self, gboolean brief)
{
  set (self, "brief", g_variant_new_boolean (brief));
}

void
mm_player_set_zoom (MmPlayer *self, int zoom)
{
  set (self, "zoom", g_variant_new_int32 (zoom));
}

void
mm_player_set_window (MmPlayer *self, int width, int height, gboolean maximized)
{
  set (self, "window-size", g_variant_new ("(ii)", width, height));
  set (self, "window-maximized", g_variant_new_boolean (maximized));

  /* A default is not stored, and a later release must know whose settings these are. */
  set (self, "version", g_variant_new_int32 (g_settings_get_int (self->settings, "version")));
}

void
mm_player_suggest_deck (MmPlayer *self, const char *id)
{
  self->options.deck = g_intern_string (id);
  read_preferences (self);
}

static gboolean
is_deleted (MmPlayer *self, const char *id)
{
  return mm_library_lookup (self->library, MM_SHELF_BIN, id) != NULL &&
         mm_library_lookup (self->library, MM_SHELF_OWN, id) == NULL;
}

void
mm_player_forget_deleted_deck (MmPlayer *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, "deck");

  if (is_deleted (self, stored))
    g_settings_reset (self->settings, "deck");
  if (is_deleted (self, self->preferences.deck))
    mm_player_suggest_deck (self, NULL);
}

GSettings *
mm_player_get_settings (MmPlayer *self)
{
  return self->settings;
}

static GVariant *
get_in_force (MmPlayer *self, const char *key)
{
  if (g_str_equal (key, "rules"))
    return g_variant_new_string (mm_rule_sets[self->preferences.setup.rules].nick);
  if (g_str_equal (key, "players"))
    return g_variant_new_string (mm_setup_get_players (&self->preferences.setup));

  return g_variant_new_string (mm_difficulties[self->preferences.difficulty].nick);
}

static void
change_state_cb (MmPlayer *self, GVariant *nick, GAction *action)
{
  set (self, g_action_get_name (action), nick);
}

static void
update_state_cb (GSimpleAction *action, gboolean next_game_differs, MmPlayer *self)
{
  g_simple_action_set_state (action, get_in_force (self, g_action_get_name (G_ACTION (action))));
}

GAction *
mm_player_create_action (MmPlayer *self, const char *key)
{
  GSimpleAction *action =
      g_simple_action_new_stateful (key, G_VARIANT_TYPE_STRING, get_in_force (self, key));

  g_signal_connect_object (action, "change-state", G_CALLBACK (change_state_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "changed", G_CALLBACK (update_state_cb), action,
                           G_CONNECT_SWAPPED);

  return G_ACTION (action);
}

/* A deck that is still being read gets the benefit of the doubt. */
static gboolean
may_be_playable (MmPlayer *self, const char *id)
{
  gboolean prepared = mm_library_prepare (self->library, id);
  g_autoptr (MmDeck) deck = prepared ? mm_library_open (self->library, id, NULL) : NULL;

  return !prepared || deck != NULL;
}

const char *
mm_player_find_deck (MmPlayer *self)
{
  const char *const *allowed = (const char *const *) self->preferences.simple_decks;
  const char *preferred = self->preferences.deck;

  if (!self->preferences.simple || self->options.deck != NULL ||
      (g_strv_contains (allowed, preferred) && may_be_playable (self, preferred)))
    return preferred;

  for (; *allowed != NULL; allowed++)
    if (may_be_playable (self, *allowed))
      return g_intern_string (*allowed);

  return preferred;
}

MmDeck *
mm_player_open_deck (MmPlayer *self, GError **problem)
{
  MmDeck *deck = mm_library_open (self->library, mm_player_find_deck (self), problem);

  return deck != NULL ? deck : mm_builtin_decks_open (MM_DEFAULT_DECK);
}

void
mm_player_load (MmPlayer *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->loaded && !mm_rounds_load (&self->rounds, self->library, &error))
    report (self, error->message);
  self->loaded = TRUE;
}

MmRounds *
mm_player_get_rounds (MmPlayer *self)
{
  return &self->rounds;
}

MmRound *
mm_player_get_round (MmPlayer *self)
{
  return self->rounds.round;
}

static void
deal (MmPlayer *self, MmSetup setup, MmDeck *deck, gboolean tall)
{
  if (setup.deal == 0)
    setup.deal = (guint) g_random_int_range (1, MM_MAX_DEAL + 1);
  setup.computer_seed = g_random_int ();
  setup.tall = tall;
  setup.sides_apart &= !setup.deal_chosen && setup.date == 0 && mm_deck_has_unlike_sides (deck);

  mm_rounds_put_in_play (&self->rounds, mm_store_deal (self->rounds.store, &setup, deck));
}

void
mm_player_deal (MmPlayer *self, gboolean tall)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_player_open_deck (self, &error);
  MmSetup setup = self->preferences.setup;
  g_autofree char *message = NULL;

  g_signal_emit (self, seating_signal, 0, &setup);
  deal (self, setup, deck, tall && !setup.deal_chosen);

  if (error != NULL)
    {
      /* Translators: the first %s is a sentence that says why a deck cannot be played. */
      message = g_strdup_printf (_ ("%s This game uses “%s” instead."), error->message,
                                 mm_deck_get_title (deck));
      report (self, message);
    }
}

void
mm_player_deal_again (MmPlayer *self)
{
  MmRound *round = self->rounds.round;
  MmSetup setup = *mm_round_get_setup (round);

  setup.deal_chosen = TRUE;
  mm_rounds_put_in_play (&self->rounds, mm_round_new_with_cards (&setup, mm_round_get_deck (round),
                                                                 mm_round_get_cards (round)));
}

/* The preferences, for one person and a board that they did not choose. */
static MmSetup
make_solo_setup (MmPlayer *self, guint n_pairs)
{
  MmSetup setup = MM_SETUP_INIT;

  setup.n_pairs = n_pairs;
  setup.rules = self->preferences.setup.rules;
  setup.aid = self->preferences.setup.aid;
  setup.sides_apart = self->preferences.setup.sides_apart;

  return setup;
}

void
mm_player_deal_daily (MmPlayer *self, gboolean tall)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (MM_DAILY_DECK);
  MmSetup setup = make_solo_setup (self, MM_DAILY_PAIRS);

  setup.date = mm_daily_get_today ();
  setup.deal = mm_daily_get_deal (setup.date);
  setup.deal_chosen =
      mm_history_find_days (mm_store_get_history (self->rounds.store), setup.date).won[0];

  if (!mm_rounds_bring_back_daily (&self->rounds, setup.date))
    deal (self, setup, deck, tall);
}

void
mm_player_deal_like_daily (MmPlayer *self, gboolean tall)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (MM_DAILY_DECK);

  deal (self, make_solo_setup (self, MM_DAILY_PAIRS), deck, tall);
}

gboolean
mm_player_deal_hard_pairs (MmPlayer *self, const char *deck_id, gboolean tall)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_library_open (self->library, deck_id, &error);
  g_autoptr (MmDeck) picked = NULL;
  MmSetup setup = make_solo_setup (self, self->preferences.setup.n_pairs);

  if (deck == NULL)
    {
      report (self, error->message);
      return FALSE;
    }

  setup.hard_pairs = TRUE;
  picked = mm_hard_pairs_pick (mm_store_get_history (self->rounds.store), deck, setup.n_pairs);

  /* The hardest pair may clash with all the others. */
  deal (self, setup, mm_deck_get_n_pairs (picked) >= MM_MIN_PAIRS ? picked : deck, tall);

  return TRUE;
}

/* Which seat is this profile's. */
static guint
find_own_seat (MmPlayer *self, const MmSetup *setup)
{
  if (setup->n_players == 1 || setup->computer != MM_LEVEL_NONE)
    return 0;

  for (guint seat = 0; seat < setup->n_players; seat++)
    if (setup->seats[seat] == self->profile)
      return seat;

  return MM_NO_SEAT;
}

static gboolean
has_hard_pairs (const GArray *history, const MmDeck *deck)
{
  g_autoptr (GArray) ranked = mm_hard_pairs_rank (history, deck);

  return mm_pair_score_is_hard (&g_array_index (ranked, MmPairScore, 0));
}

static void
finish (MmPlayer *self)
{
  MmRound *round = self->rounds.round;
  const MmSetup *setup = mm_round_get_setup (round);
  const MmDeck *dealt = mm_round_get_deck (round);
  const GArray *history = mm_store_get_history (self->rounds.store);
  g_autoptr (MmDeck) deck = mm_library_open (self->library, mm_deck_get_id (dealt), NULL);

  mm_result_update (&self->result, round, deck,
                    mm_history_find_best (history, mm_deck_get_id (dealt),
                                          mm_deck_get_n_pairs (dealt), setup->rules));
  mm_store_add_result (self->rounds.store, round, find_own_seat (self, setup));

  self->result.has_hard_pairs =
      setup->n_players == 1 && deck != NULL && has_hard_pairs (history, deck);
  if (setup->date != 0)
    self->result.days = mm_history_find_days (history, setup->date);

  /* Simple mode celebrates every win alike. */
  if (self->preferences.simple)
    self->result = (MmResult){ .party = *setup };

  g_signal_emit (self, won_signal, 0);
}

void
mm_player_note (MmPlayer *self, const MmEvent *event)
{
  if (event->kind == MM_EVENT_CHOICE && event->choice == MM_CHOICE_WON)
    finish (self);
  mm_rounds_note (&self->rounds, event);
}

const MmResult *
mm_player_get_result (MmPlayer *self)
{
  return &self->result;
}
