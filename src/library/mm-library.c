/* SPDX-License-Identifier: MIT */

#include "library/mm-library.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "deck/mm-builtin-decks.h"
#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"
#include "library/mm-own-decks.h"

gboolean
mm_library_check (const MmDeck *deck, GError **error)
{
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);

  for (guint i = 0; i < media->len; i++)
    if (!g_file_test (media->pdata[i], G_FILE_TEST_IS_REGULAR))
      return mm_refuse (error, _ ("Some pictures or sounds of the deck “%s” have gone."),
                        mm_deck_get_title (deck));

  if (!mm_deck_is_playable (deck))
    return mm_refuse (error, _ ("The deck “%s” needs at least two different pairs."),
                      mm_deck_get_title (deck));

  return TRUE;
}

MmDeck *
mm_library_open (const char *id, GError **error)
{
  g_autoptr (MmDeck) deck = NULL;

  if (mm_builtin_decks_contain (id))
    return mm_builtin_decks_open (id);

  deck = mm_own_decks_load (id, error);

  return deck != NULL && mm_library_check (deck, error) ? g_steal_pointer (&deck) : NULL;
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = g_utf8_casefold (mm_deck_get_title (*(MmDeck *const *) a), -1);
  g_autofree char *other = g_utf8_casefold (mm_deck_get_title (*(MmDeck *const *) b), -1);

  return g_utf8_collate (one, other);
}

void
mm_library_sort (GPtrArray *decks)
{
  g_ptr_array_sort (decks, compare_titles);
}

/* Also those that cannot be played as they are. */
static GPtrArray *
list_readable (void)
{
  GPtrArray *decks = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_deck_unref);
  g_auto (GStrv) ids = mm_own_decks_list ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MmDeck *deck = mm_own_decks_load (ids[i], NULL);

      if (deck != NULL)
        g_ptr_array_add (decks, deck);
    }
  mm_library_sort (decks);

  for (guint i = 0; mm_builtin_decks_get_id (i) != NULL; i++)
    g_ptr_array_insert (decks, (int) i, mm_builtin_decks_open (mm_builtin_decks_get_id (i)));

  return decks;
}

GPtrArray *
mm_library_list (void)
{
  GPtrArray *decks = list_readable ();

  for (guint i = decks->len; i > 0; i--)
    if (!mm_library_check (decks->pdata[i - 1], NULL))
      g_ptr_array_remove_index (decks, i - 1);

  return decks;
}

static char *
fold (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

MmDeck *
mm_library_find (const char *name, GError **error)
{
  g_autofree char *wanted = fold (name);
  g_autoptr (GString) choices = g_string_new (NULL);
  g_autoptr (GPtrArray) decks = NULL;

  if (mm_builtin_decks_contain (wanted) || mm_own_decks_contain (wanted))
    return mm_library_open (wanted, error);

  decks = list_readable ();
  for (guint i = 0; i < decks->len; i++)
    {
      const char *id = mm_deck_get_id (decks->pdata[i]);
      const char *title = mm_deck_get_title (decks->pdata[i]);
      g_autofree char *folded = fold (title);

      if (g_str_equal (folded, wanted))
        return mm_library_open (id, error);

      g_string_append (choices, i > 0 ? ", " : "");
      g_string_append (choices, mm_builtin_decks_contain (id) ? id : title);
    }

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no deck “%s”. The choices are: %s."), name, choices->str);

  return NULL;
}
