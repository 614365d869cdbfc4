/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-import.h"
#include "formats/mm-source.h"

G_BEGIN_DECLS

struct _MmImport
{
  MmMedia *media;
  GCancellable *cancellable;
  MmSource *source;
  MmAnswers answers;
  MmPlan *plan;   /* NULL until it is asked for */
  MmNotes *notes; /* on carrying it out */
  GPtrArray *sentences;
  int n_done;  /* atomic */
  int n_steps; /* atomic */
};

/* Copies the pictures and sounds of PLAN. The pairs whose copies succeeded make the deck. */
MmDeck *mm_import_carry_out (MmImport *self, const MmDeck *plan, GError **error);

MmDeck *
mm_import_cut_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error);

G_END_DECLS
