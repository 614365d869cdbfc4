/* SPDX-License-Identifier: MIT */

#include "formats/mm-markdown-text.h"

#include <glib/gi18n.h>

#include "formats/mm-html.h"

/* Plus an ASCII character, this is the private one that stands for it. */
#define PRIVATE 0x10FF00
#define PRIVATE_PREFIX "\xF4\x8F"
#define PRIVATE_BYTES 4

#define MAX_OPEN_MARKS 16

/* Control characters, whose private ones carry a meaning from one step to the next. */
enum
{
  SPAN_START = 1,
  SPAN_END,
  FORMULA,
};

/* A run of "*", "_", "~" or "=". */
typedef struct
{
  char *start;
  gsize length;
  gunichar outside; /* the character on the side away from the emphasis */
} Mark;

/* The ASCII character that the private one at P stands for, or 0. */
static char
get_hidden (const char *p)
{
  gunichar c = g_str_has_prefix (p, PRIVATE_PREFIX) ? g_utf8_get_char (p) : 0;

  return (char) (c > PRIVATE && c < PRIVATE + 0x7F ? c - PRIVATE : 0);
}

static void
add_verbatim (GString *text, const char *start, const char *end)
{
  for (const char *p = start; p < end; p++)
    if (g_ascii_ispunct (*p))
      g_string_append_unichar (text, PRIVATE + *p);
    else
      g_string_append_c (text, *p);
}

/* Adds the code that starts at P, and returns what follows. A backtick that closes nothing is text.
 */
static const char *
add_code (GString *text, const char *p)
{
  gsize length = strspn (p, "`");
  const char *end = strchr (p + length, '`');

  while (end != NULL && strspn (end, "`") != length)
    end = strchr (end + strspn (end, "`"), '`');
  if (end == NULL)
    {
      add_verbatim (text, p, p + length);
      return p + length;
    }

  g_string_append_unichar (text, PRIVATE + SPAN_START);
  add_verbatim (text, p + length, end);
  g_string_append_unichar (text, PRIVATE + SPAN_END);

  return end + length;
}

/* The end of a formula such as "$x^2$" at P, or NULL. "$5 or $6" and "US$ - AU$" are none. */
static const char *
find_formula_end (const char *p, const char *line)
{
  gsize length = strspn (p, "$");
  const char *end = strchr (p + length, '$');

  if (end == NULL || length > 2 || (p > line && g_ascii_isalnum (p[-1])) ||
      strspn (end, "$") < length)
    return NULL;

  return length == 2 || (p[1] != ' ' && strchr (" -,;:=|\t(", end[-1]) == NULL &&
                         !g_ascii_isdigit (end[1]))
             ? end + length
             : NULL;
}

/* Code, formulas and escaped characters hold no other marks, so they go first. */
static char *
protect (const char *line)
{
  GString *text = g_string_new (NULL);
  const char *end;

  for (const char *p = line; *p != '\0';)
    if (*p == '\\' && g_ascii_ispunct (p[1]))
      {
        add_verbatim (text, p + 1, p + 2);
        p += 2;
      }
    else if (*p == '`')
      p = add_code (text, p);
    else if (*p == '$' && (end = find_formula_end (p, line)) != NULL)
      {
        /* A lone letter or a number is the same without its type. */
        gboolean plain = strspn (p + 1, "0123456789.") == (gsize) (end - p - 2) || end - p == 3;

        if (!plain)
          g_string_append_unichar (text, PRIVATE + FORMULA);
        add_verbatim (text, p + 1, end - plain);
        p = end;
      }
    else
      g_string_append_c (text, *p++);

  return g_string_free (text, FALSE);
}

typedef enum
{
  TAG_AS_SIDE,
  PICTURE,
  FOOTNOTE,
  LINK,
  HTML,
  N_PATTERNS,
} Pattern;

static GRegex *
get_regex (Pattern pattern)
{
  static const char *const patterns[] = {
    /* As in "<br> - line break". */
    [TAG_AS_SIDE] = "^<\\w+ ?/?>(?=(?: (?:-|–|—|→|=)| ?:) (?!.*</))|"
                    "(?<= - | – | — | → | = )<\\w+ ?/?>$",
    [PICTURE] = "!\\[\\[[^][]*\\]\\]|!\\[[^][]*\\]\\([^()]*\\)",
    [FOOTNOTE] = "\\[\\^[\\w-]+\\]",
    /* "[[page|text]]", "[text](address)" and "<address>". */
    [LINK] = "(?|\\[\\[(?:[^][|]*\\|)?([^][]+)\\]\\]|\\[([^][]*)\\]\\((?=[^ ()]*+(?: "
             "\"|[()]))(?:[^()]|\\([^()]*\\))*+\\)|<(https?://[^ <>]+)>)",
    /* A tag that is not known may be a word, as in "List<String>". */
    [HTML] = "</"
             "(a|b|i|u|s|em|strong|span|font|mark|small|big|su[bp]|code|kbd|ruby|li|ins|del)>|<(br|"
             "hr) ?/?>|<(img|a) [^<>]*=|"
             "</?(p|div|h[1-6]|[ou]l|table|thead|tbody|t[rdh]|details|summary|center)( "
             "[^<>]*)?>|&#?\\w+;",
  };
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       g_regex_new (patterns[pattern], G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL));

  return regexes[pattern];
}

