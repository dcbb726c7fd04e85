"""The flags on the sheets that an import would bring."""

from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.files.imports.planning import ImportPlan
from robocompanion.store.units import unit_of, units_of


def flag_lines(plan: ImportPlan, progress: Progress = unwatched) -> list[str]:
    """Return a sentence for each flag on an arriving unit, by the house rules here. A level-up lists its own flags."""
    arriving = {each.id for each in plan.new} | {each.document.id for each in plan.other_conflicts}
    sheets = [each.document for each in plan.arrivals.values() if each.document.type == "sheet"]
    lines = []
    for game, home in {home.id: (incoming.game, home) for incoming, home in plan.homes}.values():
        rules = home.house_rules(game)
        units = units_of([each for each in sheets if each.campaign == home.id and not each.trashed])
        for unit in watched([unit for unit in units if any(each.id in arriving for each in unit)], progress):
            for document, review in zip(unit, game.review(unit_of(game, unit), rules), strict=True):
                lines += [f"{document.name or 'Unnamed'}: {flag.message}" for flag in review.flags]
    return lines
