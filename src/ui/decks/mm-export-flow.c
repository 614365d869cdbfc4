/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-export-flow.h"

#include <glib/gi18n.h>

#include "formats/mm-export.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/import/mm-choose-files.h"

#define KEY "mm-deck-to-export"

/* Leaves room in a file name for characters of four bytes. */
#define MAX_NAME_CHARS 56

typedef struct
{
  MmDeck *deck;
  char *path;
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

  if (mm_export_deck (export->deck, export->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmDialog) dialog = data;
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (export->path);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    mm_dialog_say (dialog, _ ("Exported as “%s”."), name);
  else
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (dialog, _ ("The deck could not be exported. %s"), error->message);
}

static void
chosen_cb (gpointer dialog, const char *const *paths)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, exported_cb, g_object_ref (dialog));
  Export *export = g_new (Export, 1);

  *export = (Export){ g_object_steal_data (dialog, KEY), g_strdup (paths[0]) };
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_thread);
}

void
mm_export_flow_start (MmDialog *dialog, MmDeck *deck)
{
  const char *title = mm_deck_get_title (deck);
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARS));
  g_autofree char *name =
      g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '-'), "." MM_DECK_EXTENSION, NULL);

  g_object_set_data_full (G_OBJECT (dialog), KEY, mm_deck_ref (deck),
                          (GDestroyNotify) mm_deck_unref);
  mm_choose_files (GTK_WIDGET (dialog), MM_CHOOSE_EXPORT, name, chosen_cb);
}
