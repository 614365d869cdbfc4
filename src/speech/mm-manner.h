/* SPDX-License-Identifier: MIT */

#pragma once

#include "speech/mm-verdict.h"

G_BEGIN_DECLS

/* How a player wants to be spoken to. */
typedef struct
{
  gboolean brief;
  gboolean switches; /* they scan */
  MmFigures figures;
  GVariant *keys; /* the ones that they have changed; see mm-keys.h */
} MmManner;

G_END_DECLS
