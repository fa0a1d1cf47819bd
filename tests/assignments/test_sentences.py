"""Checks that are written as sentences. Our own assignments prove the rest of the catalogue."""

import json
from pathlib import Path

import pytest

from recess.checks import Drawing
from recess.checks.sentences import SCRIPTS
from recess_web.assignments.folder import Assignment, Bug, planted
from recess_web.support import paths
from support.checking import check_with, judged_by, verdicts

SAMPLES = Path(__file__).parent.parent / "samples" / "sentences"
# Faults that have nothing to do with each other, so that one run shows them all.
FAULTS = {
    "pong": {
        "PO-3": ("right_paddle.clamp_ip(screen.get_rect())", "pass"),
        "PO-7": ("{left_score}   {right_score}", "{left_score}   {left_score}"),
        "PO-8": ("right_score == 5", "right_score == 6"),
    },
    "catch": {
        "CA-2": ("basket.clamp_ip(screen.get_rect())", "basket.x = max(0, basket.x)"),
        "CA-6": ("   Lives: {lives}", ""),
        "CA-8": ("score >= 10", "score > 10"),
    },
    "quiz": {
        "QU-5": ("answer.lower() == right.lower()", "answer == right"),
        "QU-7": ("score == 3", "score >= 2"),
    },
}


def codes(results, verdict):
    return {code for code, each in results.items() if each.result == verdict}


def test_each_part_of_the_catalogue_has_something_to_play_it():
    catalogue = json.loads((paths.WEB / "js/checks/catalogue.json").read_text(encoding="utf-8"))
    groups = (each for kind in ("games", "events", "programs") for each in catalogue[kind].values())
    names = {name for group in (*groups, catalogue["outcomes"]) for name in group.values()}
    assert names - SCRIPTS.keys() == set()


@pytest.mark.parametrize("name", FAULTS)
def test_an_assignment_of_sentences_alone_tells_right_from_wrong(name):
    assignment = Assignment(SAMPLES / name)
    files, everything = assignment.files("answer"), set(assignment.requirements)
    assert codes(verdicts(assignment, files), "pass") == everything
    assert codes(verdicts(assignment, assignment.files("starter")), "fail") == everything
    for code, (right, wrong) in FAULTS[name].items():
        files = planted(files, Bug(right, wrong, code, ""))
    results = verdicts(assignment, files)
    assert codes(results, "fail") == everything - codes(results, "pass") == set(FAULTS[name])


def test_a_ball_that_never_bounces_fails_at_both_edges():
    source = (SAMPLES / "pong/answer/main.py").read_text(encoding="utf-8")
    sentences = [f"[ball] bounces off the [{edge}] edge" for edge in ("top", "bottom")]
    results = judged_by(sentences, source.replace("down = -down", "pass"))
    assert codes(results, "fail") == set(sentences), results


@pytest.mark.parametrize(
    ("starts", "verdict"),
    [
        ("event.type == pygame.KEYDOWN", "pass"),
        ("event.type == pygame.MOUSEBUTTONDOWN", "pass"),
        ("event.type == pygame.QUIT", "fail"),
    ],
)
def test_a_start_screen_may_go_at_any_of_its_keys_and_at_others_too(starts, verdict):
    title = f"""\
screen.blit(font.render("Use the arrows", True, "red"), (10, 10)); pygame.display.flip()
while not any({starts} for event in pygame.event.get()): clock.tick(60)
while True:
"""
    sentences = ["A start screen waits for [Enter or Click], and names the keys [arrows]", KEPT[0]]
    results = judged_by(sentences, GAME.replace("while True:\n", title))
    assert results[sentences[0]].result == verdict, results


GAME = """\
import pygame
pygame.init()
screen, font = pygame.display.set_mode((640, 480)), pygame.Font(None, 30)
clock, beep = pygame.time.Clock(), pygame.Sound(buffer=bytes(4000))
wall, net = pygame.Rect(300, 100, 40, 200), pygame.Rect(0, 450, 60, 20)

def reset():
    global player, fly, stars, score, speed, frames
    player, fly = pygame.Rect(100, 200, 30, 30), pygame.Rect(400, 20, 30, 30)
    stars, score, speed, frames = [], 0, 2, 0

reset()
while True:
    for event in pygame.event.get():
        if event.type == pygame.MOUSEBUTTONDOWN and fly.collidepoint(event.pos) and frames < 1200:
            score += 5; speed *= 1.5; beep.play()  # click
        if event.type == pygame.KEYDOWN and event.key == pygame.K_n:
            stars.append(pygame.Rect(500, 300, 10, 10))  # more
        if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
            reset()  # again
    if frames < 1200:
        frames += 1
        keys = pygame.key.get_pressed()
        step = player.move(4 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]), 0)
        player = player if step.colliderect(wall) else step
        del step
        net.centerx = pygame.mouse.get_pos()[0]  # follow
        fly.x += round(speed)
        speed = abs(speed) if fly.left < 0 else -abs(speed) if fly.right > 640 else speed
    screen.fill("black")
    for each in wall, net, player, fly, *stars:
        pygame.draw.rect(screen, "white", each)
    screen.blit(font.render(f"Swat! Score {score}", True, "red"), (10, 400))
    screen.blit(font.render("Time up" * (frames == 1200), True, "red"), (280, 330))
    pygame.display.flip()
    clock.tick(60)
"""
KEPT = [
    "Holding [Right] moves [player] [right]",
    "[fly] moves by itself",
    "[fly] stays in the window",
    "After [20] seconds the screen says [Time up]",
    "After [20] seconds the game stops",
]
SPOILT = [
    "The screen says [Swat]",
    "[net] follows the mouse [from side to side]",
    "[player] cannot pass through [wall]",
    "When [fly] is clicked, [score] goes up by [5]",
    "When [fly] is clicked, [fly] speeds up",
    "When [fly] is clicked, a sound plays",
    "When [N] is pressed, there are more [stars]",
    "After an ending, [R] starts a new game",
]


