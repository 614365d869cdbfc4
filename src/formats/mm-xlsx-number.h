/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Excel stores a date, a time or a percentage as a plain number, and only its format tells. */
typedef enum
{
  MM_NUMBER_PLAIN = 0,
  MM_NUMBER_DATE = 1 << 0,
  MM_NUMBER_TIME = 1 << 1,
  MM_NUMBER_PERCENT = 1 << 2,
  MM_NUMBER_FRACTION = 1 << 3,
} MmNumberKind;

/* CODE is the format's own, such as "dd.mm.yyyy", or NULL for one that is built in. */
MmNumberKind mm_xlsx_number_get_kind (guint id, const char *code);

/* STORED as text. Some workbooks count their days FROM_1904. */
char *mm_xlsx_number_print (const char *stored, MmNumberKind kind, gboolean from_1904);

G_END_DECLS
