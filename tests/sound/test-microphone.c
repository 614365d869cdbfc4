/* SPDX-License-Identifier: MIT */

#include "recorder.h"

#include "base/mm-files.h"
#include "library/mm-pair-form.h"
#include "sound/mm-decoding.h"
#include "sound/mm-microphone.h"

/* Stops as soon as anything has been heard. */
static GBytes *
record (GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();

  g_cancellable_cancel (stop);

  return mm_microphone_record (stop, error);
}

static void
run (const char *command)
{
  g_autofree char *output = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

/* The page goes, or the game quits, while a word is being recorded. */
static void
check_recording_outlasts_its_page (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (MmLibrary) library = mm_library_new (folder);
  g_autoptr (MmLibrary) later = mm_library_new (folder);
  MmDeckEdit *edit = mm_deck_edit_new_deck (library);
  MmPairForm *form = mm_pair_form_new (edit);
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (GBytes) sound = NULL;

  g_object_add_weak_pointer (G_OBJECT (edit), (gpointer *) &edit);
  g_assert_true (mm_pair_form_type_name (form, 0, "hen", NULL));
  mm_pair_form_record (form, 0);
  mm_pair_form_stop_recording (form);
  g_object_unref (form);
  g_object_unref (edit);
  while (edit != NULL)
    g_main_context_iteration (NULL, TRUE);

  deck = mm_deck_item_read (mm_library_lookup_title (later, "My Cards"), NULL);
  sound = mm_files_read (mm_deck_get_side (deck, 0, 0)->sound, G_MAXINT, NULL);
  g_assert_true (mm_decoding_check (sound, NULL));
  g_assert_cmpstr (mm_deck_get_side (deck, 0, 0)->text, ==, "hen");
  mm_files_remove (folder);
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
  check_recording_outlasts_its_page ();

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
