/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-days.h"

#include "ui/widgets/mm-widget-utils.h"

GtkWidget *
mm_days_new (void)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; i < MM_DAYS_SHOWN; i++)
    {
      GtkWidget *day =
          g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "icon-name", "object-select-symbolic", "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (day, "mm-day");
      gtk_box_append (GTK_BOX (strip), day);
    }

  return strip;
}

void
mm_days_show (GtkWidget *strip, const MmDays *days)
{
  GtkWidget *day = gtk_widget_get_last_child (strip);

  for (guint days_ago = 0; day != NULL; days_ago++, day = gtk_widget_get_prev_sibling (day))
    mm_set_css_class (day, "mm-won", days->won[days_ago]);
}
