"""What each kind of site adds to Markdown prints as its words, or is a warning at its line."""

import pytest

import generator as rp

pytestmark = pytest.mark.usefixtures("plain_art")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a <!-- b\nc --> d %%e%% f", "a d f"),
        ("{% comment %}a{% endcomment %}b {::comment}c{:/comment}", "b"),
        ("[//]: # (a)\n\nb", "b"),
        ("50%% of it, and 60%% more", "50%% of it, and 60%% more"),
        ("{% raw %}a{% endraw %}", "a"),
        ("`{{ a }} <b> [[c]] *d*`", "{{ a }} <b> [[c]] *d*"),
        ("`[a](#b)`", "[a](#b)"),
        ("## The `d6`\n[a](#the-d6)", "The d6 a"),
        ("~~~\n{% a %}\n# b | c\n~~~", "{% a %} # b | c"),
        (r"\*a\* \_b\_ 3 * 4 * 5, a_b_c, 1 < 2 &amp; &copy; {a}", "*a* _b_ 3 * 4 * 5, a_b_c, 1 < 2 & © {a}"),
        ("1\\. a\n\n\\# b\n\n\\- c\n\n+1 to hit", "1. a # b - c +1 to hit"),
        ("**Armour: **2 and **Move:**12, **a** and **b**", "Armour: 2 and Move:12, a and b"),
        ("a{: .b} [c](#t){:target='_blank'}\n{: .d }", "a c"),
        ("<center><b>a</b></center>\n<div markdown='1'>\n    *b*\n</div>", "a b"),
        ("<details>\n<summary><b>a</b></summary>\n\nb\n</details>", "a b"),
        ("<ul>\n  <li>a\n    <ol><li>b</li></ol>\n  </li>\n  <li>c</li>\n</ul>\nd", "a b c d"),
        ("<h2 align=center>a</h2><p>b</p><hr><blockquote>c</blockquote>d", "a b c d"),
        ("<style>p { color: red }</style>a<script>b()</script>", "a"),
        ('<span style="color:red">a</span> <kbd>b</kbd> <font size=2>c</font>', "a b c"),
        ("<pre>a <b> *c*</pre>", "a <b> *c*"),
        ("{{< hint warning >}}\na\n{{< /hint >}}\nb", "Warning a b"),
        ('{{% details title="a" %}}b{{% /details %}}', "a b"),
        (":::tip[a]\nb\n:::\nc", "a b c"),
        ("```ad-note\ntitle: a\n*b*\n```", "a b"),
        ('!!! note "a"\n\n    b\n\n    !!! tip\n        c\nd', "a b Tip c d"),
        ('=== "a"\n    b\n=== "c"\n    d', "a b c d"),
        ("\na\n{: .warning }\n\nb", "Warning a b"),
        ("\n{: .note-title }\n> a\n>\n> b", "a b"),
        ("> [!NOTE]\n> a\n\n> [!faq]+ **b**\n> c", "Note a b c"),
        ("- a\n  > [!tip] b\n  > c", "a Tip b c"),
        ("a[^x] b^[c] d[^x]\n\n[^x]: e\n    f\n\n[^y]: g", "a1 b2 d1 1 e f 2 c 3 g"),
        ("a[^x]\n\n[^x]: b\n\n    c\n\nd", "a1 d 1 b c"),
        ("a[^x]\n\n[^x]: b[^y]\n[^y]: c[^x]", "a1 1 b2 2 c1"),
        ("## a[^x]\n\n[^x]: b", "a 1 1 b"),
        ("<https://example.org/a> [b](http://www.example.org/c/)", "https://example.org/a b (example.org/c)"),
        ("[a](javascript:b()) [c](file:///d)", "a c"),
        ("##\xa0a\n-\xa0b\n\xa0\xa0-\xa0c", "a b c"),
        ("##a\n#Big\nb", "a Big b"),
        ("a | b\nand so on", "a | b and so on"),
        ("| a | b |\n|---|---|\n| - | - |\n| `c|d` | e \\| f |", "a b - - c|d e | f"),
        ("1. a\n\n   | b | c |\n   |---|---|\n   | d | e |\n2. f", "a b c d e f"),
        ("| a |\n|---|\n| <ul><li>b</li><li>c</li></ul> |", "a • b • c"),
        ("| a | b |\n|---|---|\n| c | d |\n| e | f |\n|---|---|\n| g | h |\n{: .i }\nj", "a b c d e f g h j"),
        ("## Contents\n- a\n{:toc}\n\n## b\nc", "b c"),
        ("Wow!\n[a](#t) and b! [c](#t)", "Wow! a and b! c"),
    ],
)
def test_markup_leaves_only_its_words(book_of, typed, printed):
    book = book_of(typed)
    assert book.words == f"T {printed}"
    assert not book.doubts or "%%" in printed


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("{{ site.author }}", "markup"),
        ("{% for foe in site.foes %}", "markup"),
        ("{{< youtube abc >}}", "markup"),
        ('<iframe src="x"></iframe>', "markup"),
        ("[a][nowhere]", "markup"),
        ("a[^none]", "markup"),
        ("a **b", "markup"),
        ("<!-- never closed", "markup"),
        ("[a](b.md)", "link"),
        ("[a](#b)", "link"),
        ("[[a#b|c]]", "link"),
        ('<a href="/b/">a</a>', "link"),
        ("![a](b.png)", "picture"),
        ("![[b.png]]", "picture"),
        ("![a](https://example.org/b.png)", "picture"),
        ("![a](one.md)", "picture"),
        ("a 🎲 b", "letter"),
    ],
)
def test_what_cannot_be_printed_is_a_warning_at_its_own_line(book_of, typed, kind):
    above = (
        "---\ntitle: T\n---\n<!-- a\nb -->\n<table><tr>\n<td>c</td></tr></table>\n\n!!! note\n    d\n\ne\n{: .f }\ng\n"
    )
    assert book_of(f"{above}{typed}\nh").doubts == [("one.md", 15, kind)]


