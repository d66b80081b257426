"""The colours that shapes, sprites and screens share."""

Color = tuple[int, int, int]
"""Red, green and blue, each from 0 to 255."""

INK: Color = (13, 14, 24)
FLOOR: Color = (24, 27, 41)
PANEL: Color = (38, 43, 64)
SLATE: Color = (62, 71, 99)
GREY: Color = (128, 140, 166)
SILVER: Color = (186, 197, 214)
WHITE: Color = (248, 246, 236)

MAROON: Color = (104, 36, 44)
RUST: Color = (178, 76, 54)
CLAY: Color = (216, 122, 78)
RED: Color = (232, 62, 66)
ORANGE: Color = (247, 146, 48)
GOLD: Color = (250, 198, 62)
YELLOW: Color = (255, 238, 130)

PINE: Color = (22, 84, 66)
GREEN: Color = (52, 148, 82)
LIME: Color = (142, 212, 92)
TEAL: Color = (56, 208, 184)

NAVY: Color = (30, 66, 148)
BLUE: Color = (58, 126, 222)
GLACIER: Color = (104, 152, 196)
SKY: Color = (150, 208, 244)
FROST: Color = (208, 234, 248)
VIOLET: Color = (164, 110, 230)
PINK: Color = (244, 128, 172)
