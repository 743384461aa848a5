"""A node on a car: the line's sensor, if any, on pin 0 and the ball's on pin 2. It needs a bridge."""

from microbit import pin0, pin2

from node import Input, Node, Radio

# Add inverted=True to the ball's input if its sensor goes low while the ball is on.
Node(Radio(), [Input("A", pin0), Input("BALL", pin2)], first_number=101).run()
