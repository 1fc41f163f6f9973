"""What each character says. A line fits a bubble in 34 letters, and parting words a sheet in 60."""

from collections.abc import Iterator
from enum import Enum, auto

from casino_desktop.text.catalogue import translate


class Occasion(Enum):
    GREETING = auto()
    # Where the most points win. A sweep or big casino is an occasion only where it scores.
    STOLE = auto()  # a rival's build
    ROBBED = auto()  # of its own build, by a rival
    SWEPT = auto()
    SAW_SWEEP = auto()  # a rival's
    TOOK_BIG_CASINO = auto()
    SAW_BIG_CASINO = auto()  # go to a rival
    TOOK_MUMMY = auto()  # Khasino's name for that card
    STOLE_TOP = auto()  # of a rival's pile
    LOST_TOP = auto()  # of its own pile
    CALLED_SHIYA = auto()
    MADE_XERI = auto()  # Diloti's name for a sweep
    PARTNER_DID_WELL = auto()  # by a steal, a sweep or big casino
    # Where the fewest win.
    BURDENED = auto()  # with a sweep or big casino
    # As a round is dealt.
    CLOSE = auto()  # the two best sides are nearly level, late in the game
    # Parting words.
    WON = auto()
    WON_NARROWLY = auto()
    LOST = auto()
    LOST_NARROWLY = auto()
    THANKS = auto()  # after a side game, which has no winner


_Lines = Iterator[tuple[Occasion, str]]


def lines_of(animal: str, occasion: Occasion) -> list[str]:
    """What an animal may say on an occasion. Every language has the same number of lines."""
    return [line for when, line in _VOICES[animal]() if when is occasion]


def _rabbit() -> _Lines:
    """Rabbit is eager, quick and easily amazed."""
    yield Occasion.GREETING, translate("Rabbit", "Hello, hello! Can we start?")
    yield Occasion.GREETING, translate("Rabbit", "Ooh, cards! I love cards!")
    yield Occasion.GREETING, translate("Rabbit", "Hello! I hopped all the way here!")
    yield Occasion.STOLE, translate("Rabbit", "Ooh, I can take that!")
    yield Occasion.STOLE, translate("Rabbit", "I took a build! A whole build!")
    yield Occasion.ROBBED, translate("Rabbit", "Oh! Where did my build go?")
    yield Occasion.ROBBED, translate("Rabbit", "Eek! I was saving that!")
    yield Occasion.SWEPT, translate("Rabbit", "A sweep! Did you see? Did you?")
    yield Occasion.SWEPT, translate("Rabbit", "All of them! Hop, hop, hooray!")
    yield Occasion.SAW_SWEEP, translate("Rabbit", "Wow! Every single card!")
    yield Occasion.SAW_SWEEP, translate("Rabbit", "A sweep! Can you teach me that?")
    yield Occasion.TOOK_BIG_CASINO, translate("Rabbit", "Big casino! For little me!")
    yield Occasion.TOOK_BIG_CASINO, translate("Rabbit", "The big one! I got the big one!")
    yield Occasion.SAW_BIG_CASINO, translate("Rabbit", "Ooh, that was big casino!")
    yield Occasion.SAW_BIG_CASINO, translate("Rabbit", "Bye-bye, big casino!")
    yield Occasion.TOOK_MUMMY, translate("Rabbit", "The mummy! I got the mummy!")
    yield Occasion.STOLE_TOP, translate("Rabbit", "Hop! That one's mine now!")
    yield Occasion.LOST_TOP, translate("Rabbit", "Eek! That was on my pile!")
    yield Occasion.CALLED_SHIYA, translate("Rabbit", "Shiya! Me, me, me!")
    yield Occasion.MADE_XERI, translate("Rabbit", "Xeri! Did you see? Did you?")
    yield Occasion.PARTNER_DID_WELL, translate("Rabbit", "Hooray for my partner!")
    yield Occasion.BURDENED, translate("Rabbit", "Oops! I don't want points!")
    yield Occasion.BURDENED, translate("Rabbit", "Oh no, my silly paws!")
    yield Occasion.CLOSE, translate("Rabbit", "So close! My ears are shaking!")
    yield Occasion.CLOSE, translate("Rabbit", "It's so close I can't sit still!")
    yield Occasion.WON, translate("Rabbit", "A win? Really? Wait till I tell the burrow!")
    yield Occasion.WON, translate("Rabbit", "Hooray! Thank you for playing with me!")
    yield Occasion.WON_NARROWLY, translate("Rabbit", "Won by a whisker! My heart is thumping!")
    yield Occasion.LOST, translate("Rabbit", "That was so much fun! Again, again!")
    yield Occasion.LOST, translate("Rabbit", "Well played! I'll hop off and practise.")
    yield Occasion.LOST_NARROWLY, translate("Rabbit", "Nearly, nearly! What an exciting game!")
    yield Occasion.THANKS, translate("Rabbit", "Over already? That was fun!")


