/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Puts Cancel in the header bar, in place of the close button. */
void mm_dialog_add_cancel (MmDialog *dialog);

/* Adds the dialog's main button, which Enter in an entry presses too. */
void mm_dialog_add_action (MmDialog *dialog, const char *label, const char *action);

/* Shows and speaks a message that has no button. */
void mm_dialog_say (MmDialog *dialog, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, as the handler of a signal that has a sentence. */
void mm_dialog_tell (MmDialog *dialog, const char *text);

/* Shows and speaks TEXT, with a way to ACTION, which the dialog also binds to Ctrl+Z. */
void mm_dialog_offer_undo (MmDialog *dialog, const char *text, const char *action);

G_END_DECLS
