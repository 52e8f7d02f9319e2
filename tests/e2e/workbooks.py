"""Writes workbooks from the XML of their rows, in the forms that real programs save."""

import zipfile
from xml.sax.saxutils import escape

SCHEMAS = "http://schemas.openxmlformats.org"
MAIN = f"{SCHEMAS}/spreadsheetml/2006/main"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
STYLES = f"""<styleSheet xmlns="{MAIN}">
<numFmts><numFmt numFmtId="164" formatCode="d\\ mmmm\\ yyyy"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="2"/><xf numFmtId="164"/></cellXfs></styleSheet>"""
TWO_PLACES, LONG_DATE = 1, 2  # their styles


def write_zip(path, members):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def xlsx_row(*cells, attributes=""):
    """A cell that is not XML already is an inline string."""
    written = (cell if cell.startswith("<c") else
               f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in cells)
    return f"<row {attributes}>{''.join(written)}</row>"


def write_xlsx(path, sheets, strings=(), merges=(), hidden=()):
    """`sheets` gives the rows under each name. The merges are in the first."""
    def relations(*targets):
        return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">' + "".join(
            f'<Relationship Id="r{index}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for index, (kind, target) in enumerate(targets)) + "</Relationships>"

    listed = "".join(f'<sheet name="{name}" sheetId="{index + 1}" r:id="r{index}" '
                     f'state="{"hidden" if name in hidden else "visible"}"/>'
                     for index, name in enumerate(sheets))
    merged = "".join(f'<mergeCell ref="{cells}"/>' for cells in merges)
    return write_zip(path, {
        "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">'
                           f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(
            *(("worksheet", f"/xl/worksheets/{index}.xml") for index in range(len(sheets))),
            ("styles", "styles.xml"), ("sharedStrings", "sharedStrings.xml")),
        "xl/styles.xml": STYLES,
        "xl/sharedStrings.xml": f'<x:sst xmlns:x="{MAIN}" xmlns="{MAIN}">' + "".join(
            f"<x:si>{string}</x:si>" for string in strings) + "</x:sst>",
        **{f"xl/worksheets/{index}.xml":
           f'<worksheet xmlns="{MAIN}"><sheetData>{"".join(rows)}</sheetData>'
           f'<mergeCells>{merged if index == 0 else ""}</mergeCells></worksheet>'
           for index, rows in enumerate(sheets.values())},
    })


def ods_cell(content, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{content}</text:p></table:table-cell>"


def ods_row(*cells, attributes=""):
    written = (cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(written)}</table:table-row>"


def write_ods(path, rows):
    """The style "T1" is italic."""
    names = " ".join(f'xmlns:{name}="{OFFICE}:{name}:1.0"'
                     for name in ("office", "table", "text", "style", "fo"))
    return write_zip(path, {"content.xml": f"""<office:document-content {names}>
<office:automatic-styles><style:style style:name="T1">
<style:text-properties fo:font-style="italic"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet><table:table table:name="Objects">{"".join(rows)}</table:table>
</office:spreadsheet></office:body></office:document-content>"""})
