/* SPDX-License-Identifier: MIT */

/* Random commands over all screens, for the sanitizers and for what must hold of every update. */

#include "person.h"
#include "suites.h"

#define N_COMMANDS 100000
#define COMMANDS_A_LAUNCH 5000

static int
pick (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n);
}

static guint
count_cards (Person *person)
{
  return person_round (person) != NULL ? mm_game_get_shape (person_game (person)).n_cards : 1;
}

/* Any verb that a widget, a key or a script can give, with any argument that it can have. */
static MmCommand
make_command (Person *person, GRand *rand)
{
  static const char *const decks[] = { "symbols", "sums", "melodies", "deck-gone" };
  MmCommand command = { 1 + pick (rand, MM_VERB_SAVE_FAILED - 1), pick (rand, 2),
                        decks[pick (rand, G_N_ELEMENTS (decks))] };

  if (command.verb == MM_VERB_CHOOSE_CARD || command.verb == MM_VERB_CLICK_CARD ||
      command.verb == MM_VERB_FOCUS_CARD)
    command.number = pick (rand, (int) count_cards (person));
  else if (command.verb == MM_VERB_TAB || command.verb == MM_VERB_STEP_CUSTOM ||
           command.verb == MM_VERB_ZOOM)
    command.number = 2 * command.number - 1;
  else if (command.verb == MM_VERB_PICK_DECK || command.verb == MM_VERB_OPEN_COVER)
    command.number = pick (rand, 9);
  else if (command.verb == MM_VERB_PICK_SIZE || command.verb == MM_VERB_PLAY_SIZE)
    command.number = pick (rand, MM_DIFFICULTY_EASY);
  else if (command.verb == MM_VERB_CHANGE_PLAYER)
    command.number = mm_profiles_get (person->profiles, command.number)->id;
  else if (command.verb == MM_VERB_OPEN)
    command.number = command.number ? MM_SCREEN_DECKS : MM_SCREEN_PROGRESS;
  else if (command.verb == MM_VERB_TYPE)
    command.number = "ab12é"[pick (rand, 5)] & 0xff;
  else if (command.verb == MM_VERB_DECKS_IN_VIEW)
    command.last = command.number + pick (rand, 9);
  else if (command.verb == MM_VERB_LAUNCH)
    command.options =
        (MmLaunchOptions){ .continues = command.number, .n_pairs = command.number ? 0 : 2 };

  return command;
}

static void
change_a_preference (Person *person, GRand *rand)
{
  static const char *const changes[][2] = {
    { "scanning", "'off'" },   { "scanning", "'one'" },    { "scanning", "'two'" },
    { "simple", "true" },      { "simple", "false" },      { "simple", "false" },
    { "players", "'1'" },      { "players", "'3'" },       { "players", "'perfect'" },
    { "aid", "'none'" },       { "aid", "'preview'" },     { "aid", "'practice'" },
    { "rules", "'wait'" },     { "rules", "'quick'" },     { "rules", "'hold'" },
    { "read-aloud", "true" },  { "read-aloud", "false" },  { "switch-hold", "0.0" },
    { "switch-hold", "0.2" },  { "computer-pace", "0.0" }, { "computer-pace", "1.0" },
    { "sides-apart", "true" },
  };
  const char *const *change = changes[pick (rand, G_N_ELEMENTS (changes))];

  g_settings_set_value (mm_player_get_settings (mm_profiles_get_player (person->profiles)),
                        change[0], g_variant_new_parsed (change[1], NULL));
}

/* Chance alone would seldom win a game. */
static void
choose_well (Person *person)
{
  const MmGame *game = person_game (person);
  guint card = 0;

  while (card + 1 < count_cards (person) && mm_game_get_state (game, card) == MM_CARD_MATCHED)
    card++;
  if (mm_game_get_open_card (game) != MM_NO_CARD)
    card = mm_game_get_partner (game, mm_game_get_open_card (game));

  person_run (person, (MmCommand){ MM_VERB_CHOOSE_CARD, card });
}

static void
check_cb (guint *screens, const MmUpdate *update)
{
  gboolean on_board = update->screen == MM_SCREEN_BOARD || update->screen == MM_SCREEN_SCAN_MENU ||
                      update->screen == MM_SCREEN_RESULT;

  screens[update->screen]++;
  g_assert_cmpint (update->round != NULL, ==, on_board);
  g_assert_cmpint (update->start != NULL, ==,
                   update->screen == MM_SCREEN_START || update->screen == MM_SCREEN_WHO);
  g_assert_true (update->screen != MM_SCREEN_RESULT || update->result != NULL);
  g_assert_true (update->result == NULL || mm_game_is_won (mm_round_get_game (update->round)));
  g_assert_true (!update->preferences->simple || on_board || update->screen == MM_SCREEN_START);
  g_assert_true (!on_board ||
                 update->cursor < mm_game_get_shape (mm_round_get_game (update->round)).n_cards);
  g_assert_true (update->preferences->scanning != MM_SCANNING_OFF ||
                 (update->highlighted.verb == MM_VERB_NONE && update->scan.first == MM_NO_STOP));
}

static void
take_a_step (Person *person, GRand *rand)
{
  static const int gaps[] = { 0, 0, 0, 0, 10, 30, 100, 450 };
  MmCommand command = make_command (person, rand);
  MmVerbKind kind = mm_verb_get_kind (command.verb);
  int dice = pick (rand, 100);

  if (dice < 2)
    change_a_preference (person, rand);
  else if (dice < 12)
    person_run (person, (MmCommand){ dice < 8 ? MM_VERB_SWITCH_DOWN : MM_VERB_RETURNED, dice % 2 });
  else if (person_round (person) != NULL &&
           (dice < 30 || (dice < 85 && (kind == MM_KIND_DEAL || kind == MM_KIND_SCREEN))))
    choose_well (person);
  else
    person_run (person, command);

  pass (person, gaps[pick (rand, G_N_ELEMENTS (gaps))]);
  forget (person);
}

static void
test_any_command_on_any_screen (void)
{
  g_autoptr (Person) person = person_new ("", "'difficulty': <'tiny'>");
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);
  guint screens[MM_SCREEN_PROGRESS + 1] = { 0 };

  /* The game's own deals are seeded too. */
  g_random_set_seed (18);
  mm_profiles_save (person->profiles, 0, "Ada", "🦊", NULL);

  for (guint i = 0; i < N_COMMANDS; i++)
    {
      if (i % COMMANDS_A_LAUNCH == 0)
        {
          person_relaunch (person, "");
          g_assert_cmpstr (person->message, ==, "");
          g_signal_connect_swapped (person->session, "update", G_CALLBACK (check_cb), screens);
        }
      take_a_step (person, rand);
    }

  for (gsize screen = 0; screen < G_N_ELEMENTS (screens); screen++)
    g_assert_cmpuint (screens[screen], >, 20);
}

void
add_walk_tests (void)
{
  g_test_add_func ("/walk/any-command-on-any-screen", test_any_command_on_any_screen);
}
