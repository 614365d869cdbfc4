/* SPDX-License-Identifier: MIT */

#include "store/mm-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/mm-files.h"

#define PART ".part"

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
mm_read_or_empty (const char *path, GError **error)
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

static gboolean
change (MmWrite kind, const char *path, const char *text, GError **error)
{
  /* What is there is carried over byte for byte, and left alone if it cannot be read. */
  g_autoptr (GString) contents =
      kind == MM_WRITE_APPEND_LINE ? mm_read_or_empty (path, error) : g_string_new (NULL);

  if (contents == NULL)
    return FALSE;
  if (contents->len > 0 && contents->str[contents->len - 1] != '\n')
    g_string_append_c (contents, '\n');

  return replace (path, g_string_append (contents, text), error);
}

gboolean
mm_write (MmWrite kind, const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean done;
  int descriptor;

  if (kind == MM_WRITE_DELETE)
    return g_unlink (path) == 0 || errno == ENOENT || errno == ENOTDIR || mm_files_fail (error);

  descriptor = g_mkdir_with_parents (folder, 0700) == 0 ? lock (folder) : -1;
  if (descriptor < 0)
    return mm_files_fail (error);

  done = change (kind, path, text, error);
  fsync (descriptor);
  close (descriptor);

  return done;
}

void
mm_write_clear_up (const char *folder)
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
mm_name_aside (const char *path)
{
  char *aside = NULL;

  for (guint n = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.aside-%u", path, n);
    }

  return aside;
}
