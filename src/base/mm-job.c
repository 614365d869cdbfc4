/* SPDX-License-Identifier: MIT */

#include "base/mm-job.h"

#define FULL_PROGRESS 1000

struct _MmJob
{
  GObject parent_instance;

  MmJobFunc work;
  gpointer data;
  GDestroyNotify free_data;
  GCancellable *cancellable;
  int progress; /* atomic */
  gboolean done;
};

G_DEFINE_FINAL_TYPE (MmJob, mm_job, G_TYPE_OBJECT)

static guint done_signal;

static void
mm_job_finalize (GObject *object)
{
  MmJob *self = MM_JOB (object);

  if (self->free_data != NULL)
    self->free_data (self->data);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (mm_job_parent_class)->finalize (object);
}

static void
mm_job_class_init (MmJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_job_finalize;

  done_signal = g_signal_new ("done", MM_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
mm_job_init (MmJob *self)
{
  self->cancellable = g_cancellable_new ();
}

static void
work_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  MmJob *self = job;
  GError *error = NULL;

  if (self->work (self, self->data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autoptr (MmJob) self = job;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  self->done = TRUE;
  g_signal_emit (self, done_signal, 0, error);
}

MmJob *
mm_job_start (MmJobFunc work, gpointer data, GDestroyNotify free_data)
{
  MmJob *self = g_object_new (MM_TYPE_JOB, NULL);
  /* The task does not own the job, since it may be finalised on the other thread. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done_cb, g_object_ref (self));

  self->work = work;
  self->data = data;
  self->free_data = free_data;
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);

  return self;
}

gpointer
mm_job_get_data (MmJob *self)
{
  return self->data;
}

gboolean
mm_job_is_done (MmJob *self)
{
  return self->done;
}

void
mm_job_cancel (MmJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

GCancellable *
mm_job_get_cancellable (MmJob *self)
{
  return self->cancellable;
}

gboolean
mm_job_report (MmJob *self, guint n_done, guint n_steps, GError **error)
{
  if (self == NULL)
    return TRUE;

  g_atomic_int_set (&self->progress, (int) ((guint64) FULL_PROGRESS * n_done / MAX (1, n_steps)));

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

double
mm_job_get_progress (MmJob *self)
{
  return (double) g_atomic_int_get (&self->progress) / FULL_PROGRESS;
}
