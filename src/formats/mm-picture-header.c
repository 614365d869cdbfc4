/* SPDX-License-Identifier: MIT */

#include "formats/mm-picture-header.h"

#include <string.h>

/* HEIC and AVIF describe their pictures at the start of the file. */
#define BOXES_LENGTH 65536

typedef struct
{
  const guchar *data;
  gsize length;
  gboolean big_endian;
  guint32 width;
  guint32 height;
} Header;

static gboolean
has_mark (const Header *header, gsize at, const char *mark)
{
  return at + strlen (mark) <= header->length &&
         memcmp (header->data + at, mark, strlen (mark)) == 0;
}

static gboolean
holds_mark (const Header *header, gsize start, const char *mark)
{
  for (gsize at = header->length; at > start; at--)
    if (has_mark (header, at - 1, mark))
      return TRUE;

  return FALSE;
}

/* 0 past the end. */
static guint32
get_number (const Header *header, gsize at, guint n_bytes)
{
  guint32 number = 0;

  for (guint i = 0; i < n_bytes && at + n_bytes <= header->length; i++)
    number = number << 8 | header->data[at + (header->big_endian ? i : n_bytes - 1 - i)];

  return number;
}

static void
read_pair (Header *header, gsize at, guint n_bytes)
{
  header->width = get_number (header, at, n_bytes);
  header->height = get_number (header, at + n_bytes, n_bytes);
}

/* Where the frame starts: after the segments of metadata, which may hold a whole thumbnail. */
static gsize
find_jpeg_frame (const Header *header)
{
  gsize at = 2;

  while (at + 4 <= header->length)
    {
      guchar marker = header->data[at + 1];

      if (header->data[at] != 0xFF || marker == 0xFF || marker == 0)
        at++;
      else if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
        break;
      else
        at += 2 + get_number (header, at + 2, 2);
    }

  return at;
}

static void
read_webp (Header *header)
{
  if (has_mark (header, 12, "VP8X"))
    {
      header->width = get_number (header, 24, 3) + 1;
      header->height = get_number (header, 27, 3) + 1;
    }
  else if (has_mark (header, 12, "VP8L"))
    {
      header->width = (get_number (header, 21, 4) & 0x3FFF) + 1;
      header->height = (get_number (header, 21, 4) >> 14 & 0x3FFF) + 1;
    }
  else
    {
      header->width = get_number (header, 26, 2) & 0x3FFF;
      header->height = get_number (header, 28, 2) & 0x3FFF;
    }
}

static void
read_bmp (Header *header)
{
  read_pair (header, 18, get_number (header, 14, 4) == 12 ? 2 : 4);

  /* A negative height says that the rows run from the top. */
  if (header->height > G_MAXINT)
    header->height = -header->height;
}

static void
read_tiff (Header *header)
{
  gsize directory = get_number (header, 4, 4);

  for (guint i = 0; i < get_number (header, directory, 2); i++)
    {
      gsize entry = directory + 2 + 12 * i;
      guint tag = get_number (header, entry, 2);
      guint n_bytes = get_number (header, entry + 2, 2) == 3 ? 2 : 4;

      if (tag == 256 || tag == 257)
        *(tag == 256 ? &header->width : &header->height) = get_number (header, entry + 8, n_bytes);
    }
}

/* Tiles and thumbnails state their sizes too, and the whole is the largest. */
static void
read_boxes (Header *header)
{
  for (gsize at = 4; at < MIN (header->length, BOXES_LENGTH); at++)
    if (has_mark (header, at, "ispe") && get_number (header, at - 4, 4) == 20 &&
        get_number (header, at + 8, 4) > header->width)
      read_pair (header, at + 8, 4);
}

static Header
open_header (GBytes *bytes)
{
  Header header = { .data = g_bytes_get_data (bytes, NULL), .length = g_bytes_get_size (bytes) };

  header.big_endian = has_mark (&header, 0, "\x89PNG") || has_mark (&header, 0, "\xFF\xD8") ||
                      has_mark (&header, 0, "MM") || has_mark (&header, 4, "ftyp");

  return header;
}

gboolean
mm_picture_header_get_size (GBytes *bytes, int *width, int *height)
{
  Header header = open_header (bytes);

  if (has_mark (&header, 0, "\x89PNG"))
    read_pair (&header, 16, 4);
  else if (has_mark (&header, 0, "\xFF\xD8"))
    {
      gsize frame = find_jpeg_frame (&header);

      header.height = get_number (&header, frame + 5, 2);
      header.width = get_number (&header, frame + 7, 2);
    }
  else if (has_mark (&header, 0, "GIF8"))
    read_pair (&header, 6, 2);
  else if (has_mark (&header, 8, "WEBP"))
    read_webp (&header);
  else if (has_mark (&header, 0, "BM") && get_number (&header, 14, 4) <= 124)
    read_bmp (&header);
  else if ((has_mark (&header, 0, "II") || has_mark (&header, 0, "MM")) &&
           get_number (&header, 2, 2) == 42)
    read_tiff (&header);
  else if (has_mark (&header, 4, "ftyp"))
    read_boxes (&header);

  *width = (int) MIN (header.width, G_MAXINT);
  *height = (int) MIN (header.height, G_MAXINT);

  return *width > 0 && *height > 0;
}

gboolean
mm_picture_header_is_cut_short (GBytes *bytes)
{
  Header header = open_header (bytes);

  if (has_mark (&header, 0, "\x89PNG"))
    return !holds_mark (&header, 0, "IEND");
  if (has_mark (&header, 0, "\xFF\xD8"))
    return !holds_mark (&header, find_jpeg_frame (&header), "\xFF\xD9");
  if (has_mark (&header, 0, "RIFF"))
    return get_number (&header, 4, 4) > header.length;

  return has_mark (&header, 0, "BM") && get_number (&header, 2, 4) > header.length;
}
