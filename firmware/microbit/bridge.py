"""Passes frames between the laptop's USB port and the cars' radios."""

from microbit import Image, display

from node import Radio, Usb

laptop, cars = Usb(), Radio()
display.show(Image.DIAMOND)
while True:
    for source, destination in ((laptop, cars), (cars, laptop)):
        frame = source.receive()
        if frame:
            destination.send(frame)
