/* SPDX-License-Identifier: MIT */

#include "formats/mm-raised-text.h"

#include "deck/mm-names.h"

/* Each character of PLAIN becomes the one at its place in SHIFTED. */
static const struct
{
  const char *sign;
  const char *plain;
  const char *shifted;
} alphabets[] = {
  [MM_BASELINE_RAISED] = { "^",
                           "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ",
                           "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ" },
  [MM_BASELINE_LOWERED] = { "_", "0123456789+-−–=()aehijklmnoprstuvxβγρφχ",
                            "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ" },
};

/* 0 if Unicode has no such character. */
static gunichar
shift_character (gunichar c, MmBaseline baseline)
{
  const char *plain = alphabets[baseline].plain;
  const char *found = g_utf8_strchr (plain, -1, c);

  if (found != NULL)
    return g_utf8_get_char (g_utf8_offset_to_pointer (alphabets[baseline].shifted,
                                                      g_utf8_pointer_to_offset (plain, found)));

  /* These look the same whether or not they are raised. */
  return g_utf8_strchr (" *°®©™′″'†ºª", -1, c) != NULL ? c : 0;
}

void
mm_raised_text_shift (GString *text, gsize start, MmBaseline baseline)
{
  g_autofree char *part = baseline != MM_BASELINE_NORMAL ? mm_name_tidy (text->str + start) : NULL;
  gboolean space_follows;
  const char *p;

  if (part == NULL)
    return;

  space_follows = g_ascii_isspace (text->str[text->len - 1]);
  start += g_ascii_isspace (text->str[start]);
  g_string_truncate (text, start);
  for (p = part; *p != '\0' && shift_character (g_utf8_get_char (p), baseline) != 0;
       p = g_utf8_next_char (p))
    g_string_append_unichar (text, shift_character (g_utf8_get_char (p), baseline));
  if (*p != '\0')
    g_string_append_printf (g_string_truncate (text, start), "%s(%s)", alphabets[baseline].sign,
                            part);
  if (space_follows)
    g_string_append_c (text, ' ');
}

void
mm_runs_set_baseline (MmRuns *self, MmBaseline baseline)
{
  if (baseline == self->baseline)
    return;

  mm_raised_text_shift (self->text, self->start, self->baseline);
  self->baseline = baseline;
  self->start = self->text->len;
}
