/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/mm-option.h"
#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* A button that opens a menu of values, and says its title and its value. Its "summary" is that of
 * the value. Its "picked" signal has the GVariant that the player has chosen. */
#define MM_TYPE_PICKER (mm_picker_get_type ())
G_DECLARE_FINAL_TYPE (MmPicker, mm_picker, MM, PICKER, GtkWidget)

void mm_picker_set_title (MmPicker *self, const char *title);

/* Gives each value a picture, or NULL, which stands before its label. */
typedef GtkWidget *(*MmPictureFunc) (GVariant *value, gpointer data);
void mm_picker_set_pictures (MmPicker *self, MmPictureFunc make, gpointer data);

/* SUMMARY may be NULL. */
void mm_picker_add (MmPicker *self, GVariant *value, const char *label, const char *summary);
void mm_picker_add_table (MmPicker *self, const MmOption *table);
/* Each with its face, and its id for a value. PROFILES must outlive the picker. */
void mm_picker_add_profiles (MmPicker *self, MmProfiles *profiles);
void mm_picker_clear (MmPicker *self);

void mm_picker_set_value (MmPicker *self, GVariant *value);
GVariant *mm_picker_get_value (MmPicker *self);

/* Each keeps the value and the state of an action, or a setting, the same. */
void mm_picker_set_action (MmPicker *self, GAction *action);
void mm_picker_bind (MmPicker *self, GSettings *settings, const char *key);

G_END_DECLS
