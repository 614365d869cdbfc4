/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include <math.h>

#include "formats/mm-number-format.h"

/* Takes the bytes of a number, and then the code of its format. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *code = NULL;
  g_autofree char *shown = NULL;
  gboolean exact = TRUE;
  double number;

  if (size < sizeof number)
    return 0;

  memcpy (&number, data, sizeof number);
  code = g_utf8_make_valid ((const char *) data + sizeof number,
                            (gssize) MIN (size - sizeof number, 1024));
  shown = mm_number_format_print (code, isfinite (number) ? number : 0, size % 2 == 0, &exact);
  g_assert_true (g_utf8_validate (shown, -1, NULL));
  g_free (mm_number_format_print_text (code, "text"));

  return 0;
}
