/* SPDX-License-Identifier: MIT */

#include "formats/mm-markdown.h"

#include <glib/gi18n.h>

#include "formats/mm-markdown-lines.h"

typedef struct
{
  MmLine *lines;
  guint n_lines;
  MmTable *table;
  MmNotes *notes;
} Note;

static gboolean
is_most (guint part, guint whole)
{
  return part >= 2 && 10 * part >= 8 * whole;
}

static void
drop (Note *note, MmLine *line)
{
  if (!line->dropped && line->kind != MM_LINE_HEADING)
    mm_notes_pass_over (note->notes, MM_SUBJECT_LINE, line->number,
                        _ ("Text around the list is not read."));
  line->dropped = TRUE;
}

static void
set_cell (Note *note, guint column, const char *start, gssize length)
{
  g_autofree char *part = length >= 0 ? g_strndup (start, length) : g_strdup (start);
  g_autofree char *text = mm_cell_tidy (part);

  mm_table_set_cell (note->table, column, &(MmCell){ .text = text });
}

/* Tables. */

/* A row that starts with "|" has an empty first cell, as when any other text is split there. */
static GStrv
split_row (const char *row, MmNotes *notes)
{
  GStrv cells = g_new0 (char *, MM_TABLE_COLUMNS + 1);
  const char *start = row;
  gboolean in_link = FALSE;
  guint n_cells = 0;

  for (const char *p = row; n_cells < MM_TABLE_COLUMNS; p++)
    {
      if (*p == '\0' || (*p == '|' && !in_link && (p == row || p[-1] != '\\')))
        {
          g_autofree char *source = g_strndup (start, p - start);
          g_autoptr (GString) unescaped = g_string_new (g_strstrip (source));
          g_autofree char *text = NULL;

          /* Within a table, a bar is escaped even in code and in links. */
          g_string_replace (unescaped, "\\|", "|", 0);
          text = mm_markdown_text_unmark (unescaped->str, NULL, notes);
          cells[n_cells++] = g_strdup (g_strstrip (text));
          start = p + 1;
        }
      if (*p == '\0')
        break;

      in_link = g_str_has_prefix (p, "[[") ? strstr (p, "]]") != NULL : in_link && *p != ']';
    }

  return cells;
}

/* Finds the COLUMNS of a later table's HEADINGS: under the same heading of the FIRST table, or else
 * the first that are free. */
static void
match_columns (char *const *first, char *const *headings, guint *columns)
{
  gboolean taken[MM_TABLE_COLUMNS] = { *first[0] == '\0' && *headings[0] != '\0' };
  guint spare = 0;

  for (guint i = 0; i < MM_TABLE_COLUMNS; i++)
    columns[i] = MM_TABLE_COLUMNS;
  for (guint i = 0; headings[i] != NULL; i++)
    for (guint k = 0; first[k] != NULL && columns[i] == MM_TABLE_COLUMNS; k++)
      if (!taken[k] && *headings[i] != '\0' && g_ascii_strcasecmp (headings[i], first[k]) == 0)
        taken[columns[i] = k] = TRUE;

  for (guint i = *first[0] != '\0' && *headings[0] == '\0'; headings[i] != NULL; i++)
    {
      while (spare < MM_TABLE_COLUMNS && taken[spare])
        spare++;
      if (columns[i] == MM_TABLE_COLUMNS && spare < MM_TABLE_COLUMNS)
        columns[i] = spare++;
    }
}

/* All the tables of a note are one list, under the headings of the first. */
static void
read_tables (Note *note)
{
  g_auto (GStrv) first = NULL;
  guint columns[MM_TABLE_COLUMNS];

  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      g_auto (GStrv) cells = NULL;

      if (line->kind != MM_LINE_ROW && line->kind != MM_LINE_HEADING_ROW)
        {
          drop (note, line);
          continue;
        }

      cells = split_row (line->text, note->notes);
      if (first != NULL && line->kind == MM_LINE_HEADING_ROW)
        {
          match_columns (first, cells, columns);
          continue;
        }

      for (guint i = 0; first == NULL && i < MM_TABLE_COLUMNS; i++)
        columns[i] = i;
      for (guint i = 0; cells[i] != NULL; i++)
        set_cell (note, columns[i], cells[i], -1);
      mm_table_end_row (note->table, line->number, 1);
      if (first == NULL)
        {
          if (line->kind == MM_LINE_HEADING_ROW)
            note->table->first_row =
                note->table->rows->len > 0 ? MM_FIRST_ROW_HEADINGS : MM_FIRST_ROW_PAIR;
          first = g_steal_pointer (&cells);
        }
    }
}

