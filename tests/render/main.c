/* SPDX-License-Identifier: MIT */

#include <pango/pangocairo.h>

#include "suites.h"

int
main (int argc, char **argv)
{
  PangoFontFamily **families;
  int n_families;

  /* The fonts are found first, while their cache is still in sight. */
  pango_font_map_list_families (pango_cairo_font_map_get_default (), &families, &n_families);
  g_free (families);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_card_tests ();
  add_board_tests ();
  add_motion_tests ();
  add_picture_tests ();
  add_paper_tests ();

  return g_test_run ();
}
