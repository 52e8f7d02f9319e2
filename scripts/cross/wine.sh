# shellcheck shell=bash
# Runs the tests under Wine, on a display and in a Windows folder of their own.
# shellcheck disable=SC2154  # the other scripts share their variables

# under_wine COMMAND...
under_wine() {
  export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  # Wine is to offer no download, put nothing in this desktop's menus, and not wait after a crash.
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
  # Even with no window, Wine reaches Vulkan only through a display.
  # shellcheck disable=SC2016  # for the inner shell
  xvfb-run --auto-servernum --server-args='-noreset -nolisten tcp -screen 0 1280x800x24' bash -c '
    trap "wineserver --kill" EXIT
    mkdir -p "$WINEPREFIX"
    wineserver --kill  # one that is left over has another display
    wineserver --persistent && wineboot && "$@"' - "$@"
}

# The C++ tests are not in the package, so they are told where its libraries and fonts are.
ctest_under_wine() {
  local fonts=Z:$build/$package/etc/fonts
  WINEPATH=$(dll_folders | paste --serial --delimiters=';') FONTCONFIG_PATH=${fonts//\//\\} \
    under_wine ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$jobs" "$@"
}

pytest_under_wine() {
  (cd "$root" && VITRINE_WINDOWS_PACKAGE=$build/$package \
    under_wine /usr/bin/python3 -m pytest tests/windows "$@")
}

test_under_wine() {
  local failed=()
  compile hold_file
  pytest_under_wine --verbose || failed+=(pytest)
  compile -k 0 all || failed+=(compile)
  ctest_under_wine --timeout 900 || failed+=(ctest)
  if ((${#failed[@]})); then
    say "Failed: ${failed[*]}"
    exit 1
  fi
}