/* Returns whether there was a match. */
static gboolean
replace (char **text, Pattern pattern, const char *replacement)
{
  char *result = strpbrk (*text, "[<") != NULL
                     ? g_regex_replace (get_regex (pattern), *text, -1, 0, replacement, 0, NULL)
                     : NULL;
  gboolean changed = result != NULL && !g_str_equal (result, *text);

  if (result != NULL)
    {
      g_free (*text);
      *text = result;
    }

  return changed;
}

/* Chinese and Japanese have no spaces, so there a mark between letters is not within a word. */
static gboolean
is_in_word (gunichar c, const char *brackets)
{
  return (g_unichar_isalnum (c) && !g_unichar_iswide (c)) ||
         (c != 0 && g_utf8_strchr (brackets, -1, c) != NULL);
}

/* "snake_case", "2*3*4", "x**2 + y**2" and "a==b, c==d" have no emphasis, but "**un**happy" has. */
static gboolean
is_emphasis (const Mark *opening, const Mark *closing)
{
  if (*opening->start == '_')
    return !g_unichar_isalnum (opening->outside) && !g_unichar_isalnum (closing->outside);
  if (*opening->start != '*' && (opening->length != 2 || closing->length != 2))
    return FALSE;
  if (!is_in_word (opening->outside, ")]") || !is_in_word (closing->outside, "(["))
    return TRUE;

  return *opening->start == '*' && opening->length > 1 && closing->length > 1 &&
         !g_unichar_isdigit (closing->outside);
}

/* Overwrites the marks of each emphasis in TEXT with SPAN_START and SPAN_END. */
static void
find_emphasis (char *text)
{
  Mark open[MAX_OPEN_MARKS];
  guint n_open = 0;

  for (char *p = strpbrk (text, "*_~="), *end; p != NULL; p = strpbrk (end, "*_~="))
    {
      gunichar before = p > text ? g_utf8_get_char (g_utf8_prev_char (p)) : ' ';
      Mark mark = { p, strspn (p, (char[]){ *p, '\0' }) };

      end = p + mark.length;
      mark.outside = g_utf8_get_char (end);
      /* People often close bold words after a space. */
      for (guint i = n_open;
           i-- > 0 && mark.length > 0 &&
           (before != ' ' || (*mark.start == '*' && mark.length == 2 && open[i].length == 2));)
        if (*open[i].start == *mark.start && is_emphasis (&open[i], &mark))
          {
            gsize length = MIN (open[i].length, mark.length);

            open[i].length -= length;
            memset (open[i].start + open[i].length, SPAN_START, length);
            memset (mark.start, SPAN_END, length);
            mark.start += length;
            mark.length -= length;
            n_open = i + (open[i].length > 0);
          }

      if (mark.length > 0 && mark.length <= 3 && *end != ' ' && n_open < MAX_OPEN_MARKS &&
          (mark.length == 2 || strchr ("*_", *mark.start) != NULL))
        open[n_open++] = (Mark){ mark.start, mark.length, before };
    }
}

/* Drops SPAN_START and SPAN_END from TEXT, and notes in SPANS where the leading ones end. */
static void
drop_span_marks (char *text, MmLeadingSpans *spans)
{
  gboolean leading = TRUE;
  guint depth = 0;
  char *to = text;

  for (const char *p = text; *p != '\0';)
    {
      char hidden = get_hidden (p);
      char c = (char) (hidden != 0 ? hidden : *p);

      if (c != SPAN_START && c != SPAN_END)
        {
          leading &= depth > 0 || c == ' ';
          *to++ = *p++;
          continue;
        }

      p += hidden != 0 ? PRIVATE_BYTES : 1;
      if (c == SPAN_START)
        depth++;
      else if (depth > 0 && --depth == 0 && leading && spans->n_spans < MM_MAX_LEADING_SPANS)
        spans->ends[spans->n_spans++] = to - text;
    }
  *to = '\0';
}

char *
mm_markdown_text_unmark (const char *line, MmLeadingSpans *spans, MmNotes *notes)
{
  g_autofree char *escaped = g_strdup (line);
  gboolean has_picture;
  char *text;

  replace (&escaped, TAG_AS_SIDE, "\\\\\\0");
  text = protect (escaped);
  has_picture = replace (&text, PICTURE, "");
  replace (&text, FOOTNOTE, "");
  replace (&text, LINK, "\\1");
  if (strpbrk (text, "<&") != NULL && g_regex_match (get_regex (HTML), text, 0, NULL))
    {
      g_auto (MmHtml) html = mm_html_read (text);

      g_free (text);
      text = g_strchug (g_steal_pointer (&html.text));
      has_picture |= html.n_pictures > 0;
    }
  if (has_picture)
    mm_notes_add (notes, _ ("Pictures in Markdown are not read."));

  find_emphasis (g_strdelimit (text, "\r\n", ' '));
  drop_span_marks (text, spans != NULL ? spans : &(MmLeadingSpans){ 0 });

  return text;
}

void
mm_markdown_text_finish (MmTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    for (guint column = 0; column < mm_table_get_row (table, i)->n_cells; column++)
      {
        MmCell *cell = &mm_table_get_row (table, i)->cells[column];
        char *to = (char *) cell->text;

        if (to == NULL || strstr (to, PRIVATE_PREFIX) == NULL)
          continue;

        for (const char *p = cell->text; *p != '\0';)
          {
            char hidden = get_hidden (p);

            if (hidden == FORMULA)
              cell->fault = mm_cell_get_formula_fault ();
            *to++ = (char) (hidden == 0 ? *p : g_ascii_ispunct (hidden) ? hidden : '$');
            p += hidden != 0 ? PRIVATE_BYTES : 1;
          }
        *to = '\0';
      }
}
