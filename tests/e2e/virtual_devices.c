// Preloaded into the program, this plugs in SDL's virtual gamepad and pushes touch events. It obeys
// the lines that are added to the file named by VIRTUAL_DEVICES, whenever the program polls.
#define _GNU_SOURCE
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SDL_Joystick* pad;
static int pad_index;

static void plug(void) {
  pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  pad = SDL_JoystickOpen(pad_index);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
}

// As a real touch screen does through SDL, the first finger also sends mouse events.
static void touch(Uint32 type, int finger, float x, float y) {
  SDL_Event event = {.tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = x, .y = y}};
  SDL_PushEvent(&event);
  if (finger == 0 && type != SDL_FINGERMOTION) {
    int width = 0, height = 0;
    SDL_GetWindowSize(SDL_GetKeyboardFocus(), &width, &height);
    event = (SDL_Event){
        .button = {.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   .which = SDL_TOUCH_MOUSEID,
                   .button = SDL_BUTTON_LEFT,
                   .x = x * width,
                   .y = y * height}};
    SDL_PushEvent(&event);
  }
}

static void obey(const char* line) {
  char word[16] = "", name[16] = "";
  float x = 0, y = 0;
  sscanf(line, "%15s %15s %f %f", word, name, &x, &y);
  if (!strcmp(word, "plug")) {
    plug();
  } else if (!strcmp(word, "unplug")) {
    SDL_JoystickDetachVirtual(pad_index);
    SDL_JoystickClose(pad);
  } else if (!strcmp(word, "axis")) {
    SDL_JoystickSetVirtualAxis(pad, SDL_GameControllerGetAxisFromString(name),
                               x * SDL_JOYSTICK_AXIS_MAX);
  } else if (!strcmp(word, "button")) {
    SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name), x != 0);
  } else if (!strcmp(word, "close")) {
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
  } else if (!strcmp(word, "drop")) {
    char* file = SDL_strdup(line + strlen("drop "));
    file[strcspn(file, "\n")] = 0;
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = file}});
  } else if (!strcmp(word, "land")) {
    touch(SDL_FINGERDOWN, atoi(name), x, y);
  } else {
    touch(strcmp(word, "move") ? SDL_FINGERUP : SDL_FINGERMOTION, atoi(name), x, y);
  }
  SDL_JoystickUpdate();
}

int SDL_PollEvent(SDL_Event* event) {
  static FILE* orders;
  if (!orders) {
    orders = fopen(getenv("VIRTUAL_DEVICES"), "r");
  }
  char line[128];
  clearerr(orders);
  while (fgets(line, sizeof line, orders)) {
    obey(line);
  }
  int (*real)(SDL_Event*) = dlsym(RTLD_NEXT, "SDL_PollEvent");
  return real(event);
}
