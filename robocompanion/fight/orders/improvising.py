"""The words of an improvised effect, such as “Smoke, −1 die for 2 turns”: reading them, and writing them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.combat import BONUS_DICE, AnyCombat
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.core.words import counted, signed

_LASTS = re.compile(r"\b(?:for )?(\d{1,3}|one|a|this) (?:turn|round)s?\b", re.IGNORECASE)
_EACH_TURN = re.compile(r"(?:\b(?:each|every|per|a) |/ ?)(?:turn|round)\b", re.IGNORECASE)
_AMOUNT = re.compile(r"(?<![\w+-])([+-]) ?(\d{1,7})(?![\d.])")
_ROLL_WORDS = {"attack": "attack", "hit": "attack", "strike": "attack", "offense": "attack"}
_ROLL_WORDS |= dict.fromkeys(("defense", "defence", "defenses", "defend", "dodge", "evade"), "defense")
_FILLERS = {"die", "dice", "d", "bonus", "modifier", "to", "on", "and", "roll", "rolls", "all"}


class Term(NamedTuple):
    amount: int
    words: list[str]  # What it applies to: "attack", "attacks", "defense", the words of a gauge, or nothing.
    each_turn: bool


class Improvisation(NamedTuple):
    name: str
    terms: list[Term]
    turns: int


def read_improvisation(typed: str) -> Improvisation | None:
    """Part the words into a name, signed amounts and a duration. None if they are not of that shape."""
    text = " ".join(re.sub("[−–—](?= ?[0-9])", "-", typed).split())
    lasts = [each for each in _LASTS.finditer(text) if each[0].lower() not in ("a turn", "a round")]
    if lasts:
        text = text[: lasts[-1].start()] + text[lasts[-1].end() :]
    turns = 0 if not lasts else int(lasts[-1][1]) if lasts[-1][1].isdecimal() else 1
    name, *pieces = _AMOUNT.split(text)
    terms = [_term(*pieces[at : at + 3]) for at in range(0, len(pieces), 3)]
    if len(terms) == 1 and not terms[0].words and (clauses := re.split("[,:;]", name))[1:]:
        # As in "Fire: armor -1 each turn", where the amount follows what it applies to.
        name, terms = ",".join(clauses[:-1]), [terms[0]._replace(words=_words(clauses[-1]))]
    name = name.strip(" ,:;(")
    return Improvisation(name, terms, turns) if turns or terms else None


def _term(sign: str, digits: str, rest: str) -> Term:
    return Term(int(sign + digits), _words(_EACH_TURN.sub(" ", rest)), bool(_EACH_TURN.search(rest)))


def _words(text: str) -> list[str]:
    return [_ROLL_WORDS.get(word, word) for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS]


def gauge_labels(combat: AnyCombat, battle: Battle[Any], units: Sequence[Fighter] = ()) -> dict[str, str]:
    """Return the label of each gauge of these units, or with none of anyone, by its key."""
    return {gauge.key: gauge.label for unit in units or battle.units for gauge in combat.card(battle, unit).gauges}


def referee_effect_words(effect: RefereeEffect, combat: AnyCombat, battle: Battle[Any]) -> str:
    """Say what an effect does, and for how long yet: “−1 die to attack, 2 turns left”."""
    turn = battle.turn_name.lower()
    words = [f"{roll_words(effect.attack, combat)} to attack"] if effect.attack else []
    words += [f"{roll_words(effect.defense, combat)} to defense"] if effect.defense else []
    if effect.each_turn:
        label = gauge_labels(combat, battle).get(effect.gauge, effect.gauge)
        words.append(f"{label} {signed(effect.each_turn)} each {turn}")
    if effect.last_turn:
        words.append(f"{counted(effect.last_turn - max(battle.turn - 1, battle.turns_ended), turn)} left")
    return ", ".join(words)


def roll_words(amount: int, combat: AnyCombat) -> str:
    dice = "" if combat.bonus_name != BONUS_DICE else " die" if abs(amount) == 1 else " dice"
    return signed(amount) + dice
