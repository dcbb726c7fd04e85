import re
import unicodedata
from pathlib import Path

import pytest

from robocompanion.core.errors import UserError
from robocompanion.files.stat_blocks import Markup, read_file, read_text, write_sheets
from robocompanion.files.text import MAX_BYTES
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.stat_blocks import marked_up

CASES = Path(__file__).parents[1] / "cases"
SNIPER = (CASES / "sniper.txt").read_text("utf-8")
JOHN = (CASES / "rulebook" / "john.txt").read_text("utf-8")
IWAKU = load_game()


def differences(passage, rules):
    return passage.reading.differences(list(passage.reviews(rules)))


def sheets(passages):
    assert [line for passage in passages for line in passage.reading.unread] == []
    return [sheet for passage in passages for sheet in passage.reading.sheets]


def each_line(form):
    return lambda text: "\n".join(form.format(line, n=n) if line else "" for n, line in enumerate(text.split("\n"), 1))


POSTINGS = {
    "british": lambda text: text.replace("Armor", "Armour").replace("ENSE", "ENCE"),
    "en dashes": lambda text: text.replace(" - ", " – "),
    "em dashes": lambda text: text.replace(" - ", "—"),
    "double hyphens": lambda text: text.replace(" - ", " -- "),
    "other spaces": lambda text: text.replace(" ", "\xa0\u200b "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "full width": lambda text: "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char for char in text),
    "unit first": lambda text: re.sub(r"(\d)(EN|MOR)", r"\2\1", text),
    "colons": lambda text: re.sub(r"(?m)^([A-Za-z ]+) (\d+)$", r"**\1:** \2", text),
    "equals": lambda text: re.sub(r"(?m)^([A-Za-z ]+) (\d+)$", r"[color=#f00]\1[/color]=\2", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "code fence": lambda text: f"```text\n{text}```",
    "spoiler": lambda text: f'[quote="Ann"][spoiler=My build][code]{text}[/code][/spoiler][/quote]',
    "one line of BBCode": lambda text: "[list][*]" + text.replace("\n", "[*]") + "[/list]",
    "one line of HTML": lambda text: text.replace("\n", "<br />"),
    "underlined": lambda text: re.sub(r"(?m)^(Pilot|Mecha).*", "\\g<0>\n=====", text),
    "escaped Markdown": lambda text: re.sub(r"[-\[\]()]", r"\\\g<0>", text),
    "table": lambda text: each_line("| {} |")(text.replace(" - ", " | ")),
    **{
        form: each_line(form)
        for form in (
            *("- {}", "* {}", "  • {}  ", "・{}", "🛡️ {}", "{n}. {}", "{n}) {}", "({n}) {}", "> > {}", "> - **{}**"),
            *("## {} ##", "`{}`", "_{}_", "[*][B]{}[/B]", "<li>{}</li>", "{}<br>", '"{}"', "“{}”", "‘{}’", '"{}",,'),
            "\x1b[32m{}\x1b[0m",
        )
    },
}


@pytest.mark.parametrize("posting", POSTINGS.values(), ids=list(POSTINGS))
@pytest.mark.parametrize(
    "text", [SNIPER, (CASES / "trapper.txt").read_text("utf-8"), JOHN], ids=["sniper", "trapper", "john"]
)
def test_a_post_reads_as_the_clean_text_does(text, posting):
    assert sheets(read_text(posting(text))) == sheets(read_text(text))


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_changes_only_names(case):
    assert write_sheets(IWAKU, sheets(read_text(case(SNIPER)))).lower() == SNIPER.lower()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Zoë O’Neil Müller", each) for each in ("utf-8", "utf-8-sig", "cp1252")),
        *(("星野ユナ", each) for each in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932")),
        ("Saë Régâ-Façlémé Zoë", "utf-8"),
        ("Mara", "utf-16-le"),
        (unicodedata.normalize("NFD", "Zoë"), "utf-8"),
    ],
)
def test_encodings(tmp_path, name, encoding):
    path = tmp_path / "unit.txt"
    path.write_bytes(SNIPER.replace("Mara Voss", name).replace("\n", "\r\n").encode(encoding))
    [passage] = read_file(path)
    assert passage.reading.sheets[0].name == unicodedata.normalize("NFC", name)
    assert passage.reading.understood[-1].line == SNIPER.count("\n")


def test_a_terminals_color_codes_do_not_change_the_encoding(tmp_path):
    path = tmp_path / "unit.txt"
    path.write_bytes(b"Pilot: Odile Marchetti\n\x1b[32mOffensive 3\x1b[0m \n")
    assert read_file(path)[0].reading.sheets[0].offensive == 3


@pytest.mark.parametrize("padding", ["", " "])
def test_a_stray_nul_does_not_change_the_encoding(tmp_path, padding):
    path = tmp_path / "unit.txt"
    path.write_bytes(f"Pilot: Odi\0le{padding}\nOffensive 3\n".encode())
    assert read_file(path)[0].reading.sheets[0].name == "Odile"


def test_differences_say_why():
    [passage] = read_text(JOHN)
    assert [(each.line, each.message) for each in differences(passage, IWAKU.rules())] == [
        (4, "Morale Gain: avoiding damage is printed as 5, and comes to 0. Gain 5, The first is free −5."),
        (15, "The total is printed as 15, and comes to 10. The costs differ for Morale Gain: avoiding damage."),
    ]
    assert differences(passage, IWAKU.rules({"first-morale-gain-free": "no"})) == []


def test_a_wrong_sum_is_shown_with_ours():
    [passage] = read_text("Mecha: Tin\nArmor 5 (2)\nEnergy 3\nTotal: 4")
    assert [each.why for each in differences(passage, IWAKU.rules())] == ["Armor 5 2, Energy 3 +1."]


@pytest.mark.parametrize("style", Markup)
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_game_reads_back_every_style(game_id, style):
    game = load_game(game_id)
    written = [kind.model(name="[b]*Ａ* - 1[/b]", notes="_Two_\n<i>lines</i>") for kind in game.kinds]
    [passage] = read_text(marked_up(game, written, style))
    assert (passage.game, sheets([passage])) == (game, written)


def test_a_text_can_mix_games_and_its_lines_count_from_the_top():
    header = load_game("robomeck").kinds[0].label
    first, second = read_text(f"Roster\n**System:** Robomeck\n{header}: Ann\nSystem: iwaku\nMecha: Tin\nArmor 0")
    assert (first.game.id, first.reading.sheets[0].notes) == ("robomeck", "Roster")
    assert (second.game.id, second.reading.unread[0].line) == ("iwaku", 6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "There is no sheet here"),
        (b"Just a letter.", "There is no sheet here"),
        (b"Mecha: Tin\n\nArmr 5\nEnergy x", "line 3: .* Did you mean “Armor 5”.*Also not read: line 4"),
        (b"System: robomek\nPilot: Ann", "line 1: There is no game called “robomek”.*System: robomeck"),
        (bytes(range(256)) * 3, "no sheet here|not a text file"),
    ],
    ids=["empty", "prose", "typo", "game", "binary"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, message):
    (tmp_path / "unit.txt").write_bytes(content)
    with pytest.raises(UserError, match=f"unit.txt.*(?:{message})"):
        read_file(tmp_path / "unit.txt")


