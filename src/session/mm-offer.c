/* SPDX-License-Identifier: MIT */

#include "session/mm-offer.h"

#include "deck/mm-builtin-decks.h"

struct _MmOffer
{
  GObject parent_instance;

  MmDealer *dealer;
  gboolean complete;
  gboolean has_chosen;

  GPtrArray *decks;
  guint chosen_deck;
  char *dealt_deck; /* its id; not the chosen one's, if that cannot be played */
  guint most_pairs;

  MmSizeOffer sizes[MM_N_DIFFICULTIES];
  guint n_sizes;
  guint chosen_size;
  guint custom;
};

G_DEFINE_FINAL_TYPE (MmOffer, mm_offer, G_TYPE_OBJECT)

static guint changed_signal;
static guint decks_changed_signal;

static void
list_decks (MmOffer *self, const char *const *only)
{
  MmLibrary *library = mm_dealer_get_library (self->dealer);
  g_autofree char *id = mm_overrides_get_nick (mm_dealer_get_overrides (self->dealer), "deck");
  GListModel *decks = self->complete || only != NULL || !mm_builtin_decks_contain (id)
                          ? G_LIST_MODEL (library)
                          : mm_library_get_shelf (library, MM_SHELF_BUILT_IN);

  g_ptr_array_set_size (self->decks, 0);
  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (decks, i);

      if (only == NULL || g_strv_contains (only, mm_deck_item_get_id (item)))
        g_ptr_array_add (self->decks, g_steal_pointer (&item));
    }
}

static void
weigh_deck (MmOffer *self)
{
  MmOverrides *overrides = mm_dealer_get_overrides (self->dealer);
  g_autofree char *id = mm_overrides_get_nick (overrides, "deck");
  g_autoptr (MmDeck) deck = mm_overrides_open_deck (overrides, NULL);

  g_free (self->dealt_deck);
  self->dealt_deck = g_strdup (mm_deck_get_id (deck));
  self->most_pairs = mm_round_count_pairs (deck, MM_MAX_PAIRS);

  self->chosen_deck = 0;
  for (guint i = 0; i < self->decks->len; i++)
    if (g_str_equal (mm_deck_item_get_id (self->decks->pdata[i]), id))
      self->chosen_deck = i;
}

static void
add_size (MmOffer *self, MmDifficulty difficulty, guint n_pairs)
{
  MmSizeOffer *size = &self->sizes[self->n_sizes++];

  *size = (MmSizeOffer){ difficulty, n_pairs };
  if (self->complete)
    size->best = mm_dealer_get_best (self->dealer, self->dealt_deck, n_pairs);
  if (!g_settings_get_boolean (mm_dealer_get_settings (self->dealer), "show-clock"))
    size->best.time_ms = 0;
}

static void
list_sizes (MmOffer *self)
{
  /* Custom stands in the widest gap, as the way up from 8 pairs to 18. */
  static const MmDifficulty order[] = { MM_DIFFICULTY_STARTER, MM_DIFFICULTY_GENTLE,
                                        MM_DIFFICULTY_EASY,    MM_DIFFICULTY_CUSTOM,
                                        MM_DIFFICULTY_MEDIUM,  MM_DIFFICULTY_HARD };
  MmOverrides *overrides = mm_dealer_get_overrides (self->dealer);
  g_autofree char *nick = mm_overrides_get_nick (overrides, "difficulty");
  guint dealt = MIN (mm_overrides_make_setup (overrides).n_pairs, self->most_pairs);
  MmDifficulty chosen = mm_option_find (mm_difficulties, nick) == MM_DIFFICULTY_CUSTOM
                            ? MM_DIFFICULTY_CUSTOM
                            : mm_difficulty_for_pairs (dealt);
  guint preferred = g_settings_get_int (mm_dealer_get_settings (self->dealer), "custom-pairs");
  guint custom = chosen == MM_DIFFICULTY_CUSTOM ? dealt : MIN (preferred, self->most_pairs);

  self->n_sizes = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      guint n_pairs = mm_difficulty_get_pairs (order[i], custom);

      if (order[i] == chosen)
        self->chosen_size = self->n_sizes;
      if (order[i] == MM_DIFFICULTY_CUSTOM)
        self->custom = self->n_sizes;
      if (n_pairs <= self->most_pairs)
        add_size (self, order[i], n_pairs);
    }
}

