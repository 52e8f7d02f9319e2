"""Writes C++ that uses every public declaration in a release's installed headers.

A compiler then judges whether today's headers still serve, so aliases, forwarding headers and added
default arguments pass. The macros are those of tests/compatibility/declarations.cpp.in.
"""

import itertools
import re
from pathlib import Path
from typing import Iterator

from clang.cindex import (AccessSpecifier, AvailabilityKind, Cursor, CursorKind, Index,
                          PrintingPolicy, Type)

from .release import ROOT, Broken, Release, run

CLASSES = (CursorKind.CLASS_DECL, CursorKind.STRUCT_DECL)
ALIASES = (CursorKind.TYPE_ALIAS_DECL, CursorKind.TYPEDEF_DECL)
FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.CXX_METHOD, CursorKind.CONVERSION_FUNCTION)
NAMED = (*CLASSES, *ALIASES, CursorKind.ENUM_DECL, CursorKind.FUNCTION_DECL, CursorKind.VAR_DECL,
         CursorKind.CLASS_TEMPLATE, CursorKind.FUNCTION_TEMPLATE, CursorKind.CONCEPT_DECL,
         CursorKind.TYPE_ALIAS_TEMPLATE_DECL)


def full_name(cursor: Cursor) -> str:
    parent = cursor.semantic_parent
    outermost = parent.kind == CursorKind.TRANSLATION_UNIT
    return cursor.spelling if outermost else f"{full_name(parent)}::{cursor.spelling}"


def spelt(kind: Type, near: Cursor) -> str:
    name = kind.get_fully_qualified_name(PrintingPolicy.create(near))
    # Clang leaves the names within a function's type as they were written.
    return kind.get_canonical().spelling if "std::function<" in name else name


def children(cursor: Cursor, *kinds: CursorKind) -> list[Cursor]:
    return [child for child in cursor.get_children() if child.kind in kinds]


def argument_lists(function: Cursor) -> list[str]:
    """With every argument, and with only those that have no default."""
    parameters = children(function, CursorKind.PARM_DECL)
    given = [f"an<{spelt(parameter.type, function)}>()" for parameter in parameters]
    required = sum("=" not in (token.spelling for token in parameter.get_tokens())
                   for parameter in parameters)
    return [", ".join(given[:count]) for count in sorted({required, len(given)})]


def calls(function: Cursor) -> Iterator[str]:
    callee = full_name(function)
    if function.kind != CursorKind.FUNCTION_DECL and not function.is_static_method():
        const = "const " if function.is_const_method() else ""
        reference = "&&" if function.type.spelling.endswith("&&") else "&"
        owner = full_name(function.semantic_parent)
        callee = f"an<{const}{owner}{reference}>().{function.spelling}"
    for arguments in argument_lists(function):
        yield f"GIVES(({callee}({arguments})), {spelt(function.result_type, function)});"


def virtuals(owner: Cursor) -> dict[str, Cursor]:
    found: dict[str, Cursor] = {}
    for base in children(owner, CursorKind.CXX_BASE_SPECIFIER):
        if full_name(parent := base.type.get_canonical().get_declaration()).startswith("vitrine"):
            found |= virtuals(parent)
    methods = children(owner, CursorKind.CXX_METHOD)
    return found | {method.displayname: method for method in methods if method.is_virtual_method()}


def heir(owner: Cursor) -> Iterator[str]:
    """A class that overrides all that it could must still be complete."""
    overrides = ""
    for method in virtuals(owner).values():
        if not children(method, CursorKind.CXX_FINAL_ATTR):
            types = ", ".join(spelt(p.type, method) for p in method.get_arguments())
            const = " const" if method.is_const_method() else ""
            result = spelt(method.result_type, method)
            overrides += f"auto {method.spelling}({types}){const} -> {result} override; "
    if overrides and not children(owner, CursorKind.CXX_FINAL_ATTR):
        yield f"HEIR({full_name(owner)}, {overrides.strip()});"


def class_uses(owner: Cursor) -> Iterator[str]:
    name, fields = full_name(owner), children(owner, CursorKind.FIELD_DECL)
    for base in children(owner, CursorKind.CXX_BASE_SPECIFIER):
        if base.access_specifier == AccessSpecifier.PUBLIC:
            yield f"DERIVES({name}, {spelt(base.type, owner)});"
    public = [field for field in fields if field.access_specifier == AccessSpecifier.PUBLIC]
    plain = not children(owner, CursorKind.CONSTRUCTOR, CursorKind.CXX_BASE_SPECIFIER)
    aggregate = plain and public == fields and not virtuals(owner)
    for before, field in zip([None, *public], public):
        kind = spelt(field.type, owner)
        if not aggregate or any(other.is_bitfield() for other in fields):
            yield f"FIELD({name}, {field.spelling}, {kind});"
        elif before:
            yield f"NEXT({name}, {before.spelling}, {field.spelling}, {kind});"
        else:
            yield f"FIRST({name}, {field.spelling}, {kind});"
    yield from heir(owner)
    for member in owner.get_children():
        if member.access_specifier == AccessSpecifier.PUBLIC:
            yield from uses(member)


