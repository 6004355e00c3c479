"""What the package tests ask of a HiLo that is installed and running."""

import re
import subprocess
from pathlib import Path

from desktop import Atspi

HERE = Path(__file__).parent
APP_ID = "org.example.HiLo"
SYSTEM_LIBRARIES = set(re.findall(r"^[^#\s]+", (HERE / "system-libraries.txt").read_text(), re.M))


def package(pattern):
    (path,) = HERE.glob(pattern)
    return path


def run(*command, **options):
    """A command's output. Fails the test, with that output, if the command fails."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}"
    return result.stdout


def win(game):
    """Wins the round of --seed 319."""
    game.type("50\n25\n12\n6\n9\n10\n")
    game.see("10 is correct")


def read_help(game):
    """Opens Help > For Students, and waits for its words and a picture."""
    game.press("alt+h", "s")
    game.see("Previous Page")
    (page,) = (node for node in game.showing() if node.get_name() == "Help page")
    text = Atspi.Text.get_text(page, 0, -1)
    assert "The high/low decision" in text and "\ufffc" in text, text[:200]
    game.press("Escape")


def loaded_libraries(game):
    lines = Path(f"/proc/{game.process.pid}/maps").read_text().splitlines()
    paths = {line.split(maxsplit=5)[-1] for line in lines}
    return {Path(path) for path in paths if re.search(r"\.so(\.|$)", path)}


def on_every_desktop():
    """The files of the listed system libraries, and of those that they need themselves."""
    known = re.findall(r"(\S+) \(.*64.*\) => (\S+)", run("/sbin/ldconfig", "-p"))
    listed = [path for name, path in known if name in SYSTEM_LIBRARIES]
    needed = re.findall(r"=> (/\S+)", run("ldd", *listed))
    return {Path(path).resolve() for path in listed + needed}
