/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-export-flow.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "formats/mm-export.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-report.h"

#define KEY "mm-deck-to-export"

typedef struct
{
  MmDeck *deck;
  char *path;
  gboolean over;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  mm_deck_unref (export->deck);
  g_free (export->path);
  g_free (export);
}

static void
export_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if (mm_export_deck (export->deck, export->path, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The dialog may have closed, and the game may be quitting. */
static void
tell_failure (MmDialog *dialog, const GError *error)
{
  GApplication *application = g_application_get_default ();
  GtkWindow *window = application != NULL
                          ? gtk_application_get_active_window (GTK_APPLICATION (application))
                          : NULL;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GNotification) notification = g_notification_new (_ ("Nothing Was Exported"));
  /* Translators: %s is a sentence that says why. */
  char *text = g_strdup_printf (_ ("The deck could not be exported. %s"), error->message);

  g_ptr_array_add (lines, text);
  if (gtk_widget_get_visible (GTK_WIDGET (dialog)))
    mm_dialog_say (dialog, "%s", text);
  else if (window != NULL)
    mm_report_present (window, _ ("Nothing Was Exported"), lines);
  else if (application != NULL)
    {
      g_printerr ("%s\n", text);
      g_notification_set_body (notification, text);
      g_application_send_notification (application, NULL, notification);
    }
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmDialog) dialog = data;
  Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *base = g_filename_display_basename (export->path);
  g_autofree char *name = mm_isolate (base);
  g_autoptr (GError) error = NULL;

  export->over = TRUE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    tell_failure (dialog, error);
  else if (gtk_widget_get_visible (GTK_WIDGET (dialog)))
    mm_dialog_say (dialog, _ ("Exported as “%s”."), name);
}

static void
shutdown_cb (GTask *task)
{
  const Export *export = g_task_get_task_data (task);

  while (!export->over)
    g_main_context_iteration (NULL, TRUE);
}

static void
chosen_cb (gpointer dialog, const char *const *paths)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, exported_cb, g_object_ref (dialog));
  Export *export = g_new (Export, 1);

  *export = (Export){ g_object_steal_data (dialog, KEY), g_strdup (paths[0]) };
  g_task_set_task_data (task, export, export_free);
  if (g_application_get_default () != NULL)
    g_signal_connect_object (g_application_get_default (), "shutdown", G_CALLBACK (shutdown_cb),
                             task, G_CONNECT_SWAPPED);
  g_task_run_in_thread (task, export_thread);
}

void
mm_export_flow_start (MmDialog *dialog, MmDeck *deck)
{
  g_autofree char *name = mm_files_name_for (mm_deck_get_title (deck), MM_DECK_EXTENSION);

  g_object_set_data_full (G_OBJECT (dialog), KEY, mm_deck_ref (deck),
                          (GDestroyNotify) mm_deck_unref);
  mm_choose_files (GTK_WIDGET (dialog), MM_CHOOSE_EXPORT, name, chosen_cb);
}
