"""The Windows packages under Wine, in a prefix of their own. Leaves screenshots to look at."""

import json
import os
import re
import shutil
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from desktop import Desktop, Game, stop, wait_until, xdotool

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build/windows"
CASES = ROOT / "tests/cases"
QT = Path(os.environ["HILO_WINDOWS_QT"])
TOOLS = Path(os.environ["HILO_WINDOWS_TOOLS"])
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\HiLo"
(SETUP,) = ROOT.glob("dist/HiLo-*-setup.exe")
(PORTABLE,) = ROOT.glob("dist/HiLo-*-windows.zip")
VERSION = SETUP.name.split("-")[1]
WINDOWS_PATH = f"Z:{TOOLS};Z:{TOOLS}/Library/lib/jvm/bin"
# Wine hides variables that start with QT_, and passes WINEQT_ on under that name.
FOR_QT_TESTS = {
    "WINEPATH": f"{QT}/bin;{QT}/runtime",
    "WINEQT_QPA_FONTDIR": "Z:/usr/share/fonts/truetype/dejavu",
    "WINEQT_FORCE_STDERR_LOGGING": "1",
}
# HILO_CORPUS="java/ python/" takes all of them.
SAMPLE = (
    "python/classic.py python/colours_and_sleep.py python/range_no_top.py python/win_crash.py "
    "java/BoxesAgain.java java/RangeFromZero.java java/class_only"
)


def wine(*command, **options):
    return subprocess.run(["wine", *command], stdout=subprocess.PIPE, timeout=120, **options)


def rounds_in(folder):
    return [json.loads(file.read_text()) for file in folder.glob("*.json")]


class WineTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        desktop = Desktop()
        cls.addClassCleanup(desktop.close)
        cls.home = Path(os.environ["HOME"])
        os.environ.update(
            WINEPREFIX=str(cls.home / "wine"),
            WINEDEBUG="-all",
            # Or Wine would offer downloads, make Linux menu entries, and wait after a crash.
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        )
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"])
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *command], check=True)
        # One server stays up, so that no program starts while an idle one is shutting down.
        subprocess.run(["wineserver", "--wait"], check=True)
        subprocess.run(["wineserver", "--persistent"], check=True)
        subprocess.run(["wine", "wineboot"], check=True)
        (profile,) = cls.home.glob("wine/drive_c/users/*/AppData/Roaming")
        cls.data = profile / "hilo"
        cls.preferences = profile.parent / "Local/hilo/hilo.ini"
        cls.installed = profile.parent / "Local/Programs/HiLo"
        cls.shortcut = profile / "Microsoft/Windows/Start Menu/Programs/HiLo.lnk"

    def setUp(self):
        shutil.rmtree(self.data, ignore_errors=True)
        self.preferences.unlink(missing_ok=True)

    def install(self):
        self.assertEqual(wine(SETUP, "/S").returncode, 0)

    def launch(self, *options, command=None):
        game = Game([*(command or ["wine", self.installed / "bin/hilo.exe"]), *options], os.environ)
        self.addCleanup(stop, game.process)
        wait_until(lambda: re.search("HiLo|Guess", xdotool("getwindowfocus", "getwindowname")), lambda: "focus", 60)
        time.sleep(1)  # Wine hands the focus on to the program a little later.
        return game

    def quit(self, game):
        game.press("ctrl+q")
        self.assertEqual(game.process.wait(30), 0)

    def expect_round(self, folder, guesses):
        wait_until(
            lambda: guesses in [each["guesses"] for each in rounds_in(folder)],
            lambda: f"{guesses} in {rounds_in(folder)}",
        )

    def screenshot(self, name):
        time.sleep(0.5)
        (BUILD / "screenshots").mkdir(exist_ok=True)
        subprocess.run(["import", "-window", "root", BUILD / f"screenshots/{name}.png"], check=True)

    def test_the_qt_test_programs_pass(self):
        command = ["ctest", "--test-dir", BUILD, "--output-on-failure", "--no-tests=error"]
        subprocess.run([*command, "--timeout", "300"], env={**os.environ, **FOR_QT_TESTS}, check=True)

    def test_a_program_with_threads_ends_on_a_busy_machine(self):
        command = ["wine", BUILD / "bin/tst_gui.exe", "checkpage"]
        for _ in range(3):
            runs = [subprocess.Popen(command, env={**os.environ, **FOR_QT_TESTS}) for _ in range(4)]
            for run in runs:
                self.addCleanup(run.kill)
            self.assertEqual([run.wait(120) for run in runs], [0] * len(runs))

    def test_a_round_is_won_in_the_window_and_one_in_the_dialogs(self):
        self.install()
        game = self.launch("--no-dialogs", "--seed", "319")
        game.type("50\n25\n900\n", delay=40)
        self.screenshot("window")
        game.type("10\n", delay=40)
        self.expect_round(self.data / "finished", [50, 25, 10])
        self.screenshot("window-won")
        game.press("ctrl+d")
        time.sleep(1)
        game.type("50\n", delay=40)
        self.screenshot("dialogs")
        (window,) = xdotool("search", "--onlyvisible", "--name", "^HiLo$").split()
        xdotool("mousemove", "--window", window, "850", "455", "click", "1")  # The tile 40.
        self.expect_round(self.data / "unfinished", [50, 40])
        game.type("29\n", delay=40)
        self.expect_round(self.data / "finished", [50, 40, 29])
        self.screenshot("dialogs-won")
        game.press("Escape")
        time.sleep(1)
        game.press("ctrl+t")
        time.sleep(1)
        self.screenshot("ladder")
        self.assertEqual({each["outcome"] for each in rounds_in(self.data / "finished")}, {"won"})
        self.quit(game)

    def test_a_round_goes_from_linux_to_windows_and_back(self):
        self.install()
        linux, linux_data = [ROOT / "build/release/bin/hilo"], self.home / ".local/share/hilo"
        turns = (
            (linux, linux_data, ["--seed", "319"], [50], "unfinished"),
            (None, self.data, [], [50, 25], "unfinished"),
            (linux, linux_data, [], [50, 25, 10], "finished"),
        )
        for turn, (command, data, options, guesses, folder) in enumerate(turns):
            if turn > 0:
                shutil.move(turns[turn - 1][1], data)
            game = self.launch(*options, command=command)
            game.type(f"{guesses[-1]}\n", delay=40)
            self.expect_round(data / folder, guesses)
            self.quit(game)

    def test_the_portable_console_agrees_with_linux(self):
        with zipfile.ZipFile(PORTABLE) as archive:
            archive.extractall(self.home / "a folder")
        (console,) = self.home.glob("a folder/*/bin/hilo-cli.exe")
        typed = (CASES / "classic-seed-319.in").read_bytes().replace(b"\n", b"\r\n")
        output = wine(console, "--seed", "319", input=typed).stdout
        self.assertEqual(output, (CASES / "classic-seed-319.out").read_bytes())

        make = [ROOT / "build/release/bin/hilo-cli", "--new-code", "--seed", "319"]
        code = subprocess.check_output(make, text=True).strip()
        self.assertIn(b"#1 was correct", wine(console, "--code", code, input=b"10\r\n").stdout)

    def test_the_installed_checker_finds_a_fault_in_a_windows_program(self):
        self.install()
        student = self.home / "student.exe"
        source = CASES / "programs/c/count_one_over.c"
        unbuffered = self.home / "unbuffered.c"
        unbuffered.write_text(
            "#include <stdio.h>\n"
            "__attribute__((constructor)) static void go(void) { setvbuf(stdout, 0, _IONBF, 0); }\n"
        )
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", source, unbuffered, "-o", student], check=True)
        result = wine(self.installed / "bin/hilo-check.exe", "--json", "--seconds", "60", student)
        checks = json.loads(result.stdout)["programs"][0]["checks"]
        failed = [name for name, check in checks.items() if check["verdict"] == "fail"]
        self.assertEqual((result.returncode, failed), (1, ["count"]), checks)

    def test_java_and_python_get_the_verdicts_that_they_get_on_linux(self):
        variables = {
            "HILO_CORPUS": SAMPLE,
            **os.environ,
            "WINEPATH": f"{QT}/bin;{QT}/runtime;{WINDOWS_PATH}",
            "WINEQT_FORCE_STDERR_LOGGING": "1",
        }
        subprocess.run(["wine", BUILD / "bin/tst_corpus.exe"], env=variables, check=True)

    def test_the_installed_checker_exits_after_each_java_program(self):
        self.install()
        for name in ("RangeFromZero", "DirectionGerman", "AgainStringIdentity", "VariesCast"):
            program = CASES / f"programs/java/{name}.java"
            command = ["wine", self.installed / "bin/hilo-check.exe", "--json", "--seconds", "2", program]
            result = subprocess.run(command, env={**os.environ, "WINEPATH": WINDOWS_PATH}, capture_output=True, timeout=120)
            self.assertEqual(len(json.loads(result.stdout)["programs"]), 1)

    def test_the_installed_checker_marks_a_zip(self):
        self.install()
        download = self.home / "Klasse für 7b.zip"
        with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(CASES / "programs/python/starts_crash.py", "Zoë/guess.py")
            archive.write(CASES / "programs/java/StartsUndeclared.java", "CON/Guess?.java")
        # The store's stand-in for Python comes first, as on a new computer.
        store = self.home / "WindowsApps"
        store.mkdir()
        shutil.copy(self.installed / "bin/hilo-cli.exe", store / "python.exe")
        result = wine(
            *(self.installed / "bin/hilo-check.exe", "--json", "--feedback", "pages", download.name),
            env={**os.environ, "WINEPATH": f"{store};{WINDOWS_PATH}"},
            cwd=self.home,
        )
        programs = json.loads(result.stdout)["programs"]
        self.assertEqual([each["checks"]["starts"]["verdict"] for each in programs], ["fail"] * 2, programs)
        self.assertIn("TypeError", (self.home / "pages/Zoë.html").read_text())

    def test_the_program_has_its_resources_and_no_console(self):
        self.install()
        program = self.installed / "bin/hilo.exe"
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        self.assertIn("(Windows GUI)", headers)
        content = program.read_bytes()
        self.assertIn(b"PerMonitorV2", content)
        self.assertIn(f"ProductVersion\0{VERSION}".encode("utf-16-le"), content)
        self.assertIn((ROOT / "resources/icons/hilo.ico").read_bytes()[-200:], content)
        self.assertIn(b'level="asInvoker"', SETUP.read_bytes())

    def test_installing_upgrading_and_uninstalling(self):
        self.install()
        self.assertTrue(self.shortcut.exists())
        self.assertIn(VERSION.encode(), wine("reg", "query", LISTING, "/v", "DisplayVersion").stdout)
        self.assertTrue((self.installed / "third-party/LICENSES/LGPL-3.0-only.txt").exists())

        game = self.launch("--seed", "319")
        game.type("50\n", delay=40)
        self.expect_round(self.data / "unfinished", [50])
        self.assertEqual(wine(SETUP, "/S").returncode, 2, "it must not replace a running HiLo")
        self.quit(game)

        (self.installed / "bin/hilo-cli.exe").write_text("an older release")
        (self.installed / "notes.txt").write_text("mine")
        self.install()
        self.assertIn(VERSION.encode(), wine(self.installed / "bin/hilo-cli.exe", "-v").stdout)

        wine(self.installed / "uninstall-hilo.exe", "/S")
        wait_until(lambda: wine("reg", "query", LISTING).returncode != 0, lambda: "the uninstaller")
        self.assertEqual([path.name for path in self.installed.rglob("*")], ["notes.txt"])
        self.assertFalse(self.shortcut.exists())
        self.expect_round(self.data / "unfinished", [50])


if __name__ == "__main__":
    unittest.main()
