/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Calls START, in which GTK starts, so that GTK paints with Cairo and loads neither OpenGL nor
 * Vulkan. Cards need neither, and without a graphics card they are most of the game's time and
 * memory. A renderer that GSK_RENDERER names is left to GTK. */
void mm_renderer_start (GApplication *application, void (*start) (GApplication *application));

G_END_DECLS
