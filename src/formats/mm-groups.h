/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-plan.h"
#include "formats/mm-table.h"

G_BEGIN_DECLS

/* A column may sort the rows into groups: lessons, tags or decks. A row can have several tags. */

/* Fills GROUPS with an MmGroup for each, from row START on. Leaves it empty if there are too few or
 * too many to choose from. */
void mm_groups_list (const MmTable *table, guint start, guint column, GArray *groups);

/* Whether ROW is in a group that is not in LEFT_OUT. */
gboolean
mm_groups_take (const MmTable *table, const MmTableRow *row, guint column, GHashTable *left_out);

G_END_DECLS
