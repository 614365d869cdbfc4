/* SPDX-License-Identifier: MIT */

/* Plays to a real sound server and listens to what comes out. */

#include <glib/gstdio.h>
#include <math.h>

#include "recorder.h"
#include "sound/mm-read-aloud.h"
#include "sound/mm-sounds.h"
#include "sound/mm-synth.h"
#include "speech-server.h"

typedef struct
{
  MmPreferences preferences;
  MmSounds *sounds;
} Fixture;

typedef struct
{
  double left; /* the root of each channel's energy */
  double right;
  double peak;
  double seconds;
  double pitch; /* of the strongest semitone, in hertz */
} Heard;

static Recorder *recorder;

static double
strength_at (GArray *take, double frequency)
{
  double real = 0;
  double imaginary = 0;

  for (guint i = 0; i < take->len; i += 4)
    {
      Frame frame = g_array_index (take, Frame, i);
      double angle = 2 * G_PI * frequency * i / MM_SYNTH_RATE;

      real += (frame.left + frame.right) * cos (angle);
      imaginary += (frame.left + frame.right) * sin (angle);
    }

  return hypot (real, imaginary);
}

static Heard
hear (void)
{
  g_autoptr (GArray) take = recorder_take (recorder);
  Heard heard = { .seconds = (double) take->len / MM_SYNTH_RATE };
  double strongest = 0;

  for (guint i = 0; i < take->len; i++)
    {
      Frame frame = g_array_index (take, Frame, i);

      heard.left = hypot (heard.left, frame.left);
      heard.right = hypot (heard.right, frame.right);
      heard.peak = MAX (heard.peak, MAX (fabsf (frame.left), fabsf (frame.right)));
    }

  for (int semitone = -24; semitone <= 24; semitone++)
    {
      double frequency = 440 * exp2 (semitone / 12.0);
      double strength = strength_at (take, frequency);

      if (strength > strongest)
        {
          strongest = strength;
          heard.pitch = frequency;
        }
    }

  g_test_message ("%.2f s at %.0f Hz, left %.2f, right %.2f, peak %.2f", heard.seconds, heard.pitch,
                  heard.left, heard.right, heard.peak);
  return heard;
}

static void
assert_centred (Heard heard)
{
  g_assert_cmpfloat_with_epsilon (heard.left / heard.right, 1, 0.01);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->preferences = (MmPreferences){ .sound_effects = TRUE, .volume = 100 };
  fixture->sounds = mm_sounds_new ();
  mm_sounds_set_preferences (fixture->sounds, &fixture->preferences);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->sounds);
}

static void
test_each_cue_is_short_and_unlike_the_others (Fixture *fixture, gconstpointer data)
{
  Heard heard[MM_CUE_WIN + 1];

  for (MmCue cue = MM_CUE_TURN; cue <= MM_CUE_WIN; cue++)
    {
      mm_sounds_play (fixture->sounds, cue, 0);
      heard[cue] = hear ();

      g_assert_cmpfloat (heard[cue].seconds, <, 2);
      g_assert_cmpfloat (heard[cue].peak, >, 0.1);
      g_assert_cmpfloat (heard[cue].peak, <, 1);
      for (MmCue other = MM_CUE_TURN; other < cue; other++)
        g_assert_true (fabs (log2 (heard[cue].pitch / heard[other].pitch)) > 0.4 ||
                       fabs (log2 (heard[cue].seconds / heard[other].seconds)) > 0.6);
    }

  /* A miss is no error. */
  g_assert_cmpfloat (heard[MM_CUE_MISS].peak, <, heard[MM_CUE_MATCH].peak * 0.6);
}

static void
test_tick_tells_column_row_and_match (Fixture *fixture, gconstpointer data)
{
  Heard bottom_left, top_right, matched;

  mm_sounds_tick (fixture->sounds, -1, 0, FALSE);
  bottom_left = hear ();
  mm_sounds_tick (fixture->sounds, 1, 1, FALSE);
  top_right = hear ();
  mm_sounds_tick (fixture->sounds, -1, 0, TRUE);
  matched = hear ();

  g_assert_cmpfloat (bottom_left.left, >, 4 * bottom_left.right);
  g_assert_cmpfloat (top_right.right, >, 4 * top_right.left);
  g_assert_cmpfloat (top_right.pitch, >, 2 * bottom_left.pitch);
  g_assert_cmpfloat (matched.seconds, >, 1.5 * bottom_left.seconds);
}

