// Linked into sanitized programs. Once a Vulkan driver is unloaded, all that its globals held would
// look leaked, and no report could name its functions.
int dlclose(void* library) {
  (void)library;
  return 0;
}
