/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/mm-option.h"

G_BEGIN_DECLS

/* A button that opens a menu of values for a stateful action, and says its title and its
 * value. Its "summary" is that of the value. */
#define MM_TYPE_PICKER (mm_picker_get_type ())
G_DECLARE_FINAL_TYPE (MmPicker, mm_picker, MM, PICKER, GtkWidget)

void mm_picker_set_title (MmPicker *self, const char *title);

/* SUMMARY may be NULL. */
void mm_picker_add (MmPicker *self, GVariant *value, const char *label, const char *summary);
void mm_picker_add_table (MmPicker *self, const MmOption *table);
void mm_picker_clear (MmPicker *self);
void mm_picker_set_action (MmPicker *self, GAction *action);
void mm_picker_bind (MmPicker *self, GSettings *settings, const char *key);

G_END_DECLS
