/* SPDX-License-Identifier: MIT */

#include "render/mm-paper.h"

#include <cairo-pdf.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>

#include "base/mm-files.h"

/* Few printers reach nearer to the edge than half of this, and the cutting marks lie in it. */
#define MARGIN 10
#define MARK_LENGTH 4
/* White around each card, which forgives the scissors and a printer that feeds askew. */
#define BORDER 2
#define WIDE 1.48
#define WHITE 0xffffff

/* Cards are drawn in the pixels of a screen, so that the smallest type is as legible as there. */
#define PIXELS_PER_MM (96 / 25.4)
#define POINTS_PER_MM (72 / 25.4)

const MmOption mm_paper_card_sizes[] = {
  /* Translators: the size of printed cards. */
  { "large", N_ ("Large"), N_ ("63 millimetres high"), 63 },
  /* Translators: the size of printed cards. */
  { "standard", N_ ("Standard"), N_ ("60 millimetres high"), 60 },
  /* Translators: the size of printed cards. */
  { "small", N_ ("Small"), N_ ("42 millimetres high"), 42 },
  { 0 },
};

/* In the middle of the sheet, so that it is the same on both sides. */
typedef struct
{
  MmSize cell;
  guint columns;
  guint rows;
  double x;
  double y;
} Grid;

static Grid
get_grid (const MmPaper *self)
{
  Grid grid = { .cell = { self->card_size * (mm_deck_is_words (self->deck) ? WIDE : 1),
                          self->card_size } };

  grid.columns = (guint) MAX (1, (self->sheet.width - 2 * MARGIN) / grid.cell.width);
  grid.rows = (guint) MAX (1, (self->sheet.height - 2 * MARGIN) / grid.cell.height);
  grid.x = (self->sheet.width - grid.columns * grid.cell.width) / 2;
  grid.y = (self->sheet.height - grid.rows * grid.cell.height) / 2;

  return grid;
}

guint
mm_paper_count_sheets (const MmPaper *self)
{
  Grid grid = get_grid (self);
  guint per_sheet = grid.columns * grid.rows;

  return (2 * mm_deck_get_n_pairs (self->deck) + per_sheet - 1) / per_sheet;
}

guint
mm_paper_count_pages (const MmPaper *self)
{
  return mm_paper_count_sheets (self) * (self->with_backs ? 2 : 1);
}

cairo_rectangle_t
mm_paper_get_cell (const MmPaper *self, guint card, gboolean reverse)
{
  Grid grid = get_grid (self);
  guint column = card % grid.columns;
  guint row = card / grid.columns % grid.rows;

  if (reverse && self->sheet.height >= self->sheet.width)
    column = grid.columns - 1 - column;
  else if (reverse)
    row = grid.rows - 1 - row;

  return (cairo_rectangle_t){ grid.x + column * grid.cell.width, grid.y + row * grid.cell.height,
                              grid.cell.width, grid.cell.height };
}

/* A cross at every corner of every cell, whose arms are longer in the margin. */
static void
draw_cutting_marks (cairo_t *cr, const Grid *grid)
{
  for (guint row = 0; row <= grid->rows; row++)
    for (guint column = 0; column <= grid->columns; column++)
      {
        double x = grid->x + column * grid->cell.width;
        double y = grid->y + row * grid->cell.height;

        cairo_move_to (cr, x - (column == 0 ? MARK_LENGTH : BORDER), y);
        cairo_line_to (cr, x + (column == grid->columns ? MARK_LENGTH : BORDER), y);
        cairo_move_to (cr, x, y - (row == 0 ? MARK_LENGTH : BORDER));
        cairo_line_to (cr, x, y + (row == grid->rows ? MARK_LENGTH : BORDER));
      }

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.2);
  cairo_stroke (cr);
}

static void
draw_front (const MmPaper *self,
            cairo_t *cr,
            MmBrush *brush,
            MmSize size,
            guint card,
            int type_size)
{
  MmFace face = mm_face_of (self->deck, card / 2, card % 2);
  MmSide name = { .name = face.side->name, .text = face.side->name };

  face.type_size = type_size;
  /* Paper is silent, so a sound's name stands in for it. */
  if (mm_side_is_sound (face.side))
    {
      face.side = &name;
      face.lettering = MM_LETTERING_WORDS;
    }

  mm_draw_face (cr, brush, size, &face);
}

/* One drawing for all the backs of a sheet, which a PDF then holds once. */
static cairo_surface_t *
record_back (const MmPaper *self, MmSize size)
{
  cairo_surface_t *back = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, ceil (size.width), ceil (size.height) });
  cairo_t *cr = cairo_create (back);
  MmColors colors = self->colors;

  if (!self->full_backs)
    {
      colors.back_ink = colors.edge;
      colors.trim = mm_color_mix (colors.back, mm_color_from_hex (WHITE), 0.3);
      colors.back = mm_color_from_hex (WHITE);
    }
  mm_draw_back (cr, &colors, size);
  cairo_destroy (cr);

  return back;
}

