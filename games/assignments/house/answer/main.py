import turtle

turtle.shape("turtle")
turtle.bgcolor("midnightblue")
turtle.color("white")
turtle.width(5)

# The walls.
turtle.forward(150)
turtle.right(90)
turtle.forward(150)
turtle.right(90)
turtle.forward(150)
turtle.right(90)
turtle.forward(150)

# The roof. The lines with four spaces run three times.
turtle.home()
turtle.color("tomato")
for side in range(3):
    turtle.forward(150)
    turtle.left(120)

# The moon and the window. (0, 0) is the middle, and y goes up.
turtle.penup()
turtle.color("gold")
turtle.goto(-200, 150)
turtle.dot(100)
turtle.goto(75, -75)
turtle.dot(50)


# def gives some lines a name. They run each time the name is called.
def star():
    turtle.pendown()
    for point in range(5):
        turtle.forward(50)
        turtle.right(144)
    turtle.penup()


turtle.goto(-80, 180)
star()
turtle.goto(180, 160)
star()
turtle.goto(-170, 20)
star()

turtle.done()
