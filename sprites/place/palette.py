"""The office's materials. None is a saturated red or amber: those mean "needs you"."""

from typing import NamedTuple


class Ramp(NamedTuple):
    """Five tones of one material, cool in the shade and warm in the light."""

    line: str
    dark: str
    shade: str
    base: str
    light: str


OAK = Ramp("#6B4A3E", "#A67C5A", "#CBA578", "#E3C496", "#F5E0B4")
WALNUT = Ramp("#3E2A32", "#5E413E", "#7D5848", "#9C7358", "#BA926E")
STEEL = Ramp("#414C60", "#6B7C90", "#8FA2B2", "#B4C4CC", "#DEE9E8")
SLATE = Ramp("#222538", "#30364C", "#434C66", "#5A6682", "#7F8DA5")
PAPER = Ramp("#6E6A7C", "#B2ADB8", "#DAD4D0", "#F4EDE0", "#FFFBF0")
TEAL = Ramp("#24484F", "#356F72", "#4A9590", "#6DB8AA", "#A0DAC2")
LEAF = Ramp("#1F4238", "#2F6547", "#468A52", "#6BB061", "#A6D580")
SAGE = Ramp("#3C5448", "#62826A", "#84A682", "#A6C49A", "#CCE0B4")
SKY = Ramp("#2F4670", "#4A6C9E", "#6A94C4", "#8FB8DE", "#C2E3F4")
NAVY = Ramp("#1F2848", "#2F3F68", "#425888", "#5A76A6", "#829EC6")
LILAC = Ramp("#463A6C", "#6C5C9E", "#9180C4", "#B5A2E0", "#DACAF4")
ROSE = Ramp("#663C58", "#9C6280", "#C88CA2", "#E6B0BE", "#F9D6DA")
CLAY = Ramp("#603A40", "#925C54", "#B87E6A", "#D4A084", "#EDC4A4")
STRAW = Ramp("#6A5A40", "#A69260", "#CCB87C", "#E8D79C", "#F9EFC2")

ACCENTS = (TEAL, ROSE, SKY, STRAW, LILAC, SAGE, CLAY, NAVY)

SHADOW = (44, 40, 84, 62)
GLASS = (186, 228, 250, 130)
GLINT = (255, 255, 255, 120)
# Glass that the sky shows through.
PANE = (200, 232, 250, 28)