def _otter() -> _Lines:
    """Otter is easy-going, and thinks of the river."""
    yield Occasion.GREETING, translate("Otter", "Hello there. No hurry, eh?")
    yield Occasion.GREETING, translate("Otter", "Come on in, the water's fine.")
    yield Occasion.GREETING, translate("Otter", "Ah, cards and good company.")
    yield Occasion.STOLE, translate("Otter", "Don't mind if I do.")
    yield Occasion.STOLE, translate("Otter", "Look what floated my way.")
    yield Occasion.ROBBED, translate("Otter", "There it goes, downstream.")
    yield Occasion.ROBBED, translate("Otter", "Ah well. Easy come, easy go.")
    yield Occasion.SWEPT, translate("Otter", "A sweep! The whole shoal.")
    yield Occasion.SWEPT, translate("Otter", "Washed the table clean.")
    yield Occasion.SAW_SWEEP, translate("Otter", "Well, there goes the tide.")
    yield Occasion.SAW_SWEEP, translate("Otter", "Smooth sweep, my friend.")
    yield Occasion.TOOK_BIG_CASINO, translate("Otter", "Big casino. Catch of the day!")
    yield Occasion.TOOK_BIG_CASINO, translate("Otter", "Now that's a big fish.")
    yield Occasion.SAW_BIG_CASINO, translate("Otter", "The big one got away.")
    yield Occasion.SAW_BIG_CASINO, translate("Otter", "Big casino! Nicely fished.")
    yield Occasion.TOOK_MUMMY, translate("Otter", "The mummy. A fine catch.")
    yield Occasion.STOLE_TOP, translate("Otter", "Just skimming off the top.")
    yield Occasion.LOST_TOP, translate("Otter", "Fished right off my pile.")
    yield Occasion.CALLED_SHIYA, translate("Otter", "Shiya. Let it float a while.")
    yield Occasion.MADE_XERI, translate("Otter", "Xeri. The whole shoal.")
    yield Occasion.PARTNER_DID_WELL, translate("Otter", "Lovely catch, partner.")
    yield Occasion.BURDENED, translate("Otter", "I'd throw that one back.")
    yield Occasion.BURDENED, translate("Otter", "Oof. Points in my net.")
    yield Occasion.CLOSE, translate("Otter", "A close one. Even I'm awake.")
    yield Occasion.CLOSE, translate("Otter", "Hardly a ripple in it.")
    yield Occasion.WON, translate("Otter", "The current was kind. Thanks for the game.")
    yield Occasion.WON, translate("Otter", "That went swimmingly. Another, if you like?")
    yield Occasion.WON_NARROWLY, translate("Otter", "Only a splash in it. Good game, that.")
    yield Occasion.LOST, translate("Otter", "Well played. I enjoyed the swim all the same.")
    yield Occasion.LOST, translate("Otter", "Win or lose, it's the company I come for.")
    yield Occasion.LOST_NARROWLY, translate("Otter", "Slipped right through my paws. Nicely done.")
    yield Occasion.THANKS, translate("Otter", "A pleasant little dip. Thanks.")


