/* SPDX-License-Identifier: MIT */

#include "decks/mm-deck.h"

#include "decks/mm-builtin-decks.h"

struct _MmDeck
{
  char *id;
  char *title;
  MmLettering lettering;
  GArray *sides; /* MmSide, two to a pair */
};

static void
side_clear (gpointer data)
{
  MmSide *side = data;

  g_free (side->name);
  g_free (side->text);
  g_free (side->picture);
  g_free (side->sound);
  g_free (side->notes);
  g_free (side->credit);
}

static void
deck_clear (gpointer data)
{
  MmDeck *self = data;

  g_free (self->id);
  g_free (self->title);
  g_array_unref (self->sides);
}

MmDeck *
mm_deck_new (const char *id, const char *title, MmLettering lettering)
{
  MmDeck *self = g_atomic_rc_box_new0 (MmDeck);

  self->id = g_strdup (id);
  self->title = g_strdup (title);
  self->lettering = lettering;
  self->sides = g_array_new (FALSE, FALSE, sizeof (MmSide));
  g_array_set_clear_func (self->sides, side_clear);

  return self;
}

MmDeck *
mm_deck_ref (MmDeck *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mm_deck_unref (MmDeck *self)
{
  g_atomic_rc_box_release_full (self, deck_clear);
}

static void
add_side (MmDeck *self, const MmSide *side)
{
  MmSide copy = {
    .name = g_strdup (side->name),
    .text = g_strdup (side->text),
    .picture = g_strdup (side->picture),
    .sound = g_strdup (side->sound),
    .notes = g_strdup (side->notes),
    .credit = g_strdup (side->credit),
  };

  g_array_append_val (self->sides, copy);
}

void
mm_deck_add_pair (MmDeck *self, const MmSide *first, const MmSide *second)
{
  add_side (self, first);
  add_side (self, second != NULL ? second : first);
}

const char *
mm_deck_get_id (const MmDeck *self)
{
  return self->id;
}

const char *
mm_deck_get_title (const MmDeck *self)
{
  return self->title;
}

MmLettering
mm_deck_get_lettering (const MmDeck *self)
{
  return self->lettering;
}

guint
mm_deck_get_n_pairs (const MmDeck *self)
{
  return self->sides->len / 2;
}

const MmSide *
mm_deck_get_side (const MmDeck *self, guint pair, guint side)
{
  g_assert (pair < mm_deck_get_n_pairs (self) && side < 2);

  return &g_array_index (self->sides, MmSide, pair * 2 + side);
}

gboolean
mm_side_is_sound (const MmSide *side)
{
  return side->text == NULL && side->picture == NULL;
}

gboolean
mm_deck_needs_hearing (const MmDeck *self)
{
  for (guint i = 0; i < self->sides->len; i++)
    if (mm_side_is_sound (&g_array_index (self->sides, MmSide, i)))
      return TRUE;

  return FALSE;
}

static gboolean
both_are (const char *a, const char *b)
{
  return a != NULL && b != NULL && g_str_equal (a, b);
}

static gboolean
sound_alike (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return g_str_equal (folded_a, folded_b);
}

gboolean
mm_deck_pairs_clash (const MmDeck *self, guint a, guint b)
{
  /* A built-in deck's names are translated, and a deal is the same in every language. */
  gboolean by_name = !mm_builtin_decks_contain (self->id);

  for (guint i = 0; i < 4; i++)
    {
      const MmSide *one = mm_deck_get_side (self, a, i / 2);
      const MmSide *other = mm_deck_get_side (self, b, i % 2);

      if (both_are (one->text, other->text) || both_are (one->picture, other->picture) ||
          both_are (one->sound, other->sound) || (by_name && sound_alike (one->name, other->name)))
        return TRUE;
    }

  return FALSE;
}

static void
add_field (GChecksum *checksum, const char *field)
{
  const char *text = field != NULL ? field : "";

  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* The folder is left out: it moves with the player's home. */
static void
add_file (GChecksum *checksum, const char *path)
{
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;

  add_field (checksum, name);
}

char *
mm_deck_compute_fingerprint (const MmDeck *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gboolean by_name = !mm_builtin_decks_contain (self->id);

  for (guint i = 0; i < self->sides->len; i++)
    {
      const MmSide *side = &g_array_index (self->sides, MmSide, i);

      add_field (checksum, by_name ? side->name : NULL);
      add_field (checksum, side->text);
      add_field (checksum, side->notes);
      add_file (checksum, side->picture);
      add_file (checksum, side->sound);
    }

  return g_strdup (g_checksum_get_string (checksum));
}
