"""A person's rating on the ladder, their next opponent, and what their rounds have brought."""

from collections.abc import Callable
from statistics import fmean

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.coach.words.luck import lifetime_sentence
from casino_desktop.features.progress.pages.ladder import Ladder
from casino_desktop.features.progress.pages.parts import Tab, accuracy_figure, name_and_face, signed
from casino_desktop.household.person import Person
from casino_desktop.household.rating import ANCHORS, SETTLING_GAMES, chance
from casino_desktop.household.statistics import Rounds, luck_over, summed
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import CREAM, GOLD, MUTED, Type
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import opponent_name

translate = QCoreApplication.translate

_LATEST_GAMES = 10


class Overview(Tab):
    def layout(self, play: Callable[[Person, str], object]) -> QLayout:
        left = stack(gap=self.gap)
        left.addWidget(self._rating(), 1)
        if person := self.career.person:
            left.addWidget(self._opponent(lambda level: play(person, level)))
        column = QWidget()
        column.setLayout(left)
        top = self.side_by_side(column, self._ladder(), shares=(4, 7))
        return stack(Grow(top), *self._skill_and_luck(), self._rounds(), gap=self.gap)

    def _rating(self) -> Plate:
        look, rating = self.look, self.career.rating
        name, face = name_and_face(self.career)
        words = stack(None, Name(name, look, Type.HEADING))
        if rating.games:
            figure = Text(str(rating.rating), look, Type.DISPLAY, GOLD, wrap=False)
            figure.setObjectName("rating")
            figure.setAccessibleName(translate("Statistics", "Rating {rating}").format(rating=rating.rating))
            words.addWidget(figure)
        else:
            words.addWidget(Text(translate("Statistics", "No rating yet"), look, Type.TITLE, GOLD))
        words.addWidget(Text(self._basis(), look, Type.BODY, MUTED))
        words.addStretch(1)
        content = row(Portrait(face, look.px(112)), Grow(words), gap=look.px(16))
        return Plate(content, look)

    def _basis(self) -> str:
        rating = self.career.rating
        if not rating.games:
            return translate("Statistics", "One game is enough to get on the ladder.")
        if rating.games < SETTLING_GAMES:
            return translate("Statistics", "A first guess, from %n game(s)", None, rating.games)
        basis = translate("Statistics", "Rating from %n game(s)", None, rating.games)
        if not rating.change:
            return basis
        return (
            basis
            + "\n"
            + translate("Statistics", "{change} in the last one").format(change=signed(rating.change))
        )

    def _opponent(self, play: Callable[[str], object]) -> Plate:
        look, rating = self.look, self.career.rating
        level = rating.opponent
        title, about = (
            translate("Statistics", "A good start"),
            translate("Statistics", "The first rung of the ladder."),
        )
        if rating.games:
            title = translate("Statistics", "Your next opponent")
            wins = min(9, max(1, round(10 * chance(rating.estimate, ANCHORS[level]))))
            about = translate("Statistics", "You would win about %n game(s) in 10.", None, wins)
        words = stack(None, self.heading(title), Text(about, look, Type.BODY, MUTED), None)
        head = row(Portrait(usual_character(level), look.px(56)), Grow(words), gap=look.px(12))
        label = translate("Statistics", "Play against {name}").format(name=opponent_name(level))
        button = FeltButton(label, look, None, lambda: play(level), primary=True, name="challenge")
        button.setAccessibleDescription(about)
        return Plate(stack(head, button, gap=look.px(6)), look, 12)

    def _ladder(self) -> Plate:
        ladder = Ladder(self.career.rating, name_and_face(self.career)[1], self.look)
        counted = translate(
            "Statistics", "Games for two against a computer count, without help, a head start or open hands."
        )
        return Plate(stack(ladder, self.note(counted), gap=self.look.px(2)), self.look)

    def _skill_and_luck(self) -> list[QLayout]:
        games = self.career.games
        latest = [accuracy for game in games if (accuracy := game.accuracy) is not None][-_LATEST_GAMES:]
        if not latest:
            return []
        about = translate("Statistics", "Accuracy in your latest games")
        skill, fortune = self.figure(accuracy_figure(fmean(latest)), about), luck_over(games)
        if not fortune.rounds:
            return [stack(skill)]
        title = Text(translate("Statistics", "Your luck"), self.look, bold=True)
        luck = Plate(stack(None, title, Text(lifetime_sentence(fortune), self.look), None), self.look, 10)
        return [self.side_by_side(skill, luck, shares=(4, 7))]

    def _rounds(self) -> QLayout:
        look, rounds = self.look, self.career.rounds
        if not rounds:
            promise = translate("Statistics", "Finish a round, and your points, aces and casinos show here.")
            words = stack(None, self.heading(translate("Statistics", "These are waiting to be won")))
            words.addWidget(Text(promise, look, Type.BODY, CREAM))
            words.addStretch(1)
            content = row(card_emblem("2S AC AD AH AS TD", look, 196, 82), Grow(words), gap=look.px(18))
            return stack(Plate(content, look))
        name, choice = self.rules_choice(game.rules for game in rounds)
        figures = self._figures(summed([game for game in rounds if self.rules_name(game.rules) == name]))
        in_one_row = self.is_wide and sum(figure.sizeHint().width() for figure in figures) < look.px(860)
        tiles = row(*figures, gap=self.gap) if in_one_row else self.columns(figures, 160)
        return stack(choice, tiles, gap=look.px(4))

    def _figures(self, rounds: Rounds) -> list[Plate]:
        points, haul, core = rounds.points, rounds.haul, rounds.rules.core
        best = min(points) if core.fewest else max(points)
        figures = [
            self.figure(decimal(len(points)), translate("Statistics", "Rounds played")),
            self.figure(decimal(sum(points) / len(points), 1), translate("Statistics", "Points per round")),
            self.figure(decimal(best), translate("Statistics", "Best round")),
        ]
        if not haul.rounds:  # format 1 of the statistics does not say who took what
            return figures
        for taken, words, card, in_a_round in (
            (haul.aces, translate("Statistics", "Aces"), "AS", 4),
            (haul.big_casinos, translate("Statistics", "Big casino"), "TD", 1),
            (haul.little_casinos, translate("Statistics", "Little casino"), "2S", 1),
        ):
            out_of = translate("Statistics", "of {all}").format(all=decimal(in_a_round * haul.rounds))
            figures.append(self.figure(decimal(taken), words, card_emblem(card, self.look, 38, 51), out_of))
        if core.sweeps or haul.sweeps:
            figures.append(self.figure(decimal(haul.sweeps), translate("Statistics", "Sweeps")))
        return figures
