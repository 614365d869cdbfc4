/* SPDX-License-Identifier: MIT */

#include "base/mm-bin.h"

#include "base/mm-files.h"

/* The time is part of the name, so one rename is the whole of a deletion. */
char *
mm_bin_put (const char *bin, const char *path, gint64 now, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_strdup_printf ("%s/%" G_GINT64_FORMAT "-%s", bin, now, name);

  return mm_files_move (path, target, error) ? g_steal_pointer (&target) : NULL;
}

static void
entry_clear (gpointer data)
{
  MmBinEntry *entry = data;

  g_free (entry->path);
  g_free (entry->name);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const MmBinEntry *one = a;
  const MmBinEntry *other = b;

  return (one->time < other->time) - (one->time > other->time);
}

GArray *
mm_bin_list (const char *bin)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (MmBinEntry));
  g_auto (GStrv) names = mm_files_list (bin, NULL);

  g_array_set_clear_func (entries, entry_clear);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      char *rest;
      MmBinEntry entry = { .time = g_ascii_strtoll (names[i], &rest, 10) };

      if (entry.time <= 0 || *rest != '-')
        continue;

      entry.path = g_build_filename (bin, names[i], NULL);
      entry.name = g_strdup (rest + 1);
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_times);

  return entries;
}

void
mm_bin_expire (const char *bin, gint64 now)
{
  g_autoptr (GArray) entries = mm_bin_list (bin);

  for (guint i = 0; i < entries->len; i++)
    if (now - g_array_index (entries, MmBinEntry, i).time > MM_BIN_DAYS * G_TIME_SPAN_DAY)
      mm_files_remove (g_array_index (entries, MmBinEntry, i).path);
}
