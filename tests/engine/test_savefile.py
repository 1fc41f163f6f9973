"""Saved games: what is stored, and what a file may have been through."""

import random

import pytest

from casino_desktop.engine import Game, Position, savefile
from casino_desktop.engine.files import BadFile, Damage, Fault, decode
from casino_desktop.engine.options import OPTIONS
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from tests.engine.generate import cases, play_on, random_game
from tests.support.paths import SAMPLES

FIRST = (SAMPLES / "format-1.casino").read_text(encoding="utf-8")
SECOND = (SAMPLES / "format-2.casino").read_text(encoding="utf-8")
THIRD = (SAMPLES / "format-3.casino").read_text(encoding="utf-8")
FROM_POSITION = (SAMPLES / "format-1-from-position.casino").read_text(encoding="utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.casino"


def reloaded(game, path):
    game.save(path)
    return Game.load(path)


def opened(content, path):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Game.load(path)


def refusal(content, path):
    with pytest.raises(BadFile) as error:
        opened(content, path)
    assert path.read_bytes() == (content.encode() if isinstance(content, str) else content)
    return error.value


def test_the_sample_of_format_1_still_opens(path):
    game = opened(FIRST, path)
    assert game.record.seats == (Seat.of("person", "Åse"), Seat.of("expert"))
    assert (game.rounds, game.move_count, game.record.aids) == ([(1, 10)], 53, {(0, "hint")})
    assert list(map(str, game.position.hands)) == ["5H JS", "8D"]


def test_the_sample_of_format_1_begun_from_a_position_still_opens(path):
    game = opened(FROM_POSITION, path)
    assert str(game.record.start.table) == "4C KD [7@1 3D 4H]"
    assert (game.rounds, game.scores) == ([(0, 4)], (12, 13))


def test_the_sample_of_format_2_opens_whole(path):
    game = opened(SECOND, path)
    assert game.record.seats == (Seat(name="Åse"), Seat(), Seat.of("casual", portrait="fox"))
    assert game.record.aids == {(0, "undo"), (1, "undo"), (1, "hint")}
    assert (game.dealer(0), game.series, game.move_count) == (0, Series(5, (2, 0)), 7)


def test_the_sample_of_format_3_opens_whole(path):
    game = opened(THIRD, path)
    assert str(game.record.rules) == "danish build-sums:all owner-trail:on build-limit:one ties:split"
    assert (game.rounds, game.move_count) == ([(5, 6)], 52)


@pytest.mark.parametrize(
    ("old", "new", "damage"),
    [
        ("dealer: 0", "dealer: 3", Damage("dealer")),
        ("best-of: 5", "best-of: 4", Damage("best-of")),
        ("won: 2", "won: 3", Damage("won")),
        ("hint 1", "hint 7", Damage("aid")),
        ("fox 2", "fox", Damage("portrait")),
        ("fox 2", "../fox 2", Damage("portrait")),
        ("seed: 5", "sead: 5", Damage("sead: 5", line=4)),
        ("\nend", "move: KSxAC\nend", Damage("KSxAC", round=1)),
    ],
)
def test_damage_is_placed_as_data(old, new, damage, path):
    assert refusal(SECOND.replace(old, new), path).damage == damage


@pytest.mark.parametrize(
    "text", [FIRST, FROM_POSITION, SECOND, THIRD], ids=["dealt", "from a position", "2", "3"]
)
def test_a_sample_is_written_back_in_the_newest_format_with_every_rule(text, path):
    def other_lines(text):
        return [line for line in text.split("\n") if not line.startswith(("format:", "rule:", "aid:"))]

    game = opened(text, path)
    game.save(str(path))
    written = path.read_bytes().decode()
    assert ("\nformat: 5\n" in written, written.count("\nrule: ")) == (True, len(OPTIONS))
    assert other_lines(written) == other_lines(text)
    assert Game.load(path).record == game.record


def test_any_game_loads_back(path):
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(12)]
    games += [Game.from_position(position, seed=1) for _, position, _ in cases()[:25]]
    games += [Game.from_position(Position.parse(f"hands=/; score={score}")) for score in ("0/0", "21/0")]
    for game in games:
        play_on(game, chance.randrange(70))
        for _ in range(chance.randint(0, game.move_count)):
            game.undo()
        loaded = reloaded(game, path)
        assert (loaded.record, loaded.timeline, loaded.winner) == (game.record, game.timeline, game.winner)


@pytest.mark.parametrize("seed", [0, -1, True, 2**64, pytest.param(-(10**5000), id="5000 digits")])
def test_any_seed_loads_back_and_deals_on_alike(seed, path):
    game = Game.new(seed=seed)
    assert play_on(reloaded(game, path), 49).position == play_on(game, 49).position


def test_the_same_cards_come_after_resuming_and_undoing_past_a_deal(path):
    game = play_on(Game.new(seed=4), 48)
    game.record.seed = 5  # the file's decks count, not its seed
    resumed = reloaded(game, path)
    taken_back = [resumed.undo() for _ in range(10)]
    resumed = reloaded(resumed, path)
    for move in reversed(taken_back):
        resumed.play(move)
    assert resumed.position == game.position


