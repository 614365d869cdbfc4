/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-message-bar.h"

G_BEGIN_DECLS

/* A modal window with a header bar, a "body" and a message bar. No dialog that lies over it
 * outlives it. Escape goes back. */
#define MM_TYPE_DIALOG (mm_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmDialog, mm_dialog, MM, DIALOG, AdwWindow)

struct _MmDialogClass
{
  AdwWindowClass parent_class;
};

MmDialog *mm_dialog_new (const char *title, GtkWidget *body);

/* Shows another page, with a header bar of its own, where a second dialog would otherwise open. */
void mm_dialog_push (MmDialog *self, const char *title, GtkWidget *body);

/* Goes back one page, or from the first one closes the dialog. */
void mm_dialog_go_back (MmDialog *self);

/* That of the page on show. */
AdwHeaderBar *mm_dialog_get_header (MmDialog *self);
MmMessageBar *mm_dialog_get_messages (MmDialog *self);

/* It takes the place of any other over PARENT. The focus goes late to FOCUS or, if that is
 * NULL, to the first control of the body. */
void mm_dialog_present (MmDialog *self, GtkWindow *parent, GtkWidget *focus);

/* Asks each dialog over PARENT to close, the topmost first. FALSE if one has a question instead. */
gboolean mm_dialog_close_all (GtkWindow *parent);

/* The same without asking, unless STAYS, which may be NULL, says so of the lowest. */
void mm_dialog_destroy_all (GtkWindow *parent, gboolean (*stays) (GtkWindow *dialog));

void mm_dialog_add_back (MmDialog *dialog);

/* Puts Cancel in the header bar, in place of the close button. */
void mm_dialog_add_cancel (MmDialog *dialog);

/* Adds the dialog's main button, which Enter in an entry presses too. ACTION may be NULL. */
GtkWidget *mm_dialog_add_action (MmDialog *dialog, const char *label, const char *action);

/* Shows and speaks a message that has no button. */
void mm_dialog_show_message_printf (MmDialog *dialog, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, with TEXT as it is. */
void mm_dialog_show_message (MmDialog *dialog, const char *text);

G_END_DECLS
