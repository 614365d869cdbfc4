/* SPDX-License-Identifier: MIT */

#include "formats/mm-separator.h"

#include <string.h>

#define SAMPLE_BYTES 32768
#define MAX_TITLES 3
#define SYMBOLS "#/*~@$%&+^<>\\|;"

/* A mark's cost is the share of lines, in percent, that it must split more than another to win.
 * Words never hold tabs, and they hold commas more often than anything. */
static const struct
{
  const char *mark;
  int cost;
  int spaced_cost; /* if a space follows it, as in a sentence */
} marks[] = {
  { "\t", -100, -100 }, { ";", 0, 15 }, { ",", 1, 16 },    { "|", 3, 3 },    { "=", 6, 6 },
  { MM_DASH, 7, 7 },    { ":", 8, 8 },  { " / ", 20, 20 }, { "  ", 21, 21 },
};

typedef struct
{
  guint n_rows;
  guint n_titles; /* rows of one cell, before any of more */
  guint n_split;  /* rows with two cells that hold something */
  guint n_cut;    /* rows with two cells, if only empty ones */
  guint n_spaced; /* rows in which a space follows every mark */
  guint n_of_width[MM_TABLE_COLUMNS + 1];
} Tally;

gboolean
mm_separator_is_comment (const char *line)
{
  const char *p = line + strspn (line, "\r\n");
  const char *end = p + strspn (p, "#");

  return end > p && *end == ' ' && (g_ascii_isalpha (end[1]) || (guchar) end[1] >= 0x80);
}

static gboolean
is_spaced (const char *line, const char *end, char mark)
{
  for (const char *p = line; p + 1 < end; p++)
    if (*p == mark && p[1] != ' ')
      return FALSE;

  return TRUE;
}

static Tally
count (const char *sample, const MmSeparator *separator)
{
  g_auto (MmSplitter) splitter = { .separator = separator, .p = sample };
  Tally tally = { 0 };

  for (const char *line = sample; mm_splitter_next (&splitter); line = splitter.p)
    {
      tally.n_cut += splitter.n_cells > 1;
      if (splitter.n_filled == 0 || mm_separator_is_comment (line))
        continue;

      tally.n_rows++;
      tally.n_titles += splitter.n_filled == 1 && tally.n_split == 0;
      if (splitter.n_filled > 1)
        {
          tally.n_split++;
          tally.n_spaced += is_spaced (line, splitter.p, separator->mark[0]);
          tally.n_of_width[splitter.n_cells]++;
        }
    }

  return tally;
}

/* How many rows have the commonest width. */
static guint
count_alike (const Tally *tally)
{
  guint most = 0;

  for (guint width = 2; width <= MM_TABLE_COLUMNS; width++)
    most = MAX (most, tally->n_of_width[width]);

  return most;
}

static gboolean
is_more_than_punctuation (const Tally *tally)
{
  return 2 * tally->n_split > tally->n_rows ||
         (tally->n_split >= 2 && tally->n_titles <= MAX_TITLES &&
          tally->n_titles + tally->n_split == tally->n_rows);
}

/* The way to use MARK that gives the most even rows. */
static MmSeparator
try_mark (const char *sample, const char *mark, Tally *tally)
{
  gboolean typed = g_strv_contains ((const char *const[]){ MM_DASH, "=", ":", NULL }, mark);
  MmSeparator separator = { .discerning = typed };

  g_strlcpy (separator.mark, mark, sizeof separator.mark);
  *tally = count (sample, &separator);

  if (g_str_equal (mark, ",") || g_str_equal (mark, ";"))
    {
      MmSeparator other = separator;
      Tally discerned;

      other.discerning = TRUE;
      discerned = count (sample, &other);
      if (memcmp (&discerned, tally, sizeof *tally) != 0 &&
          count_alike (&discerned) >= count_alike (tally))
        {
          separator = other;
          *tally = discerned;
        }
    }

  /* People who type a list use the mark again within a meaning. */
  separator.two_cells =
      tally->n_split > 0 &&
      (typed || (strchr (",;", *mark) != NULL && tally->n_spaced == tally->n_split)) &&
      3 * tally->n_of_width[2] >= tally->n_split;

  return separator;
}

/* A run such as "##" in the first line that has one, which is a mark of the writer's own. */
static char *
find_own_mark (const char *sample)
{
  for (const char *p = strpbrk (sample, SYMBOLS); p != NULL; p = strpbrk (p + 1, SYMBOLS))
    if (strspn (p, SYMBOLS) >= 2 && p > sample && p[-1] != '\n' && p[-1] != ':')
      return g_strndup (p, MIN (strspn (p, SYMBOLS), 8));

  return g_strdup ("##");
}