def uses(cursor: Cursor) -> Iterator[str]:
    if cursor.availability == AvailabilityKind.NOT_AVAILABLE:
        return
    if cursor.kind in CLASSES and cursor.is_definition() and not cursor.is_anonymous():
        yield from class_uses(cursor)
    elif cursor.kind in FUNCTIONS:
        yield from calls(cursor)
    elif cursor.kind == CursorKind.CONSTRUCTOR and not cursor.semantic_parent.is_abstract_record():
        for arguments in argument_lists(cursor):
            yield f"USE({full_name(cursor.semantic_parent)}({arguments}));"
    elif cursor.kind == CursorKind.ENUM_DECL:
        for constant in children(cursor, CursorKind.ENUM_CONSTANT_DECL):
            yield f"USE({full_name(constant)});"
    elif cursor.kind == CursorKind.VAR_DECL:
        yield f"USE({full_name(cursor)});"
    elif cursor.kind in ALIASES:
        yield f"SAME({full_name(cursor)}, {spelt(cursor.underlying_typedef_type, cursor)});"


def namespace_members(space: Cursor) -> Iterator[Cursor]:
    for child in space.get_children():
        if child.kind == CursorKind.NAMESPACE:
            yield from namespace_members(child)
        elif child.kind in NAMED and child.semantic_parent.kind == CursorKind.NAMESPACE:
            if child.kind not in CLASSES or child.is_definition():
                yield child


def parse(include: Path, headers: list[str]) -> Cursor:
    flags = ["-std=c++20", f"-I{include}", *run("pkg-config", "--cflags-only-I", "openal").split(),
             "-resource-dir", run("clang-22", "-print-resource-dir").strip()]
    text = "".join(f'#include "{header}"\n' for header in headers)
    name = str(include / "all.cpp")
    unit = Index.create().parse(name, flags, [(name, text)])
    if errors := [str(found) for found in unit.diagnostics if found.severity >= found.Error]:
        raise Broken("\n".join(errors))
    return unit.cursor


def record_includes(release: Release, include: Path, headers: list[str]) -> None:
    """For packaging/stage_headers.cmake."""
    rows = [f"# The headers of {release.version}, each with what it included. "
            "Made by scripts/compatibility --record."]
    for header in headers:
        files = [include / header, include / "detail" / header]
        text = "".join(file.read_text() for file in files if file.exists())
        names = re.findall(r'^#include (<.+?>|".+?")', text.replace('"detail/', '"'), re.M)
        kept = [name for name in names if name[0] == "<" or name[1:-1] in set(headers) - {header}]
        rows.append(" ".join([header, *dict.fromkeys(kept)]))
    (ROOT / f"packaging/compat/includes-{release.version}.txt").write_text("\n".join(rows) + "\n")


def record_declarations(release: Release, prefix: Path) -> None:
    """`prefix` is where the release itself is installed."""
    include = prefix / "include/vitrine"
    installed = (str(file.relative_to(include)) for file in include.rglob("*.h*"))
    headers = sorted(header for header in installed if not header.startswith("detail/"))
    record_includes(release, include, headers)
    members: dict[str, list[Cursor]] = {header: [] for header in headers}
    for space in children(parse(include, headers), CursorKind.NAMESPACE):
        header = space.location.file.name.removeprefix(f"{include}/").removeprefix("detail/")
        if space.spelling == "vitrine" and header in members:
            members[header] += namespace_members(space)

    rows = []
    code = [f"// What {release.version} declared. Made by scripts/compatibility --record."]
    for header, cursors in members.items():
        names = (full_name(cursor).removeprefix("vitrine::") for cursor in cursors)
        rows.append(" ".join([header, *dict.fromkeys(n for n in names if " " not in n)]))
        for space, group in itertools.groupby(cursors, lambda c: full_name(c.semantic_parent)):
            lines = [re.sub(rf"\b{space}::|\bvitrine::", "", line)
                     for cursor in group for line in uses(cursor)]
            code += [f"namespace {space} {{ void UNIQUE(use)() {{  // {header}", *lines, "}}"]
    (release.fixtures / "headers.txt").write_text("\n".join(rows) + "\n")
    (release.fixtures / "declarations.inc").write_text("\n".join(code) + "\n")
