"""What a PDF says of itself: its title and makers, the print dialogue's presets, and the standard that it follows."""

import re
from typing import TYPE_CHECKING, Any
from xml.sax.saxutils import escape

from pypdf import PdfWriter
from pypdf.generic import ByteStringObject, TextStringObject

from generator.press.galley import Galley
from generator.press.objects import deflated, pdf, stream

if TYPE_CHECKING:
    from generator.press.inks import Inks

PRODUCER = "rulepress"
DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
# PDF/X requires dates. True ones would make each printing of a job a different file.
FIXED_DATE = "D:20000101000000Z"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<pdf:Producer>{producer}</pdf:Producer>
{properties}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def describe(writer: PdfWriter, galley: Galley, flip: str | None) -> None:
    """Name the PDF and preset the print dialogue. Dates are left out, so that the same job gives the same bytes."""
    facts = {
        "/Title": galley.title,
        "/Author": galley.author,
        "/Subject": galley.subject,
        "/Publisher": galley.publisher,
        "/Rights": galley.licence,
        "/Producer": PRODUCER,
    }
    writer.metadata = {key: text for key, text in facts.items() if text}
    preferences = {"/PrintScaling": "/None", "/Duplex": DUPLEX[flip], "/DisplayDocTitle": True}
    writer.root_object.update(pdf({"/Lang": TextStringObject(galley.language), "/ViewerPreferences": preferences}))


def declare_pdf_ua(writer: PdfWriter, galley: Galley) -> None:
    dublin_core = (
        ("title", "Alt", galley.title),
        ("creator", "Seq", galley.author),
        ("description", "Alt", galley.subject),
        ("publisher", "Bag", galley.publisher),
        ("rights", "Alt", galley.licence),
        ("language", "Bag", galley.language),
    )
    properties = [_property(name, container, text) for name, container, text in dublin_core if text]
    packet = XMP.format(producer=PRODUCER, properties="\n".join(properties))
    xmp = writer._add_object(stream(packet.encode(), {"/Type": "/Metadata", "/Subtype": "/XML"}))
    writer.root_object.update(pdf({"/Metadata": xmp}))


def declare_pdf_x(writer: PdfWriter, inks: "Inks", identity: bytes) -> None:
    """PDF/X-1a:2003, which is PDF 1.4. It lets a registered printing condition be named without its profile."""
    writer.pdf_header = "%PDF-1.4"
    del writer.root_object["/ViewerPreferences"]  # its print presets are of later versions
    writer.add_metadata({"/GTS_PDFXVersion": "PDF/X-1a:2003", "/CreationDate": FIXED_DATE, "/ModDate": FIXED_DATE})
    information: Any = writer._info
    information.update(pdf({"/Trapped": "/False"}))

    intent: dict[str, Any] = {"/Type": "/OutputIntent", "/S": "/GTS_PDFX", "/Info": TextStringObject(inks.condition)}
    if inks.profile:
        intent["/OutputConditionIdentifier"] = TextStringObject("Custom")
        intent["/DestOutputProfile"] = writer._add_object(deflated(inks.profile, {"/N": 4}))
    else:
        intent["/OutputConditionIdentifier"] = TextStringObject(inks.condition)
        intent["/RegistryName"] = TextStringObject("http://www.color.org")
    writer.root_object.update(pdf({"/OutputIntents": [intent]}))
    writer._file_identifiers = pdf([ByteStringObject(identity)] * 2)


def _property(name: str, container: str, text: str) -> str:
    language = ' xml:lang="x-default"' if container == "Alt" else ""
    item = f"<rdf:li{language}>{escape(NOT_IN_XML.sub('', text))}</rdf:li>"
    return f"<dc:{name}><rdf:{container}>{item}</rdf:{container}></dc:{name}>"
