/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* What a dialog does with each kind of thing on the clipboard. LIST may be NULL. */
typedef struct
{
  void (*files) (gpointer dialog, const char *const *paths);
  void (*picture) (gpointer dialog, GBytes *png);
  void (*list) (gpointer dialog, const char *text);
} MmPasteFuncs;

/* Gives DIALOG Ctrl+V, and the dropping of files. An entry still takes a single line itself. FUNCS
 * must be static. */
void mm_paste_install (MmDialog *dialog, const MmPasteFuncs *funcs);

G_END_DECLS
