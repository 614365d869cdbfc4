/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include <glib/gi18n.h>

#include "speech/mm-offer-words.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/pages/mm-tile-row.h"

typedef struct
{
  MmTile *tile;
  GtkWidget *board;
  GtkWidget *stars;
  GtkWidget *time;
} Slot;

/* Owned by the row. */
typedef struct
{
  MmOffer *offer;
  MmTileRow *row;
  Slot slots[MM_N_DIFFICULTIES];
} Sizes;

static Sizes *
sizes_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, MM_TYPE_TILE_ROW)), "sizes");
}

static void
show_size (const Slot *slot, const MmSizeOffer *size)
{
  gboolean custom = size->difficulty == MM_DIFFICULTY_CUSTOM;
  g_autofree char *title =
      custom ? g_strdup_printf ("%u", size->n_pairs) : mm_phrase_size (size->n_pairs);
  g_autofree char *spoken = mm_describe_size (size);
  g_autofree char *time = mm_phrase_clock (size->best.time_ms);

  mm_tile_set_text (slot->tile, title, spoken);
  mm_art_show_board (MM_ART (slot->board), mm_shape_for_pairs (size->n_pairs));
  mm_art_show_stars (MM_ART (slot->stars), size->best.stars);
  gtk_label_set_text (GTK_LABEL (slot->time), time);
  gtk_widget_set_visible (slot->time, size->best.time_ms > 0);
}

static gboolean
step_cb (GtkWidget *widget, GVariant *step, gpointer data)
{
  int by = g_variant_get_int32 (step);

  if (!mm_offer_step_custom (sizes_of (widget)->offer, by))
    mm_announce (widget, by > 0 ? _ ("This deck fills no larger board") : _ ("No smaller board"));

  return TRUE;
}

static void
stepper_clicked_cb (GtkWidget *button, gpointer step)
{
  g_autoptr (GVariant) by = g_variant_ref_sink (g_variant_new_int32 (GPOINTER_TO_INT (step)));

  step_cb (button, by, NULL);
}

static void
add_stepper (MmTile *tile, int step, const char *keys)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name",
                                    step > 0 ? "list-add-symbolic" : "list-remove-symbolic",
                                    "halign", step > 0 ? GTK_ALIGN_END : GTK_ALIGN_START, "valign",
                                    GTK_ALIGN_END, "focus-on-click", FALSE, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  mm_name_icon_button (button, step > 0 ? _ ("More Pairs") : _ ("Fewer Pairs"));
  gtk_widget_add_css_class (button, "stepper");
  gtk_widget_add_css_class (button, "scan-stop");
  g_signal_connect (button, "clicked", G_CALLBACK (stepper_clicked_cb), GINT_TO_POINTER (step));
  gtk_widget_set_parent (button, GTK_WIDGET (tile));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                       gtk_callback_action_new (step_cb, NULL, NULL), "i", step));
  gtk_widget_add_controller (GTK_WIDGET (tile), shortcuts);
}

static MmTile *
make_tile (guint position, gpointer data)
{
  Sizes *self = data;
  const MmSizeOffer *size = mm_offer_get_size (self->offer, position);
  Slot *slot = &self->slots[position];
  GtkWidget *record = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  slot->board = mm_art_new (0, 48);
  slot->stars = mm_art_new (50, 17);
  slot->time = gtk_label_new (NULL);
  slot->tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, slot->board);

  gtk_widget_add_css_class (record, "record");
  gtk_widget_set_halign (record, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (record), slot->stars);
  gtk_box_append (GTK_BOX (record), slot->time);
  mm_tile_append (slot->tile, record);
  show_size (slot, size);

  if (size->difficulty == MM_DIFFICULTY_CUSTOM)
    {
      add_stepper (slot->tile, -1, "minus|KP_Subtract|Page_Down");
      add_stepper (slot->tile, 1, "plus|equal|KP_Add|Page_Up");
    }

  return slot->tile;
}

/* In place, so that the focus and the pointer stay on what they were on. */
static void
update (GtkWidget *row)
{
  Sizes *self = sizes_of (row);
  guint n_sizes = mm_offer_get_n_sizes (self->offer);
  guint chosen = mm_offer_get_chosen_size (self->offer);

  if (n_sizes != mm_tile_row_get_n_tiles (self->row))
    mm_tile_row_fill (self->row, n_sizes, chosen);

  for (guint i = 0; i < n_sizes; i++)
    show_size (&self->slots[i], mm_offer_get_size (self->offer, i));
  mm_tile_row_choose (self->row, chosen);
}

static void
reached_cb (GtkWidget *row, guint position, MmOffer *offer)
{
  mm_offer_choose_size (offer, position);
  mm_announce_new_page (row);
  if (mm_offer_get_size (offer, position)->difficulty == MM_DIFFICULTY_CUSTOM)
    mm_announce (row, _ ("Plus and minus change it"));
}

GtkWidget *
mm_size_row_new (MmOffer *offer)
{
  Sizes *self = g_new0 (Sizes, 1);

  self->offer = offer;
  self->row = mm_tile_row_new (_ ("Size"), MM_N_DIFFICULTIES, MM_N_DIFFICULTIES, make_tile, self);
  mm_tile_row_prefer_squares (self->row);
  g_object_set_data_full (G_OBJECT (self->row), "sizes", self, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (self->row), "sizes");

  g_signal_connect_swapped (self->row, "activated", G_CALLBACK (mm_offer_choose_size), offer);
  g_signal_connect (self->row, "reached", G_CALLBACK (reached_cb), offer);
  g_signal_connect_object (offer, "changed", G_CALLBACK (update), self->row, G_CONNECT_SWAPPED);
  update (GTK_WIDGET (self->row));

  return GTK_WIDGET (self->row);
}