def _fox() -> _Lines:
    """Fox is a charming rogue with perfect manners."""
    yield Occasion.GREETING, translate("Fox", "Charmed. Shall we?")
    yield Occasion.GREETING, translate("Fox", "Do sit down. I don't bite.")
    yield Occasion.GREETING, translate("Fox", "Ah, worthy company at last.")
    yield Occasion.STOLE, translate("Fox", "For me? How kind.")
    yield Occasion.STOLE, translate("Fox", "Was that yours? Do forgive me.")
    yield Occasion.ROBBED, translate("Fox", "Robbed! And I a fox.")
    yield Occasion.ROBBED, translate("Fox", "My build! I admire the nerve.")
    yield Occasion.SWEPT, translate("Fox", "A sweep. With a flick of my tail.")
    yield Occasion.SWEPT, translate("Fox", "Allow me to clear the table.")
    yield Occasion.SAW_SWEEP, translate("Fox", "A sweep. How very stylish.")
    yield Occasion.SAW_SWEEP, translate("Fox", "Not a crumb left for me?")
    yield Occasion.TOOK_BIG_CASINO, translate("Fox", "Big casino suits me, I think.")
    yield Occasion.TOOK_BIG_CASINO, translate("Fox", "I do have a taste for diamonds.")
    yield Occasion.SAW_BIG_CASINO, translate("Fox", "Big casino? Sour, I expect.")
    yield Occasion.SAW_BIG_CASINO, translate("Fox", "You have expensive taste.")
    yield Occasion.TOOK_MUMMY, translate("Fox", "The mummy. How becoming.")
    yield Occasion.STOLE_TOP, translate("Fox", "You left this lying about.")
    yield Occasion.LOST_TOP, translate("Fox", "My top card! How impudent.")
    yield Occasion.CALLED_SHIYA, translate("Fox", "Shiya, if you would be so kind.")
    yield Occasion.MADE_XERI, translate("Fox", "Xeri. One does one's best.")
    yield Occasion.PARTNER_DID_WELL, translate("Fox", "Partner, you are a natural.")
    yield Occasion.BURDENED, translate("Fox", "Let us never speak of this.")
    yield Occasion.BURDENED, translate("Fox", "Points. How embarrassing.")
    yield Occasion.CLOSE, translate("Fox", "A close finish. How delicious.")
    yield Occasion.CLOSE, translate("Fox", "Nose to nose. I adore suspense.")
    yield Occasion.WON, translate("Fox", "A pleasure. Do allow me to offer a rematch.")
    yield Occasion.WON, translate("Fox", "I shall try to be modest. Thank you for the game.")
    yield Occasion.WON_NARROWLY, translate("Fox", "By the tip of my tail. Splendidly fought.")
    yield Occasion.LOST, translate("Fox", "Outfoxed! I bow to the winner.")
    yield Occasion.LOST, translate("Fox", "Beautifully played. I shall borrow those tricks.")
    yield Occasion.LOST_NARROWLY, translate("Fox", "So near the henhouse! My compliments.")
    yield Occasion.THANKS, translate("Fox", "Brief, but delightful.")


