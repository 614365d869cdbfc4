/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* All that differs between the versions of GTK that the game builds with. */

/* Hands TEXT to the screen reader. WIDGET has the focus. */
void mm_compat_announce (GtkWidget *widget, const char *text);

/* Older GTK reports the focus before it reports a window as active again. Orca then attends to
 * the window alone, and says nothing more of the focused widget. This reports it once more. */
void mm_compat_repeat_focus (GtkWindow *window);

/* Before GTK 4.14, a button's first name is sent only after its first focus. An Orca that lags says
 * that name after the next, and so calls an open card face down. This sends it beforehand. */
void mm_compat_send_first_name (GtkWidget *button);

/* Call just before a rename. Orca 43 notes a name as known only after it has spoken the focus, and
 * would never say one that came in between. */
void mm_compat_forget_name (GtkWidget *button);

/* Orca says nothing as a slider of GTK 4.8 moves. Before GTK 4.14, this announces its value. */
void mm_compat_speak_slider (GtkRange *slider);

/* Before GTK 4.14, the mnemonic's underscore is left in a button's name. */
gboolean mm_compat_underscores_are_spoken (void);

/* Older GTK names the page inside a menu "GtkStackPage", and Orca says so. */
void mm_compat_hush_menu_page (GtkWidget *menu);

/* Orca 51 reads a shortcut with a sign as "<Control>?". This spells out those within MENU. */
void mm_compat_spell_shortcuts (GtkWidget *menu);

/* Call before ROOT, or a page in it, goes. In GTK 4.8, a menu that goes while it is open keeps all
 * input for itself. */
void mm_compat_close_menus (GtkWidget *root);

/* Orca 43 to 48 show the focused button's new name in braille for some seconds, and then the old
 * one again. A press and release, for which it has no words, makes it redraw the line. */
void mm_compat_refresh_braille (GtkWidget *button);

/* GTK tells of the first window before that window can be asked about, and on a slow machine the
 * deal's animation prolongs this. Orca takes the window for dead, and then speaks no card that
 * turns. Call this before making it. */
void mm_compat_introduce (GApplication *application);

/* The environment variable whose FLAGS keep GTK from OpenGL and Vulkan. GTK 4.16 changed both. */
const char *mm_compat_get_gpu_switch (const char **flags);

/* Pixels of the screen to one of a realised widget's. From GTK 4.12 it may be a fraction. */
double mm_compat_get_scale (GtkWidget *widget);

/* Whether the player wants nothing to move. From GTK 4.22, GNOME has a setting for that which
 * leaves animations enabled. */
gboolean mm_compat_reduces_motion (GtkWidget *widget);

/* Shows libadwaita's About with these properties where Orca reads it, as Orca 51 does that of 1.10.
 * Else FALSE: that of 1.2 has nothing in it that Tab would read out. */
gboolean
mm_compat_show_about (GtkWidget *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;

/* Whether that lies over WINDOW, which stays active and has a "visible-dialog" meanwhile. */
gboolean mm_compat_shows_about (GtkWindow *window);

G_END_DECLS
