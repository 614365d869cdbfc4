/* SPDX-License-Identifier: MIT */

#include "import/mm-sprite-sheet.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-pixbuf.h"

gboolean
mm_sprite_sheet_parse_grid (const char *text, guint *columns, guint *rows, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[x×]\\s*", text, G_REGEX_CASELESS, 0);
  guint64 across;
  guint64 down;

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (parts[0], 10, 1, G_MAXUINT16, &across, NULL) ||
      !g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXUINT16, &down, NULL))
    return mm_refuse (error, _ ("“%s” is not a grid. Give columns and rows, such as 10x6."), text);

  *columns = across;
  *rows = down;

  return TRUE;
}

gboolean
mm_sprite_sheet_check_grid (int width, int height, guint columns, guint rows, GError **error)
{
  if (!mm_limits_check_pairs ((gsize) columns * rows, error))
    return FALSE;
  if (columns * rows < 2)
    return mm_refuse (error, _ ("A sheet needs at least two tiles."));
  if (columns > (guint) width || rows > (guint) height)
    return mm_refuse (error,
                      _ ("The sheet measures %d × %d, which is too small for so many tiles."),
                      width, height);

  return TRUE;
}

/* Where tile INDEX of COUNT starts, along an edge of LENGTH pixels. */
static int
get_cut (int length, guint index, guint count)
{
  return (int) ((gint64) length * index / count);
}

static GdkPixbuf *
get_tile (GdkPixbuf *sheet, guint index, guint columns, guint rows)
{
  int width = gdk_pixbuf_get_width (sheet);
  int height = gdk_pixbuf_get_height (sheet);

  return gdk_pixbuf_new_subpixbuf (sheet, get_cut (width, index % columns, columns),
                                   get_cut (height, index / columns, rows), width / (int) columns,
                                   height / (int) rows);
}

static gboolean
add_tile (MmDeck *deck,
          GdkPixbuf *tile,
          guint number,
          MmMedia *media,
          MmNotes *notes,
          GError **error)
{
  g_auto (MmSide) side = { .name = mm_name_for_picture (number) };

  if (mm_pixbuf_is_transparent (tile))
    {
      mm_notes_pass_over (notes, MM_SUBJECT_TILE, number, _ ("There is nothing to see."));
      return TRUE;
    }

  side.picture = mm_media_add_pixbuf (media, tile, error);
  if (side.picture != NULL)
    mm_deck_add_pair (deck, &side, NULL);

  return side.picture != NULL;
}

MmDeck *
mm_sprite_sheet_cut (const char *path,
                     guint columns,
                     guint rows,
                     MmMedia *media,
                     MmNotes *notes,
                     MmJob *job,
                     GError **error)
{
  g_autoptr (GdkPixbuf) sheet = mm_pixbuf_load (path, 0, error);
  g_autofree char *title = mm_name_from_path (path);
  g_autoptr (MmDeck) deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  int width = sheet != NULL ? gdk_pixbuf_get_width (sheet) : 0;
  int height = sheet != NULL ? gdk_pixbuf_get_height (sheet) : 0;

  if (sheet == NULL || !mm_sprite_sheet_check_grid (width, height, columns, rows, error))
    return NULL;

  if (width % columns != 0 || height % rows != 0)
    mm_notes_add (
        notes, _ ("The sheet measures %d × %d, which does not divide evenly into %u × %u tiles."),
        width, height, columns, rows);

  for (guint i = 0; i < columns * rows; i++)
    {
      g_autoptr (GdkPixbuf) tile = get_tile (sheet, i, columns, rows);

      if (!mm_job_report (job, i, columns * rows, error) ||
          !add_tile (deck, tile, i + 1, media, notes, error))
        return NULL;
    }

  return g_steal_pointer (&deck);
}
