"""Runs Lemon: parser.py LEMON GRAMMAR OUTPUT.cpp OUTPUT.h. Lemon fails on any conflict."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    lemon, grammar, source, header = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        # Lemon chooses its own file names, and the parser has to be compiled as C++.
        subprocess.run([lemon, "-q", "-l", f"-d{folder}", grammar], check=True)
        shutil.copyfile(Path(folder, Path(grammar).stem + ".c"), source)
        shutil.copyfile(Path(folder, Path(grammar).stem + ".h"), header)