/* By the sheet, as it is by the board on the screen. */
static int
share_type_size (const MmPaper *self, cairo_t *cr, MmSize size, guint first, guint end)
{
  MmFace *faces = g_new (MmFace, end - first);
  int shared;

  for (guint card = first; card < end; card++)
    faces[card - first] = mm_face_of (self->deck, card / 2, card % 2);
  shared = mm_share_type_size (cr, size, faces, end - first);
  g_free (faces);

  return MIN (shared, (int) (size.height / 5));
}

gboolean
mm_paper_draw_page (const MmPaper *self,
                    cairo_t *cr,
                    MmPictureCache *pictures,
                    guint page,
                    double width)
{
  Grid grid = get_grid (self);
  gboolean reverse = self->with_backs && page % 2 == 1;
  guint first = (self->with_backs ? page / 2 : page) * grid.columns * grid.rows;
  guint end = MIN (first + grid.columns * grid.rows, 2 * mm_deck_get_n_pairs (self->deck));
  MmSize size = { (grid.cell.width - 2 * BORDER) * PIXELS_PER_MM,
                  (grid.cell.height - 2 * BORDER) * PIXELS_PER_MM };
  g_autoptr (GHashTable) loaded =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) cairo_surface_destroy);
  MmBrush brush = { self->colors, pictures, .loaded = loaded };
  cairo_surface_t *back = reverse ? record_back (self, size) : NULL;
  int type_size = reverse ? 0 : share_type_size (self, cr, size, first, end);

  /* White takes no ink. */
  brush.colors.face = mm_color_from_hex (WHITE);

  cairo_save (cr);
  cairo_scale (cr, width / self->sheet.width, width / self->sheet.width);
  if (!reverse)
    draw_cutting_marks (cr, &grid);

  for (guint card = first; card < end; card++)
    {
      cairo_rectangle_t cell = mm_paper_get_cell (self, card, reverse);

      cairo_save (cr);
      cairo_translate (cr, cell.x + BORDER, cell.y + BORDER);
      cairo_scale (cr, 1 / PIXELS_PER_MM, 1 / PIXELS_PER_MM);
      if (reverse)
        {
          cairo_set_source_surface (cr, back, 0, 0);
          cairo_paint (cr);
        }
      else
        draw_front (self, cr, &brush, size, card, type_size);
      cairo_restore (cr);
    }
  cairo_restore (cr);
  cairo_surface_destroy (back);

  return !brush.unfinished;
}

typedef struct
{
  FILE *file;
  GError *failure;
} Output;

static cairo_status_t
write_cb (void *closure, const unsigned char *data, unsigned int length)
{
  Output *output = closure;

  if (output->failure == NULL && fwrite (data, 1, length, output->file) != length)
    mm_files_fail (&output->failure);

  return output->failure == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static void
write_pages (const MmPaper *self, Output *output, MmJob *job)
{
  double width = self->sheet.width * POINTS_PER_MM;
  guint n_pages = mm_paper_count_pages (self);
  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (write_cb, output, width,
                                                              self->sheet.height * POINTS_PER_MM);
  cairo_t *cr = cairo_create (pdf);

  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, mm_deck_get_title (self->deck));
  for (guint page = 0; page < n_pages && output->failure == NULL; page++)
    if (mm_job_report (job, page, n_pages, &output->failure))
      {
        mm_paper_draw_page (self, cr, NULL, page, width);
        cairo_show_page (cr);
      }
  cairo_surface_finish (pdf);

  if (output->failure == NULL && (cairo_status (cr) != CAIRO_STATUS_SUCCESS ||
                                  cairo_surface_status (pdf) != CAIRO_STATUS_SUCCESS))
    g_set_error_literal (&output->failure, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("A card could not be drawn."));
  cairo_destroy (cr);
  cairo_surface_destroy (pdf);
}

gboolean
mm_paper_save_pdf (const MmPaper *self, const char *path, MmJob *job, GError **error)
{
  g_autofree char *draft = g_strconcat (path, ".XXXXXX", NULL);
  int fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666);
  Output output = { fd >= 0 ? fdopen (fd, "wb") : NULL };

  if (output.file == NULL)
    return mm_files_fail (error);

  write_pages (self, &output, job);
  if (fclose (output.file) != 0 && output.failure == NULL)
    mm_files_fail (&output.failure);

  if (output.failure == NULL && mm_job_report (job, 1, 1, &output.failure) &&
      mm_files_sync (draft, &output.failure) && mm_files_move (draft, path, &output.failure))
    return TRUE;

  g_unlink (draft);
  g_propagate_error (error, output.failure);
  return FALSE;
}
