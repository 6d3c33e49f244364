"""Finding a pattern that is worse than linear, by counting steps instead of seconds.

`re` has no counter, so this walks a pattern's parse tree as `re` would, backtracking. The texts
are made from the pattern: one reaches each repeat, stays in it, and then fails.
"""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from re import _compiler, _parser
from types import SimpleNamespace

_OURS = tuple(str(Path(__file__).parents[3] / package) for package in ("bot", "calculators"))
_SAMPLES = "a1 \n,-.:_+/=(#<[`\"'A!é"
_SHORT, _SMALL_BOUND = 36, 100
_MOST_STEPS = 300
"""For each character. Past this the walk gives up, and the pattern counts as slow."""


@contextmanager
def watched():
    """Counts our code's calls, and notes each pattern that it uses, with the method's name."""
    seen = SimpleNamespace(calls=0, patterns=set())

    def watch(frame, event, function):
        caller = frame.f_back if frame.f_globals is vars(re) else frame
        if caller.f_code.co_filename.startswith(_OURS):
            seen.calls += 1
            if event == "c_call" and isinstance(getattr(function, "__self__", None), re.Pattern):
                seen.patterns.add((function.__self__, function.__name__))

    sys.setprofile(watch)
    try:
        yield seen
    finally:
        sys.setprofile(None)


def slow_text(pattern, method):
    """A text on which twice the length costs far over twice the steps, or None."""
    if isinstance(pattern.pattern, bytes):
        pattern = re.compile(pattern.pattern.decode("latin-1"), pattern.flags)
    tree = _parser.parse(pattern.pattern, pattern.flags)
    walk = _Walk(tree.state)
    for start, unit in dict.fromkeys(walk.stretches(tree, "")):
        texts = [start + unit * n + "\x00" for n in (_SHORT, 2 * _SHORT)]
        short, long = (walk.cost(tree, text, method) for text in texts)
        if long > 3.2 * short or long >= _MOST_STEPS * len(texts[1]):
            return f"{start!r} + {unit!r} * n"
    return None


class _Walk:
    def __init__(self, state):
        self._state, self._steps, self._leaves = state, 0, {}

    def stretches(self, items, start):
        """(start, unit) for each repeat that has no small bound."""
        for kind, argument in items:
            if kind.name.endswith("_REPEAT") and argument[1] > _SMALL_BOUND:
                for unit in filter(None, self._samples(argument[2])):
                    yield from [(start, unit), ("", start + unit)]
            for inner in _inside(kind, argument):
                yield from self.stretches(inner, start)
            start += self._samples([(kind, argument)])[0]

    def _samples(self, items):
        """A few short texts that the items match."""
        texts = [""]
        for kind, argument in items:
            if kind.name == "LITERAL":
                ends = [chr(argument)]
            elif kind.name in ("IN", "ANY", "NOT_LITERAL"):
                ends = [c for c in _SAMPLES if self._match((kind, argument), c, 0)] or [""]
            elif kind.name.endswith("_REPEAT"):
                once = self._samples(argument[2])[0]
                ends = [once * argument[0], once * max(1, argument[0])]
            elif kind.name in ("BRANCH", "SUBPATTERN", "ATOMIC_GROUP"):
                ends = [text for inner in _inside(kind, argument) for text in self._samples(inner)]
            else:
                continue
            texts = list(dict.fromkeys(text + end for text in texts for end in ends))[:3]
        return texts

    def cost(self, tree, text, method):
        self._steps = position = 0
        while position < len(text):
            end = self._end(tree, text, position, whole=method == "fullmatch")
            if method.endswith("match") or (method == "search" and end is not None):
                break
            position = max(position + 1, end or 0)
        return self._steps

    def _end(self, items, text, position, whole=False):
        """Where the first match from `position` ends. What is left to match is a linked list."""
        choices = [(_linked(items, None), position)]
        while choices and self._steps < _MOST_STEPS * len(text):
            self._steps += 1
            left, position = choices.pop()
            if left is None:
                if not whole or position == len(text):
                    return position
            else:
                choices += reversed(self._next(*left, text, position))
        return None

    def _next(self, item, rest, text, at):
        """The ways to go on, best first."""
        kind, argument = item
        if kind.name in ("MAX_REPEAT", "MIN_REPEAT"):
            least, most, body, *last = argument
            again = ((kind, (least - 1, most - 1, body, at)), rest)
            more = [(_linked(body, again), at)] if most and (least > 0 or last != [at]) else []
            stop = [(rest, at)] if least <= 0 else []
            return more + stop if kind.name == "MAX_REPEAT" else stop + more
        if kind.name in ("BRANCH", "SUBPATTERN", "GROUPREF_EXISTS"):
            return [(_linked(inner, rest), at) for inner in _inside(kind, argument)]
        if kind.name.startswith("ASSERT") and argument[0] > 0:
            found = self._end(argument[1], text, at) is not None
            return [(rest, at)] if found == (kind.name == "ASSERT") else []
        if kind.name == "GROUPREF":
            return []
        match = self._match(item, text, at)
        if match:
            self._steps += match.end() - at
        return [(rest, match.end())] if match else []

    def _match(self, item, text, at):
        """`re` itself matches what can't backtrack: a character, an anchor or an atomic group."""
        key = item[0], id(item[1])
        if key not in self._leaves:
            self._leaves[key] = _compiler.compile(_parser.SubPattern(self._state, [item]))
        return self._leaves[key].match(text, at)


def _inside(kind, argument):
    if kind.name == "BRANCH":
        return argument[1]
    if kind.name == "ATOMIC_GROUP":
        return [argument]
    if kind.name == "GROUPREF_EXISTS":
        return [argument[1], argument[2] or []]
    if kind.name.endswith("_REPEAT") or kind.name in ("SUBPATTERN", "ASSERT", "ASSERT_NOT"):
        return [argument[-1]]
    return []


def _linked(items, rest):
    for item in reversed(list(items)):
        rest = (item, rest)
    return rest
