/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-flow.h"

#include <glib/gi18n.h>

#include "ui/decks/mm-report.h"
#include "ui/import/mm-import-dialog.h"
#include "ui/import/mm-import-preview.h"
#include "ui/import/mm-sheet-dialog.h"

/* Counted. Whichever dialog or thread the import is with holds a reference. */
typedef struct
{
  MmDialog *owner;
  MmImportedFunc imported;
  GCancellable *cancellable;
  MmImportDialog *progress;

  /* A step has these to itself while it runs. */
  MmMedia *media;
  MmImport *import;
  GStrv paths; /* NULL for pasted text */
  guint columns;
  guint rows;
  MmDeck *deck;
  GError *error;
} Flow;

static void run (Flow *flow, GTaskThreadFunc step);

static void
flow_clear (gpointer data)
{
  Flow *flow = data;

  g_clear_pointer (&flow->deck, mm_deck_unref);
  g_clear_error (&flow->error);
  g_strfreev (flow->paths);
  mm_import_free (flow->import);
  mm_media_unref (flow->media);
  g_object_unref (flow->cancellable);
  g_object_unref (flow->owner);
}

static void
flow_unref (gpointer flow)
{
  g_rc_box_release_full (flow, flow_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Flow, flow_unref)

static Flow *
flow_new (MmDialog *owner, const char *const *paths, MmImportedFunc imported)
{
  Flow *flow = g_rc_box_new0 (Flow);

  flow->owner = g_object_ref (owner);
  flow->imported = imported;
  flow->cancellable = g_cancellable_new ();
  flow->media = mm_media_new ();
  flow->import = mm_import_new (flow->media, flow->cancellable);
  flow->paths = g_strdupv ((GStrv) paths);
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (g_cancellable_cancel), flow->cancellable,
                           G_CONNECT_SWAPPED);

  return flow;
}

static void
release_cb (Flow *flow, GtkWidget *dialog)
{
  g_signal_handlers_disconnect_by_data (dialog, flow);
  flow_unref (flow);
}

/* The flow holds its owner, whose end takes the dialog off the screen but does not free it. */
static void
wait_for (Flow *flow, gpointer dialog, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (dialog, signal, callback, flow);
  g_signal_connect_swapped (dialog, "unrealize", G_CALLBACK (release_cb), g_rc_box_acquire (flow));
}

static void
finish_step (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Flow *flow = data;

  flow->deck = flow->paths != NULL && flow->columns > 0
                   ? mm_import_read_sheet (flow->import, flow->paths[0], flow->columns, flow->rows,
                                           &flow->error)
                   : mm_import_finish (flow->import, &flow->error);
  g_task_return_boolean (task, TRUE);
}

static void
open_step (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Flow *flow = data;

  if ((flow->paths == NULL ||
       mm_import_open (flow->import, (const char *const *) flow->paths, &flow->error)) &&
      !mm_plan_has_questions (mm_import_get_plan (flow->import)))
    finish_step (task, source, data, cancellable);
  else
    g_task_return_boolean (task, TRUE);
}

static void
accepted_cb (Flow *flow)
{
  run (flow, finish_step);
}

static void
report_failure (Flow *flow)
{
  GPtrArray *notes = mm_import_get_notes (flow->import);
  g_autofree char *name = flow->paths != NULL && flow->paths[1] == NULL
                              ? g_filename_display_basename (flow->paths[0])
                              : NULL;

  /* Translators: the name of a file or folder, then a sentence that says why. */
  g_ptr_array_insert (notes, 0,
                      name != NULL ? g_strdup_printf (_ ("“%s” cannot be made into a deck. %s"),
                                                      name, flow->error->message)
                                   : g_strdup (flow->error->message));
  mm_report_present (GTK_WINDOW (flow->owner), _ ("Nothing Was Imported"), notes);
}

static void
step_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Flow) flow = data;

  mm_import_dialog_end (g_steal_pointer (&flow->progress));
  if (g_cancellable_is_cancelled (flow->cancellable))
    return;

  if (flow->error != NULL)
    report_failure (flow);
  else if (flow->deck != NULL)
    flow->imported (flow->owner, flow->deck, flow->media, mm_import_get_notes (flow->import));
  else
    wait_for (flow, mm_import_preview_present (GTK_WINDOW (flow->owner), flow->import), "accepted",
              G_CALLBACK (accepted_cb));
}

static void
run (Flow *flow, GTaskThreadFunc step)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, step_done_cb, g_rc_box_acquire (flow));

  flow->progress =
      mm_import_dialog_begin (GTK_WINDOW (flow->owner), flow->import, flow->cancellable);
  g_task_set_task_data (task, flow, NULL);
  g_task_run_in_thread (task, step);
}

static void
cut_cb (Flow *flow, const char *path, guint columns, guint rows)
{
  flow->columns = columns;
  flow->rows = rows;
  run (flow, finish_step);
}

void
mm_import_flow_start_sheet (MmDialog *owner, const char *path, MmImportedFunc imported)
{
  g_autoptr (Flow) flow = flow_new (owner, (const char *const[]){ path, NULL }, imported);

  wait_for (flow, mm_sheet_dialog_present (GTK_WINDOW (owner), path), "cut", G_CALLBACK (cut_cb));
}

void
mm_import_flow_start_files (MmDialog *owner, const char *const *paths, MmImportedFunc imported)
{
  g_autoptr (Flow) flow = NULL;

  /* One picture alone makes a deck only as a sheet. */
  if (paths[1] == NULL && mm_media_guess_kind (paths[0]) == MM_MEDIA_PICTURE &&
      !g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    {
      mm_import_flow_start_sheet (owner, paths[0], imported);
      return;
    }

  flow = flow_new (owner, paths, imported);
  run (flow, open_step);
}

void
mm_import_flow_start_text (MmDialog *owner, const char *text, MmImportedFunc imported)
{
  g_autoptr (Flow) flow = flow_new (owner, NULL, imported);

  mm_import_paste (flow->import, text);
  run (flow, open_step);
}
