/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-cover-page.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"

struct _MmCoverPage
{
  GtkBox parent_instance;

  GtkMenuButton *menu;
  MmArt *cover;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *play;
};

G_DEFINE_FINAL_TYPE (MmCoverPage, mm_cover_page, GTK_TYPE_BOX)

static gboolean
mm_cover_page_grab_focus (GtkWidget *widget)
{
  MmCoverPage *self = MM_COVER_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->play) ? self->play
                                                                    : GTK_WIDGET (self->menu));
}

static void
mm_cover_page_class_init (MmCoverPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_cover_page_grab_focus;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "decks.rename", NULL);

  g_type_ensure (MM_TYPE_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-cover-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmCoverPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MmCoverPage, cover);
  gtk_widget_class_bind_template_child (widget_class, MmCoverPage, title);
  gtk_widget_class_bind_template_child (widget_class, MmCoverPage, detail);
  gtk_widget_class_bind_template_child (widget_class, MmCoverPage, play);
}

static void
mm_cover_page_init (MmCoverPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Deck Menu"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
}

GtkWidget *
mm_cover_page_new (MmDeckItem *item, const char *detail, gboolean playable)
{
  MmCoverPage *self = g_object_new (MM_TYPE_COVER_PAGE, NULL);
  g_autoptr (GString) name = g_string_new (_ ("Play"));

  mm_art_show_cover (self->cover, mm_deck_item_get_cover (item));
  gtk_label_set_text (self->title, mm_deck_item_get_title (item));
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_visible (self->play, playable);

  mm_add_item (name, ", ", g_strdup (mm_deck_item_get_title (item)));
  mm_add_item (name, ", ", g_strdup (detail));
  mm_set_spoken_name (self->play, name->str);

  return GTK_WIDGET (self);
}
