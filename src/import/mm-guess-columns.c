/* SPDX-License-Identifier: MIT */

#include "import/mm-guess-columns.h"

#include <glib/gi18n.h>

#include "deck/mm-deck.h"
#include "deck/mm-limits.h"
#include "import/mm-heading.h"

/* Rows are sampled evenly, so that a long list takes no longer to judge. */
#define N_SAMPLED 1000
#define N_COMPARED 50

typedef struct
{
  const MmTable *table;
  GPtrArray *rows;
} Sample;

/* Counts of cells. */
typedef struct
{
  guint n_filled;
  guint n_distinct;
  guint n_texts;
  guint n_pictures;
  guint n_numbers;
  guint n_dates_or_prices;
  guint n_ids; /* like the cell above, but for the digits */
  guint n_addresses;
  guint n_phonetic;
  guint n_grammar;
  guint n_toned; /* with the tone marks of pinyin */
  guint n_long;
  GUnicodeScript script; /* of the first text */
} Traits;

static gboolean
differ_in_digits (const char *a, const char *b)
{
  static const char digits[] = "0123456789";
  gsize prefix = strcspn (a, digits);

  if (a[prefix] == '\0' || strpbrk (b, digits) == NULL)
    return FALSE;
  if (strlen (a) >= 10 && strlen (a) == strlen (b) && strchr (a, ' ') == NULL)
    return TRUE;

  return prefix > 0 && strncmp (a, b, prefix) == 0 &&
         a[prefix + strspn (a + prefix, "0123456789.-_")] == '\0';
}

static gboolean
is_address (const char *text)
{
  static const char *const endings[] = { ".gif", ".jpeg", ".jpg", ".mp3", ".ogg",
                                         ".png", ".svg",  ".wav", ".webp" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (text, endings[i]))
      return TRUE;

  return g_str_has_prefix (text, "http://") || g_str_has_prefix (text, "https://");
}

/* An article, a gender or a part of speech, which a short list does not repeat enough to tell. */
static gboolean
is_grammar (const char *text)
{
  g_autofree char *bare =
      g_ascii_strdown (text + (*text == '('), (gssize) strcspn (text + (*text == '('), ".)"));
  g_autofree char *word = g_strconcat (" ", bare, " ", NULL);

  return strchr (bare, ' ') == NULL && strstr (" der die das le la el il de het m f n v vt vi adj "
                                               "adv prep conj pron noun verb adjective adverb ",
                                               word) != NULL;
}

static gboolean
has_tone_mark (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if ((guchar) *p >= 0x80 && g_utf8_strchr ("āēīōūǎěǐǒǔǚ", -1, g_utf8_get_char (p)) != NULL)
      return TRUE;

  return FALSE;
}

/* Such as "31 Jan 2024", "1/31/24 10:30" or "$1.50". */
static gboolean
is_date_or_price (const char *text)
{
  static GRegex *regex;

  if (strpbrk (text, "0123456789") == NULL)
    return FALSE;

  if (g_once_init_enter (&regex))
    g_once_init_leave (
        &regex, g_regex_new (
                    "^(\\pL+, )?(\\d+[-/.年] ?\\w{1,9}[-/.月] ?\\d+|\\d\\d?\\.? \\pL+ \\d{4}|\\pL+ "
                    "\\d\\d?, \\d{4})|^[-(]?(\\p{Sc} ?[\\d., ]+|[\\d., ]+\\p{Sc})\\)?$",
                    0, 0, NULL));

  return g_regex_match (regex, text, 0, NULL);
}

static Traits
measure (const Sample *sample, guint column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const char *above = NULL;
  Traits traits = { .script = G_UNICODE_SCRIPT_COMMON };

  for (guint i = 0; i < sample->rows->len; i++)
    {
      const MmCell *cell = mm_table_row_get_cell (sample->rows->pdata[i], column);
      const char *text = cell->text;
      const char *any = cell->picture != NULL ? cell->picture : text != NULL ? text : cell->sound;

      if (any == NULL)
        continue;

      traits.n_filled++;
      traits.n_pictures += cell->picture != NULL;
      traits.n_distinct += g_hash_table_add (seen, (char *) any);
      if (text == NULL)
        continue;

      if (traits.n_texts++ == 0)
        traits.script = mm_cell_get_script (text);
      traits.n_numbers += mm_cell_is_number (text);
      traits.n_dates_or_prices += is_date_or_price (text);
      traits.n_ids +=
          above == NULL ? strpbrk (text, "0123456789") != NULL : differ_in_digits (text, above);
      traits.n_addresses += is_address (text);
      traits.n_phonetic += *text == '[' || *text == '/';
      traits.n_grammar += is_grammar (text);
      traits.n_toned += has_tone_mark (text);
      traits.n_long += !mm_limits_check_text (text, NULL);
      above = text;
    }

  return traits;
}

static gboolean
is_most (guint part, const Traits *traits)
{
  return 10 * part >= 8 * traits->n_filled;
}

static gboolean
repeats (const Traits *traits)
{
  return 2 * traits->n_distinct <= traits->n_filled;
}

