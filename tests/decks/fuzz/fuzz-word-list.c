/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include "formats/mm-word-list.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_word_list_parse (bytes, "Words", notes, &error);

  fuzz_check (deck, error);

  return 0;
}
