/* SPDX-License-Identifier: MIT */

#include "formats/mm-markdown-lines.h"

#include "formats/mm-separator.h"

/* In the text as it is read, these stand for what no reader sees, and before a row of HTML. */
#define UNSEEN '\v'
#define HTML_ROW '\f'

#define USUAL_SETTING                                                                              \
  "(?:title|tags|date|aliases|layout|author|deck|description|lang|level|topic|created):"

/* Whether a note lays itself out with these. If not, they are part of its words. */
typedef struct
{
  gboolean numbers; /* they count its lines, unlike those of "1. Mai" and "3. Oktober" */
  gboolean quotes;
} Habits;

static const char *const signs[] = { "::", "\t", MM_DASH, "=", "|", ":", ";", "," };

static void
line_clear (gpointer data)
{
  g_free (((MmLine *) data)->text);
  g_free (((MmLine *) data)->back);
}

static const char *
next_line (const char *p)
{
  p += strcspn (p, "\r\n");
  p += *p == '\r';

  return p + (*p == '\n');
}

static gboolean
is_only (const char *line, const char *word)
{
  return g_str_has_prefix (line, word) &&
         strchr ("\r\n", line[strlen (word) + strspn (line + strlen (word), " \t")]) != NULL;
}

/* Whether LINE is such as "title: Weather". */
static gboolean
is_setting (const char *line)
{
  gsize length = strcspn (line, ":\r\n");
  g_autofree char *key = g_strndup (line, length);

  return length > 0 && line[length] == ':' && strchr (" \t\r\n", line[length + 1]) != NULL &&
         mm_sign_find (key) == MM_SIGN_NONE;
}

/* Whether the lines from START to the fence at END are pairs between two rules. They are if one is
 * no setting, or if the note has nothing after them but more of their kind. */
static gboolean
is_ruled_list (const char *start, const char *end)
{
  g_autofree char *lines = g_strndup (start, end - start);
  const char *after = next_line (end);

  if (g_regex_match_simple ("^" USUAL_SETTING, lines, G_REGEX_RAW | G_REGEX_MULTILINE, 0))
    return FALSE;

  for (const char *p = lines; *p != '\0'; p = next_line (p))
    if (strchr (" \t\r\n#-", *p) == NULL && !is_setting (p))
      return TRUE;

  while (*after != '\0' && (*after == '#' || is_only (after, "")))
    after = next_line (after);

  return *after == '\0' || (strchr ("-*+>|", *after) == NULL && is_setting (after));
}

