/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Long work, off the main thread, with progress and Cancel. A job runs to its end whoever lets go
 * of it, so closing the widget that started it loses nothing.
 *
 * Its "done" signal comes once, on the main thread, with a GError or NULL. A job that stopped
 * because it was cancelled has G_IO_ERROR_CANCELLED. */
#define MM_TYPE_JOB (mm_job_get_type ())
G_DECLARE_FINAL_TYPE (MmJob, mm_job, MM, JOB, GObject)

/* Runs on another thread, which has DATA to itself until the job is done. */
typedef gboolean (*MmJobFunc) (MmJob *job, gpointer data, GError **error);

/* DATA holds the input and the result, and is freed on the main thread, with the job. */
MmJob *mm_job_start (MmJobFunc work, gpointer data, GDestroyNotify free_data);

gpointer mm_job_get_data (MmJob *self);
gboolean mm_job_is_done (MmJob *self);

void mm_job_cancel (MmJob *self);
GCancellable *mm_job_get_cancellable (MmJob *self);

/* For the work to call between its steps. FALSE, with ERROR set, once the job is cancelled. SELF
 * may be NULL, where the same work is done without a job. */
gboolean mm_job_report (MmJob *self, guint n_done, guint n_steps, GError **error);

/* From 0 to 1. */
double mm_job_get_progress (MmJob *self);

G_END_DECLS
