/* SPDX-License-Identifier: MIT */

#include "formats/mm-html.h"

#define MAX_ENTITY_LENGTH 10

/* Entities whose characters follow one another in Unicode, from FIRST on. */
static const struct
{
  gunichar first;
  const char *names;
} entity_runs[] = {
  { '"', "quot" },
  { '&', "amp apos" },
  { '<', "lt equals gt" },
  { 0xA0, "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr "
          "deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
          "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
          "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
          "Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
          "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
          "ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml" },
  { 0x152, "OElig oelig" },
  { 0x160, "Scaron scaron" },
  { 0x391,
    "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho" },
  { 0x3A3, "Sigma Tau Upsilon Phi Chi Psi Omega" },
  { 0x3B1,
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigmaf sigma tau upsilon phi chi psi omega" },
  { 0x2013, "ndash mdash" },
  { 0x2018, "lsquo rsquo sbquo" },
  { 0x201C, "ldquo rdquo bdquo" },
  { 0x2020, "dagger Dagger bull" },
  { 0x2026, "hellip" },
  { 0x20AC, "euro" },
  { 0x2122, "trade" },
  { 0x2190, "larr uarr rarr darr harr" },
  { 0x2212, "minus" },
  { 0x2260, "ne equiv" },
  { 0x2264, "le ge" },
};

static GHashTable *
get_entities (void)
{
  static GHashTable *entities;

  if (g_once_init_enter (&entities))
    {
      GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

      for (gsize run = 0; run < G_N_ELEMENTS (entity_runs); run++)
        {
          g_auto (GStrv) names = g_strsplit (entity_runs[run].names, " ", -1);

          for (guint i = 0; names[i] != NULL; i++)
            g_hash_table_insert (table, g_strdup (names[i]),
                                 GUINT_TO_POINTER (entity_runs[run].first + i));
        }
      g_once_init_leave (&entities, table);
    }

  return entities;
}

/* 0 if NAME is no entity. */
static gunichar
look_up (const char *name)
{
  gboolean hex = name[0] == '#' && g_ascii_tolower (name[1]) == 'x';
  guint64 code = 0;

  if (name[0] != '#')
    return GPOINTER_TO_UINT (g_hash_table_lookup (get_entities (), name));

  g_ascii_string_to_unsigned (name + (hex ? 2 : 1), hex ? 16 : 10, 1, G_MAXINT, &code, NULL);

  return g_unichar_validate (code) ? code : 0;
}

char *
mm_html_decode (const char *text)
{
  GString *result = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      const char *end = *p == '&' ? memchr (p, ';', strnlen (p, MAX_ENTITY_LENGTH)) : NULL;
      g_autofree char *name = end != NULL ? g_strndup (p + 1, end - p - 1) : NULL;
      gunichar c = name != NULL ? look_up (name) : 0;

      if (c != 0)
        {
          g_string_append_unichar (result, c);
          p = end;
        }
      else
        g_string_append_c (result, *p);
    }

  return g_string_free (result, FALSE);
}

static gboolean
is_one_of (const char *tag, const char *const *names)
{
  const char *start = tag + strspn (tag, "</");
  gsize length = strcspn (start, " \t\r\n/>");

  for (guint i = 0; names[i] != NULL; i++)
    if (strlen (names[i]) == length && g_ascii_strncasecmp (start, names[i], length) == 0)
      return TRUE;

  return FALSE;
}

/* Steps over the tag from START to END, and over its content if that is not for reading. */
static const char *
skip_tag (const char *start, const char *end)
{
  static const char *const unread[] = { "script", "style", "rt", "rp", NULL };

  if (start[1] == '/' || !is_one_of (start, unread))
    return end + 1;

  do
    end = strstr (end + 1, "</");
  while (end != NULL && !(g_ascii_isalpha (end[2]) && is_one_of (end, unread)));

  return end != NULL ? end : start + strlen (start);
}

static char *
get_source (const char *start, const char *end)
{
  const char *value = g_strstr_len (start, end - start, "src=");
  g_autofree char *source = NULL;

  if (value == NULL)
    return NULL;

  value += strlen ("src=");
  if (*value == '"' || *value == '\'')
    source = g_strndup (value + 1, strcspn (value + 1, *value == '"' ? "\">" : "'>"));
  else
    source = g_strndup (value, strcspn (value, " >"));

  return mm_html_decode (source);
}

char *
mm_html_to_text (const char *html, char **picture)
{
  static const char *const blocks[] = { "blockquote", "br",    "dd", "div", "dt",  "h1", "h2", "h3",
                                        "h4",         "h5",    "h6", "hr",  "img", "li", "ol", "p",
                                        "pre",        "table", "td", "th",  "tr",  "ul", NULL };
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *p = html; *p != '\0';)
    {
      gboolean opens = *p == '<' && (g_ascii_isalpha (p[1]) || p[1] == '/' || p[1] == '!');
      const char *end = opens ? strpbrk (p + 1, "<>") : NULL;

      if (opens && strncmp (p, "<!--", 4) == 0)
        {
          end = strstr (p, "-->");
          p = end != NULL ? end + 3 : p + strlen (p);
        }
      else if (end != NULL && *end == '>')
        {
          if (*picture == NULL && is_one_of (p, (const char *const[]){ "img", NULL }))
            *picture = get_source (p, end);
          if (is_one_of (p, blocks))
            g_string_append_c (text, ' ');
          p = skip_tag (p, end);
        }
      else
        g_string_append_c (text, *p++);
    }

  return mm_html_decode (text->str);
}