def test_emphasis_and_breaks_reach_the_page(book_of):
    html = book_of("~~a~~ ==b== c<sup>d</sup><br>e *(f)*g <i>h\n\ni\n\n- [x] j").html
    for part in ("<s>a</s>", "<mark>b</mark>", "c<sup>d</sup> <br>e", "<em>h</em></p>", "<p>i</p>", "task done"):
        assert part in html


def test_the_lines_of_a_stat_block_are_kept_and_those_of_wrapped_prose_are_not(book_of):
    prose = "A wolf will follow the party for a day and a night before\n**Hunger** makes it bold."
    assert book_of(f"**HP:** 4\n**Bite:** d6\n\n{prose}").html.count("<br>") == 1


@pytest.mark.parametrize(
    ("typed", "title", "headings"),
    [
        ("# A\n## B\n#### C\n### D\n## E\nx", "A", [("B", 1), ("C", 2), ("D", 2), ("E", 1)]),
        ("# A\n## B\n# C\n## D\nx", "A", [("B", 1), ("C", 1), ("D", 2)]),
        ("---\ntitle: 'A: B'\n---\n# C\n# D\nx", "A: B", [("C", 1), ("D", 1)]),
        ("---\r\ntitle: Rules\r\n---\r\n# Core Rules\r\n## B\r\nx", "Core Rules", [("B", 1)]),
        ("---\ntitle: A\n---\n# B\n## C\nx", "A", [("B", 1), ("C", 1)]),
        ("---\n\nA rule opens it.\n\n---\n## B\n## C\nx", "One", [("B", 1), ("C", 1)]),
        ("# A\n**B:**\n\nx\n\nC\n---\n**D**\n\nx\n\n**Not this.**\n\nx", "A", [("B", 1), ("C", 1), ("D", 2)]),
    ],
)
def test_titles_and_headings(book_of, typed, title, headings):
    book = book_of(typed)
    assert book.titles == [title]
    assert [(panel.heading.source, panel.level) for panel in book.panels.values() if panel.heading] == headings


def test_nothing_outside_the_folder_is_read(book_of, tmp_path):
    (tmp_path / "secret.svg").write_text("<svg/>")
    (tmp_path / "secret.md").write_text("Hidden")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "link.svg").symlink_to(tmp_path / "secret.svg")
    book = book_of(f"![](../secret.svg)\n![]({tmp_path}/secret.svg)\n![](link.svg)\n{{{{#include ../secret.md}}}}")
    assert [kind for *_, kind in book.doubts] == ["picture", "picture", "picture", "link"]
    assert "<img" not in book.html
    assert "Hidden" not in book.words
    with pytest.raises(rp.UserError, match=r"there is no file '\.\./secret\.md'"):
        book_of("x", "  two: {file: ../secret.md}")


def test_endless_nesting_is_refused(book_of):
    with pytest.raises(rp.UserError, match="nested deeper"):
        book_of(">" * 500 + " a")
