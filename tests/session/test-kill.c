/* SPDX-License-Identifier: MIT */

/* Each life is a process that checks what the last one left, and then works until it is killed.
 * All that was finished must be there, and the step under way whole or not at all. */

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/mm-files.h"
#include "formats/mm-export.h"
#include "home.h"
#include "library/mm-deck-import.h"

#define KILLS_A_JOB 500
#define FARM_CARDS 6

typedef struct
{
  const char *name;
  guint lives_a_home; /* before it is the release's again */
  void (*prepare) (void);
  guint (*count_steps) (void);
  void (*step) (guint number);
} Job;

/* Shared with the lives. */
static struct
{
  guint finished; /* steps, in this home */
  guint total;
} volatile *ledger;

static char *root;
static MmProfiles *profiles;

static MmLibrary *
get_library (void)
{
  return mm_player_get_library (mm_profiles_get_player (profiles));
}

static void
assert_has_its_files (const MmDeck *deck)
{
  g_assert_cmpuint (mm_deck_get_n_pairs (deck), ==, FARM_CARDS / 2);
  for (guint i = 0; i < FARM_CARDS; i++)
    {
      const MmSide *side = mm_deck_get_side (deck, i / 2, i % 2);

      g_assert_true (side->picture == NULL || g_file_test (side->picture, G_FILE_TEST_EXISTS));
      g_assert_true (side->sound == NULL || g_file_test (side->sound, G_FILE_TEST_EXISTS));
    }
}

static void
assert_nothing_is_left_over (const char *folder)
{
  static const char *const known[] = { "keyfile",     "decks",          "deck.json",   "media",
                                       "history.tsv", "saved-game.ini", "saved-media", "profiles",
                                       "profile.ini", "settings.ini",   NULL };
  g_auto (GStrv) names = mm_files_list (folder, NULL);

  for (char **name = names; *name != NULL; name++)
    if (!g_strv_contains (known, *name))
      g_error ("%s is left in %s", *name, folder);
}

/* Playing: two profiles, one of them by switch, take turns at games on an own deck. Each has a
 * replaced game too. A step is a choice. */

static void
prepare_playing (void)
{
  mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  for (guint i = 0; i < 2; i++)
    {
      MmPlayer *player = home_switch (profiles, mm_profiles_get (profiles, i)->id);

      g_settings_set_string (mm_player_get_settings (player), "scanning", i == 0 ? "off" : "one");
      mm_store_clear_history (mm_player_get_store (player));
      player_deal_with (player, "deck", FARM);
      player_choose (player, 5);
      mm_player_deal (player, FALSE);
      player_choose_well (player);
    }
}

static guint
count_choices (void)
{
  guint counts[2];

  for (guint i = 0; i < 2; i++)
    {
      MmProfileId id = mm_profiles_get (profiles, i)->id;
      MmPlayer *player = home_switch (profiles, id);
      g_autofree char *scanning =
          g_settings_get_string (mm_player_get_settings (player), "scanning");
      g_autofree char *folder = mm_profile_get_folder (root, id);

      mm_profiles_flush (profiles);
      assert_nothing_is_left_over (folder);
      g_assert_cmpstr (scanning, ==, i == 0 ? "off" : "one");
      g_assert_true (mm_player_get_rounds (player)->replaced.length > 0);
      g_assert_null (describe_unread (mm_player_get_store (player)));

      counts[i] = FARM_CARDS * mm_store_get_history (mm_player_get_store (player))->len;
      if (mm_player_get_round (player) != NULL)
        {
          assert_has_its_files (mm_round_get_deck (mm_player_get_round (player)));
          counts[i] += mm_game_get_choices (game_of (player))->len;
        }
    }

  g_assert_cmpuint (counts[0] - counts[1], <=, 1);
  return counts[0] + counts[1] - 2;
}

