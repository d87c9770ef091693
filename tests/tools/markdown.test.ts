import { describe, expect, it } from "vitest";
import { toHTML } from "../../tools/build/markdown";
import { assetUrl } from "../../tools/build/project";

describe("a page's text", () => {
  it.each([
    [
      "## Fog\nIt is **very**\n*thick* & 1 < 2.",
      "<h2>Fog</h2>\n<p>It is <strong>very</strong> <em>thick</em> &amp; 1 &lt; 2.</p>",
    ],
    ["> One\n> line.\n>\n> Two.", "<blockquote>\n<p>One line.</p>\n<p>Two.</p>\n</blockquote>"],
    ["! Mind\nthe gap.", '<div class="fm-aside"><p>Mind the gap.</p></div>'],
    [
      "Take:\n- a rope\n  and hook\n- a lamp\n\n1. Go",
      "<p>Take:</p>\n<ul>\n<li>a rope and hook</li>\n<li>a lamp</li>\n</ul>\n<ol>\n<li>Go</li>\n</ol>",
    ],
    [
      "| A |\n| --- |\n| 1 |",
      "<table>\n<thead>\n<tr>\n<th>A</th>\n</tr>\n</thead>\n<tbody>\n<tr>\n<td>1</td>\n</tr>\n</tbody>\n</table>",
    ],
    ["! One.\n!\n! Two.\n\nThree.", '<div class="fm-aside"><p>One.</p>\n<p>Two.</p></div>\n<p>Three.</p>'],
    ["A <b>tag</b> is text.", "<p>A &lt;b&gt;tag&lt;/b&gt; is text.</p>"],
    ["<div>*As it is*</div>", "<div>*As it is*</div>"],
    ["@[Dr.\nVoss](villain)", "<p>@[Dr. Voss](villain)</p>"],
    ["![A map](maps/pier.svg)", `<p><img src="${assetUrl("maps/pier.svg")}" alt="A map"></p>`],
  ])("renders %j", (text, html) => {
    expect(toHTML(text)).toBe(html);
  });

  it("prints the manual's odds", () => {
    expect(toHTML("{{odds}}").match(/(?<=<strong>)\d+%/g)).toEqual(["94%", "81%", "62%", "38%", "19%", "6%"]);
    expect(toHTML("{{damage}}")).toMatch(
      /Even<\/td>\n<td>\d+%<\/td>\n<td>0\.82<[^]*\+2<\/td>\n<td>\d+%<\/td>\n<td>1\.74</,
    );
  });
});
