/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The rows of one dialog that change keys: each has a button, which asks for the new key. */
#define MM_TYPE_KEY_ROWS (mm_key_rows_get_type ())
G_DECLARE_FINAL_TYPE (MmKeyRows, mm_key_rows, MM, KEY_ROWS, GObject)

/* It changes the "keys" of SETTINGS, and must not outlive DIALOG. */
MmKeyRows *mm_key_rows_new (MmDialog *dialog, GSettings *settings);

void mm_key_rows_add_switches (MmKeyRows *self, GtkBox *rows);

/* Shows all of them on another page of the dialog. */
void mm_key_rows_push_page (MmKeyRows *self);

G_END_DECLS
