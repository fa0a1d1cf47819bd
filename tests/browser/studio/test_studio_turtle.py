"""Text and turtle programs, from their templates to their links."""

from playwright.sync_api import expect

from support.studio import Studio

PLAYS = """from turtle import *
setup(400, 400)
tracer(0)
hideturtle()
name = textinput("Hello", "Who?")
sides = numinput("Shape", "Sides?", minval=3)
color("red")
begin_fill()
circle(50, steps=int(sides))
end_fill()
goto(0, -100)
write(name, font=("Arial", 40, "bold"))
def spot(colour, *place):
    teleport(*place)
    dot(40, colour)
    update()
onkey(lambda: spot("blue", -150, 150), "Up")
onscreenclick(lambda x, y: spot("lime", x, y))
ontimer(lambda: spot("gold", 150, 150), 50)
listen()
done()
"""
# The studio would otherwise fetch turtle in the background, to keep it for offline.
SAVES_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
PIXEL = """([x, y, colour]) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -x, -y);
    return copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join() === colour;
}"""


def answer(tab, question, text):
    expect(tab.log).to_contain_text(question)
    expect(tab.page.locator("#answer")).to_be_focused()
    tab.keys.type(f"{text}\n")


def shows(tab, place, colour):
    tab.stage.wait_for_function(PIXEL, arg=[*place, colour], polling=50)


def test_text_has_the_whole_pane_and_a_turtles_link_takes_input(studio, new_tab):
    tab, asked = studio(python=True, script=SAVES_DATA), []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.click("Projects").page.click("#new-text")
    expect(tab.code).to_contain_text("input(")
    answer(tab.run(), "your name?", "Sam")
    assert tab.page.locator("#console").bounding_box()["height"] > 400
    answer(tab, "How old", "ten")
    expect(tab.log).to_contain_text("“ten” is not a whole number")
    assert not [url for url in asked if "turtle" in url]

    tab.write("from turtle import *\nontimer(lambda: forward('9'))\ndone()").run()
    expect(tab.log).to_contain_text("main.py, line 2This needs a number")
    tab.becomes("running").click("Stop")

    visitor = new_tab(kind=Studio).open(tab.write(PLAYS).share()).click("Play")
    answer(visitor, "Who?", "Sam")
    answer(visitor, "Sides?", "4")
    shows(visitor, (350, 50), "255,215,0")
    shows(visitor, (200, 150), "255,0,0")
    words = visitor.picture().crop((210, 240, 300, 300))
    assert (255, 0, 0) in [colour for _, colour in words.getcolors(10_000)]
    visitor.keys.press("ArrowUp")
    shows(visitor, (50, 50), "0,0,255")
    visitor.page.mouse.click(*visitor.at(100, 525))
    shows(visitor, (50, 350), "0,255,0")
