"""The reply to a question about a deck: the chance, and the keep rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bot.charts.specs import Bars, Lines, Panel, Series
from bot.commands.decks.mulligan.question import Question
from bot.core.reply import Reply
from bot.numbers import listed, percent, points, table
from calculators.decks.mulligan.keep_rule import keep_rule
from calculators.decks.mulligan.solver import Mulligan, Setup, copies_for_goal, with_copies
from calculators.decks.want.parse import LETTERS
from calculators.text import count, join

_TABLE_ROWS = 8


@dataclass(frozen=True, slots=True)
class _Seat:
    solved: Mulligan
    by_turn: dict[int, Fraction]
    by_copies: dict[int, tuple[Fraction, Fraction]]
    copies_for_goal: int | None


def odds(question: Question) -> Reply:
    seats = {seat: _solve(question, game) for seat, game in question.games.items()}
    chances = question.per_seat({seat: percent(one.solved.p) for seat, one in seats.items()})
    timed = any(piece.by for piece in question.pieces)
    when = "with everything on time" if timed else f"by turn {question.turn}"
    title, lines = f"{chances}{',' * (question.game.rules != 'arkham')} {when}.", []
    if question.goal is not None:
        lines.append(f"With {count(question.pieces[0].copies, 'copy', 'copies')}: {title}")
        needed = {
            seat: count(n, "copy", "copies")
            if (n := one.copies_for_goal)
            else "no number of copies"
            for seat, one in seats.items()
        }
        title = f"To reach {float(question.goal * 100):g}% {when}: {question.per_seat(needed)}."
    if question.game.rules == "none":
        dealt = {seat: percent(one.solved.dealt) for seat, one in seats.items()}
        lines.append(f"In the opening hand: {question.per_seat(dealt)}.")
    else:
        lines += _keep_lines(question, seats)
        added = {
            s: points(one.solved.p - one.solved.without_mulligan()) for s, one in seats.items()
        }
        lines.append(f"The mulligan adds {question.per_seat(added)}.")
    if len(question.pieces) == 1:
        lines.append(_copies_table(question, seats))
    all_timed = all(piece.by for piece in question.pieces)
    return Reply(
        title=title,
        lines=lines,
        footer=question.footer(),
        data={seat: _json(one) for seat, one in seats.items()},
        chart=_pieces_chart(question, seats) if all_timed else _turns_chart(question, seats),
        alt=f"The chance {'of each piece' if all_timed else 'by turn'}. {chances} {when}.",
    )


def _solve(question: Question, game: Setup) -> _Seat:
    turn, (piece, *others) = question.turn, question.pieces
    solved = Mulligan(question.pieces, game, turn)
    most = 0 if others else min(max(6, piece.copies + 2), game.room + piece.held)
    return _Seat(
        solved,
        solved.by_turn(max(10, turn)),
        {copies: with_copies(piece, copies, game, turn) for copies in range(1, most + 1)},
        None if question.goal is None else copies_for_goal(piece, question.goal, game, turn),
    )


def _json(seat: _Seat) -> dict[str, object]:
    by_copies = [{"copies": n, "dealt": dealt, "p": p} for n, (dealt, p) in seat.by_copies.items()]
    return {
        "p": seat.solved.p,
        "dealt": seat.solved.dealt,
        "by_turn": listed(seat.by_turn, "turn"),
        "by_copies": by_copies or None,
        "copies_for_goal": seat.copies_for_goal,
    }


def _keep_lines(question: Question, seats: Mapping[str, _Seat]) -> list[str]:
    labels = [wanted.label for wanted in question.wanted]
    rules = {seat: keep_rule(one.solved, labels) for seat, one in seats.items()}
    if len({rule.words for rule in rules.values()}) == 1:
        lines = [next(iter(rules.values())).words]
    else:
        lines = [f"Going {seat}: {rule.words}" for seat, rule in rules.items()]
    if loss := max(seats[seat].solved.p - rule.p for seat, rule in rules.items()):
        lines[-1] += f" A few hands are exceptions, worth {points(loss)}: ask with `hand`."
    return lines


def _copies_table(question: Question, seats: Mapping[str, _Seat]) -> str:
    asked = question.pieces[0].copies
    numbers = list(next(iter(seats.values())).by_copies)[-_TABLE_ROWS:]
    names = ["Chance"] if question.game.rules == "arkham" else [seat.title() for seat in seats]
    rows = [
        [f"{'> ' * (n == asked)}{n}", *(percent(one.by_copies[n][1]) for one in seats.values())]
        for n in numbers
    ]
    return table([["Copies", *names], *rows])


def _seat_name(question: Question, seat: str) -> str:
    return "with the best mulligan" if question.game.rules == "arkham" else f"going {seat}"


def _turns_chart(question: Question, seats: Mapping[str, _Seat]) -> Lines:
    series = (
        Series(
            _seat_name(question, seat),
            tuple((turn, float(p)) for turn, p in one.by_turn.items()),
            (question.turn, float(one.solved.p)),
            percent(one.solved.p),
        )
        for seat, one in seats.items()
    )
    piece, *others = question.pieces
    what = f"all {len(others) + 1} pieces" if others else f"{piece.need} of {piece.copies}"
    return Lines(f"Chance to hold {what.replace('all 2', 'both')}", "Turn", tuple(series))


def _pieces_chart(question: Question, seats: Mapping[str, _Seat]) -> Bars:
    names = [wanted.label for wanted in question.wanted]
    x_name = "Each piece by its turn"
    if max(map(len, names)) > (7 if len(names) < 4 else 5):
        names = list(LETTERS[: len(names)])
        x_name = f"{join(names)} are your pieces, in order"
    labels = [f"{name} by {p.by}" for name, p in zip(names, question.pieces, strict=True)]
    panels = []
    for seat, one in seats.items():
        chances = [*one.solved.by_piece(), one.solved.p]
        name = _seat_name(question, seat).capitalize()
        panels.append(Panel(name, tuple(map(float, chances)), tuple(map(percent, chances))))
    return Bars("Chance to be on time", x_name, (*labels, "all"), tuple(panels), (len(labels),))
