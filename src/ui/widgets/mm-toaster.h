/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows one message at a time under its content, until it is dismissed, and speaks it. AdwToast
 * would cover the focus, cut a long message short, and be spoken in only some versions. */
#define MM_TYPE_TOASTER (mm_toaster_get_type ())
G_DECLARE_FINAL_TYPE (MmToaster, mm_toaster, MM, TOASTER, AdwBin)

void mm_toaster_set_content (MmToaster *self, GtkWidget *content);

/* BUTTON and ACTION may be NULL. SPOKEN, if not NULL, is said in place of TEXT: a listener
 * wants the key for the action, not the way to its button. */
void mm_toaster_show (MmToaster *self,
                      const char *text,
                      const char *spoken,
                      const char *button,
                      const char *action);
void mm_toaster_dismiss (MmToaster *self);
gboolean mm_toaster_is_showing (MmToaster *self);

G_END_DECLS
