/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include "import/mm-folder.h"

/* Takes the names of files, one a line. None of them exists, since only names make the pairs. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = size > 0 ? g_strndup ((const char *) data, size) : g_strdup ("");
  g_auto (GStrv) paths = g_strsplit (g_strdelimit (text, "/", '_'), "\n", 100);
  g_autoptr (MmPlan) plan = mm_plan_new ();
  g_autoptr (GArray) files = NULL;
  MmImportOptions options = { .values[MM_IMPORT_SOUNDS] = size % 2 == 0 ? (char *) "apart" : NULL };

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = paths[i];

      paths[i] = g_strconcat ("/dev/null/", name, NULL);
    }

  files = mm_folder_scan ((const char *const *) paths, plan->notes, &plan->error);
  if (files != NULL)
    mm_folder_plan (files, "Folder", &options, plan);
  fuzz_check (plan->deck, plan->error);

  return 0;
}
