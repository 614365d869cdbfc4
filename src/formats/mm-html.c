/* SPDX-License-Identifier: MIT */

#include "formats/mm-html.h"

#include <libxml/HTMLparser.h>

#include "formats/mm-raised-text.h"

#define PARSE_OPTIONS                                                                              \
  (HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |             \
   HTML_PARSE_IGNORE_ENC)

/* libxml2 takes time by the square of a tag's attributes. Pasted styles have far fewer spaces. */
#define MAX_TAG_SPACES 1000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

typedef struct
{
  MmHtml *html;
  GString *text;
  gboolean after_item; /* an item of a list has been read */
} Reader;

/* NULL if ELEMENT has no such attribute, and empty if that has no value. */
static const char *
get_attribute (const xmlNode *element, const char *name)
{
  for (const xmlAttr *each = element->properties; each != NULL; each = each->next)
    if (g_str_equal ((const char *) each->name, name))
      return each->children != NULL && each->children->content != NULL
                 ? (const char *) each->children->content
                 : "";

  return NULL;
}

static gboolean
has_style (const xmlNode *element, const char *property, const char *value)
{
  const char *style = get_attribute (element, "style");
  const char *found = style != NULL ? strstr (style, property) : NULL;

  if (found == NULL)
    return FALSE;

  found += strlen (property);
  return g_str_has_prefix (found + strspn (found, ": "), value);
}

static MmBaseline
get_baseline (const xmlNode *element, const char *name)
{
  if (g_str_equal (name, "sup") || has_style (element, "vertical-align", "super"))
    return MM_BASELINE_RAISED;
  if (g_str_equal (name, "sub") || has_style (element, "vertical-align", "sub"))
    return MM_BASELINE_LOWERED;
  return MM_BASELINE_NORMAL;
}

static void
take_source (const xmlNode *element, char **source)
{
  const char *value = get_attribute (element, "src");

  if (*source == NULL && value != NULL && *value != '\0')
    *source = g_strdup (value);
}

/* An item that ends in punctuation of its own needs no semicolon. */
static void
start_item (Reader *reader)
{
  GString *text = reader->text;

  while (text->len > 0 && g_ascii_isspace (text->str[text->len - 1]))
    g_string_truncate (text, text->len - 1);
  if (reader->after_item && text->len > 0 && strchr (".,;:!?", text->str[text->len - 1]) == NULL)
    g_string_append_c (text, ';');
  reader->after_item = TRUE;
}

static void read_nodes (Reader *reader, const xmlNode *first);

static void
read_element (Reader *reader, const xmlNode *element)
{
  static const char *const unseen[] = { "rp",  "rt",       "script", "style",
                                        "svg", "template", "title",  NULL };
  static const char *const blocks[] = {
    "blockquote", "br",      "center", "dd", "details", "div", "dt", "figcaption", "h1", "h2",
    "h3",         "h4",      "h5",     "h6", "hr",      "img", "li", "ol",         "p",  "pre",
    "section",    "summary", "table",  "td", "th",      "tr",  "ul", NULL
  };
  const char *name = (const char *) element->name;
  const char *gap = g_strv_contains (blocks, name) ? " " : "";
  gsize start;

  if (g_strv_contains (unseen, name) || get_attribute (element, "hidden") != NULL ||
      has_style (element, "display", "none"))
    return;

  if (g_str_equal (name, "img"))
    {
      take_source (element, &reader->html->picture);
      reader->html->n_pictures++;
    }
  else if (g_str_equal (name, "audio") || g_str_equal (name, "source"))
    take_source (element, &reader->html->sound);
  else if (g_str_equal (name, "math") || g_str_equal (name, "anki-mathjax"))
    reader->html->has_formula = TRUE;
  else if (g_str_equal (name, "li"))
    start_item (reader);

  start = g_string_append (reader->text, gap)->len;
  read_nodes (reader, element->children);
  mm_raised_text_shift (reader->text, MIN (start, reader->text->len), get_baseline (element, name));
  g_string_append (reader->text, gap);
}

/* libxml2 nests elements no deeper than a few hundred. */
static void
read_nodes (Reader *reader, const xmlNode *first)
{
  for (const xmlNode *node = first; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE)
      read_element (reader, node);
    else if (node->type == XML_TEXT_NODE && node->content != NULL)
      g_string_append (reader->text, (const char *) node->content);
}

/* Each "<" from byte TEXT_FROM on is text. */
static MmHtml
parse (const char *source, gsize text_from)
{
  MmHtml html = { 0 };
  Reader reader = { &html };
  g_autoptr (GString) page = NULL;
  g_autofree char *valid = NULL;
  g_autoptr (xmlDoc) document = NULL;

  if (strpbrk (source, "<&") == NULL)
    return (MmHtml){ .text = g_strdup (source) };

  page = g_string_append_len (g_string_new ("<body>"), source, (gssize) text_from);
  for (const char *p = source + text_from; *p != '\0'; p++)
    g_string_append_len (page, *p == '<' ? "&lt;" : p, *p == '<' ? 4 : 1);
  valid = g_utf8_make_valid (page->str, -1);

  xmlInitParser ();
  document = htmlReadMemory (valid, (int) strlen (valid), NULL, "UTF-8", PARSE_OPTIONS);
  reader.text = g_string_new (NULL);
  read_nodes (&reader, document != NULL ? document->children : NULL);
  html.text = g_string_free (reader.text, FALSE);

  return html;
}

/* No tag starts after the last ">", so "x<y" stays as it is. Nor does one after an endless tag. */
static gsize
find_end_of_tags (const char *html)
{
  const char *end = html;

  for (const char *start, *p; (start = strchr (end, '<')) != NULL; end = p)
    {
      guint n_spaces = 0;

      for (p = start; *p != '\0' && *p != '>'; p++)
        n_spaces += g_ascii_isspace (*p);
      if (*p == '\0' || n_spaces > MAX_TAG_SPACES)
        return start - html;
    }

  return strlen (html);
}

MmHtml
mm_html_read (const char *html)
{
  return parse (html, find_end_of_tags (html));
}

void
mm_html_clear (MmHtml *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->picture, g_free);
  g_clear_pointer (&self->sound, g_free);
}

char *
mm_html_decode (const char *text)
{
  return parse (text, 0).text;
}
