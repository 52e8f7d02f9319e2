// Preloaded into the program, this prints the rectangle that SDL would give to an input method.
#include <SDL2/SDL.h>
#include <stdio.h>

void SDL_SetTextInputRect(const SDL_Rect* rectangle) {
  fprintf(stderr, "text at %d %d %d\n", rectangle->x, rectangle->y, rectangle->h);
}
