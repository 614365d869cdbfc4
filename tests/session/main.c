/* SPDX-License-Identifier: MIT */

#include <gio/gio.h>

#include "suites.h"

int
main (int argc, char **argv)
{
  /* Before the folders are isolated, which would hide the schemas. */
  g_settings_schema_source_get_default ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_any_speed_tests ();
  add_ending_tests ();
  add_hands_tests ();
  add_losses_tests ();
  add_pointer_tests ();
  add_scanning_tests ();
  add_sides_apart_tests ();
  add_speech_tests ();
  add_start_tests ();
  add_switches_tests ();
  add_walk_tests ();

  return g_test_run ();
}
