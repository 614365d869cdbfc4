/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "import/mm-media.h"
#include "import/mm-source.h"

G_BEGIN_DECLS

/* Copies the pictures and sounds of PLANNED from SOURCE to MEDIA. Returns the deck of those pairs
 * whose copies succeeded, and tells NOTES of the rest. */
MmDeck *mm_copy_media (const MmSource *source,
                       MmDeck *planned,
                       MmMedia *media,
                       MmNotes *notes,
                       MmJob *job,
                       GError **error);

G_END_DECLS
