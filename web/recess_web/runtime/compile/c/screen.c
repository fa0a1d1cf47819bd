// Shows the screen on the page's canvas.

#include <SDL.h>
#include <emscripten.h>
#include <wasm_simd128.h>

// Chrome builds a vector constant afresh on every turn of a loop, but keeps a variable at hand.
static volatile const Uint32 OPAQUE = 0xFF000000;

int __real_Emscripten_CreateWindowFramebuffer(void *, SDL_Window *, Uint32 *, void **, int *);

// SDL gives the screen the canvas's order of channels. With a desktop's order, text and new
// surfaces match it and take the quick blits, and a colour given as a number is the same colour.
int __wrap_Emscripten_CreateWindowFramebuffer(void *device, SDL_Window *window, Uint32 *format,
                                              void **pixels, int *pitch) {
  int result = __real_Emscripten_CreateWindowFramebuffer(device, window, format, pixels, pitch);
  *format = SDL_PIXELFORMAT_XRGB8888;
  return result;
}

static inline v128_t for_canvas(v128_t pixels, v128_t opaque) {
  return wasm_i8x16_shuffle(pixels, pixels, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15) |
         opaque;
}

static void copy_area(const SDL_Surface *screen, SDL_Rect area, Uint32 *target) {
  const v128_t opaque = wasm_u32x4_splat(OPAQUE);
  for (int y = area.y; y < area.y + area.h; y++, target += area.w) {
    const Uint32 *source = (Uint32 *)((Uint8 *)screen->pixels + y * screen->pitch) + area.x;
    int x = 0;
#pragma clang loop unroll_count(4)
    for (; x + 4 <= area.w; x += 4)
      wasm_v128_store(target + x, for_canvas(wasm_v128_load(source + x), opaque));
    for (; x < area.w; x++)
      wasm_v128_store32_lane(target + x, for_canvas(wasm_v128_load32_zero(source + x), opaque), 0);
  }
}

// SDL copies the whole screen into JavaScript and then sets each pixel's alpha there. This copies
// only the areas, sets the alpha meanwhile, and lets the canvas read the copy where it lies.
int __wrap_Emscripten_UpdateWindowFramebuffer(void *device, SDL_Window *window,
                                              const SDL_Rect *areas, int area_count) {
  static Uint32 *copy;
  SDL_Surface *screen = SDL_GetWindowSurface(window);
  if (!screen) return -1;
  Uint32 *resized = SDL_realloc(copy, 4 * screen->w * screen->h);
  if (!resized) return SDL_OutOfMemory();
  copy = resized;
  for (int i = 0; i < area_count; i++) {
    SDL_Rect area;
    if (!SDL_IntersectRect(&areas[i], &(SDL_Rect){0, 0, screen->w, screen->h}, &area)) continue;
    copy_area(screen, area, copy);
    EM_ASM({
      const bytes = new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, 4 * $3 * $4);
      // The browser need not blend an opaque canvas with the page behind it.
      const context = Module.canvas.getContext("2d", {alpha: false});
      context.putImageData(new ImageData(bytes, $3, $4), $1, $2);
    }, copy, area.x, area.y, area.w, area.h);
  }
  return 0;
}

// No app gets an OpenGL window. Pyodide's version of this would have 274 functions linked at start.
void *eglGetProcAddress(const char *name) { return NULL; }
