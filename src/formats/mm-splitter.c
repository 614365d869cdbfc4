/* SPDX-License-Identifier: MIT */

#include "formats/mm-splitter.h"

#include <string.h>

/* Far more than a side holds, even with markup. The rest of a longer cell is not copied. */
#define MAX_CELL_BYTES 65536

/* How likely a mark is to be a separator. A weak one counts only in a line with no strong one. */
typedef enum
{
  NONE,
  WEAK,
  PLAIN,
  STRONG,
} Strength;

typedef struct
{
  const MmSeparator *separator;
  const char *start;
  char stops[6]; /* the bytes that a line end or a mark can start with */
  gboolean dashed;
  GUnicodeScript script; /* of its first letter, where the mark is a space */
  Strength needed;
} Line;

static gboolean
ends_line (char c)
{
  return c == '\0' || c == '\r' || c == '\n';
}

static Strength
rate_dash (const Line *line, const char *p, gsize *length)
{
  static const char *const dashes[] = { "<->", "<=>", "↔", "-->", "->", "--", "-", "–", "—", "→" };
  gboolean before = p > line->start && p[-1] == ' ';
  gsize i = 0;

  while (i < G_N_ELEMENTS (dashes) && strncmp (p, dashes[i], strlen (dashes[i])) != 0)
    i++;
  /* At the start of a line, it is a bullet. */
  if (i == G_N_ELEMENTS (dashes) || p == line->start)
    return NONE;

  *length = strlen (dashes[i]);
  if (before && p[*length] == ' ')
    return STRONG;
  /* "Hund, -e" gives an ending, and "T-shirt" is one word. */
  if (before ? p[-2] == ',' : p[*length] != ' ' && *length == 1 && *line->separator->mark != '-')
    return NONE;

  return WEAK;
}

/* In "ice cream 冰淇淋" and "able adj. 能够的", the meaning starts where the script changes, or
 * with its part of speech. */
static Strength
rate_space (const Line *line, const char *p)
{
  static const char *const parts[] = { "n.",   "v.",   "vt.",   "vi.",   "a.",
                                       "adj.", "adv.", "prep.", "conj.", "pron." };
  g_autofree char *word = g_strndup (p + 1, strcspn (p + 1, " \r\n"));
  GUnicodeScript script = mm_cell_get_script (word);

  if (p <= line->start || line->script == G_UNICODE_SCRIPT_COMMON || *word == '[' || *word == '/' ||
      *word == '(' || strchr (",;:=|-", p[-1]) != NULL)
    return NONE;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (strncmp (word, parts[i], strlen (parts[i])) == 0 && word[strlen (parts[i])] != 'm')
      return STRONG;

  return script != G_UNICODE_SCRIPT_COMMON && script != line->script ? STRONG : NONE;
}

static Strength
rate_mark (const Line *line, const char *p, gsize *length)
{
  const char *mark = line->separator->mark;
  const char *next;

  if (line->dashed)
    return rate_dash (line, p, length);

  *length = strlen (mark);
  if (*length == 0 || strncmp (p, mark, *length) != 0)
    return NONE;
  if (!line->separator->discerning)
    return PLAIN;
  if (*mark == ' ')
    return rate_space (line, p);

  if (*mark == ':' || *mark == '=')
    {
      if (p == line->start ||
          (*mark == ':' && (p[1] == '/' || (g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1])))))
        return NONE;

      *length = strspn (p, *mark == ':' ? ":" : "=");
      *length += p[*length] == '>';
      return p[*length] == ' ' ? STRONG : WEAK;
    }

  next = p + *length + strspn (p + *length, " ");
  if (ends_line (*next) || *next == '"' || *next == *mark)
    return PLAIN;

  return p[*length] == ' ' ? WEAK : STRONG;
}

/* The next mark of at least that STRENGTH, or the end of the line, where LENGTH is 0. */
static const char *
find_mark (const Line *line, const char *p, Strength strength, gsize *length)
{
  for (p += strcspn (p, line->stops); !ends_line (*p); p += 1 + strcspn (p + 1, line->stops))
    if (rate_mark (line, p, length) >= strength)
      return p;

  *length = 0;
  return p;
}

