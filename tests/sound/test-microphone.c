/* SPDX-License-Identifier: MIT */

#include "recorder.h"

#include "sound/mm-decoding.h"
#include "sound/mm-microphone.h"

static void
recorded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

/* Stops as soon as anything has been heard. */
static GBytes *
record (GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  mm_microphone_record (stop, recorded_cb, &result);
  g_cancellable_cancel (stop);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return mm_microphone_record_finish (result, error);
}

static void
run (const char *command)
{
  g_autofree char *output = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

static void
test_records_a_microphone_and_never_the_speakers (void)
{
  Recorder *server = recorder_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sound = NULL;

  g_assert_null (record (&error));
  g_assert_true (g_str_has_prefix (error->message, "No microphone"));
  g_clear_error (&error);

  run ("pactl load-module module-null-source source_name=microphone");
  run ("pactl set-default-source microphone");
  sound = record (&error);
  g_assert_no_error (error);
  g_assert_true (mm_decoding_check (sound, NULL));

  recorder_free (server);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/microphone/records-a-microphone-and-never-the-speakers",
                   test_records_a_microphone_and_never_the_speakers);

  return g_test_run ();
}