MmSeparator
mm_separator_guess (const char *text, const char *mark, gboolean *doubtful)
{
  g_autofree char *sample = g_strndup (text, strnlen (text, SAMPLE_BYTES));
  g_autofree char *own = find_own_mark (sample);
  MmSeparator best = { "\t" };
  int least = G_MAXINT;
  guint n_fitting = 0;
  Tally tally;

  if (mark != NULL)
    return try_mark (sample, mark, &tally);

  for (gsize i = 0; i <= G_N_ELEMENTS (marks); i++)
    {
      gboolean known = i < G_N_ELEMENTS (marks);
      MmSeparator separator = try_mark (sample, known ? marks[i].mark : own, &tally);
      int cost = !known                               ? 22
                 : 2 * tally.n_spaced > tally.n_split ? marks[i].spaced_cost
                                                      : marks[i].cost;

      n_fitting += is_more_than_punctuation (&tally);
      if (is_more_than_punctuation (&tally))
        cost += (int) (100 * (tally.n_rows - tally.n_split - MIN (tally.n_titles, MAX_TITLES)) /
                           tally.n_rows +
                       3 * MIN (tally.n_titles, MAX_TITLES));
      else if (known && marks[i].cost <= 1 && 2 * tally.n_cut > tally.n_rows)
        cost += 1000; /* a spreadsheet ends the rows of one column so */
      else
        {
          *doubtful |= known && tally.n_split >= 2 && 4 * tally.n_split >= tally.n_rows;
          continue;
        }

      if (cost < least)
        {
          least = cost;
          best = separator;
        }
    }

  *doubtful = *best.mark != '\t' ? *doubtful || n_fitting > 1 ||
                                       strchr (",;", *best.mark) == NULL || best.discerning
                                 : *doubtful && n_fitting == 0;

  return best;
}

static const char *
find_in (const char *start, const char *end, const char *mark)
{
  return g_strstr_len (start, end - start, mark);
}

static const char *
end_piece (const char *piece, const char *row_mark)
{
  const char *end = piece;

  while (*end != '\0' && (*end != *row_mark || strncmp (end, row_mark, strlen (row_mark)) != 0))
    end++;

  return end;
}

/* Whether ROW_MARK cuts TEXT into pairs. In a text of several lines, every piece must be one. */
static gboolean
cuts_into_pairs (const char *text, const char *row_mark, const char *mark, gboolean strictly)
{
  guint n_pairs = 0;

  for (const char *piece = text + strspn (text, "\r\n");
       *piece != '\0' && piece - text < SAMPLE_BYTES;)
    {
      const char *end = end_piece (piece, row_mark);
      const char *found = find_in (piece, end, mark);

      if (found == NULL && (strictly || n_pairs == 0))
        return FALSE;
      if (found != NULL && strictly &&
          (memchr (piece, '\n', found - piece) != NULL || (*mark == ',' && found[1] == ' ') ||
           (*mark == '\t' && find_in (found + 1, end, mark) != NULL)))
        return FALSE;

      n_pairs += found != NULL;
      piece = *end != '\0' ? end + strlen (row_mark) : end;
      piece += strspn (piece, " \r\n");
    }

  return n_pairs >= 2;
}

/* A piece with no MARK belongs to the meaning before it. */
static void
unfold (char *text, const char *row_mark, const char *mark)
{
  char *cut = g_strdelimit (text, "\r\n", ' ') + (end_piece (text, row_mark) - text);

  while (*cut != '\0')
    {
      char *piece = cut + strlen (row_mark);
      char *end = piece + (end_piece (piece, row_mark) - piece);

      if (find_in (piece, end, mark) != NULL || piece + strspn (piece, " ") >= end)
        {
          memset (cut, ' ', strlen (row_mark));
          *cut = '\n';
        }
      cut = end;
    }
}

const char *
mm_separator_unfold (char *text, const char *mark)
{
  static const char *const inner[] = { "\t", MM_DASH, ",", "=", ":", "|", ";" };
  const char *start = text + strspn (text, "\r\n");
  const char *end = g_strchomp (text) + strlen (text);
  gboolean one_line = start >= end || strpbrk (start, "\r\n") == NULL;
  const char *last = end;

  /* The mark between pairs also ends the last one. */
  while (last > text && end - last < 8 && strchr (SYMBOLS, last[-1]) != NULL)
    last--;

  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *row_mark = g_strdup (i == 0 ? last : i == 1 ? ";" : "|");

      if (*row_mark == '\0' || (!one_line && (i > 0 || !g_str_equal (row_mark, ";"))))
        continue;

      for (gsize k = 0; k < (mark != NULL ? 1 : G_N_ELEMENTS (inner)); k++)
        {
          const char *between = mark != NULL ? mark : inner[k];

          if (cuts_into_pairs (text, row_mark, between, !one_line))
            {
              unfold (text, row_mark, between);
              return between;
            }
        }
    }

  return NULL;
}

gboolean
mm_separator_is_line_break (const char *text)
{
  MmSplitter splitter = { .p = text };
  guint n_lines = 0;
  guint n_pairs = 0;

  for (;; mm_splitter_skip_line (&splitter))
    {
      char first = splitter.p[strspn (splitter.p, " ")];

      if (first != '\0' && first != '\r' && first != '\n')
        {
          if (++n_lines > 2)
            return FALSE;
          continue;
        }
      if (n_lines == 1)
        return FALSE;

      n_pairs += n_lines == 2;
      n_lines = 0;
      if (first == '\0')
        return n_pairs >= 2;
    }
}