def without(source, *comments):
    """Make the lines that end in these comments do nothing."""
    lines = source.splitlines()
    idle = (line[: -len(line.lstrip())] + "pass" for line in lines if line.endswith(comments))
    return "\n".join(next(idle) if line.endswith(comments) else line for line in lines)


def test_the_other_sentences_about_games():
    results = judged_by(KEPT + SPOILT, GAME)
    assert codes(results, "pass") == {*KEPT, *SPOILT}, results
    spoilt = without(GAME, "# click", "# more", "# again", "# follow").replace("Swat! ", "")
    results = judged_by(KEPT + SPOILT, spoilt.replace("step.colliderect(wall)", "False"))
    assert (codes(results, "pass"), codes(results, "fail")) == (set(KEPT), set(SPOILT)), results


PROGRAM = """\
import random, turtle
def area(width, height): return width * height / 2
def greet(name): return "Hi " + name
def side(): turtle.forward(50); turtle.left(90)
turtle.color("red")
for _ in range(4): side()
print("Hip " * 2, random.choice(["heads", "tails"]))
"""
SQUARE = Drawing.of([(0, 0), (50, 0), (50, 50), (0, 50), (0, 0)]).to_json()
VERDICTS = {
    "It prints [hip] [2] times": "pass",
    "It prints [hip] [1] times": "fail",
    "It prints something random": "pass",
    "Given [Ana], it prints something random": "fail",
    "It does not print [hooray]": "pass",
    "It does not print [hip]": "fail",
    "It calls [side] at least [4] times": "pass",
    "It calls [side] at least [5] times": "fail",
    "It calls [area]": "fail",
    "Given [3, 4], [area] returns [6]": "pass",
    "Given [3, 4], [area] returns [12]": "fail",
    "Given [3], [area] returns [9]": "fail",
    "Given [Ana], [greet] returns [Hi Ana]": "pass",
    "Given [1], [volume] returns [1]": "fail",
    "It draws what the answer draws": "fail",
    "It draws what the answer draws, [in any colours]": "pass",
    "It draws lines through [(0, 0), (50, 0), (50, 50)]": "pass",
    "It draws lines through [(0, 0), (50, 50)]": "fail",
}


def test_the_other_sentences_about_text_and_turtle_programs():
    results = judged_by(VERDICTS, PROGRAM, **{"drawing.json": SQUARE})
    assert {sentence: each.result for sentence, each in results.items()} == VERDICTS, results


SURVEY = """\
import json
from recess.checks.survey import survey
game.is_any_size, found = True, {}
yield from survey(game, found)
raise Unsure(json.dumps(found))
"""


def surveyed(source):
    return json.JSONDecoder().raw_decode(check_with(SURVEY, source).message)[0]


def test_the_survey_finds_what_a_game_has_though_it_is_about_a_turtle():
    found = surveyed(GAME.replace("fly", "turtle"))
    assert set(found["things"]) == {"wall", "net", "player", "turtle", "stars"}
    assert (found["lists"], found["functions"]) == (["stars"], ["reset"])
    assert found["numbers"][0] == "score" and "Time up" in found["words"]
    assert set(found["keys"]) == {"N", "R", "Left", "Right", "Click"}


def test_the_survey_finds_what_a_program_prints_and_draws():
    quiz = surveyed((SAMPLES / "quiz/answer/main.py").read_text(encoding="utf-8"))
    assert {"What is your name?", "Well done!", "Paris"} <= set(quiz["printed"])
    assert quiz["drawing"] is None
    found = surveyed(PROGRAM)
    assert found["functions"] == ["area", "greet", "side"]
    assert not Drawing.from_json(found["drawing"]).difference(
        Drawing.from_json(SQUARE), colours=False
    )