/* Cards of several lines. */

static void
append_words (char **text, const char *separator, const char *words)
{
  g_autofree char *old = *text;

  *text = old == NULL                        ? g_strdup (words)
          : strlen (old) < MM_MAX_LINE_BYTES ? g_strconcat (old, separator, words, NULL)
                                             : g_strdup (old);
}

static gboolean
continues (const Note *note, const MmLine *line)
{
  return line < note->lines + note->n_lines && !line->after_gap && line->kind != MM_LINE_HEADING &&
         line->kind != MM_LINE_DIVIDER;
}

/* Joins the lines around each "?", and each term with the ": meaning" under it. */
static guint
join_marked_cards (Note *note)
{
  MmLine *front = NULL;
  guint n_cards = 0;

  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    if (line->kind == MM_LINE_DEFINITION && line > note->lines && front != NULL)
      {
        front = line[-1].kind == MM_LINE_DEFINITION ? front : line - 1;
        n_cards += front->back == NULL;
        append_words (&front->back, "; ", line->text);
        line->dropped = TRUE;
      }
    else if (line->kind == MM_LINE_DIVIDER && front != NULL && continues (note, line + 1))
      {
        for (MmLine *each = front + 1; each < line; each++)
          {
            append_words (&front->text, " ", each->text);
            each->dropped = TRUE;
          }
        for (line->dropped = TRUE; continues (note, line + 1); line->dropped = TRUE)
          {
            line++;
            append_words (&front->back, line->kind == MM_LINE_ITEM ? "; " : " ", line->text);
          }
        front = NULL;
        n_cards++;
      }
    else if (line->kind == MM_LINE_HEADING || line->sign == MM_SIGN_TWO_COLONS)
      front = NULL;
    else if (line->after_gap || front == NULL)
      front = line;

  return n_cards;
}

/* How many lines stand under PARENT: up to the next heading, indented under a bullet, or as bullets
 * under plain text. */
static guint
count_children (const Note *note, const MmLine *parent)
{
  const MmLine *line = parent + 1;

  while (line < note->lines + note->n_lines && line->kind != MM_LINE_HEADING &&
         (parent->kind == MM_LINE_HEADING ||
          (parent->kind == MM_LINE_PROSE ? line->kind == MM_LINE_ITEM
                                         : line->depth > parent->depth + 1)))
    line++;

  return line - parent - 1;
}

/* The length of a label such as "Meaning:" that starts both lines, or 0. */
static gsize
measure_shared_label (const MmLine *line, const MmLine *other)
{
  gsize length = strcspn (line->text, ":") + 1;

  return line != other && line->text[length - 1] == ':' &&
                 strncmp (line->text, other->text, length) == 0
             ? length + strspn (line->text + length, ":")
             : 0;
}

/* Joins each heading, outer bullet or plain line (as KIND says) with its meaning, which is the
 * first line under it. That is not so where they only sort a list into groups. */
