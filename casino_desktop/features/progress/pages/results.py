"""A person's rating, their next opponent, a few figures, and the charts that have something to show."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from casino_desktop.coach.words.chances import percent
from casino_desktop.coach.words.luck import lifetime_sentence
from casino_desktop.features.progress.pages.charts import Key, Symbol
from casino_desktop.features.progress.pages.ladder import Ladder
from casino_desktop.features.progress.pages.parts import Tab, name_and_face
from casino_desktop.features.progress.pages.trend import Curve, Trend
from casino_desktop.household.person import Person
from casino_desktop.household.rating import ANCHORS, SETTLING_GAMES, SHORTEST_TARGET, Unrated, chance
from casino_desktop.household.statistics import running_average
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.locale_text import breakable, day_of, decimal
from casino_desktop.kit.look import GOLD, MUTED, Type
from casino_desktop.players.characters import usual_character
from casino_desktop.text.rules import rules_title
from casino_desktop.text.words import opponent_name

_AVERAGED_GAMES = 5


class ResultsTab(Tab):
    def layout(self, play: Callable[[Person, str], object]) -> QLayout:
        top = [self._rating()]
        if person := self.progress.player.person:
            top.append(
                self._opponent(lambda level: play(person, level), self.progress.why_no_challenge(person))
            )
        charts = [*self._ladder(), *self._trend()]
        rest = Grow(self.side_by_side(*charts)) if charts else None
        return stack(self.side_by_side(*top, shares=(3, 2)), self._figures(), rest, gap=self.gap)

    def _rating(self) -> Plate:
        look, career = self.look, self.progress.career
        name, face = name_and_face(self.progress.player)
        headline = self.tr("No rating yet")
        if career.rating.games:
            headline = self.tr("Rating {rating}").format(rating=career.rating.rating)
        figure = Text(headline, look, Type.TITLE, GOLD)
        figure.setObjectName("rating")
        notes = [Text(sentence, look, Type.BODY, MUTED) for sentence in self._about_rating()]
        words = stack(None, Name(name, look), figure, *notes, None)
        return Plate(row(Portrait(face, look.px(88)), Grow(words), gap=look.px(16)), look, 12)

    def _about_rating(self) -> list[str]:
        career = self.progress.career
        rating, sentences = career.rating, []
        if rating.games >= SETTLING_GAMES:
            sentences.append(self.tr("Rating from %n game(s)", None, rating.games))
            if rating.change:
                change = f"{rating.change:+}".replace("-", "−")
                sentences[0] += " · " + self.tr("{change} in the last one").format(change=change)
        elif rating.games:
            sentences.append(self.tr("A first guess, from %n game(s)", None, rating.games))
        elif not career.unrated:
            sentences.append(self.tr("Finish a game against one computer player, without hints or undo."))
        if career.unrated:
            sentences.append(self._why(career.unrated))
        if career.left_behind:
            sentences.append(
                self.tr("A game that you left while behind counts as a loss until you finish it.")
            )
        return sentences

    def _why(self, reason: Unrated) -> str:
        return {
            Unrated.NOT_A_DUEL: self.tr("The last game was not rated, because more than two played."),
            Unrated.NO_COMPUTER: self.tr(
                "The last game was not rated, because it was not against the computer."
            ),
            Unrated.FROM_POSITION: self.tr(
                "The last game was not rated, because it began from a set position."
            ),
            Unrated.HEAD_START: self.tr("The last game was not rated, because it had a head start."),
            Unrated.OPEN_HANDS: self.tr("The last game was not rated, because it had open hands."),
            Unrated.ONE_ROUND: self.tr("The last game was not rated, because it was only one round."),
            Unrated.LOW_TARGET: self.tr(
                "The last game was not rated, because it was to fewer than {points} points."
            ),
            Unrated.AIDED: self.tr("The last game was not rated, because you had a hint or an undo."),
        }[reason].format(points=SHORTEST_TARGET)

    def _opponent(self, play: Callable[[str], object], why_not: str) -> Plate:
        look, rating = self.look, self.progress.career.rating
        level = rating.opponent
        title, about = (self.tr("A good start"), self.tr("The gentlest opponent."))
        if rating.games:
            title = self.tr("Your next opponent")
            wins = min(9, max(1, round(10 * chance(rating.estimate, ANCHORS[level]))))
            about = self.tr("You would win about %n game(s) in 10.", None, wins)
        words = stack(None, self.heading(title), Text(about, look, Type.BODY, MUTED), None)
        head = row(Portrait(usual_character(level), look.px(56)), Grow(words), gap=look.px(12))
        if why_not:
            return Plate(stack(head, self.note(why_not), gap=look.px(6)), look, 12)
        label = self.tr("Play against {name}").format(name=opponent_name(level))
        button = FeltButton(label, look, None, lambda: play(level), primary=True, name="challenge")
        button.setAccessibleDescription(about)
        return Plate(stack(head, button, gap=look.px(6)), look, 12)

    def _figures(self) -> QLayout:
        look, career = self.look, self.progress.career
        if not career.latest:
            promise = Text(self.tr("Finish a round, and your results show here."), look)
            content = row(card_emblem("2S AC AD AH AS TD", look, 196, 82), Grow(promise), gap=look.px(18))
            return stack(Plate(content, look))
        figures = [
            self._figure(decimal(career.rounds), self.tr("Rounds played")),
            self._figure(decimal(career.points_a_round, 1), self.tr("Points per round lately")),
        ]
        if career.games:
            won = self.tr("{won} of {games}").format(won=decimal(career.won), games=decimal(career.games))
            figures.insert(0, self._figure(won, self.tr("Games won")))
        if (accuracy := career.accuracy) is not None:
            figures.append(
                self._figure(percent(round(accuracy) / 100), self.tr("Accuracy in your latest games"))
            )
        luck = [self.note(lifetime_sentence(career.luck.lean))] if career.luck else []
        return stack(self.columns(figures, 160), *luck, gap=look.px(4))

    def _figure(self, figure: str, words: str) -> Plate:
        number = Text(figure, self.look, Type.TITLE, GOLD, wrap=False)
        number.setAccessibleName(f"{words}: {figure}")
        return Plate(stack(number, self.note(words), None), self.look, 10)

    def _ladder(self) -> list[Plate]:
        rating, face = self.progress.career.rating, name_and_face(self.progress.player)[1]
        return [Plate(stack(Ladder(rating, face, self.look)), self.look)] if rating.games else []

    def _trend(self) -> list[Plate]:
        look, career = self.look, self.progress.career
        if not (games := career.trend):
            return []
        points = [game.points_a_round for game in games]
        line = running_average(points, _AVERAGED_GAMES)
        others = running_average([game.others_points_a_round for game in games], _AVERAGED_GAMES)
        dates = day_of(games[0].result.finished), day_of(games[-1].result.finished)
        title, about = self.tr("Points per round"), rules_title(career.rules, look.settings.house_rules)
        if career.rules.core.fewest:
            about += " · " + self.tr("Fewer is better in these rules.")
        sentences = [
            self.tr("{title}, over %n game(s) from {first} to {last}.", None, len(games)),
            self.tr("The average was {before} at first and is {now} now.") * (len(games) > _AVERAGED_GAMES),
            self.tr("The lowest is {lowest} and the highest {highest}."),
            self.tr("The opponents' average is {others} now."),
        ]
        spoken = " ".join(filter(None, sentences)).format(
            title=title,
            first=dates[0],
            last=dates[1],
            before=decimal(line[_AVERAGED_GAMES - 1], 1),
            now=decimal(line[-1], 1),
            lowest=decimal(min(points), 1),
            highest=decimal(max(points), 1),
            others=decimal(others[-1], 1),
        )
        keys = {
            Symbol.DOT: self.tr("A game"),
            Symbol.LINE: self.tr("Recent average"),
            Symbol.DASHES: self.tr("Opponents' average"),
        }
        legend = Flow([Key(symbol, words, look) for symbol, words in keys.items()])
        chart = Trend(Curve(points, dates, line, others), spoken, look)
        return [Plate(stack(self.heading(title), self.note(breakable(about)), Grow(chart), legend), look, 12)]