/* The length of the settings at the top. */
static gsize
measure_front_matter (const char *text)
{
  const char *start = text + strspn (text, "\r\n");
  const char *fence = is_only (start, "+++") ? "+++" : "---";
  const char *first = next_line (start) + strspn (next_line (start), "\r\n");
  const char *key_end = first + strspn (first, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_- ");
  const char *p = first;

  if (!is_only (start, fence) || *key_end != (*fence == '+' ? '=' : ':') || key_end[1] == ':')
    return 0;

  while (*p != '\0' && !is_only (p, fence) && !is_only (p, "..."))
    p = next_line (p);

  return *p == '\0' || (*fence == '-' && is_ruled_list (first, p)) ? 0 : next_line (p) - text;
}

static void
blank_out (char *start, const char *end)
{
  for (char *p = start; p < end; p++)
    if (*p != '\r' && *p != '\n')
      *p = UNSEEN;
}

/* Overwrites what no reader of the note sees. */
static void
blank_comments (char *text)
{
  static const char *const marks[][2] = {
    { "<!--", "-->" }, { "%%", "%%" }, { "<style", "</style>" }, { "<script", "</script>" }
  };

  blank_out (text, text + measure_front_matter (text));
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    for (char *start, *end = text; end != NULL && (start = strstr (end, marks[i][0])) != NULL;)
      /* In code, or in "100%%", it starts nothing. */
      if (start > text && (start[-1] == '`' || (*start == '%' && !g_ascii_isspace (start[-1]))))
        end = start + 2;
      else if ((end = strstr (start + 2, marks[i][1])) != NULL)
        blank_out (start, end += strlen (marks[i][1]));
}

/* Adds a row of HTML as one of Markdown, after HTML_ROW, which is doubled if it holds headings. */
static void
add_html_row (GString *text, const char *start, const char *end)
{
  gboolean headings = g_strstr_len (start, end - start, "<td") == NULL;
  guint n_lines = 0;

  g_string_append_printf (text, "%c%c", HTML_ROW, headings ? HTML_ROW : ' ');
  for (const char *p = start; p < end; p++)
    if (*p == '<' && (g_str_has_prefix (p + 1, "td") || g_str_has_prefix (p + 1, "th")))
      g_string_append (text, "|<");
    else if (*p == '|')
      g_string_append (text, "\\|");
    else
      {
        g_string_append_c (text, *p == '\n' || *p == '\r' ? ' ' : *p);
        n_lines += *p == '\n';
      }
  while (n_lines-- > 0)
    g_string_append_c (text, '\n');
}

static gboolean
ends_in_blank_line (const GString *text)
{
  gsize i = text->len;

  while (i > 0 && (text->str[i - 1] == ' ' || text->str[i - 1] == '\t'))
    i--;

  return i == 0 || text->str[i - 1] == '\n' || text->str[i - 1] == '\r';
}

/* Gives each row of an HTML table a line, and what a summary reveals another than the summary. */
static char *
break_html (const char *source)
{
  GString *text = g_string_new (NULL);
  const char *row_end = source;

  for (const char *p = source; *p != '\0'; p++)
    {
      gboolean row = *p == '<' && (g_str_has_prefix (p, "<tr>") || g_str_has_prefix (p, "<tr ")) &&
                     row_end != NULL && (p == source || p[-1] != '`');

      if (row && (row_end = strstr (p, "</tr>")) != NULL)
        {
          g_string_append (text, ends_in_blank_line (text) ? "" : "\n");
          add_html_row (text, p, row_end);
          p = row_end + strlen ("</tr");
          continue;
        }

      g_string_append_c (text, *p == HTML_ROW ? ' ' : *p);
      if (*p == '>' &&
          g_str_has_suffix (text->str + text->len - MIN (text->len, 10), "</summary>") &&
          !is_only (p + 1, ""))
        g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

static char *
copy_line (const char *p)
{
  GString *line = g_string_new (NULL);

  for (; *p != '\0' && *p != '\r' && *p != '\n' &&
         (line->len < MM_MAX_LINE_BYTES || (*p & 0xC0) == 0x80);
       p++)
    if (*p != UNSEEN)
      g_string_append_c (line, *p);

  return g_strchomp (g_string_free (line, FALSE));
}

/* The length of a bullet or a number at P, with a task's box after it, or 0. */
static gsize
measure_bullet (const char *p)
{
  gsize length = strspn (p, "0123456789");

  if (length > 0)
    length = length < 6 && (p[length] == '.' || p[length] == ')') ? length + 1 : 0;
  else
    length = *p != '\0' && strchr ("-*+", *p) != NULL ? 1
             : g_str_has_prefix (p, "•")              ? strlen ("•")
                                                      : 0;

  /* "1. = first" is a pair. */
  if (length == 0 || (p[length] != '\0' && !g_ascii_isspace (p[length])) ||
      (length > 1 && g_str_has_prefix (p + length, " = ")))
    return 0;

  length += strspn (p + length, " \t");
  if (p[length] == '[' && p[length + 1] != '\0' && strchr (" xX", p[length + 1]) != NULL &&
      g_str_has_prefix (p + length + 2, "] "))
    length += strlen ("[x] ");

  return length;
}

static Habits
find_habits (const char *text)
{
  guint64 above[8] = { 0 }; /* the last number at each indentation */
  guint n_numbers = 0;
  guint n_following = 0;
  guint n_quotes = 0;

  for (const char *line = text; *line != '\0'; line = next_line (line))
    {
      const char *p = line + strspn (line, " \t>");

      n_quotes += *line == '>' && line[1] == ' ';
      if (g_ascii_isdigit (*p) && measure_bullet (p) > 0)
        {
          guint64 number = g_ascii_strtoull (p, NULL, 10);
          guint64 *last = &above[MIN ((gsize) (p - line), G_N_ELEMENTS (above) - 1)];

          n_following += n_numbers++ > 0 && (number == *last + 1 || number == *last || number == 1);
          *last = number;
        }
    }

  return (Habits){ n_following > 0 && 3 * (n_following + 1) >= 2 * n_numbers, n_quotes > 1 };
}

/* Drops what Obsidian and Logseq put at the end of a card: "#card", "#flashcards/verbs", "^id". */
static void
drop_tags (char *text)
{
  for (char *word; *text != '\0'; g_strchomp (text))
    {
      word = strrchr (text, ' ') != NULL ? strrchr (text, ' ') + 1 : text;
      if (!g_str_has_prefix (word, "#card") && !g_str_has_prefix (word, "#flashcard") &&
          !(*word == '^' && strlen (word) >= 7 &&
            word[1 + strspn (word + 1, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0') &&
          !g_str_equal (word, "\\"))
        break;

      *word = '\0';
    }
}

gboolean
mm_sign_is_in (const char *text, MmSign sign)
{
  static const char *const dashes[] = { "- ", "–", "—", "→", "->", " -- ", "↔" };
  const char *found = *text != '\0' ? strstr (text + 1, signs[sign]) : NULL;

  for (gsize i = 0; sign == MM_SIGN_DASH && i < G_N_ELEMENTS (dashes) && found == NULL; i++)
    found = *text != '\0' ? strstr (text + 1, dashes[i]) : NULL;

  /* In a sentence, a space follows a comma. */
  if (found != NULL && sign > MM_SIGN_COLON)
    return found[1] != ' ' && found[1] != '\0';

  return found != NULL && found[strlen (signs[sign]) > 1 ? 2 : 1] != '\0' &&
         !g_str_has_prefix (found, "://");
}

MmSign
mm_sign_find (const char *text)
{
  MmSign sign = 0;

  while (sign < MM_SIGN_NONE && !mm_sign_is_in (text, sign))
    sign++;

  return sign;
}

const char *
mm_sign_get_mark (MmSign sign)
{
  return signs[sign];
}

/* Whether the mark that TEXT starts with is itself a first side, as in "* - times". A dash or a
 * quote is not when a whole pair follows it. */
static gboolean
starts_with_side (const char *text, Habits habits)
{
  static const char *const after[] = { " - ", " – ", " — ", " → ", " = ", " : " };

  if (*text == '\0' || strchr (habits.quotes ? "#*+-" : "#*+->", *text) == NULL)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (after); i++)
    if (g_str_has_prefix (text + 1, after[i]))
      return strchr ("->", *text) == NULL || mm_sign_find (text + 2) >= MM_SIGN_COLON;

  return FALSE;
}

/* Sets the kind and the depth of LINE, and returns where its words start in TEXT. */
static char *
classify (MmLine *line, char *text, Habits habits)
{
  char *p = text;
  gsize length;

  if (starts_with_side (text, habits))
    return text;

  for (; *p == ' ' || *p == '\t' || (*p == '>' && (p[1] == '\0' || strchr (" >", p[1]) != NULL));
       p++)
    line->depth += *p == '\t' ? 4 : 1;
  if (starts_with_side (p, habits))
    return p;

  length = strspn (p, "#");
  if (length > 0 && length <= 6 && (p[length] == '\0' || p[length] == ' '))
    {
      line->kind = MM_LINE_HEADING;
      line->depth = length;
      return g_strchug (p + length);
    }

  length = habits.numbers || !g_ascii_isdigit (*p) ? measure_bullet (p) : 0;
  if (strstr (p, "<summary") != NULL)
    line->kind = MM_LINE_SUMMARY;
  else if (g_str_equal (p, "?") || g_str_equal (p, "??"))
    line->kind = MM_LINE_DIVIDER;
  else if (g_str_has_prefix (p, ": "))
    line->kind = MM_LINE_DEFINITION;
  else if (length > 0)
    line->kind = MM_LINE_ITEM;

  return line->kind == MM_LINE_DEFINITION ? p + 2 : p + length;
}

/* A rule such as "---" or "* * *", or the one under a table's headings. */
static gboolean
is_rule (const char *text)
{
  gsize n_marks = 0;

  for (const char *p = text; *p != '\0'; p++)
    n_marks += *p != ' ';

  return text[strspn (text, "-=_*|:+ \t")] == '\0' && n_marks >= 3 &&
         (strchr (text, '|') == NULL || strchr (text, '-') != NULL) &&
         (strchr (text, '|') != NULL ||
          strspn (text, (char[]){ *text, ' ', '\0' }) == strlen (text));
}

/* A rule makes the line ABOVE it a table's headings, or a heading. */
static void
underline (MmLine *above, const char *rule, const char *source)
{
  if (strchr (rule, '|') != NULL && strchr (source, '|') != NULL)
    {
      above->kind = MM_LINE_HEADING_ROW;
      g_free (above->text);
      above->text = g_strdup (source);
    }
  else if (above->kind == MM_LINE_PROSE && above->after_gap && above->sign == MM_SIGN_NONE)
    {
      above->kind = MM_LINE_HEADING;
      above->depth = *rule == '=' ? 1 : 2;
    }
}

/* Such as "[1]: https://example.org", which only tells where a link leads. */
static gboolean
defines_a_link (const char *text)
{
  const char *end = *text == '[' ? strstr (text, "]: ") : NULL;

  return end != NULL &&
         (text[1] == '^' || strstr (end, "://") != NULL || end[3] == '#' || end[3] == '<');
}

/* Fills LINE from its SOURCE, which is not code. */
static void
read_line (MmLine *line, const char *source, const MmLine *above, Habits habits, MmNotes *notes)
{
  const char *start = source + strspn (source, " \t>");
  g_autofree char *copy = g_strdup (source);
  char *words;

  if (*start == HTML_ROW || (strchr (start, '|') != NULL && above != NULL &&
                             (above->kind == MM_LINE_ROW || above->kind == MM_LINE_HEADING_ROW)))
    {
      line->kind = *start == HTML_ROW && start[1] == HTML_ROW ? MM_LINE_HEADING_ROW : MM_LINE_ROW;
      line->text = g_strdup (start + strspn (start, (char[]){ HTML_ROW, '\0' }));
      return;
    }

  words = classify (line, copy, habits);
  drop_tags (words);
  /* Code that is a whole line may be a whole pair. */
  if (*words == '`' && strchr (words + 1, '`') == words + strlen (words) - 1)
    line->text = g_strndup (words + 1, strlen (words) - 2);
  else
    line->text = mm_markdown_text_unmark (defines_a_link (words) ? "" : words, &line->spans, notes);
}

GArray *
mm_markdown_lines_read (const char *text, MmNotes *notes)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MmLine));
  g_autofree char *seen = break_html (text);
  g_autofree char *last_source = NULL;
  gboolean in_fence = FALSE;
  gboolean in_code = FALSE;
  gboolean folded = FALSE;
  gboolean gap = TRUE;
  guint number = 0;
  Habits habits;

  g_array_set_clear_func (lines, line_clear);
  blank_comments (seen);
  habits = find_habits (seen);
  for (const char *p = seen; *p != '\0' && lines->len <= MM_MAX_LINES; p = next_line (p))
    {
      g_autofree char *source = copy_line (p);
      const char *start = source + strspn (source, " \t>");
      MmLine *above = !gap ? &g_array_index (lines, MmLine, lines->len - 1) : NULL;
      MmLine line = { .number = ++number, .after_gap = gap, .folded = folded };
      gboolean fence =
          (g_str_has_prefix (start, "```") && strchr (start + strspn (start, "`"), '`') == NULL) ||
          g_str_has_prefix (start, "~~~");

      /* A whole note is often pasted within a fence that names Markdown. */
      in_fence ^= fence;
      if (fence)
        in_code = in_fence && strstr (start, "markdown") == NULL && !g_str_has_suffix (start, "md");
      if (above != NULL && is_rule (start) && !in_code)
        underline (above, start, last_source);
      if (fence || *start == '\0' || is_rule (start))
        {
          gap = above == NULL || above->kind != MM_LINE_HEADING_ROW || *start == '\0';
          continue;
        }

      if (in_code)
        line.text = g_strdup (source);
      else
        read_line (&line, source, above, habits, notes);
      line.sign = mm_sign_find (line.text);
      folded = (folded || line.kind == MM_LINE_SUMMARY) && strstr (start, "</details>") == NULL;

      gap = line.text[strspn (line.text, " ")] == '\0';
      if (gap)
        line_clear (&line);
      else
        g_array_append_val (lines, line);
      g_free (last_source);
      last_source = g_strdup (start);
    }

  return lines;
}

gboolean
mm_markdown_is_likely (const char *text)
{
  static const char pattern[] =
      /* Front matter, the rule under a table's headings, or two lines that start in bold or code.
       */
      "\\A\\s*---\\r?\\n(?:.*\\n){0,9}?" USUAL_SETTING "|"
      "^ *\\|? *:?-{2,}:? *\\| *:?-{2,}[-:| ]*\\r?$|"
      "^(?:(?: *[-*+] | *\\d+\\. "
      ")?(?:\\*\\*[^*\\n]++\\*\\*|`[^`\\n]++`)[^\\n]*+(?:\\n\\s*+|\\z)){2}";
  g_autofree char *sample = g_strndup (text, strnlen (text, MM_SAMPLE_BYTES));

  /* A quoted cell of a CSV file may hold Markdown, but the file is none. */
  return g_regex_match_simple (pattern, sample, G_REGEX_RAW | G_REGEX_MULTILINE, 0) &&
         !g_regex_match_simple ("[,;\\t]\"", sample, G_REGEX_RAW, 0);
}
