/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-look.h"

#include <adwaita.h>

#include "ui/widgets/mm-widget-utils.h"

struct _MmLook
{
  GObject parent_instance;

  const MmPalette *palette;
  MmSeatColor seats[MM_MAX_PLAYERS];
  MmBrush brush;
  GtkCssProvider *css;
};

G_DEFINE_FINAL_TYPE (MmLook, mm_look, G_TYPE_OBJECT)

static guint changed_signal;

MmColors
mm_look_resolve (const MmPalette *palette)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return mm_palette_resolve (palette, adw_style_manager_get_dark (style),
                             adw_style_manager_get_high_contrast (style));
}

static void
append_rule (GString *css, const char *start, MmColor color)
{
  g_string_append_printf (css, "%s rgb(%.0f, %.0f, %.0f);", start, color.red * 255,
                          color.green * 255, color.blue * 255);
}

static void
write_css (MmLook *self)
{
  const MmColors *colors = &self->brush.colors;
  g_autoptr (GString) css = g_string_new (NULL);

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      g_autofree char *start = g_strdup_printf ("@define-color player_%u", i + 1);

      append_rule (css, start, colors->players[i]);
    }
  append_rule (css, "@define-color scan_color", colors->scan);
  append_rule (css, "@define-color found_color", colors->match);
  append_rule (css, "@define-color table_color", colors->ground);
  g_string_append (css, "window.mm-table { background-color: @table_color; }");

  gtk_css_provider_load_from_data (self->css, css->str, -1);
}

const MmPalette *
mm_look_get_palette (MmLook *self)
{
  return self->palette;
}

static void
restyle (MmLook *self)
{
  self->brush.colors = mm_look_resolve (self->palette);
  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    self->brush.colors.players[i] = self->brush.colors.seat_colors[self->seats[i]];
  write_css (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
mm_look_finalize (GObject *object)
{
  MmLook *self = MM_LOOK (object);

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->css));
  g_object_unref (self->css);
  g_object_unref (self->brush.pictures);

  G_OBJECT_CLASS (mm_look_parent_class)->finalize (object);
}

static void
mm_look_class_init (MmLookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_look_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_LOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mm_look_init (MmLook *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const MmSetup usual = MM_SETUP_INIT;

  self->brush.pictures = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);
  self->palette = mm_palette_find ("");
  memcpy (self->seats, usual.colors, sizeof self->seats);
  self->css = gtk_css_provider_new ();
  restyle (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (restyle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);
}

MmLook *
mm_look_for (gpointer widget)
{
  GtkWindow *window = mm_get_main_window (widget);
  MmLook *self = g_object_get_data (G_OBJECT (window), "mm-look");

  if (self == NULL)
    {
      self = g_object_new (MM_TYPE_LOOK, NULL);
      g_object_set_data_full (G_OBJECT (window), "mm-look", self, g_object_unref);
    }

  return self;
}

void
mm_look_apply (MmLook *self, const MmUpdate *update)
{
  const MmPalette *palette = mm_palette_find (update->preferences->palette);
  const MmSetup *setup =
      update->round != NULL ? mm_round_get_setup (update->round) : &update->preferences->setup;

  if (palette == self->palette && memcmp (setup->colors, self->seats, sizeof self->seats) == 0)
    return;

  self->palette = palette;
  memcpy (self->seats, setup->colors, sizeof self->seats);
  restyle (self);
}

MmBrush
mm_look_get_brush (MmLook *self)
{
  return self->brush;
}
