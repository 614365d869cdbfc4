/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-side-card.h"

#include <math.h>

#include "render/mm-card-art.h"
#include "ui/board/mm-art.h"

struct _MmSideCard
{
  AdwBin parent_instance;

  GtkWidget *art;
  GtkWidget *sound;
  MmSide side;
  gboolean second;
};

G_DEFINE_FINAL_TYPE (MmSideCard, mm_side_card, ADW_TYPE_BIN)

/* A card needs a name, which the side may not have yet. In the plan of an import, a picture may be
 * only a name in an archive. */
static void
draw_cb (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  MmSideCard *self = data;
  MmSide side = self->side;
  MmFace face = { .side = &side,
                  .lettering = MM_LETTERING_WORDS,
                  .second = self->second,
                  .type_size = (int) (2.4 * sqrt (size.height)),
                  .miniature = TRUE };

  if (side.name == NULL)
    side.name = (char *) "";
  if (side.picture != NULL && !g_path_is_absolute (side.picture))
    side = (MmSide){ side.name, (char *) "…" };
  if (mm_side_is_sound (&side) && side.sound == NULL)
    side.text = side.name;

  mm_draw_face (cr, brush, size, &face);
}

static void
mm_side_card_finalize (GObject *object)
{
  mm_side_clear (&MM_SIDE_CARD (object)->side);

  G_OBJECT_CLASS (mm_side_card_parent_class)->finalize (object);
}

static void
mm_side_card_class_init (MmSideCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_side_card_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sidecard");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_side_card_init (MmSideCard *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->art = mm_art_new (0, 0);
  self->sound = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                              "icon-name", "audio-volume-high-symbolic", "halign", GTK_ALIGN_END,
                              "valign", GTK_ALIGN_END, "visible", FALSE, NULL);
  mm_art_show (MM_ART (self->art), draw_cb, self, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->art);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->sound);
  adw_bin_set_child (ADW_BIN (self), overlay);
}

void
mm_side_card_show (MmSideCard *self, const MmSide *side, gboolean second)
{
  if (second == self->second && mm_side_equal (side, &self->side))
    return;

  mm_side_clear (&self->side);
  mm_side_init_copy (&self->side, side);
  self->second = second;
  gtk_widget_set_visible (self->sound, side->sound != NULL && !mm_side_is_sound (side));
  gtk_widget_queue_draw (self->art);
}
