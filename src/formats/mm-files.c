/* SPDX-License-Identifier: MIT */

#include "formats/mm-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "deck/mm-limits.h"

gboolean
mm_files_fail (GError **error)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s.", g_strerror (code));

  return FALSE;
}

static gboolean
check_readable (const char *path, gint64 limit, GError **error)
{
  GStatBuf info;

  if (g_stat (path, &info) != 0 || g_access (path, R_OK) != 0)
    return mm_files_fail (error);
  if (!S_ISREG (info.st_mode))
    return mm_refuse (error, _ ("It is not an ordinary file."));

  return mm_limits_check_file (info.st_size, limit, error);
}

GBytes *
mm_files_read (const char *path, gint64 limit, GError **error)
{
  char *data;
  gsize size;

  if (!check_readable (path, limit, error) || !g_file_get_contents (path, &data, &size, error))
    return NULL;

  return g_bytes_new_take (data, size);
}

gboolean
mm_files_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mm_files_fail (error);

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

void
mm_files_remove (const char *path)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (found, g_strdup (path));
  for (guint i = 0; i < found->len; i++)
    {
      const char *folder = found->pdata[i];
      g_autoptr (GDir) dir =
          g_file_test (folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        g_ptr_array_add (found, g_build_filename (folder, name, NULL));
    }

  for (guint i = found->len; i > 0; i--)
    if (g_remove (found->pdata[i - 1]) != 0 && errno != ENOENT)
      g_debug ("%s is left in place: %s", (char *) found->pdata[i - 1], g_strerror (errno));
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(char *const *) a),
                 g_hash_table_lookup (keys, *(char *const *) b));
}

GStrv
mm_files_list (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *names;
  const char *name;

  if (dir == NULL)
    return NULL;

  names = g_ptr_array_new ();
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *shown = g_filename_display_name (name);
      g_autofree char *folded = g_utf8_casefold (shown, -1);
      char *copy = g_strdup (name);

      g_ptr_array_add (names, copy);
      g_hash_table_insert (keys, copy, g_utf8_collate_key_for_filename (folded, -1));
    }
  g_ptr_array_sort_with_data (names, compare_keys, keys);
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
mm_files_get_extension (const char *path)
{
  const char *dot = strrchr (path, '.');

  return g_ascii_strdown (dot != NULL && strchr (dot, '/') == NULL ? dot + 1 : "", -1);
}
