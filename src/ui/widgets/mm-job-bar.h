/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "base/mm-job.h"

G_BEGIN_DECLS

/* Shows the window's jobs that write something, each with its progress and Cancel, so that whatever
 * started one can close. Quitting waits for them.
 *
 * "ended" (const char *message, gboolean failed): a job is over. The message is for the player, and
 * is NULL if the job was cancelled or needs no word. */
#define MM_TYPE_JOB_BAR (mm_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmJobBar, mm_job_bar, MM, JOB_BAR, GtkBox)

/* Shows JOB in the main window that WIDGET is in or over. All three texts are whole sentences or
 * titles, and the cause follows FAILED. Any may be NULL: a job with no TITLE is only waited for. */
void mm_job_bar_show (GtkWidget *widget,
                      MmJob *job,
                      const char *title,
                      const char *done,
                      const char *failed);

gboolean mm_job_bar_is_busy (MmJobBar *self);

G_END_DECLS
