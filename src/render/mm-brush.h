/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-palette.h"
#include "render/mm-picture-cache.h"

G_BEGIN_DECLS

/* What one drawing is made with. */
typedef struct
{
  MmColors colors;
  MmPictureCache *pictures; /* NULL on paper, which waits for its pictures */
  gboolean unfinished;      /* set by a drawing that is worth making again when a picture arrives */
  GHashTable *loaded; /* on paper, a sheet's pictures by path, so that each is read once; or NULL */
} MmBrush;

G_END_DECLS
