/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-row.h"

#include "base/mm-text.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row-layout.h"

struct _MmRow
{
  GtkWidget parent_instance;

  GtkWidget *labels;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE (MmRow, mm_row, GTK_TYPE_WIDGET)

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CONTROL,
};

/* The subtitle is part of the name, because the announcer needs the description for itself. */
static void
name_control (MmRow *self)
{
  const char *subtitle = gtk_label_get_text (self->subtitle);
  g_autoptr (GString) name = g_string_new (gtk_label_get_text (self->title));

  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), *subtitle != '\0');

  if (MM_IS_PICKER (self->control))
    {
      mm_picker_set_title (MM_PICKER (self->control), name->str);
    }
  else if (self->control != NULL)
    {
      mm_add_sentence (name, *subtitle != '\0' ? g_strdup (subtitle) : NULL);
      mm_set_spoken_name (self->control, name->str);
    }
}

static void
set_control (MmRow *self, GtkWidget *control)
{
  g_assert (self->control == NULL);

  self->control = control;
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_set_halign (control,
                         gtk_widget_get_hexpand (control) ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  gtk_widget_set_parent (control, GTK_WIDGET (self));

  if (MM_IS_PICKER (control))
    g_object_bind_property (control, "summary", self, "subtitle", G_BINDING_SYNC_CREATE);
}

/* A switch is a small thing to aim at, so its whole row throws it. */
static void
released_cb (MmRow *self)
{
  if (GTK_IS_SWITCH (self->control))
    gtk_widget_activate (self->control);
}

static void
mm_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmRow *self = MM_ROW (object);

  if (id != PROP_CONTROL)
    gtk_label_set_text (id == PROP_TITLE ? self->title : self->subtitle,
                        g_value_get_string (value));
  else if (g_value_get_object (value) != NULL)
    set_control (self, g_value_get_object (value));

  name_control (self);
}

static void
mm_row_dispose (GObject *object)
{
  MmRow *self = MM_ROW (object);

  g_clear_pointer (&self->control, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_ROW);

  G_OBJECT_CLASS (mm_row_parent_class)->dispose (object);
}

static void
mm_row_class_init (MmRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_row_set_property;
  object_class->dispose = mm_row_dispose;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_SUBTITLE,
                                   g_param_spec_string ("subtitle", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_CONTROL,
      g_param_spec_object ("control", NULL, NULL, GTK_TYPE_WIDGET, flags));

  gtk_widget_class_set_css_name (widget_class, "setting");
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MmRow, labels);
  gtk_widget_class_bind_template_child (widget_class, MmRow, title);
  gtk_widget_class_bind_template_child (widget_class, MmRow, subtitle);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_row_init (MmRow *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), mm_row_layout_new ());
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_row_new (const char *title, const char *subtitle, GtkWidget *control)
{
  return g_object_new (MM_TYPE_ROW, "title", title, "subtitle", subtitle, "control", control, NULL);
}

GtkWidget *
mm_link_row_new (GtkWidget *content, const char *spoken)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_widget_set_hexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), content);
  gtk_box_append (GTK_BOX (box), mm_icon_new ("go-next-symbolic"));
  gtk_widget_add_css_class (button, "mm-link-row");
  mm_set_spoken_name (button, spoken);

  return button;
}

AdwPreferencesGroup *
mm_rows_add_widget (GtkWidget *page, GtkWidget *widget)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_add (group, widget);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);

  return group;
}

GtkBox *
mm_rows_add_group (GtkWidget *page, const char *heading)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *markup = g_markup_escape_text (heading != NULL ? heading : "", -1);

  gtk_widget_add_css_class (rows, "card");
  gtk_widget_add_css_class (rows, "mm-rows");
  adw_preferences_group_set_title (mm_rows_add_widget (page, rows), markup);

  return GTK_BOX (rows);
}

void
mm_rows_empty (GtkBox *rows)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (rows))) != NULL)
    gtk_box_remove (rows, row);
}
