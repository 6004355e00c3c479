"""Every catalogue has every string of today's source."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
CATALOGUES = sorted((ROOT / "resources/translations").glob("*.ts"))


def messages_after_update(catalogue):
    options = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(catalogue, folder)
        command = [os.environ["LUPDATE"], "-silent", *options, "-I", "src", "src", "forms"]
        subprocess.run([*command, "-ts", copy], cwd=ROOT, check=True)
        return ElementTree.parse(copy).findall(".//message")


class TranslationsTest(unittest.TestCase):
    def test_nothing_is_missing_stale_or_short_of_a_placeholder(self):
        self.assertIn("hilo_de", [catalogue.stem for catalogue in CATALOGUES])
        for catalogue in CATALOGUES:
            for message in messages_after_update(catalogue):
                source, translation = message.findtext("source"), message.find("translation")
                with self.subTest(catalogue=catalogue.name, source=source):
                    self.assertIsNone(translation.get("type"), "run ./dev translations")
                    for form in list(translation) or [translation]:
                        self.assertTrue(form.text)
                        placeholders = [set(re.findall(r"%\w|&\w", t)) for t in (source, form.text)]
                        numbers = [{p if p[0] == "%" else "&" for p in s} for s in placeholders]
                        self.assertEqual(*numbers)


if __name__ == "__main__":
    unittest.main()
