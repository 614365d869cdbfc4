/* SPDX-License-Identifier: MIT */

#include "store/mm-store.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "store/mm-saved-media.h"
#include "store/mm-settings-file.h"

/* Begins the name of an empty file that holds, in the rest of its name, a line of the history. */
#define UNSTORED "unstored-"

struct _MmStore
{
  GObject parent_instance;

  char *folder;
  char *history_path;
  char *save_path;
  char *media_folder;
  GArray *history;
  GPtrArray *texts; /* that the history points into */
  guint n_unread_lines;
  GError *history_error;            /* why the history could not be read, or NULL */
  gboolean must_not_overwrite_save; /* it could be neither read nor moved */
  char *unstored;                   /* the last such message, or NULL */
  MmWriter *writer;
};

G_DEFINE_FINAL_TYPE (MmStore, mm_store, G_TYPE_OBJECT)

static guint failed_signal;
static guint unstored_signal;
static guint cleared_signal;

static char *
describe_unstored (MmWrite kind, const GError *error)
{
  switch (kind)
    {
    case MM_WRITE_RESULT:
      /* Translators: %s is a sentence that says why. */
      return g_strdup_printf (_ ("The result is not stored yet. %s It will be as soon as it can."),
                              error->message);
    case MM_WRITE_GAME:
      /* Translators: %s is a sentence that says why. */
      return g_strdup_printf (_ ("The game could not be saved. %s"), error->message);
    case MM_WRITE_SETTINGS:
      /* Translators: %s is a sentence that says why. */
      return g_strdup_printf (_ ("The preferences could not be saved. %s"), error->message);
    default:
      /* Translators: %s is a sentence that says why. */
      return g_strdup_printf (_ ("The stored games could not be changed. %s"), error->message);
    }
}

/* A full disk fails the save after every choice; saying so once is enough. */
static void
tried_cb (MmStore *self, MmWrite kind, const GError *error)
{
  g_autofree char *before = self->unstored;

  self->unstored = error != NULL ? describe_unstored (kind, error) : NULL;
  if (g_strcmp0 (before, self->unstored) != 0)
    g_signal_emit (self, unstored_signal, 0, self->unstored);
}

static void
set_aside_cb (MmStore *self, const char *name)
{
  g_autofree char *message =
      g_strdup_printf (_ ("The file of preferences was damaged. It was set aside as “%s”."), name);

  g_signal_emit (self, failed_signal, 0, message);
}

static void
mm_store_finalize (GObject *object)
{
  MmStore *self = MM_STORE (object);

  g_object_unref (self->writer);
  g_clear_pointer (&self->history, g_array_unref);
  g_clear_error (&self->history_error);
  g_free (self->unstored);
  g_free (self->folder);
  g_free (self->history_path);
  g_free (self->save_path);
  g_free (self->media_folder);
  g_ptr_array_unref (self->texts);

  G_OBJECT_CLASS (mm_store_parent_class)->finalize (object);
}