/* 0 for ordinary words, and less for whatever is unlikely to be a side. */
static int
rate_cells (const Traits *traits, guint n_rows)
{
  int rating = 0;

  if (10 * traits->n_filled < 6 * n_rows)
    rating -= 55;
  else if (10 * traits->n_filled < 8 * n_rows)
    rating -= 12;

  if (is_most (traits->n_addresses, traits))
    return rating - 70;
  if (repeats (traits))
    return rating - (traits->n_distinct == 1 ? 90 : 50);
  if (2 * traits->n_long > traits->n_filled)
    return rating - 45;
  if (is_most (traits->n_ids, traits) && traits->n_filled > 1)
    return rating - 35;
  if (is_most (traits->n_numbers, traits))
    return rating - 30;
  if (is_most (traits->n_dates_or_prices, traits))
    return rating - 20;
  if (traits->n_texts == 0)
    return rating - (traits->n_pictures > 0 ? 20 : 22);

  if (is_most (traits->n_grammar, traits))
    return rating - 40;

  return rating - (is_most (traits->n_phonetic, traits) ? 15 : 0);
}

static int
rate_heading (MmColumnRole role, MmHeading heading, const Traits *traits)
{
  /* A teacher may hide the meanings for a test, so a hidden column is a side where no other is. */
  if (role == MM_COLUMN_HIDDEN)
    return -200;
  if (role != MM_COLUMN_ANY)
    return role >= MM_COLUMN_DECK ? -1000 : 1000;

  switch (heading.kind)
    {
    case MM_HEADING_LANGUAGE:
    case MM_HEADING_TERM:
    case MM_HEADING_MEANING:
      return 10;
    case MM_HEADING_READING:
      return -15;
    case MM_HEADING_NUMBER:
    case MM_HEADING_GROUP:
      return heading.sure ? -25 : -10;
    case MM_HEADING_ASIDE:
      return traits->n_texts > 0 ? -25 : 0;
    default:
      return 0;
    }
}

static gboolean
is_copy (const Sample *sample, guint column, guint other)
{
  guint n_same = 0;

  for (guint i = 0; i < sample->rows->len; i++)
    {
      const char *text = mm_table_row_get_cell (sample->rows->pdata[i], column)->text;

      n_same += text != NULL &&
                g_strcmp0 (text, mm_table_row_get_cell (sample->rows->pdata[i], other)->text) == 0;
    }

  return 2 * n_same > sample->rows->len;
}

/* With no heading to say so, kana or pinyin beside Chinese characters is their reading, and more
 * Greek beside Greek is another form of the word. */
static gboolean
is_same_language (const Traits *traits, const Traits *other)
{
  if (other->script == G_UNICODE_SCRIPT_HAN && 3 * traits->n_toned > traits->n_filled)
    return TRUE;

  return traits->script == other->script && other->script != G_UNICODE_SCRIPT_LATIN &&
         other->script != G_UNICODE_SCRIPT_COMMON;
}

/* The start of the longest word in TERM, which inflected forms share too. */
static char *
find_stem (const char *term)
{
  g_autofree char *folded = mm_text_fold (term);
  g_auto (GStrv) words = g_strsplit_set (folded, " ,;/()", -1);
  const char *longest = "";
  glong length;

  for (guint i = 0; words[i] != NULL; i++)
    if (strlen (words[i]) >= strlen (longest))
      longest = words[i];
  length = g_utf8_strlen (longest, -1);

  return g_utf8_substring (longest, 0, MIN (length, MAX (length - 2, 3)));
}

/* Whether COLUMN is mostly sentences that hold the word in OTHER. */
static gboolean
is_example (const Sample *sample, guint column, guint other)
{
  guint n_rows = 0;
  guint n_examples = 0;

  for (guint i = 0; i < sample->rows->len; i += sample->rows->len / N_COMPARED + 1)
    {
      const char *text = mm_table_row_get_cell (sample->rows->pdata[i], column)->text;
      const char *term = mm_table_row_get_cell (sample->rows->pdata[i], other)->text;
      g_autofree char *sentence = text != NULL && term != NULL ? mm_text_fold (text) : NULL;
      g_autofree char *stem = sentence != NULL ? find_stem (term) : NULL;

      if (sentence == NULL)
        continue;

      n_rows++;
      /* Three words, or in a script without spaces three more characters than the term. */
      n_examples += strlen (stem) > 1 && strstr (sentence, stem) != NULL &&
                    strlen (text) > strlen (term) + 8 &&
                    (strchr (text, ' ') != strrchr (text, ' ') ||
                     mm_cell_get_script (text) == G_UNICODE_SCRIPT_HAN);
    }

  return 2 * n_examples > n_rows;
}

