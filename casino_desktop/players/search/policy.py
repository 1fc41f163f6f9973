"""One-move judgement: a fitted score for each move, from what its player can know. Compiled.

Scores differ by about the points that the moves do. Their softmax is how the search expects a seat to play.
"""

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, bit, count, lowest, pips, rank_mask, subset_sums
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search.exposure import Odds, passed_by, sweepers, values_reaching
from casino_desktop.players.search.net import Layers, Net
from casino_desktop.players.search.stakes import Stakes


class Policy:
    def __init__(self, layers: Layers, root: State, pack: i64) -> None:
        """`pack` is the cards in play. What a card is worth in the two races is fixed from `root`."""
        self.work: i64 = 0
        self.net = Net(layers)
        self._pack = pack
        self._rules = root.rules
        self._stakes = Stakes(root, pack)
        self._odds = Odds()
        self._passed: i64 = 0

    def favourite(self, state: State, found: Candidates, passes: i64) -> Candidate:
        found.fill_sensible(state)
        if found.size > 1:
            self.score_all(state, found, passes)
        return found.take_top()

    def score_all(self, state: State, found: Candidates, passes: i64) -> None:
        self.face(state, passes)
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            move.score = self.score(state, move)
            index += 1

    def face(self, state: State, passes: i64) -> None:
        """Takes the place of the seat to move. Of the other hands it reads only their sizes."""
        hand = state.hand(state.turn)
        piles = state.pile0 | state.pile1 | state.pile2 | state.pile3
        unseen = self._pack & ~(hand | piles | state.table())
        held = min(count(hand), 4)
        ends_deal = True
        passed: i64 = ALL
        draws: i64 = 0
        seat: i64 = 0
        while seat < state.seats:
            size = count(state.hand(seat))
            if seat != state.turn and size >= held:
                ends_deal = False
            if self._rules.side(seat) != self._rules.side(state.turn):
                draws += size
                passed &= passed_by(passes, seat)
            seat += 1
        if not draws:
            passed = 0
            draws = 4 if state.stock_size() else 0
        self._passed = passed & unseen
        self._odds.set(unseen & ~passed, draws)
        net = self.net
        net.start(f.STAGE + (held - 1) * 2 + (1 if ends_deal else 0))
        if not state.stock_size():
            net.note(f.LAST_DEAL, 1.0)
        net.note(f.UNSEEN, float(count(unseen)) * 0.025)
        net.note(f.PASSED, float(count(self._passed)) / float(count(unseen) + 1))
        net.note(f.CARD_STAKE, self._stakes.card * 3.0)
        net.keep()

    def score(self, state: State, move: Candidate) -> float:
        """After `face`, the score of a legal move."""
        rules = self._rules
        net = self.net
        net.restore()
        played = bit(move.card)
        kept = state.hand(state.turn) & ~played
        loose = state.loose & ~move.used if move.used else state.loose | played
        self._note_move(move, kept)
        ours: i64 = 0
        theirs: i64 = 0
        if move.value:
            cards = move.used | played
            ours = bit(move.value)
            self._note_our_build(cards, move.value, pips(cards) == move.value)
        stack = state.stacks
        while stack is not None:
            if not stack.cards & move.used:
                if rules.side(stack.owner) == rules.side(state.turn):
                    ours |= bit(stack.value)
                    self._note_our_build(stack.cards, stack.value, stack.single)
                else:
                    theirs |= bit(stack.value)
                    in_reach = kept & (rules.holders(stack.value) | rules.clearer)
                    feature = f.THEIR_BUILDS_IN_REACH if in_reach else f.THEIR_BUILDS
                    net.note(feature, self._stakes.worth(stack.cards))
            stack = stack.next
        sums = subset_sums(loose & rules.numerals)
        captors = rules.all_holders(ours) if ours else 0
        wanted = _gaps(kept & rules.numerals, rules.hand_values(kept)) if rules.builds else 0
        if loose:
            captors |= self._note_table(loose, sums, kept, wanted, theirs)
        if kept:
            self._note_hand(kept, captors, sums, wanted)
        if state.sweeps_open and not ours | theirs and state.sweep_counts():
            if loose:
                net.note(f.SWEEP_LEFT, self._odds.of(sweepers(rules, loose)) * self._stakes.point)
            else:
                net.note(f.SWEEP, self._stakes.point)
        self.work += 4
        return net.output(0)

    def _note_move(self, move: Candidate, kept: i64) -> None:
        net = self.net
        rank = rank_mask(move.card >> 2)
        if move.value:
            net.note(f.BUILD, 1.0)
        elif move.used:
            net.note(f.CAPTURE, 1.0)
            net.note(f.CAPTURED_WORTH, self._stakes.worth(move.used))
            net.note(f.CAPTOR_WORTH, self._stakes.worth(bit(move.card)))
        else:
            net.note(f.TRAIL, 1.0)
            net.note(f.TRAILED_WORTH, self._stakes.worth(bit(move.card)))
            net.note(f.TRAILED_RANK_LIKELY, self._odds.of(rank) * 2.0)
        if rank & self._rules.numerals:
            net.note(f.PLAYED_PIPS, float((move.card >> 2) + 1) * 0.1)
        else:
            net.note(f.PLAYS_PICTURE, 1.0)
        if kept & rank:
            net.note(f.PLAYED_HAS_TWIN, 1.0)

    def _note_our_build(self, cards: i64, value: i64, single: bool) -> None:
        net = self.net
        worth = self._stakes.worth(cards)
        risk = self._odds.of(self._rules.holders(value) | self._rules.clearer)
        net.note(f.OUR_BUILDS_RISK, risk * 2.0)
        net.note(f.OUR_BUILDS_SAFE, worth * (1.0 - risk))
        net.note(f.OUR_BUILDS_AT_RISK, worth * risk * 2.0)
        room = min(self._rules.highest - value, 12)
        if single and room:
            net.note(f.OUR_BUILDS_RAISABLE, worth * self._odds.of(bit(room << 2) - 1))

    def _note_table(self, loose: i64, sums: i64, kept: i64, wanted: i64, theirs: i64) -> i64:
        """Returns the cards that could capture something loose."""
        rules = self._rules
        net = self.net
        odds = self._odds
        numerals = loose & rules.numerals
        left = exposed = most_exposed = to_passed = to_build_on = 0.0
        captors: i64 = 0
        cards = loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self.work += 1
            worth = self._stakes.worth(bit(card))
            values: i64 = 0
            takers = rank_mask(card >> 2)
            if bit(card) & numerals:
                values = values_reaching(rules, numerals, sums, card)
                takers = rules.all_holders(values)
                to_build_on += worth * float(rules.highest - 1 - (card >> 2))
            takers |= rules.clearer
            captors |= takers
            # The owner of a build has shown a card of its value.
            at_risk = worth if values & theirs else worth * odds.of(takers)
            left += worth
            exposed += at_risk
            most_exposed = max(most_exposed, at_risk)
            if takers & self._passed:
                to_passed += worth - at_risk
            if takers & kept:
                net.note(f.OURS_NEXT if values else f.PICTURES_OURS_NEXT, worth - at_risk)
                net.note(f.OURS_NEXT_AT_RISK, at_risk)
            elif values & wanted:
                net.note(f.OURS_TO_BUILD_ON, worth - at_risk)
        net.note(f.LEFT, left)
        net.note(f.EXPOSED, exposed * 2.0)
        net.note(f.MOST_EXPOSED, most_exposed * 2.0)
        net.note(f.EXPOSED_TO_PASSED_RANKS, to_passed)
        net.note(f.THEIRS_TO_BUILD_ON, to_build_on * 0.15)
        net.note(f.NUMERALS_LEFT, float(count(numerals)) * 0.3)
        net.note(f.ANY_CAPTURE_LEFT, odds.of(captors) * 2.0)
        net.note(f.THEIR_CAPTORS, odds.expected(count(captors & odds.pool)))
        net.note(
            f.THEIR_CAPTORS_POINTS,
            odds.expected(rules.card_points(captors & odds.pool)) * self._stakes.point * 2.0,
        )
        return captors

    def _note_hand(self, kept: i64, captors: i64, sums: i64, wanted: i64) -> None:
        rules = self._rules
        net = self.net
        values = rules.hand_values(kept)
        builders: i64 = 0
        ranks: i64 = 0
        fewest_alike: i64 = 4
        cards = kept
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if wanted and values >> (card >> 2) + 1 & sums & ~1:
                builders |= bit(card)
            if ranks & bit((card >> 2) + 1):
                net.note(f.PAIR_KEPT, 1.0)
            ranks |= bit((card >> 2) + 1)
            if not bit(card) & rules.numerals:
                net.note(f.PICTURES_KEPT, 0.5)
            fewest_alike = min(fewest_alike, count(rank_mask(card >> 2) & self._odds.pool))
        if kept & captors:
            net.note(f.CAPTORS_KEPT, 1.0)
            net.note(f.CAPTORS_KEPT_WORTH, self._stakes.worth(kept & captors))
        if builders:
            net.note(f.BUILDERS_KEPT, 1.0)
            net.note(f.BUILDERS_KEPT_WORTH, self._stakes.worth(builders))
        if kept & ~(captors | builders):
            net.note(f.IDLE_KEPT_WORTH, self._stakes.worth(kept & ~(captors | builders)))
        if wanted & ranks:
            net.note(f.SUM_KEPT, 1.0)
        net.note(f.HIGHEST_KEPT, float(int(values).bit_length()) * 0.1)
        net.note(f.LOWEST_KEPT, float(lowest(kept) >> 2) * 0.1)
        net.note(f.SAFEST_TRAIL_KEPT, float(fewest_alike) * 0.3)


def _gaps(numerals: i64, values: i64) -> i64:
    """A bit for each sum on which one of these cards could build one of these values."""
    gaps: i64 = 0
    while numerals:
        gaps |= values >> (lowest(numerals) >> 2) + 1
        numerals &= numerals - 1
    return gaps & ~1
