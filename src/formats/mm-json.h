/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* JSON that others wrote: any node may be missing or of another type, and then gives NULL or 0. */

JsonNode *mm_json_parse (GBytes *bytes, GError **error);

JsonNode *mm_json_get_member (JsonNode *object, const char *name);
const char *mm_json_get_string (JsonNode *object, const char *name);
gint64 mm_json_get_int (JsonNode *object, const char *name);

guint mm_json_get_length (JsonNode *array);
JsonNode *mm_json_get_element (JsonNode *array, guint index);

G_END_DECLS
