/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Changes the board's keys, which are the "keys" of SETTINGS. */
#define MM_TYPE_KEYS_DIALOG (mm_keys_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmKeysDialog, mm_keys_dialog, MM, KEYS_DIALOG, MmDialog)

MmDialog *mm_keys_dialog_new (GSettings *settings);

G_END_DECLS
