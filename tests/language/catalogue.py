"""Reads PO files, and says what a translation has lost of its source's placeholders and markup."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

PRINTF = re.compile(r"%(?:(\d+)\$)?([-+#0]*[\d.*]*(?:ll|[lzh])?[a-zA-Z%])")


@dataclass
class Message:
    comments: list = field(default_factory=list)
    fields: dict = field(default_factory=dict)

    def marked(self, mark):
        return [line[len(mark) :].strip() for line in self.comments if line.startswith(mark)]

    @property
    def key(self):
        return self.fields.get("msgctxt"), self.fields["msgid"], self.fields.get("msgid_plural")

    @property
    def files(self):
        return " ".join(self.marked("#:")).split()

    @property
    def flags(self):
        return ", ".join(self.marked("#,")).split(", ")

    @property
    def sources(self):
        return [text for text in self.key[1:] if text is not None]

    @property
    def translations(self):
        return [text for name, text in self.fields.items() if name.startswith("msgstr")]

    @property
    def is_translated(self):
        return all(self.translations) and "fuzzy" not in self.flags


def read(path):
    """The header comes first."""
    messages = []
    for block in Path(path).read_text(encoding="utf-8").strip().split("\n\n"):
        message, name = Message(), None
        for line in block.split("\n"):
            if line.startswith("#"):
                message.comments.append(line)
                continue
            if not line.startswith('"'):
                name, line = line.split(" ", 1)
            message.fields[name] = message.fields.get(name, "") + json.loads(line, strict=False)
        if message.fields:
            messages.append(message)
    return messages


def conversions(text):
    found = [match for match in PRINTF.findall(text) if match[1] != "%"]
    numbered = sorted((int(place or i), kind) for i, (place, kind) in enumerate(found, 1))
    return numbered, len({bool(place) for place, _ in found}), PRINTF.sub("", text).count("%")


def features(message, text):
    found = {
        "{placeholders}": set(re.findall(r"\{[\w.:]+\}", text)),
        "unclosed braces": text.count("{") - text.count("}"),
        "line breaks": text.count("\n"),
        "tags": Counter(re.findall(r"</?(?:a|b|i|sub|sup|span|tt|small)\b", text)),
        "options": set(re.findall(r"(?<!\w)--[a-z][a-z-]*[a-z]", text)),
    }
    if "c-format" in message.flags:
        found["printf conversions"] = conversions(text)
    if any(name.endswith(".course") for name in message.files):
        found["$symbols$"] = set(re.findall(r"\$[^$]+\$", text)), text.count("$") % 2
        found["*bold* marks"] = text.count("*")
        found["table cells"] = [row.count("|") for row in text.split("\n")]
    if any(comment.endswith("_Columns") for comment in message.marked("#.")):
        found["columns"] = text.count(";")
    if any(name.startswith("src/app") for name in message.files):
        found["mnemonics"] = len(re.findall(r"_[^\W_]", text))
    return found


def find_faults(message, translations):
    for source, translation in zip(message.sources, translations):
        wanted, got = features(message, source), features(message, translation)
        for name in wanted:
            if wanted[name] != got[name]:
                yield f"{name}: {got[name]} for {wanted[name]}"
