"""The seven stages, from the rooftops to the Queen. Each brings something that is new."""

from typing import NamedTuple

from recess.shooter.rules import TARGETS_TO_WIN


class Stage(NamedTuple):
    """What comes in one stage. A squad is a shape, and then the kinds that take turns in it."""

    name: str
    newcomer: str
    tip: str
    gift: str
    quota: int  # how many pops end the stage, or call its boss
    rain: str  # the kinds that fall one by one
    squads: tuple[str, ...] = ()
    boss: str = ""
    music: str = "rooftops"


STAGES = (
    Stage(
        "Rooftops",
        newcomer="helmet",
        tip="Helmets take two shots",
        gift="giant",
        quota=TARGETS_TO_WIN,
        rain="jelly jelly jelly helmet",
    ),
    Stage(
        "Cloud Tops",
        newcomer="jelly",
        tip="Pop a whole squad before it dives",
        gift="seeker",
        quota=52,
        rain="jelly jelly jelly helmet",
        squads=("row jelly", "vee helmet jelly jelly jelly jelly", "snake jelly", "ring jelly"),
    ),
    Stage(
        "Thunderhead",
        newcomer="zapper",
        tip="Keep out from under a zapper",
        gift="shield",
        quota=60,
        rain="jelly jelly helmet",
        squads=("pair zapper", "vee zapper jelly jelly", "snake jelly", "row zapper helmet jelly"),
        boss="king",
    ),
    Stage(
        "Northern Lights",
        newcomer="splitter",
        tip="Big ones split in two",
        gift="kitten",
        quota=115,
        rain="jelly splitter helmet",
        squads=("pair splitter", "snake mini", "vee splitter jelly jelly", "ring jelly zapper"),
        music="orbit",
    ),
    Stage(
        "Moon Reef",
        newcomer="spitter",
        tip="Spitters aim at where you stand",
        gift="nova",
        quota=110,
        rain="jelly jelly splitter helmet",
        squads=("pair spitter", "row spitter jelly jelly", "snake helmet", "ring spitter mini"),
        boss="captain",
        music="orbit",
    ),
    Stage(
        "Comet Alley",
        newcomer="dart",
        tip="Darts dive along their line",
        gift="snail",
        quota=135,
        rain="jelly mini helmet",
        squads=("pair dart", "vee dart jelly jelly", "snake mini", "row spitter dart helmet"),
        music="orbit",
    ),
    Stage(
        "The Hive",
        newcomer="bomb",
        tip="Bombs pop their neighbours",
        gift="honey",
        quota=180,
        rain="jelly bomb splitter helmet",
        squads=(
            "block bomb helmet helmet jelly jelly jelly",
            "vee bomb zapper zapper dart dart",
            "snake jelly jelly bomb",
            "block bomb spitter spitter mini mini jelly",
            "ring dart jelly",
        ),
        boss="queen",
        music="orbit",
    ),
)


def stage_index(number: int) -> int:
    """Say which of `STAGES` is played as stage `number`."""
    return 0 if number == 0 else 1 + (number - 1) % (len(STAGES) - 1)
