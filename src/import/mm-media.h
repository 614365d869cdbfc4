/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "import/mm-crop.h"

G_BEGIN_DECLS

typedef enum
{
  MM_MEDIA_NONE,
  MM_MEDIA_PICTURE,
  MM_MEDIA_SOUND,
} MmMediaKind;

/* What a file holds, going by its name. */
MmMediaKind mm_media_guess_kind (const char *path);

/* The extensions of the sound files that a deck takes, ending with NULL. */
const char *const *mm_media_get_sound_extensions (void);

/* Holds copies of pictures and sounds, outside the library, until their deck is kept. The copies go
 * with the last reference. Any thread may add to it. */
typedef struct _MmMedia MmMedia;

MmMedia *mm_media_new (void);

/* Checks and names everything that it is given, and writes nothing. */
MmMedia *mm_media_new_dry (void);

MmMedia *mm_media_ref (MmMedia *self);
void mm_media_unref (MmMedia *self);

/* Each returns the path of the copy, which is named after its contents. NAME is the source's. */
char *
mm_media_add (MmMedia *self, MmMediaKind kind, const char *name, GBytes *bytes, GError **error);
char *mm_media_add_part (MmMedia *self, GBytes *picture, const MmCrop *crop, GError **error);
char *mm_media_add_pixbuf (MmMedia *self, GdkPixbuf *pixbuf, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMedia, mm_media_unref)

G_END_DECLS