static Line
open_line (const MmSeparator *separator, const char *p)
{
  Line line = {
    separator, p + strspn (p, " "), { '\r', '\n', separator->mark[0] }, .needed = WEAK
  };
  gsize length = 0;

  /* "7 - 2" and "1914 - 1918" are one side. */
  if (separator->discerning && strchr (separator->mark, '-') != NULL)
    {
      gboolean sum = *separator->mark != '-' && ends_line (p[strspn (p, "0123456789 -")]);

      line.dashed = TRUE;
      g_strlcpy (line.stops + 2, sum ? "" : "-<\xE2", sizeof line.stops - 2);
    }
  else if (separator->discerning && *separator->mark == ' ')
    line.script = mm_cell_get_script (p);

  if (separator->discerning)
    find_mark (&line, line.start, STRONG, &length);
  if (length > 0)
    line.needed = PLAIN;

  return line;
}

/* The quote that closes the cell which opens at START, or NULL if it is not a quoted cell. */
static const char *
find_closing_quote (const Line *line, const char *start)
{
  const char *quote = *start == '"' ? strchr (start + 1, '"') : NULL;
  const char *next;
  gsize length;

  while (quote != NULL && quote[1] == '"')
    quote = strchr (quote + 2, '"');
  if (quote == NULL)
    return NULL;

  next = quote + 1 + strspn (quote + 1, " ");

  return ends_line (*next) || rate_mark (line, next, &length) != NONE ||
                 rate_mark (line, quote + 1, &length) != NONE
             ? quote
             : NULL;
}

static char *
unquote (MmSplitter *self, const char *start, const char *closing)
{
  GString *text = g_string_new (NULL);

  for (const char *p = start + 1; p < closing; p += *p == '"' ? 2 : 1)
    {
      if (text->len < MAX_CELL_BYTES)
        g_string_append_c (text, *p);
      self->n_lines += *p == '\n' || (*p == '\r' && p[1] != '\n');
    }

  return g_string_free (text, text->len == 0);
}

/* Returns whether another cell follows. */
static gboolean
read_cell (MmSplitter *self, const Line *line)
{
  gboolean spaced = g_str_equal (self->separator->mark, " ");
  const char *start = self->p + (spaced ? 0 : strspn (self->p, " "));
  const char *closing = find_closing_quote (line, start);
  gboolean last = self->separator->two_cells && self->n_cells == 1;
  gboolean wanted = self->n_cells < MM_TABLE_COLUMNS;
  g_autofree char *text = closing != NULL ? unquote (self, start, closing) : NULL;
  const char *end;
  gsize length = 0;

  if (closing != NULL)
    end = find_mark (line, closing + 1, WEAK, &length);
  else
    end = last ? start + strcspn (start, "\r\n") : find_mark (line, start, line->needed, &length);

  if (wanted && closing == NULL && end > start)
    text = g_strndup (start, MIN (end - start, MAX_CELL_BYTES));
  if (wanted)
    {
      self->n_filled += text != NULL;
      self->cells[self->n_cells++] = g_steal_pointer (&text);
    }
  self->p = end + length;

  return length > 0;
}

gboolean
mm_splitter_next (MmSplitter *self)
{
  Line line;

  mm_splitter_clear (self);
  while (*self->p == '\r' || *self->p == '\n')
    mm_splitter_skip_line (self);
  if (*self->p == '\0')
    return FALSE;

  line = open_line (self->separator, self->p);
  self->line = self->n_lines + 1;
  while (read_cell (self, &line))
    continue;
  mm_splitter_skip_line (self);

  return TRUE;
}

void
mm_splitter_skip_line (MmSplitter *self)
{
  self->p += strcspn (self->p, "\r\n");
  self->p += *self->p == '\r';
  self->p += *self->p == '\n';
  self->n_lines++;
}

void
mm_splitter_clear (MmSplitter *self)
{
  for (; self->n_cells > 0; self->n_cells--)
    g_clear_pointer (&self->cells[self->n_cells - 1], g_free);
  self->n_filled = 0;
}
