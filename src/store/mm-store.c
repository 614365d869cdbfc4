/* SPDX-License-Identifier: MIT */

#include "store/mm-store.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/mm-pins.h"
#include "store/mm-writer.h"

struct _MmStore
{
  GObject parent_instance;

  char *history_path;
  char *save_path;
  char *pins;
  GArray *history;
  GPtrArray *texts; /* that the history points into */
  guint n_unread_lines;
  gboolean save_is_foreign; /* could be neither read nor moved, so it must not be written */
  gboolean failing;         /* and has said so */
  MmWriter *writer;
};

G_DEFINE_FINAL_TYPE (MmStore, mm_store, G_TYPE_OBJECT)

static guint failed_signal;
static guint cleared_signal;

static void
written_cb (MmStore *self, MmWrite kind, const char *path, const GError *error)
{
  g_autofree char *message = NULL;

  /* A full disk fails the save after every choice; saying so once is enough. */
  if (error != NULL && kind == MM_WRITE_REPLACE && !self->failing)
    message = g_strdup_printf (_ ("The game could not be saved: %s"), error->message);
  else if (error != NULL && kind == MM_WRITE_APPEND_LINE)
    message = g_strdup_printf (_ ("The result could not be kept: %s"), error->message);
  else if (error != NULL && kind == MM_WRITE_DELETE && !self->failing)
    message = g_strdup_printf (_ ("“%s” could not be deleted: %s"), path, error->message);

  if (kind == MM_WRITE_REPLACE)
    self->failing = error != NULL;
  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);
}

static void
mm_store_finalize (GObject *object)
{
  MmStore *self = MM_STORE (object);

  g_object_unref (self->writer);
  g_clear_pointer (&self->history, g_array_unref);
  g_free (self->history_path);
  g_free (self->save_path);
  g_free (self->pins);
  g_ptr_array_unref (self->texts);

  G_OBJECT_CLASS (mm_store_parent_class)->finalize (object);
}

static void
mm_store_class_init (MmStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_store_finalize;

  failed_signal = g_signal_new ("failed", MM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  cleared_signal = g_signal_new ("cleared", MM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mm_store_init (MmStore *self)
{
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->writer = g_object_new (MM_TYPE_WRITER, NULL);
  g_signal_connect_object (self->writer, "done", G_CALLBACK (written_cb), self, G_CONNECT_SWAPPED);
}

MmStore *
mm_store_new (const char *folder)
{
  MmStore *self = g_object_new (MM_TYPE_STORE, NULL);

  self->history_path = g_build_filename (folder, "history.tsv", NULL);
  self->save_path = g_build_filename (folder, "saved-game.ini", NULL);
  self->pins = g_build_filename (folder, "saved-media", NULL);

  return self;
}

MmRound *
mm_store_deal (MmStore *self, const MmSetup *setup, MmDeck *deck)
{
  return mm_pins_deal (self->pins, setup, deck);
}

void
mm_store_save (MmStore *self, const MmSave *save)
{
  gboolean any = save->game != NULL || save->replaced != NULL;
  g_autofree char *text = any ? mm_save_format (save, self->pins) : NULL;

  if (!self->save_is_foreign)
    mm_writer_push (self->writer, any ? MM_WRITE_REPLACE : MM_WRITE_DELETE, self->save_path, text);
}

void
mm_store_add_result (MmStore *self, MmRound *round, guint player)
{
  char *line = mm_history_format (round, player, g_get_real_time () / G_USEC_PER_SEC);

  mm_store_get_history (self);
  mm_writer_push (self->writer, MM_WRITE_APPEND_LINE, self->history_path, line);
  mm_history_parse (self->history, line, strlen (line));
  g_ptr_array_add (self->texts, line);
}

static void
set_save_aside (MmStore *self, const GError *cause, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;

  for (guint n = 1; path == NULL || g_file_test (path, G_FILE_TEST_EXISTS); n++)
    {
      g_free (path);
      path = g_strdup_printf ("%s.aside-%u", self->save_path, n);
    }

  name = g_path_get_basename (path);
  self->save_is_foreign = g_rename (self->save_path, path) != 0;

  if (self->save_is_foreign)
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
  g_autoptr (GPtrArray) hands = g_ptr_array_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  gsize length;

  if (g_file_test (self->save_path, G_FILE_TEST_EXISTS) &&
      (!g_file_get_contents (self->save_path, &text, &length, &cause) ||
       !mm_save_parse (save, text, length, self->pins, library, &cause)))
    {
      set_save_aside (self, cause, error);
      return FALSE;
    }

  if (save->game != NULL)
    g_ptr_array_add (hands, mm_round_get_deck (save->game));
  if (save->replaced != NULL)
    g_ptr_array_add (hands, mm_round_get_deck (save->replaced));
  mm_pins_sweep (self->pins, hands);

  /* A game of version 1 must hold its cards before its deck can be edited. */
  if (text != NULL && strstr (text, "\ndeck-fingerprint=") != NULL)
    mm_store_save (self, save);

  return TRUE;
}

const GArray *
mm_store_get_history (MmStore *self)
{
  g_autoptr (GError) error = NULL;
  GString *text;
  g_autofree char *message = NULL;

  if (self->history != NULL)
    return self->history;

  self->history = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  text = mm_read_or_empty (self->history_path, &error);
  if (text != NULL)
    {
      self->n_unread_lines = mm_history_parse (self->history, text->str, text->len);
      g_ptr_array_add (self->texts, g_string_free (text, FALSE));
    }

  /* A few bad lines are for Progress to mention, not for every launch. */
  if (error != NULL)
    message = g_strdup_printf (_ ("The history could not be read: %s"), error->message);
  else if (self->history->len == 0)
    message = mm_store_describe_unread (self);
  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);

  return self->history;
}

char *
mm_store_describe_unread (MmStore *self)
{
  if (self->n_unread_lines == 0)
    return NULL;

  return g_strdup_printf (
      ngettext (
          "%u line of the history is damaged or from a newer version. It is kept, but not counted.",
          "%u lines of the history are damaged or from a newer version. They are kept, but not "
          "counted.",
          self->n_unread_lines),
      self->n_unread_lines);
}

MmBest
mm_store_get_best (MmStore *self, const MmDeck *deck, guint n_pairs, MmRules rules)
{
  return mm_history_find_best (mm_store_get_history (self), mm_deck_get_id (deck), n_pairs, rules);
}

void
mm_store_clear_history (MmStore *self)
{
  mm_store_get_history (self);
  g_array_set_size (self->history, 0);
  self->n_unread_lines = 0;
  mm_writer_push (self->writer, MM_WRITE_DELETE, self->history_path, NULL);
  g_signal_emit (self, cleared_signal, 0);
}

void
mm_store_flush (MmStore *self)
{
  mm_writer_flush (self->writer);
}
