/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* The decks that a player can choose, as a GListModel of MmDeckItem: the built-in ones, then those
 * in its folder by title. It also knows the bin. Nothing is read until it is asked for, and opening
 * one deck reads no other. MmDeckEdit and MmDeckImport change and add decks.
 *
 * "prepared": a job has read a deck, so it is worth asking for one again.
 * "made" (const char *id): there is a new deck, which can be played.
 * "writing" (MmJob *, const char *title, const char *failed): as for mm_library_write(). */
#define MM_TYPE_LIBRARY (mm_library_get_type ())
G_DECLARE_FINAL_TYPE (MmLibrary, mm_library, MM, LIBRARY, GObject)

/* The name of its folder, among the game's stored files. */
#define MM_LIBRARY_FOLDER "decks"

MmLibrary *mm_library_new (const char *folder);
const char *mm_library_get_folder (MmLibrary *self);

/* Opens the deck with this id, and no other. Fails unless it can be played. */
MmDeck *mm_library_open (MmLibrary *self, const char *id, GError **error);

/* The same, whether or not it can be played. */
MmDeck *mm_library_read (MmLibrary *self, const char *id, GError **error);

/* Whether those would be quick. If not, a job reads the deck. The last few decks are kept, so an
 * opened deck must not be changed. */
gboolean mm_library_prepare (MmLibrary *self, const char *id);

/* Opens the deck that a person means by NAME: an id or a title, in any letter case. */
MmDeck *mm_library_find (MmLibrary *self, const char *name, GError **error);

/* NULL while a job reads them. */
const MmDeckFacts *mm_library_find_facts (MmLibrary *self, MmDeckItem *item);

/* The items on one shelf. Those in the bin have the latest first. */
GListModel *mm_library_get_shelf (MmLibrary *self, MmShelf shelf);

/* The first item on SHELF with this id, or NULL. */
MmDeckItem *mm_library_lookup (MmLibrary *self, MmShelf shelf, const char *id);

/* The deck that NAME is the title of, or NULL. */
MmDeckItem *mm_library_lookup_title (MmLibrary *self, const char *name);

/* Brings the lists up to date with the disk, and with the edits under way. */
void mm_library_refresh (MmLibrary *self);

/* WANTED if it is an id that no deck has, and else a new one. Ids are safe as names of folders. */
char *mm_library_make_id (MmLibrary *self, const char *wanted);
gboolean mm_library_is_own_id (const char *id);

/* TITLE, with a number after it if a deck other than ID has that title. */
char *mm_library_make_title (MmLibrary *self, const char *title, const char *id);

/* Whether ITEM has TITLE, perhaps with such a number. */
gboolean mm_library_title_matches (MmDeckItem *item, const char *title);

/* Moves a deck to the bin. */
gboolean mm_library_delete (MmLibrary *self, const char *id, GError **error);

/* Brings a deck back from the bin, by a job. ID is set to its id, which is new if its own is in
 * use. */
MmJob *mm_library_restore (MmLibrary *self, MmDeckItem *binned, char **id);

/* Removes what has had its time in the bin by NOW. */
MmJob *mm_library_tidy (MmLibrary *self, gint64 now);

/* For MmDeckEdit and MmDeckImport. */

/* Has JOB shown under TITLE, and waited for before the game quits. If it fails, the player is told
 * FAILED and the cause. Each may be NULL, for a job that is not shown or not told of. The caller
 * has connected to JOB already, so that it can start the next before the game quits. */
void mm_library_write (MmLibrary *self, MmJob *job, const char *title, const char *failed);

/* DECK stands in for the stored one, until the edit ends. STORED says that they are then the same.
 */
void mm_library_set_edited (MmLibrary *self, MmDeck *deck);
void mm_library_end_edit (MmLibrary *self, const char *id, gboolean stored);

void mm_library_tell_made (MmLibrary *self, const char *id);

G_END_DECLS
