import turtle

turtle.shape("turtle")
turtle.bgcolor("midnightblue")
turtle.color("white")
turtle.width(5)

turtle.forward(20)

turtle.done()
