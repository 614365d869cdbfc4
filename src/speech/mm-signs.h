/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SHOWN as it goes to a screen reader or a synthesiser: without isolates, and with the signs that
 * carry meaning as words. "8 ÷ 4" gives "8 divided by 4".
 *
 * Orca 43 to 48 send a message with no punctuation, and Speech Dispatcher then drops the signs. */
char *mm_spell_signs (const char *shown);

G_END_DECLS
