import pytest

from graphgen import GraphgenError
from graphgen.reading import read_paper, to_text
from tests.reading.papers import latex, notes, read, table, values

ROWS = r"M & V\\\hline x & 1.5"
TABULAR = rf"\begin{{tabular}}{{ll}}{ROWS}\end{{tabular}}"
MACROS = r"""
\newcommand{\res}[2][0.1]{$#2_{\pm #1}$}
\def\best#1{\textbf{\textcolor{red}{#1}}}
\newcommand{\heat}[1]{\ifdim #1pt>5pt\cellcolor{red!20}\else\cellcolor{blue!30}\fi #1}
"""


@pytest.mark.parametrize(
    ("cell", "value", "spread"),
    [
        (r"\cellcolor{gray!20}1.1", 1.1, None),
        (r"\best{90.0}{\tiny$\pm$0.5}", 90, 0.5),
        (r"\res{91.2}", 91.2, 0.1),
        (r"\res[0.3]{91.2}", 91.2, 0.3),
        (r"\heat{4.2}", 4.2, None),
        (r"$4.5\times10^{-7}$", 4.5e-7, None),
        (r"1{,}234\rule{0pt}{2.6ex}", 1234, None),
        (r"\phantom{0}8.1\tnote{1}", 8.1, None),
        (r"3.1\scriptsize{0.2}", 3.1, 0.2),
        (r"\sout{12}13", 13, None),
        (r"\fontseries{b}\selectfont --7.7", -7.7, None),
        (r"$\overline{0.174}$", 0.174, None),
    ],
)
def test_styles_add_no_digits(tmp_path, cell, value, spread):
    (claim,) = latex(tmp_path, table(rf"M & V\\\hline x & {cell}"), MACROS).ledger.claims
    assert (claim.value, claim.spread) == (value, spread)


@pytest.mark.parametrize("cell", [r"\ding{51}", r"\mystery{20}4.2", r"\cite{key2020}", r"$\frac{1}{2}$"])
def test_commands_are_not_numbers(tmp_path, cell):
    assert values(latex(tmp_path, table(rf"M & V\\\hline x & 1.5\\ y & {cell}"))) == {"table1/x/v": 1.5}


@pytest.mark.parametrize(
    "box", [r"\resizebox{\linewidth}{!}{%s}", r"\scalebox{0.8}{%s}", r"\begin{center}%s\end{center}"]
)
def test_a_boxed_table_is_read(tmp_path, box):
    body = rf"\begin{{table*}}{box % TABULAR}\caption{{Below.}}\end{{table*}}"
    assert values(latex(tmp_path, body)) == {"table1/x/v": 1.5}


def test_tables_side_by_side_and_in_figures(tmp_path):
    half = rf"\begin{{minipage}}{{5cm}}\captionof{{table}}{{A}}{TABULAR}\end{{minipage}}"
    panel = rf"\begin{{subtable}}{{5cm}}\caption{{Left}}{TABULAR}\end{{subtable}}"
    body = rf"""\begin{{figure}}{half}{half}\end{{figure}} \begin{{figure}}{TABULAR}\caption{{B}}\end{{figure}}
        \begin{{table}}\caption{{C}}{panel}\end{{table}}"""
    assert list(values(latex(tmp_path, body))) == [
        "table1/x/v",
        "table2/x/v",
        "figure1/x/v",
        "figure1",
        "table3/left/x/v",
    ]


def test_numbers_follow_latexs_counters(tmp_path):
    body = rf"""\begin{{align}} a \\ b \nonumber \\ c \end{{align}} \[ d \]
        \begin{{equation}} e \tag{{9}}\end{{equation}}
        \begin{{algorithm}}\caption{{Go}}
        \begin{{algorithmic}}\For{{$t$}}\State step\EndFor\end{{algorithmic}}\end{{algorithm}}
        % {table(ROWS).replace(chr(10), " ")}
        \iffalse {table(ROWS)} \fi {table(ROWS)}
        \appendix\renewcommand{{\thetable}}{{S\arabic{{table}}}}\setcounter{{table}}{{0}} {table(ROWS)}"""
    paper = latex(tmp_path, body)
    assert {claim.id: claim.part for claim in paper.ledger.claims} == {
        **dict.fromkeys(["equation1", "equation2", "equation9", "algorithm1", "table1/x/v"], "main"),
        "table-s1/x/v": "appendix",
    }
    assert "for t\n  step\nend for" in to_text(paper.document)


def test_a_bibliography_that_the_preamble_names_does_not_end_the_main_text(tmp_path):
    body = rf"\section{{Results}} {table(ROWS)} \printbibliography \section{{Proofs}} {table(ROWS)}"
    paper = latex(tmp_path, body, r"\bibliography{works.bib}")
    assert [claim.part for claim in paper.ledger.claims] == ["main", "appendix"]


