/* SPDX-License-Identifier: MIT */

#include "store/mm-histories.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "library/mm-deck-folder.h"
#include "library/mm-library.h"

static void
copy_free (gpointer data)
{
  MmHistoryCopy *copy = data;

  g_free (copy->name);
  g_free (copy->path);
  g_array_unref (copy->records);
  g_ptr_array_unref (copy->texts);
  g_clear_error (&copy->error);
  g_hash_table_unref (copy->by_deck);
  g_free (copy);
}

MmHistories *
mm_histories_new (const char *decks_folder)
{
  MmHistories *self = g_new (MmHistories, 1);

  *self = (MmHistories){ g_strdup (decks_folder), g_ptr_array_new_with_free_func (copy_free) };

  return self;
}

void
mm_histories_free (MmHistories *self)
{
  g_free (self->decks_folder);
  g_ptr_array_unref (self->players);
  g_free (self);
}

MmHistoryCopy *
mm_histories_add (MmHistories *self, const MmProfile *profile)
{
  MmHistoryCopy *copy = g_new (MmHistoryCopy, 1);

  *copy = (MmHistoryCopy){
    .id = profile->id,
    .name = g_strdup (profile->name),
    .records = g_array_new (FALSE, FALSE, sizeof (MmRecord)),
    .texts = g_ptr_array_new_with_free_func (g_free),
    .by_deck = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
  };
  g_ptr_array_add (self->players, copy);

  return copy;
}

static void
read_copy (MmHistoryCopy *copy)
{
  GString *text = copy->path != NULL ? mm_files_read_or_empty (copy->path, &copy->error) : NULL;

  if (text != NULL)
    {
      copy->n_unread_lines = mm_history_parse (copy->records, text->str, text->len);
      g_ptr_array_add (copy->texts, g_string_free (text, FALSE));
    }

  for (guint i = 0; i < copy->records->len; i++)
    {
      const MmRecord *record = &g_array_index (copy->records, MmRecord, i);
      GArray *games = g_hash_table_lookup (copy->by_deck, record->deck);

      if (games == NULL)
        {
          games = g_array_new (FALSE, FALSE, sizeof (MmRecord));
          g_hash_table_insert (copy->by_deck, (char *) record->deck, games);
        }
      g_array_append_vals (games, record, 1);
    }
}

/* The ids of the played decks, each once. */
static GPtrArray *
list_decks (MmHistories *self)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  GPtrArray *ids = g_ptr_array_new ();

  for (guint player = 0; player < self->players->len; player++)
    {
      const GArray *records = ((MmHistoryCopy *) self->players->pdata[player])->records;

      for (guint i = records->len; i-- > 0;)
        if (g_hash_table_add (listed, (char *) g_array_index (records, MmRecord, i).deck))
          g_ptr_array_add (ids, (char *) g_array_index (records, MmRecord, i).deck);
    }

  return ids;
}

static MmDeck *
read_deck (MmHistories *self, const char *id)
{
  g_autofree char *folder = g_build_filename (self->decks_folder, id, NULL);

  return mm_library_is_own_id (id) ? mm_deck_folder_read (folder, id, NULL)
                                   : mm_builtin_decks_open (id);
}

gboolean
mm_histories_read (MmHistories *self,
                   MmPlayedFunc played,
                   gpointer data,
                   MmJob *job,
                   GError **error)
{
  g_autoptr (GPtrArray) ids = NULL;

  for (guint player = 0; player < self->players->len; player++)
    read_copy (self->players->pdata[player]);

  ids = list_decks (self);
  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (MmDeck) deck = read_deck (self, ids->pdata[i]);

      if (!mm_job_report (job, i, ids->len, error))
        return FALSE;

      for (guint player = 0; deck != NULL && player < self->players->len; player++)
        {
          const MmHistoryCopy *copy = self->players->pdata[player];
          const GArray *records = g_hash_table_lookup (copy->by_deck, ids->pdata[i]);

          if (records != NULL)
            played (player, deck, records, data);
        }
    }

  return TRUE;
}

char *
mm_describe_unread_history (guint n_lines, const GError *error)
{
  if (error != NULL)
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf (_ ("The history could not be read. %s"), error->message);
  if (n_lines == 0)
    return NULL;

  return g_strdup_printf (
      ngettext (
          "%u line of the history is damaged or from a newer version. It is kept, but not counted.",
          "%u lines of the history are damaged or from a newer version. They are kept, but not "
          "counted.",
          n_lines),
      n_lines);
}
