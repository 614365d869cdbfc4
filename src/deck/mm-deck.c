/* SPDX-License-Identifier: MIT */

#include "deck/mm-deck.h"

/* Counted and never changed, so that the copies of a deck can share it. */
typedef struct
{
  MmSide side;
  char *spoken; /* its name without what the ear cannot tell apart */
} Card;

struct _MmDeck
{
  char *id;
  char *title;
  char *languages[2];
  MmLettering lettering;
  gboolean by_name; /* whether names count in telling cards apart */
  GPtrArray *cards; /* two to a pair */
  GArray *ids;      /* MmPairId */
};

/* Random, so that two copies of a deck that are edited apart do not give out the same one. */
MmPairId
mm_pair_id_new (void)
{
  return (MmPairId) g_random_int_range (1, 1 << 20) << 32 | g_random_int ();
}

void
mm_side_init_copy (MmSide *side, const MmSide *other)
{
  side->name = g_strdup (other->name);
  side->text = g_strdup (other->text);
  side->picture = g_strdup (other->picture);
  side->sound = g_strdup (other->sound);
  side->notes = g_strdup (other->notes);
  side->credit = g_strdup (other->credit);
}

void
mm_side_clear (MmSide *side)
{
  g_free (side->name);
  g_free (side->text);
  g_free (side->picture);
  g_free (side->sound);
  g_free (side->notes);
  g_free (side->credit);
  *side = (MmSide){ 0 };
}

gboolean
mm_side_has_sound (const MmSide *side)
{
  return side != NULL && (side->sound != NULL || side->notes != NULL);
}

gboolean
mm_side_equal (const MmSide *a, const MmSide *b)
{
  return g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->text, b->text) == 0 &&
         g_strcmp0 (a->picture, b->picture) == 0 && g_strcmp0 (a->sound, b->sound) == 0 &&
         g_strcmp0 (a->notes, b->notes) == 0 && g_strcmp0 (a->credit, b->credit) == 0;
}

static void
card_clear (gpointer data)
{
  Card *card = data;

  mm_side_clear (&card->side);
  g_free (card->spoken);
}

static void
card_unref (gpointer card)
{
  g_atomic_rc_box_release_full (card, card_clear);
}

static Card *
get_card (const MmDeck *self, guint index)
{
  return self->cards->pdata[index];
}

static void
deck_clear (gpointer data)
{
  MmDeck *self = data;

  g_free (self->id);
  g_free (self->title);
  g_free (self->languages[0]);
  g_free (self->languages[1]);
  g_array_unref (self->ids);
  g_ptr_array_unref (self->cards);
}

MmDeck *
mm_deck_new (const char *id, const char *title, MmLettering lettering)
{
  MmDeck *self = g_atomic_rc_box_new0 (MmDeck);

  self->id = g_strdup (id);
  self->title = g_strdup (title);
  self->lettering = lettering;
  self->by_name = TRUE;
  self->ids = g_array_new (FALSE, FALSE, sizeof (MmPairId));
  self->cards = g_ptr_array_new_with_free_func (card_unref);

  return self;
}

MmDeck *
mm_deck_new_like (const MmDeck *other)
{
  MmDeck *self = mm_deck_new (other->id, other->title, other->lettering);

  self->by_name = other->by_name;
  mm_deck_set_language (self, 0, other->languages[0]);
  mm_deck_set_language (self, 1, other->languages[1]);
  return self;
}

