/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include "deck/mm-names.h"
#include "formats/mm-html.h"

static void
test_text_is_what_a_browser_shows (void)
{
  static const char *const cases[][2] = {
    { "5<sup>2</sup> + x<SUP>n&minus;1</SUP>", "5² + xⁿ⁻¹" },
    { "SO<sub>4</sub><sup><b>2</b>-</sup>", "SO₄²⁻" },
    { "v<sub>y</sub> x<sup>1/2 </sup>z", "v_(y) x^(1/2) z" },
    { "2<sup>3<sup>4</sup></sup>", "2^(3⁴)" },
    { "m<span style='vertical-align: super'>3</span> Tea<sup>®</sup><sup></sup>", "m³ Tea®" },
    { "&radic;&infin;&spades;&weierp;&thetasym;&permil;&#x1F98B;", "√∞♠℘ϑ‰🦋" },
    { "noun<ol><li>a, b</li> <li>Go!</li><li></li><li>c</ol>end", "noun a, b; Go! c end" },
    { "<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫" },
    { "a<span style='display:none'>b</span><p hidden>c</p><!-- d --><style>e{}</style>", "a" },
    { "<b>1</b> < 2, R&D, x<y", "1 < 2, R&D, x<y" },
    { "<mark>a</mark> <mark>b</mark></i>c", "a bc" },
    { "<meta charset='latin1'><a title='>'>é</a>", "é" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (MmHtml) html = mm_html_read (cases[i][0]);
      g_autofree char *text = mm_name_tidy (html.text);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_media_is_the_first_source (void)
{
  g_auto (MmHtml) html = mm_html_read ("<img data-src='no.png' SRC=\"a&amp;b.png\"><img "
                                       "src=c.png><audio><source src=d.ogg></audio>");

  g_assert_cmpstr (html.picture, ==, "a&b.png");
  g_assert_cmpstr (html.sound, ==, "d.ogg");
  g_assert_cmpuint (html.n_pictures, ==, 2);
}

static void
test_decoding_leaves_tags (void)
{
  g_autofree char *text =
      mm_html_decode ("&amp;lt; <b>&yuml;&Omega;&ge;</b> &#x1F98B; &nope; R&D;");

  g_assert_cmpstr (text, ==, "&lt; <b>ÿΩ≥</b> 🦋 &nope; R&D;");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/html/text-is-what-a-browser-shows", test_text_is_what_a_browser_shows);
  fixtures_add ("/html/media-is-the-first-source", test_media_is_the_first_source);
  fixtures_add ("/html/decoding-leaves-tags", test_decoding_leaves_tags);

  return fixtures_run ();
}