static void
play (guint number)
{
  MmPlayer *player = home_switch (profiles, mm_profiles_get (profiles, number % 2)->id);

  if (mm_player_get_round (player) == NULL)
    mm_player_deal (player, FALSE);
  player_choose_well (player);
  mm_profiles_flush (profiles);
}

/* Editing: a step writes its number on a card. */

/* Its jobs hold it. */
static void
wait_until_finalised (gpointer object)
{
  g_object_add_weak_pointer (object, &object);
  g_object_unref (object);
  while (object != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static guint
count_edits (void)
{
  g_autoptr (MmDeck) deck = mm_library_open (get_library (), FARM, NULL);

  g_assert_nonnull (deck);
  assert_has_its_files (deck);
  g_assert_cmpstr (
      mm_round_get_side (mm_player_get_round (mm_profiles_get_player (profiles)), 1)->name, ==,
      "3 plus 4");

  return (guint) g_ascii_strtoull (mm_deck_get_side (deck, 1, 0)->text, NULL, 16) >> 8;
}

static void
edit (guint number)
{
  MmDeckEdit *editor = mm_deck_edit_open (get_library (), FARM, NULL);
  g_autofree char *text = g_strdup_printf ("%x00", number + 1);
  g_autofree char *folder = g_build_filename (mm_library_get_folder (get_library ()), FARM, NULL);

  g_assert_true (
      mm_deck_edit_put_pair (editor, mm_deck_get_pair_id (mm_deck_edit_get_deck (editor), 1), 0,
                             &(MmSide){ .name = text, .text = text }, NULL, FALSE, NULL));
  wait_until_finalised (editor);
  assert_nothing_is_left_over (folder);
}

/* Importing and replacing: a step brings in another version of a deck, beside or in place of the
 * last. */

static guint
count_whole_decks (MmShelf shelf)
{
  GListModel *items = mm_library_get_shelf (get_library (), shelf);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (items, i);
      g_autoptr (MmDeck) deck = mm_deck_item_read (item, NULL);

      g_assert_nonnull (deck);
      assert_has_its_files (deck);
    }

  return g_list_model_get_n_items (items);
}

/* Every version is whole, in the library or in its bin, and the deck's id is never without one. */
static guint
count_imports (void)
{
  guint n_decks = count_whole_decks (MM_SHELF_OWN);

  g_assert_nonnull (mm_library_lookup (get_library (), MM_SHELF_OWN, FARM));

  return n_decks + count_whole_decks (MM_SHELF_BIN) - 1;
}

static void
stopped_cb (MmDeckImport *import, MmImportStop why, gpointer replaces)
{
  g_assert_true (why != MM_IMPORT_FAILED && why != MM_IMPORT_KNOWN);
  if (why == MM_IMPORT_HAS_VERSION)
    mm_deck_import_resolve (import, GPOINTER_TO_INT (replaces));
}

static void
import_version (guint number, gboolean replaces)
{
  g_autoptr (MmDeck) farm = mm_library_open (get_library (), FARM, NULL);
  g_autoptr (MmDeck) version = mm_deck_copy (farm);
  g_autofree char *text = g_strdup_printf ("version %u", number);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "version.mmdeck", NULL);
  MmDeckImport *import = mm_deck_import_new (get_library (), NULL);

  mm_deck_remove_pair (version, 0);
  mm_deck_insert_pair (version, 0, &(MmSide){ text, text }, NULL);
  g_assert_true (mm_export_deck (version, path, NULL, NULL));

  g_signal_connect (import, "stopped", G_CALLBACK (stopped_cb), GINT_TO_POINTER (replaces));
  mm_deck_import_open_files (import, (const char *const[]){ path, NULL });
  wait_until_finalised (import);
}

static void
import (guint number)
{
  import_version (number, FALSE);
}

static void
replace (guint number)
{
  import_version (number, TRUE);
}

/* Migrating: the one step is the first launch on the release's home, and an edit that would spoil
 * its saved game. */

