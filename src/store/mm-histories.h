/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "store/mm-history.h"
#include "store/mm-profile.h"

G_BEGIN_DECLS

/* The histories of some players as they were at one moment, for a job to work on. */

typedef struct
{
  MmProfileId id;
  char *name;
  char *path;       /* of a history that is still to be read, or NULL */
  GArray *records;  /* of MmRecord */
  GPtrArray *texts; /* that those point into */
  guint n_unread_lines;
  GError *error;       /* why it could not be read */
  GHashTable *by_deck; /* from a deck's interned id to a GArray of its records */
} MmHistoryCopy;

typedef struct
{
  char *decks_folder;
  GPtrArray *players; /* of MmHistoryCopy */
} MmHistories;

MmHistories *mm_histories_new (const char *decks_folder);
void mm_histories_free (MmHistories *self);

/* Adds PROFILE with an empty history, for mm_store_copy_history() to fill. */
MmHistoryCopy *mm_histories_add (MmHistories *self, const MmProfile *profile);

/* PLAYER is a position, and RECORDS are that player's games on DECK. */
typedef void (*MmPlayedFunc) (guint player,
                              const MmDeck *deck,
                              const GArray *records,
                              gpointer data);

/* Reads what is still to be read, and then each played deck that still exists, once. It tells
 * PLAYED of them, a player's latest first. For any thread; it fails only if JOB is cancelled. */
gboolean mm_histories_read (MmHistories *self,
                            MmPlayedFunc played,
                            gpointer data,
                            MmJob *job,
                            GError **error);

/* A message about the ERROR, if there is one, or else about the lines that were passed over. NULL
 * if all was read. */
char *mm_describe_unread_history (guint n_lines, const GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmHistories, mm_histories_free)

G_END_DECLS
