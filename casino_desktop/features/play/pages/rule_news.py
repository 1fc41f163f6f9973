"""What a game says of its rules as it begins: a house rule that is new in it, or that it may never end."""

from casino_desktop.engine.rule_changes import RuleChange, changes_between
from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient
from casino_desktop.household.pending_rules import forget_granted, granted
from casino_desktop.text import rule_changes
from casino_desktop.text.rules import endless_sentence


class RuleNews:
    def __init__(self, client: GameClient) -> None:
        self._client, self._preferences = client, client.table.preferences
        self._rules = client.snapshot.view.rules
        self._changed: list[RuleChange] = []  # since the last game, for a guest, who has made no wish
        self._has_warned = False
        self.sentence = ""  # what is to be said now

    def follow(self) -> None:
        """After each change to the game."""
        self.sentence = ""
        client, snapshot = self._client, self._client.snapshot
        rules, players, played = snapshot.view.rules, len(snapshot.seats), len(snapshot.view.steps)
        if snapshot.one_round:
            return
        if rules != self._rules:
            self._rules, self._changed = rules, changes_between(self._rules, rules)
        is_first_turn = not snapshot.rounds and played < players
        if not is_first_turn:
            self._changed = []
            if client.chooses_rules:
                forget_granted(rules, self._preferences)
        if client.awaiting is not Awaiting.MOVE and (client.here or played):
            return
        new = granted(self._preferences.now, rules) if client.chooses_rules else self._changed
        sentences = [rule_changes.new_in_this_game(new)] if new else []
        if is_first_turn or not self._has_warned:
            self._has_warned = True
            sentences.append(endless_sentence(rules, players, with_remedy=False))
        self.sentence = " ".join(filter(None, sentences))

    def of_next_game(self) -> str:
        if not self._client.chooses_rules:
            return ""
        new = changes_between(self._rules, self._preferences.rematch_rules(self._rules))
        return rule_changes.new_in_next_game(new) if new else ""
