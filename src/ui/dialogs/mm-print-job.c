/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-print-job.h"

typedef struct
{
  MmPaper paper;
  char *path;
} Job;

static Job *
job_new (const MmPaper *paper, const char *path)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ *paper, g_strdup (path) };
  mm_deck_ref (job->paper.deck);

  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  mm_deck_unref (job->paper.deck);
  g_free (job->path);
  g_free (job);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (mm_paper_save_pdf (&job->paper, job->path, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
mm_print_save_async (const MmPaper *paper,
                     const char *path,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, job_new (paper, path), job_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
mm_print_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

/* The system's dialog has the last word on the paper. */
static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);

  job->paper.sheet = (MmSize){ gtk_page_setup_get_paper_width (setup, GTK_UNIT_MM),
                               gtk_page_setup_get_paper_height (setup, GTK_UNIT_MM) };
  gtk_print_operation_set_n_pages (operation, (int) mm_paper_count_pages (&job->paper));
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  mm_paper_draw_page (&job->paper, gtk_print_context_get_cairo_context (context), NULL, page,
                      gtk_print_context_get_width (context));
}

GtkPrintOperation *
mm_print_operation_new (const MmPaper *paper)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *sheet = gtk_paper_size_new (
      paper->sheet.width == MM_PAPER_A4.width ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  Job *job = job_new (paper, NULL);

  gtk_page_setup_set_paper_size (setup, sheet);
  gtk_print_settings_set_paper_size (settings, sheet);
  gtk_paper_size_free (sheet);
  /* GTK's "horizontal" is the long edge. */
  gtk_print_settings_set_duplex (settings, paper->with_backs ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                             : GTK_PRINT_DUPLEX_SIMPLEX);

  /* The whole page, since a printer's margins are seldom the same on the left and on the right. */
  g_object_set (operation, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "default-page-setup",
                setup, "print-settings", settings, "job-name", mm_deck_get_title (paper->deck),
                NULL);
  g_object_set_data_full (G_OBJECT (operation), "job", job, job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), job);

  return operation;
}