/* The best column to go with OTHER, and of equals the first. */
static guint
choose (const Sample *sample, const Traits *traits, const MmHeading *headings, guint other)
{
  guint best = MM_NO_COLUMN;
  int best_rating = -500;
  gboolean first = TRUE;

  for (guint column = 0; column < sample->table->n_columns; column++)
    {
      const MmHeading *heading = &headings[column];
      int rating = rate_cells (&traits[column], sample->rows->len) +
                   rate_heading (sample->table->roles[column], *heading, &traits[column]);

      if (traits[column].n_filled == 0)
        continue;

      /* The first column of words is the list's subject, even under a heading that is not known. */
      if (first && rating >= 0)
        rating = MAX (rating, 10);
      first &= rating < 0;

      if (other != MM_NO_COLUMN && is_copy (sample, column, other))
        rating -= 45;
      else if (other != MM_NO_COLUMN && heading->kind != MM_HEADING_MEANING &&
               is_example (sample, column, other))
        rating -= 14;
      if (other != MM_NO_COLUMN &&
          ((heading->language != NULL && heading->language == headings[other].language) ||
           (heading->kind > MM_HEADING_LANGUAGE && heading->kind == headings[other].kind)))
        rating -= 5;

      if (other != MM_NO_COLUMN && heading->kind == MM_HEADING_UNKNOWN &&
          is_same_language (&traits[column], &traits[other]))
        rating -= 5;

      if (column != other && rating > best_rating)
        {
          best = column;
          best_rating = rating;
        }
    }

  return best;
}

static guint
choose_group (const MmTable *table,
              const Traits *traits,
              const MmHeading *headings,
              const guint *sides)
{
  guint best = MM_NO_COLUMN;
  int best_rating = 0;

  for (guint column = 0; column < table->n_columns; column++)
    {
      MmColumnRole role = table->roles[column];
      int rating = role == MM_COLUMN_DECK                                    ? 4
                   : role == MM_COLUMN_TAGS                                  ? 3
                   : role == MM_COLUMN_OTHER || role == MM_COLUMN_HIDDEN     ? 0
                   : headings[column].kind == MM_HEADING_GROUP               ? 2
                   : headings[column].kind == MM_HEADING_ASIDE               ? 0
                   : repeats (&traits[column]) && traits[column].n_texts > 0 ? 1
                                                                             : 0;

      if (rating > best_rating && column != sides[0] && column != sides[1] &&
          traits[column].n_distinct >= 2 && traits[column].n_distinct <= MM_MAX_GROUPS)
        {
          best = column;
          best_rating = rating;
        }
    }

  return best;
}

/* What the first cell of COLUMN holds. Every row is looked at, so that a column which is seldom
 * filled can still be chosen. */
static const char *
find_example (const MmTable *table, guint start, guint least, guint column)
{
  for (guint i = start; i < table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      const MmCell *cell = mm_table_row_get_cell (row, column);

      if (row->n_filled >= least && mm_cell_is_filled (cell))
        /* Translators: what a column of a list holds. */
        return cell->text != NULL      ? cell->text
               : cell->picture != NULL ? _ ("a picture")
                                       : _ ("a sound");
    }

  return NULL;
}

MmColumns
mm_guess_columns (const MmTable *table,
                  guint start,
                  guint least,
                  const char *const *headings,
                  const guint *sides)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  Sample sample = { table, rows };
  MmColumns columns = { { sides[0], sides[1] }, .sound = MM_NO_COLUMN };
  MmHeading parsed[MM_TABLE_COLUMNS] = { 0 };
  Traits traits[MM_TABLE_COLUMNS] = { 0 };
  guint *chosen = columns.sides;

  for (guint i = start; i < table->rows->len; i += table->rows->len / N_SAMPLED + 1)
    if (mm_table_get_row (table, i)->n_filled >= least)
      g_ptr_array_add (rows, (gpointer) mm_table_get_row (table, i));

  for (guint column = 0; column < table->n_columns; column++)
    {
      parsed[column] = mm_heading_parse (headings[column]);
      traits[column] = measure (&sample, column);
      columns.examples[column] = find_example (table, start, least, column);
      columns.n_filled[column] = traits[column].n_filled;
    }

  for (guint side = 0; side < 2; side++)
    if (chosen[side] == MM_NO_COLUMN)
      chosen[side] = choose (&sample, traits, parsed, chosen[1 - side]);

  /* An example may also come before its word. */
  if (sides[0] == MM_NO_COLUMN && chosen[1] != MM_NO_COLUMN &&
      parsed[chosen[0]].kind == MM_HEADING_UNKNOWN && is_example (&sample, chosen[0], chosen[1]))
    chosen[0] = choose (&sample, traits, parsed, chosen[1]);
  if (sides[0] == MM_NO_COLUMN && sides[1] == MM_NO_COLUMN && chosen[1] != MM_NO_COLUMN &&
      (table->roles[chosen[0]] == MM_COLUMN_SECOND ||
       (chosen[0] > chosen[1] && table->roles[chosen[0]] != MM_COLUMN_FIRST)))
    {
      guint first = chosen[1];

      chosen[1] = chosen[0];
      chosen[0] = first;
    }

  for (guint column = table->n_columns; column-- > 0;)
    if (traits[column].n_filled > 0 && traits[column].n_texts + traits[column].n_pictures == 0 &&
        column != chosen[0] && column != chosen[1])
      columns.sound = column;
  columns.group = choose_group (table, traits, parsed, chosen);

  return columns;
}
