"""The rules in brief, in our own words."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Section, topic
from robocompanion.systems.robomeck.house_rules import extra_damage


def _topics(rules: Rules) -> dict[str, dict[str, str]]:
    close = ", at Close range," if rules["cockpit-shots"] == "close" else ""
    small = f"Micro +{extra_damage('Micro', rules)}, Mini +{extra_damage('Mini', rules)} (stand-ins)"
    return {
        "A round": {
            "Surprise": "An ambush, or fire from beyond the enemy’s radar, wins a free round.",
            "Initiative": "Longest shot first; air before ground; higher speed; Dex +4, then +3; then a d20.",
            "A turn": "Change mode for free, move once, then use one weapon or take another action.",
            "Ranges": "Close, Short, Medium, Long (radar only), Very Long (no attacks).",
            "Moving": "Close in one band, or spend the turn to pull away one. Ground cannot chase or outrun air.",
            "Fleeing": "Be faster than each enemy, or at Very Long range, and survive one more round.",
        },
        "Attacks": {
            "To hit": "d20 + BAB + Dex must reach MAC (base + Dex + half level). A 1 or 20 is nothing special.",
            "Volleys": f"One roll a target. Each further missile: Short +1, Medium +2, Heavy +3, {small}.",
            "Guidance": "Missiles need radar, their own or an ally’s. Micro and Mini fly by sight, to Medium.",
            "Blast": "The attacker takes half from larger missiles at Close range, and from any at point blank.",
            "Called shot": f"Two attack rolls. Larger missiles only at ships. A cockpit hit{close} forces a DC 18 "
            "Pilot Check.",
            "Point blank": "No roll, after a hand to hand hit or against a mecka in a grapple.",
            "Cover": "Partial needs a called shot. In full cover, no attacks either way. One hit destroys it.",
            "Grapple": "Goes last. Attack roll, then Str (and 3 helpers) against 12 + Str. The same check breaks it.",
            "Kamikaze": "Goes last. An attack roll on a ship for 2d10x10. A DC 12 Pilot Check ejects.",
            "On foot": "A mecka’s hit kills. A slap forces a DC 18 Fortitude save against being knocked out.",
            "Firearms": "They wound people. Against a craft they can only call a shot on the cockpit.",
            "0 MHP": "A Pilot Check of 12 ejects and 18 saves the wreck. In a vehicle, 12 lives at 0 hp and 18 unhurt.",
        },
        "Cheating fate": {
            "Fortune": "Turns a hit into a miss, or passes a skill, feat or save. Never an attack or an Appeal.",
            "XP": "The same once Fortune is gone, with consequences. Once a night, one saves the whole group.",
            "Awards": "1 XP for a minor success, 2 for a moderate one, 3 for a major one.",
        },
        "Outside the cockpit": {
            "Skills": "d20 + ability, + half level if trained. DC 12 is hard and DC 18 very hard.",
            "Groups": "The best rolls, with +1 for each other who has more than +1.",
            "Appeals": "d20 + half level + the average of Cha and one ability. A second roll may shade the result.",
            "Pity": "The NPC makes a DC 12 Will save with the Sub-Normal modifier, and helps on a failure.",
            "Healing": "First aid or a DC 12 Fortitude save gives back half of the lost hp. A doctor or a day, all.",
            "Dying": "Below 0 hp: Fortitude DC 18 with First Aid, DC 12 if medic-trained. Past −10, only XP helps.",
        },
    }


def reference(rules: Rules) -> list[Section]:
    return [topic(title, texts) for title, texts in _topics(rules).items()]


def paper_rules(rules: Rules) -> list[Section]:
    texts = {name: text for own in _topics(rules).values() for name, text in own.items()}
    at_hand = ("A turn", "Ranges", "Moving", "Called shot", "Cover", "Grapple", "Fortune", "Skills")
    return [topic("In a fight", {name: texts[name] for name in at_hand})]
