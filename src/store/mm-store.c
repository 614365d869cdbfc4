/* SPDX-License-Identifier: MIT */

#include "store/mm-store.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/mm-save.h"
#include "store/mm-writer.h"

struct _MmStore
{
  GObject parent_instance;

  char *history_path;
  char *save_path;
  GArray *history;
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
round_event_cb (MmStore *self, const MmEvent *event, MmRound *round)
{
  const MmGame *game = mm_round_get_game (round);
  g_autofree char *text = NULL;

  if (event->kind == MM_EVENT_CHOICE && MM_CHOICE_IS_REFUSED (event->choice))
    return;

  if (event->kind == MM_EVENT_CHOICE && event->choice == MM_CHOICE_WON)
    {
      text = mm_history_format (round, g_get_real_time () / G_USEC_PER_SEC);
      mm_store_get_history (self);
      mm_history_parse (self->history, text, strlen (text));
      mm_writer_push (self->writer, MM_WRITE_APPEND_LINE, self->history_path, text);
      if (!self->save_is_foreign)
        mm_writer_push (self->writer, MM_WRITE_DELETE, self->save_path, NULL);
    }
  else if (mm_game_is_under_way (game))
    {
      mm_store_save (self, round);
    }
}

static void
mm_store_finalize (GObject *object)
{
  MmStore *self = MM_STORE (object);

  g_object_unref (self->writer);
  g_clear_pointer (&self->history, g_array_unref);
  g_free (self->history_path);
  g_free (self->save_path);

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
  self->writer = g_object_new (MM_TYPE_WRITER, NULL);
  g_signal_connect_object (self->writer, "done", G_CALLBACK (written_cb), self, G_CONNECT_SWAPPED);
}

MmStore *
mm_store_new (const char *folder)
{
  MmStore *self = g_object_new (MM_TYPE_STORE, NULL);

  self->history_path = g_build_filename (folder, "history.tsv", NULL);
  self->save_path = g_build_filename (folder, "saved-game.ini", NULL);

  return self;
}

void
mm_store_follow (MmStore *self, MmRound *round)
{
  g_signal_connect_object (round, "event", G_CALLBACK (round_event_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
mm_store_save (MmStore *self, MmRound *round)
{
  g_autofree char *text = mm_save_format (round);

  if (!self->save_is_foreign)
    mm_writer_push (self->writer, MM_WRITE_REPLACE, self->save_path, text);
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

MmRound *
mm_store_load_game (MmStore *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  MmRound *round = NULL;
  gsize length;

  if (!g_file_test (self->save_path, G_FILE_TEST_EXISTS))
    return NULL;

  if (g_file_get_contents (self->save_path, &text, &length, &cause))
    round = mm_save_parse (text, length, &cause);
  if (round == NULL)
    set_save_aside (self, cause, error);

  return round;
}

const GArray *
mm_store_get_history (MmStore *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = NULL;
  g_autofree char *message = NULL;

  if (self->history != NULL)
    return self->history;

  self->history = g_array_new (FALSE, FALSE, sizeof (MmRecord));
  text = mm_read_or_empty (self->history_path, &error);
  if (text != NULL)
    self->n_unread_lines = mm_history_parse (self->history, text->str, text->len);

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
