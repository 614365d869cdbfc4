/* SPDX-License-Identifier: MIT */

/* Random keys at random gaps, with every utterance held to the board as it is when it is sent. */

#include "person.h"
#include "speech/mm-answers.h"
#include "suites.h"

#define N_GAMES 48
#define N_KEYS 150
#define PLACE "([A-D][1-3])"

typedef struct
{
  guint last_named; /* the card that was spoken of last */
  guint last_told;  /* the number of the move whose outcome was announced last */
  gboolean asked;   /* for the last move, since that announcement */
  guint n_outcomes;
  guint n_late_outcomes;
} Ear;

static GHashTable *regexes;

/* The groups of PATTERN, from 1, if it matches SENTENCE. */
static GStrv
match (const char *pattern, const char *sentence)
{
  GRegex *regex = g_hash_table_lookup (regexes, pattern);
  GStrv groups;

  if (regex == NULL)
    {
      regex = g_regex_new (pattern, G_REGEX_ANCHORED, 0, NULL);
      g_hash_table_insert (regexes, (gpointer) pattern, regex);
    }

  groups = g_regex_split (regex, sentence, 0);
  if (g_strv_length (groups) == 1)
    g_clear_pointer (&groups, g_strfreev);

  return groups;
}

static guint
card_at (Person *person, const char *place)
{
  return mm_answer_place (mm_game_get_shape (person_game (person)), place);
}

static guint
last_choice (Person *person, guint which)
{
  const MmGame *game = person_game (person);

  g_assert_cmpuint (mm_game_get_moves (game), >, 0);
  return (guint) g_array_index (mm_game_get_choices (game), int,
                                2 * (mm_game_get_moves (game) - 1) + which);
}

/* A card that has turned back may still be told, as part of the last move. */
static void
check_card (Person *person, guint card, const char *face)
{
  MmCardState state = mm_game_get_state (person_game (person), card);
  const char *name = mm_round_get_side (person_round (person), card)->name;

  ((Ear *) person->check_data)->last_named = card;

  if (*face == '\0' || g_str_equal (face, "face down"))
    g_assert_cmpint (state, ==, MM_CARD_FACE_DOWN);
  else if (g_str_has_suffix (face, ", matched"))
    g_assert_cmpint (state, ==, MM_CARD_MATCHED);
  else if (state == MM_CARD_FACE_DOWN)
    g_assert_true (card == last_choice (person, 0) || card == last_choice (person, 1));

  if (*face != '\0' && !g_str_equal (face, "face down") && !g_str_equal (face, "sound"))
    g_assert_true (g_str_has_prefix (face, name));
}

static void
check_outcome (Person *person, const char *outcome)
{
  Ear *ear = person->check_data;
  const MmGame *game = person_game (person);
  guint first = last_choice (person, 0);
  guint second = last_choice (person, 1);

  g_assert_cmpstr (outcome, ==,
                   first == second                               ? "Taken back"
                   : mm_game_get_partner (game, first) == second ? "Match"
                                                                 : "No match");
  g_assert_cmpuint (ear->last_named, ==, second);

  if (!ear->asked)
    {
      g_assert_cmpuint (mm_game_get_open_card (game), ==, MM_NO_CARD);
      g_assert_cmpuint (ear->last_told, !=, mm_game_get_moves (game));
    }
  ear->last_told = mm_game_get_moves (game);
  ear->n_outcomes++;
}