def test_the_size_limit(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(UserError, match="20 MB"):
        read_file(tmp_path / "big.txt")
    with pytest.raises(UserError, match="20 MB"):
        read_text(" " * (MAX_BYTES + 1))


def test_reading_reports_its_progress_and_can_be_stopped():
    def stop(done, total):
        raise InterruptedError(f"{done} of {total}")

    with pytest.raises(InterruptedError, match="100 of 401"):
        read_text("Mecha: Drone\nArmor 5\n" * 200, progress=stop)


@pytest.mark.parametrize(
    ("header", "prose"),
    [
        ("Mecha: Tern", "2 attack helicopters"),
        ("Mecha: Tern", "Attack helicopters 2"),
        ("Mecha: Tern", "Energy sword, 3 metres long"),
        ("Mecha: Tern", "Agility 4"),
        ("System: robomeck\nMecka: Tern", "Speed 300 mph"),
        ("System: rogue-space\nPilot: Wren", "Fighting since 2041"),
    ],
)
def test_refused_prose_is_told_how_to_be_a_note(tmp_path, header, prose):
    (path := tmp_path / "sheet.txt").write_text(f"{header}\n{prose}", "utf-8")
    with pytest.raises(UserError, match="start it with “Note:”"):
        read_file(path)
    assert sheets(read_text(f"{header}\nNote: {prose}"))[0].notes == prose