static guint
join_nested_cards (Note *note, MmLineKind kind)
{
  g_autoptr (GPtrArray) parents = g_ptr_array_new ();
  guint most_children = kind == MM_LINE_HEADING ? 1 : 2;
  guint n_parents = 0;
  guint n_cards = 0;

  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    if (line->kind == kind)
      {
        guint n_children = count_children (note, line);
        const MmLine *previous = parents->len > 0 ? parents->pdata[parents->len - 1] : NULL;

        n_parents += kind == MM_LINE_ITEM ||
                     (n_children > 0 && (line > note->lines || kind == MM_LINE_PROSE));
        if (n_children > 0 && (line->sign == MM_SIGN_NONE || kind == MM_LINE_HEADING))
          {
            gboolean labelled =
                previous != NULL && measure_shared_label (line + 1, previous + 1) > 0;

            g_ptr_array_add (parents, line);
            n_cards += labelled ? 1 + (n_cards == 0)
                                : n_children <= most_children && line[1].sign == MM_SIGN_NONE &&
                                      !g_str_has_suffix (line->text, ":");
          }
        line += n_children;
      }
    else if (kind == MM_LINE_PROSE && line->kind == MM_LINE_ITEM)
      n_parents++;

  if (!is_most (n_cards, n_parents))
    return 0;

  /* A title, with its introduction, is not of the cards' level. */
  for (guint i = 0; i < parents->len; i++)
    {
      MmLine *line = parents->pdata[i];
      const MmLine *middle = parents->pdata[parents->len / 2];
      const MmLine *other = line != middle ? middle : parents->pdata[parents->len / 2 - 1];

      if (kind == MM_LINE_HEADING && line->depth < middle->depth)
        continue;

      line->back = g_strdup (line[1].text + measure_shared_label (line + 1, other + 1));
      line[1].dropped = TRUE;
    }

  return n_cards;
}

/* Whether most of the lines that stand DISTANCE above the SUMMARIES are the same. */
static gboolean
is_boilerplate (const Note *note, const GPtrArray *summaries, guint distance)
{
  const MmLine *middle = summaries->pdata[summaries->len / 2];
  guint n_same = 0;

  for (guint i = 0; i < summaries->len; i++)
    {
      const MmLine *line = summaries->pdata[i];

      if ((guint) (line - note->lines) < distance + 1)
        return FALSE;
      n_same += g_str_equal ((line - distance)->text, (middle - distance)->text);
    }

  return 2 * n_same > summaries->len;
}

/* Joins what each <details> hides with its summary. Where that is always "Show", the front is the
 * nearest line above it that differs from card to card. */
static guint
join_folded_cards (Note *note)
{
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();
  guint distance = 0;

  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    if (line->kind == MM_LINE_SUMMARY)
      g_ptr_array_add (summaries, line);
  while (distance < 3 && is_boilerplate (note, summaries, distance))
    distance++;

  for (guint i = 0; i < summaries->len; i++)
    {
      MmLine *summary = summaries->pdata[i];

      for (MmLine *line = summary + 1;
           line < note->lines + note->n_lines && line->folded && line->kind != MM_LINE_SUMMARY;
           line++)
        {
          append_words (&(summary - distance)->back, line->kind == MM_LINE_ITEM ? "; " : " ",
                        line->text);
          line->dropped = TRUE;
        }
      summary->dropped |= distance > 0;
    }

  return summaries->len;
}

/* COUNTS are the lines of each kind, and N_SIGNED those with the commonest SIGN. */
static gboolean
join_cards (Note *note, const guint *counts, MmSign sign, guint n_signed)
{
  guint n_marked = counts[MM_LINE_DIVIDER] + counts[MM_LINE_DEFINITION];

  if (counts[MM_LINE_SUMMARY] >= 2 && 2 * counts[MM_LINE_SUMMARY] > n_signed)
    return join_folded_cards (note) > 0;
  if (n_marked > 0 && (sign == MM_SIGN_TWO_COLONS || 2 * n_marked > n_signed) &&
      join_marked_cards (note) > 0)
    return TRUE;

  return join_nested_cards (note, MM_LINE_ITEM) > 0 ||
         join_nested_cards (note, MM_LINE_HEADING) > 0 ||
         join_nested_cards (note, MM_LINE_PROSE) > 0;
}

/* A note may also have cards of one line, as "front::back". */
static void
read_cards (Note *note)
{
  note->table->first_row = MM_FIRST_ROW_PAIR;
  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      const char *colons = line->back == NULL ? strstr (line->text, "::") : NULL;

      if (line->dropped || (line->back == NULL && (colons == NULL || line->depth > 0)))
        {
          drop (note, line);
          continue;
        }

      set_cell (note, 0, line->text, colons != NULL ? colons - line->text : -1);
      set_cell (note, 1, colons != NULL ? colons + strspn (colons, ":") : line->back, -1);
      mm_table_end_row (note->table, line->number, 1);
    }
}

