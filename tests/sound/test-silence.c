/* SPDX-License-Identifier: MIT */

/* A machine that cannot play loses the sound and nothing else, and says why. */

#include <gst/gst.h>

#include "sound/mm-decoding.h"
#include "sound/mm-sounds.h"

/* A Sun audio file with a few samples in mu-law. */
static const char mu_law[] = ".snd\0\0\0\x18\0\0\0\x10\0\0\0\x01\0\0\x1f\x40\0\0\0\x01"
                             "0123456789abcdef";

static void
failed_cb (MmSounds *sounds, const char *message, GString *told)
{
  g_string_append (told, message);
}

static void
ended_cb (MmSounds *sounds, gboolean *ended)
{
  *ended = TRUE;
}

static MmSounds *
sounds_new (void)
{
  MmSounds *sounds = mm_sounds_new ();

  mm_sounds_set_preferences (sounds, &(MmPreferences){ .sound_effects = TRUE, .volume = 70 });

  return sounds;
}

/* What the player is told of a card. */
static char *
play (MmSounds *sounds, MmSide side)
{
  GString *told = g_string_new (NULL);
  gulong handler = g_signal_connect (sounds, "card-failed", G_CALLBACK (failed_cb), told);
  gboolean ended = FALSE;

  g_signal_connect (sounds, "card-ended", G_CALLBACK (ended_cb), &ended);
  g_assert_true (mm_sounds_play_sides (sounds, &side, NULL));
  while (!ended)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (sounds, &ended);
  g_signal_handler_disconnect (sounds, handler);

  return g_string_free (told, FALSE);
}

static void
play_in_vain (const char *cause)
{
  MmSounds *sounds = sounds_new ();
  g_autofree char *told = NULL;

  mm_sounds_stop (sounds);
  g_assert_false (mm_sounds_play_sides (sounds, &(MmSide){ .text = (char *) "no sound" }, NULL));
  g_assert_false (gst_is_initialized ());

  mm_sounds_play (sounds, MM_CUE_MATCH, 0);
  told = play (sounds, (MmSide){ .notes = (char *) "H9 C  Cb C44 +C4+ \xff" });
  g_assert_nonnull (strstr (told, cause));

  mm_sounds_play_sides (sounds, &(MmSide){ .notes = (char *) "C4" }, NULL);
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
    play_in_vain ("no sound output");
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
  play_in_vain ("plug-ins");
}

static void
test_no_device_is_told_once (void)
{
  g_autoptr (MmSounds) sounds = sounds_new ();
  g_autofree char *first = play (sounds, (MmSide){ .notes = (char *) "C4" });
  g_autofree char *second = play (sounds, (MmSide){ .notes = (char *) "C4" });

  g_assert_cmpstr (first, !=, "");
  g_assert_cmpstr (second, ==, "");
}

static void
assert_undecodable (const char *contents, gsize size, int code)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents, size);
  g_autoptr (GError) error = NULL;

  g_assert_false (mm_decoding_check (bytes, &error));
  g_assert_error (error, G_IO_ERROR, code);
}

static void
test_a_missing_decoder_is_told_from_damage (void)
{
  g_autoptr (GBytes) whole = g_bytes_new_static (mu_law, sizeof mu_law - 1);
  g_autolist (GstPluginFeature) decoders = NULL;

  g_assert_true (mm_decoding_check (whole, NULL));
  assert_undecodable ("", 0, G_IO_ERROR_INVALID_DATA);
  assert_undecodable ("\1\2\3 is no sound", 15, G_IO_ERROR_INVALID_DATA);

  decoders =
      gst_element_factory_list_get_elements (GST_ELEMENT_FACTORY_TYPE_DECODER, GST_RANK_MARGINAL);
  for (GList *link = decoders; link != NULL; link = link->next)
    gst_plugin_feature_set_rank (link->data, GST_RANK_NONE);
  assert_undecodable (mu_law, sizeof mu_law - 1, G_IO_ERROR_NOT_SUPPORTED);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/silence/no-device", test_no_device_is_harmless);
  g_test_add_func ("/silence/no-plug-in", test_no_plug_in_is_harmless);
  g_test_add_func ("/silence/told-once", test_no_device_is_told_once);
  g_test_add_func ("/silence/no-decoder", test_a_missing_decoder_is_told_from_damage);

  return g_test_run ();
}
