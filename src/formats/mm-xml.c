/* SPDX-License-Identifier: MIT */

#include "formats/mm-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "deck/mm-limits.h"
#include "formats/mm-zip.h"

#define CHUNK_SIZE 65536
#define MAX_TEXT_BYTES 4096

/* No spreadsheet comes near these limits. Past them, libxml2 takes far too much time or memory. */
#define MAX_DEPTH 100
#define MAX_ATTRIBUTES 200
#define MAX_NAMES 10000
#define MAX_SILENT_CHUNKS 2

struct _MmXml
{
  const MmXmlHandler *handler;
  gpointer data;
  xmlParserCtxt *parser;

  const xmlChar **attributes; /* five pointers to each: name, prefix, URI, value and its end */
  int n_attributes;
  GString *value;
  GString *text;

  guint depth;
  guint skip_depth;
  guint n_silent_chunks;
  gboolean stopped;
  gboolean damaged;
};

static void
give_up (MmXml *self)
{
  self->damaged = TRUE;
  xmlStopParser (self->parser);
}

static void
start_cb (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  MmXml *self = data;

  self->n_silent_chunks = 0;
  self->attributes = attributes;
  self->n_attributes = n_attributes;
  if (++self->depth > MAX_DEPTH || n_attributes + n_namespaces > MAX_ATTRIBUTES)
    give_up (self);
  else if (self->skip_depth == 0 && !self->stopped && self->handler->start != NULL)
    self->handler->start (self->data, self, (const char *) name);
}

static void
end_cb (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  MmXml *self = data;

  if (self->skip_depth == 0 && !self->stopped && self->handler->end != NULL)
    self->handler->end (self->data, self, (const char *) name);
  if (self->skip_depth == self->depth--)
    self->skip_depth = 0;
}

static void
text_cb (void *data, const xmlChar *text, int length)
{
  MmXml *self = data;

  self->n_silent_chunks = 0;
  if (self->skip_depth == 0 && self->text != NULL && self->text->len < MAX_TEXT_BYTES)
    g_string_append_len (self->text, (const char *) text, MIN (length, MAX_TEXT_BYTES));
}

/* A document type could define entities that multiply, or that name other files. */
static void
doctype_cb (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  give_up (data);
}

static void
ignore_error_cb (void *data, const char *format, ...)
{
}

static gboolean
parse (MmXml *self, MmZip *zip, GError **error)
{
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gssize length;

  do
    {
      length = mm_zip_read_some (zip, chunk, CHUNK_SIZE, error);
      if (length < 0)
        return FALSE;

      xmlParseChunk (self->parser, chunk, (int) length, length == 0);
      self->damaged |= !self->parser->wellFormed || self->n_silent_chunks++ > MAX_SILENT_CHUNKS ||
                       xmlDictSize (self->parser->dict) > MAX_NAMES;
    }
  while (length > 0 && !self->damaged && !self->stopped);

  return self->stopped || !self->damaged || mm_zip_refuse (error) != NULL;
}

gboolean
mm_xml_read (const char *path,
             const char *name,
             gint64 *room,
             const MmXmlHandler *handler,
             gpointer data,
             GError **error)
{
  g_autoptr (MmZip) zip = mm_zip_open_at (path, name, error);
  g_autoptr (GString) value = g_string_new (NULL);
  xmlSAXHandler events = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_cb,
    .endElementNs = end_cb,
    .characters = text_cb,
    .internalSubset = doctype_cb,
    .error = ignore_error_cb,
    .warning = ignore_error_cb,
  };
  MmXml self = { .handler = handler, .data = data, .value = value };
  gboolean read;

  if (zip == NULL)
    return FALSE;

  *room -= mm_zip_get_size (zip);
  if (*room < 0)
    return mm_refuse (error, _ ("A workbook takes at most 100 MB when unpacked, and this one is "
                                "larger. Save the worksheet that you need as CSV."));

  xmlInitParser ();
  /* Keeps libxml2 from printing errors about the encoding. The setting is for this thread only. */
  xmlSetGenericErrorFunc (NULL, ignore_error_cb);
  self.parser = xmlCreatePushParserCtxt (&events, &self, NULL, 0, NULL);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  read = parse (&self, zip, error);
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);
  xmlSetGenericErrorFunc (NULL, NULL);

  return read;
}

const char *
mm_xml_get (MmXml *self, const char *attribute)
{
  for (int i = 0; i < self->n_attributes; i++)
    {
      const char *const *parts = (const char *const *) self->attributes + 5 * i;

      if (g_str_equal (parts[0], attribute))
        return g_string_append_len (g_string_truncate (self->value, 0), parts[3],
                                    MIN (parts[4] - parts[3], MAX_TEXT_BYTES))
            ->str;
    }

  return NULL;
}

guint
mm_xml_get_number (MmXml *self, const char *attribute, guint fallback)
{
  const char *value = mm_xml_get (self, attribute);

  return value != NULL ? MIN (g_ascii_strtoull (value, NULL, 10), G_MAXINT) : fallback;
}

void
mm_xml_skip (MmXml *self)
{
  self->skip_depth = self->depth;
}

void
mm_xml_collect (MmXml *self, GString *text)
{
  self->text = text;
}

void
mm_xml_stop (MmXml *self)
{
  self->stopped = TRUE;
}
