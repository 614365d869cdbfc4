/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The header bar of a page that fills the window. It has a "title" and a "subtitle", the button
 * that goes back, and the one that leaves full screen. In a .ui file it takes children of the types
 * "start", "end" and "title", as AdwHeaderBar does. */
#define MM_TYPE_PAGE_HEADER (mm_page_header_get_type ())
G_DECLARE_FINAL_TYPE (MmPageHeader, mm_page_header, MM, PAGE_HEADER, AdwBin)

G_END_DECLS
