/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-format-code.h"

G_BEGIN_DECLS

/* Adds a date or a time to TEXT as SECTION shows it. Excel stores both as a number of DAYS, from
 * 1900 or FROM_1904. FALSE if the result is not what the author saw; TEXT is then the nearest to
 * it, or as it was if DAYS is no date. */
gboolean mm_date_format_print (GString *text,
                               const MmFormatSection *section,
                               double days,
                               gboolean from_1904);

G_END_DECLS
