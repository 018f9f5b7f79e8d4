"""A scratch copy of the fixtures, and setpiece-cli to run on it."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/formats/fixtures"
CLI = Path(os.environ.get("SETPIECE_BIN_DIR", ROOT / "build/bin")) / "setpiece-cli"
RULES = ("siege", "corps", "platoon", "mexico", "bush-war")


class Desk(unittest.TestCase):
    maxDiff = 2000

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="setpiece-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve() / "v1"
        shutil.copytree(FIXTURES / "v1", self.folder)

    def attempt(self, *arguments, **environment):
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder / "data"), **environment}
        return subprocess.run([CLI, *arguments], cwd=self.folder, env=environment, capture_output=True,
                              encoding="utf-8", check=False)

    def cli(self, *arguments, **environment):
        """What it prints. It must succeed, with no warning."""
        done = self.attempt(*arguments, **environment)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def refusal(self, *arguments):
        done = self.attempt(*arguments)
        self.assertIn(done.returncode, (1, 2), done.stderr)
        return done.stderr

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def change(self, name, old, new):
        text = self.read(name)
        self.assertIn(old, text)
        self.write(name, text.replace(old, new, 1))

    def restore(self):
        shutil.copytree(FIXTURES / "v1", self.folder, dirs_exist_ok=True)