def _owl() -> _Lines:
    """Owl is a kindly old teacher of few words."""
    yield Occasion.GREETING, translate("Owl", "Welcome. Take your time.")
    yield Occasion.GREETING, translate("Owl", "Hoo. Let us see what we learn.")
    yield Occasion.GREETING, translate("Owl", "A fine hour for cards.")
    yield Occasion.STOLE, translate("Owl", "A build is only a promise.")
    yield Occasion.STOLE, translate("Owl", "I shall look after that build.")
    yield Occasion.ROBBED, translate("Owl", "My build. Well observed.")
    yield Occasion.ROBBED, translate("Owl", "Hm. Even owls miscalculate.")
    yield Occasion.SWEPT, translate("Owl", "A sweep, on silent wings.")
    yield Occasion.SWEPT, translate("Owl", "A clear table, a clear mind.")
    yield Occasion.SAW_SWEEP, translate("Owl", "A textbook sweep.")
    yield Occasion.SAW_SWEEP, translate("Owl", "The whole table. Full marks.")
    yield Occasion.TOOK_BIG_CASINO, translate("Owl", "Big casino. Patience pays.")
    yield Occasion.TOOK_BIG_CASINO, translate("Owl", "The ten of diamonds. Hoo!")
    yield Occasion.SAW_BIG_CASINO, translate("Owl", "Big casino. Duly noted.")
    yield Occasion.SAW_BIG_CASINO, translate("Owl", "A valuable card. Keep it well.")
    yield Occasion.TOOK_MUMMY, translate("Owl", "The mummy. Now to keep it.")
    yield Occasion.STOLE_TOP, translate("Owl", "A top card is only on loan.")
    yield Occasion.LOST_TOP, translate("Owl", "Hm. I left that unguarded.")
    yield Occasion.CALLED_SHIYA, translate("Owl", "Shiya. Let it grow a little.")
    yield Occasion.MADE_XERI, translate("Owl", "Xeri, on silent wings.")
    yield Occasion.PARTNER_DID_WELL, translate("Owl", "Wisely done, colleague.")
    yield Occasion.BURDENED, translate("Owl", "Points. A lesson in humility.")
    yield Occasion.BURDENED, translate("Owl", "Hm. That will cost me.")
    yield Occasion.CLOSE, translate("Owl", "Finely balanced. Think well.")
    yield Occasion.CLOSE, translate("Owl", "A feather could tip this game.")
    yield Occasion.WON, translate("Owl", "Thank you. Every game teaches me something.")
    yield Occasion.WON, translate("Owl", "I have had many long nights to practise.")
    yield Occasion.WON_NARROWLY, translate("Owl", "By a feather. That ruffled me, I admit.")
    yield Occasion.LOST, translate("Owl", "Well earned. This time I am the pupil.")
    yield Occasion.LOST, translate("Owl", "Hoo! I shall think about that game for a while.")
    yield Occasion.LOST_NARROWLY, translate("Owl", "A narrow margin, and a worthy winner.")
    yield Occasion.THANKS, translate("Owl", "An instructive round. Thank you.")


def _badger() -> _Lines:
    """Badger is gruff, with a soft heart and a kettle on."""
    yield Occasion.GREETING, translate("Badger", "Hmph. Kettle's on. Let's play.")
    yield Occasion.GREETING, translate("Badger", "Wipe your feet and sit down.")
    yield Occasion.GREETING, translate("Badger", "There you are. About time.")
    yield Occasion.STOLE, translate("Badger", "Finders keepers.")
    yield Occasion.STOLE, translate("Badger", "That build's coming with me.")
    yield Occasion.ROBBED, translate("Badger", "Oi! I dug that myself.")
    yield Occasion.ROBBED, translate("Badger", "Hmph. Good build, that was.")
    yield Occasion.SWEPT, translate("Badger", "Swept. Someone has to tidy up.")
    yield Occasion.SWEPT, translate("Badger", "There. A clean table.")
    yield Occasion.SAW_SWEEP, translate("Badger", "Take the tablecloth too, do.")
    yield Occasion.SAW_SWEEP, translate("Badger", "A sweep. Not bad, I suppose.")
    yield Occasion.TOOK_BIG_CASINO, translate("Badger", "Big casino. That'll do.")
    yield Occasion.TOOK_BIG_CASINO, translate("Badger", "Down the burrow, big casino.")
    yield Occasion.SAW_BIG_CASINO, translate("Badger", "Big casino. Don't go bragging.")
    yield Occasion.SAW_BIG_CASINO, translate("Badger", "Hmph. I like that card.")
    yield Occasion.TOOK_MUMMY, translate("Badger", "The mummy. Paws off, now.")
    yield Occasion.STOLE_TOP, translate("Badger", "I'll have that off the top.")
    yield Occasion.LOST_TOP, translate("Badger", "Oi! Paws off my pile!")
    yield Occasion.CALLED_SHIYA, translate("Badger", "Shiya. Leave that there.")
    yield Occasion.MADE_XERI, translate("Badger", "Xeri. Someone has to tidy up.")
    yield Occasion.PARTNER_DID_WELL, translate("Badger", "Solid work, partner.")
    yield Occasion.BURDENED, translate("Badger", "Bah. Points.")
    yield Occasion.BURDENED, translate("Badger", "Dug myself a hole there.")
    yield Occasion.CLOSE, translate("Badger", "Close game. Time to dig in.")
    yield Occasion.CLOSE, translate("Badger", "So close my tea's gone cold.")
    yield Occasion.WON, translate("Badger", "That'll do. Stay for a cup of tea, won't you?")
    yield Occasion.WON, translate("Badger", "Hmph. I'm not smiling. It's just my stripes.")
    yield Occasion.WON_NARROWLY, translate("Badger", "Had to dig deep for that one. Good game.")
    yield Occasion.LOST, translate("Badger", "Beaten fair and square. Have a biscuit.")
    yield Occasion.LOST, translate("Badger", "Hmph. Well played. There, I said it.")
    yield Occasion.LOST_NARROWLY, translate("Badger", "A spadeful short. Good game, mind you.")
    yield Occasion.THANKS, translate("Badger", "Hmph. I rather enjoyed that.")