static void
check_sentence (Person *person, const char *sentence)
{
  const MmGame *game = person_game (person);
  Ear *ear = person->check_data;
  g_auto (GStrv) card = match (PLACE "(?:, |$)(.*)", sentence);
  g_auto (GStrv) open = match ("Open: " PLACE, sentence);
  g_auto (GStrv) run = match (PLACE " to " PLACE " face down", sentence);
  g_auto (GStrv) outcome = match ("(Match|No match|Taken back)$", sentence);
  g_auto (GStrv) late = match ("(?:[A-D][1-3] and )?" PLACE ": (.*)", sentence);
  g_auto (GStrv) found = match ("(\\d+) of \\d+ pairs", sentence);

  if (card != NULL)
    check_card (person, card_at (person, card[1]), card[2]);
  if (open != NULL)
    g_assert_cmpuint (mm_game_get_open_card (game), ==, card_at (person, open[1]));
  for (guint end = 1; run != NULL && end <= 2; end++)
    check_card (person, card_at (person, run[end]), "face down");
  if (outcome != NULL)
    check_outcome (person, outcome[1]);
  if (late != NULL)
    {
      ear->last_named = card_at (person, late[1]);
      ear->n_late_outcomes++;
      check_outcome (person, late[2]);
    }
  if (found != NULL)
    g_assert_cmpuint (mm_game_get_pairs_found (game), ==, g_ascii_strtoull (found[1], NULL, 10));
  if (g_str_equal (sentence, "Paused") || g_str_equal (sentence, "Resumed"))
    g_assert_cmpint (mm_game_is_paused (game), ==, *sentence == 'P');
  if (g_str_has_prefix (sentence, "Wait for"))
    g_assert_true (mm_game_is_counting_down (game));
}

static void
check (Person *person, const char *text, gboolean is_name)
{
  g_auto (GStrv) sentences = g_strsplit (text, ". ", -1);

  if (g_test_verbose ())
    g_test_message ("heard: %s", text);

  /* Only a key that moves the focus is heard during a tune. */
  g_assert_true (is_name || person->sound_ends == 0);

  for (char **sentence = sentences; *sentence != NULL; sentence++)
    check_sentence (person, *sentence);
  if (!is_name)
    ((Ear *) person->check_data)->asked = FALSE;
}

static void
press_at_random (Person *person, GRand *rand)
{
  static const char *const keys[] = {
    "space", "space", "space", "space",  "space",       "space",       "Left",
    "Right", "Right", "Up",    "Down",   "g c 2 space", "g a 3 space", "g b 1 Return",
    "r",     "c",     "s",     "period", "l",           "v",           "pause",
  };
  static const int gaps[] = { 0, 20, 60, 60, 120, 120, 250, 250, 600, 1500 };
  const char *key = keys[g_rand_int_range (rand, 0, G_N_ELEMENTS (keys))];
  int gap = gaps[g_rand_int_range (rand, 0, G_N_ELEMENTS (gaps))];

  if (g_test_verbose ())
    g_test_message ("%s, then %d ms", key, gap);

  ((Ear *) person->check_data)->asked |= g_str_equal (key, "period");
  if (g_str_equal (key, "pause"))
    person_run (person, (MmCommand){ MM_VERB_PAUSE });
  play_fast (person, key, gap);
}

static void
test_late_speech_is_never_false (void)
{
  static const char *const rules[] = { "wait", "quick", "hold" };
  Ear ear = { 0 };

  regexes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_regex_unref);
  for (guint32 seed = 1; seed <= N_GAMES; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *options = g_strdup_printf (
          "'deal': <'%u'>, 'rules': <'%s'>, 'deck': <'%s'>%s", seed, rules[seed % 3],
          seed % 4 == 1 ? "melodies" : "symbols", seed % 4 == 2 ? ", 'computer': <'perfect'>" : "");
      g_autoptr (Person) person = person_new (options, "");

      g_test_message ("%s", options);
      ear.last_told = 0;
      person->check = check;
      person->check_data = &ear;
      for (guint i = 0; i < N_KEYS; i++)
        press_at_random (person, rand);
    }

  g_clear_pointer (&regexes, g_hash_table_unref);

  g_assert_cmpuint (ear.n_outcomes, >, 5 * N_GAMES);
  g_assert_cmpuint (ear.n_late_outcomes, >, N_GAMES);
}

void
add_any_speed_tests (void)
{
  g_test_add_func ("/any-speed/late-speech-is-never-false", test_late_speech_is_never_false);
}
