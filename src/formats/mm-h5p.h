/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-notes.h"

G_BEGIN_DECLS

#define MM_H5P_MANIFEST "h5p.json"
#define MM_H5P_CONTENT "content/content.json"

/* Reads the two files above of an H5P Memory Game. The sides' pictures and sounds are the names of
 * entries in its archive, or paths below FOLDER if it is unpacked there. A side with no name has an
 * empty one. The deck is called TITLE if the game has none. NOTES is told of each card that is
 * passed over. CONTENT may be NULL, which is refused. */
MmDeck *mm_h5p_parse (GBytes *manifest,
                      GBytes *content,
                      const char *folder,
                      const char *title,
                      MmNotes *notes,
                      GError **error);

G_END_DECLS
