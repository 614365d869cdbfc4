/* SPDX-License-Identifier: MIT */

#include "decks/mm-library.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "decks/mm-builtin-decks.h"

GPtrArray *
mm_library_list (void)
{
  GPtrArray *decks = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_deck_unref);

  for (guint i = 0; mm_builtin_decks_get_id (i) != NULL; i++)
    g_ptr_array_add (decks, mm_builtin_decks_open (mm_builtin_decks_get_id (i)));

  return decks;
}

MmDeck *
mm_library_open (const char *id, GError **error)
{
  MmDeck *deck = mm_builtin_decks_open (id);

  if (deck == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("There is no deck “%s”."), id);

  return deck;
}

MmDeck *
mm_library_find (const char *name, GError **error)
{
  g_autofree char *id = g_ascii_strdown (name, -1);

  return mm_library_open (id, error);
}
