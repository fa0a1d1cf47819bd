from turtle import Screen, Turtle

pen = Turtle()
pen.speed(0)


def jump(x, y):
    pen.up()
    pen.setposition(x, y)
    pen.down()


def shape(sides, turn, colour):
    pen.fillcolor(colour)
    pen.begin_fill()
    for _ in range(sides):
        pen.fd(150)
        pen.lt(turn)
    pen.end_fill()


def star(x, y):
    jump(x, y)
    for _ in range(8):
        pen.fd(20)
        pen.bk(20)
        pen.rt(45)


for x in -300, -100, 250, 300:
    star(x, 220)
jump(0, 0)
shape(3, 120, "brown")
shape(4, -90, "pink")
jump(40, -50)
pen.dot(30, "yellow")
jump(-220, 90)
pen.dot(80, "grey")
Screen().exitonclick()
