/* SPDX-License-Identifier: MIT */

#include "store/mm-writer.h"

#include <glib/gstdio.h>

#include "base/mm-files.h"

#define RETRY_SECONDS 3

struct _MmWriter
{
  GObject parent_instance;

  GThreadPool *pool;
  GQueue owed;   /* the changes that have failed; only for the thread */
  char *aside;   /* the name of a file that was just set aside; only for the thread */
  int any_owed;  /* atomic */
  int n_untried; /* atomic */
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (MmWriter, mm_writer, G_TYPE_OBJECT)

static guint tried_signal;
static guint set_aside_signal;

/* One without a path only has the owed ones tried again. */
typedef struct
{
  MmWrite kind;
  char *path;
  char *text;
  char *marker;
  GError *error; /* of the last try */
} Change;

typedef struct
{
  GWeakRef writer;
  MmWrite kind;
  GError *error;
  char *aside;
} Report;

static void
change_free (gpointer data)
{
  Change *change = data;

  g_free (change->path);
  g_free (change->text);
  g_free (change->marker);
  g_clear_error (&change->error);
  g_free (change);
}

static void
report_free (gpointer data)
{
  Report *report = data;

  g_weak_ref_clear (&report->writer);
  g_clear_error (&report->error);
  g_free (report->aside);
  g_free (report);
}

static gboolean
retry_cb (gpointer data)
{
  MmWriter *self = data;

  if (!g_atomic_int_get (&self->any_owed))
    {
      self->retry_id = 0;
      return G_SOURCE_REMOVE;
    }

  mm_writer_push (self, MM_WRITE_REMOVAL, NULL, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean
report_cb (gpointer data)
{
  Report *report = data;
  g_autoptr (MmWriter) self = g_weak_ref_get (&report->writer);

  if (self == NULL)
    return G_SOURCE_REMOVE;

  if (report->error != NULL && self->retry_id == 0)
    self->retry_id = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);
  if (report->aside != NULL)
    g_signal_emit (self, set_aside_signal, 0, report->aside);
  g_signal_emit (self, tried_signal, 0, report->kind, report->error);

  return G_SOURCE_REMOVE;
}

/* A damaged file is set aside. One that cannot be read is left alone, and that is a failure. */
static gboolean
load_settings (MmWriter *self, GKeyFile *file, const char *path, GError **error)
{
  g_autoptr (GString) text = mm_files_read_or_empty (path, error);
  g_autofree char *aside = NULL;

  if (text == NULL)
    return FALSE;
  if (g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_KEEP_COMMENTS, NULL))
    return TRUE;

  aside = mm_files_name_aside (path);
  if (!mm_files_move (path, aside, error))
    return FALSE;

  g_free (self->aside);
  self->aside = g_path_get_basename (aside);

  return TRUE;
}

static gboolean
merge_settings (MmWriter *self, const Change *change, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GKeyFile) changes = g_key_file_new ();
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;
  g_autofree char *text = NULL;

  if (!load_settings (self, file, change->path, error) ||
      !g_key_file_load_from_data (changes, change->text, -1, G_KEY_FILE_NONE, error))
    return FALSE;

  group = g_key_file_get_start_group (changes);
  keys = g_key_file_get_keys (changes, group, NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (changes, group, *key, NULL);

      if (*value != '\0')
        g_key_file_set_value (file, group, *key, value);
      else
        g_key_file_remove_key (file, group, *key, NULL);
    }
  text = g_key_file_to_data (file, NULL, NULL);

  return mm_files_write_durably (change->path, text, error);
}

static gboolean
carry_out (MmWriter *self, const Change *change, GError **error)
{
  if (change->kind == MM_WRITE_SETTINGS)
    return merge_settings (self, change, error);
  if (change->kind == MM_WRITE_REMOVAL)
    return mm_files_delete (change->path, error);
  if (change->kind == MM_WRITE_RESULT)
    return mm_files_append_line (change->path, change->text, error);

  return mm_files_write_durably (change->path, change->text, error);
}

/* Frees CHANGE, unless it is still owed. */
static void
attempt (MmWriter *self, Change *change, gboolean pointless)
{
  g_clear_error (&change->error);
  if (pointless || carry_out (self, change, &change->error))
    {
      if (change->marker != NULL)
        g_unlink (change->marker);
      change_free (change);
      return;
    }

  if (change->marker != NULL)
    g_file_set_contents_full (change->marker, "", 0, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
  g_queue_push_tail (&self->owed, change);
}

static void
send_report (MmWriter *self)
{
  Report *report = g_new0 (Report, 1);
  const Change *worst = NULL;

  for (const GList *owed = self->owed.head; owed != NULL; owed = owed->next)
    if (worst == NULL || ((Change *) owed->data)->kind > worst->kind)
      worst = owed->data;

  if (worst != NULL)
    {
      report->kind = worst->kind;
      report->error = g_error_copy (worst->error);
    }
  report->aside = g_steal_pointer (&self->aside);
  g_weak_ref_init (&report->writer, self);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, report_cb, report, report_free);
}

static void
work_cb (gpointer data, gpointer writer)
{
  MmWriter *self = writer;
  Change *change = data;

  for (guint n = self->owed.length; n > 0; n--)
    {
      Change *owed = g_queue_pop_head (&self->owed);

      attempt (self, owed,
               change->kind != MM_WRITE_RESULT && g_strcmp0 (owed->path, change->path) == 0);
    }
  attempt (self, change, change->path == NULL);

  g_atomic_int_set (&self->any_owed, self->owed.length > 0);
  g_atomic_int_add (&self->n_untried, -1);
  send_report (self);
}

void
mm_writer_push (MmWriter *self,
                MmWrite kind,
                const char *path,
                const char *text,
                const char *marker)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ kind, g_strdup (path), g_strdup (text), g_strdup (marker) };

  /* An exclusive thread sleeps until there is work; a shared one wakes to look for it. */
  if (self->pool == NULL)
    self->pool = g_thread_pool_new (work_cb, self, 1, TRUE, NULL);
  g_atomic_int_inc (&self->n_untried);
  g_thread_pool_push (self->pool, change, NULL);
}

gboolean
mm_writer_is_done (MmWriter *self)
{
  return g_atomic_int_get (&self->n_untried) == 0 && !g_atomic_int_get (&self->any_owed);
}

void
mm_writer_flush (MmWriter *self)
{
  if (g_atomic_int_get (&self->any_owed))
    mm_writer_push (self, MM_WRITE_REMOVAL, NULL, NULL, NULL);
  if (self->pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->pool), FALSE, TRUE);
}

/* Not in finalize: the thread takes weak references, which only a living object can give. */
static void
mm_writer_dispose (GObject *object)
{
  MmWriter *self = MM_WRITER (object);

  mm_writer_flush (self);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_queue_clear_full (&self->owed, change_free);

  G_OBJECT_CLASS (mm_writer_parent_class)->dispose (object);
}

static void
mm_writer_class_init (MmWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_writer_dispose;

  tried_signal = g_signal_new ("tried", MM_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
  set_aside_signal = g_signal_new ("set-aside", MM_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_writer_init (MmWriter *self)
{
}