static void
test_mono_is_the_same_in_both_ears (Fixture *fixture, gconstpointer data)
{
  fixture->preferences.mono = TRUE;
  mm_sounds_set_preferences (fixture->sounds, &fixture->preferences);
  mm_sounds_play (fixture->sounds, MM_CUE_MISS, -1);

  assert_centred (hear ());
}

static void
test_volume_makes_it_quieter (Fixture *fixture, gconstpointer data)
{
  Heard full;

  mm_sounds_play (fixture->sounds, MM_CUE_MISS, 0);
  full = hear ();
  fixture->preferences.volume = 50;
  mm_sounds_set_preferences (fixture->sounds, &fixture->preferences);
  mm_sounds_play (fixture->sounds, MM_CUE_MISS, 0);

  g_assert_cmpfloat_with_epsilon (hear ().left / full.left, 0.25, 0.05);
}

static void
test_off_leaves_only_the_cards (Fixture *fixture, gconstpointer data)
{
  Heard heard;

  fixture->preferences.sound_effects = FALSE;
  mm_sounds_set_preferences (fixture->sounds, &fixture->preferences);
  mm_sounds_play (fixture->sounds, MM_CUE_WIN, -1);
  mm_sounds_tick (fixture->sounds, -1, 0, TRUE);
  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .notes = (char *) "A4" }, NULL);
  heard = hear ();

  /* Either effect would have tipped it to the left. */
  assert_centred (heard);
  g_assert_cmpfloat_with_epsilon (heard.pitch, 440, 1);
}

static void
test_card_sound_ends_for_the_next_or_on_request (Fixture *fixture, gconstpointer data)
{
  MmSide long_side = { .notes = (char *) "A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3" };

  mm_sounds_play_sides (fixture->sounds, &long_side, NULL);
  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .text = (char *) "no sound" }, NULL);
  g_assert_cmpfloat (hear ().seconds, >, 2.5);

  mm_sounds_play_sides (fixture->sounds, &long_side, NULL);
  recorder_wait_for_sound (recorder);
  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .notes = (char *) "A5" }, NULL);
  g_assert_cmpfloat (hear ().seconds, <, 2.5);

  mm_sounds_play_sides (fixture->sounds, &long_side, NULL);
  recorder_wait_for_sound (recorder);
  mm_sounds_stop (fixture->sounds);
  g_assert_cmpfloat (hear ().seconds, <, 2.5);
}

/* A Sun audio file, the simplest there is: 0.3 s of 880 Hz in the left ear. */
static char *
write_sound_file (void)
{
  const guint32 header[] = { 0x2e736e64, 24, G_MAXUINT32, 5, MM_SYNTH_RATE, 2 };
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (guint32));
  char *path = g_test_build_filename (G_TEST_BUILT, "50%s ! \"left\".au", NULL);

  g_array_append_vals (words, header, G_N_ELEMENTS (header));
  for (guint i = 0; i < MM_SYNTH_RATE * 3 / 10; i++)
    {
      gint32 frame[] = { (gint32) (1e9 * sin (2 * G_PI * 880 * i / MM_SYNTH_RATE)), 0 };

      g_array_append_vals (words, frame, 2);
    }
  for (guint i = 0; i < words->len; i++)
    g_array_index (words, guint32, i) = g_htonl (g_array_index (words, guint32, i));

  g_assert_true (g_file_set_contents (path, words->data, 4 * (gssize) words->len, NULL));
  return path;
}

static void
test_card_plays_its_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = write_sound_file ();
  Heard heard;

  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .sound = path }, NULL);
  heard = hear ();
  g_assert_cmpfloat_with_epsilon (heard.pitch, 880, 1);
  g_assert_cmpfloat (heard.left, >, 100 * heard.right);

  fixture->preferences.mono = TRUE;
  mm_sounds_set_preferences (fixture->sounds, &fixture->preferences);
  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .sound = path }, NULL);
  assert_centred (hear ());

  g_assert_no_errno (g_remove (path));
}

static void
note_cb (GString *signals, const char *message)
{
  g_string_append_printf (signals, "%s ", message);
}

static void
ended_cb (GString *signals)
{
  g_string_append (signals, "Ended.");
}

