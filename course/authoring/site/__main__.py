"""Write the site's source into a folder, from which Zensical or MkDocs builds it with no hook."""

import argparse
from pathlib import Path

from course.authoring.site.staging import staged_site, write_site
from course.curriculum.installed import COURSE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m course.authoring.site", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder")
    folder = parser.parse_args().folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        parser.error(f"{folder} is in use. Name a new folder, or delete that one.")
    print(f"Now run: zensical build -f {write_site(staged_site(COURSE), folder)}")


if __name__ == "__main__":
    main()