def test_a_footnote_follows_its_paragraph_and_gives_no_claim(tmp_path):
    body = r"\begin{abstract}We sort them.\footnote{Ties go to the \emph{first}, at an accuracy of 91.5\%.} It works."
    paper = latex(tmp_path, body + r"\end{abstract} Next.")
    assert "We sort them. It works.\n\nFootnote: Ties go to the first, at an accuracy of 91.5%.\n\nNext." in to_text(
        paper.document
    )
    assert not paper.ledger.claims


def test_a_figure_in_the_margin_keeps_its_file(tmp_path):
    paper = latex(tmp_path, r"Text.\marginpar{\includegraphics{wave.png}\caption{A wave.}} \caption{Nothing.}")
    figures = [block for block in paper.document.blocks if hasattr(block, "graphics")]
    assert [[graphic.names[0] for graphic in figure.graphics] for figure in figures] == [["wave.png"], []]


def test_includes_are_read_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/one.tex").write_text("\n" + table(ROWS))
    paper = latex(tmp_path, r"\input{parts/one}\input{gone}")
    assert str(paper.ledger.claims[0].position) == "parts/one.tex, line 2"
    assert [file.name for file in paper.files] == ["paper.tex", "one.tex"]
    assert "gone is missing" in notes(paper)
    assert read_paper(tmp_path).ledger == paper.ledger


@pytest.mark.parametrize("name", ["../outside", "link", "ABSOLUTE"])
def test_includes_stay_in_the_papers_folder(tmp_path, name):
    (tmp_path / "outside.tex").write_text(table(ROWS))
    (tmp_path / "paper").mkdir()
    (tmp_path / "paper/link.tex").symlink_to(tmp_path / "outside.tex")
    with pytest.raises(GraphgenError, match="outside the paper's folder"):
        latex(tmp_path / "paper", rf"\input{{{name.replace('ABSOLUTE', str(tmp_path / 'outside'))}}}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"\def\a{\a}\a", "recursive"),
        (r"\def\a#1{\a{#1#1}}\a x", "recursive"),
        (r"\input{paper}", "includes itself"),
        (r"\iffalse x", "has no"),
        (r"\begin{table}" * 5000, "nested"),
        (r"\textbf{" * 500, "nested"),
        (r"\begin{table}" + r"\caption{x}" * 500, "limit of 200"),
        (table("a&" * 2000 + r"b\\1"), "columns"),
    ],
    ids=lambda text: text[:20],
)
def test_bombs_are_refused_with_a_position(tmp_path, text, message):
    with pytest.raises(GraphgenError, match=message) as refusal:
        read(tmp_path, text, "paper.tex")
    assert "paper.tex" in refusal.value.where


def test_a_table_that_is_an_image_is_named(tmp_path):
    paper = latex(tmp_path, r"Text. \begin{table}\caption{A}\includegraphics{t.png}\end{table}")
    assert "Table 1 has no tabular" in notes(paper)


@pytest.mark.parametrize(
    "body",
    [
        r"\begin{figure}\begin{minipage}{5cm}\tabcaption{A}TABULAR\end{minipage}\end{figure}",
        r"\begin{figure}\begin{minipage}{5cm}\captionsetup{type=table}\caption{A}TABULAR\end{minipage}\end{figure}",
        r"\begin{figure}\begin{floatrow}\capbtabbox{TABULAR}{\caption{A}}\end{floatrow}\end{figure}",
        r"\begin{deluxetable}{ll}\tablecaption{A}\tablehead{M & \colhead{V}}\startdata x&1.5\enddata\end{deluxetable}",
        r"\begin{talltblr}[label=a, caption={A, b}]{ll} M & V\\ x & 1.5\end{talltblr}",
        r"\begin{longtable}{ll}\caption{A}\\ M & V\\\endfirsthead M & V\\\endhead x & 1.5\\\end{longtable}",
        table(r"\thick{1pt} M & V\\\cdashline{1-2}[.4pt/1pt] x & 1.5"),
        r"\bibliography{b}" + table(ROWS),
    ],
    ids=["captype", "captionsetup", "floatrow", "deluxetable", "tabularray", "longtable", "rules", "after references"],
)
def test_other_ways_to_set_a_table(tmp_path, body):
    preamble = r"""\newcommand\tabcaption{\def\@captype{table}\caption}
        \def\thick#1{\noalign{\ifnum0=`}\fi\hrule \@height #1 \futurelet\reserved@a\@xhline}"""
    claims = latex(tmp_path, body.replace("TABULAR", TABULAR), preamble).ledger.claims
    assert [(claim.id, claim.value, claim.part) for claim in claims] == [("table1/x/v", 1.5, "main")]
