/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-thumbnail.h"

#include "ui/board/mm-art.h"

GtkWidget *
mm_thumbnail_new (const MmSide *side, MmLettering lettering, int size)
{
  GtkWidget *art = mm_art_new (size, size);

  gtk_widget_set_valign (art, GTK_ALIGN_CENTER);
  mm_art_show_card (MM_ART (art), side, lettering);

  return art;
}
