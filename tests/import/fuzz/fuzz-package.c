/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

/* Workbooks and Anki packages. The seeds decide which reader is reached. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  if (!fuzz_archive (bytes))
    fuzz_parts (data, size);

  return 0;
}