def _hedgehog() -> _Lines:
    """Hedgehog is shy, gentle and very polite."""
    yield Occasion.GREETING, translate("Hedgehog", "Oh, hello. May I join in?")
    yield Occasion.GREETING, translate("Hedgehog", "Hello. Mind the prickles.")
    yield Occasion.GREETING, translate("Hedgehog", "How cosy it is here.")
    yield Occasion.STOLE, translate("Hedgehog", "So sorry. May I have this?")
    yield Occasion.STOLE, translate("Hedgehog", "It just stuck to my prickles.")
    yield Occasion.ROBBED, translate("Hedgehog", "Oh. That's quite all right.")
    yield Occasion.ROBBED, translate("Hedgehog", "My little build. Never mind.")
    yield Occasion.SWEPT, translate("Hedgehog", "A sweep? Me? Oh my.")
    yield Occasion.SWEPT, translate("Hedgehog", "Sorry, I seem to have them all.")
    yield Occasion.SAW_SWEEP, translate("Hedgehog", "Goodness, how tidy.")
    yield Occasion.SAW_SWEEP, translate("Hedgehog", "All gone! I nearly curled up.")
    yield Occasion.TOOK_BIG_CASINO, translate("Hedgehog", "Big casino. I'm blushing.")
    yield Occasion.TOOK_BIG_CASINO, translate("Hedgehog", "Such a big card for me.")
    yield Occasion.SAW_BIG_CASINO, translate("Hedgehog", "Big casino! How nice for you.")
    yield Occasion.SAW_BIG_CASINO, translate("Hedgehog", "That's such a pretty card.")
    yield Occasion.TOOK_MUMMY, translate("Hedgehog", "The mummy? For me? Oh my.")
    yield Occasion.STOLE_TOP, translate("Hedgehog", "Sorry. It was right on top.")
    yield Occasion.LOST_TOP, translate("Hedgehog", "Oh. I was fond of that card.")
    yield Occasion.CALLED_SHIYA, translate("Hedgehog", "Um, shiya, please.")
    yield Occasion.MADE_XERI, translate("Hedgehog", "A xeri? Me? Oh my.")
    yield Occasion.PARTNER_DID_WELL, translate("Hedgehog", "I'm glad you're my partner.")
    yield Occasion.BURDENED, translate("Hedgehog", "Oh dear. Prickly points.")
    yield Occasion.BURDENED, translate("Hedgehog", "I'd like to curl up now.")
    yield Occasion.CLOSE, translate("Hedgehog", "It's so close. I can't look.")
    yield Occasion.CLOSE, translate("Hedgehog", "So close, my prickles tingle.")
    yield Occasion.WON, translate("Hedgehog", "Oh my, a win. I do hope nobody minds.")
    yield Occasion.WON, translate("Hedgehog", "Thank you. I'll dream of this all winter.")
    yield Occasion.WON_NARROWLY, translate("Hedgehog", "Only just! May I open my eyes now?")
    yield Occasion.LOST, translate("Hedgehog", "Well done. I'd hug the winner, but… prickles.")
    yield Occasion.LOST, translate("Hedgehog", "It was lovely just to be asked.")
    yield Occasion.LOST_NARROWLY, translate("Hedgehog", "So near! That's the bravest I've felt all day.")
    yield Occasion.THANKS, translate("Hedgehog", "Thank you. That was cosy.")


