/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* A dialog of one sentence and a few buttons. Orca cuts a message dialog's text off. */

typedef struct
{
  const char *label; /* with a mnemonic; NULL ends the buttons */
  GCallback chosen;  /* called with the owner, once the dialog has closed; may be NULL */
  gboolean destructive;
} MmAlertButton;

/* OWNER is a widget of the window to stand over. The first button is the suggested one. */
GtkWindow *mm_alert_present (gpointer owner,
                             const char *title,
                             const char *text,
                             const MmAlertButton *buttons);

G_END_DECLS
