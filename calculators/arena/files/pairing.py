"""Finding, for each of a file's runs, the saved run that it is.

Runs pair one to one, so that two identical runs in a file both count. The surest signs go first.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from calculators.arena.files.marks import FileRun, Marks, content
from calculators.arena.files.splitting import LONGEST_PAUSE
from calculators.arena.files.tails import join_tail
from calculators.arena.formats import Format
from calculators.arena.runs import FINISHED, Run

_ZONE_STEP = 30
_TRIED = 8
"""How many of the runs that share a sign are looked at, so that the work stays linear."""


class Pair(NamedTuple):
    found: FileRun
    saved: Run
    parts: Sequence[Run] = ()
    """Other saved runs that are pieces of the same one."""
    misread: bool = False
    """Each of the saved runs is one game, taken for a run."""


class _Side(NamedTuple):
    run: Run
    marks: Marks
    content: str

    @property
    def imported_as(self) -> tuple[str, str]:
        """Its date, format and class, and its score, as its latest file had them."""
        stem, _, score = (self.marks.contents or [self.content])[-1].rpartition(" ")
        return stem, score


class Pairing:
    def __init__(self, saved: Sequence[Run], incoming: Sequence[FileRun]) -> None:
        oldest_first = sorted(saved, key=lambda run: run.number)
        self._saved = {r.number: _Side(r, Marks.of(r), content(r)) for r in oldest_first}
        self._incoming = list(incoming)
        self._left = {
            i: _Side(f.run, Marks.of(f.run), content(f.run)) for i, f in enumerate(incoming)
        }
        self._decks = {side.marks.deck for side in self._left.values()}
        self.pairs: list[Pair] = []
        self._pair_all()
        self.unpaired = [incoming[i].run for i in self._left]

    def _pair_all(self) -> None:
        self._pair(lambda side: [side.run.number and (side.run.number, side.content)])
        self._pair_tails()
        self._pair_by_start()
        self._pair_games_taken_for_runs()
        self._pair(lambda side: [(side.content, side.marks.deck)])
        self._pair(lambda side: [side.content], self._may_be_one)
        self._pair(lambda side: side.marks.contents, self._may_be_one)
        self._pair_unfinished()
        self._pair(lambda side: [_exported_as(side.run)])
        self._pair_sequels()

    def _pair_unfinished(self) -> None:
        """The same day, format and class, where one of the two has gone further."""
        # Undated runs are all alike, so the file must also hold the rest of the earlier one.
        other_imports = {
            s.run.key for s in self._saved.values() if s.run.status == FINISHED and not s.run.edited
        }

        def plays_on(saved: _Side, found: FileRun) -> bool:
            if not saved.run.source:
                return False
            same_file = found.run.date is not None or saved.run.key not in other_imports
            return was_joined(saved.run, found) or (same_file and _leads_to(saved, found.run))

        def fits_its_deck(saved: _Side, found: FileRun) -> bool:
            is_older = found.run.status != FINISHED and _has_more_games(saved.run, found.run)
            return plays_on(saved, found) or (bool(saved.marks.deck) and is_older)

        def fits_with_no_deck(saved: _Side, found: FileRun) -> bool:
            return not (saved.marks.deck and Marks.of(found.run).deck) and plays_on(saved, found)

        self._pair(lambda side: [(side.imported_as[0], side.marks.deck)], fits_its_deck)
        self._pair(lambda side: [side.imported_as[0]], fits_with_no_deck)

    def _pair(
        self,
        signs: Callable[[_Side], Iterable[Hashable]],
        fits: Callable[[_Side, FileRun], bool] = lambda saved, found: True,
    ) -> None:
        if not (self._saved and self._left):
            return
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, side in self._left.items():
            for sign in filter(None, signs(side)):
                waiting[sign].append(index)
        for saved in list(self._saved.values()):
            for sign in signs(saved):
                if self._take(saved, waiting.get(sign), fits):
                    break

    def _take(
        self, saved: _Side, queue: deque[int] | None, fits: Callable[[_Side, FileRun], bool]
    ) -> bool:
        if queue is None:
            return False
        for index in islice(queue, _TRIED):
            if fits(saved, self._incoming[index]) and not _began_apart(saved, self._left[index]):
                queue.remove(index)
                self._join(index, [saved.run])
                return True
        return False

    def _join(self, index: int, saved: Sequence[Run], *, misread: bool = False) -> None:
        del self._left[index]
        for run in saved:
            del self._saved[run.number]
        self.pairs.append(Pair(self._incoming[index], saved[0], saved[1:], misread))

    def _pair_tails(self) -> None:
        of_format: dict[Format, list[Run]] = defaultdict(list)
        for side in self._saved.values():
            of_format[side.run.format].append(side.run)
        for index in list(self._left):
            found = self._incoming[index]
            if found.moments and (joined := join_tail(found, of_format[found.run.format])):
                saved, self._incoming[index] = joined
                self._join(index, [saved])

    def _pair_by_start(self) -> None:
        began: dict[str, deque[int]] = defaultdict(deque)
        for number, side in self._saved.items():
            for start in side.marks.starts:
                began[start].append(number)
        for index, side in list(self._left.items()):
            numbers = dict.fromkeys(began[s].popleft() for s in side.marks.starts if began.get(s))
            if saved := [self._saved[n].run for n in numbers if n in self._saved]:
                self._join(index, saved)

    def _pair_games_taken_for_runs(self) -> None:
        rows: dict[str, deque[Run]] = defaultdict(deque)
        for side in self._saved.values():
            if side.marks.contents and not side.run.games:
                rows[side.marks.contents[0]].append(side.run)
        shown = False  # One game alone could be a true run, unless longer ones show otherwise.
        longest_first = sorted(self._left, key=lambda i: -len(self._incoming[i].as_runs))
        for index in longest_first:
            as_runs = self._incoming[index].as_runs
            enough = all(len(rows[each]) >= n for each, n in Counter(as_runs).items())
            if as_runs and enough and (shown or len(as_runs) > 1):
                self._join(index, [rows[each].popleft() for each in as_runs], misread=True)
                shown = True

    def _pair_sequels(self) -> None:
        """The file has only the later games of a run, and its counters say where they begin."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in self._left:
            found = self._incoming[index]
            if found.opens_at:
                waiting[found.run.format, found.run.hero, found.opens_at].append(index)
        for saved in reversed(list(self._saved.values())) if waiting else ():
            if saved.run.source:
                sign = saved.run.format, saved.run.hero, saved.imported_as[1]
                self._take(saved, waiting.get(sign), _comes_soon_after)

    def _may_be_one(self, saved: _Side, found: FileRun) -> bool:
        """Not if the saved run may have gone on under its own deck, elsewhere in the file."""
        decks = saved.marks.deck, Marks.of(found.run).deck
        elsewhere = all(decks) and decks[0] != decks[1] and decks[0] in self._decks
        return saved.run.status == FINISHED or not elsewhere


