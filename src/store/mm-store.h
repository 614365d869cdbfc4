/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-histories.h"
#include "store/mm-save.h"

G_BEGIN_DECLS

/* The history and the saved game in one folder. They are written in the background.
 *
 * Signals: "failed", with a message about what could not be read; "unstored", with a message about
 * what could not be written, and with NULL once all is; and "cleared". */
#define MM_TYPE_STORE (mm_store_get_type ())
G_DECLARE_FINAL_TYPE (MmStore, mm_store, MM, STORE, GObject)

MmStore *mm_store_new (const char *folder);

/* See mm_settings_file_new(). */
GSettings *
mm_store_keep_settings (MmStore *self, GSettings *stored, const char *path, const char *group);

/* A new round that nothing in the library can change. */
MmRound *mm_store_deal (MmStore *self, const MmSetup *setup, MmDeck *deck);

/* Replaces the saved games. */
void mm_store_save (MmStore *self, const MmSave *save);

/* Reads the saved games, and clears up after the last run. A file that cannot be used is set
 * aside, with an error. Comes before any deal. */
gboolean mm_store_load (MmStore *self, MmLibrary *library, MmSave *save, GError **error);

/* Adds a won round to the history, with what each pair cost SEAT. */
void mm_store_add_result (MmStore *self, MmRound *round, guint seat);

/* As MmRecord, oldest first. Read at the first call. */
const GArray *mm_store_get_history (MmStore *self);
/* Whether there is any, without reading it. */
gboolean mm_store_has_history (MmStore *self);
/* Does not read it: if that is still to be done, COPY gets its path. */
void mm_store_copy_history (MmStore *self, MmHistoryCopy *copy);

/* Emits "cleared". */
void mm_store_clear_history (MmStore *self);

/* Waits for what is still to be written. */
void mm_store_flush (MmStore *self);

G_END_DECLS
