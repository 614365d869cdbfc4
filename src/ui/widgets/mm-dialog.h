/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-message-bar.h"

G_BEGIN_DECLS

/* A modal window with a header bar, a "body" and a message bar. Escape closes it. */
#define MM_TYPE_DIALOG (mm_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmDialog, mm_dialog, MM, DIALOG, AdwWindow)

struct _MmDialogClass
{
  AdwWindowClass parent_class;
};

MmDialog *mm_dialog_new (const char *title, GtkWidget *body);

AdwHeaderBar *mm_dialog_get_header (MmDialog *self);
MmMessageBar *mm_dialog_get_messages (MmDialog *self);

/* The focus goes late to FOCUS or, if that is NULL, to the first control of the body. */
void mm_dialog_present (MmDialog *self, GtkWindow *parent, GtkWidget *focus);

G_END_DECLS