def test_a_finished_game_can_be_taken_back_and_is_still_the_same_game(path):
    game = play_on(Game.new("target:3", seed=1))
    loaded = reloaded(game, path)
    assert loaded.winner == game.winner is not None
    loaded.undo()
    assert loaded.winner is None
    assert reloaded(play_on(loaded), path).record.id == game.record.id


@pytest.mark.parametrize("name", ["<b>Åse</b> & 李", "end", "a: b; #c", "two  spaces", "🂡"])
def test_a_name_is_kept_as_typed(name, path):
    assert reloaded(Game.new(seats=[Seat(name=name), Seat()]), path).record.seats[0].name == name
    assert name in path.read_text(encoding="utf-8")


def test_a_name_cannot_break_out_of_its_line(path):
    game = Game.new(seats=[Seat(name="A\nend\u2028B\udc80"), Seat(name="x" * 9000)])
    assert [seat.name for seat in reloaded(game, path).record.seats] == ["A end B", "x" * 40]


VARIANTS = {
    **{
        name: FIRST.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "CRLF": FIRST.replace("\n", "\r\n"),
    "CR": FIRST.replace("\n", "\r"),
    "blank lines": "\n" + FIRST.replace("\n", "\n \n"),
    "spare spaces": FIRST.replace("\n", " \t\n  ").replace(": ", " :\xa0 "),
    "no last newline": FIRST.rstrip(),
    "10d": FIRST.replace("TD", "10d"),
    "suit symbols": FIRST.replace("5S", "5♠"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_that_went_through_an_editor_or_the_mail_opens_the_same(variant, path):
    assert opened(VARIANTS[variant], path).record == opened(FIRST, path).record


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Ø", "Bø", "Pål", "Sæbø", "Øystein Ås", "Märtha", "René", "ÆdÅ", "öÆc"])
def test_a_short_name_is_read_rightly(name, encoding, path):
    assert opened(FIRST.replace("Åse", name).encode(encoding), path).record.seats[0].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_off_after_any_letter_says_so(encoding):
    for length in range(1, len(FROM_POSITION.rstrip())):
        with pytest.raises(BadFile, match="cut off"):
            savefile.parse(decode(FROM_POSITION[:length].encode(encoding)))


def test_one_of_the_apps_own_files_that_is_cut_off_inside_a_letter_says_so():
    data = FIRST.encode()
    with pytest.raises(BadFile, match="cut off"):
        savefile.parse_utf8(data[: data.index("Å".encode()) + 1])


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        pytest.param(b"", Fault.EMPTY, id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), Fault.FOREIGN, id="picture"),
        pytest.param(bytes(512), Fault.FOREIGN, id="zeros"),
        pytest.param("Milk\nEggs\n", Fault.FOREIGN, id="other text"),
        pytest.param("Casino Desktop saved game\nformat: 99\n{}", Fault.NEWER, id="newer"),
        pytest.param(FIRST + " " * savefile.MAX_BYTES, Fault.TOO_LARGE, id="too large"),
    ],
)
def test_a_file_that_is_no_game_of_ours_is_refused_and_left_alone(content, fault, path):
    assert refusal(content, path).fault == fault


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1\n", "", "format's number"),
        ("seed: 3\n", "", "exactly one seed"),
        ("seed: 3", "seed: three", "whole number"),
        ("id: ", "id: z", "hexadecimal"),
        ("target:21", "target:0", "from 1 to 500"),
        ("seat: casual", "seat: wizard", "not 'wizard'"),
        ("seat: casual", "seat: casual\nseat: casual", "one hand for each seat"),
        ("seat: casual", "seat: casual\naid: mirror", "not an aid"),
        ("round: 2", "round: 3", "round 2 should come next"),
        ("round: 2", "round: 2\ndeck: AC", "AC is named twice"),
        ("round: 1", "round: 1\ndeck: AC", "has 1 cards"),
        ("move: 5D+4C=9", "move: 5D+4C=8", "move 1 of round 1, 5D+4C=8, is illegal"),
        ("move: 5D+4C=9", "move: 5Z", "line 38: '5Z' is not a move"),
        ("move: 5D+4C=9", "mood: fine", "'mood' does not belong"),
        ("move: 7Sx3D,4H\n", "", "round 2 follows an unfinished round"),
        ("move: 7Sx3D,4H\n", "move: 7Sx3D,4H\nmove: 2C\n", "the round is over"),
        ("\nend\n", "\nend\nmove: 2C\n", "after the end"),
        pytest.param("seed: 3", "seed: " + "3" * 5000, "longer than 4000", id="long line"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(old, new, cause, path):
    error = refusal(FROM_POSITION.replace(old, new), path)
    assert error.fault == Fault.DAMAGED
    assert cause in str(error)


def test_too_many_rounds_are_refused(path):
    rounds = "".join(f"round: {number}\n" for number in range(3, savefile.MAX_ROUNDS + 2))
    assert "at most 2500 rounds" in str(refusal(FIRST.replace("\nend", f"\n{rounds}end"), path))


def test_a_game_too_long_to_open_never_replaces_a_file(path, monkeypatch):
    game = opened(FIRST, path)
    monkeypatch.setattr(savefile, "MAX_ROUNDS", 2)
    with pytest.raises(BadFile, match="rounds"):
        play_on(game, 48).save(path)
    assert Game.load(path).move_count == 53


def test_a_missing_file_is_an_os_error(path):
    with pytest.raises(FileNotFoundError):
        Game.load(path)
