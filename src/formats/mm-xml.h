/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads the XML files of a workbook as they unpack, in little memory. Names have no prefix. */

typedef struct _MmXml MmXml;

/* Each may be NULL. */
typedef struct
{
  void (*start) (gpointer data, MmXml *xml, const char *element);
  void (*end) (gpointer data, MmXml *xml, const char *element);
} MmXmlHandler;

/* How much XML a workbook may unpack to. */
#define MM_MAX_XML_BYTES G_GINT64_CONSTANT (100000000)

/* Reads the file NAME in the ZIP archive at PATH, and takes its size from ROOM. */
gboolean mm_xml_read (const char *path,
                      const char *name,
                      gint64 *room,
                      const MmXmlHandler *handler,
                      gpointer data,
                      GError **error);

/* For "start". The value lasts until the next call. NULL if the element has no such attribute. */
const char *mm_xml_get (MmXml *self, const char *attribute);
guint mm_xml_get_number (MmXml *self, const char *attribute, guint fallback);

/* For "start": passes over all that is in the element, and over its end. */
void mm_xml_skip (MmXml *self);

/* Adds the text from here on to TEXT, or to nothing if that is NULL. TEXT stops growing once it is
 * far too long for a side. */
void mm_xml_collect (MmXml *self, GString *text);

/* Ends the reading early, with success. */
void mm_xml_stop (MmXml *self);

G_END_DECLS
