/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows one message at a time under its content, until it is dismissed, and speaks it. AdwToast
 * would cover the focus, cut a long message short, and be spoken in only some versions.
 * Its "dismissed" signal says that the player has closed it. */
#define MM_TYPE_MESSAGE_BAR (mm_message_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmMessageBar, mm_message_bar, MM, MESSAGE_BAR, AdwBin)

void mm_message_bar_set_content (MmMessageBar *self, GtkWidget *content);

/* BUTTON and ACTION may be NULL. SPOKEN, if not NULL, is said in place of TEXT: a listener
 * wants the key for the action, not the way to its button. If it is empty, nothing is said. */
void mm_message_bar_show (MmMessageBar *self,
                          const char *text,
                          const char *spoken,
                          const char *button,
                          const char *action);
void mm_message_bar_dismiss (MmMessageBar *self);
gboolean mm_message_bar_is_showing (MmMessageBar *self);

G_END_DECLS
