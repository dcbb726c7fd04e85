import pytest
from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QFontDatabase, QImage, QImageWriter

from robocompanion.core.errors import UserError
from robocompanion.core.progress import unwatched
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.roster import entrant
from robocompanion.core.words import numeral
from robocompanion.files.missions import read_mission
from robocompanion.files.samples import sample_units
from robocompanion.printing import PAPERS
from robocompanion.printing.boxes import Box, Packed, Placed, Stroke
from robocompanion.printing.facts import unit_facts
from robocompanion.printing.gauges import gauge_row
from robocompanion.printing.job import MARGIN, Job, lay_out, usual_paper
from robocompanion.printing.layouts.briefing import Briefing
from robocompanion.printing.output import write_pdf
from robocompanion.printing.text import Words, width_of
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.pdf import pdf_images, pdf_info, pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")
EDITIONS = [*((each, {}) for each in GAME_TITLES), ("iwaku", {"edition": "classic"})]
IWAKU = load_game("iwaku")


def marks(mark, kind, x=0, y=0, scale=1):
    if isinstance(mark, Placed):
        yield from marks(mark.mark, kind, x + mark.x * scale, y + mark.y * scale, scale * mark.scale)
    elif isinstance(mark, Packed):
        yield from marks(mark.unpack(), kind, x, y, scale)
    elif isinstance(mark, Box):
        for inner in mark.marks:
            yield from marks(inner, kind, x, y, scale)
    elif isinstance(mark, kind):
        yield mark, x, y, scale


def assert_within_margins(printout):
    for page in printout.pages:
        for (text, style), x, y, scale in marks(page, Words):
            right = x + width_of(text, style._replace(size=100 * scale))
            assert MARGIN - 1 <= x <= right <= printout.size.width() - MARGIN + 1, text
            assert MARGIN < y <= printout.size.height() - MARGIN + 8, text


def squeezed(text):
    return "".join(text.split())


def renamed(unit, **changes):
    return tuple(sheet.model_copy(update=changes) for sheet in unit)


def party(game=IWAKU, rules=None):
    return sample_units(game, "Party", rules)


@pytest.fixture
def printed(tmp_path):
    def pages(job, layout, paper="a4"):
        printout = lay_out(job, layout, paper, unwatched)
        assert_within_margins(printout)
        write_pdf(tmp_path / "out.pdf", "<b>題名</b> & (more", printout, unwatched)
        assert pdf_info(tmp_path / "out.pdf")["Page size"].lower().endswith(f"({paper})")
        return pdf_pages(tmp_path / "out.pdf")

    return pages


def job_of(*units, game=IWAKU, **details):
    return Job(game, game.rules(), [entrant(unit, 0) for unit in units], **details)


@pytest.mark.parametrize(("game_id", "changes"), EDITIONS)
def test_each_sample_has_one_page_with_all_that_its_game_says_of_it(printed, game_id, changes):
    game = load_game(game_id)
    rules = game.rules(changes)
    units = party(game, rules)
    pages = printed(Job(game, rules, [entrant(unit, 0) for unit in units]), "sheets", "letter")
    for unit, page in zip(units, map(squeezed, pages), strict=True):
        wanted = [game.credit]
        for sheet, review, sections in zip(
            unit, game.review(unit, rules), game.description.of(unit, rules), strict=True
        ):
            wanted += [sheet.name, sheet.notes, *(line.label for line in review.derived)]
            wanted += [f"{line.label} ({numeral(line.points)})" for line in review.lines if line.points]
            wanted += [text for section in sections for row in section.rows for text in row]
        assert [text for text in wanted if squeezed(text) not in page] == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game_id", "changes"), EDITIONS)
def test_the_reference_is_whole_and_legible_on_one_page(printed, game_id, changes, paper):
    game = load_game(game_id)
    job = Job(game, game.rules(changes))
    (page,) = map(squeezed, printed(job, "reference", paper))
    rows = [row for section in game.description.reference(job.rules) for row in section.rows]
    assert [text for row in rows for text in row if squeezed(text) not in page] == []
    (box,) = lay_out(job, "reference", paper, unwatched).pages
    assert min(100 * scale for *_, scale in marks(box, Words)) >= 6


@pytest.mark.parametrize("layout", ["sheets", "cards", "briefing"])
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_blank_lone_and_overlong_sheets_print_within_the_margins(printed, game_id, layout):
    game = load_game(game_id)
    unit, blank = party(game)[0], renamed(game.editing.new_unit(game.rules()), name="")
    long = renamed(unit, name="W" * 200 + " Longbow" * 30, notes="Line\tone\x00\n\n" + "x" * 400)
    roster = [entrant(each, 1) for each in (blank, blank[-1:], unit[:1], unit[-1:], long)]
    text = " ".join(printed(Job(game, game.rules(), briefings=[Briefing("", roster)]), layout))
    assert unit[0].name in text and unit[-1].name in text and "Unnamed" in text
    assert squeezed(text).count("x") >= 400 and "Line one" in text


