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

/* These use the bar of the window that WIDGET is in. */
void mm_show_problem (GtkWidget *widget, const char *text);

/* The bar's Undo activates ACTION on WIDGET, which binds it to Ctrl+Z too. */
void mm_offer_undo (GtkWidget *widget, const char *text, const char *action);

/* Takes that offer back, if it is on show. */
void mm_withdraw_undo (GtkWidget *widget);

/* Takes any message away, as the player could. */
void mm_dismiss_message (GtkWidget *widget);

G_END_DECLS
