/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);

  fuzz_import (NULL, size > 0 ? text : "");

  return 0;
}
