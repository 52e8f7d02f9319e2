# shellcheck shell=bash
# Gathers what has been built into a folder that runs anywhere, and makes a zip and an installer of it.
# shellcheck disable=SC2154  # steps.sh and libraries.sh share their variables

version=$(grep -oP '^project\(Vitrine VERSION \K[0-9.]+' "$root/CMakeLists.txt")
package=vitrine-$version-windows

# Where the DLLs are: ours, and the compiler's.
dll_folders() {
  echo "$prefix/bin"
  local dll
  for dll in libstdc++-6.dll libwinpthread-1.dll; do
    dirname "$(realpath "$("$host-g++-posix" -print-file-name="$dll")")"
  done
}

# copy_dlls_of FILE: beside it, with those that they need. What is not found is Windows's own.
copy_dlls_of() {
  local name found folder folders
  folder=$(dirname "$1")
  mapfile -t folders < <(dll_folders)
  for name in $("$host-objdump" --private-headers "$1" | sed -n 's/^\tDLL Name: //p'); do
    found=$(find "${folders[@]}" -maxdepth 1 -iname "$name" -print -quit)
    if [[ -n $found && ! -e $folder/${found##*/} ]]; then
      cp "$found" "$folder"
      copy_dlls_of "$folder/${found##*/}"
    fi
  done
}

# gather VIEWER: leaves $build/$package/.
gather() {
  local folder=$build/$package file
  rm -rf "$folder"
  mkdir -p "$folder"/{etc/fonts,share/vitrine}
  for file in "$build"/vitrine.{exe,com} "$build"/libexec/vitrine/vitrine-{media,pictures}.exe; do
    "$host-strip" -o "$folder/${file##*/}" "$file"
    copy_dlls_of "$folder/${file##*/}"
  done
  "$host-strip" "$folder"/lib{stdc++,gcc,winpthread}*.dll

  cp -r "$root/examples" "$1" "$folder/share/vitrine"
  rm -r "$folder/share/vitrine/examples/extension"
  cp -r "$prefix/share/poppler" "$folder/share"
  cp -r "$prefix"/{fonts,licences} "$root"/{README.md,docs} "$folder"
  cp "$root/packaging/windows/fonts.conf" "$folder/etc/fonts"
  cp "$root/LICENSE" "$folder/LICENSE.txt"
  cp "$root/packaging/windows/licences.txt" "$folder/licences/README.txt"
  cp /usr/share/common-licenses/{Apache-2.0,GPL-[23],LGPL-*} "$folder/licences"
  for file in gcc-mingw-w64-base mingw-w64-common; do
    cp "/usr/share/doc/$file/copyright" "$folder/licences/$file.txt"
  done
}

make_zip() {
  rm -f "$build/$package.zip"
  (cd "$build" && zip --quiet --recurse-paths "$package.zip" "$package")
}

make_installer() {
  # shellcheck disable=SC2016  # the installer's own variable
  find "$build/$package" -mindepth 1 -depth \
    \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\134' >"$build/removals.nsh"
  LC_ALL=C.UTF-8 makensis -V2 -WX -DVERSION="$version" -DFILES="$build/$package" \
    -DREMOVALS="$build/removals.nsh" -DICON="$build/packaging/windows/vitrine.ico" \
    -DOUTPUT="$build/$package-setup.exe" "$root/packaging/windows/installer.nsi" >&2
}
