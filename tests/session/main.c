/* SPDX-License-Identifier: MIT */

#include <glib.h>

#include "suites.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_speech_tests ();
  add_hands_tests ();
  add_scanning_tests ();
  add_any_speed_tests ();

  return g_test_run ();
}
