"""Repainting only what changed gives the picture that painting everything gives."""

import random

import pygame

from game.shell.draw.painter import Painter
from game.shell.draw.pictures import blank

SIZE = (160, 120)


def random_stroke(rng, pictures):
    clip = rng.choice(((0, 0, *SIZE), (0, 0, 80, 120), (30, 20, 50, 40)))
    if rng.random() < 0.15:
        return (200, 180, 90), 0, 0, clip, rng.choice((0, pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD))
    return rng.choice(pictures), rng.randrange(-20, 160), rng.randrange(-20, 120), clip, rng.choice((255, 90))


def test_a_patched_frame_equals_a_whole_one():
    rng, pictures = random.Random(1), [blank(40, 30) for _ in range(4)]
    for number, picture in enumerate(pictures):
        pygame.draw.circle(picture, (60 * number, 200, 40, 255 - 50 * number), (20, 15), 4 * number)
    for size in ((400, 25), (400, 400)):
        pictures.append(pygame.Surface(size, 0, 32))
        pictures[-1].fill((200, 30, size[1] % 256))
        pygame.draw.line(pictures[-1], "#ffffff", (0, 0), size)
    painter, canvas, strokes = Painter(), pygame.Surface(SIZE, 0, 32), []
    for _ in range(400):
        strokes, luck = strokes[-12:], rng.random()
        if luck < 0.1:
            rng.shuffle(strokes)
        elif luck < 0.2 and strokes:
            strokes.append(rng.choice(strokes))
        elif luck < 0.9:
            strokes.insert(rng.randint(0, len(strokes)), random_stroke(rng, pictures))
        frame = [("#102030", 0, 0, (0, 0, *SIZE), 0), *strokes]
        painter.paint(canvas, frame)
        whole = pygame.Surface(SIZE, 0, 32)
        for what, x, y, clip, strength in frame:
            whole.set_clip(clip)
            if isinstance(what, pygame.Surface):
                faded = what.copy()
                faded.set_alpha(strength)
                whole.blit(faded, (x, y))
            else:
                whole.fill(what, clip, strength)
        assert pygame.image.tobytes(canvas, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_strokes_that_swap_their_order_are_repainted_alone():
    painter, canvas, ground = Painter(), pygame.Surface(SIZE, 0, 32), ("#000000", 0, 0, (0, 0, *SIZE), 0)
    red, blue = (("#ff0000", 0, 0, (0, 0, 9, 9), 0), ("#0000ff", 0, 0, (4, 4, 9, 9), 0))
    painter.paint(canvas, [ground, red, blue])
    canvas.set_at((100, 100), "#ffffff")
    painter.paint(canvas, [ground, blue, red])
    assert (canvas.get_at((6, 6)), canvas.get_at((100, 100))) == (pygame.Color("#ff0000"), pygame.Color("#ffffff"))


def test_what_did_not_change_is_left_alone_until_the_canvas_is_forgotten():
    painter, canvas, ground = Painter(), pygame.Surface(SIZE, 0, 32), ("#000000", 0, 0, (0, 0, *SIZE), 0)
    painter.paint(canvas, [ground])
    canvas.set_at((100, 100), "#ffffff")
    frame = [ground, ("#ff0000", 0, 0, (0, 0, 9, 9), 0)]
    painter.paint(canvas, frame)
    assert (canvas.get_at((4, 4)), canvas.get_at((100, 100))) == (pygame.Color("#ff0000"), pygame.Color("#ffffff"))
    painter.forget()
    painter.paint(canvas, frame)
    assert canvas.get_at((100, 100)) == pygame.Color("#000000")
