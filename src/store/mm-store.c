/* SPDX-License-Identifier: MIT */

#include "store/mm-store.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/mm-save.h"

struct _MmStore
{
  GObject parent_instance;

  char *history_path;
  char *save_path;
  GArray *history;
  guint n_unread_lines;
  gboolean save_is_foreign; /* could be neither read nor moved, so it must not be written */
  gboolean failing;         /* and has said so */
  GThreadPool *writer;
};

G_DEFINE_FINAL_TYPE (MmStore, mm_store, G_TYPE_OBJECT)

static guint failed_signal;
static guint cleared_signal;

typedef enum
{
  JOB_SAVE,
  JOB_RECORD,
  JOB_DELETE,
} JobKind;

typedef struct
{
  JobKind kind;
  char *path;
  char *text;
  GError *error;
  GWeakRef store;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job->text);
  g_clear_error (&job->error);
  g_weak_ref_clear (&job->store);
  g_free (job);
}

/* Empty if there is no such file; NULL if there is one that cannot be read. */
static GString *
read_file (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  gsize length = 0;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_get_contents (path, &text, &length, error))
    return NULL;

  return g_string_new_len (text, (gssize) length);
}

static void
set_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
}

static void
run_job (Job *job)
{
  g_autofree char *folder = g_path_get_dirname (job->path);
  g_autoptr (GString) contents = NULL;

  if (job->kind == JOB_DELETE)
    {
      if (g_file_test (job->path, G_FILE_TEST_EXISTS) && g_unlink (job->path) != 0)
        set_errno (&job->error);
      return;
    }

  /* Lines that are damaged, or from a newer version, are carried over byte for byte. */
  contents = job->kind == JOB_RECORD ? read_file (job->path, &job->error) : g_string_new (NULL);
  if (contents == NULL)
    return;
  if (contents->len > 0 && contents->str[contents->len - 1] != '\n')
    g_string_append_c (contents, '\n');
  g_string_append (contents, job->text);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    set_errno (&job->error);
  else
    g_file_set_contents (job->path, contents->str, (gssize) contents->len, &job->error);
}

static gboolean
job_done_cb (gpointer data)
{
  Job *job = data;
  g_autoptr (MmStore) self = g_weak_ref_get (&job->store);
  g_autofree char *message = NULL;

  if (self == NULL)
    return G_SOURCE_REMOVE;

  /* A full disk fails the save after every choice; saying so once is enough. */
  if (job->error != NULL && job->kind == JOB_SAVE && !self->failing)
    message = g_strdup_printf (_("The game could not be saved: %s"), job->error->message);
  else if (job->error != NULL && job->kind == JOB_RECORD)
    message = g_strdup_printf (_("The result could not be kept: %s"), job->error->message);
  else if (job->error != NULL && job->kind == JOB_DELETE && !self->failing)
    message = g_strdup_printf (_("“%s” could not be deleted: %s"), job->path, job->error->message);

  if (job->kind == JOB_SAVE)
    self->failing = job->error != NULL;
  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);

  return G_SOURCE_REMOVE;
}

static void
writer_cb (gpointer job, gpointer user_data)
{
  run_job (job);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, job_done_cb, job, job_free);
}

static void
push_job (MmStore *self, JobKind kind, const char *path, const char *text)
{
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  job->path = g_strdup (path);
  job->text = g_strdup (text);
  g_weak_ref_init (&job->store, self);

  /* An exclusive thread sleeps until there is work; a shared one wakes to look for it. */
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (writer_cb, NULL, 1, TRUE, NULL);
  g_thread_pool_push (self->writer, job, NULL);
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
      push_job (self, JOB_RECORD, self->history_path, text);
      if (!self->save_is_foreign)
        push_job (self, JOB_DELETE, self->save_path, NULL);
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

  mm_store_flush (self);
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
    push_job (self, JOB_SAVE, self->save_path, text);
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
                 _("%s It is left as it is, and new games are not saved."), cause->message);
  else
    /* Translators: the first %s is a sentence that says what is wrong with the saved game. */
    g_set_error (error, cause->domain, cause->code,
                 _("%s It was set aside as “%s”."), cause->message, name);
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
  text = read_file (self->history_path, &error);
  if (text != NULL)
    self->n_unread_lines = mm_history_parse (self->history, text->str, text->len);

  /* A few bad lines are for Progress to mention, not for every launch. */
  if (error != NULL)
    message = g_strdup_printf (_("The history could not be read: %s"), error->message);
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
  push_job (self, JOB_DELETE, self->history_path, NULL);
  g_signal_emit (self, cleared_signal, 0);
}

void
mm_store_flush (MmStore *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}