def _squirrel() -> _Lines:
    """Squirrel is a busy chatterer who collects things."""
    yield Occasion.GREETING, translate("Squirrel", "Hi! Cards? Nuts? Both?")
    yield Occasion.GREETING, translate("Squirrel", "Busy, busy! But time for cards.")
    yield Occasion.GREETING, translate("Squirrel", "Hi! Is this branch taken?")
    yield Occasion.STOLE, translate("Squirrel", "Yoink! Into my hoard.")
    yield Occasion.STOLE, translate("Squirrel", "Ready packed! How handy.")
    yield Occasion.ROBBED, translate("Squirrel", "Hey! That was for winter!")
    yield Occasion.ROBBED, translate("Squirrel", "Nuts! I should have buried it.")
    yield Occasion.SWEPT, translate("Squirrel", "Sweep! Mine, mine and mine!")
    yield Occasion.SWEPT, translate("Squirrel", "The lot! My cheeks are full!")
    yield Occasion.SAW_SWEEP, translate("Squirrel", "Not one nut left on the tree!")
    yield Occasion.SAW_SWEEP, translate("Squirrel", "Now that's what I call hoarding!")
    yield Occasion.TOOK_BIG_CASINO, translate("Squirrel", "Big casino! The golden acorn!")
    yield Occasion.TOOK_BIG_CASINO, translate("Squirrel", "Big casino! Where to hide it?")
    yield Occasion.SAW_BIG_CASINO, translate("Squirrel", "Big casino! Swap it for a nut?")
    yield Occasion.SAW_BIG_CASINO, translate("Squirrel", "Ooh, shiny! And not mine!")
    yield Occasion.TOOK_MUMMY, translate("Squirrel", "The mummy! Hide it, quick!")
    yield Occasion.STOLE_TOP, translate("Squirrel", "Your hoard, my hoard!")
    yield Occasion.LOST_TOP, translate("Squirrel", "Hey! That's my winter store!")
    yield Occasion.CALLED_SHIYA, translate("Squirrel", "Shiya! Wait, wait, there's more!")
    yield Occasion.MADE_XERI, translate("Squirrel", "Xeri! Mine, mine and mine!")
    yield Occasion.PARTNER_DID_WELL, translate("Squirrel", "More for our hoard, partner!")
    yield Occasion.BURDENED, translate("Squirrel", "Ugh, a rotten nut!")
    yield Occasion.BURDENED, translate("Squirrel", "Why must I collect everything?")
    yield Occasion.CLOSE, translate("Squirrel", "Close, close, close! Count again!")
    yield Occasion.CLOSE, translate("Squirrel", "Hardly a nut in it!")
    yield Occasion.WON, translate("Squirrel", "A win! I'll bury it somewhere safe. Thanks!")
    yield Occasion.WON, translate("Squirrel", "What a game! Hazelnuts for everyone!")
    yield Occasion.WON_NARROWLY, translate("Squirrel", "Won by a nutshell! Phew, phew, phew!")
    yield Occasion.LOST, translate("Squirrel", "Too tough a nut for me! Well played!")
    yield Occasion.LOST, translate("Squirrel", "Well done! Have an acorn. No, have two!")
    yield Occasion.LOST_NARROWLY, translate("Squirrel", "One branch short! What a race!")
    yield Occasion.THANKS, translate("Squirrel", "Done already? Quick, I like quick!")


_VOICES = {
    "rabbit": _rabbit,
    "otter": _otter,
    "fox": _fox,
    "owl": _owl,
    "badger": _badger,
    "hedgehog": _hedgehog,
    "squirrel": _squirrel,
}
