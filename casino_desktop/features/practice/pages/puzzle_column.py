"""The column beside a puzzle."""

from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.controllers.puzzles import Puzzles
from casino_desktop.features.practice.pages.collection_choice import collection_choice
from casino_desktop.features.practice.pages.column import CoachColumn
from casino_desktop.features.practice.pages.puzzle_words import PuzzleWords
from casino_desktop.kit.look import Look


class PuzzleColumn(CoachColumn):
    def __init__(self, puzzles: Puzzles, look: Look, has_back: bool) -> None:
        super().__init__(look)
        self._puzzles, self._words = puzzles, PuzzleWords(puzzles)
        self._answer, self.next = self.button("answer"), self.button("next", self.tr("Next puzzle"))
        self._deal = self.button("deal")
        self._collections = collection_choice(puzzles, look, puzzles.open)
        self.arrange(
            [self._answer, self.next, self._deal],
            [self.button("grid", self.tr("All puzzles"))],
            has_back,
            self._collections,
        )

    def refresh(self) -> None:
        puzzles, said = self._puzzles, self._words
        is_asking, every = puzzles.playback.stage is Stage.ASKING, range(len(puzzles.all))
        self.title.setText(said.title())
        self.subtitle.setText(said.subtitle())
        self.note.say(*said.note(), pleased=bool(puzzles.tried) and not is_asking)
        self._answer.set_label(self.tr("Show the answer") if is_asking else self.tr("Start over"))
        self.next.primary = not is_asking
        self._deal.set_label(follow_up := puzzles.featured.follow_up() if puzzles.featured else "")
        self._deal.setVisible(not is_asking and bool(follow_up))
        self._collections.show_value(puzzles.preset)
        self.show_progress(said.solved(every), sum(map(puzzles.is_solved, every)) / len(every))