MmDeck *
mm_deck_copy (const MmDeck *other)
{
  MmDeck *self = mm_deck_new_like (other);

  for (guint pair = 0; pair < other->ids->len; pair++)
    mm_deck_copy_pair (self, other, pair);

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

char *
mm_text_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

static void
insert_side (MmDeck *self, guint index, const MmSide *side)
{
  Card *card = g_atomic_rc_box_new (Card);

  mm_side_init_copy (&card->side, side);
  card->spoken = mm_text_fold (side->name);
  g_ptr_array_insert (self->cards, (int) index, card);
}

void
mm_deck_insert_pair (MmDeck *self, guint pair, const MmSide *first, const MmSide *second)
{
  MmPairId id = mm_pair_id_new ();

  g_array_insert_val (self->ids, pair, id);
  insert_side (self, pair * 2, first);
  insert_side (self, pair * 2 + 1, second != NULL ? second : first);
}

void
mm_deck_add_pair (MmDeck *self, const MmSide *first, const MmSide *second)
{
  mm_deck_insert_pair (self, mm_deck_get_n_pairs (self), first, second);
}

void
mm_deck_copy_pair (MmDeck *self, const MmDeck *other, guint pair)
{
  MmPairId id = mm_deck_get_pair_id (other, pair);

  g_array_append_val (self->ids, id);
  for (guint side = 0; side < 2; side++)
    g_ptr_array_add (self->cards, g_atomic_rc_box_acquire (get_card (other, pair * 2 + side)));
}

void
mm_deck_set_pair_id (MmDeck *self, guint pair, MmPairId id)
{
  g_assert (pair < self->ids->len && id != 0);

  g_array_index (self->ids, MmPairId, pair) = id;
}

void
mm_deck_swap_sides (MmDeck *self)
{
  char *language = self->languages[0];

  self->languages[0] = self->languages[1];
  self->languages[1] = language;
  for (guint i = 0; i < self->cards->len; i += 2)
    {
      Card *card = get_card (self, i);

      self->cards->pdata[i] = get_card (self, i + 1);
      self->cards->pdata[i + 1] = card;
    }
}

void
mm_deck_remove_pair (MmDeck *self, guint pair)
{
  g_array_remove_index (self->ids, pair);
  g_ptr_array_remove_range (self->cards, pair * 2, 2);
}

void
mm_deck_set_id (MmDeck *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->id);
  self->id = copy;
}

void
mm_deck_set_title (MmDeck *self, const char *title)
{
  char *copy = g_strdup (title);

  g_free (self->title);
  self->title = copy;
}

void
mm_deck_set_language (MmDeck *self, guint side, const char *language)
{
  char *copy = g_strdup (language);

  g_free (self->languages[side]);
  self->languages[side] = copy;
}

void
mm_deck_set_translated (MmDeck *self)
{
  self->by_name = FALSE;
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
  return self->cards->len / 2;
}

const MmSide *
mm_deck_get_side (const MmDeck *self, guint pair, guint side)
{
  g_assert (pair < mm_deck_get_n_pairs (self) && side < 2);

  return &get_card (self, pair * 2 + side)->side;
}

MmPairId
mm_deck_get_pair_id (const MmDeck *self, guint pair)
{
  g_assert (pair < self->ids->len);

  return g_array_index (self->ids, MmPairId, pair);
}

gboolean
mm_deck_find_pair (const MmDeck *self, MmPairId id, guint *pair)
{
  for (*pair = 0; *pair < self->ids->len; (*pair)++)
    if (mm_deck_get_pair_id (self, *pair) == id)
      return TRUE;

  return FALSE;
}

const char *
mm_deck_get_language (const MmDeck *self, guint side)
{
  return self->languages[side];
}

gboolean
mm_side_is_sound (const MmSide *side)
{
  return side->text == NULL && side->picture == NULL;
}

gboolean
mm_deck_needs_hearing (const MmDeck *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    if (mm_side_is_sound (&get_card (self, i)->side))
      return TRUE;

  return FALSE;
}

gboolean
mm_deck_pair_mentions (const MmDeck *self, guint pair, const char *folded)
{
  for (guint i = 0; i < 2; i++)
    {
      const MmSide *side = mm_deck_get_side (self, pair, i);
      g_autofree char *text = side->text != NULL && !g_str_equal (side->text, side->name)
                                  ? mm_text_fold (side->text)
                                  : NULL;

      if (strstr (get_card (self, pair * 2 + i)->spoken, folded) != NULL ||
          (text != NULL && strstr (text, folded) != NULL))
        return TRUE;
    }

  return FALSE;
}

static gboolean
both_are (const char *a, const char *b)
{
  return a != NULL && b != NULL && g_str_equal (a, b);
}

/* Whether the side at INDEX could be taken for a card of PAIR. */
static gboolean
side_clashes (const MmDeck *self, guint index, guint pair)
{
  const MmSide *one = mm_deck_get_side (self, index / 2, index % 2);

  for (guint i = 0; i < 2; i++)
    {
      const MmSide *other = mm_deck_get_side (self, pair, i);

      if (both_are (one->text, other->text) || both_are (one->picture, other->picture) ||
          both_are (one->sound, other->sound) ||
          (self->by_name &&
           both_are (get_card (self, index)->spoken, get_card (self, pair * 2 + i)->spoken)))
        return TRUE;
    }

  return FALSE;
}

