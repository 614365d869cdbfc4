/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Excel stores a price, a date or a fraction as a plain number, and shows it through a format's
 * CODE, as in mm-format-code.h. Separators are those of the player's locale, as in a spreadsheet.
 */

/* What a cell shows of a finite NUMBER. EXACT is cleared if the code asks for more than can be
 * shown here. Some workbooks count their days FROM_1904. */
char *mm_number_format_print (const char *code, double number, gboolean from_1904, gboolean *exact);

/* The same for a cell that holds TEXT. NULL if the code leaves text as it is. */
char *mm_number_format_print_text (const char *code, const char *text);

G_END_DECLS
