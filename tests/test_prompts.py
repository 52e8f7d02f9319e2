"""The list of prompts, the code that says them and docs/prompts.md agree.

Run as a program, it writes the list in docs/prompts.md again.
"""

import json
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIST = ROOT / "exhibits/language/prompt_list.cpp"
PAGE = ROOT / "docs/prompts.md"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'


def source(file):
    """With adjacent string literals joined, and without comments on lines of their own."""
    return re.sub(r'"\s*\n\s*"', "", re.sub(r"(?m)^\s*//.*", "", file.read_text()))


def listed():
    pairs = re.findall(rf"{{({LITERAL}),\s*({LITERAL})}}", source(LIST))
    return [(json.loads(name), json.loads(english)) for name, english in pairs]


def as_toml():
    lines, group = [], None
    for name, english in listed():
        if group not in (None, name.split("_")[0]):
            lines.append("")
        group = name.split("_")[0]
        lines.append(f"{name} = {json.dumps(english, ensure_ascii=False)}")
    return "```toml\n[prompts.en]\n" + "\n".join(lines) + "\n```\n"


def code():
    files = [*ROOT.glob("exhibits/**/*.?pp"), *ROOT.glob("shell/**/*.?pp"),
             *ROOT.glob("shell/web/src/**/*.ts")]
    return "\n".join(source(file) for file in files if file != LIST)


def test_no_two_prompts_share_a_name_or_their_words():
    assert len(listed()) > 100
    for column in zip(*listed()):
        assert [text for text, count in Counter(column).items() if count > 1] == []


def test_every_prompt_is_said():
    text = code()
    assert [
        name for name, english in listed()
        if f'"{name}"' not in text and json.dumps(english, ensure_ascii=False) not in text
    ] == []


def test_all_that_is_said_is_listed():
    said = {json.loads(words) for words in re.findall(rf"prompts?_?\(\s*({LITERAL})", code())}
    assert len(said) > 50
    assert said - {english for _, english in listed()} == set()


def test_the_page_lists_them():
    assert PAGE.read_text().endswith(as_toml()), f"run {Path(__file__).name} to mend the page"


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text().split("```toml")[0] + as_toml())
