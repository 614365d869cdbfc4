/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* A dialog of one sentence and a few buttons. Orca cuts a message dialog's text off. */

typedef struct
{
  const char *label; /* with a mnemonic; NULL ends the answers */
  GCallback chosen;  /* called with the owner, once the dialog has closed */
  gboolean destructive;
} MmAnswer;

/* OWNER is a widget of the window to stand over. The first answer is the suggested one. ART stands
 * above the text, and may be NULL. */
GtkWindow *mm_question_present (gpointer owner,
                                const char *title,
                                GtkWidget *art,
                                const char *text,
                                const MmAnswer *answers);

G_END_DECLS
