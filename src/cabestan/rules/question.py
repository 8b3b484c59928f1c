"""A choice whose consequences belong to the voyage: a beaten ship's fate, distress, sailing on."""

from cabestan.rules.asks import Choice
from cabestan.rules.phase import Decided, Phase, Step
from cabestan.rules.ruleset import Ruleset


class Question(Phase, frozen=True, tag="question"):
    choice: Choice

    def asks(self, rules: Ruleset) -> tuple[Choice]:
        return (self.choice,)

    def resolve(self, rules: Ruleset, answer: str) -> Step:
        return Step(Decided(answer))