static void
mm_store_class_init (MmStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_store_finalize;

  failed_signal = g_signal_new ("failed", MM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  unstored_signal = g_signal_new ("unstored", MM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
  cleared_signal = g_signal_new ("cleared", MM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mm_store_init (MmStore *self)
{
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->writer = g_object_new (MM_TYPE_WRITER, NULL);
  g_signal_connect_object (self->writer, "tried", G_CALLBACK (tried_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writer, "set-aside", G_CALLBACK (set_aside_cb), self,
                           G_CONNECT_SWAPPED);
}

MmStore *
mm_store_new (const char *folder)
{
  MmStore *self = g_object_new (MM_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  self->history_path = g_build_filename (folder, "history.tsv", NULL);
  self->save_path = g_build_filename (folder, "saved-game.ini", NULL);
  self->media_folder = g_build_filename (folder, "saved-media", NULL);

  return self;
}

GSettings *
mm_store_keep_settings (MmStore *self, GSettings *stored, const char *path, const char *group)
{
  return mm_settings_file_new (stored, path, group, self->writer);
}

MmRound *
mm_store_deal (MmStore *self, const MmSetup *setup, MmDeck *deck)
{
  return mm_saved_media_deal (self->media_folder, setup, deck);
}

void
mm_store_save (MmStore *self, const MmSave *save)
{
  gboolean any = save->game != NULL || save->replaced != NULL;
  MmSave counted = { save->game, save->replaced, mm_store_get_history (self)->len };
  g_autofree char *text = any ? mm_save_format (&counted, self->media_folder) : NULL;

  if (!self->must_not_overwrite_save)
    mm_writer_push (self->writer, any ? MM_WRITE_GAME : MM_WRITE_REMOVAL, self->save_path, text,
                    NULL);
}

/* Takes LINE. */
static void
add_line (MmStore *self, char *line, const char *marker)
{
  mm_store_get_history (self);
  mm_writer_push (self->writer, MM_WRITE_RESULT, self->history_path, line, marker);
  mm_history_parse (self->history, line, strlen (line));
  g_ptr_array_add (self->texts, line);
}

void
mm_store_add_result (MmStore *self, MmRound *round, guint seat)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autofree char *short_line = mm_history_format (round, MM_NO_SEAT, now);
  g_autofree char *escaped = g_uri_escape_string (short_line, NULL, FALSE);
  g_autofree char *marker = g_strconcat (self->folder, "/" UNSTORED, escaped, NULL);

  add_line (self, mm_history_format (round, seat, now), marker);
}

static gboolean
is_stored (MmStore *self, const char *line)
{
  g_autoptr (GArray) parsed = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  g_autofree char *copy = g_strdup (line);
  const GArray *history = mm_store_get_history (self);

  mm_history_parse (parsed, copy, strlen (copy));
  for (guint i = 0; parsed->len > 0 && i < history->len; i++)
    if (g_array_index (history, MmRecord, i).finished ==
            g_array_index (parsed, MmRecord, 0).finished &&
        g_array_index (history, MmRecord, i).time_ms == g_array_index (parsed, MmRecord, 0).time_ms)
      return TRUE;

  return FALSE;
}

/* Adds the results that the last run could not write. */
static void
add_unstored_results (MmStore *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *marker = g_build_filename (self->folder, name, NULL);
      g_autofree char *line = g_str_has_prefix (name, UNSTORED)
                                  ? g_uri_unescape_string (name + strlen (UNSTORED), NULL)
                                  : NULL;

      if (line != NULL && is_stored (self, line))
        g_unlink (marker);
      else if (line != NULL)
        add_line (self, g_steal_pointer (&line), marker);
    }
}

/* The last run may have ended between storing a result and dropping its saved game. */
static gboolean
was_won (MmStore *self, const MmSave *save)
{
  const MmSetup *setup = mm_round_get_setup (save->game);
  const GArray *history = mm_store_get_history (self);
  const MmRecord *last =
      history->len > 0 ? &g_array_index (history, MmRecord, history->len - 1) : NULL;

  if (last == NULL || last->deal != (setup->hard_pairs ? 0 : setup->deal) ||
      !g_str_equal (last->deck, mm_deck_get_id (mm_round_get_deck (save->game))))
    return FALSE;

  /* Without the count, only a deal that was left to chance can be told from an earlier game. */
  if (save->n_results == MM_NOT_COUNTED)
    return !last->replay && !setup->deal_chosen && !setup->hard_pairs;

  return history->len > save->n_results;
}

static void
set_save_aside (MmStore *self, const GError *cause, GError **error)
{
  g_autofree char *path = mm_files_name_aside (self->save_path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *media = g_strconcat (path, "-media", NULL);

  self->must_not_overwrite_save = g_rename (self->save_path, path) != 0;

  /* Or the next launch would sweep its pictures and sounds away. */
  if (!self->must_not_overwrite_save)
    mm_files_move (self->media_folder, media, NULL);

  if (self->must_not_overwrite_save)
    /* Translators: %s is a sentence that says what is wrong with the saved game. */
    g_set_error (error, cause->domain, cause->code,
                 _ ("%s It is left as it is, and new games are not saved."), cause->message);
  else
    /* Translators: the first %s is a sentence that says what is wrong with the saved game. */
    g_set_error (error, cause->domain, cause->code, _ ("%s It was set aside as “%s”."),
                 cause->message, name);
}

gboolean
mm_store_load (MmStore *self, MmLibrary *library, MmSave *save, GError **error)
{
  g_autoptr (GPtrArray) dealt_decks = g_ptr_array_new ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (GString) text = NULL;
  gboolean won;

  mm_files_clear_up (self->folder);
  add_unstored_results (self);

  if (g_file_test (self->save_path, G_FILE_TEST_EXISTS))
    {
      text = mm_files_read_or_empty (self->save_path, &cause);
      if (text == NULL)
        g_prefix_error (&cause, "%s ", _ ("The saved game could not be read."));
      if (text == NULL ||
          !mm_save_parse (save, text->str, text->len, self->media_folder, library, &cause))
        {
          set_save_aside (self, cause, error);
          return FALSE;
        }
    }

  won = save->game != NULL && was_won (self, save);
  if (won)
    g_clear_object (&save->game);
  if (save->game != NULL)
    g_ptr_array_add (dealt_decks, mm_round_get_deck (save->game));
  if (save->replaced != NULL)
    g_ptr_array_add (dealt_decks, mm_round_get_deck (save->replaced));
  mm_saved_media_sweep (self->media_folder, dealt_decks);

  /* A game of version 1 must hold its cards before its deck can be edited. */
  if (won || (text != NULL && strstr (text->str, "\ndeck-fingerprint=") != NULL))
    {
      mm_store_save (self, save);
      mm_store_flush (self);
    }

  return TRUE;
}

const GArray *
mm_store_get_history (MmStore *self)
{
  GString *text;
  g_autofree char *message = NULL;

  if (self->history != NULL)
    return self->history;

  self->history = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  text = mm_files_read_or_empty (self->history_path, &self->history_error);
  if (text != NULL)
    {
      self->n_unread_lines = mm_history_parse (self->history, text->str, text->len);
      g_ptr_array_add (self->texts, g_string_free (text, FALSE));
    }

  /* A few bad lines are for Progress to mention, not for every launch. */
  if (self->history->len == 0)
    message = mm_describe_unread_history (self->n_unread_lines, self->history_error);
  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);

  return self->history;
}

gboolean
mm_store_has_history (MmStore *self)
{
  GStatBuf status;

  if (self->history != NULL)
    return self->history->len > 0;

  return g_stat (self->history_path, &status) == 0 && status.st_size > 0;
}

void
mm_store_copy_history (MmStore *self, MmHistoryCopy *copy)
{
  if (self->history == NULL)
    {
      copy->path = g_strdup (self->history_path);
      return;
    }

  g_array_append_vals (copy->records, self->history->data, self->history->len);
  g_ptr_array_unref (copy->texts);
  copy->texts = g_ptr_array_ref (self->texts);
  copy->n_unread_lines = self->n_unread_lines;
  if (self->history_error != NULL)
    copy->error = g_error_copy (self->history_error);
}

void
mm_store_clear_history (MmStore *self)
{
  mm_store_get_history (self);
  g_array_set_size (self->history, 0);
  self->n_unread_lines = 0;
  g_clear_error (&self->history_error);
  mm_writer_push (self->writer, MM_WRITE_REMOVAL, self->history_path, NULL, NULL);
  g_signal_emit (self, cleared_signal, 0);
}

void
mm_store_flush (MmStore *self)
{
  mm_writer_flush (self->writer);
}
