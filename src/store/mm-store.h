/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* The history and the saved game in one folder. They are written in the background, and what
 * goes wrong comes back as the "failed" signal, with a message. */
#define MM_TYPE_STORE (mm_store_get_type ())
G_DECLARE_FINAL_TYPE (MmStore, mm_store, MM, STORE, GObject)

MmStore *mm_store_new (const char *folder);

/* From now on, saves ROUND at every change, and records it when it is won. It does so after
 * the round's other listeners, which therefore still see the bests from before the win. */
void mm_store_follow (MmStore *self, MmRound *round);
void mm_store_save (MmStore *self, MmRound *round);

/* NULL with no error if there is none. One that cannot be used is set aside. */
MmRound *mm_store_load_game (MmStore *self, GError **error);

/* As MmRecord, oldest first. Read at the first call. */
const GArray *mm_store_get_history (MmStore *self);
/* A message about the lines that were passed over, or NULL. */
char *mm_store_describe_unread (MmStore *self);
MmBest mm_store_get_best (MmStore *self, const MmDeck *deck, guint n_pairs, MmRules rules);

/* Emits "cleared". */
void mm_store_clear_history (MmStore *self);

/* Waits for what is still to be written. */
void mm_store_flush (MmStore *self);

G_END_DECLS
