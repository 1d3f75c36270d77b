/* SDL2's side of the benchmark: the same sprites, places and checksum as in src/benchmark.rs.
 *
 * Both sides draw 8-bit palette indices. SDL is timed with and without its run-length acceleration, and the
 * faster counts. */

#include <SDL.h>
#include <stdio.h>

enum { PLACES = 256, ROUNDS = 400, INK = 1 };
enum Shape { SPRITE, RECTANGLE, CLEAR };

static SDL_Surface *surface(int width, int height) {
    SDL_Surface *made = SDL_CreateRGBSurfaceWithFormat(0, width, height, 8, SDL_PIXELFORMAT_INDEX8);
    for (int index = 0; index < 256; index++) {
        SDL_SetPaletteColors(made->format->palette, &(SDL_Color){(Uint8)index, 0, 0, 255}, index, 1);
    }
    return made;
}

static SDL_Surface *sprite(int size, int accelerated) {
    SDL_Surface *made = surface(size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int across = 2 * x + 1 - size, down = 2 * y + 1 - size;
            int solid = across * across + down * down < size * size && (x * 7 + y * 13) % 11 != 0;
            ((Uint8 *)made->pixels)[y * made->pitch + x] = (Uint8)(solid ? 1 + (x / 2 + y) % 30 : 0);
        }
    }
    SDL_SetColorKey(made, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(made, accelerated);
    return made;
}

static void measure(const char *name, enum Shape shape, SDL_Surface *picture) {
    SDL_Surface *screen = surface(320, 180);
    SDL_FillRect(screen, NULL, INK);
    double fastest = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        Uint64 began = SDL_GetPerformanceCounter();
        for (int at = 0; at < PLACES; at++) {
            SDL_Rect area = {at * 37 % 256, at * 23 % 116, 48, 32};
            if (shape == SPRITE) {
                SDL_BlitSurface(picture, NULL, screen, &area);
            } else {
                SDL_FillRect(screen, shape == CLEAR ? NULL : &area, (Uint32)(2 + at % 3));
            }
        }
        fastest = SDL_min(fastest, (double)(SDL_GetPerformanceCounter() - began) * 1e9 / (double)SDL_GetPerformanceFrequency());
    }
    Uint32 checksum = 0;
    for (int at = 0; at < 320 * 180; at++) {
        checksum = checksum * 31 + ((Uint8 *)screen->pixels)[at];
    }
    printf("result %s %f %u\n", name, fastest / PLACES, checksum);
}

int main(void) {
    for (int accelerated = 0; accelerated < 2; accelerated++) {
        measure("sprite16", SPRITE, sprite(16, accelerated));
        measure("sprite64", SPRITE, sprite(64, accelerated));
    }
    measure("rectangle", RECTANGLE, NULL);
    measure("clear", CLEAR, NULL);
    return 0;
}
