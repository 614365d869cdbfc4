/* SPDX-License-Identifier: MIT */

#pragma once

#include <stdint.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* libFuzzer's entry, which each target defines. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Aborts unless DECK, which may be NULL with ERROR set, keeps to the limits. */
void fuzz_check (const MmDeck *deck, const GError *error);

/* Imports the file at PATH or, if that is NULL, TEXT as if it were pasted. */
void fuzz_import (const char *path, const char *text);

/* Imports the archive that DATA describes, as in parts.h, so that no checksum turns mutations away.
 */
void fuzz_parts (const uint8_t *data, size_t size);

/* If BYTES start like a ZIP archive, imports them as one and returns TRUE. */
gboolean fuzz_archive (GBytes *bytes);

G_END_DECLS
