/* SPDX-License-Identifier: MIT */

#include "shelf.h"

MmLibrary *
open_library (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), MM_LIBRARY_FOLDER, NULL);

  return mm_library_new (folder);
}

MmDeckItem *
keep_file (MmLibrary *library, const char *path)
{
  g_auto (Outcome) outcome = import_path (path);
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_new_draft (library, outcome.deck, outcome.media);

  g_assert_true (mm_deck_edit_keep (edit));

  return g_object_ref (mm_library_lookup (library, MM_SHELF_OWN, mm_deck_get_id (outcome.deck)));
}

const char *
get_stored_sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "samples", name, NULL);
}

MmDeckItem *
keep_farm (MmLibrary *library)
{
  return keep_file (library, get_stored_sample ("deck-1.mmdeck"));
}

void
assert_shelf (MmLibrary *library, MmShelf shelf, const char *titles)
{
  GListModel *items = mm_library_get_shelf (library, shelf);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (items, i);

      g_string_append_printf (found, "%s%s", i > 0 ? "|" : "", mm_deck_item_get_title (item));
    }

  g_assert_cmpstr (found->str, ==, titles);
}

void
assert_stored (MmShelf shelf, const char *id, const char *pairs)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeck) deck = mm_deck_item_read (mm_library_lookup (library, shelf, id), NULL);
  g_autofree char *found = describe (deck);

  g_assert_cmpstr (found, ==, pairs);
}
