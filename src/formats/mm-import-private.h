/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-import.h"

G_BEGIN_DECLS

/* A source is read in two steps. First comes a plan: a deck whose pictures and sounds are where the
 * source has them. Then those are copied, and the pairs whose copies succeeded make the deck. */

struct _MmImport
{
  MmMedia *media;
  GCancellable *cancellable;
  GPtrArray *notes;
  int n_done;  /* atomic */
  int n_steps; /* atomic */
};

/* Copies the plan's media from ARCHIVE, or from the file system if that is NULL. */
MmDeck *
mm_import_carry_out (MmImport *self, const MmDeck *plan, const char *archive, GError **error);

MmDeck *
mm_import_cut_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error);

G_END_DECLS
