/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-tile.h"

#include "ui/a11y/mm-announcer.h"
#include "ui/widgets/mm-widget-utils.h"

struct _MmTile
{
  GtkWidget parent_instance;

  GtkWidget *button;
  GtkBox *content;
  GtkLabel *title;
  GtkWidget *tick;
};

G_DEFINE_FINAL_TYPE (MmTile, mm_tile, GTK_TYPE_WIDGET)

static gboolean
mm_tile_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_TILE (widget)->button);
}

static void
mm_tile_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mm_tile_parent_class)->dispose (object);
}

static void
mm_tile_class_init (MmTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_tile_dispose;
  widget_class->grab_focus = mm_tile_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_tile_init (MmTile *self)
{
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  /* The button has the name. Orca would read a title of three words with the row's own. */
  self->title =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize",
                    PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->tick =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "icon-name", "object-select-symbolic", "halign", GTK_ALIGN_END, "valign",
                    GTK_ALIGN_START, "can-target", FALSE, "visible", FALSE, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
}

MmTile *
mm_tile_new (GtkAccessibleRole role, GtkWidget *picture)
{
  MmTile *self = g_object_new (MM_TYPE_TILE, NULL);

  gtk_widget_set_vexpand (picture, TRUE);
  gtk_box_append (self->content, picture);
  gtk_box_append (self->content, GTK_WIDGET (self->title));

  self->button =
      g_object_new (GTK_TYPE_BUTTON, "accessible-role", role, "child", self->content, NULL);
  gtk_widget_add_css_class (self->button, "mm-plate");
  gtk_widget_set_parent (self->button, GTK_WIDGET (self));
  gtk_widget_set_parent (self->tick, GTK_WIDGET (self));

  return self;
}

void
mm_tile_set_text (MmTile *self, const char *title, const char *spoken)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->title), title != NULL);
  mm_announce_name (self->button, spoken);
}

void
mm_tile_set_chosen (MmTile *self, gboolean chosen)
{
  GtkAccessible *button = GTK_ACCESSIBLE (self->button);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (button);

  if (role == GTK_ACCESSIBLE_ROLE_BUTTON)
    return;

  gtk_widget_set_visible (self->tick, chosen && role != GTK_ACCESSIBLE_ROLE_TAB);
  mm_set_css_class (self->button, "mm-chosen", chosen);
  gtk_accessible_update_state (button,
                               role == GTK_ACCESSIBLE_ROLE_TAB ? GTK_ACCESSIBLE_STATE_SELECTED
                                                               : GTK_ACCESSIBLE_STATE_CHECKED,
                               chosen, -1);
}

void
mm_tile_append (MmTile *self, GtkWidget *widget)
{
  gtk_box_append (self->content, widget);
}

GtkWidget *
mm_tile_get_button (MmTile *self)
{
  return self->button;
}
