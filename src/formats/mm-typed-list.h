/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* Takes out of a table what a person typed only to lay the list out. */

/* Bullets, emphasis, and labels such as "Q" and "A". */
void mm_typed_list_tidy (MmTable *table);

/* Tabs that only line up the second side, so that some rows have more of them than others. */
void mm_typed_list_close_gaps (MmTable *table);

G_END_DECLS
