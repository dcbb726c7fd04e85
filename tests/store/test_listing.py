import pytest

from robocompanion.store.listing import Listing


def found(workspace, search):
    return [entry.name for entry in Listing(workspace.library, workspace.campaign, "sheet", search)]


def test_a_pilot_is_found_by_its_machine_as_that_is_now(workspace):
    library = workspace.library
    (noor,) = Listing(library, workspace.campaign, "sheet", "noor farsight")
    workspace.save("Rename", [library.get(noor.partner).renamed("機動戦士")])
    assert (found(workspace, "動戦 noor"), found(workspace, "farsight")) == ([noor.name], [])
    library.history.undo()
    assert (found(workspace, "動戦"), found(workspace, "farsight")) == ([], [noor.name])
    workspace.save("Delete", [], [noor.partner])
    assert (found(workspace, "noor"), found(workspace, "farsight")) == ([noor.name], [])


@pytest.mark.parametrize("word", ["*", "?", "[a-z]", "n??r", "^]", "x" * 60_000], ids=lambda word: word[:5])
def test_a_search_is_not_a_pattern(workspace, word):
    assert found(workspace, word) == []
    (noor,) = Listing(workspace.library, workspace.campaign, "sheet", "noor")
    workspace.save("Rename", [workspace.library.get(noor.id).renamed(word)])
    assert found(workspace, word) == [word]


def test_folders_whose_names_start_alike_are_all_listed(workspace):
    names = ["", "Party", "a", "a b", "aa"]
    units = zip(list(Listing(workspace.library, workspace.campaign, "sheet")), names, strict=False)
    workspace.save("Move", [workspace.library.get(entry.id).but(folder=name) for entry, name in units])
    assert Listing(workspace.library, workspace.campaign, "sheet").folders() == [*names, "Enemies"]
