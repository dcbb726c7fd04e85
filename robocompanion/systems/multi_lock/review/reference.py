"""The rules in force, in brief and in our own words."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Section, topic
from robocompanion.systems.multi_lock.battle.interception import explain
from robocompanion.systems.multi_lock.house_rules import Variant


def reference(rules: Rules) -> list[Section]:
    variant = Variant(rules["interception"])
    split = "exactly" if rules["exact-split"] == "yes" else "as evenly as possible, the first targets taking any extra"
    lock = f"A volley may have as many targets as missiles. It is split {split}. One strike roll serves for all."
    topics = {
        "A round": {
            "Initiative": "A d20 plus the initiative bonus, each round. In that order, units take turns "
            "spending one attack. Passing spends one too.",
            "Strike": "A d20 plus the strike bonus hits on 5 or more. Guided missiles add their guidance instead.",
            "Natural 20": "It doubles the damage, and only a natural 20 dodges, intercepts or rolls with it.",
            "Multi-Lock": lock if rules["multi-lock"] == "yes" else "Not in use: a volley has one target.",
        },
        "Each target’s answer": {
            "One reaction": "A dodge or an interception. Either costs an attack, so the target needs one left.",
            "Dodge": "A d20 plus the dodge bonus must match the strike. Four or more missiles cannot be dodged.",
            "Intercept": "Fire a gun or countermissiles at the target’s own share. It needs a strike of 5 or more.",
        },
        "Damage": {
            "Missiles": "Each rolls its own damage. A unit at 0 M.D.C. is destroyed.",
            "Roll with impact": "Free. A d20 plus the roll bonus that matches the strike halves damage from missiles.",
            "Blast": "Units that the referee marks as in the blast take half, and can roll with it.",
            "Halves": "Damage rounds down. Half of a volley rounds up.",
        },
        f"Shooting down missiles: {variant}": {
            "With countermissiles": explain(variant, rules, by_gun=False),
            "With a gun": explain(variant, rules, by_gun=True),
        },
    }
    return [topic(title, texts) for title, texts in topics.items()]
