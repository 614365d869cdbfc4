/* SPDX-License-Identifier: MIT */

/* Stands in for libFuzzer, so that every build runs the targets on the samples and on what
 * fuzzing has found. */

#include "fuzz.h"

#include "base/mm-files.h"

static void
test_input (gconstpointer path)
{
  g_autoptr (GBytes) bytes = mm_files_read (path, G_MAXINT, NULL);

  g_assert_nonnull (bytes);
  LLVMFuzzerTestOneInput (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
add_folder (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, folder, NULL);
  g_auto (GStrv) names = mm_files_list (path, NULL);

  g_assert_nonnull (names);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *test = g_strdup_printf ("/%s/%s", folder, names[i]);

      g_test_add_data_func_full (test, g_build_filename (path, names[i], NULL), test_input, g_free);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_folder ("formats/samples");
  add_folder ("import/fuzz/found");

  return g_test_run ();
}
