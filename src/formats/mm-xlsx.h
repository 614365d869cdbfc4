/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

#define MM_XLSX_WORKBOOK "xl/workbook.xml"

/* Adds a table to BOOK for each worksheet of an Excel workbook. Cells read as they show, and a
 * formula gives its stored result. */
gboolean mm_xlsx_read (const char *path, MmReadHidden hidden, GPtrArray *book, GError **error);

G_END_DECLS
