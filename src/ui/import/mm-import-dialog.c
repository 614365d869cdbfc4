/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-dialog.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"

#define TICK_MS 100
#define TICKS_BEFORE_SHOWING 4
#define TICKS_BETWEEN_ANNOUNCEMENTS 40

struct _MmImportDialog
{
  MmDialog parent_instance;

  GtkProgressBar *bar;

  MmJob *job;
  guint tick_id;
  guint n_ticks;
};

G_DEFINE_FINAL_TYPE (MmImportDialog, mm_import_dialog, MM_TYPE_DIALOG)

static gboolean
tick_cb (gpointer data)
{
  MmImportDialog *self = data;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  double progress = mm_job_get_progress (self->job);

  gtk_progress_bar_set_fraction (self->bar, progress);
  if (++self->n_ticks == TICKS_BEFORE_SHOWING && parent != NULL)
    mm_dialog_present (MM_DIALOG (self), parent, NULL);

  if (self->n_ticks % TICKS_BETWEEN_ANNOUNCEMENTS == 0 &&
      !mm_announce_is_pending (GTK_WIDGET (self)))
    {
      g_autofree char *text = g_strdup_printf (_ ("%d percent imported."), (int) (progress * 100));

      mm_announce (GTK_WIDGET (self), text);
    }

  return G_SOURCE_CONTINUE;
}

static void
cancel (MmImportDialog *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  if (self->job != NULL)
    mm_job_cancel (self->job);
  gtk_window_set_transient_for (GTK_WINDOW (self), NULL);
}

static gboolean
mm_import_dialog_close_request (GtkWindow *window)
{
  mm_message_bar_show (mm_dialog_get_messages (MM_DIALOG (gtk_window_get_transient_for (window))),
                       _ ("The import was cancelled."), NULL, NULL, NULL);
  cancel (MM_IMPORT_DIALOG (window));

  return GTK_WINDOW_CLASS (mm_import_dialog_parent_class)->close_request (window);
}

static void
mm_import_dialog_class_init (MmImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = mm_import_dialog_close_request;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/import/mm-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmImportDialog, bar);
}

static void
mm_import_dialog_init (MmImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmImportDialog *
mm_import_dialog_begin (GtkWindow *parent, MmJob *job)
{
  MmImportDialog *self = g_object_new (MM_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  self->job = job;
  self->tick_id = g_timeout_add (TICK_MS, tick_cb, self);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (cancel), self, G_CONNECT_SWAPPED);

  return g_object_ref (self);
}

void
mm_import_dialog_end (MmImportDialog *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->job = NULL;
  gtk_window_destroy (GTK_WINDOW (self));
  g_object_unref (self);
}
