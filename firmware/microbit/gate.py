"""A gate on a USB cable: beam A on pin 0 and, if there is one, beam B on pin 1."""

from microbit import pin0, pin1

from node import Input, Node, Usb

# Add inverted=True to an input whose sensor goes high when its beam is broken.
Node(Usb(), [Input("A", pin0), Input("B", pin1)], first_number=100).run()