static guint
count_migrations (void)
{
  g_assert_cmpuint (mm_game_get_open_card (game_of (mm_profiles_get_player (profiles))), ==, 2);
  assert_has_its_files (
      mm_round_get_deck (mm_player_get_round (mm_profiles_get_player (profiles))));
  g_assert_cmpint (best_of (mm_profiles_get_player (profiles), "symbols", 2).time_ms, ==, 19410);
  mm_profiles_flush (profiles);
  assert_nothing_is_left_over (root);

  return count_edits ();
}

static void
migrate (guint number)
{
  if (profiles == NULL)
    profiles = home_launch (root);
  edit (number);
  mm_profiles_flush (profiles);
}

static void
check (const Job *job)
{
  guint n_steps;

  profiles = home_launch (root);
  n_steps = job->count_steps ();
  g_assert_cmpuint (n_steps, >=, ledger->finished);
  g_assert_cmpuint (n_steps, <=, ledger->finished + 1);
  ledger->finished = n_steps;
}

static void
start_afresh (const Job *job)
{
  g_clear_object (&profiles);
  mm_files_remove (root);
  home_copy_release (root);
  ledger->finished = 0;

  if (job->step == migrate)
    return;

  profiles = home_launch (root);
  if (job->prepare != NULL)
    job->prepare ();
  mm_profiles_flush (profiles);
}

static void
take_step (const Job *job)
{
  job->step (ledger->finished);
  ledger->finished++;
  ledger->total++;
}

/* The kill comes from a timer, so that it falls within the work however busy the machine is. */
static void
die_in (gint64 microseconds)
{
  struct sigevent event = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL };
  struct itimerspec when = { .it_value = { microseconds / G_USEC_PER_SEC,
                                           microseconds % G_USEC_PER_SEC * 1000 + 1 } };
  timer_t timer;

  g_assert_no_errno (timer_create (CLOCK_MONOTONIC, &event, &timer));
  g_assert_no_errno (timer_settime (timer, 0, &when, NULL));
}

static void
live (const Job *job, guint life, double microseconds)
{
  /* Or every life would draw the same ids and deals. */
  g_random_set_seed (life);

  if (life > 0)
    check (job);
  if (life % job->lives_a_home == 0)
    start_afresh (job);

  die_in ((gint64) microseconds);
  if (life == KILLS_A_JOB)
    pause ();
  for (;;)
    take_step (job);
}

static void
test_job (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double longest = 5000;

  ledger->total = 0;

  /* One life more than there are kills, to check the last. */
  for (guint life = 0; life <= KILLS_A_JOB; life++)
    {
      double microseconds = g_rand_double_range (rand, 0, longest);
      guint before = ledger->total;
      pid_t child = fork ();
      int status;

      g_assert_no_errno (child);
      if (child == 0)
        live (data, life, microseconds);

      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

      /* Half of the lives end within their first step, however fast the machine is. */
      longest *= ledger->total == before ? 1.1 : 1 / 1.1;
    }

  g_test_message ("%u steps were finished", ledger->total);
  g_assert_cmpuint (ledger->total, >, KILLS_A_JOB / 4);
}

int
main (int argc, char **argv)
{
  static const Job jobs[] = {
    { "/kill/playing", 100, prepare_playing, count_choices, play },
    { "/kill/editing", 100, NULL, count_edits, edit },
    { "/kill/importing", 5, NULL, count_imports, import },
    { "/kill/replacing", 5, NULL, count_imports, replace },
    { "/kill/migrating", 1, NULL, count_migrations, migrate },
  };
  /* In memory, so that the test does not time the disk. */
  char folder[] = "/dev/shm/memory-match-XXXXXX";
  int result;

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (g_mkdtemp (folder));
  g_setenv ("XDG_CACHE_HOME", folder, TRUE);
  root = g_build_filename (folder, "home", NULL);
  ledger = mmap (NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    g_test_add_data_func (jobs[i].name, &jobs[i], test_job);
  result = g_test_run ();

  mm_files_remove (folder);
  return result;
}
