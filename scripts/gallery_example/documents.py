"""A booklet as a PDF, and a catalogue as a workbook. Both formats are written by hand."""

import zipfile
import zlib
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np

from .drawings import pendulum_path

PAGES = [
    (2, 3, "The Book of Swings", "Two pendulums move one pen. Their rates decide the drawing."),
    (1, 1, "One to one", "With equal rates, the pen goes round an ellipse that slowly shrinks."),
    (1, 2, "One to two", "One pendulum swings twice as fast. In music, this is an octave."),
    (3, 4, "Three to four", "The larger the numbers, the longer the pen takes to come round."),
]


def page_content(across: int, down: int, heading: str, sentence: str) -> bytes:
    points = pendulum_path(across, down, np.linspace(0, 90, 5000)) * 175 + (210, 250)
    line = " l ".join(f"{x:.1f} {y:.1f}" for x, y in points).replace(" l ", " m ", 1)
    return (f"0.96 0.94 0.89 rg 0 0 420 595 re f 0.11 0.17 0.23 rg "
            f"BT /Serif 32 Tf 44 515 Td ({heading}) Tj /Serif 12 Tf 0 -30 Td ({sentence}) Tj ET "
            f"0.71 0.27 0.18 RG 0.4 w 1 j {line} l S").encode()


def booklet() -> bytes:
    kids = " ".join(f"{4 + 2 * page} 0 R" for page in range(len(PAGES)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(PAGES)} /MediaBox [0 0 420 595] "
        "/Resources << /Font << /Serif 3 0 R >> >> >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >>",
    ]
    for page in PAGES:
        stream = zlib.compress(page_content(*page), 9)
        objects += [b"<< /Type /Page /Parent 2 0 R /Contents %d 0 R >>" % (len(objects) + 2),
                    b"<< /Filter /FlateDecode /Length %d >>\nstream\n%s\nendstream"
                    % (len(stream), stream)]
    file = b"%PDF-1.4\n"
    table = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    return file + table + b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (
        len(objects) + 1, len(file))


def write_workbook(file: Path, rows: list[list[str]]) -> None:
    schemas = "http://schemas.openxmlformats.org"
    main = f"{schemas}/spreadsheetml/2006/main"
    relations = f"{schemas}/officeDocument/2006/relationships"
    content = "application/vnd.openxmlformats-officedocument.spreadsheetml"

    def relation(kind: str, target: str) -> str:
        return (f'<Relationships xmlns="{schemas}/package/2006/relationships">'
                f'<Relationship Id="r1" Type="{relations}/{kind}" Target="{target}"/>'
                "</Relationships>")

    cells = "".join(
        f'<row r="{number}">' + "".join(
            f'<c r="{chr(65 + column)}{number}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'
            for column, text in enumerate(row) if text) + "</row>"
        for number, row in enumerate(rows, 1))
    parts = {
        "[Content_Types].xml":
            f'<Types xmlns="{schemas}/package/2006/content-types"><Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Override PartName="/xl/workbook.xml" ContentType="{content}.sheet.main+xml"/>'
            f'<Override PartName="/xl/worksheets/sheet1.xml" '
            f'ContentType="{content}.worksheet+xml"/></Types>',
        "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{relations}"><sheets>'
                           '<sheet name="Objects" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml":
            f'<worksheet xmlns="{main}"><cols><col min="1" max="{len(rows[0])}" width="24" '
            f'customWidth="1"/></cols><sheetData>{cells}</sheetData></worksheet>',
    }
    with zipfile.ZipFile(file, "w") as workbook:
        for name, text in parts.items():
            workbook.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
