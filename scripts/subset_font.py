"""Cuts LXGW WenKai Bold down to ASCII and the characters of assets/*/text, under a new name as its licence requires."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS: Path = Path(__file__).resolve().parent.parent / "assets"
NEW_NAMES: dict[int, str] = {
    1: "Onikiri Text",
    3: "Onikiri Text Bold",
    4: "Onikiri Text Bold",
    6: "OnikiriText-Bold",
}
COPYRIGHT_STYLE_AND_LICENCE: list[int] = [0, 2, 13, 14]


def main(source: Path) -> None:
    shown = [*ASSETS.glob("*/text/*"), ASSETS / "shared" / "fonts" / "OFL.txt"]
    text = "".join(path.read_text(encoding="utf-8") for path in shown)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[*NEW_NAMES, *COPYRIGHT_STYLE_AND_LICENCE])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text, unicodes=range(0x20, 0x7F))
    font = TTFont(source, recalcTimestamp=False)
    subsetter.subset(font)
    for record in font["name"].names:
        record.string = NEW_NAMES.get(record.nameID, record.string)
    font.save(ASSETS / "shared" / "fonts" / "onikiri-text.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
