/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-play-page.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "render/mm-card-art.h"
#include "speech/mm-control-words.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/pages/mm-caption.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-result-page.h"
#include "ui/pages/mm-status-bar.h"
#include "ui/widgets/mm-control.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-tile-row.h"
#include "ui/widgets/mm-widget-utils.h"

struct _MmPlayPage
{
  GtkWidget parent_instance;

  GtkWidget *table;
  MmStatusBar *status;
  GtkScrolledWindow *scroller;
  MmCaption *caption;
  GtkWidget *undo;
  GtkWidget *show_result;
  GtkWidget *menu_button;

  MmSession *session;
  MmBoard *board;
  GtkWidget *result; /* NULL until the win */
  GtkWidget *menu;   /* NULL unless the scan's menu is open */
  MmCommand menu_commands[MM_MAX_BUTTONS];
  const char *menu_titles[MM_MAX_BUTTONS]; /* interned */
};

G_DEFINE_FINAL_TYPE (MmPlayPage, mm_play_page, GTK_TYPE_WIDGET)

/* Tab keeps to what is in sight. */
static gboolean
mm_play_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmPlayPage *self = MM_PLAY_PAGE (widget);
  gboolean covered = self->result != NULL && gtk_widget_get_visible (self->result);

  return gtk_widget_child_focus (self->menu != NULL ? self->menu
                                 : covered          ? self->result
                                                    : self->table,
                                 direction);
}

static void
mm_play_page_dispose (GObject *object)
{
  MmPlayPage *self = MM_PLAY_PAGE (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->result, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_PLAY_PAGE);

  G_OBJECT_CLASS (mm_play_page_parent_class)->dispose (object);
}

static void
mm_play_page_class_init (MmPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_play_page_dispose;
  widget_class->focus = mm_play_page_focus;

  g_type_ensure (MM_TYPE_CAPTION);
  g_type_ensure (MM_TYPE_PAGE);
  g_type_ensure (MM_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, undo);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, show_result);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, menu_button);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_play_page_init (MmPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_set_spoken_name (self->menu_button, _ ("Menu"));
}

GtkWidget *
mm_play_page_new (MmSession *session, MmProfiles *profiles)
{
  MmPlayPage *self = g_object_new (MM_TYPE_PLAY_PAGE, NULL);

  self->session = session;
  self->board = mm_board_new (session);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->board));

  mm_status_bar_bind (self->status, session);
  mm_control_bind (self->show_result, session, (MmCommand){ MM_VERB_TOGGLE_RESULT });
  mm_control_bind (self->menu_button, session, (MmCommand){ MM_VERB_TOGGLE_SCAN_MENU });

  return GTK_WIDGET (self);
}

static MmTile *
make_menu_tile (guint position, gpointer data)
{
  MmPlayPage *self = data;
  MmCommand command = self->menu_commands[position];
  const char *icon = command.verb == MM_VERB_PAUSE      ? "media-playback-pause-symbolic"
                     : command.verb == MM_VERB_NEW_GAME ? "view-refresh-symbolic"
                     : command.verb == MM_VERB_BACK     ? "go-home-symbolic"
                                                        : "media-playback-start-symbolic";
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_BUTTON, mm_icon_new (icon));

  mm_tile_set_text (tile, self->menu_titles[position], self->menu_titles[position]);
  mm_control_bind (mm_tile_get_button (tile), self->session, command);

  return tile;
}

static void
open_menu (MmPlayPage *self, const MmUpdate *update)
{
  MmTileRow *row =
      mm_tile_row_new (_ ("Menu"), MM_MAX_BUTTONS, MM_MAX_BUTTONS, make_menu_tile, self);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", 720, "tightening-threshold", 720,
                                   "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, "child", row, NULL);
  guint n_buttons = 0;

  for (; update->buttons[n_buttons].verb != MM_VERB_NONE; n_buttons++)
    {
      g_autofree char *title = mm_describe_control (update, update->buttons[n_buttons]);

      self->menu_commands[n_buttons] = update->buttons[n_buttons];
      self->menu_titles[n_buttons] = g_intern_string (title);
    }
  mm_tile_row_fill (row, n_buttons, 0);
  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-scan-menu");
  gtk_widget_add_css_class (clamp, "mm-magnified");

  self->menu = g_object_new (MM_TYPE_PAGE, NULL);
  gtk_widget_set_parent (clamp, self->menu);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}

static void
show_screen (MmPlayPage *self, const MmUpdate *update)
{
  if (update->result == NULL)
    g_clear_pointer (&self->result, gtk_widget_unparent);
  else if (self->result == NULL && update->buttons[0].verb == MM_VERB_PLAY_AGAIN)
    gtk_widget_set_parent (self->result = mm_result_page_new (self->session, update),
                           GTK_WIDGET (self));
  if (self->result != NULL)
    gtk_widget_set_visible (self->result, update->screen == MM_SCREEN_RESULT);

  if (update->screen != MM_SCREEN_SCAN_MENU)
    g_clear_pointer (&self->menu, gtk_widget_unparent);
  else if (self->menu == NULL)
    open_menu (self, update);

  /* Not hidden, for it may have the focus. */
  gtk_widget_set_opacity (self->table, update->screen == MM_SCREEN_BOARD       ? 1
                                       : update->screen == MM_SCREEN_SCAN_MENU ? 0.12
                                                                               : 0);
  gtk_widget_set_can_target (self->table, update->screen == MM_SCREEN_BOARD);
}

/* The session's captions have the words of a turned card only where the focus shows. */
static void
show_caption (MmPlayPage *self, const MmUpdate *update)
{
  const MmLayout *layout = mm_board_get_layout (self->board);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!update->shows_focus && layout->card > 0)
    mm_add_shortened_words (text, update->round, (MmSize){ layout->card_width, layout->card });
  mm_add_item (text, " · ", *update->caption != '\0' ? g_strdup (update->caption) : NULL);
  mm_caption_set_text (self->caption, text->str);
}

static void
show_button (GtkWidget *button, const MmUpdate *update)
{
  gtk_widget_set_visible (
      button, update->screen == MM_SCREEN_BOARD &&
                  mm_command_equal (update->buttons[0], mm_control_get_command (button)));
}

void
mm_play_page_apply (GtkWidget *page, const MmUpdate *update)
{
  MmPlayPage *self = MM_PLAY_PAGE (page);

  /* First, so that the board can take the focus from a widget that is about to go. */
  mm_board_apply (self->board, update);
  if (mm_has_focus_within (GTK_WIDGET (self->status)) && !mm_round_is_waiting (update->round))
    gtk_widget_grab_focus (GTK_WIDGET (mm_board_get_grid (self->board)));

  mm_status_bar_apply (self->status, update);
  if (update->changes & (MM_CHANGE_BOARD | MM_CHANGE_PREFERENCES))
    mm_caption_set_zoom (self->caption, update->preferences->zoom);
  if (update->changes & (MM_CHANGE_CAPTION | MM_CHANGE_CARDS))
    show_caption (self, update);

  gtk_widget_set_visible (self->undo, update->offers_undo);
  show_button (self->show_result, update);
  show_button (self->menu_button, update);
  if (update->changes & MM_CHANGE_SCREEN)
    show_screen (self, update);
}

MmBoard *
mm_play_page_get_board (MmPlayPage *self)
{
  return self->board;
}
