/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

/* Front matter makes a pasted text Markdown. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) text = g_string_new ("---\ntitle: Fuzz\n---\n");

  fuzz_import (NULL,
               size > 0 ? g_string_append_len (text, (const char *) data, (gssize) size)->str : "");

  return 0;
}
