/* SPDX-License-Identifier: MIT */

/* A machine that cannot play loses the sound and nothing else. */

#include "config.h"

#include <gst/gst.h>

#include "sound/mm-sounds.h"

static void
log_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  if (g_str_has_prefix (message, "No sound: "))
    g_async_queue_push (user_data, g_strdup (message));
}

static void
wait_for_failure (GAsyncQueue *failures)
{
  g_autofree char *failure = g_async_queue_timeout_pop (failures, 60 * G_TIME_SPAN_SECOND);

  g_assert_nonnull (failure);
}

static void
play_in_vain (void)
{
  g_autoptr (GSettings) settings = g_settings_new (MM_APP_ID);
  g_autoptr (GAsyncQueue) failures = g_async_queue_new_full (g_free);
  g_autofree char *no_sound = g_test_build_filename (G_TEST_DIST, "meson.build", NULL);
  MmSounds *sounds = mm_sounds_new (settings);

  g_log_set_handler (NULL, G_LOG_LEVEL_DEBUG, log_cb, failures);

  mm_sounds_stop (sounds);
  mm_sounds_play_side (sounds, &(MmSide){ .text = (char *) "no sound" });
  g_assert_false (gst_is_initialized ());

  mm_sounds_play (sounds, MM_CUE_MATCH, 0);
  wait_for_failure (failures);
  mm_sounds_play_side (sounds, &(MmSide){ .sound = no_sound });
  wait_for_failure (failures);
  mm_sounds_play_side (sounds, &(MmSide){ .notes = (char *) "H9 C  Cb C44 \xff" });
  wait_for_failure (failures);

  for (guint i = 0; i < 1000; i++)
    mm_sounds_tick (sounds, 0, 0, FALSE);
  g_assert_finalize_object (sounds);
}

static void
assert_harmless (void)
{
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

static void
test_no_device_is_harmless (void)
{
  if (g_test_subprocess ())
    play_in_vain ();
  else
    assert_harmless ();
}

static void
test_no_plug_in_is_harmless (void)
{
  g_autofree char *registry = g_test_build_filename (G_TEST_BUILT, "empty-registry", NULL);

  if (!g_test_subprocess ())
    {
      assert_harmless ();
      return;
    }

  g_setenv ("GST_PLUGIN_SYSTEM_PATH_1_0", "", TRUE);
  g_setenv ("GST_REGISTRY_1_0", registry, TRUE);
  play_in_vain ();
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/silence/no-device", test_no_device_is_harmless);
  g_test_add_func ("/silence/no-plug-in", test_no_plug_in_is_harmless);

  return g_test_run ();
}