def was_joined(saved: Run, found: FileRun) -> bool:
    """The saved run has this one's games, and then those of the next under the same deck."""
    return found.followed and _has_more_games(saved, found.run)


def _has_more_games(longer: Run, shorter: Run) -> bool:
    return len(longer.games) > len(shorter.games) > 0 and longer.games.startswith(shorter.games)


def _leads_to(saved: _Side, later: Run) -> bool:
    """The saved run was unfinished when it was imported, and `later` could be how it went on."""
    wins, _, losses = saved.imported_as[1].partition("-")
    if losses == "?" or later.format.ends_at(int(wins), int(losses)):
        return False
    as_imported = saved.imported_as[1] == saved.run.score
    # A short file may have given no sign that it lists the newest game first.
    either_way = saved.run.games, " ".join(saved.run.games.split()[::-1])
    if as_imported and later.games and not later.games.startswith(either_way):
        return False
    return int(wins) <= later.wins and (later.losses is None or int(losses) <= later.losses)


def _began_apart(one: _Side, other: _Side) -> bool:
    """Only the minutes are compared: the hour moves with the zone, and spreadsheets cut seconds."""
    minutes = set()
    for run, marks, _ in (one, other):
        if not marks.starts or len(run.games.split()) != run.wins + (run.losses or 0):
            return False  # Its first game may be missing.
        minutes.add(int(marks.starts[0].split(":")[1]) % _ZONE_STEP)
    return len(minutes) > 1


def _comes_soon_after(saved: _Side, found: FileRun) -> bool:
    first, then = saved.run.date, found.run.date
    return bool(first and then and 0 <= (then - first).days <= LONGEST_PAUSE)


def _exported_as(run: Run) -> Hashable:
    return (run.number, run.format, run.hero, run.date) if run.number and run.date else None