@pytest.mark.parametrize("layout", ["sheets", "cards", "briefing"])
@pytest.mark.parametrize(
    "name", ['<img src="file:///x.png"> &amp; {{ 7*7 }}', "Office (fjord) -> 3x4", "大空 ハヤテ・改"]
)
def test_names_come_out_as_typed(printed, tmp_path, layout, name):
    if "大" in name and not QFontDatabase.families(QFontDatabase.WritingSystem.Japanese):
        pytest.skip("No Japanese font is installed.")
    roster = [entrant(renamed(party()[0], name=name), 0)]
    (page, *_) = printed(Job(IWAKU, IWAKU.rules(), briefings=[Briefing(name, roster)]), layout)
    assert squeezed(name) in squeezed(page)
    assert pdf_images(tmp_path / "out.pdf") == 0


def with_long_names(value, ending):
    if isinstance(value, dict):
        return {key: each + ending if key == "name" else with_long_names(each, ending) for key, each in value.items()}
    return [with_long_names(each, ending) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("ending", [" and so on" * 400, "\nmore" * 90], ids=["long", "many lines"])
@pytest.mark.parametrize("layout", ["sheets", "cards", "briefing"])
def test_names_taller_than_a_page_stay_within_the_margins(layout, ending):
    game = load_game("multi-lock")  # Its launchers give their names to gauges.
    unit = entrant(
        tuple(game.sheet(with_long_names(each.model_dump(mode="json"), ending)) for each in party(game)[0]), 0
    )
    job = Job(game, game.rules(), briefings=[Briefing(ending, [unit] * 2, (ending, ""))])
    assert_within_margins(lay_out(job, layout, "letter", unwatched))


def test_notes_taller_than_a_page_go_on_under_a_heading(printed):
    pilot, mecha = party()[0]
    lines = [f"entry{n}." for n in range(300)]
    pages = printed(job_of((pilot.model_copy(update={"notes": "\n".join(lines)}), mecha)), "sheets")
    assert [word for page in pages for word in page.split() if word.startswith("entry")] == lines
    assert "NOTES, CONTINUED" in pages[1] and pages[1].startswith(f"{pilot.name} continued")
    assert pages[1].endswith(f"2 of {len(pages)}")


def test_an_illegal_draft_says_why(printed):
    pilot, mecha = party()[0]
    unit = (pilot, mecha.model_copy(update={"armor": 99}))
    (page,) = printed(job_of(unit), "sheets")
    error = next(each for each in IWAKU.review(unit, IWAKU.rules())[1].problems if each.severity == "error")
    assert "Illegal build" in page and error.message in page


@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_a_portrait_is_printed_and_a_damaged_one_left_out(printed, tmp_path, layout):
    image, buffer = QImage(30, 20, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0x336699)
    QImageWriter(buffer, b"png").write(image)
    pilot, mecha = party()[0]
    unit = (*renamed([pilot], portrait="good"), *renamed([mecha], portrait="bad"))
    printed(job_of(unit, portraits={"good": buffer.data().data(), "bad": b"junk"}), layout)
    assert pdf_images(tmp_path / "out.pdf") == 1


def test_an_encounter_has_a_card_for_each_copy_and_a_sheet_for_each_kind(printed):
    drone = entrant(renamed(sample_units(IWAKU, "Enemies")[0], name="Drone"), 1)
    job = Job(IWAKU, IWAKU.rules(), briefings=[Briefing("Raid", [drone] * 7)])
    first, second = printed(job, "cards")
    assert all(f"Drone {n} " in first for n in range(1, 7)) and second.startswith("Drone 7 ")
    assert len(printed(job, "sheets")) == 1


def test_a_briefing_has_the_whole_mission(printed):
    written = """
        briefing = "Hold the quay."
        waiting = "Drone"
        allies = "Farsight"
        start = { order = "Fog, -1 die" }
        win = { turn_ends = 5, label = "Light the reactor" }
        lose = { out = "Farsight", secret = true }
        event = { when = { turn_starts = 3 }, then = [{ say = "<b>Now" }, { arrive = "Drone" }] }
        behavior = { Drone = { hunts = "Farsight" } }
    """
    roster = [entrant(party()[0], 0), entrant(renamed(sample_units(IWAKU, "Enemies")[0], name="Drone"), 1)]
    briefing = Briefing("Raid", roster, mission=read_mission(written, "mission.toml"))
    text = " ".join(printed(Job(IWAKU, IWAKU.rules(), briefings=[briefing]), "briefing"))
    for wanted in (
        "Hold the quay.",
        "Light the reactor Win when turn 5 ends.",
        "Protect Farsight Lose if Farsight is out. Secret",
        "Order “Fog, -1 die”",
        "When turn 3 starts: read out “<b>Now”; bring in Drone",
        "Drone: hunts Farsight",
        "Ally",
        "Arrives when called",
    ):
        assert wanted in text


def test_a_briefing_has_notes_sides_copies_arrivals_and_house_rules(printed):
    drone = renamed(sample_units(IWAKU, "Enemies")[0], name="Drone")
    roster = [entrant(party()[0], 0), entrant(drone, 1, hidden=True), *[entrant(drone, 1)] * 2]
    roster += [entrant(drone, 1, arrives=3), entrant(drone, 1, arrives=0)]
    briefing = Briefing("Raid", roster, ("Guard", "Pirates"), "At dawn.", ["One is gone."])
    changed = next(each for each in IWAKU.house_rules[1:] if each.choices)
    value = next(value for value, _ in changed.choices if value != changed.default)
    text = " ".join(printed(Job(IWAKU, IWAKU.rules({changed.name: value}), briefings=[briefing]), "briefing"))
    for wanted in (
        "Guard against Pirates",
        "At dawn.",
        "One is gone.",
        "Pirates 5 units",
        "Drone × 2",
        "Drone 2 Armor",
    ):
        assert wanted in text
    for name, status in (("Drone 3", "Arrives on turn 3"), ("Drone 4", "Arrives when called"), ("Drone 5", "Hidden")):
        assert text.split(name)[1].split("Armor")[0].strip().endswith(status)
    assert f"CHANGED FOR THIS GAME {changed.title}" in text


@pytest.mark.parametrize(
    ("gauge", "outlines", "crossed", "figures"),
    [
        (Gauge("", "Armor", 12, 12), 12, 0, []),
        (Gauge("", "Armor", 9, 12), 12, 3, []),
        (Gauge("", "Armor", 300, 320), 1, 0, ["300"]),
        (Gauge("", "Morale", 1, minimum=-2), 13, 0, ["−2", "−1", *map(str, range(11))]),
        (Gauge("", "Morale", 90), 1, 0, ["90"]),
    ],
)
def test_a_gauge_takes_the_form_that_suits_it(gauge, outlines, crossed, figures):
    row = gauge_row(gauge, 250, 10)
    strokes = [stroke for stroke, *_ in marks(row, Stroke)]
    assert sum(stroke.closed for stroke in strokes) == outlines
    assert sum(not each.closed and each.points[0][0] != each.points[1][0] for each in strokes) == 2 * crossed
    assert [words.text for words, x, *_ in marks(row, Words) if x > 75] == figures


@pytest.mark.parametrize(("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")])
def test_the_paper_follows_the_country(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert usual_paper() == paper
    finally:
        QLocale.setDefault(before)


def cancel_at_the_second(done, total):
    if done == 1:
        raise UserError(f"Cancelled at 1 of {total}")


@pytest.mark.parametrize("layout", ["sheets", "cards", "briefing"])
def test_laying_out_can_be_cancelled(layout):
    job = Job(IWAKU, IWAKU.rules(), briefings=[Briefing("", [entrant(unit, 0) for unit in party()[:3]])])
    with pytest.raises(UserError, match="1 of 3"):
        lay_out(job, layout, "a4", cancel_at_the_second)


def test_a_cancelled_pdf_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "out.pdf"
    path.write_bytes(b"earlier")
    with pytest.raises(UserError, match="1 of 2"):
        write_pdf(path, "", lay_out(job_of(*party()[:2]), "sheets", "a4", unwatched), cancel_at_the_second)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("out.pdf", b"earlier")]


def test_a_sheet_can_be_played_from(printed):
    noor, _, _, ines = map(squeezed, printed(job_of(*party()), "sheets"))
    wanted = {
        noor: ["7 dice at rank 4, 2EN", "+2 dice with Range Finder (1MOR)", "Total Defense: 4 dice, or 1 less damage"],
        ines: ["6 dice at rank 6, 3MOR", "Hit 1 armor, double 2, triple 3", "needs 3 successes", "Takes about 1 turn"],
    }
    assert [text for page, texts in wanted.items() for text in texts if squeezed(text) not in page] == []
    track = unit_facts(IWAKU, IWAKU.rules(), entrant(party()[3], 0)).gauges[-1]
    assert (track.label, track.maximum) == ("Unfold", 3)


def test_a_classic_sheet_gives_both_ranks(printed):
    rules = IWAKU.rules({"edition": "classic"})
    (page,) = printed(Job(IWAKU, rules, [entrant(party(rules=rules)[0], 0)]), "sheets")
    for text in ("Rank 6, pilot rank 5, 3MOR 1EN", "Showboating adds a success or a die", "Total Defense"):
        assert squeezed(text) in squeezed(page)
