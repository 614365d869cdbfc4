/* SPDX-License-Identifier: MIT */

#include "formats/mm-separator.h"

#include <string.h>

#define MAX_TITLES 3
#define MIN_LOOSE_ROWS 5

/* Marks of this cost or more are so seldom meant that they make no other guess doubtful. */
#define RARE 22

/* A mark's cost is the share of lines, in percent, that it must split more than another to win.
 * Words never hold tabs, and they hold commas more often than anything. */
static const struct
{
  const char *mark;
  int cost;
  int spaced_cost; /* if a space follows it, as in a sentence */
  gboolean loose;  /* as likely to be part of a side, so it must part words in nearly every line */
} marks[] = {
  { "\t", -100, -100 },  { ";", 0, 15 },        { ",", 1, 16 },    { "|", 3, 3 },
  { "=", 6, 6 },         { MM_DASH, 7, 7 },     { ":", 8, 8 },     { " / ", 20, 20 },
  { "  ", 21, 21 },      { " ~ ", 23, 23 },     { " _ ", 23, 23 }, { "：", 24, 24 },
  { "＝", 24, 24 },      { " ", 25, 25 },       { "，", 26, 26 },  { "；", 26, 26 },
  { "-", 22, 22, TRUE }, { ">", 28, 28, TRUE }, { "#", 28, 28 },   { "/", 29, 29, TRUE },
};

typedef struct
{
  guint n_rows;
  guint n_titles; /* rows of one cell, before any of more */
  guint n_split;  /* rows with two cells that hold something */
  guint n_cut;    /* rows with two cells, if only empty ones */
  guint n_worded; /* rows with letters in their first two cells */
  guint n_spaced; /* rows in which a space follows every mark */
  guint n_of_width[MM_TABLE_COLUMNS + 1];
} Tally;

gboolean
mm_separator_is_comment (const char *line)
{
  const char *p = line + strspn (line, "\r\n");
  const char *end = p + strspn (p, *p == '/' && p[1] == '/' ? "/" : "#");
  const char *word = end + strspn (end, " ");

  if (strncmp (p, "```", 3) == 0)
    return TRUE;
  if (end == p || (word == end && strchr ("\r\n", *word) == NULL))
    return FALSE;

  /* "# - hash" is a pair. */
  return word > end + 1 || strchr ("\r\n", *word) != NULL || g_ascii_isalpha (*word) ||
         (guchar) *word >= 0x80;
}

gboolean
mm_separator_is_rule (const char *line)
{
  gsize length = strspn (line, "-=_|:+ ");

  return strchr ("\r\n", line[length]) != NULL &&
         (g_strstr_len (line, (gssize) length, "---") != NULL ||
          g_strstr_len (line, (gssize) length, "===") != NULL);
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
      if (splitter.n_filled == 0 || mm_separator_is_comment (line) ||
          mm_separator_is_rule (line + strspn (line, "\r\n")))
        continue;

      tally.n_rows++;
      tally.n_titles += splitter.n_filled == 1 && tally.n_split == 0;
      if (splitter.n_filled > 1)
        {
          tally.n_split++;
          tally.n_worded +=
              mm_cell_has_letters (splitter.cells[0]) && mm_cell_has_letters (splitter.cells[1]);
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
  return 2 * tally->n_split > tally->n_rows - (tally->n_split > 2 && tally->n_titles > 0) ||
         (tally->n_split >= 2 && tally->n_titles <= MAX_TITLES &&
          tally->n_titles + tally->n_split == tally->n_rows);
}

/* Tries the ways to split at MARK, and returns the one that gives the most rows of one width. */
static MmSeparator
try_mark (const char *sample, const char *mark, Tally *tally)
{
  gboolean typed =
      g_strv_contains ((const char *const[]){ MM_DASH, "-", "=", ":", " ", NULL }, mark);
  MmSeparator separator = { .discerning = typed };

  g_strlcpy (separator.mark, mark, sizeof separator.mark);
  *tally = count (sample, &separator);

  /* A space separates where the script changes. In a list of one script, every space does. */
  if (g_str_equal (mark, " "))
    {
      separator.discerning = separator.two_cells = is_more_than_punctuation (tally);
      *tally = count (sample, &separator);
      return separator;
    }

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
  separator.two_cells = tally->n_split > 0 &&
                        (typed || g_str_equal (mark, "：") ||
                         (strchr (",;", *mark) != NULL && tally->n_spaced == tally->n_split)) &&
                        3 * tally->n_of_width[2] >= tally->n_split;

  return separator;
}

/* A run such as "##" in the first line that has one, which is a mark of the writer's own. */
static char *
find_own_mark (const char *sample)
{
  for (const char *p = strpbrk (sample, MM_SYMBOLS); p != NULL; p = strpbrk (p + 1, MM_SYMBOLS))
    if (strspn (p, MM_SYMBOLS) >= 2 && p > sample && p[-1] != '\n' && p[-1] != ':')
      return g_strndup (p, MIN (strspn (p, MM_SYMBOLS), 8));

  return g_strdup ("##");
}

/* Whether a mark that splits lines as TALLY says can be their separator at all. */
static gboolean
is_credible (const char *sample, const MmSeparator *separator, gboolean loose, const Tally *tally)
{
  /* Nothing tells "dog Hund" from "red panda". */
  if (g_str_equal (separator->mark, " "))
    return separator->discerning && 10 * tally->n_split >= 7 * tally->n_rows;
  /* Anki's clozes hold colons, and Markdown's bold words stand between stars. */
  if (*separator->mark == ':')
    return strstr (sample, "{{c1::") == NULL;
  if (g_str_equal (separator->mark, "**"))
    return 2 * tally->n_of_width[2] > tally->n_split;

  return !loose || (tally->n_worded >= MIN_LOOSE_ROWS &&
                    10 * tally->n_worded >= 9 * (tally->n_rows - MIN (tally->n_titles, 1)));
}

MmSeparator
mm_separator_guess (const char *text, const char *mark, gboolean *doubtful)
{
  g_autofree char *sample = g_strndup (text, strnlen (text, MM_SAMPLE_BYTES));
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
      int cost = !known                               ? RARE
                 : 2 * tally.n_spaced > tally.n_split ? marks[i].spaced_cost
                                                      : marks[i].cost;

      if (!is_credible (sample, &separator, known && marks[i].loose, &tally))
        continue;

      n_fitting += (!known || marks[i].cost < RARE) && is_more_than_punctuation (&tally);
      if (is_more_than_punctuation (&tally))
        cost += (int) (100 * (tally.n_rows - tally.n_split - MIN (tally.n_titles, MAX_TITLES)) /
                           tally.n_rows +
                       3 * MIN (tally.n_titles, MAX_TITLES));
      else if (known && marks[i].cost <= 1 && 2 * tally.n_cut > tally.n_rows)
        cost += 1000; /* a spreadsheet may end each row of a one-column list with it */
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

  /* With no separator, each line gives two cards alike. That is doubtful unless lines are single
   * words. */
  if (least == G_MAXINT)
    {
      try_mark (sample, " ", &tally);
      *doubtful |= 2 * tally.n_split > tally.n_rows || strpbrk (sample, "-/(") != NULL;
      return best;
    }

  *doubtful = *best.mark != '\t' &&
              (*doubtful || n_fitting > 1 || strchr (",;", *best.mark) == NULL || best.discerning);

  return best;
}
