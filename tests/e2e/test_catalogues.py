"""Catalogues as collection systems export them."""

import pytest
from PIL import Image

from workbooks import (LONG_DATE, TWO_PLACES, ods_cell, ods_row, write_ods, write_xlsx, write_zip,
                       xlsx_row)

HEADINGS = ["Object Number", "Title", "Artist/Maker", "Object Date", "Label Text", "Dimensions",
            "Insurance Value"]
SIZE = "Framed: 60 x 50 cm; Image: 40 × 30 cm (15 3/4 × 11 13/16 in.)"


@pytest.fixture
def show(tmp_path):
    folder = tmp_path / "show"
    folder.mkdir()
    for name in ("1952_3.png", "1952_30.png"):
        Image.new("RGB", (30, 40), "teal").save(folder / name)
    return folder


def write_excel_export(folder):
    return write_xlsx(folder / "Object list.xlsx", {
        "Objects": [
            xlsx_row("Loans for the spring", attributes='r="1"'),
            xlsx_row(*HEADINGS, attributes='r="3"'),
            xlsx_row("1952.3", "Superseded", attributes='hidden="1"'),
            xlsx_row("<c><v>1952.3000000000002</v></c>", '<c t="s"><v>0</v></c>', "Ada Marsh",
                     f'<c s="{LONG_DATE}"><v>19067</v></c>', '<c t="s"><v>1</v></c>', SIZE, "9000"),
            xlsx_row(f'<c r="A6" s="{TWO_PLACES}"><v>1952.3</v></c>',
                     '<c r="B6" t="str"><f>"The "&amp;"barn"</f><v>The barn</v></c>'),
        ],
        "Media": [xlsx_row("Object No.", "Materials"), xlsx_row("1952.3", "Oil")],
        "Drafts": [xlsx_row("Object Number", "Credit Line"), xlsx_row("1952.3", "Not yet")],
    }, strings=["<t>The mill</t><rPh><t>reading</t></rPh>",
                "<r><t>After </t></r><r><rPr><i/></rPr><t>Le Moulin</t></r>"
                '<r><rPr><i val="0"/></rPr><t>._x000D_\nCleaned.</t></r>'],
        merges=["A1:G1", "C5:C6"], hidden=["Drafts"])


def write_calc_export(folder):
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    return write_ods(folder / "Object list.ods", [
        ods_row("Loans for the spring", empty),
        ods_row(*HEADINGS, "Materials"),
        ods_row(empty, attributes='table:number-rows-repeated="1048000"'),
        ods_row("1952.3", "Superseded", attributes='table:visibility="filter"'),
        ods_row("1952.3", "The<text:s/>mill",
                ods_cell("Ada Marsh", 'table:number-rows-spanned="2"'),
                "14 March 1952", 'After <text:span text:style-name="T1">Le Moulin</text:span>.'
                "</text:p><office:annotation><text:p>Ask.</text:p></office:annotation>"
                "<text:p>Cleaned.", SIZE, "9000", "Oil"),
        ods_row(ods_cell("1952.30", 'office:value="1952.3"'), "The barn",
                "<table:covered-table-cell/>", empty),
    ])


def write_text_export(folder):
    (folder / "Object list.csv").write_text(
        f"\ufeffLoans for the spring\r\n{','.join(HEADINGS)},Materials\r\n"
        f'1952.3,The mill,Ada Marsh,14 March 1952,'
        f'"After *Le Moulin*.\nCleaned.",{SIZE},9000,Oil\r\n'
        "1952.30,The barn,Ada Marsh\r\n")


def filled(caption):
    return {key: text for key, text in caption.items() if text}


@pytest.mark.parametrize("write", [write_excel_export, write_calc_export, write_text_export])
def test_an_export_gives_captions_and_true_sizes_and_so_does_its_pack(vitrine, show, write):
    write(show)
    (show / "~$Object list.xlsx").write_text("a lock")
    (show / ".~lock.Object list.ods#").write_text("a lock")
    checked = vitrine.run("check", show)
    assert "no problems" in checked.stdout
    [note] = checked.stderr.splitlines()
    assert 'note: the column "Insurance Value" is not read' in note

    assert vitrine.run("pack", show, "show.vitrine").returncode == 0
    assert vitrine.run("check", "show.vitrine").stderr == ""
    for path in (show, "show.vitrine"):
        mill, barn = vitrine.script("inspect 1952_3; inspect 1952_30", path)
        assert filled(mill["caption"]) == {
            "title": "The mill", "maker": "Ada Marsh", "date": "14 March 1952", "medium": "Oil",
            "text": "After *Le Moulin*.\nCleaned.", "dimensions": SIZE, "number": "1952.3"}
        assert mill["max"][1] - mill["min"][1] == pytest.approx(0.4, abs=0.001)
        assert filled(barn["caption"]) == {
            "title": "The barn", "maker": "Ada Marsh", "number": "1952.30"}


def test_a_bad_cell_is_named_and_the_rest_is_read(vitrine, show):
    write_xlsx(show / "list.xlsx", {"Works 1": [
        xlsx_row("Accession Number", "Title", "Dimensions", "Medium", "Rights", "Height"),
        xlsx_row("1952.3", "The mill", "large", '<c t="e"><v>#N/A</v></c>', "<c><f>B2</f></c>",
                 "tall")]})
    checked = vitrine.run("check", show)
    assert checked.returncode == 0
    assert [line.split(": warning")[0] for line in checked.stderr.splitlines()] == [
        f"{show}/list.xlsx:Works 1!{cell}" for cell in ("C2", "D2", "E2", "F2")]


@pytest.mark.parametrize("write, words", [
    (lambda path: path.write_bytes(b"\xD0\xCF\x11\xE0" + bytes(60)), "password"),
    (lambda path: path.write_bytes(b"PK\3\4 and no more"), "damaged or cut short"),
    (lambda path: write_zip(path, {"word/document.xml": "<a/>"}), "holds no workbook"),
    (lambda path: write_zip(path, {"content.xml": "<a><b></a>"}), "damaged"),
    (lambda path: write_zip(path, {"content.xml": bytes(65 << 20)}), "over 64 MiB"),
    (lambda path: write_ods(path, [ods_row("x", attributes='table:number-rows-repeated="999999"')]),
     "over 20000 rows"),
])
def test_a_workbook_that_cannot_be_read_is_explained(vitrine, show, write, words):
    write(show / "list.ods")
    checked = vitrine.run("check", show)
    assert words in checked.stderr
    assert "2 exhibits" in checked.stdout


def test_saving_a_workbook_changes_the_open_exhibition(vitrine, show):
    def save(title):
        write_xlsx(show / "list.xlsx", {"A": [xlsx_row("Object Number", "Title"),
                                              xlsx_row("1952.3", title)]})

    visit = vitrine.start(show, "--headless")
    assert visit.ask("inspect 1952_3")["title"] == "1952 3"
    for title in ("The mill", "The old mill"):
        save(title)
        visit.until(lambda reply: reply["title"] == title, "wait 2; inspect 1952_3")
