"""Tries every stand-in, rightly and wrongly. `seen` has to be the same on a desktop and here."""

import asyncio
import time

import pygame
import pygame.freetype
import pygame.gfxdraw
from pygame import Rect, Surface, display, draw, event, transform

seen = {}


def attempt(calls):
    for call in calls.strip().split(";"):
        try:
            result = repr(eval(call.strip()))
        except Exception as error:
            result = f"{type(error).__name__}: {error}"
        # The web's pygame is one module, so its own errors leave out the package's name.
        seen[f"{len(seen)} {call.strip()}"] = result.replace("pygame.", "")


def after(seconds, read):
    before = read()
    time.sleep(seconds)
    return read() - before


def timer(*arguments, of=pygame.USEREVENT):
    event.clear()
    pygame.time.set_timer(of, *arguments)
    first, second = event.wait(5000), event.wait(5000)
    pygame.time.set_timer(of, 0)
    return first.type, second.type, first.dict is second.dict


def scene(frame):
    """Draw as a game does, reading pixels back and changing pictures on the way."""
    screen.fill((frame, 20, 30))
    sprite.fill("red")
    moving = Rect(-5, 10, 20, 20)
    rects = [screen.blit(sprite, moving), draw.circle(screen, "blue", moving.center, 4)]
    moving.x += 30
    sprite.fill("green")
    rects += screen.blits([(sprite, moving), (sprite, (90, 90), (0, 0, 5, 50))])
    rects += [screen.blit(sprite, (500, 5)), screen.fill("white", (95, -5, 20, 20))]
    pixels = [screen.get_at(place) for place in ((1, 11), (5, 20), (30, 15), (99, 1), (60, 60))]
    display.flip()
    return rects, pixels, transform.average_color(screen)[:3]


async def total():
    return sum(await asyncio.gather(*(asyncio.sleep(0.001, each) for each in (1, 2))))


attempt("""display.flip(); event.get(); event.wait(); event.pump(); key.get_pressed();
    mouse.get_pos(); mouse.set_pos(1, 1); key.set_repeat(5); key.get_repeat();
    display.toggle_fullscreen(); display.get_current_refresh_rate()""")
pygame.init()
attempt("display.flip(); display.update(); display.toggle_fullscreen(); display.set_mode('big')")
screen, sprite, clock = display.set_mode((100, 100)), Surface((20, 20)), pygame.Clock()
font, sound = pygame.Font(None, 20), pygame.Sound(buffer=bytes(400))
attempt("""
    clock; pygame.Clock; clock.get_fps(); clock.get_time(); clock.tick('a'); clock.tick(1, 2);
    clock.tick(fps=60); pygame.Clock.tick(60); pygame.Clock.tick(); clock.tik; clock.get_fps(1);
    type(clock.tick(60)); clock.tick(50) >= 19; clock.get_time() >= 19; pygame.Clock(60);
    pygame.time.wait('a'); pygame.time.wait(0.5); pygame.time.wait(); pygame.time.delay(0.5);
    pygame.time.wait(20) >= 19; pygame.time.get_ticks(1); time.sleep('a'); time.sleep(-1);
    after(0.02, pygame.time.get_ticks) >= 19; after(0.02, time.time) > 0.019;
    after(0.02, time.monotonic) > 0.019; after(0.02, datetime.datetime.now).total_seconds() > 0.019;
    timer(10); timer(10, 2); pygame.time.set_timer('a', 5); pygame.time.set_timer(-4, 5);
    timer(10, of=pygame.Event(pygame.USEREVENT, n=1));
    pygame.time.set_timer(pygame.USEREVENT, 0.5); pygame.time.set_timer(pygame.USEREVENT);
    event.clear(); event.wait(5); event.wait('a'); event.get('a'); event.poll(); event.peek();
    event.post(pygame.Event(pygame.USEREVENT, n=1)); event.peek(pygame.USEREVENT, pump=False);
    event.get(exclude=pygame.USEREVENT); event.get(eventtype=[pygame.USEREVENT]); event.post(1);
    key.set_repeat(200, 30); key.get_repeat(); key.set_repeat(-1); key.set_repeat('a');
    key.set_repeat(); key.get_repeat(); key.get_pressed()[pygame.K_a]; key.get_pressed(1);
    key.get_pressed()['a']; key.get_pressed()(1); mouse.set_pos('a'); mouse.get_pos(1, 2);
    display.set_mode(800, 600); display.set_mode((-1, 5)); display.flip(1); display.update('a');
    display.is_fullscreen(); display.get_current_refresh_rate() > 0;
    random.seed(3, version=2); random.random(); random.Random(4).randint(1, 99);
    random.sample(5, 1); input(1, 2); asyncio.run(total()); asyncio.run(5);
    scene(1); scene(2); scene(3); type(screen); type(transform.flip(sprite, 1, 0)); screen.blt;
    screen.blit(); screen.blit('a', (0, 0)); screen.blit(sprite, 5, 5); screen.blit(sprite, 'ab');
    screen.blit(sprite, (1.5, 2.5)); screen.blit(source=sprite, dest=(95, 95)); screen.blits(5);
    screen.blit(sprite, (5, 5), (15, 15, 20, 20)); screen.blits([sprite]); screen.fblits([]);
    screen.fblits([(sprite, (1, 1))]); screen.blits([(sprite, (1, 1))], False);
    screen.fill(0, 0, 255); screen.fill('rde'); screen.fill((1, 2, 300)); screen.fill();
    screen.fill(color='red', rect=(90, 90, 20, 20)); screen.subsurface(90, 90, 20, 20);
    draw.rect(screen, 'red'); draw.rect('red', screen, (1, 1, 5, 5)); draw.circle();
    draw.rect(surface=screen, color='red', rect=(1, 1, 5, 5)); draw.line(screen, 'red', 1, 2);
    pygame.gfxdraw.hline(screen, 1, 9, 5, (1, 2, 3)); pygame.gfxdraw.circle(screen, 1);
    transform.scale(sprite, 5); transform.scale(surface=sprite, size=(5, 5));
    sprite.convert(1, 2, 3); pygame.image.load(5);
    font.render(5, 1, 'red'); font.render('a'); font.render('', 1, 'red').width;
    type(sound); pygame.Sound(); sound.play('a'); type(sound.play()); pygame.Channel(0).play(5);
    pygame.mixer.music.play(); pygame.mixer.music.fadeout('a'); pygame.Window; pygame.PixelArray
""")
pygame.quit()
attempt("screen.fill('red'); screen.blit(sprite); display.flip(); event.get()")
pygame.init()
window = pygame.Window(size=(50, 50))
attempt("window.flip(); window.flip(1); window.get_surface().size; window.flip()")