/* Lists of a pair a line. */

/* The commonest sign, and how many lines have it. */
static MmSign
find_main_sign (const Note *note, guint *n_lines)
{
  guint counts[MM_SIGN_NONE + 1] = { 0 };
  MmSign best = 0;

  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    counts[line->sign] += line->kind == MM_LINE_PROSE || line->kind == MM_LINE_ITEM;
  for (MmSign sign = 1; sign < MM_SIGN_NONE; sign++)
    if (counts[sign] > counts[best])
      best = sign;
  *n_lines = counts[best];

  return best;
}

/* Drops headings, and the prose and the inner bullets around a list. A line stays if it has the
 * SIGN that most of the list has. */
static void
drop_all_but_list (Note *note, MmSign sign, guint n_signed, const guint *counts)
{
  guint depths[2] = { G_MAXUINT, G_MAXUINT }; /* the least of a bullet, and of one with the sign */
  guint n_signed_items = 0;
  guint n_outer = 0;
  gboolean signed_list;

  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    if (line->kind == MM_LINE_ITEM)
      {
        n_signed_items += line->sign == sign;
        depths[0] = MIN (depths[0], line->depth);
        depths[1] = MIN (depths[1], line->sign == sign ? line->depth : G_MAXUINT);
      }
  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    n_outer += line->kind == MM_LINE_ITEM && line->depth <= depths[0] + 1;
  signed_list = n_signed >= 2 && 2 * n_signed > n_outer;

  for (MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      gboolean is_pair = signed_list && mm_sign_is_in (line->text, sign);
      gboolean in_list =
          line->kind == MM_LINE_ITEM
              ? !signed_list || (n_signed_items > 0 && line->depth == depths[1] &&
                                 count_children (note, line) == 0)
              : counts[MM_LINE_ITEM] < 2 && !(signed_list && sign < MM_SIGN_COLON &&
                                              2 * n_signed <= counts[MM_LINE_PROSE] + 1);

      /* A line such as "Note: learn these" is not one of many bullets. */
      if (line->kind == MM_LINE_PROSE && sign == MM_SIGN_COLON && 2 * n_signed_items > n_signed)
        is_pair = FALSE;
      if (line->kind == MM_LINE_HEADING || line->kind == MM_LINE_SUMMARY ||
          line->kind == MM_LINE_ROW || line->kind == MM_LINE_HEADING_ROW || !(is_pair || in_list))
        drop (note, line);
    }
}

/* Whether empty lines alone part the bullets into blocks, each of which may then be a pair. */
static gboolean
has_bullets_in_blocks (const Note *note)
{
  gboolean joined = FALSE;
  gboolean parted = FALSE;

  for (const MmLine *line = note->lines + 1; line < note->lines + note->n_lines; line++)
    if (line->kind == MM_LINE_ITEM && line[-1].kind == MM_LINE_ITEM)
      {
        joined |= !line->after_gap;
        parted |= line->after_gap;
      }

  return joined && parted;
}

/* The sign at the end of the first span of LINE or just after it, as in "**dog:** Hund". */
static MmSign
find_sign_after_span (const MmLine *line)
{
  const char *end = line->text + line->spans.ends[0];
  const char *next = end + strspn (end, " ");
  g_autofree char *around = g_strdup_printf ("a %.3s a", next);

  if (end > line->text && end[-1] == ':' && *next != ':')
    return MM_SIGN_COLON;

  return g_unichar_isalnum (g_utf8_get_char (next)) || *next == '(' ? MM_SIGN_NONE
                                                                    : mm_sign_find (around);
}

/* Where most lines start with emphasis or code, that is the first side. Returns the sign that
 * follows it, or the emphasis itself if there is none. Else NULL. */
