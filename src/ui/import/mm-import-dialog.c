/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-dialog.h"

#include <glib/gi18n.h>

#include "formats/mm-import.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-report.h"

#define TICK_MS 100
#define TICKS_BEFORE_SHOWING 4
#define TICKS_BETWEEN_ANNOUNCEMENTS 40

struct _MmImportDialog
{
  MmDialog parent_instance;

  GtkProgressBar *bar;

  /* The thread reads these, and nothing changes them while it runs. */
  GStrv paths;
  guint columns;
  guint rows;
  MmMedia *media;
  MmImport *import;

  GCancellable *cancellable;
  guint tick_id;
  guint n_ticks;
};

G_DEFINE_FINAL_TYPE (MmImportDialog, mm_import_dialog, MM_TYPE_DIALOG)

static guint imported_signal;

static gboolean
tick_cb (gpointer data)
{
  MmImportDialog *self = data;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  double progress = mm_import_get_progress (self->import);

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
import_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MmImportDialog *self = data;
  GError *error = NULL;
  MmDeck *deck =
      self->columns > 0
          ? mm_import_read_sheet (self->import, self->paths[0], self->columns, self->rows, &error)
          : mm_import_read (self->import, (const char *const *) self->paths, &error);

  if (deck != NULL)
    g_task_return_pointer (task, deck, (GDestroyNotify) mm_deck_unref);
  else
    g_task_return_error (task, error);
}

static void
report_failure (MmImportDialog *self, GtkWindow *parent, const GError *error)
{
  GPtrArray *notes = mm_import_get_notes (self->import);
  g_autofree char *name = g_filename_display_basename (self->paths[0]);

  /* Translators: the name of a file or folder, then a sentence that says why. */
  g_ptr_array_insert (
      notes, 0,
      self->paths[1] == NULL
          ? g_strdup_printf (_ ("“%s” cannot be made into a deck. %s"), name, error->message)
          : g_strdup (error->message));
  mm_report_present (parent, _ ("Nothing Was Imported"), notes);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmImportDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = g_task_propagate_pointer (G_TASK (result), &error);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  g_clear_handle_id (&self->tick_id, g_source_remove);
  gtk_window_destroy (GTK_WINDOW (self));

  if (deck != NULL)
    g_signal_emit (self, imported_signal, 0, deck, self->media, mm_import_get_notes (self->import));
  else if (!g_cancellable_is_cancelled (self->cancellable))
    report_failure (self, parent, error);
}

static void
cancel (MmImportDialog *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_cancellable_cancel (self->cancellable);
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
mm_import_dialog_finalize (GObject *object)
{
  MmImportDialog *self = MM_IMPORT_DIALOG (object);

  g_strfreev (self->paths);
  mm_import_free (self->import);
  mm_media_unref (self->media);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (mm_import_dialog_parent_class)->finalize (object);
}

static void
mm_import_dialog_class_init (MmImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_import_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_import_dialog_close_request;

  imported_signal =
      g_signal_new ("imported", MM_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/import/mm-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmImportDialog, bar);
}

static void
mm_import_dialog_init (MmImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  self->media = mm_media_new ();
  self->import = mm_import_new (self->media, self->cancellable);
}

MmImportDialog *
mm_import_dialog_start (GtkWindow *parent, const char *const *paths, guint columns, guint rows)
{
  MmImportDialog *self = g_object_new (MM_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  /* As the task's source, the dialog could be finalised by the other thread. */
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, finished_cb, g_object_ref (self));

  self->paths = g_strdupv ((GStrv) paths);
  self->columns = columns;
  self->rows = rows;
  self->tick_id = g_timeout_add (TICK_MS, tick_cb, self);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (cancel), self, G_CONNECT_SWAPPED);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, import_thread);

  return self;
}