static void
assert_signals (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) signals = g_string_new (NULL);

  g_signal_connect_swapped (fixture->sounds, "card-failed", G_CALLBACK (note_cb), signals);
  g_signal_connect_swapped (fixture->sounds, "card-ended", G_CALLBACK (ended_cb), signals);
  while (!g_str_has_suffix (signals->str, "Ended."))
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (fixture->sounds, signals);

  g_assert_cmpstr (signals->str, ==, expected);
}

static void
test_two_cards_sound_in_turn_and_end_once (Fixture *fixture, gconstpointer data)
{
  MmSide low = { .notes = (char *) "A3" };
  MmSide high = { .notes = (char *) "A5" };
  g_autofree char *not_a_sound = g_test_build_filename (G_TEST_DIST, "meson.build", NULL);

  /* The second waits for the main loop. */
  g_assert_true (mm_sounds_play_sides (fixture->sounds, &low, &high));
  g_assert_cmpfloat_with_epsilon (hear ().pitch, 220, 1);
  assert_signals (fixture, "Ended.");
  g_assert_cmpfloat_with_epsilon (hear ().pitch, 880, 1);

  mm_sounds_play_sides (fixture->sounds, &(MmSide){ .sound = not_a_sound },
                        &(MmSide){ .sound = (char *) "gone.ogg" });
  assert_signals (fixture, "The sound cannot be played, because its file is damaged. "
                           "The sound cannot be played, because its file cannot be read. Ended.");

  mm_sounds_play_sides (fixture->sounds, &low, &high);
  hear ();
  mm_sounds_stop_card (fixture->sounds);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_true (recorder_hears_silence (recorder));
}

static void
test_reading_aloud_is_heard_until_cancelled (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MmReadAloud) reader = mm_read_aloud_new ();

  for (guint i = 0; i < 20; i++)
    mm_read_aloud_say (
        reader, &(MmReading){ (char *) "A sentence that takes some three seconds to say", NULL });
  recorder_wait_for_sound (recorder);
  mm_read_aloud_cancel (reader);

  g_assert_cmpfloat (hear ().seconds, <, 2.5);
  g_assert_true (recorder_hears_silence (recorder));
}

/* Sums the context switches of every thread but the first. */
static guint64
count_wake_ups (void)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  guint64 count = 0;
  const char *task;

  g_dir_read_name (tasks);
  while ((task = g_dir_read_name (tasks)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", task, "status", NULL);
      g_autofree char *status = NULL;
      const char *label = "\nvoluntary_ctxt_switches:";

      if (g_file_get_contents (path, &status, NULL, NULL))
        count += g_ascii_strtoull (strstr (status, label) + strlen (label), NULL, 10);
    }

  return count;
}

static void
test_threads_sleep_after_a_sound (Fixture *fixture, gconstpointer data)
{
  guint64 before;
  guint seconds = 0;

  mm_sounds_play (fixture->sounds, MM_CUE_TURN, 0);
  hear ();

  do
    {
      g_assert_cmpuint (seconds++, <, 10);
      before = count_wake_ups ();
      g_assert_true (recorder_hears_silence (recorder));
    }
  while (count_wake_ups () != before);

  g_assert_cmpuint (before, >, 0);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char *argv[])
{
  int status;

  speech_server_set_up ("pulse");
  g_test_init (&argc, &argv, NULL);

  add ("/sounds/cues", test_each_cue_is_short_and_unlike_the_others);
  add ("/sounds/tick", test_tick_tells_column_row_and_match);
  add ("/sounds/mono", test_mono_is_the_same_in_both_ears);
  add ("/sounds/volume", test_volume_makes_it_quieter);
  add ("/sounds/off", test_off_leaves_only_the_cards);
  add ("/sounds/card-ends", test_card_sound_ends_for_the_next_or_on_request);
  add ("/sounds/file", test_card_plays_its_file);
  add ("/sounds/two-cards", test_two_cards_sound_in_turn_and_end_once);
  add ("/sounds/idle", test_threads_sleep_after_a_sound);
  add ("/sounds/read-aloud", test_reading_aloud_is_heard_until_cancelled);

  recorder = recorder_new ();
  status = g_test_run ();
  speech_server_tear_down ();
  recorder_free (recorder);
  return status;
}
