/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-page-header.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-spoken-name.h"

struct _MmPageHeader
{
  AdwBin parent_instance;

  AdwHeaderBar *bar;
  GObject *title;
  GtkWidget *back;
  GtkWidget *leave_full_screen;
};

static void mm_page_header_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MmPageHeader,
                               mm_page_header,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      mm_page_header_buildable_init))

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
};

static void
mm_page_header_add_child (GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
  GtkBuildable *bar = GTK_BUILDABLE (MM_PAGE_HEADER (self)->bar);

  GTK_BUILDABLE_GET_IFACE (bar)->add_child (bar, builder, child, type);
}

static void
mm_page_header_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = mm_page_header_add_child;
}

/* Both properties are those of the title's widget. */
static void
mm_page_header_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (MM_PAGE_HEADER (object)->title, pspec->name, value);
}

static void
mm_page_header_class_init (MmPageHeaderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_page_header_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_SUBTITLE,
                                   g_param_spec_string ("subtitle", NULL, NULL, "", flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/widgets/mm-page-header.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPageHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, MmPageHeader, title);
  gtk_widget_class_bind_template_child (widget_class, MmPageHeader, back);
  gtk_widget_class_bind_template_child (widget_class, MmPageHeader, leave_full_screen);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_page_header_init (MmPageHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_name_icon_button (self->back, _ ("Back"));
  mm_name_icon_button (self->leave_full_screen, _ ("Leave Full Screen"));
}
