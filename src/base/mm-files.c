/* SPDX-License-Identifier: MIT */

#include "base/mm-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PART ".part"

gboolean
mm_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end (arguments);

  return FALSE;
}

gboolean
mm_files_check_size (gint64 size, gint64 limit, GError **error)
{
  g_autofree char *words = NULL;

  if (size <= limit)
    return TRUE;

  words = g_format_size (limit);
  /* Translators: %s is a size, such as "16.0 MB". */
  return mm_refuse (error, _ ("The file is larger than the limit of %s."), words);
}

static gboolean
fail_with (GIOErrorEnum code, GError **error)
{
  static const struct
  {
    GIOErrorEnum code;
    const char *sentence;
  } causes[] = {
    { G_IO_ERROR_NO_SPACE, N_ ("The disk is full.") },
    { G_IO_ERROR_READ_ONLY, N_ ("The disk cannot be written to.") },
    { G_IO_ERROR_PERMISSION_DENIED, N_ ("You do not have permission to use the file or folder.") },
    { G_IO_ERROR_NOT_FOUND, N_ ("No such file or folder was found.") },
    { G_IO_ERROR_NOT_DIRECTORY, N_ ("A file is where a folder should be.") },
    { G_IO_ERROR_IS_DIRECTORY, N_ ("A folder is where a file should be.") },
    { G_IO_ERROR_EXISTS, N_ ("Something of the same name is in the way.") },
    { G_IO_ERROR_NOT_EMPTY, N_ ("Something of the same name is in the way.") },
    { G_IO_ERROR_FILENAME_TOO_LONG, N_ ("The name is too long for the disk.") },
    { G_IO_ERROR_TOO_MANY_OPEN_FILES, N_ ("Too many files are open.") },
  };
  const char *sentence = N_ ("The disk could not be read or written. It may be full or unplugged.");

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (causes[i].code == code)
      sentence = causes[i].sentence;
  g_set_error_literal (error, G_IO_ERROR, (int) code, _ (sentence));

  return FALSE;
}

gboolean
mm_files_fail (GError **error)
{
  return fail_with (g_io_error_from_errno (errno == EDQUOT ? ENOSPC : errno), error);
}

gboolean
mm_files_explain (const GError *cause, GError **error)
{
  return fail_with (cause->domain == G_FILE_ERROR ? g_io_error_from_file_error (cause->code)
                    : cause->domain == G_IO_ERROR ? (GIOErrorEnum) cause->code
                                                  : G_IO_ERROR_FAILED,
                    error);
}

static gboolean
check_readable (const char *path, gint64 limit, GError **error)
{
  GStatBuf info;

  if (g_stat (path, &info) != 0 || g_access (path, R_OK) != 0)
    return mm_files_fail (error);
  if (!S_ISREG (info.st_mode))
    return mm_refuse (error, _ ("It is not an ordinary file."));

  return mm_files_check_size (info.st_size, limit, error);
}

GBytes *
mm_files_read (const char *path, gint64 limit, GError **error)
{
  g_autoptr (GError) cause = NULL;
  char *data;
  gsize size;

  if (!check_readable (path, limit, error))
    return NULL;
  if (g_file_get_contents (path, &data, &size, &cause))
    return g_bytes_new_take (data, size);

  mm_files_explain (cause, error);
  return NULL;
}

gboolean
mm_files_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) cause = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mm_files_fail (error);

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), &cause) ||
         mm_files_explain (cause, error);
}

gboolean
mm_files_sync (const char *path, GError **error)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  /* EINVAL is from a file system that has nothing to sync. */
  gboolean synced = (fd >= 0 && (g_fsync (fd) == 0 || errno == EINVAL)) || mm_files_fail (error);

  if (fd >= 0)
    g_close (fd, NULL);

  return synced;
}

gboolean
mm_files_move (const char *from, const char *to, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (to);

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_rename (from, to) != 0)
    return mm_files_fail (error);

  return mm_files_sync (folder, error);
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
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &cause);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *names;
  const char *name;

  if (dir == NULL)
    {
      mm_files_explain (cause, error);
      return NULL;
    }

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

char *
mm_files_name_for (const char *title, const char *extension)
{
  /* Leaves room in a file name for characters of four bytes. */
  g_autofree char *stem = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), 56));

  return g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '-'), ".", extension, NULL);
}

/* Keeps a second copy of the game out of FOLDER until the descriptor is closed. */
static int
lock (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    flock (descriptor, LOCK_EX);

  return descriptor;
}

GString *
mm_files_read_or_empty (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_get_contents (path, &text, &length, &cause))
    {
      mm_files_explain (cause, error);
      return NULL;
    }

  return g_string_new_len (text, (gssize) length);
}

static gboolean
replace (const char *path, const GString *contents, GError **error)
{
  g_autofree char *part = g_strconcat (path, PART, NULL);
  g_autoptr (GError) cause = NULL;

  if (!g_file_set_contents_full (part, contents->str, (gssize) contents->len,
                                 G_FILE_SET_CONTENTS_DURABLE, 0666, &cause))
    mm_files_explain (cause, error);
  else if (g_rename (part, path) != 0)
    mm_files_fail (error);
  else
    return TRUE;

  g_unlink (part);
  return FALSE;
}

/* Keeps what is there, byte for byte, if APPEND. What cannot be read is then left alone. */
static gboolean
store (const char *path, const char *text, gboolean append, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = g_mkdir_with_parents (folder, 0700) == 0 ? lock (folder) : -1;
  g_autoptr (GString) contents = NULL;
  gboolean done;

  if (descriptor < 0)
    return mm_files_fail (error);

  contents = append ? mm_files_read_or_empty (path, error) : g_string_new (NULL);
  if (contents != NULL && contents->len > 0 && contents->str[contents->len - 1] != '\n')
    g_string_append_c (contents, '\n');
  done = contents != NULL && replace (path, g_string_append (contents, text), error);

  fsync (descriptor);
  close (descriptor);

  return done;
}

gboolean
mm_files_write_durably (const char *path, const char *text, GError **error)
{
  return store (path, text, FALSE, error);
}

gboolean
mm_files_append_line (const char *path, const char *line, GError **error)
{
  return store (path, line, TRUE, error);
}

gboolean
mm_files_delete (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || errno == ENOTDIR || mm_files_fail (error);
}

void
mm_files_clear_up (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int descriptor = lock (folder);

  if (descriptor < 0)
    return;

  /* The second kind is GIO's, from a profile's settings. */
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, PART) || g_str_has_prefix (name, ".goutputstream-"))
      unlinkat (descriptor, name, 0);

  close (descriptor);
}

char *
mm_files_name_aside (const char *path)
{
  char *aside = NULL;

  for (guint n = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.aside-%u", path, n);
    }

  return aside;
}
