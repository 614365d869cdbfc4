/* SPDX-License-Identifier: MIT */

#include "fuzz.h"

#include "formats/mm-h5p.h"
#include "import/mm-numbered-names.h"

/* Takes a whole game, or its content.json alone, where no checksum turns mutations away. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char package[] = "{ \"mainLibrary\": \"H5P.MemoryGame\" }";
  g_autoptr (GBytes) manifest = g_bytes_new_static (package, strlen (package));
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (MmNotes) notes = mm_notes_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = NULL;

  if (fuzz_archive (bytes))
    return 0;

  deck = mm_h5p_parse (manifest, bytes, size % 2 == 0 ? "folder" : NULL, "Game", notes, &error);
  if (deck != NULL)
    deck = mm_numbered_names_give (deck, notes);
  fuzz_check (deck, error);

  return 0;
}
