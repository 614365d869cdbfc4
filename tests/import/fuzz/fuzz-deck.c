/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include "formats/mm-deck-file.h"

static void
check_survives_saving (const MmDeck *deck)
{
  g_autoptr (GBytes) saved = mm_deck_file_print (deck);
  g_autoptr (MmDeck) again = mm_deck_file_parse (saved, "", "", NULL);

  g_assert_nonnull (again);
  g_assert_cmpuint (mm_deck_get_n_pairs (again), ==, mm_deck_get_n_pairs (deck));
  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (deck); i++)
    g_assert_true (mm_side_equal (mm_deck_get_side (again, i / 2, i % 2),
                                  mm_deck_get_side (deck, i / 2, i % 2)));
}

/* Takes an exported deck, or its deck.json alone, where no checksum turns mutations away. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = NULL;

  if (fuzz_archive (bytes))
    return 0;

  deck = mm_deck_file_parse (bytes, "", "", &error);
  fuzz_check (deck, error);
  if (deck != NULL)
    check_survives_saving (deck);

  return 0;
}
