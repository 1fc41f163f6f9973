<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CalendarPage</name>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Best: %n day</numerusform>
            <numerusform>Best: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountBoard</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{points}, with %n carried over</source>
        <translation>
            <numerusform>{points}, with %n carried over</numerusform>
            <numerusform>{points}, with %n carried over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyRoutes</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message numerus="yes">
        <source>Steal the top %n</source>
        <translation>
            <numerusform>Steal the top %n</numerusform>
            <numerusform>Steal the top %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KhasinoSheet</name>
    <message numerus="yes">
        <source>The pack stops at 10. You get %n card(s), and the table begins empty.</source>
        <translation>
            <numerusform>The pack stops at 10. You get %n card, and the table begins empty.</numerusform>
            <numerusform>The pack stops at 10. You get %n cards, and the table begins empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game is one round, which gives out %n point(s). The most points win.</source>
        <translation>
            <numerusform>A game is one round, which gives out %n point. The most points win.</numerusform>
            <numerusform>A game is one round, which gives out %n points. The most points win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message numerus="yes">
        <source>Card memory: %n card(s) unseen.</source>
        <translation>
            <numerusform>Card memory: %n card unseen.</numerusform>
            <numerusform>Card memory: %n cards unseen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakeGuide</name>
    <message numerus="yes">
        <source>I will ask you again in %n day(s).</source>
        <translation>
            <numerusform>I will ask you again in %n day.</numerusform>
            <numerusform>I will ask you again in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakesPage</name>
    <message numerus="yes">
        <source>%n puzzle(s) for today</source>
        <translation>
            <numerusform>%n puzzle for today</numerusform>
            <numerusform>%n puzzles for today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next puzzle comes back in %n day(s).</source>
        <translation>
            <numerusform>The next puzzle comes back in %n day.</numerusform>
            <numerusform>The next puzzle comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MyGamesPage</name>
    <message numerus="yes">
        <source>%n damaged file(s) had to be set aside.</source>
        <translation>
            <numerusform>%n damaged file had to be set aside.</numerusform>
            <numerusform>%n damaged files had to be set aside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A newer version of Casino is needed for %n file(s).</source>
        <translation>
            <numerusform>A newer version of Casino is needed for %n file.</numerusform>
            <numerusform>A newer version of Casino is needed for %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read just now.</source>
        <translation>
            <numerusform>%n file could not be read just now.</numerusform>
            <numerusform>%n files could not be read just now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message numerus="yes">
        <source>Taking every card on the table is a sweep, and scores %n point(s).</source>
        <translation>
            <numerusform>Taking every card on the table is a sweep, and scores %n point.</numerusform>
            <numerusform>Taking every card on the table is a sweep, and scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When all hands are empty, everyone gets %n new card(s).</source>
        <translation>
            <numerusform>When all hands are empty, everyone gets %n new card.</numerusform>
            <numerusform>When all hands are empty, everyone gets %n new cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ends after a round in which someone reaches %n point(s).</source>
        <translation>
            <numerusform>The game ends after a round in which someone reaches %n point.</numerusform>
            <numerusform>The game ends after a round in which someone reaches %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone is dealt %n card(s) at a time.</source>
        <translation>
            <numerusform>Everyone is dealt %n card at a time.</numerusform>
            <numerusform>Everyone is dealt %n cards at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sweep scores %n point(s).</source>
        <translation>
            <numerusform>A sweep scores %n point.</numerusform>
            <numerusform>A sweep scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sweep counts in a round that anyone began with %n point(s) or more.</source>
        <translation>
            <numerusform>No sweep counts in a round that anyone began with %n point or more.</numerusform>
            <numerusform>No sweep counts in a round that anyone began with %n points or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{item}: %n point(s).</source>
        <translation>
            <numerusform>{item}: %n point.</numerusform>
            <numerusform>{item}: %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n card in hand</numerusform>
            <numerusform>%n cards in hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Pile taken by {name}: %n card(s)</source>
        <translation>
            <numerusform>Pile taken by {name}: %n card</numerusform>
            <numerusform>Pile taken by {name}: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sweep(s)</source>
        <translation>
            <numerusform>%n sweep</numerusform>
            <numerusform>%n sweeps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n taken</source>
        <translation>
            <numerusform>%n taken</numerusform>
            <numerusform>%n taken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticeRoutes</name>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n mistake to try again</numerusform>
            <numerusform>%n mistakes to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message numerus="yes">
        <source>%n damaged file(s) set aside, and not counted.</source>
        <translation>
            <numerusform>%n damaged file set aside, and not counted.</numerusform>
            <numerusform>%n damaged files set aside, and not counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) from a newer version of Casino left out.</source>
        <translation>
            <numerusform>%n file from a newer version of Casino left out.</numerusform>
            <numerusform>%n files from a newer version of Casino left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n file could not be read.</numerusform>
            <numerusform>%n files could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) left</source>
        <translation>
            <numerusform>%n deal left</numerusform>
            <numerusform>%n deals left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleGuide</name>
    <message numerus="yes">
        <source>You would end %n point(s) worse off than with the best move, counting both scores.</source>
        <translation>
            <numerusform>You would end %n point worse off than with the best move, counting both scores.</numerusform>
            <numerusform>You would end %n points worse off than with the best move, counting both scores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every other move ends at least %n point(s) worse.</source>
        <translation>
            <numerusform>Every other move ends at least %n point worse.</numerusform>
            <numerusform>Every other move ends at least %n points worse.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadySheet</name>
    <message numerus="yes">
        <source>You start with %n card(s). Each turn you play one, and draw a new one.</source>
        <translation>
            <numerusform>You start with %n card. Each turn you play one, and draw a new one.</numerusform>
            <numerusform>You start with %n cards. Each turn you play one, and draw a new one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s), and play one each turn.</source>
        <translation>
            <numerusform>You get %n card, and play one each turn.</numerusform>
            <numerusform>You get %n cards, and play one each turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s), and play one each turn. When all are played, you get %n more.</source>
        <translation>
            <numerusform>You get %n card, and play one each turn. When all are played, you get %n more.</numerusform>
            <numerusform>You get %n cards, and play one each turn. When all are played, you get %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rounds go on until someone has %n point(s). The fewest points win.</source>
        <translation>
            <numerusform>Rounds go on until someone has %n point. The fewest points win.</numerusform>
            <numerusform>Rounds go on until someone has %n points. The fewest points win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rounds go on until someone has %n point(s). The most points win.</source>
        <translation>
            <numerusform>Rounds go on until someone has %n point. The most points win.</numerusform>
            <numerusform>Rounds go on until someone has %n points. The most points win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins. When you are nearly there, only one thing scores for you.</source>
        <translation>
            <numerusform>The first to %n point wins. When you are nearly there, only one thing scores for you.</numerusform>
            <numerusform>The first to %n points wins. When you are nearly there, only one thing scores for you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>%n time(s) in 10</source>
        <translation>
            <numerusform>%n time in 10</numerusform>
            <numerusform>%n times in 10</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsTab</name>
    <message numerus="yes">
        <source>Rating from %n game(s)</source>
        <translation>
            <numerusform>Rating from %n game</numerusform>
            <numerusform>Rating from %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A first guess, from %n game(s)</source>
        <translation>
            <numerusform>A first guess, from %n game</numerusform>
            <numerusform>A first guess, from %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You would win about %n game(s) in 10.</source>
        <translation>
            <numerusform>You would win about %n game in 10.</numerusform>
            <numerusform>You would win about %n games in 10.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, over %n game(s) from {first} to {last}.</source>
        <translation>
            <numerusform>{title}, over %n game from {first} to {last}.</numerusform>
            <numerusform>{title}, over %n games from {first} to {last}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n move(s) with help left out.</source>
        <translation>
            <numerusform>%n move with help left out.</numerusform>
            <numerusform>%n moves with help left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleSteps</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n point each</numerusform>
            <numerusform>%n points each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n card(s): from the ace, which is 1, to the 10.</source>
        <translation>
            <numerusform>The pack has %n card: from the ace, which is 1, to the 10.</numerusform>
            <numerusform>The pack has %n cards: from the ace, which is 1, to the 10.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone gets %n card(s), and on your turn you play one.</source>
        <translation>
            <numerusform>Everyone gets %n card, and on your turn you play one.</numerusform>
            <numerusform>Everyone gets %n cards, and on your turn you play one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message numerus="yes">
        <source>With %n card(s) in a hand, the pack does not deal out evenly to {players} players.</source>
        <translation>
            <numerusform>With %n card in a hand, the pack does not deal out evenly to {players} players.</numerusform>
            <numerusform>With %n cards in a hand, the pack does not deal out evenly to {players} players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game may never end: only sweeps score, and they stop counting at %n point(s).</source>
        <translation>
            <numerusform>The game may never end: only sweeps score, and they stop counting at %n point.</numerusform>
            <numerusform>The game may never end: only sweeps score, and they stop counting at %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoringSheet</name>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n point each</numerusform>
            <numerusform>%n points each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n card in hand</numerusform>
            <numerusform>%n cards in hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SecondThought</name>
    <message numerus="yes">
        <source>Costs about %n point(s).</source>
        <translation>
            <numerusform>Costs about %n point.</numerusform>
            <numerusform>Costs about %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SpecialCards</name>
    <message numerus="yes">
        <source>{card} is %n point(s) against whoever wins it.</source>
        <translation>
            <numerusform>{card} is %n point against whoever wins it.</numerusform>
            <numerusform>{card} is %n points against whoever wins it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} scores %n point(s).</source>
        <translation>
            <numerusform>{card} scores %n point.</numerusform>
            <numerusform>{card} scores %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} came back from %n point behind.</numerusform>
            <numerusform>{name} came back from %n points behind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n point(s) in it at the end.</source>
        <translation>
            <numerusform>Only %n point in it at the end.</numerusform>
            <numerusform>Only %n points in it at the end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The margin was %n point(s).</source>
        <translation>
            <numerusform>The margin was %n point.</numerusform>
            <numerusform>The margin was %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryPage</name>
    <message numerus="yes">
        <source>The last %n round(s)</source>
        <translation>
            <numerusform>The last %n round</numerusform>
            <numerusform>The last %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TablePlan</name>
    <message numerus="yes">
        <source>a head start of %n point(s)</source>
        <translation>
            <numerusform>a head start of %n point</numerusform>
            <numerusform>a head start of %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnseenBand</name>
    <message numerus="yes">
        <source>%n card(s) unseen:</source>
        <translation>
            <numerusform>%n card unseen:</numerusform>
            <numerusform>%n cards unseen:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message numerus="yes">
        <source>%n point(s) worse.</source>
        <translation>
            <numerusform>%n point worse.</numerusform>
            <numerusform>%n points worse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n point(s) worse.</source>
        <translation>
            <numerusform>About %n point worse.</numerusform>
            <numerusform>About %n points worse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n xeri(s)</source>
        <translation>
            <numerusform>%n xeri</numerusform>
            <numerusform>%n xeris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sweep(s)</source>
        <translation>
            <numerusform>%n sweep</numerusform>
            <numerusform>%n sweeps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Take %n card(s)</source>
        <translation>
            <numerusform>Take %n card</numerusform>
            <numerusform>Take %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n set(s) to the build</source>
        <translation>
            <numerusform>Add %n set to the build</numerusform>
            <numerusform>Add %n sets to the build</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
