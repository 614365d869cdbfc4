/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-simple-page.h"

#include "ui/pages/mm-page.h"
#include "ui/pages/mm-start-rows.h"

struct _MmSimplePage
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkLabel *whose;
  MmTileRow *covers;
};

G_DEFINE_FINAL_TYPE (MmSimplePage, mm_simple_page, ADW_TYPE_BIN)

static void
mm_simple_page_class_init (MmSimplePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MM_TYPE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-simple-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSimplePage, column);
  gtk_widget_class_bind_template_child (widget_class, MmSimplePage, whose);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_simple_page_init (MmSimplePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_simple_page_new (MmSession *session, MmProfiles *profiles)
{
  MmSimplePage *self = g_object_new (MM_TYPE_SIMPLE_PAGE, NULL);

  self->covers = mm_cover_row_new_simple (session);
  gtk_box_append (self->column, GTK_WIDGET (self->covers));

  return GTK_WIDGET (self);
}

void
mm_simple_page_apply (GtkWidget *page, const MmUpdate *update)
{
  MmSimplePage *self = MM_SIMPLE_PAGE (page);
  const MmProfile *profile = update->start->profiles->pdata[update->start->current_profile];
  g_autofree char *whose = g_strjoin (" ", profile->face, profile->name, NULL);

  if (!(update->changes & MM_CHANGE_START))
    return;

  gtk_label_set_text (self->whose, profile->has_initial ? profile->name : whose);
  gtk_widget_set_visible (GTK_WIDGET (self->whose), update->start->profiles->len > 1);
  mm_cover_row_apply (self->covers, update);
}
