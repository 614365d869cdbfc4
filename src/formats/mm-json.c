/* SPDX-License-Identifier: MIT */

#include "formats/mm-json.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"

#define MAX_DEPTH 64
#define MAX_VALUES (20 * MM_MAX_DECK_PAIRS)

/* The UTF-16 unit that an escape such as \u00e9 at P stands for, or -1. */
static int
read_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;

  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

/* The closing quote of the string that opens at P, or NULL if the string is not sound. */
static const char *
skip_string (const char *p)
{
  for (p++; *p != '"'; p++)
    {
      int unit = read_unit (p);

      if (unit >= 0xD800 && unit <= 0xDFFF)
        {
          if (unit >= 0xDC00 || (read_unit (p + 6) & ~0x3FF) != 0xDC00)
            return NULL;
          p += 11;
        }
      else if (*p == '\\' && unit < 0)
        {
          if (*++p == '\0' || strchr ("\"\\/bfnrt", *p) == NULL)
            return NULL;
        }
      else if (*p == '\0' || *p == '\n')
        return NULL;
    }

  return p;
}

/* json-glib before 1.10 recurses without limit, aborts on half a surrogate pair, leaks all but
 * one of several documents, and takes comments and single quotes that could hide any of this. */
static gboolean
is_safe_to_parse (const char *text, guint *line)
{
  guint n_values = 0;
  int depth = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      if (depth == 0 && !g_ascii_isspace (*p) && (n_values > 0 || strchr ("[{", *p) == NULL))
        return FALSE;

      if (*p == '"')
        p = skip_string (p);
      else if (*p == '[' || *p == '{')
        depth++;
      else if (*p == ']' || *p == '}')
        depth--;
      else if (*p == '\n')
        ++*line;
      else if (!g_ascii_isalnum (*p) && strchr (" \t\r,:+-.", *p) == NULL)
        return FALSE;

      if (p == NULL || depth > MAX_DEPTH)
        return FALSE;
      if (strchr (",[{", *p) != NULL && ++n_values > MAX_VALUES)
        return FALSE;
    }

  return TRUE;
}

static void
error_cb (JsonParser *parser, gpointer error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

JsonNode *
mm_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *copy = g_strndup (size > 0 ? data : "", size);
  const char *text = g_str_has_prefix (copy, "\xEF\xBB\xBF") ? copy + 3 : copy;
  const char *invalid;
  guint line = 1;

  g_signal_connect (parser, "error", G_CALLBACK (error_cb), &line);
  if (!g_utf8_validate (text, -1, &invalid))
    for (const char *p = text; p < invalid; p++)
      line += *p == '\n';
  else if (is_safe_to_parse (text, &line) && json_parser_load_from_data (parser, text, -1, NULL) &&
           json_parser_get_root (parser) != NULL)
    return json_node_ref (json_parser_get_root (parser));

  mm_refuse (error, _ ("The file is damaged: its list of cards is not valid JSON at line %u."),
             line);
  return NULL;
}

JsonNode *
mm_json_get_member (JsonNode *object, const char *name)
{
  if (object == NULL || !JSON_NODE_HOLDS_OBJECT (object))
    return NULL;

  return json_object_get_member (json_node_get_object (object), name);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

const char *
mm_json_get_string (JsonNode *object, const char *name)
{
  JsonNode *member = mm_json_get_member (object, name);

  return holds (member, G_TYPE_STRING) ? json_node_get_string (member) : NULL;
}

gint64
mm_json_get_int (JsonNode *object, const char *name)
{
  JsonNode *member = mm_json_get_member (object, name);

  return holds (member, G_TYPE_INT64) ? json_node_get_int (member) : 0;
}

guint
mm_json_get_length (JsonNode *array)
{
  return holds (array, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (array)) : 0;
}

JsonNode *
mm_json_get_element (JsonNode *array, guint index)
{
  if (index >= mm_json_get_length (array))
    return NULL;

  return json_array_get_element (json_node_get_array (array), index);
}
