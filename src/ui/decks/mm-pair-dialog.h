/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-edit.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

typedef enum
{
  MM_PAIR_TASK_EDIT, /* one pair */
  MM_PAIR_TASK_ADD,  /* one new pair after another */
  MM_PAIR_TASK_NAME, /* each pair that lacks a name, in turn */
} MmPairTask;

/* The window of an MmPairForm. It emits "saved" with the id of each pair that it saves. */
#define MM_TYPE_PAIR_DIALOG (mm_pair_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmPairDialog, mm_pair_dialog, MM, PAIR_DIALOG, MmDialog)

/* ID is the pair to begin with, or 0 for a new one. */
MmPairDialog *mm_pair_dialog_present (GtkWindow *parent,
                                      GSettings *settings,
                                      MmDeckEdit *edit,
                                      MmPairTask task,
                                      MmPairId id);

/* For the side that has the focus. */
void mm_pair_dialog_add_picture (MmPairDialog *self, GBytes *png);
void mm_pair_dialog_add_file (MmPairDialog *self, const char *path);

G_END_DECLS