gboolean
mm_deck_pair_is_alike (const MmDeck *self, guint pair)
{
  return mm_side_equal (mm_deck_get_side (self, pair, 0), mm_deck_get_side (self, pair, 1));
}

gboolean
mm_deck_has_unlike_sides (const MmDeck *self)
{
  for (guint pair = 0; pair < mm_deck_get_n_pairs (self); pair++)
    if (!mm_deck_pair_is_alike (self, pair))
      return TRUE;

  return FALSE;
}

gboolean
mm_deck_pairs_clash (const MmDeck *self, guint a, guint b)
{
  return side_clashes (self, a * 2, b) || side_clashes (self, a * 2 + 1, b);
}

/* FIRSTS has the first pair, from 1, that had each KEY. */
static void
note_key (GHashTable *firsts, const char *key, guint pair, guint *clashes)
{
  guint first = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (firsts, key)) : pair + 1;

  if (first == 0)
    {
      g_hash_table_insert (firsts, (gpointer) key, GUINT_TO_POINTER (pair + 1));
    }
  else if (first != pair + 1)
    {
      clashes[pair] = MIN (clashes[pair], first - 1);
      clashes[first - 1] = MIN (clashes[first - 1], pair);
    }
}

guint *
mm_deck_find_clashes (const MmDeck *self)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) files = g_hash_table_new (g_str_hash, g_str_equal);
  guint *clashes = g_new (guint, self->ids->len);

  for (guint pair = 0; pair < self->ids->len; pair++)
    {
      clashes[pair] = MM_NO_PAIR;
      for (guint side = 0; side < 2; side++)
        {
          const Card *card = get_card (self, pair * 2 + side);

          note_key (names, self->by_name ? card->spoken : NULL, pair, clashes);
          note_key (texts, card->side.text, pair, clashes);
          note_key (files, card->side.picture, pair, clashes);
          note_key (files, card->side.sound, pair, clashes);
        }
    }

  return clashes;
}

/* The same for two sides only if they clash with the same pairs. */
static char *
identify_side (const MmDeck *self, guint index)
{
  const MmSide *side = mm_deck_get_side (self, index / 2, index % 2);

  return g_strdup_printf ("%s\n%s\n%s\n%s\n", side->name, side->text != NULL ? side->text : "",
                          side->picture != NULL ? side->picture : "",
                          side->sound != NULL ? side->sound : "");
}

static gboolean
side_clashes_with_all (const MmDeck *self, guint index)
{
  for (guint pair = 0; pair < mm_deck_get_n_pairs (self); pair++)
    if (!side_clashes (self, index, pair))
      return FALSE;

  return TRUE;
}

/* Many pairs can all clash only by repeating a few sides, such as one answer to every question.
 * So the sides that clash with everything are remembered, and each pair of sides is tried once. */
gboolean
mm_deck_is_playable (const MmDeck *self)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint a = 0; a < mm_deck_get_n_pairs (self); a++)
    {
      g_autofree char *first = identify_side (self, a * 2);
      g_autofree char *second = identify_side (self, a * 2 + 1);

      if (g_hash_table_contains (tried, first) || g_hash_table_contains (tried, second) ||
          !g_hash_table_add (tried, g_strconcat (first, second, NULL)))
        continue;

      for (guint b = 0; b < mm_deck_get_n_pairs (self); b++)
        if (b != a && !mm_deck_pairs_clash (self, a, b))
          return TRUE;

      if (side_clashes_with_all (self, a * 2))
        g_hash_table_add (tried, g_steal_pointer (&first));
      if (side_clashes_with_all (self, a * 2 + 1))
        g_hash_table_add (tried, g_steal_pointer (&second));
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

  for (guint i = 0; i < self->cards->len; i++)
    {
      const MmSide *side = &get_card (self, i)->side;

      add_field (checksum, self->by_name ? side->name : NULL);
      add_field (checksum, side->text);
      add_field (checksum, side->notes);
      add_file (checksum, side->picture);
      add_file (checksum, side->sound);
    }

  return g_strdup (g_checksum_get_string (checksum));
}
