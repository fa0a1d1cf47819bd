"""The one check of Robot that no sentence says, since a capital matters to it."""

import re

from recess.checks import Failed, Game, Steps, check


@check("RO-2")
def says_its_name(game: Game) -> Steps[None]:
    text = "\n".join((yield from game.finish()).lines)
    if slip := re.search(r"(?m)(?i:\bI am)(\W*robot\W*$|\W*\Z)", text):
        raise Failed("the name that is in the variable", f'it printed "{slip[0].strip()}"')
