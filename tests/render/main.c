/* SPDX-License-Identifier: MIT */

#include "base/mm-files.h"
#include "suites.h"

int
main (int argc, char **argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would hide the data that loading a picture needs. */
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_setenv ("MM_TEST_FOLDER", folder, TRUE);

  add_card_tests ();
  add_board_tests ();
  add_motion_tests ();
  add_picture_tests ();
  add_paper_tests ();

  status = g_test_run ();
  mm_files_remove (folder);

  return status;
}
