"""The .deb, installed with apt and played, and the .rpm, inspected. Runs as root."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import DesktopTest, stop, xdotool
from installed import APP_ID, loaded_libraries, on_every_desktop, package, read_help, run, win

DEB = package("*.deb")
RPM = package("*.rpm")


def files_of_deb():
    names = [line.split()[5][1:] for line in run("dpkg-deb", "--contents", DEB).splitlines()]
    return {name for name in names if not name.endswith("/")}


def files_that_hilo_depends_on():
    """Follows Depends, and not Recommends, through the installed packages."""
    table = run("dpkg-query", "-W", "-f", "${Package}\t${Pre-Depends}, ${Depends}\n")
    depends = dict(line.split("\t") for line in table.splitlines())
    found, pending = set(), ["hilo"]
    while pending:
        name = pending.pop()
        if name in depends and name not in found:
            found.add(name)
            pending += re.findall(r"(?:^|[,|] )([a-z0-9][a-z0-9.+-]+)", depends[name])
    files = run("dpkg-query", "--listfiles", *found).splitlines()
    return {Path(file).resolve() for file in files if ".so" in file}


def copy_with_only(files, program, folder):
    """A copy of the program in that folder, which finds no Qt plugins but those among the files.

    Qt loads whichever plugins it finds, such as one for SVG when it reads any picture. The copy
    runs as on a system with nothing but HiLo's dependencies, whatever else this one has.
    """
    for file in files:
        if plugin := re.search(r"/qt6/(plugins/.+)", str(file)):
            (folder / plugin[1]).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder / plugin[1])
    (folder / "qt.conf").write_text("[Paths]\nPlugins = plugins\n")
    return shutil.copy(program, folder)


class SystemPackagesTest(DesktopTest):
    def assert_its_dependencies_are_enough(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        files = files_that_hilo_depends_on()
        game = self.launch("--seed", "319", program=copy_with_only(files, "/usr/bin/hilo", folder))
        win(game)
        read_help(game)
        libraries = loaded_libraries(game)
        self.assertIn(folder / "plugins/platforms/libqxcb.so", libraries)
        foreign = {each for each in libraries if not each.is_relative_to(folder)}
        self.assertEqual(foreign - files - on_every_desktop(), set())
        stop(game.process)

    def test_the_deb_is_small_and_lintian_is_silent(self):
        self.assertLess(DEB.stat().st_size, 1_000_000)
        report = run("lintian", "--fail-on", "error,warning", "--no-override", DEB)
        self.assertNotRegex(report, r"(?m)^[EW]: ")

    def test_the_desktop_files_are_valid(self):
        run("dpkg-deb", "--extract", DEB, self.home)
        share = self.home / "usr/share"
        self.assertEqual(run("desktop-file-validate", share / f"applications/{APP_ID}.desktop"), "")
        metainfo = share / f"metainfo/{APP_ID}.metainfo.xml"
        result = subprocess.run(
            ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True
        )
        complaints = set(re.findall(r"(?m)^[EW]: \S+ (\S+)", result.stdout))
        self.assertTrue(
            result.returncode == 0 or complaints == {"url-homepage-missing"}, result.stdout
        )
        self.assertIn(f"<id>{APP_ID}</id>", metainfo.read_text())

    def test_the_rpm_has_the_same_files_and_version(self):
        files = set(run("rpm", "-qpl", RPM).split()) - {"/usr/share/doc/hilo"}
        self.assertEqual(files, files_of_deb() - {"/usr/share/doc/hilo/changelog.gz"})
        version = run("dpkg-deb", "--field", DEB, "Version").strip()
        self.assertEqual(run("rpm", "-qp", "--qf", "%{VERSION}", RPM), version)
        self.assertIn("libQt6Widgets.so.6", run("rpm", "-qp", "--requires", RPM))

    def test_the_deb_installs_plays_and_purges(self):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y"]
        run(*apt, "install", "--no-install-recommends", DEB)
        try:
            game = self.launch("--seed", "319", program="/usr/bin/hilo")
            win(game)
            # On X11, this is how a task bar finds the menu entry and its icon.
            window_class = run("xprop", "-id", xdotool("getwindowfocus"), "WM_CLASS").split('"')[3]
            entry = Path(f"/usr/share/applications/{APP_ID}.desktop").read_text()
            self.assertIn(f"StartupWMClass={window_class}\n", entry)
            stop(game.process)
            self.assert_its_dependencies_are_enough()
            self.assertIn("was correct", run("hilo-cli", "--seed", "319", input="10\n"))
            self.assertIn("--answer", run("hilo-check", "--help"))
            players_files = set(self.home.rglob("*"))
        finally:
            run(*apt, "purge", "hilo")
        self.assertEqual([file for file in files_of_deb() if os.path.lexists(file)], [])
        self.assertFalse(Path("/usr/share/doc/hilo").exists())
        self.assertEqual(set(self.home.rglob("*")), players_files)


if __name__ == "__main__":
    unittest.main()
