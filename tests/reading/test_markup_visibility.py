"""What a person sees in HTML, Markdown, DOCX, PPTX, ODT and RTF is read, and nothing else."""

import io

import pptx
import pytest
from docx.oxml import parse_xml

from tests.making import opendocument, read, word_file
from tests.reading.test_formats import WORD_NAMESPACES


def html(body, css=""):
    return f"<!doctype html><html><head><style>{css}</style></head><body>{body}</body></html>"


def styled(declarations):
    return html(f'<p>Rent <span style="{declarations}">700</span> 950</p>')


def docx(extra, after="", paragraph=""):
    def build(document):
        document.styles.add_style("Gone", 2).font.strike = True
        content = f"<w:pPr>{paragraph}</w:pPr>{run('Rent ')}{extra}{run('950')}{after}"
        document.element.body.insert(0, parse_xml(f"<w:p {WORD_NAMESPACES}>{content}</w:p>"))

    return word_file(build)


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def slides(text="700", hidden_slide=False, **look):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    paragraph = slide.shapes.add_textbox(0, 0, 3_000_000, 500_000).text_frame.paragraphs[0]
    paragraph.add_run().text = "Rent 950"
    slide.notes_slide.notes_text_frame.text = "Say 700"
    if hidden_slide:
        other = deck.slides.add_slide(deck.slide_layouts[0])
        other.shapes.title.text = text
        other.element.set("show", "0")
    else:
        (extra := paragraph.add_run()).text = text
        extra.font._element.attrib.update(look)
    deck.save(buffer := io.BytesIO())
    return buffer.getvalue()


def odt(properties, text=" 700", before=""):
    style = f'<style:style style:name="T" style:family="text"><style:text-properties {properties}/></style:style>'
    return opendocument(
        "text", f'{before}<text:p>Rent 950<text:span text:style-name="T">{text}</text:span></text:p>', style
    )


DELETION = "<text:tracked-changes><text:changed-region><text:deletion><text:p>700</text:p></text:deletion></text:changed-region></text:tracked-changes>"
WHITE = '<w:color w:val="FFFFFF"/>'
CASES = {
    **{
        f"html {declarations}": styled(declarations)
        for declarations in (
            "DISPLAY : None",
            "visibility:hidden",
            "opacity:0",
            "font-size:0",
            "color:#fff",
            "color:transparent",
            "color:navy;background:navy",
            "text-decoration:red line-through",
            "position:absolute;left:-9999px",
            "position:absolute;clip:rect(0,0,0,0)",
            "max-height:0;overflow:hidden",
        )
    },
    "html class": html('<div class="a"><p class="old">700</p></div><p>Rent 950</p>', ".a > .old {display: none}"),
    "html hidden": html("<p hidden>700</p><p>Rent <del>700</del> 950</p>"),
    "html row": html('<table><tr style="display:none"><td>700</td></tr><tr><td>Rent</td><td>950</td></tr></table>'),
    "html important": html('<p style="display:block">700</p>Rent 950', "p {display: none !important}"),
    "html shown again": html('<p class="a" id="b">Rent 950</p>', "#b {display: block} .a {display: none}"),
    "html hidden in print": html("<p>Rent 950</p>", "@media print {p {display: none}}"),
    "html for phones": html(
        "<p>Rent 950</p><b>700</b>", "@media (max-width:600px){p{display:none}} @media screen{b{display:none}}"
    ),
    "html size set again": html('<div style="font-size:0"><p style="font-size:14px">Rent 950</p></div>'),
    "html white on a fill": html('<table bgcolor="#203864"><tr><td style="color:white">Rent 950</td></tr></table>'),
    "html white on a picture": html('<div style="background:url(a.png)"><p style="color:white">Rent 950</p></div>'),
    "html white on an unknown sheet": html('<link rel="stylesheet" href="a.css"><p style="color:white">Rent 950</p>'),
    "html body before its script": html("<p>Rent 950</p>", "body {opacity: 0}"),
    "html mark": html('<p>Rent<sup>1</sup> 950<sup><a href="#n">[2]</a></sup></p>'),
    "html mark by style": html('<p>Rent <span>950</span><span class="n">1</span></p>', ".n {vertical-align: super}"),
    "html spaced": html("<p>R e n t</p><p>950</p>"),
    "html form": html('<p>Rent <input value="950"><input type="hidden" value="700"></p>'),
    "markdown": "# Rent\n\n~~700~~ **950**<sup>1</sup>\n",
    "text": "R e n t   950¹",
    "docx struck": docx(run("700 ", "<w:strike/>")),
    "docx struck twice": docx(run("700 ", "<w:dstrike/>")),
    "docx struck by style": docx(run("700 ", '<w:rStyle w:val="Gone"/>')),
    "docx hidden": docx(run("700 ", "<w:vanish/>")),
    "docx deleted": docx("<w:del><w:r><w:delText>700 </w:delText></w:r></w:del>"),
    "docx moved": docx(f"<w:moveFrom>{run('700 ')}</w:moveFrom>"),
    "docx white": docx(run("700 ", WHITE)),
    "docx mark": docx("", run("1", '<w:vertAlign w:val="superscript"/>')),
    "pptx struck": slides(" 700", strike="sngStrike"),
    "pptx mark": slides("1", baseline="30000"),
    "pptx hidden slide": slides(hidden_slide=True),
    "odt struck": odt('style:text-line-through-style="solid"'),
    "odt hidden": odt('text:display="none"'),
    "odt white": odt('fo:color="#ffffff"'),
    "odt deleted": odt("", "", DELETION),
    "odt mark": odt('style:text-position="super 58%"', "1"),
    "rtf struck": r"{\rtf1 Rent \strike 700\strike0  950}",
    "rtf hidden": r"{\rtf1 Rent {\v 700 }{\deleted 800 }950{\*\generator 600}}",
    "rtf mark": r"{\rtf1 Rent 950{\super 1}}",
}


@pytest.mark.parametrize("case", CASES)
def test_only_what_shows_is_read(case):
    assert read(CASES[case]).text.split() == ["Rent", "950"]


@pytest.mark.parametrize(
    ("look", "paragraph"),
    [
        ('<w:strike w:val="0"/>', ""),
        (WHITE, '<w:shd w:val="clear" w:fill="203864"/>'),
        (WHITE + '<w:highlight w:val="blue"/>', ""),
    ],
    ids=["not struck", "white on shading", "white on a highlight"],
)
def test_a_docx_run_that_shows_stays(look, paragraph):
    assert read(docx(run("is ", look), paragraph=paragraph)).text == "Rent is 950"
