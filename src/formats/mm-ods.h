/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

#define MM_ODS_CONTENT "content.xml"

/* Adds a table to BOOK for each sheet of an OpenDocument spreadsheet. Cells read as they show. */
gboolean mm_ods_read (const char *path, MmReadHidden hidden, GPtrArray *book, GError **error);

G_END_DECLS
