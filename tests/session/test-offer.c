/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include <gio/gsettingsbackend.h>

#include "home.h"
#include "speech/mm-offer-words.h"
#include "support.h"

static MmOffer *
offer_new (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (MM_APP_ID, backend);
  g_autoptr (MmDealer) dealer = home_dealer_new (settings);

  return mm_offer_new (dealer);
}

static GSettings *
settings_of (MmOffer *offer)
{
  return mm_dealer_get_settings (mm_offer_get_dealer (offer));
}

static void
choose_deck (MmOffer *offer, const char *id)
{
  guint position = 0;

  while (!g_str_equal (mm_deck_item_get_id (mm_offer_get_deck (offer, position)), id))
    position++;
  mm_offer_choose_deck (offer, position);
  g_assert_cmpuint (mm_offer_get_chosen_deck (offer), ==, position);
}

/* The pairs of each size; the chosen one is in brackets. */
static char *
list_sizes (MmOffer *offer)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mm_offer_get_n_sizes (offer); i++)
    g_string_append_printf (text, i == mm_offer_get_chosen_size (offer) ? "[%u] " : "%u ",
                            mm_offer_get_size (offer, i)->n_pairs);

  return g_strchomp (g_string_free (text, FALSE));
}

static void
win (MmDealer *dealer)
{
  dealer_win (dealer);
  mm_dealer_leave (dealer);
}

static void
test_only_sizes_that_the_deck_fills (void)
{
  g_autoptr (MmOffer) offer = offer_new ();

  assert_text (list_sizes (offer), "[6] 7 8 12 18 28");
  mm_offer_choose_size (offer, 5);

  choose_deck (offer, "melodies");
  assert_text (list_sizes (offer), "6 7 8 12 [18]");
  choose_deck (offer, "letters");
  assert_text (list_sizes (offer), "6 7 8 [26] 18");
  choose_deck (offer, "animals");
  assert_text (list_sizes (offer), "6 7 8 12 18 [28]");
}

static void
test_the_chosen_size_is_the_one_dealt (void)
{
  g_autoptr (MmOffer) offer = offer_new ();
  MmDealer *dealer = mm_offer_get_dealer (offer);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++)
    {
      int dice = g_rand_int_range (rand, 0, 3000);

      if (dice % 3 == 0)
        mm_offer_choose_deck (offer, dice / 3 % mm_offer_get_n_decks (offer));
      else if (dice % 3 == 1)
        mm_offer_choose_size (offer, dice / 3 % mm_offer_get_n_sizes (offer));
      else
        mm_offer_step_custom (offer, dice / 3 % 41 - 20);
      g_assert_null (mm_dealer_get_round (dealer));

      mm_dealer_deal (dealer);
      g_assert_cmpuint (mm_game_get_n_pairs (mm_round_get_game (mm_dealer_get_round (dealer))), ==,
                        mm_offer_get_size (offer, mm_offer_get_chosen_size (offer))->n_pairs);
      mm_dealer_leave (dealer);
    }
}

static void
test_custom_stops_at_what_the_deck_has (void)
{
  g_autoptr (MmOffer) offer = offer_new ();

  g_assert_true (mm_offer_step_custom (offer, 1));
  assert_text (list_sizes (offer), "6 7 8 [13] 18 28");

  g_settings_set_int (settings_of (offer), "custom-pairs", 30);
  choose_deck (offer, "melodies");
  g_assert_false (mm_offer_step_custom (offer, 1));
  assert_text (list_sizes (offer), "6 7 8 [18] 18");
  g_assert_cmpint (g_settings_get_int (settings_of (offer), "custom-pairs"), ==, 30);

  g_settings_set_int (settings_of (offer), "custom-pairs", 2);
  g_assert_false (mm_offer_step_custom (offer, -1));
}

static void
test_a_saved_game_leads_until_a_choice (void)
{
  g_autoptr (MmOffer) offer = offer_new ();
  MmDealer *dealer = mm_offer_get_dealer (offer);

  g_assert_false (mm_offer_prefers_continuing (offer));
  mm_dealer_deal (dealer);
  dealer_choose_well (dealer);
  dealer_choose_well (dealer);
  mm_dealer_leave (dealer);

  g_assert_true (mm_offer_prefers_continuing (offer));
  g_assert_true (mm_offer_continues_deck (offer, 0));
  g_assert_false (mm_offer_continues_deck (offer, 1));

  choose_deck (offer, "food");
  g_assert_false (mm_offer_prefers_continuing (offer));
  assert_text (mm_describe_next_game (offer), "Food, Starter");
  assert_text (mm_describe_saved_game (mm_dealer_get_round (dealer)), "Symbols, 1 of 6 pairs");
}

static void
test_stars_bests_and_days (void)
{
  g_autoptr (MmOffer) offer = offer_new ();
  MmDealer *dealer = mm_offer_get_dealer (offer);
  g_autofree char *starter = NULL;

  mm_dealer_deal (dealer);
  win (dealer);
  mm_dealer_deal_daily (dealer);
  win (dealer);
  assert_text (mm_describe_size (mm_offer_get_size (offer, 0)), "Starter, 6 pairs");
  assert_text (mm_describe_daily (offer), "Today’s Deal");

  mm_offer_complete (offer);
  starter = mm_describe_size (mm_offer_get_size (offer, 0));
  g_assert_true (g_str_has_prefix (starter, "Starter, 6 pairs. 3 stars. Best time "));
  assert_text (mm_describe_daily (offer), "Today’s Deal, won. 1 day won in the last week");

  g_settings_set_boolean (settings_of (offer), "show-clock", FALSE);
  assert_text (mm_describe_size (mm_offer_get_size (offer, 0)), "Starter, 6 pairs. 3 stars");
  choose_deck (offer, "food");
  assert_text (mm_describe_size (mm_offer_get_size (offer, 0)), "Starter, 6 pairs");
}

static void
test_simple_mode_has_only_its_decks (void)
{
  g_autoptr (MmOffer) offer = offer_new ();
  guint n_decks = mm_offer_get_n_decks (offer);

  g_settings_set_strv (settings_of (offer), "simple-decks",
                       (const char *[]){ "deck-gone", "melodies", NULL });
  g_assert_cmpuint (mm_offer_get_n_decks (offer), ==, n_decks);

  g_settings_set_boolean (settings_of (offer), "simple", TRUE);
  g_assert_cmpuint (mm_offer_get_n_decks (offer), ==, 1);
  assert_text (mm_describe_cover (mm_offer_get_deck (offer, 0)), "Melodies, needs hearing");

  g_settings_set_strv (settings_of (offer), "simple-decks", (const char *[]){ "deck-gone", NULL });
  g_assert_cmpuint (mm_offer_get_n_decks (offer), ==, n_decks);
}

int
main (int argc, char **argv)
{
  /* Before the folders are isolated, which would hide the schemas. */
  g_settings_schema_source_get_default ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/offer/only-sizes-that-the-deck-fills", test_only_sizes_that_the_deck_fills);
  g_test_add_func ("/offer/the-chosen-size-is-the-one-dealt",
                   test_the_chosen_size_is_the_one_dealt);
  g_test_add_func ("/offer/custom-stops-at-what-the-deck-has",
                   test_custom_stops_at_what_the_deck_has);
  g_test_add_func ("/offer/a-saved-game-leads-until-a-choice",
                   test_a_saved_game_leads_until_a_choice);
  g_test_add_func ("/offer/stars-bests-and-days", test_stars_bests_and_days);
  g_test_add_func ("/offer/simple-mode-has-only-its-decks", test_simple_mode_has_only_its_decks);

  return g_test_run ();
}
