/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-flow.h"

#include <glib/gi18n.h>

#include "ui/import/mm-import-dialog.h"
#include "ui/import/mm-import-preview.h"
#include "ui/import/mm-sheet-dialog.h"
#include "ui/widgets/mm-report.h"

/* Counted. Whichever dialog or thread the import is with holds a reference. */
typedef struct
{
  MmDialog *owner;
  MmImportedFunc imported;
  MmImportDialog *progress;

  /* A step has these to itself while it runs. */
  MmMedia *media;
  MmImport *import;
  GStrv paths; /* NULL for pasted text */
  guint columns;
  guint rows;
  MmDeck *deck;
} Flow;

static void run (Flow *flow, MmJobFunc step);

static void
flow_clear (gpointer data)
{
  Flow *flow = data;

  g_clear_pointer (&flow->deck, mm_deck_unref);
  g_strfreev (flow->paths);
  mm_import_free (flow->import);
  mm_media_unref (flow->media);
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
  flow->media = mm_media_new ();
  flow->import = mm_import_new (flow->media);
  flow->paths = g_strdupv ((GStrv) paths);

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

static gboolean
finish_step (MmJob *job, gpointer data, GError **error)
{
  Flow *flow = data;

  flow->deck = flow->paths != NULL && flow->columns > 0
                   ? mm_import_cut_sprite_sheet (flow->import, flow->paths[0], flow->columns,
                                                 flow->rows, job, error)
                   : mm_import_finish (flow->import, job, error);
  return flow->deck != NULL;
}

static gboolean
open_step (MmJob *job, gpointer data, GError **error)
{
  Flow *flow = data;

  if (flow->paths != NULL &&
      !mm_import_open (flow->import, (const char *const *) flow->paths, error))
    return FALSE;
  return mm_plan_has_guesses (mm_import_get_plan (flow->import)) || finish_step (job, data, error);
}

static void
accepted_cb (Flow *flow)
{
  run (flow, finish_step);
}

static void
report_failure (Flow *flow, const GError *error)
{
  g_autoptr (GPtrArray) notes = mm_import_list_notes (flow->import);
  g_autofree char *name = flow->paths != NULL && flow->paths[1] == NULL
                              ? g_filename_display_basename (flow->paths[0])
                              : NULL;

  /* Translators: the name of a file or folder, then a sentence that says why. */
  g_ptr_array_insert (notes, 0,
                      name != NULL ? g_strdup_printf (_ ("“%s” cannot be made into a deck. %s"),
                                                      name, error->message)
                                   : g_strdup (error->message));
  mm_report_present (GTK_WINDOW (flow->owner), _ ("Nothing Was Imported"), notes);
}

static void
step_done_cb (MmJob *job, const GError *error, Flow *flow)
{
  g_autoptr (GPtrArray) notes = mm_import_list_notes (flow->import);

  mm_import_dialog_end (g_steal_pointer (&flow->progress));
  if (g_cancellable_is_cancelled (mm_job_get_cancellable (job)))
    return;

  if (error != NULL)
    report_failure (flow, error);
  else if (flow->deck != NULL)
    flow->imported (flow->owner, flow->deck, flow->media, notes);
  else
    wait_for (flow, mm_import_preview_present (GTK_WINDOW (flow->owner), flow->import), "accepted",
              G_CALLBACK (accepted_cb));
}

static void
run (Flow *flow, MmJobFunc step)
{
  g_autoptr (MmJob) job = mm_job_start (step, g_rc_box_acquire (flow), flow_unref);

  flow->progress = mm_import_dialog_begin (GTK_WINDOW (flow->owner), job);
  g_signal_connect (job, "done", G_CALLBACK (step_done_cb), flow);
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
