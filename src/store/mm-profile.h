/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "round/mm-setup.h"

G_BEGIN_DECLS

/* The one whose files lie where those of a lone player do. It cannot be deleted. The id of any
 * other is the time when it was made. */
#define MM_FIRST_PROFILE 1

/* One of the people who share a computer. */
typedef struct
{
  MmProfileId id;
  char *name;
  char *face;           /* an emoji, a symbol or a letter */
  gboolean has_initial; /* for a face, which then follows the name */
} MmProfile;

/* ROOT is the folder of all that the game stores. */
char *mm_profile_get_folder (const char *root, MmProfileId id);

/* Never fails: a profile whose file is missing or cannot be used gets a default name and face. */
MmProfile *mm_profile_read (const char *folder, MmProfileId id, guint position);
gboolean mm_profile_write (const MmProfile *self, const char *root, GError **error);
void mm_profile_free (MmProfile *self);

/* An array of MmProfile, the oldest first. No history is read. */
GPtrArray *mm_profile_list (const char *root);

/* The one in PROFILES that a person means by NAME, in any letter case, or NULL. */
MmProfile *mm_profile_find (const GPtrArray *profiles, const char *name);

/* The id that a profile's folder is named after, or 0. */
MmProfileId mm_profile_parse_id (const char *name);

/* The first letter of NAME as a capital, or a question mark. */
char *mm_profile_make_initial (const char *name);

/* The faces to choose from, as the first sides of a deck: a smile, then those of the built-in
 * decks, each once. */
MmDeck *mm_profile_open_faces (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmProfile, mm_profile_free)

G_END_DECLS