static const char *
guess_mark (const Note *note)
{
  guint n_flashcards = 0;
  guint n_with_colon = 0;
  guint counts[MM_SIGN_NONE + 1] = { 0 };
  guint n_lines = 0;

  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      const char *rest = line->text + line->spans.ends[0];
      MmSign sign;

      n_lines += !line->dropped;
      n_flashcards += !line->dropped && line->sign == MM_SIGN_TWO_COLONS;
      n_with_colon += !line->dropped && strstr (line->text, ": ") != NULL;
      rest += strspn (rest, " ");
      if (line->dropped || line->spans.ends[0] == 0 || *rest == '\0')
        continue;

      sign = find_sign_after_span (line);
      if (sign != MM_SIGN_NONE ||
          (rest[-1] == ' ' && line->sign > MM_SIGN_COLON &&
           !(*rest == '(' && strchr (rest, ')') == rest + strlen (rest) - 1)))
        counts[sign]++;
    }

  /* In "front::back" either side may hold a colon, but "std::map: a tree" splits at the other. */
  if (is_most (n_flashcards, n_lines) && !is_most (n_with_colon, n_lines))
    return mm_sign_get_mark (MM_SIGN_TWO_COLONS);

  for (MmSign sign = 0; sign <= MM_SIGN_NONE; sign++)
    if (is_most (counts[sign], n_lines))
      return sign == MM_SIGN_NONE ? MM_EMPHASIS_MARK : mm_sign_get_mark (sign);

  return NULL;
}

static void
read_spans (Note *note)
{
  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      gsize start = 0;

      for (guint i = 0; !line->dropped && i < line->spans.n_spans; start = line->spans.ends[i++])
        set_cell (note, i, line->text + start, (gssize) (line->spans.ends[i] - start));
      if (!line->dropped)
        set_cell (note, line->spans.n_spans, line->text + start, -1);
      mm_table_end_row (note->table, line->number, 1);
    }
}

static char *
print_lines (const Note *note)
{
  GString *text = g_string_new (NULL);
  guint number = 1;

  for (const MmLine *line = note->lines; line < note->lines + note->n_lines; line++)
    {
      for (; number < line->number; number++)
        g_string_append_c (text, '\n');
      if (!line->dropped)
        {
          const char *three = strstr (line->text, ":::");

          /* Obsidian asks a card with three colons both ways round. */
          g_string_append (text, line->text);
          if (three != NULL)
            g_string_erase (text, (gssize) (text->len - strlen (three)), 1);
        }
    }

  return g_string_free (text, FALSE);
}

char *
mm_markdown_read (const char *text,
                  const char **mark,
                  gboolean *bulleted,
                  MmTable *table,
                  MmNotes *notes)
{
  g_autoptr (GArray) lines = mm_markdown_lines_read (text, notes);
  guint counts[MM_N_LINE_KINDS] = { 0 };
  Note note = { .table = table, .notes = notes };
  guint n_signed;
  MmSign sign;

  note.lines = (MmLine *) (gpointer) lines->data;
  note.n_lines = lines->len;
  table->overflows |= lines->len > MM_MAX_LINES;
  if (lines->len == 0 || table->overflows)
    return g_strdup ("");

  for (guint i = 0; i < lines->len; i++)
    counts[note.lines[i].kind]++;
  sign = find_main_sign (&note, &n_signed);

  if (counts[MM_LINE_ROW] > 0 &&
      (*mark != NULL ? g_str_equal (*mark, "|") : counts[MM_LINE_ROW] >= n_signed))
    {
      read_tables (&note);
      *mark = "|";
      return NULL;
    }

  if ((*mark == NULL || g_str_equal (*mark, "\n")) && join_cards (&note, counts, sign, n_signed))
    {
      read_cards (&note);
      *mark = "\n";
      return NULL;
    }

  *bulleted = counts[MM_LINE_ITEM] >= 2 && !has_bullets_in_blocks (&note);
  drop_all_but_list (&note, sign, n_signed, counts);
  if (*mark == NULL)
    *mark = guess_mark (&note);
  if (g_strcmp0 (*mark, MM_EMPHASIS_MARK) != 0)
    return print_lines (&note);

  read_spans (&note);
  return NULL;
}
