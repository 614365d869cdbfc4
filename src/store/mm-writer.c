/* SPDX-License-Identifier: MIT */

#include "store/mm-writer.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _MmWriter
{
  GObject parent_instance;

  GThreadPool *pool;
};

G_DEFINE_FINAL_TYPE (MmWriter, mm_writer, G_TYPE_OBJECT)

static guint done_signal;

typedef struct
{
  MmWrite kind;
  char *path;
  char *text;
  GError *error;
  GWeakRef writer;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job->text);
  g_clear_error (&job->error);
  g_weak_ref_clear (&job->writer);
  g_free (job);
}

GString *
mm_read_or_empty (const char *path, GError **error)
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

  if (job->kind == MM_WRITE_DELETE)
    {
      if (g_file_test (job->path, G_FILE_TEST_EXISTS) && g_unlink (job->path) != 0)
        set_errno (&job->error);
      return;
    }

  /* What is there is carried over byte for byte, and left alone if it cannot be read. */
  contents = job->kind == MM_WRITE_APPEND_LINE ? mm_read_or_empty (job->path, &job->error)
                                               : g_string_new (NULL);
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
  g_autoptr (MmWriter) self = g_weak_ref_get (&job->writer);

  if (self != NULL)
    g_signal_emit (self, done_signal, 0, job->kind, job->path, job->error);

  return G_SOURCE_REMOVE;
}

static void
work_cb (gpointer job, gpointer user_data)
{
  run_job (job);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, job_done_cb, job, job_free);
}

void
mm_writer_push (MmWriter *self, MmWrite kind, const char *path, const char *text)
{
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  job->path = g_strdup (path);
  job->text = g_strdup (text);
  g_weak_ref_init (&job->writer, self);

  /* An exclusive thread sleeps until there is work; a shared one wakes to look for it. */
  if (self->pool == NULL)
    self->pool = g_thread_pool_new (work_cb, NULL, 1, TRUE, NULL);
  g_thread_pool_push (self->pool, job, NULL);
}

void
mm_writer_flush (MmWriter *self)
{
  if (self->pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->pool), FALSE, TRUE);
}

static void
mm_writer_finalize (GObject *object)
{
  mm_writer_flush (MM_WRITER (object));

  G_OBJECT_CLASS (mm_writer_parent_class)->finalize (object);
}

static void
mm_writer_class_init (MmWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_writer_finalize;

  done_signal = g_signal_new ("done", MM_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
mm_writer_init (MmWriter *self)
{
}