static void
update_sizes (MmOffer *self)
{
  list_sizes (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
update_decks (MmOffer *self)
{
  GSettings *settings = mm_dealer_get_settings (self->dealer);
  g_auto (GStrv) only = g_settings_get_boolean (settings, "simple")
                            ? g_settings_get_strv (settings, "simple-decks")
                            : NULL;

  list_decks (self, (const char *const *) only);
  if (self->decks->len == 0)
    list_decks (self, NULL);
  weigh_deck (self);

  g_signal_emit (self, decks_changed_signal, 0);
  update_sizes (self);
}

static void
preference_changed_cb (MmOffer *self, const char *key)
{
  if (g_str_equal (key, "deck"))
    weigh_deck (self);

  if (g_str_has_prefix (key, "simple"))
    update_decks (self);
  else
    update_sizes (self);
}

static void
mm_offer_finalize (GObject *object)
{
  MmOffer *self = MM_OFFER (object);

  g_free (self->dealt_deck);
  g_ptr_array_unref (self->decks);
  g_object_unref (self->dealer);

  G_OBJECT_CLASS (mm_offer_parent_class)->finalize (object);
}

static void
mm_offer_class_init (MmOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_offer_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  decks_changed_signal = g_signal_new ("decks-changed", MM_TYPE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_offer_init (MmOffer *self)
{
  self->decks = g_ptr_array_new_with_free_func (g_object_unref);
}

MmOffer *
mm_offer_new (MmDealer *dealer)
{
  MmOffer *self = g_object_new (MM_TYPE_OFFER, NULL);

  self->dealer = g_object_ref (dealer);
  update_decks (self);

  g_signal_connect_object (mm_dealer_get_library (dealer), "items-changed",
                           G_CALLBACK (update_decks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_dealer_get_overrides (dealer), "changed",
                           G_CALLBACK (preference_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_dealer_get_store (dealer), "cleared", G_CALLBACK (update_sizes), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MmDealer *
mm_offer_get_dealer (MmOffer *self)
{
  return self->dealer;
}

void
mm_offer_complete (MmOffer *self)
{
  self->complete = TRUE;
  update_decks (self);
}

guint
mm_offer_get_n_decks (MmOffer *self)
{
  return self->decks->len;
}

MmDeckItem *
mm_offer_get_deck (MmOffer *self, guint position)
{
  return self->decks->pdata[position];
}

guint
mm_offer_get_chosen_deck (MmOffer *self)
{
  return self->chosen_deck;
}

static void
choose (MmOffer *self, const char *key, const char *nick)
{
  self->has_chosen = TRUE;
  mm_overrides_choose (mm_dealer_get_overrides (self->dealer), key, nick);

  /* The preference may have been this one already. */
  update_sizes (self);
}

void
mm_offer_choose_deck (MmOffer *self, guint position)
{
  choose (self, "deck", mm_deck_item_get_id (self->decks->pdata[position]));
}

guint
mm_offer_get_n_sizes (MmOffer *self)
{
  return self->n_sizes;
}

const MmSizeOffer *
mm_offer_get_size (MmOffer *self, guint position)
{
  return &self->sizes[position];
}

guint
mm_offer_get_chosen_size (MmOffer *self)
{
  return self->chosen_size;
}

void
mm_offer_choose_size (MmOffer *self, guint position)
{
  if (position == self->custom)
    mm_offer_step_custom (self, 0);
  else
    choose (self, "difficulty", mm_difficulties[self->sizes[position].difficulty].nick);
}

gboolean
mm_offer_step_custom (MmOffer *self, int step)
{
  int before = (int) self->sizes[self->custom].n_pairs;
  int after = CLAMP (before + step, MM_MIN_PAIRS, (int) self->most_pairs);
  GSettings *settings = mm_dealer_get_settings (self->dealer);

  /* A count that a small deck has only cut short stays, for the next large one. */
  if (after != MIN (g_settings_get_int (settings, "custom-pairs"), (int) self->most_pairs))
    g_settings_set_int (settings, "custom-pairs", after);
  choose (self, "difficulty", mm_difficulties[MM_DIFFICULTY_CUSTOM].nick);

  return after != before;
}

gboolean
mm_offer_continues_deck (MmOffer *self, guint position)
{
  MmRound *saved = mm_dealer_get_round (self->dealer);

  return saved != NULL && g_str_equal (mm_deck_get_id (mm_round_get_deck (saved)),
                                       mm_deck_item_get_id (self->decks->pdata[position]));
}

gboolean
mm_offer_prefers_continuing (MmOffer *self)
{
  return mm_dealer_get_round (self->dealer) != NULL && !self->has_chosen;
}

gboolean
mm_offer_won_daily (MmOffer *self, guint days_ago)
{
  return self->complete && mm_dealer_get_daily (self->dealer, days_ago).won;
}
