/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-rows.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"

#define ART_SIZE 44
#define COVER_WIDTH 64

static GtkWidget *
row_new (GtkWidget *content, const char *name, GCallback callback, gpointer data)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "mm-item");
  mm_set_spoken_name (button, name);
  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (row), button);

  return row;
}

void
mm_row_add_button (GtkWidget *row, const char *icon, char *name, GCallback callback, gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                    "has-frame", FALSE, NULL);

  mm_name_icon_button (button, name);
  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (row), button);
  g_free (name);
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);

  return label;
}

/* ART and DETAIL may be NULL. */
static GtkWidget *
cell_new (GtkWidget *art, const char *title, const char *detail)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *labels =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "valign",
                    GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  if (art != NULL)
    gtk_box_append (GTK_BOX (cell), art);
  gtk_box_append (GTK_BOX (labels), label_new (title, NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (labels), label_new (detail, "mm-detail"));
  gtk_box_append (GTK_BOX (cell), labels);

  return cell;
}

GtkWidget *
mm_deck_row_new (MmDeckItem *item, gboolean current, GCallback callback, gpointer data)
{
  g_autoptr (GString) name = g_string_new (mm_deck_item_get_title (item));
  g_autofree char *detail = mm_deck_item_describe (item);
  GtkWidget *art = mm_art_new (COVER_WIDTH, ART_SIZE);
  GtkWidget *cell = cell_new (art, name->str, detail);

  if (mm_deck_get_n_pairs (mm_deck_item_get_cover (item)) > 0)
    mm_art_show_cover (MM_ART (art), mm_deck_item_get_cover (item));
  if (mm_deck_item_get_shelf (item) == MM_SHELF_DRAFTS)
    gtk_widget_add_css_class (cell, "mm-wanting");
  mm_add_item (name, ", ", g_strdup (detail));

  if (current)
    {
      gtk_box_append (GTK_BOX (cell),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      /* Translators: ends what is said of the deck that the game deals from. */
      mm_add_item (name, ", ", g_strdup (_ ("current deck")));
    }

  return row_new (cell, name->str, callback, data);
}

GtkWidget *
mm_pair_row_new (const MmDeck *deck, guint pair, GCallback callback, gpointer data)
{
  GtkWidget *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 10, NULL);
  gboolean alike =
      mm_side_equal (mm_deck_get_side (deck, pair, 0), mm_deck_get_side (deck, pair, 1));
  g_autofree char *description = mm_pair_describe (deck, pair);
  g_autoptr (GString) name = g_string_new (description);
  const char *spoken_warning = NULL;

  for (guint i = 0; i < (alike ? 1 : 2); i++)
    {
      const MmSide *side = mm_deck_get_side (deck, pair, i);
      const char *warning = mm_side_get_warning (side);
      GtkWidget *art = side->text == NULL ? mm_art_new (ART_SIZE, ART_SIZE) : NULL;
      GtkWidget *cell = cell_new (art, side->text != NULL ? side->text : side->name, warning);

      if (art != NULL)
        mm_art_show_card (MM_ART (art), side, MM_LETTERING_WORDS);
      if (warning != NULL)
        {
          gtk_widget_add_css_class (cell, "mm-wanting");
          spoken_warning = warning;
        }
      gtk_box_append (GTK_BOX (cells), cell);
    }
  mm_add_sentence (name, g_strdup (spoken_warning));

  return row_new (cells, name->str, callback, data);
}
