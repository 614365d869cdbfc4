/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/mm-paths.h"

/* FOLDER of the build tree that the program runs from, or else INSTALLED. */
static char *
locate (const char *folder, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *here = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *schemas = g_build_filename (here, "..", "data", "gschemas.compiled", NULL);

  if (g_file_test (schemas, G_FILE_TEST_EXISTS))
    return g_build_filename (here, "..", folder, NULL);

  return g_strdup (installed);
}

char *
mm_paths_get_locale_dir (void)
{
  return locate ("po", MM_LOCALE_DIR);
}

GSettings *
mm_paths_open_settings (void)
{
  g_autofree char *folder = locate ("data", MM_DATA_DIR "/glib-2.0/schemas");
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, MM_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MM_APP_ID);
}

char *
mm_paths_get_store_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "memory-match", NULL);
}

MmLibrary *
mm_paths_open_library (void)
{
  g_autofree char *store = mm_paths_get_store_dir ();
  g_autofree char *folder = g_build_filename (store, MM_LIBRARY_FOLDER, NULL);

  return mm_library_new (folder);
}
